"""What leaving a role out does to score and cost."""

from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import change, score, times
from chemproto.report.sections.caveats import cache_notes
from chemproto.report.tables import QUESTIONS, ReportColumn, ReportTable, Section, price_note, spread_note


def ablation(run: Run) -> Section | None:
    rows: list[Row] = []
    for arm in run.by_arm:
        role = run.arms[arm].get("without")
        if role and (whole := run.twin(arm, "without")) and (questions := run.shared([arm, whole])):
            rows.append(
                {
                    "arm": run.label(whole),
                    "without": role,
                    "questions": len(questions),
                    "typed": whole in run.typed,
                    "reply_score_whole": run.values(whole, "reply_score", questions).mean(),
                    "score_change": run.difference(arm, whole, "score", questions),
                    "reply_score_change": run.difference(arm, whole, "reply_score", questions),
                    "cost_ratio": run.ratio(arm, whole, run.price, questions),
                    "seconds_ratio": run.ratio(arm, whole, "seconds", questions),
                }
            )
    if not rows:
        return None
    columns = [
        *(ReportColumn("arm", "Arm"), ReportColumn("without", "Left out"), QUESTIONS),
        ReportColumn("reply_score_whole", "Reply score, all roles", score),
        ReportColumn("reply_score_change", "Reply score change", change),
        ReportColumn("score_change", "Typed result change", change, typed_only=True),
        *(ReportColumn("cost_ratio", "Cost", times), ReportColumn("seconds_ratio", run.seconds_heading, times)),
    ]
    fewest = min(row["questions"] for row in rows)
    note = f"Against the same arm with all its roles. {spread_note(fewest)} {price_note(run.price)}"
    lowered = sum(row["reply_score_change"].value < 0 for row in rows)
    lead = f"Leaving a role out lowered the mean reply score in {lowered} of {len(rows)} cases"
    if lowered:
        worst = min(rows, key=lambda row: row["reply_score_change"].value)
        loss = change(worst["reply_score_change"].value)
        lead += f", most of all for the {worst['without']} role of {worst['arm']}, by {loss.lstrip('-')}"
    return Section(
        "Ablation",
        f"{lead}.",
        [ReportTable("ablation", "One role left out at a time", columns, rows, [note, *cache_notes(run)])],
    )
