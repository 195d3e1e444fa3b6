from statistics import fmean

import pytest

from rhythmforest.inference.design import Design
from rhythmforest.inference.effect import effect_test
from rhythmforest.stats.units import group_units


def outcome(texts):
    return effect_test(Design.of(list(group_units(texts).values()), 399, 0)).cells()


def test_a_few_short_texts_do_not_differ_from_long_ones_for_being_short(group):
    results = [outcome(group("A", 4, 10) + group("B", 16, 150)) for _ in range(60)]
    assert fmean(result["p_unguarded"] <= 0.05 for result in results) > 0.4
    assert fmean(result["verdict"] == "different" for result in results) <= 0.08
    for result in results:
        assert result["guarded"]
        assert (result["effect"] > result["chance_95"]) == (result["verdict"] == "different")


def test_many_very_short_texts_do_not_differ_for_their_ends(group):
    result = outcome(group("A", 400, 3) + group("B", 400, 30))
    assert result["p_unguarded"] < 0.01
    assert result["verdict"] == "no_difference"


def test_the_guard_lets_a_real_difference_through(group):
    result = outcome(group("A", 6, 40, longer=1) + group("B", 20, 300))
    assert (result["guarded"], result["verdict"]) == (True, "different")


def test_like_units_get_the_plain_test(group):
    result = outcome(group("A", 10) + group("B", 10))
    assert not result["guarded"]
    assert result["p_value"] == result["p_unguarded"]


def test_the_overall_effect_is_the_groups_distance_from_their_mean(group):
    groups = [group("A", 2), group("B", 3), group("C", 5)]
    means = [sum(t.triples / t.triples.sum() for t in texts) / len(texts) for texts in groups]
    shares = [0.2, 0.3, 0.5]
    grand = sum(share * mean for share, mean in zip(shares, means, strict=True))
    spread = sum(
        share * abs(mean - grand).sum() / 2 for share, mean in zip(shares, means, strict=True)
    )
    found = outcome([text for texts in groups for text in texts])
    assert found["effect"] == pytest.approx(spread / (1 - 0.04 - 0.09 - 0.25))
