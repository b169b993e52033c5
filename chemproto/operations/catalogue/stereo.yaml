# Stereocentres and double-bond geometry.

- name: stereocentres
  description: Number of tetrahedral stereocentres, specified or not (RDKit CalcNumAtomStereoCenters).
  function: rdMolDescriptors:CalcNumAtomStereoCenters
  aliases: ["NumAtomStereoCenters", "stereocenter", "stereo centre", "chiral centre", "chiral center", "chiral", "chirality centre", "stereogenic centre", "asymmetric carbon", "chiral carbon", "asymmetric centre", "chiral atom", "atom stereocentre", "tetrahedral stereocentre", "stereogenic atom", "CalcNumAtomStereoCenters"]
  examples:
    - atoms with four different substituents
    - how many positions could be R or S
    - sources of handedness in the molecule
    - tetrahedral atoms where swapping two groups gives a different stereoisomer
    - count all points of chirality, whether or not they are assigned
    - carbons and other atoms bonded to four unlike groups
    - asymmetric atoms like the alpha carbon of alanine, eight in cholesterol
    - How many stereocentres does each compound have?
    - asymmetric carbon atoms
    - achiral
    - chiral ctrs
    - FindMolChiralCenters with includeUnassigned=True
  cost: 1

- name: unspecified_stereocentres
  description: Number of tetrahedral stereocentres drawn without a configuration, or marked as racemic or relative.
  function: .stereo:unspecified_centres
  aliases: ["NumUnspecifiedAtomStereoCenters", "unspecified stereocenter", "undefined stereocentre", "unassigned stereocentre", "unspecified chiral centre", "undefined chiral centre", "unassigned chiral centre", "undefined stereochemistry", "unspecified stereochemistry", "unspecified atom stereocentre", "CalcNumUnspecifiedAtomStereoCenters"]
  examples:
    - chiral atoms whose configuration is not given
    - centres drawn flat, with no wedge
    - where is the R or S missing
    - asymmetric atoms left without any wedge, dash or @ mark
    - stereogenic atoms whose handedness is unknown or ambiguous in the record
    - count the points of chirality that nobody has assigned
    - centres left undefined, as when racemic ibuprofen is drawn flat
    - How many unspecified stereocentres does each structure have?
    - chiral atoms were left without a wedge
    - stereocenters left undefined
    - stereocentres of undefined configuration
    - chiral centers lacking an assigned configuration
  cost: 3

- name: specified_stereocentres
  description: Number of tetrahedral stereocentres drawn with an absolute configuration.
  function: .stereo:specified_centres
  aliases: ["defined stereocentre", "assigned stereocentre", "specified chiral centre", "defined chiral centre", "assigned chiral centre", "specified stereocenter"]
  examples:
    - chiral atoms whose configuration is given
    - centres drawn with a wedge or an @
    - how many have a known R or S
    - asymmetric atoms that carry an explicit wedge, dash or @ mark
    - stereogenic atoms whose handedness is stated in the record
    - count the points of chirality with a declared absolute configuration
    - centres fixed in the drawing, as for a single-enantiomer drug like naproxen
    - How many defined stereocentres does each structure have?
    - Defined atom stereocenter
    - centres whose configuration is drawn
    - stereocentres with an assigned configuration
    - stereocentres with a defined configuration
  cost: 1

- name: r_centres
  description: Number of stereocentres with the CIP label R, racemic and relative ones left out.
  function: .stereo:cip_labels
  arguments: ["R"]
  aliases: ["R stereocentre", "R configuration", "R-configured centre", "(R) centre", "R chiral centre"]
  examples:
    - centres whose priorities run clockwise
    - how many rectus atoms
    - stereocentres labelled (R)
    - asymmetric atoms where priorities descend clockwise with the lowest group pointing away
    - chiral centres given the right-handed Cahn-Ingold-Prelog descriptor
    - count the tetrahedral centres assigned as R, rectus
    - centres with the same CIP label as D-glyceraldehyde or (R)-carvone
    - How many R stereocentres does each molecule have?
    - R-configured stereocentres
    - centres are R
  cost: 61

- name: s_centres
  description: Number of stereocentres with the CIP label S, racemic and relative ones left out.
  function: .stereo:cip_labels
  arguments: ["S"]
  aliases: ["S stereocentre", "S configuration", "S-configured centre", "(S) centre", "S chiral centre"]
  examples:
    - centres whose priorities run anticlockwise
    - how many sinister atoms
    - stereocentres labelled (S)
    - asymmetric atoms where priorities descend counterclockwise with the lowest group pointing away
    - chiral centres given the left-handed Cahn-Ingold-Prelog descriptor
    - count the tetrahedral centres assigned as S, sinister
    - centres with the same CIP label as L-alanine or (S)-naproxen
    - How many S stereocentres does each molecule have?
    - chiral atoms have the S configuration
    - S-configured stereocentres
    - chiral atoms labelled S
  cost: 61

- name: stereo_double_bonds
  description: Number of double bonds that can be E or Z, specified or not.
  function: .stereo:double_bonds
  aliases: ["stereogenic double bond", "E/Z double bond", "stereo bond", "E/Z bond", "cis/trans double bond", "bond stereocentre"]
  examples:
    - alkenes capable of geometric isomerism
    - where could it be cis or trans
    - double bonds that give rise to isomers
    - double bonds with two different substituents at each end
    - C=C or C=N bonds that allow two geometries, assigned or not
    - count the sites of possible cis-trans isomerism
    - double bonds like that of 2-butene, which can exist in either geometry
    - How many stereogenic double bonds does each molecule have?
    - double bonds capable of E/Z isomerism
    - double bonds can show E/Z isomerism
    - E/Z stereo bonds
    - double bond that can be E or Z
  cost: 35

- name: e_double_bonds
  description: Number of double bonds with the CIP label E.
  function: .stereo:cip_labels
  arguments: ["E"]
  aliases: ["E alkene", "E olefin", "E-configured double bond", "E configuration"]
  examples:
    - double bonds with the top priorities on opposite sides
    - how many entgegen bonds
    - trans-type alkene geometry
    - double bonds whose higher-ranked substituents lie across from each other
    - C=C or C=N bonds assigned (E) by Cahn-Ingold-Prelog rules
    - olefins drawn with the senior groups pointing opposite ways
    - double bonds with the trans geometry of fumaric acid or resveratrol
    - How many E double bonds does each molecule have?
    - entgegen double bond
    - double bond that carries the CIP descriptor E
    - double bonds having E geometry
    - trans (E) double bonds
  cost: 61

- name: z_double_bonds
  description: Number of double bonds with the CIP label Z.
  function: .stereo:cip_labels
  arguments: ["Z"]
  aliases: ["Z alkene", "Z olefin", "Z-configured double bond", "Z configuration"]
  examples:
    - double bonds with the top priorities on the same side
    - how many zusammen bonds
    - cis-type alkene geometry
    - double bonds whose higher-ranked substituents lie together on one side
    - C=C or C=N bonds assigned (Z) by Cahn-Ingold-Prelog rules
    - olefins drawn with the senior groups pointing the same way
    - double bonds with the cis geometry of maleic acid or oleic acid
    - How many Z double bonds does each molecule have?
    - cis (Z) double bond
    - double bond of zusammen geometry
    - Z-configured alkenes
  cost: 59
