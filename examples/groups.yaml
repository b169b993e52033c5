# A SMARTS group and a named plan. Load them with: chemproto operations --operations examples/groups.yaml
- name: aminopyrimidine
  description: Number of amino groups on carbon 2 of a pyrimidine ring.
  smarts: "[NX3]c1ncccn1"
  aliases: [2-aminopyrimidine]
  examples: [which carry the hinge binder of imatinib]

- name: cns_candidates
  description: Molecules with a low polar surface area and at most one hydrogen-bond donor.
  plan: filter(tpsa < limit and hbd <= 1)
  parameters:
    limit: {type: number, default: 60, unit: Å²}
  aliases: [CNS shortlist]
