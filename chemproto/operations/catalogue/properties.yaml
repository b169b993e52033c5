# Physicochemical properties.

- name: mol_weight
  description: Average molecular weight of the structure as written, salts included (RDKit MolWt).
  function: rdMolDescriptors:_CalcMolWt
  returns: number
  unit: g/mol
  high: ["heavy", "big", "large", "massive", "bulky", "hefty"]
  low: ["light", "small", "tiny"]
  aliases: ["molecular weight", "MW", "MolWt", "mol wt", "mol weight", "mol mass", "molar mass", "molecular mass", "weight", "mass", "weigh", "weighing", "formula weight", "formula mass", "relative molecular mass", "RMM", "FW", "MWt", "molar weight", "average molecular mass", "AMW"]
  examples:
    - how heavy is this compound
    - how many grams does one mole come to
    - compounds under 300 daltons
    - how heavy each one is
    - sum of the standard atomic weights of all its atoms
    - mass per mole averaged over natural isotope abundance
    - the g/mol figure I need to convert milligrams into millimoles
    - the formula mass on a reagent bottle, 180.16 for aspirin
    - What is the molecular weight of this compound?
    - tip the scales
    - weigh in
    - heavyweight
    - lightest
    - heaviest
    - lighter
    - heftiest
    - chunkiest
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: exact_mass
  description: Monoisotopic mass of the structure as written, from each element's most abundant isotope (RDKit ExactMolWt).
  function: rdMolDescriptors:CalcExactMolWt
  returns: number
  unit: Da
  aliases: ["monoisotopic mass", "monoisotopic weight", "monoisotopic molecular weight", "monoisotopic molecular mass", "exact weight", "exact molecular weight", "exact molecular mass", "accurate mass", "ExactMolWt", "exact MW", "neutral monoisotopic mass", "monoisotopic", "CalcExactMolWt"]
  examples:
    - the mass I should see by high-resolution mass spectrometry
    - mass using only the most abundant isotopes
    - calculated neutral mass for HRMS to four decimals
    - sum of the masses of each element's commonest isotope
    - mass of the species made from 12C, 1H, 14N and 16O only
    - precise neutral mass of the principal isotopologue
    - the theoretical mass to match within 5 ppm on an Orbitrap or TOF
    - What is the exact mass of each compound?
    - Descriptors.ExactMolWt
    - mass from the commonest isotopes
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: heavy_atom_weight
  description: Average molecular weight without the hydrogens (RDKit HeavyAtomMolWt).
  function: Descriptors:HeavyAtomMolWt
  returns: number
  unit: g/mol
  aliases: ["HeavyAtomMolWt", "heavy atom molecular weight", "heavy atom mass", "heavy atom MW", "weigh without hydrogens", "molecular weight without hydrogens", "molecular weight ignoring hydrogens", "molecular weight excluding hydrogens", "hydrogen-free molecular weight", "CalcHeavyAtomMolWt", "weight ignoring hydrogens", "weight without hydrogens", "mass without hydrogens", "mass ignoring hydrogens", "weight excluding hydrogens", "hydrogen-suppressed molecular weight", "weigh ignoring hydrogens", "weigh without hydrogens"]
  examples:
    - what would it weigh with every H stripped off
    - mass of the non-hydrogen skeleton
    - sum of atomic weights leaving hydrogen out
    - molar mass minus the contribution of all the hydrogens
    - add up the average masses of only the non-H atoms
    - grams per mole of the bare hydrogen-depleted framework
    - skeleton-only mass, about 72 for both benzene and cyclohexane
    - What is the heavy-atom molecular weight of each compound?
    - molecular weight be with the hydrogens left out
    - molecular weight ignoring the hydrogens
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: logp
  description: Wildman–Crippen estimate of the log octanol/water partition coefficient (RDKit MolLogP).
  function: rdMolDescriptors:CalcCrippenDescriptors
  item: 0
  returns: number
  high: ["lipophilic", "greasy", "hydrophobic", "fatty", "oily", "fat-loving", "lipid-loving", "water-hating", "water-repelling"]
  low: ["hydrophilic", "water-loving", "lipophobic"]
  aliases: ["log P", "cLogP", "MolLogP", "Crippen logP", "Wildman-Crippen logP", "calculated logP", "ALogP", "SlogP", "WLogP", "lipophilicity", "hydrophobicity", "greasiness", "partition coefficient", "log partition coefficient", "octanol/water partition coefficient", "octanol/water log partition coefficient", "octanol-water logP", "log Kow", "logPow"]
  examples:
    - how greasy is it
    - does it prefer octanol or water
    - which compounds are the most fat-loving
    - how strongly does it partition into an oily phase
    - log ratio of its concentration in octanol to that in water
    - atom-contribution estimate of how hydrophobic the neutral molecule is
    - its predicted preference for a lipid phase over an aqueous one
    - the calculated counterpart of a shake-flask octanol partition experiment
    - What is the calculated logP of each compound?
    - greasiest
    - water-shy
    - greasier
    - fat-soluble
    - calculated partition coefficient
    - partition coefficient octanol-water
  stereo: ignored
  wildcards: undefined
  cost: 180

- name: molar_refractivity
  description: Wildman–Crippen molar refractivity (RDKit MolMR).
  function: rdMolDescriptors:CalcCrippenDescriptors
  item: 1
  returns: number
  unit: cm³/mol
  aliases: ["MolMR", "MR", "CMR", "Crippen MR", "refractivity", "molar refraction", "molecular refractivity", "Crippen molar refractivity", "Wildman-Crippen molar refractivity", "Wildman-Crippen MR"]
  examples:
    - how polarisable is a mole of it
    - Crippen's measure of bulk and polarisability
    - the Lorentz-Lorenz volume term from atom contributions
    - total polarisability of one mole, summed from atomic contributions
    - how easily its electron cloud is distorted, in cubic centimetres per mole
    - the quantity linking refractive index, density and molar volume
    - the steric bulk and dispersion term MR used in Hansch QSAR
    - What is the molar refractivity of each compound?
    - Molar refractivty
    - Calculated molar refraction
  stereo: ignored
  wildcards: undefined
  cost: 180

- name: tpsa
  description: Topological polar surface area from nitrogen and oxygen, without sulfur and phosphorus (RDKit TPSA).
  function: rdMolDescriptors:CalcTPSA
  returns: number
  unit: Å²
  high: ["polar"]
  low: ["nonpolar", "apolar"]
  aliases: ["polar surface area", "topological polar surface area", "PSA", "polar surface", "polar area", "polarity", "topological PSA", "total polar surface area", "Ertl polar surface area", "CalcTPSA"]
  examples:
    - how much of the surface is polar
    - area covered by nitrogens, oxygens and their hydrogens
    - how much of each compound exposes polar atoms
    - summed fragment surface contributions of the N and O atoms
    - how many square angstroms of its exterior belong to polar atoms
    - Ertl's 2D estimate of the exposed hydrogen-bonding area
    - the polar area used to judge blood-brain barrier penetration of CNS drugs
    - What is the topological polar surface area of this molecule?
    - t p s a
    - polar surfce area
    - surface area from polar N and O atoms
    - Descriptors.TPSA
  stereo: ignored
  wildcards: undefined
  cost: 3

- name: tpsa_with_s_and_p
  description: Topological polar surface area with sulfur and phosphorus counted too (RDKit TPSA, includeSandP).
  function: rdMolDescriptors:CalcTPSA
  arguments: [false, true]
  returns: number
  unit: Å²
  aliases: ["includeSandP", "TPSA includeSandP", "TPSA with includeSandP", "TPSA with includeSandP=True", "includeSandP=True", "TPSA including S and P", "TPSA including sulfur and phosphorus", "TPSA with sulfur and phosphorus", "TPSA counting sulfur and phosphorus", "polar surface area including sulfur and phosphorus", "polar surface area with S and P", "PSA including S and P", "PSA with S and P"]
  examples:
    - polar area when sulfur and phosphorus count as polar
    - the PSA variant that adds S and P contributions
    - polar surface over N, O, S and P
    - Ertl's polar area extended to sulfur and phosphorus atoms
    - surface summed over nitrogen, oxygen, sulfur and phosphorus fragments
    - polar surface where thioethers, thiols and phosphines also contribute
    - the polar surface area SwissADME reports, with S and P treated as polar
    - What is the TPSA when sulfur and phosphorus are included?
  stereo: ignored
  wildcards: undefined
  cost: 3

- name: qed
  description: Quantitative estimate of drug-likeness, from 0 to 1, with the mean weights (RDKit QED.qed).
  function: QED:qed
  returns: number
  high: ["drug-like", "druglike", "good"]
  upper_bound: .qed:upper_bound
  aliases: ["QED score", "drug-likeness", "druglikeness", "drug-likeness score", "quantitative estimate of drug-likeness", "QED drug-likeness", "Bickerton score", "weighted QED", "CalcQED", "QED with mean weights", "QED with default weights", "QEDw"]
  examples:
    - how drug-like is it on a scale from zero to one
    - Bickerton's desirability score
    - the chemical beauty of a compound
    - one number combining eight desirability functions with the usual mean weights
    - continuous score of how closely its properties resemble those of oral drugs
    - overall medicinal chemistry attractiveness as a value between 0 and 1
    - the drug-likeness reward commonly optimised by generative molecule models
    - What is the QED of this molecule?
    - q e d
    - QED.qed
    - quantitative drug-likeness
  stereo: ignored
  wildcards: undefined
  cost: 590

- name: fsp3
  description: Fraction of the carbon atoms that are sp3 hybridised (RDKit CalcFractionCSP3).
  function: rdMolDescriptors:CalcFractionCSP3
  returns: number
  high: ["saturated", "three-dimensional", "sp3-rich"]
  low: ["flat", "sp3-poor"]
  aliases: ["FractionCSP3", "fraction sp3", "sp3 fraction", "Csp3 fraction", "fraction Csp3", "FCsp3", "fraction of sp3 carbons", "sp3 carbon fraction", "fraction of sp3-hybridised carbons", "sp3 character", "carbon saturation", "sp3 ratio", "proportion of sp3 carbons", "share of sp3 carbons", "CalcFractionCSP3"]
  examples:
    - what share of the carbons are tetrahedral
    - how far does it escape from flatland
    - ratio of saturated carbons to all carbons
    - tetrahedral carbons divided by the total carbon count
    - what proportion of its carbon atoms are fully saturated
    - degree of carbon saturation on a scale from 0 to 1
    - Lovering's saturation ratio, zero for benzene and one for cyclohexane
    - What is the Fsp3 of each of these compounds?
    - share of carbons that are sp3
    - fraction of the carbons are sp3
    - fraction s p three
    - flattest by Fsp3
    - share of the carbons are sp3
  stereo: ignored
  cost: 1

- name: hbd
  description: Number of hydrogen-bond donors (RDKit CalcNumHBD).
  function: rdMolDescriptors:CalcNumHBD
  aliases: ["hydrogen bond donor", "H-bond donor", "donor", "H donor", "hydrogen donor", "HB donor", "NumHDonors", "NumHBD", "nHBD", "hbond donor", "H-bonding donor", "hydrogen bonding donor", "CalcNumHBD"]
  examples:
    - how many groups can give a hydrogen bond
    - atoms able to donate an H-bond
    - compounds with few donating sites
    - heteroatoms able to offer their proton to a hydrogen bond
    - number of sites that supply the H in hydrogen bonding
    - count the proton-giving partners in H-bonds, each group once
    - H-bond donating groups, like the phenol and amide of paracetamol
    - How many hydrogen bond donors does each compound have?
    - donate the most hydrogen bonds
    - groups that donate hydrogen bonds
  stereo: ignored
  cost: 3

- name: hba
  description: Number of hydrogen-bond acceptors (RDKit CalcNumHBA).
  function: rdMolDescriptors:CalcNumHBA
  aliases: ["hydrogen bond acceptor", "H-bond acceptor", "acceptor", "H acceptor", "hydrogen acceptor", "HB acceptor", "NumHAcceptors", "NumHBA", "nHBA", "hbond acceptor", "H-bonding acceptor", "hydrogen bonding acceptor", "CalcNumHBA"]
  examples:
    - how many atoms can receive a hydrogen bond
    - lone-pair sites able to accept an H-bond
    - compounds with many accepting sites
    - heteroatoms with a lone pair available for hydrogen bonding
    - number of sites on the receiving end of an H-bond
    - count the atoms that a water molecule could hydrogen-bond onto with its proton
    - H-bond accepting atoms, like the carbonyl oxygens that bind a kinase hinge
    - How many hydrogen bond acceptors does each compound have?
    - atoms can accept a hydrogen bond
  stereo: ignored
  cost: 22

- name: nhoh_count
  description: Number of hydrogens on nitrogen and oxygen, the donors of Lipinski's 1997 paper (RDKit NHOHCount).
  function: rdMolDescriptors:CalcNumLipinskiHBD
  aliases: ["NHOHCount", "NHOH", "NH and OH", "NH + OH", "NH plus OH", "NH/OH", "OH and NH", "NH or OH", "Lipinski donor", "Lipinski HBD", "NumLipinskiHBD", "Lipinski H-bond donor", "Lipinski hydrogen bond donor", "hydrogens on nitrogen and oxygen", "hydrogens on N and O", "N-H and O-H bonds", "MQN22", "MQN hbdm", "MQN donor site", "CalcNumLipinskiHBD", "MQN nhoh count", "molecular quantum number 22"]
  examples:
    - how many hydrogens sit on N or O
    - donors the way the original rule-of-five paper counted them
    - sum of all O-H and N-H bonds
    - total protons attached to nitrogen or oxygen, an NH2 counting as two
    - count each hydrogen bound to an N or an O individually
    - add the O-H hydrogens to the N-H hydrogens
    - protons on N and O that exchange in a D2O shake, four for urea
    - What is the NHOH count of each compound?
    - hydrogens on nitrogen or oxygen
  stereo: ignored
  cost: 1

- name: n_and_o_count
  description: Number of nitrogen and oxygen atoms together, the acceptors of Lipinski's 1997 paper (RDKit NOCount).
  function: rdMolDescriptors:CalcNumLipinskiHBA
  aliases: ["NOCount", "N + O", "N plus O", "N and O atoms combined", "nitrogen and oxygen atoms combined", "nitrogen plus oxygen", "nitrogens and oxygens combined", "nitrogens and oxygens together", "nitrogen and oxygen atoms in total", "sum of nitrogen and oxygen atoms", "Lipinski acceptor", "Lipinski HBA", "NumLipinskiHBA", "Lipinski H-bond acceptor", "Lipinski hydrogen bond acceptor", "CalcNumLipinskiHBA"]
  examples:
    - add up the nitrogens and the oxygens
    - acceptors the way the original rule-of-five paper counted them
    - how many atoms are either N or O
    - one total covering every nitrogen atom and every oxygen atom
    - the N subscript plus the O subscript in the formula
    - combined tally of elements 7 and 8, whatever their bonding
    - Lipinski's simple sum of Ns and Os, six for caffeine
    - What is the combined N and O count of each compound?
    - nitrogens and oxygens all together
    - N+O count
  stereo: ignored
  cost: 1

- name: rotatable_bonds
  description: Number of rotatable bonds by the strict definition, which leaves out amide C–N bonds (RDKit CalcNumRotatableBonds).
  function: rdMolDescriptors:CalcNumRotatableBonds
  high: ["flexible", "floppy", "conformationally flexible"]
  low: ["rigid", "stiff", "inflexible", "conformationally rigid"]
  aliases: ["RotB", "NumRotatableBonds", "rot bond", "rotor", "nRotB", "nRot", "NRB", "RB", "RTB", "rotbond", "rotatable", "freely rotating bond", "rotating bond", "flexibility", "torsion", "MQN19", "MQN rbc", "MQN rotatable bond", "CalcNumRotatableBonds", "molecular quantum number 19"]
  examples:
    - how floppy is the molecule
    - how many single bonds can turn freely
    - which compounds are conformationally rigid
    - acyclic, non-terminal single bonds that allow free twisting
    - number of torsional degrees of freedom in the skeleton
    - how many dihedral angles can vary to give new conformers
    - the active torsions a docking program must sample for a ligand
    - How many rotatable bonds does each compound have?
    - floppiest
    - freely turning single bonds
    - bonds can rotate
    - freely rotatable bond
    - rotatble bnds
    - Lipinski.NumRotatableBonds
  stereo: ignored
  cost: 49

- name: labute_asa
  description: Labute's approximate van der Waals surface area (RDKit LabuteASA).
  function: rdMolDescriptors:CalcLabuteASA
  returns: number
  unit: Å²
  aliases: ["LabuteASA", "Labute surface area", "Labute's approximate surface area", "Labute approximate surface area", "approximate surface area", "ASA", "Labute's ASA", "Labute accessible surface area", "van der Waals surface area", "molecular surface area", "total surface area", "CalcLabuteASA", "Labute's approximate accessible surface area", "approximate van der Waals surface area"]
  examples:
    - how large is the whole molecular surface, estimated from 2D
    - the overall area that the VSA bins divide up
    - surface of polar and non-polar atoms together
    - total exposed area of all atomic spheres, approximated from connectivity
    - estimate the entire outer area of the molecule in square angstroms
    - sum of every atom's van der Waals surface contribution
    - the whole-molecule area that Labute devised for the MOE descriptors
    - What is the Labute ASA of each compound?
  stereo: ignored
  wildcards: undefined
  cost: 2

- name: sa_score
  description: Ertl and Schuffenhauer's synthetic accessibility score, from 1 (easy) to 10 (hard).
  function: .scores:synthetic_accessibility
  returns: number
  high: ["hard to make", "hard to synthesise", "difficult to make", "difficult to synthesise"]
  aliases: ["synthetic accessibility", "synthetic accessibility score", "SAscore", "SAS", "Ertl synthetic accessibility score", "Ertl score", "Ertl SA score", "synthetic difficulty", "sascorer", "synthetic complexity", "Ertl-Schuffenhauer score", "Ertl-Schuffenhauer synthetic accessibility score", "difficulty of synthesis"]
  low: ["good", "easy to make", "easy to synthesise", "synthetically accessible", "synthetically tractable"]
  examples:
    - how difficult would it be to synthesise
    - which compounds are easiest to make in the lab
    - rate the ease of synthesis from one to ten
    - how much effort a chemist would need to prepare it, from 1 to 10
    - makeability estimated from fragment rarity plus a complexity penalty
    - a heuristic rating of how feasible its synthesis is
    - the synthesisability check applied to de novo designs, high for taxol
    - What is the synthetic accessibility score of each compound?
    - pain to synthesise
    - easiest to make
    - hard to make by SA score
    - easiest to make by SA score
    - easier to make by SA score
    - easiest to synthesise
    - hardest to synthesise
  wildcards: undefined
  cost: 130

- name: np_likeness
  description: Ertl's natural-product-likeness score, from about −5 (synthetic) to 5 (natural).
  function: .scores:natural_product_likeness
  returns: number
  high: ["natural-product-like", "NP-like"]
  aliases: ["natural product likeness", "natural product likeness score", "NP score", "NP-likeness score", "natural product score", "npscorer"]
  examples:
    - how much does it look like something made by nature
    - does it resemble a secondary metabolite or a synthetic
    - score its closeness to natural product space
    - how typical its fragments are of compounds isolated from living organisms
    - a score from minus five to five for looking biosynthetic in origin
    - does the structure seem more nature-derived or man-made
    - resemblance to plant and microbial metabolites such as terpenoids, alkaloids and polyketides
    - What is the natural-product-likeness score of each compound?
  wildcards: undefined
  cost: 61

- name: esol_logs
  description: "Delaney's ESOL estimate of log aqueous solubility in mol/L, with Crippen logP: a prediction, not a measurement."
  function: .scores:esol
  returns: number
  aliases: ["ESOL", "ESOL solubility", "Delaney solubility", "Delaney logS", "predicted logS", "estimated logS", "ESOL estimate", "Delaney's ESOL", "Delaney's estimated solubility"]
  examples:
    - Delaney's regression for how well it dissolves
    - a rough calculated logS from logP, weight, rotors and aromaticity
    - run the ESOL equation on it
    - predicted log of the moles per litre that dissolve in water
    - estimate aqueous solubility from the structure with a linear model
    - a computed guess at how water-soluble it is, in log units
    - Delaney's Syngenta model of water solubility, as shown in SwissADME
    - What is the ESOL predicted solubility of each compound?
    - predicted solubility by ESOL
    - estimated aqueous solubility by ESOL
    - soluble by ESOL
    - ESOL log solubility
    - estimated log aqueous solubility
    - ESOL equation
  stereo: ignored
  wildcards: undefined
  cost: 240

- name: spacial_score
  description: Spacial score of three-dimensional complexity, divided by the number of heavy atoms (RDKit SPS).
  function: Descriptors:SPS
  returns: number
  aliases: ["SPS", "nSPS", "normalised spacial score", "spatial score", "normalised spatial score", "SpacialScore", "spacial complexity", "CalcSPS"]
  examples:
    - Waldmann's per-atom measure of 3D complexity
    - topological complexity from hybridisation, stereo and branching, per heavy atom
    - size-adjusted spatial intricacy
    - average per-atom score for sp3 character, stereocentres, rings and branching
    - three-dimensional complexity normalised so molecules of different size compare
    - mean spatial complexity contributed by each heavy atom
    - Krzyzanowski and Waldmann's size-normalised complexity score for pseudo-natural products
    - What is the normalised spacial score of each compound?
    - normalised SPS complexity
    - spacial complexity per heavy atom
  wildcards: undefined
  cost: 30

- name: total_spacial_score
  description: Spacial score of three-dimensional complexity, summed over the atoms and not normalised.
  function: SpacialScore:SPS
  arguments: [false]
  returns: number
  aliases: ["unnormalised spacial score", "raw spacial score", "unnormalised SPS", "total SPS", "raw SPS"]
  examples:
    - Waldmann's 3D complexity before dividing by size
    - the summed spatial intricacy of the whole molecule
    - SPS with normalisation switched off
    - sum over all atoms of the hybridisation, stereo, ring and branching terms
    - cumulative three-dimensional complexity that grows with the molecule
    - overall spatial complexity added up and left unscaled
    - Krzyzanowski and Waldmann's raw summed complexity score, followed along a total synthesis
    - What is the total, unnormalised spacial score of each compound?
    - un-normalised SPS
    - 3D complexity score summed over all atoms
  wildcards: undefined
  cost: 28

- name: qed_unweighted
  description: Quantitative estimate of drug-likeness with all eight property weights equal, set to one (RDKit QED.weights_none).
  function: QED:weights_none
  returns: number
  aliases: ["unweighted QED", "QEDu", "QED weights_none", "QED with unit weights", "QED with equal weights", "QED with all weights set to one", "QED with all property weights set to one", "QED with all weights equal", "equally weighted QED", "unit-weight QED", "QED with uniform weights"]
  examples:
    - drug-likeness with every desirability counting the same
    - the plain geometric mean version of QED
    - Bickerton's score without weighting
    - drug-likeness where all eight properties have the same importance
    - simple geometric mean of the 8 desirability functions, each weighted 1
    - the drug-likeness estimate that treats every property equally
    - the equal-weights variant from Bickerton's chemical beauty paper
    - What is the unweighted QED of each compound?
    - QED with all the weights equal
  stereo: ignored
  wildcards: undefined
  cost: 590

- name: qed_max_weights
  description: Quantitative estimate of drug-likeness with the weights of greatest information content (RDKit QED.weights_max).
  function: QED:weights_max
  returns: number
  aliases: ["QED weights_max", "max-weight QED", "QED with maximal weights", "QED with maximum weights"]
  examples:
    - drug-likeness using the maximal descriptor weights
    - the highest-entropy weighting of QED
    - Bickerton's score with the optimal weight set
    - drug-likeness under the single weight set with the greatest information content
    - desirability functions combined with the weights that maximise Shannon entropy
    - the drug-likeness estimate computed with the max weighting scheme
    - the QEDw,max variant from Bickerton's chemical beauty paper
    - What is the QED with maximum weights for each compound?
    - QED under the maximum-information weights
  stereo: ignored
  wildcards: undefined
  cost: 580

- name: gi_absorption
  description: "Passive absorption from the gut, \"High\" or \"Low\": whether TPSA (without S and P) and logP fall in the white of the BOILED-Egg (Daina and Zoete 2016)."
  function: .absorption:gi_absorption
  returns: text
  aliases: ["gastrointestinal absorption", "gastro-intestinal absorption", "GI tract absorption", "intestinal absorption", "human intestinal absorption", "HIA", "gut absorption", "BOILED-Egg absorption", "BOILED-Egg white"]
  examples:
    - will it be taken up from the gut
    - is passive uptake through the intestinal wall high or low
    - does it land in the white of the egg plot
    - how well is it absorbed after being swallowed
    - predicted class for uptake in the digestive tract
    - which are likely to be well absorbed in the intestine
    - the SwissADME-style call on absorption from the GI tract
    - What GI absorption is predicted for each compound?
    - passive intestinal absorption class
    - absorbed from the gut
    - HIA class from the egg white of the BOILED-Egg
    - BOILED-Egg gastrointestinal absorption
    - BOILED-Egg GI absorption
    - BOILED-Egg absorption class
    - passive human intestinal absorption
    - gut absorption category
  stereo: ignored
  wildcards: undefined
  cost: 190

- name: bbb_permeant
  description: "Predicted to cross the blood–brain barrier passively: TPSA (without S and P) and logP fall in the yolk of the BOILED-Egg (Daina and Zoete 2016)."
  function: .absorption:bbb_permeant
  returns: boolean
  aliases: ["BBB", "BBB permeable", "BBB permeability", "BBB permeation", "BBB penetrant", "BBB penetration", "blood-brain barrier", "blood-brain barrier permeant", "blood-brain barrier permeability", "blood-brain barrier penetration", "brain penetrant", "brain penetration", "brain permeant", "brain permeation", "CNS penetrant", "CNS penetration", "BOILED-Egg yolk"]
  examples:
    - will it get into the brain
    - can it cross from the blood into the central nervous system
    - does it land in the yolk of the egg plot
    - which are likely to reach the CNS by passive diffusion
    - is it expected to stay in the periphery or enter the brain
    - "yes or no: does it pass the barrier that protects the brain"
    - the SwissADME-style call on brain access
    - Which compounds are predicted to cross the blood-brain barrier?
    - make it into the brain
    - predicted BBB permeant by BOILED-Egg
    - cross the blood-brain barrier
    - fall in the yolk of the BOILED-Egg
    - in the yolk on the BOILED-Egg
    - get into the brain according to BOILED-Egg
    - inside the yolk of the BOILED-Egg
    - enter the brain
  stereo: ignored
  wildcards: undefined
  cost: 190
