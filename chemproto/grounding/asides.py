"""Read what is said about a term: "polar (PSA > 60)", "an imidazole, fused or not", "nitrate esters don't count"."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from chemproto.grounding.chatter import states_condition
from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.linking import Linker, link_paraphrases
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
    closer: Span
    first: int  # its place among the spans, the opener included
    end: int

    @property
    def is_marked(self) -> bool:
        """Brackets and "i.e." say that it explains; a comma may as well add a condition."""
        return self.opener.kind in ("open", "meaning")

    @property
    def widens(self) -> bool:
        is_order = self.body[0].text == "count" and (self.opener.kind != "comma" or self.body[0].after("also"))
        return bool(kinds_in([self.opener, *self.body]) & WIDENING) or (is_order and bool(self.closer.after("also")))


def read_asides(spans: Sequence[Span], question: str, linker: Linker) -> tuple[list[Span], list[Span]]:
    """The spans with each aside acted on, and the words that were taken to add nothing."""
    spans, remarks, at = list(spans), list[Span](), 1
    while aside := next(_asides(spans, at), None):
        before, after = spans[: aside.first], spans[aside.end :]
        if aside.opener.kind == "stop" and aside.body[0].text == "count":
            before = link_paraphrases([*before, aside.opener], question, linker)[:-1]  # it speaks of the whole sentence
        host = next((span for span in reversed(before) if span.kind == "prop" and span.value.operation), None)
        at = aside.first + 1
        if host and (meant := _about_host(aside, host, linker)):
            remarks += [merge("remark", None, *aside.body)] if meant == [host] else []
            spans = [part for span in before for part in (meant if span is host else [span])] + after
            at = len(spans) - len(after)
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
        if spans[first + 1].kind != "structure" and opener.kind in ("meaning", "stop"):
            enders = enders - {"comma"}
        end = next((at for at in range(first + 1, len(spans)) if spans[at].kind in enders), len(spans) - 1)
        if body := list(spans[first + 1 : end]):
            yield Aside(opener, body, spans[end], first, end + (spans[end].kind == "close" and opener.kind == "open"))


def _about_host(aside: Aside, host: Span, linker: Linker) -> list[Span] | None:
    """What the last-named property becomes, if the aside only says more about it."""
    kinds = kinds_in(aside.body)
    if kinds & (ASKING | {"fact", "mol", "pattern"}) and not (aside.is_marked and aside.body[0].text == "any"):
        return None
    unsaid = {"agg", "structure", "excluded", "detail", "relation", "cmp", "orcmp", "more", "than", "meaning", "value", "similar"}
    extra = linker.gist(" ".join(span.text for span in aside.body if span.kind not in unsaid))
    extra -= linker.vocabulary(host.value.operation) | {"not"}
    others = [span for span in those(aside.body, "prop") if span.value != host.value]
    read = _about_group if host.value.is_class else _about_measure
    return read(aside, host, others, extra, linker)


def _about_measure(aside: Aside, host: Span, others: list[Span], extra: Set[str], linker: Linker) -> list[Span] | None:
    """"TPSA, including S and P" is another operation; "the Wiener index (no hydrogens)" is the same one."""
    kinds = kinds_in(aside.body)
    if aside.body[-1].text in ("or not", "or otherwise"):
        return [host]
    if aside.opener.kind == "stop" and "detail" in kinds and not extra:
        return [host]  # an instruction on how to count, in the definition's own words
    if aside.body[0].kind == "except" and not others and kinds <= {"except", "detail"}:
        return [host]
    if (aside.widens or (aside.is_marked and kinds & FOREIGN)) and (
        variant := linker.link(" ".join(span.text for span in (host, *aside.body)))
    ):
        return [host.being("prop", Quantity.of(variant))]
    conditional = states_condition(aside.body) or (others and not kinds & FOREIGN) or "structure" in kinds
    return [host] if aside.is_marked and not extra and not conditional else None


def _about_group(aside: Aside, host: Span, others: list[Span], extra: Set[str], linker: Linker) -> list[Span] | None:
    body, kinds = aside.body, kinds_in(aside.body)
    if host.value.type == "boolean" or any(not span.value.is_test for span in others):
        return [host] if aside.is_marked and not extra and not kinds & {"most", "violation", "allow"} else None
    new = [span for span in others if linker.gist(span.text) & extra]
    if aside.widens:
        added = [span for span in new if span.value.is_class]
        return [host, *(replace(span, kind=kind, lead=frozenset()) for span in added for kind in ("or", "prop"))]
    is_strange = any(not _is_chemical(span) and linker.gist(span.text) & extra for span in those(body, "unknown"))
    if body[0].kind in NARROWING or body[-1].kind == "excluded":
        # It is dropped only if the definition leaves the same thing out, or it names no property at all.
        is_defined = "not" in linker.vocabulary(host.value.operation) and not new
        is_isolating = any("fused" in span.text for span in body)
        return [host] if (is_defined or not others) and not is_strange and not is_isolating and (kinds & FOREIGN or others) else None
    describes = bool(kinds & (FOREIGN | {"relation", "structure"}))
    if aside.is_marked:
        restates = not extra and (aside.opener.kind == "meaning" or not others)
        return [host] if (describes and not is_strange) or restates else None
    is_sketch = len(body) == 1 and (body[0].kind == "structure" or (body[0].kind == "unknown" and not body[0].text.isalpha()))
    is_synonym = len(body) == 1 and body[0].value == host.value
    is_within = describes and extra <= {"carbon"}
    return [host] if aside.opener.kind == "comma" and (is_sketch or is_synonym or is_within) else None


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
