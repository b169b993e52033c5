# Formal oxidation states, by RDKit's CalcOxidationNumbers: Pauling electronegativities, on a Kekulé structure.

- name: most_oxidised_carbon_atoms
  description: Number of carbon atoms in the highest formal oxidation state that carbon has in the molecule.
  function: .oxidation:highest
  arguments: ["C"]
  item: 1
  aliases: ["most oxidised carbon", "most oxidized carbon", "most oxidized carbon atom", "carbons in the highest oxidation state", "carbons at the maximum oxidation state"]
  examples:
    - how many carbons share the highest oxidation number
    - count the C atoms that are the most oxidised
    - tally of carbons tied for the maximum oxidation level
    - number of formally electron-poorest carbons
    - How many carbons of each molecule are in their highest oxidation state?
    - carbon atoms are in the highest oxidation state
    - C atoms sharing the maximum oxidation number
    - carbons in the top oxidation state
    - carbon atoms at the highest oxidation state
    - those sharing the greatest oxidation number
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: max_carbon_oxidation_state
  description: The highest formal oxidation state of any carbon atom; undefined with no carbon.
  function: .oxidation:highest
  arguments: ["C"]
  item: 0
  returns: number
  aliases: ["highest carbon oxidation state", "maximum carbon oxidation state", "highest oxidation state of carbon", "maximum oxidation state of carbon", "highest carbon oxidation number", "maximum carbon oxidation number"]
  examples:
    - what oxidation number does its most oxidised carbon have
    - how high does the oxidation level of C go
    - the formal oxidation state of the electron-poorest carbon
    - give the top value among the oxidation numbers of its carbons
    - What is the highest oxidation state of carbon in each molecule?
    - oxidation number of the most oxidized carbon
    - Maximum C oxidation state
    - top oxidation state reached by a carbon
    - max C ox state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: least_oxidised_carbon_atoms
  description: Number of carbon atoms in the lowest formal oxidation state that carbon has in the molecule.
  function: .oxidation:lowest
  arguments: ["C"]
  item: 1
  aliases: ["least oxidised carbon", "least oxidized carbon", "least oxidized carbon atom", "most reduced carbon", "carbons in the lowest oxidation state", "carbons at the minimum oxidation state"]
  examples:
    - how many carbons share the lowest oxidation number
    - count the C atoms that are the most reduced
    - tally of carbons tied for the minimum oxidation level
    - number of formally electron-richest carbons
    - How many carbons of each molecule are in their lowest oxidation state?
    - carbons sit at the lowest oxidation state
    - carbon atoms at the lowest oxidation state
    - most reduced carbon atoms
    - carbons in minimum oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: min_carbon_oxidation_state
  description: The lowest formal oxidation state of any carbon atom; undefined with no carbon.
  function: .oxidation:lowest
  arguments: ["C"]
  item: 0
  returns: number
  aliases: ["lowest carbon oxidation state", "minimum carbon oxidation state", "lowest oxidation state of carbon", "minimum oxidation state of carbon", "lowest carbon oxidation number", "minimum carbon oxidation number"]
  examples:
    - what oxidation number does its most reduced carbon have
    - how low does the oxidation level of C go
    - the formal oxidation state of the electron-richest carbon
    - give the bottom value among the oxidation numbers of its carbons
    - What is the lowest oxidation state of carbon in each molecule?
    - oxidation number does the most reduced carbon have
    - smallest oxidation number among the carbons
    - oxidation state of the most reduced carbon
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: most_oxidised_nitrogen_atoms
  description: Number of nitrogen atoms in the highest formal oxidation state that nitrogen has in the molecule.
  function: .oxidation:highest
  arguments: ["N"]
  item: 1
  aliases: ["most oxidised nitrogen", "most oxidized nitrogen", "most oxidized nitrogen atom", "nitrogens in the highest oxidation state", "nitrogens at the maximum oxidation state"]
  examples:
    - how many nitrogens share the highest oxidation number
    - count the N atoms that are the most oxidised
    - tally of nitrogens tied for the maximum oxidation level
    - number of formally electron-poorest nitrogens
    - How many nitrogens of each molecule are in their highest oxidation state?
    - nitrogens are in their highest oxidation state
    - most oxidised N atoms
    - Nitrogen atoms tied for the top oxidation number
    - nitrogens in their top oxidation state
    - N atoms are maximally oxidized
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: max_nitrogen_oxidation_state
  description: The highest formal oxidation state of any nitrogen atom; undefined with no nitrogen.
  function: .oxidation:highest
  arguments: ["N"]
  item: 0
  returns: number
  aliases: ["highest nitrogen oxidation state", "maximum nitrogen oxidation state", "highest oxidation state of nitrogen", "maximum oxidation state of nitrogen", "highest nitrogen oxidation number", "maximum nitrogen oxidation number"]
  examples:
    - what oxidation number does its most oxidised nitrogen have
    - how high does the oxidation level of N go
    - the formal oxidation state of the electron-poorest nitrogen
    - give the top value among the oxidation numbers of its nitrogens
    - What is the highest oxidation state of nitrogen in each molecule?
    - oxidation state does the most oxidised nitrogen reach
    - top oxidation number of N
    - maximal oxidation number of nitrogen
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: least_oxidised_nitrogen_atoms
  description: Number of nitrogen atoms in the lowest formal oxidation state that nitrogen has in the molecule.
  function: .oxidation:lowest
  arguments: ["N"]
  item: 1
  aliases: ["least oxidised nitrogen", "least oxidized nitrogen", "least oxidized nitrogen atom", "most reduced nitrogen", "nitrogens in the lowest oxidation state", "nitrogens at the minimum oxidation state"]
  examples:
    - how many nitrogens share the lowest oxidation number
    - count the N atoms that are the most reduced
    - tally of nitrogens tied for the minimum oxidation level
    - number of formally electron-richest nitrogens
    - How many nitrogens of each molecule are in their lowest oxidation state?
    - N atoms have the minimum oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: min_nitrogen_oxidation_state
  description: The lowest formal oxidation state of any nitrogen atom; undefined with no nitrogen.
  function: .oxidation:lowest
  arguments: ["N"]
  item: 0
  returns: number
  aliases: ["lowest nitrogen oxidation state", "minimum nitrogen oxidation state", "lowest oxidation state of nitrogen", "minimum oxidation state of nitrogen", "lowest nitrogen oxidation number", "minimum nitrogen oxidation number"]
  examples:
    - what oxidation number does its most reduced nitrogen have
    - how low does the oxidation level of N go
    - the formal oxidation state of the electron-richest nitrogen
    - give the bottom value among the oxidation numbers of its nitrogens
    - What is the lowest oxidation state of nitrogen in each molecule?
    - most negative N oxidation number
    - oxidation state of the least oxidised nitrogen
    - most negative oxidation state of N
    - nitrogen's minimum oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: most_oxidised_oxygen_atoms
  description: Number of oxygen atoms in the highest formal oxidation state that oxygen has in the molecule.
  function: .oxidation:highest
  arguments: ["O"]
  item: 1
  aliases: ["most oxidised oxygen", "most oxidized oxygen", "most oxidized oxygen atom", "oxygens in the highest oxidation state", "oxygens at the maximum oxidation state"]
  examples:
    - how many oxygens share the highest oxidation number
    - count the O atoms that are the most oxidised
    - tally of oxygens tied for the maximum oxidation level
    - number of formally electron-poorest oxygens
    - How many oxygens of each molecule are in their highest oxidation state?
    - oxygen atoms are in the highest oxidation state
    - O atoms share the greatest oxidation number
    - oxygen atoms having maximal oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: max_oxygen_oxidation_state
  description: The highest formal oxidation state of any oxygen atom; undefined with no oxygen.
  function: .oxidation:highest
  arguments: ["O"]
  item: 0
  returns: number
  aliases: ["highest oxygen oxidation state", "maximum oxygen oxidation state", "highest oxidation state of oxygen", "maximum oxidation state of oxygen", "highest oxygen oxidation number", "maximum oxygen oxidation number"]
  examples:
    - what oxidation number does its most oxidised oxygen have
    - how high does the oxidation level of O go
    - the formal oxidation state of the electron-poorest oxygen
    - give the top value among the oxidation numbers of its oxygens
    - What is the highest oxidation state of oxygen in each molecule?
    - oxidation number of the most oxidised O
    - greatest oxidation state among the oxygens
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: least_oxidised_oxygen_atoms
  description: Number of oxygen atoms in the lowest formal oxidation state that oxygen has in the molecule.
  function: .oxidation:lowest
  arguments: ["O"]
  item: 1
  aliases: ["least oxidised oxygen", "least oxidized oxygen", "least oxidized oxygen atom", "most reduced oxygen", "oxygens in the lowest oxidation state", "oxygens at the minimum oxidation state"]
  examples:
    - how many oxygens share the lowest oxidation number
    - count the O atoms that are the most reduced
    - tally of oxygens tied for the minimum oxidation level
    - number of formally electron-richest oxygens
    - How many oxygens of each molecule are in their lowest oxidation state?
    - oxygens at their lowest oxidation state
    - oxygen atoms with minimal oxidation number
    - least oxidised O atoms
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: min_oxygen_oxidation_state
  description: The lowest formal oxidation state of any oxygen atom; undefined with no oxygen.
  function: .oxidation:lowest
  arguments: ["O"]
  item: 0
  returns: number
  aliases: ["lowest oxygen oxidation state", "minimum oxygen oxidation state", "lowest oxidation state of oxygen", "minimum oxidation state of oxygen", "lowest oxygen oxidation number", "minimum oxygen oxidation number"]
  examples:
    - what oxidation number does its most reduced oxygen have
    - how low does the oxidation level of O go
    - the formal oxidation state of the electron-richest oxygen
    - give the bottom value among the oxidation numbers of its oxygens
    - What is the lowest oxidation state of oxygen in each molecule?
    - most negative oxidation number of oxygen
    - lowest oxidation number of any oxygen
    - oxygen's lowest oxidation state
    - minimum oxidation number for O
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: most_oxidised_sulfur_atoms
  description: Number of sulfur atoms in the highest formal oxidation state that sulfur has in the molecule.
  function: .oxidation:highest
  arguments: ["S"]
  item: 1
  aliases: ["most oxidised sulfur", "most oxidized sulfur", "most oxidized sulfur atom", "sulfurs in the highest oxidation state", "sulfurs at the maximum oxidation state"]
  examples:
    - how many sulfurs share the highest oxidation number
    - count the S atoms that are the most oxidised
    - tally of sulfurs tied for the maximum oxidation level
    - number of formally electron-poorest sulfurs
    - How many sulfurs of each molecule are in their highest oxidation state?
    - sulfur atoms are in the highest oxidation state
    - S atoms with the maximal oxidation number
    - most highly oxidised sulfur atoms
    - S atoms at the maximum oxidation level
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: max_sulfur_oxidation_state
  description: The highest formal oxidation state of any sulfur atom; undefined with no sulfur.
  function: .oxidation:highest
  arguments: ["S"]
  item: 0
  returns: number
  aliases: ["highest sulfur oxidation state", "maximum sulfur oxidation state", "highest oxidation state of sulfur", "maximum oxidation state of sulfur", "highest sulfur oxidation number", "maximum sulfur oxidation number"]
  examples:
    - what oxidation number does its most oxidised sulfur have
    - how high does the oxidation level of S go
    - the formal oxidation state of the electron-poorest sulfur
    - give the top value among the oxidation numbers of its sulfurs
    - What is the highest oxidation state of sulfur in each molecule?
    - Largest S oxidation number
    - peak oxidation state of sulfur
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: least_oxidised_sulfur_atoms
  description: Number of sulfur atoms in the lowest formal oxidation state that sulfur has in the molecule.
  function: .oxidation:lowest
  arguments: ["S"]
  item: 1
  aliases: ["least oxidised sulfur", "least oxidized sulfur", "least oxidized sulfur atom", "most reduced sulfur", "sulfurs in the lowest oxidation state", "sulfurs at the minimum oxidation state"]
  examples:
    - how many sulfurs share the lowest oxidation number
    - count the S atoms that are the most reduced
    - tally of sulfurs tied for the minimum oxidation level
    - number of formally electron-richest sulfurs
    - How many sulfurs of each molecule are in their lowest oxidation state?
    - sulfur atoms in the most reduced state
    - sulfurs tied for the lowest oxidation number
    - sulfurs in the most reduced state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: min_sulfur_oxidation_state
  description: The lowest formal oxidation state of any sulfur atom; undefined with no sulfur.
  function: .oxidation:lowest
  arguments: ["S"]
  item: 0
  returns: number
  aliases: ["lowest sulfur oxidation state", "minimum sulfur oxidation state", "lowest oxidation state of sulfur", "minimum oxidation state of sulfur", "lowest sulfur oxidation number", "minimum sulfur oxidation number"]
  examples:
    - what oxidation number does its most reduced sulfur have
    - how low does the oxidation level of S go
    - the formal oxidation state of the electron-richest sulfur
    - give the bottom value among the oxidation numbers of its sulfurs
    - What is the lowest oxidation state of sulfur in each molecule?
    - oxidation state of the most reduced sulfur
    - smallest oxidation number taken by sulphur
    - sulfur's lowest oxidation number
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: most_oxidised_phosphorus_atoms
  description: Number of phosphorus atoms in the highest formal oxidation state that phosphorus has in the molecule.
  function: .oxidation:highest
  arguments: ["P"]
  item: 1
  aliases: ["most oxidised phosphorus", "most oxidized phosphorus", "most oxidized phosphorus atom", "phosphorus atoms in the highest oxidation state", "phosphorus atoms at the maximum oxidation state"]
  examples:
    - how many phosphorus atoms share the highest oxidation number
    - count the P atoms that are the most oxidised
    - tally of phosphorus atoms tied for the maximum oxidation level
    - number of formally electron-poorest phosphorus atoms
    - How many phosphorus atoms of each molecule are in their highest oxidation state?
    - phosphorus atoms are at the highest oxidation state
    - most oxidised P atoms
    - phosphorus atoms in the top oxidation state
    - phosphorus atoms of highest oxidation number
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: max_phosphorus_oxidation_state
  description: The highest formal oxidation state of any phosphorus atom; undefined with no phosphorus.
  function: .oxidation:highest
  arguments: ["P"]
  item: 0
  returns: number
  aliases: ["highest phosphorus oxidation state", "maximum phosphorus oxidation state", "highest oxidation state of phosphorus", "maximum oxidation state of phosphorus", "highest phosphorus oxidation number", "maximum phosphorus oxidation number"]
  examples:
    - what oxidation number does its most oxidised phosphorus have
    - how high does the oxidation level of P go
    - the formal oxidation state of the electron-poorest phosphorus
    - give the top value among the oxidation numbers of its phosphorus atoms
    - What is the highest oxidation state of phosphorus in each molecule?
    - oxidation number has the most oxidized phosphorus
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: least_oxidised_phosphorus_atoms
  description: Number of phosphorus atoms in the lowest formal oxidation state that phosphorus has in the molecule.
  function: .oxidation:lowest
  arguments: ["P"]
  item: 1
  aliases: ["least oxidised phosphorus", "least oxidized phosphorus", "least oxidized phosphorus atom", "most reduced phosphorus", "phosphorus atoms in the lowest oxidation state", "phosphorus atoms at the minimum oxidation state"]
  examples:
    - how many phosphorus atoms share the lowest oxidation number
    - count the P atoms that are the most reduced
    - tally of phosphorus atoms tied for the minimum oxidation level
    - number of formally electron-richest phosphorus atoms
    - How many phosphorus atoms of each molecule are in their lowest oxidation state?
    - P atoms have the smallest oxidation number
    - most reduced phosphorus atoms
    - least oxidised P atoms
    - phosphorus centres in their lowest oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70

- name: min_phosphorus_oxidation_state
  description: The lowest formal oxidation state of any phosphorus atom; undefined with no phosphorus.
  function: .oxidation:lowest
  arguments: ["P"]
  item: 0
  returns: number
  aliases: ["lowest phosphorus oxidation state", "minimum phosphorus oxidation state", "lowest oxidation state of phosphorus", "minimum oxidation state of phosphorus", "lowest phosphorus oxidation number", "minimum phosphorus oxidation number"]
  examples:
    - what oxidation number does its most reduced phosphorus have
    - how low does the oxidation level of P go
    - the formal oxidation state of the electron-richest phosphorus
    - give the bottom value among the oxidation numbers of its phosphorus atoms
    - What is the lowest oxidation state of phosphorus in each molecule?
    - Lowest P oxidation state
    - oxidation state of the least oxidised phosphorus
    - minimum P oxidation state
  stereo: ignored
  wildcards: undefined
  cost: 70
