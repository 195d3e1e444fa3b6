from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from rhythmforest.analyses.comparison.verdicts import word_order
from rhythmforest.stats.counting import count_texts, frequencies
from rhythmforest.stats.design import REST
from rhythmforest.stats.units import units_of
from rhythmforest.stats.verdict import compare_groups, overall_design
from tests.writing import corpus


def results(texts, permutations=999):
    texts = corpus(texts) if isinstance(texts, list) else texts
    overall, pairs = compare_groups(units_of(texts), permutations, 0)
    return overall.cells(), {a + b: outcome.cells() for (a, b), outcome in pairs.items()}


def mean_of(texts):
    return frequencies(count_texts([text.symbols for text in texts])["run_on"]).mean(axis=0)


def test_one_group_has_no_pair_and_two_have_no_overall_test(group):
    assert results(group("A", 3))[1] == {}
    assert results(group("A", 9) + group("B", 9))[0]["permutations"] == 0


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
    found = [results(texts, 199)[1]["AB"] for texts in studies]
    assert fmean(pair["effect"] > pair["chance_95"] for pair in found) > 0.3  # a plain test's
    assert fmean(pair["verdict"] == "different" for pair in found) <= 0.15


def test_short_texts_can_still_show_a_real_difference(group):
    found = results(group("A", 6, 40, longer=1) + group("B", 20, 300))[1]["AB"]
    assert found["verdict"] == "different"


def test_the_overall_effect_is_the_groups_distance_from_their_mean(group):
    groups = [group("A", 2), group("B", 3), group("C", 5)]
    means = [*map(mean_of, groups)]
    shares = [0.2, 0.3, 0.5]
    grand = sum(share * mean for share, mean in zip(shares, means, strict=True))
    spread = sum(
        share * abs(mean - grand).sum() / 2 for share, mean in zip(shares, means, strict=True)
    )
    found = results([text for texts in groups for text in texts])[0]
    assert found["effect"] == pytest.approx(spread / (1 - 0.04 - 0.09 - 0.25))


def test_many_very_short_texts_do_not_differ_from_longer_ones(group):
    texts = corpus(group("A", 400, 2) + group("B", 400, 30))
    unlooped = texts.assign({"looped": texts["run_on"]})
    verdicts = [results(each)[1]["AB"]["verdict"] for each in (texts, unlooped)]
    assert verdicts == ["no_difference", "different"]


@pytest.mark.parametrize("size", [4, 6, 17])
def test_groups_that_do_not_overlap_differ_however_far_apart(group, size):
    for longer in (0.5, 1):
        texts = group("A", size, 400, longer) + group("B", size, 400)
        assert results(texts)[1]["AB"]["verdict"] == "different"


def test_the_interval_holds_the_true_distance_among_unequally_scattered_groups(group):
    first, second = group("A", 300, 40, longer=1, style=0.3), group("B", 1200, 40, style=0.1)
    truth = np.abs(mean_of(first) - mean_of(second)).sum() / 2
    found = [results(first[i::50] + second[i::50], 99)[1]["AB"] for i in range(50)]
    assert fmean(row["effect_low"] <= truth <= row["effect_high"] for row in found) >= 0.92
    assert fmean(row["effect_high"] for row in found) < 4 * truth


def test_the_interval_narrows_with_more_units_and_leaves_out_0(group):
    few, many = (results(group("A", n, longer=1) + group("B", n))[1]["AB"] for n in (10, 160))
    widths = [row["effect_high"] - row["effect"] for row in (few, many)]
    assert widths[0] / widths[1] == pytest.approx(4, rel=0.3)
    assert many["effect_low"] > 0


def test_one_unit_a_side_gets_no_interval(group):
    found = results(group("A", 1) + group("B", 1, longer=1))[1]["AB"]
    assert found["verdict"] == "too_few_units"
    assert np.isnan([found["effect_low"], found["effect_high"], found["p_broad"]]).all()


def test_among_many_groups_each_is_set_against_the_rest(group):
    texts = [text for name in "ABCDEFGHIJKLM" for text in group(name, 6, 200, longer=name == "D")]
    overall, pairs = results(texts)
    assert overall["verdict"] == "different"
    assert list(pairs) == [name + REST for name in "ABCDEFGHIJKLM"]
    assert [name for name, row in pairs.items() if row["verdict"] == "different"] == ["D" + REST]


def test_neither_names_nor_order_change_a_result(group):
    a, b = group("A", 8), group("B", 9)
    renamed = [replace(text, group="Z", author=text.author[::-1]) for text in a]
    assert results(a + b)[1]["AB"] == pytest.approx(results(b[::-1] + renamed)[1]["BZ"])


def test_two_very_short_texts_do_not_differ_in_word_order_by_their_noise(group):
    long = group("B", 38, 60)
    studies = (units_of(corpus(group("A", 2, 5) + long)) for _ in range(60))
    p_values = [word_order(overall_design(units, 199, 0))["p_order"] for units in studies]
    assert fmean(p_value <= 0.05 for p_value in p_values) <= 0.1
