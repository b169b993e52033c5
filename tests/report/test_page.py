"""The page in a headless Chromium. They skip if none is on PATH, unless CHEMPROTO_NEEDS_BROWSER is set."""

import os
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from analysis_lab import above, single, stored
from playwright.sync_api import expect, sync_playwright

from chemproto.experiment.folder import RunFolder
from chemproto.report import write_report

ROOT = Path(__file__).parents[2]
RUN = RunFolder(ROOT / "tests" / "analysis" / "format_1")
A4_WIDTH = 718  # CSS pixels between the margins
MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    if not program:
        (pytest.fail if os.environ.get("CHEMPROTO_NEEDS_BROWSER") else pytest.skip)("no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return write_report([RUN.path], tmp_path_factory.mktemp("page"))


@pytest.fixture
def visit(browser):
    """Open a report offline. An error in its script or a breach of its policy fails the test."""
    context, errors = browser.new_context(offline=True), []
    expect.set_options(timeout=60_000)

    def opened(path, link="", width=1280):
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: errors.append(message.text))
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path.as_uri() + link)
        return page

    yield opened
    context.close()
    assert errors == []


def test_it_names_its_model_defines_its_arms_and_marks_the_best(visit, report):
    page = visit(report)
    expect(page.locator("header")).to_contain_text("SmolLM2-1.7B-Instruct Q4_0, 1.0 GB")
    expect(page.locator("#s1 .terms dt")).to_have_text(["text", "code_ir", "vector", "flat (router)"])
    expect(page.locator("#table-summary [data-label='Reply score'] .best")).to_have_text(["0.649", "0.649"])
    expect(page.locator("#table-summary [data-label='Tokens'] .best")).to_have_text(["210"])


@pytest.mark.parametrize("trial", ["text/qed/1", "code_ir/qed/1"])
def test_a_trial_shows_every_prompt_reply_and_tool_call_whole(visit, report, trial):
    opened = visit(report, f"#trial={trial}").locator("#list .trial[open] > div")
    shown = opened.text_content()
    for span in (span["attributes"] for span in RUN.spans() if span["trial_id"] == trial):
        messages = [*span.get("gen_ai.input.messages", ()), *span.get("gen_ai.output.messages", ())]
        texts = [
            span.get(key) for key in ("chemproto.payload", "gen_ai.tool.call.arguments", "gen_ai.tool.call.result")
        ]
        assert all(text in shown for text in [*texts, *(each["content"] for each in messages)] if isinstance(text, str))
    fold = opened.locator(".fold").first
    expect(fold.locator("pre")).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("pre")).to_be_visible()


def test_every_molecule_lost_is_drawn_and_the_role_is_named(visit, report):
    [row] = [row for row in RUN.trials() if row["trial_id"] == "text/qed/1"]
    page = visit(report, "#trial=text/qed/1")
    lost = [f"{change} {name}" for change in ("dropped", "added") for name in row[change]]
    expect(page.locator("#list .molecules figure:has(use) figcaption")).to_have_text(lost)
    expect(page.locator("#list .blame strong")).to_have_text("property")


def test_choosing_a_question_sets_its_trials_side_by_side(visit, report):
    page = visit(report)
    assert [page.locator(f"#grid .{kind}").count() for kind in ("exact", "wrong", "misreported")] == [4, 14, 8]
    page.locator("#grid").get_by_text("QED above 0.6").click()
    expect(page.locator("#beside .trial[open] > summary code")).to_have_text(
        ["text/qed/1", "code_ir/qed/1", "vector/qed/1"]
    )
    expect(page.locator("#beside .blame strong")).to_have_text(["property", "reporter", "reporter"])
    assert len({box.bounding_box()["y"] for box in page.locator("#beside .trial[open]").all()}) == 1


def test_a_filter_and_a_trial_survive_reload_and_back(visit, report):
    page = visit(report)
    count, opened = page.locator("#count"), page.locator("#list .trial[open] > summary code")
    page.get_by_label("Outcome").select_option("not exact")
    expect(count).to_have_text("Showing 14 of 14.")
    page.get_by_label("Search the trials").press_sequentially("QED code_ir")
    expect(count).to_have_text("Showing 2 of 2.")
    page.locator("#list summary").last.click()
    page.reload()
    expect(opened).to_have_text(["code_ir/qed/2"])
    expect(page.get_by_label("Search the trials")).to_have_value("QED code_ir")
    page.go_back()
    expect(opened).to_have_count(0)
    page.go_back()
    expect(count).to_have_text("Showing 14 of 14.")
    page.go_back()
    expect(count).to_have_text("Showing 18 of 18.")


def test_tables_and_figures_are_saved_under_telling_names(visit, report):
    page = visit(report)
    assert page.locator("a.save").count() >= page.locator("table").count()
    with page.expect_download() as table:
        page.get_by_text("Save as CSV").first.click()
    with page.expect_download() as figure:
        page.get_by_text("Save as SVG").first.click()
    names = [each.value.suggested_filename for each in (table, figure)]
    assert names == ["eighteen-summary.csv", "eighteen-score_cost.svg"]
    assert table.value.path().read_bytes() == (report.parent / "tables" / "summary.csv").read_bytes()
    assert "code_ir" in ElementTree.parse(figure.value.path()).getroot().itertext()


def test_a_phone_has_an_arms_figures_in_view_together(visit, report):
    page = visit(report, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    row = page.locator("#table-summary tbody tr").first
    row.scroll_into_view_if_needed()
    for label in ("Arm", "Reply score", "Seconds", "Tokens", "Wire bytes"):
        expect(row.locator(f"[data-label='{label}']")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("names", [["costs"], ["faults"], ["ablation", "arguments"]], ids="+".join)
def test_it_prints_on_a4_with_no_column_lost(visit, tmp_path, names):
    page = visit(write_report([ROOT / "results" / "reference" / name for name in names], tmp_path), width=A4_WIDTH)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    boxes = [table.bounding_box() for table in page.locator("table").all()]
    assert len(boxes) > 2
    assert max(box["x"] + box["width"] for box in boxes) <= A4_WIDTH


def test_stored_words_stay_text(visit, tmp_path):
    question = above(400, id="a&b=#1", question=f"Which have a molecular weight above 400? {MARKUP}")
    slips = {"solver": lambda _: f"They are aspirin. {MARKUP} NaN \ud800"}
    folder = RunFolder(stored(tmp_path, [single(MARKUP.replace("/", ""))], [question], slips))
    folder.write("trials.jsonl", [row | {"details": {"margin": float("nan")}} for row in folder.trials()])
    page = visit(write_report([folder.path]))
    page.locator("#grid a.square").click()
    expect(page.locator("#list .trial[open] pre").first).to_contain_text(f"{MARKUP} NaN")
    assert page.locator("img").count() == 0


def test_ten_thousand_trials_open(visit, tmp_path):
    runpy.run_path(ROOT / "benchmarks" / "report.py")["enlarge"](RUN, RunFolder(tmp_path), 10_000)
    page = visit(write_report([tmp_path]), "#trial=vector/heaviest-554/2")
    expect(page.locator("#list .trial[open]")).to_contain_text("In order: atorvastatin")
    page.get_by_text("Show more").click()
    expect(page.locator("#count")).to_have_text("Showing 240 of 10,000.")
