# MOE-style descriptors: the atoms are binned by one property, and another is summed in each bin.

- name: peoe_vsa1
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is below −0.3 (RDKit PEOE_VSA1).
  function: .charges:peoe_vsa
  item: 0
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 1", "first PEOE VSA bin", "first PEOE bin", "PEOE bin 1", "first PEOE VSA bin", "first partial-charge bin", "partial-charge bin 1", "first partial-charge VSA bin", "first partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 1", "surface area in partial-charge bin 1", "van der Waals surface area in Gasteiger charge bin 1", "surface area in Gasteiger charge bin 1"]
  examples:
    - surface area in bin 1 when atoms are sorted by Gasteiger partial charge
    - the first MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge below −0.3
    - total van der Waals area of the atoms whose partial charge is less than -0.3
    - surface contributed by atoms with Gasteiger charge values in the lowest range, under -0.3
    - molecular surface falling in Gasteiger charge class number one
    - the Labute-style electrostatic surface area for the first interval, as a QSAR feature
    - What is the PEOE_VSA1 value of this molecule?
    - Surface area of atoms with Gasteiger charge below −0.3
    - surface area on atoms with Gasteiger charge below −0.3
  stereo: ignored
  wildcards: undefined
  cost: 42

- name: peoe_vsa2
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.3 to under −0.25 (RDKit PEOE_VSA2).
  function: .charges:peoe_vsa
  item: 1
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 2", "second PEOE VSA bin", "second PEOE bin", "PEOE bin 2", "second PEOE VSA bin", "second partial-charge bin", "partial-charge bin 2", "second partial-charge VSA bin", "second partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 2", "surface area in partial-charge bin 2", "van der Waals surface area in Gasteiger charge bin 2", "surface area in Gasteiger charge bin 2"]
  examples:
    - surface area in bin 2 when atoms are sorted by Gasteiger partial charge
    - the second MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.3 to under −0.25
    - total van der Waals area of the atoms whose partial charge is between -0.3 and -0.25
    - surface contributed by atoms with Gasteiger charge values in the -0.3 to -0.25 range
    - molecular surface falling in Gasteiger charge class number two
    - the Labute-style electrostatic surface area for the second interval, as a QSAR feature
    - What is the PEOE_VSA2 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa3
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.25 to under −0.2 (RDKit PEOE_VSA3).
  function: .charges:peoe_vsa
  item: 2
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 3", "third PEOE VSA bin", "third PEOE bin", "PEOE bin 3", "third PEOE VSA bin", "third partial-charge bin", "partial-charge bin 3", "third partial-charge VSA bin", "third partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 3", "surface area in partial-charge bin 3", "van der Waals surface area in Gasteiger charge bin 3", "surface area in Gasteiger charge bin 3"]
  examples:
    - surface area in bin 3 when atoms are sorted by Gasteiger partial charge
    - the third MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.25 to under −0.2
    - total van der Waals area of the atoms whose partial charge is between -0.25 and -0.2
    - surface contributed by atoms with Gasteiger charge values in the -0.25 to -0.2 range
    - molecular surface falling in Gasteiger charge class number three
    - the Labute-style electrostatic surface area for the third interval, as a QSAR feature
    - What is the PEOE_VSA3 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 42

- name: peoe_vsa4
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.2 to under −0.15 (RDKit PEOE_VSA4).
  function: .charges:peoe_vsa
  item: 3
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 4", "fourth PEOE VSA bin", "fourth PEOE bin", "PEOE bin 4", "fourth PEOE VSA bin", "fourth partial-charge bin", "partial-charge bin 4", "fourth partial-charge VSA bin", "fourth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 4", "surface area in partial-charge bin 4", "van der Waals surface area in Gasteiger charge bin 4", "surface area in Gasteiger charge bin 4"]
  examples:
    - surface area in bin 4 when atoms are sorted by Gasteiger partial charge
    - the fourth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.2 to under −0.15
    - total van der Waals area of the atoms whose partial charge is between -0.2 and -0.15
    - surface contributed by atoms with Gasteiger charge values in the -0.2 to -0.15 range
    - molecular surface falling in Gasteiger charge class number four
    - the Labute-style electrostatic surface area for the fourth interval, as a QSAR feature
    - What is the PEOE_VSA4 value of this molecule?
    - partial charge surface bin 4
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa5
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.15 to under −0.1 (RDKit PEOE_VSA5).
  function: .charges:peoe_vsa
  item: 4
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 5", "fifth PEOE VSA bin", "fifth PEOE bin", "PEOE bin 5", "fifth PEOE VSA bin", "fifth partial-charge bin", "partial-charge bin 5", "fifth partial-charge VSA bin", "fifth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 5", "surface area in partial-charge bin 5", "van der Waals surface area in Gasteiger charge bin 5", "surface area in Gasteiger charge bin 5"]
  examples:
    - surface area in bin 5 when atoms are sorted by Gasteiger partial charge
    - the fifth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.15 to under −0.1
    - total van der Waals area of the atoms whose partial charge is between -0.15 and -0.1
    - surface contributed by atoms with Gasteiger charge values in the -0.15 to -0.1 range
    - molecular surface falling in Gasteiger charge class number five
    - the Labute-style electrostatic surface area for the fifth interval, as a QSAR feature
    - What is the PEOE_VSA5 value of this molecule?
    - surface area of the atoms with Gasteiger charges between −0.15 and −0.1
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa6
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.1 to under −0.05 (RDKit PEOE_VSA6).
  function: .charges:peoe_vsa
  item: 5
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 6", "sixth PEOE VSA bin", "sixth PEOE bin", "PEOE bin 6", "sixth PEOE VSA bin", "sixth partial-charge bin", "partial-charge bin 6", "sixth partial-charge VSA bin", "sixth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 6", "surface area in partial-charge bin 6", "van der Waals surface area in Gasteiger charge bin 6", "surface area in Gasteiger charge bin 6"]
  examples:
    - surface area in bin 6 when atoms are sorted by Gasteiger partial charge
    - the sixth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.1 to under −0.05
    - total van der Waals area of the atoms whose partial charge is between -0.1 and -0.05
    - surface contributed by atoms with Gasteiger charge values in the -0.1 to -0.05 range
    - molecular surface falling in Gasteiger charge class number six
    - the Labute-style electrostatic surface area for the sixth interval, as a QSAR feature
    - What is the PEOE_VSA6 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa7
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from −0.05 to under 0 (RDKit PEOE_VSA7).
  function: .charges:peoe_vsa
  item: 6
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 7", "seventh PEOE VSA bin", "seventh PEOE bin", "PEOE bin 7", "seventh PEOE VSA bin", "seventh partial-charge bin", "partial-charge bin 7", "seventh partial-charge VSA bin", "seventh partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 7", "surface area in partial-charge bin 7", "van der Waals surface area in Gasteiger charge bin 7", "surface area in Gasteiger charge bin 7"]
  examples:
    - surface area in bin 7 when atoms are sorted by Gasteiger partial charge
    - the seventh MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from −0.05 to under 0
    - total van der Waals area of the atoms whose partial charge is between -0.05 and 0
    - surface contributed by atoms with Gasteiger charge values in the -0.05 to 0 range
    - molecular surface falling in Gasteiger charge class number seven
    - the Labute-style electrostatic surface area for the seventh interval, as a QSAR feature
    - What is the PEOE_VSA7 value of this molecule?
    - van der Waals area of atoms with partial charge from −0.05 to 0
    - surface on atoms with a partial charge between -0.05 and 0
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa8
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0 to under 0.05 (RDKit PEOE_VSA8).
  function: .charges:peoe_vsa
  item: 7
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 8", "eighth PEOE VSA bin", "eighth PEOE bin", "PEOE bin 8", "eighth PEOE VSA bin", "eighth partial-charge bin", "partial-charge bin 8", "eighth partial-charge VSA bin", "eighth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 8", "surface area in partial-charge bin 8", "van der Waals surface area in Gasteiger charge bin 8", "surface area in Gasteiger charge bin 8"]
  examples:
    - surface area in bin 8 when atoms are sorted by Gasteiger partial charge
    - the eighth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0 to under 0.05
    - total van der Waals area of the atoms whose partial charge is between 0 and 0.05
    - surface contributed by atoms with Gasteiger charge values in the 0 to 0.05 range
    - molecular surface falling in Gasteiger charge class number eight
    - the Labute-style electrostatic surface area for the eighth interval, as a QSAR feature
    - What is the PEOE_VSA8 value of this molecule?
    - eighth partial-charge surface area bin
  stereo: ignored
  wildcards: undefined
  cost: 42

- name: peoe_vsa9
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0.05 to under 0.1 (RDKit PEOE_VSA9).
  function: .charges:peoe_vsa
  item: 8
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 9", "ninth PEOE VSA bin", "ninth PEOE bin", "PEOE bin 9", "ninth PEOE VSA bin", "ninth partial-charge bin", "partial-charge bin 9", "ninth partial-charge VSA bin", "ninth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 9", "surface area in partial-charge bin 9", "van der Waals surface area in Gasteiger charge bin 9", "surface area in Gasteiger charge bin 9"]
  examples:
    - surface area in bin 9 when atoms are sorted by Gasteiger partial charge
    - the ninth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0.05 to under 0.1
    - total van der Waals area of the atoms whose partial charge is between 0.05 and 0.1
    - surface contributed by atoms with Gasteiger charge values in the 0.05 to 0.1 range
    - molecular surface falling in Gasteiger charge class number nine
    - the Labute-style electrostatic surface area for the ninth interval, as a QSAR feature
    - What is the PEOE_VSA9 value of this molecule?
    - surface of atoms with partial charge from 0.05 to 0.1
  stereo: ignored
  wildcards: undefined
  cost: 42

- name: peoe_vsa10
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0.1 to under 0.15 (RDKit PEOE_VSA10).
  function: .charges:peoe_vsa
  item: 9
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 10", "tenth PEOE VSA bin", "tenth PEOE bin", "PEOE bin 10", "tenth PEOE VSA bin", "tenth partial-charge bin", "partial-charge bin 10", "tenth partial-charge VSA bin", "tenth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 10", "surface area in partial-charge bin 10", "van der Waals surface area in Gasteiger charge bin 10", "surface area in Gasteiger charge bin 10"]
  examples:
    - surface area in bin 10 when atoms are sorted by Gasteiger partial charge
    - the tenth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0.1 to under 0.15
    - total van der Waals area of the atoms whose partial charge is between 0.1 and 0.15
    - surface contributed by atoms with Gasteiger charge values in the 0.1 to 0.15 range
    - molecular surface falling in Gasteiger charge class number ten
    - the Labute-style electrostatic surface area for the tenth interval, as a QSAR feature
    - What is the PEOE_VSA10 value of this molecule?
    - van der Waals area of atoms charged 0.1 to 0.15
  stereo: ignored
  wildcards: undefined
  cost: 42

- name: peoe_vsa11
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0.15 to under 0.2 (RDKit PEOE_VSA11).
  function: .charges:peoe_vsa
  item: 10
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 11", "eleventh PEOE VSA bin", "eleventh PEOE bin", "PEOE bin 11", "eleventh PEOE VSA bin", "eleventh partial-charge bin", "partial-charge bin 11", "eleventh partial-charge VSA bin", "eleventh partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 11", "surface area in partial-charge bin 11", "van der Waals surface area in Gasteiger charge bin 11", "surface area in Gasteiger charge bin 11"]
  examples:
    - surface area in bin 11 when atoms are sorted by Gasteiger partial charge
    - the eleventh MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0.15 to under 0.2
    - total van der Waals area of the atoms whose partial charge is between 0.15 and 0.2
    - surface contributed by atoms with Gasteiger charge values in the 0.15 to 0.2 range
    - molecular surface falling in Gasteiger charge class number eleven
    - the Labute-style electrostatic surface area for the eleventh interval, as a QSAR feature
    - What is the PEOE_VSA11 value of this molecule?
    - PEOE VSA 11
    - area of atoms w charge 0.15-0.2
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa12
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0.2 to under 0.25 (RDKit PEOE_VSA12).
  function: .charges:peoe_vsa
  item: 11
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 12", "twelfth PEOE VSA bin", "twelfth PEOE bin", "PEOE bin 12", "twelfth PEOE VSA bin", "twelfth partial-charge bin", "partial-charge bin 12", "twelfth partial-charge VSA bin", "twelfth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 12", "surface area in partial-charge bin 12", "van der Waals surface area in Gasteiger charge bin 12", "surface area in Gasteiger charge bin 12"]
  examples:
    - surface area in bin 12 when atoms are sorted by Gasteiger partial charge
    - the twelfth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0.2 to under 0.25
    - total van der Waals area of the atoms whose partial charge is between 0.2 and 0.25
    - surface contributed by atoms with Gasteiger charge values in the 0.2 to 0.25 range
    - molecular surface falling in Gasteiger charge class number twelve
    - the Labute-style electrostatic surface area for the twelfth interval, as a QSAR feature
    - What is the PEOE_VSA12 value of this molecule?
    - vsa, gasteiger charge 0.2 to 0.25
  stereo: ignored
  wildcards: undefined
  cost: 43

- name: peoe_vsa13
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is from 0.25 to under 0.3 (RDKit PEOE_VSA13).
  function: .charges:peoe_vsa
  item: 12
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 13", "thirteenth PEOE VSA bin", "thirteenth PEOE bin", "PEOE bin 13", "thirteenth PEOE VSA bin", "thirteenth partial-charge bin", "partial-charge bin 13", "thirteenth partial-charge VSA bin", "thirteenth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 13", "surface area in partial-charge bin 13", "van der Waals surface area in Gasteiger charge bin 13", "surface area in Gasteiger charge bin 13"]
  examples:
    - surface area in bin 13 when atoms are sorted by Gasteiger partial charge
    - the thirteenth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge from 0.25 to under 0.3
    - total van der Waals area of the atoms whose partial charge is between 0.25 and 0.3
    - surface contributed by atoms with Gasteiger charge values in the 0.25 to 0.3 range
    - molecular surface falling in Gasteiger charge class number thirteen
    - the Labute-style electrostatic surface area for the thirteenth interval, as a QSAR feature
    - What is the PEOE_VSA13 value of this molecule?
    - surface area carried by atoms with partial charge between 0.25 and 0.3
  stereo: ignored
  wildcards: undefined
  cost: 41

- name: peoe_vsa14
  description: Van der Waals surface area of the atoms whose Gasteiger partial charge is 0.3 or more (RDKit PEOE_VSA14).
  function: .charges:peoe_vsa
  item: 13
  returns: number
  unit: Å²
  aliases: ["PEOE VSA bin 14", "fourteenth PEOE VSA bin", "fourteenth PEOE bin", "PEOE bin 14", "fourteenth PEOE VSA bin", "fourteenth partial-charge bin", "partial-charge bin 14", "fourteenth partial-charge VSA bin", "fourteenth partial-charge-binned VSA", "van der Waals surface area in partial-charge bin 14", "surface area in partial-charge bin 14", "van der Waals surface area in Gasteiger charge bin 14", "surface area in Gasteiger charge bin 14"]
  examples:
    - surface area in bin 14 when atoms are sorted by Gasteiger partial charge
    - the fourteenth MOE-type area descriptor based on Gasteiger partial charge
    - how much surface belongs to atoms with Gasteiger partial charge 0.3 or more
    - total van der Waals area of the atoms whose partial charge is at least 0.3
    - surface contributed by atoms with Gasteiger charge values in the highest range, 0.3 and above
    - molecular surface falling in Gasteiger charge class number fourteen
    - the Labute-style electrostatic surface area for the fourteenth interval, as a QSAR feature
    - What is the PEOE_VSA14 value of this molecule?
    - surface area of atoms whose Gasteiger charge is 0.3 or more
    - peoe vsa 14
    - surface area of atoms with Gasteiger charge 0.3 or more
  stereo: ignored
  wildcards: undefined
  cost: 40

- name: smr_vsa1
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is below 1.29 (RDKit SMR_VSA1).
  function: rdMolDescriptors:SMR_VSA_
  item: 0
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 1", "first SMR VSA bin", "first SMR bin", "SMR bin 1", "first SMR VSA bin", "first molar-refractivity bin", "molar-refractivity bin 1", "first molar-refractivity VSA bin", "first molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 1", "surface area in molar-refractivity bin 1", "van der Waals surface area in MR bin 1", "surface area in MR bin 1"]
  examples:
    - surface area in bin 1 when atoms are sorted by molar refractivity contribution
    - the first MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution below 1.29
    - total van der Waals area of the atoms whose Crippen refractivity is less than 1.29
    - surface contributed by atoms with atomic MR values in the lowest range, under 1.29
    - molecular surface falling in atomic MR class number one
    - the Labute-style polarisability surface area for the first interval, as a QSAR feature
    - What is the SMR_VSA1 value of this molecule?
    - first SMR surface area bin
  stereo: ignored
  wildcards: undefined
  cost: 120

- name: smr_vsa2
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 1.29 to under 1.82 (RDKit SMR_VSA2).
  function: rdMolDescriptors:SMR_VSA_
  item: 1
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 2", "second SMR VSA bin", "second SMR bin", "SMR bin 2", "second SMR VSA bin", "second molar-refractivity bin", "molar-refractivity bin 2", "second molar-refractivity VSA bin", "second molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 2", "surface area in molar-refractivity bin 2", "van der Waals surface area in MR bin 2", "surface area in MR bin 2"]
  examples:
    - surface area in bin 2 when atoms are sorted by molar refractivity contribution
    - the second MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 1.29 to under 1.82
    - total van der Waals area of the atoms whose Crippen refractivity is between 1.29 and 1.82
    - surface contributed by atoms with atomic MR values in the 1.29 to 1.82 range
    - molecular surface falling in atomic MR class number two
    - the Labute-style polarisability surface area for the second interval, as a QSAR feature
    - What is the SMR_VSA2 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa3
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 1.82 to under 2.24 (RDKit SMR_VSA3).
  function: rdMolDescriptors:SMR_VSA_
  item: 2
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 3", "third SMR VSA bin", "third SMR bin", "SMR bin 3", "third SMR VSA bin", "third molar-refractivity bin", "molar-refractivity bin 3", "third molar-refractivity VSA bin", "third molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 3", "surface area in molar-refractivity bin 3", "van der Waals surface area in MR bin 3", "surface area in MR bin 3"]
  examples:
    - surface area in bin 3 when atoms are sorted by molar refractivity contribution
    - the third MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 1.82 to under 2.24
    - total van der Waals area of the atoms whose Crippen refractivity is between 1.82 and 2.24
    - surface contributed by atoms with atomic MR values in the 1.82 to 2.24 range
    - molecular surface falling in atomic MR class number three
    - the Labute-style polarisability surface area for the third interval, as a QSAR feature
    - What is the SMR_VSA3 value of this molecule?
    - surface area for atoms of molar refractivity 1.82 to 2.24
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa4
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 2.24 to under 2.45 (RDKit SMR_VSA4).
  function: rdMolDescriptors:SMR_VSA_
  item: 3
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 4", "fourth SMR VSA bin", "fourth SMR bin", "SMR bin 4", "fourth SMR VSA bin", "fourth molar-refractivity bin", "molar-refractivity bin 4", "fourth molar-refractivity VSA bin", "fourth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 4", "surface area in molar-refractivity bin 4", "van der Waals surface area in MR bin 4", "surface area in MR bin 4"]
  examples:
    - surface area in bin 4 when atoms are sorted by molar refractivity contribution
    - the fourth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 2.24 to under 2.45
    - total van der Waals area of the atoms whose Crippen refractivity is between 2.24 and 2.45
    - surface contributed by atoms with atomic MR values in the 2.24 to 2.45 range
    - molecular surface falling in atomic MR class number four
    - the Labute-style polarisability surface area for the fourth interval, as a QSAR feature
    - What is the SMR_VSA4 value of this molecule?
    - surface area of atoms with an MR contribution of 2.24 to 2.45
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa5
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 2.45 to under 2.75 (RDKit SMR_VSA5).
  function: rdMolDescriptors:SMR_VSA_
  item: 4
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 5", "fifth SMR VSA bin", "fifth SMR bin", "SMR bin 5", "fifth SMR VSA bin", "fifth molar-refractivity bin", "molar-refractivity bin 5", "fifth molar-refractivity VSA bin", "fifth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 5", "surface area in molar-refractivity bin 5", "van der Waals surface area in MR bin 5", "surface area in MR bin 5"]
  examples:
    - surface area in bin 5 when atoms are sorted by molar refractivity contribution
    - the fifth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 2.45 to under 2.75
    - total van der Waals area of the atoms whose Crippen refractivity is between 2.45 and 2.75
    - surface contributed by atoms with atomic MR values in the 2.45 to 2.75 range
    - molecular surface falling in atomic MR class number five
    - the Labute-style polarisability surface area for the fifth interval, as a QSAR feature
    - What is the SMR_VSA5 value of this molecule?
    - surface area from atoms with molar refractivity contribution 2.45 to 2.75
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa6
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 2.75 to under 3.05 (RDKit SMR_VSA6).
  function: rdMolDescriptors:SMR_VSA_
  item: 5
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 6", "sixth SMR VSA bin", "sixth SMR bin", "SMR bin 6", "sixth SMR VSA bin", "sixth molar-refractivity bin", "molar-refractivity bin 6", "sixth molar-refractivity VSA bin", "sixth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 6", "surface area in molar-refractivity bin 6", "van der Waals surface area in MR bin 6", "surface area in MR bin 6"]
  examples:
    - surface area in bin 6 when atoms are sorted by molar refractivity contribution
    - the sixth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 2.75 to under 3.05
    - total van der Waals area of the atoms whose Crippen refractivity is between 2.75 and 3.05
    - surface contributed by atoms with atomic MR values in the 2.75 to 3.05 range
    - molecular surface falling in atomic MR class number six
    - the Labute-style polarisability surface area for the sixth interval, as a QSAR feature
    - What is the SMR_VSA6 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa7
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 3.05 to under 3.63 (RDKit SMR_VSA7).
  function: rdMolDescriptors:SMR_VSA_
  item: 6
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 7", "seventh SMR VSA bin", "seventh SMR bin", "SMR bin 7", "seventh SMR VSA bin", "seventh molar-refractivity bin", "molar-refractivity bin 7", "seventh molar-refractivity VSA bin", "seventh molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 7", "surface area in molar-refractivity bin 7", "van der Waals surface area in MR bin 7", "surface area in MR bin 7"]
  examples:
    - surface area in bin 7 when atoms are sorted by molar refractivity contribution
    - the seventh MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 3.05 to under 3.63
    - total van der Waals area of the atoms whose Crippen refractivity is between 3.05 and 3.63
    - surface contributed by atoms with atomic MR values in the 3.05 to 3.63 range
    - molecular surface falling in atomic MR class number seven
    - the Labute-style polarisability surface area for the seventh interval, as a QSAR feature
    - What is the SMR_VSA7 value of this molecule?
    - VSA in the 3.05 to 3.63 refractivity bin
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa8
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 3.63 to under 3.8 (RDKit SMR_VSA8).
  function: rdMolDescriptors:SMR_VSA_
  item: 7
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 8", "eighth SMR VSA bin", "eighth SMR bin", "SMR bin 8", "eighth SMR VSA bin", "eighth molar-refractivity bin", "molar-refractivity bin 8", "eighth molar-refractivity VSA bin", "eighth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 8", "surface area in molar-refractivity bin 8", "van der Waals surface area in MR bin 8", "surface area in MR bin 8"]
  examples:
    - surface area in bin 8 when atoms are sorted by molar refractivity contribution
    - the eighth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 3.63 to under 3.8
    - total van der Waals area of the atoms whose Crippen refractivity is between 3.63 and 3.8
    - surface contributed by atoms with atomic MR values in the 3.63 to 3.8 range
    - molecular surface falling in atomic MR class number eight
    - the Labute-style polarisability surface area for the eighth interval, as a QSAR feature
    - What is the SMR_VSA8 value of this molecule?
    - area of atoms with refractivity contribution between 3.63 and 3.8
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa9
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is from 3.8 to under 4 (RDKit SMR_VSA9).
  function: rdMolDescriptors:SMR_VSA_
  item: 8
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 9", "ninth SMR VSA bin", "ninth SMR bin", "SMR bin 9", "ninth SMR VSA bin", "ninth molar-refractivity bin", "molar-refractivity bin 9", "ninth molar-refractivity VSA bin", "ninth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 9", "surface area in molar-refractivity bin 9", "van der Waals surface area in MR bin 9", "surface area in MR bin 9"]
  examples:
    - surface area in bin 9 when atoms are sorted by molar refractivity contribution
    - the ninth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution from 3.8 to under 4
    - total van der Waals area of the atoms whose Crippen refractivity is between 3.8 and 4
    - surface contributed by atoms with atomic MR values in the 3.8 to 4 range
    - molecular surface falling in atomic MR class number nine
    - the Labute-style polarisability surface area for the ninth interval, as a QSAR feature
    - What is the SMR_VSA9 value of this molecule?
    - MOE-type refractivity surface bin 9
    - surface area of atoms with MR contribution from 3.8 to 4
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: smr_vsa10
  description: Van der Waals surface area of the atoms whose molar refractivity contribution is 4 or more (RDKit SMR_VSA10).
  function: rdMolDescriptors:SMR_VSA_
  item: 9
  returns: number
  unit: Å²
  aliases: ["SMR VSA bin 10", "tenth SMR VSA bin", "tenth SMR bin", "SMR bin 10", "tenth SMR VSA bin", "tenth molar-refractivity bin", "molar-refractivity bin 10", "tenth molar-refractivity VSA bin", "tenth molar-refractivity-binned VSA", "van der Waals surface area in molar-refractivity bin 10", "surface area in molar-refractivity bin 10", "van der Waals surface area in MR bin 10", "surface area in MR bin 10"]
  examples:
    - surface area in bin 10 when atoms are sorted by molar refractivity contribution
    - the tenth MOE-type area descriptor based on molar refractivity contribution
    - how much surface belongs to atoms with molar refractivity contribution 4 or more
    - total van der Waals area of the atoms whose Crippen refractivity is at least 4
    - surface contributed by atoms with atomic MR values in the highest range, 4 and above
    - molecular surface falling in atomic MR class number ten
    - the Labute-style polarisability surface area for the tenth interval, as a QSAR feature
    - What is the SMR_VSA10 value of this molecule?
    - surface area from atoms with MR contribution of 4 or more
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa1
  description: Van der Waals surface area of the atoms whose logP contribution is below −0.4 (RDKit SlogP_VSA1).
  function: rdMolDescriptors:SlogP_VSA_
  item: 0
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 1", "first SlogP VSA bin", "first SlogP bin", "SlogP bin 1", "first SlogP VSA bin", "first logP bin", "logP bin 1", "first logP VSA bin", "first logP-binned VSA", "van der Waals surface area in logP bin 1", "surface area in logP bin 1"]
  examples:
    - surface area in bin 1 when atoms are sorted by logP contribution
    - the first MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution below −0.4
    - total van der Waals area of the atoms whose Crippen logP is less than -0.4
    - surface contributed by atoms with atomic lipophilicity values in the lowest range, under -0.4
    - molecular surface falling in atomic lipophilicity class number one
    - the Labute-style hydrophobicity surface area for the first interval, as a QSAR feature
    - What is the SlogP_VSA1 value of this molecule?
    - area of atoms whose logP contribution is below -0.4
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa2
  description: Van der Waals surface area of the atoms whose logP contribution is from −0.4 to under −0.2 (RDKit SlogP_VSA2).
  function: rdMolDescriptors:SlogP_VSA_
  item: 1
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 2", "second SlogP VSA bin", "second SlogP bin", "SlogP bin 2", "second SlogP VSA bin", "second logP bin", "logP bin 2", "second logP VSA bin", "second logP-binned VSA", "van der Waals surface area in logP bin 2", "surface area in logP bin 2"]
  examples:
    - surface area in bin 2 when atoms are sorted by logP contribution
    - the second MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from −0.4 to under −0.2
    - total van der Waals area of the atoms whose Crippen logP is between -0.4 and -0.2
    - surface contributed by atoms with atomic lipophilicity values in the -0.4 to -0.2 range
    - molecular surface falling in atomic lipophilicity class number two
    - the Labute-style hydrophobicity surface area for the second interval, as a QSAR feature
    - What is the SlogP_VSA2 value of this molecule?
    - surface area of atoms whose logP contribution lies from −0.4 to −0.2
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa3
  description: Van der Waals surface area of the atoms whose logP contribution is from −0.2 to under 0 (RDKit SlogP_VSA3).
  function: rdMolDescriptors:SlogP_VSA_
  item: 2
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 3", "third SlogP VSA bin", "third SlogP bin", "SlogP bin 3", "third SlogP VSA bin", "third logP bin", "logP bin 3", "third logP VSA bin", "third logP-binned VSA", "van der Waals surface area in logP bin 3", "surface area in logP bin 3"]
  examples:
    - surface area in bin 3 when atoms are sorted by logP contribution
    - the third MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from −0.2 to under 0
    - total van der Waals area of the atoms whose Crippen logP is between -0.2 and 0
    - surface contributed by atoms with atomic lipophilicity values in the -0.2 to 0 range
    - molecular surface falling in atomic lipophilicity class number three
    - the Labute-style hydrophobicity surface area for the third interval, as a QSAR feature
    - What is the SlogP_VSA3 value of this molecule?
    - third logP-contribution surface bin
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa4
  description: Van der Waals surface area of the atoms whose logP contribution is from 0 to under 0.1 (RDKit SlogP_VSA4).
  function: rdMolDescriptors:SlogP_VSA_
  item: 3
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 4", "fourth SlogP VSA bin", "fourth SlogP bin", "SlogP bin 4", "fourth SlogP VSA bin", "fourth logP bin", "logP bin 4", "fourth logP VSA bin", "fourth logP-binned VSA", "van der Waals surface area in logP bin 4", "surface area in logP bin 4"]
  examples:
    - surface area in bin 4 when atoms are sorted by logP contribution
    - the fourth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0 to under 0.1
    - total van der Waals area of the atoms whose Crippen logP is between 0 and 0.1
    - surface contributed by atoms with atomic lipophilicity values in the 0 to 0.1 range
    - molecular surface falling in atomic lipophilicity class number four
    - the Labute-style hydrophobicity surface area for the fourth interval, as a QSAR feature
    - What is the SlogP_VSA4 value of this molecule?
    - surface area of atoms with logP contribution from 0 to 0.1
    - surface area from atoms contributing 0 to 0.1 to logP
  stereo: ignored
  wildcards: undefined
  cost: 120

- name: slogp_vsa5
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.1 to under 0.15 (RDKit SlogP_VSA5).
  function: rdMolDescriptors:SlogP_VSA_
  item: 4
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 5", "fifth SlogP VSA bin", "fifth SlogP bin", "SlogP bin 5", "fifth SlogP VSA bin", "fifth logP bin", "logP bin 5", "fifth logP VSA bin", "fifth logP-binned VSA", "van der Waals surface area in logP bin 5", "surface area in logP bin 5"]
  examples:
    - surface area in bin 5 when atoms are sorted by logP contribution
    - the fifth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.1 to under 0.15
    - total van der Waals area of the atoms whose Crippen logP is between 0.1 and 0.15
    - surface contributed by atoms with atomic lipophilicity values in the 0.1 to 0.15 range
    - molecular surface falling in atomic lipophilicity class number five
    - the Labute-style hydrophobicity surface area for the fifth interval, as a QSAR feature
    - What is the SlogP_VSA5 value of this molecule?
    - fifth logP-binned surface area descriptor
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa6
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.15 to under 0.2 (RDKit SlogP_VSA6).
  function: rdMolDescriptors:SlogP_VSA_
  item: 5
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 6", "sixth SlogP VSA bin", "sixth SlogP bin", "SlogP bin 6", "sixth SlogP VSA bin", "sixth logP bin", "logP bin 6", "sixth logP VSA bin", "sixth logP-binned VSA", "van der Waals surface area in logP bin 6", "surface area in logP bin 6"]
  examples:
    - surface area in bin 6 when atoms are sorted by logP contribution
    - the sixth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.15 to under 0.2
    - total van der Waals area of the atoms whose Crippen logP is between 0.15 and 0.2
    - surface contributed by atoms with atomic lipophilicity values in the 0.15 to 0.2 range
    - molecular surface falling in atomic lipophilicity class number six
    - the Labute-style hydrophobicity surface area for the sixth interval, as a QSAR feature
    - What is the SlogP_VSA6 value of this molecule?
    - SlogP VSA 6
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa7
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.2 to under 0.25 (RDKit SlogP_VSA7).
  function: rdMolDescriptors:SlogP_VSA_
  item: 6
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 7", "seventh SlogP VSA bin", "seventh SlogP bin", "SlogP bin 7", "seventh SlogP VSA bin", "seventh logP bin", "logP bin 7", "seventh logP VSA bin", "seventh logP-binned VSA", "van der Waals surface area in logP bin 7", "surface area in logP bin 7"]
  examples:
    - surface area in bin 7 when atoms are sorted by logP contribution
    - the seventh MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.2 to under 0.25
    - total van der Waals area of the atoms whose Crippen logP is between 0.2 and 0.25
    - surface contributed by atoms with atomic lipophilicity values in the 0.2 to 0.25 range
    - molecular surface falling in atomic lipophilicity class number seven
    - the Labute-style hydrophobicity surface area for the seventh interval, as a QSAR feature
    - What is the SlogP_VSA7 value of this molecule?
    - bin 7 of the SlogP VSA
  stereo: ignored
  wildcards: undefined
  cost: 120

- name: slogp_vsa8
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.25 to under 0.3 (RDKit SlogP_VSA8).
  function: rdMolDescriptors:SlogP_VSA_
  item: 7
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 8", "eighth SlogP VSA bin", "eighth SlogP bin", "SlogP bin 8", "eighth SlogP VSA bin", "eighth logP bin", "logP bin 8", "eighth logP VSA bin", "eighth logP-binned VSA", "van der Waals surface area in logP bin 8", "surface area in logP bin 8"]
  examples:
    - surface area in bin 8 when atoms are sorted by logP contribution
    - the eighth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.25 to under 0.3
    - total van der Waals area of the atoms whose Crippen logP is between 0.25 and 0.3
    - surface contributed by atoms with atomic lipophilicity values in the 0.25 to 0.3 range
    - molecular surface falling in atomic lipophilicity class number eight
    - the Labute-style hydrophobicity surface area for the eighth interval, as a QSAR feature
    - What is the SlogP_VSA8 value of this molecule?
    - surface area of atoms whose logP contribution lies between 0.25 and 0.3
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa9
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.3 to under 0.4 (RDKit SlogP_VSA9).
  function: rdMolDescriptors:SlogP_VSA_
  item: 8
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 9", "ninth SlogP VSA bin", "ninth SlogP bin", "SlogP bin 9", "ninth SlogP VSA bin", "ninth logP bin", "logP bin 9", "ninth logP VSA bin", "ninth logP-binned VSA", "van der Waals surface area in logP bin 9", "surface area in logP bin 9"]
  examples:
    - surface area in bin 9 when atoms are sorted by logP contribution
    - the ninth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.3 to under 0.4
    - total van der Waals area of the atoms whose Crippen logP is between 0.3 and 0.4
    - surface contributed by atoms with atomic lipophilicity values in the 0.3 to 0.4 range
    - molecular surface falling in atomic lipophilicity class number nine
    - the Labute-style hydrophobicity surface area for the ninth interval, as a QSAR feature
    - What is the SlogP_VSA9 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa10
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.4 to under 0.5 (RDKit SlogP_VSA10).
  function: rdMolDescriptors:SlogP_VSA_
  item: 9
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 10", "tenth SlogP VSA bin", "tenth SlogP bin", "SlogP bin 10", "tenth SlogP VSA bin", "tenth logP bin", "logP bin 10", "tenth logP VSA bin", "tenth logP-binned VSA", "van der Waals surface area in logP bin 10", "surface area in logP bin 10"]
  examples:
    - surface area in bin 10 when atoms are sorted by logP contribution
    - the tenth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.4 to under 0.5
    - total van der Waals area of the atoms whose Crippen logP is between 0.4 and 0.5
    - surface contributed by atoms with atomic lipophilicity values in the 0.4 to 0.5 range
    - molecular surface falling in atomic lipophilicity class number ten
    - the Labute-style hydrophobicity surface area for the tenth interval, as a QSAR feature
    - What is the SlogP_VSA10 value of this molecule?
    - surface area of atoms contributing between 0.4 and 0.5 to logP
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa11
  description: Van der Waals surface area of the atoms whose logP contribution is from 0.5 to under 0.6 (RDKit SlogP_VSA11).
  function: rdMolDescriptors:SlogP_VSA_
  item: 10
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 11", "eleventh SlogP VSA bin", "eleventh SlogP bin", "SlogP bin 11", "eleventh SlogP VSA bin", "eleventh logP bin", "logP bin 11", "eleventh logP VSA bin", "eleventh logP-binned VSA", "van der Waals surface area in logP bin 11", "surface area in logP bin 11"]
  examples:
    - surface area in bin 11 when atoms are sorted by logP contribution
    - the eleventh MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution from 0.5 to under 0.6
    - total van der Waals area of the atoms whose Crippen logP is between 0.5 and 0.6
    - surface contributed by atoms with atomic lipophilicity values in the 0.5 to 0.6 range
    - molecular surface falling in atomic lipophilicity class number eleven
    - the Labute-style hydrophobicity surface area for the eleventh interval, as a QSAR feature
    - What is the SlogP_VSA11 value of this molecule?
    - surface area of atoms with a logP contribution from 0.5 to 0.6
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: slogp_vsa12
  description: Van der Waals surface area of the atoms whose logP contribution is 0.6 or more (RDKit SlogP_VSA12).
  function: rdMolDescriptors:SlogP_VSA_
  item: 11
  returns: number
  unit: Å²
  aliases: ["SlogP VSA bin 12", "twelfth SlogP VSA bin", "twelfth SlogP bin", "SlogP bin 12", "twelfth SlogP VSA bin", "twelfth logP bin", "logP bin 12", "twelfth logP VSA bin", "twelfth logP-binned VSA", "van der Waals surface area in logP bin 12", "surface area in logP bin 12"]
  examples:
    - surface area in bin 12 when atoms are sorted by logP contribution
    - the twelfth MOE-type area descriptor based on logP contribution
    - how much surface belongs to atoms with logP contribution 0.6 or more
    - total van der Waals area of the atoms whose Crippen logP is at least 0.6
    - surface contributed by atoms with atomic lipophilicity values in the highest range, 0.6 and above
    - molecular surface falling in atomic lipophilicity class number twelve
    - the Labute-style hydrophobicity surface area for the twelfth interval, as a QSAR feature
    - What is the SlogP_VSA12 value of this molecule?
    - van der Waals surface of atoms contributing 0.6 or more to logP
    - van der Waals area of atoms contributing 0.6 or more to logP
  stereo: ignored
  wildcards: undefined
  cost: 110

- name: estate_vsa1
  description: Van der Waals surface area of the atoms whose E-state index is below −0.39 (RDKit EState_VSA1).
  function: .estate:estate_vsa
  item: 0
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 1", "first EState VSA bin", "first E-state bin", "E-state bin 1", "first E-state VSA bin", "first E-state-binned VSA", "van der Waals surface area in E-state bin 1", "surface area in E-state bin 1"]
  examples:
    - surface area in bin 1 when atoms are sorted by E-state index
    - the first MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index below −0.39
    - total van der Waals area of the atoms whose electrotopological state is less than -0.39
    - surface contributed by atoms with E-state values in the lowest range, under -0.39
    - molecular surface falling in E-state class number one
    - the Labute-style electrotopological surface area for the first interval, as a QSAR feature
    - What is the EState_VSA1 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 26

- name: estate_vsa2
  description: Van der Waals surface area of the atoms whose E-state index is from −0.39 to under 0.29 (RDKit EState_VSA2).
  function: .estate:estate_vsa
  item: 1
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 2", "second EState VSA bin", "second E-state bin", "E-state bin 2", "second E-state VSA bin", "second E-state-binned VSA", "van der Waals surface area in E-state bin 2", "surface area in E-state bin 2"]
  examples:
    - surface area in bin 2 when atoms are sorted by E-state index
    - the second MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from −0.39 to under 0.29
    - total van der Waals area of the atoms whose electrotopological state is between -0.39 and 0.29
    - surface contributed by atoms with E-state values in the -0.39 to 0.29 range
    - molecular surface falling in E-state class number two
    - the Labute-style electrotopological surface area for the second interval, as a QSAR feature
    - What is the EState_VSA2 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 25

- name: estate_vsa3
  description: Van der Waals surface area of the atoms whose E-state index is from 0.29 to under 0.717 (RDKit EState_VSA3).
  function: .estate:estate_vsa
  item: 2
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 3", "third EState VSA bin", "third E-state bin", "E-state bin 3", "third E-state VSA bin", "third E-state-binned VSA", "van der Waals surface area in E-state bin 3", "surface area in E-state bin 3"]
  examples:
    - surface area in bin 3 when atoms are sorted by E-state index
    - the third MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 0.29 to under 0.717
    - total van der Waals area of the atoms whose electrotopological state is between 0.29 and 0.717
    - surface contributed by atoms with E-state values in the 0.29 to 0.717 range
    - molecular surface falling in E-state class number three
    - the Labute-style electrotopological surface area for the third interval, as a QSAR feature
    - What is the EState_VSA3 value of this molecule?
    - area of atoms whose E-state lies from 0.29 to 0.717
  stereo: ignored
  wildcards: undefined
  cost: 25

- name: estate_vsa4
  description: Van der Waals surface area of the atoms whose E-state index is from 0.717 to under 1.165 (RDKit EState_VSA4).
  function: .estate:estate_vsa
  item: 3
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 4", "fourth EState VSA bin", "fourth E-state bin", "E-state bin 4", "fourth E-state VSA bin", "fourth E-state-binned VSA", "van der Waals surface area in E-state bin 4", "surface area in E-state bin 4"]
  examples:
    - surface area in bin 4 when atoms are sorted by E-state index
    - the fourth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 0.717 to under 1.165
    - total van der Waals area of the atoms whose electrotopological state is between 0.717 and 1.165
    - surface contributed by atoms with E-state values in the 0.717 to 1.165 range
    - molecular surface falling in E-state class number four
    - the Labute-style electrotopological surface area for the fourth interval, as a QSAR feature
    - What is the EState_VSA4 value of this molecule?
    - Surface area of atoms with an E-state index from 0.717 to 1.165
  stereo: ignored
  wildcards: undefined
  cost: 25

- name: estate_vsa5
  description: Van der Waals surface area of the atoms whose E-state index is from 1.165 to under 1.54 (RDKit EState_VSA5).
  function: .estate:estate_vsa
  item: 4
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 5", "fifth EState VSA bin", "fifth E-state bin", "E-state bin 5", "fifth E-state VSA bin", "fifth E-state-binned VSA", "van der Waals surface area in E-state bin 5", "surface area in E-state bin 5"]
  examples:
    - surface area in bin 5 when atoms are sorted by E-state index
    - the fifth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 1.165 to under 1.54
    - total van der Waals area of the atoms whose electrotopological state is between 1.165 and 1.54
    - surface contributed by atoms with E-state values in the 1.165 to 1.54 range
    - molecular surface falling in E-state class number five
    - the Labute-style electrotopological surface area for the fifth interval, as a QSAR feature
    - What is the EState_VSA5 value of this molecule?
    - surface area of atoms with E-state between 1.165 and 1.54
  stereo: ignored
  wildcards: undefined
  cost: 26

- name: estate_vsa6
  description: Van der Waals surface area of the atoms whose E-state index is from 1.54 to under 1.807 (RDKit EState_VSA6).
  function: .estate:estate_vsa
  item: 5
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 6", "sixth EState VSA bin", "sixth E-state bin", "E-state bin 6", "sixth E-state VSA bin", "sixth E-state-binned VSA", "van der Waals surface area in E-state bin 6", "surface area in E-state bin 6"]
  examples:
    - surface area in bin 6 when atoms are sorted by E-state index
    - the sixth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 1.54 to under 1.807
    - total van der Waals area of the atoms whose electrotopological state is between 1.54 and 1.807
    - surface contributed by atoms with E-state values in the 1.54 to 1.807 range
    - molecular surface falling in E-state class number six
    - the Labute-style electrotopological surface area for the sixth interval, as a QSAR feature
    - What is the EState_VSA6 value of this molecule?
    - sixth E-state surface area bin
  stereo: ignored
  wildcards: undefined
  cost: 25

- name: estate_vsa7
  description: Van der Waals surface area of the atoms whose E-state index is from 1.807 to under 2.05 (RDKit EState_VSA7).
  function: .estate:estate_vsa
  item: 6
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 7", "seventh EState VSA bin", "seventh E-state bin", "E-state bin 7", "seventh E-state VSA bin", "seventh E-state-binned VSA", "van der Waals surface area in E-state bin 7", "surface area in E-state bin 7"]
  examples:
    - surface area in bin 7 when atoms are sorted by E-state index
    - the seventh MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 1.807 to under 2.05
    - total van der Waals area of the atoms whose electrotopological state is between 1.807 and 2.05
    - surface contributed by atoms with E-state values in the 1.807 to 2.05 range
    - molecular surface falling in E-state class number seven
    - the Labute-style electrotopological surface area for the seventh interval, as a QSAR feature
    - What is the EState_VSA7 value of this molecule?
    - surface area w/ estate 1.807-2.05
  stereo: ignored
  wildcards: undefined
  cost: 26

- name: estate_vsa8
  description: Van der Waals surface area of the atoms whose E-state index is from 2.05 to under 4.69 (RDKit EState_VSA8).
  function: .estate:estate_vsa
  item: 7
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 8", "eighth EState VSA bin", "eighth E-state bin", "E-state bin 8", "eighth E-state VSA bin", "eighth E-state-binned VSA", "van der Waals surface area in E-state bin 8", "surface area in E-state bin 8"]
  examples:
    - surface area in bin 8 when atoms are sorted by E-state index
    - the eighth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 2.05 to under 4.69
    - total van der Waals area of the atoms whose electrotopological state is between 2.05 and 4.69
    - surface contributed by atoms with E-state values in the 2.05 to 4.69 range
    - molecular surface falling in E-state class number eight
    - the Labute-style electrotopological surface area for the eighth interval, as a QSAR feature
    - What is the EState_VSA8 value of this molecule?
    - surface area from atoms with E-state 2.05 up to 4.69
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: estate_vsa9
  description: Van der Waals surface area of the atoms whose E-state index is from 4.69 to under 9.17 (RDKit EState_VSA9).
  function: .estate:estate_vsa
  item: 8
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 9", "ninth EState VSA bin", "ninth E-state bin", "E-state bin 9", "ninth E-state VSA bin", "ninth E-state-binned VSA", "van der Waals surface area in E-state bin 9", "surface area in E-state bin 9"]
  examples:
    - surface area in bin 9 when atoms are sorted by E-state index
    - the ninth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 4.69 to under 9.17
    - total van der Waals area of the atoms whose electrotopological state is between 4.69 and 9.17
    - surface contributed by atoms with E-state values in the 4.69 to 9.17 range
    - molecular surface falling in E-state class number nine
    - the Labute-style electrotopological surface area for the ninth interval, as a QSAR feature
    - What is the EState_VSA9 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: estate_vsa10
  description: Van der Waals surface area of the atoms whose E-state index is from 9.17 to under 15 (RDKit EState_VSA10).
  function: .estate:estate_vsa
  item: 9
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 10", "tenth EState VSA bin", "tenth E-state bin", "E-state bin 10", "tenth E-state VSA bin", "tenth E-state-binned VSA", "van der Waals surface area in E-state bin 10", "surface area in E-state bin 10"]
  examples:
    - surface area in bin 10 when atoms are sorted by E-state index
    - the tenth MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index from 9.17 to under 15
    - total van der Waals area of the atoms whose electrotopological state is between 9.17 and 15
    - surface contributed by atoms with E-state values in the 9.17 to 15 range
    - molecular surface falling in E-state class number ten
    - the Labute-style electrotopological surface area for the tenth interval, as a QSAR feature
    - What is the EState_VSA10 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: estate_vsa11
  description: Van der Waals surface area of the atoms whose E-state index is 15 or more (RDKit EState_VSA11).
  function: .estate:estate_vsa
  item: 10
  returns: number
  unit: Å²
  aliases: ["EState VSA bin 11", "eleventh EState VSA bin", "eleventh E-state bin", "E-state bin 11", "eleventh E-state VSA bin", "eleventh E-state-binned VSA", "van der Waals surface area in E-state bin 11", "surface area in E-state bin 11"]
  examples:
    - surface area in bin 11 when atoms are sorted by E-state index
    - the eleventh MOE-type area descriptor based on E-state index
    - how much surface belongs to atoms with E-state index 15 or more
    - total van der Waals area of the atoms whose electrotopological state is at least 15
    - surface contributed by atoms with E-state values in the highest range, 15 and above
    - molecular surface falling in E-state class number eleven
    - the Labute-style electrotopological surface area for the eleventh interval, as a QSAR feature
    - What is the EState_VSA11 value of this molecule?
    - surface area of atoms with E-state of 15 or more
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate1
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is below 4.78 Å² (RDKit VSA_EState1).
  function: .estate:vsa_estate
  item: 0
  returns: number
  aliases: ["VSA EState bin 1", "first VSA EState bin", "first surface-area-binned E-state"]
  examples:
    - summed E-state in bin 1 when atoms are sorted by surface area
    - the first E-state total binned on atomic area
    - add up the electrotopological states of atoms with area below 4.78
    - total E-state of the atoms whose own surface area is less than 4.78 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the lowest range, under 4.78
    - sum of E-state values in atomic-area class number one
    - the Kier-Hall E-state sum for the first atomic surface interval, as a QSAR feature
    - What is the VSA_EState1 value of this molecule?
    - sum of E-state indices of atoms with surface area below 4.78
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate2
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 4.78 to under 5 Å² (RDKit VSA_EState2).
  function: .estate:vsa_estate
  item: 1
  returns: number
  aliases: ["VSA EState bin 2", "second VSA EState bin", "second surface-area-binned E-state"]
  examples:
    - summed E-state in bin 2 when atoms are sorted by surface area
    - the second E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 4.78 to under 5
    - total E-state of the atoms whose own surface area is between 4.78 and 5 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 4.78 to 5 range
    - sum of E-state values in atomic-area class number two
    - the Kier-Hall E-state sum for the second atomic surface interval, as a QSAR feature
    - What is the VSA_EState2 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate3
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 5 to under 5.41 Å² (RDKit VSA_EState3).
  function: .estate:vsa_estate
  item: 2
  returns: number
  aliases: ["VSA EState bin 3", "third VSA EState bin", "third surface-area-binned E-state"]
  examples:
    - summed E-state in bin 3 when atoms are sorted by surface area
    - the third E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 5 to under 5.41
    - total E-state of the atoms whose own surface area is between 5 and 5.41 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 5 to 5.41 range
    - sum of E-state values in atomic-area class number three
    - the Kier-Hall E-state sum for the third atomic surface interval, as a QSAR feature
    - What is the VSA_EState3 value of this molecule?
    - Summed E-state of atoms with surface area from 5 to 5.41 Å²
    - summed E-state of atoms with 5 to 5.41 Å² of surface
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate4
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 5.41 to under 5.74 Å² (RDKit VSA_EState4).
  function: .estate:vsa_estate
  item: 3
  returns: number
  aliases: ["VSA EState bin 4", "fourth VSA EState bin", "fourth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 4 when atoms are sorted by surface area
    - the fourth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 5.41 to under 5.74
    - total E-state of the atoms whose own surface area is between 5.41 and 5.74 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 5.41 to 5.74 range
    - sum of E-state values in atomic-area class number four
    - the Kier-Hall E-state sum for the fourth atomic surface interval, as a QSAR feature
    - What is the VSA_EState4 value of this molecule?
    - summed E-state of atoms having 5.41 to 5.74 Å² surface
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate5
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 5.74 to under 6 Å² (RDKit VSA_EState5).
  function: .estate:vsa_estate
  item: 4
  returns: number
  aliases: ["VSA EState bin 5", "fifth VSA EState bin", "fifth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 5 when atoms are sorted by surface area
    - the fifth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 5.74 to under 6
    - total E-state of the atoms whose own surface area is between 5.74 and 6 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 5.74 to 6 range
    - sum of E-state values in atomic-area class number five
    - the Kier-Hall E-state sum for the fifth atomic surface interval, as a QSAR feature
    - What is the VSA_EState5 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate6
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 6 to under 6.07 Å² (RDKit VSA_EState6).
  function: .estate:vsa_estate
  item: 5
  returns: number
  aliases: ["VSA EState bin 6", "sixth VSA EState bin", "sixth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 6 when atoms are sorted by surface area
    - the sixth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 6 to under 6.07
    - total E-state of the atoms whose own surface area is between 6 and 6.07 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 6 to 6.07 range
    - sum of E-state values in atomic-area class number six
    - the Kier-Hall E-state sum for the sixth atomic surface interval, as a QSAR feature
    - What is the VSA_EState6 value of this molecule?
    - total E-state of atoms with a surface area from 6 to 6.07
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate7
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 6.07 to under 6.45 Å² (RDKit VSA_EState7).
  function: .estate:vsa_estate
  item: 6
  returns: number
  aliases: ["VSA EState bin 7", "seventh VSA EState bin", "seventh surface-area-binned E-state"]
  examples:
    - summed E-state in bin 7 when atoms are sorted by surface area
    - the seventh E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 6.07 to under 6.45
    - total E-state of the atoms whose own surface area is between 6.07 and 6.45 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 6.07 to 6.45 range
    - sum of E-state values in atomic-area class number seven
    - the Kier-Hall E-state sum for the seventh atomic surface interval, as a QSAR feature
    - What is the VSA_EState7 value of this molecule?
    - E-state total of the atoms whose area is 6.07 to 6.45
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate8
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 6.45 to under 7 Å² (RDKit VSA_EState8).
  function: .estate:vsa_estate
  item: 7
  returns: number
  aliases: ["VSA EState bin 8", "eighth VSA EState bin", "eighth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 8 when atoms are sorted by surface area
    - the eighth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 6.45 to under 7
    - total E-state of the atoms whose own surface area is between 6.45 and 7 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 6.45 to 7 range
    - sum of E-state values in atomic-area class number eight
    - the Kier-Hall E-state sum for the eighth atomic surface interval, as a QSAR feature
    - What is the VSA_EState8 value of this molecule?
    - estate sum for atoms w area 6.45-7
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate9
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is from 7 to under 11 Å² (RDKit VSA_EState9).
  function: .estate:vsa_estate
  item: 8
  returns: number
  aliases: ["VSA EState bin 9", "ninth VSA EState bin", "ninth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 9 when atoms are sorted by surface area
    - the ninth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area from 7 to under 11
    - total E-state of the atoms whose own surface area is between 7 and 11 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the 7 to 11 range
    - sum of E-state values in atomic-area class number nine
    - the Kier-Hall E-state sum for the ninth atomic surface interval, as a QSAR feature
    - What is the VSA_EState9 value of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 27

- name: vsa_estate10
  description: Sum of the E-state indices of the atoms whose van der Waals surface area is 11 or more Å² (RDKit VSA_EState10).
  function: .estate:vsa_estate
  item: 9
  returns: number
  aliases: ["VSA EState bin 10", "tenth VSA EState bin", "tenth surface-area-binned E-state"]
  examples:
    - summed E-state in bin 10 when atoms are sorted by surface area
    - the tenth E-state total binned on atomic area
    - add up the electrotopological states of atoms with area 11 or more
    - total E-state of the atoms whose own surface area is at least 11 square angstroms
    - electrotopological indices summed over atoms with a van der Waals area in the highest range, 11 and above
    - sum of E-state values in atomic-area class number ten
    - the Kier-Hall E-state sum for the tenth atomic surface interval, as a QSAR feature
    - What is the VSA_EState10 value of this molecule?
    - E-state total over atoms with surface area of 11 Å² or more
    - E-state sum over atoms with 11 Å² or more of surface
  stereo: ignored
  wildcards: undefined
  cost: 27
