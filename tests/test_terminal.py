import json

import pytest
from scripted import Failure, Scripted

ESCAPE = "\x1b]0;x\x07\x9b2J\u202e"


def is_plain(*texts):
    return not set("".join(texts)) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    "words",
    [
        ["ask", "--plan", "values(tpsa); at(smiles_string, 'b'); all"],
        ["ask", f"Which {ESCAPE} is it?"],
        ["check", "q.jsonl"],
        ["run", "--dry-run", "--protocol", "grounded", "--questions", "q.jsonl"],
    ],
)
def test_names_and_questions_do_not_steer_the_terminal(write, cli, words):
    write("m.csv", f"name,smiles\na{ESCAPE},CC\nb,CCC\nc{ESCAPE},bad(\n")
    write("q.jsonl", json.dumps({"id": f"i{ESCAPE}", "question": f"All{ESCAPE}?", "plan": "all"}))
    status, out, err = cli(*words, "--molecules", "m.csv")
    assert status in (0, 3) and out and is_plain(out, err), err


@pytest.mark.parametrize("step", [f"said{ESCAPE}", Failure(400, f"said{ESCAPE}")])
def test_nor_do_replies_and_error_bodies(cli, step):
    with Scripted(step) as server:
        _, out, err = cli("ask", "Heaviest?", "--protocol", "single", "--library", "study", *server.flags)
    assert "said" in out + err and is_plain(out, err)
