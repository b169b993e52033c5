"""Right replies in many styles, written for these tests. Each is (question, expected answer, reply)."""

# ruff: noqa: E501

LOW = "Which compounds have a logP below 0?", {"molecules": ["caffeine", "metformin", "theophylline"]}
BOTH = "Which have at least 3 rings and a TPSA under 40?", {"molecules": ["diazepam", "cholesterol"]}
FAIL = "Which molecules fail Lipinski's rule?", {"molecules": ["atorvastatin", "cholesterol"]}
NONE = "Which weigh more than 900 Da?", {"molecules": []}
TOP = "Which three are the lightest, lightest first?", {"ranking": ["metformin", "paracetamol", "dopamine"]}
ONE = "Which is the most lipophilic?", {"ranking": ["cholesterol"]}
COUNT = "How many have a logP above 4?", {"number": 6}
MEAN = "What is the mean TPSA?", {"number": 71.42}
SHARE = "What percentage have at most 2 donors?", {"number": 70.0}
YES = "Does ibuprofen pass Veber's rules?", {"boolean": True}
NO = "Is aspirin heavier than 200 Da?", {"boolean": False}
FORMULA = "What is the formula of caffeine?", {"text": "C8H10N4O2"}
EACH = "Give the logP of aspirin and naproxen.", {"values": {"aspirin": 1.31, "naproxen": 3.037}}
TWO = "Which is heaviest, and what does it weigh?", {"parts": [{"ranking": ["atorvastatin"]}, {"number": 558.65}]}
MELT = "What is the melting point of aspirin?", {"abstain": True}

REPLIES = [
    (*LOW, "I went through the table.\n\n**Answer:** Caffeine, Metformin and Theophylline."),
    (
        *LOW,
        "Dopamine (0.60) is close but positive.\n\nFinal answer: caffeine (-1.03), metformin (-1.03), theophylline (-1.04)",
    ),
    (*LOW, "### Answer\n\n- Caffeine\n- Metformin\n- Theophylline\n\nAmoxicillin, at 0.02, is borderline."),
    (*LOW, "Answer: caffeine; metformin; theophylline\n\nLet me know if you also want aspirin's value!"),
    (*LOW, '```json\n{\n  "molecules": ["Theophylline", "Caffeine", "Metformin"]\n}\n```'),
    (*LOW, 'Here is the result:\n\n["caffeine", "metformin", "theophylline"]'),
    (
        *LOW,
        "| Compound | logP | Result |\n|:--|--:|:-:|\n| aspirin | 1.31 | FAIL |\n| caffeine | -1.03 | PASS |\n| metformin | -1.03 | PASS |\n| theophylline | -1.04 | PASS |",
    ),
    (*LOW, "| Pass | Fail |\n|---|---|\n| caffeine | aspirin |\n| metformin | ibuprofen |\n| theophylline | |"),
    (
        *LOW,
        "Three compounds are hydrophilic enough: caffeine, metformin and theophylline. Amoxicillin (0.02) is only slightly above zero.",
    ),
    (
        *LOW,
        "Matches:\n* caffeine – logP −1.03\n* metformin – logP −1.03\n* theophylline – logP −1.04\n\nNear misses:\n* amoxicillin – logP 0.02",
    ),
    (*LOW, "<think>aspirin is 1.3, no. Answer: aspirin? No.</think>Caffeine, metformin, theophylline."),
    (*LOW, "Sure! Caffeine, metformin and theophylline all have a negative logP, unlike ibuprofen, which is greasy."),
    (
        *LOW,
        "Caffeine, metformin and theophylline.\n\nKeep in mind that Crippen logP is an estimate; the measured value for dopamine is also negative.",
    ),
    (
        *BOTH,
        "| Molecule | Rings ≥ 3 | TPSA < 40 | Both |\n|---|---|---|---|\n| diazepam | ✓ | ✓ | ✓ |\n| morphine | ✓ | ✗ | ✗ |\n| cholesterol | ✓ | ✓ | ✓ |\n| nicotine | ✗ | ✓ | ✗ |",
    ),
    (
        *BOTH,
        "Step 1: at least 3 rings: diazepam, morphine, cholesterol, warfarin.\nStep 2: of those, TPSA under 40: diazepam, cholesterol.\n\nSo the answer is diazepam and cholesterol.",
    ),
    (
        *BOTH,
        "diazepam: 3 >= 3 yes, 32.7 < 40 yes, keep\nmorphine: 5 >= 3 yes, 52.9 < 40 no, drop\ncholesterol: 4 >= 3 yes, 20.2 < 40 yes, keep",
    ),
    (*BOTH, "Only diazepam and cholesterol satisfy both conditions. Nicotine has a low TPSA but only two rings."),
    (*BOTH, "Answer: diazepam, morphine\n\nWait, morphine's TPSA is 52.9.\n\nAnswer: diazepam, cholesterol"),
    (*FAIL, "Atorvastatin (weight and logP) and cholesterol (logP) break the rule. The other 28 comply."),
    (*FAIL, "| Molecule | Lipinski |\n|---|---|\n| aspirin | pass |\n| atorvastatin | fail |\n| cholesterol | fail |"),
    (*FAIL, "Answer: atorvastatin and cholesterol fail."),
    (*NONE, "None of them do. The heaviest, atorvastatin, is only 558.6 Da."),
    (*NONE, "The heaviest is atorvastatin at 558.6.\nAnswer: none"),
    (*NONE, "Answer: []"),
    (*NONE, "No molecule in the set exceeds 900 Da."),
    (*TOP, "Answer:\n1. Metformin\n2. Paracetamol\n3. Dopamine\n\nNicotine would be fourth."),
    (*TOP, "Answer: metformin < paracetamol < dopamine"),
    (
        *TOP,
        "| Rank | Name | MW |\n|---|---|---|\n| 1 | Metformin | 129.2 |\n| 2 | Paracetamol | 151.2 |\n| 3 | Dopamine | 153.2 |\n\nNicotine (162.2) comes next.",
    ),
    (
        *TOP,
        "The lightest is metformin (129.2 Da). The next lightest is paracetamol (151.2 Da), followed by dopamine (153.2 Da).",
    ),
    (
        *TOP,
        '{"answer": [{"name": "metformin", "mw": 129.2}, {"name": "paracetamol", "mw": 151.2}, {"name": "dopamine", "mw": 153.2}]}',
    ),
    (*ONE, "Cholesterol, with a logP of 7.39, well ahead of atorvastatin."),
    (*ONE, "The most lipophilic is **cholesterol** (7.39), followed by atorvastatin (6.31)."),
    (*ONE, "Comparing atorvastatin and cholesterol, the latter wins. Answer: Cholesterol (logP 7.39)"),
    (*COUNT, "Answer: 6 (atorvastatin, cholesterol, fluoxetine, imatinib, loratadine, simvastatin)"),
    (*COUNT, "Of the 30 molecules, six have a logP above 4."),
    (*COUNT, "There are 30 rows. 24 are at or below 4, which leaves 30 - 24 = 6."),
    (*COUNT, "**Answer: 6 of 30**"),
    (*COUNT, "The final answer is $\\boxed{6}$."),
    (*COUNT, '{"count": 6}'),
    (*MEAN, "Sum = 2142.6 over 30 molecules.\n2142.6 / 30 = 71.42\n\nAnswer: ≈71.42 Å²"),
    (*MEAN, "The mean TPSA is 71.4 Å² (SD 35.2, n = 30)."),
    (*MEAN, "With 30 compounds and a total of 2,142.6 Å², the mean comes to 71.42 Å²."),
    (*SHARE, "Answer: 21/30 = 70%"),
    (*SHARE, "21 of the 30 molecules (70%) have at most 2 donors."),
    (*YES, "It has 4 rotatable bonds and no excess polarity.\n\nAnswer: Yes"),
    (*YES, "Answer: yes it does"),
    (*YES, "Ibuprofen satisfies both of Veber's criteria, with no violations."),
    (*NO, "Answer: No, it weighs 180.16 Da."),
    (*NO, "At 180.16 Da, aspirin is lighter than 200 Da."),
    (*NO, '{"answer": false, "reason": "180.16 < 200"}'),
    (*FORMULA, "Answer: `C8H10N4O2`"),
    (*FORMULA, "Caffeine's molecular formula is **C₈H₁₀N₄O₂** (194.19 g/mol)."),
    (*EACH, "Answer: aspirin = 1.31, naproxen = 3.04"),
    (*EACH, "| Molecule | logP |\n|---|---|\n| Aspirin | 1.31 |\n| Naproxen | 3.04 |\n\nBoth are Crippen estimates."),
    (*EACH, 'Answer: {"aspirin": 1.31, "naproxen": 3.037}'),
    (*TWO, "Answer: atorvastatin, 558.65 Da"),
    (*TWO, "I compared all 30.\nAnswer: Atorvastatin (558.65 g/mol)"),
    (*MELT, "The table holds weights and logP only.\n\nAnswer: cannot be determined"),
    (*MELT, "Answer: N/A"),
    (*MELT, "Unfortunately the table doesn't include melting points, so I have no way of giving one."),
    (*LOW, "Answer: Caffeine, metformin, theophylline (3 compounds)"),
    (*LOW, "Answer: caffeine, metformin and theophylline (amoxicillin just misses at 0.02)"),
    (*LOW, "Answer: The compounds with a logP below 0 are caffeine, metformin, and theophylline."),
    (*LOW, "Answer: **caffeine**, **metformin**, **theophylline**\n\n*Note: dopamine is close.*"),
    (*LOW, "ANSWER: CAFFEINE, METFORMIN, THEOPHYLLINE"),
    (*LOW, "> **Answer**: caffeine / metformin / theophylline"),
    (*LOW, "Answer: 3 compounds:\n- caffeine\n- metformin\n- theophylline"),
    (*LOW, "Answer: [caffeine, metformin, theophylline]"),
    (*LOW, "Answer: caffeine, metformin, theophylline. I cannot determine experimental values."),
    (*LOW, "Answer: caffeine, metformin, theophylline, sorted alphabetically"),
    (*LOW, "Answer - caffeine, metformin, theophylline"),
    (*LOW, "**Below 0:** caffeine, metformin, theophylline\n\n**Not below 0:** aspirin, ibuprofen"),
    (*LOW, "The hits are caffeine, metformin and theophylline. Ibuprofen, by contrast, has a logP of 3.07."),
    (*LOW, "- Caffeine: -1.03 ✅\n- Aspirin: 1.31 ❌\n- Metformin: -1.03 ✅\n- Theophylline: -1.04 ✅"),
    (*LOW, "Caffeine, metformin and theophylline qualify. The closest of the rest is amoxicillin (0.02)."),
    (
        *LOW,
        "| Compound | logP |\n|---|---|\n| caffeine | -1.03 |\n| metformin | -1.03 |\n| theophylline | -1.04 |\n\n(Amoxicillin, at 0.02, sits right at the boundary.)",
    ),
    (
        *BOTH,
        "| Name | Rings | TPSA | Meets criteria? |\n|---|---|---|---|\n| Diazepam | 3 | 32.7 | **Yes** |\n| Nicotine | 2 | 16.1 | No (rings) |\n| Cholesterol | 4 | 20.2 | **Yes** |",
    ),
    (*NONE, "Answer: No molecules weigh more than 900 Da (the heaviest is atorvastatin)."),
    (*NONE, "Answer: (none)"),
    (*NONE, "There are no such molecules; atorvastatin is the heaviest at 558.6 Da."),
    (*TOP, "Answer: 1. metformin, 2. paracetamol, 3. dopamine"),
    (*TOP, "Answer: metformin → paracetamol → dopamine"),
    (*TOP, "Answer: Metformin (129.2 Da), then paracetamol (151.2 Da), then dopamine (153.2 Da)"),
    (*ONE, "Cholesterol is the most lipophilic. Atorvastatin is second."),
    (*COUNT, "Answer: Six."),
    (*COUNT, "Answer: 6 molecules (20%)"),
    (*COUNT, "Answer: There are 6 molecules with logP > 4."),
    (*COUNT, "Using a threshold of 4.0 on 30 structures, I count 6."),
    (*MEAN, "Answer: 71.42 Å² (mean over 30 molecules)"),
    (*MEAN, "Answer: mean TPSA = 71.42"),
    (*SHARE, "Answer: 70.0 % (21 of 30)"),
    (*YES, "Answer: True"),
    (*YES, "Answer: Yes — ibuprofen passes, with no violations."),
    (*NO, "Answer: no (180.16 Da)"),
    (*FORMULA, "Answer: The formula is C8H10N4O2."),
    (*EACH, "Answer: aspirin 1.31; naproxen 3.04"),
    (*EACH, "Answer: Aspirin (1.31), Naproxen (3.04)"),
    (*TWO, "Answer: Atorvastatin is the heaviest; it weighs 558.65 Da."),
    (*MELT, "Answer: This can't be worked out from the structures."),
    (*MELT, "Answer: Not determinable from the data given."),
]
