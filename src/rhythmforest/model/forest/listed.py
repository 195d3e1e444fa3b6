"""The posterior over a list of trees that the user names."""

import math
from collections.abc import Iterable, Set

import numpy as np

from rhythmforest.model.forest.weights import Weights
from rhythmforest.model.symbols import Floats
from rhythmforest.model.trees.contexts import Tree
from rhythmforest.model.trees.seen import Contexts, SeenTree


class ListedTrees:
    """Each tree is given by its inner nodes."""

    def __init__(self, seen: SeenTree, weights: Weights, trees: Iterable[frozenset[str]]) -> None:
        self._alphabet = alphabet = seen.alphabet
        distinct = sorted(set(trees), key=lambda inner: (len(inner), sorted(inner)))
        nodes = list(frozenset().union(*distinct))
        from_data = np.append(seen.gains(weights.estimator.score(alphabet.size)), 0.0)
        gain = {
            node: from_data[fork]
            + weights.split_without_data(len(node), len(alphabet.children(node)))
            for node, fork in zip(nodes, seen.fork_numbers[seen.find(nodes).nodes], strict=True)
        }

        def log_ratio(a: Set[str], b: Set[str]) -> float:
            # The splits that both share are left out: their gains can be huge.
            return math.fsum([gain[node] for node in a - b] + [-gain[node] for node in b - a])

        best = max(distinct, key=lambda inner: log_ratio(inner, frozenset()))
        ratios = {inner: log_ratio(inner, best) for inner in distinct}
        total = float(np.logaddexp.reduce(list(ratios.values())))
        ranked = sorted(distinct, key=lambda inner: -round(ratios[inner], 9))
        self._logs = {inner: ratios[inner] - total for inner in ranked}
        self.log_gain = log_ratio(best, frozenset()) + total  # ln[Σ ω / ℓ(root)]
        (self.best,) = self.ranked(1)
        self.best_leaves = seen.find(self.best.contexts)

    def ranked(self, top: int) -> list[Tree]:
        best = list(self._logs)[:top]
        return [Tree(self._alphabet.leaves(inner), self.probability(inner)) for inner in best]

    def probability(self, inner: Set[str]) -> float:
        return math.exp(self._logs.get(frozenset(inner), -math.inf))

    def odds(self, contexts: Contexts) -> Floats:
        """The log odds that each context is split, if the tree reaches it."""
        return np.array([self._odds(context) for context in contexts.names(self._alphabet)])

    def _odds(self, context: str) -> float:
        reached = [inner for inner in self._logs if not context or context[1:] in inner]
        split = [self._logs[inner] for inner in reached if context in inner]
        leaf = [self._logs[inner] for inner in reached if context not in inner]
        return float(np.logaddexp.reduce(split) - np.logaddexp.reduce(leaf)) if split else -math.inf
