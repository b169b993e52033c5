# Carbon ring systems, also inside larger ones. Each pattern has a molecule that matches and a near miss.

- name: benzene
  description: "Number of benzene ring systems, with any substituents, alone or within a larger one: six-membered aromatic carbon rings, those of naphthalenes included, not pyridines or cyclohexanes."
  smarts: c1ccccc1
  match: c1ccccc1
  near_miss: c1ccncc1
  aliases: ["fr_benzene", "phenyl ring", "benzenoid ring", "benzo ring", "benzene ring"]
  examples:
    - compounds with a 6-membered aromatic carbon ring
    - the Kekulé hexagon
    - which are built on the benzene core
    - an aromatic ring made of six carbons only
    - all-carbon aromatic hexagon, C6, with any substituents
    - six-membered carbocyclic arene ring with a delocalised sextet
    - the six-carbon aromatic ring of toluene, aspirin and paracetamol
    - Could you list the benzene derivatives in this set?
    - six-membered aromatic carbocycles
  cost: 5

- name: naphthalene
  description: "Number of naphthalene ring systems, with any substituents, alone or within a larger one: two benzene rings fused together, anthracenes included, not tetralins or quinolines."
  smarts: c1ccc2ccccc2c1
  match: c1ccc2ccccc2c1
  near_miss: c1ccc2CCCCc2c1
  aliases: ["naphthyl", "naphthalene ring", "two fused benzene rings"]
  examples:
    - compounds with two benzene rings fused together
    - the mothball skeleton
    - which are built on the naphthalene core
    - two all-carbon aromatic six-rings sharing one bond
    - fully aromatic 6-6 bicycle of ten carbons
    - the C10 bicyclic arene of two ortho-fused hexagons
    - the ten-carbon fused arene of naproxen and propranolol
    - Does this structure include a naphthalene unit?
    - two benzene rings fused together
  cost: 4

- name: anthracene
  description: "Number of anthracene ring systems, with any substituents, alone or within a larger one: three benzene rings fused in a line."
  smarts: c1ccc2cc3ccccc3cc2c1
  match: c1ccc2cc3ccccc3cc2c1
  near_miss: c1ccc2c(c1)ccc1ccccc12
  aliases: ["anthryl", "anthracene ring"]
  examples:
    - compounds with three benzene rings fused in a line
    - the linear tricyclic arene
    - which are built on the anthracene core
    - three all-carbon aromatic six-rings fused in a straight row
    - linear C14 polycyclic aromatic hydrocarbon skeleton, the three-ring acene
    - fully aromatic 6-6-6 carbon tricycle with linear fusion
    - the blue-fluorescent linear three-ring arene that photodimerises across positions 9 and 10
    - Which of these compounds contain an anthracene ring?
    - three benzenes fused in a row
    - three linearly fused benzene rings
  cost: 4

- name: phenanthrene
  description: "Number of phenanthrene ring systems, with any substituents, alone or within a larger one: three benzene rings fused at an angle."
  smarts: c1ccc2c(c1)ccc1ccccc12
  match: c1ccc2c(c1)ccc1ccccc12
  near_miss: c1ccc2cc3ccccc3cc2c1
  aliases: ["phenanthryl", "phenanthrene ring"]
  examples:
    - compounds with three benzene rings fused at an angle
    - the bent tricyclic arene
    - which are built on the phenanthrene core
    - three all-carbon aromatic six-rings fused in a kinked shape
    - angular C14 polycyclic aromatic hydrocarbon skeleton with a bay region
    - fully aromatic 6-6-6 carbon tricycle with angular fusion
    - the angular three-ring arene of halofantrine, made by stilbene photocyclisation
    - Is there a phenanthrene anywhere in this molecule?
    - angular system of three fused benzene rings
  cost: 4

- name: biphenyl
  description: "Number of biphenyl ring systems, with any substituents, alone or within a larger one: two benzene rings joined by a single bond, fluorenes included."
  smarts: c1ccccc1-c1ccccc1
  match: c1ccccc1-c1ccccc1
  near_miss: c1ccccc1Cc1ccccc1
  aliases: ["biphenylyl", "diphenyl", "biphenyl ring"]
  examples:
    - compounds with two benzene rings joined by a single bond
    - the Ph-Ph core of the sartans
    - which are built on the biphenyl core
    - two phenyl rings directly bonded to each other
    - a C6H5-C6H5 unit with any substituents
    - two six-carbon aromatic rings linked by one aryl-aryl bond
    - the phenyl-phenyl unit of flurbiprofen and PCBs, made by Suzuki coupling
    - How many biphenyl rings does each structure have?
    - pairs of benzene rings joined by a single bond
  cost: 4

- name: indane
  description: "Number of indane ring systems, with any substituents, alone or within a larger one: benzene fused to a five-membered aliphatic carbon ring."
  smarts: c1ccc2CCCc2c1
  match: c1ccc2CCCc2c1
  near_miss: c1ccc2CCCCc2c1
  aliases: ["indan", "indanyl", "indane ring"]
  examples:
    - compounds with benzene fused to a five-membered aliphatic carbon ring
    - the bicycle of rasagiline
    - which are built on the indane core
    - benzo-fused saturated five-ring made only of carbon
    - benzene bridged at ortho positions by CH2-CH2-CH2
    - 6-5 carbon bicycle with one aromatic ring and three sp3 carbons
    - the benzocyclopentane core of indinavir and indacaterol
    - Can you find the molecules with an indane in them?
    - benzene fused to a cyclopentane
    - benzene fused to a saturated five-carbon ring
  cost: 4

- name: tetralin
  description: "Number of tetralin ring systems, with any substituents, alone or within a larger one: benzene fused to a six-membered aliphatic carbon ring."
  smarts: c1ccc2CCCCc2c1
  match: c1ccc2CCCCc2c1
  near_miss: c1ccc2ccccc2c1
  aliases: ["tetrahydronaphthalene", "tetralin ring"]
  examples:
    - compounds with benzene fused to a six-membered aliphatic carbon ring
    - a half-hydrogenated naphthalene
    - which are built on the tetralin core
    - benzo-fused saturated six-ring made only of carbon
    - benzene bridged at ortho positions by four CH2 groups
    - 6-6 carbon bicycle with one aromatic ring and four sp3 carbons
    - the benzocyclohexane core of sertraline and rotigotine
    - Do any of my compounds have a tetralin moiety?
    - a benzene ring is fused to a six-membered aliphatic carbocycle
    - benzene fused to a saturated six-carbon ring
  cost: 4

- name: fluorene
  description: "Number of fluorene ring systems, with any substituents, alone or within a larger one: two benzenes fused to a central five-membered carbon ring."
  smarts: c1ccc2c(c1)Cc1ccccc12
  match: c1ccc2c(c1)Cc1ccccc12
  near_miss: c1ccccc1Cc1ccccc1
  aliases: ["fluorenyl", "fluorene ring"]
  examples:
    - compounds with two benzenes fused to a central five-membered carbon ring
    - the tricycle of Fmoc
    - which are built on the fluorene core
    - all-carbon 6-5-6 tricycle with two aromatic outer rings
    - two directly bonded benzene rings also bridged by a CH2
    - dibenzo-fused five-membered carbocycle with an sp3 carbon at position 9
    - the 6-5-6 carbon tricycle of lumefantrine and ledipasvir
    - Could you list the fluorene derivatives in this set?
    - five-membered carbocycle with a benzene fused on each side
    - two benzenes fused onto a central five-membered carbon ring
  cost: 4

- name: cyclopropane
  description: "Number of cyclopropane ring systems, with any substituents, alone or within a larger one: three-membered carbon rings, not epoxides."
  smarts: C1CC1
  match: C1CC1
  near_miss: C1CO1
  aliases: ["cyclopropyl", "cyclopropane ring"]
  examples:
    - compounds with three-membered carbon rings
    - a strained triangle of carbons
    - which are built on the cyclopropane core
    - a ring made of just three carbon atoms
    - 3-membered saturated carbocycle, such as c-C3H5
    - the smallest all-carbon ring, with 60 degree angles
    - the three-carbon ring from Simmons-Smith reaction, as in pyrethroids and tranylcypromine
    - Does this structure include a cyclopropane unit?
    - cPr
    - three-membered carbocycle
  cost: 3

- name: cyclobutane
  description: "Number of cyclobutane ring systems, with any substituents, alone or within a larger one: four-membered carbon rings with single bonds."
  smarts: C1CCC1
  match: C1CCC1
  near_miss: C1CNC1
  aliases: ["cyclobutyl", "cyclobutane ring"]
  examples:
    - compounds with four-membered carbon rings with single bonds
    - a strained square of carbons
    - which are built on the cyclobutane core
    - a saturated ring made of just four carbon atoms
    - 4-membered saturated carbocycle, such as c-C4H7
    - puckered all-carbon four-ring with only single bonds
    - the four-carbon ring from [2+2] alkene photocycloaddition, as in carboplatin and sibutramine
    - Which of these compounds contain a cyclobutane ring?
    - saturated four-carbon rings
  cost: 4

- name: cyclopentane
  description: "Number of cyclopentane ring systems, with any substituents, alone or within a larger one: five-membered carbon rings with single bonds."
  smarts: C1CCCC1
  match: C1CCCC1
  near_miss: C1CCOC1
  aliases: ["cyclopentyl", "cyclopentane ring"]
  examples:
    - compounds with a 5-membered carbon ring with single bonds
    - a saturated pentagon of carbons
    - which are built on the cyclopentane core
    - a saturated ring made of just five carbon atoms
    - five-membered saturated carbocycle, such as c-C5H9
    - all-carbon aliphatic five-ring that puckers into an envelope
    - the saturated five-carbon ring of latanoprost and other F prostaglandins
    - Is there a cyclopentane anywhere in this molecule?
  cost: 5

- name: cyclohexane
  description: "Number of cyclohexane ring systems, with any substituents, alone or within a larger one: six-membered carbon rings with single bonds, cyclohexanones included, not benzenes or cyclohexenes."
  smarts: C1CCCCC1
  match: C1CCCCC1
  near_miss: c1ccccc1
  aliases: ["cyclohexyl", "cyclohexane ring"]
  examples:
    - compounds with a 6-membered carbon ring with single bonds
    - a fully hydrogenated benzene in a chair
    - which are built on the cyclohexane core
    - a saturated ring made of just six carbon atoms
    - six-membered saturated carbocycle, such as c-C6H11
    - all-carbon aliphatic six-ring with axial and equatorial positions
    - the saturated six-carbon ring of menthol and gabapentin
    - How many cyclohexane rings does each structure have?
  cost: 6

- name: cyclohexene
  description: "Number of cyclohexene ring systems, with any substituents, alone or within a larger one: six-membered carbon rings with one double bond."
  smarts: C1=CCCCC1
  match: C1=CCCCC1
  near_miss: C1CCCCC1
  aliases: ["cyclohexenyl", "cyclohexene ring"]
  examples:
    - compounds with a 6-membered carbon ring with one double bond
    - the Diels-Alder product ring
    - which are built on the cyclohexene core
    - a ring of six carbons containing exactly one C=C
    - six-membered carbocycle with a single endocyclic alkene
    - monounsaturated all-carbon six-ring that adopts a half-chair
    - the six-carbon ring with one alkene in limonene and oseltamivir
    - Can you find the molecules with a cyclohexene in them?
    - six-membered carbon rings with one double bond
    - six-carbon ring that has only one double bond
  cost: 3

- name: adamantane
  description: "Number of adamantane ring systems, with any substituents, alone or within a larger one: ten-carbon diamond-like cages."
  smarts: C1C2CC3CC1CC(C2)C3
  match: C1C2CC3CC1CC(C2)C3
  near_miss: C1CC2CCC1CC2
  aliases: ["adamantyl", "adamantane cage", "adamantane ring"]
  examples:
    - compounds with ten-carbon diamond-like cages
    - the cage of amantadine
    - which are built on the adamantane core
    - a rigid C10 cage of interlocked chair six-rings
    - tricyclo[3.3.1.1]decane, four bridgehead carbons joined by six CH2
    - the smallest diamondoid, a saturated tricyclic hydrocarbon cage
    - the lipophilic ten-carbon cage of memantine, rimantadine and saxagliptin
    - Do any of my compounds have an adamantane moiety?
    - ten-carbon diamondoid cage
  cost: 4

- name: norbornane
  description: "Number of norbornane ring systems, with any substituents, alone or within a larger one: cyclohexanes with a one-carbon bridge across."
  smarts: C1CC2CCC1C2
  match: C1CC2CCC1C2
  near_miss: C1CC2CCC1CC2
  aliases: ["bicyclo[2.2.1]heptane", "norbornyl", "norbornane ring"]
  examples:
    - compounds with cyclohexanes with a one-carbon bridge across
    - the bridged skeleton of camphor
    - which are built on the norbornane core
    - saturated seven-carbon bicycle with bridges of two, two and one carbons
    - a six-carbon ring with a CH2 spanning positions 1 and 4
    - bridged all-carbon [2.2.1] skeleton with exo and endo faces
    - the methano-bridged saturated bicycle of borneol, fenchone and mecamylamine
    - Could you list the norbornane derivatives in this set?
    - cyclohexane ring spanned by a one-carbon bridge
    - cyclohexane with a one-carbon bridge across it
  cost: 5

- name: steroid
  description: "Number of steroid ring systems, with any substituents, alone or within a larger one: fused 6-6-6-5 carbon skeletons, with any bond orders, not secosteroids."
  smarts: "[#6]1~[#6]~[#6]~[#6]2~[#6](~[#6]~1)~[#6]~[#6]~[#6]1~[#6]~2~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~1~2"
  match: C1CCC2C(C1)CCC1C2CCC2CCCC12
  near_miss: C1CCC2C(C1)CCC1CCCCC12
  aliases: ["steroidal", "steroid nucleus", "steroid skeleton", "steroid core", "gonane", "sterane", "steroid ring", "steroid ring system", "steroid backbone", "steroid scaffold"]
  examples:
    - compounds with fused 6-6-6-5 carbon skeletons
    - the four-ring core of cholesterol and the sex hormones
    - which are built on the steroid core
    - three six-membered carbon rings and one five-membered, fused angularly
    - the seventeen-carbon tetracycle with rings A, B, C and D
    - cyclopenta[a]phenanthrene carbon framework at any level of saturation
    - the fused tetracycle of testosterone, cortisol, estradiol and bile acids
    - Does this structure include a steroid unit?
    - tetracyclic 6-6-6-5 carbon skeleton
    - fused 6-6-6-5 carbon skeleton
  cost: 8

- name: quinone
  description: "Number of quinone ring systems, with any substituents, alone or within a larger one: para-quinones: six-membered unsaturated rings with two opposite C=O, naphthoquinones and anthraquinones included, not hydroquinones."
  smarts: O=[#6]1[#6]=,:[#6][#6](=O)[#6]=,:[#6]1
  match: O=C1C=CC(=O)C=C1
  near_miss: O=C1CCC(=O)CC1
  aliases: ["para-quinone", "1,4-quinone", "benzoquinone", "quinone ring"]
  examples:
    - compounds with a 6-membered unsaturated ring with two opposite C=O
    - an oxidised hydroquinone that can redox cycle
    - which are built on the quinone core
    - six-carbon ring with two para carbonyls and two double bonds
    - cyclohexa-2,5-diene-1,4-dione unit, alone or fused to other rings
    - conjugated cyclic 1,4-diketone, O=C(C=C)2C=O, that accepts two electrons
    - the redox-active para-dione ring of coenzyme Q and vitamin K
    - Which of these compounds contain a quinone ring?
    - p-Quinones
    - unsaturated six-membered rings with two para carbonyls
  cost: 2

- name: anthraquinone
  description: "Number of anthraquinone ring systems, with any substituents, alone or within a larger one: quinones with a benzene fused on each side."
  smarts: O=C1c2ccccc2C(=O)c2ccccc12
  match: O=C1c2ccccc2C(=O)c2ccccc12
  near_miss: O=C1C=CC(=O)c2ccccc12
  aliases: ["anthracenedione", "anthraquinone ring"]
  examples:
    - compounds with quinones with a benzene fused on each side
    - the red chromophore of doxorubicin
    - which are built on the anthraquinone core
    - two benzene rings bridged by two carbonyl groups
    - linear 6-6-6 carbon tricycle with C=O at 9 and 10
    - dibenzo-fused six-ring with two ketones opposite each other
    - the tricyclic 9,10-dione of alizarin dyes, emodin and mitoxantrone
    - Is there an anthraquinone anywhere in this molecule?
    - quinone with benzene fused on both sides
  cost: 2

- name: indene
  description: "Number of indene ring systems, with any substituents, alone or within a larger one: benzene fused to a cyclopentadiene."
  smarts: c1ccc2CC=Cc2c1
  match: c1ccc2CC=Cc2c1
  near_miss: c1ccc2CCCc2c1
  aliases: ["indenyl", "indene ring"]
  examples:
    - an indane with a double bond
    - the bicycle of sulindac
    - which are built on the indene core
    - benzo-fused five-membered carbon ring containing one C=C
    - benzene bridged at ortho positions by CH2-CH=CH
    - 6-5 carbon bicycle with an aromatic ring, one alkene and one sp3 carbon
    - the unsaturated C9 bicycle of dimetindene and of metallocene ligand precursors
    - How many indene rings does each structure have?
    - benzene fused to a cyclopentadiene
    - 1H-indene
    - benzene fused to cyclopentadiene
  cost: 4

- name: decalin
  description: "Number of decalin ring systems, with any substituents, alone or within a larger one: two cyclohexanes fused together."
  smarts: C1CCC2CCCCC2C1
  match: C1CCC2CCCCC2C1
  near_miss: c1ccc2CCCCc2c1
  aliases: ["decahydronaphthalene", "decalin ring"]
  examples:
    - a fully hydrogenated naphthalene
    - two saturated carbon hexagons sharing a bond
    - which are built on the decalin core
    - two saturated six-carbon rings fused cis or trans
    - bicyclo[4.4.0]decane, a ten-carbon bicycle with only single bonds
    - fully saturated all-carbon 6-6 fused ring system
    - the saturated fused 6-6 carbon bicycle of geosmin and labdane terpenes
    - Can you find the molecules with a decalin in them?
    - two cyclohexanes fused together
  cost: 7
