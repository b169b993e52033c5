"""Read what is said about a term: "polar (PSA > 60)", "an imidazole, fused or not", "nitrate esters don't count"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chemproto.grounding.chatter import states_condition
from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.linking import Linker
from chemproto.grounding.spans import BREAKS, FOREIGN, JOINTS, Quantity, Span, merge

OPENERS = {"open", "meaning", "comma", "including", *BREAKS}
ASKING = {"ask", "howmany", "percent", "sort", "whether"}
LABELLING = {"adj", "more", "most", "similar", "num", "sign", "to", "pass", *FOREIGN}
WIDENING = {"including", "included"}
NARROWING = {"except", "excluded", "no", "not"}
CHEMICAL_ENDINGS = ("yl", "ine", "one", "ole", "ide", "ate", "ium", "ane", "ene", "ol", "an", "am", "in", "ic", "ised")


@dataclass(frozen=True)
class Aside:
    opener: Span
    body: list[Span]
    first: int  # its place among the spans, the opener included
    end: int

    @property
    def is_marked(self) -> bool:
        """Brackets and "i.e." say that it explains; a comma may as well add a condition."""
        return self.opener.kind in ("open", "meaning")


def read_asides(spans: Sequence[Span], linker: Linker) -> tuple[list[Span], list[Span]]:
    """The spans with each aside acted on, and the words that were taken to add nothing."""
    spans, remarks, at = list(spans), list[Span](), 1
    while aside := next(_asides(spans, at), None):
        before, after = spans[: aside.first], spans[aside.end :]
        host = next((span for span in reversed(before) if span.kind == "prop" and span.value.operation), None)
        at = aside.first + 1
        if host and (meant := _about_host(aside, host, linker)):
            remarks += [merge("remark", None, *aside.body)] if meant == [host] else []
            spans = [part for span in before for part in (meant if span is host else [span])] + after
            at = aside.first
        elif label := _label(aside, before):
            remarks.append(merge("remark", None, *label))
            kept = [span for span in before if span not in label]
            spans, at = kept + spans[aside.first :], len(kept) + 1
    return spans, remarks


def _asides(spans: Sequence[Span], start: int) -> Iterator[Aside]:
    for first in range(start, len(spans) - 1):
        opener = spans[first]
        if opener.kind not in OPENERS or (opener.kind == "comma" and spans[first + 1].kind in ("meaning", "including")):
            continue
        enders = {"close"} if opener.kind == "open" else {"comma", "open", "close", *BREAKS}
        if spans[first + 1].kind not in ("structure", "number") and opener.kind in ("meaning", "stop"):
            enders = enders - {"comma"}
        end = next((at for at in range(first + 1, len(spans)) if spans[at].kind in enders), len(spans) - 1)
        if body := list(spans[first + 1 : end]):
            yield Aside(opener, body, first, end + (spans[end].kind == "close" and opener.kind == "open"))


def _about_host(aside: Aside, host: Span, linker: Linker) -> list[Span] | None:
    """What the last-named property becomes, if the aside only says more about it."""
    body, quantity = aside.body, host.value
    kinds = kinds_in([aside.opener, *body])
    if body[0].text == "count" and body[0].end < body[-1].end and not quantity.is_class:
        kinds.add("detail")
    if kinds & (ASKING | {"fact", "mol"}) and not (aside.is_marked and body[0].text == "any"):
        return None
    said = linker.gist(" ".join(span.text for span in body if span.kind not in ("structure", "excluded")))
    extra = said - linker.vocabulary(quantity.operation) - linker.gist(" ".join(s.text for s in those(body, "detail")))
    others = [span for span in those(body, "prop") if span.value != quantity]
    widens = bool(kinds & WIDENING) or (body[0].text == "count" and aside.opener.kind == "stop")
    if not quantity.is_class:
        variant = linker.link(" ".join(span.text for span in (host, *body))) if widens or kinds & FOREIGN else None
        if variant and (widens or aside.is_marked):
            return [host.being("prop", Quantity.of(variant))]
        explains = aside.is_marked or (aside.opener.kind == "stop" and "detail" in kinds)
        conditional = states_condition(body) or (others and not kinds & FOREIGN)
        return [host] if explains and not extra - {"not"} and not conditional else None
    if any(not span.value.is_test for span in others) or "pattern" in kinds:
        restates = quantity.type == "boolean" and aside.opener.kind == "open" and not extra
        return [host] if restates else None
    if widens:
        added = [span for span in others if span.value.is_class and linker.gist(span.text) & extra]
        return [host, *(part for span in added for part in (span.being("or"), span.being("prop", span.value)))]
    if kinds & NARROWING and (body[0].kind in NARROWING or body[-1].kind == "excluded"):
        strange = [span for span in those(body, "unknown") if not _is_chemical(span)]
        already = not strange and ("not" in linker.vocabulary(quantity.operation) or not others) and "fused" not in said
        return [host] if already and not any(linker.gist(span.text) & extra for span in others) else None
    if not others and not kinds & (FOREIGN | {"relation", "structure", "num", "cmp"}):
        return [host] if aside.is_marked else None
    describes = kinds & (FOREIGN | {"relation", "structure"}) or (aside.opener.kind == "meaning" and not extra)
    if aside.is_marked:
        return (
            [host]
            if describes
            and all(_is_chemical(span) or not linker.gist(span.text) & extra for span in those(body, "unknown"))
            else None
        )
    return [host] if describes and aside.opener.kind == "comma" and extra <= {"carbon"} else None


def _is_chemical(span: Span) -> bool:
    return len(span.text) < 5 or not span.text.isalpha() or span.text.removesuffix("s").endswith(CHEMICAL_ENDINGS)


def _label(aside: Aside, before: Sequence[Span]) -> list[Span]:
    """The vague words that the aside defines, and so replaces."""
    defines = states_condition(aside.body) or "pattern" in kinds_in(aside.body)
    if not defines or aside.opener.kind not in ("open", "meaning", "colon") or kinds_in(aside.body) & ASKING:
        return []
    label: list[Span] = []
    for span in reversed(before):
        if span.kind == "comma" and not label:
            continue
        is_rule = span.kind == "prop" and (span.value.type == "boolean" or aside.opener.kind == "meaning")
        is_pattern = span.kind == "prop" and span.value.is_class and "pattern" in kinds_in(aside.body)
        if span.kind not in LABELLING and not is_rule and not is_pattern:
            stands_alone = span.kind in JOINTS | ASKING | {"both", "either", "prop", "they", "not", "no", "except"}
            return label if stands_alone or any(each.lead for each in label[-1:]) else []
        label.append(span)
    return label
