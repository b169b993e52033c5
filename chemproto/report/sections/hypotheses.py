"""The section on the experiment's hypotheses."""

from collections import Counter

from chemproto.analysis.hypotheses import verdicts
from chemproto.analysis.runs import Run
from chemproto.analysis.words import amount, listed
from chemproto.report.tables import AXIS_COLUMNS, QUESTIONS, ReportColumn, ReportTable, Section, price_note


def hypotheses(run: Run) -> Section | None:
    rows = verdicts(run)
    if not rows:
        return None
    columns = [
        *(AXIS_COLUMNS[axis] for axis in run.axes),
        ReportColumn("claim", "Claim"),
        ReportColumn("test", "Test"),
        QUESTIONS,
        ReportColumn("measured", "Measured", amount),
    ]
    note = (
        "Supported: the whole 95% interval meets the test. Refuted: none of it does. With too few questions for an "
        f"interval, nothing is decided. Hash, recorded before the first trial: {run.manifest['hashes']['hypotheses']}."
    )
    notes = [note, price_note(run.price)] if any("cost_usd" in row["test"] for row in rows) else [note]
    table = ReportTable(
        "hypotheses", "Stated before the run", [*columns, ReportColumn("verdict", "Verdict")], rows, notes
    )
    counts = Counter(row["verdict"].partition(",")[0] for row in rows)
    lead = listed([f"{count} {verdict}" for verdict, count in counts.items()])
    return Section(
        "Hypotheses", f"Of {len(rows)} {'tested, each at each point' if run.axes else 'stated'}: {lead}.", [table]
    )
