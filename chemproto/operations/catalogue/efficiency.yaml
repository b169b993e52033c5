# Potency for a molecule's size or lipophilicity. Each needs a file with an assay.

- name: lipe
  description: Lipophilic ligand efficiency, the main assay on the p-scale (such as pIC50) minus logP.
  plan: p_scale(activity) - logp
  aliases: ["LLE", "lipophilic efficiency", "lipophilic ligand efficiency", "ligand lipophilic efficiency", "ligand lipophilicity efficiency"]
  examples:
    - potency corrected for greasiness
    - pIC50 minus logP
    - how much of its activity is not bought with lipophilicity
    - which compounds are potent without being lipophilic
    - affinity left after subtracting the partition coefficient
    - What is the LipE of each compound?

- name: ligand_efficiency
  description: Ligand efficiency, 1.37 times the main assay on the p-scale (such as pIC50), divided by the heavy atoms.
  plan: 1.37 * p_scale(activity) / heavy_atoms
  aliases: ["LE", "binding energy per heavy atom", "binding energy per atom", "potency per heavy atom"]
  examples:
    - potency corrected for size
    - kcal/mol of binding for each non-hydrogen atom
    - how much affinity does each atom contribute
    - which hits are most potent for how small they are
    - activity normalised by heavy atom count
    - What is the ligand efficiency of each compound?
