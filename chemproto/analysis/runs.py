"""A run's scored trials as frames, by arm and by question."""

from collections.abc import Sequence
from functools import cached_property

import pandas as pd

from chemproto.analysis import statistics
from chemproto.analysis.frames import Row, frame_of
from chemproto.analysis.log import Log
from chemproto.analysis.statistics import Estimate

OUTCOMES = ("exact", "abstained", "wrong", "failed")
SCORES = ("score", "reply_score")
GIVEN = "given its arguments"
_COUNTS = ["input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens", "envelope_bytes", "endpoint_cost_usd"]
_NUMBERS = [*_COUNTS, *SCORES, "seconds", "model_calls", "wire_bytes", "cost_usd"]
_NEEDED = ["arm", "question_id", "kind", "trial", "trace_id", "outcome", "concurrency", *_NUMBERS]


class Run(Log):
    @cached_property
    def trials(self) -> pd.DataFrame:
        """One row a scored trial. What an endpoint did not report is NaN."""
        frame = frame_of(row for row in self.rows if row["status"] == "done")
        frame = frame.reindex(columns=list(dict.fromkeys([*frame.columns, *_NEEDED])))
        frame[_NUMBERS] = frame[_NUMBERS].apply(pd.to_numeric)
        return frame.assign(tokens=frame.input_tokens + frame.output_tokens)

    @cached_property
    def by_arm(self) -> dict[str, pd.DataFrame]:
        """Only the arms with a scored trial."""
        return dict(iter(self.trials.groupby("arm", sort=False)))

    @cached_property
    def unfaulted(self) -> list[str]:
        return [arm for arm in self.by_arm if not self.arms[arm]["fault"]]

    @cached_property
    def contenders(self) -> list[str]:
        """The arms that could be put to work: they read the question, and no fault was planted in them."""
        return [arm for arm in self.unfaulted if not self.is_given(arm)]

    @cached_property
    def routing(self) -> pd.DataFrame:
        """A `scale` run's rows: one for each query, router and size."""
        return frame_of(self.folder.read("routing.jsonl"))

    @cached_property
    def has_own_prices(self) -> bool:
        own, reference = self.trials.endpoint_cost_usd, self.trials.cost_usd
        return bool(own.notna().equals(reference.notna()) and (own - reference).abs().max() > 1e-12)

    @cached_property
    def price(self) -> str:
        """The column that compares costs. One reference price cannot tell a cheap model from a dear one."""
        mixed = len({model["model"] for model in self.models.values()}) > 1
        return "endpoint_cost_usd" if mixed and self.has_own_prices else "cost_usd"

    @property
    def price_note(self) -> str:
        prices = "uncached DeepSeek V3 prices" if self.price == "cost_usd" else "each model's own prices"
        return f"Cost is at {prices}."

    @property
    def seconds_heading(self) -> str:
        return "Seconds (concurrent)" if self.overlap > 1 else "Seconds"

    @cached_property
    def overlap(self) -> int:
        """The most trials that ran at once."""
        return max((row.get("concurrency") or 1 for row in self.rows), default=1)

    @cached_property
    def _question_means(self) -> dict[str, pd.DataFrame]:
        metrics = [*_NUMBERS, "tokens"]
        return {arm: trials.groupby("question_id")[metrics].mean() for arm, trials in self.by_arm.items()}

    def is_given(self, arm: str) -> bool:
        return self.arms[arm].get("arguments_from") == "metadata"

    def label(self, arm: str) -> str:
        """The arm's name, for a sentence or a plot, which has no column to say where its arguments came from."""
        return f"{arm} ({GIVEN})" if self.is_given(arm) else arm

    def describe(self, arm: str) -> Row:
        return {"arm": arm, "arguments_from": "metadata" if self.is_given(arm) else "prose"}

    def shared(self, arms: Sequence[str]) -> list[str]:
        """The questions that all these arms took."""
        taken = [set(self._question_means[arm].index) for arm in arms]
        return sorted(set.intersection(*taken)) if taken else []

    def values(self, arm: str, metric: str, questions: Sequence[str] | None = None) -> pd.Series:
        """The mean over each question's trials. A question on which the metric was never reported is left out."""
        values = self._question_means[arm][metric]
        return (values if questions is None else values[values.index.isin(questions)]).dropna()

    def mean(self, arm: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        return (statistics.share if metric in SCORES else statistics.mean)(self.values(arm, metric, questions))

    def ratio(self, arm: str, baseline: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        return statistics.ratio(self.values(arm, metric, questions), self.values(baseline, metric, questions))

    def difference(self, arm: str, baseline: str, metric: str, questions: Sequence[str] | None = None) -> Estimate:
        return statistics.difference(self.values(arm, metric, questions), self.values(baseline, metric, questions))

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
