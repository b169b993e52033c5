"""`chemproto trace`: a trial as a tree in the terminal."""

from rich.tree import Tree

from chemproto.analysis.log import Log, is_flawless, verdict
from chemproto.analysis.words import clipped, counted
from chemproto.errors import InputError, unknown
from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, CHAT, HANDOFF
from chemproto.report.console import plain, standard_output
from chemproto.report.trace import Story

EXCERPT = 200
MOST_LISTED = 30
STYLES = {AGENT: "bold", HANDOFF: "cyan"}


def print_trace(log: Log, trial: str | None, full: bool) -> None:
    """Print the first inexact trial of those that match, and list the others."""
    rows = sorted(matching(log, trial), key=is_flawless)
    story, console = Story(log, rows[0]), standard_output()

    console.print(plain(f"{story.row['trial_id']}: {story.outcome}", "bold"))
    for label, text in story.facts():
        console.print(plain(f"{label:<11}", "dim") + plain(text))
    console.print()
    console.print(_tree(story, full))
    for blame in story.blames:
        console.print(plain(f"\nBlame: {blame}", "bold"))
    if others := rows[1:]:
        console.print(plain(f"\n{counted(len(others), 'other trial')}; name one after the folder:", "dim"))
        for row in others[:MOST_LISTED]:
            console.print(plain(f"  {row['trial_id']}  {verdict(row)}", "dim"))


def matching(log: Log, trial: str | None) -> list[Record]:
    """The trials with this id, this start of one (`text`, `text/qed`) or this line of trials.jsonl. None names all."""
    if not log.rows:
        raise InputError(f"{log.path}: holds no trials to trace; `chemproto report` shows what it does hold")
    if trial is None:
        return log.rows
    found = [row for row in log.rows if f"{row['trial_id']}/".startswith(f"{trial.rstrip('/')}/")]
    scored = [row for row in log.attempts if row["status"] == "done"]
    if not found and trial.isdecimal() and 0 < int(trial) <= len(scored):
        return [scored[int(trial) - 1]]
    if not found:
        error = unknown("trial", trial, [row["trial_id"] for row in log.rows])
        raise InputError(f"{log.path}: {error} (a trial is ARM/QUESTION/N, as in {log.rows[0]['trial_id']!r})")
    return found


def _tree(story: Story, full: bool) -> Tree:
    nodes = {None: Tree("", hide_root=True, guide_style="dim")}
    for line in story.lines():
        label = plain(line.span["name"], STYLES.get(line.operation, "")) + plain(f"  {line.facts}", "dim")
        if line.trouble:
            label += plain(f"  ! {line.trouble}", "red")
        for heading, text in line.texts if full or line.operation != CHAT else ():
            label += plain(f"\n{heading}: ", "dim") + plain(text if full else clipped(" ".join(text.split()), EXCERPT))
        nodes[line.span["id"]] = nodes[line.span["parent"]].add(label)
    return nodes[None]
