from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from rhythmforest.inference import compare


def by_the_same_authors(texts):
    return [replace(text, author=f"author {i}") for i, text in enumerate(texts)]


def test_an_author_in_both_groups_is_shuffled_with_themself(group):
    a, b = by_the_same_authors(group("A", 7)), by_the_same_authors(group("B", 7))
    differences = np.array(
        [
            s.triples / s.triples.sum() - t.triples / t.triples.sum()
            for s, t in zip(a, b, strict=True)
        ]
    )
    effects = np.abs(np.array(list(product([1, -1], repeat=7))) @ differences).sum(axis=1) / 14
    result = compare(a, b)
    assert (result.paired, result.permutations) == (7, 128)
    assert result.effect == pytest.approx(effects[0])
    assert result.p_value == pytest.approx(np.mean(effects >= effects[0] - 1e-12))


def test_five_authors_in_both_groups_are_too_few(group):
    result = compare(
        by_the_same_authors(group("A", 5, longer=1)), by_the_same_authors(group("B", 5))
    )
    assert (result.verdict, result.smallest_p) == ("too_few_units", 2 / 32)


def test_strata_keep_a_genre_from_passing_for_a_variety(group):
    letters, novels = group("L", 14, longer=0.9, stratum="letter"), group("N", 14, stratum="novel")
    a, b = letters[:11] + novels[:3], letters[11:] + novels[3:]
    ignored = compare(*([replace(text, stratum="") for text in side] for side in (a, b)))
    result = compare(a, b)
    assert (ignored.verdict, result.verdict, result.strata) == ("different", "no_difference", 2)
    assert result.effect < ignored.effect / 2
    assert not any(found["differs"] for found in result.contexts)


def test_a_difference_within_strata_keeps_its_size(group):
    def side(name, longer, letters, novels):
        return group(f"{name}l", letters, 400, longer + 0.5, stratum="letter") + group(
            f"{name}n", novels, 400, longer, stratum="novel"
        )

    stratified = compare(side("A", 0.5, 3, 12), side("B", 0, 12, 3))
    plain = compare(group("A", 15, 400, 0.5), group("B", 15, 400))
    assert stratified.verdict == "different"
    assert stratified.effect == pytest.approx(plain.effect, rel=0.2)


def test_strata_that_separate_the_groups_leave_nothing_to_test(group):
    result = compare(group("A", 9, longer=1, stratum="x"), group("B", 9, stratum="y"))
    assert (result.verdict, result.p_value, result.units_permuted) == ("too_few_units", 1, 0)
    assert not any(found["differs"] for found in result.contexts)


def test_only_strata_with_both_groups_count_as_units(group):
    a = group("A", 3, longer=1, stratum="x") + group("C", 20, longer=1, stratum="y")
    result = compare(a, group("B", 3, stratum="x"))
    assert (result.verdict, result.units_a, result.units_permuted) == ("too_few_units", 23, 6)
