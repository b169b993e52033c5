# Extreme eigenvalues of the Burden matrix, weighted by an atomic property.

- name: bcut2d_mwhi
  description: Highest eigenvalue of the Burden matrix weighted by atomic mass (RDKit BCUT2D_MWHI); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 0
  returns: number
  aliases: ["BCUT MWHI", "BCUT mass high", "highest mass-weighted BCUT eigenvalue", "highest mass-weighted BCUT", "highest atomic mass-weighted BCUT eigenvalue", "highest atomic mass-weighted BCUT", "largest mass-weighted BCUT eigenvalue", "largest mass-weighted BCUT", "largest atomic mass-weighted BCUT eigenvalue", "largest atomic mass-weighted BCUT", "highest mass-weighted Burden eigenvalue"]
  examples:
    - the top Burden eigenvalue with atomic mass on the diagonal
    - Pearlman's mass descriptor, upper end
    - maximum BCUT value by atomic mass
    - largest eigenvalue of the connectivity matrix whose diagonal holds atomic weights
    - greatest characteristic root of the Burden matrix weighted by how heavy each atom is
    - high end of the spectrum of the mass-weighted adjacency matrix
    - the top atomic-mass eigenvalue used as a DiverseSolutions axis in library design
    - What is the highest mass-weighted BCUT2D eigenvalue of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_mwlow
  description: Lowest eigenvalue of the Burden matrix weighted by atomic mass (RDKit BCUT2D_MWLOW); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 1
  returns: number
  aliases: ["BCUT MWLOW", "BCUT mass low", "lowest mass-weighted BCUT eigenvalue", "lowest mass-weighted BCUT", "lowest atomic mass-weighted BCUT eigenvalue", "lowest atomic mass-weighted BCUT", "smallest mass-weighted BCUT eigenvalue", "smallest mass-weighted BCUT", "smallest atomic mass-weighted BCUT eigenvalue", "smallest atomic mass-weighted BCUT", "lowest mass-weighted Burden eigenvalue"]
  examples:
    - the bottom Burden eigenvalue with atomic mass on the diagonal
    - Pearlman's mass descriptor, lower end
    - minimum BCUT value by atomic mass
    - smallest eigenvalue of the connectivity matrix whose diagonal holds atomic weights
    - least characteristic root of the Burden matrix weighted by how heavy each atom is
    - low end of the spectrum of the mass-weighted adjacency matrix
    - the bottom atomic-mass eigenvalue used as a DiverseSolutions axis in library design
    - What is the lowest mass-weighted BCUT2D eigenvalue of this molecule?
    - smallest eigenvalue of the atomic-mass Burden matrix
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_chghi
  description: Highest eigenvalue of the Burden matrix weighted by Gasteiger charge (RDKit BCUT2D_CHGHI); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 2
  returns: number
  aliases: ["BCUT CHGHI", "BCUT charge high", "highest charge-weighted BCUT eigenvalue", "highest charge-weighted BCUT", "highest Gasteiger charge-weighted BCUT eigenvalue", "highest Gasteiger charge-weighted BCUT", "highest partial charge-weighted BCUT eigenvalue", "highest partial charge-weighted BCUT", "largest charge-weighted BCUT eigenvalue", "largest charge-weighted BCUT", "largest Gasteiger charge-weighted BCUT eigenvalue", "largest Gasteiger charge-weighted BCUT", "largest partial charge-weighted BCUT eigenvalue", "largest partial charge-weighted BCUT", "highest charge-weighted Burden eigenvalue"]
  examples:
    - the top Burden eigenvalue with Gasteiger charge on the diagonal
    - Pearlman's charge descriptor, upper end
    - maximum BCUT value by Gasteiger charge
    - largest eigenvalue of the connectivity matrix whose diagonal holds partial charges
    - greatest characteristic root of the Burden matrix weighted by each atom's Gasteiger charge
    - high end of the spectrum of the charge-weighted adjacency matrix
    - the top electrostatic eigenvalue used as a DiverseSolutions axis in library design
    - What is the highest charge-weighted BCUT2D eigenvalue of this molecule?
    - top Burden eigenvalue weighted by Gasteiger charge
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_chglo
  description: Lowest eigenvalue of the Burden matrix weighted by Gasteiger charge (RDKit BCUT2D_CHGLO); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 3
  returns: number
  aliases: ["BCUT CHGLO", "BCUT charge low", "lowest charge-weighted BCUT eigenvalue", "lowest charge-weighted BCUT", "lowest Gasteiger charge-weighted BCUT eigenvalue", "lowest Gasteiger charge-weighted BCUT", "lowest partial charge-weighted BCUT eigenvalue", "lowest partial charge-weighted BCUT", "smallest charge-weighted BCUT eigenvalue", "smallest charge-weighted BCUT", "smallest Gasteiger charge-weighted BCUT eigenvalue", "smallest Gasteiger charge-weighted BCUT", "smallest partial charge-weighted BCUT eigenvalue", "smallest partial charge-weighted BCUT", "lowest charge-weighted Burden eigenvalue"]
  examples:
    - the bottom Burden eigenvalue with Gasteiger charge on the diagonal
    - Pearlman's charge descriptor, lower end
    - minimum BCUT value by Gasteiger charge
    - smallest eigenvalue of the connectivity matrix whose diagonal holds partial charges
    - least characteristic root of the Burden matrix weighted by each atom's Gasteiger charge
    - low end of the spectrum of the charge-weighted adjacency matrix
    - the bottom electrostatic eigenvalue used as a DiverseSolutions axis in library design
    - What is the lowest charge-weighted BCUT2D eigenvalue of this molecule?
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_logphi
  description: Highest eigenvalue of the Burden matrix weighted by Crippen logP contribution (RDKit BCUT2D_LOGPHI); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 4
  returns: number
  aliases: ["BCUT LOGPHI", "BCUT logP high", "highest logP-weighted BCUT eigenvalue", "highest logP-weighted BCUT", "largest logP-weighted BCUT eigenvalue", "largest logP-weighted BCUT", "highest logP-weighted Burden eigenvalue"]
  examples:
    - the top Burden eigenvalue with Crippen logP contribution on the diagonal
    - Pearlman's logP descriptor, upper end
    - maximum BCUT value by Crippen logP contribution
    - largest eigenvalue of the connectivity matrix whose diagonal holds atomic lipophilicity contributions
    - greatest characteristic root of the Burden matrix weighted by each atom's hydrophobicity
    - high end of the spectrum of the logP-weighted adjacency matrix
    - the top lipophilicity eigenvalue used as a DiverseSolutions axis in library design
    - What is the highest logP-weighted BCUT2D eigenvalue of this molecule?
    - largest Burden eigenvalue with Crippen logP weights
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_logplow
  description: Lowest eigenvalue of the Burden matrix weighted by Crippen logP contribution (RDKit BCUT2D_LOGPLOW); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 5
  returns: number
  aliases: ["BCUT LOGPLOW", "BCUT logP low", "lowest logP-weighted BCUT eigenvalue", "lowest logP-weighted BCUT", "smallest logP-weighted BCUT eigenvalue", "smallest logP-weighted BCUT", "lowest logP-weighted Burden eigenvalue"]
  examples:
    - the bottom Burden eigenvalue with Crippen logP contribution on the diagonal
    - Pearlman's logP descriptor, lower end
    - minimum BCUT value by Crippen logP contribution
    - smallest eigenvalue of the connectivity matrix whose diagonal holds atomic lipophilicity contributions
    - least characteristic root of the Burden matrix weighted by each atom's hydrophobicity
    - low end of the spectrum of the logP-weighted adjacency matrix
    - the bottom lipophilicity eigenvalue used as a DiverseSolutions axis in library design
    - What is the lowest logP-weighted BCUT2D eigenvalue of this molecule?
    - lowest eigenvalue of the Burden matrix weighted by logP contribution
    - lowest eigenvalue of the logP-weighted Burden matrix
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_mrhi
  description: Highest eigenvalue of the Burden matrix weighted by Crippen molar refractivity contribution (RDKit BCUT2D_MRHI); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 6
  returns: number
  aliases: ["BCUT MRHI", "BCUT refractivity high", "highest refractivity-weighted BCUT eigenvalue", "highest refractivity-weighted BCUT", "highest molar refractivity-weighted BCUT eigenvalue", "highest molar refractivity-weighted BCUT", "highest MR-weighted BCUT eigenvalue", "highest MR-weighted BCUT", "largest refractivity-weighted BCUT eigenvalue", "largest refractivity-weighted BCUT", "largest molar refractivity-weighted BCUT eigenvalue", "largest molar refractivity-weighted BCUT", "largest MR-weighted BCUT eigenvalue", "largest MR-weighted BCUT", "highest refractivity-weighted Burden eigenvalue"]
  examples:
    - the top Burden eigenvalue with Crippen molar refractivity contribution on the diagonal
    - Pearlman's refractivity descriptor, upper end
    - maximum BCUT value by Crippen molar refractivity contribution
    - largest eigenvalue of the connectivity matrix whose diagonal holds atomic refractivity contributions
    - greatest characteristic root of the Burden matrix weighted by each atom's polarisability
    - high end of the spectrum of the molar refractivity-weighted adjacency matrix
    - the top polarisability eigenvalue used as a DiverseSolutions axis in library design
    - What is the highest molar refractivity-weighted BCUT2D eigenvalue of this molecule?
    - highest Burden matrix eigenvalue with refractivity weights
  stereo: ignored
  wildcards: undefined
  cost: 330

- name: bcut2d_mrlow
  description: Lowest eigenvalue of the Burden matrix weighted by Crippen molar refractivity contribution (RDKit BCUT2D_MRLOW); undefined for elements with no charge parameters.
  function: .charges:bcut
  item: 7
  returns: number
  aliases: ["BCUT MRLOW", "BCUT refractivity low", "lowest refractivity-weighted BCUT eigenvalue", "lowest refractivity-weighted BCUT", "lowest molar refractivity-weighted BCUT eigenvalue", "lowest molar refractivity-weighted BCUT", "lowest MR-weighted BCUT eigenvalue", "lowest MR-weighted BCUT", "smallest refractivity-weighted BCUT eigenvalue", "smallest refractivity-weighted BCUT", "smallest molar refractivity-weighted BCUT eigenvalue", "smallest molar refractivity-weighted BCUT", "smallest MR-weighted BCUT eigenvalue", "smallest MR-weighted BCUT", "lowest refractivity-weighted Burden eigenvalue"]
  examples:
    - the bottom Burden eigenvalue with Crippen molar refractivity contribution on the diagonal
    - Pearlman's refractivity descriptor, lower end
    - minimum BCUT value by Crippen molar refractivity contribution
    - smallest eigenvalue of the connectivity matrix whose diagonal holds atomic refractivity contributions
    - least characteristic root of the Burden matrix weighted by each atom's polarisability
    - low end of the spectrum of the molar refractivity-weighted adjacency matrix
    - the bottom polarisability eigenvalue used as a DiverseSolutions axis in library design
    - What is the lowest molar refractivity-weighted BCUT2D eigenvalue of this molecule?
    - bottom eigenvalue of the Burden matrix weighted by molar refractivity
    - lowest Burden eigenvalue weighted with molar refractivity
  stereo: ignored
  wildcards: undefined
  cost: 330
