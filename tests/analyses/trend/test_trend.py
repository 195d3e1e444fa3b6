from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from rhythmforest.errors import InputError
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.units import frequencies
from tests.analyses.computing import computing

compute = computing("trend")


def trend_rows(texts, *trends):
    return compute(Corpus("", texts), 0, 999, trends)["trend"].to_dict("records")


def dated(texts, first):
    return [replace(text, year=first + 5 * i) for i, text in enumerate(texts)]


def test_effect_and_chance_equal_brute_force(group):
    texts = dated(group("A", 5), 1800)
    shares = frequencies([text.run_on_triples for text in texts])
    slopes = [np.polyfit(years, shares, 1)[0] for years in permutations(t.year for t in texts)]
    effects = np.abs(slopes).sum(axis=1) / 2 * 100
    (found,) = trend_rows(texts)
    assert found["effect"] == pytest.approx(effects[0])
    assert found["chance"] == pytest.approx(effects.mean())
    assert found["smallest_p"] == pytest.approx(2 / 120)


def test_finds_a_change_in_the_group_that_changed(group):
    changing = [replace(group("A", 1, longer=i / 30)[0], author=str(i)) for i in range(30)]
    rows = trend_rows(dated(changing, 1800) + dated(group("B", 12), 1800))
    verdicts = {found["group"]: found["verdict"] for found in rows}
    assert verdicts == {"": "different", "A": "different", "B": "no_difference"}


def test_a_difference_between_groups_is_no_change_in_time(group):
    texts = dated(group("A", 10, longer=1), 1800) + dated(group("B", 10), 1900)
    assert {found["verdict"] for found in trend_rows(texts)} == {"no_difference"}
    assert trend_rows([replace(t, group="") for t in texts])[0]["verdict"] == "different"


def test_an_author_counts_once_even_in_two_groups(group):
    texts = dated(group("A", 6, 200), 1800)
    again = [replace(text, author=f"A{i}") for i, text in enumerate(dated(group("B", 6), 1800))]
    assert trend_rows(texts + again)[0]["units"] == 6


def test_needs_two_units_of_different_dates(group):
    one_author = [replace(text, author="one") for text in dated(group("A", 9), 1800)]
    for texts in (group("A", 4), group("A", 4, year=1900), one_author):
        assert trend_rows(texts) == []
    assert trend_rows(dated(group("A", 3), 1800))[0]["verdict"] == "too_few_units"


def test_any_numeric_column_can_be_the_predictor(group):
    texts = [
        replace(group("A", 1, longer=i / 12)[0], author=str(i), year=i, columns={"age": f"{i},5"})
        for i in range(12)
    ]
    by_year, by_age = trend_rows(texts, "age")
    assert (by_age["column"], by_age["verdict"]) == ("age", "different")
    assert by_age["confounded_with"] == "year"
    assert by_age["effect"] == pytest.approx(by_year["effect"] / 100)


@pytest.mark.parametrize("cell", ["old", "1,500", "nan"])
def test_a_cell_that_is_no_plain_number_is_refused(group, cell):
    with pytest.raises(InputError, match=f"A0: its age is '{cell}'"):
        trend_rows(group("A", 3, 5, columns={"age": cell}), "age")
