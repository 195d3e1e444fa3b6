"""Hotelling's statistic with Ledoit and Wolf's shrinkage, for any design."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from rhythmforest.model.symbols import Floats
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import Shuffles

LEAST_SHRINKAGE = 0.05
EVENING_ROUNDS = 5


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

    def sums(self, predictors: Floats, columns: Floats) -> Floats:
        """Σ c·column / √Σ c² for each shuffle, c being the predictor centred and weighted."""
        squares = self.weights**2
        totals = self.shuffles.block_sums(predictors * squares, axis=-1)
        norms = predictors**2 @ squares - totals**2 @ (1 / self.shuffles.block_sums(squares))
        sums = predictors @ (self.weights[:, None] * columns)
        return np.asarray(sums / np.sqrt(np.maximum(norms, 1e-300))[..., None])

    def statistics(self, predictors: Floats) -> Floats:
        """T for each shuffle of a batch from `Design.shuffled`, averaged over the predictors."""
        return np.asarray((self.sums(predictors, self.whitened) ** 2).sum(axis=-1).mean(axis=0))


def weightings(residuals: Floats, design: Design) -> list[Standardised]:
    """The residuals plain and evened. A difference must show under each weighting.

    Shuffling assumes that all units scatter alike. If a small group's scatter more, the plain test
    takes that for a difference. Evening puts all units equally far from the centre.
    """
    plain = evened = Standardised.of(residuals, design.shuffles)
    for _ in range(EVENING_ROUNDS):
        evened = _evened(residuals, evened, evened.values)
    return [plain, evened]


def _evened(residuals: Floats, weighted: Standardised, points: Floats) -> Standardised:
    distances = np.linalg.norm(points, axis=1)
    weights = weighted.weights / np.maximum(distances / max(distances.mean(), 1e-300), 0.1)
    return Standardised.of(residuals, weighted.shuffles, weights)


def shrunk_correlation(values: Floats, shrinkage: float | None = None) -> Floats:
    """Ledoit and Wolf's estimate, from rows whose columns have mean square 1."""
    shrinkage = _shrinkage(values, len(values)) if shrinkage is None else shrinkage
    second = values.T @ values / len(values)
    return np.asarray((1 - shrinkage) * second + shrinkage * np.eye(len(second)))


def _shrinkage(values: Floats, evidence: int) -> float:
    square = ((values.T @ values / len(values)) ** 2).sum()
    noise = (((values**2).sum(axis=1) ** 2).mean() - square) / evidence
    return float(np.clip(noise / max(square - values.shape[1], 1e-12), LEAST_SHRINKAGE, 1))
