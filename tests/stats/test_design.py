from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from rhythmforest.stats.counting import count_texts, frequencies
from tests.stats.comparing import compare, with_columns
from tests.writing import Text, write


def by_the_same_authors(texts):
    return [replace(text, author=f"author {i}") for i, text in enumerate(texts)]


def test_an_author_in_both_groups_is_shuffled_with_themself(group):
    a, b = by_the_same_authors(group("A", 7)), by_the_same_authors(group("B", 7))
    first, second = (frequencies(count_texts([t.symbols for t in s])["run_on"]) for s in (a, b))
    differences = first - second
    effects = np.abs(np.array(list(product([1, -1], repeat=7))) @ differences).sum(axis=1) / 14
    result = compare(a, b)
    assert (result.paired, result.permutations) == (7, 128)
    assert result.effect == pytest.approx(effects[0])
    assert result.chance == pytest.approx(effects.mean())


def test_pairs_show_what_the_works_own_variety_hides(rng):
    works = ["".join(map(str, write(rng, 40, style=0.5))) for _ in range(12)]
    sides = [
        [Text(str(i), "", "", work.replace("212", "2012", times)) for i, work in enumerate(works)]
        for times in (0, 3)
    ]
    assert compare(*sides).verdict == "no_difference"
    result = compare(*(with_columns(side, pair=[*range(12)]) for side in sides))
    assert (result.verdict, result.paired) == ("different", 12)


def test_a_pair_makes_the_unit_and_its_translator_is_a_confound(group):
    a, b = (with_columns(group(name, 8, 20), author=name, pair=[*range(8)]) for name in "AB")
    result = compare(a, b, unit="author")
    assert (result.units_a, result.paired, result.confounded_with) == (8, 8, "author")


def test_a_pair_without_a_partner_leaves_its_author_one_unit(group):
    a = with_columns(group("A", 8, 5), author="one", pair=[*range(8)])
    assert compare(a, group("B", 8, 5)).units_a == 1


def test_five_authors_in_both_groups_are_too_few(group):
    result = compare(
        by_the_same_authors(group("A", 5, longer=1)), by_the_same_authors(group("B", 5))
    )
    assert (result.verdict, result.smallest_p) == ("too_few_units", 2 / 32)


def test_strata_keep_a_genre_from_passing_for_a_variety(group):
    letters, novels = group("L", 14, longer=0.9, genre="letter"), group("N", 14, genre="novel")
    a, b = letters[:12] + novels[:2], letters[12:] + novels[2:]
    ignored = compare(a, b)
    result = compare(a, b, strata="genre")
    assert (ignored.verdict, result.verdict, result.strata) == ("different", "no_difference", 2)
    assert result.effect < ignored.effect / 2
    assert not any(found["differs"] for found in result.contexts)


def test_a_difference_within_strata_keeps_its_size(group):
    def side(name, longer, letters, novels):
        return group(f"{name}l", letters, 400, longer + 0.5, genre="letter") + group(
            f"{name}n", novels, 400, longer, genre="novel"
        )

    stratified = compare(side("A", 0.5, 3, 12), side("B", 0, 12, 3), strata="genre")
    plain = compare(group("A", 15, 400, 0.5), group("B", 15, 400))
    assert stratified.verdict == "different"
    assert stratified.effect == pytest.approx(plain.effect, rel=0.2)


def test_strata_that_separate_the_groups_leave_nothing_to_test(group):
    result = compare(group("A", 9, longer=1, genre="x"), group("B", 9, genre="y"), strata="genre")
    assert (result.verdict, result.p_value, result.units_permuted) == ("too_few_units", 1, 0)
    assert not any(found["differs"] for found in result.contexts)


def test_only_strata_with_both_groups_count_as_units(group):
    a = group("A", 3, longer=1, genre="x") + group("C", 20, longer=1, genre="y")
    result = compare(a, group("B", 3, genre="x"), strata="genre")
    assert (result.verdict, result.units_a, result.units_permuted) == ("too_few_units", 23, 6)


def test_strata_of_several_columns_are_their_combinations(group):
    a, b = (
        with_columns(group(name, 8, 10), genre=[*"xxxxyyyy"], period=[*"ppqqppqq"]) for name in "AB"
    )
    result = compare(a, b, 1999, strata=["genre", "period"])
    assert (result.strata, result.permutations) == (4, 6**4)
