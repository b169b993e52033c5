import csv
from collections import Counter

import pytest
from rdkit import Chem
from rdkit.Chem import QED, Crippen, Descriptors, rdMolDescriptors

from chemproto.experiment.flags import Overrides
from chemproto.experiment.study import prepare
from chemproto.paths import shipped
from chemproto.questions.files import read_entries


def test_the_studys_pinned_answers_follow_from_plain_rdkit():
    with (shipped("datasets") / "thirty.csv").open() as file:
        mols = {row["name"]: Chem.MolFromSmiles(row["smiles"]) for row in csv.DictReader(file)}
    permeable = [
        name
        for name, mol in mols.items()
        if rdMolDescriptors.CalcTPSA(mol) < 90
        and Descriptors.MolWt(mol) <= 500
        and Crippen.MolLogP(mol) <= 5
        and rdMolDescriptors.CalcNumHBD(mol) <= 5
        and rdMolDescriptors.CalcNumHBA(mol) <= 10
    ]
    drug_like = [name for name, mol in mols.items() if QED.qed(mol) > 0.6]
    heaviest = sorted(mols, key=lambda name: -Descriptors.MolWt(mols[name]))[:5]
    pinned = [entry.expected for _, entry in read_entries(shipped("questions") / "study.yaml")]
    assert pinned == [{"molecules": permeable}, {"molecules": drug_like}, {"ranking": heaviest}]
    assert (len(permeable), len(drug_like)) == (23, 16)


@pytest.mark.parametrize(
    ("name", "least_questions"),
    [
        ("eighteen", 3),
        ("grounded", 3),
        ("costs", 20),
        ("ablation", 3),
        ("faults", 3),
        ("prose", 200),
        ("arguments", 40),
        ("growth", 60),
    ],
)
def test_every_arm_of_a_shipped_experiment_takes_every_question(name, least_questions):
    study = prepare(name, Overrides())
    assert len(study.questions) >= least_questions
    assert not any(study.skipped.values())


def test_no_answer_in_growth_is_empty_total_or_tied_at_any_size():
    questions = prepare("growth", Overrides()).questions
    assert Counter(question.sample for question in questions) == {4: 20, 10: 20, 20: 20}
    for question in questions:
        answer = question.expected
        assert not any(len(tie) > 1 for tie in answer.ties), question.id
        if question.kind != "statistic":
            assert 0 < (answer.value if question.kind == "count" else len(answer.value)) < question.sample, question.id
