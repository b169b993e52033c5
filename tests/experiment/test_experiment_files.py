import json
import tomllib

import jsonschema
import pytest
from ruamel.yaml import YAML

import chemproto
from chemproto.errors import InputError
from chemproto.experiment.flags import Overrides
from chemproto.experiment.study import prepare

HEAD = 'questions = "study.yaml"\nlibrary = "study"\n'
TEXT = '[[arms]]\nprotocol = "text"\n'
HOSTED = '[models.big]\nmodel = "big"\nbase_url = "http://127.0.0.1:9/v1"\napi_key_env = "BIG_KEY"\n'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("trails = 2\n" + TEXT, "unknown key 'trails'; did you mean 'trials'"),
        ("trials = 0\n" + TEXT, "trials: input should be greater than or equal to 1"),
        (TEXT + "transprt = 'x'", "arm 'text': unknown key 'transprt'; did you mean 'transport'"),
        (TEXT + "transport = 'x'", "arms[1].transport: input should be 'in_process', 'open_floor' or 'mcp'"),
        (TEXT + "[models.a]\ntemprature = 1", "models.a: unknown key 'temprature'; did you mean 'temperature'"),
        (TEXT + "[limits.run]\ndollars = 1", "limits.run: unknown key 'dollars'"),
        (TEXT + "models = { planner = 'local' }", "the role 'structure' has no model"),
        (TEXT + "model = 'bgi'\n" + HOSTED, "unknown model 'bgi'"),
        (TEXT * 2, "two arms are named 'text'"),
        ('[[arms]]\nprotocol = "txet"', "did you mean 'text'"),
        (TEXT + "[[hypotheses]]\nclaim = 'c'\nmetric = 'score'\narm = 'text'", "nothing could refute it"),
        (TEXT + "[[hypotheses]]\nclaim = 'c'\nmetric = 'score'\narm = 'A'\nat_most = 1", "unknown arm 'A'"),
        ("", "the key 'arms' is missing"),
        ("trials = two", "line 3"),
        (TEXT + "model = 'local'\ncolumns = ['tpas']", "in columns: unknown operation 'tpas'"),
        ("[[arms]]\nname = 'a'", "arms[1]: the key 'protocol' is missing"),
        ("[arms]\nprotocol = 'text'", "head each with [[arms]]"),
        ("operations = 'mine.py'\n" + TEXT, "operations: this is a list; put it in [brackets]"),
        ('molecules = "C:\\Users\\a.csv"', "'single quotes'"),
        ('molecules = "data\\a.csv"', "'single quotes'"),
    ],
)
def test_a_bad_experiment_gets_one_line_with_its_place(write, content, message):
    with pytest.raises(InputError) as refusal:
        prepare(write("e.toml", HEAD + content), Overrides())
    assert message in str(refusal.value) and "e.toml" in str(refusal.value) and "\n" not in str(refusal.value)


def test_the_manifest_states_each_roles_model_and_effort(write):
    content = HEAD + TEXT + "model = 'big'\nmodels.reporter = 'local:small'\neffort.planner = 'high'\n" + HOSTED
    path = write("e.toml", "\ufeff" + content.replace("\n", "\r\n"))
    [arm] = prepare(path, Overrides()).manifest()["experiment"]["arms"]
    assert arm["models"] == {"planner": "big", "structure": "big", "property": "big", "reporter": "local:small"}
    assert arm["effort"] == {"planner": "high", "structure": "off", "property": "off", "reporter": "off"}


def test_the_model_flag_sets_every_role_and_takes_no_key_along(write):
    path = write("e.toml", HEAD + TEXT + "models.planner = 'big'\nmodels.reporter = 'local'\n" + HOSTED)
    study = prepare(path, Overrides(model="other", base_url="http://127.0.0.1:7/v1"))
    specs = study.specs(study.arms[0])
    assert len(specs) == 4
    assert {(spec.model, spec.api_key_env) for spec in specs.values()} == {("other", None)}


def test_a_sampling_model_gets_a_new_seed_in_each_trial(write):
    study = prepare(write("e.toml", HEAD + TEXT + "model = 'big'\n" + HOSTED + "temperature = 0.7"), Overrides())
    assert [study.specs(study.arms[0], trial)["planner"].seed for trial in (1, 2)] == [0, 1]


def test_arms_are_interleaved_and_each_goes_first_equally_often():
    slots = prepare("eighteen", Overrides()).slots
    rounds = [[slot.arm.name for slot in slots[start : start + 3]] for start in range(0, 18, 3)]
    assert len(slots) == 18 and all(sorted(arms) == ["code_ir", "text", "vector"] for arms in rounds)
    assert sorted(arms[0] for arms in rounds) == ["code_ir", "code_ir", "text", "text", "vector", "vector"]


def test_flags_choose_arms_and_other_questions_widen_the_library(write):
    path = write("q.yaml", "- {question: a, plan: filter(tpsa > 1)}\n- {question: b, expected: {number: 1}}")
    study = prepare("eighteen", Overrides(protocol=["vector", "grounded"], questions=path, trials=1))
    assert [slot.id for slot in study.slots] == ["vector/q1/1", "grounded/q1/1", "grounded/q2/1"]
    assert list(study.skipped["vector"]) == ["q2"]
    assert (study.experiment.library, study.experiment.published) == ("all", False)


def test_no_trial_uses_cached_columns_unless_its_arm_says_so(write):
    arms = '[[arms]]\nprotocol = "grounded"\n[[arms]]\nname = "warm"\nprotocol = "grounded"\ncolumn_cache = true'
    for no_cache, wanted in [(False, [False, True]), (True, [False, False])]:
        study = prepare(write("e.toml", HEAD + arms), Overrides(no_cache=no_cache))
        assert [study.engine_of(arm).cache for arm in study.arms] == wanted


def test_init_writes_a_study_that_runs_and_fits_its_schemas(write, cli, tmp_path):
    assert cli("init", "mine")[0] == 0
    mine = tmp_path / "mine"
    for name, data in [
        ("experiment", tomllib.loads((mine / "experiment.toml").read_text())),
        ("questions", YAML().load(mine / "questions.yaml")),
    ]:
        schema = json.loads((mine / "schemas" / f"{name}.schema.json").read_text())
        jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({**data, "trails": 1} if name == "experiment" else [{"question": "x"}], schema)
    for name in ("experiment.toml", "questions.yaml", "operations.py"):
        assert cli("check", mine / name)[0] == 0
    assert cli("run", mine / "experiment.toml", "--protocol", "grounded", "--out", "out")[0] == 0
    rows = (tmp_path / "out" / "trials.jsonl").read_text().splitlines()
    assert [json.loads(row)["outcome"] for row in rows] == ["exact"] * 3
    status, _, error = cli("init", "mine")
    assert status == 2 and "exists already" in error


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"trails": 1}, "did you mean 'trials'"),
        ({"molecules": ["CCO"]}, "from a file"),
        ({"dry_run": 1}, "command line"),
    ],
)
def test_python_names_a_keyword_that_it_cannot_take(tmp_path, keywords, message):
    with pytest.raises(InputError, match=message):
        chemproto.run(protocol="grounded", out=tmp_path, **keywords)
