"""Clauses that say what not to do. An encoder hears only their subject, and would choose it."""

import re

# Only a clause that opens so is a refusal: "which do not hold a ring" and "I don't know my PIN" are requests.
REFUSAL = re.compile(
    r"(?:(?:please|actually|so|just) )*(?:"
    r"(?:there(?:'s| is) )?no need\b"
    r"|(?P<wish>(?:I|we|you) (?:do not|don't|dont|won't|no longer) (?:need|want|have to))\b"
    r"|(?:do not|don't|dont) (?!forget|let|miss|know|understand|remember|think|have|you|I\b|we\b|they)\w"
    r"|never ?mind\b|forget about\b|instead of\b|rather than\b)",
    re.IGNORECASE,
)
# These refuse only after something has been asked for: "book the NMR, not the mass spec".
CONTRAST = re.compile(r"not (?!counting|including|only|just|sure|even|yet|too|very|more|less|over|under)", re.I)
BREAK = re.compile(
    r"((?:[.?!;:,]\s|\n|\s[—–-]\s|—)\s*(?:(?:but|and)\s)?|\s(?:but|just)\s|\sand\s(?=do not|don't|no need))", re.I
)
BACK_REFERENCE = re.compile(r"\b(?:it|them)\b", re.IGNORECASE)


def wanted(query: str) -> str | None:
    """The query without the clauses that refuse something; None if it does nothing else."""
    pieces = BREAK.split(query.replace("’", "'"))
    kept, dropped = "", False
    for place in range(0, len(pieces), 2):
        clause, before = pieces[place].strip(), pieces[place - 1] if place else ""
        refusal = REFUSAL.match(clause)
        # "I don't need the table any more, cancel it" says what to cancel in its first clause.
        if refusal and refusal["wish"] and BACK_REFERENCE.search("".join(pieces[place + 1 : place + 3])):
            refusal = None
        if refusal or (kept and before.startswith(",") and CONTRAST.match(clause)):
            dropped = True
        else:
            kept += (before if kept else "") + pieces[place]
    return (kept if kept.strip() else None) if dropped else query
