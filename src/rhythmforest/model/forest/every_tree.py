"""The exact posterior over every tree up to a depth: the recursion, on the contexts seen.

Where a split gains nothing from the data, at a tip or at a context never seen, odds and margins
depend only on the context's length and kind. So the recursion visits the forks alone.
"""

import math
from collections.abc import Callable, Set
from functools import lru_cache

import numpy as np

from rhythmforest.model.forest.ranking import Branch, runners_up
from rhythmforest.model.forest.weights import Weights
from rhythmforest.model.limits import check_answer_size
from rhythmforest.model.symbols import Bools, Floats
from rhythmforest.model.trees.contexts import Tree
from rhythmforest.model.trees.recursion import TIE, positive, softplus
from rhythmforest.model.trees.seen import Contexts, SeenTree


class _Scores:
    """The odds or the margins of any context."""

    def __init__(
        self, seen: SeenTree, weights: Weights, gains: Floats, worth: Callable[[Floats], Floats]
    ) -> None:
        self._fork_numbers = seen.fork_numbers
        self._unseen, worths = _without_data(weights, worth)
        cells = seen.fork_kinds + np.multiply(seen.skeleton.lengths, worths.shape[1], dtype=np.intp)
        gains = gains + self._unseen.take(cells)
        self.of_forks = seen.skeleton.upward(gains, worth, worths.take(cells))

    def __call__(self, contexts: Contexts) -> Floats:
        scores: Floats = self._unseen[contexts.lengths, contexts.kinds]
        forks = self._fork_numbers[contexts.nodes]
        scores[forks >= 0] = self.of_forks[forks[forks >= 0]]
        return scores


@lru_cache(maxsize=64)
def _without_data(weights: Weights, worth: Callable[[Floats], Floats]) -> tuple[Floats, Floats]:
    """The scores of contexts that never occur, and their worths: shape (lengths, kinds)."""
    kinds = weights.alphabet.child_kinds
    is_child = kinds > 0
    sizes = is_child.sum(axis=1).tolist()
    scores = np.full((weights.depth + 1, len(kinds)), -np.inf)
    for length in reversed(range(weights.depth)):
        split = [weights.split_without_data(length, size) for size in sizes]
        scores[length] = split + (worth(scores[length + 1])[kinds] * is_child).sum(axis=1)
    return scores, worth(scores)


class EveryTree:
    def __init__(self, seen: SeenTree, weights: Weights) -> None:
        self._seen = seen
        gains = seen.gains(weights.estimator.score(seen.alphabet.size))
        self.odds = _Scores(seen, weights, gains, softplus)
        self._margins = _Scores(seen, weights, gains, positive)
        # A leaf has a price, so the best tree splits only forks.
        inner = seen.skeleton.best_splits(self._margins.of_forks).nonzero()[0]
        check_answer_size(len(inner) * (seen.alphabet.size - 1))
        parts = [seen.root(), seen.children(seen.contexts_of(inner))[0]]
        self._nodes = Contexts.joined(parts)
        self._nodes = self._nodes.take(self._nodes.drawing_order())
        splits = self._margins(self._nodes) > TIE
        self.best_leaves = self._nodes.take(~splits)
        self._log_best = self._log_probability(self._nodes, splits)
        self.best = Tree(tuple(self.best_leaves.names(seen.alphabet)), math.exp(self._log_best))

    @property
    def log_gain(self) -> float:
        """ln[W(root) / ℓ(root)]"""
        return softplus(self.odds(self._seen.root())).item()

    def ranked(self, top: int) -> list[Tree]:
        # Only the cheapest departures from the best tree can lead to one of the next best.
        losses = np.abs(self._margins(self._nodes))
        cheapest = np.argsort(losses.round(9), kind="stable")[: top - 1]
        names = self._nodes.take(cheapest).names(self._seen.alphabet)
        best = Branch(self.best.contexts, dict(zip(names, losses[cheapest].tolist(), strict=True)))
        others = runners_up(best, self._best_below, self._seen.alphabet.drawing_order, top - 1)
        return [self.best, *(Tree(tree, math.exp(self._log_best - loss)) for tree, loss in others)]

    def _best_below(self, context: str) -> Branch:
        """The best subtree that splits this context."""
        leaves: list[str] = []
        losses: dict[str, float] = {}
        level = self._seen.find([context])
        while len(level.nodes):
            level = self._seen.children(level)[0]
            margins, names = self._margins(level), level.names(self._seen.alphabet)
            losses |= dict(zip(names, np.abs(margins).tolist(), strict=True))
            leaves += [name for name, margin in zip(names, margins, strict=True) if margin <= TIE]
            level = level.take(margins > TIE)
        return Branch(self._seen.alphabet.in_order(leaves), losses)

    def probability(self, inner: Set[str]) -> float:
        nodes = self._seen.find([*inner, *self._seen.alphabet.leaves(inner)])
        return math.exp(self._log_probability(nodes, np.arange(len(nodes.nodes)) < len(inner)))

    def _log_probability(self, nodes: Contexts, splits: Bools) -> float:
        odds = self.odds(nodes)
        # Sorted, so that the sum does not depend on the order of the nodes.
        return -float(np.sort(softplus(np.where(splits, -odds, odds))).sum())
