from math import comb

import numpy as np
import pytest
from scipy.stats import norm, t, ttest_ind, ttest_rel

from rhythmforest.stats import welch
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import Shuffles
from rhythmforest.stats.welch import Welch, normal_square, p_values, student_t, welch_sums

# Nine units, for which an independent program gave the sums that the tests expect.
NINE = np.array(
    [
        *([2, 1, 0], [3, 1, 1], [1, 2, -1], [2, 3, 0]),
        *([-1, 0, 2], [0, -2, 1], [-3, 1, 0], [1, -1, 3], [-2, -4, 1]),
    ],
    float,
)


def design(labels, blocks=None, numbers=None):
    blocks = np.zeros(len(labels), int) if blocks is None else np.array(blocks)
    return Design(None, Shuffles(np.array(labels), blocks, 199, 0), 0.0, numbers=numbers)


def sums_of_the_nine(design):
    return design.under_shuffles(NINE.shape[1], welch_sums(design, NINE))[0][0]


def test_the_sums_of_an_independent_program_with_its_ridge_and_power(monkeypatch):
    monkeypatch.setattr(welch, "RIDGE_UNITS", 0)
    monkeypatch.setattr(welch, "NARROW_POWER", 1)
    sums = sums_of_the_nine(design([0] * 4 + [1] * 5))
    assert sums[:, 0] == pytest.approx([15.01743, 9.01753], abs=1e-5)
    assert p_values(sums, 0)[0] == pytest.approx(1 / comb(9, 4))
    numbers = np.array([1, 2, 4, 5, 7, 8, 12, 13, 20.0])
    sums = sums_of_the_nine(design(range(9), numbers=numbers))
    assert sums[:, 0] == pytest.approx([9.82903, 4.38387], abs=1e-5)


def test_two_plain_groups_get_welchs_test_and_pairs_the_paired_t(rng):
    values = rng.standard_normal((12, 3)) * np.repeat([3, 1], [4, 8])[:, None]
    plain = design([0] * 4 + [1] * 8)
    found = Welch(plain, plain.shuffles.centred(values))(plain.shuffles.labels[None])[1]
    truth = ttest_ind(values[:4], values[4:], equal_var=False)
    assert found[0, 0] == pytest.approx(normal_square(truth.statistic**2, truth.df))

    paired = design([0, 1] * 6, np.arange(12) // 2)
    found = Welch(paired, paired.shuffles.centred(values))(paired.shuffles.labels[None])[1]
    squares = ttest_rel(values[::2], values[1::2]).statistic ** 2
    assert student_t(found[0, 0], 10) ** 2 == pytest.approx(squares)


def by_the_formulas(x, z, blocks):
    """One cell's normal square, unit by unit."""
    same = blocks[:, None] == blocks
    c = x - same @ x / same.sum(axis=1)
    leverage = 1 / same.sum(axis=1) + c**2 / (c @ c)
    terms = c**2 * (z - c * (c @ z) / (c @ c)) ** 2 / (1 - leverage)
    (above, n), (below, m) = ((terms[side].sum(), side.sum()) for side in (c > 1e-9, c < -1e-9))
    freedom = (above + below) ** 2 / (above**2 / (n - 1) + below**2 / (m - 1))
    return normal_square((c @ z) ** 2 / (above + below), freedom)


@pytest.mark.parametrize(
    ("labels", "numbers"),
    [
        ([0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1], None),
        ([0, 1, 2, 0, 0, 1, 2, 2, 0, 1, 1, 2, 2, 2], None),
        ([0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 4, 4, 1, 0], np.array([1, 2, 5, 11, 12.5])),
    ],
)
def test_every_shuffle_within_blocks_follows_the_formulas(rng, labels, numbers):
    blocks = np.repeat([0, 1, 2], [3, 5, 6])
    chosen = design(labels, blocks, numbers)
    values = chosen.shuffles.centred(rng.standard_normal((14, 2)))
    batch = next(chosen.shuffles.chunks())[:20]
    for predictor, found in enumerate(Welch(chosen, values)(batch)[1]):
        columns = (batch == predictor) * 1.0 if numbers is None else numbers[batch]
        expected = [[by_the_formulas(x, z, blocks) for z in values.T] for x in columns]
        assert found == pytest.approx(np.array(expected))


@pytest.mark.parametrize("freedom", [3, 8, 40])
def test_the_normal_square_is_about_as_rare_as_students_t(freedom):
    quantile = t.ppf(0.975, freedom)
    assert np.sqrt(normal_square(quantile**2, freedom)) == pytest.approx(norm.ppf(0.975), abs=0.02)
    assert student_t(normal_square(quantile**2, freedom), freedom) == pytest.approx(quantile)


def test_the_smaller_p_value_decides_after_the_narrow_views_handicap():
    sums = np.array([[9, 1, 2, 3, 4], [3, 9, 1, 2, 4.0]])
    assert p_values(sums, 0) == pytest.approx((1 / 5, 1 / 5, 3 / 5))
    assert p_values(sums[:, [1, 0, 2, 3, 4]], 0) == pytest.approx((2 / 5, 5 / 5, 1 / 5))
    # The narrow view's first place, times 1.5, comes before the broad view's second.
    assert p_values(sums[:, [4, 0, 1, 2, 3]], 0) == pytest.approx((3 / 5, 2 / 5, 2 / 5))
