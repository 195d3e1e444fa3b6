from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from rhythmforest.analyses.trend import change_point

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.shuffles import Shuffles
from tests.analyses.computing import computing
from tests.stats.eight_units import FOREST

compute = computing("trend")


def table(texts, **corpus):
    dated = [replace(text, year=1800 + 10 * i) for i, text in enumerate(texts)]
    return compute(Corpus("", dated, **corpus), 0, 99)["change_points"]


def test_the_values_to_meet(monkeypatch):
    monkeypatch.setattr(change_point, "FEWEST_A_SIDE", 2)
    shuffles = Shuffles(np.arange(8), np.zeros(8, int), 99, 0)
    design = SimpleNamespace(forest=FOREST, shuffles=shuffles, smallest_p=0)
    design.at_most = design.affordable = lambda _: design
    found = pd.DataFrame(change_point.change_points(design, np.arange(1.0, 9)))
    assert found["date"].tolist() == [3, 4, 5, 6, 7]
    assert found["posterior"].tolist() == pytest.approx(
        [0.0246, 0.0576, 0.8774, 0.0262, 0.0142], abs=1e-4
    )
    assert found["credible"].tolist() == [False, True, True, True, False]


def test_places_a_planted_change(group):
    texts = [replace(t, group="") for t in group("A", 8, 200) + group("B", 6, 200, longer=0.8)]
    found = table(texts)
    best = found.loc[found["posterior"].idxmax()]
    assert (best["date"], best["units_before"], best["p_value"]) == (1880, 8, 0.01)


def test_a_later_group_is_no_change_unless_the_groups_are_periods(group):
    texts = group("A", 7, 200) + group("B", 7, 200, longer=0.8)
    assert table(texts)["p_value"].min() > 0.05
    assert table(texts, group_by="period")["p_value"].max() == 0.01


def test_needs_three_units_a_side(group):
    assert table(group("A", 5, 10)).empty
    assert table(group("A", 6, 10))["date"].tolist() == [1830]
