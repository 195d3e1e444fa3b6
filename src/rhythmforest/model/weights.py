"""The weight ω(τ) of a tree: the likelihood L(s) of each leaf, times the prior's factors.

With counts in the billions, ln L is some 10^10 and two such numbers cannot be subtracted to any
useful accuracy. So ln L is kept in two parts: the maximum log likelihood, whose change under a
split `divergence` gives directly, and a remainder of the order of ln N.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.special import N_LOG_N, SMALL_COUNTS, gamma_remainder, log_gamma_ratio
from rhythmforest.model.symbols import Floats, Ints

PRIORS = ("galves2005", "bct")


@dataclass(frozen=True)
class LeafScore:
    """A leaf's score: its counts' maximum log likelihood + Σ_a of_count(N_a) − of_total(N)."""

    of_count: Callable[[Ints], Floats]
    of_total: Callable[[Ints], Floats]

    def remainder(self, rows: Ints) -> Floats:
        """What each row's score adds to its maximum log likelihood."""
        result: Floats = self.of_count(rows.T).sum(axis=0) - self.of_total(rows.sum(axis=-1))
        return result

    def tables(self) -> tuple[Floats, Floats]:
        """Two tables for small counts, whose whole score is Σ_a first[N_a] − second[N]."""
        return self.of_count(SMALL_COUNTS) + N_LOG_N, self.of_total(SMALL_COUNTS) + N_LOG_N


@dataclass(frozen=True)
class Estimator:
    """A formula for a leaf's likelihood L, from its counts N_a of each of m next letters.

    L = L(unseen) · ∏_a [Γ(N_a + above) / Γ(above)] / [Γ(N + b) / Γ(b)], where b is `below(m)`.
    """

    above: float
    smoothing: float
    below_each: float
    below_once: float = 0
    normalised: bool = True

    def below(self, size: int) -> float:
        """The formula's b, for an alphabet of this size."""
        return self.below_each * size + self.below_once

    def log_unseen(self, size: int) -> float:
        """ln L of a leaf without counts."""
        return 0.0 if self.normalised else -math.log(math.factorial(size))

    def score(self, size: int) -> LeafScore:
        """ln L − ln L(unseen), as a leaf's score."""
        return LeafScore(
            partial(gamma_remainder, self.above), partial(gamma_remainder, self.below(size))
        )

    def log_likelihoods(self, rows: Ints) -> Floats:
        """ln L for each row, in one part: fast, and accurate enough for counts of millions."""
        size = rows.shape[-1]
        above = log_gamma_ratio(self.above, rows) @ np.ones(size) + self.log_unseen(size)
        return above - log_gamma_ratio(self.below(size), np.einsum("...a->...", rows))

    def predict(self, rows: Ints) -> Floats:
        """Each row's law of the next letter: (N_a + smoothing) / (N + m · smoothing)."""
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


class Weights(NamedTuple):
    """What weighs a tree: its estimator, and the logarithms of the prior's three factors."""

    alphabet: Alphabet
    estimator: Estimator
    depth: int
    leaf: float
    deepest_leaf: float
    inner: float

    def unseen_leaf(self, length: int) -> float:
        """ln of the factor of a leaf that was never seen."""
        prior = self.deepest_leaf if length == self.depth else self.leaf
        return prior + self.estimator.log_unseen(self.alphabet.size)

    def split_without_data(self, length: int, children: int) -> float:
        """ln of the factor by which ω changes when such a leaf is split."""
        return self.inner + children * self.unseen_leaf(length + 1) - self.unseen_leaf(length)


def prior_factors(prior: str, prior_c: float, n: int, size: int) -> tuple[float, float, float]:
    """ln of the prior's factor for a leaf, a leaf of full depth, and an inner node."""
    if prior == "bct":
        split = 2.0 ** (1 - size)  # 1 − β (Kontoyiannis and others, Bayesian Context Trees)
        return math.log1p(-split), 0.0, math.log(split)
    if prior_c * n < 1:
        raise InputError(
            f"prior_c = {prior_c:g} with {n:,} symbols would reward leaves instead of charging "
            f"for them. Raise it to at least 1/{n}."
        )
    leaf = -math.log(prior_c) - math.log(n)
    return leaf, leaf, 0.0
