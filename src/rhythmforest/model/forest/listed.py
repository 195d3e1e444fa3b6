"""The posterior over a list of trees that the user names."""

import math
from collections.abc import Iterable, Set

import numpy as np

from rhythmforest.model.estimators import divergence
from rhythmforest.model.forest.weights import Weights
from rhythmforest.model.trees.contexts import Tree, leaves_of
from rhythmforest.model.trees.seen import SeenTree


class ListPosterior:
    def __init__(self, seen: SeenTree, weights: Weights, trees: Iterable[frozenset[str]]) -> None:
        self._children = weights.family.children
        distinct = sorted(set(trees), key=lambda inner: (len(inner), sorted(inner)))
        gain = {node: _gain(seen, weights, node) for node in frozenset().union(*distinct)}

        def log_ratio(a: Set[str], b: Set[str]) -> float:
            # The splits that both share are left out: their gains can be huge.
            return math.fsum([gain[node] for node in a - b] + [-gain[node] for node in b - a])

        best = max(distinct, key=lambda inner: log_ratio(inner, frozenset()))
        ratios = {inner: log_ratio(inner, best) for inner in distinct}
        total = float(np.logaddexp.reduce(list(ratios.values())))
        ranked = sorted(distinct, key=lambda inner: -round(ratios[inner], 9))
        self._posteriors = {inner: math.exp(ratios[inner] - total) for inner in ranked}
        # ln[Σ ω / ℓ(root)]
        self.log_gain = log_ratio(best, frozenset()) + total

    def best(self, top: int) -> list[Tree]:
        ranked = list(self._posteriors.items())[:top]
        return [Tree(leaves_of(inner, self._children), posterior) for inner, posterior in ranked]

    def probability(self, inner: Set[str]) -> float:
        return self._posteriors.get(frozenset(inner), 0.0)

    def chances(self, context: str) -> tuple[float, float]:
        """The probabilities that the context is a leaf, and that it is split."""
        leaf = split = 0.0
        for inner, posterior in self._posteriors.items():
            if context in inner:
                split += posterior
            elif not context or context[1:] in inner:
                leaf += posterior
        return min(leaf, 1.0), min(split, 1.0)


def _gain(seen: SeenTree, weights: Weights, node: str) -> float:
    """ln of the factor by which ω changes when this leaf is split."""
    children = weights.family.children(node)
    above, below = seen.row(node)[None], np.array([seen.row(child) for child in children])
    remainder = weights.estimator.remainder
    data = (divergence(below, above) + remainder(below)).sum() - remainder(above)[0]
    return float(data) + weights.split_without_data(len(node), len(children))
