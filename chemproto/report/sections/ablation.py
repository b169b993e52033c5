"""What leaving a role out does to score and cost."""

from chemproto.analysis.frames import Row
from chemproto.analysis.runs import Run
from chemproto.analysis.words import change, score, times
from chemproto.report.tables import QUESTIONS, ReportColumn, ReportTable, Section, spread_note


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
                    "score_whole": run.values(whole, "score", questions).mean(),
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
        ReportColumn("score_whole", "Score, all roles", score),
        *(
            ReportColumn("score_change", "Score change", change),
            ReportColumn("reply_score_change", "Reply score change", change),
        ),
        *(ReportColumn("cost_ratio", "Cost", times), ReportColumn("seconds_ratio", run.seconds_heading, times)),
    ]
    fewest = min(row["questions"] for row in rows)
    note = f"Against the same arm with all its roles. {spread_note(fewest)} {run.price_note}"
    lowered = sum(row["score_change"].value < 0 for row in rows)
    lead = f"Leaving a role out lowered the mean score in {lowered} of {len(rows)} cases"
    if lowered:
        worst = min(rows, key=lambda row: row["score_change"].value)
        lead += (
            f", most of all for the {worst['without']} role of {worst['arm']} ({change(worst['score_change'].value)})"
        )
    return Section(
        "Ablation", f"{lead}.", [ReportTable("ablation", "One role left out at a time", columns, rows, [note])]
    )
