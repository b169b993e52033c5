# For the `ablation` and `faults` experiments: one property each, so that every protocol can take them.
- id: lipophilic
  kind: threshold
  question: Which molecules have a logP above 3?
  plan: filter(logp > 3)

- id: lightest
  kind: ranking
  question: Which molecule has the lowest molecular weight?
  plan: rank(mol_weight, asc, top=1)

- id: most-polar
  kind: aggregate
  question: What is the largest value of the topological polar surface area?
  plan: max(tpsa)
