"""The weight ω(τ) of a tree: a factor for each leaf and for each inner node."""

import math
from dataclasses import dataclass

from rhythmforest.errors import InputError
from rhythmforest.model.estimators import Estimator
from rhythmforest.model.trees.contexts import Family

PRIORS = ("galves2005", "bct")
_BCT_SPLIT = 2.0**-4  # 1 − β for five symbols (Kontoyiannis and others, Bayesian Context Trees)


@dataclass(frozen=True)
class Weights:
    """The prior, as logarithms of its factors, with the likelihood and the trees it applies to."""

    family: Family
    estimator: Estimator
    depth: int
    leaf: float
    deepest_leaf: float
    inner: float

    def split_without_data(self, length: int, children: int) -> float:
        """ln of the factor by which ω changes when a leaf that was never seen is split."""
        child = self.deepest_leaf if length + 1 == self.depth else self.leaf
        unseen = self.estimator.log_unseen
        return self.inner + children * (child + unseen) - (self.leaf + unseen)

    @property
    def root_prior(self) -> float:
        return self.leaf if self.depth else self.deepest_leaf


def prior_factors(prior: str, prior_c: float, n: int) -> tuple[float, float, float]:
    """ln of the prior's factor for a leaf, a leaf of full depth, and an inner node."""
    if prior == "bct":
        return math.log1p(-_BCT_SPLIT), 0.0, math.log(_BCT_SPLIT)
    if prior_c * n < 1:
        raise InputError(
            f"prior_c = {prior_c:g} with {n:,} symbols would reward leaves instead of charging "
            f"for them. Raise it to at least 1/{n}."
        )
    leaf = -math.log(prior_c) - math.log(n)
    return leaf, leaf, 0.0
