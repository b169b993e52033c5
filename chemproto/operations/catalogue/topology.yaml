# Indices of the hydrogen-suppressed molecular graph.

- name: balaban_j
  description: Balaban's J, the average distance-sum connectivity index of the hydrogen-suppressed graph (RDKit BalabanJ); undefined for a mixture.
  function: .graph:balaban_j
  returns: number
  aliases: ["BalabanJ", "Balaban", "Balaban index", "Balaban's index", "Balaban J index", "Balaban's J", "J index", "Balaban's distance connectivity index", "Balaban distance connectivity index", "distance connectivity index", "Balaban connectivity index", "CalcBalabanJ", "average distance-sum connectivity index"]
  examples:
    - the topological index built from distance sums over each bond
    - averaged distance-sum connectivity
    - the highly discriminating distance-based index J
    - sum over bonds of the inverse root of the two atoms' distance sums, scaled by cycle count
    - a Randić-like formula with distance-matrix row sums in place of degrees
    - the graph invariant normalised by bond count over cyclomatic number plus one
    - the low-degeneracy distance-sum index that tells alkane isomers apart in QSAR
    - What is the Balaban J value of this compound?
    - Descriptors.BalabanJ
  stereo: ignored
  wildcards: undefined
  cost: 28

- name: bertz_ct
  description: Bertz's index of molecular complexity (RDKit BertzCT).
  function: GraphDescriptors:BertzCT
  returns: number
  high: ["complex", "complicated", "intricate", "structurally complex"]
  low: ["simple", "structurally simple"]
  aliases: ["BertzCT", "Bertz", "Bertz index", "Bertz's index", "Bertz complexity", "Bertz complexity index", "Bertz's complexity index", "complexity", "molecular complexity", "complexity index", "structural complexity", "CalcBertzCT"]
  examples:
    - how intricate is the structure
    - information-theoretic measure of bonding and heteroatom variety
    - which molecules are the most elaborate
    - graph complexity combining a bond-connection term with an element-diversity term
    - Shannon-style score of how complicated the bonding pattern and atom types are
    - rate how elaborate the skeleton is from its branching, unsaturation and heteroatoms
    - the complexity score that synthesis planners quote for natural products like taxol
    - What is the Bertz complexity of each of these compounds?
    - graph-based molecular complexity after Bertz
    - complex by Bertz
    - complex by Bertz index
    - molecular complexity index of Bertz
  stereo: ignored
  wildcards: undefined
  cost: 120

- name: ipc
  description: Bonchev and Trinajstić's total information content of the coefficients of the characteristic polynomial of the hydrogen-suppressed graph, not the average (RDKit Ipc).
  function: .graph:ipc
  arguments: [false]
  returns: number
  aliases: ["Ipc index", "total Ipc", "Bonchev-Trinajstic index", "information content index", "CalcIpc", "Bonchev-Trinajstić information content", "Bonchev-Trinajstić information index", "information content of the characteristic polynomial", "total information content"]
  examples:
    - the summed information in the adjacency matrix's characteristic polynomial
    - Bonchev and Trinajstić's total information index
    - the descriptor that explodes for large molecules
    - total Shannon information carried by the coefficients of the graph's characteristic polynomial
    - entropy of the adjacency polynomial coefficients multiplied by their sum
    - overall information content of the skeleton's polynomial, on its raw total scale
    - the information descriptor that overflows machine-learning models for peptides and macrolides
    - What is the Ipc value of this molecule?
    - total information content of the characteristic polynomial coefficients
    - total information content of the characteristic polynomial
  stereo: ignored
  wildcards: undefined
  cost: 48

- name: avg_ipc
  description: Bonchev and Trinajstić's mean information content of the coefficients of the characteristic polynomial of the hydrogen-suppressed graph (RDKit AvgIpc).
  function: .graph:ipc
  arguments: [true]
  returns: number
  aliases: ["AvgIpc", "average Ipc", "average Ipc index", "averaged Ipc", "average information content", "CalcAvgIpc", "average Bonchev-Trinajstić information content", "average information content of the characteristic polynomial", "mean information content"]
  examples:
    - the entropy of the characteristic polynomial's coefficients
    - Bonchev and Trinajstić's mean information index
    - Ipc divided by the total population
    - mean Shannon information per coefficient count of the graph's characteristic polynomial
    - size-normalised information content of the adjacency polynomial coefficients
    - average bits of information in the skeleton's characteristic polynomial
    - the averaged polynomial information index that stays small even for peptides
    - What is the average Ipc of this molecule?
    - mean information content of the characteristic polynomial
    - mean information content of characteristic polynomial
  stereo: ignored
  wildcards: undefined
  cost: 47

- name: chi0
  description: Zeroth-order simple (non-valence) connectivity index of Kier and Hall, from atom degrees in the hydrogen-suppressed graph (RDKit Chi0).
  function: GraphDescriptors:Chi0
  returns: number
  aliases: ["zeroth-order connectivity index", "zero-order connectivity index", "zeroth-order molecular connectivity index", "zeroth-order simple connectivity index", "zeroth-order chi", "zero-order chi", "χ0", "CalcChi0", "simple zeroth-order connectivity index", "simple connectivity index of order zero", "simple non-valence connectivity index of order zero", "non-valence zeroth-order connectivity index", "connectivity index of order 0", "simple chi 0"]
  examples:
    - sum of inverse square roots of atom degrees
    - the plain order-zero chi with no valence correction
    - simple atomic connectivity
    - add one over the square root of each heavy atom's neighbour count
    - order 0 connectivity from plain vertex degrees, one term per atom
    - each skeletal atom contributes its degree to the power minus one half
    - the simple zeroth-order chi, identical for benzene and pyridine since only degrees matter
    - What is the Chi0 index of this compound?
    - zero-order non-valence connectivity index
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: chi1
  description: First-order simple (non-valence) connectivity index of the hydrogen-suppressed graph, Randić's branching index (RDKit Chi1).
  function: GraphDescriptors:Chi1
  returns: number
  aliases: ["Randić index", "Randic index", "Randić", "Randić branching index", "Randić connectivity index", "branching index", "first-order connectivity index", "first-order molecular connectivity index", "first-order simple connectivity index", "first-order chi", "χ1", "CalcChi1", "simple first-order connectivity index", "simple connectivity index of order one", "simple non-valence connectivity index of order one", "non-valence first-order connectivity index", "connectivity index of order 1", "simple chi 1"]
  examples:
    - sum over bonds of one over the root of the degree product
    - the plain order-one chi with no valence correction
    - the classic measure of skeletal branching
    - for each bond take the inverse square root of its atoms' multiplied degrees, then total
    - order 1 connectivity from plain vertex degrees, one term per edge
    - each skeletal bond contributes its degree product to the power minus one half
    - the 1975 branching index that correlates with alkane boiling points and retention times
    - What is the Randić connectivity index of this compound?
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: hall_kier_alpha
  description: Hall–Kier alpha, the correction for atom size and hybridisation in the kappa indices.
  function: rdMolDescriptors:CalcHallKierAlpha
  returns: number
  aliases: ["HallKierAlpha", "Hall-Kier alpha correction", "Hall-Kier alpha value", "Kier-Hall alpha", "Kier alpha", "alpha correction", "CalcHallKierAlpha"]
  examples:
    - the covalent radius correction relative to sp3 carbon
    - the term that modifies the kappa shape indices
    - summed atom-size adjustment of Hall and Kier
    - sum of each atom's covalent radius over that of tetrahedral carbon, minus one
    - the size and hybridisation correction term fed into shape indices
    - how far its atoms depart in radius from sp3 carbon, all added up
    - the atom-size correction that is zero for alkanes and −0.78 for benzene
    - What is the Hall-Kier alpha of this molecule?
    - atom size and hybridisation correction used in the kappa indices
    - size and hybridisation correction used in the kappa indices
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: kier_phi
  description: "Kier's flexibility index: kappa 1 times kappa 2 over the number of heavy atoms (RDKit Phi)."
  function: rdMolDescriptors:CalcPhi
  returns: number
  aliases: ["Phi", "Kier flexibility", "Kier flexibility index", "Kier's flexibility index", "Kier's molecular flexibility index", "Kier molecular flexibility index", "molecular flexibility index", "flexibility index", "phi index", "CalcPhi"]
  examples:
    - flexibility derived from the kappa shape indices
    - the topological measure of conformational freedom
    - product of the first two kappas per atom
    - kappa 1 multiplied by kappa 2, divided by the heavy atom count
    - a graph-based flexibility score that falls with rings and branching
    - how floppy the skeleton is, judged from two shape indices and its size
    - Kier's flexibility measure, high for fatty acid chains and low for steroids
    - What is the Kier phi flexibility index of this compound?
  stereo: ignored
  wildcards: undefined
  cost: 36

- name: wiener_index
  description: "Wiener index: the sum of the bond distances between all pairs of atoms in the hydrogen-suppressed graph; undefined for a mixture."
  function: .graph:wiener
  aliases: ["Wiener", "Wiener number", "Wiener path number", "Wiener's index", "sum of all topological distances", "sum of all shortest paths"]
  examples:
    - add up all pairwise shortest paths
    - half the sum of the distance matrix
    - the oldest topological index, used for alkane boiling points
    - total number of bonds along the shortest routes between every two heavy atoms
    - the sum of topological distances over all atom pairs
    - add every entry in the upper triangle of the distance matrix
    - the 1947 path number for paraffins, 10 for butane and 27 for benzene
    - What is the Wiener index of this molecule?
    - sum of all pairwise bond distances
  stereo: ignored
  cost: 26

- name: hyper_wiener_index
  description: "Hyper-Wiener index: half the sum of d + d² over all pairs of heavy atoms; undefined for a mixture."
  function: .graph:hyper_wiener
  aliases: ["hyper-Wiener"]
  examples:
    - pairwise distances plus their squares, halved
    - the extension of Wiener's sum that weights long paths
    - distance sum with a quadratic term
    - half the total of distance plus squared distance over all heavy atom pairs
    - sum d(d+1)/2 across every pair of skeletal atoms
    - average of the summed topological distances and the summed squared distances
    - Klein's distance-plus-square index, 15 for butane and 42 for benzene
    - What is the hyper-Wiener index of this molecule?
    - half the sum of distance plus squared distance over all atom pairs
    - half the sum of distance plus distance squared over all atom pairs
  stereo: ignored
  cost: 28

- name: wiener_polarity
  description: Number of pairs of heavy atoms exactly three bonds apart; undefined for a mixture.
  function: .graph:wiener_polarity
  aliases: ["Wiener polarity index", "Wiener polarity number", "polarity number"]
  examples:
    - how many atom pairs are at distance three
    - count the 1,4 pairs in the skeleton
    - Wiener's second parameter p
    - number of heavy atom pairs separated by exactly 3 bonds
    - how many pairs of skeletal atoms have a shortest path of length three
    - count the threes in the upper half of the distance matrix
    - pairs three bonds apart, like the para carbons of benzene or the ends of butane
    - What is the Wiener polarity number of this compound?
    - pairs of heavy atoms exactly three bonds apart
  stereo: ignored
  cost: 31

- name: harary_index
  description: "Harary index: the sum of the reciprocal bond distances between all pairs of heavy atoms; undefined for a mixture."
  function: .graph:harary
  returns: number
  aliases: ["Harary", "Harary number"]
  examples:
    - add up one over each pairwise distance
    - half the sum of the reciprocal distance matrix
    - an inverse-distance compactness index
    - sum of inverse topological distances over all heavy atom pairs
    - total of 1/d for every two atoms, so close pairs count most
    - add the reciprocals of all shortest path lengths in the skeleton
    - the reciprocal-distance sum used in alkane QSPR, equal to 10 for benzene
    - What is the Harary index of this molecule?
    - sum of reciprocal topological distances
    - sum of reciprocal distances between all atom pairs
  stereo: ignored
  cost: 32

- name: zagreb_index
  description: "First Zagreb index: the sum of the squared degrees of the heavy atoms, in the hydrogen-suppressed graph."
  function: .graph:zagreb1
  aliases: ["Zagreb", "first Zagreb index", "Zagreb M1", "Zagreb1", "M1 index", "sum of squared degrees", "sum of squared vertex degrees"]
  examples:
    - square each atom's neighbour count and add them
    - Gutman's degree-squared sum
    - sum of vertex degrees squared
    - total of every heavy atom's degree raised to the power 2
    - the vertex-based index adding the square of each atom's connection count
    - sum over skeletal atoms of the number of heavy neighbours, squared
    - the squared-degree sum from Gutman's pi-electron energy work, 24 for benzene
    - What is the first Zagreb index of this compound?
    - sum of the squared degrees of the heavy atoms
  stereo: ignored
  cost: 24

- name: second_zagreb_index
  description: "Second Zagreb index: the sum over bonds of the product of the two atoms' degrees."
  function: .graph:zagreb2
  aliases: ["Zagreb M2", "Zagreb2", "M2 index", "second Zagreb"]
  examples:
    - multiply the degrees at the ends of each bond and add them
    - Gutman's edge degree-product sum
    - sum of adjacent vertex degree products
    - total over all edges of one end's degree times the other's
    - the bond-based index adding the products of bonded atoms' neighbour counts
    - for each pair of bonded heavy atoms multiply their connection counts, then sum
    - Gutman's M2 sum of degree products over bonds, 8 for butane
    - What is the second Zagreb index of this compound?
    - sum over bonds of the product of the end atoms' degrees
  stereo: ignored
  cost: 42

- name: graph_diameter
  description: The greatest bond distance between two heavy atoms of the hydrogen-suppressed graph; undefined for a mixture.
  function: .graph:diameter
  aliases: ["diameter", "topological diameter", "longest shortest path", "molecular graph diameter", "maximum topological distance", "longest topological distance", "maximum eccentricity"]
  examples:
    - how many bonds separate its two most distant atoms
    - end-to-end length counted in bonds
    - the largest entry in the distance matrix
    - the longest of all shortest paths between two heavy atoms
    - greatest number of bonds separating any pair of skeletal atoms
    - the highest eccentricity of any vertex in the molecular graph
    - the widest span in bonds, five for hexane and three for benzene
    - What is the topological diameter of this molecule?
    - bonds separate the two most distant heavy atoms
    - greatest number of bonds separating any two heavy atoms
  stereo: ignored
  cost: 28

- name: graph_radius
  description: The least, over the heavy atoms, of the bond distance to the farthest one; undefined for a mixture.
  function: .graph:radius
  aliases: ["topological radius", "molecular graph radius", "minimum eccentricity"]
  examples:
    - how many bonds from the central atom to the farthest one
    - eccentricity of the graph's centre
    - centre-to-edge length counted in bonds
    - the smallest eccentricity of any vertex in the molecular graph
    - fewest bonds within which one atom can reach every other heavy atom
    - take each atom's farthest topological distance and report the minimum
    - reach in bonds from the most central atom, one for neopentane and two for pentane
    - What is the topological radius of this molecule?
    - smallest atom eccentricity
  stereo: ignored
  cost: 31

- name: petitjean_index
  description: "Petitjean number: graph diameter minus radius, over the diameter; undefined for a mixture."
  function: .graph:petitjean
  returns: number
  aliases: ["Petitjean", "Petitjean number"]
  examples:
    - the shape coefficient from graph radius and diameter
    - how eccentric is the graph, from zero to a half
    - diameter less radius as a share of the diameter
    - largest minus smallest eccentricity, divided by the largest eccentricity
    - the topological shape ratio (D − R)/D of the skeleton
    - relative gap between the graph's diameter and its radius
    - the eccentricity-based shape coefficient, zero for benzene and one half for pentane
    - What is the Petitjean shape index of this compound?
    - graph diameter minus radius, divided by the diameter
    - Petitjean shape number
  stereo: ignored
  cost: 30

- name: eccentric_connectivity
  description: "Eccentric connectivity index: the sum over heavy atoms of degree times eccentricity; undefined for a mixture."
  function: .graph:eccentric_connectivity
  aliases: ["eccentric connectivity index", "ECI"]
  examples:
    - weight each atom's degree by its farthest distance
    - Sharma, Goswami and Madan's index
    - sum of eccentricity times neighbour count
    - sum over heavy atoms of degree multiplied by eccentricity
    - multiply each atom's neighbour count by its greatest bond distance, then total
    - an adjacency-and-distance index weighting vertex degrees by how remote their farthest atom is
    - Madan's degree-times-eccentricity descriptor used to model analgesic and anti-HIV activity
    - What is the eccentric connectivity index of this molecule?
    - sum of degree times eccentricity over heavy atoms
    - sum over atoms of degree times eccentricity
  stereo: ignored
  cost: 32

- name: shortest_path
  description: Number of bonds on the shortest path between the two dummy atoms (*), or else two mapped atoms, their own bonds included; undefined without exactly two.
  function: .graph:shortest_path
  aliases: ["shortest path between the two dummy atoms", "shortest path connecting the two dummy atoms", "bonds along the shortest path", "shortest path length", "distance between the dummy atoms", "distance between the marked atoms", "linker length"]
  examples:
    - how many bonds separate the two asterisks
    - how far apart are the attachment points
    - count the steps from one marked atom to the other
    - fewest bonds to walk from one wildcard atom to the other
    - topological distance between the two atoms that carry map numbers
    - bond count of the most direct route joining both * positions
    - length in bonds of a PROTAC linker between its two exit vectors
    - What is the shortest path between the two dummy atoms?
    - shortest path between the dummy atoms
    - bonds lie between the two attachment points
    - bonds separate the two attachment points
    - bonds lie on the shortest route from one asterisk to the other
    - topological distance between the wildcards
    - bond distance between the mapped atoms
    - Fewest bonds from dummy to dummy
    - far apart, in bonds, are the starred positions
  stereo: ignored
  cost: 24

- name: chi0v
  description: Zeroth-order valence connectivity index of Kier and Hall, over single atoms (RDKit Chi0v).
  function: rdMolDescriptors:CalcChi0v
  returns: number
  aliases: ["zeroth-order valence connectivity index", "zeroth-order valence molecular connectivity index", "zeroth-order valence chi", "zeroth-order valence chi index", "zeroth-order valence connectivity", "0th-order valence connectivity index", "0th-order valence molecular connectivity index", "0th-order valence chi", "0th-order valence chi index", "0th-order valence connectivity", "zero-order valence connectivity index", "zero-order valence molecular connectivity index", "zero-order valence chi", "zero-order valence chi index", "zero-order valence connectivity", "valence connectivity index of order 0", "valence chi 0", "χ0v", "CalcChi0v", "Kier-Hall valence connectivity index of order 0"]
  examples:
    - valence-corrected connectivity summed over single atoms
    - the order zero chi with valence deltas
    - Kier and Hall's heteroatom-aware path index of order 0
    - order 0 connectivity over individual atoms, with valence deltas scaled for core electrons
    - sum over individual atoms of the inverse root of the valence delta
    - valence-weighted molecular connectivity at path length zero
    - the Kier-Hall zeroth-order valence term in QSAR that tells chlorine from fluorine
    - What is the zeroth-order valence connectivity index Chi0v of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: chi0n
  description: Zeroth-order connectivity index over single atoms, from valence electron counts with no scaling for heavier elements (RDKit Chi0n).
  function: rdMolDescriptors:CalcChi0n
  returns: number
  aliases: ["zeroth-order nVal connectivity index", "zeroth-order nVal chi", "χ0n", "CalcChi0n"]
  examples:
    - connectivity over single atoms using nVal instead of the valence delta
    - the n variant of the order zero chi
    - unscaled electron-count path index of order 0
    - order 0 connectivity over individual atoms, from raw outer-electron counts
    - zeroth-order chi that leaves heavier elements unscaled
    - nVal-weighted molecular connectivity at path length zero
    - the zeroth-order nVal term in QSAR that treats sulfur like oxygen
    - What is the Chi0n index of this molecule?
    - order-zero connectivity from unscaled valence electron counts
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: chi1v
  description: First-order valence connectivity index of Kier and Hall, over paths of one bond (RDKit Chi1v).
  function: rdMolDescriptors:CalcChi1v
  returns: number
  aliases: ["first-order valence connectivity index", "first-order valence molecular connectivity index", "first-order valence chi", "first-order valence chi index", "first-order valence connectivity", "1st-order valence connectivity index", "1st-order valence molecular connectivity index", "1st-order valence chi", "1st-order valence chi index", "1st-order valence connectivity", "valence connectivity index of order 1", "valence chi 1", "χ1v", "CalcChi1v", "Kier-Hall valence connectivity index of order 1"]
  examples:
    - valence-corrected connectivity summed over paths of one bond
    - the order one chi with valence deltas
    - Kier and Hall's heteroatom-aware path index of order 1
    - order 1 connectivity over one-bond paths, with valence deltas scaled for core electrons
    - sum over one-bond paths of inverse root valence delta products
    - valence-weighted molecular connectivity at path length one
    - the Kier-Hall first-order valence term in QSAR that tells chlorine from fluorine
    - What is the first-order valence connectivity index Chi1v of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: chi1n
  description: First-order connectivity index over paths of one bond, from valence electron counts with no scaling for heavier elements (RDKit Chi1n).
  function: rdMolDescriptors:CalcChi1n
  returns: number
  aliases: ["first-order nVal connectivity index", "first-order nVal chi", "χ1n", "CalcChi1n"]
  examples:
    - connectivity over paths of one bond using nVal instead of the valence delta
    - the n variant of the order one chi
    - unscaled electron-count path index of order 1
    - order 1 connectivity over one-bond paths, from raw outer-electron counts
    - first-order chi that leaves heavier elements unscaled
    - nVal-weighted molecular connectivity at path length one
    - the first-order nVal term in QSAR that treats sulfur like oxygen
    - What is the Chi1n index of this molecule?
    - one-bond path connectivity index without heavy-element scaling
    - first order chi, n variant
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: chi2v
  description: Second-order valence connectivity index of Kier and Hall, over paths of two bonds (RDKit Chi2v).
  function: rdMolDescriptors:CalcChi2v
  returns: number
  aliases: ["second-order valence connectivity index", "second-order valence molecular connectivity index", "second-order valence chi", "second-order valence chi index", "second-order valence connectivity", "2nd-order valence connectivity index", "2nd-order valence molecular connectivity index", "2nd-order valence chi", "2nd-order valence chi index", "2nd-order valence connectivity", "valence connectivity index of order 2", "valence chi 2", "χ2v", "CalcChi2v", "Kier-Hall valence connectivity index of order 2"]
  examples:
    - valence-corrected connectivity summed over paths of two bonds
    - the order two chi with valence deltas
    - Kier and Hall's heteroatom-aware path index of order 2
    - order 2 connectivity over two-bond paths, with valence deltas scaled for core electrons
    - sum over two-bond paths of inverse root valence delta products
    - valence-weighted molecular connectivity at path length two
    - the Kier-Hall second-order valence term in QSAR that tells chlorine from fluorine
    - What is the second-order valence connectivity index Chi2v of this molecule?
    - valence connectivity over two-bond paths
  stereo: ignored
  wildcards: undefined
  cost: 35

- name: chi2n
  description: Second-order connectivity index over paths of two bonds, from valence electron counts with no scaling for heavier elements (RDKit Chi2n).
  function: rdMolDescriptors:CalcChi2n
  returns: number
  aliases: ["second-order nVal connectivity index", "second-order nVal chi", "χ2n", "CalcChi2n"]
  examples:
    - connectivity over paths of two bonds using nVal instead of the valence delta
    - the n variant of the order two chi
    - unscaled electron-count path index of order 2
    - order 2 connectivity over two-bond paths, from raw outer-electron counts
    - second-order chi that leaves heavier elements unscaled
    - nVal-weighted molecular connectivity at path length two
    - the second-order nVal term in QSAR that treats sulfur like oxygen
    - What is the Chi2n index of this molecule?
    - second-order connectivity index with no scaling for heavier elements
    - 2nd order connectivity idx, unscaled valence
  stereo: ignored
  wildcards: undefined
  cost: 35

- name: chi3v
  description: Third-order valence connectivity index of Kier and Hall, over paths of three bonds (RDKit Chi3v).
  function: rdMolDescriptors:CalcChi3v
  returns: number
  aliases: ["third-order valence connectivity index", "third-order valence molecular connectivity index", "third-order valence chi", "third-order valence chi index", "third-order valence connectivity", "3rd-order valence connectivity index", "3rd-order valence molecular connectivity index", "3rd-order valence chi", "3rd-order valence chi index", "3rd-order valence connectivity", "valence connectivity index of order 3", "valence chi 3", "χ3v", "CalcChi3v", "Kier-Hall valence connectivity index of order 3"]
  examples:
    - valence-corrected connectivity summed over paths of three bonds
    - the order three chi with valence deltas
    - Kier and Hall's heteroatom-aware path index of order 3
    - order 3 connectivity over three-bond paths, with valence deltas scaled for core electrons
    - sum over three-bond paths of inverse root valence delta products
    - valence-weighted molecular connectivity at path length three
    - the Kier-Hall third-order valence term in QSAR that tells chlorine from fluorine
    - What is the third-order valence connectivity index Chi3v of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 56

- name: chi3n
  description: Third-order connectivity index over paths of three bonds, from valence electron counts with no scaling for heavier elements (RDKit Chi3n).
  function: rdMolDescriptors:CalcChi3n
  returns: number
  aliases: ["third-order nVal connectivity index", "third-order nVal chi", "χ3n", "CalcChi3n"]
  examples:
    - connectivity over paths of three bonds using nVal instead of the valence delta
    - the n variant of the order three chi
    - unscaled electron-count path index of order 3
    - order 3 connectivity over three-bond paths, from raw outer-electron counts
    - third-order chi that leaves heavier elements unscaled
    - nVal-weighted molecular connectivity at path length three
    - the third-order nVal term in QSAR that treats sulfur like oxygen
    - What is the Chi3n index of this molecule?
    - unscaled connectivity index over three-bond paths
    - 3rd order n-type connectivity index
  stereo: ignored
  wildcards: undefined
  cost: 55

- name: chi4v
  description: Fourth-order valence connectivity index of Kier and Hall, over paths of four bonds (RDKit Chi4v).
  function: rdMolDescriptors:CalcChi4v
  returns: number
  aliases: ["fourth-order valence connectivity index", "fourth-order valence molecular connectivity index", "fourth-order valence chi", "fourth-order valence chi index", "fourth-order valence connectivity", "4th-order valence connectivity index", "4th-order valence molecular connectivity index", "4th-order valence chi", "4th-order valence chi index", "4th-order valence connectivity", "valence connectivity index of order 4", "valence chi 4", "χ4v", "CalcChi4v", "Kier-Hall valence connectivity index of order 4"]
  examples:
    - valence-corrected connectivity summed over paths of four bonds
    - the order four chi with valence deltas
    - Kier and Hall's heteroatom-aware path index of order 4
    - order 4 connectivity over four-bond paths, with valence deltas scaled for core electrons
    - sum over four-bond paths of inverse root valence delta products
    - valence-weighted molecular connectivity at path length four
    - the Kier-Hall fourth-order valence term in QSAR that tells chlorine from fluorine
    - What is the fourth-order valence connectivity index Chi4v of this molecule?
    - Kier-Hall valence index over paths of four bonds
  stereo: ignored
  wildcards: undefined
  cost: 84

- name: chi4n
  description: Fourth-order connectivity index over paths of four bonds, from valence electron counts with no scaling for heavier elements (RDKit Chi4n).
  function: rdMolDescriptors:CalcChi4n
  returns: number
  aliases: ["fourth-order nVal connectivity index", "fourth-order nVal chi", "χ4n", "CalcChi4n"]
  examples:
    - connectivity over paths of four bonds using nVal instead of the valence delta
    - the n variant of the order four chi
    - unscaled electron-count path index of order 4
    - order 4 connectivity over four-bond paths, from raw outer-electron counts
    - fourth-order chi that leaves heavier elements unscaled
    - nVal-weighted molecular connectivity at path length four
    - the fourth-order nVal term in QSAR that treats sulfur like oxygen
    - What is the Chi4n index of this molecule?
    - fourth-order connectivity index from unscaled valence electron counts
  stereo: ignored
  wildcards: undefined
  cost: 82

- name: kappa1
  description: Kier's first-order kappa shape index, with the alpha correction (RDKit Kappa1).
  function: rdMolDescriptors:CalcKappa1
  returns: number
  aliases: ["first kappa shape index", "first kappa index", "first-order kappa", "first-order kappa shape index", "first-order kappa index", "first-order shape index", "first shape index", "first kappa", "Kier kappa 1", "kappa shape index 1", "κ1", "CalcKappa1", "Kier's first-order shape index", "Kier's first kappa shape index", "Kier's first shape index", "Kier shape index of order 1", "Hall-Kier kappa 1", "Kier first-order shape index"]
  examples:
    - the shape index from paths of one bond
    - Kier's measure of how cyclic the graph is
    - molecular shape attribute of order 1
    - order 1 shape descriptor comparing the bond count with extreme graphs of equal size
    - alpha-corrected shape index built on one-bond fragments
    - Kier's first shape attribute, which drops as rings are added
    - the first-order shape index for QSAR, separating hexane from cyclohexane by cyclicity
    - What is the kappa 1 shape index of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: kappa2
  description: Kier's second-order kappa shape index, with the alpha correction (RDKit Kappa2).
  function: rdMolDescriptors:CalcKappa2
  returns: number
  aliases: ["second kappa shape index", "second kappa index", "second-order kappa", "second-order kappa shape index", "second-order kappa index", "second-order shape index", "second shape index", "second kappa", "Kier kappa 2", "kappa shape index 2", "κ2", "CalcKappa2", "Kier's second-order shape index", "Kier's second kappa shape index", "Kier's second shape index", "Kier shape index of order 2", "Hall-Kier kappa 2", "Kier second-order shape index"]
  examples:
    - the shape index from paths of two bonds
    - Kier's measure of how star-like or linear the graph is
    - molecular shape attribute of order 2
    - order 2 shape descriptor comparing two-bond path counts with star and linear graphs
    - alpha-corrected shape index built on two-bond fragments
    - Kier's second shape attribute, reflecting the spatial density of atoms
    - the second-order shape index for QSAR, separating linear pentane from star-like neopentane
    - What is the kappa 2 shape index of this molecule?
    - kier 2nd shape index
  stereo: ignored
  wildcards: undefined
  cost: 35

- name: kappa3
  description: Kier's third-order kappa shape index, with the alpha correction (RDKit Kappa3).
  function: rdMolDescriptors:CalcKappa3
  returns: number
  aliases: ["third kappa shape index", "third kappa index", "third-order kappa", "third-order kappa shape index", "third-order kappa index", "third-order shape index", "third shape index", "third kappa", "Kier kappa 3", "kappa shape index 3", "κ3", "CalcKappa3", "Kier's third-order shape index", "Kier's third kappa shape index", "Kier's third shape index", "Kier shape index of order 3", "Hall-Kier kappa 3", "Kier third-order shape index"]
  examples:
    - the shape index from paths of three bonds
    - Kier's measure of how central the branching is
    - molecular shape attribute of order 3
    - order 3 shape descriptor comparing three-bond path counts with extreme graphs of equal size
    - alpha-corrected shape index built on three-bond fragments
    - Kier's third shape attribute, reflecting where along the skeleton branches sit
    - the third-order shape index for QSAR, separating methylheptane isomers by branch position
    - What is the kappa 3 shape index of this molecule?
    - kappa-3
    - third kappa shape descriptor
  stereo: ignored
  wildcards: undefined
  cost: 53

- name: fp_density_morgan1
  description: Number of distinct Morgan atom environments up to radius 1, per heavy atom (RDKit FpDensityMorgan1).
  function: Descriptors:FpDensityMorgan1
  returns: number
  aliases: ["FpDensityMorgan1", "Morgan fingerprint density at radius 1", "Morgan fingerprint density radius 1", "radius 1 Morgan fingerprint density", "Morgan density at radius 1", "radius 1 Morgan density", "fingerprint density at radius 1", "radius 1 fingerprint density", "ECFP2 density"]
  examples:
    - unique circular substructures per atom out to one bond
    - how varied are the radius-one atom neighbourhoods for its size
    - ECFP2 features divided by heavy atoms
    - distinct atom environments up to radius 1, divided by the heavy atom count
    - circular fingerprint richness per heavy atom at a radius of one
    - ratio of different neighbourhoods reaching 1 bond out to molecule size
    - ECFP2 feature density, low for repetitive molecules like PEG or long alkanes
    - What is the Morgan fingerprint density at radius 1 for this compound?
    - distinct radius-1 Morgan environments per heavy atom
  stereo: ignored
  wildcards: undefined
  cost: 16

- name: fp_density_morgan2
  description: Number of distinct Morgan atom environments up to radius 2, per heavy atom (RDKit FpDensityMorgan2).
  function: Descriptors:FpDensityMorgan2
  returns: number
  aliases: ["FpDensityMorgan2", "Morgan fingerprint density at radius 2", "Morgan fingerprint density radius 2", "radius 2 Morgan fingerprint density", "Morgan density at radius 2", "radius 2 Morgan density", "fingerprint density at radius 2", "radius 2 fingerprint density", "ECFP4 density"]
  examples:
    - unique circular substructures per atom out to two bonds
    - how varied are the radius-two atom neighbourhoods for its size
    - ECFP4 features divided by heavy atoms
    - distinct atom environments up to radius 2, divided by the heavy atom count
    - circular fingerprint richness per heavy atom at a radius of two
    - ratio of different neighbourhoods reaching 2 bonds out to molecule size
    - ECFP4 feature density, low for repetitive molecules like PEG or long alkanes
    - What is the Morgan fingerprint density at radius 2 for this compound?
  stereo: ignored
  wildcards: undefined
  cost: 23

- name: fp_density_morgan3
  description: Number of distinct Morgan atom environments up to radius 3, per heavy atom (RDKit FpDensityMorgan3).
  function: Descriptors:FpDensityMorgan3
  returns: number
  aliases: ["FpDensityMorgan3", "Morgan fingerprint density at radius 3", "Morgan fingerprint density radius 3", "radius 3 Morgan fingerprint density", "Morgan density at radius 3", "radius 3 Morgan density", "fingerprint density at radius 3", "radius 3 fingerprint density", "ECFP6 density"]
  examples:
    - unique circular substructures per atom out to three bonds
    - how varied are the radius-three atom neighbourhoods for its size
    - ECFP6 features divided by heavy atoms
    - distinct atom environments up to radius 3, divided by the heavy atom count
    - circular fingerprint richness per heavy atom at a radius of three
    - ratio of different neighbourhoods reaching 3 bonds out to molecule size
    - ECFP6 feature density, low for repetitive molecules like PEG or long alkanes
    - What is the Morgan fingerprint density at radius 3 for this compound?
    - unique atom environments up to radius three, per heavy atom
    - radius 3 Morgan environments per heavy atom
  stereo: ignored
  wildcards: undefined
  cost: 28
