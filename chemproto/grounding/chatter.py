"""Set aside what is said around a question, while keeping anything that might be a condition.

The two mistakes are not alike: chatter that is kept costs an abstention, and a dropped condition a wrong answer.
So a remark goes only on evidence that it is about the asker or the occasion.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chemproto.grounding.grammar import kinds_in, split, those
from chemproto.grounding.spans import BREAKS, FOREIGN, JOINTS, Span, merge

ASKING = {"ask", "howmany", "percent", "sort", "whether", "agg", "same"}
ANCHORS = {"prop", "mol", "structure", "function", "plan", "similar", "pattern", "violation"}
COMPARING = {"cmp", "orcmp", "more", "than", "between", "num", "numeral", "sign"}
DEMANDING = {"only", "except", "excluded", "among", "also", "including", "included", "neither"}
CONTINUING = {"not", "no", "and", "or", "but", "with", "that", "of", "in", "verb"}
SMALL = {"the", "these", "filler", "of", "in", "verb", "with", "contain", "number", "not", "no", "unit", "as", "by", "to"}
PAUSES = {"comma", "open", "close", *BREAKS}
MOST_NUMBERS = 4  # a passage with more is data
REASONS = {"because", "since", "so", "as", "cos", "cause", "given", "otherwise"}
PURPOSES = {"enough", "as in", "for", "to", "before", "when", "if", "while", "by", "ahead of", "until", "after", "on", "during", *REASONS}


def drop_chatter(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """The spans that remain, and the remarks set aside. What a remark mentions stays as a `topic` for "it"."""
    kept: list[Span] = []
    remarks: list[Span] = []

    def set_aside(remark: Sequence[Span]) -> None:
        words = [span for span in remark if span.kind not in PAUSES]
        remarks.append(merge("remark", None, *words))
        kept.extend(span.being("topic", span) for span in those(words, "mol", "structure", "prop"))
        kept.extend(those(remark, *PAUSES))

    sentences = list(split(_number_labels(spans), {"stop"}))
    for place, sentence in enumerate(sentences):
        pieces = list(_pieces(sentence))
        if _is_leading(kept) and _is_story(sentence, pieces) and any(later[-1].text == "?" or _opens_ask(later) for later in sentences[place + 1 :]):
            set_aside(sentence)
            continue
        is_plain = not kinds_in(sentence) & ANCHORS and not any(map(_opens_ask, pieces[1:]))
        if is_plain and _is_remark(sentence, _is_leading(kept), alone=True):
            pieces = [sentence]
        for at, piece in enumerate(pieces):
            if piece[0].text in ("who", "which") and kept[-1].kind == "open":
                piece = [piece[0].being("that"), *piece[1:]]
            is_preamble = _is_leading(kept) and _is_preamble(piece, pieces[at + 1 :])
            if is_preamble or _is_remark(piece, _is_leading(kept), alone=len(pieces) == 1):
                set_aside(piece)
                continue
            for run, is_purpose in _purposes(piece):
                set_aside(run) if is_purpose else kept.extend(run)
    return kept, remarks


def states_condition(spans: Sequence[Span]) -> bool:
    """Whether a property stands next to a comparison or a number, or a unit speaks for the property."""
    content = [span for span in spans if span.kind not in SMALL or (span.kind == "unit" and span.value.implies)]
    for pair in pairwise(content):
        kinds = kinds_in(pair)
        implied = [span for span in those(pair, "more") if span.value.quantity] + those(pair, "unit")
        if pair[0].kind == "num" and pair[1].kind == "prop" and spans.index(pair[1]) > spans.index(pair[0]) + 1:
            continue  # "bed 12 has a ..."
        if kinds & COMPARING and (kinds & {"prop", "violation"} or (implied and len(kinds) == 2)):
            return True
    return False


def _number_labels(spans: Sequence[Span]) -> list[Span]:
    """The 3 of "Table 3" is a name, and the 40 of "40 years" no date."""
    labelled: list[Span] = list(spans[:1])
    for span in spans[1:]:
        label = labelled[-1]
        is_label = label.kind == "occasion" or label.text in ("table", "sheet", "question", "q", "example", "entry")
        is_duration = span.text in ("year", "years") and label.kind == "num" and label.value.value < 1000
        runs_on = label.kind == "occasion" and span.start == label.end and span.end > span.start and _is_glued(span, spans)
        if (span.kind == "num" and is_label) or is_duration or runs_on:
            labelled[-1] = merge("occasion", None, label, span)
        else:
            labelled.append(span)
    return labelled


def _is_glued(span: Span, spans: Sequence[Span]) -> bool:
    """Whether it continues a label such as "3.2.S"."""
    following = spans[spans.index(span) + 1]
    return span.kind not in PAUSES or (span.text == "." and following.start == span.end and following.kind not in PAUSES)


def _pieces(sentence: Sequence[Span]) -> Iterator[list[Span]]:
    for phrase in split(sentence, PAUSES):
        start = 0
        for at, span in enumerate(phrase[1:], 1):
            preamble = kinds_in(phrase[start:at])
            is_talk = "occasion" in preamble or (span.text.startswith(("wh", "how")) and preamble & FOREIGN and "person" in preamble)
            asks = span.kind in ("ask", "howmany") and span.text not in ("get", "keep", "keeps") and is_talk and (span.kind == "howmany" or not preamble & {"ask"})
            if asks or (span.text in REASONS and _has_speaker(phrase[at:])):
                yield phrase[start:at]
                start = at
        yield phrase[start:]


def _has_speaker(spans: Sequence[Span]) -> bool:
    return any(span.kind in ("person", "ask") or span.text in ("just", "the") for span in spans[1:3]) and (
        spans[0].text != "as" or spans[1].kind == "person"
    )


def _opens_ask(piece: Sequence[Span]) -> Span | None:
    first = next((span for span in piece if span.kind not in ("filler", "also", *JOINTS)), None)
    return first if first and (first.kind in ASKING or first.kind == "number") else None


def _is_leading(kept: Sequence[Span]) -> bool:
    return not kinds_in(kept) & (ANCHORS | ASKING)


def _is_story(sentence: Sequence[Span], pieces: Sequence[Sequence[Span]]) -> bool:
    """A statement before the question that is mostly in words of its own, and neither asks nor demands."""
    kinds = kinds_in(sentence)
    asks = any((ask := _opens_ask(piece)) and not (at and ask.text in ("which", "who")) for at, piece in enumerate(pieces))
    is_wordy = len(those(sentence, *FOREIGN)) > max(len(those(sentence, *ANCHORS)), 1)
    demands = kinds & {"only", "except", "excluded", "among", "fact"} and kinds & {"noun", "they"}
    return is_wordy and sentence[-1].text in (".", "!") and not (asks or demands or states_condition(sentence) or "cmp" in kinds)


def _is_preamble(piece: Sequence[Span], later: Sequence[Sequence[Span]]) -> bool:
    """Talk that runs up to the ask in the same sentence. "Among antibiotics," and "Steroids:" are not that."""
    asked = next((each for each in later if _opens_ask(each)), None)
    kinds, words = kinds_in(piece), [span for span in piece if span.kind not in SMALL | PAUSES]
    if not asked or asked[0].kind == "and" or not kinds & FOREIGN or states_condition(piece):
        return False
    is_question = any(span.kind == "howmany" or span.value in ("which", "what") for span in those(piece, "ask", "howmany"))
    is_subset = words[-1].kind == "unknown" and (words[-1].text.endswith("s") or len(words) == 1) and len(words) < 3
    is_demand = piece[0].kind in DEMANDING | {"no", "not"} or piece[0].text in ("of", "out of", "from") or "only" in kinds
    return not (is_question or is_subset or is_demand or kinds & (ANCHORS | {"fact", "noun", "they", "most"}))


def _is_remark(piece: Sequence[Span], leading: bool, alone: bool) -> bool:
    kinds = kinds_in(piece)
    is_label = leading and piece[-1].kind == "colon"
    about_asker = bool(kinds & {"person", "occasion"}) or (piece[0].text in REASONS and not leading)
    is_musing = "person" in kinds and kinds & {"num", "not", "it"} and not kinds & (ANCHORS | {"ask", "howmany", "percent", "agg", "most", "value"})
    is_musing = is_musing or ("person" in kinds and piece[0].kind == "person" and len(those(piece, "ask")) > 1)
    if not (kinds & FOREIGN or is_musing) or states_condition(piece) or len(those(piece, "num")) > MOST_NUMBERS:
        return False
    if request := _opens_ask(piece):
        wish = request.value == "take" and not kinds & {"fact", "mol", "structure"}
        is_afterthought = alone and not leading and not kinds & {"noun", "they", "their", "its", "only", "also", "most"}
        return wish and (is_label or (is_afterthought and len(those(piece, "unknown")) > 1) or ("occasion" in kinds and not kinds & (ANCHORS | {"noun", "most", "more"})))
    if piece[-1].text == "?" and (alone or not about_asker):
        return leading and alone and kinds - FOREIGN <= {"stop", "noun", "filler"} and "fact" not in kinds and len(piece) < 6
    about_molecules = bool(kinds & {"noun", "they", "their"})
    first = next(span for span in piece if span.kind != "filler")
    demands = kinds & DEMANDING or (first.kind in CONTINUING and first.text != "for")
    is_anecdote = leading and "person" in kinds and not kinds & (DEMANDING | {"fact", "prop", "mol"}) and first.text not in ("of", "from")
    if demands and not is_anecdote and (about_molecules or kinds & {"fact", "prop", "mol"} or not about_asker):
        return False
    is_explained = kinds & {"person", "verb", "do", "it"} or first.text in PURPOSES
    if not leading and not is_explained and (demands or not alone or "num" in kinds):
        return False  # "MW under 300, in phase 3"
    if about_asker:
        return not ("fact" in kinds and (kinds & {"cmp", "ask"} or (about_molecules and not leading)))
    if kinds & {"cmp", "more", "most"}:
        return False
    if leading:
        return is_label or (alone and piece[-1].text != "" and not {"mol", "prop"} <= kinds)
    return alone and "verb" in kinds and not (about_molecules or kinds & (ANCHORS | {"fact"}))


def _purposes(piece: Sequence[Span]) -> Iterator[tuple[Sequence[Span], bool]]:
    """The piece in runs, and whether each only gives a purpose: "for my poster", "before lunch"."""
    start = at = 0
    while at < len(piece):
        end = at + 1
        if piece[at].text in PURPOSES:
            is_degree = piece[at].text == "enough" and at and piece[at - 1].kind == "adj"  # "small enough to be ..."
            while end < len(piece) and not (piece[end].kind in PAUSES if is_degree else _ends_purpose(piece[end])):
                end += 1
            closes = end == len(piece) or piece[end].kind in PAUSES
            while not closes and end > at + 1 and piece[end - 1].kind not in FOREIGN | {"whole"}:
                end -= 1
            kinds = kinds_in(piece[at + 1 : end])
            words = [span.text for span in piece[at:end] if span.kind != "filler" or span.text in ("a", "an")]
            # "For the label" is a job; "for the antibiotics" is a subset.
            for_a_job = words[:1] == ["for"] and {"a", "an", "the"} & set(words[1:2]) and not words[-1].endswith("s")
            is_factual = [span.kind for span in piece[at:end] if span.kind not in ("person", "ask")][-1:] == ["fact"]
            if is_degree or "occasion" in kinds or (kinds & FOREIGN and not is_factual and ("person" in kinds or for_a_job)):
                yield piece[start:at], False
                yield piece[at:end], True
                start = end
            else:
                end = at + 1
        at = end
    yield piece[start:], False


def _ends_purpose(span: Span) -> bool:
    implies = span.kind in ("more", "most", "adj") and span.value.quantity
    joins = span.kind in ("and", "or", "but", "with", "that", "howmany") or span.text in ("which", "what")
    return bool(span.kind in ANCHORS | PAUSES | {"noun"} or joins or implies or (span.kind == "unit" and span.value.implies))
