"""Bounds, units, dates, labels and groups. Answers are worked out by hand, or in plain Python."""

import statistics
from decimal import Decimal

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pandas import DataFrame

from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.plans import PlanError, check, execute, parse

SHEET = """ID,SMILES,Series,IC50 (nM),hERG IC50 (uM),Registered,target,oral
K1,CCO,A,<1,>30,2025-12-31,EGFR|ERBB2,yes
K2,CCCO,A,40,4,2026-03-01,EGFR,no
K3,OCC,B,700,1.1,2026-03-31 16:20,PTGS1,Yes
K4,c1ccccc1,B,>10000,>30,2026-04-01,,no
K5,c1ccccc1O,B,"90, 110",,,ERBB2,
K6,C1CC,C,5,5,2026-01-01,EGFR,yes
K7,CCCCO,,,0.4 ± 0.1,2026-01-01,EGFR,no
"""
LONG = """name,smiles,Standard Type,Standard Relation,Standard Value,Standard Units
a,C,IC50,'=',20,nM
a,C,IC50,'=',0.06,uM
b,CC,Ki,'<',5,nM
c,CCC,Inhibition,'=',45,%
d,CCCC,pIC50,'=',6,
c,CCC,Ki,'>',2,uM
"""
IC50, HERG, DAY = 'column("IC50")', 'column("hERG IC50")', 'column("Registered")'
LIBRARY = load_library()


@pytest.fixture
def ask(write):
    return lambda plan, text=SHEET: execute(parse(plan), read_molecules(write("sheet.csv", text)), LIBRARY)


@pytest.mark.parametrize(
    ("plan", "value"),
    [
        (f"filter({IC50} > 10000)", ["K4"]),
        (f"filter({IC50} > 20000 or {IC50} < 0.5)", []),
        (f'filter({IC50} <= quantity(0.1, "µM"))', ["K1", "K2", "K5"]),
        (f"filter({HERG} / activity >= 100)", ["K1", "K2"]),
        (f"filter({HERG} > {IC50})", ["K1", "K2", "K3"]),
        ('filter(column("pic50") >= 7)', ["K1", "K2", "K5"]),
        ('filter(mol_weight < quantity(0.05, "kDa"))', ["K1", "K3"]),
        (f"filter(not defined({IC50}))", ["K7"]),
        (f"rank({IC50}, asc)", ["K1", "K2", "K5", "K3", "K4"]),
        (f'at({IC50}, "K4")', ">10000"),
        ('at(column("IC50", unit="uM"), "K1")', "<0.001"),
        ('at(p_scale(activity), "K4")', "<5"),
        (f'filter({IC50} < at({IC50}, "K4"))', ["K1", "K2", "K3", "K5"]),
        (f"mean({IC50})", 280),
        (f"median({IC50})", 100),
        (f"max({IC50})", ">10000"),
        (f'filter({DAY} == date("2026-03"))', ["K2", "K3"]),
        (f'filter({DAY} > date("2026-03"))', ["K4"]),
        (f'filter({DAY} <= date("2026-03-31") and date("2025") < {DAY})', ["K2", "K3", "K7"]),
        (f"min({DAY})", "2025-12-31"),
        (f"rank({DAY}, desc, top=1)", ["K4"]),
        ('filter(column("target") == "ERBB2")', ["K1", "K5"]),
        ('filter(column("target") != "EGFR")', ["K3", "K5"]),
        ('filter(column("oral"))', ["K1", "K3"]),
        ('filter(column("oral") == "no")', ["K2", "K4", "K7"]),
        ('per(column("Series"), count(all))', {"A": 2, "B": 3}),
        ('per(column("target"), mean(heavy_atoms))', {"EGFR": 4, "ERBB2": 5, "PTGS1": 3}),
        ('per(column("Series"), rank(activity, asc, top=1))', {"A": "K1", "B": "K5"}),
        ('per(column("Series"), count(filter(heavy_atoms > mean(heavy_atoms))))', {"A": 1, "B": 2}),
        ('per(column("Series"), percent(rings > 0), of=filter(hbd))', {"A": 0, "B": 50}),
        (f'per(column("Series"), sum({IC50}))', {"A": 40, "B": 800}),
        ("per(rings, max(heavy_atoms))", {"0": 5, "1": 7}),
        ('mode(column("target"))', "EGFR"),
        ('distinct(column("target"))', 3),
        ("filter(duplicate)", ["K1", "K3"]),
        ("unique(filter(rings == 0))", ["K1", "K2", "K7"]),
        ("filter(cluster(distance=1 - 1) == 1)", ["K1", "K3"]),
        ("count(diverse(5)) + count(unique(diverse(5, seed=3)))", 10),
        (f"correlation({IC50}, heavy_atoms)", pytest.approx(statistics.correlation([40, 700, 100], [4, 3, 7]))),
        (f'correlation({IC50}, heavy_atoms, method="spearman")', pytest.approx(-0.5)),
    ],
)
def test_answers(ask, plan, value):
    result = ask(plan)
    assert result.answer.value == value
    assert len(result.tables) == 1


def test_a_statistic_says_how_many_bounds_it_left_out(ask):
    answer = ask(f"mean({IC50})").answer
    assert (answer.unit, answer.caveat) == ("nM", "Of the measured values only: 2 bounds left out.")


def test_a_bound_of_uncertain_place_is_named(ask):
    text = "name,smiles,IC50\na,C,<1\nb,C,0.5\nc,C,40\nd,C,>10\ne,C,700\n"
    best, whole = ask(f"rank({IC50}, asc, top=2)", text), ask(f"rank({IC50}, asc)", text)
    assert (best.answer.value, whole.answer.value) == (["b", "a"], ["b", "c", "e"])
    assert best.notes[0].endswith("uncertain: a.") and whole.notes[0].endswith("uncertain: a, d.")


def test_descriptors_are_numbers_for_one_molecule_and_values_for_several(ask):
    one, several = (ask(plan).answer.parts for plan in ('descriptors(of=pick("K1"))', "descriptors"))
    assert one[0].value == several[0].value["K1"] == pytest.approx(46.069)
    assert len(one) == len(several) == 11


@pytest.mark.parametrize(
    ("plan", "value"),
    [
        (f'mean({IC50}, of=pick("a"))', 40),
        ('filter(column("pIC50") >= 6)', ["a", "a (row 3)", "d"]),
        ('filter(column("standard value") < quantity(30, "nM"))', ["a", "b"]),
        ('filter(column("standard value") > 30 and column("standard type") == "Inhibition")', ["c"]),
        ('at(column("Ki"), "b")', "<5"),
        ('at(column("Ki"), "c")', ">2000"),
    ],
)
def test_long_form(ask, plan, value):
    assert ask(plan, LONG).answer.value == value


@pytest.mark.parametrize(
    ("plan", "text", "reason"),
    [
        ('filter(column("standard value") > 30)', LONG, "mixes units"),
        ("rank(activity, asc, top=1)", LONG, "(IC50, Ki)"),
        (f"mean({IC50})", "name;smiles;IC50 (nM)\na;C;1.250\nb;CC;300\n", "ambiguous: in 1.250"),
        ('max(column("made"))', "name,smiles,made\na,C,01/02/2024\nb,CC,03/04/2024\n", "day-first or month-first"),
        ('max(column("pIC50"))', "name,smiles,IC50\na,C,5\n", "no molar unit"),
    ],
)
def test_what_the_file_leaves_open_is_declined(ask, plan, text, reason):
    result = ask(plan, text)
    assert result.answer.shape == "abstain" and reason in result.reason


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (f'filter({IC50} < quantity(50, "%"))', "does not convert"),
        ('filter(logp < quantity(3, "nM"))', "no stated unit"),
        ('filter(tpsa < quantity(3, "kDa"))', "does not convert"),
        (f'filter({IC50} < quantity(3, "furlongs"))', "unknown unit"),
        (f'filter({IC50} > date("2026"))', "not a date"),
        (f'filter({DAY} > date("2026-13"))', "write a date as"),
        (f"mean({DAY})", "is a date"),
        ('per(column("Series"), all)', "a count, a statistic"),
    ],
)
def test_the_check_refuses(write, plan, message):
    with pytest.raises(PlanError, match=message):
        check(parse(plan), LIBRARY, read_molecules(write("sheet.csv", SHEET)))


def test_an_answer_says_that_the_file_has_the_property_too(ask):
    result = ask('at(logp, "a")', "name,smiles,logP\na,C,5.5\n")
    assert result.answer.value == pytest.approx(0.6361) and 'column("logP")' in result.notes[0]


def answer(plan, **columns):
    size = len(next(iter(columns.values())))
    frame = DataFrame({"name": [f"m{place}" for place in range(size)], "smiles": "C", **columns})
    return execute(parse(plan), read_molecules(frame), LIBRARY)


# A cell's text, and a value within it.
CELLS = st.builds(
    lambda limit, sign, share: (f"{sign}{limit}", {">": limit / share, "<": limit * share}.get(sign[:1], limit)),
    st.sampled_from([1, 2, 4, 10]),
    st.sampled_from(["", "", ">", "<", ">=", "<="]),
    st.sampled_from([0.01, 0.25, 0.5, 0.8]),
)
VALUES = st.recursive(
    st.sampled_from(['column("Ki")', 'column("Kd")', 'log10(column("Ki"))', "2", "0"]),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner) | inner.map("abs({})".format),
    max_leaves=3,
)


@settings(max_examples=150, derandomize=True, deadline=None, phases=[Phase.generate])
@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=3, max_size=8),
    VALUES,
    st.sampled_from(["<", "<=", ">", ">=", "==", "!="]),
    st.sampled_from([-2, 0, 1, 2, 4]),
)
def test_no_value_within_a_bound_contradicts_a_definite_answer(rows, value, sign, limit):
    plan = f'values({value} {sign} {limit}); median(column("Ki")); rank(column("Ki"), asc, top=2)'
    stated, true = (answer(plan, Ki=[x[at] for x, _ in rows], Kd=[y[at] for _, y in rows]) for at in (0, 1))
    (tests, median, best), (true_tests, true_median, _) = stated.answer.parts, true.answer.parts
    if tests.shape == "values":
        assert all(true_tests.value.get(name, truth) == truth for name, truth in tests.value.items())
    if median.shape == "number" and not median.caveat:
        assert median.value == pytest.approx(true_median.value)
    if not best.ties and not any("uncertain" in note for note in stated.notes):
        assert [rows[int(name[1:])][0][1] for name in best.value] == sorted(x[1] for x, _ in rows)[:2]


EXPONENTS = {"pM": -3, "nM": 0, "uM": 3, "mM": 6, "mol/L": 9}
PLANS = "; ".join(
    [
        *(f'filter({IC50} {sign} quantity(0.11, "uM"))' for sign in ("<", "<=", "==", ">")),
        f'rank({IC50}, desc); filter(column("pIC50") >= 7); values(column("IC50", unit="nM"))',
        f'mean(column("IC50", unit="uM")); filter({IC50} / quantity(1.1, "nM") >= 100)',
    ]
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "", ">", "<"]),
            st.sampled_from([100, 110, 0.3]) | st.integers(1, 99_999),
            st.sampled_from(list(EXPONENTS)),
        ),
        min_size=1,
        max_size=6,
    )
)
def test_a_column_in_other_units_changes_no_answer(rows):
    def cells(units):
        pairs = zip(rows, units, strict=True)
        return [f"{sign}{Decimal(str(nanomolar)).scaleb(-EXPONENTS[unit]):f}" for (sign, nanomolar, _), unit in pairs]

    units = [unit for *_, unit in rows]
    expected = answer(PLANS, **{"IC50 (nM)": cells(["nM"] * len(rows))}).answer
    assert answer(PLANS, **{f"IC50 ({units[0]})": cells(units[:1] * len(rows))}).answer == expected
    assert answer(PLANS, IC50=cells(units), units=units).answer == expected
