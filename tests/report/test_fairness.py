"""Like against like. `format_1` is a real run: typed arms had every result right, and 4 of 6 replies wrong."""

import shutil
from pathlib import Path

import pytest
from analysis_lab import above, chemist, code_ir, single, stored, text, without
from scripted import says

import chemproto
from chemproto.experiment.folder import RunFolder

FORMAT_1 = Path(__file__).parents[1] / "analysis" / "format_1"
TWENTY = [above(limit) for limit in range(200, 400, 10)]
REPLIES = (23 / 24 / 2 + 15 / 16 / 2 + 1) / 3  # one molecule added, one dropped, one exact


@pytest.fixture
def old(tmp_path):
    return RunFolder(shutil.copytree(FORMAT_1, tmp_path / "old"))


def test_a_stored_run_is_compared_on_its_replies(summary):
    assert "the replies of code_ir scored 0.649 against 0.089 for text" in summary(FORMAT_1)
    means = chemproto.load(FORMAT_1, "summary").query("source == 'measured'").set_index("arm")
    assert (means.score.code_ir, means.reply_score.code_ir) == pytest.approx((1, REPLIES))
    ratios = chemproto.load(FORMAT_1, "ratios").set_index("pair").loc["text ÷ code_ir"]
    assert ratios.reply_score_difference == pytest.approx(means.score.text - REPLIES)
    assert ratios.isna().score_difference
    assert chemproto.load(FORMAT_1, "policies").reply_score[0] == pytest.approx(REPLIES)  # the oracle


def test_a_right_result_with_a_wrong_reply_is_marked_and_blamed(summary):
    counts = chemproto.load(FORMAT_1, "outcomes").set_index("arm").loc["code_ir"]
    assert counts[["exact", "wrong", "misreported"]].tolist() == [2, 4, 4]
    assert "code_ir/qed/1: exact result, wrong reply, 0.469, by reporter dropped omeprazole" in summary(FORMAT_1)


def test_result_bytes_of_a_stored_run_come_from_its_spans():
    trials = chemproto.load(FORMAT_1).set_index("trial_id")
    assert trials.result_bytes[["text/qed/1", "code_ir/tpsa-lipinski/1"]].tolist() == [0, 325]


def test_cost_least_is_true_of_the_whole_table(summary):
    assert "vector (given its arguments) cost least: $0.000121 a query" in summary(FORMAT_1)


def test_a_hypothesis_never_sets_a_typed_result_against_a_reply(old):
    manifest = old.manifest()
    claim = {"claim": "Typed wins.", "metric": "score", "arm": "text", "at_least": None, "at_most": 1}
    manifest["experiment"]["hypotheses"] = [claim | {"baseline": "code_ir"}]
    old.write_manifest(manifest)
    [judged] = chemproto.load(old.path, "hypotheses").itertuples()
    text_score = chemproto.load(old.path).query("arm == 'text'").score.mean()
    assert judged.test.startswith("reply_score of")
    assert judged.measured == pytest.approx(text_score / REPLIES)


def test_the_share_of_replies_read_in_each_way(old, summary):
    assert "read from" not in summary(old.path)
    ways = {"qed": "prose", "heaviest": "answer_line", "tpsa-lipinski": "template"}
    old.write("trials.jsonl", [row | {"reply_read_from": ways[row["question_id"]]} for row in old.trials()])
    assert "text 6 33.3% 0.0% 33.3% 33.3%" in summary(old.path)


def test_a_typed_arm_whose_reporter_slips_is_not_recommended(tmp_path, summary):
    cheap = code_ir(models={"planner": "cheap-planner", "reporter": "cheap-reporter"})
    folder = stored(tmp_path, [text(), cheap], TWENTY, {"cheap-reporter": without("imatinib")})
    assert chemproto.load(folder).score.eq(1).all()
    assert "Recommended: text," in summary(folder)


def test_an_arm_of_unseen_usage_is_unknown_and_never_recommended(tmp_path, summary):
    def script(request, slips):
        return says(chemist(request, slips), **{"usage": None} if "cheap" in request["model"] else {})

    folder = RunFolder(stored(tmp_path, [single("own", "cheap-solver"), single("A")], TWENTY, script=script))
    rows = folder.trials()
    free = {"input_tokens": 0, "output_tokens": 0, "cost_usd": 0, "endpoint_cost_usd": 0}
    next(row for row in rows if row["arm"] == "own").update(free)  # as a trial that broke off before any call
    folder.write("trials.jsonl", rows)
    assert chemproto.load(folder.path, "summary").set_index("arm").loc["own", ["tokens", "daily_usd"]].isna().all()
    said = summary(folder.path)
    assert "Recommended: A, the cheapest arm of known cost" in said
    assert "its tokens and cost are unknown" in said
    assert "cost least" not in said


def test_no_ratio_of_seconds_under_a_shared_prefix_cache(tmp_path, summary):
    arms = [single("warm", prefix_cache=True), single("cold"), single("apart", "cheap-solver")]
    folder = stored(tmp_path, arms, [above(400)])
    withheld = chemproto.load(folder, "ratios").set_index("pair").seconds.isna()
    assert withheld.to_dict() == {"warm ÷ cold": True, "warm ÷ apart": False, "cold ÷ apart": False}
    assert "warm and cold shared a prefix cache" in summary(folder)


def test_typed_arms_with_unlike_reporters_are_also_timed_with_none(old, summary):
    assert "no reporter" not in summary(old.path)
    manifest = old.manifest()
    manifest["experiment"]["arms"][1]["reporter"] = "template"
    old.write_manifest(manifest)
    reporting = [span for span in old.spans() if span["name"] == "invoke_agent reporter"]
    spent = sum(span["seconds"] for span in reporting if span["trial_id"].startswith("vector"))
    vector = chemproto.load(old.path, "summary").query("source == 'measured'").set_index("arm").loc["vector"]
    assert vector.seconds_to_result == pytest.approx(vector.seconds - spent / 6)
    assert "“Seconds with no reporter”" in summary(old.path)


def test_a_comparison_names_each_differing_setting_by_its_values(old, cli, tmp_path):
    manifest = old.manifest()
    manifest["experiment"]["arms"][2]["reporter"] = "template"
    manifest["experiment"]["library"] = "all"
    manifest["models"]["main"]["extra_body"] = {"api_key": "sk-old-0123456789abcdef", "top_k": 7}
    old.write_manifest(manifest)
    said = " ".join(cli("report", FORMAT_1, old.path, "--out", tmp_path / "both")[1].split())
    assert "differ in sampling, library and reporter of vector." in said
    assert "library differs study all reporter of vector differs model template" in said
    assert cli("report", old.path)[0] == 0
    written = [path for folder in (tmp_path / "both", old.path) for path in folder.rglob("*.*")]
    assert [path.name for path in written if "0123456789abcdef" in path.read_text()] == ["manifest.json"]
    assert "top_k = 7" in (old.path / "methods.md").read_text()
