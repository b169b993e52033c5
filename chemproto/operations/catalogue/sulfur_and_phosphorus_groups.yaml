# Functional groups of sulfur, phosphorus, boron and silicon. Each has a molecule that matches and a near miss.

- name: thiol
  description: Free SH groups on carbon, as drawn, thiophenols included, not thioethers, disulfides, thiones or thioacids.
  smarts: "[SX2H][#6;!$(C=[O,S])]"
  match: CCS
  near_miss: CSC
  aliases: ["SH", "mercaptan", "sulfhydryl", "mercapto", "free thiol", "sulfanyl", "SH on carbon", "free SH"]
  examples:
    - a sulfur carrying a hydrogen
    - the side chain of cysteine
    - the sulfur analogue of an alcohol
    - an S-H group bound to a carbon atom
    - compounds with R-SH, carbon then sulfur then hydrogen
    - the free zinc-binding SH of captopril
    - How many thiol groups does each molecule have?
    - nucleophilic C-SH ends that could react with a maleimide
    - sulfhydryl groups
  cost: 4

- name: thioether
  description: Number of divalent sulfurs between two carbons, cyclic or open, not thioesters, disulfides, sulfoxides, sulfones or those in aromatic rings such as thiophene.
  smarts: "[SX2]([#6;!$(C=[O,S])])[#6;!$(C=[O,S])]"
  match: CSC
  near_miss: CSSC
  aliases: ["sulfide", "thioether linkage", "organic sulfide", "C-S-C", "divalent sulfur between two carbons"]
  examples:
    - a divalent sulfur between two carbons
    - the side chain of methionine
    - the sulfur analogue of an ether
    - an unoxidised sulfur bridging two alkyl or aryl carbons
    - R-S-R linkages, sulfur singly bonded to a carbon on each side
    - the C-S-C bridge in biotin and the penicillins
    - Which of these compounds contain a thioether?
    - a two-connected non-aromatic sulfur joining two carbon groups
  cost: 4

- name: methylthio
  description: SCH3 groups on carbon.
  smarts: "[SX2]([#6])[CH3]"
  match: CSCC
  near_miss: CCSCC
  aliases: ["SMe", "SCH3", "methylsulfanyl", "thiomethyl", "S-methyl"]
  examples:
    - a divalent sulfur capped with a methyl
    - the sulfur analogue of methoxy
    - which carry -S-CH3
    - a CH3 attached to the scaffold through an unoxidised sulfur
    - C-S-Me substituents, a lone methyl on two-connected sulfur
    - the SMe substituent on the ring of thioridazine
    - Which molecules carry a methylthio group?
    - a mercaptan that has been S-methylated
    - SMe on carbon
    - SMe groups
  cost: 2

- name: disulfide
  description: S–S bonds between divalent sulfurs, not thioethers.
  smarts: "[SX2][SX2]"
  match: CSSC
  near_miss: CSCSC
  aliases: ["disulfide bond", "disulfide bridge", "S-S bond", "sulfur-sulfur bond", "disulfide linkage", "S-S linkage"]
  examples:
    - two sulfurs bonded to each other
    - an oxidised pair of thiols
    - the link in cystine
    - a single bond joining two divalent sulfur atoms
    - R-S-S-R linkages with a pair of adjacent sulfurs
    - the reducible S-S bridge of lipoic acid or oxytocin
    - How many disulfide bonds are in each compound?
    - sulfur-to-sulfur crosslinks that DTT or TCEP would cleave
    - S–S bridge
  cost: 2

- name: sulfoxide
  description: Number of sulfoxide groups, an S=O between two carbons, not sulfones, sulfonamides or sulfinamides.
  smarts: "[#6][SX3;$(S=O),$([S+][O-])][#6]"
  match: CS(C)=O
  near_miss: CS(C)(=O)=O
  aliases: ["sulfinyl"]
  examples:
    - a sulfur with one oxygen between two carbons
    - a singly oxidised thioether
    - the group in DMSO
    - a three-connected sulfur bearing two carbons and a single oxygen
    - R-S(=O)-R, pyramidal sulfur with just one oxygen
    - the chiral S=O centre of omeprazole and modafinil
    - Do any of these molecules contain a sulfoxide?
    - sulfur oxidised once, flanked by a carbon on each side
    - S=O between two carbons
  cost: 4

- name: sulfone
  description: Number of sulfone groups, an SO2 between two carbons, not sulfonamides, sulfoxides, sulfonates or sulfates.
  smarts: S(=,-[OX1;+0,-1])(=,-[OX1;+0,-1])(-[#6])-[#6]
  match: CS(C)(=O)=O
  near_miss: CS(N)(=O)=O
  aliases: ["fr_sulfone", "RSO2R", "SO2 between two carbons", "sulfonyl between two carbons", "C-SO2-C"]
  examples:
    - a sulfur with two oxygens between two carbons
    - a fully oxidised thioether
    - which have C-SO2-C
    - a tetrahedral sulfur bearing two carbons and two doubly bonded oxygens
    - R-S(=O)(=O)-R with carbon on both sides
    - the SO2 bridge between the two rings of dapsone
    - How many sulfone groups does each compound have?
    - sulfur oxidised twice, flanked by a carbon on each side
    - SO2 groups flanked by two carbons
    - SO2 flanked by two carbons
  cost: 2

- name: methyl_sulfone
  description: SO2CH3 groups on carbon, not mesylates or methanesulfonamides.
  smarts: "[CH3][SX4](=O)(=O)[#6]"
  match: CS(=O)(=O)CC
  near_miss: CS(N)(=O)=O
  aliases: ["SO2Me", "methylsulfonyl", "methanesulfonyl", "SO2CH3"]
  examples:
    - a sulfone ending in a methyl
    - the polar head of rofecoxib
    - which carry C-SO2-CH3
    - a carbon-bound SO2 capped with a CH3
    - R-S(=O)(=O)-Me, a methyl joined to carbon through SO2
    - the SO2Me substituent on the ring of etoricoxib
    - Which compounds have a methyl sulfone?
    - a sulfur with two oxygens, one methyl and one other carbon
    - carbon-bound SO2Me groups
  cost: 2

- name: vinyl_sulfone
  description: Number of sulfones on an alkene carbon.
  smarts: C=C[SX4](=O)(=O)[#6]
  match: C=CS(C)(=O)=O
  near_miss: C=CCS(C)(=O)=O
  aliases: ["alkenyl sulfone"]
  examples:
    - SO2 conjugated with a C=C
    - the sulfur-based cysteine protease warhead
    - which have C=C-SO2-C
    - a carbon-carbon double bond attached directly to a carbon-bound SO2
    - CH2=CH-SO2-R Michael acceptors and their substituted forms
    - the C=C-SO2 electrophile of the cruzain inhibitor K777
    - Is there a vinyl sulfone in any of these?
    - an alpha,beta-unsaturated SO2 group with carbon on both sides
    - sulfone on an alkene carbon
  cost: 3

- name: sulfonyl
  description: SO2 groups of any kind, sulfones, sulfonamides, sulfonates and sulfates included, not sulfoxides.
  smarts: "[SX4](=O)=O"
  match: CS(N)(=O)=O
  near_miss: CS(C)=O
  aliases: ["SO2"]
  examples:
    - any sulfur with two doubly bonded oxygens
    - count sulfones, sulfonamides and sulfonates together
    - hexavalent sulfur centres
    - every S(=O)(=O) unit, whatever is attached to it
    - four-connected sulfur with two S=O bonds, regardless of its other neighbours
    - all SO2 centres alike, whether in dapsone, furosemide or busulfan
    - How many sulfonyl groups of any kind are there?
    - the total of O=S=O groups in any setting
    - SO2 groups of any kind
  cost: 2

- name: sulfonamide
  description: Number of sulfonamide groups, C–SO2–N, primary, secondary or tertiary, sulfonylureas included, not sulfamides, sulfamates or sulfones.
  smarts: "[#6][SX4](=O)(=O)[#7]"
  match: CS(N)(=O)=O
  near_miss: NS(N)(=O)=O
  aliases: ["sulfonamido", "sulfa", "sulfamoyl", "SO2N"]
  examples:
    - a sulfonyl bonded to a nitrogen
    - an amine capped with a sulfonyl chloride
    - which have C-SO2-N
    - an SO2 with carbon on one side and nitrogen on the other
    - R-S(=O)(=O)-N with any substitution on the nitrogen
    - the S-N linkage that defines the sulfa drugs
    - How many sulfonamide groups does each molecule contain?
    - a sulfur bearing two oxygens, one carbon and one nitrogen
    - C-SO2-N group
    - sulfonamdie
  cost: 3

- name: primary_sulfonamide
  description: C–SO2NH2 groups, not sulfamides or sulfamates.
  smarts: "[N;X3&H2,X2&H1&-][SX4](=O)(=O)[#6]"
  match: CS(N)(=O)=O
  near_miss: CNS(C)(=O)=O
  aliases: ["fr_prisulfonamd", "SO2NH2", "unsubstituted sulfonamide", "free sulfonamide"]
  examples:
    - the zinc binder of carbonic anhydrase inhibitors
    - a sulfonyl carrying NH2
    - sulfonamides with two hydrogens on nitrogen
    - a carbon-bound SO2 ending in an unsubstituted NH2
    - R-S(=O)(=O)-NH2, both hydrogens still on the nitrogen
    - the terminal SO2NH2 of acetazolamide and celecoxib
    - Which compounds contain a primary sulfonamide?
    - a free amino group on a carbon-linked sulfonyl
    - 1° sulfonamide
    - unsubstituted sulfamoyl on carbon
  cost: 2

- name: secondary_sulfonamide
  description: C–SO2NHR groups.
  smarts: "[N;X3&H1,X2&H0&-][SX4](=O)(=O)[#6]"
  match: CNS(C)(=O)=O
  near_miss: CS(N)(=O)=O
  aliases: ["SO2NHR", "NH sulfonamide"]
  examples:
    - sulfonamides with one hydrogen on nitrogen
    - a sulfonylated primary amine
    - N-monosubstituted sulfonamides
    - a carbon-bound SO2 whose nitrogen has one substituent and one hydrogen
    - R-SO2-NH-R linkers with a single N-H
    - the SO2-NH-R link with one acidic hydrogen in sulfamethoxazole
    - Which compounds contain a secondary sulfonamide?
    - a monosubstituted NH on a carbon-linked sulfonyl
    - C–SO2NHR groups
  cost: 2

- name: tertiary_sulfonamide
  description: C–SO2NR2 groups.
  smarts: "[NX3H0][SX4](=O)(=O)[#6]"
  match: CN(C)S(C)(=O)=O
  near_miss: CNS(C)(=O)=O
  aliases: ["SO2NR2"]
  examples:
    - sulfonamides with no hydrogen on nitrogen
    - a sulfonylated secondary amine
    - N,N-disubstituted sulfonamides
    - a carbon-bound SO2 whose nitrogen carries two further substituents
    - R-SO2-N(R)R with a fully substituted nitrogen
    - the N,N-dipropyl SO2N of probenecid, or sildenafil's sulfonyl piperazine
    - Which compounds contain a tertiary sulfonamide?
    - a dialkylamino or cyclic amino group on a carbon-linked sulfonyl
  cost: 2

- name: aryl_sulfonamide
  description: Number of sulfonamides with an aromatic ring on the sulfur.
  smarts: c[SX4](=O)(=O)[#7]
  match: NS(=O)(=O)c1ccccc1
  near_miss: CS(=O)(=O)Nc1ccccc1
  aliases: ["aromatic sulfonamide", "arenesulfonamide", "arylsulfonamide", "sulfonamide on an aromatic ring"]
  examples:
    - SO2N directly on an arene
    - which have Ar-SO2-N
    - tosylamides and their relatives
    - an SO2-N group whose sulfur sits on any aromatic or heteroaromatic ring
    - ArS(=O)(=O)N, an aromatic carbon bonded to the sulfur
    - SO2N on any aromatic ring, such as dorzolamide's thiophene
    - How many aryl sulfonamides does each molecule have?
    - an arenesulfonyl or heteroarenesulfonyl group attached to nitrogen
    - sulfonamides with an aromatic ring on S
    - sulfonamide whose sulfur sits on an aromatic ring
  cost: 2

- name: acyl_sulfonamide
  description: N-acyl sulfonamides.
  smarts: "[#6][SX4](=O)(=O)[N;X3&+0,X2&-][CX3](=O)[#6]"
  match: CC(=O)NS(C)(=O)=O
  near_miss: CNC(=O)NS(C)(=O)=O
  aliases: ["N-acylsulfonamide", "acylsulfonamide", "N-acyl sulfonamide"]
  examples:
    - an NH between a carbonyl and a sulfonyl, as an acid isostere
    - which have C-C(=O)NHSO2
    - acylated sulfonamides
    - a nitrogen carrying both an acyl group and an SO2R
    - R-C(=O)-NH-SO2-R, an amide sulfonylated on its nitrogen
    - the acidic CO-NH-SO2 linker of venetoclax and zafirlukast
    - Do any of these have an acyl sulfonamide?
    - a carboxylic acid bioisostere with nitrogen flanked by acyl and SO2
    - sulfonamide acylated on nitrogen
  cost: 3

- name: sulfonylurea
  description: Number of sulfonylurea groups.
  smarts: "[SX4](=O)(=O)[N;X3&+0,X2&-]C(=O)[N;X3&+0,X2&-]"
  match: CNC(=O)NS(C)(=O)=O
  near_miss: CC(=O)NS(C)(=O)=O
  aliases: ["sulfonyl urea"]
  examples:
    - a urea with SO2 on one nitrogen
    - the pharmacophore of glipizide-type antidiabetics
    - which have SO2-NH-C(=O)-NH
    - a carbonyl between two nitrogens, one of which bears SO2
    - R-SO2-NH-CO-NH-R, sulfonyl then nitrogen, carbonyl and nitrogen
    - the SO2NHCONH unit of insulin secretagogues like glibenclamide
    - Which of these molecules are sulfonylureas?
    - a carbamide sulfonylated on one of its two nitrogens
    - urea bearing a sulfonyl on nitrogen
    - SO2-NH-CO-NH group
  cost: 2

- name: sulfamide
  description: N–SO2–N groups.
  smarts: "[#7][SX4](=O)(=O)[#7]"
  match: NS(N)(=O)=O
  near_miss: CS(N)(=O)=O
  aliases: ["sulfuric diamide"]
  examples:
    - a sulfonyl between two nitrogens
    - the sulfur analogue of a urea
    - which have N-SO2-N
    - an SO2 with a nitrogen on each side
    - R2N-S(=O)(=O)-NR2, sulfur bearing two oxygens and two nitrogens
    - the NH-SO2-NH unit of macitentan and doripenem
    - Does any compound contain a sulfamide?
    - two amino groups sharing the same sulfonyl sulfur
    - N–SO2–N units
  cost: 2

- name: sulfamate
  description: N–SO2–O groups.
  smarts: "[#7][SX4](=O)(=O)[OX2,OX1-]"
  match: COS(N)(=O)=O
  near_miss: CS(N)(=O)=O
  aliases: ["sulfamic acid", "sulfamate ester"]
  examples:
    - a sulfonyl between a nitrogen and an oxygen
    - the key group of topiramate
    - which have O-SO2-NH2
    - an SO2 with oxygen on one side and nitrogen on the other
    - RO-S(=O)(=O)-NR2, sulfur bearing three oxygens and one nitrogen
    - the N-SO3 group of the sweetener cyclamate
    - Which molecules have a sulfamate group?
    - an alcohol or phenol capped with SO2NH2 on its oxygen
    - N–SO2–O
  cost: 4

- name: sulfonic_acid
  description: Number of sulfonic acid groups, free or as the anion, sulfonate salts included, not sulfonate esters, sulfates or sulfonamides.
  smarts: "[#6][SX4](=O)(=O)[OX2H,OX1-]"
  match: CS(=O)(=O)O
  near_miss: CS(=O)(=O)OC
  aliases: ["SO3H", "sulfo", "sulfonate", "sulfonated"]
  examples:
    - the strongly acidic group of taurine
    - which have C-SO2-OH
    - a carbon-bound sulfur with three oxygens, not esterified
    - an SO3H or SO3 anion attached directly to carbon
    - R-S(=O)(=O)-OH, free or as its salt
    - the water-solubilising C-SO3H of HEPES buffer and azo dyes
    - How many sulfonic acid groups does each molecule have?
    - a carbon-bound SO2 carrying an ionisable hydroxyl
    - SO3H groups on carbon
    - SO3H group
  cost: 3

- name: sulfonate_ester
  description: Number of sulfonate ester groups, mesylates and tosylates included, not sulfonic acids or sulfates.
  smarts: "[#6][SX4](=O)(=O)O[#6]"
  match: CS(=O)(=O)OC
  near_miss: CS(=O)(=O)O
  aliases: ["sulfonic ester", "sulfonic acid ester"]
  examples:
    - alcohols turned into mesylate or tosylate leaving groups
    - which have C-SO2-O-C
    - alkylators like busulfan
    - a carbon-bound SO2 joined through oxygen to another carbon
    - R-S(=O)(=O)-OR, such as OMs, OTs or OTf
    - genotoxic alkyl mesylate impurities like EMS, with C-O-SO2-C
    - Are there any sulfonate esters in this set?
    - an RSO3 leaving group attached to carbon by its oxygen
    - esters of a sulfonic acid
  cost: 3

- name: sulfate
  description: "Number of sulfate groups: esters, the acid or its anions, not sulfonates or sulfamates."
  smarts: "[OX2,OX1-][SX4](=O)(=O)[OX2,OX1-]"
  match: COS(=O)(=O)O
  near_miss: CS(=O)(=O)O
  aliases: ["sulfate ester", "sulfated", "OSO3H"]
  examples:
    - a sulfur surrounded by four oxygens
    - which have O-SO2-O
    - sulfotransferase conjugates
    - an SO2 with an oxygen on each side
    - RO-S(=O)(=O)-O, an SO4 unit as ester or anion
    - the O-SO3 head group of the detergent SDS
    - How many sulfate groups are in each compound?
    - sulfuric acid and its esters, sulfur bonded only to oxygen
    - O–SO2–O group
    - O–SO3 groups
  cost: 3

- name: sulfonyl_halide
  description: Number of sulfonyl halide groups.
  smarts: "[SX4](=O)(=O)[F,Cl,Br,I]"
  match: CS(=O)(=O)Cl
  near_miss: CC(=O)Cl
  aliases: ["SO2X"]
  examples:
    - a halogen on a sulfonyl
    - reagents that make sulfonamides
    - which have SO2Cl or SO2F
    - an SO2 whose sulfur carries F, Cl, Br or I
    - R-S(=O)(=O)-X, where X is any halogen
    - reactive SO2-halogen reagents of any kind, TsCl and PMSF alike
    - Which building blocks are sulfonyl halides?
    - a sulfur with two oxygens and a bond to any halogen
    - halogen attached to SO2
  cost: 2

- name: thiocarbonyl
  description: C=S groups of any kind, those on aromatic rings too, thioamides and thioureas included.
  smarts: "[#6X3]=[SX1]"
  match: CC(N)=S
  near_miss: CC(N)=O
  aliases: ["C=S", "thione", "thioxo", "carbon-sulfur double bond", "C=S double bond", "C=S bond"]
  examples:
    - a carbon doubly bonded to sulfur
    - the sulfur analogue of a carbonyl
    - Lawesson's reagent products
    - every double bond between carbon and a terminal sulfur
    - R2C=S in any setting, whatever flanks the carbon
    - any C=S, as in thiobenzophenone, methimazole or thiopental
    - How many thiocarbonyl groups does each molecule have?
    - a trigonal carbon with a doubly bonded sulfur, in ring or chain
    - C=S group of any kind
  cost: 3

- name: thioamide
  description: Number of thioamide groups, not thioureas or thiocarbamates.
  smarts: "[N;X3&+0,X2&-][CX3;$(C[#6]),H1]=[SX1]"
  match: CC(N)=S
  near_miss: NC(N)=S
  aliases: ["thiocarboxamide", "carbothioamide"]
  examples:
    - an amide with sulfur in place of oxygen
    - which have C-C(=S)N
    - the key group of ethionamide
    - a C=S carbon with one nitrogen and one carbon neighbour
    - R-C(=S)-NR2, a thioacyl group on nitrogen
    - the C(=S)NH2 of thioacetamide and prothionamide
    - Which of these compounds contain a thioamide?
    - a peptide bond whose oxygen has been replaced by sulfur
    - amide with sulfur in place of oxygen
  cost: 7

- name: thiourea
  description: Number of thiourea groups, open or in non-aromatic rings, thiosemicarbazones included, not thioamides or ureas.
  smarts: "[N;X3&+0,X2&-][CX3](=S)[N;X3&+0,X2&-]"
  match: NC(N)=S
  near_miss: NC(N)=O
  aliases: ["thioureido", "thiocarbamide"]
  examples:
    - a urea with sulfur in place of oxygen
    - which have N-C(=S)-N
    - an amine added to an isothiocyanate
    - a C=S carbon flanked by two nitrogens
    - R-NH-C(=S)-NH-R, with nitrogen on both sides
    - the NH-CS-NH hydrogen-bond donor of Schreiner's organocatalyst
    - Do any of these molecules have a thiourea?
    - two amino groups sharing one carbon doubly bonded to sulfur
    - N–C(=S)–N groups
  cost: 2

- name: thioester
  description: Number of thioester groups, C(=O)S–C, thiolactones included, not thiocarbamates or thioethers.
  smarts: "[CX3;$(C[#6]),H1](=O)[SX2][#6]"
  match: CC(=O)SC
  near_miss: CC(=O)OC
  aliases: ["thiolester", "thiol ester"]
  examples:
    - an acylated thiol
    - the link in acetyl-CoA
    - an ester with sulfur as the bridging atom
    - an acyl carbonyl singly bonded to a carbon-bearing sulfur
    - R-C(=O)-S-R, an acyl group on sulfur
    - the S-acetyl group of spironolactone, or native chemical ligation partners
    - How many thioesters does each compound contain?
    - a carboxylic acid condensed with a mercaptan
  cost: 7

- name: dithiocarbamate
  description: N–C(=S)–S groups.
  smarts: "[N;X3&+0,X2&-]C(=S)[SX2,SX1-]"
  match: CN(C)C(=S)SC
  near_miss: CN(C)C(=S)NC
  aliases: ["carbamodithioate"]
  examples:
    - a carbamate with both oxygens swapped for sulfur
    - the metal chelator in disulfiram
    - an amine added to carbon disulfide
    - a carbon bearing one nitrogen and two sulfurs, one doubly bonded
    - R2N-C(=S)-SR or its anion, an NCS2 unit
    - the N-CS2 group of fungicides like ziram and mancozeb
    - Which of these contain a dithiocarbamate?
    - an amino group on a C=S that carries a second sulfur
    - N–C(=S)–S
    - N-C(=S)-S linkage
  cost: 2

- name: thiocyanate
  description: S–C≡N groups.
  smarts: S-C#N
  match: CSC#N
  near_miss: CN=C=S
  aliases: ["fr_thiocyan", "SCN", "thiocyanato"]
  examples:
    - a nitrile attached to sulfur
    - which have S-CN
    - rhodanide esters
    - a sulfur singly bonded to a carbon triply bonded to nitrogen
    - R-S-C≡N, attached through the sulfur atom
    - the S-cyano group made from an alkyl bromide and KSCN
    - Is there a thiocyanate in any of these molecules?
    - a cyano group sitting on a divalent sulfur
    - S–C≡N groups
    - S-C≡N
  cost: 2

- name: isothiocyanate
  description: N=C=S groups.
  smarts: N=C=S
  match: CN=C=S
  near_miss: CSC#N
  aliases: ["fr_isothiocyan", "NCS", "isothiocyanato"]
  examples:
    - the pungent group of mustard oils
    - the reactive handle of FITC
    - a carbon doubly bonded to both N and S
    - cumulated double bonds running from nitrogen through carbon to sulfur
    - R-N=C=S, attached through the nitrogen atom
    - the N=C=S electrophile of sulforaphane and Edman's reagent
    - Which compounds have an isothiocyanate group?
    - the sulfur analogue of an isocyanate
    - N=C=S
  cost: 2

- name: phosphate
  description: "Number of phosphate groups: esters, the acid or its anions, not phosphonates or phosphoramides."
  smarts: "[PX4](=O)([OX2,OX1-])([OX2,OX1-])[OX2,OX1-]"
  match: COP(=O)(O)O
  near_miss: CP(=O)(O)O
  aliases: ["phosphorylated", "PO4"]
  examples:
    - a phosphorus surrounded by four oxygens
    - what a kinase adds
    - which have O=P(O)(O)O in any form
    - a P=O bearing three more oxygens, in any protonation or esterification state
    - every PO4 unit, whether inorganic or organic
    - the three PO4 units in the tail of ATP
    - How many phosphate groups does each molecule have?
    - tetrahedral phosphorus bonded to nothing but oxygen
    - PO4 groups
  cost: 2

- name: phosphate_ester
  description: Number of phosphate groups with at least one O–C bond, monoesters, diesters and triesters included, not phosphonates.
  smarts: "[PX4;$(PO[#6])](=O)([OX2,OX1-])([OX2,OX1-])[OX2,OX1-]"
  match: COP(=O)(OC)OC
  near_miss: OP(=O)(O)O
  aliases: ["phosphoric ester", "phosphoric acid ester", "organophosphate", "phosphoester"]
  examples:
    - an alcohol esterified with phosphoric acid
    - which have C-O-PO3
    - the backbone link of nucleotides
    - a PO4 unit with at least one oxygen bonded to carbon
    - RO-P(=O)(O)O, whether mono-, di- or triester
    - the C-O-P links of phospholipids and tributyl phosphate
    - Which compounds contain a phosphate ester?
    - a four-oxygen phosphorus attached to an alkyl or aryl through oxygen
    - phosphate with at least one O–C bond
  cost: 3

- name: phosphoric_acid
  description: Number of phosphate groups with a free OH or O⁻, so not triesters.
  smarts: "[PX4;$(P[OX2H,OX1-])](=O)([OX2,OX1-])([OX2,OX1-])[OX2,OX1-]"
  match: COP(=O)(O)O
  near_miss: COP(=O)(OC)OC
  aliases: ["free phosphate", "acidic phosphate"]
  examples:
    - phosphates that still have an ionisable OH
    - which have O-P(=O)(OH)
    - mono- and diesters of H3PO4
    - a PO4 unit with at least one free OH or anionic oxygen
    - O-PO3H2 or (RO)2P(=O)OH, with an acidic proton left
    - the ionised OPO3H2 that makes fosphenytoin water-soluble
    - How many free phosphoric acid groups are there?
    - a four-oxygen phosphorus that can still lose a proton
    - phosphoric acid groups
    - phosphates with a free OH or O⁻
    - phosphate with a free OH
  cost: 3

- name: phosphonate
  description: "Number of phosphonate groups, with a P–C bond: esters, acids or anions, bisphosphonates included, not phosphates."
  smarts: "[#6][PX4](=O)([OX2,OX1-])[OX2,OX1-]"
  match: CP(=O)(OC)OC
  near_miss: COP(=O)(O)O
  aliases: ["phosphono"]
  examples:
    - a phosphorus with one carbon and three oxygens
    - non-hydrolysable phosphate mimics
    - Horner-Wadsworth-Emmons reagents
    - a P=O with one direct carbon bond and two singly bonded oxygens
    - R-P(=O)(OR)2, a C-PO3 unit esterified or free
    - the C-P(=O)(OEt)2 products of the Arbuzov reaction
    - Which of these molecules contain a phosphonate?
    - a PO3 group attached straight to carbon, in any form
    - C–PO3 group, as ester or acid
    - P(=O)(OR)2 bonded straight to carbon
  cost: 3

- name: phosphonic_acid
  description: Number of free phosphonic acid groups or their anions.
  smarts: "[#6][PX4](=O)([OX2H,OX1-])[OX2H,OX1-]"
  match: CP(=O)(O)O
  near_miss: CP(=O)(OC)OC
  aliases: ["PO3H2", "free phosphonate"]
  examples:
    - which have C-P(=O)(OH)2
    - a carbon-bound phosphorus with two acidic OH
    - the acid group of tenofovir
    - a PO3H2 group attached directly to carbon, or its anion
    - R-P(=O)(OH)2 with both of its hydroxyls unesterified
    - the free C-PO3H2 of glyphosate and fosfomycin
    - How many phosphonic acid groups does each compound have?
    - a P=O bearing one carbon and two ionisable hydroxyls
    - C–PO(OH)2 groups
  cost: 3

- name: bisphosphonate
  description: P–C–P units.
  smarts: "[PX4](=O)[CX4][PX4]=O"
  match: OP(=O)(O)CP(=O)(O)O
  near_miss: OP(=O)(O)OP(=O)(O)O
  aliases: ["diphosphonate"]
  examples:
    - two phosphonates on one carbon
    - bone-seeking pyrophosphate analogues
    - osteoporosis drugs like alendronate
    - two P=O phosphorus atoms bridged by a single saturated carbon
    - geminal (HO)2P(=O)-C-P(=O)(OH)2, built on a P-C-P backbone
    - the P-C-P core of bone resorption inhibitors like zoledronate
    - Which of these compounds are bisphosphonates?
    - one carbon carrying a pair of PO3 groups
    - P–C–P unit
  cost: 2

- name: phosphoramide
  description: P=O groups with a nitrogen on the phosphorus.
  smarts: "[PX4;$(P[#7])]=O"
  match: CNP(=O)(OC)OC
  near_miss: COP(=O)(OC)OC
  aliases: ["phosphoramidate", "phosphamide"]
  examples:
    - amides of phosphoric acid
    - the P-N link of ProTide prodrugs
    - a phosphoryl bonded to nitrogen
    - a tetrahedral P=O phosphorus carrying at least one amino group
    - R2N-P(=O), with a direct phosphorus-nitrogen bond
    - the N-P=O unit of cyclophosphamide and HMPA
    - Does any molecule contain a phosphoramide?
    - an amine that has been phosphorylated on its nitrogen
    - P=O with nitrogen on the phosphorus
    - P=O groups that have nitrogen on the phosphorus
  cost: 3

- name: phosphine
  description: "Number of phosphines: trivalent phosphorus with only carbon or hydrogen."
  smarts: "[PX3;!$(P~[!#6;!#1])]"
  match: CP(C)C
  near_miss: CP(C)(C)=O
  aliases: ["phosphane"]
  examples:
    - ligands like PPh3
    - the phosphorus analogue of an amine
    - which have PR3
    - a three-connected phosphorus bonded only to carbon or hydrogen
    - R3P, R2PH or RPH2, phosphorus(III) with a lone pair
    - the trivalent P donor of Buchwald ligands, BINAP and TCEP
    - Which of these compounds are phosphines?
    - unoxidised trialkyl or triaryl phosphorus centres
    - trivalent phosphorus atoms bearing only C or H
    - trivalent phosphorus with only carbons on it
    - phosphine groups
  cost: 3

- name: phosphine_oxide
  description: Number of phosphine oxide groups.
  smarts: "[#6][PX4](=O)([#6])[#6]"
  match: CP(C)(C)=O
  near_miss: CP(C)C
  aliases: ["phosphane oxide"]
  examples:
    - a P=O with three carbons
    - the Wittig by-product
    - the polar group of brigatinib
    - a phosphorus with three carbon substituents and one doubly bonded oxygen
    - R3P=O, such as a P(=O)Me2 substituent
    - the Ph3P=O left over from a Mitsunobu reaction
    - Are there any phosphine oxides in the set?
    - an oxidised trialkyl or triaryl phosphorus centre
    - R3P=O
  cost: 3

- name: phosphorus_carbon_bond
  description: Number of bonds between phosphorus and carbon.
  smarts: "[#15]~[#6]"
  match: CP(=O)(O)O
  near_miss: COP(=O)(O)O
  aliases: ["P-C bond", "C-P bond", "carbon-phosphorus bond", "organophosphorus"]
  examples:
    - a phosphorus attached directly to carbon
    - P joined to C with no oxygen between
    - true organophosphorus links
    - every direct bond from a phosphorus atom to a carbon atom
    - count the C-P connections, of any bond order
    - the P-C bonds that C-P lyase cleaves, of which PPh3 has three
    - How many phosphorus-carbon bonds does each molecule have?
    - how many carbons sit directly on phosphorus, in any oxidation state
    - bonds from phosphorus to carbon
  cost: 2

- name: boronic_acid
  description: Number of boronic acid groups, not boronic esters.
  smarts: "[#6][BX3]([OX2H])[OX2H]"
  match: CB(O)O
  near_miss: CB(OC)OC
  aliases: ["B(OH)2", "borono", "boronic"]
  examples:
    - a boron with two hydroxyls
    - the warhead of bortezomib
    - free acids for Suzuki coupling
    - a carbon-bound trivalent boron carrying two free OH groups
    - R-B(OH)2 with both of its hydroxyls unprotected
    - the diol-binding B(OH)2 of ixazomib and glucose sensors
    - Which building blocks have a boronic acid?
    - a dihydroxyboryl substituent attached to carbon
    - B(OH)2 groups
  cost: 3

- name: boronic_ester
  description: Number of boronic ester groups.
  smarts: "[#6][BX3](O[#6])O[#6]"
  match: CB(OC)OC
  near_miss: CB(O)O
  aliases: ["boronate ester", "boronate", "boronic acid ester"]
  examples:
    - a boron with two alkoxy groups
    - pinacol-protected Suzuki partners
    - which have B(OR)2
    - a carbon-bound boron whose two oxygens each carry a carbon
    - R-B(OR)2, such as a Bpin or dioxaborolane
    - the Bpin products of a Miyaura borylation
    - Which building blocks are boronic esters?
    - an organoboron centre capped by a diol
  cost: 3

- name: silyl_ether
  description: Si–O–C groups.
  smarts: "[SiX4]O[#6]"
  match: CO[Si](C)(C)C
  near_miss: C[Si](C)(C)C
  aliases: ["silyloxy", "siloxy"]
  examples:
    - alcohols protected with TBS or TMS
    - an oxygen between silicon and carbon
    - protecting groups that fluoride removes
    - a tetrahedral silicon joined to carbon through an oxygen
    - R3Si-O-R, such as OTBS, OTIPS or OTMS
    - Si-O protected hydroxyls that TBAF would unmask
    - How many silyl ethers does each intermediate have?
    - a hydroxyl capped with a trialkylsilicon group
    - Si-O-C linkage
  cost: 2

- name: benzenesulfonamide
  description: Number of sulfonamides with a benzene ring on the sulfur.
  smarts: c1ccccc1[SX4](=O)(=O)[#7]
  match: NS(=O)(=O)c1ccccc1
  near_miss: NS(=O)(=O)c1cccs1
  aliases: ["phenylsulfonamide"]
  examples:
    - SO2N directly on benzene, not on a heteroarene
    - which have Ph-SO2-N
    - sulfamoyl-substituted phenyl rings
    - an SO2-N group whose sulfur sits on a six-carbon aromatic ring
    - C6H5-SO2-N or C6H4-SO2-N, the ring being benzene specifically
    - the benzene-SO2-N core of sulfanilamide and celecoxib
    - Which of these compounds contain a benzenesulfonamide?
    - a phenylsulfonyl group, substituted or plain, attached to nitrogen
    - sulfonamide with a benzene ring on the sulfur
  cost: 5

- name: tosyl
  description: Number of para-toluenesulfonyl groups.
  smarts: "[CH3]c1[cH][cH]c([cH][cH]1)[SX4](=O)=O"
  match: Cc1ccc(cc1)S(N)(=O)=O
  near_miss: NS(=O)(=O)c1ccccc1
  aliases: ["p-toluenesulfonyl", "toluenesulfonyl"]
  examples:
    - a sulfonyl bearing a 4-methylphenyl
    - compounds capped with TsCl
    - the aryl end of tolbutamide
    - an SO2 on a benzene ring with a methyl para to it
    - 4-CH3-C6H4-SO2, a p-tolyl ring on sulfonyl sulfur
    - the Ts protecting group, derived from toluene, as in chloramine-T
    - How many tosyl groups does each molecule carry?
    - toluene bearing SO2 at the position opposite its methyl
    - 4-methylbenzenesulfonyl groups
  cost: 2

- name: sulfonyl_fluoride
  description: SO2F groups.
  smarts: "[SX4](=O)(=O)F"
  match: CS(=O)(=O)F
  near_miss: CS(=O)(=O)Cl
  aliases: ["SO2F", "fluorosulfonyl"]
  examples:
    - handles for SuFEx chemistry
    - a fluorine on a sulfonyl
    - the warhead of PMSF
    - an SO2 whose sulfur is bonded directly to fluorine
    - R-S(=O)(=O)-F, with a direct sulfur-fluorine bond
    - the S-F covalent warhead of the serine protease inhibitor AEBSF
    - Which fragments carry a sulfonyl fluoride?
    - a sulfur with two oxygens and an F leaving group
  cost: 2

- name: sulfonyl_chloride
  description: SO2Cl groups.
  smarts: "[SX4](=O)(=O)Cl"
  match: CS(=O)(=O)Cl
  near_miss: CS(=O)(=O)F
  aliases: ["SO2Cl", "chlorosulfonyl"]
  examples:
    - a chlorine on a sulfonyl
    - reagents like TsCl and MsCl
    - chlorosulfonation products
    - an SO2 whose sulfur is bonded directly to chlorine
    - R-S(=O)(=O)-Cl, with a direct sulfur-chlorine bond
    - the reactive S-Cl group of dansyl chloride and the Hinsberg reagent
    - Which of these reagents are sulfonyl chlorides?
    - a sulfur with two oxygens and a Cl leaving group
    - SO2Cl groups
  cost: 2

- name: sulfoximine
  description: Number of sulfoximine groups.
  smarts: "[#6][SX4](=O)(=N)[#6]"
  match: CS(C)(=O)=N
  near_miss: CS(C)(=O)=O
  aliases: ["sulfonimidoyl"]
  examples:
    - a sulfone with one oxygen swapped for NH
    - a sulfur doubly bonded to both O and N
    - aza analogues of sulfones
    - a sulfur bearing two carbons, one S=O and one S=N
    - R2S(=O)=NH or any of its N-substituted forms
    - the S(=O)=N group of ceralasertib and sulfoxaflor
    - Do any of these contain a sulfoximine?
    - a tetrahedral sulfur between two carbons, carrying oxo and imino groups
    - sulfur doubly bonded to both O and N
    - sulfur doubly bonded to both O and N, the aza analogue of a sulfone
  cost: 3

- name: thiocarbamate
  description: Number of carbamates with one oxygen replaced by sulfur.
  smarts: "[N;X3&+0,X2&-][CX3;$(C(=S)[OX2]),$(C(=O)[SX2])]"
  match: CNC(=S)OC
  near_miss: CNC(=O)OC
  aliases: ["thiourethane", "carbamothioate"]
  examples:
    - which have N-C(=S)-O or N-C(=O)-S
    - the key group of tolnaftate
    - monothio analogues of urethanes
    - a carbon bearing one nitrogen, one oxygen and one sulfur
    - R2N-C(=O)-SR or R2N-C(=S)-OR, with a single sulfur
    - either side of the Newman-Kwart rearrangement, O-aryl to S-aryl
    - Which of these compounds have a thiocarbamate?
    - a urethane in which just one oxygen has become sulfur
    - carbamates with one oxygen swapped for sulfur
    - sulfur analogues of carbamates
  cost: 5

- name: thiophosphate
  description: P=S groups.
  smarts: "[PX4]=S"
  match: COP(=S)(OC)OC
  near_miss: COP(=O)(OC)OC
  aliases: ["thiophosphoryl", "P=S"]
  examples:
    - a phosphorus doubly bonded to sulfur
    - the group in parathion-type insecticides
    - the sulfur analogue of a phosphoryl
    - a four-connected phosphorus carrying a terminal doubly bonded sulfur
    - "(RO)3P=S and any other P=S unit"
    - the P=S of pesticides like malathion and chlorpyrifos
    - How many thiophosphate groups does each molecule have?
    - a phosphoryl group whose oxygen is replaced by sulfur
    - P=S bond
  cost: 2
