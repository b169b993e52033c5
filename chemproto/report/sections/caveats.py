"""The notes that a reader needs before comparing a run's arms."""

from collections.abc import Sequence
from itertools import combinations

from chemproto.analysis.runs import Run, reporters_differ
from chemproto.analysis.words import counted, dollars, listed


def caveats(run: Run) -> list[str]:
    notes = []
    if given := list(filter(run.is_given, run.by_arm)):
        notes.append(
            f"Given its arguments, and so never recommended: {listed(given, 8)}. The other arms read theirs from the "
            "question's English."
        )
    if run.overlap > 1:
        notes.append(
            f"Timed with --concurrency {run.overlap}: trials overlapped, so seconds include waiting on each other."
        )
    if run.has_own_prices and any(not model["base_url"] for model in run.models.values()):
        notes.append("An embedded model sends no bill: its own prices are stated ones, listed under methods.")
    for arm, trials in run.by_arm.items():
        if all(row.get("raised") for row in run.scored if row["arm"] == arm):
            notes.append(f"{arm} raised an error in every trial, so its figures say nothing about it.")
        if unseen := int(trials.tokens.isna().sum()):
            effect = "leave those out" if len(run.values(arm, "tokens")) else "are unknown"
            notes.append(f"No usage was seen for {counted(unseen, 'trial')} of {arm}: its tokens and cost {effect}.")
    for arm, questions in run.manifest.get("skipped", {}).items():
        if questions:
            notes.append(f"{arm} could not take {counted(len(questions), 'question')}: {listed(list(questions))}.")
    return notes + cache_notes(run) + ([] if run.point else unfinished(run))


def reporter_notes(runs: Sequence[Run]) -> list[str]:
    note = (
        "A model words some arms' results and a template those of others. “Seconds with no reporter” takes that step "
        "out of each, so compare the typed arms' speed there."
    )
    return [note] * reporters_differ(runs)


def cache_notes(run: Run) -> list[str]:
    pairs = (pair for pair in combinations(run.by_arm, 2) if run.share_a_cache(*pair))
    sharing = list(dict.fromkeys(arm for pair in pairs for arm in pair))
    note = "shared a prefix cache, which one can warm for another, so no ratio of seconds is given between them."
    return [f"{listed(sharing, 8)} {note}"] if sharing else []


def unfinished(run: Run) -> list[str]:
    notes = []
    if len(run.scored) < run.manifest["planned"]:
        notes.append(f"{len(run.scored):,} of the {run.manifest['planned']:,} planned trials are scored.")
    if unscored := [row for row in run.attempts if row["status"] != "done"]:
        statuses = " or ".join(sorted({row["status"] for row in unscored}))
        costs = [row[run.price] for row in unscored]
        cost = "an unknown sum" if None in costs else f"{dollars(sum(costs))} in all"
        notes.append(f"In no mean: {counted(len(unscored), 'attempt')} {statuses}, costing {cost}.")
    return notes
