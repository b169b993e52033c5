# Counts of bonds by kind. Bonds to hydrogen count only where a definition says so.

- name: bonds
  description: Number of bonds between heavy atoms.
  smarts: "[!#1]~[!#1]"
  match: CC
  near_miss: C
  aliases: ["heavy atom bond", "bonds between heavy atoms", "NumBonds", "GetNumBonds", "heavy bond", "non-hydrogen bond", "bonds excluding hydrogens", "bonds in the hydrogen-suppressed graph", "edges in the hydrogen-suppressed graph", "bonds ignoring hydrogens"]
  examples:
    - edges in the hydrogen-suppressed graph
    - how many connections hold the skeleton together
    - bond count ignoring those to H
    - pairs of non-hydrogen atoms that are joined, whatever the bond order
    - edge count of the molecular graph after deleting hydrogens
    - number of links in the skeletal formula, each counted once
    - skeletal connections of any order, six for benzene and two for ethanol
    - How many bonds are there between the heavy atoms?
    - bond count, heavy atoms only
  cost: 13

- name: total_bonds
  description: Number of bonds, those to hydrogen included.
  function: .atoms:total_bonds
  aliases: ["bonds including hydrogens", "bonds with hydrogens", "all bonds", "sigma bond"]
  examples:
    - bond count with every C-H and N-H too
    - edges in the graph with explicit hydrogens
    - how many connections in all, counting those to H
    - every bonded pair of atoms once all hydrogens are added
    - count the links of the full structural formula, X-H ones as well
    - size of the complete sigma framework, hydrogens and all
    - all covalent connections, four for methane and twelve for benzene
    - What is the total number of bonds, including those to hydrogen?
    - bonds, counting those to hydrogen
    - Total bond count
    - bonds including those to hydrogen
    - total bonds including those to hydrogen
    - bonds in total, those to H included
    - total bond count with hydrogens
  stereo: ignored
  cost: 1

- name: single_bonds
  description: Number of non-aromatic single bonds between heavy atoms.
  smarts: "[!#1]-[!#1]"
  match: CC
  near_miss: c1ccccc1
  aliases: ["single bonds between heavy atoms"]
  examples:
    - bonds of order one in the skeleton
    - how many plain links, in rings or chains
    - connections drawn with one line, aromatics aside
    - links between heavy atoms that share just one electron pair
    - count the order 1 bonds such as C-C, C-N and C-O
    - skeleton bonds that are purely sigma in character
    - plain one-line skeletal bonds, like the three in butane
    - How many single bonds does each molecule have?
    - non-aromatic bonds of order one between heavy atoms
    - heavy-atom bonds of order one
  cost: 10

- name: double_bonds
  description: Number of non-aromatic double bonds, between any elements.
  smarts: "*=*"
  match: C=O
  near_miss: c1ccccc1
  aliases: ["non-aromatic double bond"]
  examples:
    - bonds of order two
    - count C=C, C=O and C=N together
    - connections drawn with two lines, aromatics aside
    - localised links where two atoms of any element share two electron pairs
    - count the order 2 bonds, X=Y of every kind
    - bonds made of one sigma and one localised pi component
    - localised two-line bonds of any type, like the C=C and C=O of acrolein
    - How many double bonds does each molecule have?
    - non-aromatic bonds of order two
  cost: 4

- name: triple_bonds
  description: Number of triple bonds, between any elements.
  smarts: "*#*"
  match: C#N
  near_miss: C=O
  aliases: ["triply bonded"]
  examples:
    - bonds of order three
    - count alkynes and nitriles together
    - connections drawn with three lines
    - links where two atoms of any element share three electron pairs
    - count the order 3 bonds, C≡C and C≡N alike
    - bonds made of one sigma and two pi components
    - three-line bonds of any type, as in both acetylene and acetonitrile
    - How many triple bonds does each molecule have?
  cost: 3

- name: aromatic_bonds
  description: Number of aromatic bonds.
  smarts: "*:*"
  match: c1ccccc1
  near_miss: C1=CCCCC1
  aliases: ["bonds in aromatic rings"]
  examples:
    - bonds of order one and a half
    - edges of the delocalised rings
    - how many bonds lie within arenes
    - links between neighbouring atoms around a Hückel ring
    - count the bonds of order 1.5 in aryl and heteroaryl rings
    - number of bonds typed as aromatic by the toolkit
    - delocalised ring edges, six for benzene and eleven for naphthalene
    - How many aromatic bonds does each molecule have?
    - bonds that are aromatic
    - bonds typed as aromatic
  cost: 5

- name: ring_bonds
  description: Number of bonds in rings.
  smarts: "*@*"
  match: C1CC1
  near_miss: CCC
  aliases: ["cyclic bond", "bonds in rings", "endocyclic bond"]
  examples:
    - how many bonds lie on a cycle
    - edges that belong to a ring
    - bonds whose cleavage would open a ring
    - bonds of any order that form part of at least one cycle
    - count the edges you could cut without splitting the molecule in two
    - total links making up all the rings, shared ones counted once
    - bonds within the cyclic framework, eleven for decalin
    - How many ring bonds does each molecule have?
    - bonds lying in a cycle
    - bonds that lie in a ring
  cost: 8

- name: conjugated_bonds
  description: Number of bonds that RDKit marks as conjugated.
  function: .atoms:conjugated_bonds
  aliases: ["conjugation"]
  examples:
    - how many bonds belong to a delocalised pi system
    - extent of the alternating bond network
    - bonds that take part in resonance
    - bonds across which neighbouring p orbitals overlap continuously
    - count the links in stretches of alternating single and multiple bonds
    - number of bonds over which pi electrons are spread by resonance
    - bonds making up a chromophore, like the polyene run of beta-carotene
    - How many conjugated bonds does each molecule have?
    - bonds RDKit marks as conjugated
    - GetIsConjugated()
  stereo: ignored
  cost: 19

- name: amide_bonds
  description: Number of C(=O)–N bonds, those of ureas and carbamates included (RDKit CalcNumAmideBonds).
  function: rdMolDescriptors:CalcNumAmideBonds
  aliases: ["NumAmideBonds", "fr_amide", "peptide bond", "amide C-N bond", "CalcNumAmideBonds"]
  examples:
    - how many carbonyl-to-nitrogen bonds of any kind
    - count every C(=O)N link, twice for a urea
    - how many peptide-like linkages
    - links joining a carbonyl carbon directly to a nitrogen, in any group
    - tally each N-C(=O) bond, whether in a lactam, carbamate or urea
    - number of acyl-nitrogen connections, counted bond by bond
    - the CO-NH linkages a protease cleaves along a peptide backbone
    - How many amide bonds does each compound have?
    - C(=O)–N bond, urea and carbamate ones included
    - C(=O)-N bonds
  stereo: ignored
  cost: 2
