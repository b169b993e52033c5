# RDKit's fr_* counters, described by what their patterns match. One that equals a textbook group is its alias.

- name: fr_C_O
  description: Number of non-aromatic C=O groups (RDKit fr_C_O).
  function: Fragments:fr_C_O
  examples:
    - aliphatic carbonyl oxygens by the fragment counter
    - C=O outside aromatic rings
    - RDKit's C O fragment descriptor
    - all carbon-oxygen double bonds on non-aromatic carbons, acids included
    - every aliphatic C=O, skipping those whose carbon is aromatic
    - non-aromatic carbonyls, counting both of aspirin's but neither of caffeine's
    - What is the fr_C_O count of each molecule?
    - doubly bonded oxygens on carbons that are not aromatic ring atoms
    - non-aromatic C=O groups by the RDKit fragment counter
    - rdkit carbonyl O fragment count
  stereo: ignored
  cost: 2

- name: fr_C_O_noCOO
  description: Number of non-aromatic C=O groups other than those of COOH (RDKit fr_C_O_noCOO).
  function: Fragments:fr_C_O_noCOO
  aliases: ["carbonyl excluding COOH", "non-acid carbonyl", "carbonyls excluding carboxylic acids"]
  examples:
    - carbonyls that are not part of an acid
    - C=O count leaving out COOH
    - RDKit's C O noCOO fragment descriptor
    - carbon-oxygen double bonds apart from those in carboxylic acids
    - every aliphatic C=O except the ones in CO2H
    - carbonyls without the acid ones, so aspirin counts only once
    - How many carbonyls are there, excluding carboxylic acids?
    - ketone, amide and ester C=O together, with carboxyl groups omitted
    - C=O groups not counting the COOH
    - carbonyls other than those of COOH
  stereo: ignored
  cost: 4

- name: fr_Al_OH
  description: Number of OH groups on a non-aromatic carbon, enols included and acids not (RDKit fr_Al_OH).
  function: Fragments:fr_Al_OH
  examples:
    - alcohols and enols by the fragment counter
    - OH on any aliphatic carbon
    - RDKit's Al OH fragment descriptor
    - hydroxyls on any non-aromatic carbon, whether saturated or enolic
    - C-OH and C=C-OH counted together, acids aside
    - aliphatic OH with enols too, all four in ascorbic acid
    - What does RDKit's fr_Al_OH give for each compound?
    - the RDKit fragment count of all aliphatic hydroxyls, enolic ones included
    - RDKit's aliphatic hydroxyl fragment count
  stereo: ignored
  cost: 4

- name: fr_Al_OH_noTert
  description: Number of aliphatic carbons with an OH, other than fully substituted ones and acids (RDKit fr_Al_OH_noTert).
  function: Fragments:fr_Al_OH_noTert
  aliases: ["non-tertiary alcohol", "aliphatic hydroxyl excluding tertiary", "non-tertiary aliphatic hydroxyl"]
  examples:
    - primary and secondary alcohols together
    - aliphatic OH leaving out tert-OH
    - RDKit's Al OH noTert fragment descriptor
    - aliphatic hydroxyls except those on a fully substituted carbon
    - RCH2-OH plus R2CH-OH, with R3C-OH left out
    - oxidisable alcohols, like those of ethanol and menthol, skipping tertiary ones
    - How many non-tertiary alcohols does each molecule have?
    - alcohol groups that are either primary or secondary
    - aliphatic hydroxyls excluding tertiary ones
  stereo: ignored
  cost: 6

- name: fr_ester
  description: Number of C–C(=O)O–C units, which misses formates and counts anhydrides (RDKit fr_ester).
  function: Fragments:fr_ester
  examples:
    - esters by the fragment counter
    - the stock ester pattern that skips formates
    - RDKit's ester fragment descriptor
    - RDKit's C-C(=O)O-C count, which also picks up anhydrides
    - acyl-oxygen-carbon units with carbon on the acyl, anhydrides too
    - the RDKit fragment that counts acetic anhydride but misses ethyl formate
    - What does RDKit's fr_ester give for each compound?
    - esters and anhydrides together, with formates left out
    - RDKit's own ester fragment counter
    - RDKit's ester fragment count
  stereo: ignored
  cost: 3

- name: fr_COO
  description: Number of carboxylic acids or carboxylates on carbon, which misses formic acid (RDKit fr_COO).
  function: Fragments:fr_COO
  examples:
    - acids by the first fragment counter
    - the stock acid pattern that needs a carbon neighbour
    - RDKit's COO fragment descriptor
    - RDKit's count of C-COOH and C-COO anions, formic acid missed
    - carboxyl groups only where the fragment pattern finds a neighbouring carbon
    - the RDKit fragment that counts acetic acid but misses formic acid
    - What does RDKit's fr_COO give for each compound?
    - carbon-attached carboxyls by the first of RDKit's two acid fragments
    - RDKit fragment count of carboxylic acids on carbon
  stereo: ignored
  cost: 3

- name: fr_COO2
  description: Number of C(=O)OH or C(=O)O⁻ groups on any atom (RDKit fr_COO2).
  function: Fragments:fr_COO2
  examples:
    - acids by the second fragment counter
    - COOH including carbamic and carbonic acids
    - RDKit's COO2 fragment descriptor
    - C(=O)OH or its anion whatever atom it is attached to
    - carboxyl units on carbon, nitrogen or oxygen alike
    - the RDKit fragment that counts even bicarbonate and carbamic acid as carboxyl
    - What does RDKit's fr_COO2 give for each compound?
    - any-atom carboxyls by the second of RDKit's two acid fragments
    - RDKit's second carboxylic acid fragment pattern
  stereo: ignored
  cost: 2

- name: fr_ether
  description: Number of non-aromatic oxygens between two carbons, those of esters included (RDKit fr_ether).
  function: Fragments:fr_ether
  examples:
    - ethers by the fragment counter
    - any C-O-C oxygen, esters too
    - RDKit's ether fragment descriptor
    - every non-aromatic oxygen bridging two carbons, ester oxygens included
    - C-O-C linkages of ethers and esters counted together
    - the RDKit fragment that counts ethyl acetate's bridging oxygen as an ether
    - What does RDKit's fr_ether give for each compound?
    - two-connected oxygens between carbons, even when one is a carbonyl
    - non-aromatic oxygen between two carbons, ester oxygens included
    - RDKit's ether fragment count
  stereo: ignored
  cost: 2

- name: fr_aldehyde
  description: Number of CHO groups on carbon, which misses formaldehyde (RDKit fr_aldehyde).
  function: Fragments:fr_aldehyde
  examples:
    - aldehydes by the fragment counter
    - the stock aldehyde pattern
    - RDKit's aldehyde fragment descriptor
    - RDKit's count of C-CHO groups, formaldehyde missed
    - formyl groups only where the fragment pattern finds a neighbouring carbon
    - the RDKit fragment that counts benzaldehyde but misses formaldehyde
    - What does RDKit's fr_aldehyde give for each compound?
    - carbon-attached CH=O as RDKit's Fragments module counts it
    - Fragments.fr_aldehyde
    - RDKit aldehyde fragment descriptor
    - RDKit's aldehyde fragment count
  stereo: ignored
  cost: 2

- name: fr_quatN
  description: Number of four-connected nitrogens, protonated amines included (RDKit fr_quatN).
  function: Fragments:fr_quatN
  examples:
    - quaternary N by the fragment counter
    - any ammonium nitrogen, protonated or alkylated
    - RDKit's quatN fragment descriptor
    - nitrogens with four connections, hydrogens counted among them
    - R4N+ and protonated R3NH+ or RNH3+ together
    - four-connected N, both in choline and in a protonated amine salt
    - What does RDKit's fr_quatN give for each compound?
    - all tetrahedral cationic nitrogens, whether the fourth bond is to H or carbon
    - four-connected nitrogen, whether protonated or quaternised
    - four-connected nitrogens, protonated amines included
  stereo: ignored
  cost: 4

- name: fr_NH2
  description: Number of nitrogens with two hydrogens, those of amides included (RDKit fr_NH2).
  function: Fragments:fr_NH2
  aliases: ["nitrogens with two hydrogens"]
  examples:
    - any N bearing two H, amide or amine
    - NH2 of every kind
    - RDKit's NH2 fragment descriptor
    - every nitrogen carrying exactly 2 hydrogens, whatever it is attached to
    - all -NH2 groups, amines, amides and sulfonamides together
    - NH2 in any setting, so asparagine counts twice
    - How many nitrogens with two hydrogens does each molecule have?
    - doubly hydrogenated nitrogen atoms regardless of functional group
  stereo: ignored
  cost: 2

- name: fr_NH1
  description: Number of nitrogens with one hydrogen, amide and aromatic ones included (RDKit fr_NH1).
  function: Fragments:fr_NH1
  aliases: ["NH", "nitrogens with one hydrogen"]
  examples:
    - any N bearing exactly one H
    - N-H of every kind
    - RDKit's NH1 fragment descriptor
    - every nitrogen carrying exactly 1 hydrogen, whatever it is attached to
    - all -NH- groups, amine, amide and aromatic together
    - NH in any setting, both the indole and the amide of melatonin
    - How many nitrogens with one hydrogen does each molecule have?
    - singly hydrogenated nitrogen atoms regardless of functional group
    - nitrogens with exactly one hydrogen
    - nitrogen atoms that carry exactly one hydrogen
  stereo: ignored
  cost: 2

- name: fr_NH0
  description: Number of nitrogens with no hydrogen, amide, nitrile and aromatic ones included (RDKit fr_NH0).
  function: Fragments:fr_NH0
  aliases: ["nitrogens with no hydrogen", "nitrogens without hydrogens"]
  examples:
    - any N bearing no H
    - hydrogen-free nitrogens of every kind
    - RDKit's NH0 fragment descriptor
    - every nitrogen carrying zero hydrogens, whatever it is attached to
    - N atoms with 0 H, tertiary, nitrile and pyridine-type together
    - hydrogen-free N in any setting, all four in caffeine
    - How many nitrogens without hydrogens does each molecule have?
    - nitrogen atoms lacking any N-H bond, regardless of functional group
    - hydrogen-free nitrogens of any type
    - nitrogens bearing no hydrogen
  stereo: ignored
  cost: 3

- name: fr_aniline
  description: Number of bonds from an aromatic carbon to a three-connected nitrogen, anilides included (RDKit fr_aniline).
  function: Fragments:fr_aniline
  examples:
    - anilines by the fragment counter
    - any N substituent on an arene, acylated or not
    - RDKit's aniline fragment descriptor
    - bonds from an aromatic carbon to any three-connected nitrogen, amides included
    - Ar-NR2 and Ar-NH-C(=O) links counted together
    - the RDKit fragment that counts paracetamol's anilide as an aniline
    - What does RDKit's fr_aniline give for each compound?
    - aryl-nitrogen bonds of arylamines and anilides alike
    - bonds from an aromatic carbon to a three-connected nitrogen
    - RDKit's aniline fragment counter
  stereo: ignored
  cost: 4

- name: fr_Imine
  description: Number of non-aromatic C=N–C units, amidines included (RDKit fr_Imine).
  function: Fragments:fr_Imine
  examples:
    - imines by the fragment counter
    - any C=N with carbon on the nitrogen
    - RDKit's Imine fragment descriptor
    - non-aromatic C=N bonds whose nitrogen carries a carbon, amidines included
    - C=N-C units of Schiff bases and substituted amidines together
    - the RDKit fragment that counts DBU's amidine as an imine
    - What does RDKit's fr_Imine give for each compound?
    - carbon-substituted doubly bonded nitrogens as RDKit's Fragments module counts them
    - non-aromatic C=N–C units, counting amidines
    - RDKit's imine fragment counter
  stereo: ignored
  cost: 2

- name: fr_hdrzine
  description: Number of single bonds between two three-connected nitrogens, hydrazides included (RDKit fr_hdrzine).
  function: Fragments:fr_hdrzine
  examples:
    - hydrazines by the fragment counter
    - any saturated N-N bond
    - RDKit's hdrzine fragment descriptor
    - single bonds joining two three-connected nitrogens, acylated or not
    - R2N-NR2 links of hydrazines and hydrazides together
    - the RDKit fragment that counts the N-N of both isoniazid and phenelzine
    - What does RDKit's fr_hdrzine give for each compound?
    - nitrogen-nitrogen single bonds with both atoms trivalent, hydrazides included
    - single bonds between two three-connected nitrogens
    - RDKit hydrazine fragment, hydrazides included
  stereo: ignored
  cost: 2

- name: fr_nitroso
  description: Number of N=O groups whose nitrogen has no other oxygen (RDKit fr_nitroso).
  function: Fragments:fr_nitroso
  examples:
    - nitroso by the fragment counter
    - the stock N=O pattern
    - RDKit's nitroso fragment descriptor
    - RDKit's count of N=O where the nitrogen has no second oxygen
    - C-N=O and N-N=O together, as the Fragments module counts them
    - the RDKit fragment that counts the N=O of both NDMA and nitrosobenzene
    - What does RDKit's fr_nitroso give for each compound?
    - the fragment pattern for nitrogen doubly bonded to its only oxygen
    - RDKit nitroso fragment pattern
  stereo: ignored
  cost: 3

- name: fr_N_O
  description: Number of C–N–O units with single bonds, hydroxamic acids included (RDKit fr_N_O).
  function: Fragments:fr_N_O
  examples:
    - hydroxylamines by the fragment counter
    - any N-O single bond on an aliphatic amine or amide
    - RDKit's N O fragment descriptor
    - carbon, nitrogen and oxygen joined in a row by single bonds
    - C-N-O units of hydroxylamines and hydroxamic acids together
    - the RDKit fragment that counts vorinostat's N-OH as a hydroxylamine
    - What does RDKit's fr_N_O give for each compound?
    - singly bonded nitrogen-oxygen pairs on carbon, acylated or not
    - singly bonded C–N–O units, hydroxamic acids included
    - single-bonded C–N–O units
  stereo: ignored
  cost: 3

- name: fr_nitro
  description: Number of NO2 groups on any atom but oxygen (RDKit fr_nitro).
  function: Fragments:fr_nitro
  examples:
    - nitro by the fragment counter
    - C-nitro and N-nitro together
    - RDKit's nitro fragment descriptor
    - NO2 attached to any atom other than oxygen
    - RDKit's count of C-NO2 and N-NO2, nitrate esters skipped
    - the RDKit fragment that counts NO2 in TNT and RDX but not nitroglycerin
    - What does RDKit's fr_nitro give for each compound?
    - nitro compounds and nitramines together, as the Fragments module counts them
    - NO2 groups on any atom except oxygen
    - RDKit's nitro fragment counter
  stereo: ignored
  cost: 4

- name: fr_nitro_arom
  description: Number of nitro groups on a benzene ring (RDKit fr_nitro_arom).
  function: Fragments:fr_nitro_arom
  aliases: ["nitrobenzene", "nitrophenyl"]
  examples:
    - NO2 on benzene only
    - nitrated phenyl rings
    - RDKit's nitro arom fragment descriptor
    - an NO2 group bonded to a six-carbon aromatic ring
    - C6H4-NO2, with the ring being benzene specifically
    - the NO2 on the phenyl ring of chloramphenicol and nifedipine
    - How many nitro groups sit on a benzene ring?
    - benzene rings nitrated at any position, counting each NO2
    - rdkit nitrobenzene fragment
  stereo: ignored
  cost: 5

- name: fr_nitro_arom_nonortho
  description: Number of nitro groups on a benzene ring with no ortho substituent (RDKit fr_nitro_arom_nonortho).
  function: Fragments:fr_nitro_arom_nonortho
  aliases: ["non-ortho nitro", "non-ortho nitrobenzene"]
  examples:
    - unhindered nitrophenyl groups
    - aromatic NO2 with free neighbouring positions
    - RDKit's nitro arom nonortho fragment descriptor
    - NO2 on a benzene ring with hydrogen at both adjacent positions
    - nitrophenyl groups substituted only meta or para to the NO2
    - an NO2 with both ortho positions free, as in 4-nitrophenol
    - How many non-ortho nitro groups does each molecule have?
    - benzene-bound nitro groups with no substituent next door
    - nitro on benzene with no ortho substituent
    - nitrobenzene with no ortho substituent
  stereo: ignored
  cost: 7

- name: fr_diazo
  description: Number of N⁺≡N groups, which are diazonium ions and not diazo compounds as usually drawn (RDKit fr_diazo).
  function: Fragments:fr_diazo
  aliases: ["diazonium"]
  examples:
    - Sandmeyer intermediates
    - a cationic nitrogen triple-bonded to nitrogen
    - RDKit's diazo fragment descriptor
    - a positively charged N≡N group attached to carbon
    - Ar-N2+ salts, two triply bonded nitrogens with a positive charge
    - the N2+ cation made by diazotising aniline, as in Balz-Schiemann reactions
    - Which of these compounds are diazonium salts?
    - R-N+≡N ions that can lose nitrogen gas
    - diazonium ion
    - RDKit's diazo fragment counter
  stereo: ignored
  cost: 2

- name: fr_azide
  description: Number of atoms that carry an azide group (RDKit fr_azide).
  function: Fragments:fr_azide
  examples:
    - azides by the fragment counter
    - the stock azide pattern
    - RDKit's azide fragment descriptor
    - RDKit's count of atoms that bear an N3 group
    - R-N=N=N attachment points as the Fragments module counts them
    - the RDKit fragment descriptor that picks up zidovudine's N3
    - What does RDKit's fr_azide give for each compound?
    - the fr_ pattern for atoms carrying three nitrogens in a row
    - RDKit's count of atoms that carry an azide
  stereo: ignored
  cost: 6

- name: fr_priamide
  description: Number of C(=O)NH2 groups, those of ureas and carbamates included (RDKit fr_priamide).
  function: Fragments:fr_priamide
  aliases: ["carbamoyl"]
  examples:
    - primary amides by the fragment counter
    - any carbonyl bearing NH2
    - RDKit's priamide fragment descriptor
    - C(=O)NH2 on any atom, whether carbon, nitrogen or oxygen
    - CONH2 ends of amides, ureas and carbamates together
    - any CONH2, in nicotinamide, carbamazepine and meprobamate alike
    - How many carbamoyl groups does each molecule have?
    - an unsubstituted NH2 on a carbonyl, regardless of the other side
    - C(=O)NH2, where ureas and carbamates also count
  stereo: ignored
  cost: 2

- name: fr_amidine
  description: Number of N=C–N units whose carbon has a third neighbour other than nitrogen (RDKit fr_amidine).
  function: Fragments:fr_amidine
  examples:
    - amidines by the fragment counter
    - amidines and isoureas together
    - RDKit's amidine fragment descriptor
    - RDKit's N=C-N count where the carbon's third neighbour is not nitrogen
    - C-C(=N)N and O-C(=N)N units counted together
    - the RDKit fragment that counts both benzamidine and O-methylisourea
    - What does RDKit's fr_amidine give for each compound?
    - the fr_ pattern for a carbon with one imino and one amino nitrogen
    - RDKit amidine fragment count
  stereo: ignored
  cost: 2

- name: fr_sulfide
  description: Number of divalent sulfurs between two carbons, one of them aliphatic, thioesters included (RDKit fr_sulfide).
  function: Fragments:fr_sulfide
  examples:
    - thioethers by the fragment counter
    - the stock sulfide pattern that skips diaryl ones
    - RDKit's sulfide fragment descriptor
    - divalent sulfur between two carbons, at least one aliphatic, thioesters included
    - C-S-C of thioethers and thioesters counted together
    - the RDKit fragment that counts acetyl-CoA's sulfur but misses diphenyl sulfide
    - What does RDKit's fr_sulfide give for each compound?
    - alkyl or acyl sulfur bridges as the Fragments module counts them
    - RDKit's sulfide fragment tally
    - RDKit sulfide fragment count
  stereo: ignored
  cost: 2

- name: fr_SH
  description: Number of non-aromatic sulfurs with one hydrogen (RDKit fr_SH).
  function: Fragments:fr_SH
  examples:
    - thiols by the fragment counter
    - any S-H, thioacids too
    - RDKit's SH fragment descriptor
    - every non-aromatic sulfur with one hydrogen, whatever it is attached to
    - R-SH and C(=O)-SH groups counted together
    - the RDKit fragment that counts thioacetic acid's SH as well as cysteine's
    - What does RDKit's fr_SH give for each compound?
    - mercaptans and thioacids alike, as the Fragments module counts them
    - non-aromatic sulfurs with one hydrogen
    - non-aromatic sulfur atom bearing one hydrogen
  stereo: ignored
  cost: 2

- name: fr_C_S
  description: Number of non-aromatic C=S groups (RDKit fr_C_S).
  function: Fragments:fr_C_S
  examples:
    - thiocarbonyls by the fragment counter
    - C=S outside aromatic rings
    - RDKit's C S fragment descriptor
    - carbon-sulfur double bonds only where the carbon is non-aromatic
    - aliphatic C=S, skipping thiones on aromatic ring atoms
    - the RDKit fragment that counts thioacetamide's C=S but misses methimazole's
    - What does RDKit's fr_C_S give for each compound?
    - non-aromatic thiones as the Fragments module counts them
    - non-aromatic C=S groups the RDKit fragment way
    - RDKit's count of non-aromatic C=S fragments
  stereo: ignored
  cost: 2

- name: fr_sulfonamd
  description: Number of N–SO2–C units with a non-aromatic nitrogen (RDKit fr_sulfonamd).
  function: Fragments:fr_sulfonamd
  examples:
    - sulfonamides by the fragment counter
    - the stock sulfonamide pattern
    - RDKit's sulfonamd fragment descriptor
    - RDKit's N-SO2-C count, which needs a non-aromatic nitrogen
    - C-SO2-N units, skipping sulfonyl groups on an aromatic ring nitrogen
    - the RDKit fragment that counts sulfanilamide but misses N-tosylindole
    - What does RDKit's fr_sulfonamd give for each compound?
    - sulfonylated aliphatic nitrogens as the Fragments module counts them
    - RDKit sulfonamide fragment count
    - RDKit's sulfonamide fragment counter
  stereo: ignored
  cost: 2

- name: fr_lactone
  description: Number of esters whose C, O and next carbon are aliphatic and each in exactly one ring (RDKit fr_lactone).
  function: Fragments:fr_lactone
  examples:
    - lactones by the fragment counter
    - the stock cyclic ester pattern that skips fused ones
    - RDKit's lactone fragment descriptor
    - cyclic esters whose atoms each belong to exactly one ring
    - RDKit's ring C(=O)O count, aliphatic and unfused at the ester
    - the RDKit fragment that counts butyrolactone but misses coumarin
    - What does RDKit's fr_lactone give for each compound?
    - non-aromatic ring esters as the Fragments module counts them
    - RDKit's lactone fragment pattern
    - lactones by RDKit's fragment definition
  stereo: ignored
  cost: 2

- name: fr_unbrch_alkane
  description: Number of runs of four unbranched acyclic carbons (RDKit fr_unbrch_alkane).
  function: Fragments:fr_unbrch_alkane
  aliases: ["unbranched alkane", "unbranched alkyl chain", "unbranched chain"]
  examples:
    - straight carbon chains of at least four
    - linear aliphatic stretches
    - RDKit's unbrch alkane fragment descriptor
    - runs of 4 consecutive acyclic carbons without any branching
    - CH2-CH2-CH2-CH2 stretches lying outside any ring
    - the long straight methylene runs of fatty acids like palmitic acid
    - How many unbranched alkane segments does each molecule have?
    - open-chain linear segments four carbons long, anywhere in the molecule
    - runs of four unbranched chain carbons
  stereo: ignored
  cost: 2

- name: fr_bicyclic
  description: Number of bonded pairs of atoms that are each in two rings (RDKit fr_bicyclic).
  function: Fragments:fr_bicyclic
  examples:
    - bicyclic junctions by the fragment counter
    - adjacent ring-fusion atoms
    - RDKit's bicyclic fragment descriptor
    - bonded pairs of atoms that both belong to two rings
    - shared edges where 2 rings meet, by RDKit's fragment pattern
    - the pair of neighbouring fusion atoms in decalin or naphthalene
    - What does RDKit's fr_bicyclic give for each compound?
    - neighbouring atoms that each have a ring membership of two
  stereo: ignored
  cost: 2

- name: fr_phos_acid
  description: Number of phosphorus atoms that match RDKit's phosphoric acid pattern, which triesters also do (RDKit fr_phos_acid).
  function: Fragments:fr_phos_acid
  examples:
    - phosphoric acids by the fragment counter
    - the stock phosphoric acid pattern
    - RDKit's phos acid fragment descriptor
    - phosphorus atoms matching RDKit's phosphoric acid fragment, triesters included
    - P(=O)(O)O centres by the Fragments module's acid pattern
    - the RDKit acid fragment that even trimethyl phosphate matches
    - What does RDKit's fr_phos_acid give for each compound?
    - the fr_ descriptor for phosphoric acid groups, fully esterified or not
    - phosphorus matches RDKit's phosphoric acid pattern
    - RDKit's phosphoric acid pattern
  stereo: ignored
  cost: 7

- name: fr_phos_ester
  description: Number of phosphorus atoms that match RDKit's phosphoric ester pattern (RDKit fr_phos_ester).
  function: Fragments:fr_phos_ester
  examples:
    - phosphoric esters by the fragment counter
    - the stock phosphate ester pattern
    - RDKit's phos ester fragment descriptor
    - phosphorus atoms matching RDKit's phosphoric ester fragment
    - P(=O)-O-C centres by the Fragments module's ester pattern
    - the RDKit fragment descriptor for esterified phosphorus, as in nucleotides
    - What does RDKit's fr_phos_ester give for each compound?
    - the fr_ descriptor for phosphoric ester groups
    - P atoms matching the RDKit phosphoric ester pattern
  stereo: ignored
  cost: 8

- name: fr_dihydropyridine
  description: Number of nitrogens in a dihydropyridine of any of four isomers, not N-substituted (RDKit fr_dihydropyridine).
  function: Fragments:fr_dihydropyridine
  examples:
    - dihydropyridines by the fragment counter
    - any isomer of a half-reduced pyridine
    - RDKit's dihydropyridine fragment descriptor
    - a six-membered one-nitrogen ring with two double bonds, in any of four isomers
    - all dihydro isomers of pyridine together, with no substituent on nitrogen
    - the RDKit fragment that counts nifedipine's NH ring but misses NADH's
    - What does RDKit's fr_dihydropyridine give for each compound?
    - N-unsubstituted partly reduced pyridines as the Fragments module counts them
    - RDKit's dihydropyridine fragment count
  stereo: ignored
  cost: 7

- name: fr_phenol_noOrthoHbond
  description: Number of phenolic OH groups with no ortho CH2OH, COOH or CONH2 (RDKit fr_phenol_noOrthoHbond).
  function: Fragments:fr_phenol_noOrthoHbond
  aliases: ["phenol without an ortho hydrogen bond", "phenols excluding ortho intramolecular hydrogen bonds"]
  examples:
    - phenols free of internal H-bonding
    - phenolic OH leaving out salicylic types
    - RDKit's phenol noOrthoHbond fragment descriptor
    - aromatic OH with no neighbouring group to hydrogen bond to
    - Ar-OH lacking an ortho COOH, CONH2 or CH2OH
    - phenolic OH as in paracetamol, skipping the internally bonded one of salicylamide
    - How many phenols have no ortho hydrogen bond?
    - benzene hydroxyls not tied up in an intramolecular hydrogen bond
    - phenolic OH with no ortho hydrogen-bonding partner
    - phenolic OH without a hydrogen-bonding group in ortho
  stereo: ignored
  cost: 8

- name: fr_benzodiazepine
  description: Number of 1,4-benzodiazepines with a C=N and no further fused ring (RDKit fr_benzodiazepine).
  function: Fragments:fr_benzodiazepine
  examples:
    - benzodiazepines by the fragment counter
    - classical diazepam cores with no extra fusion
    - RDKit's benzodiazepine fragment descriptor
    - benzene fused to a seven-membered 1,4-diaza ring with C=N and no third ring
    - strictly bicyclic 1,4-benzodiazepine imines, by RDKit's fragment pattern
    - the RDKit fragment that counts diazepam but misses triazolo-fused alprazolam
    - What does RDKit's fr_benzodiazepine give for each compound?
    - benzodiazepine cores with an imine and no additional fused ring
    - 1,4-benzodiazepine with a C=N and no extra fused ring
  stereo: ignored
  cost: 2

- name: fr_para_hydroxylation
  description: Number of free benzene positions para to an oxygen or nitrogen substituent (RDKit fr_para_hydroxylation).
  function: Fragments:fr_para_hydroxylation
  aliases: ["para-hydroxylation site", "para-hydroxylation"]
  examples:
    - open para positions that a P450 could oxidise
    - aromatic hydroxylation soft spots
    - RDKit's para hydroxylation fragment descriptor
    - an unsubstituted benzene CH opposite an oxygen or nitrogen substituent
    - free 4-positions on Ph-O or Ph-N rings
    - the ring position where CYP enzymes turn acetanilide into paracetamol
    - How many para-hydroxylation sites does each molecule have?
    - unblocked para carbons of electron-rich phenyl rings, exposed to metabolism
    - open ring position para to an oxygen or nitrogen substituent
  stereo: ignored
  cost: 17

- name: fr_allylic_oxid
  description: Number of allylic oxidation sites, other than in a steroid dienone (RDKit fr_allylic_oxid).
  function: Fragments:fr_allylic_oxid
  aliases: ["allylic oxidation site", "allylic oxidation"]
  examples:
    - carbons beside a C=C that a P450 could oxidise
    - allylic metabolic soft spots
    - RDKit's allylic oxid fragment descriptor
    - saturated carbons adjacent to a double bond and prone to oxidation
    - oxidisable C=C-CH positions, steroid dienones aside
    - positions beside an alkene that CYPs or SeO2 hydroxylate, as in limonene
    - How many allylic oxidation sites does each molecule have?
    - metabolically labile C-H one bond away from an olefin
    - sites for allylic oxidation
  stereo: ignored
  cost: 8

- name: fr_aryl_methyl
  description: Number of aromatic atoms with a methyl or short alkyl group open to hydroxylation (RDKit fr_aryl_methyl).
  function: Fragments:fr_aryl_methyl
  aliases: ["aryl methyl", "aryl methyl site", "aryl methyl hydroxylation site", "benzylic oxidation site"]
  examples:
    - tolyl groups that a P450 could oxidise
    - benzylic metabolic soft spots
    - RDKit's aryl methyl fragment descriptor
    - a methyl or short alkyl on an aromatic ring, open to hydroxylation
    - Ar-CH3 positions that metabolism could turn into Ar-CH2OH
    - the ring methyl that CYP2C9 oxidises in tolbutamide and celecoxib
    - How many aryl methyl sites does each molecule have?
    - aromatic atoms bearing a small, metabolically labile alkyl group
    - aryl methyl sites for hydroxylation
    - aryl methyl sites open to hydroxylation
  stereo: ignored
  cost: 9

- name: fr_Ndealkylation1
  description: Number of N-methyl or N-ethyl nitrogens in X–C–C–N units (RDKit fr_Ndealkylation1).
  function: Fragments:fr_Ndealkylation1
  aliases: ["XCCNR group", "N-dealkylation site of type 1"]
  examples:
    - small N-alkyl groups prone to metabolic removal
    - the first N-dealkylation counter
    - RDKit's Ndealkylation1 fragment descriptor
    - a methyl or ethyl on a nitrogen two carbons from another group
    - X-C-C-N-Me or X-C-C-N-Et units liable to lose the alkyl
    - N-demethylation or N-deethylation sites on chains like lidocaine's diethylamino
    - How many type 1 N-dealkylation sites are there?
    - type one dealkylation, where metabolism strips a small alkyl from XCCN
    - N-methyl or N-ethyl nitrogen in an X–C–C–N unit
    - n-dealkylation sites type 1
  stereo: ignored
  cost: 11

- name: fr_Ndealkylation2
  description: Number of N-alkyl nitrogens in a plain saturated ring (RDKit fr_Ndealkylation2).
  function: Fragments:fr_Ndealkylation2
  aliases: ["tert-alicyclic amine", "N-dealkylation site of type 2"]
  examples:
    - N-alkyl piperidines and pyrrolidines prone to metabolism
    - the second N-dealkylation counter
    - RDKit's Ndealkylation2 fragment descriptor
    - an alkyl-bearing nitrogen inside a plain saturated carbon ring
    - ring N-R of tertiary alicyclic amines, liable to lose the alkyl
    - the N-methyl piperidine that metabolism cleaves in pethidine
    - How many type 2 N-dealkylation sites are there?
    - type two dealkylation, where metabolism strips an alkyl from a cyclic amine
    - N-alkyl nitrogens in a plain saturated ring
    - N-alkyl nitrogen atoms in a plain saturated ring
  stereo: ignored
  cost: 8

- name: fr_alkyl_carbamate
  description: Number of C–NH–C(=O)O–C units with aliphatic carbons at both ends (RDKit fr_alkyl_carbamate).
  function: Fragments:fr_alkyl_carbamate
  aliases: ["alkyl carbamate"]
  examples:
    - carbamates liable to hydrolysis
    - NH urethanes with alkyl on both sides
    - RDKit's alkyl carbamate fragment descriptor
    - an NH-C(=O)-O linkage with aliphatic carbon at both ends
    - R-NH-CO-O-R where both R groups are alkyl
    - Boc on a primary aliphatic amine, alkyl on both N and O
    - How many alkyl carbamates does each molecule have?
    - hydrolysable N-alkyl, O-alkyl urethanes that keep one NH
    - NH carbamates with aliphatic carbons at both ends
    - NH-C(=O)-O unit with aliphatic carbons at both ends
  stereo: ignored
  cost: 3

- name: fr_ketone_Topliss
  description: Number of ketones other than diaryl and most α,β-unsaturated ones (RDKit fr_ketone_Topliss).
  function: Fragments:fr_ketone_Topliss
  aliases: ["Topliss ketone"]
  examples:
    - ketones open to metabolic reduction
    - keto groups leaving out diaryl and conjugated ones
    - RDKit's ketone Topliss fragment descriptor
    - ketone carbonyls other than diaryl and alpha,beta-unsaturated ones
    - R-C(=O)-R, skipping Ar-CO-Ar and most enones
    - reducible ketones like methadone's, with benzophenone types left out
    - How many Topliss ketones does each molecule have?
    - keto groups that a carbonyl reductase could reach, by Topliss's definition
    - ketone that is neither diaryl nor α,β-unsaturated
    - Fragments.fr_ketone_Topliss
    - Topliss-type ketone
  stereo: ignored
  cost: 4

- name: fr_ArN
  description: Number of aromatic atoms that carry NH2, a hydrazine, a hydrazide or an amidine (RDKit fr_ArN).
  function: Fragments:fr_ArN
  aliases: ["N functional groups attached to aromatics"]
  examples:
    - nitrogen functions hanging off an arene
    - aryl amines, hydrazines and amidines together
    - RDKit's ArN fragment descriptor
    - aromatic ring atoms bearing an amino, hydrazino, hydrazide or amidine group
    - Ar-NH2, Ar-NHNH2 and Ar-C(=NH)NH2 counted together
    - nitrogen functions on an arene, in aniline, phenylhydrazine and benzamidine alike
    - How many N functional groups are attached to aromatics?
    - ring positions carrying NH2 or a related nitrogen function, by RDKit's fragment
    - aromatic atoms carrying NH2, a hydrazine, a hydrazide or an amidine
    - aromatic atom carrying NH2, hydrazine, hydrazide or amidine
  stereo: ignored
  cost: 7

- name: fr_HOCCN
  description: Number of OH groups in HO–C–CH2–N units whose nitrogen is cyclic or carries a tert-alkyl (RDKit fr_HOCCN).
  function: Fragments:fr_HOCCN
  aliases: ["HOCCN"]
  examples:
    - hydroxyethyl on a ring nitrogen
    - amino alcohols with a tert-butyl amine
    - RDKit's HOCCN fragment descriptor
    - a hydroxyl two carbons from a cyclic or tert-alkyl nitrogen
    - HO-C-CH2-N where the N is in a ring or bears tert-butyl
    - the tert-butylamino ethanol unit of salbutamol and timolol
    - What is the HOCCN count of each molecule?
    - beta-amino alcohols whose amine is cyclic or carries a tertiary alkyl
    - HO–C–CH2–N unit whose nitrogen is cyclic or carries a tert-alkyl
    - hydroxyethyl on a cyclic or tert-alkyl nitrogen, the HO-C-C-N fragment
  stereo: ignored
  cost: 4
