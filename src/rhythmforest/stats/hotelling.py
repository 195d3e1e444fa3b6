"""Hotelling's statistic with Ledoit and Wolf's shrinkage, for any design."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import Shuffles

LEAST_SHRINKAGE = 0.05
EVENING_ROUNDS = 5
LOPSIDED = 1.1  # the contrasts' kurtosis: 1 for equal groups, and 1.1 for 42 units against 58


@dataclass(frozen=True, eq=False)
class Standardised:
    """Residuals centred within blocks, with each unit weighted and each cell of mean square 1."""

    shuffles: Shuffles
    weights: Floats  # (unit,)
    values: Floats  # (unit, cell)
    scales: Floats  # (cell,): what each cell was divided by; infinite if it does not vary

    @classmethod
    def of(cls, residuals: Floats, shuffles: Shuffles, weights: Floats | None = None) -> Self:
        weights = np.ones(len(residuals)) if weights is None else weights
        values = weights[:, None] * shuffles.centred(residuals, weights[:, None] ** 2)
        scales = np.sqrt((values**2).mean(axis=0))
        scales[scales <= 1e-9] = np.inf
        return cls(shuffles, weights, values / scales, scales)

    @cached_property
    def shrinkage(self) -> float:
        # Centring makes a pair's two rows mirror images, which are one piece of evidence.
        evidence = len(self.values) - len(self.shuffles.spans) + 1
        return _shrinkage(self.values[:, np.isfinite(self.scales)], evidence)

    @cached_property
    def whitened(self) -> Floats:
        """The values in coordinates where the shrunk correlation is the identity."""
        correlation = shrunk_correlation(self.values, self.shrinkage)
        return np.asarray(self.values @ np.linalg.inv(np.linalg.cholesky(correlation)).T)

    @cached_property
    def _weighted(self) -> Floats:
        return self.weights[:, None] * self.whitened

    @cached_property
    def _is_even(self) -> bool:
        """Whether each block's units weigh the same, as a pair's always do."""
        return bool(np.abs(self.shuffles.centred(np.log(self.weights)[:, None])).max() < 1e-12)

    def variances(self, predictors: Floats) -> Floats:
        """Σ c² for each predictor and shuffle, c being the predictor centred and weighted."""
        squares = self.weights**2
        if self._is_even:  # then no shuffle changes it
            predictors = predictors[:, :1]
        totals = self.shuffles.block_sums(predictors * squares, axis=-1)
        between = totals**2 @ (1 / self.shuffles.block_sums(squares))
        return np.asarray(np.maximum(_squared(predictors) @ squares - between, 1e-300))

    def statistics(self, predictors: Floats) -> Floats:
        """T for each shuffle of a batch from `Design.shuffled`, averaged over the predictors."""
        sums = self.shuffles.sums(predictors, self._weighted)
        squares = np.einsum("pcs,pcs->ps", sums, sums)
        return np.asarray((squares / self.variances(predictors)).mean(axis=0))


class Studentised(Standardised):
    """As in Welch's test, a labelling is judged by the scatter of the units that it sets apart."""

    def variances(self, predictors: Floats) -> Floats:
        sizes = np.bincount(self.shuffles.blocks)
        means = self.shuffles.block_sums(predictors[:, :1], axis=-1) / sizes
        means = means[..., self.shuffles.blocks].mT  # (predictor, unit, 1)
        pulls = means * self._squares[:, None]
        # Σ (x − mean)² · square, multiplied out
        rest = (means * pulls).sum(axis=1) - 2 * (predictors @ pulls)[..., 0]
        return np.asarray(np.maximum(_squared(predictors) @ self._squares + rest, 1e-300))

    @cached_property
    def _squares(self) -> Floats:
        return np.asarray((self.whitened**2).sum(axis=1))


def plain_and_evened(residuals: Floats, shuffles: Shuffles) -> list[Standardised]:
    """Evening weights the units so that all are about equally far from the centre."""
    plain = evened = Standardised.of(residuals, shuffles)
    for _ in range(EVENING_ROUNDS):
        evened = Standardised.of(residuals, shuffles, evened.weights / _distances(evened))
    return [plain, evened]


def versions(residuals: Floats, design: Design) -> list[Standardised]:
    """The versions of the statistic that must all find a difference, the plain one first.

    Shuffling assumes that all units scatter alike. If a small group's scatter more, the plain test
    takes that for a difference. The evened one does too if they scatter in other directions, as
    excerpts do beside books. So a lopsided design also tests the units' directions alone.
    """
    plain, evened = plain_and_evened(residuals, design.shuffles)
    squares = design.contrasts**2
    if np.all((squares**2).mean(axis=0) <= LOPSIDED * squares.mean(axis=0) ** 2):
        return [plain, evened]
    directions = plain.values / _distances(plain)[:, None]
    return [plain, evened, Studentised.of(directions, design.shuffles)]


def _squared(predictors: Floats) -> Floats:
    """Membership of a group is its own square, which spares a pass over all the shuffles."""
    first = predictors[:, 0]
    return predictors if np.array_equal(first, first**2) else predictors**2


def _distances(weighted: Standardised) -> Floats:
    """From the centre, as multiples of the mean distance, and at least a tenth."""
    distances = np.linalg.norm(weighted.values, axis=1)
    return np.asarray(np.maximum(distances / max(distances.mean(), 1e-300), 0.1))


def shrunk_correlation(values: Floats, shrinkage: float | None = None) -> Floats:
    """Ledoit and Wolf's estimate, from rows whose columns have mean square 1."""
    shrinkage = _shrinkage(values, len(values)) if shrinkage is None else shrinkage
    second = values.T @ values / len(values)
    return np.asarray((1 - shrinkage) * second + shrinkage * np.eye(len(second)))


def _shrinkage(values: Floats, evidence: int) -> float:
    square = ((values.T @ values / len(values)) ** 2).sum()
    noise = (((values**2).sum(axis=1) ** 2).mean() - square) / evidence
    return float(np.clip(noise / max(square - values.shape[1], 1e-12), LEAST_SHRINKAGE, 1))
