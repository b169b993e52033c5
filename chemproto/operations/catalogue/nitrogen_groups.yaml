# Functional groups of nitrogen, by textbook patterns. Each has a molecule that matches and a near miss.

- name: amine
  description: Number of amine nitrogens, primary, secondary or tertiary, free or protonated, anilines included, not amides, sulfonamides, ureas, carbamates, quaternary ammonium or aromatic nitrogens.
  smarts: "[N;X3,X4&!H0;$(N[#6]);!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]"
  match: CCN
  near_miss: CC(N)=O
  aliases: ["amino", "amine nitrogen", "amino nitrogen"]
  examples:
    - nitrogens bonded only to alkyl, aryl or hydrogen
    - organic derivatives of ammonia
    - count primary, secondary and tertiary N together
    - basic or weakly basic ammonia-type nitrogens, whatever their degree of substitution
    - total of RNH2, R2NH and R3N centres, alkyl or aryl
    - trivalent N holding one, two or three hydrocarbon substituents and otherwise hydrogen
    - amino groups of every class, as in spermine, nicotine or toluidine
    - How many amines does each of these compounds contain?
    - amino nitrogens of any substitution
  cost: 8

- name: primary_amine
  description: Number of primary amines, NH2 on an aliphatic or aromatic carbon, free or protonated, anilines included, not amides, sulfonamides, ureas, carbamates, amidines or hydrazines.
  smarts: "[N;X3&H2,X4&H3;$(N[#6]);!$(N[#6]=[O,S,N])]"
  match: CCN
  near_miss: CC(N)=O
  aliases: ["NH2", "primary amino", "1° amine", "free amino", "free NH2"]
  examples:
    - an amino nitrogen with a single carbon on it
    - which have R-NH2
    - amines with two hydrogens
    - nitrogen holding two hydrogens and one hydrocarbon group, alkyl or aryl alike
    - ammonia with just one hydrogen replaced by an organic residue
    - terminal -NH2 or -NH3+ on any kind of hydrocarbon skeleton
    - the RNH2 groups that give a positive carbylamine test
    - Which of these molecules contain a primary amine?
    - amine NH2 groups
    - NH2 amine
  cost: 5

- name: secondary_amine
  description: Number of secondary amines, NH between two carbons, free or protonated, anilines included, not amides, sulfonamides, ureas, carbamates or pyrroles.
  smarts: "[N;X3&H1,X4&H2;$(N([#6])[#6]);!$(N[#6]=[O,S,N])]"
  match: CNC
  near_miss: CNC(C)=O
  aliases: ["secondary amino", "2° amine", "sec-amine", "R2NH"]
  examples:
    - an NH between two carbons that is not an amide
    - amines that could form nitrosamines
    - amines with one hydrogen
    - nitrogen holding one hydrogen and two hydrocarbon groups, alkyl or aryl alike
    - ammonia with two of its hydrogens replaced by organic residues
    - disubstituted amino groups, R-NH-R', of whatever kind
    - the R2NH centres that give an alkali-insoluble Hinsberg product
    - How many secondary amines are there in each molecule?
    - R2NH amine
  cost: 5

- name: tertiary_amine
  description: Number of tertiary amines, N with three carbons, free or protonated, anilines included, not amides, sulfonamides, ureas, carbamates, quaternary ammonium or pyridines.
  smarts: "[N;X3&H0,X4&H1;$(N([#6])([#6])[#6]);!$(N[#6]=[O,S,N])]"
  match: CN(C)C
  near_miss: CN(C)C(C)=O
  aliases: ["tertiary amino", "3° amine", "tert-amine", "R3N"]
  examples:
    - a nitrogen with three carbons that is not an amide
    - fully substituted amino groups
    - amines with no hydrogen
    - nitrogen holding three hydrocarbon groups, alkyl or aryl alike
    - ammonia with all three hydrogens replaced by organic residues
    - trisubstituted amino centres, NR3, of whatever kind
    - the R3N centres left unreacted in the Hinsberg test
    - Does any of these structures have a tertiary amine?
    - amine nitrogens bearing three carbons
  cost: 5

- name: aliphatic_amine
  description: Number of amine nitrogens that carry only sp3 carbons and hydrogens, protonated ones included, not anilines, amides or sulfonamides.
  smarts: "[N;X3,X4&!H0;$(N[CX4]);!$(N~[!$([CX4]);!#1])]"
  match: CN(C)C
  near_miss: CNc1ccccc1
  aliases: ["alkylamine", "alkyl amine", "basic amine"]
  examples:
    - amino groups with no aryl or acyl on them
    - amines likely to be protonated in water
    - nitrogens like that of triethylamine
    - amino nitrogens of any degree whose carbon neighbours are all saturated
    - basic N attached solely to sp3 carbons and hydrogens
    - mono-, di- and trialkyl nitrogen bases counted together
    - the strongly basic alkyl nitrogens of polyamines such as spermidine, any substitution
    - How many aliphatic amines does each compound have?
    - amine nitrogens with only sp3 carbons and hydrogens attached
  cost: 10

- name: primary_aliphatic_amine
  description: NH2 groups on an sp3 carbon, free or protonated, not anilines or amides.
  smarts: "[N;X3&H2,X4&H3][CX4]"
  match: CCN
  near_miss: Nc1ccccc1
  aliases: ["aliphatic primary amine", "primary alkylamine", "primary alkyl amine", "aliphatic NH2", "NH2 on an sp3 carbon", "NH2 on a saturated carbon", "primary amine on an sp3 carbon"]
  examples:
    - NH2 on a saturated carbon
    - a lysine-like side chain end
    - free amino groups that are not anilines
    - a nitrogen with two hydrogens attached to a tetrahedral carbon
    - alkyl chains that end in -CH2-NH2 or its protonated form
    - a basic NH2 whose only neighbour is an alkyl carbon
    - Gabriel synthesis products, alkyl-NH2 as in putrescine
    - Which compounds carry a primary aliphatic amine?
  cost: 2

- name: secondary_aliphatic_amine
  description: NH groups between two sp3 carbons, free or protonated, not anilines or amides.
  smarts: "[N;X3&H1,X4&H2]([CX4])[CX4]"
  match: CNC
  near_miss: CNc1ccccc1
  aliases: ["aliphatic secondary amine", "dialkylamine", "secondary alkylamine", "NH between two sp3 carbons"]
  examples:
    - NH joining two saturated carbons
    - nitrogens like that of diethylamine
    - an NH with two alkyl groups
    - a nitrogen with one hydrogen flanked by two tetrahedral carbons
    - basic alkyl-NH-alkyl units such as -CH2-NH-CH2-
    - an N-H whose two neighbours are both sp3 carbon atoms
    - the dialkyl NH base of fluoxetine or nortriptyline
    - How many secondary aliphatic amines are in each structure?
    - NH groups between two sp3 carbons
  cost: 2

- name: tertiary_aliphatic_amine
  description: Number of nitrogens with three sp3 carbons, free or protonated, not anilines, amides or quaternary ammonium.
  smarts: "[N;X3,X4&H1]([CX4])([CX4])[CX4]"
  match: CN(C)C
  near_miss: CN(C)c1ccccc1
  aliases: ["aliphatic tertiary amine", "trialkylamine", "tertiary alkylamine"]
  examples:
    - a nitrogen with three alkyl groups
    - N bonded to three saturated carbons
    - bases like Hünig's
    - a basic nitrogen whose three neighbours are all tetrahedral carbons
    - trialkyl-substituted N centres such as N(CH2R)3
    - a fully alkylated trivalent nitrogen with 3 sp3 substituents
    - the trialkyl base of amitriptyline or triethylamine
    - Which of these drugs have a tertiary aliphatic amine?
    - nitrogen carrying three saturated carbons
  cost: 3

- name: aromatic_amine
  description: Number of amine nitrogens on any aromatic ring, anilines included, not amides, sulfonamides or nitro groups.
  smarts: "[N;X3,X4&!H0;$(Nc);!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]"
  match: CNc1ccccn1
  near_miss: CC(=O)Nc1ccccc1
  aliases: ["arylamine", "aryl amine", "amine on an aromatic ring", "amine on an aromatic carbon"]
  examples:
    - an amino group attached to an arene or heteroarene
    - anilines and aminopyridines together
    - Buchwald-Hartwig coupling products
    - amino nitrogens of any substitution bonded directly to an aryl or heteroaryl carbon
    - Ar-NR2 units, where Ar is any aromatic system and R is hydrogen or hydrocarbon
    - exocyclic amino N whose lone pair is delocalised into an arene or heteroarene
    - SNAr products of heteroaryl chlorides with amines, at any degree of N-substitution
    - How many aromatic amines does each molecule contain?
    - amine nitrogens attached to an aromatic ring
    - amine nitrogens on any aromatic ring
  cost: 6

- name: aniline
  description: Number of amine nitrogens on a benzene ring, not anilides, amides, sulfonamides or nitro groups.
  smarts: "[N;X3,X4&!H0;$(Nc1ccccc1);!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]"
  match: Nc1ccccc1
  near_miss: CC(=O)Nc1ccccc1
  aliases: ["anilino", "aminobenzene", "phenylamine", "aminophenyl", "aniline nitrogen", "amine on a benzene ring"]
  examples:
    - an amino group directly on benzene
    - which have Ph-NR2 without an acyl
    - amino-substituted benzene rings
    - amino nitrogen of any substitution bonded straight to a six-carbon aromatic ring
    - a phenyl ring bearing NH2, NHR or NR2
    - weakly basic N conjugated with a benzene ring, alkylated or free
    - the benzene-bound amino nitrogens of crystal violet or tetracaine
    - Which of these compounds contain an aniline?
    - amine nitrogen on a benzene ring
  cost: 6

- name: primary_aromatic_amine
  description: NH2 groups on an aromatic ring, anilines included, not amides.
  smarts: c[N;X3&H2,X4&H3]
  match: Nc1ccccc1
  near_miss: CNc1ccccc1
  aliases: ["aromatic primary amine", "primary arylamine", "primary aryl amine", "ArNH2", "aromatic NH2", "aryl NH2", "NH2 on an aromatic ring", "NH2 on an aromatic carbon", "primary amine on an aromatic ring", "primary amine on an aromatic carbon"]
  examples:
    - NH2 directly on an arene or heteroarene
    - which could be diazotised
    - unsubstituted amino on an aromatic carbon
    - a nitrogen with two hydrogens bonded to any aryl or heteroaryl carbon
    - Ar-NH2 where the ring may be carbocyclic or heteroaromatic
    - exocyclic NH2 substituents on aromatic systems of every kind
    - the ring-bound NH2 groups of adenine, trimethoprim or naphthylamine
    - How many primary aromatic amines are there per molecule?
    - NH2 groups on aromatic rings
  cost: 2

- name: primary_aniline
  description: NH2 groups on a benzene ring, not anilides or aminopyridines.
  smarts: "[N;X3&H2,X4&H3]c1ccccc1"
  match: Nc1ccccc1
  near_miss: Nc1ccccn1
  aliases: ["free aniline", "unsubstituted aniline", "NH2 on a benzene ring", "primary amine on a benzene ring"]
  examples:
    - NH2 directly on benzene
    - a reduced nitrobenzene
    - the free amino group of the sulfa drugs
    - a nitrogen with two hydrogens bonded straight to a phenyl ring
    - H2N-C6H4- units, a free amino on benzene
    - a six-carbon aromatic ring that bears an unsubstituted NH2
    - the benzene-bound NH2 of benzocaine or dapsone
    - Do any of these compounds have a primary aniline?
    - NH2 groups on a benzene ring
    - free NH2 on a benzene ring
  cost: 2

- name: diarylamine
  description: Number of pairs of aromatic rings joined by an amine nitrogen, not amides or carbazoles.
  smarts: c[N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]c
  match: c1ccccc1Nc1ccccc1
  near_miss: CNc1ccccc1
  aliases: ["diaryl amine", "diphenylamine", "biaryl amine", "amine between two aromatic rings"]
  examples:
    - a nitrogen bridging two aromatic rings
    - which have Ar-NH-Ar
    - the linker of diclofenac
    - an amino nitrogen bonded directly to two aryl groups
    - two arenes linked through a single NH or NR
    - Ar2NH or Ar2NR, with N as the one-atom bridge between rings
    - the NH joining both aromatic rings of fenamates like mefenamic acid
    - Which molecules in the set are diarylamines?
    - NH bridging two aromatic rings
    - amine nitrogen linking two aromatic rings
  cost: 4

- name: quaternary_ammonium
  description: Number of positively charged nitrogens with four carbons on N, not pyridiniums, protonated amines or N-oxides.
  smarts: "[NX4+]([#6])([#6])([#6])[#6]"
  match: C[N+](C)(C)C
  near_miss: C[n+]1ccccc1
  aliases: ["quaternary amine", "quat", "quaternary nitrogen", "quaternary ammonium salt", "quaternary ammonium cation", "tetraalkylammonium", "quaternary ammonium nitrogen", "four carbons on nitrogen", "four carbons on N", "nitrogen bonded to four carbons", "quaternary N"]
  examples:
    - a permanently charged nitrogen with four substituents
    - which have NR4+
    - a choline-like cationic head
    - a tetrahedral N+ bonded to 4 carbon atoms
    - fully alkylated nitrogen cations that stay charged at every pH
    - R4N+ centres such as -N(CH3)3+ head groups
    - the four-carbon cationic nitrogen of benzalkonium or suxamethonium, from a Menshutkin reaction
    - How many quaternary ammonium centres does each compound have?
    - positively charged nitrogens bonded to four carbons
    - positively charged nitrogens with four carbons
  cost: 2

- name: dimethylamino
  description: N(CH3)2 groups on a free or protonated nitrogen, those of amides, carbamates and ureas included, not quaternary ammonium.
  smarts: "[N;X3&+0,X4&!H0]([CH3])[CH3]"
  match: CN(C)C(C)=O
  near_miss: CCN(C)CC
  aliases: ["NMe2", "N(CH3)2", "Me2N", "N,N-dimethyl", "dimethylamine", "N,N-dimethylamino", "two methyls on one nitrogen", "two methyls on the same nitrogen"]
  examples:
    - a nitrogen with two methyls
    - doubly methylated amino groups
    - which end in -N(Me)Me
    - a neutral N carrying a pair of CH3 groups
    - "-N(CH3)2 termini, whatever they are attached to"
    - trivalent nitrogen on which two substituents are both methyl
    - the Me2N end shared by diphenhydramine, tamoxifen and DMF
    - Which of these have a dimethylamino group?
  cost: 2

- name: diethylamino
  description: N(CH2CH3)2 groups on a free or protonated nitrogen, amides included.
  smarts: "[N;X3&+0,X4&!H0]([CH2][CH3])[CH2][CH3]"
  match: CCN(C)CC
  near_miss: CCN(C)C
  aliases: ["NEt2", "Et2N", "N,N-diethyl", "diethylamine", "N,N-diethylamino"]
  examples:
    - a nitrogen with two ethyls
    - the basic tail of lidocaine
    - which end in -N(Et)Et
    - a neutral N carrying a pair of CH2CH3 groups
    - "-N(C2H5)2 termini, whatever they are attached to"
    - trivalent nitrogen on which two substituents are both ethyl
    - the Et2N end shared by chloroquine, procaine and DEET
    - How many diethylamino groups are in each molecule?
    - nitrogen with two ethyls
  cost: 2

- name: n_methyl
  description: Number of methyl groups on any nitrogen, those of amines, amides and quaternary ammonium included.
  smarts: "[#7][CH3]"
  match: Cn1cccc1
  near_miss: CCn1cccc1
  aliases: ["NMe", "NCH3", "N-methylated", "N-CH3", "methyl on nitrogen", "methyl on N", "CH3 on nitrogen"]
  examples:
    - CH3 attached to nitrogen
    - sites for N-demethylation
    - how many methyls sit on N
    - every CH3 bonded directly to a nitrogen atom of any type
    - one-carbon alkyl substituents on N, each counted separately
    - N-CH3 bonds, whether the nitrogen is aromatic, acylated or charged
    - the three nitrogen-bound methyls of caffeine, and any like them
    - How many N-methyl groups does each compound carry?
    - N-Me
    - methyls attached to nitrogen
  cost: 2

- name: amide
  description: Number of carboxamide groups, primary, secondary or tertiary, lactams, formamides and imides included, not ureas, carbamates, sulfonamides or thioamides.
  smarts: "[N;X3&+0,X2&-][CX3;$(C[#6]),H1]=[OX1]"
  match: CC(=O)NC
  near_miss: CNC(=O)NC
  aliases: ["carboxamide", "amido", "carboxylic amide", "amide linkage"]
  examples:
    - an acid coupled with an amine
    - which have C-C(=O)-N
    - acylated nitrogens
    - an acyl group bonded to nitrogen, at any degree of substitution
    - RC(=O)NH2, RC(=O)NHR and RC(=O)NR2 counted together
    - carboxylic acid derivatives in which nitrogen replaces the OH
    - the CO-N bonds made by HATU coupling, as in peptides and nylon
    - How many amide bonds are there in each molecule?
    - carboxylic acid-derived C(=O)N group, ureas and carbamates aside
  cost: 7

- name: primary_amide
  description: Number of primary carboxamides, C–C(=O)NH2, formamide included, not ureas, carbamates or sulfonamides.
  smarts: "[N;X3&H2,X2&H1&-][CX3;$(C[#6]),H1]=[OX1]"
  match: CC(N)=O
  near_miss: CC(=O)NC
  aliases: ["CONH2", "primary carboxamide", "1° amide", "unsubstituted amide", "C(=O)NH2"]
  examples:
    - an amide with two hydrogens on its nitrogen
    - the side chain of asparagine
    - a carbonyl carrying NH2
    - an acyl group bonded to a nitrogen that keeps both hydrogens
    - terminal R-CO-NH2 groups on a carbon skeleton
    - a carboxylic acid condensed with ammonia itself
    - the CONH2 of nicotinamide or glutamine, a Hofmann rearrangement substrate
    - Which of these compounds contain a primary amide?
    - C–C(=O)NH2 groups
  cost: 7

- name: secondary_amide
  description: Number of secondary carboxamides, C(=O)NHR, lactams and anilides included, not ureas, carbamates or sulfonamides.
  smarts: "[N;X3&H1,X2&H0&-][CX3;$(C[#6]),H1]=[OX1]"
  match: CC(=O)NC
  near_miss: CC(N)=O
  aliases: ["CONHR", "secondary carboxamide", "2° amide", "NH amide"]
  examples:
    - an amide with one hydrogen on its nitrogen
    - an acylated primary amine
    - N-monosubstituted amides
    - an acyl group bonded to an NH that carries one more substituent
    - R-CO-NH-R' links with exactly one N-H donor
    - a carboxamide whose nitrogen keeps a single hydrogen
    - the CO-NH backbone link of ordinary peptides and nylon-6
    - How many secondary amides does each structure have?
    - sec-amides
    - amide with one hydrogen on nitrogen
  cost: 7

- name: tertiary_amide
  description: Number of tertiary carboxamides, C(=O)NR2, lactams included, not ureas, carbamates or sulfonamides.
  smarts: "[NX3H0+0][CX3;$(C[#6]),H1]=[OX1]"
  match: CC(=O)N(C)C
  near_miss: CC(=O)NC
  aliases: ["CONR2", "tertiary carboxamide", "3° amide", "N,N-disubstituted amide"]
  examples:
    - an amide with no hydrogen on its nitrogen
    - an acylated secondary amine
    - N,N-disubstituted amides
    - an acyl group bonded to a nitrogen bearing two further substituents
    - R-CO-NR'R'' links with a fully substituted nitrogen
    - a carboxamide whose N carries two alkyl or aryl groups
    - the CO-NR2 of DEET or of peptide bonds to proline
    - Which molecules here have a tertiary amide?
    - N,N-disubstituted carboxamides
  cost: 7

- name: anilide
  description: Number of carboxamides with a benzene ring on the nitrogen, not aryl ureas or carbamates.
  smarts: c1ccccc1[N;X3&+0,X2&-][CX3;$(C[#6]),H1]=O
  match: CC(=O)Nc1ccccc1
  near_miss: CNC(=O)c1ccccc1
  aliases: ["N-aryl amide", "N-phenyl amide", "acylated aniline", "N-acyl aniline"]
  examples:
    - an acylated aniline
    - which have Ph-N-C(=O)
    - the amide type of paracetamol
    - a carboxamide whose nitrogen is bonded directly to a phenyl ring
    - R-CO-NH-Ph, with benzene on the nitrogen side
    - an acylamino substituent attached to benzene through its N
    - the N-phenyl carboxamide link of lidocaine and fentanyl
    - How many anilide groups are in each compound?
    - amide whose nitrogen bears a benzene ring
    - amide with a benzene ring on the nitrogen
  cost: 10

- name: benzamide
  description: Number of carboxamides with a benzene ring on the carbonyl.
  smarts: c1ccccc1[CX3](=O)[N;X3&+0,X2&-]
  match: CNC(=O)c1ccccc1
  near_miss: CC(=O)Nc1ccccc1
  aliases: ["benzamido"]
  examples:
    - amides of benzoic acids
    - which have Ph-C(=O)-N
    - a benzoylated amine
    - a carboxamide whose carbonyl carbon is bonded directly to a phenyl ring
    - C6H5-CO-NR2, with benzene on the acyl side
    - a carbamoyl substituent attached to benzene through its carbon
    - the benzene-CO-N unit of metoclopramide and sulpiride
    - Which of these drugs contain a benzamide?
    - carboxamides with benzene on the carbonyl
    - amide whose carbonyl sits on a benzene ring
  cost: 5

- name: acetamide
  description: CH3C(=O)N groups.
  smarts: "[CH3][CX3](=O)[N;X3&+0,X2&-]"
  match: CC(=O)NC
  near_miss: CCC(=O)NC
  aliases: ["N-acetyl", "acetamido", "NHAc", "acetylamino", "N-acetylated"]
  examples:
    - an acetylated amine
    - amides of acetic acid
    - which carry N-C(=O)CH3
    - a nitrogen capped with a two-carbon acyl, CH3-CO-N
    - a carboxamide with just a methyl on its carbonyl
    - "-NHCOCH3 or -NRCOCH3 substituents on any skeleton"
    - the NHAc of melatonin or N-acetylcysteine, installed by N-acetyltransferase
    - How many acetamide groups does each molecule have?
    - acetyl group bonded to nitrogen
  cost: 2

- name: formamide
  description: HC(=O)N groups.
  smarts: "[N;X3&+0,X2&-][CX3H1]=O"
  match: CNC=O
  near_miss: CNC(C)=O
  aliases: ["N-formyl", "formamido"]
  examples:
    - a formylated amine
    - amides of formic acid
    - which carry N-CHO
    - a nitrogen bonded to a carbonyl that carries a hydrogen
    - H-C(=O)-NR2, the one-carbon acyl on nitrogen
    - a carboxamide with only H on its carbonyl carbon
    - the N-CHO group of DMF, formoterol or fMet
    - Is there a formamide in any of these structures?
    - N-formylated
  cost: 2

- name: lactam
  description: "Number of lactams of any ring size: cyclic amides, whose C(=O)–N bond is in a non-aromatic ring, β-lactams and cyclic imides included, not cyclic ureas, cyclic carbamates, pyridones or lactones."
  smarts: "[CX3;$(C[#6])](=O)@[N;X3&+0,X2&-]"
  match: O=C1CCCN1
  near_miss: CC(=O)N1CCCC1
  aliases: ["cyclic amide", "lactam ring"]
  examples:
    - an amide closed into a ring
    - an amino acid cyclised on itself
    - rings that contain C(=O)N
    - a ring of any size containing an acyl-nitrogen bond
    - an intramolecular carboxamide, with both the C=O carbon and N as ring members
    - endocyclic -C-CO-N- units in a non-aromatic ring, small or large
    - ring amides of all sizes, from penicillins to piracetam and caprolactam
    - How many lactams does each compound contain?
  cost: 7

- name: acrylamide
  description: Number of unsubstituted acrylamide groups, CH2=CH–C(=O)N.
  smarts: "[CH2]=[CH]C(=O)[N;X3&+0,X2&-]"
  match: C=CC(=O)NC
  near_miss: CC=CC(=O)NC
  aliases: ["acryloyl amide", "acrylamido", "terminal acrylamide", "unsubstituted acrylamide", "prop-2-enamide", "acrylamide warhead"]
  examples:
    - the covalent warhead of ibrutinib
    - an amide carrying a plain vinyl
    - amides of acrylic acid
    - a terminal vinyl bonded to a carboxamide carbonyl, CH2=CH-CO-N
    - a nitrogen capped with an unsubstituted propenoyl group
    - H2C=CH-C(O)NR2 with all three alkene hydrogens present
    - the cysteine-targeting N-acryloyl group of osimertinib and sotorasib
    - Which of these inhibitors carry an acrylamide?
    - CH2=CH–C(=O)N group
    - CH2=CH-C(=O)N warhead
  cost: 3

- name: unsaturated_amide
  description: Number of α,β-unsaturated amides, substituted or not.
  smarts: C=C[CX3](=O)[N;X3&+0,X2&-]
  match: CC=CC(=O)NC
  near_miss: C=CCC(=O)NC
  aliases: ["alpha,beta-unsaturated amide", "α,β-unsaturated amide", "substituted acrylamide"]
  examples:
    - an amide conjugated with any C=C
    - crotonamides and cinnamamides too
    - which have C=C-C(=O)N
    - a carboxamide with an alkene between its alpha and beta carbons, any substitution
    - RCH=CH-CO-NR2 and other alkenoyl groups on nitrogen
    - an olefin, substituted or otherwise, bonded to an amide carbonyl
    - the conjugated C=C-CO-N of piperine or afatinib
    - How many α,β-unsaturated amides are in each molecule?
    - amides conjugated with a C=C
    - amide whose carbonyl is conjugated with an alkene
  cost: 3

- name: imide
  description: Number of nitrogens between two non-aromatic carbonyls, hydantoins, barbiturates and phthalimides included, not uracils.
  smarts: N(-C=O)-C=O
  match: CC(=O)NC(C)=O
  near_miss: CC(=O)NC
  aliases: ["imido", "dicarboximide", "diacylamine", "fr_imide", "nitrogen between two carbonyls", "N between two carbonyls", "nitrogen flanked by two carbonyls"]
  examples:
    - a nitrogen flanked by two C=O
    - which have C(=O)NC(=O)
    - doubly acylated nitrogens
    - one nitrogen atom shared by two acyl groups
    - "-CO-NH-CO- or -CO-NR-CO- units, open or cyclic"
    - an N with a carbonyl on either side of it
    - the doubly acylated N of thalidomide, ethosuximide or NBS
    - Which of these compounds contain an imide?
  cost: 2

- name: urea
  description: Number of urea groups, N–C(=O)–N, open or cyclic, hydantoins, barbiturates and sulfonylureas included, not thioureas, carbamates or those in aromatic rings such as uracil.
  smarts: C(=O)(-N)-N
  match: CNC(=O)NC
  near_miss: CNC(=O)OC
  aliases: ["ureido", "carbamide", "urea linkage", "fr_urea", "carbonyl between two nitrogens", "C=O between two nitrogens", "carbonyl flanked by two nitrogens"]
  examples:
    - a carbonyl between two nitrogens
    - which have N-C(=O)-N
    - an amine added to an isocyanate
    - one C=O carbon bonded to a nitrogen on each side
    - R2N-CO-NR2 units of any kind, open or cyclic
    - the diamide of carbonic acid, -NH-CO-NH-
    - the N-CO-N link formed when phosgene or CDI joins two amines
    - How many urea groups does each molecule have?
    - carbonyl group flanked by two nitrogen atoms
  cost: 2

- name: carbamate
  description: Number of carbamate groups, N–C(=O)–O, open or cyclic, oxazolidinones and Boc groups included, not ureas, carbonates or those in aromatic rings.
  smarts: "[N;X3&+0,X2&-][CX3](=O)[OX2]"
  match: CNC(=O)OC
  near_miss: CNC(=O)NC
  aliases: ["urethane", "carbamic ester", "carbamate ester"]
  examples:
    - a carbonyl between a nitrogen and an oxygen
    - which have N-C(=O)-O
    - an alcohol added to an isocyanate
    - one C=O carbon with nitrogen on one side and an alkoxy on the other
    - R-O-CO-NR2 units of any kind, open or cyclic
    - which of these molecules have esters of carbamic acid, -NH-CO-O-R
    - the O-CO-N group of rivastigmine, carbaryl and polyurethanes
    - Which compounds in the list contain a carbamate?
    - urethane group
    - N–C(=O)–O groups
  cost: 2

- name: boc
  description: Number of tert-butoxycarbonyl groups on nitrogen.
  smarts: "[#7]C(=O)OC([CH3])([CH3])[CH3]"
  match: CNC(=O)OC(C)(C)C
  near_miss: CC(=O)OC(C)(C)C
  aliases: ["N-Boc", "Boc-protected", "tert-butoxycarbonyl", "tert-butyl carbamate", "Boc protecting group"]
  examples:
    - amines with a protecting group that TFA removes
    - which carry N-C(=O)OtBu
    - the acid-labile carbamate cap
    - which of these molecules have a nitrogen capped with CO-O-C(CH3)3
    - a urethane whose oxygen carries a tert-butyl group
    - N-protection that acid strips off as isobutene and carbon dioxide
    - amines masked by treatment with di-tert-butyl dicarbonate
    - How many Boc groups are on each intermediate?
    - tert-butoxycarbonyl on the nitrogen
    - tert-butoxycarbonyls on nitrogen
  cost: 2

- name: nitrile
  description: C≡N groups, cyanamides included, not isocyanides.
  smarts: "[NX1]#[CX2]"
  match: CC#N
  near_miss: CC#C
  aliases: ["fr_nitrile", "cyano", "C≡N", "C#N", "carbonitrile", "cyanide", "CN", "carbon-nitrogen triple bond", "C≡N triple bond"]
  examples:
    - a carbon triple-bonded to nitrogen
    - which would show a sharp IR band near 2250
    - dehydrated primary amides
    - an sp carbon joined to a terminal nitrogen by three bonds
    - R-C≡N groups on any kind of skeleton
    - a linear CN substituent attached through its carbon
    - the C≡N of acetonitrile, verapamil or vildagliptin
    - How many nitrile groups does each compound have?
    - cyano groups
    - C≡N groups
  cost: 2

- name: aryl_nitrile
  description: C≡N groups on an aromatic ring.
  smarts: c[CX2]#[NX1]
  match: N#Cc1ccccc1
  near_miss: N#CCc1ccccc1
  aliases: ["aromatic nitrile", "benzonitrile", "aryl cyanide", "cyanoarene", "nitrile on an aromatic ring", "cyano on an aromatic ring", "nitrile on an aromatic carbon", "cyano on an aromatic carbon"]
  examples:
    - a cyano group directly on an arene
    - which have Ar-CN
    - cyanated aromatic rings
    - a carbon-nitrogen triple bond attached directly to an aromatic carbon
    - Ar-C≡N, where the ring is any arene or heteroarene
    - CN substituents conjugated with an aromatic ring
    - the ring-bound cyano groups of letrozole, or Rosenmund-von Braun products
    - Which of these molecules have an aryl nitrile?
    - CN groups attached to an aromatic ring
  cost: 2

- name: isocyanide
  description: Number of isocyanide groups.
  smarts: "[#6][N+]#[C-]"
  match: C[N+]#[C-]
  near_miss: CC#N
  aliases: ["isonitrile", "isocyano"]
  examples:
    - a nitrile attached through its nitrogen
    - the foul-smelling Ugi component
    - which have R-N≡C
    - a nitrogen triple-bonded to a terminal, carbene-like carbon
    - R-N+≡C- groups, with the lone pair on the end carbon
    - an NC substituent bound through N with a one-coordinate carbon
    - the R-NC input of Passerini reactions, such as TosMIC
    - Are there any isocyanides among these reagents?
    - isocyano groups
    - R–N≡C group
  cost: 3

- name: isocyanate
  description: N=C=O groups, not isothiocyanates.
  smarts: N=C=O
  match: CN=C=O
  near_miss: CN=C=S
  aliases: ["fr_isocyan", "NCO", "isocyanato"]
  examples:
    - the cumulated group that makes ureas from amines
    - Curtius rearrangement products
    - a carbon doubly bonded to both N and O
    - a cumulene of nitrogen, carbon and oxygen, R-N=C=O
    - a nitrogen double-bonded to a carbonyl carbon
    - linear -NCO electrophiles made from amines and phosgene
    - the reactive N=C=O of the polyurethane monomers TDI and MDI
    - Which of these building blocks are isocyanates?
  cost: 2

- name: carbodiimide
  description: N=C=N groups.
  smarts: N=C=N
  match: CN=C=NC
  near_miss: CN=C=O
  aliases: ["methanediimine"]
  examples:
    - coupling reagents like DCC or EDC
    - a carbon doubly bonded to two nitrogens
    - dehydrated ureas
    - a cumulene with a central carbon and nitrogen at both ends
    - R-N=C=N-R' units with an sp carbon in the middle
    - two cumulated C=N double bonds sharing one carbon
    - the N=C=N dehydrating group of DIC, used in Steglich esterification
    - Does any of these reagents contain a carbodiimide?
    - N=C=N unit
  cost: 2

- name: nitro
  description: Number of nitro groups on carbon, not nitrate esters, nitroso groups, N-oxides or nitramines.
  smarts: "[#6][NX3+](=O)[O-]"
  match: C[N+](=O)[O-]
  near_miss: CO[N+](=O)[O-]
  aliases: ["NO2", "C-NO2", "C-nitro", "carbon-bound nitro", "nitro group on carbon", "nitrated", "nitro on carbon"]
  examples:
    - a nitrogen with two oxygens hanging off a carbon
    - products of nitration
    - groups that reduce to amines, as in TNT
    - a carbon-bound N+ carrying two oxygens, on alkyl or aryl alike
    - R-NO2 substituents attached through nitrogen to any carbon
    - strongly electron-withdrawing C-N(=O)O- groups of all kinds
    - the C-NO2 of nitromethane, ranitidine or Henry reaction products
    - How many nitro groups does each molecule contain?
    - nitro group
    - nitro compounds
    - NO2 groups on carbon
  cost: 3

- name: nitroarene
  description: Number of nitro groups on any aromatic ring, not nitrate esters.
  smarts: c[NX3+](=O)[O-]
  match: O=[N+]([O-])c1ccco1
  near_miss: C[N+](=O)[O-]
  aliases: ["nitroaromatic", "aromatic nitro", "aryl nitro", "ArNO2", "nitroaryl", "nitro on an aromatic ring", "nitro on an aromatic carbon", "NO2 on an aromatic ring"]
  examples:
    - NO2 directly on an arene or heteroarene
    - nitrated aromatic rings
    - the mutagenicity alert shared by nitrofurans and nitrobenzenes
    - an aromatic carbon bonded to a nitrogen bearing two oxygens
    - Ar-NO2, where the ring is carbocyclic or heteroaromatic
    - NO2 substituents conjugated with any aromatic system
    - the ring-bound NO2 of metronidazole, nifedipine or chloramphenicol
    - Which of these compounds are nitroarenes?
    - NO2 on aromatic ring
  cost: 2

- name: nitrate_ester
  description: Number of nitrate ester groups, C–O–NO2, not nitro groups or nitrate salts.
  smarts: "[#6]O[NX3+](=O)[O-]"
  match: CO[N+](=O)[O-]
  near_miss: C[N+](=O)[O-]
  aliases: ["organic nitrate", "nitrate", "ONO2", "nitrooxy", "nitric ester", "O-nitro", "nitroxy"]
  examples:
    - NO2 attached through an oxygen
    - alcohols esterified with nitric acid
    - nitric oxide donors for angina
    - a carbon linked through oxygen to a nitrogen bearing two more oxygens
    - R-O-NO2 groups, with three oxygens around the nitrogen
    - a hydroxyl whose hydrogen is replaced by NO2
    - the ONO2 groups of nitroglycerin, PETN and isosorbide dinitrate
    - How many nitrate esters are in each molecule?
    - C–O–NO2 groups
    - C–O–NO2
  cost: 3

- name: nitroso
  description: N=O groups on carbon or nitrogen, nitrosamines included, not nitro groups or nitrite esters.
  smarts: "[#6,#7][NX2]=O"
  match: O=Nc1ccccc1
  near_miss: C[N+](=O)[O-]
  aliases: ["N=O", "nitrosyl"]
  examples:
    - a nitrogen doubly bonded to a single oxygen
    - half-reduced nitro groups
    - nitrosated compounds of any kind
    - a two-coordinate nitrogen ending in a double bond to oxygen
    - R-N=O groups attached to either carbon or nitrogen
    - bent -NO substituents with just one oxygen, C-bound or N-bound
    - the N=O that makes nitrosobenzene monomer blue-green
    - Which of these structures have a nitroso group?
    - N=O on carbon or nitrogen
  cost: 3

- name: nitrosamine
  description: N–N=O groups, nitrosamides and nitrosoureas included.
  smarts: "[NX3][NX2]=O"
  match: CN(C)N=O
  near_miss: O=Nc1ccccc1
  aliases: ["N-nitroso", "N-nitrosamine", "nitrosoamine"]
  examples:
    - carcinogenic impurities like NDMA
    - a nitrosated amine
    - which have N-N=O
    - an N=O group bonded to a second, trivalent nitrogen
    - R2N-N=O, two linked nitrogens ending in one oxygen
    - what a secondary amine becomes with nitrous acid
    - the N-NO contaminants behind the valsartan and ranitidine recalls, like NDEA
    - Is any of these impurities a nitrosamine?
    - N–N=O groups
  cost: 2

- name: n_oxide
  description: N-oxides of amines, imines and aromatic nitrogens, pyridine N-oxides and nitrones included, not nitro groups.
  smarts: "[#7+;!$([#7]=O);!$(N=N)][OX1-]"
  match: "[O-][n+]1ccccc1"
  near_miss: C[N+](=O)[O-]
  aliases: ["amine oxide"]
  examples:
    - an oxidised tertiary amine or pyridine
    - N+ carrying O- outside a nitro group
    - products of N-oxidation
    - a nitrogen that donates its lone pair to a single terminal oxygen
    - which of these molecules have R3N+-O- dipoles, aliphatic or heteroaromatic
    - a dative N→O bond formed by mCPBA or flavin monooxygenase
    - the N+-O- of minoxidil, TMAO or NMO
    - How many N-oxides does each metabolite have?
    - oxides of amines or aromatic nitrogens
    - amine or pyridine oxide
  cost: 4

- name: azide
  description: Number of azide groups, not azo groups or diazo groups.
  smarts: "[$([NX2]=[N+]=[N-]),$([NX2-][N+]#N)]"
  match: CN=[N+]=[N-]
  near_miss: CN=NC
  aliases: ["azido", "N3", "organic azide"]
  examples:
    - three nitrogens in a row, for click chemistry
    - the partner of an alkyne in CuAAC
    - which have N=N=N
    - a linear chain of 3 nitrogen atoms attached at one end
    - which of these molecules have R-N=N+=N- groups, the three-nitrogen 1,3-dipole
    - a terminal -N3 substituent, absorbing near 2100 in the IR
    - the N3 of zidovudine, reduced in the Staudinger reaction
    - Which of these compounds contain an azide?
    - N3 groups
  cost: 4

- name: azo
  description: C–N=N–C groups, not azides, diazo groups or hydrazines.
  smarts: "[#6]-N=N-[#6]"
  match: CN=NC
  near_miss: CN=[N+]=[N-]
  aliases: ["fr_azo", "diazene", "azo linkage", "azo bond", "azo dye", "N=N between two carbons"]
  examples:
    - a nitrogen-nitrogen double bond between two carbons
    - the chromophore of methyl orange
    - diazonium coupling products
    - two doubly bonded nitrogens, each carrying a carbon substituent
    - R-N=N-R' or Ar-N=N-Ar bridges inside a molecule
    - a neutral N=N link that photoswitches between cis and trans
    - the -N=N- bridge of sulfasalazine, Congo red or AIBN
    - How many azo linkages does each dye have?
    - N=N double bond between two carbons
    - C–N=N–C
  cost: 3

- name: diazo
  description: Number of diazo groups, C=N2.
  smarts: "[$([#6]=[N+]=[N-]),$([#6-][N+]#N)]"
  match: C=[N+]=[N-]
  near_miss: CN=[N+]=[N-]
  aliases: ["diazoalkane"]
  examples:
    - carbene precursors that lose nitrogen gas
    - two terminal nitrogens doubly bonded to carbon
    - which have C=N+=N-
    - a linear terminal N2 unit double-bonded to one carbon
    - R2C=N+=N- dipoles, also drawn as R2C(-)-N+≡N
    - a carbon capped by dinitrogen, as in -CO-CHN2
    - the C=N2 of azaserine or Wolff rearrangement substrates
    - Do any of these reagents contain a diazo group?
    - diazo groups
    - C=N2 unit
    - C=N2 group
  cost: 5

- name: imine
  description: Number of imines, C=N, not amidines, guanidines, oximes, hydrazones, imidazoles or pyridines.
  smarts: "[CX3;!$(C[#7,#8,#16])]=[N;X2,X3&!H0;!$(N~[#7,#8])]"
  match: CC=NC
  near_miss: CC=NO
  aliases: ["Schiff base", "azomethine", "imino"]
  examples:
    - a carbonyl condensed with a primary amine
    - a plain carbon-nitrogen double bond
    - aldimines and ketimines
    - a C=N double bond with only carbon or hydrogen substituents
    - R2C=NR', the nitrogen analogue of a ketone or aldehyde
    - a non-aromatic sp2 nitrogen double-bonded to carbon, as in R-CH=N-R
    - the C=N intermediate of reductive amination, or retinal bound to lysine
    - How many imines are there in each structure?
    - plain C=N bonds of the aldimine or ketimine type
  cost: 6

- name: enamine
  description: Number of amine nitrogens on an alkene carbon, dihydropyridines included, not enamides or anilines.
  smarts: C=C[N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]
  match: C=CN(C)C
  near_miss: C=CCN(C)C
  aliases: ["vinylamine"]
  examples:
    - an amino group directly on a C=C
    - which have C=C-N
    - Stork's nucleophile
    - an amino nitrogen bonded directly to an olefinic carbon
    - R2N-CR=CR2, a vinyl group on a basic nitrogen
    - the nitrogen analogue of an enol, an electron-rich aminoalkene
    - the C=C-N intermediate that pyrrolidine forms with ketones in organocatalysis
    - Which of these molecules contain an enamine?
  cost: 5

- name: oxime
  description: Number of oximes and oxime ethers, C=N–O, aldoximes, ketoximes and amidoximes included, not isoxazoles.
  smarts: "[CX3]=[N;X2,X3&!H0]-[OX2,OX1-;!$([O-][N+])]"
  match: CC=NOC
  near_miss: CC=NC
  aliases: ["fr_oxime", "oximino", "oximes or oxime ethers", "oximes and oxime ethers", "aldoxime", "ketoxime"]
  examples:
    - a carbonyl condensed with hydroxylamine
    - which have C=N-O
    - Beckmann rearrangement substrates
    - a carbon double-bonded to a nitrogen that carries an oxygen
    - R2C=N-OH groups, with their O-substituted forms counted too
    - a hydroxyimino group derived from an aldehyde or ketone
    - the C=NOH of pralidoxime or dimethylglyoxime
    - How many oximes does each compound contain?
    - C=N-OH groups
    - C=N–O units
  cost: 2

- name: oxime_ether
  description: Number of oxime ethers, C=N–O–C, not free oximes.
  smarts: "[CX3]=[N;X2,X3&!H0]O[#6;!$(C=O)]"
  match: CC=NOC
  near_miss: CC=NO
  aliases: ["O-alkyl oxime", "alkoxyimino"]
  examples:
    - oximes capped on the oxygen
    - which have C=N-OR
    - the methoxyimino side chain of cephalosporins
    - a C=N whose nitrogen carries an alkoxy group
    - R2C=N-O-R' with carbon on the oxygen, such as C=N-OCH3
    - a ketone or aldehyde condensed with methoxyamine or another alkoxyamine
    - the C=N-O-alkyl unit of fluvoxamine or trifloxystrobin
    - Which of these have an oxime ether?
    - O-alkylated oximes
    - C=N–O–C
  cost: 4

- name: hydrazine
  description: Number of hydrazine groups, N–N, not hydrazides, hydrazones, azo groups or pyrazoles.
  smarts: "[N;X3,X4&!H0;!$(N=*);!$(N[C,S]=O)][N;X3,X4&!H0;!$(N=*);!$(N[C,S]=O)]"
  match: CNN
  near_miss: CC(=O)NN
  aliases: ["hydrazino", "hydrazinyl"]
  examples:
    - two amine nitrogens bonded to each other
    - which have R-NH-NH2
    - the reactive group of phenelzine
    - a single bond between two trivalent nitrogens bearing only alkyl, aryl or hydrogen
    - R2N-NR2 units, such as a terminal -NHNH2 on a hydrocarbon
    - organic derivatives of N2H4 with both nitrogens still amine-like
    - the NH-NH2 of hydralazine, carbidopa or the rocket fuel UDMH
    - How many hydrazine groups does each molecule have?
    - hydrazino groups
    - N–N groups that are not acylated or part of a hydrazone
  cost: 5

- name: hydrazide
  description: Number of hydrazide groups, C(=O)N–N, semicarbazides included, not hydrazones.
  smarts: "[CX3](=O)[N;X3&+0,X2&-][N;X3,X4&!H0;!$(N=*)]"
  match: CC(=O)NN
  near_miss: CNN
  aliases: ["acyl hydrazine", "acylhydrazide", "carbohydrazide"]
  examples:
    - an acylated hydrazine
    - which have C(=O)NHNH2
    - the key group of isoniazid
    - a carbonyl bonded to the first of two singly linked trivalent nitrogens
    - R-CO-NH-NH2 or R-CO-NH-NHR groups in a molecule
    - an amide bearing an amino group on its nitrogen
    - the CO-NH-NH unit of iproniazid, made by hydrazinolysis of an ester
    - Which of these compounds are hydrazides?
    - acylated hydrazine
    - acid hydrazide
    - C(=O)NHNH2 or its substituted forms
  cost: 2

- name: hydrazone
  description: Number of hydrazone groups, C=N–N, cyclic or open, acyl hydrazones and semicarbazones included, not oximes or pyrazoles.
  smarts: C=N-[N;X3,X4&!H0,X2&-;!$(N=*)]
  match: CC=NN
  near_miss: CC=NO
  aliases: ["fr_hdrzone", "hydrazono"]
  examples:
    - a carbonyl condensed with a hydrazine
    - which have C=N-N
    - Wolff-Kishner intermediates
    - a carbon double-bonded to a nitrogen that carries a second, trivalent nitrogen
    - R2C=N-NH2 or R2C=N-NR2 units of any kind
    - an imine with an amino substituent on its nitrogen
    - the C=N-NH precipitate that ketones give with Brady's 2,4-DNPH reagent
    - How many hydrazones are in each structure?
    - C=N–N groups
    - C=N–N linkage
  cost: 3

- name: semicarbazone
  description: Number of semicarbazone groups, C=N–N–C(=O)N.
  smarts: C=N[N;X3&+0,X2&-]C(=O)[N;X3&+0,X2&-]
  match: CC=NNC(N)=O
  near_miss: CC=NNC(C)=O
  aliases: ["semicarbazono"]
  examples:
    - a carbonyl condensed with semicarbazide
    - which have C=N-NH-C(=O)NH2
    - a hydrazone ending in a urea
    - a C=N-N unit whose second nitrogen carries a carbamoyl group
    - R2C=N-NH-CO-NH2, with three nitrogens and one carbonyl
    - an imine whose nitrogen is bonded to a urea nitrogen
    - the CH=N-NH-CONH2 side chain of nitrofurazone
    - Does any of these compounds contain a semicarbazone?
    - C=N–N–C(=O)N
    - C=N-NH-C(=O)NH2 group
  cost: 3

- name: hydroxylamine
  description: Number of hydroxylamines, N–O, not hydroxamic acids or oximes.
  smarts: "[N;X3,X4&!H0;!$(N=*);!$(N[C,S]=O)][OX2]"
  match: CNO
  near_miss: CC(=O)NO
  aliases: ["hydroxyamino", "N-hydroxy amine"]
  examples:
    - an amine nitrogen bonded to OH or OR
    - which have R-NH-OH
    - N-hydroxylated amines
    - a single bond from an amino nitrogen to a divalent oxygen
    - R2N-OH or R2N-OR where N bears only alkyl, aryl or hydrogen
    - organic derivatives of NH2OH, including aminooxy groups R-O-NH2
    - the Ar-NHOH metabolite of dapsone that causes methaemoglobinaemia
    - Which of these molecules have a hydroxylamine?
    - amine N-O units of the hydroxylamine type
    - amine nitrogen singly bonded to oxygen
  cost: 5

- name: hydroxamic_acid
  description: C(=O)N–OH groups, free or as the anion, N-hydroxyureas included.
  smarts: "[CX3](=O)[N;X3&+0,X2&-][OX2H,OX1-]"
  match: CC(=O)NO
  near_miss: CC(=O)NOC
  aliases: ["hydroxamate", "N-hydroxyamide", "CONHOH", "hydroxamic"]
  examples:
    - the zinc-binding group of HDAC inhibitors
    - an amide with OH on its nitrogen
    - the chelator in vorinostat
    - a carbonyl bonded to a nitrogen that carries a hydroxyl
    - R-CO-NH-OH groups or their metal-chelating anions
    - a carboxylic acid condensed with NH2OH at the nitrogen
    - the iron-binding CO-N(OH) units of deferoxamine and other siderophores
    - How many hydroxamic acids does each compound have?
    - N-hydroxy amide groups
    - C(=O)NHOH groups
  cost: 2

- name: amidine
  description: Number of amidine groups, N–C=N, imidazolines included, not guanidines or imidazoles.
  smarts: "[CX3;$(C[#6]),H1](=N)[NX3;!$(N=O)]"
  match: CC(=N)N
  near_miss: NC(=N)N
  aliases: ["amidino", "carboximidamide", "carbamimidoyl"]
  examples:
    - an amide with NH in place of its oxygen
    - which have C-C(=N)N
    - the basic head of benzamidine
    - a carbon with two nitrogens, one double-bonded and one single-bonded, plus carbon or hydrogen
    - R-C(=NH)-NH2 groups and their N-substituted forms
    - the two-nitrogen analogue of a carboxylic acid, a strong base
    - the C(=NH)NH2 of pentamidine or dabigatran, or the core of DBU
    - Which of these inhibitors contain an amidine?
    - N–C=N unit that isn't a guanidine
  cost: 8

- name: guanidine
  description: Number of guanidine groups outside aromatic rings, biguanides included, not amidines or ureas.
  smarts: C(=N)(N)N
  match: NC(=N)N
  near_miss: CC(=N)N
  aliases: ["fr_guanido", "guanidino", "guanidinium", "guanido", "guanidyl"]
  examples:
    - a carbon bonded to three nitrogens
    - the side chain of arginine
    - which have N-C(=N)-N
    - a trigonal carbon surrounded by 3 nitrogens, one doubly bonded
    - "-NH-C(=NH)-NH2 groups and their substituted forms"
    - the strongly basic Y-shaped CN3 unit
    - the three-nitrogen base in creatine, streptomycin and zanamivir
    - How many guanidine groups are in each molecule?
    - non-aromatic C(=N)(N)N group
  cost: 2

- name: biguanide
  description: Number of biguanide groups.
  smarts: "[NX3,NX2]~[CX3](~N)~N~[CX3](~N)~N"
  match: CN(C)C(=N)NC(=N)N
  near_miss: NC(=N)N
  aliases: ["diguanide", "bisguanide"]
  examples:
    - two guanidines sharing a nitrogen
    - the core of metformin
    - the five-nitrogen unit of chlorhexidine
    - two CN3 carbons linked through a common nitrogen, five nitrogens in all
    - which of these molecules have H2N-C(=NH)-NH-C(=NH)-NH2 and its substituted forms
    - a C2N5 chain of two amidino groups on one NH
    - the double guanidine of phenformin, buformin and proguanil
    - Which of these drugs are biguanides?
    - two guanidines share a nitrogen
  cost: 3

- name: cyanamide
  description: N–C≡N groups, cyanoguanidines included.
  smarts: "[#7][CX2]#N"
  match: CNC#N
  near_miss: CC#N
  aliases: ["N-cyano", "cyanoamine"]
  examples:
    - a nitrile attached to nitrogen
    - which have N-CN
    - the cyano cap of cimetidine
    - a C≡N whose carbon is bonded to another nitrogen
    - R2N-C≡N or =N-C≡N groups in a molecule
    - an amino nitrogen that carries a cyano substituent
    - the N-CN products of von Braun reaction with cyanogen bromide
    - Is there a cyanamide in any of these compounds?
    - cyano groups on nitrogen
    - N–C≡N groups
  cost: 2

- name: aminal
  description: Number of sp3 carbons with two nitrogens.
  smarts: "[CX4]([N;X3,X4&!H0,X2&-;!$(N=*)])[N;X3,X4&!H0,X2&-;!$(N=*)]"
  match: CN(C)CN(C)C
  near_miss: CN(C)CCN(C)C
  aliases: ["N,N-acetal", "geminal diamine"]
  examples:
    - a saturated carbon between two amino groups
    - the nitrogen analogue of an acetal
    - which have N-C-N on one sp3 carbon
    - one tetrahedral carbon singly bonded to two trivalent nitrogens
    - R2N-CH2-NR2 or R2N-CHR-NR2 bridges, open or cyclic
    - an aldehyde condensed with two amines at the same carbon
    - the N-CH2-N bridges of methenamine or Tröger's base
    - How many aminal carbons does each structure have?
    - sp3 carbon with two nitrogens
    - sp3 carbon holding two nitrogens
  cost: 3

- name: amino_acid
  description: Number of α-amino acid units with a free amine and a free acid, zwitterions included, not N-acyl ones or esters.
  smarts: "[N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])][CX4][CX3](=O)[OX2H,OX1-]"
  match: NCC(=O)O
  near_miss: NCCC(=O)O
  aliases: ["alpha-amino acid", "α-amino acid"]
  examples:
    - an amine and a COOH on the same carbon
    - a glycine-like backbone
    - unprotected protein building blocks
    - a free amino group alpha to a free carboxyl
    - H2N-CHR-COOH units, neutral or drawn as the zwitterion
    - one sp3 carbon bearing both a basic nitrogen and CO2H
    - the zwitterionic NH2-CH-COOH head of levodopa, alanine or methionine
    - Which of these molecules contain an α-amino acid unit?
    - free amine and a free acid on the same carbon
    - alpha carbon with both a free amine and a free acid
  cost: 4

- name: amino_alcohol
  description: "Number of β-amino alcohols: an amine and an OH on adjacent sp3 carbons, not amides."
  smarts: "[N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])][CX4][CX4][OX2H]"
  match: NCCO
  near_miss: NCCCO
  aliases: ["beta-amino alcohol", "β-amino alcohol", "1,2-amino alcohol", "ethanolamine", "aminoalcohol", "vicinal amino alcohol"]
  examples:
    - the side-chain motif of beta blockers
    - which have N-C-C-OH
    - an epoxide opened by an amine
    - a hydroxyl and a basic nitrogen on neighbouring saturated carbons
    - HO-CH2-CH2-NR2 units and their substituted forms
    - OH and an amino group separated by a two-carbon sp3 link
    - the CH(OH)-CH2-NH motif of salbutamol, adrenaline and propranolol
    - How many β-amino alcohols does each compound have?
    - OH vicinal to an amine
  cost: 4

- name: phenethylamine
  description: Number of phenethylamine units, in chains or rings.
  smarts: c1ccccc1[CX4][CX4][N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]
  match: NCCc1ccccc1
  near_miss: NCc1ccccc1
  aliases: ["phenylethylamine", "2-phenylethylamine"]
  examples:
    - an amine two carbons from a benzene ring
    - the skeleton of amphetamine
    - which have Ph-C-C-N
    - a benzene ring joined to a basic nitrogen by two saturated carbons
    - C6H5-CH2-CH2-NR2 skeletons, substituted or embedded in rings
    - an amino group on the beta carbon of an ethylbenzene
    - the phenyl-ethyl-nitrogen backbone of mescaline, tyramine and MDMA
    - Which of these drugs contain a phenethylamine?
    - benzene, two carbons, then amine skeleton
    - β-Phenylethylamines
    - amine two carbons away from a benzene ring
  cost: 6

- name: benzylamine
  description: Number of amines on a benzylic carbon.
  smarts: c1ccccc1[CX4][N;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]
  match: NCc1ccccc1
  near_miss: NCCc1ccccc1
  aliases: ["benzylic amine"]
  examples:
    - an amine one carbon from a benzene ring
    - which have Ph-C-N
    - reductive amination products of benzaldehydes
    - a benzene ring joined to a basic nitrogen by one saturated carbon
    - C6H5-CH2-NR2 units, substituted or embedded in rings
    - an aminomethyl substituent on a phenyl ring
    - the phenyl-CH2-N base of pargyline, donepezil or mafenide
    - How many benzylamine units are in each molecule?
  cost: 6

- name: nitrogen_mustard
  description: Number of bis(2-chloroethyl)amino groups.
  smarts: "[N;X3,X4&!H0;!$(N=*)]([CH2][CH2]Cl)[CH2][CH2]Cl"
  match: CN(CCCl)CCCl
  near_miss: CN(C)CCCl
  aliases: ["mustard", "bis(2-chloroethyl)amine"]
  examples:
    - a nitrogen with two chloroethyl arms
    - DNA cross-linking alkylators like chlorambucil
    - which have N(CH2CH2Cl)2
    - one N bearing a pair of CH2CH2Cl chains
    - an amino group with two ethyl arms, each ending in chlorine
    - ClCH2CH2-N-CH2CH2Cl units that alkylate through aziridinium ions
    - the two-armed chloroethyl warhead of melphalan, bendamustine and cyclophosphamide
    - Which of these anticancer agents are nitrogen mustards?
    - N atoms with two 2-chloroethyl arms
    - bis(2-chloroethyl)amino group
  cost: 2

- name: cyclic_amine
  description: Number of amine nitrogens in a non-aromatic ring, piperidines, piperazines and morpholines included, not lactams or aromatic nitrogens.
  smarts: "[N;R;X3,X4&!H0;!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]"
  match: C1CCNC1
  near_miss: NC1CCC1
  aliases: ["ring amine", "alicyclic amine"]
  examples:
    - an amine nitrogen that is a ring member
    - piperidine-type and pyrrolidine-type bases together
    - amino groups tied back into a cycle
    - a basic nitrogen built into a non-aromatic ring of any size
    - endocyclic NH or NR amino centres in saturated heterocycles
    - an amino N with two of its substituents joined in a ring
    - ring-member basic nitrogens of any ring size, as in alkaloids like atropine or coniine
    - How many cyclic amines does each compound contain?
    - amine nitrogens in a non-aromatic ring
  cost: 6

- name: alpha_ketoamide
  description: Number of amides with a ketone next to their carbonyl.
  smarts: "[#6]C(=O)C(=O)[N;X3&+0,X2&-]"
  match: CC(=O)C(=O)NC
  near_miss: CC(=O)CC(=O)NC
  aliases: ["α-ketoamide", "ketoamide", "2-oxoamide"]
  examples:
    - the reversible warhead of boceprevir
    - a keto group bonded to an amide carbon
    - which have C-C(=O)-C(=O)-N
    - a ketone carbonyl directly joined to a carboxamide carbonyl
    - R-CO-CO-NH-R', two adjacent C=O ending in nitrogen
    - an amide of pyruvic acid or another 2-oxo acid
    - the serine-trapping CO-CO-NH group of telaprevir
    - Which of these protease inhibitors have an α-ketoamide?
    - amide with a ketone next to its carbonyl
  cost: 4

- name: acyl_hydrazone
  description: N-acyl hydrazone groups.
  smarts: C=N[N;X3&+0,X2&-][CX3](=O)[#6]
  match: CC=NNC(C)=O
  near_miss: CC=NNC
  aliases: ["N-acylhydrazone"]
  examples:
    - a carbonyl condensed with a hydrazide
    - which have C=N-NH-C(=O)-C
    - acylated hydrazones
    - a C=N-N unit whose second nitrogen is acylated by a carboxylic acid
    - which of these molecules have R-CO-NH-N=CH-R' links between two fragments
    - an imine whose nitrogen is bonded to a carboxamide nitrogen
    - the acid-cleavable CO-NH-N=C linker of aldoxorubicin, also in nifuroxazide
    - How many acyl hydrazones are in each compound?
    - C(=O)–NH–N=C linkages
    - hydrazone acylated on nitrogen
  cost: 3

- name: cbz
  description: Number of benzyloxycarbonyl groups on nitrogen.
  smarts: "[#7]C(=O)O[CH2]c1[cH][cH][cH][cH][cH]1"
  match: CNC(=O)OCc1ccccc1
  near_miss: CC(=O)OCc1ccccc1
  aliases: ["N-Cbz", "Cbz-protected", "benzyloxycarbonyl", "carboxybenzyl", "benzyl carbamate"]
  examples:
    - amines with a carbamate cap that hydrogenolysis removes
    - which carry N-C(=O)OCH2Ph
    - the Z protecting group
    - which of these molecules have a nitrogen capped with CO-O-CH2-C6H5
    - a urethane whose oxygen carries a plain benzyl group
    - N-protection removed by H2 over palladium, releasing toluene and carbon dioxide
    - amines masked with benzyl chloroformate, as in Bergmann-Zervas peptide synthesis
    - Which of these intermediates carry a Cbz group?
    - benzyl carbamate protecting groups
  cost: 2

- name: fmoc
  description: Number of fluorenylmethoxycarbonyl groups on nitrogen.
  smarts: "[#7]C(=O)O[CH2]C1c2ccccc2-c2ccccc21"
  match: CNC(=O)OCC1c2ccccc2-c2ccccc21
  near_miss: CNC(=O)OCc1ccccc1
  aliases: ["N-Fmoc", "Fmoc-protected", "fluorenylmethoxycarbonyl"]
  examples:
    - amines with a cap that piperidine removes
    - the base-labile group of solid-phase peptide synthesis
    - fluorenylmethyl carbamates
    - a nitrogen capped with CO-O-CH2 attached to C9 of fluorene
    - a urethane whose oxygen carries a 9-fluorenylmethyl group
    - N-protection that mild base removes, releasing dibenzofulvene
    - Carpino's UV-active fluorenyl cap on amino acids for SPPS
    - How many Fmoc groups does each building block have?
    - fluorenylmethoxycarbonyl protection
    - fluorenylmethoxycarbonyl on nitrogen
  cost: 2

- name: nitrite_ester
  description: Number of nitrite ester groups, C–O–N=O.
  smarts: "[#6]O[NX2]=O"
  match: CON=O
  near_miss: CO[N+](=O)[O-]
  aliases: ["nitrite", "alkyl nitrite", "organic nitrite"]
  examples:
    - alcohols esterified with nitrous acid
    - a nitroso attached through oxygen
    - volatile vasodilators of the amyl type
    - a carbon linked through oxygen to an N=O
    - R-O-N=O groups, with two oxygens on a two-coordinate nitrogen
    - a hydroxyl whose hydrogen is replaced by NO
    - the O-N=O of poppers and of Barton photolysis substrates
    - Are any of these compounds nitrite esters?
    - C–O–N=O
  cost: 3

- name: nitrogen_nitrogen_bond
  description: Number of bonds of any order between two nitrogens, aromatic ones included.
  smarts: "[#7]~[#7]"
  match: CNN
  near_miss: NCN
  aliases: ["N-N bond", "bond between two nitrogens"]
  examples:
    - two nitrogens directly joined in any way
    - hydrazines, azos and pyrazoles together
    - adjacent N atoms
    - every link between two N atoms, single, double, triple or aromatic
    - pairs of directly connected nitrogens, whatever the functional group
    - N-N and N=N connections of all types added up
    - nitrogen catenation in energetic materials like RDX, counting each N to N link
    - How many nitrogen-nitrogen bonds does each molecule have?
  cost: 2

- name: nitrogen_oxygen_bond
  description: Number of bonds of any order between nitrogen and oxygen, aromatic ones included.
  smarts: "[#7]~[#8]"
  match: CNO
  near_miss: NCO
  aliases: ["N-O bond", "bond between nitrogen and oxygen"]
  examples:
    - nitrogen directly joined to oxygen in any way
    - nitros, oximes and isoxazoles together
    - adjacent N and O atoms
    - every link between an N atom and an O atom, of any order
    - directly connected nitrogen and oxygen pairs, whatever the functional group
    - N-O and N=O connections of all types added up
    - each N to O link in explosives such as TNT or HMX
    - How many nitrogen-oxygen bonds are there in each compound?
  cost: 2

- name: n_hydroxy
  description: OH groups on a three-coordinate nitrogen, hydroxylamines, hydroxamic acids and N-hydroxyureas included, not oximes.
  smarts: "[OX2H][#7;X3,X4&!H0,X2&-;!$([#7]=[O,C])]"
  match: CC(=O)NO
  near_miss: CC=NO
  aliases: ["N-OH", "N-hydroxyl", "N-hydroxylated"]
  examples:
    - a nitrogen that carries a hydroxyl
    - free hydroxylamines and hydroxamic acids together
    - which have R2N-OH
    - an OH bonded to any three-coordinate nitrogen, acylated or otherwise
    - ">N-OH groups on amines, amides, ureas or imides alike"
    - hydroxyl substituents that sit on a trisubstituted N atom
    - the N-OH shared by NHS, HOBt, ciclopirox and zileuton
    - Which of these molecules have an N-hydroxy group?
    - OH sitting on a nitrogen
    - OH on nitrogen
  cost: 2

- name: aryl_urea
  description: Number of urea nitrogens on an aromatic ring.
  smarts: "[N;X3&+0,X2&-;$(Nc)]C(=O)[N;X3&+0,X2&-]"
  match: NC(=O)Nc1ccccc1
  near_miss: CNC(=O)NC
  aliases: ["N-aryl urea", "aromatic urea"]
  examples:
    - a urea made from an aniline
    - which have Ar-NH-C(=O)-N
    - ureas attached to an arene
    - an N-CO-N unit with an aromatic ring on a nitrogen
    - Ar-NH-CO-NR2, counted once for each arylated nitrogen
    - a ureido substituent bonded directly to an arene or heteroarene
    - the Ar-NH-CO-NH motif of sorafenib and the herbicide diuron
    - How many aryl ureas does each kinase inhibitor contain?
    - urea nitrogens attached to an aromatic ring
  cost: 3

- name: cyclic_urea
  description: Number of ureas closed into a ring, hydantoins and barbiturates included, not uracils.
  smarts: O=C(@[N;X3&+0,X2&-])@[N;X3&+0,X2&-]
  match: O=C1NCCN1
  near_miss: NC(=O)N1CCCC1
  aliases: ["ring urea"]
  examples:
    - a urea closed into a ring
    - rings that contain N-C(=O)-N
    - imidazolidinones and their larger relatives
    - a ring carbonyl flanked by two ring nitrogens, non-aromatic
    - endocyclic -NH-CO-NH- units in a ring of any size
    - a diamine bridged by one C=O to close a ring
    - the in-ring N-CO-N of biotin or the solvent DMPU
    - Which of these compounds contain a cyclic urea?
    - urea closed into a ring
  cost: 2

- name: cyclic_carbamate
  description: Number of carbamates closed into a ring, oxazolidinones included.
  smarts: O=C(@[N;X3&+0,X2&-])@[OX2]
  match: O=C1NCCO1
  near_miss: COC(=O)N1CCCC1
  aliases: ["cyclic urethane"]
  examples:
    - a carbamate closed into a ring
    - rings that contain N-C(=O)-O
    - oxazolidinones and oxazinanones together
    - a ring carbonyl flanked by a ring nitrogen and a ring oxygen
    - endocyclic -O-CO-N- units in a ring of any size
    - an amino alcohol bridged by one C=O to close a ring
    - the in-ring O-CO-N of efavirenz or Evans auxiliaries, any ring size
    - How many cyclic carbamates are in each molecule?
    - carbamates that form part of a ring
    - carbamate that is part of a ring
  cost: 2

- name: nitrosourea
  description: Number of N-nitroso urea groups.
  smarts: O=[NX2][N;X3&+0,X2&-]C(=O)[N;X3&+0,X2&-]
  match: CN(N=O)C(N)=O
  near_miss: CN(C)N=O
  aliases: ["N-nitrosourea"]
  examples:
    - the alkylating group of carmustine
    - a urea with N=O on one nitrogen
    - nitrosated ureas
    - an N-CO-N unit with NO attached to one nitrogen
    - which of these molecules have R-N(N=O)-CO-NHR' groups in a molecule
    - a carbamoyl group on a nitrosated nitrogen
    - the N(NO)-CO-NH warhead of lomustine and streptozocin
    - Which of these alkylating agents are nitrosoureas?
    - urea with a nitroso on its nitrogen
  cost: 2

- name: aminopyridine
  description: Number of amine nitrogens on a pyridine carbon, not amides.
  smarts: "[N;X3,X4&!H0;$(Nc1ncccc1),$(Nc1cnccc1),$(Nc1ccncc1);!$(N~[!#6;!#1]);!$(N=*);!$(N[#6]=[O,S,N])]"
  match: Nc1ccccn1
  near_miss: CC(=O)Nc1ccccn1
  aliases: ["pyridylamine", "pyridinamine"]
  examples:
    - an amino group directly on pyridine
    - the pyridine analogue of an aniline
    - bases like DMAP
    - an amine substituent on a six-membered aromatic ring with one nitrogen
    - NH2, NHR or NR2 bonded to a pyridyl carbon at position 2, 3 or 4
    - an exocyclic amino nitrogen on a C5N aromatic ring
    - the pyridyl-NH2 of fampridine, or Chichibabin amination products
    - How many aminopyridine groups does each compound have?
    - amine attached on a pyridine carbon
    - amine nitrogens on a pyridine carbon
  cost: 7
