"""The exact posterior over trees: over every tree up to a depth, or over those that a user lists.

Where a split gains nothing from the data, at a tip or at a context never seen, odds and margins
depend only on the context's length and kind. So the recursion visits the forks alone.
"""

import heapq
import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Set
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from rhythmforest.model.limits import check_answer_size
from rhythmforest.model.symbols import Bools, Floats
from rhythmforest.model.trees.contexts import Tree
from rhythmforest.model.trees.recursion import TIE, positive, softplus
from rhythmforest.model.trees.seen import Contexts, SeenTree
from rhythmforest.model.weights import Weights


class Branch(NamedTuple):
    """A subtree's leaves in drawing order, and the loss of changing each node still open."""

    leaves: tuple[str, ...]
    losses: dict[str, float]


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
    """The posterior over every tree. `odds` gives any context's log odds of being split."""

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
        """How much more all trees weigh than the root alone: ln[W(root) / ℓ(root)]."""
        return softplus(self.odds(self._seen.root())).item()

    def ranked(self, top: int) -> list[Tree]:
        """The `top` most probable trees, best first."""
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
        """The probability of the tree with these inner nodes."""
        nodes = self._seen.find([*inner, *self._seen.alphabet.leaves(inner)])
        return math.exp(self._log_probability(nodes, np.arange(len(nodes.nodes)) < len(inner)))

    def _log_probability(self, nodes: Contexts, splits: Bools) -> float:
        odds = self.odds(nodes)
        # Sorted, so that the sum does not depend on the order of the nodes.
        return -float(np.sort(softplus(np.where(splits, -odds, odds))).sum())


def runners_up(
    best: Branch, split: Callable[[str], Branch], order: Callable[[str], str], count: int
) -> list[tuple[tuple[str, ...], float]]:
    """The leaves of the next best trees, each with ln[ω(best) / ω(tree)], by Lawler's method.

    At each node one choice is best, leaf or split, and the other loses |margin|. A tree is the set
    of nodes where it makes the other choice, and its loss is the sum of theirs. Taking those nodes
    in drawing order reaches every tree exactly once, from a better one. Of trees that tie, the one
    whose last departure from the best is drawn first comes first.
    """
    split, order = cache(split), cache(order)

    def depart(tree: Branch, node: str) -> Branch:
        start = bisect_left(tree.leaves, order(node), key=order)
        stop = bisect_left(tree.leaves, order(node) + "\xff", key=order)
        new = split(node) if tree.leaves[start] == node else Branch((node,), {})
        later = {s: loss for s, loss in tree.losses.items() if order(s) > order(node) + "\xff"}
        return Branch(tree.leaves[:start] + new.leaves + tree.leaves[stop:], later | new.losses)

    ranked = [(best, 0.0)]
    # Rounded loss, where the node is drawn, the rank of the tree to depart from, the node, loss.
    waiting: list[tuple[float, str, int, str, float]] = []
    listed = 0
    while len(ranked) <= count:
        tree, loss = ranked[-1]
        check_answer_size(listed := listed + len(tree.leaves))
        for node, more in tree.losses.items():
            if (total := loss + more) < math.inf:
                heapq.heappush(
                    waiting, (round(total, 9), order(node), len(ranked) - 1, node, total)
                )
        if not waiting:
            break
        *_, origin, node, total = heapq.heappop(waiting)
        ranked.append((depart(ranked[origin][0], node), max(total, loss)))
    return [(tree.leaves, loss) for tree, loss in ranked[1:]]


class ListedTrees:
    """The posterior over listed trees, each given by its inner nodes. It answers as `EveryTree`."""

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
        """The `top` most probable trees, best first."""
        best = list(self._logs)[:top]
        return [Tree(self._alphabet.leaves(inner), self.probability(inner)) for inner in best]

    def probability(self, inner: Set[str]) -> float:
        """The probability of the tree with these inner nodes: 0 unless it is listed."""
        return math.exp(self._logs.get(frozenset(inner), -math.inf))

    def odds(self, contexts: Contexts) -> Floats:
        """The log odds that each context is split, if the tree reaches it."""
        return np.array([self._odds(context) for context in contexts.names(self._alphabet)])

    def _odds(self, context: str) -> float:
        reached = [inner for inner in self._logs if not context or context[1:] in inner]
        split = [self._logs[inner] for inner in reached if context in inner]
        leaf = [self._logs[inner] for inner in reached if context not in inner]
        return float(np.logaddexp.reduce(split) - np.logaddexp.reduce(leaf)) if split else -math.inf
