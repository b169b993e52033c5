# Alkyl, aryl and unsaturated units. Each pattern has a molecule that matches and a near miss.

- name: alkene
  description: Number of non-aromatic C=C double bonds, in rings or chains, those of enones included, not aromatic bonds.
  smarts: "[CX3]=[CX3]"
  match: CC=CC
  near_miss: c1ccccc1
  aliases: ["olefin", "C=C", "carbon-carbon double bond", "C=C double bond", "C=C bond", "olefinic", "alkenyl", "non-aromatic C=C", "non-aromatic carbon-carbon double bond", "olefinic double bond"]
  examples:
    - two carbons doubly bonded outside an aromatic ring
    - which would decolourise bromine water
    - sites for catalytic hydrogenation of C=C
    - every double bond between two non-aromatic carbon atoms
    - R2C=CR2 unsaturation, in a chain or a ring
    - the C=C of oleic acid, open to epoxidation or ozonolysis
    - How many alkenes does each molecule contain?
    - pairs of aliphatic sp2 carbons sharing a pi bond
    - non-aromatic C=C bonds
  cost: 2

- name: terminal_alkene
  description: C=CH2 groups.
  smarts: "[CH2]=[CX3]"
  match: CC=C
  near_miss: CC=CC
  aliases: ["terminal olefin", "terminal double bond"]
  examples:
    - a double bond at the end of a chain
    - an alkene carbon with two hydrogens
    - handles for cross metathesis
    - a carbon-carbon double bond that ends in CH2
    - R2C=CH2, including exocyclic methylidene and isopropenyl groups
    - the =CH2 end left by Wittig or Tebbe methylenation
    - Which compounds have a terminal alkene?
    - an olefin with one end wholly unsubstituted
    - "=CH2 ends"
    - C=CH2 ends
  cost: 2

- name: vinyl
  description: CH=CH2 groups.
  smarts: "[CH2]=[CX3H1]"
  match: CC=C
  near_miss: CC(C)=C
  aliases: ["ethenyl", "CH=CH2"]
  examples:
    - a monosubstituted double bond
    - the side chain of styrene
    - a two-carbon unsaturated substituent
    - a two-carbon substituent made of CH doubly bonded to CH2
    - R-CH=CH2, a double bond carrying three hydrogens
    - the pendant CH=CH2 of quinine and heme
    - How many vinyl groups does each molecule have?
    - ethylene attached to the scaffold through one carbon
    - CH=CH2 units
  cost: 2

- name: allyl
  description: CH2CH=CH2 groups.
  smarts: "[CH2]=[CH][CH2]"
  match: NCC=C
  near_miss: NC=C
  aliases: ["2-propenyl", "prop-2-enyl"]
  examples:
    - a vinyl attached through a CH2
    - the N-substituent of naloxone
    - a three-carbon chain ending in a double bond
    - a methylene followed by a CH=CH2 double bond
    - R-CH2-CH=CH2, a C3H5 substituent attached by its saturated end
    - the CH2CH=CH2 side chain of eugenol and the Alloc group
    - Which compounds carry an allyl group?
    - propene attached to the scaffold through its sp3 carbon
    - prop-2-enyl groups
    - allylated
    - CH2CH=CH2 groups
  cost: 2

- name: conjugated_diene
  description: Number of pairs of non-aromatic C=C bonds with one single bond between them, those in rings included, not aromatic rings or allenes.
  smarts: C=CC=C
  match: C=CC=C
  near_miss: C=CCC=C
  aliases: ["diene", "1,3-diene"]
  examples:
    - two alternating double bonds
    - the four-carbon partner in a Diels-Alder reaction
    - which have C=C-C=C
    - two C=C bonds separated by exactly one single bond
    - CH=CH-CH=CH, a double, single, double run of four carbons
    - the butadiene unit of isoprene and sorbic acid
    - Which molecules contain a conjugated diene?
    - a pair of non-aromatic olefins in conjugation with each other
    - two C=C separated by just one single bond
    - two alkenes separated by one single bond
  cost: 3

- name: allene
  description: C=C=C groups.
  smarts: C=C=C
  match: C=C=C
  near_miss: C=CC=C
  aliases: ["cumulated diene", "allenyl"]
  examples:
    - two double bonds sharing a carbon
    - propadiene units
    - axially chiral cumulenes
    - a central carbon doubly bonded to two other carbons
    - R2C=C=CR2, three carbons with consecutive double bonds
    - the cumulated C=C=C unit of fucoxanthin and enprostil
    - Is there an allene in any of these?
    - back-to-back carbon-carbon double bonds meeting at one sp carbon
    - C=C=C unit
    - C=C=C
  cost: 3

- name: alkyne
  description: C≡C triple bonds, terminal or internal, not nitriles.
  smarts: "[CX2]#[CX2]"
  match: CC#C
  near_miss: CC#N
  aliases: ["acetylene", "C≡C", "C#C", "carbon-carbon triple bond", "acetylenic", "alkynyl", "C≡C triple bond", "C≡C bond"]
  examples:
    - two carbons triply bonded
    - linear sp carbon pairs
    - what a Lindlar catalyst reduces
    - every triple bond between two carbon atoms, wherever it lies
    - C≡C units of any substitution pattern
    - any carbon-carbon triple bond, as in ethinylestradiol or efavirenz
    - How many alkynes does each molecule have?
    - pairs of sp-hybridised carbons sharing two pi bonds
  cost: 2

- name: terminal_alkyne
  description: C≡CH groups, propargyl groups included, not internal alkynes or nitriles.
  smarts: C#[CH]
  match: CC#C
  near_miss: CC#CC
  aliases: ["fr_term_acetylene", "terminal acetylene", "ethynyl", "C≡CH", "terminal triple bond"]
  examples:
    - a triple bond ending in hydrogen
    - partners for an azide in CuAAC
    - substrates for Sonogashira coupling
    - a carbon-carbon triple bond at the end of a chain
    - R-C≡C-H, with an acidic hydrogen on the sp carbon
    - the clickable C≡CH of erlotinib and ethinylestradiol
    - Which compounds have a terminal alkyne?
    - a monosubstituted acetylene with one free CH end
  cost: 3

- name: internal_alkyne
  description: C≡C bonds with a carbon on each end.
  smarts: "[#6]C#C[#6]"
  match: CC#CC
  near_miss: CC#C
  aliases: ["disubstituted alkyne", "internal acetylene", "non-terminal alkyne", "internal triple bond"]
  examples:
    - a triple bond in the middle of a chain
    - an acetylene substituted on both sides
    - which have C-C≡C-C
    - a carbon-carbon triple bond flanked by carbons at both ends
    - R-C≡C-R, both sp carbons bearing a carbon substituent
    - the C≡C linker between two rings in ponatinib and efavirenz
    - Which compounds have an internal alkyne?
    - a doubly substituted triple bond acting as a rigid spacer
    - C≡C carrying a carbon at each end
    - non-terminal C≡C
  cost: 4

- name: propargyl
  description: CH2C≡CH groups.
  smarts: "[CH]#C[CH2]"
  match: NCC#C
  near_miss: CC(C)C#C
  aliases: ["2-propynyl", "prop-2-ynyl"]
  examples:
    - an ethynyl attached through a CH2
    - the N-substituent of selegiline
    - a three-carbon chain ending in a triple bond
    - a methylene followed by a C≡CH triple bond
    - R-CH2-C≡CH, a C3H3 substituent attached by its saturated end
    - the N-CH2C≡CH of MAO inhibitors like rasagiline and pargyline
    - Which molecules carry a propargyl group?
    - propyne attached to the scaffold through its sp3 carbon
    - CH2C≡CH groups
    - propargyl group
  cost: 3

- name: methyl
  description: CH3 groups on any atom, methoxy and N-methyl included.
  smarts: "[CX4H3]"
  match: CC
  near_miss: C1CC1
  aliases: ["CH3", "methylated"]
  examples:
    - carbons with three hydrogens
    - how many one-carbon end groups
    - terminal saturated carbons
    - every CH3, whichever atom it is attached to
    - sp3 carbons bearing 3 hydrogens and one other neighbour
    - the three CH3 groups of caffeine, or a magic Me substituent
    - How many methyl groups does each molecule have?
    - the total count of Me substituents and chain ends
    - CH3 groups
    - Me groups
  cost: 3

- name: methylene
  description: Number of sp3 CH2 groups.
  smarts: "[CX4H2]"
  match: CCC
  near_miss: CC
  aliases: ["CH2"]
  examples:
    - saturated carbons with two hydrogens
    - which carbons point down in a DEPT-135
    - two-hydrogen chain links
    - tetrahedral carbons bearing exactly 2 hydrogens
    - "-CH2- units in chains or saturated rings"
    - the repeating CH2 links of polyethylene and fatty acid chains
    - How many methylene groups does each molecule have?
    - sp3 carbons with two heavy neighbours and two protons
    - Methylene groups
    - methylene units
    - CH2 groups
  cost: 3

- name: methine
  description: Number of sp3 CH groups.
  smarts: "[CX4H1]"
  match: CC(C)C
  near_miss: CCC
  aliases: ["sp3 CH", "aliphatic CH"]
  examples:
    - saturated carbons with a single hydrogen
    - tetrahedral carbons with three heavy neighbours
    - one-hydrogen branch points
    - tetrahedral carbons bearing exactly 1 hydrogen
    - R3C-H, an sp3 carbon with three substituents and one proton
    - saturated CH carbons seen in DEPT-90, like the centre of isobutane
    - How many methine carbons does each molecule have?
    - trisubstituted saturated carbons that keep one H
    - sp3 carbons carrying exactly one hydrogen
    - methine carbons
  cost: 3

- name: quaternary_carbon
  description: Number of sp3 carbons bonded to four carbons, those of tert-butyl groups on carbon included.
  smarts: "[CX4]([#6])([#6])([#6])[#6]"
  match: CC(C)(C)C
  near_miss: CC(C)(C)O
  aliases: ["quaternary centre", "all-carbon quaternary centre", "quaternary carbon centre", "four carbons on one carbon"]
  examples:
    - a carbon with four carbon neighbours
    - neopentane-like centres
    - fully carbon-substituted tetrahedral atoms
    - an sp3 carbon whose four bonds all go to other carbons
    - CR4 centres with 4 carbon substituents and no hydrogen
    - all-carbon tetrasubstituted centres like C13 of the steroids
    - How many quaternary carbons does each molecule have?
    - a saturated carbon completely surrounded by carbon atoms
    - sp3 carbons bonded to four other carbons
    - carbon bonded to four other carbons
  cost: 4

- name: ethyl
  description: CH2CH3 groups, the ends of longer chains included.
  smarts: "[CH3][CX4H2]"
  match: CCO
  near_miss: CC(C)O
  aliases: ["C2H5", "CH2CH3"]
  examples:
    - a methyl on a CH2
    - which would show a triplet and a quartet by NMR
    - two-carbon saturated end groups
    - a CH3 joined to a saturated CH2
    - "-CH2-CH3 ends, Et groups on any atom"
    - the two Et groups on the amine of lidocaine
    - How many ethyl groups does each molecule have?
    - a saturated alkyl substituent two carbons long
    - Et groups
  cost: 2

- name: isopropyl
  description: CH(CH3)2 groups.
  smarts: "[CH3][CX4H1][CH3]"
  match: CC(C)O
  near_miss: CC(C)(C)O
  aliases: ["iPr", "i-Pr", "propan-2-yl", "2-propyl", "iso-propyl"]
  examples:
    - a CH with two methyls
    - the side chain of valine
    - which would show a septet and a doublet by NMR
    - a three-carbon alkyl attached through its middle carbon
    - "-CH(CH3)2, two methyls sharing a carbon that has one hydrogen"
    - the CHMe2 groups of propofol and on propranolol's nitrogen
    - Which compounds carry an isopropyl group?
    - a branched C3H7 substituent forking into two methyls
    - CH(CH3)2 units
    - isopropyl groups
  cost: 2

- name: tert_butyl
  description: C(CH3)3 groups, those of Boc and pivaloyl included.
  smarts: "[CX4]([CH3])([CH3])[CH3]"
  match: CC(C)(C)O
  near_miss: CC(C)O
  aliases: ["t-butyl", "tBu", "t-Bu", "tertiary butyl", "tertbutyl", "C(CH3)3"]
  examples:
    - a carbon with three methyls
    - which would show a nine-proton singlet
    - the bulky four-carbon alkyl
    - three CH3 groups sharing one fully substituted carbon
    - "-CMe3, a C4H9 group attached through its central carbon"
    - the bulky C(CH3)3 of BHT, salbutamol and Boc groups
    - How many tert-butyl groups does each molecule have?
    - a trimethyl-substituted saturated carbon as an end group
    - C(CH3)3 group
    - tert-butyl group
  cost: 2

- name: isobutyl
  description: CH2CH(CH3)2 groups.
  smarts: "[CH3][CH]([CH3])[CX4H2]"
  match: CC(C)CO
  near_miss: CC(C)O
  aliases: ["iBu", "2-methylpropyl"]
  examples:
    - an isopropyl attached through a CH2
    - the side chain of leucine
    - the alkyl tail of ibuprofen
    - a methylene followed by a CH bearing two methyls
    - "-CH2-CHMe2, a four-carbon alkyl forked at its far end"
    - the CH2CH(CH3)2 branch of pregabalin and on darunavir's nitrogen
    - Which compounds carry an isobutyl group?
    - a C4H9 group attached through CH2 and branched at the second carbon
    - i-Bu
  cost: 2

- name: n_butyl
  description: CH2CH2CH2CH3 groups, the ends of longer chains included.
  smarts: "[CH3][CH2][CH2][CX4H2]"
  match: CCCCO
  near_miss: CCCO
  aliases: ["nBu", "normal butyl"]
  examples:
    - a straight four-carbon tail
    - an unbranched chain of three CH2 and a methyl
    - linear C4 alkyl ends
    - three consecutive methylenes ending in a CH3
    - "-CH2CH2CH2CH3, a linear saturated chain of 4 carbons"
    - the straight C4H9 chain of bupivacaine and losartan
    - Which compounds have an n-butyl group?
    - a four-carbon alkyl attached at its end, with no branching
    - n-Bu
    - straight CH2CH2CH2CH3 chain
  cost: 2

- name: gem_dimethyl
  description: Number of fully substituted sp3 carbons with exactly two methyls.
  smarts: "[CX4H0;!$(C([CH3])([CH3])[CH3])]([CH3])[CH3]"
  match: CC1(C)CCC1
  near_miss: CC(C)(C)O
  aliases: ["geminal dimethyl", "geminal methyls"]
  examples:
    - two methyls on the same quaternary carbon
    - the Thorpe-Ingold motif
    - which have C(Me)2 within a chain or ring
    - a hydrogen-free saturated carbon carrying exactly two CH3 groups
    - R-C(CH3)2-R, a pair of methyls sharing one tetrasubstituted carbon
    - the CMe2 in the ring of penicillins and camphor's bridge
    - Which compounds have a gem-dimethyl group?
    - a methylene with both hydrogens swapped for methyls
    - fully substituted sp3 carbon carrying just two methyls
  cost: 4

- name: phenyl
  description: Number of unsubstituted C6H5 groups, monosubstituted benzene rings, those of benzyl groups included.
  smarts: "[cH]1[cH][cH][cH][cH]c1"
  match: Cc1ccccc1
  near_miss: Cc1ccc(C)cc1
  aliases: ["C6H5", "unsubstituted phenyl", "monosubstituted benzene", "monosubstituted phenyl"]
  examples:
    - a benzene ring with only one attachment
    - a pendant ring with five aromatic hydrogens
    - bare Ph substituents
    - a six-carbon aromatic ring attached at one position and otherwise bare
    - "-C6H5 groups, a benzene that keeps 5 hydrogens"
    - the two plain Ph rings of phenytoin
    - How many unsubstituted phenyl groups does each molecule have?
    - a terminal benzene ring carrying no further substituents
    - monosubstituted benzene ring
    - Ph groups
  cost: 3

- name: benzyl
  description: Number of unsubstituted C6H5CH2 groups.
  smarts: "[cH]1[cH][cH][cH][cH]c1[CX4H2]"
  match: OCc1ccccc1
  near_miss: Oc1ccccc1
  aliases: ["PhCH2", "phenylmethyl", "CH2Ph"]
  examples:
    - a plain phenyl attached through a CH2
    - the side chain of phenylalanine
    - protecting groups removed by hydrogenolysis
    - a methylene bearing an otherwise bare benzene ring
    - "-CH2-C6H5, toluene attached through its methyl carbon"
    - the Bn group on donepezil's nitrogen or in Cbz
    - Which compounds carry a benzyl group?
    - an unsubstituted benzene ring on a one-carbon CH2 spacer
    - Bn group
    - C6H5CH2 units
  cost: 3

- name: benzhydryl
  description: Number of pairs of benzene rings on one sp3 carbon.
  smarts: "[CX4](c1ccccc1)c1ccccc1"
  match: c1ccccc1Cc1ccccc1
  near_miss: c1ccccc1CCc1ccccc1
  aliases: ["diphenylmethane", "diphenylmethyl", "diarylmethane"]
  examples:
    - two phenyls on the same saturated carbon
    - the core of diphenhydramine
    - which have Ph-C-Ph
    - one sp3 carbon bridging two benzene rings
    - Ph2CH- or Ar-CH2-Ar, with geminal benzene rings
    - the Ph2CH unit of modafinil and antihistamines like cetirizine
    - Which compounds contain a benzhydryl group?
    - a pair of phenyl rings sharing a single tetrahedral carbon
    - two benzene rings on the same sp3 carbon
  cost: 3

- name: biaryl
  description: Number of acyclic single bonds between two aromatic rings, biphenyls included.
  smarts: a-!@a
  match: c1ccccc1-c1ccccn1
  near_miss: c1ccc2ccccc2c1
  aliases: ["biaryl bond", "biaryl linkage", "aryl-aryl bond", "biaryl axis", "two directly linked aromatic rings", "two directly bonded aromatic rings", "single bond between two aromatic rings"]
  examples:
    - two aromatic rings joined directly
    - Suzuki coupling products
    - which have an Ar-Ar link
    - a non-ring single bond connecting one aromatic ring to another
    - Ar-Ar or Ar-HetAr, rings bonded with no linker atom
    - the ring-to-ring axis of biphenyl, BINOL and the sartans
    - How many biaryl bonds does each molecule have?
    - an arene or heteroarene carrying another aromatic ring as a direct substituent
    - single bonds joining two aromatic rings
  cost: 2

- name: stilbene
  description: Number of pairs of benzene rings at the two ends of a C=C.
  smarts: c1ccccc1C=Cc1ccccc1
  match: c1ccccc1C=Cc1ccccc1
  near_miss: c1ccccc1CCc1ccccc1
  aliases: ["1,2-diphenylethene", "stilbenoid"]
  examples:
    - two phenyls linked by a double bond
    - the skeleton of resveratrol
    - which have Ph-C=C-Ph
    - a carbon-carbon double bond with a benzene ring on each end
    - Ar-CH=CH-Ar, two benzene rings bridged by an olefin
    - the 1,2-diaryl ethene core of tamoxifen and combretastatin
    - Which of these molecules contain a stilbene?
    - an ethylene bridge, cis or trans, joining a pair of phenyls
    - C=C carrying a benzene ring at each end
  cost: 5

- name: styrene
  description: C=C bonds conjugated to a benzene ring, once for each ring.
  smarts: c1ccccc1C=C
  match: C=Cc1ccccc1
  near_miss: C=CCc1ccccc1
  aliases: ["styryl", "vinylbenzene"]
  examples:
    - an alkene directly on a phenyl
    - which have Ph-C=C
    - Heck coupling products
    - a carbon-carbon double bond conjugated with a benzene ring
    - C6H5-CH=CH-R, a benzene ring bonded to an olefinic carbon
    - the phenyl-conjugated C=C of cinnamic acid and anethole
    - Which compounds contain a styrene unit?
    - a benzene ring carrying an alkenyl substituent
    - alkenes conjugated to a benzene ring
  cost: 5
