from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from rhythmforest.inference.trend import trend_rows


def dated(texts, first):
    return [replace(text, year=first + 5 * i) for i, text in enumerate(texts)]


def test_effect_and_p_value_equal_brute_force(group):
    texts = dated(group("A", 5), 1800)
    shares = np.array([text.triples / text.triples.sum() for text in texts])
    slopes = [np.polyfit(years, shares, 1)[0] for years in permutations(t.year for t in texts)]
    effects = np.abs(slopes).sum(axis=1) / 2 * 100
    (found,) = trend_rows(texts, 999, 0)
    assert found["effect"] == pytest.approx(effects[0])
    assert found["p_unguarded"] == pytest.approx(np.mean(effects >= effects[0] - 1e-9))
    assert found["smallest_p"] == pytest.approx(2 / 120)


def test_finds_a_change_in_the_group_that_changed(group):
    changing = [replace(group("A", 1, longer=i / 12)[0], author=str(i)) for i in range(12)]
    rows = trend_rows(dated(changing, 1800) + dated(group("B", 12), 1800), 999, 0)
    verdicts = {found["group"]: found["verdict"] for found in rows}
    assert verdicts == {"": "different", "A": "different", "B": "no_difference"}


def test_a_difference_between_groups_is_no_change_in_time(group):
    texts = dated(group("A", 10, longer=1), 1800) + dated(group("B", 10), 1900)
    assert {found["verdict"] for found in trend_rows(texts, 999, 0)} == {"no_difference"}
    assert trend_rows([replace(t, group="") for t in texts], 999, 0)[0]["verdict"] == "different"


def test_an_author_counts_once_even_in_two_groups(group):
    texts = dated(group("A", 6, 200), 1800)
    again = [replace(text, author=f"A{i}") for i, text in enumerate(dated(group("B", 6), 1800))]
    assert trend_rows(texts + again, 999, 0)[0]["units"] == 6


def test_needs_two_units_of_different_dates(group):
    one_author = [replace(text, author="one") for text in dated(group("A", 9), 1800)]
    for texts in (group("A", 4), group("A", 4, year=1900), one_author):
        assert trend_rows(texts, 999, 0) == []
    assert trend_rows(dated(group("A", 3), 1800), 999, 0)[0]["verdict"] == "too_few_units"
