import re
from dataclasses import replace
from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from rhythmforest.analyses.time import compute
from rhythmforest.stats.shuffles import Shuffles
from tests.analyses.computing import computed, distance, records, shares, spelled
from tests.report.pages import shown
from tests.stats.eight_units import FOREST
from tests.writing import corpus


def dated(texts, first=1800, step=5):
    return [replace(t, columns=t.columns | {"year": first + step * i}) for i, t in enumerate(texts)]


def table(name, texts, trend_columns=(), **settings):
    found = computed(compute.test_trend, corpus(texts, **settings), trend_columns=trend_columns)
    return records(found[name])


def drifting(group, count):
    texts = (group("A", 1, longer=i / count)[0] for i in range(count))
    return [replace(text, text_id=f"t{i}", author=f"a{i}") for i, text in enumerate(texts)]


def test_the_slopes_and_chance_equal_brute_force(group):
    texts, years = dated(group("A", 5)), range(1800, 1825, 5)
    slopes = [np.polyfit(each, shares(texts), 1)[0] for each in permutations(years)]
    effects = np.abs(slopes).sum(axis=1) / 2 * 100
    (found,) = table("trend", texts)
    assert [found["effect"], found["chance"]] == pytest.approx([effects[0], effects.mean()])
    assert found["smallest_p"] == pytest.approx(2 / 120)
    lengths = [np.mean(list(map(len, re.findall("[23][01]*", spelled(t))))) for t in texts]
    assert found["length_slope"] == pytest.approx(100 * np.polyfit(years, lengths, 1)[0])


def test_finds_a_change_in_the_group_that_changed(group):
    rows = table("trend", dated(drifting(group, 30)) + dated(group("B", 12)))
    verdicts = {found["group"]: found["verdict"] for found in rows}
    assert verdicts == {"": "different", "A": "different", "B": "no_difference"}
    change = rows[0]["length_slope"] * 1.45
    text = shown("time", {"trend": rows})
    assert "change with the date, from 1800 to 1945" in text
    assert f"word length changes by {change:+.2f} syllables over that time" in text


def test_a_difference_between_groups_is_no_change_in_time(group):
    texts = dated(group("A", 10, longer=1)) + dated(group("B", 10), 1900)
    assert {found["verdict"] for found in table("trend", texts)} == {"no_difference"}
    assert table("trend", [replace(t, group="A") for t in texts])[0]["verdict"] == "different"


def test_an_author_counts_once_even_in_two_groups(group):
    texts = dated(group("A", 6, 200, task="x"))
    again = [replace(t, text_id=f"{t.text_id}'") for t in dated(group("A", 6, task="y"))]
    assert table("trend", texts + again, group_by="task")[0]["units"] == 6


def test_needs_two_units_of_different_dates(group):
    one_author = [replace(text, author="one") for text in dated(group("A", 9))]
    for texts in (group("A", 4), group("A", 4, year=1900), one_author):
        assert table("trend", texts, unit="author") == []
    (row,) = table("trend", dated(group("A", 3)))
    assert row["verdict"] == "too_few_units"
    assert "too few for a test" in shown("time", {"trend": [row]})


def test_one_authors_texts_can_show_a_trend(group):
    (row,) = table("trend", [replace(text, author="one") for text in dated(drifting(group, 12))])
    assert (row["units"], row["verdict"]) == (12, "different")


def test_any_numeric_column_can_be_the_predictor(group):
    texts = [replace(t, columns={"age": f"{i},5"}) for i, t in enumerate(drifting(group, 12))]
    by_year, by_age = table("trend", dated(texts, step=1), ["age"])
    assert (by_age["column"], by_age["verdict"]) == ("age", "different")
    assert by_age["effect"] == pytest.approx(by_year["effect"] / 100)


def test_the_change_points_values_to_meet(monkeypatch):
    monkeypatch.setattr(compute, "FEWEST_A_SIDE", 2)
    shuffles = Shuffles(np.arange(8), np.zeros(8, int), 99, 0)
    design = SimpleNamespace(forest=FOREST, shuffles=shuffles, smallest_p=0, units=range(8))
    design.numbers, design.affordable = np.arange(1.0, 9), lambda cost: design
    found = pd.DataFrame(compute.change_points(design))
    assert found["date"].tolist() == [3, 4, 5, 6, 7]
    expected = [0.0246, 0.0576, 0.8774, 0.0262, 0.0142]
    assert found["posterior"].tolist() == pytest.approx(expected, abs=1e-4)
    assert found["credible"].tolist() == [False, True, True, True, False]


def test_a_later_group_is_no_change_unless_the_groups_are_periods(group):
    early, late = group("A", 8, 200, period="early"), group("B", 6, 200, 0.8, period="late")
    texts = dated(early + late, step=10)
    assert table("change_points", texts)[0]["p_value"] > 0.05
    rows = table("change_points", [replace(t, group="A") for t in texts], group_by="period")
    best = max(rows, key=lambda row: row["posterior"])
    assert (best["date"], best["units_before"], best["p_value"]) == (1880, 8, 0.005)
    assert "probably between 1870 and 1880" in shown("time", {"change_points": rows})


def test_a_change_point_needs_three_units_a_side(group):
    assert not table("change_points", dated(group("A", 5, 10)))
    assert [row["date"] for row in table("change_points", dated(group("A", 6, 10)))] == [1815]


def test_periods_are_followed_within_a_variety_and_set_against_the_earliest(group):
    old, new = group("old", 6, stage="Old"), group("new", 6, longer=1, stage="New")
    overseas = [*dated(group("BP", 5, stage="BP"), 1850), *group("undated", 1, stage="BP")]
    european = [replace(text, group="EP") for text in dated(old + new, 1500, 30)]
    texts = european + [replace(text, group="BP") for text in overseas]
    tables = computed(compute.test_trend, corpus(texts, group_by="stage"))
    (trend,), (row,) = records(tables["trend"]), records(tables["nearness"])
    assert (trend["units"], trend["varieties"]) == (12, "EP")
    assert (row["earliest"], row["group_a"], row["nearer"]) == ("Old", "BP", "BP")
    expected = [distance(overseas, old), distance(new, old)]
    assert [row["distance_a"], row["distance_b"]] == pytest.approx(expected)
    text = shown("time", tables)
    assert "among its 12 authors and texts of EP" in text
    assert f"BP lies {expected[0]:.1%} from Old, and New lies {expected[1]:.1%}" in text


def test_the_interval_of_nearness_holds_the_truth(rng):
    laws = np.array([[0.5, 0.3, 0.2], [0.4, 0.35, 0.25], [0.35, 0.3, 0.35]])  # 10% and 15% away
    studies = (
        [rng.dirichlet(200 * law, n) for law, n in zip(laws, (10, 6, 18), strict=True)]
        for _ in range(300)
    )
    rows = [compute.nearness(*groups) for groups in studies]
    assert 0.92 <= np.mean([row["low"] < 0.05 < row["high"] for row in rows]) < 0.99
