"""The likelihood L(s) of a leaf, from its row of next-symbol counts.

With counts in the billions, ln L is some 10^10 and two such numbers cannot be subtracted to any
useful accuracy. So ln L is kept in two parts: the maximum log likelihood, whose change under a
split `divergence` gives directly, and a remainder of the order of ln N.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from rhythmforest.model.symbols import Floats, Ints

_STIRLING_FROM = 2048


@dataclass(frozen=True)
class Estimator:
    """L = L(unseen) · ∏_a [Γ(N_a + above) / Γ(above)] / [Γ(N + below) / Γ(below)]."""

    above: float
    below: float
    smoothing: float
    log_unseen: float = 0.0

    def remainder(self, rows: Ints) -> Floats:
        """ln L − ln L(unseen) − the maximum log likelihood, for each row."""
        above: Floats = _rising(rows, self.above).sum(axis=-1)
        return above - _rising(rows.sum(axis=-1), self.below)

    def log_likelihood(self, row: Ints) -> float:
        return float(max_log_likelihood(row) + self.remainder(row[None])[0]) + self.log_unseen

    def log_likelihoods(self, rows: Ints) -> Floats:
        """ln L for each row, in one part: faster, and accurate enough for counts of millions."""
        above = _log_gamma_ratio(rows, self.above) @ np.ones(rows.shape[-1])
        return above - _log_gamma_ratio(np.einsum("...a->...", rows), self.below) + self.log_unseen

    def predict(self, rows: Ints) -> Floats:
        predicted: Floats = (rows + self.smoothing) / (
            rows.sum(axis=-1, keepdims=True) + 5 * self.smoothing
        )
        return predicted


ESTIMATORS = {
    # Krichevsky–Trofimov: the Dirichlet(½) marginal.
    "kt": Estimator(above=0.5, below=2.5, smoothing=0.5),
    # The talk's closed formula, ∏ (N_a + 1)! / (N + 5)!, which is 1/5! without data.
    "galves2005": Estimator(above=2, below=6, smoothing=1, log_unseen=-math.log(120)),
    # The talk's update rule: ∏ N_a! / N!.
    "ml": Estimator(above=1, below=1, smoothing=1),
    # The Dirichlet(1) marginal.
    "laplace": Estimator(above=1, below=5, smoothing=1),
}


def max_log_likelihood(rows: Ints) -> Floats:
    """Σ_a N_a ln(N_a / N) for each row."""
    shares = np.maximum(rows, 1) / np.maximum(rows.sum(axis=-1, keepdims=True), 1)
    result: Floats = (rows * np.log(shares)).sum(axis=-1)
    return result


def divergence(rows: Ints, parents: Ints) -> Floats:
    """Σ_a N_a ln[P(a | row) / P(a | parent)]: what each row gains by a law of its own."""
    scale = rows.sum(axis=-1, keepdims=True) / np.maximum(parents.sum(axis=-1, keepdims=True), 1)
    expected = parents * scale
    excess = rows - expected
    relative = np.divide(excess, expected, out=np.zeros_like(excess), where=rows > 0)
    # The excesses add up to nothing; taking them away cancels the rounding of `expected`.
    result: Floats = (rows * np.log1p(relative) - excess).sum(axis=-1)
    return result


def _log_gamma_ratio(counts: Ints, shift: float) -> Floats:
    """ln[Γ(N + shift) / Γ(shift)]"""
    n = np.arange(_STIRLING_FROM)
    values = (_rising_table(shift) + n * np.log(np.maximum(n, 1)) - n).take(counts, mode="clip")
    large = counts >= _STIRLING_FROM
    n = counts[large]
    values[large] = _rising(n, shift) + n * np.log(n) - n
    return values


def _rising(counts: Ints, shift: float) -> Floats:
    """ln[Γ(N + shift) / Γ(shift)] − (N ln N − N): by table, or Stirling's series for large N."""
    values = _rising_table(shift).take(counts, mode="clip")
    large = counts >= _STIRLING_FROM
    n = counts[large]
    if n.size:
        z = n + shift
        constant = math.log(2 * math.pi) / 2 - shift - math.lgamma(shift)
        values[large] = (
            n * np.log1p(shift / n) + (shift - 0.5) * np.log(z) + 1 / (12 * z) + constant
        )
    return values


@cache
def _rising_table(shift: float) -> Floats:
    n = np.arange(_STIRLING_FROM)
    log_gamma = np.array([math.lgamma(count + shift) for count in range(_STIRLING_FROM)])
    table: Floats = log_gamma - log_gamma[0] - n * np.log(np.maximum(n, 1)) + n
    return table
