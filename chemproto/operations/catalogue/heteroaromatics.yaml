# Aromatic heterocycles, also inside larger systems. Each pattern has a molecule that matches and a near miss.

- name: pyrrole
  description: "Number of pyrrole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with one nitrogen, indoles included, not pyrrolidines."
  smarts: n1cccc1
  match: c1cc[nH]c1
  near_miss: C1CCNC1
  aliases: ["pyrrolyl", "pyrrole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with one nitrogen
    - the building block of porphyrins
    - which are built on the pyrrole core
    - five-membered heteroarene made of four carbons and a single nitrogen
    - aromatic C4N ring whose NH lone pair completes the sextet
    - electron-rich aromatic five-ring with NH as its only heteroatom
    - the one-nitrogen aromatic five-ring of atorvastatin, made by Paal-Knorr synthesis
    - Which of these compounds contain a pyrrole ring?
    - five-membered aromatic ring whose only heteroatom is one nitrogen
  cost: 2

- name: furan
  description: "Number of furan ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with one oxygen, benzofurans included, not tetrahydrofurans."
  smarts: o1cccc1
  match: o1cccc1
  near_miss: C1CCOC1
  aliases: ["fr_furan", "furyl", "furanyl", "furan ring"]
  examples:
    - compounds with a 5-membered aromatic ring with one oxygen
    - the ring of furfural
    - which are built on the furan core
    - five-membered heteroarene made of four carbons and a single oxygen
    - aromatic C4O ring with O as its only heteroatom
    - a cyclic diene closed by an oxygen into an aromatic five-ring
    - the oxygen-containing aromatic five-ring of ranitidine and furosemide
    - Is there a furan anywhere in this molecule?
    - five-membered aromatic ring containing one oxygen atom
    - five-membered aromatic rings with one oxygen
  cost: 2

- name: thiophene
  description: "Number of thiophene ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with one sulfur, benzothiophenes included."
  smarts: s1cccc1
  match: s1cccc1
  near_miss: c1cscn1
  aliases: ["fr_thiophene", "thienyl", "thiophene ring"]
  examples:
    - compounds with a 5-membered aromatic ring with one sulfur
    - the sulfur isostere of benzene
    - which are built on the thiophene core
    - five-membered heteroarene made of four carbons and a single sulfur
    - aromatic C4S ring with S as its only heteroatom
    - a cyclic diene closed by a sulphur into an aromatic five-ring
    - the sulfur-containing aromatic five-ring of duloxetine and clopidogrel
    - How many thiophene rings does each structure have?
    - aromatic five-ring with a single sulfur
  cost: 2

- name: imidazole
  description: "Number of imidazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with nitrogens at 1 and 3, benzimidazoles and purines included, not imidazolines or pyrazoles."
  smarts: n1cncc1
  match: c1c[nH]cn1
  near_miss: c1cn[nH]c1
  aliases: ["fr_imidazole", "imidazolyl", "1,3-diazole", "imidazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with nitrogens at 1 and 3
    - the side chain of histidine
    - which are built on the imidazole core
    - five-membered heteroarene with two nitrogens separated by one carbon
    - aromatic C3N2 ring with an N-C-N arrangement
    - aromatic five-ring whose two non-adjacent nitrogens are its only heteroatoms
    - the basic two-nitrogen aromatic ring of histamine and clotrimazole
    - Can you find the molecules with an imidazole in them?
    - aromatic five-membered ring with nitrogens at 1 and 3
  cost: 2

- name: pyrazole
  description: "Number of pyrazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with two adjacent nitrogens, indazoles included, not imidazoles."
  smarts: n1nccc1
  match: c1cn[nH]c1
  near_miss: c1c[nH]cn1
  aliases: ["pyrazolyl", "1,2-diazole", "pyrazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with two adjacent nitrogens
    - the central ring of celecoxib
    - which are built on the pyrazole core
    - five-membered heteroarene with two nitrogens bonded to each other and three carbons
    - aromatic C3N2 ring with an N-N bond
    - aromatic five-ring with neighbouring nitrogens at positions 1 and 2 only
    - the aromatic N-N five-ring from hydrazine and a 1,3-diketone, as in rimonabant
    - Do any of my compounds have a pyrazole moiety?
    - five-membered aromatic ring with two adjacent nitrogens
  cost: 2

- name: oxazole
  description: "Number of oxazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with oxygen at 1 and nitrogen at 3, benzoxazoles included, not isoxazoles or oxazolidinones."
  smarts: c1ocnc1
  match: c1ocnc1
  near_miss: c1cnoc1
  aliases: ["fr_oxazole", "oxazolyl", "1,3-oxazole", "oxazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with oxygen at 1 and nitrogen at 3
    - an azole whose O and N are one carbon apart
    - which are built on the oxazole core
    - five-membered heteroarene with one oxygen and one nitrogen separated by a carbon
    - aromatic C3NO ring with an O-C=N arrangement
    - aromatic five-ring holding an oxygen and a nitrogen that are non-adjacent
    - the aromatic O-C-N ring of oxaprozin, made by Robinson-Gabriel synthesis
    - Could you list the oxazole derivatives in this set?
    - five-membered heteroaryl with O at 1 and N at 3
    - aromatic five-ring with O at 1 and N at 3
  cost: 2

- name: isoxazole
  description: "Number of isoxazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with oxygen next to nitrogen, benzisoxazoles included, not oxazoles."
  smarts: c1cnoc1
  match: c1cnoc1
  near_miss: c1ocnc1
  aliases: ["isoxazolyl", "1,2-oxazole", "isoxazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with oxygen next to nitrogen
    - the N-O heteroarene of sulfamethoxazole
    - which are built on the isoxazole core
    - five-membered heteroarene with one oxygen bonded directly to its one nitrogen
    - aromatic C3NO ring with an N-O bond
    - aromatic five-ring with adjacent O and N at positions 1 and 2, plus three carbons
    - the aromatic N-O ring from nitrile oxide and alkyne, as in leflunomide
    - Does this structure include an isoxazole unit?
    - five-membered aromatic with oxygen next to nitrogen
  cost: 3

- name: thiazole
  description: "Number of thiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with sulfur at 1 and nitrogen at 3, benzothiazoles included, not isothiazoles or thiazolidines."
  smarts: c1scnc1
  match: c1scnc1
  near_miss: c1cnsc1
  aliases: ["fr_thiazole", "thiazolyl", "1,3-thiazole", "thiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with sulfur at 1 and nitrogen at 3
    - the sulfur-nitrogen ring of vitamin B1
    - which are built on the thiazole core
    - five-membered heteroarene with one sulfur and one nitrogen separated by a carbon
    - aromatic C3NS ring with an S-C=N arrangement
    - aromatic five-ring holding a sulphur and a nitrogen that are non-adjacent
    - the aromatic S-C-N ring of ritonavir and febuxostat
    - Which of these compounds contain a thiazole ring?
    - aromatic five-membered ring with sulfur and nitrogen in a 1,3 relationship
  cost: 2

- name: isothiazole
  description: "Number of isothiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with sulfur next to nitrogen."
  smarts: c1cnsc1
  match: c1cnsc1
  near_miss: c1scnc1
  aliases: ["isothiazolyl", "1,2-thiazole", "isothiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with sulfur next to nitrogen
    - a heteroarene with an N-S bond and three carbons
    - which are built on the isothiazole core
    - five-membered heteroarene with one sulfur bonded directly to its one nitrogen
    - aromatic C3NS ring with an S-N bond
    - aromatic five-ring with adjacent S and N at positions 1 and 2, plus three carbons
    - the aromatic ring with neighbouring sulfur and nitrogen in ziprasidone
    - Is there an isothiazole anywhere in this molecule?
    - five-membered aromatic rings with S bonded to N
  cost: 3

- name: triazole
  description: "Number of triazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with three nitrogens, either isomer, benzotriazoles included, not tetrazoles."
  smarts: "[$(n1nncc1),$(n1cnnc1)]1aaaa1"
  match: c1nc[nH]n1
  near_miss: c1nnn[nH]1
  aliases: ["triazolyl", "triazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with three nitrogens
    - any azole with three N and two C
    - which are built on the triazole core
    - five-membered heteroarene with three nitrogens in any arrangement
    - aromatic C2N3 ring, whichever isomer it is
    - aromatic five-ring of two carbons and three nitrogens, regardless of their positions
    - three-nitrogen aromatic five-rings of either isomer, covering both voriconazole and rufinamide
    - How many triazole rings does each structure have?
    - five-membered aromatic rings with three nitrogens
  cost: 4

- name: triazole_123
  description: "Number of 1,2,3-triazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with three nitrogens in a row."
  smarts: n1nncc1
  match: c1c[nH]nn1
  near_miss: c1nc[nH]n1
  aliases: ["1,2,3-triazole", "1,2,3-triazolyl", "v-triazole", "1,2,3-triazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with three nitrogens in a row
    - the ring made by azide-alkyne click chemistry
    - which are built on the 1,2,3-triazole core
    - five-membered heteroarene with three consecutive nitrogens and two carbons
    - aromatic five-ring with a contiguous N-N-N run at positions 1, 2 and 3
    - aromatic C2N3 ring whose three nitrogens are all adjacent
    - the N-N-N ring from CuAAC Huisgen cycloaddition, as in tazobactam
    - Can you find the molecules with a 1,2,3-triazole in them?
    - triazole rings with all three nitrogens in a row
    - click triazoles
  cost: 2

- name: triazole_124
  description: "Number of 1,2,4-triazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with nitrogens at 1, 2 and 4."
  smarts: n1ncnc1
  match: c1nc[nH]n1
  near_miss: c1c[nH]nn1
  aliases: ["1,2,4-triazole", "1,2,4-triazolyl", "s-triazole", "1,2,4-triazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with nitrogens at 1, 2 and 4
    - the haem-binding ring of fluconazole
    - which are built on the 1,2,4-triazole core
    - five-membered heteroarene with two adjacent nitrogens and a third set apart
    - aromatic C2N3 ring with an N-N pair and one isolated nitrogen
    - aromatic five-ring with three N at positions one, two and four
    - the three-nitrogen ring of letrozole and conazole antifungals, with its carbons separated
    - Do any of my compounds have a 1,2,4-triazole moiety?
    - five-membered aromatics with N at positions 1, 2 and 4
  cost: 2

- name: tetrazole
  description: "Number of tetrazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with four nitrogens, either tautomer included."
  smarts: c1nnnn1
  match: c1nnn[nH]1
  near_miss: c1nc[nH]n1
  aliases: ["fr_tetrazole", "tetrazolyl", "tetrazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with four nitrogens
    - the carboxylic acid isostere of losartan
    - which are built on the tetrazole core
    - five-membered heteroarene made of four nitrogens and a single carbon
    - acidic aromatic CN4 ring, in either tautomer
    - aromatic five-ring in which every atom but one is nitrogen
    - the four-nitrogen ring from a nitrile and sodium azide, as in valsartan
    - Could you list the tetrazole derivatives in this set?
    - aromatic five-ring with four nitrogens
    - five-member aromatic ring with four nitrogens
  cost: 2

- name: oxadiazole
  description: "Number of oxadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with one oxygen and two nitrogens, any isomer."
  smarts: "[$(o1nncc1),$(o1ncnc1),$(o1nccn1),$(o1cnnc1)]"
  match: c1nnco1
  near_miss: c1ocnc1
  aliases: ["oxadiazolyl", "oxadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with one oxygen and two nitrogens
    - any azole with O, N and N
    - which are built on the oxadiazole core
    - five-membered heteroarene with two nitrogens and an oxygen in any arrangement
    - aromatic C2N2O ring, whichever isomer it is
    - aromatic five-ring of two carbons, two N and one O, regardless of positions
    - amide bioisostere rings with one O and two N, furazans and all other isomers
    - Does this structure include an oxadiazole unit?
    - five-membered aromatics with one O and two N
    - 5-ring aromatic w 1 O + 2 N
  cost: 6

- name: oxadiazole_124
  description: "Number of 1,2,4-oxadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with oxygen at 1 and nitrogens at 2 and 4."
  smarts: o1ncnc1
  match: o1ncnc1
  near_miss: c1nnco1
  aliases: ["1,2,4-oxadiazole", "1,2,4-oxadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with oxygen at 1 and nitrogens at 2 and 4
    - the ester isostere made from an amidoxime
    - which are built on the 1,2,4-oxadiazole core
    - five-membered heteroarene with oxygen bonded to one nitrogen and a second nitrogen set apart
    - aromatic ring running O-N=C-N=C, its two nitrogens separated by carbon
    - aromatic five-ring with O at position one and N at two and four
    - the unsymmetrical C2N2O ring of ataluren and ozanimod, with one N-O bond
    - Which of these compounds contain a 1,2,4-oxadiazole ring?
    - five-membered aromatic rings with O at 1 and N at 2 and 4
    - aromatic ring having O at 1 and N at 2 and 4
  cost: 2

- name: oxadiazole_134
  description: "Number of 1,3,4-oxadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with oxygen at 1 and nitrogens at 3 and 4."
  smarts: o1cnnc1
  match: o1cnnc1
  near_miss: c1ncon1
  aliases: ["1,3,4-oxadiazole", "1,3,4-oxadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with oxygen at 1 and nitrogens at 3 and 4
    - the symmetric ring made by dehydrating a diacyl hydrazine
    - which are built on the 1,3,4-oxadiazole core
    - five-membered heteroarene with an N-N pair and an oxygen flanked by two carbons
    - aromatic ring running O-C=N-N=C, oxygen across from two adjacent nitrogens
    - aromatic five-ring with O at position one and N at three and four
    - the symmetrical C2N2O ring of raltegravir, cyclised from a hydrazide
    - Is there a 1,3,4-oxadiazole anywhere in this molecule?
    - aromatic five-membered ring with oxygen at position 1 and nitrogen at positions 3 and 4
    - five-membered aromatic rings with oxygen at 1 and nitrogens at 3 and 4
  cost: 2

- name: thiadiazole
  description: "Number of thiadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with one sulfur and two nitrogens, any isomer."
  smarts: "[$(s1nncc1),$(s1ncnc1),$(s1nccn1),$(s1cnnc1)]"
  match: c1nncs1
  near_miss: c1scnc1
  aliases: ["thiadiazolyl", "thiadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with one sulfur and two nitrogens
    - any azole with S, N and N
    - which are built on the thiadiazole core
    - five-membered heteroarene with two nitrogens and a sulfur in any arrangement
    - aromatic C2N2S ring, whichever isomer it is
    - aromatic five-ring of two carbons, two N and one S, regardless of positions
    - rings with one S and two N of any isomer, from cefazolin to tizanidine
    - How many thiadiazole rings does each structure have?
    - aromatic five-ring made with one sulfur and two nitrogens
  cost: 6

- name: thiadiazole_134
  description: "Number of 1,3,4-thiadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with sulfur at 1 and nitrogens at 3 and 4."
  smarts: s1cnnc1
  match: s1cnnc1
  near_miss: c1ncsn1
  aliases: ["1,3,4-thiadiazole", "1,3,4-thiadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with sulfur at 1 and nitrogens at 3 and 4
    - the ring of acetazolamide
    - which are built on the 1,3,4-thiadiazole core
    - five-membered heteroarene with an N-N pair and a sulfur flanked by two carbons
    - aromatic ring running S-C=N-N=C, sulfur across from two adjacent nitrogens
    - aromatic five-ring with S at position one and N at three and four
    - the symmetrical C2N2S ring of sulfamethizole, cyclised from a thiosemicarbazide
    - Can you find the molecules with a 1,3,4-thiadiazole in them?
    - 1,3,4-thiadiazol-2-yl
    - five-membered aromatic with S at 1 and N at 3 and 4
  cost: 2

- name: thiadiazole_124
  description: "Number of 1,2,4-thiadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with sulfur at 1 and nitrogens at 2 and 4."
  smarts: s1ncnc1
  match: s1ncnc1
  near_miss: c1nncs1
  aliases: ["1,2,4-thiadiazole", "1,2,4-thiadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with sulfur at 1 and nitrogens at 2 and 4
    - the side-chain ring of ceftaroline
    - which are built on the 1,2,4-thiadiazole core
    - five-membered heteroarene with sulfur bonded to one nitrogen and a second nitrogen set apart
    - aromatic ring running S-N=C-N=C, its two nitrogens separated by carbon
    - aromatic five-ring with S at position one and N at two and four
    - the unsymmetrical C2N2S ring of ceftobiprole and etridiazole, with one N-S bond
    - Do any of my compounds have a 1,2,4-thiadiazole moiety?
    - aromatic ring with sulfur at 1 and nitrogens at 2 and 4
  cost: 2

- name: thiadiazole_125
  description: "Number of 1,2,5-thiadiazole ring systems, with any substituents, alone or within a larger one: five-membered aromatic rings with a sulfur between two nitrogens."
  smarts: s1nccn1
  match: s1nccn1
  near_miss: c1nncs1
  aliases: ["1,2,5-thiadiazole", "1,2,5-thiadiazole ring"]
  examples:
    - compounds with a 5-membered aromatic ring with a sulfur between two nitrogens
    - the N-S-N ring of timolol
    - which are built on the 1,2,5-thiadiazole core
    - five-membered heteroarene whose sulfur is bonded to both nitrogens
    - aromatic ring running S-N=C-C=N, sulfur flanked by nitrogen on either side
    - aromatic five-ring with S at position one and N at two and five
    - the aromatic N-S-N ring of xanomeline and tizanidine
    - Could you list the 1,2,5-thiadiazole derivatives in this set?
    - five-membered aromatic ring in which sulfur lies between two nitrogen atoms
    - aromatic five-rings where sulfur sits between two nitrogens
  cost: 2

- name: pyridine
  description: "Number of pyridine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with one nitrogen, quinolines, isoquinolines, pyridiniums and pyridones included, not piperidines or dihydropyridines."
  smarts: n1ccccc1
  match: n1ccccc1
  near_miss: c1cncnc1
  aliases: ["fr_pyridine", "pyridyl", "pyridinyl", "pyridine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with one nitrogen
    - a benzene with one CH swapped for N
    - which are built on the pyridine core
    - six-membered heteroarene made of five carbons and a single nitrogen
    - aromatic C5N ring with N as its only heteroatom
    - an aromatic hexagon with exactly one ring nitrogen
    - the one-nitrogen aromatic six-ring of nicotine, niacin and isoniazid
    - Does this structure include a pyridine unit?
    - six-membered aromatic rings with one nitrogen
  cost: 2

- name: pyridinium
  description: "Number of pyridinium ring systems, with any substituents, alone or within a larger one: pyridine rings with a positive nitrogen, not N-oxides."
  smarts: "[n+;!$(n[O-])]1ccccc1"
  match: C[n+]1ccccc1
  near_miss: "[O-][n+]1ccccc1"
  aliases: ["pyridinium cation", "pyridinium salt", "pyridinium ring"]
  examples:
    - compounds with pyridine rings with a positive nitrogen
    - the N-alkylated cationic ring of NAD+
    - which are built on the pyridinium core
    - six-membered aromatic ring whose single nitrogen is quaternised and positively charged
    - cationic aromatic C5N+ ring, alkylated or protonated on nitrogen
    - an aromatic hexagon with one N+ in the ring
    - the charged aromatic nitrogen ring of paraquat and pralidoxime
    - Which of these compounds contain a pyridinium ring?
    - pyridine rings with a positively charged nitrogen
    - pyridine ring with positive nitrogen
  cost: 3

- name: pyridone
  description: "Number of pyridone ring systems, with any substituents, alone or within a larger one: pyridine rings with a C=O at 2 or 4."
  smarts: "[$(c1(=O)ncccc1),$(c1(=O)ccncc1)]"
  match: O=c1cccc[nH]1
  near_miss: Oc1cccnc1
  aliases: ["pyridinone", "pyridone ring"]
  examples:
    - compounds with pyridine rings with a C=O at 2 or 4
    - the keto tautomer of a hydroxypyridine
    - which are built on the pyridone core
    - six-membered aromatic ring with one nitrogen and a ring carbonyl
    - aromatic six-ring lactam with one NH and an exocyclic C=O
    - unsaturated C5N ring carrying an oxo group beside or opposite the nitrogen
    - the one-nitrogen oxo heteroarene of pirfenidone, milrinone and deferiprone
    - Is there a pyridone anywhere in this molecule?
    - pyridine ring with a carbonyl at 2 or 4
    - pyridine ring with C=O on position 2 or 4
  cost: 4

- name: pyrimidine
  description: "Number of pyrimidine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with nitrogens at 1 and 3, purines, quinazolines and uracils included, not barbiturates."
  smarts: c1cncnc1
  match: c1cncnc1
  near_miss: c1cnccn1
  aliases: ["pyrimidinyl", "pyrimidyl", "1,3-diazine", "pyrimidine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with nitrogens at 1 and 3
    - the parent ring of cytosine and thymine
    - which are built on the pyrimidine core
    - six-membered heteroarene with two nitrogens separated by one carbon
    - aromatic C4N2 ring with its nitrogens meta to each other
    - an aromatic hexagon with N at positions one and three
    - the six-membered aromatic N-C-N ring of trimethoprim and rosuvastatin
    - How many pyrimidine rings does each structure have?
    - six-membered aromatic ring having nitrogens at 1 and 3
    - six-membered aromatic ring with nitrogens at 1 and 3
  cost: 3

- name: pyrazine
  description: "Number of pyrazine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with nitrogens at 1 and 4, quinoxalines and pteridines included, not piperazines."
  smarts: c1cnccn1
  match: c1cnccn1
  near_miss: c1cncnc1
  aliases: ["pyrazinyl", "1,4-diazine", "pyrazine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with nitrogens at 1 and 4
    - a diazine with its two N opposite each other
    - which are built on the pyrazine core
    - six-membered heteroarene with two nitrogens directly across the ring
    - aromatic C4N2 ring with its nitrogens para to each other
    - an aromatic hexagon with N at positions one and four
    - the para-dinitrogen aromatic ring of bortezomib, amiloride and roasted flavours
    - Can you find the molecules with a pyrazine in them?
    - aromatic six-ring whose two nitrogens are para
  cost: 3

- name: pyridazine
  description: "Number of pyridazine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with two adjacent nitrogens, phthalazines included."
  smarts: c1ccnnc1
  match: c1ccnnc1
  near_miss: c1cncnc1
  aliases: ["pyridazinyl", "1,2-diazine", "pyridazine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with two adjacent nitrogens
    - a diazine with an N-N bond
    - which are built on the pyridazine core
    - six-membered heteroarene with two nitrogens bonded to each other
    - aromatic C4N2 ring with its nitrogens ortho to each other
    - an aromatic hexagon with neighbouring N at positions one and two
    - the six-membered aromatic N-N ring of minaprine and deucravacitinib
    - Do any of my compounds have a pyridazine moiety?
    - six-membered aromatic rings with two neighbouring nitrogens
  cost: 3

- name: triazine
  description: "Number of triazine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with three nitrogens, any isomer."
  smarts: "[$(n1nnccc1),$(n1cnncc1),$(n1cncnc1)]1aaaaa1"
  match: c1ncncn1
  near_miss: c1cncnc1
  aliases: ["triazinyl", "triazine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with three nitrogens
    - any azine with three N and three C
    - which are built on the triazine core
    - six-membered heteroarene with three nitrogens in any arrangement
    - aromatic C3N3 ring, whichever isomer it is
    - an aromatic hexagon holding 3 nitrogens, regardless of their positions
    - three-nitrogen aromatic six-rings of any isomer, lamotrigine's included
    - Could you list the triazine derivatives in this set?
    - aromatic six-membered ring with three nitrogens
  cost: 5

- name: triazine_135
  description: "Number of 1,3,5-triazine ring systems, with any substituents, alone or within a larger one: six-membered aromatic rings with alternating nitrogens and carbons."
  smarts: n1cncnc1
  match: n1cncnc1
  near_miss: c1cnncn1
  aliases: ["1,3,5-triazine", "s-triazine", "1,3,5-triazine ring"]
  examples:
    - compounds with a 6-membered aromatic ring with alternating nitrogens and carbons
    - the ring of melamine
    - which are built on the 1,3,5-triazine core
    - six-membered heteroarene with a nitrogen at every other position
    - symmetrical aromatic C3N3 ring with all three nitrogens meta to each other
    - an aromatic hexagon with N at positions one, three and five
    - the alternating carbon-nitrogen ring of cyanuric chloride and atrazine
    - Does this structure include a 1,3,5-triazine unit?
    - s-triazine ring
    - six-membered aromatic ring of alternating C and N
  cost: 2

- name: uracil
  description: "Number of uracil ring systems, with any substituents, alone or within a larger one: pyrimidine rings with C=O at 2 and 4, thymines and xanthines included."
  smarts: O=c1ccnc(=O)n1
  match: O=c1cc[nH]c(=O)[nH]1
  near_miss: Nc1cc[nH]c(=O)n1
  aliases: ["pyrimidinedione", "pyrimidine-2,4-dione", "uracil ring"]
  examples:
    - compounds with pyrimidine rings with C=O at 2 and 4
    - the RNA base that replaces thymine
    - which are built on the uracil core
    - six-membered unsaturated ring with two nitrogens and carbonyls at 2 and 4
    - ring running NH-C(=O)-NH-C(=O)-CH=CH, with any substituents
    - a 2,4-dioxo heteroaromatic six-ring with nitrogens at 1 and 3
    - the two-carbonyl nucleobase of uridine, 5-FU and zidovudine
    - Which of these compounds contain a uracil ring?
    - pyrimidine ring with C=O at 2 and 4
  cost: 2

- name: indole
  description: "Number of indole ring systems, with any substituents, alone or within a larger one: benzene fused to the 2,3-bond of a pyrrole, carbazoles included, not indolines, oxindoles, azaindoles or indazoles."
  smarts: c1ccc2nccc2c1
  match: c1ccc2[nH]ccc2c1
  near_miss: c1ccc2NCCc2c1
  aliases: ["indolyl", "benzopyrrole", "indole ring"]
  examples:
    - compounds with benzene fused to the 2,3-bond of a pyrrole
    - the side chain of tryptophan
    - which are built on the indole core
    - benzo-fused aromatic five-ring with a single nitrogen next to the fusion
    - fully aromatic 6-5 bicycle whose only heteroatom is NH at position 1
    - aromatic C8N bicycle, a benzene sharing a bond with a one-nitrogen five-ring
    - the aromatic NH bicycle of serotonin and tryptamines, made by Fischer synthesis
    - Is there an indole anywhere in this molecule?
  cost: 4

- name: indoline
  description: "Number of indoline ring systems, with any substituents, alone or within a larger one: benzene fused to a pyrrolidine next to its nitrogen, oxindoles included, not indoles."
  smarts: c1ccc2NCCc2c1
  match: c1ccc2NCCc2c1
  near_miss: c1ccc2[nH]ccc2c1
  aliases: ["dihydroindole", "2,3-dihydroindole", "indoline ring"]
  examples:
    - compounds with benzene fused to a pyrrolidine next to its nitrogen
    - an indole with its five-membered ring reduced
    - which are built on the indoline core
    - benzo-fused saturated five-ring with its nitrogen attached to the aromatic ring
    - an aniline nitrogen tied back to the ortho carbon by CH2CH2
    - 2,3-dihydro 6-5 bicycle with one nitrogen at position 1
    - the five-membered cyclic aniline of silodosin and indapamide
    - How many indoline rings does each structure have?
    - benzene fused to a pyrrolidine next to its nitrogen
  cost: 4

- name: oxindole
  description: "Number of oxindole ring systems, with any substituents, alone or within a larger one: indolines with a C=O at position 2."
  smarts: O=C1Cc2ccccc2N1
  match: O=C1Cc2ccccc2N1
  near_miss: c1ccc2NCCc2c1
  aliases: ["indolinone", "indolin-2-one", "2-oxindole", "oxindole ring"]
  examples:
    - compounds with indolines with a C=O at position 2
    - the benzo-fused lactam of sunitinib
    - which are built on the oxindole core
    - benzo-fused five-membered lactam with its nitrogen on the aromatic ring
    - benzene bridged at ortho positions by NH-C(=O)-CH2
    - 6-5 bicyclic anilide with N at 1 and a carbonyl at 2
    - the five-membered cyclic anilide of ropinirole, nintedanib and isatin
    - Can you find the molecules with an oxindole in them?
    - indoline with a carbonyl at C2
  cost: 2

- name: isoindoline
  description: "Number of isoindoline ring systems, with any substituents, alone or within a larger one: benzene fused to the far side of a pyrrolidine."
  smarts: c1ccc2CNCc2c1
  match: c1ccc2CNCc2c1
  near_miss: c1ccc2NCCc2c1
  aliases: ["dihydroisoindole", "isoindoline ring"]
  examples:
    - compounds with benzene fused to the far side of a pyrrolidine
    - the bicycle of lenalidomide
    - which are built on the isoindoline core
    - benzo-fused saturated five-ring with nitrogen between two benzylic carbons
    - benzene bridged at ortho positions by CH2-N-CH2
    - dihydro 6-5 bicycle with its one nitrogen at position 2
    - the benzo-fused five-membered amine made from o-xylylene dibromide and a primary amine
    - Do any of my compounds have an isoindoline moiety?
    - benzene fused to the far side of a pyrrolidine
    - 2,3-dihydro-1H-isoindole
  cost: 4

- name: azaindole
  description: "Number of azaindole ring systems, with any substituents, alone or within a larger one: indoles with one nitrogen in the six-membered ring."
  smarts: "[$(n1ccc2ncccc12),$(n1ccc2cnccc12),$(n1ccc2ccncc12),$(n1ccc2cccnc12)]"
  match: c1cnc2[nH]ccc2c1
  near_miss: c1ccc2[nH]ccc2c1
  aliases: ["pyrrolopyridine", "azaindole ring"]
  examples:
    - compounds with indoles with one nitrogen in the six-membered ring
    - the hinge binder of vemurafenib
    - which are built on the azaindole core
    - a pyrrole fused to a pyridine, one nitrogen in each ring
    - aromatic 6-5 bicycle with NH in the five-ring and one N in the six-ring
    - pyrrolopyridine of any isomer, with both fusion atoms carbon
    - the pyrrolo[2,3-b]pyridine bicycle of venetoclax and pexidartinib
    - Could you list the azaindole derivatives in this set?
    - indole with one nitrogen in the six-membered ring
  cost: 7

- name: indazole
  description: "Number of indazole ring systems, with any substituents, alone or within a larger one: benzene fused to a pyrazole."
  smarts: c1ccc2nncc2c1
  match: c1ccc2[nH]ncc2c1
  near_miss: c1ccc2[nH]cnc2c1
  aliases: ["indazolyl", "benzopyrazole", "indazole ring"]
  examples:
    - compounds with benzene fused to a pyrazole
    - the bicycle of axitinib
    - which are built on the indazole core
    - benzo-fused aromatic five-ring with two adjacent nitrogens
    - aromatic 6-5 bicycle with an N-N bond at positions 1 and 2
    - benzene sharing a bond with a five-ring holding two neighbouring N atoms
    - the benzo-fused N-N heteroarene of granisetron, pazopanib and niraparib
    - Does this structure include an indazole unit?
    - 1H-indazole
    - benzene fused with pyrazole
  cost: 4

- name: benzimidazole
  description: "Number of benzimidazole ring systems, with any substituents, alone or within a larger one: benzene fused to an imidazole."
  smarts: c1ccc2ncnc2c1
  match: c1ccc2[nH]cnc2c1
  near_miss: c1ccc2[nH]ncc2c1
  aliases: ["benzimidazolyl", "benzoimidazole", "benzimidazole ring"]
  examples:
    - compounds with benzene fused to an imidazole
    - the bicycle of the proton pump inhibitors
    - which are built on the benzimidazole core
    - benzo-fused aromatic five-ring with two nitrogens separated by one carbon
    - aromatic 6-5 bicycle with nitrogens at positions 1 and 3 only
    - benzene bridged at ortho positions by N=CH-NH
    - the N-C-N bicycle of albendazole, made from o-phenylenediamine and a carboxylic acid
    - Which of these compounds contain a benzimidazole ring?
    - benzene ring fused with an imidazole
    - benzene ring fused with imidazole
  cost: 4

- name: benzotriazole
  description: "Number of benzotriazole ring systems, with any substituents, alone or within a larger one: benzene fused to a 1,2,3-triazole."
  smarts: c1ccc2nnnc2c1
  match: c1ccc2[nH]nnc2c1
  near_miss: c1ccc2[nH]cnc2c1
  aliases: ["benzotriazolyl", "benzotriazole ring"]
  examples:
    - compounds with benzene fused to a 1,2,3-triazole
    - the bicycle of HOBt
    - which are built on the benzotriazole core
    - benzo-fused aromatic five-ring with three consecutive nitrogens
    - benzene bridged at ortho positions by N=N-NH
    - aromatic 6-5 bicycle with nitrogens at 1, 2 and 3
    - the benzo-fused N-N-N core of Tinuvin UV absorbers and copper corrosion inhibitors
    - Is there a benzotriazole anywhere in this molecule?
    - benzene ring fused to a 1,2,3-triazole
    - benzo-fused 1,2,3-triazoles
  cost: 4

- name: benzofuran
  description: "Number of benzofuran ring systems, with any substituents, alone or within a larger one: benzene fused to the 2,3-bond of a furan."
  smarts: c1ccc2occc2c1
  match: c1ccc2occc2c1
  near_miss: c1ccc2OCCc2c1
  aliases: ["benzofuranyl", "coumarone", "benzofuran ring"]
  examples:
    - compounds with benzene fused to the 2,3-bond of a furan
    - the oxygen analogue of indole, as in amiodarone
    - which are built on the benzofuran core
    - benzo-fused aromatic five-ring with a single oxygen next to the fusion
    - fully aromatic 6-5 bicycle whose only heteroatom is O
    - benzene bridged at ortho positions by O-CH=CH
    - the aromatic oxygen 6-5 bicycle of dronedarone and benzbromarone
    - How many benzofuran rings does each structure have?
    - benzene fused to the 2,3-bond of a furan
  cost: 3

- name: benzothiophene
  description: "Number of benzothiophene ring systems, with any substituents, alone or within a larger one: benzene fused to the 2,3-bond of a thiophene."
  smarts: c1ccc2sccc2c1
  match: c1ccc2sccc2c1
  near_miss: c1ccc2scnc2c1
  aliases: ["benzothienyl", "thianaphthene", "benzothiophene ring"]
  examples:
    - compounds with benzene fused to the 2,3-bond of a thiophene
    - the sulfur analogue of indole, as in raloxifene
    - which are built on the benzothiophene core
    - benzo-fused aromatic five-ring with a single sulfur next to the fusion
    - fully aromatic 6-5 bicycle whose only heteroatom is S
    - benzene bridged at ortho positions by S-CH=CH
    - the aromatic sulfur 6-5 bicycle of zileuton and brexpiprazole
    - Can you find the molecules with a benzothiophene in them?
    - thiophene with a benzene fused on its 2,3-bond
  cost: 4

- name: benzoxazole
  description: "Number of benzoxazole ring systems, with any substituents, alone or within a larger one: benzene fused to an oxazole."
  smarts: c1ccc2ocnc2c1
  match: c1ccc2ocnc2c1
  near_miss: c1ccc2oncc2c1
  aliases: ["benzoxazolyl", "benzoxazole ring"]
  examples:
    - compounds with benzene fused to an oxazole
    - the bicycle of tafamidis
    - which are built on the benzoxazole core
    - benzo-fused aromatic five-ring with oxygen and nitrogen separated by one carbon
    - aromatic 6-5 bicycle with O at 1 and N at 3
    - benzene bridged at ortho positions by O-CH=N
    - the O-C-N bicycle made from 2-aminophenol and an acid, as in benoxaprofen
    - Do any of my compounds have a benzoxazole moiety?
    - 1,3-benzoxazole
    - benzene fused to oxazole
  cost: 4

- name: benzisoxazole
  description: "Number of benzisoxazole ring systems, with any substituents, alone or within a larger one: benzene fused to an isoxazole next to its oxygen."
  smarts: c1ccc2oncc2c1
  match: c1ccc2oncc2c1
  near_miss: c1ccc2ocnc2c1
  aliases: ["benzoisoxazole", "1,2-benzisoxazole", "benzisoxazole ring"]
  examples:
    - compounds with benzene fused to an isoxazole next to its oxygen
    - the bicycle of risperidone
    - which are built on the benzisoxazole core
    - benzo-fused aromatic five-ring with oxygen bonded directly to nitrogen
    - aromatic 6-5 bicycle with O at 1 and N at 2
    - benzene bridged at ortho positions by O-N=CH
    - the benzo-fused N-O heteroarene of zonisamide and paliperidone
    - Could you list the benzisoxazole derivatives in this set?
    - benzene fused to an isoxazole
  cost: 4

- name: benzothiazole
  description: "Number of benzothiazole ring systems, with any substituents, alone or within a larger one: benzene fused to a thiazole."
  smarts: c1ccc2scnc2c1
  match: c1ccc2scnc2c1
  near_miss: c1ccc2sccc2c1
  aliases: ["benzothiazolyl", "benzothiazole ring"]
  examples:
    - compounds with benzene fused to a thiazole
    - the bicycle of firefly luciferin
    - which are built on the benzothiazole core
    - benzo-fused aromatic five-ring with sulfur and nitrogen separated by one carbon
    - aromatic 6-5 bicycle with S at 1 and N at 3
    - benzene bridged at ortho positions by S-CH=N
    - the benzo-fused S-C-N heteroarene of riluzole and thioflavin T
    - Does this structure include a benzothiazole unit?
    - benzo-fused thiazole
    - thiazole fused to a benzene ring
    - benzothiazole units
  cost: 3

- name: benzodioxole
  description: "Number of benzodioxole ring systems, with any substituents, alone or within a larger one: benzene fused to a five-membered ring with two oxygens."
  smarts: c1ccc2OCOc2c1
  match: c1ccc2OCOc2c1
  near_miss: c1ccc2OCCOc2c1
  aliases: ["1,3-benzodioxole", "methylenedioxy", "methylenedioxyphenyl", "methylenedioxybenzene", "benzodioxole ring", "methylenedioxy on a benzene ring", "methylenedioxy bridge on a benzene ring", "methylenedioxy bridge", "methylenedioxy on a benzene ring", "methylenedioxy bridge on a benzene ring", "methylenedioxy on an aromatic ring"]
  examples:
    - compounds with benzene fused to a five-membered ring with two oxygens
    - a catechol bridged by one carbon, as in safrole
    - which are built on the benzodioxole core
    - methylenedioxy bridge across neighbouring carbons of a benzene
    - benzene bridged at ortho positions by O-CH2-O
    - benzo-fused five-membered cyclic acetal with oxygens at 1 and 3
    - the methylenedioxyphenyl group of MDMA, paroxetine and piperonal
    - Which of these compounds contain a benzodioxole ring?
    - benzene fused to a five-membered ring with two oxygens
  cost: 4

- name: benzodioxane
  description: "Number of benzodioxane ring systems, with any substituents, alone or within a larger one: benzene fused to a 1,4-dioxane."
  smarts: c1ccc2OCCOc2c1
  match: c1ccc2OCCOc2c1
  near_miss: c1ccc2OCOc2c1
  aliases: ["1,4-benzodioxane", "benzodioxan", "ethylenedioxybenzene", "benzodioxane ring"]
  examples:
    - compounds with benzene fused to a 1,4-dioxane
    - a catechol bridged by two carbons
    - which are built on the benzodioxane core
    - ethylenedioxy bridge across neighbouring carbons of a benzene
    - benzene bridged at ortho positions by O-CH2-CH2-O
    - benzo-fused six-membered ring with two oxygens, both on the aromatic ring
    - the ethylenedioxyphenyl bicycle of doxazosin and eliglustat
    - Is there a benzodioxane anywhere in this molecule?
    - 1,4-benzodioxan
    - benzene fused to a 1,4-dioxane
  cost: 4

- name: imidazopyridine
  description: "Number of imidazopyridine ring systems, with any substituents, alone or within a larger one: imidazo[1,2-a]pyridines, an imidazole and a pyridine sharing a nitrogen."
  smarts: c1ccn2ccnc2c1
  match: c1ccn2ccnc2c1
  near_miss: c1ccc2[nH]cnc2c1
  aliases: ["imidazo[1,2-a]pyridine", "imidazopyridine ring"]
  examples:
    - compounds with imidazo[1,2-a]pyridines, an imidazole and a pyridine sharing a nitrogen
    - the bicycle of zolpidem
    - which are built on the imidazopyridine core
    - aromatic 6-5 bicycle with a bridgehead nitrogen and a second N in the five-ring
    - five- and six-membered heteroarenes sharing one nitrogen, with another at position 1
    - aromatic C7N2 bicycle with an N-C-N unit through its ring-fusion nitrogen
    - the bridgehead-nitrogen bicycle of alpidem, made from 2-aminopyridine and a haloketone
    - How many imidazopyridine rings does each structure have?
    - imidazole fused to pyridine through a shared nitrogen
  cost: 3

- name: purine
  description: "Number of purine ring systems, with any substituents, alone or within a larger one: pyrimidine fused to an imidazole, xanthines and guanines included."
  smarts: c1ncc2ncnc2n1
  match: c1ncc2[nH]cnc2n1
  near_miss: c1ccc2[nH]cnc2c1
  aliases: ["purinyl", "purine ring"]
  examples:
    - compounds with pyrimidine fused to an imidazole
    - the bicyclic core of adenine and guanine
    - which are built on the purine core
    - aromatic 6-5 bicycle with four nitrogens at 1, 3, 7 and 9
    - fused C5N4 heteroarene with an N-C-N unit in each ring
    - six- and five-membered aromatic rings fused, each with two non-adjacent nitrogens
    - the four-nitrogen parent bicycle shared by the two larger DNA bases
    - Can you find the molecules with a purine in them?
    - pyrimidine fused to an imidazole
  cost: 2

- name: xanthine
  description: "Number of xanthine ring systems, with any substituents, alone or within a larger one: purines with C=O at 2 and 6."
  smarts: O=c1nc(=O)c2ncnc2n1
  match: O=c1[nH]c(=O)c2[nH]cnc2[nH]1
  near_miss: c1ncc2[nH]cnc2n1
  aliases: ["purine-2,6-dione", "purinedione", "xanthine ring"]
  examples:
    - compounds with purines with C=O at 2 and 6
    - the core of caffeine and theophylline
    - which are built on the xanthine core
    - four-nitrogen 6-5 bicycle with two carbonyls in the six-membered ring
    - an imidazole fused to a pyrimidinedione, giving the 2,6-dioxo bicycle
    - fused C5N4 heteroarene bearing oxo groups at positions two and six
    - the dioxo bicycle of theobromine, pentoxifylline and other coffee-type stimulants
    - Do any of my compounds have a xanthine moiety?
    - purine rings with carbonyls at 2 and 6
  cost: 2

- name: adenine
  description: "Number of adenine ring systems, with any substituents, alone or within a larger one: purines with an amino group at 6."
  smarts: "[N;!$(N=*)]c1ncnc2ncnc12"
  match: Nc1ncnc2[nH]cnc12
  near_miss: c1ncc2[nH]cnc2n1
  aliases: ["6-aminopurine", "adenine ring"]
  examples:
    - compounds with purines with an amino group at 6
    - the base of ATP
    - which are built on the adenine core
    - four-nitrogen 6-5 aromatic bicycle with an exocyclic NH2 at position 6
    - imidazole fused to a pyrimidine that carries an amino group on C6
    - the bicyclic amino nucleobase that pairs with thymine
    - the 6-amino nucleobase of adenosine, cAMP and tenofovir
    - Could you list the adenine derivatives in this set?
    - purines with an amino group at position 6
    - 6-aminopurine core
  cost: 2

- name: pyrrolopyrimidine
  description: "Number of pyrrolopyrimidine ring systems, with any substituents, alone or within a larger one: pyrrolo[2,3-d]pyrimidines, purines that lack N7."
  smarts: c1ncc2ccnc2n1
  match: c1ncc2cc[nH]c2n1
  near_miss: c1ncc2[nH]cnc2n1
  aliases: ["7-deazapurine", "pyrrolo[2,3-d]pyrimidine", "pyrrolopyrimidine ring"]
  examples:
    - compounds with pyrrolo[2,3-d]pyrimidines, purines that lack N7
    - the hinge binder of tofacitinib
    - which are built on the pyrrolopyrimidine core
    - a pyrrole fused to a pyrimidine, three nitrogens in all
    - aromatic 6-5 bicycle with two N in the six-ring and one NH in the five-ring
    - nucleobase-like bicycle with CH replacing the nitrogen at position 7
    - the deaza bicycle of the JAK inhibitors ruxolitinib and baricitinib
    - Does this structure include a pyrrolopyrimidine unit?
    - purine-like cores with carbon in place of N7
  cost: 2

- name: pteridine
  description: "Number of pteridine ring systems, with any substituents, alone or within a larger one: pyrimidine fused to a pyrazine."
  smarts: c1cnc2ncncc2n1
  match: c1cnc2ncncc2n1
  near_miss: c1ccc2nccnc2c1
  aliases: ["pteridinyl", "pteridine ring"]
  examples:
    - compounds with pyrimidine fused to a pyrazine
    - the bicycle of folic acid
    - which are built on the pteridine core
    - two fused six-membered aromatic rings with two nitrogens in each
    - aromatic 6-6 bicycle with four nitrogens at 1, 3, 5 and 8
    - a tetraazanaphthalene with meta nitrogens in one ring and para in the other
    - the four-nitrogen 6-6 bicycle of methotrexate and triamterene
    - Which of these compounds contain a pteridine ring?
    - pyrimidine fused to pyrazine
  cost: 3

- name: quinoline
  description: "Number of quinoline ring systems, with any substituents, alone or within a larger one: benzene fused to a pyridine next to its nitrogen, quinolones and acridines included, not isoquinolines or tetrahydroquinolines."
  smarts: c1ccc2ncccc2c1
  match: c1ccc2ncccc2c1
  near_miss: c1ccc2cnccc2c1
  aliases: ["quinolinyl", "quinolyl", "quinoline ring"]
  examples:
    - compounds with benzene fused to a pyridine next to its nitrogen
    - the bicycle of chloroquine
    - which are built on the quinoline core
    - benzo-fused aromatic six-ring with a single nitrogen next to the fusion
    - aromatic 6-6 bicycle whose only heteroatom is N at position 1
    - 1-azanaphthalene, with nitrogen in the alpha position
    - the one-nitrogen aromatic bicycle of quinine antimalarials, made by Skraup synthesis
    - Is there a quinoline anywhere in this molecule?
    - benzene fused to pyridine adjacent to the nitrogen
  cost: 4

- name: isoquinoline
  description: "Number of isoquinoline ring systems, with any substituents, alone or within a larger one: benzene fused to the 3,4-bond of a pyridine, not quinolines or tetrahydroisoquinolines."
  smarts: c1ccc2cnccc2c1
  match: c1ccc2cnccc2c1
  near_miss: c1ccc2ncccc2c1
  aliases: ["isoquinolinyl", "isoquinoline ring"]
  examples:
    - compounds with benzene fused to the 3,4-bond of a pyridine
    - the bicycle of papaverine
    - which are built on the isoquinoline core
    - benzo-fused aromatic six-ring with its single nitrogen one carbon away from the fusion
    - aromatic 6-6 bicycle whose only heteroatom is N at position 2
    - 2-azanaphthalene, with nitrogen in the beta position
    - the one-nitrogen aromatic bicycle of fasudil, made by Pomeranz-Fritsch synthesis
    - How many isoquinoline rings does each structure have?
    - benzene fused to the 3,4-bond of a pyridine
  cost: 4

- name: quinolone
  description: "Number of quinolone ring systems, with any substituents, alone or within a larger one: quinolines with a C=O at 4, fluoroquinolones included, not 2-quinolones."
  smarts: O=c1ccnc2ccccc12
  match: O=c1cc[nH]c2ccccc12
  near_miss: c1ccc2ncccc2c1
  aliases: ["4-quinolone", "quinolin-4-one", "quinolone ring"]
  examples:
    - compounds with quinolines with a C=O at 4
    - the core of the floxacin antibiotics
    - which are built on the quinolone core
    - benzo-fused six-ring with one nitrogen at 1 and a carbonyl opposite at 4
    - benzene bridged at ortho positions by N-CH=CH-C(=O)
    - a 4-pyridone fused to a benzene ring
    - the 4-oxo bicycle of gyrase-inhibiting antibacterials such as ciprofloxacin
    - Can you find the molecules with a quinolone in them?
    - quinolin-4-one core
  cost: 2

- name: tetrahydroisoquinoline
  description: "Number of tetrahydroisoquinoline ring systems, with any substituents, alone or within a larger one: benzene fused to the 3,4-bond of a piperidine."
  smarts: c1ccc2CNCCc2c1
  match: c1ccc2CNCCc2c1
  near_miss: c1ccc2NCCCc2c1
  aliases: ["THIQ", "1,2,3,4-tetrahydroisoquinoline", "tetrahydroisoquinoline ring"]
  examples:
    - compounds with benzene fused to the 3,4-bond of a piperidine
    - the Pictet-Spengler product of a phenethylamine
    - which are built on the tetrahydroisoquinoline core
    - benzo-fused saturated six-ring with a benzylic amine nitrogen at position 2
    - benzene bridged at ortho positions by CH2-N-CH2-CH2
    - half-saturated 6-6 bicycle whose nitrogen is one carbon away from the aromatic ring
    - the cyclised phenethylamine core of solifenacin, nomifensine and salsolinol
    - Do any of my compounds have a tetrahydroisoquinoline moiety?
    - benzene fused to the 3,4-bond of a piperidine
  cost: 4

- name: tetrahydroquinoline
  description: "Number of tetrahydroquinoline ring systems, with any substituents, alone or within a larger one: benzene fused to a piperidine next to its nitrogen."
  smarts: c1ccc2NCCCc2c1
  match: c1ccc2NCCCc2c1
  near_miss: c1ccc2CNCCc2c1
  aliases: ["THQ", "1,2,3,4-tetrahydroquinoline", "tetrahydroquinoline ring"]
  examples:
    - compounds with benzene fused to a piperidine next to its nitrogen
    - a quinoline with its nitrogen ring reduced
    - which are built on the tetrahydroquinoline core
    - benzo-fused saturated six-ring with its nitrogen attached to the aromatic ring
    - benzene bridged at ortho positions by NH-CH2-CH2-CH2
    - half-saturated 6-6 bicycle with an aniline nitrogen at position 1
    - the six-membered cyclic aniline of torcetrapib, made by the Povarov reaction
    - Could you list the tetrahydroquinoline derivatives in this set?
    - benzene fused to a piperidine right beside the nitrogen
    - quinoline whose nitrogen ring is saturated
  cost: 4

- name: quinazoline
  description: "Number of quinazoline ring systems, with any substituents, alone or within a larger one: benzene fused to a pyrimidine, quinazolinones included, not quinoxalines."
  smarts: c1ccc2ncncc2c1
  match: c1ccc2ncncc2c1
  near_miss: c1ccc2nccnc2c1
  aliases: ["quinazolinyl", "quinazoline ring"]
  examples:
    - compounds with benzene fused to a pyrimidine
    - the core of EGFR inhibitors like erlotinib
    - which are built on the quinazoline core
    - benzo-fused aromatic six-ring with two nitrogens separated by one carbon
    - aromatic 6-6 bicycle with nitrogens at positions 1 and 3
    - 1,3-diazanaphthalene, with meta nitrogens in the same ring
    - the benzo-fused N-C-N six-ring of gefitinib and prazosin
    - Does this structure include a quinazoline unit?
    - benzene fused to a pyrimidine
    - quinazoline ring systems
  cost: 4

- name: quinoxaline
  description: "Number of quinoxaline ring systems, with any substituents, alone or within a larger one: benzene fused to a pyrazine."
  smarts: c1ccc2nccnc2c1
  match: c1ccc2nccnc2c1
  near_miss: c1ccc2ncncc2c1
  aliases: ["quinoxalinyl", "benzopyrazine", "quinoxaline ring"]
  examples:
    - compounds with benzene fused to a pyrazine
    - the bicycle of brimonidine
    - which are built on the quinoxaline core
    - benzo-fused aromatic six-ring with two nitrogens opposite each other
    - aromatic 6-6 bicycle with nitrogens at positions 1 and 4
    - 1,4-diazanaphthalene, with para nitrogens in the same ring
    - the bicycle from o-phenylenediamine and a 1,2-diketone, as in varenicline
    - Which of these compounds contain a quinoxaline ring?
    - benzene fused to a pyrazine
  cost: 4

- name: phthalazine
  description: "Number of phthalazine ring systems, with any substituents, alone or within a larger one: benzene fused to the 4,5-bond of a pyridazine."
  smarts: c1ccc2cnncc2c1
  match: c1ccc2cnncc2c1
  near_miss: c1ccc2ncncc2c1
  aliases: ["phthalazinyl", "phthalazine ring"]
  examples:
    - compounds with benzene fused to the 4,5-bond of a pyridazine
    - the bicycle of hydralazine
    - which are built on the phthalazine core
    - benzo-fused aromatic six-ring with an N-N pair away from the fusion
    - aromatic 6-6 bicycle with adjacent nitrogens at positions 2 and 3
    - molecules that contain the 2,3-diazanaphthalene, benzene bridged by CH=N-N=CH
    - the benzo-fused N-N six-ring of vatalanib, olaparib and azelastine
    - Is there a phthalazine anywhere in this molecule?
    - benzene fused to the 4,5-bond of a pyridazine
    - benzo[d]pyridazine
  cost: 4

- name: carbazole
  description: "Number of carbazole ring systems, with any substituents, alone or within a larger one: a pyrrole with a benzene fused on each side."
  smarts: c1ccc2c(c1)nc1ccccc12
  match: c1ccc2c(c1)[nH]c1ccccc12
  near_miss: c1ccc2[nH]ccc2c1
  aliases: ["dibenzopyrrole", "carbazole ring"]
  examples:
    - compounds with a pyrrole with a benzene fused on each side
    - the tricycle of carvedilol
    - which are built on the carbazole core
    - aromatic 6-5-6 tricycle with one nitrogen in the middle ring
    - two directly bonded benzene rings also bridged by an NH
    - dibenzo-fused five-membered aromatic ring with a single nitrogen
    - the 6-5-6 nitrogen tricycle of carprofen and OLED host materials
    - How many carbazole rings does each structure have?
    - pyrrole with benzene fused on both sides
    - 9H-carbazole
    - pyrrole with a benzene fused on either side
  cost: 4

- name: acridine
  description: "Number of acridine ring systems, with any substituents, alone or within a larger one: a pyridine with a benzene fused on each side, in a line."
  smarts: c1ccc2nc3ccccc3cc2c1
  match: c1ccc2nc3ccccc3cc2c1
  near_miss: c1ccc2cc3ccccc3cc2c1
  aliases: ["acridinyl", "acridine ring"]
  examples:
    - compounds with a pyridine with a benzene fused on each side, in a line
    - the aza-anthracene that intercalates DNA
    - which are built on the acridine core
    - linear aromatic 6-6-6 tricycle with one nitrogen in the middle ring
    - three aromatic rings in a row with a central CH swapped for N
    - dibenzo-fused six-membered aromatic ring with a single nitrogen opposite a CH
    - the flat nitrogen tricycle of proflavine, quinacrine and amsacrine
    - Can you find the molecules with an acridine in them?
    - pyridines with a benzene fused on each side
    - pyridine flanked by two fused benzenes
  cost: 3

- name: phenothiazine
  description: "Number of phenothiazine ring systems, with any substituents, alone or within a larger one: two benzenes bridged by a nitrogen and a sulfur."
  smarts: c1ccc2c(c1)Nc1ccccc1S2
  match: c1ccc2c(c1)Nc1ccccc1S2
  near_miss: c1ccc2c(c1)Cc1ccccc1S2
  aliases: ["phenothiazinyl", "phenothiazine ring"]
  examples:
    - compounds with two benzenes bridged by a nitrogen and a sulfur
    - the tricycle of chlorpromazine
    - which are built on the phenothiazine core
    - 6-6-6 tricycle with sulfur and nitrogen opposite each other in the middle ring
    - diphenylamine closed into a ring by an ortho sulfur bridge
    - dibenzo-fused six-ring holding one S and one N
    - the S,N-bridged tricycle of promethazine, fluphenazine and thioridazine
    - Do any of my compounds have a phenothiazine moiety?
    - tricycles in which N and S bridge two benzenes
    - 10H-phenothiazines
    - two benzenes bridged by N and S
  cost: 4

- name: thioxanthene
  description: "Number of thioxanthene ring systems, with any substituents, alone or within a larger one: two benzenes bridged by a carbon and a sulfur."
  smarts: c1ccc2c(c1)Cc1ccccc1S2
  match: c1ccc2c(c1)Cc1ccccc1S2
  near_miss: c1ccc2c(c1)Nc1ccccc1S2
  aliases: ["thioxanthenyl", "thioxanthene ring"]
  examples:
    - compounds with two benzenes bridged by a carbon and a sulfur
    - the tricycle of flupentixol
    - which are built on the thioxanthene core
    - 6-6-6 tricycle with sulfur opposite a carbon in the middle ring
    - diphenyl sulfide closed into a ring by a one-carbon ortho bridge
    - dibenzo-fused six-ring whose only heteroatom is S
    - the S,C-bridged tricycle of chlorprothixene and zuclopenthixol
    - Could you list the thioxanthene derivatives in this set?
    - two benzenes bridged by a carbon and a sulfur
  cost: 4

- name: xanthene
  description: "Number of xanthene ring systems, with any substituents, alone or within a larger one: two benzenes bridged by a carbon and an oxygen."
  smarts: c1ccc2c(c1)Cc1ccccc1O2
  match: c1ccc2c(c1)Cc1ccccc1O2
  near_miss: c1ccc2c(c1)Cc1ccccc1S2
  aliases: ["xanthenyl", "xanthene ring"]
  examples:
    - compounds with two benzenes bridged by a carbon and an oxygen
    - the tricycle of fluorescein
    - which are built on the xanthene core
    - 6-6-6 tricycle with oxygen opposite a carbon in the middle ring
    - diphenyl ether closed into a ring by a one-carbon ortho bridge
    - dibenzo-fused pyran whose only heteroatom is O
    - the O,C-bridged tricycle of rhodamine lactones, Xantphos and propantheline
    - Does this structure include a xanthene unit?
    - an oxygen and a carbon bridge two benzene rings
  cost: 4

- name: dibenzazepine
  description: "Number of dibenzazepine ring systems, with any substituents, alone or within a larger one: two benzenes bridged by a nitrogen and a two-carbon link."
  smarts: c1ccc2c(c1)C~Cc1ccccc1N2
  match: c1ccc2c(c1)CCc1ccccc1N2
  near_miss: c1ccc2c(c1)Nc1ccccc1S2
  aliases: ["dibenzoazepine", "iminodibenzyl", "dibenzazepine ring"]
  examples:
    - compounds with two benzenes bridged by a nitrogen and a two-carbon link
    - the tricycle of imipramine and carbamazepine
    - which are built on the dibenzazepine core
    - 6-7-6 tricycle with one nitrogen linking both benzene rings
    - seven-membered ring with a single nitrogen and a benzene fused on each side
    - diphenylamine closed by an ortho CH2CH2 or CH=CH bridge
    - the 6-7-6 nitrogen tricycle of clomipramine, desipramine and oxcarbazepine
    - Which of these compounds contain a dibenzazepine ring?
    - two benzene rings bridged by a nitrogen atom and a two-carbon unit
    - dibenz[b,f]azepine
    - two benzenes bridged by a nitrogen and a two-carbon link
  cost: 4

- name: benzodiazepine
  description: "Number of benzodiazepine ring systems, with any substituents, alone or within a larger one: 1,4-benzodiazepines: benzene fused to a seven-membered ring with two nitrogens."
  smarts: c1ccc2c(c1)[#6]~[#7]~[#6]~[#6]~[#7]2
  match: O=C1CN=Cc2ccccc2N1
  near_miss: c1ccc2ncncc2c1
  aliases: ["1,4-benzodiazepine", "benzodiazepine ring"]
  examples:
    - compounds with benzene fused to a seven-membered ring with two nitrogens
    - the core of diazepam-like sedatives
    - which are built on the benzodiazepine core
    - benzo-fused seven-membered ring with nitrogens at positions 1 and 4
    - 6-7 bicycle with two nitrogens two carbons apart in the larger ring
    - benzene bridged at ortho positions by N-C-C-N=C
    - the two-nitrogen 6-7 bicycle of GABA-A anxiolytics such as lorazepam and Valium
    - Is there a benzodiazepine anywhere in this molecule?
    - benzene fused to a seven-membered ring with two nitrogens
  cost: 4

- name: coumarin
  description: "Number of coumarin ring systems, with any substituents, alone or within a larger one: benzene fused to a 2-pyranone, not chromones."
  smarts: O=c1ccc2ccccc2o1
  match: O=c1ccc2ccccc2o1
  near_miss: O=c1ccoc2ccccc12
  aliases: ["chromen-2-one", "benzopyran-2-one", "2H-chromen-2-one", "coumarin ring"]
  examples:
    - compounds with benzene fused to a 2-pyranone
    - the aromatic lactone of warfarin
    - which are built on the coumarin core
    - benzo-fused unsaturated six-membered lactone with its oxygen on the aromatic ring
    - benzene bridged at ortho positions by O-C(=O)-CH=CH
    - 6-6 bicycle with ring oxygen at 1 and the carbonyl beside it at 2
    - the fluorescent lactone of umbelliferone, made by Pechmann condensation
    - How many coumarin rings does each structure have?
    - benzo-fused 2-pyranones
  cost: 2

- name: chromone
  description: "Number of chromone ring systems, with any substituents, alone or within a larger one: benzene fused to a 4-pyranone, flavones included, not coumarins."
  smarts: O=c1ccoc2ccccc12
  match: O=c1ccoc2ccccc12
  near_miss: O=c1ccc2ccccc2o1
  aliases: ["chromen-4-one", "benzopyran-4-one", "chromone ring"]
  examples:
    - compounds with benzene fused to a 4-pyranone
    - the bicycle of cromoglicate
    - which are built on the chromone core
    - benzo-fused unsaturated six-ring with a ketone opposite the ring oxygen
    - benzene bridged at ortho positions by O-CH=CH-C(=O)
    - 6-6 bicycle with ring oxygen at 1 and a carbonyl at 4
    - the benzo-gamma-pyrone core of khellin and nedocromil
    - Can you find the molecules with a chromone in them?
    - 4H-benzopyran-4-ones
  cost: 2

- name: flavone
  description: "Number of flavone ring systems, with any substituents, alone or within a larger one: chromones with a benzene ring at position 2."
  smarts: O=c1cc(-c2ccccc2)oc2ccccc12
  match: O=c1cc(-c2ccccc2)oc2ccccc12
  near_miss: O=c1ccoc2ccccc12
  aliases: ["2-phenylchromone", "flavone ring"]
  examples:
    - compounds with chromones with a benzene ring at position 2
    - the skeleton of quercetin
    - which are built on the flavone core
    - a benzopyran-4-one carrying a phenyl on the carbon next to the ring oxygen
    - 2-aryl chromen-4-one with its C2=C3 double bond
    - C6-C3-C6 plant pigment skeleton with a 2-phenyl on an unsaturated 4-oxo ring
    - the 2-phenyl 4-oxo skeleton of apigenin, luteolin and kaempferol
    - Do any of my compounds have a flavone moiety?
    - chromone with a benzene ring at C2
  cost: 2

- name: chromane
  description: "Number of chromane ring systems, with any substituents, alone or within a larger one: benzene fused to a tetrahydropyran next to its oxygen."
  smarts: c1ccc2OCCCc2c1
  match: c1ccc2OCCCc2c1
  near_miss: c1ccc2OCCc2c1
  aliases: ["chroman", "dihydrobenzopyran", "chromane ring"]
  examples:
    - compounds with benzene fused to a tetrahydropyran next to its oxygen
    - the bicycle of vitamin E
    - which are built on the chromane core
    - benzo-fused saturated six-ring with one oxygen attached to the aromatic ring
    - benzene bridged at ortho positions by O-CH2-CH2-CH2
    - half-saturated 6-6 bicycle with an aryl ether oxygen at position 1
    - the six-membered cyclic aryl ether of tocopherol, nebivolol and catechin
    - Could you list the chromane derivatives in this set?
    - benzene fused to a tetrahydropyran next to the oxygen
  cost: 4

- name: naphthyridine
  description: "Number of naphthyridine ring systems, with any substituents, alone or within a larger one: two fused pyridines, any isomer."
  smarts: c12[$(n1cccc2aaaac12),$(c1nccc2aaaac12)]aaac1[$(n1cccc2aaaac12),$(c1nccc2aaaac12),$(c1cncc2aaaac12),$(c1ccnc2aaaac12)]aaa2
  match: c1cc2cnccc2cn1
  near_miss: c1ccc2ncncc2c1
  aliases: ["naphthyridinyl", "naphthyridine ring"]
  examples:
    - a naphthalene with one nitrogen in each ring
    - the bicycle of nalidixic acid
    - which are built on the naphthyridine core
    - two fused six-membered aromatic rings with a single nitrogen in each
    - a diazanaphthalene with its nitrogens in different rings, such as 1,8 or 1,5
    - aromatic 6-6 bicycle of two pyridines sharing a carbon-carbon bond
    - the pyridopyridine core of enoxacin and gemifloxacin, one N per ring
    - Does this structure include a naphthyridine unit?
    - two fused pyridine rings
    - two fused pyridines
  cost: 9

- name: cinnoline
  description: "Number of cinnoline ring systems, with any substituents, alone or within a larger one: benzene fused to the 3,4-bond of a pyridazine."
  smarts: c1ccc2nnccc2c1
  match: c1ccc2nnccc2c1
  near_miss: c1ccc2cnncc2c1
  aliases: ["cinnolinyl", "cinnoline ring"]
  examples:
    - a naphthalene with nitrogens at 1 and 2
    - the bicycle of cinoxacin
    - which are built on the cinnoline core
    - benzo-fused aromatic six-ring with an N-N pair starting next to the fusion
    - aromatic 6-6 bicycle with adjacent nitrogens at positions 1 and 2
    - molecules that contain the 1,2-diazanaphthalene, benzene bridged by N=N-CH=CH
    - the benzo-fused N=N heteroarene from Richter cyclisation of an arenediazonium salt
    - Which of these compounds contain a cinnoline ring?
    - benzo[c]pyridazine
    - benzene fused to the 3,4-bond of a pyridazine
  cost: 4

- name: quinazolinone
  description: "Number of quinazolinone ring systems, with any substituents, alone or within a larger one: quinazolines with a C=O at 4."
  smarts: O=c1ncnc2ccccc12
  match: O=c1[nH]cnc2ccccc12
  near_miss: c1ccc2ncncc2c1
  aliases: ["4-quinazolinone", "quinazolin-4-one", "quinazolinone ring"]
  examples:
    - the 4-oxo form of quinazoline
    - the bicycle of methaqualone
    - which are built on the quinazolinone core
    - benzo-fused six-ring with nitrogens at 1 and 3 and a carbonyl at 4
    - benzene bridged at ortho positions by C(=O)-NH-CH=N
    - a pyrimidin-4-one fused to a benzene ring
    - the two-nitrogen oxo bicycle made from anthranilic acid, as in idelalisib
    - Is there a quinazolinone anywhere in this molecule?
    - quinazolin-4(3H)-ones
    - quinazolines with a carbonyl at C4
    - 4-oxo quinazoline
  cost: 2

- name: pyrazolopyrimidine
  description: "Number of pyrazolopyrimidine ring systems, with any substituents, alone or within a larger one: a pyrazole fused to a pyrimidine as [3,4-d], [4,3-d] or [1,5-a]."
  smarts: "[$(n1ncc2cncnc12),$(n1ncc2ncncc12),$(n1ccc2ncccn12)]"
  match: c1ncc2cn[nH]c2n1
  near_miss: c1ncc2[nH]cnc2n1
  aliases: ["pyrazolopyrimidine ring"]
  examples:
    - purine isosteres with an N-N bond
    - the bicycle of allopurinol and sildenafil
    - which are built on the pyrazolopyrimidine core
    - aromatic five-ring with two adjacent nitrogens fused to a 1,3-diazine
    - 6-5 heteroarene with N-N in the small ring and N-C-N in the large
    - a pyrazole sharing a bond with a pyrimidine ring
    - the fused N-N heteroaromatic bicycle of ibrutinib and zaleplon
    - How many pyrazolopyrimidine rings does each structure have?
    - pyrazole is fused to a pyrimidine
  cost: 5

- name: guanine
  description: "Number of guanine ring systems, with any substituents, alone or within a larger one: purines with an amino group at 2 and a C=O at 6."
  smarts: "[N;!$(N=*)]c1nc(=O)c2ncnc2n1"
  match: Nc1nc2[nH]cnc2c(=O)[nH]1
  near_miss: Nc1ncnc2[nH]cnc12
  aliases: ["guanine ring"]
  examples:
    - the base of GTP
    - the nucleobase of aciclovir
    - which are built on the guanine core
    - four-nitrogen 6-5 bicycle with NH2 at 2 and a carbonyl at 6
    - imidazole fused to a 2-amino pyrimidinone, the 2-amino-6-oxo nucleobase
    - the bicyclic nucleobase with both an amino and an oxo group
    - the amino-oxo base of ganciclovir, entecavir and G-quadruplexes
    - Can you find the molecules with a guanine in them?
    - purine with a 2-amino group and a 6-carbonyl
  cost: 2

- name: cytosine
  description: "Number of cytosine ring systems, with any substituents, alone or within a larger one: pyrimidines with a C=O at 2 and an amino group at 4."
  smarts: "[N;!$(N=*)]c1ccnc(=O)n1"
  match: Nc1cc[nH]c(=O)n1
  near_miss: O=c1cc[nH]c(=O)[nH]1
  aliases: ["cytosine ring"]
  examples:
    - the base that pairs with guanine
    - the nucleobase of gemcitabine
    - which are built on the cytosine core
    - six-membered ring with two nitrogens, a 2-oxo and a 4-amino group
    - 4-aminopyrimidin-2-one, with any substituents on the ring
    - the single-ring nucleobase with one NH2 and one carbonyl
    - the amino-oxo six-membered base of lamivudine and cytarabine
    - Do any of my compounds have a cytosine moiety?
    - 4-aminopyrimidin-2-one ring
  cost: 2

- name: nitroimidazole
  description: Number of nitro groups on an imidazole carbon.
  smarts: "[O-][N+](=O)[$(c1nccn1),$(c1cncn1)]"
  match: O=[N+]([O-])c1cnc[nH]1
  near_miss: O=[N+]([O-])c1ccco1
  aliases: ["nitroimidazole ring"]
  examples:
    - the core of metronidazole
    - hypoxia-activated azoles
    - an imidazole bearing NO2
    - NO2 on a five-membered aromatic ring with nitrogens at 1 and 3
    - a nitro group on a carbon of a 1,3-diazole
    - nitrated aromatic five-ring with two non-adjacent nitrogens
    - the nitro-bearing N-C-N ring of tinidazole, benznidazole and pretomanid
    - Could you list the nitroimidazole derivatives in this set?
    - nitro hanging off an imidazole
    - nitro groups on an imidazole ring
  cost: 5

- name: nitrofuran
  description: Number of nitro groups on a furan.
  smarts: "[O-][N+](=O)[$(c1ccco1),$(c1cocc1)]"
  match: O=[N+]([O-])c1ccco1
  near_miss: O=[N+]([O-])c1cccs1
  aliases: ["nitrofuryl", "nitrofuran ring"]
  examples:
    - the core of nitrofurantoin
    - a furan bearing NO2
    - nitrated oxygen heteroarenes
    - NO2 on a five-membered aromatic ring with one oxygen
    - a nitro group attached to an aromatic C4O ring
    - nitrated aromatic five-ring whose only heteroatom is O
    - the nitro-bearing oxygen ring of nifurtimox and furazolidone
    - Does this structure include a nitrofuran unit?
    - furan bearing NO2
    - nitro group on a furan
  cost: 6

- name: aminothiazole
  description: Number of nitrogen substituents on carbon 2 of a thiazole.
  smarts: "[N;X3,X4&!H0;!$(N=*)]c1nccs1"
  match: Nc1nccs1
  near_miss: Nc1cncs1
  aliases: ["2-aminothiazole"]
  examples:
    - the side-chain ring of third-generation cephalosporins
    - Hantzsch products of thioureas
    - a thiazole with an amino group between its S and N
    - NH2 on carbon 2 of an aromatic five-ring with sulfur and nitrogen
    - exocyclic nitrogen on the carbon between S and N of a 1,3-azole
    - an isothiourea unit N-C(=N)-S built into an aromatic five-membered ring
    - the amino-substituted S,N heteroarene of dasatinib, mirabegron and cefotaxime
    - Which of these compounds contain an aminothiazole ring?
    - nitrogen substituents on C2 of a thiazole
  cost: 2

- name: dihydrobenzofuran
  description: "Number of dihydrobenzofuran ring systems, with any substituents, alone or within a larger one: benzene fused to a tetrahydrofuran next to its oxygen."
  smarts: c1ccc2OCCc2c1
  match: c1ccc2OCCc2c1
  near_miss: c1ccc2occc2c1
  aliases: ["2,3-dihydrobenzofuran", "coumaran"]
  examples:
    - a benzofuran with its five-membered ring reduced
    - the oxygen analogue of indoline
    - which are built on the dihydrobenzofuran core
    - benzo-fused saturated five-ring with one oxygen attached to the aromatic ring
    - benzene bridged at ortho positions by O-CH2-CH2
    - half-saturated 6-5 bicycle with an aryl ether oxygen at position 1
    - the five-membered cyclic aryl ether of darifenacin and carbofuran
    - Is there a dihydrobenzofuran anywhere in this molecule?
    - benzene fused to a tetrahydrofuran
  cost: 4
