"""The manual's examples run, page by page, in an empty folder."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ABSTAINED = 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    script = []
    for language, title, code in BLOCK.findall(page.read_text()):
        if title:
            (tmp_path / title).write_text(code)
        elif language == "python":
            script.append(code)
        elif language == "console":
            for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
                program, *words = shlex.split(command.replace("\\\n", " "), comments=True)
                status, out, err = cli(*words)
                assert program.endswith("chemproto")
                assert status in (0, ABSTAINED), err
                if words[0] == "ask":
                    assert all(line in out.splitlines() for line in shown.splitlines() if line.strip(". ")), out
    if script:
        done = subprocess.run([sys.executable, "-c", "\n".join(script)], capture_output=True, text=True, env=os.environ)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text())
    links = re.findall(r"\]\((?!http|#)([^)#\s]+\.\w+|[^)#\s]+/)[)#]", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
