"""The exact posterior over every tree of a family, without listing any.

With ℓ(s) the weight of s as a leaf, W(s) = ℓ(s) + ∏ W(a·s) sums ω over the subtrees at s. Only
ratios to ℓ(s) are kept, as they stay accurate at any n:

    odds(s) = ln[∏ W(a·s) / ℓ(s)]     the log odds that s is split, if the tree reaches it
    margin(s)                         the same with the best subtrees in place of the sums
"""

import math
from collections.abc import Set
from functools import lru_cache

import numpy as np

from rhythmforest.model.admissibility import EMPTY_KIND
from rhythmforest.model.forest.ranking import best_trees
from rhythmforest.model.forest.weights import Weights
from rhythmforest.model.symbols import Floats
from rhythmforest.model.trees.contexts import Tree, leaves_of
from rhythmforest.model.trees.seen import SeenTree


class FamilyPosterior:
    def __init__(self, seen: SeenTree, weights: Weights) -> None:
        self._seen = seen
        self._family = weights.family
        self._unseen_odds, self._unseen_margins = _unseen(weights)
        self._odds: dict[int, Floats] = {}
        self._margins: dict[int, Floats] = {}
        self._climb(weights)
        # ln[W(root) / ℓ(root)]
        self.log_gain = _softplus(self._odds_of(""))

    def best(self, top: int) -> list[Tree]:
        ranked = best_trees(self._margin_of, self._family.children, top)
        first = self._log_probability(ranked[0][0])
        return [
            Tree(leaves_of(inner, self._family.children), math.exp(first - loss))
            for inner, loss in ranked
        ]

    def probability(self, inner: Set[str]) -> float:
        return math.exp(self._log_probability(inner))

    def chances(self, context: str) -> tuple[float, float]:
        """The probabilities that the context is a leaf, and that it is split."""
        ancestors = (context[i:] for i in range(1, len(context) + 1))
        reached = -sum(_softplus(-self._odds_of(node)) for node in ancestors)
        odds = self._odds_of(context)
        return math.exp(reached - _softplus(odds)), math.exp(reached - _softplus(-odds))

    def _log_probability(self, inner: Set[str]) -> float:
        leaves = leaves_of(inner, self._family.children)
        against = [-self._odds_of(node) for node in inner] + list(map(self._odds_of, leaves))
        return -math.fsum(map(_softplus, against))

    def _climb(self, weights: Weights) -> None:
        """A node scores what an unseen one of its kind would, plus what the data change."""
        levels = self._seen.levels
        kinds = [np.full(len(levels[0].oldest), EMPTY_KIND, np.uint8)]
        for length in range(1, weights.depth):
            parents = levels[length - 1].to_children(kinds[-1])
            kinds.append(self._family.older[parents, levels[length].oldest])
        for length in reversed(range(weights.depth)):
            gains = self._seen.gains(length, weights.estimator.remainder)
            for scores, unseen, combine in (
                (self._odds, self._unseen_odds, np.logaddexp),
                (self._margins, self._unseen_margins, np.maximum),
            ):
                scores[length] = gains + unseen[length][kinds[length]]
                if length + 1 < weights.depth:
                    below = combine(0, scores[length + 1])
                    below -= combine(0, unseen[length + 1])[kinds[length + 1]]
                    scores[length] += levels[length].sum_children(below)

    def _odds_of(self, context: str) -> float:
        return self._look_up(context, self._odds, self._unseen_odds)

    def _margin_of(self, context: str) -> float:
        return self._look_up(context, self._margins, self._unseen_margins)

    def _look_up(self, context: str, scores: dict[int, Floats], unseen: Floats) -> float:
        length = len(context)
        if length == self._seen.depth:
            return -math.inf
        index = self._seen.index(context)
        if index is None:
            return unseen.item(length, self._family.kind(context))
        return scores[length].item(index)


@lru_cache(maxsize=64)
def _unseen(weights: Weights) -> tuple[Floats, Floats]:
    """Odds and margins of contexts that never occur, which depend on length and kind alone."""
    older = weights.family.older
    is_child = older > 0
    odds, margins = np.full((2, weights.depth + 1, len(older)), -np.inf)
    for length in reversed(range(weights.depth)):
        split = [weights.split_without_data(length, size) for size in is_child.sum(1).tolist()]
        odds[length] = split + (np.logaddexp(0, odds[length + 1])[older] * is_child).sum(1)
        margins[length] = split + (np.maximum(0, margins[length + 1])[older] * is_child).sum(1)
    return odds, margins


def _softplus(x: float) -> float:
    """ln(1 + e^x)"""
    return max(x, 0.0) + math.log1p(math.exp(-abs(x)))
