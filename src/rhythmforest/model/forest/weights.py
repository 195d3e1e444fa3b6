"""The weight ω(τ) of a tree: a factor for each leaf and for each inner node."""

import math
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.estimators import Estimator

PRIORS = ("galves2005", "bct")


class Weights(NamedTuple):
    """The prior, as logarithms of its factors, with the likelihood and the trees it applies to."""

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
