"""The spans of a question's numbers and units."""

import re
from collections.abc import Iterator, Sequence

from chemproto.grounding.numerals import numerals_in
from chemproto.grounding.spans import TextSpan
from chemproto.grounding.tokens import Token, tidy
from chemproto.molecules.units import unit_of
from chemproto.plans import Literal, call

LONGEST_UNIT = 8  # tokens
# A space joins units only here: "200 Da min" is no dalton-minutes.
ONE_UNIT = re.compile(r"[^\s/]\S*(?: per \S+| ?/ ?\S+| \S+[-⁻][1¹])*(?<![.·*])")
SPELLED = re.compile(
    r"(?P<percent>per ?cent\b)|sq(?:uare|\.)? (?:[aå]ngstr[oö]ms?|[Å\u212bA])\b|angstroms? squared", re.I
)


def amounts_in(question: str, tokens: Sequence[Token]) -> Iterator[TextSpan]:
    numbered = set()
    for first, end, value, is_ordinal in numerals_in(tokens):
        extent = tokens[first].start, tokens[end - 1].end
        if is_ordinal:
            yield TextSpan(*extent, "ordinal", Literal(value))
            yield TextSpan(*extent, "one less", Literal(value - 1))
            continue
        while value < 1 and end < len(tokens) and tokens[end].word in ("of", "a"):  # "a quarter of a micromolar"
            end += 1
        unit, stop = _unit_at(question, tokens, end)
        unit = "" if unit == "s" and stop == extent[1] + 1 else unit  # "1990s"
        if unit in ("", "min"):  # "2 min" may be a minimum
            yield TextSpan(*extent, "number", Literal(value))
        if unit:
            numbered.add(end)
            yield TextSpan(extent[0], stop, "quantity", call("quantity", value, unit))
        if unit == "%":
            yield TextSpan(extent[0], stop, "hundredths", Literal(tidy(value / 100)))
    for at, token in enumerate(tokens):
        if token.word == "quartile":  # as a percentile, from either end
            yield TextSpan(token.start, token.end, "number", Literal(25))
            yield TextSpan(token.start, token.end, "upper end", Literal(75))
        unit, stop = _unit_at(question, tokens, at) if at not in numbered and len(token.word) > 1 else ("", 0)
        if unit and unit not in ("%", "min", "s") and not question[token.start - 1 : token.start].isdigit():
            yield TextSpan(token.start, stop, "unit", Literal(unit))
            if len(token.word) > 3 and not token.word.endswith("s"):  # "an hour", "single-digit nanomolar"
                yield TextSpan(token.start, stop, "quantity", call("quantity", 1, unit))
                yield TextSpan(token.start, stop, "upper end", call("quantity", 10, unit))


def _unit_at(question: str, tokens: Sequence[Token], at: int) -> tuple[str, int]:
    """The longest unit that starts at this token, and where it ends."""
    if at < len(tokens) and (spelled := SPELLED.match(question, tokens[at].start)):
        return "%" if spelled["percent"] else "Å²", spelled.end()
    if at >= len(tokens) or not unit_of(question[tokens[at].start : tokens[at].end] + "2"):
        return "", 0
    for last in reversed(tokens[at : at + LONGEST_UNIT]):
        text = question[tokens[at].start : last.end]
        if ONE_UNIT.fullmatch(text) and (unit := unit_of(text)):
            return unit.text, last.end
    return "", 0
