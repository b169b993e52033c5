"""Set aside what is said around a question, while keeping anything that might be a condition.

The two mistakes are not alike: chatter that is kept costs an abstention, and a dropped condition a wrong answer.
So a remark goes only if it compares no property with anything, and makes no demand of the molecules.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chemproto.grounding.grammar import kinds_in, split, those
from chemproto.grounding.purposes import ANCHORS, PAUSES, PURPOSES, REASONS, number_labels, purposes_in
from chemproto.grounding.spans import FOREIGN, JOINTS, Span, merge

ASKING = {"ask", "howmany", "percent", "sort", "agg", "same"}
COMPARING = {"cmp", "orcmp", "more", "than", "between", "sign"}
DEMANDING = {"only", "except", "excluded", "among", "also", "including", "included", "neither"}
CONTINUING = {"not", "no", "and", "or", "but", "with", "that", "of", "in", "verb"}
SMALL = {
    "do", "threshold", "the", "these", "filler", "of", "in", "verb", "with", "contain", "number", "not", "no", "as",
    "by", "to",
}  # fmt: skip
MOLECULES = {"noun", "they", "their"}
MOST_NUMBERS = 4  # a passage with more is data


def drop_chatter(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """The spans that remain, and the remarks set aside. What a remark mentions stays as a `topic` for "it"."""
    kept: list[Span] = []
    remarks: list[Span] = []
    sentences = list(split(number_labels(spans), {"stop"}))
    last_ask = max((at for at, each in enumerate(sentences) if _is_ask(each)), default=-1)
    for at, sentence in enumerate(sentences):
        for run, is_chatter in _runs(sentence, kept, asked_later=at < last_ask):
            words = [span for span in run if span.kind not in PAUSES]
            if is_chatter and words:
                remarks.append(merge("remark", None, *words))
                kept += [span.being("topic", span) for span in those(words, "mol", "structure", "prop")]
            kept += those(run, *PAUSES) if is_chatter else run
    return kept, remarks


def states_condition(spans: Sequence[Span], bare_numbers: bool = True) -> bool:
    """Whether a property stands next to a comparison or a number, or a unit speaks for the property."""
    content = [span for span in spans if span.kind not in SMALL]
    for first, second in pairwise(content):
        kinds = {first.kind, second.kind}
        is_named = kinds & {"prop", "violation"} or any(more.value.quantity for more in those((first, second), "more"))
        is_number = "num" in kinds and (first.kind == "prop" or spans.index(second) == spans.index(first) + 1)
        has_unit = second.kind == "num" and second.value.implies
        if (
            is_named
            and len(kinds) == 2
            and (
                kinds & COMPARING
                or (is_number and (bare_numbers or (first.kind == "prop" and not first.value.is_test)))
            )
        ) or (has_unit and kinds & COMPARING):
            return True
    return any(span.value.implies for span in those(spans, "num")) and bare_numbers


def _says_what_is_wanted(spans: Sequence[Span], bare_numbers: bool = True) -> bool:
    """Whether it holds a condition, a ranking or a statistic of a property, or so many numbers that it is data."""
    is_ranked = those(spans, "most", "agg") and any(not name.value.is_test for name in those(spans, "prop"))
    is_ranked = is_ranked or any(
        pair[0].kind in ("num", "most") and pair[1].kind == "adj" and pair[1].value.quantity for pair in pairwise(spans)
    )
    return bool(is_ranked) or states_condition(spans, bare_numbers) or len(those(spans, "num")) > MOST_NUMBERS


def _runs(sentence: list[Span], kept: Sequence[Span], asked_later: bool) -> Iterator[tuple[Sequence[Span], bool]]:
    """The sentence in runs, and whether each is chatter. `kept` grows as they are taken."""
    pieces = list(_pieces(sentence))
    is_plain = not kinds_in(sentence) & ANCHORS and not any(map(_opens_ask, pieces[1:]))
    if _is_story(sentence, pieces, _is_leading(kept), asked_later) or (
        is_plain and _is_remark(sentence, _is_leading(kept), True)
    ):
        yield sentence, True
        return
    for at, piece in enumerate(pieces):
        if piece[0].text in ("who", "which") and kept[-1].kind == "open":
            piece = [piece[0].being("that"), *piece[1:]]
        rest = [span for later in pieces[at:] for span in later]
        if piece[0].kind == "farewell" and not _is_leading(kept) and not kinds_in(rest) & (ANCHORS | ASKING | {"fact"}):
            yield rest, True  # and the signature
            return
        is_preamble = _is_leading(kept) and _is_preamble(piece, pieces[at + 1 :])
        if is_preamble or _is_remark(piece, _is_leading(kept), alone=len(pieces) == 1):
            yield piece, True
        else:
            opening = 0 if asked_later or not _is_leading(kept) else _opening(piece)
            yield piece[:opening], True
            yield from purposes_in(piece[opening:])


def _opening(piece: Sequence[Span]) -> int:
    """How many spans only say who wants the molecules: "the handout calls for | anything with ..."."""
    content = next((at for at, span in enumerate(piece) if span.kind in ANCHORS | COMPARING | {"noun", "most"}), 0)
    talk = [at for at, span in enumerate(piece[:content]) if span.kind in FOREIGN]
    first = next((span for span in piece if span.kind not in ("the", "filler")), piece[0])
    if (
        not talk
        or first.kind not in ("person", "occasion")
        or kinds_in(piece[:content]) & (DEMANDING | {"fact", "not", "no"})
    ):
        return 0
    return talk[-1] + 1 if piece[talk[-1] + 1].kind in ("of", "the", "all", "each", "ask", "to") else 0


def _pieces(sentence: Sequence[Span]) -> Iterator[list[Span]]:
    """Cut at pauses, before a reason, and where talk gives way to a request."""
    for phrase in split(sentence, PAUSES):
        start = 0
        for at, span in enumerate(phrase[1:], 1):
            talk = kinds_in(phrase[start:at])
            is_talk = talk & FOREIGN and not talk & {"howmany", "percent"} and not _opens_ask(phrase[start:at])
            is_relative = phrase[at - 1].kind in ("noun", "unknown", "fact", "that") and span.text in ("which", "who")
            is_last = kinds_in(phrase[at + 1 :]) <= PAUSES  # "the CNS shortlist,", "got me curious."
            asks = (
                span.kind in ("ask", "howmany")
                and not is_last
                and is_talk
                and not talk & ANCHORS
                and not (is_relative and "person" not in talk)
            )
            is_told = (
                any(word.kind == "person" for word in phrase[max(at - 2, 0) : at]) and span.value == "list"
            )  # "I tell my class"
            if (asks and not is_told) or (span.text in REASONS and _has_speaker(phrase[at:])):
                yield phrase[start:at]
                start = at
        yield phrase[start:]


def _has_speaker(spans: Sequence[Span]) -> bool:
    speaks = any(
        span.kind in ("person", "ask", "howmany")
        or span.text == "just"
        or (span.text == "the" and spans[0].text != "since")
        for span in spans[1:3]
    )
    return speaks and (spans[0].text != "as" or spans[1].kind == "person")


def _opens_ask(piece: Sequence[Span]) -> Span | None:
    first = next((span for span in piece if span.kind not in ("filler", "also", "farewell", *JOINTS)), None)
    return first if first and (first.kind in ASKING or first.kind == "number") else None


def _is_ask(sentence: Sequence[Span]) -> bool:
    return sentence[-1].text == "?" or any(map(_opens_ask, _pieces(sentence))) or states_condition(sentence, False)


def _is_leading(kept: Sequence[Span]) -> bool:
    return not kinds_in(kept) & (ANCHORS | ASKING)


def _is_story(sentence: Sequence[Span], pieces: Sequence[Sequence[Span]], leading: bool, asked_later: bool) -> bool:
    """A statement beside the question, partly in words of its own, that neither asks nor demands."""
    kinds = kinds_in(sentence)
    is_measured = any(
        span.value.unit and not span.value.unit.implies for span in those(sentence, "num")
    )  # "5 g of azide"
    if sentence[-1].text == "?" or not (kinds & FOREIGN or (is_measured and kinds & {"person", "mol"})):
        return False
    requests = [(at, ask) for at, piece in enumerate(pieces) if (ask := _opens_ask(piece)) and ask.kind != "agg"]
    # "..., which I doubt" asks nothing, nor does the verb of "Table 3 reports".
    asks = any(
        ask.value != "take"
        or kinds & (MOLECULES | {"fact"})
        or ("mol" in kinds and ("prop" in kinds or not asked_later))
        for at, ask in requests
        if not (at and (ask.text in ("which", "who") or pieces[at - 1][-1].kind not in PAUSES) and asked_later)
    )
    is_scarce = any((word.text, after.kind) == ("only", "num") for word, after in pairwise(sentence))  # "only 4 rows"
    demands = kinds & (DEMANDING | {"fact"}) - ({"only"} if is_scarce else set()) and (
        kinds & MOLECULES or not kinds & {"person", "occasion"}
    )
    is_specific = _says_what_is_wanted(sentence, bare_numbers=bool(kinds & {"ask", "allow", "to", *MOLECULES}))
    if asks or demands or is_specific or ("fact" in kinds and kinds & COMPARING):
        return False
    if leading:
        return asked_later and len([span for span in sentence if span.kind not in PAUSES]) > 2
    return bool(kinds & {"person"} or requests) and not kinds & (MOLECULES | DEMANDING | {"fact", "mol", "its"})


def _is_preamble(piece: Sequence[Span], later: Sequence[Sequence[Span]]) -> bool:
    """Talk that runs up to the ask in the same sentence. "Among antibiotics," and "Steroids:" are not that."""
    asked = next((each for each in later if _opens_ask(each)), None)
    kinds, words = kinds_in(piece), [span for span in piece if span.kind not in SMALL | PAUSES]
    if not asked or asked[0].kind == "and" or not kinds & FOREIGN or states_condition(piece):
        return False
    is_question = "howmany" in kinds or any(span.value in ("which", "what") for span in those(piece, "ask"))
    is_subject = piece[-1].kind not in PAUSES  # "the authors should | list ..."
    is_plural = words[-1].kind in ("unknown", "fact") and (words[-1].text.endswith("s") or len(words) == 1)
    is_subset = is_plural and len(words) < 3 and not is_subject
    is_demand = piece[0].kind in DEMANDING | {"no", "not"} or piece[0].text in ("of", "out of", "from")
    is_factual = "fact" in kinds and not (piece[0].text == "for" and words[-1].kind != "fact")
    introduces = {"mol", "structure"} if kinds_in(asked) & {"it", "its"} else set()  # "I made CCO, | what is its ..."
    return not (
        is_question or is_subset or is_demand or is_factual or kinds & ((ANCHORS - introduces) | MOLECULES | {"most"})
    )


def _is_musing(piece: Sequence[Span], leading: bool) -> bool:
    """Talk in words that all happen to be known: "I need it by 4", "I am checking isotopes:", "(number 1 of 12)"."""
    kinds = kinds_in(piece)
    if (
        "person" in kinds
        and kinds & {"num", "not", "it"}
        and not kinds & (ANCHORS | ASKING - {"sort"} | {"most", "value"})
    ):
        return True
    if leading and {"not", "they"} <= kinds and not kinds & (ANCHORS | ASKING):
        return True
    if not leading:
        return "it" in kinds and piece[0].text in ("i need", "we need") and not kinds & (ANCHORS | {"fact", "order"})
    if piece[-1].kind == "close":
        return kinds <= {"num", "number", "of", "close"}
    return (
        piece[0].kind == "person"
        and piece[-1].kind == "colon"
        and not kinds & (ASKING | MOLECULES | DEMANDING | {"not"})
    )


def _is_idle_request(request: Span, piece: Sequence[Span], leading: bool) -> bool:
    """A request that asks for no answer: "send those along", "I need help with my homework"."""
    kinds = kinds_in(piece)
    if request.value in ("list", "take") and not leading and kinds & {"they", "these", "it"}:
        return not kinds & (ANCHORS | {"fact", "unknown"})
    is_label = leading and piece[-1].kind == "colon"
    is_errand = "occasion" in kinds and not kinds & (ANCHORS | {"noun", "most", "more"})
    return request.value == "take" and not kinds & {"fact", "mol", "structure"} and (is_label or is_errand)


def _is_remark(piece: Sequence[Span], leading: bool, alone: bool) -> bool:
    kinds = kinds_in(piece)
    if not (kinds & FOREIGN or _is_musing(piece, leading)) or _says_what_is_wanted(piece):
        return False
    if (request := _opens_ask(piece)) and piece[-1].kind != "close":
        return _is_idle_request(request, piece, leading)
    is_label = leading and piece[-1].kind == "colon"
    about_asker = bool(kinds & {"person", "occasion"}) or (piece[0].text in REASONS and not leading)
    if piece[-1].text == "?" and (alone or not about_asker):
        is_teaser = kinds <= {"unknown", "occasion", "stop", "noun", "filler"} and len(piece) < 6  # "Flat frags?"
        return leading and alone and is_teaser
    first = next(span for span in piece if span.kind != "filler")
    demands = kinds & DEMANDING or (first.kind in CONTINUING and first.text != "for")
    is_anecdote = (
        leading and "person" in kinds and not kinds & (DEMANDING | {"fact", "prop", "mol"}) and first.kind != "of"
    )
    if demands and not is_anecdote and (kinds & (MOLECULES | {"fact", "prop", "mol"}) or not about_asker):
        return False
    is_explained = kinds & {"person", "verb", "do", "it"} or first.text in PURPOSES
    if not leading and not is_explained and (demands or not alone or "num" in kinds):
        return False  # "MW under 300, in phase 3"
    if "fact" in kinds and not leading and not alone and first.kind != "person" and first.text not in PURPOSES:
        return False  # "two rings, in stock at our supplier"
    if piece[-1].text == "" and alone and kinds & ANCHORS and leading:
        return False  # it is all that was said
    if about_asker:
        return not ("fact" in kinds and (kinds & {"cmp", "ask"} or (kinds & MOLECULES and not leading)))
    if kinds & {"cmp", "more", "most"}:
        return False
    if leading:
        return (is_label and piece[-2].kind != "fact") or (alone and piece[-1].text != "" and not kinds & ANCHORS)
    return alone and "verb" in kinds and not kinds & (ANCHORS | MOLECULES | {"fact"})
