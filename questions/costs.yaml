# For the `costs` experiment. No question names a molecule, so each holds on any sample.
- id: heavy
  kind: threshold
  question: Which molecules have a molecular weight above 300?
  plan: filter(mol_weight > 300)

- id: greasy
  kind: threshold
  question: Which molecules have a logP above 4?
  plan: filter(logp > 4)

- id: polar
  kind: threshold
  question: Which molecules have a TPSA of at least 80?
  plan: filter(tpsa >= 80)

- id: low-qed
  kind: threshold
  question: Which molecules have a QED below 0.5?
  plan: filter(qed < 0.5)

- id: donors
  kind: threshold
  question: Which molecules have more than 2 hydrogen-bond donors?
  plan: filter(hbd > 2)

- id: rigid
  kind: threshold
  question: Which molecules have at most 2 rotatable bonds?
  plan: filter(rotatable_bonds <= 2)

- id: mid-weight
  kind: range
  question: Which molecules have a molecular weight between 200 and 350?
  plan: filter(200 <= mol_weight <= 350)

- id: light-hydrophilic
  kind: conjunction
  question: Which molecules have a molecular weight under 200 and a logP below 0?
  plan: filter(mol_weight < 200 and logp < 0)

- id: permeable
  kind: conjunction
  question: Which molecules have a TPSA under 60 and a QED above 0.7?
  plan: filter(tpsa < 60 and qed > 0.7)

- id: extreme
  kind: disjunction
  question: Which molecules have a logP above 5 or a TPSA above 100?
  plan: filter(logp > 5 or tpsa > 100)

- id: top-weight
  kind: ranking
  question: Which three molecules have the highest molecular weight, highest first?
  plan: rank(mol_weight, desc, top=3)

- id: bottom-logp
  kind: ranking
  question: Which two molecules have the lowest logP, lowest first?
  plan: rank(logp, asc, top=2)

- id: top-qed
  kind: ranking
  question: Which molecule has the highest QED?
  plan: rank(qed, desc, top=1)

- id: bottom-tpsa
  kind: ranking
  question: Which molecule has the lowest TPSA?
  plan: rank(tpsa, asc, top=1)

- id: count-light
  kind: count
  question: How many molecules have a molecular weight below 250?
  plan: count(filter(mol_weight < 250))

- id: count-flexible
  kind: count
  question: How many molecules have at least 5 rotatable bonds?
  plan: count(filter(rotatable_bonds >= 5))

- id: count-acceptors
  kind: count
  question: How many molecules have more than 3 hydrogen-bond acceptors?
  plan: count(filter(hba > 3))

- id: max-tpsa
  kind: aggregate
  question: What is the highest TPSA value?
  plan: max(tpsa)

- id: min-weight
  kind: aggregate
  question: What is the value of the lowest molecular weight?
  plan: min(mol_weight)

- id: mean-donors
  kind: aggregate
  question: What is the mean number of hydrogen-bond donors?
  plan: mean(hbd)
