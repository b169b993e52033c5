"""Rules for numbers: in words, signed, with units."""

from chemproto.grounding.grammar import Made, Rules
from chemproto.grounding.spans import Number, Span, Unit, merge

rule = NUMBERS = Rules()
PERCENT = Unit("%")


def tidy(value: float) -> float:
    """The number without the noise of binary arithmetic, and whole if it can be."""
    value = float(f"{value:.12g}")
    return int(value) if value.is_integer() else value


@rule("not|no verb|with? filler? numeral")
def not_a_single(negation: Span, verb: Span | None, even: Span | None, one: Span) -> Made:
    is_emphatic = "single" in one.text or (even and even.text == "even" and one.value == 1)
    return [negation, *filter(None, [verb])] if is_emphatic else None


@rule("prop|adj|more numeral any")
def pronoun_one(before: Span, one: Span, after: Span) -> Made:
    is_adjective = before.kind != "prop" or before.value.is_class or before.text.endswith("ed")
    counts = after.kind in ("prop", "orcmp", "or", "to", "violation") and after.adjoins
    return [before, after.led("noun")] if one.text == "one" and not one.lead and is_adjective and not counts else None


@rule("numeral numeral|ordinal")
def tens_and_units(tens: Span, units: Span) -> Made:
    fits = tens.value >= 20 and tens.value % 10 == 0 and units.value < 10 and not units.lead
    return merge(units.kind, tens.value + units.value, tens, units) if fits else None


@rule("numeral|num? scale")
def scaled(number: Span | None, scale: Span) -> Made:
    if not number and scale.text == "k":
        return None
    times = 1 if not number else number.value if number.kind == "numeral" else number.value.value
    return merge("numeral", times * scale.value, number, scale)


@rule("numeral and? numeral")
def hundreds_and_rest(hundreds: Span, _: Span | None, rest: Span) -> Made:
    fits = hundreds.value % 100 == 0 and 0 < rest.value < min(hundreds.value, 100)
    return merge("numeral", hundreds.value + rest.value, hundreds, rest) if fits else None


@rule("numeral and filler factor")
def and_a_half(whole: Span, _: Span, __: Span, half: Span) -> Made:
    return merge("numeral", whole.value + 0.5, whole, half) if half.text == "half" else None


@rule("numeral numeral")
def spoken(hundreds: Span, rest: Span) -> Made:
    """As in "three fifty", "twenty fifteen"."""
    fits = 0 < hundreds.value <= 20 and 10 <= rest.value < 100 and isinstance(rest.value, int)
    return merge("numeral", 100 * hundreds.value + rest.value, hundreds, rest) if fits else None


@rule("numeral? point numeral numeral?")
def decimal(whole: Span | None, point: Span, tenths: Span, hundredths: Span | None) -> Made:
    digits = f"{whole.value if whole else 0}.{tenths.value}{hundredths.value if hundredths else ''}"
    return merge("numeral", float(digits), whole, point, tenths, hundredths) if digits.count(".") == 1 else None


@rule("numeral")
def spelled(numeral: Span) -> Made:
    return numeral.being("num", Number(numeral.value))


@rule("minus|sign|plus num")
def signed(sign: Span, number: Span) -> Made:
    if sign.kind == "plus":
        return (
            merge("num", number.value, sign, number)
            if sign.end == number.start or (sign.text == "plus" and number.text == "one")
            else None
        )
    negative = sign.kind == "minus" or sign.text == "negative"
    return merge("num", Number(-number.value.value), sign, number) if negative and not number.lead else None


@rule("factor filler? unit")
def half_a_unit(factor: Span, _: Span | None, unit: Span) -> Made:
    return [factor.being("num", Number(factor.value)), unit] if factor.text == "half" else None


@rule("unit num")
def currency(sign: Span, number: Span) -> Made:
    return merge("num", Number(number.value.value, sign.value), sign, number) if sign.text in "$€£" else None


@rule("num unit|percent")
def with_unit(number: Span, unit: Span) -> Made:
    if number.value.unit or unit.lead:
        return None
    return merge("num", Number(number.value.value, unit.value if unit.kind == "unit" else PERCENT), number, unit)


@rule("num plus unit")
def with_plus_and_unit(number: Span, plus: Span, unit: Span) -> Made:
    return [merge("num", Number(number.value.value, unit.value), number, unit), plus]


@rule("num times")
def factor(number: Span, times: Span) -> Made:
    return merge("factor", number.value.value, number, times)


@rule("num of the|filler? num")
def out_of(number: Span, of: Span, _: Span | None, total: Span) -> Made:
    """The "of 4" in "3 of 4" only says how many there are."""
    fits = of.text in ("of", "out of") and number.value.value <= total.value.value == 4
    return merge("num", number.value, number, total) if fits else None


@rule("any prop any")
def fragment_as_noun(before: Span, word: Span, after: Span) -> Made:
    """Unless they are counted, "fragments" are small molecules and not the pieces of one."""
    is_counted = (
        (word.text == "scaffolds" and before.kind in ("distinct", "the", "their"))
        or before.kind in ("num", "orcmp", "howmany", "number", "most", "more", "agg")
        or after.kind
        in (
            "cmp",
            "number",
            "structure",
        )
    )
    return (
        [before, word.being("noun"), after]
        if word.text in ("fragment", "fragments", "scaffolds") and not is_counted
        else None
    )


@rule("in num limit")
def minutes(at: Span, number: Span, word: Span) -> Made:
    return [at, merge("occasion", None, number, word)] if (at.text, word.text) == ("at", "min") else None


@rule("num colon num")
def time_of_day(hours: Span, colon: Span, minutes: Span) -> Made:
    return (
        merge("occasion", None, hours, minutes)
        if hours.end == colon.start and colon.end == minutes.start and colon.text == ":" and len(minutes.text) == 2
        else None
    )


@rule("num per num")
def over(number: Span, per: Span, total: Span) -> Made:
    return merge("num", number.value, number, per, total) if total.value.value == 4 >= number.value.value else None
