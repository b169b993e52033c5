"""What in a masked reply bears on the question: the verdicts of its tables, and its text less the side remarks."""

import re

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.statements import ASKS_WHICH_FAIL, RULED_OUT, has_negation, statements, words

_TABLE = re.compile(r"^(.*\|.*)\n[ \t|:]*-[-|: \t]*\n((?:.*\|.*(?:\n|\Z))+)", re.M)
_YES = re.compile(r"[✓✔✅☑]|^(?:yes|y|true|pass(?:es|ed)?|keep|ok)\b", re.I)
_NO = re.compile(r"[✗✘❌✖]|^(?:no|n|false|fail(?:s|ed)?|drop)\b", re.I)
_FOR = r"ok|pass\w*|meets?|met|match\w*|qualif\w+|includ\w+|keep|kept|selected|satisf\w+|yes|hits?"
_AGAINST = r"fail\w*|exclu\w+|reject\w*|drop\w*|no|not"
_NEUTRAL = (
    r"result|verdict|status|overall|both|all|either|criteri\w+|conditions?|filter|threshold|cut-?off|limit|does"
    r"|above|below|over|under|exceeds|within|range"
)
_PLAIN_HEADING = re.compile(rf"(?:\W|\b(?:{_FOR}|{_AGAINST}|{_NEUTRAL}|molecules|compounds|do|the)\b)+", re.I)

_REMARK = re.compile(
    r"^\W*(?:note|nb|caveat|tip|also note|by the way"
    r"|(?:keep|bear) in mind|incidentally|(?:for|by|in) (?:context|comparison|reference))\b"
    r"|\b(?:next[- ](?:\w+est|most|best|in line|up|comes?|is|would)|(?:comes?|came|is|are) next|runners?-up|followed by"
    r"|close (?:second|third|fourth|fifth|sixth|behind)|near[- ]miss\w*|honou?rable mention|c[oa]mes? close"
    r"|just (?:outside|short|behind)|narrowly)\b|\b(?:closest|nearest) "
    r"(?:to the (?:cut|thresh|limit)|miss|of the (?:rest|others))"
    r"|\b(?:by contrast|borderline|at the boundary|(?:is|comes|ranks) (?:second|third|fourth|fifth|sixth)\W*$)",
    re.I,
)
_ADMITS = words(r"(?:also|but|still|narrowly|just) (?:pass|meet|qualif|count|make)\w*")


def with_plain_tables(masked: str, question: str) -> str:
    """Each table less its verdicts. A row is set aside if those that bear on the question go against it."""
    return _TABLE.sub(
        lambda table: _plain(_cells(table[1]), list(map(_cells, table[2].splitlines())), question), masked
    )


def without_remarks(masked: str) -> str:
    """A remark goes, with the list that it heads. One that rules a molecule in or out stays."""
    lines, heads = [], False
    for line in masked.splitlines():
        if heads and re.match(rf"\W*{MENTION}", line):
            continue
        remarks = [each for each in statements(line) if _REMARK.search(each) and not _decides(each)]
        heads = (bool(remarks) and not re.search(MENTION, line)) or (heads and not line.strip())
        for remark in remarks:
            # "a and b, with c a close third" keeps its first half.
            before = re.split(r"[,;(] ?(?:with|while|and|but|followed)\b|[;—]|\((?![-\d])", remark)[0]
            line = line.replace(remark, "" if _REMARK.search(before) else f"{before}.")
        lines.append(line)
    return "\n".join(lines)


def _decides(statement: str) -> bool:
    admits = _ADMITS.search(statement) and not has_negation(statement)
    return bool((admits or RULED_OUT.search(statement)) and re.search(MENTION, statement))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|")]


def _plain(headings: list[str], rows: list[list[str]], question: str) -> str:
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(len(headings))]
    named = [place for place, cells in enumerate(columns) if re.search(MENTION, "".join(cells))]
    if len(named) > 1:  # the molecules are sorted into columns
        return "".join(f"\n{headings[place]}:\n" + "\n".join(filter(None, columns[place])) + "\n" for place in named)

    verdicts = [place for place, cells in enumerate(columns) if place not in named and _are_verdicts(cells)]
    overall = [place for place in verdicts if _PLAIN_HEADING.fullmatch(headings[place] + " ")]
    asked = set(_tokens(question))
    topical = [
        place for place in verdicts if asked & set(_tokens(headings[place])) or re.search("[<>≤≥]", headings[place])
    ]
    either = not overall and re.search(r"\bor\b", question)
    kept, aside = [], []
    for place in range(len(rows)):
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


def _tokens(text: str) -> list[str]:
    found = re.findall(r"\d+(?:\.\d+)?|[^\W\d_]{2,}", text.lower())
    return [each[:5] for each in found if not _PLAIN_HEADING.fullmatch(each) and each not in ("of", "is", "in", "has")]
