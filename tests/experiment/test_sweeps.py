import json
import shutil
from itertools import product
from pathlib import Path

import pytest
from scripted import Scripted, says

from chemproto.errors import InputError
from chemproto.experiment.flags import Overrides
from chemproto.experiment.folder import RunFolder, question_key
from chemproto.experiment.rescore import rescore
from chemproto.experiment.runner import run
from chemproto.experiment.study import prepare

OUT = RunFolder("out")
QUESTIONS = """
- {id: count, question: How many are there, plan: count(all)}
- {id: polar, question: Which have a TPSA over 90 and a logP over 1, plan: filter(tpsa > 90 and logp > 1)}
"""


@pytest.fixture
def swept(write):
    def experiment(sweep, arm="protocol = 'grounded'", questions=QUESTIONS, top=""):
        write("q.yaml", questions)
        return write("e.toml", f"questions = 'q.yaml'\n{top}\n[sweep]\n{sweep}\n[[arms]]\n{arm}\n")

    return experiment


def test_every_arm_runs_at_each_combination_into_a_folder_that_resumes(swept):
    path = swept("model = ['a', 'b']\nsample = [3, 'all', 30]", "protocol = 'single'\ncolumns = ['tpsa', 'logp']")
    with Scripted("Answer: 3") as server:
        run(path, out="out", base_url=server.url, limit_calls=3)
        run(path, out="out", base_url=server.url)
    rows = OUT.trials()
    ran = [(row["model"], row["sample"], row["question_id"]) for row in rows]
    assert sorted(ran) == sorted(product("ab", (3, 30), ("count", "polar")))
    assert [request["model"] for request in server.requests] == [row["model"] for row in rows]
    counted = {
        (row["sample"], row["expected"]["number"], row["score"]) for row in rows if row["question_id"] == "count"
    }
    assert counted == {(3, 3, 1), (30, 30, 0)}
    asked = {question_key(question): question for question in OUT.questions()}
    for row in rows:
        question = asked[question_key(row)]
        assert question["expected"] == row["expected"]
        assert sum(each["set"] == question["molecules"] for each in OUT.molecules()) == row["sample"]


def test_rescoring_judges_each_sample_by_its_own_answer(swept):
    with Scripted("Answer: 3") as server:
        path = swept("sample = [3, 30]", "protocol = 'single'\ncolumns = ['tpsa', 'logp']")
        run(path, out="out", model="scripted", base_url=server.url)
    rows = OUT.trials()
    assert rescore("out") == 0 and OUT.trials() == rows
    assert {row["sample"]: row["score"] for row in rows if row["question_id"] == "count"} == {3: 1, 30: 0}


def test_a_sized_library_has_that_size_and_what_its_question_needs(swept):
    more = "".join(f"- {{question: q, plan: mean({name})}}\n" for name in ("qed", "mol_weight", "heavy_atoms"))
    study = prepare(swept("library_size = [2, 7, 'all']", questions=QUESTIONS + more), Overrides())
    needs = {"count": set(), "polar": {"tpsa", "logp"}, "q3": {"qed"}, "q4": {"mol_weight"}, "q5": {"heavy_atoms"}}
    assert {slot.point.library_size for slot in study.slots} == {2, 7, len(study.library.offered)}
    for slot in study.slots:
        offered = {operation.name for operation in slot.library.offered}
        assert len(offered) == slot.point.library_size and offered >= needs[slot.question.id]
        assert (slot.library == study.library) == (len(offered) > 7)


def test_a_flag_gives_its_axis_one_value(swept):
    study = prepare(swept("model = ['local', 'local:small']\nsample = [3, 5]"), Overrides(sample=4, model="local"))
    assert [(slot.id, len(slot.question.molecules)) for slot in study.slots] == [
        ("grounded/count/1", 4),
        ("grounded/polar/1", 4),
    ]


def test_a_question_about_a_molecule_that_a_sample_lacks_is_left_out_at_every_size(swept, write, capsys):
    write("two.csv", "name,smiles\nethane,CC\nbutane,CCCC\n")
    both = "- question: q\n  plan: values(logp, of=pick('ethane', 'butane'))\n"
    study = prepare(swept("sample = [1, 2]", questions=QUESTIONS + both, top="molecules = 'two.csv'"), Overrides())
    assert {slot.question.id for slot in study.slots} == {"count", "polar"}
    assert "q3 is left out: the sample of 1 lacks" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("sweep", "top", "message"),
    [
        ("sample = [10, 31]", "", "has 30 molecules, not 31"),
        ("sample = [0]", "", r"sweep.sample\[1\]: a size is"),
        ("sample = 10", "", "this is a list"),
        ("sample = [5]", "sample = 3", "remove one"),
        ("samples = [5]", "", "did you mean 'sample'"),
        ("library_size = [5]", "library = 'study'", "offers 4 operations, not 5"),
        ("model = ['locl']", "", "did you mean 'local'"),
        ("model = ['gone.gguf']", "", "gone.gguf: no such file"),
    ],
)
def test_a_bad_sweep_is_refused(swept, sweep, top, message):
    with pytest.raises(InputError, match=message):
        prepare(swept(sweep, "protocol = 'single'\nmodel = 'local'", top=top), Overrides())


def test_cut_prompts_do_not_stop_a_run(swept, write):
    write("many.csv", "name,smiles\n" + "".join(f"alkane number {n},CC\n" for n in range(1500)))
    path = swept("", "protocol = 'single'\ncolumns = ['logp']", top="molecules = 'many.csv'\ntrials = 6")
    with Scripted(says("Answer: 3", usage={"prompt_tokens": 2048, "completion_tokens": 2})) as server:
        run(path, out="out", model="scripted", base_url=server.url)
    assert [(row["status"], row["raised"]) for row in OUT.trials()] == [("lost", "PromptCut")] * 12


def test_a_folder_of_an_earlier_release_says_why_it_cannot_resume(swept):
    path = swept("")
    shutil.copytree(Path(__file__).parents[1] / "analysis" / "format_1", "out")
    with pytest.raises(InputError, match="another release, whose prompts"):
        run(path, out="out")


def test_a_mistyped_extra_body_is_not_echoed(swept, cli):
    body = json.dumps({"api_key": "sk-hush"})
    status, _, error = cli("check", swept("", top=f"[models.m]\nextra_body = '{body}'"))
    assert status == 2 and "models.m.extra_body" in error and "hush" not in error


@pytest.mark.parametrize(("questions", "said"), [(3, "no difference"), (10, "roughly 0.49"), (200, "roughly 0.10")])
def test_a_dry_run_says_what_difference_could_show(swept, cli, questions, said):
    # Cohen's tables: a paired test has 80% power at d = 1.0 with 10 pairs, and at d = 0.2 with 199.
    path = swept("sample = [3, 5]", questions="- {question: q, plan: count(all)}\n" * questions)
    assert said in cli("run", path, "--dry-run")[1]
