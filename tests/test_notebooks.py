"""Each notebook runs from top to bottom in an empty folder. Only its cell of settings is replaced, to keep it quick."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from scripted import Scripted

import chemproto

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


@pytest.fixture
def outputs(tmp_path):
    def execute(name, **settings):
        notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
        for cell in notebook.cells:
            if "parameters" in cell.metadata.get("tags", ()):
                cell.source += f"\nSETTINGS |= {settings!r}"
        NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
        shown = [output for cell in notebook.cells for output in cell.get("outputs", ())]
        return "\n".join(text for output in shown for text in output.get("data", {"": output.get("text")}).values())

    return execute


def test_the_eighteen_runs(outputs):
    with Scripted("They are aspirin and caffeine.") as server:
        shown = outputs("eighteen_runs", model="scripted", base_url=server.url)
    for part in ("vector/heaviest/2", "published", "<svg", "Blame: "):
        assert part in shown


def test_adding_questions(outputs, tmp_path):
    assert "rank(logp, desc, top=3)" in outputs("add_questions")
    [folder] = tmp_path.glob("results/*")
    trials = chemproto.load(folder)
    assert trials.kind.tolist() == ["threshold", "count", "ranking", "unanswerable"]
    assert set(trials.outcome) - {"abstained"} == {"exact"}


def test_adding_operations(outputs):
    shown = outputs("add_operations", sizes="4,all", library="properties,user")
    for part in ("fluoxetine", "hierarchical", "<svg"):
        assert part in shown
