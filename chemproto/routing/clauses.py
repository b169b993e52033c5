"""Where a query may pass from one intent to the next."""

import re

BOUNDARY = re.compile(r"[.?!;]\s+|\n|,?\s(?:and|also|then|plus|as well as|along with)\b,?", re.IGNORECASE)
MOST_CLAUSES = 4


def clauses_of(query: str) -> list[str]:
    """The query's clauses, or none if it is all one. Past the limit, the shortest are joined to a neighbour."""
    clauses = [clause for part in BOUNDARY.split(query) if (clause := part.strip())]
    while len(clauses) > MOST_CLAUSES:
        at = min(range(len(clauses) - 1), key=lambda i: len(clauses[i]) + len(clauses[i + 1]))
        clauses[at : at + 2] = [f"{clauses[at]} and {clauses[at + 1]}"]
    return clauses if len(clauses) > 1 else []
