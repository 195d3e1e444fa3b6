import pytest

from rhythmforest.inference.pairs import compare_groups
from rhythmforest.stats.units import group_units


def results(texts):
    overall, pairs = compare_groups(group_units(texts), 999, 0)
    return overall, {pair.cells["group_a"] + pair.cells["group_b"]: pair.cells for pair in pairs}


def test_one_group_has_no_pair_and_two_have_no_overall_test(group):
    assert results(group("A", 3)) == (None, {})
    assert results(group("A", 3) + group("B", 3))[0] is None


def test_three_groups_of_four_can_show_which_one_differs(group):
    overall, pairs = results(group("A", 4, 300) + group("B", 4, 300) + group("C", 4, 300, longer=1))
    assert overall["verdict"] == "different"
    assert [pair["verdict"] for pair in pairs.values()] == ["no_difference", *["different"] * 2]


def test_no_pair_beats_the_overall_test(group):
    overall, pairs = results([text for name in "ABC" for text in group(name, 6)])
    assert min(pair["p_value"] for pair in pairs.values()) < overall["p_value"]
    assert min(pair["p_adjusted"] for pair in pairs.values()) == overall["p_value"]


def test_many_pairs_need_more_units(group):
    texts = [t for i, name in enumerate("ABCD") for t in group(name, 4, 900, longer=i / 3)]
    overall, pairs = results(texts)
    assert overall["verdict"] == "different"
    assert pairs["AD"]["p_adjusted"] == pairs["AD"]["smallest_p"] == pytest.approx(3 * 2 / 70)
    assert pairs["AD"]["verdict"] == "too_few_units"


def test_a_group_of_one_unit_costs_the_others_nothing(group):
    two = group("A", 5, longer=1) + group("B", 5)
    assert results(two + group("C", 1))[1]["AB"] == results(two)[1]["AB"]
