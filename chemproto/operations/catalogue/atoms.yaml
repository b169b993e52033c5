# Counts of atoms by kind.

- name: heavy_atoms
  description: Number of atoms other than hydrogen.
  function: rdMolDescriptors:CalcNumHeavyAtoms
  aliases: ["HeavyAtomCount", "NumHeavyAtoms", "HAC", "non-hydrogen atom", "non-H atom", "MQN12", "heavies", "atoms other than hydrogen", "atoms excluding hydrogen", "CalcNumHeavyAtoms", "MQN heavy atoms", "atoms in the hydrogen-suppressed graph", "vertices in the hydrogen-suppressed graph", "nodes in the hydrogen-suppressed graph", "atoms ignoring hydrogens", "molecular quantum number 12", "twelfth molecular quantum number"]
  examples:
    - how many atoms are there if hydrogens are ignored
    - size of the skeleton in atoms
    - vertices in the hydrogen-suppressed graph
    - count every atom heavier than hydrogen, whatever the element
    - the order of the molecular graph once hydrogens are deleted
    - how many C, N, O and other skeletal atoms, leaving out H
    - the atom tally that ligand efficiency divides binding energy by
    - What is the heavy atom count of each compound?
    - heavy atom count
    - hevy atoms
    - GetNumHeavyAtoms
  stereo: ignored
  cost: 1

- name: total_atoms
  description: Number of atoms, hydrogens included.
  function: rdMolDescriptors:CalcNumAtoms
  aliases: ["atoms", "NumAtoms", "total atom count", "atoms including hydrogens", "atoms with hydrogens", "atoms counting hydrogens", "atoms in total", "all atoms", "CalcNumAtoms"]
  examples:
    - how many atoms in all, with every H
    - add up the subscripts of the formula
    - size of the molecule with explicit hydrogens
    - count every nucleus in the molecule, light ones as well
    - how many atoms altogether after adding all the hydrogens
    - number of lines of coordinates in its full XYZ file
    - the complete atom tally, 24 for caffeine and 9 for ethanol
    - What is the total number of atoms in each structure?
    - atoms, hydrogens included
    - atoms in total, hydrogens included
    - atoms once hydrogens are added
    - total atoms including hydrogens
    - all atoms, hydrogens too
    - atoms counting also hydrogens
    - atoms in total, with the H
    - total atom count including hydrogens
  stereo: ignored
  cost: 1

- name: heteroatoms
  description: Number of atoms other than carbon and hydrogen.
  function: rdMolDescriptors:CalcNumHeteroatoms
  aliases: ["NumHeteroatoms", "hetero atom", "non-carbon heavy atom", "CalcNumHeteroatoms"]
  examples:
    - atoms that are neither C nor H
    - count N, O, S and halogens together
    - how many non-carbon atoms in the skeleton
    - number of atoms of any element besides carbon and hydrogen
    - what is left to count after removing every C and H
    - tally everything that sets it apart from a hydrocarbon, atom by atom
    - non-carbon, non-hydrogen atoms anywhere, such as the six in caffeine
    - How many heteroatoms does each of these compounds have?
    - atoms other than C and H
  stereo: ignored
  cost: 3

- name: distinct_elements
  description: Number of different elements, hydrogen included.
  function: .atoms:elements
  aliases: ["different elements", "element types", "unique elements", "kinds of element"]
  examples:
    - how many sorts of atom does it contain
    - how many symbols appear in its formula
    - elemental diversity
    - how many different atomic numbers occur in the structure
    - count each chemical element once, however often it appears
    - how many boxes of the periodic table does it draw on
    - variety of elements, three for glucose and four for caffeine
    - How many distinct elements is each compound made of?
    - different chemical elements
    - distinct chemical elements
  stereo: ignored
  cost: 27

- name: aromatic_atoms
  description: Number of aromatic atoms.
  smarts: a
  match: c1ccccc1
  near_miss: C1CCCCC1
  aliases: ["aromatic heavy atom", "atoms in aromatic rings", "aromatic ring atom", "NumAromaticAtoms"]
  examples:
    - how many atoms belong to an aromatic system
    - lowercase atoms in its SMILES
    - size of the delocalised ring systems in atoms
    - atoms of any element that sit in a Hückel ring
    - count the individual members of all aryl and heteroaryl rings
    - number of atoms flagged as aromatic, whatever their element
    - atoms sharing in the aromaticity, all six in pyridine and nine in indole
    - How many aromatic atoms does each molecule have?
    - atoms that belong to an aromatic system
    - nAromAtom
  cost: 3

- name: aromatic_proportion
  description: Fraction of the heavy atoms that are aromatic.
  function: .atoms:aromatic_proportion
  returns: number
  aliases: ["aromatic fraction", "fraction aromatic", "fraction of aromatic atoms", "aromatic atom fraction", "aromatic ratio", "proportion of aromatic atoms"]
  examples:
    - what share of the skeleton is aromatic
    - aromatic atoms divided by heavy atoms
    - how much of it lies in arene rings
    - ratio of atoms in aromatic rings to all non-hydrogen atoms
    - on a scale of 0 to 1, how much of the skeleton is aryl or heteroaryl
    - the part of its heavy atoms, as a fraction, lying in Hückel rings
    - the AP term in Delaney's equation, one for benzene and zero for hexane
    - What is the aromatic proportion of each compound?
    - share of aromatic atoms among its heavy atoms
    - the fraction of heavy atoms that are aromatic
  stereo: ignored
  cost: 4

- name: aromatic_carbons
  description: Number of aromatic carbon atoms.
  smarts: c
  match: c1ccccc1
  near_miss: C1CCCCC1
  aliases: ["aryl carbon", "aromatic C"]
  examples:
    - carbons that belong to an aromatic ring
    - arene carbon count
    - how many C atoms are in delocalised rings
    - count just the carbon members of aryl and heteroaryl rings
    - number of carbons written as lowercase c in SMILES
    - C atoms that take part in a Hückel pi system
    - carbons in the aromatic core, six for toluene and five for pyridine
    - How many aromatic carbons are there in each molecule?
    - carbons belonging to aromatic rings
    - arom C
  cost: 3

- name: aliphatic_carbons
  description: Number of non-aromatic carbon atoms.
  smarts: C
  match: CC
  near_miss: c1ccccc1
  aliases: ["non-aromatic carbon"]
  examples:
    - carbons outside any aromatic ring
    - chain and alicyclic carbon count
    - how many C atoms are not in arenes
    - carbons of any hybridisation that are not flagged aromatic
    - number of carbons written as uppercase C in SMILES
    - C atoms left once the aryl and heteroaryl ones are excluded
    - non-aryl carbons, such as the two in styrene's vinyl group
    - How many aliphatic carbons does each compound contain?
    - carbons that are not aromatic
    - aliphatic carbon atoms
  cost: 6

- name: aromatic_nitrogens
  description: Number of aromatic nitrogen atoms.
  smarts: n
  match: c1ccncc1
  near_miss: Nc1ccccc1
  aliases: ["fr_Ar_N", "aromatic N", "heteroaromatic nitrogen", "nitrogens in aromatic rings"]
  examples:
    - N atoms that are part of an aromatic ring
    - pyridine-type and pyrrole-type N together
    - aza atoms in heteroarenes
    - count the nitrogen members of heteroaryl rings, substituted or bare
    - number of nitrogens written as lowercase n in SMILES
    - N atoms built into a Hückel pi system
    - nitrogens within the aromatic core, like the four of purine
    - How many aromatic nitrogen atoms does each molecule have?
    - nitrogens inside aromatic rings
  cost: 2

- name: aromatic_nh
  description: Number of aromatic nitrogens that carry a hydrogen.
  smarts: "[nH]"
  match: c1cc[nH]c1
  near_miss: Cn1cccc1
  aliases: ["fr_Ar_NH", "fr_Nhpyrrole", "pyrrole NH", "pyrrole-type NH", "pyrrolic NH", "aromatic N-H", "azole NH", "NH in an aromatic ring", "pyrrole-like NH"]
  examples:
    - ring N-H as in indole or imidazole
    - heteroaromatic nitrogens that can donate a hydrogen bond
    - unsubstituted azole nitrogens
    - nitrogen inside a heteroaromatic ring that still bears its proton
    - count the [nH] atoms, protonated nitrogens within an aromatic cycle
    - heteroaryl ring nitrogens with a hydrogen attached
    - the free N-H of tryptophan's indole or of a 1H-pyrazole
    - Which of these compounds have an aromatic NH?
    - aromatic nitrogens bearing a hydrogen
    - aromatic NH nitrogens
  cost: 2

- name: sp3_carbons
  description: Number of sp3 carbon atoms.
  function: .atoms:hybridised_carbons
  arguments: ["SP3"]
  aliases: ["sp3-hybridised carbon", "tetrahedral carbon", "saturated carbon", "Csp3", "sp3 C"]
  examples:
    - how many carbons have four single bonds
    - the absolute count behind Fsp3
    - carbons with tetrahedral geometry
    - number of carbon atoms with four sigma bonds
    - count the C atoms whose bond angles are near 109.5 degrees
    - how many four-coordinate, fully saturated carbon centres
    - carbons hybridised like those of methane or diamond, as a count
    - How many sp3 carbons does each molecule have?
    - sp3-hybridised carbon atoms
    - sp3 carbon atoms
    - tetrahedral carbon atoms
    - saturated, tetrahedral carbons
  stereo: ignored
  cost: 29

- name: sp2_carbons
  description: Number of sp2 carbon atoms, aromatic ones included.
  function: .atoms:hybridised_carbons
  arguments: ["SP2"]
  aliases: ["sp2-hybridised carbon", "trigonal carbon", "Csp2", "sp2 C"]
  examples:
    - how many carbons are trigonal planar
    - alkene, carbonyl and arene carbons together
    - carbons with one pi bond
    - number of carbon atoms with three sigma bonds and a p orbital
    - count the C atoms whose bond angles are near 120 degrees
    - how many flat, three-coordinate carbon centres
    - carbons hybridised like those of ethylene or graphite
    - How many sp2 carbons does each molecule have?
    - trigonal carbon atoms
    - sp2-hybridized carbon atoms
  stereo: ignored
  cost: 29

- name: sp_carbons
  description: Number of sp carbon atoms.
  function: .atoms:hybridised_carbons
  arguments: ["SP"]
  aliases: ["sp-hybridised carbon", "linear carbon", "Csp", "sp1 carbon"]
  examples:
    - how many carbons have linear geometry
    - alkyne and nitrile carbons together
    - carbons with two pi bonds
    - number of carbon atoms in a triple bond or between two cumulated double bonds
    - count the C atoms whose bond angle is 180 degrees
    - how many digonal, two-coordinate carbon centres
    - carbons hybridised like those of acetylene or the middle of allene
    - How many sp-hybridised carbons does each molecule have?
    - carbons with linear hybridisation
    - carbon with linear, sp hybridisation
  stereo: ignored
  cost: 30

- name: ring_atoms
  description: Number of atoms in rings.
  smarts: "[R]"
  match: C1CC1
  near_miss: CCC
  aliases: ["cyclic atom", "atoms in rings", "ring member", "atoms in a ring"]
  examples:
    - how many atoms lie on a cycle
    - size of the cyclic part in atoms
    - endocyclic atom count
    - atoms of any element that belong to at least one ring
    - count the vertices of the graph that lie on some cycle
    - total atoms making up all the rings, shared ones counted once
    - atoms within the cyclic framework, such as the 17 of a steroid nucleus
    - How many ring atoms does each compound have?
    - atoms are part of a ring
    - atoms tied up in rings
    - atoms are members of a ring
    - atoms belonging to a ring
  cost: 5

- name: chain_atoms
  description: Number of heavy atoms outside rings.
  smarts: "[!R;!#1]"
  match: CCC
  near_miss: C1CC1
  aliases: ["acyclic atom", "non-ring atom", "atoms outside rings", "acyclic heavy atom"]
  examples:
    - how many heavy atoms lie on no cycle
    - size of the side chains and linkers
    - exocyclic atom count
    - non-hydrogen atoms of any element that belong to no ring
    - skeleton atoms remaining once every ring member is removed
    - count the vertices of the graph that lie off all cycles
    - heavy atoms in the open-chain parts, such as the seven hanging off aspirin's ring
    - How many chain atoms does each compound have?
    - heavy atoms lie outside every ring
    - non-ring heavy atoms
    - heavy atoms outside of rings
  cost: 4

- name: ring_heteroatoms
  description: Number of atoms other than carbon in rings.
  smarts: "[R;!#6]"
  match: C1CO1
  near_miss: OC1CC1
  aliases: ["cyclic heteroatom", "heteroatoms in rings", "endocyclic heteroatom"]
  examples:
    - N, O and S atoms that are ring members
    - non-carbon atoms lying on a cycle
    - how many hetero positions in its rings
    - count the ring positions occupied by an element besides carbon
    - total of nitrogen, oxygen, sulfur and other non-carbon atoms built into rings
    - individual hetero atoms embedded within the cyclic framework
    - non-carbon ring members, two for morpholine and four for tetrazole
    - How many ring heteroatoms does each molecule have?
    - non-carbon atoms within rings
    - non-carbon atoms in their rings
  cost: 3

- name: ring_nitrogens
  description: Number of nitrogen atoms in rings (molecular quantum number 9).
  smarts: "[#7;R]"
  match: C1CN1
  near_miss: NC1CC1
  aliases: ["MQN9", "cyclic nitrogen", "nitrogens in rings", "nitrogen atoms in rings", "nitrogen atoms sitting in rings", "nitrogen in a ring", "endocyclic nitrogen", "ring N", "MQN ring nitrogens", "molecular quantum number 9", "ninth molecular quantum number"]
  examples:
    - N atoms that are ring members, aromatic or not
    - nitrogens lying on a cycle
    - how many aza positions
    - count the ring positions occupied by nitrogen, in any kind of ring
    - individual N atoms embedded within the cyclic framework
    - total nitrogen atoms built into cycles, saturated or unsaturated
    - endocyclic N atoms, two for piperazine and two for nicotine
    - How many ring nitrogens does each molecule have?
  cost: 2

- name: acyclic_nitrogens
  description: Number of nitrogen atoms outside rings (molecular quantum number 8).
  smarts: "[#7;!R]"
  match: NC1CC1
  near_miss: C1CN1
  aliases: ["MQN8", "non-ring nitrogen", "chain nitrogen", "exocyclic nitrogen", "nitrogens outside rings", "nitrogens not in a ring", "nitrogens not in any ring", "open-chain nitrogen", "MQN acyclic nitrogens", "molecular quantum number 8", "eighth molecular quantum number"]
  examples:
    - N atoms that belong to no ring
    - nitrogens in side chains and linkers
    - how many N lie off the cycles
    - nitrogen atoms remaining once every ring member is removed
    - count only the N atoms in open-chain parts of the structure
    - nitrogens that sit in substituents and never within a cycle
    - off-ring nitrogen atoms, like the one in aniline or the three in guanidine
    - How many acyclic nitrogens does each molecule have?
    - acyclic N
  cost: 2

- name: ring_oxygens
  description: Number of oxygen atoms in rings (molecular quantum number 11).
  smarts: "[#8;R]"
  match: C1CO1
  near_miss: OC1CC1
  aliases: ["MQN11", "cyclic oxygen", "oxygens in rings", "oxygen atoms in rings", "oxygen in a ring", "endocyclic oxygen", "ring O", "MQN ring oxygens", "molecular quantum number 11", "eleventh molecular quantum number"]
  examples:
    - O atoms that are ring members, aromatic or not
    - oxygens lying on a cycle
    - how many oxa positions
    - count the ring positions occupied by oxygen, in any kind of ring
    - individual O atoms embedded within the cyclic framework
    - total oxygen atoms built into cycles, saturated or unsaturated
    - endocyclic O atoms, two for dioxane and one for glucopyranose
    - How many ring oxygens does each molecule have?
    - oxygens inside rings
    - O atoms sit inside rings
    - oxygens located in rings
  cost: 2

- name: acyclic_oxygens
  description: Number of oxygen atoms outside rings (molecular quantum number 10).
  smarts: "[#8;!R]"
  match: OC1CC1
  near_miss: C1CO1
  aliases: ["MQN10", "non-ring oxygen", "chain oxygen", "exocyclic oxygen", "oxygens outside rings", "oxygens not in a ring", "oxygens not in any ring", "open-chain oxygen", "MQN acyclic oxygens", "molecular quantum number 10", "tenth molecular quantum number"]
  examples:
    - O atoms that belong to no ring
    - oxygens in side chains and linkers
    - how many O lie off the cycles
    - oxygen atoms remaining once every ring member is removed
    - count only the O atoms in open-chain parts of the structure
    - oxygens that sit in substituents and never within a cycle
    - off-ring oxygen atoms, like all four in aspirin
    - How many acyclic oxygens does each molecule have?
    - oxygens that aren't part of a ring
  cost: 3

- name: fragments
  description: Number of disconnected fragments, such as the ions of a salt.
  function: .atoms:fragments
  aliases: ["disconnected fragment", "component", "connected component", "disconnected component", "separate fragment", "covalent unit"]
  examples:
    - how many separate pieces are in the record
    - dot-separated parts of the SMILES
    - how many unbonded species make it up
    - number of pieces with no covalent bond between them
    - count the connected subgraphs of each structure
    - how many individual ions and molecules are drawn in one entry
    - count of separate species, two for sodium acetate and three for a dihydrochloride
    - How many disconnected fragments does each record have?
    - disconnected piece
    - GetMolFrags
  stereo: ignored
  cost: 3

- name: multicomponent
  description: "Is written as more than one fragment: a salt, solvate or mixture."
  function: .atoms:multicomponent
  returns: boolean
  aliases: ["salt", "mixture", "salt form", "salt or mixture", "multi-fragment"]
  examples:
    - records that come with a counter-ion
    - which entries have a dot in their SMILES
    - structures made of several pieces
    - is the entry more than one covalently bonded piece
    - flag structures whose graph is disconnected
    - does this record need desalting or solvent stripping
    - is it registered as a hydrochloride, hydrate or co-crystal with a separate partner
    - Is this compound a salt, solvate or mixture?
    - more than one component
    - multi-component
    - written as more than one piece
    - have more than one component
    - has a dot, meaning several fragments
    - a salt or mixture of several components
  stereo: ignored
  cost: 3

- name: isotope_labels
  description: Number of atoms with a stated isotope.
  smarts: "[!0]"
  match: "[13CH4]"
  near_miss: C
  aliases: ["isotope", "isotopically labelled", "isotopic label", "labelled atom"]
  examples:
    - atoms written with a mass number
    - compounds enriched in 13C or 2H
    - tracers with a specified nuclide
    - atoms of any element drawn as one particular nuclide
    - positions with an explicit mass number, like [13C] or [15N]
    - count the isotopically enriched sites in the structure
    - PET tracers and radiolabelled drugs marked with 18F, 11C or 14C
    - How many isotope labels does each compound carry?
    - atoms with an explicit mass number
    - isotopically labelled atoms
  cost: 2

- name: dummy_atoms
  description: Number of dummy atoms, written *.
  smarts: "[#0]"
  match: "*C"
  near_miss: CC
  aliases: ["attachment point", "wildcard atom", "R-group"]
  examples:
    - how many asterisks are in the structure
    - open valences marked for substitution
    - placeholder atoms
    - pseudo-atoms with atomic number zero in the structure
    - count the star symbols standing in for an unspecified substituent
    - points where the drawing shows * in place of a real element
    - the starred connection points of a polymer repeat unit or Markush core
    - Do any of these structures contain dummy atoms?
    - unspecified attachment points, written as asterisks
    - wildcard attachment points
  cost: 2

- name: unsaturation
  description: "Degree of unsaturation: the number of rings plus π bonds as drawn."
  function: .atoms:unsaturation
  aliases: ["degree of unsaturation", "double bond equivalent", "DBE", "index of hydrogen deficiency", "IHD", "RDBE", "rings plus double bonds", "unsaturation index", "DoU", "hydrogen deficiency index", "ring and double bond equivalent", "units of unsaturation"]
  examples:
    - how many H2 short of a saturated open chain is it
    - sum its rings and pi bonds
    - hydrogen deficiency of the structure
    - total of ring closures and pi bonds, a triple bond counting twice
    - the value of (2C + 2 + N - H - X) / 2
    - pairs of hydrogens missing compared with the corresponding acyclic alkane
    - the deficiency index used in structure elucidation, four for benzene
    - What is the degree of unsaturation of each compound?
  stereo: ignored
  cost: 46

- name: aromatic_oxygens
  description: Number of aromatic oxygen atoms.
  smarts: o
  match: o1cccc1
  near_miss: Oc1ccccc1
  aliases: ["aromatic O"]
  examples:
    - O atoms that are part of an aromatic ring
    - furan-type oxygens
    - oxa atoms in heteroarenes
    - count the oxygen members of heteroaryl rings
    - number of oxygens written as lowercase o in SMILES
    - O atoms lending a lone pair to a Hückel ring they belong to
    - oxygen atoms within an aromatic core, as in furans, oxazoles and isoxazoles alike
    - How many aromatic oxygen atoms does each molecule have?
    - oxygen that is part of an aromatic ring
  cost: 2

- name: aromatic_sulfurs
  description: Number of aromatic sulfur atoms.
  smarts: s
  match: s1cccc1
  near_miss: Sc1ccccc1
  aliases: ["heteroaromatic sulfur"]
  examples:
    - S atoms that are part of an aromatic ring
    - thiophene-type sulfurs
    - thia atoms in heteroarenes
    - count the sulfur members of heteroaryl rings
    - number of sulfurs written as lowercase s in SMILES
    - S atoms lending a lone pair to a Hückel ring they belong to
    - sulfur atoms within an aromatic core, as in thiophenes, thiazoles and thiadiazoles alike
    - How many aromatic sulfur atoms does each molecule have?
    - S atoms in aromatic rings
    - sulfur in an aromatic ring
    - aromatic sulfur atoms
  cost: 2

- name: ring_sulfurs
  description: Number of sulfur atoms in rings, aromatic or not.
  smarts: "[#16;R]"
  match: C1CS1
  near_miss: SC1CC1
  aliases: ["sulfurs in rings", "sulfur in a ring", "endocyclic sulfur"]
  examples:
    - S atoms that are ring members
    - sulfurs lying on a cycle
    - how many thia positions
    - count the ring positions occupied by sulfur, in any kind of ring
    - individual S atoms embedded within the cyclic framework
    - total sulfur atoms built into cycles, saturated or unsaturated
    - endocyclic S atoms, one for penicillin and two for lipoic acid
    - How many ring sulfurs does each molecule have?
    - S atoms lie in a ring
    - sulfur atoms inside rings
  cost: 2

- name: ring_carbons
  description: Number of carbon atoms in rings, aromatic or not.
  smarts: "[#6;R]"
  match: C1CC1
  near_miss: CCC
  aliases: ["carbons in rings", "carbon atoms in rings", "endocyclic carbon"]
  examples:
    - C atoms that are ring members
    - carbons lying on a cycle
    - how many C are in the cyclic part
    - count the ring positions occupied by carbon, in any kind of ring
    - individual C atoms embedded within the cyclic framework
    - total carbon atoms built into cycles, saturated or unsaturated
    - endocyclic C atoms, five for piperidine and ten for decalin
    - How many ring carbons does each molecule have?
    - carbons that belong to a ring
    - carbon atoms that are in ring
  cost: 4

- name: chain_ends
  description: "Number of terminal carbons: those bonded to exactly one atom other than hydrogen."
  smarts: "[#6;d1]"
  match: CCO
  near_miss: OCCO
  aliases: ["terminal carbon", "terminal carbon atom", "chain terminus", "chain termini", "chain terminal", "end carbon", "carbon chain end", "chain-end carbon"]
  examples:
    - carbons at the tip of a chain
    - how many carbons have just one heavy neighbour
    - count the places where a carbon chain stops
    - dead-end carbons, whether CH3, =CH2 or ≡CH
    - leaves of the skeleton that are carbon
    - loose carbon ends, three in isobutane
    - How many chain ends does each molecule have?
    - ends of chains
    - does a chain terminate
    - Terminal chain atoms
    - terminal points of chains
  cost: 3

- name: branch_points
  description: Number of carbons bonded to three or more atoms other than hydrogen, in a ring or not.
  smarts: "[#6;d{3-}]"
  match: CC(C)C
  near_miss: CN(C)C
  aliases: ["branching point", "branch carbon", "branching carbon", "branched carbon", "branch atom", "branching atom", "branching site", "branch site"]
  examples:
    - carbons where the skeleton forks
    - how many carbons have at least three heavy neighbours
    - count the junctions in the carbon framework
    - places at which a side chain splits off
    - how branched is the skeleton, by its forking carbons
    - forks in the backbone, one in isobutane
    - How many branch points does each molecule have?
    - points where the skeleton branches
    - positions where the skeleton branches
    - branching nodes
    - branch pts
  cost: 3

- name: longest_chain
  description: Number of carbons in the longest path of carbon–carbon bonds, which may run through rings; undefined for a cage too dense to search.
  function: .skeleton:longest_chain
  aliases: ["longest carbon chain", "longest carbon chain length", "longest chain length", "longest carbon path", "carbon chain length", "longest continuous carbon chain", "longest C chain"]
  examples:
    - how far can you walk along carbons without repeating one
    - the most carbons joined one after another
    - length of the longest unbroken run of carbon atoms
    - size of the greatest all-carbon path
    - how long is its carbon backbone at most
    - carbons in a row, eighteen in stearic acid
    - How long is the longest carbon chain in each molecule?
    - carbons are in the longest carbon chain
    - length of the longest carbon chain
    - longest unbroken run of carbons
    - carbon chain
    - carbons lie on the longest unbroken carbon path
    - maximum carbon chain length
    - longest run of connected carbons
    - main carbon chain length
  stereo: ignored
  cost: 300

- name: brics_fragments
  description: Number of different fragments from cutting the retrosynthetic BRICS bonds (RDKit BRICSDecompose); 1 if there is none to cut.
  function: .skeleton:brics_fragments
  aliases: ["BRICS", "BRICS decomposition", "BRICS piece", "BRICS building block", "BRICSDecompose", "retrosynthetic fragment"]
  examples:
    - how many building blocks does it fall into retrosynthetically
    - pieces left after breaking the synthetically sensible bonds
    - count the distinct synthons from a rule-based disconnection
    - into how many parts do the BRICS rules chop it
    - number of fragments for recombination in library design
    - How many BRICS fragments does each molecule give?
    - pieces left by a BRICS decomposition
    - parts result from cutting every BRICS bond
    - retrosynthetic BRICS building blocks
    - pieces after BRICS decomposition
    - fragments does BRICS produce
    - brics frags
  cost: 4000

- name: scaffold_atoms
  description: Number of heavy atoms in the Bemis–Murcko scaffold; 0 with no ring.
  function: .skeleton:scaffold_atoms
  aliases: ["scaffold size", "Murcko scaffold size", "Murcko scaffold atom", "scaffold heavy atom", "framework atom", "atoms in the scaffold", "atoms in the Murcko scaffold", "Murcko atom", "Murcko framework size"]
  examples:
    - how big is the core once side chains are removed
    - count the atoms of the rings and their linkers
    - heavy atoms left after pruning every substituent
    - how many atoms make up the framework
    - size of the ring-and-linker core, six for toluene
    - How many atoms are in each molecule's Murcko scaffold?
    - heavy atoms are in the Murcko scaffold
    - Bemis-Murcko scaffold size
    - atoms remain once the side chains are stripped to leave rings and linkers
    - scaffold size in atoms
    - atom count of the Murcko framework
    - heavy atoms in the scaffold
    - scaffold has the most atoms
    - heavy atoms retained in the Bemis-Murcko framework
  stereo: ignored
  cost: 80
