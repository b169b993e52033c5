"""The section on what choosing among the arms could gain."""

from chemproto.analysis.policies import CHEAP_THEN_STRONG, pools, replay
from chemproto.analysis.runs import Run
from chemproto.analysis.words import dollars, percent, score
from chemproto.report.tables import QUESTIONS, ReportColumn, ReportTable, Section, price_note


def policies(run: Run) -> Section | None:
    choices = pools(run)
    rows = [row for arms in choices for row in replay(run, arms)]
    columns = [
        *(
            ReportColumn("policy", "Policy"),
            ReportColumn("arms", "Over"),
            QUESTIONS,
            ReportColumn("reply_score", "Reply score", score),
        ),
        *(ReportColumn("exact_share", "Exact share", percent), ReportColumn("cost_usd", "USD a query", dollars)),
        ReportColumn("usd_per_solved", "USD a solved question", dollars),
    ]
    note = (
        "The oracle takes each question's best-scoring arm, the cheapest among equals. The cascade pays for each arm "
        f"in turn, cheapest first, until one is exact. {price_note(run.price)}"
    )
    table = ReportTable(
        "policies", "Oracle and cheap-first cascade", columns, rows, [note], detail=CHEAP_THEN_STRONG not in choices
    )
    lead = (
        "These policies need the right answers, which no live system has: they show the most that choosing could gain."
    )
    return Section("With hindsight", lead, [table]) if rows else None
