from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest
from rhythmforest.stats.hotelling import versions

from rhythmforest.stats.shuffles import p_value_of
from rhythmforest.stats.units import frequencies, group_units
from rhythmforest.stats.verdict import compare_groups
from tests.stats import eight_units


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


def test_many_very_short_texts_do_not_differ_from_longer_ones(group):
    texts = group("A", 400, 2) + group("B", 400, 30)
    unlooped = [replace(text, seams=()) for text in texts]
    verdicts = [results(each)[1]["AB"]["verdict"] for each in (texts, unlooped)]
    assert verdicts == ["no_difference", "different"]


def test_a_few_units_that_scatter_in_other_directions_do_not_differ(rng):
    design = eight_units.design(in_a=range(5), blocks=[0] * 35)
    batch = np.hstack(list(design.shuffled()))
    alarms = []
    for _ in range(200):
        residuals = rng.standard_normal((35, 12)) / 2 + rng.standard_normal((35, 1))
        residuals[:5] = rng.standard_normal((5, 12)) * ([2] * 6 + [0.2] * 6)
        alarms.append(
            [p_value_of(v.statistics(batch)) <= 0.05 for v in versions(residuals, design)]
        )
    assert fmean(map(all, alarms)) <= 0.08 < 0.15 < fmean(all(found[:2]) for found in alarms)
