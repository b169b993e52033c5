"""The trials that a run would make and the most that they could cost, with no model call."""

from collections.abc import Iterator, Sequence
from math import sqrt

from chemproto.experiment.progress import skipped_lines
from chemproto.experiment.study import PlannedTrial, Study
from chemproto.harness.call_bounds import call_bounds
from chemproto.meter import Limits, Spend
from chemproto.models import REFERENCE, context_of, count_tokens, most_spend

Z_LEVEL, Z_POWER = 1.96, 0.84
SPREAD = 0.5  # as when one of two arms is right and the other wrong on a quarter of the questions


def forecast_lines(study: Study, pending: Sequence[PlannedTrial], spent: Spend) -> Iterator[str]:
    """A line for each arm and question, then the total and what would go wrong."""
    limits = study.experiment.limits
    repeats: dict[tuple[str, str], list[PlannedTrial]] = {}
    order = [arm.name for arm in study.arms]
    for slot in sorted(pending, key=lambda slot: order.index(slot.arm.name)):
        repeats.setdefault((slot.arm.name, f"{slot.question.id} {slot.point}".strip()), []).append(slot)
    widths = max(map(len, order)), max((len(question) for _, question in repeats), default=0)

    spends: list[Spend] = []
    overflows: dict[tuple[str, str, str], list[str]] = {}
    for (arm, question), slots in repeats.items():
        most, overflow = _one_trial(study, slots[0])
        spends.append(_total([_capped(most, limits.trial, Spend())] * len(slots)))
        if overflow:
            overflows.setdefault((arm, str(slots[0].point), overflow), []).append(slots[0].question.id)
        yield f"{arm:<{widths[0]}}  {question:<{widths[1]}}  {_worded(len(slots), spends[-1])}"

    yield f"In all: {_worded(len(pending), _total(spends))}"
    if (allowed := _capped(_total(spends), limits.run, spent)) != _total(spends):
        yield f"Within the run's limits: {_worded(len(pending), allowed)}"
    yield f"Dollars are at each model's own prices or, where those are unknown, at {REFERENCE.source}."
    yield _resolution(len({slot.question.id for slot in study.slots}))
    yield from skipped_lines(study)
    for (arm, point, overflow), questions in overflows.items():
        asked = ", ".join(questions) + (f" at {point}" if point else "")
        yield f"{arm} on {asked}: {overflow}, which fails the trial; use --sample N"


def _resolution(questions: int) -> str:
    """The smallest difference in score that a paired t-test at the 5% level would find four times in five."""
    difference = (Z_LEVEL + Z_POWER) * SPREAD / sqrt(max(1e-9, questions - Z_LEVEL**2 / 2))  # Guenther's correction
    count = f"{questions:,} question{'s' * (questions != 1)}"
    if difference > 1:
        return f"With {count}, no difference in score between two arms can be shown; `chemproto generate` makes more."
    return (
        f"With {count}, the smallest difference in score that two arms can show is roughly {difference:.2f} "
        f"(95% confidence, 80% power, if differences on single questions have a standard deviation of {SPREAD})."
    )


def _worded(trials: int, most: Spend) -> str:
    return f"{trials} trial{'s' * (trials != 1)}, at most {most.calls:,} calls, {most.tokens:,} tokens, ${most.usd:.4f}"


def _total(spends: Sequence[Spend]) -> Spend:
    return Spend._make(map(sum, zip(Spend(), *spends, strict=True)))


def _capped(spend: Spend, limits: Limits, spent: Spend) -> Spend:
    caps = (getattr(limits, unit) for unit in Spend._fields)
    return Spend._make(
        amount if cap is None else min(amount, max(0, cap - used))
        for amount, cap, used in zip(spend, caps, spent, strict=True)
    )


def _one_trial(study: Study, slot: PlannedTrial) -> tuple[Spend, str | None]:
    """The most that it could spend, and whether its table will not or may not fit a model's context."""
    specs, spends = study.specs(slot.arm), []
    certain = possible = None
    for call in call_bounds(slot.arm, slot.question.text, slot.question.molecules) if specs else ():
        spec = specs[call.role]
        least, context = count_tokens(spec, call.messages), context_of(spec)
        spends.append(most_spend(spec, least + call.more_input, call.max_tokens))
        # The structure role needs room to retell the table as well as to read it.
        if context and least + (least if call.role == "structure" else 0) > context:
            certain = certain or f"the table is too long for the {call.role} role's context of {context:,} tokens"
        elif context and "reporter" not in slot.arm.settings and least + call.more_input > context:
            possible = possible or f"the table may be too long for the {call.role} role's context of {context:,} tokens"
    return _total(spends), certain or possible
