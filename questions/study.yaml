# The three questions of "The Conversation Was The Cost", reconstructed: the piece does not give the third.
- id: tpsa-lipinski
  kind: conjunction
  molecules: thirty.csv
  question: Which molecules have a polar surface area under 90 and a Lipinski score of 4 out of 4?
  plan: tpsa_lipinski_filter(below=90, score=4)
  expected: {"molecules": ["aspirin", "caffeine", "ciprofloxacin", "diazepam", "dopamine", "fluoxetine", "ibuprofen", "imatinib", "lidocaine", "loratadine", "metformin", "metronidazole", "morphine", "naproxen", "nicotine", "omeprazole", "paracetamol", "penicillin", "propranolol", "serotonin", "simvastatin", "theophylline", "warfarin"]}

- id: qed
  kind: threshold
  molecules: thirty.csv
  question: Which molecules have a QED above 0.6?
  plan: qed_filter(above=0.6)
  expected: {"molecules": ["ciprofloxacin", "diazepam", "fluoxetine", "furosemide", "ibuprofen", "lidocaine", "loratadine", "morphine", "naproxen", "nicotine", "omeprazole", "penicillin", "propranolol", "serotonin", "simvastatin", "warfarin"]}

- id: heaviest
  kind: ranking
  molecules: thirty.csv
  question: Which five molecules have the highest molecular weight, highest first?
  plan: rank_by(property=mol_weight, top=5)
  expected: {"ranking": ["atorvastatin", "imatinib", "sildenafil", "simvastatin", "cholesterol"]}
