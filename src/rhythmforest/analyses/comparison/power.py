"""How large a difference a sample would have shown."""

from math import nan

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.design import Design
from rhythmforest.stats.hotelling import Standardised, plain_and_evened
from rhythmforest.stats.shuffles import LEVEL, generator
from rhythmforest.stats.units import frequencies

POWER = 0.8
STUDIES = 100
SHUFFLES = 119
BISECTIONS = 6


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
    least = [
        _least_found(weighted, dealings, rates * np.average(gains, 0, weighted.weights**2), chance)
        for weighted in plain_and_evened(forest.residuals, design.shuffles)
    ]
    effect = float(np.quantile(np.max(least, axis=0), POWER))
    return float(f"{effect:.3g}") if effect < min(1, 14 * chance) else nan


def _least_found(weighted: Standardised, dealings: Floats, moves: Floats, chance: float) -> Floats:
    """For each study, the least multiple of its move (study, cell) that the test finds.

    The search runs from a quarter of chance's effect to 16 times it, on the residuals' sums and
    cross-products alone, so that its cost does not grow with the units.
    """
    weights = weighted.weights[:, None]
    contrasts = (weights * weighted.shuffles.centred(dealings.T, weights**2)).T
    norms = np.linalg.norm(contrasts, axis=1, keepdims=True)
    contrasts /= norms
    freedom = len(weights) - len(weighted.shuffles.spans)
    values = _without(contrasts[0], weighted.values) * np.sqrt(freedom / (freedom - 1))
    sums, products, cells = contrasts @ values, values.T @ values, values.shape[1]
    real = 1 + np.arange(STUDIES) % (len(dealings) - 1)  # the dealing that each study observes
    overlaps = contrasts[real] @ contrasts.T  # how much of a study's move each shuffle keeps
    shrink = 1 - weighted.shrinkage * (1 - np.eye(cells))
    low, high = np.full(STUDIES, chance / 4), np.full(STUDIES, chance * 16)
    for _ in range(BISECTIONS):
        middle = np.sqrt(low * high)
        shift = middle[:, None] * norms[real] * moves / weighted.scales
        added = shift[:, :, None] * (sums[real] + shift / 2)[:, None]
        inverse = np.linalg.inv((products + added + added.mT) * shrink + 1e-9 * np.eye(cells))
        moved = sums + overlaps[:, :, None] * shift[:, None]
        statistics = np.einsum("skc,skc->sk", moved @ inverse, moved)
        observed = statistics[np.arange(STUDIES), real, None]
        found = (statistics >= observed * (1 - 1e-9)).mean(axis=1) <= LEVEL + 1e-12
        low, high = np.where(found, low, middle), np.where(found, middle, high)
    return np.asarray(np.sqrt(low * high))


def _without(contrast: Floats, values: Floats) -> Floats:
    return np.asarray(values - np.outer(contrast, contrast @ values / (contrast @ contrast)))
