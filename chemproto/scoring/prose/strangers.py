"""Invented molecules: words that a reply lists as it lists molecules, and that name none of the set."""

import re
from collections.abc import Iterator

from chemproto.scoring.prose.names import MENTION

_ORDINARY = frozenset(
    """a about above after again all almost alone also an and another answer any are as at average be because been
    before below best both bottom but by can check compound condition correct could count criteria criterion cutoff da
    data did do done drop drug each either else empty equal etc even every everything exceed except fail fall false few
    finally first fit for four from good great had has have hence here high however if in indeed instead is it just keep
    last least left less like limit list low many match may mean median meet method might molecule more most much must
    n/a name namely neither next nil no none nor not note nothing now null of ok okay on one only or order other
    otherwise out over overall pass per plus qualify rank rest result right same satisfy second see set shall should
    show since so some still such sum summary sure ten than that the their them then there therefore these they third
    this those though three five six seven eight nine threshold thus tie to together too top total true two under unit
    until up value verdict was we weigh weight well were what when where which while will with within without would yes
    yet you zero""".split()  # noqa: SIM905 (a list of this length reads better as text)
)
_INFLECTED = re.compile(r"[a-z]{2}(?:ly|ing|ed|est|er|[^u]s)$")
_WORD = r"[^\W_][\w'-]*"
_NAME = rf"({_WORD}(?: (?:acid|sodium|hydrochloride|[A-Z]\d*|\d+)\b(?![.,]\d))?)"
_ASIDE = re.compile(r" ?\([^()]*\)|[*_`\"]{1,2}(?!\w)|(?<!\w)[*_`\"]{1,2}")
_AND = r"(?:,? (?:and|&) )"
_COMMA = r"(?:[,;] | > )"
_RUN = rf"(?:{_WORD}{_COMMA}){{0,20}}"
_IN_A_LIST = re.compile(
    rf"{MENTION}((?:{_COMMA}{_NAME})++)(?={_COMMA}{MENTION}|{_AND}|\.?[ \t]*$|\. )"
    rf"|{MENTION}(?:{_COMMA}{_NAME})*+{_AND}{_NAME}"
    r"(?=[ \t]*(?:[.;,]|$)| (?:are|have|all|weigh|exceed|pass|meet|match)\b)"
    rf"|(?:^|: |\bare )({_RUN}{_NAME})(?=(?:{_COMMA}|{_AND}){MENTION})",
    re.M,
)
_LEAD = re.compile(rf"^[ \t]*(?:[-*•|][ \t]*(?:\d+[ \t]*\|[ \t]*)?)?(?:{MENTION}|{_NAME})(?=[ \t]*(?:[|:=]|[-–—] |$))")


def strangers(masked: str, question: str, bare: bool) -> list[str]:
    """In a `bare` answer, which holds nothing else, an item needs no known name beside it."""
    text = _ASIDE.sub("", masked)
    items = list(_leads(text))
    for match in _IN_A_LIST.finditer(text):
        items += re.split(rf"{_AND}|{_COMMA}", re.sub(rf"{MENTION}|^: |^are ", "", match[0]))
    if bare:
        items += re.split(rf"{_AND}|[,;\n>]", text.removesuffix("."))
    asked = set(re.findall(_WORD, question.lower()))
    return [item for item in dict.fromkeys(item.strip("-• \t") for item in items) if _could_be_name(item, asked)]


def _leads(text: str) -> Iterator[str]:
    """What opens each line of a list or table in which some line opens with a known name."""
    for block in text.split("\n\n"):
        block = re.sub(r"(?m)^[-*•] .*\n(?=[ \t]+[-*•] )", "", block)  # it heads a list of its own
        lines = [line for line in block.splitlines() if not line.rstrip().endswith(":")]
        ruled = next((place for place, line in enumerate(lines) if re.match(r"[|: ]*---", line)), -1)
        leads = [lead for line in lines[ruled + 1 :] if (lead := _LEAD.match(line))]
        if any(lead[1] is None for lead in leads):
            yield from (lead[1] for lead in leads if lead[1])


def _could_be_name(item: str, asked: set[str]) -> bool:
    if not re.fullmatch(rf"{_WORD}(?: {_WORD}){{0,2}}", item) or not re.match(
        r"[^\W\d]{2}|[A-Z]-?\d|\d+-[^\W\d]", item
    ):
        return False
    if re.fullmatch(r"(?i:compound|molecule|drug) (?:\d+|[A-Z])", item):
        return True
    words = [word for word in item.lower().split() if len(word) > 1]
    return len(item) > 2 and not any(word in _ORDINARY or word in asked or _INFLECTED.search(word) for word in words)
