# Molecular quantum numbers as RDKit computes them. Those that are plain atom or ring counts are listed there.

- name: acyclic_single_bonds
  description: Number of single bonds outside rings (molecular quantum number 13).
  function: rdMolDescriptors:MQNs_
  item: 12
  aliases: ["MQN13", "MQN asb", "non-ring single bond", "MQN acyclic single bonds", "molecular quantum number 13"]
  examples:
    - chain bonds of order one
    - single bonds that lie on no cycle
    - entry 13 of the MQN fingerprint
    - count the single bonds between heavy atoms in the open-chain parts
    - number of order 1 bonds outside every ring
    - single linkages in side chains and linkers only
    - open-chain single bonds, like the five C–C bonds of hexane
    - How many acyclic single bonds does this molecule have?
    - single bonds outside any ring
  stereo: ignored
  cost: 52

- name: acyclic_double_bonds
  description: Number of double bonds outside rings (molecular quantum number 14).
  function: rdMolDescriptors:MQNs_
  item: 13
  aliases: ["MQN14", "MQN adb", "non-ring double bond", "MQN acyclic double bonds", "molecular quantum number 14"]
  examples:
    - chain and exocyclic bonds of order two
    - double bonds that lie on no cycle
    - entry 14 of the MQN fingerprint
    - count the double bonds of any elements in the open-chain parts
    - number of order 2 bonds outside every ring
    - C=C, C=O and C=N together, in side chains and linkers only
    - open-chain double bonds of any kind, like the two in acrolein
    - How many acyclic double bonds does this molecule have?
    - double bonds lying outside rings
    - double bonds outside any ring
    - double bonds outside rings
  stereo: ignored
  cost: 51

- name: acyclic_triple_bonds
  description: Number of triple bonds outside rings (molecular quantum number 15).
  function: rdMolDescriptors:MQNs_
  item: 14
  aliases: ["MQN15", "MQN atb", "non-ring triple bond", "MQN acyclic triple bonds", "molecular quantum number 15"]
  examples:
    - chain bonds of order three
    - triple bonds that lie on no cycle
    - entry 15 of the MQN fingerprint
    - count the triple bonds of any elements in the open-chain parts
    - number of order 3 bonds outside every ring
    - C≡C and C≡N together, in side chains and linkers only
    - open-chain triple bonds of any kind, like the two in cyanoacetylene
    - How many acyclic triple bonds does this molecule have?
    - triple bond that isn't in a ring
  stereo: ignored
  cost: 50

- name: cyclic_single_bonds
  description: Number of single bonds in rings, with half of the aromatic bonds (molecular quantum number 16).
  function: rdMolDescriptors:MQNs_
  item: 15
  aliases: ["MQN16", "MQN csb", "ring single bond", "single bonds in rings", "MQN cyclic single bonds", "molecular quantum number 16"]
  examples:
    - ring bonds of order one in the Kekulé form
    - single bonds that lie on a cycle
    - entry 16 of the MQN fingerprint
    - count the single bonds that form part of a ring
    - number of endocyclic order 1 bonds, with half the aromatic ones
    - single linkages within the rings once they are kekulised
    - in-ring single bonds, six in cyclohexane and three in benzene
    - How many cyclic single bonds does this molecule have?
    - single bonds lying within rings, half of the aromatic bonds being included
  stereo: ignored
  cost: 50

- name: cyclic_double_bonds
  description: Number of double bonds in rings, with half of the aromatic bonds (molecular quantum number 17).
  function: rdMolDescriptors:MQNs_
  item: 16
  aliases: ["MQN17", "MQN cdb", "ring double bond", "double bonds in rings", "endocyclic double bond", "MQN cyclic double bonds", "molecular quantum number 17"]
  examples:
    - ring bonds of order two in the Kekulé form
    - double bonds that lie on a cycle
    - entry 17 of the MQN fingerprint
    - count the double bonds that form part of a ring
    - number of endocyclic order 2 bonds, with half the aromatic ones
    - unsaturated double linkages within the rings once they are kekulised
    - in-ring double bonds, one in cyclohexene and three in benzene
    - How many cyclic double bonds does this molecule have?
  stereo: ignored
  cost: 50

- name: cyclic_triple_bonds
  description: Number of triple bonds in rings (molecular quantum number 18).
  function: rdMolDescriptors:MQNs_
  item: 17
  aliases: ["MQN18", "MQN ctb", "ring triple bond", "triple bonds in rings", "MQN cyclic triple bonds", "molecular quantum number 18"]
  examples:
    - strained cycloalkyne bonds
    - triple bonds that lie on a cycle
    - entry 18 of the MQN fingerprint
    - count the triple bonds that form part of a ring
    - number of endocyclic bonds of order 3
    - C≡C units embedded within a ring or macrocycle
    - in-ring triple bonds, as in cyclooctyne click reagents or enediyne antibiotics
    - How many cyclic triple bonds does this molecule have?
    - triple bonds inside rings
    - triple bond inside a ring
  stereo: ignored
  cost: 49

- name: mqn_acceptor_sites
  description: Number of hydrogen-bond acceptor sites, the lone pairs on nitrogen and oxygen (molecular quantum number 20).
  function: rdMolDescriptors:MQNs_
  item: 19
  aliases: ["MQN20", "MQN hbam", "acceptor site", "H-bond acceptor site", "hydrogen bond acceptor site", "molecular quantum number 20"]
  examples:
    - acceptors counted with multiplicity
    - lone pairs available on N and O
    - entry 20 of the MQN fingerprint
    - count the nitrogen and oxygen lone pairs that could take a hydrogen bond
    - hydrogen-bond accepting positions, two per oxygen and one per nitrogen
    - acceptor capacity tallied per lone pair on N and O
    - Reymond's lone-pair acceptor site count for mapping GDB chemical space, two for acetone
    - How many MQN hydrogen-bond acceptor sites does this molecule have?
  stereo: ignored
  cost: 50

- name: mqn_acceptor_atoms
  description: Number of hydrogen-bond acceptor atoms as the MQNs count them (molecular quantum number 21).
  function: rdMolDescriptors:MQNs_
  item: 20
  aliases: ["MQN21", "MQN acceptor", "MQN H-bond acceptor atom", "MQN hydrogen bond acceptor atom", "molecular quantum number 21"]
  examples:
    - Reymond's acceptor atom count
    - the acceptor atom entry of the 42 quantum numbers
    - entry 21 of the MQN fingerprint
    - hydrogen-bond accepting atoms under the molecular quantum number definition
    - each accepting nitrogen or oxygen counted once, the MQN way
    - the twenty-first quantum number, tallying atoms that accept hydrogen bonds
    - the MQN acceptor atom tally used to map GDB-17 chemical space
    - How many MQN acceptor atoms does this molecule have?
    - acceptor atoms the way the MQNs count them
  stereo: ignored
  cost: 50

- name: mqn_donor_atoms
  description: Number of nitrogen and oxygen atoms that carry a hydrogen (molecular quantum number 23).
  function: rdMolDescriptors:MQNs_
  item: 22
  aliases: ["MQN23", "MQN donor", "MQN H-bond donor atom", "MQN hydrogen bond donor atom", "molecular quantum number 23"]
  examples:
    - Reymond's donor atom count
    - the donor atom entry of the 42 quantum numbers
    - entry 23 of the MQN fingerprint
    - hydrogen-bond donating atoms under the molecular quantum number definition
    - each hydrogen-bearing nitrogen or oxygen counted once, the MQN way
    - the twenty-third quantum number, tallying atoms that donate hydrogen bonds
    - the MQN donor atom tally used to map GDB-17 chemical space
    - How many MQN donor atoms does this molecule have?
    - N or O atoms are carrying a hydrogen
    - N and O atoms carry a hydrogen
  stereo: ignored
  cost: 50

- name: acyclic_monovalent_nodes
  description: Number of heavy atoms with one heavy neighbour (molecular quantum number 26).
  function: rdMolDescriptors:MQNs_
  item: 25
  aliases: ["MQN26", "MQN asv", "terminal atom", "acyclic single-valent node", "monovalent node", "MQN acyclic monovalent nodes", "molecular quantum number 26"]
  examples:
    - leaves of the molecular graph
    - chain ends of degree one
    - entry 26 of the MQN fingerprint
    - count the heavy atoms bonded to just one other heavy atom
    - number of degree 1 vertices in the hydrogen-suppressed graph
    - pendant end atoms of any element that terminate a branch
    - dead-end atoms with one heavy neighbour, like the four tips of neopentane
    - How many acyclic monovalent nodes does this molecule have?
    - heavy atoms with only one heavy neighbour
  stereo: ignored
  cost: 51

- name: acyclic_divalent_nodes
  description: Number of atoms outside rings with two heavy neighbours (molecular quantum number 27).
  function: rdMolDescriptors:MQNs_
  item: 26
  aliases: ["MQN27", "MQN adv", "MQN acyclic divalent nodes", "molecular quantum number 27"]
  examples:
    - chain links of degree two
    - non-ring atoms joined to two others
    - entry 27 of the MQN fingerprint
    - count the open-chain atoms bonded to exactly two heavy atoms
    - number of degree 2 vertices outside every ring
    - unbranched mid-chain atoms of any element, such as -CH2-, -O- or -NH-
    - two-connected chain atoms, like those along a PEG linker's backbone
    - How many acyclic divalent nodes does this molecule have?
    - non-ring atoms with exactly two heavy neighbours
  stereo: ignored
  cost: 50

- name: acyclic_trivalent_nodes
  description: Number of atoms outside rings with three heavy neighbours (molecular quantum number 28).
  function: rdMolDescriptors:MQNs_
  item: 27
  aliases: ["MQN28", "MQN atv", "MQN acyclic trivalent nodes", "molecular quantum number 28"]
  examples:
    - chain branch points of degree three
    - non-ring atoms joined to three others
    - entry 28 of the MQN fingerprint
    - count the open-chain atoms bonded to exactly three heavy atoms
    - number of degree 3 vertices outside every ring
    - three-way forks of any element in side chains and linkers
    - three-connected chain atoms, like the centre of isobutane or trimethylamine
    - How many acyclic trivalent nodes does this molecule have?
    - non-ring atoms w 3 heavy nbrs
  stereo: ignored
  cost: 50

- name: acyclic_tetravalent_nodes
  description: Number of atoms outside rings with four heavy neighbours (molecular quantum number 29).
  function: rdMolDescriptors:MQNs_
  item: 28
  aliases: ["MQN29", "MQN aqv", "acyclic quadrivalent node", "MQN acyclic tetravalent nodes", "molecular quantum number 29"]
  examples:
    - chain branch points of degree four
    - non-ring atoms joined to four others
    - entry 29 of the MQN fingerprint
    - count the open-chain atoms bonded to exactly four heavy atoms
    - number of degree 4 vertices outside every ring
    - four-way crossings of any element in side chains and linkers
    - four-connected chain atoms, like the centre of neopentane or dimethyl sulfone
    - How many acyclic tetravalent nodes does this molecule have?
    - non-ring atoms with four heavy neighbours
    - acyclic atoms with four heavy neighbours
    - atom outside the rings with four heavy neighbours
  stereo: ignored
  cost: 51

- name: cyclic_divalent_nodes
  description: Number of ring atoms with two heavy neighbours (molecular quantum number 30).
  function: rdMolDescriptors:MQNs_
  item: 29
  aliases: ["MQN30", "MQN cdv", "MQN cyclic divalent nodes", "molecular quantum number 30"]
  examples:
    - unsubstituted ring positions
    - ring atoms of degree two
    - entry 30 of the MQN fingerprint
    - count the ring members bonded to exactly two heavy atoms
    - number of degree 2 vertices that lie in a ring
    - ring atoms whose only heavy neighbours are the two next to them
    - two-connected ring atoms, six in benzene and five in toluene
    - How many cyclic divalent nodes does this molecule have?
  stereo: ignored
  cost: 51

- name: cyclic_trivalent_nodes
  description: Number of ring atoms with three heavy neighbours (molecular quantum number 31).
  function: rdMolDescriptors:MQNs_
  item: 30
  aliases: ["MQN31", "MQN ctv", "MQN cyclic trivalent nodes", "molecular quantum number 31"]
  examples:
    - substituted or fused ring positions
    - ring atoms of degree three
    - entry 31 of the MQN fingerprint
    - count the ring members bonded to exactly three heavy atoms
    - number of degree 3 vertices that lie in a ring
    - three-way branch points of any element located on a ring
    - three-connected ring atoms, like the ipso carbon of toluene
    - How many cyclic trivalent nodes does this molecule have?
    - ring atoms with three heavy neighbours
  stereo: ignored
  cost: 51

- name: cyclic_tetravalent_nodes
  description: Number of ring atoms with four heavy neighbours (molecular quantum number 32).
  function: rdMolDescriptors:MQNs_
  item: 31
  aliases: ["MQN32", "MQN cqv", "cyclic quadrivalent node", "MQN cyclic tetravalent nodes", "molecular quantum number 32"]
  examples:
    - doubly substituted ring positions
    - ring atoms of degree four
    - entry 32 of the MQN fingerprint
    - count the ring members bonded to exactly four heavy atoms
    - number of degree 4 vertices that lie in a ring
    - four-way branch points of any element located on a ring
    - four-connected ring atoms, like the gem-dimethyl carbon of dimedone
    - How many cyclic tetravalent nodes does this molecule have?
    - ring atoms with four heavy neighbours
  stereo: ignored
  cost: 49

- name: ring_fusion_atoms
  description: Number of atoms that belong to two or more rings (molecular quantum number 41).
  function: rdMolDescriptors:MQNs_
  item: 40
  aliases: ["MQN41", "MQN afr", "fused ring atom", "atoms shared by fused rings", "atoms in fused rings", "ring junction atom", "nodes shared by two or more rings", "MQN ring fusion atoms", "molecular quantum number 41"]
  examples:
    - atoms at the junction of rings
    - nodes common to several cycles
    - entry 41 of the MQN fingerprint
    - count the atoms that are members of at least two rings
    - number of vertices shared between 2 or more cycles
    - atoms sitting where one ring merges with another
    - atoms shared between rings, like C4a and C8a of naphthalene
    - How many ring fusion atoms does this molecule have?
    - atoms shared by two or more rings
    - atoms belonging to two or more rings
  stereo: ignored
  cost: 49

- name: ring_fusion_bonds
  description: Number of bonds that belong to two or more rings (molecular quantum number 42).
  function: rdMolDescriptors:MQNs_
  item: 41
  aliases: ["MQN42", "MQN bfr", "fused ring bond", "bonds shared by fused rings", "bonds in fused rings", "ring junction bond", "edges shared by two or more rings", "MQN ring fusion bonds", "molecular quantum number 42"]
  examples:
    - bonds at the junction of rings
    - edges common to several cycles
    - entry 42 of the MQN fingerprint
    - count the bonds that are part of at least two rings
    - number of edges shared between 2 or more cycles
    - bonds forming the common side where one ring merges with another
    - bonds shared between rings, like the central bond of naphthalene or decalin
    - How many ring fusion bonds does this molecule have?
    - bonds shared between rings
    - bonds common to two rings
    - bonds shared by two or more rings
  stereo: ignored
  cost: 50
