"""How large a difference a sample would have shown."""

from collections.abc import Callable
from math import nan

import numpy as np

from rhythmforest.model import Bools, Floats, Ints
from rhythmforest.stats.design import Design
from rhythmforest.stats.hotelling import Standardised, plain_and_evened
from rhythmforest.stats.shuffles import LEVEL, generator
from rhythmforest.stats.units import frequencies

POWER = 0.8
STUDIES = 100
SHUFFLES = 119
BISECTIONS = 6

Test = Callable[[Ints, Floats], Bools]  # which of these studies find effects of these sizes


def detectable_effect(design: Design) -> float:
    """The true effect that the test of two groups finds four times in five; NaN if none.

    Each simulated study deals the units, rid of the observed difference, into new groups, moves
    one group in a direction in which units really vary, and is tested by permutation.
    """
    dealings = np.concatenate([batch[0] for batch in design.at_most(SHUFFLES).shuffled()])
    contrast, shares = design.contrasts[:, 0], frequencies(design.counts)
    varied = _without(contrast, design.shuffles.centred(shares))
    chance = np.abs(dealings @ varied).sum(axis=1).mean() / 2 / (contrast @ contrast)
    if chance < 1e-12:
        return nan
    moves = (
        generator(design.shuffles.seed, "power").standard_normal((STUDIES, len(varied))) @ varied
    )
    moves /= np.abs(moves).sum(axis=1, keepdims=True) / 2  # to an effect of 1

    # What each move does to the cells' rates, and so to each unit's residuals.
    forest = design.forest
    yes, no = forest.answers(shares.mean(axis=0, keepdims=True))
    more_yes, more_no = forest.answers(moves)
    rates = ((more_yes * no - more_no * yes) / (yes + no) ** 2)[:, forest.tested]
    gains = (forest.cells.slopes * forest.cells.totals)[:, forest.tested]
    tests = [
        _test(weighted, dealings, rates * np.average(gains, 0, weighted.weights**2))
        for weighted in plain_and_evened(forest.residuals, design.shuffles)
    ]
    effect = _least_found(tests, chance / 4, chance * 16)
    return float(f"{effect:.3g}") if effect < min(1, 14 * chance) else nan


def _least_found(tests: list[Test], least: float, most: float) -> float:
    """Bisect for each study's least effect that all tests find, and take the quantile POWER."""
    low, high = np.full(STUDIES, least), np.full(STUDIES, most)
    for _ in range(BISECTIONS):
        middle = np.sqrt(low * high)
        below, above = (np.quantile(middle, POWER, method=side) for side in ("lower", "higher"))
        # Only these studies can still move the quantile.
        studies = found = np.flatnonzero((below <= middle) & (middle <= above))
        for test in tests:
            found = found[test(found, middle[found])]
        missed = np.setdiff1d(studies, found)
        high[found], low[missed] = middle[found], middle[missed]
    return float(np.quantile(np.sqrt(low * high), POWER))


def _test(weighted: Standardised, dealings: Floats, moves: Floats) -> Test:
    """`moves` is (study, cell). The test uses the residuals' sums and cross-products alone, so
    that its cost does not grow with the units.
    """
    weights = weighted.weights[:, None]
    contrasts = (weights * weighted.shuffles.centred(dealings.T, weights**2)).T
    norms = np.linalg.norm(contrasts, axis=1, keepdims=True)
    contrasts /= norms
    freedom = len(weights) - len(weighted.shuffles.spans)
    values = _without(contrasts[0], weighted.values) * np.sqrt(freedom / (freedom - 1))
    sums, products, cells = contrasts @ values, values.T @ values, values.shape[1]
    overlaps = contrasts @ contrasts.T  # how much of one dealing's move another keeps
    squares = (sums[:, :, None] * sums[:, None]).reshape(len(sums), -1)
    shrink = 1 - weighted.shrinkage * (1 - np.eye(cells))

    def finds(studies: Ints, effects: Floats) -> Bools:
        real = 1 + studies % (len(dealings) - 1)  # the dealing that each study observes
        shift = effects[:, None] * norms[real] * moves[studies] / weighted.scales
        added = shift[:, :, None] * (sums[real] + shift / 2)[:, None]
        inverse = np.linalg.inv((products + added + added.mT) * shrink + 1e-9 * np.eye(cells))
        # The statistic of sums + overlap · shift, multiplied out
        pull, overlap = np.einsum("scd,sd->sc", inverse, shift), overlaps[real]
        statistics = inverse.reshape(len(studies), cells**2) @ squares.T
        statistics += overlap * (2 * pull @ sums.T + overlap * np.vecdot(pull, shift)[:, None])
        observed = statistics[np.arange(len(studies)), real, None]
        return np.asarray((statistics >= observed * (1 - 1e-9)).mean(axis=1) <= LEVEL + 1e-12)

    return finds


def _without(contrast: Floats, values: Floats) -> Floats:
    return np.asarray(values - np.outer(contrast, contrast @ values / (contrast @ contrast)))
