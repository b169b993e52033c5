"""What became of each injected fault."""

from chemproto.analysis.outcomes import FATES, fates
from chemproto.analysis.runs import Run
from chemproto.analysis.words import amount, counted, listed
from chemproto.report.tables import ARGUMENTS, ReportColumn, ReportTable, Section

PROTOCOL, FAULT = ReportColumn("protocol", "Protocol"), ReportColumn("fault", "Fault")
COUNTS = [
    ReportColumn("injected", "Injected", amount),
    ReportColumn("recovered", "Recovered", amount),
    ReportColumn("reported", "Reported", amount),
    ReportColumn("silent_wrong", "Silent wrong answer", amount, min),
    ReportColumn("wrong_anyway", "Wrong anyway", amount),
]
NOTE = (
    "Judged on the reply. Recovered: it is exact. Reported: the trial paused, abstained or gave no readable answer. "
    "Silent wrong answer: one was handed over. Wrong anyway: the same arm gave that very answer with no fault. Only "
    "trials that the fault reached are counted."
)


def faults(run: Run) -> Section | None:
    rows = fates(run, "protocol", "arguments_from")
    if not rows:
        return None
    by_kind = fates(run, "protocol", "arguments_from", "fault")
    tables = [
        ReportTable("faults", "Faults for each protocol", [PROTOCOL, ARGUMENTS, *COUNTS], rows, [NOTE]),
        ReportTable(
            "faults_by_kind", "Faults of each kind", [PROTOCOL, ARGUMENTS, FAULT, *COUNTS], by_kind, detail=True
        ),
    ]
    total = {key: sum(row[key] for row in rows) for key in ("injected", *FATES)}
    silent = [f"{row['silent_wrong']} in {row['protocol']}" for row in rows if row["silent_wrong"]]
    lead = (
        f"Of {counted(total['injected'], 'injected fault')}, {total['recovered']} recovered, {total['reported']} were "
        f"reported and {total['silent_wrong']} ended in a silent wrong answer{f' ({listed(silent)})' if silent else ''}"
    )
    anyway = f"; {total['wrong_anyway']} left an answer that was wrong anyway" if total["wrong_anyway"] else ""
    return Section("Faults", f"{lead}{anyway}.", tables)
