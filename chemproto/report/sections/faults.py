"""What became of each injected fault."""

from collections import Counter

from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import amount, counted, listed
from chemproto.experiment.folder import Record
from chemproto.report.tables import ReportColumn, ReportTable, Section

FATES = {
    "recovered": "Recovered",
    "reported": "Reported",
    "silent_wrong": "Silent wrong answer",
    "wrong_anyway": "Wrong anyway",
}
NOTE = (
    "Recovered: the answer is exact. Reported: the trial paused, abstained or ended with an error. Silent wrong "
    "answer: one was handed over. Wrong anyway: the same arm gave that very answer with no fault. Only trials that "
    "the fault reached are counted."
)


def faults(run: Run) -> Section | None:
    twins = {arm: run.twin(arm, "fault", "on_fault") for arm, settings in run.arms.items() if settings.get("fault")}
    unharmed = {(row["arm"], row["question_id"], row["trial"]): row["answer"] for row in run.rows}
    # A paused trial runs again on resume; its fault counts once.
    struck = {row["trial_id"]: row for row in run.attempts if row["status"] in ("done", "paused") and _fault(row)}
    by_protocol: dict[tuple[str, ...], Counter[str]] = {}
    by_fault: dict[tuple[str, ...], Counter[str]] = {}
    for row in (struck[row["trial_id"]] for row in run.rows if row["trial_id"] in struck):
        fate = _fate(row, unharmed.get((twins.get(row["arm"]), row["question_id"], row["trial"])))
        protocol = (row["protocol"], row["arguments_from"])
        by_protocol.setdefault(protocol, Counter())[fate] += 1
        by_fault.setdefault((*protocol, _fault(row)), Counter())[fate] += 1
    if not struck:
        return None

    keys = [
        ReportColumn("protocol", "Protocol"),
        ReportColumn("arguments_from", "Arguments from"),
        ReportColumn("fault", "Fault"),
    ]
    counts = [
        ReportColumn("injected", "Injected", amount),
        *(ReportColumn(key, name, amount) for key, name in FATES.items()),
    ]
    tables = [
        ReportTable("faults", "Faults for each protocol", keys[:2] + counts, _rows(by_protocol, keys), [NOTE]),
        ReportTable("faults_by_kind", "Faults of each kind", keys + counts, _rows(by_fault, keys), detail=True),
    ]
    total = sum(by_protocol.values(), Counter())
    silent = [f"{fates['silent_wrong']} in {name}" for (name, _), fates in by_protocol.items() if fates["silent_wrong"]]
    lead = (
        f"Of {counted(total.total(), 'injected fault')}, {total['recovered']} recovered, {total['reported']} were "
        f"reported and {total['silent_wrong']} ended in a silent wrong answer{f' ({listed(silent)})' if silent else ''}"
    )
    anyway = f"; {total['wrong_anyway']} left an answer that was wrong anyway" if total["wrong_anyway"] else ""
    return Section("Faults", f"{lead}{anyway}.", tables)


def _fault(row: Record) -> str:
    return str(row["details"].get("fault") or "")


def _fate(row: Record, unharmed: object) -> str:
    if row["outcome"] == "exact":
        return "recovered"
    if row["outcome"] != "wrong":
        return "reported"
    return "wrong_anyway" if row["answer"] == unharmed else "silent_wrong"


def _rows(groups: dict[tuple[str, ...], Counter[str]], keys: list[ReportColumn]) -> list[Row]:
    return [
        {column.key: value for column, value in zip(keys, group, strict=False)}
        | {"injected": fates.total(), **{fate: fates[fate] for fate in FATES}}
        for group, fates in groups.items()
    ]
