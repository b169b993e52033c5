# For the `growth` experiment. Each plan names one operation, so that `vector` can take it, and no molecule.
# At every size, no selection is empty or total and no ranking is tied.
- id: heavy
  kind: threshold
  question: Which molecules have a molecular weight above 300?
  plan: filter(mol_weight > 300)

- id: light
  kind: threshold
  question: Which molecules have a molecular weight below 200?
  plan: filter(mol_weight < 200)

- id: greasy
  kind: threshold
  question: Which molecules have a logP above 4?
  plan: filter(logp > 4)

- id: watery
  kind: threshold
  question: Which molecules have a logP below 1?
  plan: filter(logp < 1)

- id: polar
  kind: threshold
  question: Which molecules have a TPSA above 70?
  plan: filter(tpsa > 70)

- id: apolar
  kind: threshold
  question: Which molecules have a TPSA below 30?
  plan: filter(tpsa < 30)

- id: drug-like
  kind: threshold
  question: Which molecules have a QED above 0.5?
  plan: filter(qed > 0.5)

- id: donors
  kind: threshold
  question: Which molecules have at least 2 hydrogen-bond donors?
  plan: filter(hbd >= 2)

- id: flexible
  kind: threshold
  question: Which molecules have more than 5 rotatable bonds?
  plan: filter(rotatable_bonds > 5)

- id: mid-weight
  kind: range
  question: Which molecules have a molecular weight between 250 and 400?
  plan: filter(mol_weight >= 250 and mol_weight <= 400)

- id: mid-logp
  kind: range
  question: Which molecules have a logP between 1 and 5?
  plan: filter(logp >= 1 and logp <= 5)

- id: count-heavy
  kind: count
  question: How many molecules have a molecular weight above 350?
  plan: count(filter(mol_weight > 350))

- id: count-polar
  kind: count
  question: How many molecules have a TPSA above 50?
  plan: count(filter(tpsa > 50))

- id: count-acceptors
  kind: count
  question: How many molecules have more than 4 hydrogen-bond acceptors?
  plan: count(filter(hba > 4))

- id: heaviest
  kind: ranking
  question: Which molecule has the highest molecular weight?
  plan: rank(mol_weight, desc, top=1)

- id: least-greasy
  kind: ranking
  question: Which molecule has the lowest logP?
  plan: rank(logp, asc, top=1)

- id: most-polar
  kind: ranking
  question: Which two molecules have the highest TPSA, highest first?
  plan: rank(tpsa, desc, top=2)

- id: top-qed
  kind: ranking
  question: Which three molecules have the highest QED, highest first?
  plan: rank(qed, desc, top=3)

- id: max-logp
  kind: statistic
  question: What is the highest logP of any of the molecules?
  plan: max(logp)

- id: mean-weight
  kind: statistic
  question: What is the mean molecular weight of the molecules?
  plan: mean(mol_weight)
