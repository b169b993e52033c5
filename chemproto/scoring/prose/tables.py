"""What the tables of a masked reply say about the question."""

import re

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.relevance import topics
from chemproto.scoring.prose.statements import ASKS_WHICH_FAIL, NUMBER, has_negation, words

_TABLE = re.compile(r"^(.*\|.*)\n[ \t|:]*-[-|: \t]*\n((?:.*\|.*(?:\n|\Z))+)", re.M)
_YES = re.compile(r"[✓✔✅☑]|^(?:yes|y|true|pass(?:es|ed)?|keep|ok)\b", re.I)
_NO = re.compile(r"[✗✘❌✖]|^(?:no|n|false|fail(?:s|ed)?|drop)\b", re.I)
_RANK = re.compile(r"\d{1,6}")
_FOR = r"ok|pass\w*|meets?|met|match\w*|qualif\w+|includ\w+|keep|kept|selected|satisf\w+|yes|hits?"
_AGAINST = r"fail\w*|exclu\w+|reject\w*|drop\w*|no|not"
_NEUTRAL = (
    r"result|verdict|status|overall|both|all|either|criteri\w+|conditions?|filter|threshold|cut-?off|limit|does"
    r"|above|below|over|under|exceeds|within|range"
)
_PLAIN_HEADING = re.compile(rf"(?:\W|\b(?:{_FOR}|{_AGAINST}|{_NEUTRAL}|molecules|compounds|do|the)\b)+", re.I)


def with_plain_tables(masked: str, question: str) -> str:
    """Each table less its verdicts. A row is set aside if those that bear on the question go against it."""
    return _TABLE.sub(
        lambda table: _plain(_cells(table[1]), list(map(_cells, table[2].splitlines())), question), masked
    )


def as_pairs(masked: str, question: str) -> str:
    """Each table as lines of `key: value`, from the column whose heading is nearest to the question."""

    def pairs(table: re.Match[str]) -> str:
        headings, rows = _cells(table[1]), list(map(_cells, table[2].splitlines()))
        key = next((place for place, cell in enumerate(rows[0]) if re.search(MENTION, cell)), 0)
        others = [place for place in range(len(headings)) if place > key] or [0]
        best = max(others, key=lambda place: (_nearness(headings[place], question), _is_number(rows[0][place:])))
        if re.search(MENTION, table[1]):  # it lies on its side
            row = max(rows, key=lambda row: _nearness(row[0], question))
            return "".join(
                f"{name}: {cell}\n" for name, cell in zip(headings, row, strict=False) if re.search(MENTION, name)
            )
        return "".join(f"{row[key]}: {row[best]}\n" for row in rows if len(row) > max(key, best))

    return _TABLE.sub(pairs, masked)


def _nearness(heading: str, question: str) -> tuple[int, int]:
    """How many words they share, and how early: a question names what it wants before its conditions."""
    said = question.lower().split()
    shared = [place for place, word in enumerate(said) if topics(word) & topics(heading)]
    return len(topics(question) & topics(heading)), -min(shared, default=0)


def _is_number(cells: list[str]) -> bool:
    return bool(cells and re.match(NUMBER, cells[0]))


def _cells(row: str) -> list[str]:
    return [cell.strip("* \t") for cell in row.strip().strip("|").split("|")]


def _plain(headings: list[str], rows: list[list[str]], question: str) -> str:
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(len(headings))]
    named = [place for place, cells in enumerate(columns) if re.search(MENTION, "".join(cells))]
    if len(named) > 1:  # the molecules are sorted into columns
        return "".join(f"\n{headings[place]}:\n" + "\n".join(filter(None, columns[place])) + "\n" for place in named)

    verdicts = [place for place, cells in enumerate(columns) if place not in named and _are_verdicts(cells)]
    overall = [place for place in verdicts if _PLAIN_HEADING.fullmatch(headings[place] + " ")]
    asked = topics(question)
    topical = [place for place in verdicts if asked & topics(headings[place]) or re.search("[<>≤≥]", headings[place])]
    breaks_any = not overall and ASKS_WHICH_FAIL.search(question)  # the columns are then the rules
    either = breaks_any or (not overall and re.search(r"\bor\b", question))
    ranks = next((cells for heading, cells in zip(headings, columns, strict=True) if heading.lower() == "rank"), [])
    order = (
        sorted(range(len(rows)), key=lambda row: int(ranks[row]))
        if ranks and all(map(_RANK.fullmatch, ranks))
        else range(len(rows))
    )
    kept, aside = [], []
    for place in order:
        marks = [(headings[each], columns[each][place]) for each in overall or topical]
        votes = [_selects(heading, cell, question) for heading, cell in marks if cell.strip("-–— ")]
        cells = " | ".join(column[place] for each, column in enumerate(columns) if each not in verdicts)
        if (any if either else all)(votes) if votes else not marks or not _selects(marks[0][0], "yes", question):
            kept.append(f"| {cells} |\n")
        else:
            aside += [f"excluding {name}\n" for name in re.findall(MENTION, cells)]
    return "".join([f"\n{'' if kept else 'None.'}\n", *kept, "\n", *aside, "\n"])


def _are_verdicts(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell.strip("-–— ")]
    return bool(filled) and all(_YES.search(cell) or _NO.search(cell) or cell in "xX" for cell in filled)


def _selects(heading: str, cell: str, question: str) -> bool:
    """Whether a verdict selects its row. A tick under "Fail" does so only if the question asks which fail."""
    yes, asks_fail = not _NO.search(cell), bool(ASKS_WHICH_FAIL.search(question))
    if re.match(r"\W*(?:pass|fail)", cell, re.I):
        return yes != asks_fail
    if not _PLAIN_HEADING.fullmatch(heading + " "):
        return yes == (has_negation(heading) == has_negation(question))
    against = bool(words(_AGAINST).search(heading) and not words(_FOR).search(heading))
    return (yes or (against and cell in "✗✘❌✖")) != (
        against != (asks_fail and bool(re.search("pass|fail", heading, re.I)))
    )
