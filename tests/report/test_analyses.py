"""The analyses, on runs whose every token and slip is scripted, so that the right figures can be worked out by hand."""

import re

import pytest
from analysis_lab import OWN_MODELS, above, chemist, code_ir, single, stored, text, without
from scripted import Failure, prompt_of, says

import chemproto
from chemproto.experiment.folder import RunFolder

QUESTIONS = [above(limit) for limit in range(200, 400, 10)]
WRITTEN = {"solver": 100, "planner": 20, "structure": 100, "property": 20, "reporter": 10}
CHEAP_WRITES_MORE = 1.5


def metered(request, slips):
    """Each call reads 100 tokens. The cheap solver loses a row on the last 8 questions."""
    model, reply = request["model"], chemist(request, slips)
    written = int(WRITTEN[model.removeprefix("cheap-")] * (CHEAP_WRITES_MORE if "cheap-" in model else 1))
    if model == "cheap-solver" and int(re.search(r"above (\d+)", prompt_of(request))[1]) >= 320:
        reply = without("imatinib")(reply)
    return says(reply, usage={"prompt_tokens": 100, "completion_tokens": written, "total_tokens": 100 + written})


@pytest.fixture(scope="module")
def costs(tmp_path_factory):
    mixed = OWN_MODELS | {"structure": "cheap-structure", "reporter": "cheap-reporter"}
    given = {"name": "given", "protocol": "code_ir", "arguments_from": "metadata", "reporter": "template"}
    arms = [
        *(single("A"), single("A'", "cheap-solver"), text("B")),
        *(text("C", transport="open_floor"), text("D", transport="open_floor", models=mixed)),
        given | {"model": "cheap-planner", "router": "flat"},
    ]
    hypotheses = [
        {"claim": "Roles double the tokens.", "metric": "tokens", "arm": "B", "baseline": "A", "at_least": 2},
        {"claim": "Mixing beats one call.", "metric": "cost_usd", "arm": "D", "baseline": "A", "at_most": 1},
    ]
    slips = {"cheap-planner": lambda _: "mol_weight"}
    return stored(tmp_path_factory.mktemp("costs"), arms, QUESTIONS, slips, metered, hypotheses=hypotheses)


# In millionths of a dollar: input at 1 and output at 2, and a fifth of that on the cheap model.
A, A_CHEAP, B = 100 + 2 * 100, (100 + 2 * 150) / 5, 400 + 2 * 150
D = (200 + 2 * 40) + (200 + 2 * 165) / 5


def test_the_three_costs(costs):
    ratios = chemproto.load(costs, "three_costs").set_index("effect")
    assert ratios.cost[["Decomposition", "Transport", "Model choice"]].tolist() == pytest.approx([B / A, 1, D / B])
    assert ratios.loc["Decomposition", ["input_tokens", "output_tokens", "cost_low"]].tolist() == pytest.approx(
        [4, 1.5, B / A]
    )
    assert ratios.published_cost["Model choice"] == 0.39


def test_the_forecast_is_set_against_the_real_cost(costs):
    before, after = chemproto.load(costs, "break_even").itertuples()
    assert (before.alpha, before.r, before.f) == pytest.approx((1.5, 0.2, 110 / 150))
    assert (after.alpha, after.f) == pytest.approx((2.05, 165 / 205))
    assert (after.forecast, after.real) == pytest.approx(((40 + 165 / 5) / 100, D / A))
    assert after.verdict == "beats one strong call"


def test_outcomes_are_counted_apart_and_a_wrong_answer_is_paid_for(costs):
    cheap = chemproto.load(costs, "outcomes").set_index("arm").loc["A'"]
    assert cheap[["exact", "abstained", "wrong", "failed"]].tolist() == [12, 0, 8, 0]
    assert cheap.usd_per_solved == pytest.approx(20 * A_CHEAP / 12 / 1e6)


def test_the_oracle_and_the_cascade(costs):
    oracle, cascade = chemproto.load(costs, "policies")[:2].itertuples()
    assert (oracle.policy, cascade.policy) == ("oracle (needs the answers)", "cascade (needs the answers)")
    assert oracle.cost_usd == pytest.approx((12 * A_CHEAP + 8 * A) / 20 / 1e6)
    assert cascade.cost_usd == pytest.approx((20 * A_CHEAP + 8 * A) / 20 / 1e6)
    assert oracle.reply_score == cascade.reply_score == 1


def test_hypotheses_are_judged(costs):
    judged = chemproto.load(costs, "hypotheses")
    assert judged.verdict.tolist() == ["supported", "refuted"]
    assert judged.measured.tolist() == pytest.approx([550 / 200, D / A])


def test_neither_a_worse_arm_nor_one_given_its_arguments_is_recommended(costs, summary):
    means = chemproto.load(costs, "summary").set_index("arm")
    assert (means.endpoint_cost_usd.idxmin(), means.score["given"]) == ("given", 1)
    said = summary(costs)
    assert "Recommended: A, the cheapest arm" in said
    assert "The cheapest, A', is not shown to be as good" in said
    assert "never recommended: given" in said


def test_many_trials_of_few_questions_show_no_significance(tmp_path, summary):
    hypothesis = {"claim": "Cheaper.", "metric": "cost_usd", "arm": "cheap", "baseline": "dear", "at_most": 0.9}
    arms = [single("dear"), single("cheap", "cheap-solver")]
    folder = stored(tmp_path, arms, QUESTIONS[:2], trials=11, hypotheses=[hypothesis])
    assert chemproto.load(folder, "ratios").cost_usd_low.isna().all()
    assert len(chemproto.load(folder, "by_question")) == 4
    assert chemproto.load(folder, "hypotheses").verdict[0].startswith("undecided")
    assert "No arm is recommended: 2 questions" in summary(folder)


def test_ratios_use_the_questions_that_every_arm_took(tmp_path, summary):
    two_operations = above(300, plan="filter(mol_weight > 300 and tpsa > 0)")
    folder = stored(
        tmp_path, [single("A"), {"protocol": "vector", "reporter": "template"}], [above(400), two_operations]
    )
    seconds = chemproto.load(folder).set_index(["arm", "question_id"]).seconds
    [ratio] = chemproto.load(folder, "ratios").seconds
    assert ratio == pytest.approx(seconds["A", "above-400"] / seconds["vector", "above-400"])
    assert "vector could not take 1 question: above-300" in summary(folder)


def test_failed_trials_count_and_lost_ones_do_not(tmp_path, summary):
    def script(request, slips):
        limit = re.search(r"above (\d+)", prompt_of(request))[1]
        return {"200": "Hmm.", "210": Failure(503)}.get(limit) or chemist(request, slips)

    folder = stored(tmp_path, [single("A")], QUESTIONS[:3], script=script)
    assert chemproto.load(folder, "summary").score[0] == 0.5
    assert "2 of the 3 planned trials are scored. In no mean: 1 attempt lost" in summary(folder)


def test_usage_that_was_not_reported_is_not_shown_as_zero(tmp_path, summary):
    folder = stored(
        tmp_path, [single("A"), single("B")], QUESTIONS, script=lambda *call: says(chemist(*call), usage=None)
    )
    assert chemproto.load(folder, "summary")[["tokens", "cost_usd", "daily_usd"]].isna().all(axis=None)
    said = summary(folder)
    assert "$0" not in said
    assert "No arm is recommended. The cost of A and B is unknown" in said


def test_ablation_pairs_an_arm_with_its_own_twin(tmp_path):
    arms = [code_ir(), text("full", history="full"), text(), text("lean", without="reporter")]
    folder = stored(tmp_path, arms, [above(400)], {"reporter": without("imatinib")}, metered)
    [row] = chemproto.load(folder, "ablation").itertuples()
    assert (row.arm, row.without) == ("text", "reporter")
    assert (row.score_change, row.cost_ratio) == pytest.approx((1 - 3 / 4 / 2, (B - 120) / B))


def test_each_fault_has_one_fate(tmp_path):
    arms = [text(), code_ir(), *(code_ir(fault, fault=fault) for fault in ("timeout", "approval"))]
    arms.append(text("stale", fault="stale"))
    slips = {"planner": lambda plan: plan.replace("150", "450")}
    folder = stored(tmp_path, arms, [above(100), above(150)], slips)
    RunFolder(folder).append("unscored.jsonl", RunFolder(folder).read("unscored.jsonl"))  # paused again on resume
    fates = chemproto.load(folder, "faults").set_index("protocol").drop(columns="arguments_from")
    assert fates.to_dict("index") == {
        "code_ir": {"injected": 4, "recovered": 1, "reported": 2, "silent_wrong": 0, "wrong_anyway": 1},
        "text": {"injected": 2, "recovered": 0, "reported": 0, "silent_wrong": 2, "wrong_anyway": 0},
    }
