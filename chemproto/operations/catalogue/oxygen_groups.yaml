# Functional groups of oxygen, by textbook patterns. Each has a molecule that matches and a near miss.

- name: carboxylic_acid
  description: Number of carboxylic acid groups, free or as the carboxylate, anions and salts included, not esters or amides.
  smarts: "[CX3;$(C[#6]),H1](=O)[OX2H1,OX1-]"
  match: CC(=O)O
  near_miss: CC(=O)OC
  aliases: ["COOH", "CO2H", "carboxyl", "carboxy", "carboxylate", "carboxylic", "acid", "free acid", "free carboxylic acid", "C(=O)OH", "carboxylate anion"]
  examples:
    - compounds bearing C(=O)OH
    - which have a carbonyl carrying an OH
    - the acidic group of acetic acid
    - a carbon bearing both a double-bonded oxygen and a hydroxyl, on any skeleton
    - R-CO2H groups or their deprotonated R-COO- form
    - acidic CO2H functions of all kinds, which fizz with bicarbonate
    - the ionisable COOH common to NSAIDs, bile acids and niacin
    - How many carboxylic acids does each molecule have?
    - carboxyl groups
    - carboxilic acids
    - carboxyl groups, free or as the salt
  cost: 9

- name: aliphatic_carboxylic_acid
  description: Number of carboxylic acid groups on a non-aromatic carbon, carboxylates included, not benzoic acids.
  smarts: C-C(=O)[O;H1,-]
  match: CC(=O)O
  near_miss: OC(=O)c1ccccc1
  aliases: ["fr_Al_COO", "aliphatic acid", "aliphatic COOH", "alkyl carboxylic acid", "alkanoic acid", "aliphatic carboxyl", "carboxylic acid on an aliphatic carbon", "COOH on an aliphatic carbon", "carboxylic acid on a non-aromatic carbon"]
  examples:
    - COOH attached to an alkyl chain
    - acid groups that are not on an aromatic ring
    - acetic or propionic type acids
    - a carboxyl bonded to a non-aromatic carbon atom
    - "-CH2-COOH or >CH-COOH groups and their anions"
    - CO2H whose neighbouring carbon is alkyl, cycloalkyl or alkenyl
    - the chain-bound COOH of valproate, ibuprofen or stearic acid
    - Which compounds contain an aliphatic carboxylic acid?
    - COOH groups attached to a non-aromatic carbon
    - COOH on a non-aromatic carbon
  cost: 3

- name: aromatic_carboxylic_acid
  description: Number of carboxylic acid groups on an aromatic carbon, carboxylates included, not arylacetic acids.
  smarts: c-C(=O)[O;H1,-]
  match: OC(=O)c1ccccc1
  near_miss: OC(=O)Cc1ccccc1
  aliases: ["fr_Ar_COO", "aromatic acid", "aromatic COOH", "aryl carboxylic acid", "aryl acid", "ArCOOH", "aromatic carboxyl", "carboxylic acid on an aromatic ring", "carboxylic acid on an aromatic carbon", "COOH on an aromatic ring", "COOH on an aromatic carbon"]
  examples:
    - COOH attached directly to an aromatic ring
    - acid groups sitting on an arene or heteroarene
    - benzoic or nicotinic type acids
    - a carboxyl bonded straight to an aryl or heteroaryl carbon
    - Ar-CO2H or Ar-COO-, for any kind of aromatic ring
    - CO2H conjugated with a carbocyclic or heterocyclic aromatic system
    - the ring-bound COOH of niacin, furoic acid or picolinic acid
    - How many aromatic carboxylic acids are in each structure?
    - COOH groups directly on an aromatic ring
  cost: 2

- name: ester
  description: Number of carboxylic ester groups, formates and lactones included, not carbonates, carbamates, anhydrides, thioesters or phosphate esters.
  smarts: "[CX3;$(C[#6]),H1](=O)[OX2][#6;!$(C=O)]"
  match: CCOC=O
  near_miss: CC(=O)OC(C)=O
  aliases: ["carboxylic ester", "carboxylic acid ester", "carboxylate ester", "COOR", "CO2R", "ester linkage", "ester bond", "esterified"]
  examples:
    - compounds with a C(=O)O-C link
    - which could an esterase hydrolyse
    - an acid condensed with an alcohol
    - an acyl group bonded to an oxygen that carries another carbon
    - R-CO-O-R' links of any kind, open or cyclic
    - carboxylic acid derivatives with OR replacing the OH, cleaved by saponification
    - the CO-O-C links of triglycerides and Fischer esterification products
    - How many ester groups does each compound contain?
    - ester groups
    - C(=O)OR group
  cost: 9

- name: methyl_ester
  description: Number of methyl ester groups, not methyl carbamates or carbonates.
  smarts: "[CX3;$(C[#6]),H1](=O)O[CH3]"
  match: CC(=O)OC
  near_miss: CC(=O)OCC
  aliases: ["COOMe", "CO2Me", "COOCH3", "methoxycarbonyl", "carbomethoxy"]
  examples:
    - acids esterified with methanol
    - which carry C(=O)OCH3
    - esters that release methanol
    - an acyl group bonded to OCH3, R-CO-O-CH3
    - a carboxyl capped with a one-carbon alkyl on its oxygen
    - "-CO2CH3 substituents, made from acids with diazomethane"
    - the COOMe of biodiesel FAMEs, methylphenidate or aspartame
    - Which of these molecules have a methyl ester?
  cost: 8

- name: ethyl_ester
  description: Number of ethyl ester groups, not ethyl carbamates or carbonates.
  smarts: "[CX3;$(C[#6]),H1](=O)O[CH2][CH3]"
  match: CC(=O)OCC
  near_miss: CC(=O)OC
  aliases: ["COOEt", "CO2Et", "ethoxycarbonyl", "carboethoxy"]
  examples:
    - acids esterified with ethanol
    - which carry C(=O)OCH2CH3
    - esters that release ethanol
    - an acyl group bonded to OCH2CH3, R-CO-O-C2H5
    - a carboxyl capped with a two-carbon alkyl on its oxygen
    - "-CO2C2H5 substituents, which give ethanol on saponification"
    - the COOEt prodrug group of enalapril and oseltamivir
    - How many ethyl esters are in each compound?
    - CO2Et groups
    - COOEt groups
  cost: 8

- name: acetate_ester
  description: Number of acetate ester groups, not acetate salts or acetamides.
  smarts: "[CH3]C(=O)O[#6]"
  match: CC(=O)OC
  near_miss: CCC(=O)OC
  aliases: ["acetoxy", "OAc", "O-acetyl", "acetyloxy", "O-acetylated"]
  examples:
    - alcohols or phenols that have been acetylated
    - which carry OC(=O)CH3
    - esters of acetic acid
    - an oxygen linking a carbon skeleton to a CH3-CO group
    - R-O-CO-CH3, a hydroxyl capped with a two-carbon acyl
    - an ester with just a methyl on its carbonyl side
    - the two OAc groups of heroin, installed with Ac2O
    - Which of these compounds contain an acetate ester?
    - acetylated hydroxyls
  cost: 3

- name: lactone
  description: "Number of lactones of any ring size: cyclic esters, whose C(=O)–O bond is in a ring, macrolides and coumarins included, not lactams, cyclic carbonates or cyclic carbamates."
  smarts: "[#6X3;$([#6][#6])](=O)@[#8X2]"
  match: O=C1CCCO1
  near_miss: CC(=O)OC1CCCC1
  aliases: ["cyclic ester", "lactone ring"]
  examples:
    - an ester closed into a ring
    - a hydroxy acid cyclised on itself
    - rings that contain C(=O)O
    - a ring of any size containing an acyl-oxygen bond
    - an intramolecular ester, with both the C=O carbon and O as ring members
    - endocyclic -C-CO-O- units, small rings or macrocycles
    - the ring ester of lovastatin or erythromycin, or Baeyer-Villiger products of cycloalkanones
    - How many lactones does each natural product have?
    - cyclic ester groups
  cost: 10

- name: carbonate
  description: Number of carbonate ester groups, cyclic or open, not carbamates or carbonate salts.
  smarts: "[#6]OC(=O)O[#6]"
  match: COC(=O)OC
  near_miss: COC(=O)C
  aliases: ["carbonate ester", "organic carbonate"]
  examples:
    - a carbonyl between two ether oxygens
    - which have an O-C(=O)-O unit
    - diesters of carbonic acid
    - one C=O carbon bonded to an alkoxy or aryloxy on each side
    - RO-CO-OR' units, open chain or cyclic
    - two alcohols joined through a single carbonyl by phosgene
    - the O-CO-O link of tenofovir disoproxil and lithium battery solvents
    - Which of these prodrugs contain a carbonate ester?
    - O–C(=O)–O ester groups
    - O-C(=O)-O esters
  cost: 3

- name: anhydride
  description: Number of carboxylic anhydride groups, not esters or imides.
  smarts: "[CX3](=O)O[CX3]=O"
  match: CC(=O)OC(C)=O
  near_miss: CC(=O)OC
  aliases: ["acid anhydride", "carboxylic anhydride"]
  examples:
    - two acyl groups sharing one oxygen
    - which have C(=O)OC(=O)
    - two acids condensed with loss of water
    - one oxygen atom with a carbonyl on either side
    - R-CO-O-CO-R' units, open chain or cyclic
    - a doubly acylated oxygen that hydrolyses to two carboxylic acids
    - the CO-O-CO of Ac2O, or of dehydrated maleic and phthalic acids
    - Are there any acid anhydrides among these reagents?
    - two acyl groups sharing an oxygen
  cost: 2

- name: carbonyl
  description: C=O groups of any kind, those on aromatic rings too, ketones, aldehydes, acids, esters, amides, ureas and carbamates included, not sulfoxides or thiocarbonyls.
  smarts: "[#6X3]=[OX1]"
  match: CC(C)=O
  near_miss: CS(C)=O
  aliases: ["C=O", "carbonyl oxygen", "carbonyl carbon", "carbon-oxygen double bond", "C=O double bond", "C=O bond"]
  examples:
    - carbons double-bonded to oxygen
    - count ketones, esters, acids and amides together
    - how many carbon-oxygen double bonds
    - every trigonal carbon doubly bonded to an oxygen, whatever the functional group
    - all C=O units added up, regardless of their neighbours
    - oxo groups on carbon of every class
    - the C=O groups behind strong IR stretches near 1700
    - How many carbonyl groups does each molecule contain?
    - carbonyl groups
  cost: 3

- name: aldehyde
  description: Number of aldehyde groups, formaldehyde included, not formates, formamides, formic acid or ketones.
  smarts: "[CX3;$([CH1][#6]),H2]=O"
  match: CC=O
  near_miss: COC=O
  aliases: ["CHO", "formyl", "carbaldehyde", "aldehydic"]
  examples:
    - a carbonyl that carries a hydrogen
    - compounds with a terminal C(H)=O
    - which would give a silver mirror with Tollens' reagent
    - a C=O whose carbon holds a hydrogen and a carbon substituent
    - R-CH=O groups at the end of a chain or on a ring
    - "-CHO functions of any kind, with a proton NMR signal near 9 to 10 ppm"
    - the CHO of retinal or glutaraldehyde, which reduces Fehling's solution
    - Which of these compounds contain an aldehyde?
    - CHO group
  cost: 6

- name: ketone
  description: Number of ketone groups, a C=O between two carbons, enones and quinones included, not aldehydes, esters, amides, acids or the C=O of aromatic rings such as chromones.
  smarts: "[#6][CX3](=O)[#6]"
  match: CC(C)=O
  near_miss: CC(=O)OC
  aliases: ["fr_ketone", "keto", "ketone carbonyl", "ketonic", "carbonyl between two carbons", "C=O between two carbons", "carbonyl flanked by two carbons"]
  examples:
    - a carbonyl flanked by two carbons
    - compounds with C-C(=O)-C
    - oxidised secondary alcohols
    - a C=O whose two substituents are both carbon atoms
    - R-CO-R' groups of any kind, open or cyclic
    - an internal oxo group with a hydrocarbon residue on each side
    - the R2C=O of acetone, camphor and methadone
    - How many ketones are there in each molecule?
    - C=O with carbon on both sides
    - keto group
  cost: 3

- name: aryl_ketone
  description: Number of ketones with an aromatic ring on the carbonyl, diaryl ketones included, not benzamides or aldehydes.
  smarts: c[CX3](=O)[#6]
  match: CC(=O)c1ccccc1
  near_miss: CC(=O)Cc1ccccc1
  aliases: ["aromatic ketone", "phenone", "ketone on an aromatic ring"]
  examples:
    - a keto group conjugated to an arene
    - acetophenone-type carbonyls
    - Friedel-Crafts acylation products
    - a C=O between an aromatic ring and any other carbon
    - Ar-CO-R, where R is alkyl or aryl
    - a keto carbon bonded directly to at least one arene or heteroarene
    - the ring-conjugated keto group of haloperidol, bupropion and cathinones
    - Which of these drugs have an aryl ketone?
    - ketones with an aromatic ring on the carbonyl
  cost: 2

- name: diaryl_ketone
  description: Number of ketones whose C=O lies between two aromatic carbons, benzophenones and anthraquinones included.
  smarts: c[CX3](=O)c
  match: O=C(c1ccccc1)c1ccccc1
  near_miss: CC(=O)c1ccccc1
  aliases: ["biaryl ketone", "bis-aryl ketone", "ketone between two aromatic rings"]
  examples:
    - a carbonyl bridging two aromatic rings
    - which have Ar-C(=O)-Ar
    - a keto group with arenes on both sides
    - a C=O whose two substituents are both aromatic carbons
    - two aryl or heteroaryl groups joined by one CO, Ar2C=O
    - an aroyl group attached directly to a second arene
    - the CO between both rings of ketoprofen, fenofibrate or oxybenzone
    - How many diaryl ketones does each compound contain?
    - C=O between two aromatic rings
  cost: 2

- name: methyl_ketone
  description: Number of methyl ketones, an acetyl on carbon, not acetate esters or acetamides.
  smarts: "[CH3][CX3](=O)[#6]"
  match: CCC(C)=O
  near_miss: CCC(=O)CC
  aliases: ["acetyl ketone", "acetyl on carbon"]
  examples:
    - which would give a positive iodoform test
    - a keto group ending in CH3
    - COCH3 attached to carbon
    - a C=O between a CH3 and another carbon
    - R-CO-CH3 ends, with carbon as the R atom
    - a 2-oxo group one carbon in from the chain end
    - the C-COCH3 of progesterone or nabumetone, as Wacker oxidation gives
    - Which of these molecules are methyl ketones?
    - acetyl groups bonded to carbon
  cost: 2

- name: enone
  description: Number of α,β-unsaturated ketones, C=C–C=O, quinones included, not acrylates, acrylamides or enals.
  smarts: C=C[CX3](=O)[#6]
  match: C=CC(C)=O
  near_miss: C=CCC(C)=O
  aliases: ["alpha,beta-unsaturated ketone", "α,β-unsaturated ketone", "unsaturated ketone", "conjugated ketone", "conjugated enone", "vinyl ketone"]
  examples:
    - a keto group conjugated with a C=C
    - which have C=C-C(=O)-C
    - aldol condensation products
    - a ketone with an alkene between its alpha and beta carbons
    - R-CO-CH=CH-R' units, with carbon on both sides of the C=O
    - an olefin bonded directly to a keto carbon
    - the C=C-C=O ketone of testosterone, chalcones and Robinson annulation products
    - How many enones does each structure contain?
  cost: 3

- name: michael_acceptor
  description: C=C or C≡C bonds conjugated to a carbonyl, nitrile, sulfonyl or nitro group, once for each such group, enones, acrylates, acrylamides and vinyl sulfones included.
  smarts: C=,#C[$([CX3]=O),$(C#N),$([SX4](=O)=O),$([N+](=O)[O-])]
  match: C=CC#N
  near_miss: C=CCC#N
  aliases: ["activated alkene", "Michael system"]
  examples:
    - electrophilic double bonds that a cysteine could add to
    - which can undergo conjugate addition
    - olefins next to an electron-withdrawing group
    - an alkene or alkyne activated by a carbonyl, cyano, sulfonyl or nitro group
    - C=C-EWG or C≡C-EWG systems open to 1,4-addition
    - electron-poor multiple bonds attacked by nucleophiles at the beta carbon
    - activated olefins of any class that trap glutathione, like acrylonitrile or vinyl sulfones
    - Which of these compounds contain a Michael acceptor?
    - covalent warhead of the Michael acceptor type
    - C=C conjugated with an electron withdrawing group like carbonyl or nitrile
    - electron-poor alkenes set up for conjugate addition
  cost: 7

- name: unsaturated_carbonyl
  description: C=C–C=O units, in ketones, aldehydes, acids, esters or amides.
  smarts: C=C[CX3]=O
  match: C=CC(=O)O
  near_miss: C=CCC(=O)O
  aliases: ["alpha,beta-unsaturated carbonyl", "α,β-unsaturated carbonyl", "conjugated carbonyl"]
  examples:
    - any C=O conjugated with an alkene
    - which have a C=C-C=O system
    - a double bond next to a carbonyl of any kind
    - an alkene bonded directly to a C=O of any class
    - C=C-C=O conjugation, whatever else the carbonyl carbon carries
    - a double bond between the alpha and beta carbons of any acyl or formyl group
    - the conjugated C=C-C=O shared by acrolein, cinnamaldehyde and fumaric acid
    - How many α,β-unsaturated carbonyls are in each molecule?
    - C=C–C=O unit
  cost: 3

- name: acrylate
  description: Number of α,β-unsaturated esters, methacrylates and cinnamates included, not acrylamides or free acids.
  smarts: C=C[CX3](=O)O[#6]
  match: C=CC(=O)OC
  near_miss: C=CC(=O)NC
  aliases: ["enoate", "unsaturated ester", "alpha,beta-unsaturated ester", "α,β-unsaturated ester", "acrylate ester"]
  examples:
    - an ester conjugated with a C=C
    - which have C=C-C(=O)OR
    - esters of acrylic, cinnamic or fumaric acid
    - an ester with an alkene between its alpha and beta carbons
    - CH2=CH-CO-OR units and their substituted forms
    - an olefin bonded directly to an alkoxycarbonyl group
    - the C=C-COOR of methyl methacrylate or dimethyl fumarate
    - Which of these monomers contain an acrylate?
  cost: 3

- name: vicinal_dicarbonyl
  description: Number of pairs of carbonyl groups bonded to each other, 1,2-diketones, ketoamides and oxalates included.
  smarts: O=[CX3][CX3]=O
  match: CC(=O)C(C)=O
  near_miss: CC(=O)CC(C)=O
  aliases: ["1,2-dicarbonyl", "alpha-dicarbonyl", "two adjacent carbonyls", "vicinal carbonyls", "α-dicarbonyl"]
  examples:
    - two C=O side by side
    - which have C(=O)C(=O)
    - glyoxal or oxalyl type units
    - two carbonyl carbons of any class directly bonded together
    - "-CO-CO- pairs, whether in acids, esters, amides, aldehydes or ketones"
    - oxo groups on neighbouring carbons, at positions 1 and 2
    - the back-to-back C=O of pyruvate, oxalic acid or methylglyoxal
    - How many 1,2-dicarbonyl units does each compound have?
    - pairs of carbonyls bonded to each other
  cost: 2

- name: beta_dicarbonyl
  description: Number of pairs of carbonyl groups with one sp3 carbon between them, 1,3-diketones, keto esters and malonates included, not their enols.
  smarts: O=[CX3][CX4][CX3]=O
  match: CC(=O)CC(C)=O
  near_miss: CC(=O)C(C)=O
  aliases: ["1,3-dicarbonyl", "β-dicarbonyl"]
  examples:
    - two C=O separated by one carbon
    - malonate or acetoacetate type units
    - which have C(=O)CC(=O)
    - two carbonyls of any class attached to the same saturated carbon
    - "-CO-CH2-CO- units, whether in esters, amides, acids or ketones"
    - an active methylene or methine flanked by C=O on both sides
    - Knoevenagel nucleophiles such as diethyl malonate and Meldrum's acid, with CO-C-CO
    - Which of these compounds have a 1,3-dicarbonyl?
    - two carbonyl groups separated by a single saturated carbon
    - two carbonyls with one sp3 carbon between them
  cost: 2

- name: hydroxyl
  description: OH groups on carbon, alcohols, phenols and enols included, not carboxylic acids or N-hydroxy groups.
  smarts: "[OX2H][#6;!$(C=O)]"
  match: Oc1ccccc1
  near_miss: CC(=O)O
  aliases: ["OH", "hydroxy", "hydroxylated", "free hydroxyl", "free OH", "OH on carbon", "hydroxyl on carbon"]
  examples:
    - count alcoholic and phenolic O-H together
    - how many C-OH of any sort, acids aside
    - which carry an oxygen with a hydrogen on it
    - every OH bonded to an alkyl, vinyl or aryl carbon
    - C-O-H groups in total, aliphatic and aromatic alike
    - hydroxy substituents of all kinds on the carbon skeleton
    - all the OH groups of estradiol or morphine, phenolic plus alcoholic
    - How many hydroxyl groups does each molecule have?
    - OH groups
    - hydroxyl groups
    - hydroxy groups
    - OH groups on carbon, alcohols and phenols alike
  cost: 4

- name: alcohol
  description: OH groups on an sp3 carbon, primary, secondary or tertiary, hemiacetals included, not phenols, enols or carboxylic acids.
  smarts: "[OX2H][CX4]"
  match: CCO
  near_miss: Oc1ccccc1
  aliases: ["aliphatic hydroxyl", "aliphatic alcohol", "aliphatic OH", "aliphatic hydroxy", "alcoholic hydroxyl", "alcoholic OH", "alkyl hydroxyl", "carbinol", "alcohol OH", "OH on an sp3 carbon", "hydroxyl on an sp3 carbon", "OH on a saturated carbon", "hydroxyl on a saturated carbon", "non-phenolic hydroxyl", "non-phenolic OH"]
  examples:
    - OH on a saturated carbon
    - hydroxyls that are neither phenolic nor acidic
    - which have an R-OH like ethanol
    - a hydroxyl bonded to a tetrahedral carbon, at any degree of substitution
    - alkyl-OH groups, primary, secondary and tertiary counted together
    - O-H groups whose carbon has four single bonds
    - the sp3-bound OH groups of glycerol, sorbitol or menthol
    - How many alcohol groups are in each compound?
    - OH groups on sp3 carbon
  cost: 2

- name: primary_alcohol
  description: Number of primary alcohols, an OH on an sp3 CH2 carbon, methanol included, not phenols or carboxylic acids.
  smarts: "[OX2H][CX4;H2&$(C[#6]),H3]"
  match: CCO
  near_miss: CC(C)O
  aliases: ["CH2OH", "hydroxymethyl", "primary hydroxyl", "primary OH", "1° alcohol", "OH on a CH2", "hydroxyl on a CH2"]
  examples:
    - OH on a terminal CH2
    - alcohols that oxidise to aldehydes
    - a carbinol carbon with one carbon neighbour
    - a hydroxyl on a saturated carbon that carries two hydrogens
    - R-CH2-OH groups at the end of a chain
    - an OH-bearing methylene with just one carbon substituent
    - the CH2OH of serine or 1-butanol, from hydroboration of terminal alkenes
    - Which of these molecules contain a primary alcohol?
    - CH2OH groups
  cost: 8

- name: secondary_alcohol
  description: Number of secondary alcohols, an OH on an sp3 carbon bearing two carbons, not phenols or hemiacetals.
  smarts: "[OX2H][CX4H1]([#6])[#6]"
  match: CC(C)O
  near_miss: CCO
  aliases: ["secondary hydroxyl", "secondary OH", "2° alcohol", "sec-alcohol", "CHOH"]
  examples:
    - OH on a CH between two carbons
    - alcohols that oxidise to ketones
    - a carbinol carbon with two carbon neighbours
    - a hydroxyl on a saturated carbon with one hydrogen and two carbon substituents
    - R-CH(OH)-R' groups within a chain or ring
    - an OH-bearing methine flanked by 2 carbons
    - the CH(OH) of isopropanol or cholesterol, from borohydride reduction of a ketone
    - How many secondary alcohols does each structure have?
    - OH on an sp3 carbon bearing two carbons
    - 2° OH
  cost: 2

- name: tertiary_alcohol
  description: Number of tertiary alcohols, an OH on an sp3 carbon bearing three carbons, not phenols or hemiketals.
  smarts: "[OX2H][CX4]([#6])([#6])[#6]"
  match: CC(C)(C)O
  near_miss: CC(C)O
  aliases: ["tertiary hydroxyl", "tertiary OH", "3° alcohol", "tert-alcohol", "tertiary carbinol"]
  examples:
    - OH on a fully substituted carbon
    - alcohols that cannot be oxidised to a carbonyl
    - a carbinol carbon with no hydrogen
    - a hydroxyl on a saturated carbon with three carbon substituents
    - which of these molecules have R3C-OH groups, such as -C(CH3)2OH
    - an OH-bearing sp3 centre attached to 3 other carbons
    - the R3COH of tramadol or tert-butanol, from Grignard addition to a ketone
    - Do any of these compounds have a tertiary alcohol?
    - OH on a carbon bearing three other carbons
    - R3C–OH
  cost: 2

- name: benzylic_alcohol
  description: OH groups on an sp3 carbon next to a benzene ring, not phenols.
  smarts: "[OX2H][CX4;$(Cc1ccccc1)]"
  match: OCc1ccccc1
  near_miss: OCCc1ccccc1
  aliases: ["benzyl alcohol", "benzylic hydroxyl", "benzylic OH", "OH on a benzylic carbon"]
  examples:
    - OH on the carbon attached to a phenyl
    - which have Ph-C-OH
    - a carbinol next to a benzene ring
    - a hydroxyl separated from a benzene ring by one saturated carbon
    - C6H5-CH2-OH or C6H5-CH(OH)-R units, ring substituents allowed
    - an sp3 carbon bearing both OH and a phenyl ring
    - the phenyl-CH(OH) of ephedrine or mandelic acid
    - Which of these molecules contain a benzylic alcohol?
    - OH groups on a carbon next to a benzene ring
  cost: 4

- name: allylic_alcohol
  description: OH groups on an sp3 carbon next to a C=C, not enols.
  smarts: "[OX2H][CX4;$(CC=C)]"
  match: OCC=C
  near_miss: OCCC=C
  aliases: ["allyl alcohol", "allylic hydroxyl", "allylic OH", "OH on an allylic carbon"]
  examples:
    - OH on the carbon beside a double bond
    - which have C=C-C-OH
    - substrates for Sharpless epoxidation
    - a hydroxyl separated from an alkene by one saturated carbon
    - CH2=CH-CH2-OH units and their substituted forms
    - an sp3 carbon bearing both OH and a vinyl group
    - the C=C-CH2OH of geraniol or retinol, or Luche reduction products
    - How many allylic alcohols are in each compound?
    - allyl alcohol motif
    - OH on an sp3 carbon beside a C=C
    - OH groups on an sp3 carbon beside a C=C
  cost: 5

- name: vicinal_diol
  description: Number of pairs of OH groups on adjacent sp3 carbons, sugars included, not catechols.
  smarts: "[OX2H][CX4][CX4][OX2H]"
  match: OCCO
  near_miss: OCCCO
  aliases: ["1,2-diol", "glycol", "vic-diol", "OH on two adjacent carbons", "hydroxyls on adjacent carbons", "OH on adjacent carbons", "hydroxyls on two adjacent carbons", "hydroxyls on neighbouring carbons", "OH on neighbouring carbons", "vicinal hydroxyls", "1,2-glycol"]
  examples:
    - hydroxyls on neighbouring saturated carbons
    - which could periodate cleave
    - which have HO-C-C-OH
    - two neighbouring tetrahedral carbons that each carry an OH
    - "-CH(OH)-CH(OH)- or -CH(OH)-CH2OH pairs in chains or rings"
    - two alcohol groups in a 1,2 relationship
    - the adjacent OH pair left by osmium tetroxide dihydroxylation, as in pinacol
    - Which of these compounds have a vicinal diol?
    - pairs of OH on adjacent sp3 carbons
    - pairs of hydroxyls on neighbouring sp3 carbons
  cost: 3

- name: phenol
  description: Free OH groups on a benzene ring, naphthols and catechols included, not alcohols or hydroxypyridines.
  smarts: "[OX2H]c1ccccc1"
  match: Oc1ccccc1
  near_miss: OCc1ccccc1
  aliases: ["fr_phenol", "phenolic", "phenolic OH", "phenolic hydroxyl", "hydroxyphenyl", "phenol OH", "OH on a benzene ring", "hydroxyl on a benzene ring", "hydroxy on a benzene ring", "free phenol"]
  examples:
    - OH directly on a benzene ring
    - which have a tyrosine-like hydroxyl
    - hydroxybenzene units
    - a free hydroxyl bonded to a six-carbon aromatic ring
    - C6H5-OH units, with any other substituents on the benzene
    - weakly acidic O-H on a benzenoid carbon
    - the benzene-bound OH of propofol or paracetamol, violet with ferric chloride
    - How many phenol groups does each molecule have?
  cost: 2

- name: aromatic_hydroxyl
  description: OH groups on any aromatic carbon, phenols and those on heteroaromatic rings included, not alcohols.
  smarts: c[OH1]
  match: Oc1cccnc1
  near_miss: OC1CCCCC1
  aliases: ["fr_Ar_OH", "aromatic OH", "aryl hydroxyl", "aromatic hydroxy", "ArOH", "aromatic alcohol", "OH on an aromatic ring", "OH on an aromatic carbon", "hydroxyl on an aromatic ring", "hydroxyl on an aromatic carbon", "hydroxy on an aromatic carbon"]
  examples:
    - OH on any arene or heteroarene
    - phenols and hydroxypyridines together
    - hydroxyls attached to aromatic carbons
    - a free OH bonded to an aryl or heteroaryl carbon
    - Ar-OH for every kind of aromatic ring, heterocycles too
    - hydroxy substituents on carbocyclic and heteroaromatic systems alike
    - the ring OH of pyridoxine, on pyridine, counted along with that of cresol
    - Which compounds here have an aromatic hydroxyl?
    - OH groups on any aromatic ring
    - OH groups on any aromatic carbon
  cost: 2

- name: catechol
  description: Number of pairs of free OH groups on adjacent (ortho) carbons of a benzene ring, not their ethers or methylenedioxy rings.
  smarts: "[OX2H]c1ccccc1[OX2H]"
  match: Oc1ccccc1O
  near_miss: COc1ccccc1O
  aliases: ["1,2-dihydroxybenzene", "ortho-diphenol", "pyrocatechol", "benzene-1,2-diol", "ortho-dihydroxybenzene", "free catechol", "ortho-dihydroxyphenyl", "two adjacent phenolic hydroxyls", "two adjacent OH on a benzene ring"]
  examples:
    - two adjacent phenolic hydroxyls
    - the ring of dopamine
    - which could COMT methylate
    - a benzene ring with free OH groups on two neighbouring carbons
    - C6H4(OH)2 with the hydroxyls ortho, at positions 1 and 2
    - a 3,4-dihydroxyphenyl group that can chelate iron
    - the ortho OH pair of adrenaline, levodopa and caffeic acid
    - Which of these molecules contain a catechol?
    - two free OH groups ortho on a benzene ring
  cost: 2

- name: resorcinol
  description: Number of benzene rings with two free OH groups meta to each other, not their ethers.
  smarts: "[OX2H]c1cccc([OX2H])c1"
  match: Oc1cccc(O)c1
  near_miss: Oc1ccccc1O
  aliases: ["1,3-dihydroxybenzene", "benzene-1,3-diol", "meta-diphenol", "meta-dihydroxybenzene"]
  examples:
    - two phenolic hydroxyls in a meta relation
    - OH at positions one and three of a benzene
    - the ring of terbutaline
    - a benzene ring with two free OH groups separated by one ring carbon
    - C6H4(OH)2 with the hydroxyls meta, at positions 1 and 3
    - a 3,5-dihydroxyphenyl or 2,4-dihydroxyphenyl group in the structure
    - the meta OH pair of resveratrol, cannabidiol and olivetol
    - Is there a resorcinol in any of these compounds?
    - two phenolic OH groups meta to each other
  cost: 2

- name: hydroquinone
  description: Number of benzene rings with two free OH groups para to each other, not quinones.
  smarts: "[OX2H]c1ccc([OX2H])cc1"
  match: Oc1ccc(O)cc1
  near_miss: Oc1ccccc1O
  aliases: ["1,4-dihydroxybenzene", "benzene-1,4-diol", "quinol", "para-dihydroxybenzene", "para-diphenol"]
  examples:
    - two phenolic hydroxyls opposite each other
    - a reduced para-quinone
    - OH at positions one and four of a benzene
    - a benzene ring with free OH groups directly across from one another
    - C6H4(OH)2 with the hydroxyls para, at positions 1 and 4
    - a 2,5-dihydroxyphenyl group, HO-C6H4-OH with para geometry
    - the para OH pair of ubiquinol and the antioxidant TBHQ
    - Which of these structures contain a hydroquinone?
    - benzene rings with para OH groups
    - benzene ring with two para OH groups
  cost: 2

- name: enol
  description: OH groups on an alkene carbon, as drawn, not phenols or enol ethers.
  smarts: "[OX2H][CX3]=C"
  match: CC(O)=CC(C)=O
  near_miss: CC(O)C=C
  aliases: ["enolic OH", "enolic hydroxyl", "vinyl alcohol", "OH on an alkene carbon"]
  examples:
    - OH directly on a C=C
    - a ketone drawn as its hydroxy tautomer
    - which have C=C-OH
    - a hydroxyl bonded to an sp2 carbon of an olefin
    - R2C=CR-OH, a vinylic O-H as drawn
    - a hydroxyalkene, the tautomer of a carbonyl compound
    - the C=C-OH groups of ascorbic acid or piroxicam
    - How many enol groups are drawn in each structure?
    - OH directly on an alkene carbon
  cost: 2

- name: ether
  description: Number of ether oxygens between two carbons, cyclic or open, epoxides and acetals included, not those of esters, carbamates or aromatic rings such as furan.
  smarts: "[OX2]([#6;!$([#6]=[O,S,N])])[#6;!$([#6]=[O,S,N])]"
  match: CCOCC
  near_miss: CCOC(C)=O
  aliases: ["ether linkage", "ether oxygen", "ether bond", "C-O-C"]
  examples:
    - an oxygen bridging two carbons, esters aside
    - which have R-O-R
    - Williamson synthesis products
    - a divalent oxygen singly bonded to two hydrocarbon groups of any kind
    - C-O-C links in total, alkyl or aryl, open or cyclic
    - water with both hydrogens replaced by alkyl or aryl residues
    - the R-O-R' oxygens of anisole, THF and PEG alike
    - How many ether linkages does each molecule contain?
    - C–O–C ether oxygens
  cost: 5

- name: dialkyl_ether
  description: Number of ether oxygens between two sp3 carbons, epoxides and acetals included, not esters.
  smarts: "[OX2]([CX4])[CX4]"
  match: CCOCC
  near_miss: COc1ccccc1
  aliases: ["aliphatic ether", "alkyl ether", "oxygen between two sp3 carbons"]
  examples:
    - an oxygen joining two saturated carbons
    - ethers with no arene on either side
    - links like that in diethyl ether
    - an oxygen whose two neighbours are both tetrahedral carbons
    - which of these molecules have alkyl-O-alkyl links such as -CH2-O-CH2-
    - a C-O-C bridge that is aliphatic on both sides
    - the sp3 C-O-C of MTBE, glymes and polyethylene glycol
    - Which of these compounds have a dialkyl ether?
    - ether oxygens with saturated carbon on both sides
  cost: 2

- name: aryl_ether
  description: Number of ether oxygens on at least one aromatic ring, anisoles and diaryl ethers included, not aryl esters or phenols.
  smarts: "[OX2;$(Oc)]([#6;!$([#6]=[O,S,N])])[#6;!$([#6]=[O,S,N])]"
  match: COc1ccccc1
  near_miss: CC(=O)Oc1ccccc1
  aliases: ["aromatic ether", "phenol ether", "aryloxy", "phenolic ether", "ether on an aromatic ring"]
  examples:
    - a phenol whose OH is capped with carbon
    - which have Ar-O-R
    - an ether oxygen attached to an arene
    - a C-O-C bridge with an aromatic ring on at least one side
    - Ar-O-alkyl and Ar-O-Ar links counted together
    - an OR substituent, alkyl or aryl, on an arene or heteroarene
    - ring-bound ether oxygens of any sort, as in both anisole and triclosan
    - How many aryl ethers are in each molecule?
    - ether whose oxygen touches an aromatic ring
    - ether oxygen on at least one aromatic ring
  cost: 6

- name: alkyl_aryl_ether
  description: Number of ether oxygens between an aromatic and an sp3 carbon, anisoles included, not diaryl ethers or aryl esters.
  smarts: c[OX2][CX4]
  match: COc1ccccc1
  near_miss: c1ccccc1Oc1ccccc1
  aliases: ["aryl alkyl ether", "alkoxyarene", "aryl-alkyl ether", "alkoxy on an aromatic ring"]
  examples:
    - an oxygen joining an arene to a saturated chain
    - alkoxy substituents on aromatic rings
    - O-alkylated phenols
    - an oxygen with one aromatic and one tetrahedral carbon neighbour
    - Ar-O-CH2R links, aromatic on one side and aliphatic on the other
    - a mixed C-O-C bridge from an arene to an sp3 carbon
    - the ArO-alkyl link of propranolol or fluoxetine, from Mitsunobu reaction of a phenol
    - Which of these drugs contain an alkyl aryl ether?
    - ether oxygens between an aromatic and an sp3 carbon
  cost: 2

- name: diaryl_ether
  description: Number of ether oxygens between two aromatic rings, not furans.
  smarts: c[OX2]c
  match: c1ccccc1Oc1ccccc1
  near_miss: COc1ccccc1
  aliases: ["biaryl ether", "diphenyl ether", "bis-aryl ether", "oxygen between two aromatic rings", "oxygen bridging two aromatic rings", "oxygen between two aromatic carbons", "ether between two aromatic rings"]
  examples:
    - an oxygen bridging two aromatic rings
    - which have Ar-O-Ar
    - Ullmann ether coupling products
    - an oxygen whose two neighbours are both aryl carbons
    - two arenes or heteroarenes linked through a single O, Ar2O
    - an aryloxy substituent sitting on a second aromatic ring
    - the O joining both rings of thyroxine or triclosan
    - How many diaryl ethers does each compound have?
    - oxygen linking two aromatic rings
    - Ar-O-Ar
  cost: 2

- name: enol_ether
  description: Number of ether oxygens on an alkene carbon, not enol esters or furans.
  smarts: C=C[OX2][#6;!$(C=O)]
  match: C=COC
  near_miss: C=CCOC
  aliases: ["vinyl ether"]
  examples:
    - an alkoxy group directly on a C=C
    - which have C=C-O-R
    - O-alkylated enols
    - an OR group bonded to an sp2 carbon of an olefin
    - CH2=CH-O-R units and their substituted forms
    - a C-O-C bridge with an alkene carbon on one side
    - the C=C-O-C of dihydropyran and glycals, or Tebbe olefination of esters
    - Which of these molecules contain an enol ether?
    - ether oxygen attached to an alkene carbon
    - ether oxygen on an alkene carbon
  cost: 4

- name: methoxy
  description: OCH3 groups on carbon, methyl ethers and methyl esters included, not N-methoxy groups.
  smarts: "[OX2](-[#6])-[CH3]"
  match: COc1ccccc1
  near_miss: CCOc1ccccc1
  aliases: ["fr_methoxy", "OMe", "OCH3", "MeO", "methoxyl", "methoxylated", "O-methyl"]
  examples:
    - oxygens capped with a methyl
    - sites for O-demethylation
    - which carry -O-CH3
    - every CH3-O bonded to carbon, in ethers and esters alike
    - one-carbon alkoxy substituents, whatever carbon they sit on
    - "-OCH3 groups in total, giving three-proton NMR singlets near 3.3 to 4 ppm"
    - all the OMe groups of reserpine, as a Zeisel determination counts them
    - How many methoxy groups does each molecule have?
    - OCH3 groups
  cost: 2

- name: aryl_methoxy
  description: OCH3 groups on an aromatic carbon, not methyl esters.
  smarts: c[OX2][CH3]
  match: COc1ccccc1
  near_miss: COCc1ccccc1
  aliases: ["anisole", "aromatic methoxy", "aryl methyl ether", "ArOMe", "methoxyarene", "methoxy on an aromatic carbon", "methoxy on an aromatic ring", "OMe on an aromatic ring", "OCH3 on an aromatic ring", "OMe on an aromatic carbon", "Ar-OCH3"]
  examples:
    - OMe directly on an arene
    - methylated phenols
    - which have Ar-OCH3
    - an oxygen linking a CH3 to an aromatic carbon
    - CH3O-Ar substituents on any arene or heteroarene
    - a one-carbon alkoxy group bonded to an aromatic ring
    - the three ring-bound OMe groups of mescaline or trimethoprim
    - How many aromatic methoxy groups are in each compound?
    - OMe on the aryl
    - methoxy groups on an aromatic carbon
    - OCH3 groups on aromatic carbons
  cost: 2

- name: ethoxy
  description: OCH2CH3 groups on carbon, those of ethyl esters included.
  smarts: "[OX2](-[#6])[CH2][CH3]"
  match: CCOc1ccccc1
  near_miss: COc1ccccc1
  aliases: ["OEt", "EtO", "O-ethyl"]
  examples:
    - oxygens capped with an ethyl
    - sites for O-deethylation
    - which carry -O-CH2CH3
    - every CH3CH2-O bonded to carbon, in ethers and esters alike
    - two-carbon alkoxy substituents, whatever carbon they sit on
    - "-OC2H5 groups in total across the molecule"
    - the OEt substituent of phenacetin and sildenafil
    - Which of these compounds carry an ethoxy group?
    - OEt groups
  cost: 2

- name: acetal
  description: "Number of acetals and ketals: sp3 carbons with two OR groups, glycosides, acetonides and methylenedioxy bridges included, not hemiacetals."
  smarts: "[CX4]([OX2][#6])[OX2][#6]"
  match: CC(OC)OC
  near_miss: CC(O)OC
  aliases: ["ketal"]
  examples:
    - a carbon holding two ether oxygens
    - a carbonyl protected with a diol
    - which have RO-C-OR
    - one tetrahedral carbon bonded to two alkoxy oxygens
    - R2C(OR')2 or RCH(OR')2 centres, open or cyclic
    - a geminal diether, from an aldehyde or ketone and two alcohols
    - the acid-labile O-C-O carbon of THP and MOM protecting groups
    - How many acetals does each molecule contain?
    - saturated carbon bearing two alkoxy groups
    - acetal or ketal
    - sp3 carbons carrying two alkoxy groups
  cost: 3

- name: hemiacetal
  description: "Number of hemiacetals and hemiketals: sp3 carbons with an OH and an OR, not acetals."
  smarts: "[CX4]([OX2H])[OX2][#6]"
  match: CC(O)OC
  near_miss: CC(OC)OC
  aliases: ["hemiketal", "lactol"]
  examples:
    - a carbon holding both a hydroxyl and an ether oxygen
    - the anomeric centre of a reducing sugar
    - which have HO-C-OR
    - one tetrahedral carbon bonded to one OH and one alkoxy oxygen
    - R-CH(OH)-OR' or R2C(OH)-OR' centres, open or cyclic
    - the adduct of a single alcohol with an aldehyde or ketone
    - the HO-C-O carbon that lets glucopyranose mutarotate
    - Which of these structures have a hemiacetal?
    - one carbon bears both a hydroxyl and an alkoxy group
    - carbon with both an OH and an OR
  cost: 3

- name: peroxide
  description: O–O single bonds, endoperoxides and hydroperoxides included.
  smarts: "[OX2][OX2]"
  match: COOC
  near_miss: COCOC
  aliases: ["O-O bond", "peroxy", "peroxo", "peroxide bond", "peroxide bridge", "peroxide O-O bond", "oxygen-oxygen bond", "O-O single bond", "oxygen-oxygen single bond", "O-O linkage"]
  examples:
    - two oxygens bonded to each other
    - the reactive bridge of artemisinin
    - which have an oxygen-oxygen link
    - a single bond between two divalent oxygen atoms
    - R-O-O-R' links of any kind, open or bridging a ring
    - a weak dioxygen linkage that homolyses to radicals
    - the -O-O- of radical initiators and of ascaridole
    - Does any of these compounds contain a peroxide?
    - organic peroxides
  cost: 2

- name: acetyl
  description: CH3C(=O) groups on any atom, acetate esters, acetamides and methyl ketones included.
  smarts: "[CH3][CX3]=O"
  match: CC(=O)NC
  near_miss: CCC(=O)NC
  aliases: ["COCH3", "acetylated", "ethanoyl"]
  examples:
    - a carbonyl bearing a methyl
    - two-carbon acyl caps
    - which carry MeC(=O)
    - CH3-CO- groups on any atom, whether oxygen, nitrogen, sulfur or carbon
    - every C=O with a methyl attached, whatever is on the other side
    - Ac substituents in total, the two-carbon acyl residue
    - the CH3CO unit that coenzyme A transfers to any acceptor
    - How many acetyl groups does each molecule carry?
    - CH3CO groups on any atom
    - Ac groups
  cost: 2

- name: benzoyl
  description: Number of unsubstituted C6H5C(=O) groups.
  smarts: "[cH]1[cH][cH][cH][cH]c1[CX3]=O"
  match: CC(=O)c1ccccc1
  near_miss: CC(=O)c1ccc(C)cc1
  aliases: ["PhCO", "benzoylated"]
  examples:
    - a plain phenyl on a carbonyl
    - the acyl group of benzoic acid
    - which carry PhC(=O)
    - an unsubstituted phenyl ring bonded to a C=O, attached to anything
    - C6H5-CO- groups on oxygen, nitrogen or carbon alike
    - Bz substituents, the seven-carbon aroyl residue with a bare ring
    - the PhCO group found in cocaine, hippuric acid and paclitaxel
    - Which of these compounds have a benzoyl group?
    - C6H5C(=O) groups
    - PhC(=O)
  cost: 3

- name: benzoic_acid
  description: Number of carboxylic acid groups on a benzene ring, benzoate anions included, not esters.
  smarts: c1ccccc1C(=O)[OX2H,OX1-]
  match: OC(=O)c1ccccc1
  near_miss: OC(=O)c1ccccn1
  aliases: ["carboxyphenyl", "benzenecarboxylic acid", "carboxylic acid on a benzene ring", "COOH on a benzene ring"]
  examples:
    - COOH directly on benzene, not on a heteroarene
    - which have Ph-COOH
    - carboxy-substituted phenyl rings
    - a carboxyl bonded straight to a six-carbon aromatic ring
    - C6H5-CO2H units or their anions, with any ring substituents
    - a benzene ring that bears a free COOH
    - the benzene-bound COOH of probenecid, PABA or terephthalic acid
    - How many benzoic acid groups are in each molecule?
    - carboxyl on a benzene ring
  cost: 5

- name: salicylic_acid
  description: Number of benzene rings with a free OH next to a carboxylic acid.
  smarts: "[OX2H]c1ccccc1C(=O)[OX2H,OX1-]"
  match: OC(=O)c1ccccc1O
  near_miss: OC(=O)c1ccccc1OC(C)=O
  aliases: ["2-hydroxybenzoic acid", "ortho-hydroxybenzoic acid"]
  examples:
    - a phenol ortho to a COOH
    - what aspirin becomes after hydrolysis
    - the acid core of mesalazine
    - a benzene ring with a free hydroxyl and a carboxyl on neighbouring carbons
    - 2-HO-C6H4-COOH units, with any further ring substituents
    - an aromatic CO2H hydrogen-bonded to an ortho OH
    - the ortho OH and COOH of diflunisal, or Kolbe-Schmitt products
    - Which of these drugs contain a salicylic acid unit?
    - ortho-hydroxy benzoic acids
    - 2-hydroxybenzoic acid motif
  cost: 2

- name: alpha_hydroxy_acid
  description: Number of carboxylic acids with an OH on the next carbon.
  smarts: "[OX2H][CX4]C(=O)[OX2H,OX1-]"
  match: CC(O)C(=O)O
  near_miss: OCCC(=O)O
  aliases: ["α-hydroxy acid", "2-hydroxy acid"]
  examples:
    - a hydroxyl and a COOH on the same carbon
    - lactic or glycolic type acids
    - which have HO-C-COOH
    - a carboxyl whose neighbouring saturated carbon carries an OH
    - R-CH(OH)-COOH units or their carboxylate anions
    - a carboxylic acid hydroxylated at carbon 2
    - skin-care AHAs such as mandelic, malic and tartaric acids, OH beside COOH
    - Are any of these compounds α-hydroxy acids?
    - OH on the carbon next to the acid
    - OH on the carbon next to its COOH
  cost: 2

- name: alpha_hydroxy_ketone
  description: OH groups on an sp3 carbon next to a ketone.
  smarts: "[OX2H][CX4][CX3](=O)[#6]"
  match: CC(=O)CO
  near_miss: CC(=O)CCO
  aliases: ["α-hydroxy ketone", "acyloin", "alpha-ketol"]
  examples:
    - a hydroxyl beside a keto group
    - the side chain of corticosteroids
    - which have HO-C-C(=O)-C
    - a keto group whose neighbouring saturated carbon carries an OH
    - R-CO-CH(OH)-R' or R-CO-CH2OH units in a molecule
    - an alcohol carbon bonded directly to a ketone carbonyl
    - the CO-CH(OH) of benzoin or acetoin, or Rubottom oxidation products
    - How many α-hydroxy ketones does each steroid have?
    - OH alpha to a ketone
  cost: 2

- name: cyclic_ether
  description: Number of ether oxygens in a non-aromatic ring, epoxides and cyclic acetals included, not lactones or furans.
  smarts: "[OX2;R]([#6;!$([#6]=[O,S,N])])[#6;!$([#6]=[O,S,N])]"
  match: C1CCOC1
  near_miss: COC1CCC1
  aliases: ["ring ether"]
  examples:
    - an ether oxygen that is a ring member
    - epoxides, THFs and pyrans together
    - C-O-C closed into a cycle
    - a C-O-C oxygen built into a non-aromatic ring of any size
    - endocyclic O atoms between two ring carbons in saturated heterocycles
    - an R-O-R whose two substituents join to close a ring
    - ring-member ether oxygens of all ring sizes, as in brevetoxin or eucalyptol
    - Which of these molecules contain a cyclic ether?
    - ether oxygens in a non-aromatic ring
    - ether oxygen inside a non-aromatic ring
  cost: 5

- name: cyclic_ketone
  description: Number of ketones whose carbonyl carbon is in a ring, quinones included, not lactones or lactams.
  smarts: "[#6][CX3;R](=O)[#6]"
  match: O=C1CCCC1
  near_miss: CC(=O)C1CCC1
  aliases: ["ring ketone", "cycloalkanone", "ketone in a ring"]
  examples:
    - a keto carbon that is a ring member
    - cyclohexanone-type carbonyls
    - C-C(=O)-C closed into a cycle
    - a ring C=O flanked by two ring carbons
    - an oxo group on a carbon of a non-aromatic ring, between two carbons
    - endocyclic -C-CO-C- units in a ring of any size
    - the in-ring keto group of camphor, ketamine or muscone
    - How many cyclic ketones are in each compound?
    - ketones whose carbonyl is in a ring
  cost: 3

- name: phenoxy
  description: Number of unsubstituted C6H5O groups.
  smarts: "[cH]1[cH][cH][cH][cH]c1[OX2H0]"
  match: COc1ccccc1
  near_miss: Oc1ccccc1
  aliases: ["OPh", "PhO"]
  examples:
    - a plain phenyl attached through oxygen
    - the side chain of penicillin V
    - which carry -O-C6H5
    - an unsubstituted benzene ring linked to the molecule by an O atom
    - C6H5-O- substituents with all five ring hydrogens present
    - a terminal OPh group whose ring is otherwise bare
    - the PhO end of permethrin, ibrutinib or fenoprofen
    - Which of these compounds carry a phenoxy group?
    - unsubstituted C6H5O
    - phenoxy group
    - unsubstituted C6H5O groups
  cost: 3

- name: benzyloxy
  description: Number of unsubstituted C6H5CH2O groups.
  smarts: "[cH]1[cH][cH][cH][cH]c1[CH2][OX2H0]"
  match: COCc1ccccc1
  near_miss: OCc1ccccc1
  aliases: ["OBn", "BnO", "O-benzyl"]
  examples:
    - a benzyl attached through oxygen
    - alcohols or acids protected with benzyl
    - which carry -O-CH2Ph
    - an unsubstituted phenyl linked through CH2 to an oxygen
    - C6H5-CH2-O- substituents with all five ring hydrogens present
    - a terminal OCH2Ph group whose ring is otherwise bare
    - the OBn groups of protected sugars, installed with BnBr and sodium hydride
    - How many benzyloxy groups does each intermediate have?
    - benzyl on oxygen
    - OBn group
  cost: 3

- name: aryl_ester
  description: Number of carboxylic esters with an aromatic ring on the oxygen.
  smarts: c[OX2][CX3;$(C[#6]),H1]=O
  match: CC(=O)Oc1ccccc1
  near_miss: COC(=O)c1ccccc1
  aliases: ["phenol ester", "phenyl ester", "phenolic ester"]
  examples:
    - an acylated phenol
    - which have Ar-O-C(=O)R
    - the ester type of aspirin
    - an acyloxy group bonded through its oxygen to an aromatic carbon
    - R-CO-O-Ar, with the arene on the alcohol side
    - an ester that hydrolyses to release a phenol
    - Fries rearrangement substrates and pentafluorophenyl active esters, with aryl on oxygen
    - Which of these molecules contain an aryl ester?
    - ester of a phenol
    - ester with an aromatic ring on the oxygen
  cost: 8

- name: orthoester
  description: Number of sp3 carbons with three OR groups.
  smarts: "[CX4](O[#6])(O[#6])O[#6]"
  match: CC(OC)(OC)OC
  near_miss: CC(OC)OC
  aliases: ["ortho ester"]
  examples:
    - a carbon holding three ether oxygens
    - orthoformate-type units
    - which have C(OR)3
    - one tetrahedral carbon bonded to 3 alkoxy oxygens
    - RC(OR')3 centres, open chain or caged
    - a geminal triether, a masked carboxylic acid
    - the C(OEt)3 reagent of the Johnson-Claisen rearrangement, or Corey's OBO group
    - Is there an orthoester in any of these structures?
    - three OR groups on one carbon
    - C(OR)3
  cost: 2

- name: glycoside
  description: "O-glycosidic bonds: OR groups on the anomeric carbon of an oxygenated furanose or pyranose, not N-glycosides."
  smarts: "[CX4;$(C1O[CX4][CX4][CX4]1),$(C1O[CX4][CX4][CX4][CX4]1);$(C@[CX4]-!@[OX2]),$(C@[CX4]@[CX4]-!@[OX2])]-!@[OX2H0]"
  match: COC1OCC(O)C(O)C1O
  near_miss: COC1CCCCO1
  aliases: ["O-glycoside", "glycosidic bond", "glycosidic linkage"]
  examples:
    - a sugar attached through its anomeric oxygen
    - carbohydrate conjugates like digoxin
    - the link that a glycosidase cuts
    - an OR substituent on the anomeric carbon of a pyranose or furanose
    - a sugar ring joined at C1 through oxygen to an aglycone or another sugar
    - sugar-O-R links, alpha or beta, between saccharide units
    - the anomeric oxygen bridges of lactose, saponins and Koenigs-Knorr products
    - How many O-glycosidic bonds does each natural product have?
    - OR groups on the anomeric carbon of a sugar
    - O-glycosidic bond
  cost: 11

- name: alpha_diketone
  description: Number of pairs of ketones bonded to each other, not keto acids, esters or amides.
  smarts: "[#6;$([CX3](=O)([#6])[#6])]-[#6;$([CX3](=O)([#6])[#6])]"
  match: CC(=O)C(C)=O
  near_miss: CC(=O)C(=O)OC
  aliases: ["1,2-diketone", "α-diketone", "vicinal diketone"]
  examples:
    - two keto groups side by side
    - diacetyl or benzil type units
    - oxidised acyloins
    - two ketone carbonyls directly bonded to one another
    - R-CO-CO-R' with carbon substituents at both ends
    - a 1,2-dione, keto groups on neighbouring carbons
    - the adjacent keto pair of butter-flavoured 2,3-butanedione or camphorquinone
    - Which of these compounds are 1,2-diketones?
    - two ketones bonded to each other
  cost: 3

- name: beta_diketone
  description: Number of pairs of ketones with one sp3 carbon between them, not their enols or keto esters.
  smarts: "[$([CX3](=O)([#6])[#6])][CX4][$([CX3](=O)([#6])[#6])]"
  match: CC(=O)CC(C)=O
  near_miss: CC(=O)CC(=O)OC
  aliases: ["1,3-diketone", "β-diketone"]
  examples:
    - two keto groups separated by one carbon
    - acetylacetone type units
    - Claisen products of a ketone and an ester
    - two ketone carbonyls attached to the same saturated carbon
    - R-CO-CH2-CO-R' with carbon substituents at both ends
    - a 1,3-dione drawn in its diketo form
    - the keto-CH2-keto unit of dimedone, avobenzone or curcumin
    - How many 1,3-diketones does each molecule contain?
    - pairs of ketones separated by one sp3 carbon
  cost: 2

- name: tert_butyl_ester
  description: Number of tert-butyl ester groups, not Boc carbamates.
  smarts: "[CX3;$(C[#6]),H1](=O)OC([CH3])([CH3])[CH3]"
  match: CC(=O)OC(C)(C)C
  near_miss: CNC(=O)OC(C)(C)C
  aliases: ["t-butyl ester", "CO2tBu", "COOtBu"]
  examples:
    - acids esterified with tert-butanol
    - esters that TFA cleaves
    - which carry C(=O)OC(CH3)3
    - a carboxylic acyl group bonded to O-C(CH3)3
    - C-CO-O-tBu, a carboxyl capped with a 1,1-dimethylethyl group
    - a protected carboxylic acid that loses isobutene in acid
    - the OtBu side-chain protection of aspartate and glutamate in peptide synthesis
    - Which of these intermediates have a tert-butyl ester?
    - carboxylic acid esterified with tert-butanol
    - CO2tBu on carbon
  cost: 3

- name: benzoate_ester
  description: Number of carboxylic esters with a benzene ring on the carbonyl.
  smarts: c1ccccc1C(=O)[OX2][#6;!$(C=O)]
  match: COC(=O)c1ccccc1
  near_miss: CC(=O)Oc1ccccc1
  aliases: ["benzoic acid ester"]
  examples:
    - esterified benzoic acids
    - which have Ph-C(=O)OR
    - the ester type of procaine
    - an alkoxycarbonyl group bonded through its carbon to a benzene ring
    - C6H5-CO-O-R, with the benzene on the acid side, ring substituents allowed
    - an ester that hydrolyses to release a benzoic acid
    - the benzene-COOR of parabens, phthalate plasticisers and benzocaine
    - How many benzoate esters are in each compound?
    - esters with a benzene ring on the carbonyl
  cost: 6

- name: methyl_ether
  description: OCH3 groups of ethers, anisoles included, not methyl esters.
  smarts: "[CH3][OX2][#6;!$([#6]=[O,S,N])]"
  match: COCC
  near_miss: CC(=O)OC
  aliases: ["ether methoxy"]
  examples:
    - alcohols or phenols capped with a methyl
    - methoxy groups other than those of esters
    - ethers that BBr3 demethylates
    - an oxygen linking a CH3 to an alkyl or aryl carbon
    - R-O-CH3 where R is a hydrocarbon residue, aliphatic or aromatic
    - a C-O-C ether bridge with methyl on one side
    - the ether OMe of metoprolol or codeine, from methyl iodide on a hydroxyl
    - Which of these molecules contain a methyl ether?
    - methoxy groups belonging to an ether rather than an ester
    - OCH3 that belongs to an ether
  cost: 4

- name: aromatic_aldehyde
  description: Number of aldehyde groups on an aromatic carbon.
  smarts: c[CX3H1]=O
  match: O=Cc1ccccc1
  near_miss: O=CCc1ccccc1
  aliases: ["aryl aldehyde", "aldehyde on an aromatic ring"]
  examples:
    - CHO directly on an arene
    - benzaldehyde and its relatives
    - Vilsmeier formylation products
    - a formyl group bonded straight to an aryl or heteroaryl carbon
    - Ar-CH=O, for any kind of aromatic ring
    - a hydrogen-bearing carbonyl conjugated with an arene or heteroarene
    - the ring-bound CHO of vanillin, furfural or pyridoxal
    - How many aromatic aldehydes are there in each compound?
    - CHO on an aromatic carbon
  cost: 2

- name: acetonide
  description: Number of acetone ketals of diols, with five or six ring atoms.
  smarts: "[CH3][CX4;$(C1OCCO1),$(C1OCCCO1)][CH3]"
  match: CC1(C)OCCO1
  near_miss: C1OCCO1
  aliases: ["isopropylidene ketal", "isopropylidene acetal"]
  examples:
    - a diol protected with acetone
    - the ketal of fluocinonide
    - rings with O-C(Me)2-O
    - a gem-dimethyl carbon bridging two oxygens in a five- or six-membered ring
    - 2,2-dimethyl-1,3-dioxolane or 2,2-dimethyl-1,3-dioxane rings in a molecule
    - two hydroxyls tied together by a C(CH3)2 bridge
    - the O-C(CH3)2-O rings of topiramate or solketal, installed with 2,2-dimethoxypropane
    - Which of these protected sugars have an acetonide?
    - diols protected as the acetone ketal
  cost: 4

- name: hydroperoxide
  description: O–OH groups, peracids included.
  smarts: "[OX2H][OX2][#6]"
  match: COO
  near_miss: COOC
  aliases: ["OOH", "hydroperoxy"]
  examples:
    - a peroxide ending in hydrogen
    - first products of autoxidation
    - which have R-O-O-H
    - a carbon bearing two linked oxygens, the outer one holding a hydrogen
    - terminal -O-OH groups on an alkyl or acyl carbon
    - H2O2 with just one hydrogen replaced by an organic group
    - the OOH of TBHP, mCPBA or the cumene process intermediate
    - Do any of these compounds contain a hydroperoxide?
    - O–OH groups
    - O–OH
  cost: 2
