"""A run's scored trials as frames, by arm and by question."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from chemproto.analysis import statistics, timing
from chemproto.analysis.frames import Row, frame_of
from chemproto.analysis.log import Log
from chemproto.analysis.statistics import Estimate

OUTCOMES = ("exact", "abstained", "wrong", "failed")
SCORES = ("score", "reply_score")
GIVEN = "given its arguments"
MOST_UNSEEN = 0.1  # an arm's figure is unknown if more of its trials than this lack it
USAGE = ["model_calls", "input_tokens", "output_tokens", "cached_tokens", "cost_usd", "endpoint_cost_usd"]
_NUMBERS = [*SCORES, *USAGE, "reasoning_tokens", "seconds", "wire_bytes", "result_bytes", "envelope_bytes"]
_NEEDED = ["arm", "question_id", "kind", "trial", "trace_id", "outcome", "reply_outcome", "reply_read_from", *_NUMBERS]


class Run(Log):
    """A whole run, or its trials at one `point` of its sweep."""

    point: tuple[tuple[str, Any], ...] = ()

    @cached_property
    def parts(self) -> list["Run"]:
        """The run at each point of its sweep, sizes ascending. Arms are compared only within one."""
        if self.point or not self.axes:
            return [self]
        found = {tuple((axis, row[axis]) for axis in self.axes) for row in self.rows if row["status"] == "done"}
        models = self.experiment["sweep"].get("model", [])
        ordered = sorted(found, key=lambda point: [models.index(v) if axis == "model" else v for axis, v in point])
        return [self._at(point) for point in ordered] or [self]

    def _at(self, point: tuple[tuple[str, Any], ...]) -> "Run":
        part = Run(self.path)
        part.point, part.questions, part.span_lines, part.price = point, self.questions, self.span_lines, self.price
        part.attempts = [row for row in self.attempts if all(row[axis] == value for axis, value in point)]
        return part

    @cached_property
    def scored(self) -> list[Row]:
        return [row for row in self.rows if row["status"] == "done"]

    @cached_property
    def trials(self) -> pd.DataFrame:
        """One row a scored trial. What an endpoint did not report is NaN."""
        frame = frame_of(self.scored)
        frame = frame.reindex(columns=list(dict.fromkeys([*frame.columns, *_NEEDED])))
        if any("result_bytes" not in row for row in self.scored):  # the first release kept it in the spans alone
            frame["result_bytes"] = [account.result_bytes for account in self.accounts]
        frame[_NUMBERS] = frame[_NUMBERS].apply(pd.to_numeric)
        return frame.assign(tokens=frame.input_tokens + frame.output_tokens)

    @cached_property
    def accounts(self) -> list[timing.Account]:
        """What the spans say of each scored trial."""
        return [timing.account(self, row) for row in self.scored]

    @cached_property
    def by_arm(self) -> dict[str, pd.DataFrame]:
        """Only the arms with a scored trial."""
        return dict(iter(self.trials.groupby("arm", sort=False)))

    @cached_property
    def unfaulted(self) -> list[str]:
        return [arm for arm in self.by_arm if not self.arms[arm]["fault"]]

    @cached_property
    def contenders(self) -> list[str]:
        """The arms that read the question themselves and have no injected fault."""
        return [arm for arm in self.unfaulted if not self.is_given(arm)]

    @cached_property
    def typed(self) -> set[str]:
        """The arms that have a typed result beside their reply."""
        worded = {arm for arm, settings in self.arms.items() if settings.get("reporter")}
        return worded | {row["arm"] for row in self.scored if row["answer_from"] == "plan"}

    @cached_property
    def routing(self) -> pd.DataFrame:
        """A `scale` run's rows: one for each query, router and size."""
        return frame_of(self.folder.read("routing.jsonl"))

    @cached_property
    def knows_own_prices(self) -> bool:
        return bool(self.trials.endpoint_cost_usd.notna().equals(self.trials.cost_usd.notna()))

    @cached_property
    def has_own_prices(self) -> bool:
        """Whether the models' own prices are all known, and are not the reference ones."""
        gaps = (self.trials.endpoint_cost_usd - self.trials.cost_usd).abs()
        return self.knows_own_prices and bool(gaps.max() > 1e-12)

    @cached_property
    def price(self) -> str:
        """The column that compares costs."""
        return price_of([self])

    @property
    def seconds_heading(self) -> str:
        return "Seconds (concurrent)" if self.overlap > 1 else "Seconds"

    @cached_property
    def overlap(self) -> int:
        """The most trials that ran at once."""
        return max((row.get("concurrency") or 1 for row in self.rows), default=1)

    @cached_property
    def question_means(self) -> dict[str, pd.DataFrame]:
        """By arm, the mean of each metric over each question's trials."""
        trials = self.trials[["arm", "question_id", "tokens", *_NUMBERS]]
        to_result = trials.seconds - [account.of_role("reporter") for account in self.accounts]
        trials = trials.assign(all_bytes=trials.wire_bytes + trials.result_bytes, seconds_to_result=to_result)
        trials.loc[trials.tokens.isna() & (trials.model_calls == 0), "model_calls"] = math.nan  # made unseen, if at all
        means = {}
        for arm, group in trials.groupby("arm", sort=False):
            figures = group.drop(columns="arm").set_index("question_id").astype(float)
            figures.loc[:, figures.isna().mean() > MOST_UNSEEN] = math.nan
            means[arm] = figures.groupby("question_id", sort=False).mean()
        return means

    def is_given(self, arm: str) -> bool:
        return self.arms[arm].get("arguments_from") == "metadata"

    def label(self, arm: str) -> str:
        """The arm's name, marked if it was given its arguments."""
        return f"{arm} ({GIVEN})" if self.is_given(arm) else arm

    def describe(self, arm: str) -> Row:
        return {"arm": arm, "arguments_from": "metadata" if self.is_given(arm) else "prose", "typed": arm in self.typed}

    def shared(self, arms: Sequence[str]) -> list[str]:
        """The questions that all these arms took."""
        taken = [set(self.question_means[arm].index.tolist()) for arm in arms]
        return sorted(set.intersection(*taken)) if taken else []

    def values(self, arm: str, metric: str, questions: Sequence[str] | None = None) -> pd.Series:
        """The mean over each question's trials. A question on which the metric was never reported is left out."""
        values = self.question_means[arm][metric]
        return (values if questions is None else values.reindex(questions)).dropna()

    def mean(self, arm: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        return (statistics.share if metric in SCORES else statistics.mean)(self.values(arm, metric, questions))

    def ratio(self, arm: str, baseline: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        """The paired ratio of two arms' means. Of seconds, there is none if they shared a prefix cache."""
        if metric.startswith("seconds") and self.share_a_cache(arm, baseline):
            return Estimate(math.nan)
        return statistics.ratio(self.values(arm, metric, questions), self.values(baseline, metric, questions))

    def difference(self, arm: str, baseline: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        return statistics.difference(self.values(arm, metric, questions), self.values(baseline, metric, questions))

    def score_differences(self, arm: str, baseline: str, questions: Sequence[str]) -> Row:
        """The difference in reply score and, unless it would set a typed result against a reply, in `score`."""
        typed = {arm in self.typed, baseline in self.typed}
        metrics = SCORES if len(typed) == 1 else ("reply_score",)
        gaps = {f"{metric}_difference": self.difference(arm, baseline, metric, questions) for metric in metrics}
        return gaps | {"typed": all(typed)}

    def share_a_cache(self, *arms: str) -> bool:
        """Whether the arms call one model whose prefix cache served either, so that one could warm it for the other."""
        labels = (self.arms[arm]["models"].values() for arm in arms)
        models = ({self.models.get(label, {}).get("model", label) for label in each} for each in labels)
        cached = any(self.arms[arm]["prefix_cache"] or self.by_arm[arm].cached_tokens.any() for arm in arms)
        return cached and bool(set.intersection(*models))

    def twin(self, arm: str, *settings: str) -> str | None:
        """The scored arm that differs from this one only in lacking `settings`."""
        ignored = {"name", "description", "models", "effort", *settings}

        def same(other: str) -> bool:
            own, theirs = self.arms[arm], self.arms[other]
            alike = all(value == theirs.get(key) for key, value in own.items() if key not in ignored)
            # A role that is left out needs no model, so only the roles that both have are compared.
            for key in ("models", "effort"):
                alike &= all(theirs[key].get(role, value) == value for role, value in own[key].items())
            return alike and not theirs.get(settings[0])

        return next(filter(same, self.by_arm), None)


def reporters_differ(runs: Sequence[Run]) -> bool:
    """Whether a model words some arms' results and a template those of others."""
    return {"model", "template"} <= {run.arms[arm].get("reporter") for run in runs for arm in run.by_arm}


def price_of(runs: Sequence[Run]) -> str:
    """The column that compares costs: each model's own prices if there are several models and all are known."""
    mixed = len({model["model"] for run in runs for model in run.models.values()}) > 1
    known = all(run.knows_own_prices for run in runs) and any(run.has_own_prices for run in runs)
    return "endpoint_cost_usd" if mixed and known else "cost_usd"
