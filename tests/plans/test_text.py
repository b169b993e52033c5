from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemproto.plans import Call, Literal, PlanError, call, parse, show

a, b, c = map(Call, "abc")


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a + b * c", call("+", a, call("*", b, c))),
        ("a - b - c", call("-", call("-", a, b), c)),
        ("a or b and not c > 1", call("or", a, call("and", b, call("not", call(">", c, 1))))),
        ("(a and b) AND c", call("and", a, b, c)),
        ("3 < a ≤ 5", call("and", call("<", 3, a), call("<=", a, 5))),
        ("-a * -1.5e1", call("*", call("-", a), -15.0)),
        ("f(a, top=2,);", call("f", a, top=2)),
        ("f(True, 'it\\'s')", call("f", True, "it's")),
        (r'smiles("C/C=C\n1cccc1")', call("smiles", "C/C=C\\n1cccc1")),
        ('"a; b"', Literal("a; b")),
    ],
)
def test_reads(text, tree):
    assert parse(text) == (tree,)


def test_shows_only_needed_brackets():
    text = "filter(((a + b) * c > (a - (b - c))) and (not (a or b)), of=(all)) ;count( all )"
    assert show(parse(text)) == "filter((a + b) * c > a - (b - c) and not (a or b), of=all); count(all)"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found the end"),
        ("filter(a > 1", "closes filter"),
        ("filter(a > 1 && b)", "character 14 .* write and"),
        ("filter(a + 1 = 2)", "compare with =="),
        ('pick("a)', "close the quotation"),
        ("__import__('os').system('true')", "found '.'"),
        ("a > 1e999", "a smaller number"),
        ("(" * 5000 + "a" + ")" * 5000, "nested more than 64"),
        ("not " * 5000 + "a", "nested more than 64"),
        ("f(" * 5000, "nested more than 64"),
        ("a" + " + a" * 5000, "nested more than 64"),
        ("1 < (" * 25 + "a" + ") < 2" * 25, "more than 20,000 terms"),
        ("a" * 200_001, "longer than 200,000"),
    ],
    ids=lambda value: value[:20],
)
def test_refuses(text, message):
    with pytest.raises(PlanError, match=message):
        parse(text)


def test_a_long_list_of_conditions_is_not_deep():
    [ask] = parse(" or ".join(["a > 1"] * 1000))
    assert len(ask.args) == 1000


leaves = st.one_of(st.booleans(), st.integers(-(10**9), 10**9), st.floats(-1e300, 1e300), st.text()).map(Literal)
trees = st.recursive(
    leaves | st.sampled_from([a, b]),
    lambda inner: st.one_of(
        st.builds(call, st.sampled_from(["+", "-", "*", "/", "<", ">=", "==", "!=", "f"]), inner, inner),
        st.builds(call, st.sampled_from(["and", "or"]), inner.map(lambda node: call("not", node)), st.just(c)),
        st.builds(call, st.just("-"), inner.filter(lambda node: isinstance(node, Call))),
        st.builds(call, st.just("g"), inner, key=inner),
    ),
    max_leaves=12,
)


@given(st.lists(trees, min_size=1, max_size=3).map(tuple))
def test_round_trip(plan):
    assert parse(show(plan)) == plan


@given(st.lists(st.sampled_from([*"()(),;=<-*\"'\\1a ", "not ", " and ", "²", "\0"])).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(PlanError):
        assert parse(show(parse(text))) == parse(text)
