# Rings as RDKit perceives them: the symmetrised smallest set of smallest rings.

- name: rings
  description: Number of rings (RDKit CalcNumRings).
  function: rdMolDescriptors:CalcNumRings
  aliases: ["RingCount", "NumRings", "cycle", "cyclic", "total rings", "SSSR", "nRings", "CalcNumRings"]
  examples:
    - how many cycles of any kind are in the structure
    - which compounds are entirely open-chain
    - size of the smallest set of smallest rings
    - count every closed loop of atoms, whatever its size or type
    - how many ring closures does the structure have overall
    - tally all the cycles, with no restriction on their kind
    - overall cycle count, four for cholesterol and two for nicotine
    - How many rings does each molecule have in total?
    - ring count
    - rdMolDescriptors.CalcNumRings
  stereo: ignored
  cost: 1

- name: aromatic_rings
  description: Number of aromatic rings (RDKit CalcNumAromaticRings).
  function: rdMolDescriptors:CalcNumAromaticRings
  aliases: ["NumAromaticRings", "aromatic", "aryl ring", "arene ring", "nAr", "NAR", "ArRings", "AROM", "aromatic cycle", "CalcNumAromaticRings"]
  examples:
    - how many cycles obey Hückel's rule
    - count the aryl and heteroaryl cycles together
    - compounds with too many flat delocalised rings
    - planar, fully conjugated cycles with 4n+2 pi electrons, of any composition
    - number of cycles that have aromaticity, whatever atoms they hold
    - count each ring that could be drawn with a circle inside
    - the ring count Ritchie and Macdonald linked to poor developability above three
    - How many aromatic rings does each compound have?
    - aryl or heteroaryl rings
    - arom rings
    - aromatic ring count
  stereo: ignored
  cost: 1

- name: aliphatic_rings
  description: Number of rings with at least one non-aromatic bond.
  function: rdMolDescriptors:CalcNumAliphaticRings
  aliases: ["NumAliphaticRings", "non-aromatic ring", "nonaromatic ring", "alicyclic ring", "CalcNumAliphaticRings"]
  examples:
    - cycles that are not aromatic
    - saturated and partly saturated rings together
    - how many rings lack aromaticity
    - cycles of any composition that fail Hückel's rule
    - rings in which at least one bond is not aromatic
    - what is left of the ring count after subtracting the aromatic ones
    - non-aromatic cycles of any kind, cyclohexene and piperidine alike
    - How many aliphatic rings does each compound have?
    - ring that's not fully aromatic
    - rings are not aromatic
  stereo: ignored
  cost: 1

- name: saturated_rings
  description: Number of rings with only single bonds.
  function: rdMolDescriptors:CalcNumSaturatedRings
  aliases: ["NumSaturatedRings", "fully saturated ring", "saturated cycle", "CalcNumSaturatedRings"]
  examples:
    - cycles with no double bond in them
    - rings made entirely of single bonds
    - fully hydrogenated rings of any atoms
    - cycles of any composition in which every bond has order one
    - rings with no unsaturation at all between their members
    - number of cycles held together purely by sigma bonds
    - completely reduced rings of any kind, cyclohexane and piperidine alike
    - How many saturated rings does each compound have?
    - rings made of single bonds only
    - rings composed exclusively of single bonds
  stereo: ignored
  cost: 1

- name: heterocycles
  description: Number of rings with an atom other than carbon, aromatic or not.
  function: rdMolDescriptors:CalcNumHeterocycles
  aliases: ["NumHeterocycles", "heterocyclic ring", "heterocyclic", "hetero ring", "CalcNumHeterocycles"]
  examples:
    - rings that contain a heteroatom
    - cycles with N, O or S in them, of any saturation
    - how many rings are not all carbon
    - cycles of any kind where at least one member is not carbon
    - number of rings built from more than just carbon atoms
    - count each ring having some hetero atom among its members
    - rings named by Hantzsch-Widman rules, pyridine and tetrahydrofuran alike
    - How many heterocycles does each compound contain?
    - rings containing a non-carbon atom
    - rings with a non-carbon atom in them
  stereo: ignored
  cost: 1

- name: carbocycles
  description: Number of rings of carbon alone, aromatic or not.
  function: .rings:carbocycles
  aliases: ["carbocyclic ring", "carbocyclic", "all-carbon ring", "carbon ring"]
  examples:
    - rings with no heteroatom
    - cycles made only of carbon, of any saturation
    - how many homocyclic rings
    - cycles of any kind in which every member is a carbon
    - number of rings built from C atoms exclusively
    - count each isocyclic ring, whatever its bond orders
    - pure carbon rings of any kind, benzene and cyclohexane alike
    - How many carbocycles does each compound contain?
  stereo: ignored
  cost: 17

- name: aromatic_carbocycles
  description: Number of aromatic rings of carbon alone.
  function: rdMolDescriptors:CalcNumAromaticCarbocycles
  aliases: ["NumAromaticCarbocycles", "aromatic carbocyclic ring", "carbocyclic aromatic ring", "all-carbon aromatic ring", "carboaromatic ring", "aromatic carbon ring", "CalcNumAromaticCarbocycles"]
  examples:
    - aromatic rings with no heteroatom
    - arene cycles made only of carbon
    - aromatic rings that are not heteroaryl
    - Hückel 4n+2 cycles in which every member is a carbon
    - number of benzenoid or other aromatic rings built from C exclusively
    - rings that are both aromatic and purely carbon
    - all-carbon aromatic cycles, two for naphthalene or azulene and one for quinoline
    - How many aromatic carbocycles does each compound have?
    - aromatic rings made solely of carbon
  stereo: ignored
  cost: 1

- name: aromatic_heterocycles
  description: Number of aromatic rings with an atom other than carbon.
  function: rdMolDescriptors:CalcNumAromaticHeterocycles
  aliases: ["NumAromaticHeterocycles", "heteroaromatic ring", "heteroaromatic", "heteroaryl", "heteroaryl ring", "heteroarene", "aromatic heterocyclic ring", "CalcNumAromaticHeterocycles"]
  examples:
    - aromatic rings that contain N, O or S
    - count pyridines, azoles and the like together
    - aromatic cycles that are not all carbon
    - Hückel 4n+2 cycles where at least one member is a heteroatom
    - number of fully conjugated aromatic rings holding any non-carbon atom
    - rings that are both aromatic and hetero, of any size
    - hetaryl rings of any type, as in thiophene, pyrimidine or furan
    - How many aromatic heterocycles does each compound have?
    - aromatic rings with a heteroatom
  stereo: ignored
  cost: 1

- name: aliphatic_carbocycles
  description: Number of non-aromatic rings of carbon alone.
  function: rdMolDescriptors:CalcNumAliphaticCarbocycles
  aliases: ["NumAliphaticCarbocycles", "non-aromatic carbocycle", "aliphatic carbocyclic ring", "non-aromatic carbocyclic ring", "aliphatic carbon ring", "non-aromatic all-carbon ring", "non-aromatic carbon ring", "CalcNumAliphaticCarbocycles"]
  examples:
    - all-carbon rings that are not aromatic
    - cycloalkane and cycloalkene rings together
    - alicyclic cycles with no heteroatom
    - cycles lacking aromaticity in which every member is a carbon
    - alicyclic hydrocarbon rings, with or without a C=C
    - pure carbon rings having at least one non-aromatic bond
    - non-aromatic carbon cycles, like the cyclohexene of limonene or all four in cholesterol
    - How many aliphatic carbocycles does each compound have?
    - alicyclic carbocycle
  stereo: ignored
  cost: 1

- name: aliphatic_heterocycles
  description: Number of non-aromatic rings with an atom other than carbon.
  function: rdMolDescriptors:CalcNumAliphaticHeterocycles
  aliases: ["NumAliphaticHeterocycles", "non-aromatic heterocycle", "aliphatic heterocyclic ring", "non-aromatic heterocyclic ring", "heteroaliphatic ring", "CalcNumAliphaticHeterocycles"]
  examples:
    - heteroatom rings that are not aromatic
    - saturated or partly saturated cycles with N, O or S
    - alicyclic rings that hold a heteroatom
    - cycles lacking aromaticity where at least one member is a heteroatom
    - non-aromatic rings holding N, O or S, with or without a double bond
    - hetero rings having at least one non-aromatic bond
    - non-aromatic hetero cycles, the dihydropyridine of nifedipine as well as piperidine
    - How many aliphatic heterocycles does each compound have?
    - non-aromatic ring containing a heteroatom
  stereo: ignored
  cost: 1

- name: saturated_carbocycles
  description: Number of rings of carbon alone with only single bonds.
  function: rdMolDescriptors:CalcNumSaturatedCarbocycles
  aliases: ["NumSaturatedCarbocycles", "cycloalkane", "cycloalkyl", "cycloalkane ring", "saturated carbocyclic ring", "saturated carbon ring", "saturated all-carbon ring", "fully saturated carbocycle", "CalcNumSaturatedCarbocycles"]
  examples:
    - all-carbon rings with no double bond
    - count cyclopropanes to cyclohexanes together
    - fully hydrogenated cycles with no heteroatom
    - cycles where every member is carbon and every bond is single
    - pure carbon rings with no unsaturation between their members
    - rings joined entirely by C-C single bonds, of any size
    - naphthenic rings, like both of decalin or the cyclohexane of menthol
    - How many saturated carbocycles does each compound have?
    - fully saturated carbon-only rings
    - fully saturated all-carbon ring
  stereo: ignored
  cost: 1

- name: saturated_heterocycles
  description: Number of rings with an atom other than carbon and only single bonds.
  function: rdMolDescriptors:CalcNumSaturatedHeterocycles
  aliases: ["NumSaturatedHeterocycles", "saturated heterocyclic ring", "fully saturated heterocycle", "heterocycloalkyl", "CalcNumSaturatedHeterocycles"]
  examples:
    - heteroatom rings with no double bond
    - count piperidines, morpholines and the like together
    - fully hydrogenated cycles with N, O or S
    - cycles holding a heteroatom in which every bond is single
    - hetero rings with no unsaturation between their members
    - rings with a non-carbon member, joined purely by sigma bonds
    - completely reduced hetero rings, such as pyrrolidine, oxetane and piperazine together
    - How many saturated heterocycles does each compound have?
    - heteroatom-containing rings with only single bonds
  stereo: ignored
  cost: 1

- name: nitrogen_heterocycles
  description: Number of rings with a nitrogen atom.
  function: .rings:with_element
  arguments: [7]
  aliases: ["N-heterocycle", "azacycle", "nitrogen-containing ring", "nitrogen-containing heterocycle", "nitrogen ring"]
  examples:
    - how many of its rings hold a nitrogen
    - aza rings of any kind
    - cycles with at least one N
    - number of cycles having one or more N among their members
    - count each ring once if nitrogen is part of it
    - rings of any size or saturation that incorporate nitrogen
    - the N-containing rings typical of alkaloids, two in nicotine
    - How many nitrogen heterocycles does each compound have?
    - rings containing nitrogen
    - rings contain at least one N
    - rings that contain nitrogen
  stereo: ignored
  cost: 18

- name: oxygen_heterocycles
  description: Number of rings with an oxygen atom.
  function: .rings:with_element
  arguments: [8]
  aliases: ["O-heterocycle", "oxacycle", "oxygen-containing ring", "oxygen-containing heterocycle"]
  examples:
    - how many of its rings hold an oxygen
    - oxa rings of any kind
    - cycles with at least one O
    - number of cycles having one or more O among their members
    - count each ring once if oxygen is part of it
    - rings of any size or saturation that incorporate oxygen
    - the O-containing rings typical of sugars and flavonoids, two in sucrose
    - How many oxygen heterocycles does each compound have?
    - rings with an O inside
  stereo: ignored
  cost: 19

- name: sulfur_heterocycles
  description: Number of rings with a sulfur atom.
  function: .rings:with_element
  arguments: [16]
  aliases: ["S-heterocycle", "thiacycle", "sulfur-containing ring", "sulfur-containing heterocycle"]
  examples:
    - how many of its rings hold a sulfur
    - thia rings of any kind
    - cycles with at least one S
    - number of cycles having one or more S among their members
    - count each ring once if sulfur is part of it
    - rings of any size or saturation that incorporate sulfur
    - S-containing rings of any type, as in penicillins, biotin and thiamine
    - How many sulfur heterocycles does each compound have?
    - rings with a sulphur atom
  stereo: ignored
  cost: 20

- name: spiro_atoms
  description: Number of atoms that are the only atom shared by two rings.
  function: rdMolDescriptors:CalcNumSpiroAtoms
  aliases: ["NumSpiroAtoms", "spiro centre", "spirocycle", "spirocyclic", "spiro carbon", "spiro junction", "spiro ring", "CalcNumSpiroAtoms", "spiro-fused", "spiro ring junction"]
  examples:
    - two rings meeting at a single atom
    - rings joined through just one shared carbon
    - twisted one-atom ring junctions
    - atoms that are the sole common member of two cycles
    - places where two rings touch at one vertex only
    - a single tetrahedral centre holding two rings perpendicular to each other
    - the one-carbon junction between two rings in spironolactone or griseofulvin
    - How many spiro atoms does each molecule have?
    - atoms that are the only atom two rings share
    - spiro compound
    - spiro
  stereo: ignored
  cost: 1

- name: bridgehead_atoms
  description: Number of atoms at the ends of a bridge, where two rings share two or more bonds.
  function: rdMolDescriptors:CalcNumBridgeheadAtoms
  aliases: ["NumBridgeheadAtoms", "bridged", "bridged ring", "bridged ring system", "bridged bicycle", "bridgehead carbon", "CalcNumBridgeheadAtoms"]
  examples:
    - atoms where a bridge joins a cage
    - the junction atoms of norbornane-like systems
    - positions that Bredt's rule is about
    - end atoms of the path common to two rings sharing at least two bonds
    - non-adjacent junction atoms linked by three separate bridges
    - atoms anchoring a strap that spans across a ring
    - the cage junctions of adamantane, tropane or quinuclidine
    - How many bridgehead atoms does each molecule have?
    - bridgeheads
    - bridged ring compounds
    - bridged, with bridgehead atoms
  stereo: ignored
  cost: 1

- name: fused_rings
  description: Number of rings that share a bond with another ring.
  function: .rings:fused
  aliases: ["fused ring system", "annulated ring", "condensed ring"]
  examples:
    - rings that have an edge in common
    - how many cycles are annelated to a neighbour
    - rings belonging to a bicyclic or larger system
    - cycles that share two adjacent atoms with another cycle
    - count every ring joined side by side to another along a bond
    - number of rings taking part in ortho-fusion
    - edge-sharing rings, both in naphthalene and all four in a steroid
    - How many fused rings does each molecule have?
    - rings share a bond with another ring
    - rings fused to another ring
  stereo: ignored
  cost: 2

- name: ring_systems
  description: Number of separate ring systems; fused, bridged and spiro rings count as one.
  function: .rings:systems
  aliases: ["ring assembly", "separate ring system", "distinct ring system"]
  examples:
    - how many cyclic units if fused rings count once
    - isolated clusters of rings
    - ring groups separated by linkers
    - number of cyclic blocks left after cutting all acyclic bonds
    - count groups of rings, treating those that share atoms as one
    - how many independent cyclic cores are strung together
    - separate cyclic units, two for biphenyl but one for naphthalene
    - How many ring systems does each compound contain?
    - separate cyclic unit
  stereo: ignored
  cost: 13

- name: largest_ring_system
  description: Number of rings in the largest fused, bridged or spiro system.
  function: .rings:largest_system
  aliases: ["largest fused ring system", "biggest ring system", "largest fused system"]
  examples:
    - how many rings are joined in its biggest polycycle
    - is its main core bicyclic, tricyclic or more
    - most rings in one assembly
    - ring count of the most extensive block of cycles sharing atoms
    - maximum number of rings merged into a single polycyclic unit
    - how many cycles make up its biggest condensed core
    - rings in the main polycyclic core, four for steroids and three for anthracene
    - How many rings are in the largest ring system?
    - rings in their biggest fused assembly
    - ring count of the biggest fused system
    - rings in the biggest fused system
  stereo: ignored
  cost: 13

- name: largest_ring
  description: Number of atoms in the largest ring, or 0 with no ring.
  function: .rings:largest
  aliases: ["largest ring size", "maximum ring size", "max ring size", "biggest ring", "biggest ring size", "size of the largest ring", "ring size"]
  examples:
    - how many members does its biggest cycle have
    - the length of the longest ring
    - atoms around the widest cycle
    - the maximum number of atoms in any one of its rings
    - take all the ring sizes and report the highest
    - atom count of whichever cycle is biggest
    - members in the biggest cycle, 14 for erythromycin and 7 for diazepam
    - What is the size of the largest ring in each molecule?
    - biggest single ring
    - atoms constitute the largest ring
    - size of largest ring
    - atoms in the biggest ring
    - size is the biggest ring
  stereo: ignored
  cost: 9

- name: smallest_ring
  description: Number of atoms in the smallest ring; undefined with no ring.
  function: .rings:smallest
  aliases: ["smallest ring size", "minimum ring size", "min ring size", "size of the smallest ring", "girth"]
  examples:
    - how many members does its tiniest cycle have
    - the length of the shortest ring
    - atoms around the tightest cycle
    - the minimum number of atoms in any one of its rings
    - take all the ring sizes and report the lowest
    - atom count of whichever cycle is shortest
    - members in the littlest cycle, 4 for penicillin and 3 for ciprofloxacin
    - What is the size of the smallest ring in each molecule?
    - how many atoms the smallest ring has
    - atoms form the smallest ring
  stereo: ignored
  cost: 9

- name: macrocycle
  description: Number of rings of 12 or more atoms.
  function: .rings:at_least
  arguments: [12]
  aliases: ["macrocyclic", "macrocyclic ring", "macro ring", "ring of 12 or more atoms", "ring of twelve or more atoms", "ring of at least 12 atoms", "12-membered or larger ring", "twelve-membered or larger ring", "ring with 12 or more atoms", "ring with at least 12 atoms"]
  examples:
    - very large rings, a dozen atoms and up
    - rings like that of erythromycin
    - compounds closed into a big loop
    - cycles whose size is twelve atoms or greater
    - count the rings that have 12 members at minimum
    - any ring closed through a dozen or more atoms
    - giant rings like those of cyclosporin, rapamycin or 18-crown-6
    - Which of these compounds contain a macrocycle?
  stereo: ignored
  cost: 9

- name: rings_of_ten_or_more
  description: Number of rings of 10 or more atoms.
  function: .rings:at_least
  arguments: [10]
  aliases: ["MQN40", "rg10", "ten-membered or larger ring", "10-membered or larger ring", "MQN rings of ten or more", "ring of 10 or more atoms", "ring of ten or more atoms", "ring of at least 10 atoms", "ring with 10 or more atoms", "molecular quantum number 40"]
  examples:
    - cycles with at least ten members
    - the MQN count of large rings
    - rings bigger than nine atoms
    - cycles whose size is ten atoms or greater
    - count the rings that have 10 members at minimum
    - any ring from ten members upwards, pooled in one count
    - rings the size of cyclodecane and everything bigger
    - How many rings of ten or more atoms does each have?
    - rings with at least ten atoms
  stereo: ignored
  cost: 9

- name: acyclic
  description: Has no ring.
  function: .rings:acyclic
  returns: boolean
  aliases: ["open-chain", "non-cyclic", "ringless"]
  examples:
    - molecules without a single cycle
    - purely chain-like structures
    - is its graph a tree
    - is the structure free of any closed loop of atoms
    - true when the whole skeleton is only straight or branched chains
    - flag the compounds that never close on themselves into a cycle
    - wholly open-chain molecules such as palmitic acid, glycerol or metformin
    - Which of these molecules are completely acyclic?
    - entirely open-chain
    - open-chain compound
  stereo: ignored
  cost: 9

- name: three_membered_rings
  description: Number of rings of exactly 3 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [3]
  aliases: ["3-membered ring", "three-membered", "3-membered", "three-membered cycle", "ring of size 3", "ring of three atoms", "ring of 3 atoms", "three-atom ring", "MQN33", "MQN three membered rings", "molecular quantum number 33"]
  examples:
    - cycles made of three atoms
    - how many rings have size 3
    - triangular cycles such as cyclopropanes and epoxides
    - closed loops of exactly three atoms, whatever the elements
    - count each cycle whose length is precisely 3
    - rings with three corners and 3 bonds, of any composition
    - any 3-atom cycle, as in aziridine, oxirane and cyclopropene
    - How many three-membered rings does each molecule have?
  stereo: ignored
  cost: 9

- name: four_membered_rings
  description: Number of rings of exactly 4 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [4]
  aliases: ["4-membered ring", "four-membered", "4-membered", "four-membered cycle", "ring of size 4", "ring of four atoms", "ring of 4 atoms", "four-atom ring", "MQN34", "MQN four membered rings", "molecular quantum number 34"]
  examples:
    - cycles made of four atoms
    - how many rings have size 4
    - square cycles such as cyclobutanes and azetidines
    - closed loops of exactly four atoms, whatever the elements
    - count each cycle whose length is precisely 4
    - rings with four corners and 4 bonds, of any composition
    - any 4-atom cycle, as in oxetane, cyclobutene and penicillin's beta-lactam
    - How many four-membered rings does each molecule have?
    - 4-ring
    - rings of exactly four atoms
    - rings made of exactly 4 atoms
  stereo: ignored
  cost: 9

- name: five_membered_rings
  description: Number of rings of exactly 5 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [5]
  aliases: ["5-membered ring", "five-membered", "5-membered", "five-membered cycle", "ring of size 5", "ring of five atoms", "ring of 5 atoms", "five-atom ring", "MQN35", "MQN five membered rings", "molecular quantum number 35"]
  examples:
    - cycles made of five atoms
    - how many rings have size 5
    - pentagonal cycles, aromatic or not
    - closed loops of exactly five atoms, whatever the elements
    - count each cycle whose length is precisely 5
    - rings with five corners and 5 bonds, of any composition
    - any 5-atom cycle, as in furan, proline and cyclopentane
    - How many five-membered rings does each molecule have?
  stereo: ignored
  cost: 9

- name: six_membered_rings
  description: Number of rings of exactly 6 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [6]
  aliases: ["6-membered ring", "six-membered", "6-membered", "six-membered cycle", "ring of size 6", "ring of six atoms", "ring of 6 atoms", "six-atom ring", "MQN36", "MQN six membered rings", "molecular quantum number 36"]
  examples:
    - cycles made of six atoms
    - how many rings have size 6
    - hexagonal cycles, aromatic or not
    - closed loops of exactly six atoms, whatever the elements
    - count each cycle whose length is precisely 6
    - rings with six corners and 6 bonds, of any composition
    - any 6-atom cycle, as in benzene, piperidine and glucopyranose
    - How many six-membered rings does each molecule have?
    - 6-rings
  stereo: ignored
  cost: 9

- name: seven_membered_rings
  description: Number of rings of exactly 7 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [7]
  aliases: ["7-membered ring", "seven-membered", "7-membered", "seven-membered cycle", "ring of size 7", "ring of seven atoms", "ring of 7 atoms", "seven-atom ring", "MQN37", "MQN seven membered rings", "molecular quantum number 37"]
  examples:
    - cycles made of seven atoms
    - how many rings have size 7
    - heptagonal cycles such as azepines
    - closed loops of exactly seven atoms, whatever the elements
    - count each cycle whose length is precisely 7
    - rings with seven corners and 7 bonds, of any composition
    - any 7-atom cycle, as in tropolone, caprolactam and diazepam's diazepine
    - How many seven-membered rings does each molecule have?
  stereo: ignored
  cost: 9

- name: eight_membered_rings
  description: Number of rings of exactly 8 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [8]
  aliases: ["8-membered ring", "eight-membered", "8-membered", "eight-membered cycle", "ring of size 8", "ring of eight atoms", "ring of 8 atoms", "eight-atom ring", "MQN38", "MQN eight membered rings", "molecular quantum number 38"]
  examples:
    - cycles made of eight atoms
    - how many rings have size 8
    - octagonal cycles such as cyclooctane
    - closed loops of exactly eight atoms, whatever the elements
    - count each cycle whose length is precisely 8
    - rings with eight corners and 8 bonds, of any composition
    - any 8-atom cycle, as in cyclooctadiene, azocane and taxol's central ring
    - How many eight-membered rings does each molecule have?
    - rings of size eight
  stereo: ignored
  cost: 9

- name: nine_membered_rings
  description: Number of rings of exactly 9 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [9]
  aliases: ["9-membered ring", "nine-membered", "9-membered", "nine-membered cycle", "ring of size 9", "ring of nine atoms", "ring of 9 atoms", "nine-atom ring", "MQN39", "MQN nine membered rings", "molecular quantum number 39"]
  examples:
    - cycles made of nine atoms
    - how many rings have size 9
    - medium rings with exactly 9 members
    - closed loops of exactly nine atoms, whatever the elements
    - count each cycle whose length is precisely 9
    - rings with nine corners and 9 bonds, of any composition
    - any 9-atom cycle, as in cyclononane, azonane and caryophyllene's larger ring
    - How many nine-membered rings does each molecule have?
  stereo: ignored
  cost: 9

- name: ten_membered_rings
  description: Number of rings of exactly 10 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [10]
  aliases: ["10-membered ring", "ten-membered", "10-membered", "ten-membered cycle", "ring of size 10", "ring of ten atoms", "ring of 10 atoms", "ten-atom ring"]
  examples:
    - cycles made of ten atoms
    - how many rings have size 10
    - medium rings with exactly 10 members
    - closed loops of exactly ten atoms, whatever the elements
    - count each cycle whose length is precisely 10
    - rings with ten corners and 10 bonds, of any composition
    - any 10-atom cycle, as in cyclodecane and the germacrane sesquiterpenes
    - How many ten-membered rings does each molecule have?
    - ring of exactly ten atoms
  stereo: ignored
  cost: 9

- name: eleven_membered_rings
  description: Number of rings of exactly 11 atoms, not counting the perimeter of a fused system.
  function: .rings:of_size
  arguments: [11]
  aliases: ["11-membered ring", "eleven-membered", "11-membered", "eleven-membered cycle", "ring of size 11", "ring of eleven atoms", "ring of 11 atoms", "eleven-atom ring"]
  examples:
    - cycles made of eleven atoms
    - how many rings have size 11
    - medium rings with exactly 11 members
    - closed loops of exactly eleven atoms, whatever the elements
    - count each cycle whose length is precisely 11
    - rings with eleven corners and 11 bonds, of any composition
    - any 11-atom cycle, as in cycloundecane and the terpene humulene
    - How many eleven-membered rings does each molecule have?
    - 11-atom ring
  stereo: ignored
  cost: 9
