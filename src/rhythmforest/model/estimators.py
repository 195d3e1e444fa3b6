"""The likelihood L(s) of a leaf, from its row of next-symbol counts.

With counts in the billions, ln L is some 10^10 and two such numbers cannot be subtracted to any
useful accuracy. So ln L is kept in two parts: the maximum log likelihood, whose change under a
split `divergence` gives directly, and a remainder of the order of ln N.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from rhythmforest.model.symbols import Floats, Ints

TABLE_SIZE = 2048  # smaller counts are looked up, and larger ones go by Stirling's series
_COUNTS = np.arange(TABLE_SIZE)
_N_LOG_N = _COUNTS * np.log(np.maximum(_COUNTS, 1))


@dataclass(frozen=True)
class LeafScore:
    """The maximum log likelihood of a row of counts, plus Σ_a of_count(N_a) − of_total(N)."""

    of_count: Callable[[Ints], Floats]
    of_total: Callable[[Ints], Floats]

    def remainder(self, rows: Ints) -> Floats:
        result: Floats = self.of_count(rows.T).sum(axis=0) - self.of_total(rows.sum(axis=-1))
        return result

    def tables(self) -> tuple[Floats, Floats]:
        """For small counts, the whole score is Σ_a first[N_a] − second[N]."""
        return self.of_count(_COUNTS) + _N_LOG_N, self.of_total(_COUNTS) + _N_LOG_N


@dataclass(frozen=True)
class Estimator:
    """On m letters, L = L(unseen) · ∏_a [Γ(N_a + above) / Γ(above)] / [Γ(N + b) / Γ(b)].

    b is `below(m)`. A leaf predicts (N_a + smoothing) / (N + m · smoothing).
    """

    above: float
    smoothing: float
    below_each: float
    below_once: float = 0
    normalised: bool = True

    def below(self, size: int) -> float:
        return self.below_each * size + self.below_once

    def log_unseen(self, size: int) -> float:
        return 0.0 if self.normalised else -math.log(math.factorial(size))

    def score(self, size: int) -> LeafScore:
        """ln L − ln L(unseen)"""
        return LeafScore(partial(_rising, self.above), partial(_rising, self.below(size)))

    def log_likelihoods(self, rows: Ints) -> Floats:
        """ln L for each row, in one part: fast, and accurate enough for counts of millions."""
        size = rows.shape[-1]
        above = _log_gamma_ratio(self.above, rows) @ np.ones(size) + self.log_unseen(size)
        return above - _log_gamma_ratio(self.below(size), np.einsum("...a->...", rows))

    def predict(self, rows: Ints) -> Floats:
        totals = rows.sum(axis=-1, keepdims=True) + rows.shape[-1] * self.smoothing
        predicted: Floats = (rows + self.smoothing) / totals
        return predicted


ESTIMATORS = {
    # Krichevsky–Trofimov: the Dirichlet(½) marginal.
    "kt": Estimator(above=0.5, smoothing=0.5, below_each=0.5),
    # The talk's closed formula, ∏ (N_a + 1)! / (N + m)!, which is 1/m! without data.
    "galves2005": Estimator(above=2, smoothing=1, below_each=1, below_once=1, normalised=False),
    # The talk's update rule: ∏ N_a! / N!.
    "ml": Estimator(above=1, smoothing=1, below_each=0, below_once=1),
    # The Dirichlet(1) marginal.
    "laplace": Estimator(above=1, smoothing=1, below_each=1),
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
    relative = np.divide(excess, expected, out=0.0 * excess, where=rows > 0)
    # The excesses add up to nothing; taking them away cancels the rounding of `expected`.
    result: Floats = (rows * np.log1p(relative) - excess).sum(axis=-1)
    return result


def _log_gamma_ratio(shift: float, counts: Ints) -> Floats:
    """ln[Γ(N + shift) / Γ(shift)]"""
    values = (_rising_table(shift) + _N_LOG_N - _COUNTS).take(counts, mode="clip")
    large = counts >= TABLE_SIZE
    n = counts[large]
    values[large] = _rising(shift, n) + n * np.log(n) - n
    return values


def _rising(shift: float, counts: Ints) -> Floats:
    """ln[Γ(N + shift) / Γ(shift)] − (N ln N − N)"""
    values = _rising_table(shift).take(counts, mode="clip")
    large = counts >= TABLE_SIZE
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
    log_gamma = np.array([math.lgamma(count + shift) for count in range(TABLE_SIZE)])
    table: Floats = log_gamma - log_gamma[0] - _N_LOG_N + _COUNTS
    return table
