from hypothesis import given
from hypothesis import strategies as st

from chemproto.protocols.shared.columns import mentions
from chemproto.protocols.shared.table import written


def test_values_are_short_where_that_is_safe():
    column = {"a": 180.15900000000002, "b": 63.6, "c": 0.55012, "d": 3, "e": True, "f": 100.0}
    assert written(column, "Over 90?") == {"a": "180.159", "b": "63.6", "c": "0.55", "d": "3", "e": "yes", "f": "100"}


def test_rounding_keeps_a_value_off_the_threshold_and_off_its_neighbour():
    assert written({"a": 0.60004}, "QED above 0.6?") == {"a": "0.60004"}
    assert written({"a": 0.60004}, "QED above 0.7?") == {"a": "0.6"}
    assert written({"a": 2.12341, "b": 2.12349}, "The highest?") == {"a": "2.1234", "b": "2.1235"}
    assert written({"a": 0.0000123456}, "") == {"a": "0.0000123"}


@given(st.lists(st.integers(-3_000_000, 3_000_000), min_size=1, max_size=8), st.integers(-30, 30))
def test_rounding_changes_no_filter_and_no_ranking(millionths, tenths):
    limit = tenths / 10
    column = {str(place): value / 1e6 for place, value in enumerate([*millionths, tenths * 100_000 + 1])}
    read = {name: float(text) for name, text in written(column, f"Above {limit}?").items()}
    assert sorted(read, key=read.get) == sorted(column, key=column.get)
    assert [value > limit for value in read.values()] == [value > limit for value in column.values()]


def test_words_are_matched_whole_in_any_case_and_spacing():
    assert mentions("the Lipinski-scores, please", "lipinski_score")
    assert not mentions("ordered by strings", "rings")
