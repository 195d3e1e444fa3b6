from statistics import fmean

import numpy as np
import pytest

from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import units_of
from rhythmforest.stats.verdict import overall_design
from tests.writing import corpus


@pytest.fixture
def design(group):
    texts = corpus(group("A", 6, 2) + group("B", 24, 2))
    return overall_design(units_of(texts), 199, 0)


def test_a_difference_is_a_minus_b_among_the_units_that_have_a_value(design, rng):
    values = rng.standard_normal((30, 2)) + np.outer(design.in_a, [12, 0])
    values[::4, 0] = np.nan
    first, second = mean_differences(design, values)
    a, b = (values[design.in_a == side, 0] for side in (1, 0))
    assert [first["mean_a"], first["mean_b"]] == pytest.approx([np.nanmean(a), np.nanmean(b)])
    assert first["units_a"] + first["units_b"] == 22
    assert (first["differs"], first["rank"], second["differs"]) == (True, 1, False)
    assert 0 < first["low"] < 12 < first["high"]


def test_unequal_scatter_marks_few_columns_and_intervals_agree_with_the_marks(design, rng):
    marked = []
    for _ in range(300):
        values = rng.standard_normal((30, 10)) * (1 + 2 * design.in_a[:, None])
        rows = mean_differences(design, values)
        assert all(row["differs"] != (row["low"] <= 0 <= row["high"]) for row in rows)
        marked.append(any(row["differs"] for row in rows))
    assert 0.01 < fmean(marked) < 0.1


def test_four_widely_scattered_units_against_seven_seldom_mark_a_column(group, rng):
    design = overall_design(units_of(corpus(group("A", 4, 2) + group("B", 7, 2))), 999, 0)
    studies = (rng.standard_normal((11, 11)) * (1 + design.in_a[:, None]) for _ in range(400))
    marked = [any(row["differs"] for row in mean_differences(design, each)) for each in studies]
    assert fmean(marked) <= 0.075


def test_a_column_that_one_unit_of_a_group_has_is_not_tested(design, rng):
    values = rng.standard_normal((30, 1))
    values[np.flatnonzero(design.in_a)[1:]] = np.nan
    (row,) = mean_differences(design, values)
    assert np.isnan([row["p_adjusted"], row["low"], row["high"]]).all()
    assert not row["differs"]
