import numpy as np
import pytest
from rhythmforest.stats.hotelling import Standardised, versions

from rhythmforest.stats.shuffles import p_value_of
from tests.stats.eight_units import FOREST, design


def statistics(chosen):
    (batch,) = chosen.shuffled()
    return [weighted.statistics(batch) for weighted in versions(FOREST.residuals, chosen)]


def test_the_values_to_meet():
    plain, evened = statistics(design())
    assert [plain[0], evened[0]] == pytest.approx([15.2908, 16.9469], abs=1e-4)
    assert [p_value_of(plain), p_value_of(evened)] == pytest.approx([2 / 70, 2 / 70])
    found = map(p_value_of, statistics(design(in_a=(0, 1, 2, 4))))
    assert list(found) == pytest.approx([62 / 70, 54 / 70])


def test_blocks_and_weights_give_the_statistic_of_a_weighted_regression(rng):
    chosen = design(in_a=(0, 3, 4, 5), blocks=(0, 0, 0, 1, 1, 1, 1, 1))
    residuals, weights = rng.standard_normal((8, 3)), rng.uniform(0.5, 2, 8)
    blocks = np.eye(2)[chosen.shuffles.blocks] * weights[:, None]
    beyond_blocks = (np.eye(8) - blocks @ np.linalg.pinv(blocks)) * weights
    z, c = beyond_blocks @ residuals, beyond_blocks @ chosen.observed[:, 0]
    z /= np.sqrt((z**2).mean(axis=0))
    weighted = Standardised.of(residuals, chosen.shuffles, weights)
    correlation = (1 - weighted.shrinkage) * z.T @ z / 8 + weighted.shrinkage * np.eye(3)
    (batch,) = chosen.shuffled()
    expected = c @ z @ np.linalg.inv(correlation) @ z.T @ c / (c @ c)
    assert weighted.statistics(batch)[0] == pytest.approx(expected)
