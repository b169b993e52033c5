import errno
from pathlib import Path

import pytest

PIN = '{"number": 30}'
CELL = '"{""number"": 30}"'
FILES = {  # the pin takes the place of «old|new»
    "alias.yaml": "- question: Å?\n  plan: &p count(all)«|\n  expected: PIN»\n"
    "- question: b?\n  plan: *p«|\n  expected: PIN»\n",
    "empty.yaml": "- question: a?\n  expected:«| PIN»  # to do\n  plan: count(all)\n",
    "stale.yaml": "# Å\n- question: a?\n  plan: count(all)\n  expected:«\n    number: 3| PIN»  # mine\n\n# end",
    "agrees.yaml": "- question: a?\n  plan: count(all)\n  expected:  # by hand\n    number: 30\n",
    "new.jsonl": '\n{ "question":"Å?","plan":"count(all)"«|, "expected": PIN» }\n',
    "stale.jsonl": '{"expected" : «{"number":3}|PIN»,"id":7,"question":"\\u00c5?","plan":"count(all)"}',
    "semicolon.csv": 'Question;Plan;Notes«|;expected»\n"Å;\nb?"; count(all) ;1,5«|;CELL»\n\n',
    "stale.tsv": "expected\tquestion\tplan\n«{number: 3}|CELL»\tÅ?\tcount(all)\n",
}


def version(template, side):
    head, *rest = template.split("«")
    for piece in rest:
        choices, tail = piece.split("»")
        head += choices.split("|")[side] + tail
    return head.replace("PIN", PIN).replace("CELL", CELL)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_every_other_byte_stays(write, cli, name, encoding, line_end):
    before, after = (version(FILES[name], side).replace("\n", line_end).encode(encoding) for side in (0, 1))
    path = write(name, before)
    status, _, err = cli("check", path, "--pin")
    assert (status, path.read_bytes()) == (0, after), err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- question: a?\n  plan: count(all)\n  expected:  # by hand\n    number: 3\n", "comments"),
        (
            "- {question: a, plan: count(all), expected: &e {number: 3}}\n- {question: b, expected: *e}\n",
            "more than the answers",
        ),
    ],
)
def test_what_cannot_be_kept_is_refused(write, cli, text, cause):
    path = write("q.yaml", text)
    status, _, err = cli("check", path, "--pin")
    assert (status, path.read_text()) == (2, text) and cause in err


def test_a_full_disk_loses_nothing(write, cli, monkeypatch):
    text = "- question: a?\n  plan: count(all)\n"
    path = write("q.yaml", text)

    def half(self, content):
        self.write_text("- ques")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half)
    status, _, err = cli("check", path, "--pin")
    assert (status, path.read_text(), list(path.parent.iterdir())) == (2, text, [path]) and "No space" in err
