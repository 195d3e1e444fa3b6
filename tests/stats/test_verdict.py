from statistics import fmean

import pytest

from rhythmforest.stats.units import frequencies, group_units
from rhythmforest.stats.verdict import compare_groups


def results(texts):
    design, overall, pairs = compare_groups(group_units(texts), 999, 0)
    return design and overall.cells(), {pair.group_a + pair.group_b: pair.cells() for pair in pairs}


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
    for pair in pairs.values():
        assert pair["p_adjusted"] == max(pair["p_value"], overall["p_value"])


def test_many_pairs_need_more_units(group):
    texts = [t for i, name in enumerate("ABCD") for t in group(name, 4, 900, longer=i / 3)]
    overall, pairs = results(texts)
    assert overall["verdict"] == "different"
    assert pairs["AD"]["p_adjusted"] == pairs["AD"]["smallest_p"] == pytest.approx(3 * 2 / 70)
    assert pairs["AD"]["verdict"] == "too_few_units"


def test_a_group_of_one_unit_costs_the_others_nothing(group):
    two = group("A", 5, longer=1) + group("B", 5)
    assert results(two + group("C", 1))[1]["AB"] == results(two)[1]["AB"]


def test_a_few_scattered_units_do_not_differ_for_being_scattered(group):
    studies = (group("A", 4, 40, style=0.5) + group("B", 16, 40) for _ in range(30))
    found = [results(texts)[1]["AB"] for texts in studies]
    assert fmean(pair["p_unguarded"] <= 0.05 for pair in found) > 0.4
    assert fmean(pair["verdict"] == "different" for pair in found) <= 0.1


def test_short_texts_can_still_show_a_real_difference(group):
    found = results(group("A", 6, 40, longer=1) + group("B", 20, 300))[1]["AB"]
    assert found["verdict"] == "different"


def test_the_overall_effect_is_the_groups_distance_from_their_mean(group):
    groups = [group("A", 2), group("B", 3), group("C", 5)]
    means = [frequencies([text.run_on_triples for text in texts]).mean(axis=0) for texts in groups]
    shares = [0.2, 0.3, 0.5]
    grand = sum(share * mean for share, mean in zip(shares, means, strict=True))
    spread = sum(
        share * abs(mean - grand).sum() / 2 for share, mean in zip(shares, means, strict=True)
    )
    found = results([text for texts in groups for text in texts])[0]
    assert found["effect"] == pytest.approx(spread / (1 - 0.04 - 0.09 - 0.25))
