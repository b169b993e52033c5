import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemproto.errors import InputError
from chemproto.operations import load_library
from chemproto.plans import Engine
from chemproto.questions.files import read_entries
from chemproto.questions.loading import MoleculeChoice, load_questions

ODD_NAMES = "name,smiles\nno,C\n1e3,CC\n007,CCC\nnull,CCCC\n"
COUNT = "- question: How many?\n  plan: count(all)\n"


def load(path, **choice):
    return list(load_questions(path, load_library(), MoleculeChoice(**choice), Engine()))


def answers(path, **choice):
    return [question.expected.to_json() for question in load(path, **choice)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.yaml", "\ufeff\r\n- question: Größe ≤ 3?\r\n\r\n  expected: {number: 1e3}\r\n"),
        ("q.yaml", "- question: Größe ≤ 3?\n  expected:\n    number: 1000\n  plan:\n".encode("utf-16")),
        ("q.jsonl", '\ufeff\r\n{"question": "Größe ≤ 3?", "expected": {"number": 1000}, "plan": null}\r\n\r\n'),
        ("q.json", '[\n{"question": "Größe ≤ 3?", "expected": {"number": 1000}}\n]'),
        ("q.csv", 'My questions\n\nQuestion,Plan,Expected\nGröße ≤ 3?,,"{""number"": 1000}"\n,,\n'),
        ("q.csv", "question;expected;remarks;\nGröße ≤ 3?;{number: 1000};mine;\n"),
    ],
)
def test_files_as_people_save_them_give_the_same_question(write, name, content):
    [question] = load(write(name, content))
    assert (question.id, question.text, question.expected.value) == ("q1", "Größe ≤ 3?", 1000)


def test_yaml_retypes_nothing(write):
    write("odd.csv", ODD_NAMES)
    text = """
- id: 1e3
  kind: no
  molecules: odd.csv
  question: 1.10
  expected: {parts: [{molecules: [no, 1e3, 007, null]}, {boolean: no}, {text: 1e3}, {values: {007: 2}}]}
"""
    [question] = load(write("q.yaml", text))
    assert (question.id, question.kind, question.text) == ("1e3", "no", "1.10")
    assert [part.value for part in question.expected.parts] == [["no", "1e3", "007", "null"], False, "1e3", {"007": 2}]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("q.yaml", COUNT + "- qestion: x\n  plan: all", "line 3: unknown key 'qestion'; did you mean 'question'"),
        ("q.yaml", (COUNT + "  id: a\n") * 2, "line 4: the id 'a' is taken by line 1"),
        ("q.yaml", COUNT + "  plan: all", "line 3: not valid YAML"),
        ("q.yaml", "- question: Note: which?\n  plan: all", "line 1: not valid YAML"),
        ("q.yaml", "- question: What is the # of rings?\n  plan: all", "`#` starts a comment"),
        ("q.yaml", "question: x\nplan: all", "must be a list"),
        ("q.yaml", "# nothing yet", "no questions"),
        ("q.yaml", "- question: x", "add `plan` or `expected`"),
        ("q.yaml", f"- question: {'x' * 10_001}\n  plan: all", "10,001 characters"),
        ("q.yaml", "- question: x\n  plan: filter(tpas < 3)", "line 1: unknown operation 'tpas'"),
        ("q.yaml", "- question: x\n  expected: {molecules: [asprin]}", "did you mean 'aspirin'"),
        ("q.yaml", "- question: x\n  expected: {number: many}", "not a valid 'number'"),
        ("q.yaml", COUNT + "  expected: {number: 29}", "disagree"),
        ("q.yaml", COUNT + "  molecules: gone.csv", "no file 'gone.csv'"),
        ("q.jsonl", '\n{"question": "x", "plan": "all"', "line 2: not valid JSON"),
        ("q.jsonl", '{"question": "x", "expected": {"number": NaN}}', "nan is not an answer"),
        ("q.csv", "text,plan\nx,all", "no column is headed `question`"),
        ("q.csv", "question,expected\nx,14", "names no shape"),
        ("q.csv", "question,plan,molecule\nx,all,a.csv", "did you mean 'molecules'"),
        ("q.yaml", "- question:\xa0x\n  plan: all", "no-break spaces"),
        ("q.txt", "x", "ends in .yaml"),
    ],
)
def test_a_bad_file_gets_one_line_with_its_place(write, name, content, message):
    with pytest.raises(InputError) as refusal:
        load(write(name, content))
    assert message in str(refusal.value) and name in str(refusal.value) and "\n" not in str(refusal.value)


def test_molecules_are_found_beside_the_file_then_in_data_then_among_the_shipped(write):
    path = write("questions/q.yaml", COUNT + "  molecules: thirty.csv\n")
    assert answers(path) == [{"number": 30}]
    write("data/thirty.csv", ODD_NAMES)
    assert answers(path) == [{"number": 4}]
    write("questions/thirty.csv", "name,smiles\na,CCO\n")
    assert answers(path) == [{"number": 1}]


def test_on_other_molecules_the_plan_decides_and_a_bare_pin_refuses_a_sample(write):
    both = write("q.yaml", COUNT + "  molecules: thirty.csv\n  expected: {number: 30}\n")
    assert answers(both, sample=7) == [{"number": 7}]
    assert answers(both, file=write("odd.csv", ODD_NAMES)) == [{"number": 4}]
    with pytest.raises(InputError, match="does not hold for a sample"):
        load(write("p.yaml", "- question: x\n  expected: {number: 30}"), sample=7)


def test_pinning_yaml_touches_only_the_answers(write, cli):
    write("odd.csv", ODD_NAMES)
    path = write(
        "q.yaml",
        """# mine
- question: Small?   # keep
  plan: filter(heavy_atoms < 3)  # this too

- expected:
    ranking:
      - null
      - no
  # why
  question: How many?
  plan: >
    count(all)

- {question: All?, plan: count(all)}
""",
    )
    assert cli("check", path, "--molecules", "odd.csv", "--pin")[0] == 0
    assert (
        path.read_text()
        == """# mine
- question: Small?   # keep
  plan: filter(heavy_atoms < 3)  # this too
  expected: {"molecules": ["no", "1e3"]}

- expected: {"number": 4}
  # why
  question: How many?
  plan: >
    count(all)

- {question: All?, plan: count(all), "expected": {"number": 4}}
"""
    )
    assert cli("check", path, "--molecules", "odd.csv")[0] == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [("q.jsonl", '\n{"question": "n?", "plan": "count(all)"}\n'), ("q.csv", "Title\nquestion,plan\nn?,count(all)\n")],
)
def test_pinning_the_other_formats(write, cli, name, content):
    path = write(name, content)
    assert cli("check", path, "--pin")[0] == 0
    assert [entry.expected for _, entry in read_entries(path)] == [{"number": 30}]


FRAGMENTS = [
    "- ",
    "question: ",
    "plan: ",
    "expected: ",
    "{",
    "}",
    "[",
    "]",
    "\n",
    "  ",
    "&a ",
    "*a",
    "parts: ",
    "x",
    "!t ",
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=14), st.sampled_from(["yaml", "jsonl", "csv"]))
def test_any_file_is_read_or_refused(write, fragments, suffix):
    try:
        entries = read_entries(write(f"q.{suffix}", "- question: " + "".join(fragments)))
    except InputError as refusal:
        assert f"q.{suffix}" in str(refusal)
    else:
        assert all(entry.plan or json.dumps(entry.expected) for _, entry in entries)


def test_invalid_records_and_the_readers_choices_are_told(write, cli):
    write("m.csv", "name,smiles\na,CCO\nb,C1CC\na,CCN\nc,CCC\n")
    status, printed, notices = cli("check", write("q.yaml", COUNT), "--molecules", "m.csv")
    assert (status, '{"number": 3}' in printed) == (0, True)
    assert "m.csv: row 3 (b) is left out" in notices and "a (row 4)" in notices


def test_a_json_list_may_be_on_one_line(write, cli):
    listed = [{"question": "n?", "plan": "count(all)"}, {"question": "two?", "expected": {"number": 2}}]
    assert answers(write("q.json", json.dumps(listed))) == [{"number": 30}, {"number": 2}]
    assert "share a line" in cli("check", write("q.yaml", json.dumps(listed)), "--pin")[2]
    assert "is taken" in cli("check", write("q.json", json.dumps([each | {"id": "a"} for each in listed])))[2]


def test_a_pin_made_on_the_default_molecules_gives_way_on_others(write):
    odd = write("odd.csv", ODD_NAMES)
    assert answers(write("q.yaml", COUNT + "  expected: {number: 30}"), file=odd) == [{"number": 4}]
    with pytest.raises(InputError, match="disagree"):
        load(write("q.yaml", COUNT + "  expected: {number: 5}"), file=odd)


def test_pinning_keeps_the_answer_for_the_file_that_a_question_names(write, cli):
    text = COUNT + "  molecules: thirty.csv\n  expected: {number: 30}\n"
    path = write("q.yaml", text)
    assert cli("check", path, "--pin", "--molecules", write("odd.csv", ODD_NAMES))[0] == 2
    assert path.read_text() == text


def test_a_private_file_stays_private_when_pinned(write, cli):
    path = write("q.yaml", COUNT)
    path.chmod(0o600)
    cli("check", path, "--pin")
    assert "expected" in path.read_text() and path.stat().st_mode & 0o777 == 0o600
