"""Rule sets such as Lipinski's: passing, failing, and how many violations are allowed."""

from collections.abc import Sequence
from dataclasses import replace

from chemproto.grounding.amounts import bound
from chemproto.grounding.conditions import tested
from chemproto.grounding.grammar import Made, Rules, those
from chemproto.grounding.spans import Direction, Quantity, Span, Term, Test, merge
from chemproto.operations import Library
from chemproto.plans.nodes import call

rule = RULESETS = Rules()
COUNTED = ("_violations", "_score")


def with_counts(spans: Sequence[Span], library: Library) -> list[Span]:
    """Tell each word for passing or failing what it would count, from the nearest rule set's siblings."""
    named = those([span.value if span.kind == "topic" else span for span in spans], "prop")
    rules = [span for span in named if span.value.operation and _family(span) + COUNTED[0] in library]

    def sibling(span: Span, ending: str) -> Quantity | None:
        nearest = min(rules, key=lambda other: abs(other.start - span.start), default=None)
        operation = library.get(_family(nearest) + ending) if nearest else None
        return Quantity.of(operation) if operation else None

    endings = {"fail": COUNTED[0], "violation": COUNTED[0], "pass": COUNTED[1]}
    spans = list(spans)
    for at, span in enumerate(spans):  # "Lipinski 4 of 4", "4 out of 4 on Lipinski"
        is_scored = any(
            near.kind == "num" and near.text.endswith((" 4", " four")) for near in spans[max(at - 1, 0) : at + 2]
        )
        if span in rules and _is_rule(span) and is_scored and not those(spans[max(at - 2, 0) : at + 3], "pass", "fail"):
            spans[at] = replace(span, value=sibling(span, COUNTED[1]) or span.value, lead=span.lead - {"by", "in"})
    return [replace(span, value=sibling(span, endings[span.kind])) if span.kind in endings else span for span in spans]


def _family(name: Span) -> str:
    called: str = name.value.operation.name
    return called.removesuffix(COUNTED[0]).removesuffix(COUNTED[1])


def _is_rule(span: Span | None) -> bool:
    return bool(span and span.kind == "prop" and span.value.type == "boolean")


def _counts_violations(span: Span) -> bool:
    quantity = span.value.quantity if span.kind == "test" else span.value if span.kind == "prop" else None
    return bool(quantity and quantity.operation and quantity.operation.name.endswith(COUNTED[0]))


@rule("prop num? criterion")
def rule_criteria(name: Span, _: Span | None, word: Span) -> Made:
    return merge("prop", name.value, name, word) if _is_rule(name) else None


@rule("violation prop")
def violations_of(word: Span, name: Span) -> Made:
    return merge("violation", word.value, word, name) if _is_rule(name) and name.after("of") else None


@rule("prop? violation")
def violations(name: Span | None, word: Span) -> Made:
    if not word.value:
        return None
    if _is_rule(name) and word.adjoins:
        return merge("prop", word.value, name, word)
    return [*([name] if name else []), word.being("prop", word.value)]


@rule("both num? prop|criterion")
def all_four(word: Span, _: Span | None, name: Span) -> Made:
    return name.led(*word.lead) if word.text.startswith("all") else None


@rule("pass|fail bound|num num? prop? criterion? prop?")
def breaks_two(verb: Span, limit: Span, _: Span | None, *named: Span | None) -> Made:
    """As in "break two or more of Lipinski's rules", "meet three of the four criteria"."""
    if not verb.value or any(span and span.kind == "prop" and not _is_rule(span) for span in named):
        return None
    return [limit.led(*verb.lead, "verb"), replace(merge("prop", verb.value, verb, *named), lead=frozenset())]


@rule("howmany num? prop? criterion? mol|it? pass|fail")
def how_many_met(
    ask: Span, _: Span | None, name: Span | None, word: Span | None, subject: Span | None, verb: Span
) -> Made:
    if not (verb.value and subject and (word or _is_rule(name))):
        return None
    return [ask, replace(merge("prop", verb.value, name, word, verb), lead=frozenset()), subject]


@rule("fail prop relation? bound|num criterion|number?")
def fails_by(verb: Span, name: Span, _: Span | None, limit: Span, word: Span | None) -> Made:
    if not (verb.value and _is_rule(name) and (word or limit.after("by"))):
        return None
    return [limit, replace(merge("prop", verb.value, verb, name, word), lead=frozenset())]


@rule("bound|num fail|pass")
def one_failure(limit: Span, word: Span) -> Made:
    is_noun = word.text.startswith(("failure", "breach", "miss")) and not word.lead
    return [limit, word.being("prop", word.value)] if word.value and is_noun else None


@rule("fail both|either? prop and|or prop any")
def fails_both(verb: Span, _: Span | None, first: Span, joint: Span, second: Span, after: Span) -> Made:
    is_shared = _is_rule(first) and _is_rule(second) and after.kind not in ("pass", "fail") and not second.after("verb")
    return (
        [_failing(first, verb).led(*verb.lead), joint, replace(verb, lead=frozenset()), second, after]
        if is_shared
        else None
    )


@rule("outside prop")
def outside_rule(word: Span, name: Span) -> Made:
    return _failing(name, word).led(*word.lead) if _is_rule(name) else None


@rule("fail prop")
def fails(verb: Span, name: Span) -> Made:
    return (
        _failing(name, verb).led(*verb.lead, *([] if verb.text.endswith("ing") else ["verb"]))
        if _is_rule(name)
        else None
    )


@rule("prop fail")
def failures(name: Span, verb: Span) -> Made:
    return _failing(name, verb).led(*name.lead) if _is_rule(name) else None


def _failing(name: Span, verb: Span) -> Span:
    return merge("test", Test(call("not", name.value.node), name.value), verb, name)


def allow_violations(spans: Sequence[Span]) -> list[Span]:
    """A limit on violations takes the place of the rule set's own "none", wherever in the question it is said."""
    limit = next((span for span in those(spans, "test") if _counts_violations(span)), None)
    allowing = those(spans, "allow")
    if not limit:
        return list(spans)
    term: Term = limit.value.term
    if allowing and term.op == "==":
        term = bound(Direction("<="), Term(lambda _: limit.value.node.args[1]))
    allowed = tested(limit.value.quantity, term, limit)
    family = limit.value.quantity.operation.name.removesuffix(COUNTED[0])
    rule_set = call(family)
    relaxed = []
    for span in spans:
        node = span.value.node if span.kind in ("prop", "test") else None
        if node == rule_set:
            relaxed.append(span.being("test", allowed.value))
        elif node == call("not", rule_set) and term.op in ("<", "<="):
            relaxed.append(span.being("test", Test(call("not", allowed.value.node))))
        else:
            relaxed.append(span)
    moved = relaxed != list(spans)
    return [
        (span.being("spent") if moved else allowed) if span is limit else span
        for span in relaxed
        if span not in allowing
    ]
