# Charges, electrons and electrotopological states.

- name: formal_charge
  description: Net formal charge of the structure as drawn.
  function: rdmolops:GetFormalCharge
  returns: number
  aliases: ["net charge", "charge", "net formal charge", "total charge", "overall charge", "total formal charge", "GetFormalCharge"]
  examples:
    - add up the plus and minus signs on its atoms
    - what charge does the whole species carry
    - the ionic charge as written
    - the signed sum of all formal charges in the structure
    - how many units of charge does the species have overall
    - the integer net charge, such as +1, 0 or −2
    - total charge to enter in a Gaussian input, like −3 for citrate
    - What is the net formal charge of this molecule?
    - net charge as drawn
    - net chg
    - Chem.GetFormalCharge
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: cation
  description: Has a net positive formal charge as drawn.
  function: .atoms:charge_sign
  arguments: [1]
  returns: boolean
  aliases: ["cationic", "positively charged", "net positive charge", "net positive formal charge", "positive net charge"]
  examples:
    - species with more plus than minus charges
    - which are drawn as positive ions overall
    - would it move towards the cathode as written
    - is the total of its formal charges greater than zero
    - structures that carry an overall plus charge
    - species with fewer electrons than protons as drawn
    - net positive ions like choline or tetramethylammonium
    - Is this species a cation as drawn?
    - positively charged overall
  stereo: ignored
  cost: 1

- name: anion
  description: Has a net negative formal charge as drawn.
  function: .atoms:charge_sign
  arguments: [-1]
  returns: boolean
  aliases: ["anionic", "negatively charged", "net negative charge", "net negative formal charge", "negative net charge"]
  examples:
    - species with more minus than plus charges
    - which are drawn as negative ions overall
    - would it move towards the anode as written
    - is the total of its formal charges less than zero
    - structures that carry an overall minus charge
    - species with more electrons than protons as drawn
    - net negative ions like acetate or dodecyl sulfate
    - Is this species an anion as drawn?
    - carry a net negative charge
  stereo: ignored
  cost: 1

- name: net_neutral
  description: Has no net formal charge as drawn.
  function: .atoms:charge_sign
  arguments: [0]
  returns: boolean
  aliases: ["uncharged", "electrically neutral", "charge-neutral", "neutral overall"]
  examples:
    - species whose charges cancel or are absent
    - which are not ions overall
    - is the total charge zero
    - do its formal charges add up to exactly 0
    - structures that carry no overall charge at all
    - species with equally many electrons and protons as drawn
    - charge-balanced overall, like benzene or a complete sodium chloride pair
    - Is this molecule electrically neutral as drawn?
    - uncharged overall
    - formal charges sum to zero
    - electrically neutral overall
  stereo: ignored
  cost: 1

- name: zwitterion
  description: Is drawn with opposite charges on non-adjacent atoms of one fragment.
  function: .atoms:zwitterion
  returns: boolean
  aliases: ["zwitterionic", "inner salt", "dipolar ion"]
  examples:
    - a cation and an anion within the same molecule
    - drawn like an amino acid at neutral pH
    - separate plus and minus sites on one skeleton
    - one fragment holding both a positive and a negative centre, not bonded to each other
    - an internal salt with opposite charges on distant atoms
    - has both an ammonium NH3+ and a carboxylate COO− on the same chain
    - betaines and phosphocholines, with remote opposite charges in one molecule
    - Is this compound drawn as a zwitterion?
    - drawn as inner salts
  stereo: ignored
  cost: 11

- name: charged_atoms
  description: Number of atoms with a formal charge, those of nitro groups included.
  smarts: "[!+0]"
  match: C[NH3+]
  near_miss: CN
  aliases: ["formally charged atom", "atoms with a formal charge", "charged centre"]
  examples:
    - atoms drawn with a plus or a minus
    - how many ionic sites of either sign
    - positions that bear any formal charge
    - count every atom whose formal charge is not zero
    - number of ionised centres, plus and minus counted together
    - tally the atoms that carry a charge of any sign
    - all formally charged sites, such as the two in nitrobenzene or betaine
    - How many charged atoms does this structure have?
    - atoms are drawn with a formal charge
    - atoms carry a formal charge
  cost: 2

- name: positive_atoms
  description: Number of atoms with a positive formal charge as drawn, those of nitro groups and N-oxides included.
  smarts: "[+{1-}]"
  match: C[NH3+]
  near_miss: C[O-]
  aliases: ["positively charged atom", "cationic centre", "cationic atom", "MQN25", "MQN positive charge", "MQN positive atoms", "atom with a positive formal charge", "atom with a positive charge", "atom carrying a positive formal charge", "atom bearing a positive formal charge", "formally positive atom", "molecular quantum number 25"]
  examples:
    - atoms drawn with a plus sign
    - how many onium sites
    - positions that bear positive formal charge
    - count the atoms whose formal charge is above zero
    - number of centres written with +, such as N+ or S+
    - tally the sites carrying a formal charge of +1 or more
    - cationic centres, such as the two quaternary nitrogens of succinylcholine
    - How many positively charged atoms does this structure have?
    - atoms carry a plus charge
    - atom that has a plus sign
  cost: 2

- name: negative_atoms
  description: Number of atoms with a negative formal charge as drawn, those of nitro groups and N-oxides included.
  smarts: "[-{1-}]"
  match: C[O-]
  near_miss: C[NH3+]
  aliases: ["negatively charged atom", "anionic centre", "anionic atom", "MQN24", "MQN negative charge", "MQN negative atoms", "atom with a negative formal charge", "atom with a negative charge", "atom carrying a negative formal charge", "atom bearing a negative formal charge", "formally negative atom", "molecular quantum number 24"]
  examples:
    - atoms drawn with a minus sign
    - how many deprotonated sites
    - positions that bear negative formal charge
    - count the atoms whose formal charge is below zero
    - number of centres written with −, such as O− or S−
    - tally the sites carrying a formal charge of −1 or lower
    - anionic centres, such as the three charged oxygens of citrate
    - How many negatively charged atoms does this structure have?
    - atoms bearing negative charge
  cost: 2

- name: valence_electrons
  description: Number of valence electrons (RDKit NumValenceElectrons).
  function: Descriptors:NumValenceElectrons
  aliases: ["NumValenceElectrons", "outer-shell electron", "total valence electrons", "CalcNumValenceElectrons"]
  examples:
    - how many electrons go into its Lewis structure
    - sum the outer electrons of all atoms
    - bonding plus lone-pair electrons
    - total electrons in the outermost shells, adjusted for the net charge
    - electron count leaving out the core shells
    - add four per carbon, five per nitrogen, six per oxygen and one per hydrogen
    - the outer-shell electron tally for VSEPR, eight for water and thirty for benzene
    - How many valence electrons does this molecule have?
    - valence e-
  stereo: ignored
  wildcards: undefined
  cost: 1

- name: radical_electrons
  description: Number of unpaired electrons (RDKit NumRadicalElectrons).
  function: Descriptors:NumRadicalElectrons
  aliases: ["NumRadicalElectrons", "unpaired electron", "radical", "free radical", "CalcNumRadicalElectrons"]
  examples:
    - which species are open-shell
    - would it give an EPR signal as drawn
    - lone single electrons on its atoms
    - count the electrons that have no spin partner
    - number of odd electrons shown as dots on the atoms
    - how many unpaired spins does the structure carry
    - the unpaired electron of a nitroxide spin label like TEMPO
    - How many radical electrons does this species have?
  stereo: ignored
  cost: 1

- name: max_partial_charge
  description: Highest Gasteiger partial charge on a heavy atom; undefined for elements with no parameters.
  function: .charges:extremes
  item: 0
  returns: number
  unit: e
  aliases: ["MaxPartialCharge", "maximum partial charge", "highest partial charge", "most positive partial charge", "largest partial charge", "most positive Gasteiger charge", "most positive Gasteiger partial charge", "maximum Gasteiger charge", "highest Gasteiger charge", "maximum Gasteiger partial charge", "highest Gasteiger partial charge", "largest positive partial charge", "CalcMaxPartialCharge"]
  examples:
    - the charge on its most electron-poor atom
    - how positive does any atom get
    - top of the Gasteiger charge range
    - the greatest signed Gasteiger charge found on any heavy atom
    - largest delta-plus value after electronegativity equalisation
    - the PEOE charge of the most electron-deficient atom
    - the most positive atomic partial charge, as on the electrophilic carbonyl carbon of an ester
    - What is the maximum partial charge in this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 29

- name: min_partial_charge
  description: Lowest Gasteiger partial charge on a heavy atom; undefined for elements with no parameters.
  function: .charges:extremes
  item: 1
  returns: number
  unit: e
  aliases: ["MinPartialCharge", "minimum partial charge", "lowest partial charge", "most negative partial charge", "most negative Gasteiger charge", "most negative Gasteiger partial charge", "minimum Gasteiger charge", "lowest Gasteiger charge", "minimum Gasteiger partial charge", "lowest Gasteiger partial charge", "CalcMinPartialCharge"]
  examples:
    - the charge on its most electron-rich atom
    - how negative does any atom get
    - bottom of the Gasteiger charge range
    - the lowest signed Gasteiger charge found on any heavy atom
    - deepest delta-minus value after electronegativity equalisation
    - the PEOE charge of the atom with the greatest electron excess
    - the most negative atomic partial charge, as on the oxygen of phenol
    - What is the minimum partial charge in this molecule?
    - lowest Gasteiger atomic charge
    - most negative Gasteiger charge on an atom
  stereo: ignored
  wildcards: undefined
  cost: 30

- name: max_abs_partial_charge
  description: Largest magnitude of a Gasteiger partial charge on a heavy atom.
  function: .charges:extremes
  item: 2
  returns: number
  unit: e
  aliases: ["MaxAbsPartialCharge", "maximum absolute partial charge", "largest absolute partial charge", "highest absolute partial charge", "maximum absolute Gasteiger charge", "largest absolute Gasteiger charge", "largest absolute Gasteiger partial charge", "largest partial charge magnitude", "CalcMaxAbsPartialCharge"]
  examples:
    - the biggest atomic charge regardless of sign
    - how strongly charged is its most polarised atom
    - the Gasteiger charge furthest from zero
    - the greatest unsigned Gasteiger charge on any heavy atom
    - peak magnitude among the atomic partial charges, whichever sign
    - largest modulus of a PEOE atomic charge
    - the strongest partial charge in absolute terms, a QSAR measure of local polarity
    - What is the maximum absolute partial charge in this molecule?
    - largest Gasteiger charge magnitude
    - largest-magnitude Gasteiger charge
  stereo: ignored
  wildcards: undefined
  cost: 31

- name: min_abs_partial_charge
  description: The smaller magnitude of the highest and the lowest Gasteiger charge (RDKit MinAbsPartialCharge).
  function: .charges:extremes
  item: 3
  returns: number
  unit: e
  aliases: ["MinAbsPartialCharge", "minimum absolute partial charge", "smallest absolute partial charge", "lowest absolute partial charge", "minimum absolute Gasteiger charge", "smallest absolute Gasteiger charge", "CalcMinAbsPartialCharge"]
  examples:
    - the weaker of its two extreme atomic charges, sign ignored
    - the lesser magnitude at the ends of the charge range
    - the smaller unsigned Gasteiger extreme
    - of the two extreme Gasteiger charges, the magnitude nearer to zero
    - take both ends of the partial charge range unsigned and keep the smaller
    - smaller modulus of the two outermost PEOE atomic charges
    - the QSAR feature giving the weaker partial charge extreme in absolute terms
    - What is the minimum absolute partial charge in this molecule?
    - smaller in magnitude of the two extreme Gasteiger charges
  stereo: ignored
  wildcards: undefined
  cost: 30

- name: max_estate
  description: Highest electrotopological state (E-state) index of any atom.
  function: Descriptors:MaxEStateIndex
  returns: number
  aliases: ["MaxEStateIndex", "maximum E-state", "maximum E-state index", "highest E-state", "highest E-state index", "highest E-state value", "largest E-state index", "maximum E-state value", "most positive E-state value", "maximum electrotopological state index", "highest electrotopological state index", "highest atomic electrotopological state index", "CalcMaxEStateIndex"]
  examples:
    - the top Kier-Hall atom-level electronic index
    - how high do its atomic E-states go
    - E-state of the most electron-accessible atom
    - the greatest signed electrotopological value over all atoms
    - peak atomic intrinsic state after perturbation by the other atoms
    - upper end of the range of per-atom E-state values
    - the top electrotopological state, usually on a fluorine or carbonyl oxygen in drugs
    - What is the maximum E-state index of this molecule?
    - highest E-state value of any atom
  stereo: ignored
  wildcards: undefined
  cost: 22

- name: min_estate
  description: Lowest electrotopological state (E-state) index of any atom.
  function: Descriptors:MinEStateIndex
  returns: number
  aliases: ["MinEStateIndex", "minimum E-state", "minimum E-state index", "lowest E-state", "lowest E-state index", "lowest E-state value", "minimum E-state value", "most negative E-state", "most negative E-state value", "most negative E-state index", "minimum electrotopological state index", "lowest electrotopological state index", "lowest atomic electrotopological state index", "CalcMinEStateIndex"]
  examples:
    - the bottom Kier-Hall atom-level electronic index
    - how low do its atomic E-states go
    - E-state of the most buried, electron-poor atom
    - the lowest signed electrotopological value over all atoms
    - most depleted atomic intrinsic state after perturbation by the other atoms
    - lower end of the range of per-atom E-state values
    - the most negative electrotopological state, as on a CF3 carbon or sulfonyl sulfur
    - What is the minimum E-state index of this molecule?
    - lowest atomic E-state value
  stereo: ignored
  wildcards: undefined
  cost: 22

- name: max_abs_estate
  description: Largest magnitude of any atom's electrotopological state (E-state) index.
  function: Descriptors:MaxAbsEStateIndex
  returns: number
  aliases: ["MaxAbsEStateIndex", "maximum absolute E-state", "maximum absolute E-state index", "largest absolute E-state", "largest absolute E-state index", "largest absolute E-state value", "highest absolute E-state index", "maximum absolute electrotopological state index", "CalcMaxAbsEStateIndex"]
  examples:
    - the biggest atomic E-state regardless of sign
    - the electrotopological value furthest from zero
    - greatest unsigned E-state
    - the greatest magnitude among the atoms' electrotopological values
    - largest modulus of a per-atom E-state, whichever sign
    - drop the signs of the atomic electrotopological states and take the biggest
    - the Kier-Hall QSAR feature giving the strongest E-state in absolute terms
    - What is the maximum absolute E-state index of this molecule?
    - largest absolute atomic E-state
  stereo: ignored
  wildcards: undefined
  cost: 22

- name: min_abs_estate
  description: Smallest magnitude of any atom's electrotopological state (E-state) index.
  function: Descriptors:MinAbsEStateIndex
  returns: number
  aliases: ["MinAbsEStateIndex", "minimum absolute E-state", "minimum absolute E-state index", "smallest absolute E-state", "smallest absolute E-state index", "smallest absolute E-state value", "lowest absolute E-state index", "minimum absolute electrotopological state index", "CalcMinAbsEStateIndex"]
  examples:
    - the tiniest atomic E-state regardless of sign
    - the electrotopological value closest to zero
    - least unsigned E-state
    - the least magnitude among the atoms' electrotopological values
    - smallest modulus of a per-atom E-state, whichever sign
    - drop the signs of the atomic electrotopological states and take the one nearest 0
    - the Kier-Hall QSAR feature giving the weakest E-state in absolute terms
    - What is the minimum absolute E-state index of this molecule?
    - atomic E-state magnitude closest to zero
    - smallest abs e-state
  stereo: ignored
  wildcards: undefined
  cost: 22
