# yaml-language-server: $schema=schemas/questions.schema.json
# A question is its text and a plan that answers it. `chemproto check experiment.toml` prints the answers.
- question: Which compounds have a molecular weight of 250 Da or less?
  plan: filter(mol_weight <= 250)

- question: Which three have the highest logP?
  plan: rank(logp, desc, top=3)

- question: How many molecules have a TPSA above 100?
  plan: count(filter(tpsa > 100))

# A question may use operations.py. To check this file by itself, then add `--operations operations.py`.
# - question: Which molecules have a halogen fraction above 0.04?
#   plan: filter(halogen_fraction > 0.04)
