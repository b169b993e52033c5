- id: arg-01
  kind: threshold
  question: "Which compounds weigh more than four hundred daltons?"
  plan: "filter(mol_weight > 400)"
  expected: {"molecules": ["atorvastatin", "imatinib", "sildenafil", "simvastatin"]}
- id: arg-02
  kind: threshold
  question: "Show the molecules with a polar surface area of no more than 40 Å²."
  plan: "filter(tpsa <= 40)"
  expected: {"molecules": ["cholesterol", "diazepam", "fluoxetine", "ibuprofen", "lidocaine", "nicotine", "tamoxifen"]}
- id: arg-03
  kind: threshold
  question: "Anything with a logP below minus one?"
  plan: "filter(logp < -1)"
  expected: {"molecules": ["caffeine", "glucose", "metformin", "theophylline"]}
- id: arg-04
  kind: threshold
  question: "Which have a QED of 0.81 or higher?"
  plan: "filter(qed >= 0.81)"
  expected: {"molecules": ["ciprofloxacin", "fluoxetine", "ibuprofen", "lidocaine", "naproxen", "propranolol"]}
- id: arg-05
  kind: threshold
  question: "List the compounds in which more than 60% of the carbons are sp3."
  plan: "filter(fsp3 > 0.6)"
  expected: {"molecules": ["cholesterol", "glucose", "simvastatin"]}
- id: arg-06
  kind: threshold
  question: "Which molecules have at least four hydrogen bond donors?"
  plan: "filter(hbd >= 4)"
  expected: {"molecules": ["amoxicillin", "atorvastatin", "glucose", "metformin"]}
- id: arg-07
  kind: threshold
  question: "Find those with half a dozen or more rotatable bonds."
  plan: "filter(rotatable_bonds >= 6)"
  expected: {"molecules": ["atorvastatin", "fluoxetine", "imatinib", "propranolol", "sildenafil", "simvastatin", "tamoxifen"]}
- id: arg-08
  kind: threshold
  question: "Which have exactly three aromatic rings?"
  plan: "filter(aromatic_rings == 3)"
  expected: {"molecules": ["omeprazole", "sildenafil", "tamoxifen", "warfarin"]}
- id: arg-09
  kind: threshold
  question: "Which compounds contain fluorine?"
  plan: "filter(fluorine > 0)"
  expected: {"molecules": ["atorvastatin", "ciprofloxacin", "fluoxetine"]}
- id: arg-10
  kind: threshold
  question: "Which molecules carry a carboxylic acid group?"
  plan: "filter(carboxylic_acid > 0)"
  expected: {"molecules": ["amoxicillin", "aspirin", "atorvastatin", "ciprofloxacin", "furosemide", "ibuprofen", "naproxen", "penicillin"]}
- id: arg-11
  kind: threshold
  question: "Which compounds meet at most three of Lipinski's four criteria?"
  plan: "filter(lipinski_score <= 3)"
  expected: {"molecules": ["atorvastatin", "cholesterol", "tamoxifen"]}
- id: arg-12
  kind: threshold
  question: "Which molecules have more than one halogen atom?"
  plan: "filter(halogen > 1)"
  expected: {"molecules": ["fluoxetine"]}
- id: arg-13
  kind: rank
  question: "Give me the three most lipophilic compounds, highest logP first."
  plan: "rank(logp, desc, top=3)"
  expected: {"ranking": ["cholesterol", "atorvastatin", "tamoxifen"]}
- id: arg-14
  kind: rank
  question: "What are the five lightest molecules by molecular weight, lightest first?"
  plan: "rank(mol_weight, asc, top=5)"
  expected: {"ranking": ["metformin", "paracetamol", "dopamine", "nicotine", "metronidazole"]}
- id: arg-15
  kind: rank
  question: "Which compound has the second highest TPSA?"
  plan: "rank(tpsa, desc, top=1, skip=1)"
  expected: {"ranking": ["furosemide"]}
- id: arg-16
  kind: rank
  question: "Top 4 by QED, best first."
  plan: "rank(qed, desc, top=4)"
  expected: {"ranking": ["ciprofloxacin", "naproxen", "fluoxetine", "lidocaine"]}
- id: arg-17
  kind: rank
  question: "Which molecule has the largest Balaban J index?"
  plan: "rank(balaban_j, desc, top=1)"
  expected: {"ranking": ["metformin"]}
- id: arg-18
  kind: rank
  question: "Name the two compounds with the smallest molar refractivity, starting with the smallest."
  plan: "rank(molar_refractivity, asc, top=2)"
  expected: {"ranking": ["glucose", "metformin"]}
- id: arg-19
  kind: rank
  question: "Which one has the most heavy atoms?"
  plan: "rank(heavy_atoms, desc, top=1)"
  expected: {"ranking": ["atorvastatin"]}
- id: arg-20
  kind: rank
  question: "List the half-dozen highest in monoisotopic mass, in descending order."
  plan: "rank(exact_mass, desc, top=6)"
  expected: {"ranking": ["atorvastatin", "imatinib", "sildenafil", "simvastatin", "cholesterol", "loratadine"]}
- id: arg-21
  kind: count
  question: "How many molecules have two or more H-bond donors?"
  plan: "count(filter(hbd >= 2))"
  expected: {"number": 13}
- id: arg-22
  kind: count
  question: "How many have no more than three hydrogen bond acceptors?"
  plan: "count(filter(hba <= 3))"
  expected: {"number": 17}
- id: arg-23
  kind: count
  question: "Count the compounds lighter than 0.25 kDa."
  plan: "count(filter(mol_weight < 250))"
  expected: {"number": 13}
- id: arg-24
  kind: count
  question: "How many of the compounds are chlorinated?"
  plan: "count(filter(chlorine > 0))"
  expected: {"number": 3}
- id: arg-25
  kind: count
  question: "How many molecules are free of sulfur?"
  plan: "count(filter(sulfur == 0))"
  expected: {"number": 25}
- id: arg-26
  kind: count
  question: "How many have fewer than two rings?"
  plan: "count(filter(rings < 2))"
  expected: {"number": 8}
- id: arg-27
  kind: count
  question: "What is the number of compounds with at least one phenol group (OH on a benzene ring)?"
  plan: "count(filter(phenol >= 1))"
  expected: {"number": 5}
- id: arg-28
  kind: count
  question: "How many compounds have up to twenty non-hydrogen atoms?"
  plan: "count(filter(heavy_atoms <= 20))"
  expected: {"number": 15}
- id: arg-29
  kind: aggregate
  question: "What is the average QED of the set?"
  plan: "mean(qed)"
  expected: {"number": 0.625765}
- id: arg-30
  kind: aggregate
  question: "Give the median polar surface area in square angstroms."
  plan: "median(tpsa)"
  expected: {"number": 65.04}
- id: arg-31
  kind: aggregate
  question: "What is the standard deviation of logP?"
  plan: "sd(logp)"
  expected: {"number": 2.388652}
- id: arg-32
  kind: aggregate
  question: "How many aromatic rings are there in total, across all the molecules?"
  plan: "sum(aromatic_rings)"
  expected: {"number": 50}
- id: arg-33
  kind: aggregate
  question: "What is the maximum value of the rotatable bond count?"
  plan: "max(rotatable_bonds)"
  expected: {"number": 12}
- id: arg-34
  kind: aggregate
  question: "What is the minimum molecular weight value in the file, in g/mol?"
  plan: "min(mol_weight)"
  expected: {"number": 129.167}
- id: arg-35
  kind: lookup
  question: "What is the exact mass of caffeine, in Da?"
  plan: "at(exact_mass, \"caffeine\")"
  expected: {"number": 194.080376}
- id: arg-36
  kind: lookup
  question: "How many fluorine atoms does fluoxetine have?"
  plan: "at(fluorine, \"fluoxetine\")"
  expected: {"number": 3}
- id: arg-37
  kind: lookup
  question: "Tell me simvastatin's fraction of sp3 carbons."
  plan: "at(fsp3, \"simvastatin\")"
  expected: {"number": 0.76}
- id: arg-38
  kind: lookup
  question: "Does lidocaine contain an amide?"
  plan: "at(amide > 0, \"lidocaine\")"
  expected: {"boolean": true}
- id: arg-39
  kind: lookup
  question: "What Lipinski score does atorvastatin get?"
  plan: "at(lipinski_score, \"atorvastatin\")"
  expected: {"number": 2}
- id: arg-40
  kind: lookup
  question: "What is the molar refractivity of CCOC(=O)c1ccccc1?"
  plan: "at(molar_refractivity, smiles(\"CCOC(=O)c1ccccc1\"))"
  expected: {"number": 42.3985}
