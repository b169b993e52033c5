import csv
import re
import shutil
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from analysis_lab import HEAVIEST, above, code_ir, single, stored, text, without

import chemproto
from chemproto.experiment.folder import RunFolder
from chemproto.report import write_report

MARKUP = "</script><img src=x onerror=alert(1)>$\\frac{$ [bold]"


class Page(HTMLParser):
    """A report's tags and words, before its script runs."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words += "" if self.cdata_elem else data

    def count(self, tag, **attributes):
        return sum(name == tag and attributes.items() <= own.items() for name, own in self.tags)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    arms = [text(), code_ir(), {"protocol": "vector", "model": "reporter"}]
    slips, settings = {"structure": without("imatinib")}, {"published": True, "departures": ["The prompts are ours."]}
    folder = stored(tmp_path_factory.mktemp("study"), arms, [above(400), HEAVIEST], slips, **settings)
    write_report([folder])
    return folder


@pytest.fixture
def copy(study, tmp_path):
    return shutil.copytree(study, tmp_path / "copy")


def test_the_terminal_shows_ours_beside_the_published_figures(study, summary):
    said = summary(study)
    assert re.search(r"text prose 0\.312 .*published prose 0\.911 18\.56 5,414 4 3,735 code_ir", said)
    assert "$0.0035" not in said  # the table is at the models' own prices, and that one is not
    assert "vector metadata" in said
    assert "text ÷ code_ir" in said
    assert "text/heaviest/1: wrong, 0.250, by structure dropped imatinib; added simvastatin" in said


def test_an_eighty_column_terminal_breaks_no_figure(study, summary, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "80")
    said = " ".join(re.sub(r"\x1b\[[\d;]*m", "", summary(study)).split())
    assert "published prose 0.911 18.56 5,414 4 3,735" in said


def test_the_page_opens_with_the_finding_and_needs_no_network(study):
    html, page = (study / "report.html").read_text(), Page(study / "report.html")
    assert re.search(
        r"<h1>On 2 questions, the replies of code_ir scored 1.000 against 0.312 for text.*given its arguments", html
    )
    links = [value for _, attributes in page.tags for key, value in attributes.items() if key.endswith(("src", "href"))]
    assert links
    assert all(link.startswith(("#", "data:")) for link in links)
    assert not re.search(r"url\((?!#)|@import", html)


def test_tables_figures_and_methods_are_written_beside_it(study):
    with (study / "tables" / "summary.csv").open() as file:
        scores = {(row["arm"], row["source"]): float(row["score"]) for row in csv.DictReader(file)}
    assert (scores["text", "measured"], scores["text", "published"]) == ((3 / 4 + 2 / 4) / 4, 0.911)
    figures = {path.stem: ElementTree.parse(path).getroot() for path in (study / "figures").iterdir()}
    assert figures.keys() >= {"score_cost", "score_seconds", "score_tokens", "score_bytes", "time_by_role", "outcomes"}
    assert "vector (given its arguments)" in figures["score_cost"].itertext()
    methods = (study / "methods.md").read_text()
    for fact in ("- The prompts are ours.", "where the study has 2 trials", "temperature = 0,", "rdkit = 20"):
        assert fact in methods


def test_the_same_run_gives_the_same_page(study, copy):
    assert write_report([copy]).read_bytes() == (study / "report.html").read_bytes()


def test_names_questions_and_replies_stay_text(tmp_path, cli):
    with (tmp_path / "own.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["name", "smiles"], [MARKUP, "CCCCCCCCCC"], ["water", "O"]])
    question = above(100, id="=1+1", kind=MARKUP, molecules="own.csv")
    questions = [question | {"question": f"{question['question']} {MARKUP}"}, question | {"id": "b", "kind": "plain"}]
    slips = {"solver": lambda _: "They are water. <script>alert(2)</script> \ud800"}
    folder = stored(tmp_path, [single(f"=cmd{MARKUP}".replace("/", ""))], questions, slips, trials=21)
    status, out, _ = cli("report", folder)
    page = Page(folder / "report.html")
    assert (status, page.count("script"), page.count("img")) == (0, 3, 0)  # the index, one block and the code
    assert f"dropped {MARKUP}" in out
    assert "<img" not in (folder / "methods.md").read_text().replace("\\<", "")
    for path in (folder / "figures").iterdir():
        assert not [element for element in ElementTree.parse(path).iter() if element.tag.endswith(("script", "img"))]
    for path in (folder / "tables").iterdir():
        with path.open() as file:
            assert not [cell for row in csv.reader(file) for cell in row if cell.startswith("=")]


def test_timings_taken_concurrently_are_marked(study, tmp_path, cli):
    folder = stored(tmp_path, [single("A")], [above(400), above(300)], flags={"concurrency": 2})
    assert "Timed with --concurrency 2" in cli("report", folder)[1]
    assert "Seconds (concurrent)" in Page(folder / "report.html").words
    assert "concurrency 2" in (folder / "figures" / "score_seconds.svg").read_text()
    assert "(concurrency 2)" in cli("trace", folder)[1]
    assert "concurrent" not in Page(study / "report.html").words


def test_a_comparison_flags_what_differs_and_pairs_only_like_questions(study, tmp_path, cli):
    other = stored(
        tmp_path,
        [text(models=dict.fromkeys(text()["models"], "solver"))],
        [above(400), above(300, id="heaviest")],
        script=lambda *_: "None.",
    )
    manifest = RunFolder(other).manifest()
    RunFolder(other).write_manifest(manifest | {"versions": manifest["versions"] | {"rdkit": "2031.3.1"}})
    status, out, _ = cli("report", study, other, "--out", tmp_path / "both")
    assert status == 0
    assert "These 2 runs differ in model, endpoint, RDKit, questions, arms and models of text." in " ".join(out.split())
    assert "2031.3.1" in Page(tmp_path / "both" / "report.html").words
    with (tmp_path / "both" / "tables" / "changes.csv").open() as file:
        [change] = csv.DictReader(file)
    assert (change["arm"], change["questions"], float(change["reply_score_change"])) == ("text", "1", -0.375)


def test_rescoring_mends_stored_scores_with_no_model(study, copy, cli):
    folder = RunFolder(copy)
    folder.write("trials.jsonl", [row | {"score": 1.0, "outcome": "exact"} for row in folder.trials()])
    assert cli("report", copy, "--rescore")[0] == 0
    assert chemproto.load(copy).score.tolist() == chemproto.load(study).score.tolist()
    assert (copy / "tables" / "summary.csv").read_text() == (study / "tables" / "summary.csv").read_text()


@pytest.mark.parametrize("kept", [0, 1])
def test_a_run_that_was_cut_short(copy, cli, kept):
    lines = (copy / "trials.jsonl").read_text().splitlines(keepends=True)
    (copy / "trials.jsonl").write_text("".join(lines[:kept]) + lines[kept][:50])
    status, out, _ = cli("report", copy)
    assert status == 0
    assert f"{kept} of the 6 planned trials are scored" in " ".join(out.split())
    assert len(chemproto.load(copy)) == kept


def test_bad_input_gets_one_line(study, tmp_path, cli):
    (tmp_path / "file").touch()
    for words, cause in [
        ([], "name a run's folder"),
        ([tmp_path], "no manifest.json here"),
        ([study, "--out", tmp_path / "file"], "cannot write here"),
    ]:
        status, _, error = cli("report", *words)
        assert (status, error.count("\n")) == (2, 1)
        assert cause in error


def test_a_run_from_python_writes_its_report(tmp_path):
    trials = chemproto.run(protocol="grounded", trials=1, out=tmp_path)
    assert (len(trials), trials.attrs["folder"]) == (3, str(tmp_path))
    assert "grounded scored 1.000, with 3 of 3 trials exact" in Page(tmp_path / "report.html").words


def test_load_gives_frames(study):
    trials, spans = chemproto.load(study), chemproto.load(study, "spans")
    assert trials.groupby("arm").model_calls.mean().to_dict() == {"text": 4, "code_ir": 2, "vector": 1}
    assert spans["chemproto.wire_bytes"].sum() == trials.wire_bytes.sum()
    assert chemproto.load(study, "questions").id.tolist() == ["above-400", "heaviest"]
    with pytest.raises(chemproto.InputError, match="did you mean 'summary'"):
        chemproto.load(study, "sumary")
