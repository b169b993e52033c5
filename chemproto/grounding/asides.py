"""Read what is said about a term: "polar (PSA > 60)", "an imidazole, fused or not", "nitrate esters don't count".

An aside is dropped only if it has the marks of a description. The answer's notes quote it beside the definition used.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from chemproto.grounding.chatter import states_condition
from chemproto.grounding.everyday import everyday_words
from chemproto.grounding.grammar import kinds_in, those
from chemproto.grounding.linking import Linker, affirmed
from chemproto.grounding.paraphrases import link_paraphrases
from chemproto.grounding.spans import BREAKS, FOREIGN, JOINTS, Quantity, Span, merge

REACH = 16  # spans between a property and an aside about it
OPENERS = {"open", "meaning", "comma", "including", *BREAKS}
ASKING = {"ask", "howmany", "percent", "sort"}
LABELLING = {"adj", "more", "most", "similar", "num", "sign", "to", "pass", *FOREIGN}
NARROWING = {"except", "no", "not"}
DESCRIBING = {"relation", "structure", "between", "outside", *FOREIGN}
UNSAID = {"agg", "structure", "excluded", "detail", "relation", "cmp", "orcmp", "more", "than", "meaning", "similar"}
SKELETON = {"atoms", "elements", "bonds", "rings"}  # groups of the library whose words can describe a structure
CHEMICAL = re.compile(r".{1,3}|.*[\W\d].*|.*(yl|ine|one|ole|ide|ate|ium|ane|ene|ol|an|am|in|ic|o|xy|ated)s?")
QUALIFIERS = {"aromatic", "cyclic", "acyclic", "saturated", "unsaturated", "free", "charge", "conjugated"}


@dataclass(frozen=True)
class Aside:
    opener: Span
    body: list[Span]
    closer: Span
    first: int  # its place among the spans, the opener included
    end: int

    @property
    def kinds(self) -> set[str]:
        return kinds_in(self.body)

    @property
    def is_marked(self) -> bool:
        """Brackets and "i.e." say that it explains; a comma may as well add a condition."""
        return self.opener.kind in ("open", "meaning")

    @property
    def gives_examples(self) -> bool:
        """Such as "as in phosphonates", "any C-SH", "like indazole"."""
        return self.body[0].text in ("as", "any", "like", "such as", "e.g.", "eg") or self.body[0].after("eg")

    @property
    def widens(self) -> bool:
        counts = any(span.text.endswith(("count", "counts")) and span.kind != "excluded" for span in self.body[1:])
        is_invited = self.closer.after("also") and self.body[0].kind != "and" and self.opener.kind != "stop"
        has_ones = any(span.after("described") for span in (*self.body, self.closer))
        is_ordered = self.body[0].text == "count" and (
            self.closer.after("also") or (has_ones and bool(self.kinds & {"detail", "but"}))
        )
        said = {self.opener.kind, *self.kinds} & {"including", "included"}
        return bool(
            said or is_ordered or is_invited or (counts and self.opener.kind != "comma" and self.closer.text != "?")
        )

    @property
    def narrows(self) -> bool:
        return self.body[0].kind in NARROWING or self.body[-1].kind == "excluded"


def read_asides(spans: Sequence[Span], question: str, linker: Linker) -> tuple[list[Span], list[Span]]:
    """The spans with each aside acted on, and the words that were taken to add nothing."""
    spans, remarks, at = list(spans), list[Span](), 1
    described = None
    while aside := next(_asides(spans, at), None):
        before, after = spans[: aside.first], spans[aside.end :]
        if kinds_in(before[-REACH:]) & {"unknown", "detail"} or aside.opener.kind == "stop":
            before[-REACH:] = link_paraphrases([*before[-REACH:], aside.opener], question, linker)[:-1]
        host = next((span for span in reversed(before[-REACH:]) if span.kind == "prop" and span.value.operation), None)
        at = aside.first + 1
        if host and (meant := _about_host(aside, host, linker, goes_on=host == described)):
            remarks += [merge("remark", None, *aside.body)] if meant == [host] else []
            spans = [part for span in before for part in (meant if span is host else [span])] + after
            at, described = len(spans) - len(after), host
        elif label := _label(aside, spans[: aside.first]):
            remarks.append(merge("remark", None, *label))
            spans, at = [span for span in spans if span not in label], at - len(label)
    return spans, remarks


def _asides(spans: Sequence[Span], start: int) -> Iterator[Aside]:
    for first in range(start, len(spans) - 1):
        opener = spans[first]
        if opener.kind not in OPENERS or (opener.kind == "comma" and spans[first + 1].kind in ("meaning", "including")):
            continue
        enders = {"close"} if opener.kind == "open" else {"open", "close", *BREAKS}
        is_structure = opener.kind != "open" and spans[first + 1].kind == "structure"
        if opener.kind in ("comma", "colon", "semicolon") or is_structure:
            enders.add("comma")
        end = next(
            (at for at in range(first + 1, len(spans)) if spans[at].kind in enders or _asks(spans, at)), len(spans) - 1
        )
        if body := list(spans[first + 1 : end]):
            yield Aside(opener, body, spans[end], first, end + (spans[end].kind == "close" and opener.kind == "open"))


def _asks(spans: Sequence[Span], at: int) -> bool:
    """Whether a comma here closes an aside and returns to the sentence."""
    following = spans[min(at + 1, len(spans) - 1)]
    return spans[at].kind == "comma" and (following.kind in ("mol", "ask", "howmany") or following.after("verb"))


def _about_host(aside: Aside, host: Span, linker: Linker, goes_on: bool) -> list[Span] | None:
    """What the last-named property becomes, if the aside only says more about it."""
    asks = [span for span in those(aside.body, *ASKING) if span.text != "any"]
    if asks or aside.kinds & {"fact", "mol", "pattern"}:
        return None
    words = linker.gist(" ".join(span.text for span in aside.body if span.kind not in UNSAID)) - {"not"}
    extra = words - linker.vocabulary(host.value.operation)
    others = [span for span in those(aside.body, "prop") if span.value != host.value]
    new = [span for span in (*others, *those(aside.body, "unknown")) if linker.gist(span.text) & extra]
    if host.value.type == "boolean":
        return [host] if aside.is_marked and not extra and not aside.kinds & {"most", "violation", "allow"} else None
    if host.value.is_class:
        # Beside a group, "(non-aromatic)" is said of the group and not of the molecule.
        is_tied = aside.is_marked or len(aside.body) > 2
        body = [span.being("detail") if span.text in QUALIFIERS and is_tied else span for span in aside.body]
        return _about_group(replace(aside, body=body), host, [span for span in others if span in body], linker, goes_on)
    if aside.opener.kind == "open" and aside.body[0].after("of") and not aside.kinds & {"cmp", "orcmp"}:
        return [host]  # "MQN27 (of 42)"
    if (aside.widens or aside.is_marked or (aside.narrows and not host.value.is_test)) and new:
        variant = linker.link(" ".join(span.text for span in (host, *aside.body)), host.value.type != "count")
        if variant and variant != host.value.operation:
            return [host.being("prop", Quantity.of(variant))]  # "TPSA, including S and P"
    return [host] if _explains_measure(aside, others, len(extra) / (len(words) or 1)) else None


def _explains_measure(aside: Aside, others: Sequence[Span], new_share: float) -> bool:
    if aside.body[-1].text in ("or not", "or otherwise"):
        return True
    if aside.opener.kind == "open" and any(span.text == "not" for span in aside.body) and "num" not in aside.kinds:
        return not new_share or (aside.body[0].text == "not" and len(aside.body) < 3)  # "(not the average)"
    if aside.is_marked:
        is_condition = aside.kinds & {"cmp", "orcmp", "structure"} and any(not each.value.is_test for each in others)
        lists_tests = (
            others
            and all(each.value.is_test for each in others)
            and aside.opener.kind == "open"
            and not aside.kinds & FOREIGN
        )
        return (
            (new_share <= 1 / 3 or (aside.kinds <= {"detail", "prop"} and "detail" in aside.kinds and len(others) < 2))
            and not is_condition
            and not (lists_tests and new_share)
            and not _only_bounds(aside)
        )
    is_wording = bool(aside.kinds & {*FOREIGN, "including", "included"}) and not aside.kinds & {"cmp", "orcmp", "num"}
    return is_wording and not new_share


def _only_bounds(aside: Aside) -> bool:
    return "num" in aside.kinds and not aside.kinds & {"prop", *FOREIGN}


def _about_group(aside: Aside, host: Span, others: Sequence[Span], linker: Linker, goes_on: bool) -> list[Span] | None:
    operation = host.value.operation
    taken_in = linker.gist(affirmed(operation))
    known = linker.vocabulary(operation) - taken_in if aside.narrows else taken_in
    new = [span for span in (*others, *those(aside.body, "unknown")) if not linker.gist(span.text) - {"ring"} <= known]
    groups = [span for span in those(new, "prop") if span.value.is_class]
    if not all(map(_is_structural, others)) or not (aside.widens or all(map(_is_chemical, those(new, "unknown")))):
        return None
    if any(word.kind in ("not", "outside") and "ring" in after.text for word, after in pairwise(aside.body)):
        return (
            [host]
            if re.search(r"outside|acyclic|not in", operation.description)
            else [host, merge("unknown", None, *aside.body)]
        )
    if aside.widens:
        is_plain = not aside.kinds & {"similar", "structure", *NARROWING}  # and not examples or exceptions
        added = groups if is_plain else []
        return [host, *(replace(span, kind=kind, lead=frozenset()) for span in added for kind in ("or", "prop"))]
    describes = bool(aside.kinds & DESCRIBING) or aside.gives_examples
    if aside.narrows:
        # "Leaving out ureas" restates a definition that leaves them out; a bare "no ureas" is a condition.
        is_condition = aside.body[0].kind == "no" and aside.opener.kind != "open" and not goes_on
        is_said = (
            bool(others or describes) and not those(new, "prop") and "fused" not in [each.text for each in aside.body]
        )
        return [host] if is_said and not is_condition else None
    if aside.is_marked:
        defines = aside.opener.kind == "meaning" and not groups
        return [host] if describes or defines or not (new or _only_bounds(aside)) else None
    first = aside.body[0]
    if aside.opener.kind == "stop" or (first.kind in ("and", "or", "but") and not goes_on):
        return None
    is_synonym = [span.value for span in aside.body] == [host.value]
    is_about_parts = goes_on and not groups and not aside.kinds & {"cmp", "orcmp", "num"} and first.text != "and"
    is_listed = aside.opener.kind == "comma" and len(aside.body) == 1 and first.text.isalpha()
    return (
        [host]
        if is_synonym or is_about_parts or aside.gives_examples or (describes and not is_listed and not groups)
        else None
    )


def _is_structural(name: Span) -> bool:
    is_counted = name.value.is_test and name.value.group in SKELETON
    return bool(name.value.is_class or is_counted)


def _is_chemical(span: Span) -> bool:
    return bool(CHEMICAL.fullmatch(span.text)) or span.text in everyday_words()


def _label(aside: Aside, before: Sequence[Span]) -> list[Span]:
    """The vague words that the aside defines, and so replaces."""
    defines = (
        states_condition(aside.body)
        or aside.kinds & {"pattern", "most"}
        or (aside.opener.kind == "meaning" and "prop" in aside.kinds)
    )
    is_figure = before[-1].kind == "unknown" and aside.body[0].after("with")  # "in the risky corner, with ..."
    is_apposition = aside.opener.kind == "comma" and is_figure
    if not defines or not (aside.is_marked or aside.opener.kind == "colon" or is_apposition) or aside.kinds & ASKING:
        return []
    label: list[Span] = []
    for span in reversed(before):
        if span.kind == "comma" and not label:
            continue
        is_rule = span.kind == "prop" and (span.value.type == "boolean" or aside.opener.kind == "meaning")
        is_rule = is_rule or (span.kind == "prop" and span.value in [each.value for each in those(aside.body, "prop")])
        is_pattern = span.kind == "prop" and span.value.is_class and "pattern" in aside.kinds
        is_negation = span.kind in ("not", "no", "fail") and aside.opener.kind == "meaning"
        if span.kind not in LABELLING and not is_negation and not is_rule and not is_pattern:
            stands_alone = span.kind in JOINTS | ASKING | {"both", "either", "prop", "they", *NARROWING}
            fits = not is_apposition or (label and label[-1].after("the") and label[-1].after("verb", "noun"))
            return label if (stands_alone or any(each.lead for each in label[-1:])) and fits else []
        label.append(span)
    return label
