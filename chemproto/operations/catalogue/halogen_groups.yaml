# Halogens by what they sit on. Each pattern has a molecule that matches and a near miss.

- name: aryl_halide
  description: Number of halogens (F, Cl, Br or I) on an aromatic carbon.
  smarts: c[F,Cl,Br,I]
  match: Clc1ccccc1
  near_miss: ClCc1ccccc1
  aliases: ["haloarene", "aromatic halide", "aromatic halogen", "aryl halogen", "halogen on an aromatic ring", "haloaromatic", "halogen on an aromatic carbon", "Ar-X", "halide on an aromatic ring"]
  examples:
    - any halogen directly on an arene
    - which have Ar-X
    - halogenated aromatic rings
    - F, Cl, Br or I bonded straight to an aromatic carbon
    - all Ar-X bonds together, whichever halogen it is
    - halogens of any kind on aromatic rings, as cross-coupling handles
    - How many aryl halides does each molecule have?
    - total halogen substituents on arene and heteroarene rings
    - halogens on aromatic carbons
  cost: 3

- name: alkyl_halide
  description: Number of halogens (F, Cl, Br or I) on an sp3 carbon, fluorine and CF3 groups included, not vinyl halides or acyl halides.
  smarts: "[CX4]-[Cl,Br,I,F]"
  match: CCCl
  near_miss: Clc1ccccc1
  aliases: ["fr_alkyl_halide", "haloalkane", "aliphatic halide", "haloalkyl", "aliphatic halogen", "halogen on an sp3 carbon", "halogen on a saturated carbon"]
  examples:
    - any halogen on a saturated carbon
    - which have R-X
    - halogenated aliphatic chains
    - F, Cl, Br or I bonded to a tetrahedral carbon
    - all C(sp3)-X bonds together, whichever halogen it is
    - halogens of any kind on saturated carbon, as in halothane
    - How many alkyl halides does each molecule have?
    - total halogen substituents on sp3 carbons
    - halogens attached to sp3 carbon
  cost: 3

- name: vinyl_halide
  description: Number of halogens on an alkene carbon.
  smarts: C=C[F,Cl,Br,I]
  match: C=CCl
  near_miss: C=CCCl
  aliases: ["haloalkene", "alkenyl halide", "vinylic halide", "halogen on an alkene carbon"]
  examples:
    - a halogen directly on a C=C
    - which have C=C-X
    - halogenated double bonds
    - F, Cl, Br or I bonded to an olefinic carbon
    - R2C=CR-X, a halogen on a non-aromatic double bond
    - the halogens on the C=C of trichloroethylene or permethrin
    - Which compounds contain a vinyl halide?
    - a carbon-carbon double bond that carries a halogen substituent
    - halogen attached to an alkene carbon
  cost: 3

- name: acyl_halide
  description: Number of acyl halide groups.
  smarts: "[CX3](=O)[F,Cl,Br,I]"
  match: CC(=O)Cl
  near_miss: CC(=O)CCl
  aliases: ["acid halide"]
  examples:
    - a halogen on a carbonyl
    - acids activated with thionyl chloride
    - which have C(=O)X
    - a carbonyl carbon bonded directly to F, Cl, Br or I
    - R-CO-X, where X is any halogen
    - Friedel-Crafts acylating agents with any halogen on the C=O
    - Are there any acyl halides in this set?
    - a carboxylic acid whose OH is replaced by any halogen
    - carbonyls bonded straight to a halogen
  cost: 2

- name: acyl_chloride
  description: Number of acyl chloride groups.
  smarts: "[CX3](=O)Cl"
  match: CC(=O)Cl
  near_miss: CC(=O)F
  aliases: ["acid chloride", "COCl"]
  examples:
    - a chlorine on a carbonyl
    - which have C(=O)Cl
    - Schotten-Baumann acylating agents
    - a carbonyl carbon bonded directly to a chlorine atom
    - R-CO-Cl, with Cl on the C=O carbon itself
    - the COCl group of acetyl chloride and benzoyl chloride
    - Which of these reagents are acid chlorides?
    - a carboxylic acid whose OH is replaced by chlorine
    - COCl group
  cost: 2

- name: alpha_halo_carbonyl
  description: Number of chlorines, bromines and iodines on an sp3 carbon next to a carbonyl.
  smarts: "[Cl,Br,I][CX4][CX3]=O"
  match: CC(=O)CCl
  near_miss: CC(=O)CCCl
  aliases: ["α-halo carbonyl", "alpha-halocarbonyl", "haloacetyl"]
  examples:
    - a leaving halogen beside a C=O
    - chloroacetamide or bromoketone electrophiles
    - which have X-C-C=O
    - Cl, Br or I on the saturated carbon adjacent to a carbonyl
    - X-CH2-C(=O), a halogen one carbon away from C=O
    - cysteine alkylators like iodoacetamide and phenacyl bromide, halogen alpha to C=O
    - Which compounds have an alpha-halo carbonyl?
    - ketones, esters or amides halogenated at the alpha position
    - α-halocarbonyls
    - halogen on the carbon next to a carbonyl
  cost: 2

- name: trifluoromethyl
  description: CF3 groups on any atom, trifluoromethoxy included, not difluoromethyl.
  smarts: "[CX4](F)(F)F"
  match: CC(F)(F)F
  near_miss: CC(F)F
  aliases: ["CF3", "trifluoromethylated", "F3C", "three fluorines on one carbon", "three fluorines on the same carbon"]
  examples:
    - a carbon with three fluorines
    - a fully fluorinated methyl
    - which carry C(F)(F)F
    - a terminal carbon whose three hydrogens are all replaced by fluorine
    - "-CF3 substituents, one carbon bearing 3 F atoms"
    - the CF3 on the ring of fluoxetine and celecoxib
    - How many trifluoromethyl groups does each molecule have?
    - a perfluorinated one-carbon group attached to any atom
    - CF3 groups
  cost: 2

- name: difluoromethyl
  description: CHF2 groups on any atom, difluoromethoxy included, not CF3.
  smarts: "[CX4H1](F)F"
  match: CC(F)F
  near_miss: CC(F)(F)F
  aliases: ["CHF2", "CF2H"]
  examples:
    - a carbon with two fluorines and one hydrogen
    - the lipophilic hydrogen-bond donor isostere
    - a doubly fluorinated methyl
    - a terminal carbon bearing one H and 2 F atoms
    - "-CF2H substituents, a methyl with two hydrogens replaced by fluorine"
    - the CHF2 of eflornithine and pyrazole SDHI fungicides
    - Which compounds have a difluoromethyl group?
    - a twice-fluorinated one-carbon group that keeps its last hydrogen
    - CHF2 on any atom
  cost: 2

- name: gem_difluoro
  description: Number of sp3 carbons with exactly two fluorines, CHF2 included, not CF3.
  smarts: "[CX4;!$(C(F)(F)F)](F)F"
  match: CC(F)(F)C
  near_miss: CC(F)(F)F
  aliases: ["CF2", "difluoromethylene", "geminal difluoride", "geminal difluoro", "gem-difluoride", "geminal fluorines"]
  examples:
    - two fluorines on the same carbon
    - a ketone treated with DAST
    - which have C(F)(F) but not CF3
    - a saturated carbon carrying exactly two fluorine atoms
    - R-CF2-R, a pair of fluorines sharing one sp3 carbon
    - the ring CF2 of gemcitabine and maraviroc
    - How many gem-difluoro carbons does each molecule have?
    - a methylene with both hydrogens swapped for fluorine
    - sp3 carbon with exactly two fluorines
  cost: 4

- name: trifluoromethoxy
  description: OCF3 groups.
  smarts: "[OX2]C(F)(F)F"
  match: COC(F)(F)F
  near_miss: CC(F)(F)F
  aliases: ["OCF3", "trifluoromethyl ether"]
  examples:
    - a CF3 attached through oxygen
    - a fully fluorinated methoxy
    - the substituent of riluzole
    - an ether oxygen bonded to a carbon with three fluorines
    - R-O-CF3, an oxygen-linked carbon bearing 3 F atoms
    - the aryl OCF3 ether of pretomanid and delamanid
    - Which compounds carry a trifluoromethoxy group?
    - an OMe with all three hydrogens replaced by fluorine
  cost: 2

- name: difluoromethoxy
  description: OCHF2 groups.
  smarts: "[OX2][CH](F)F"
  match: COC(F)F
  near_miss: COC(F)(F)F
  aliases: ["OCHF2", "OCF2H"]
  examples:
    - a CHF2 attached through oxygen
    - a doubly fluorinated methoxy
    - the substituent of pantoprazole
    - an ether oxygen bonded to a carbon with two fluorines and one hydrogen
    - R-O-CF2H, an oxygen-linked carbon bearing H and 2 F atoms
    - the aryl OCHF2 ether of roflumilast
    - Which compounds carry a difluoromethoxy group?
    - an OMe with two of its hydrogens replaced by fluorine
    - CHF2 groups attached through oxygen
  cost: 2

- name: trichloromethyl
  description: CCl3 groups.
  smarts: "[CX4](Cl)(Cl)Cl"
  match: CC(Cl)(Cl)Cl
  near_miss: CC(Cl)Cl
  aliases: ["CCl3"]
  examples:
    - a carbon with three chlorines
    - a fully chlorinated methyl
    - the end group of chloral
    - a terminal carbon whose three hydrogens are all replaced by chlorine
    - "-CCl3 substituents, one carbon bearing 3 Cl atoms"
    - the CCl3 of DDT and the Troc protecting group
    - Do any of these have a trichloromethyl group?
    - a perchlorinated one-carbon group attached to any atom
    - CCl3 group
  cost: 2

- name: aryl_fluoride
  description: Number of fluorine atoms on an aromatic carbon, not CF3.
  smarts: cF
  match: Fc1ccccc1
  near_miss: FCc1ccccc1
  aliases: ["fluoroarene", "aromatic fluorine", "aromatic fluoride", "aryl fluorine", "fluoroaromatic", "fluoroaryl", "fluorine on an aromatic ring", "fluorine on an aromatic carbon", "Ar-F", "F on an aromatic ring", "F on an aromatic carbon", "fluoro on an aromatic ring"]
  examples:
    - F attached directly to an arene
    - fluoro-substituted benzene or heteroaryl rings
    - ring-bound fluorine as in fluorobenzene
    - fluorine bonded straight to a carbon of any aromatic or heteroaromatic ring
    - Ar-F and HetAr-F bonds, fluorine on an aromatic carbon
    - arenes or heteroarenes fluorinated on the ring itself
    - the fluorines on the aromatic rings of ciprofloxacin and voriconazole
    - How many aryl fluorides does each molecule have?
    - fluorines on aromatic carbon
  cost: 2

- name: alkyl_fluoride
  description: Number of fluorine atoms on an sp3 carbon, CF3 groups included.
  smarts: "[CX4]F"
  match: FCC
  near_miss: Fc1ccccc1
  aliases: ["fluoroalkane", "aliphatic fluorine", "aliphatic fluoride", "fluoroalkyl", "fluorine on an sp3 carbon", "fluorine on a saturated carbon", "F on an sp3 carbon"]
  examples:
    - F attached to a tetrahedral carbon
    - fluoro-substituted saturated chains
    - chain-bound fluorine as in fluoroethane
    - fluorine bonded to a carbon that has four single bonds
    - C(sp3)-F bonds, such as R-CH2-F or R2CH-F
    - compounds fluorinated at a saturated aliphatic position
    - the fluorine on saturated carbon in FDG and dexamethasone
    - How many alkyl fluorides does each molecule have?
    - F atoms on saturated carbon
    - fluorines on sp3 carbon
  cost: 3

- name: aryl_chloride
  description: Number of chlorine atoms on an aromatic carbon, not chloride ions.
  smarts: cCl
  match: Clc1ccccc1
  near_miss: ClCc1ccccc1
  aliases: ["chloroarene", "aromatic chlorine", "aromatic chloride", "aryl chlorine", "chloroaromatic", "chloroaryl", "chlorine on an aromatic ring", "chlorine on an aromatic carbon", "Ar-Cl", "Cl on an aromatic ring", "Cl on an aromatic carbon", "chloro on an aromatic ring"]
  examples:
    - Cl attached directly to an arene
    - chloro-substituted benzene or heteroaryl rings
    - ring-bound chlorine as in chlorobenzene
    - chlorine bonded straight to a carbon of any aromatic or heteroaromatic ring
    - Ar-Cl and HetAr-Cl bonds, chlorine on an aromatic carbon
    - arenes or heteroarenes chlorinated on the ring itself
    - the chlorine on the aromatic ring of chloroquine and imidacloprid
    - How many aryl chlorides does each molecule have?
    - ArCl
  cost: 2

- name: alkyl_chloride
  description: Number of chlorine atoms on an sp3 carbon, not acyl chlorides or chloride ions.
  smarts: "[CX4]Cl"
  match: ClCC
  near_miss: Clc1ccccc1
  aliases: ["chloroalkane", "aliphatic chlorine", "aliphatic chloride", "chloroalkyl", "chlorine on an sp3 carbon", "chlorine on a saturated carbon", "Cl on an sp3 carbon"]
  examples:
    - Cl attached to a tetrahedral carbon
    - chloro-substituted saturated chains
    - chain-bound chlorine as in chloroethane
    - chlorine bonded to a carbon that has four single bonds
    - C(sp3)-Cl bonds, such as R-CH2-Cl or R2CH-Cl
    - compounds chlorinated at a saturated aliphatic position
    - the chlorines on saturated carbon in nitrogen mustards and lindane
    - How many alkyl chlorides does each molecule have?
    - chlorines bound to sp3 carbons
  cost: 2

- name: aryl_bromide
  description: Number of bromine atoms on an aromatic carbon, not bromide ions.
  smarts: cBr
  match: Brc1ccccc1
  near_miss: BrCc1ccccc1
  aliases: ["bromoarene", "aromatic bromine", "aromatic bromide", "aryl bromine", "bromoaromatic", "bromoaryl", "bromine on an aromatic ring", "bromine on an aromatic carbon", "Ar-Br", "Br on an aromatic ring", "Br on an aromatic carbon", "bromo on an aromatic ring"]
  examples:
    - Br attached directly to an arene
    - bromo-substituted benzene or heteroaryl rings
    - ring-bound bromine as in bromobenzene
    - bromine bonded straight to a carbon of any aromatic or heteroaromatic ring
    - Ar-Br and HetAr-Br bonds, bromine on an aromatic carbon
    - arenes or heteroarenes brominated on the ring itself
    - the bromine on the aromatic ring of brimonidine, a Buchwald coupling handle
    - How many aryl bromides does each molecule have?
    - bromine atoms are attached to aromatic carbon
    - ArBr
  cost: 2

- name: alkyl_bromide
  description: Number of bromine atoms on an sp3 carbon, not bromide ions.
  smarts: "[CX4]Br"
  match: BrCC
  near_miss: Brc1ccccc1
  aliases: ["bromoalkane", "aliphatic bromine", "aliphatic bromide", "bromoalkyl", "bromine on an sp3 carbon", "bromine on a saturated carbon", "Br on an sp3 carbon"]
  examples:
    - Br attached to a tetrahedral carbon
    - bromo-substituted saturated chains
    - chain-bound bromine as in bromoethane
    - bromine bonded to a carbon that has four single bonds
    - C(sp3)-Br bonds, such as R-CH2-Br or R2CH-Br
    - compounds brominated at a saturated aliphatic position
    - SN2 alkylating agents like 1-bromobutane, with bromine on saturated carbon
    - How many alkyl bromides does each molecule have?
    - bromines on saturated carbons
  cost: 2

- name: aryl_iodide
  description: Number of iodine atoms on an aromatic carbon, not iodide ions.
  smarts: cI
  match: Ic1ccccc1
  near_miss: ICc1ccccc1
  aliases: ["iodoarene", "aromatic iodine", "aromatic iodide", "aryl iodine", "iodoaromatic", "iodoaryl", "iodine on an aromatic ring", "iodine on an aromatic carbon", "Ar-I", "iodo on an aromatic ring"]
  examples:
    - I attached directly to an arene
    - iodo-substituted benzene or heteroaryl rings
    - ring-bound iodine as in iodobenzene
    - iodine bonded straight to a carbon of any aromatic or heteroaromatic ring
    - Ar-I and HetAr-I bonds, iodine on an aromatic carbon
    - arenes or heteroarenes iodinated on the ring itself
    - the iodines on the aromatic rings of thyroxine and amiodarone
    - How many aryl iodides does each molecule have?
    - iodine attached to an aromatic ring
    - iodines on the aromatic ring
  cost: 3

- name: alkyl_iodide
  description: Number of iodine atoms on an sp3 carbon.
  smarts: "[CX4]I"
  match: ICC
  near_miss: Ic1ccccc1
  aliases: ["iodoalkane", "aliphatic iodine", "aliphatic iodide", "iodoalkyl", "iodine on an sp3 carbon", "iodine on a saturated carbon"]
  examples:
    - I attached to a tetrahedral carbon
    - iodo-substituted saturated chains
    - chain-bound iodine as in iodoethane
    - iodine bonded to a carbon that has four single bonds
    - C(sp3)-I bonds, such as R-CH2-I or R2CH-I
    - compounds iodinated at a saturated aliphatic position
    - SN2 alkylating agents like iodomethane, with iodine on saturated carbon
    - How many alkyl iodides does each molecule have?
    - iodine on sp3 C
  cost: 2

- name: fluorophenyl
  description: Number of fluorine atoms on a benzene ring.
  smarts: Fc1ccccc1
  match: Fc1ccccc1
  near_miss: Fc1ccccn1
  aliases: ["fluorine on a benzene ring", "F on a benzene ring"]
  examples:
    - F directly on benzene, not on a heteroarene
    - which have Ph-F
    - fluoro-substituted phenyl rings
    - fluorine atoms bonded to a six-carbon aromatic ring
    - C6H4F or C6H3F2, counting each F on benzene specifically
    - the para fluorine on the phenyl of haloperidol and paroxetine
    - Which compounds have a fluorophenyl group?
    - a benzene ring fluorinated at the ortho, meta or para position
    - fluorines sitting on a benzene ring
  cost: 2

- name: chlorophenyl
  description: Number of chlorine atoms on a benzene ring.
  smarts: Clc1ccccc1
  match: Clc1ccccc1
  near_miss: Clc1ccccn1
  aliases: ["chlorine on a benzene ring", "Cl on a benzene ring"]
  examples:
    - Cl directly on benzene, not on a heteroarene
    - which have Ph-Cl
    - chloro-substituted phenyl rings
    - chlorine atoms bonded to a six-carbon aromatic ring
    - C6H4Cl or C6H3Cl2, counting each Cl on benzene specifically
    - the chlorines on the phenyl of sertraline and diclofenac
    - Which compounds have a chlorophenyl group?
    - a benzene ring chlorinated at the ortho, meta or para position
    - chlorine atoms on a benzene ring
    - chlorine joined to a benzene ring
  cost: 2
