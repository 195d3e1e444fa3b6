"""The tree of every admissible context up to a depth, on which many forests are weighed at once."""

from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np
from numpy.typing import ArrayLike

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM, Alphabet
from rhythmforest.model.limits import check_answer_size
from rhythmforest.model.symbols import Bools, Floats, Ints
from rhythmforest.model.trees.contexts import inner_nodes
from rhythmforest.model.trees.recursion import Skeleton, positive, softplus
from rhythmforest.model.weights import ESTIMATORS, prior_factors

_MOST_NODES = 200_000


class FullTree(Skeleton):
    """Every admissible context up to a depth, in `contexts`: by length, then in drawing order."""

    def __init__(self, depth: int, alphabet: Alphabet) -> None:
        contexts, parents = [""], [0]
        for node, context in enumerate(contexts):
            children = alphabet.children(context) if len(context) < depth else ()
            contexts += children
            parents += [node] * len(children)
            check_answer_size(len(contexts), _MOST_NODES)
        super().__init__(np.array(parents), np.array(list(map(len, contexts))))
        self.depth, self.alphabet, self.contexts = depth, alphabet, tuple(contexts)
        self.index = {context: node for node, context in enumerate(contexts)}.__getitem__

    @cached_property
    def _cells(self) -> Ints:
        """The code of each context of full depth followed by each symbol: (contexts, symbols)."""
        codes = [self.alphabet.encode(s) for s in self.contexts if len(s) == self.depth]
        cells: Ints = np.array(codes)[:, None] * self.alphabet.size + np.arange(self.alphabet.size)
        return cells

    def node_counts(self, tables: Ints, windows: Ints | None = None) -> Ints:
        """Next-symbol counts, shape (..., nodes, symbols), from counts of windows.

        The last axis of `tables` has a column for each code in `windows`, or else for every code.
        """
        tables = np.asarray(tables, np.int64)
        columns = np.full(self.alphabet.size ** (self.depth + 1), -1)
        columns[slice(None) if windows is None else windows] = np.arange(tables.shape[-1])
        columns = columns[self._cells]
        counts = np.zeros((*tables.shape[:-1], len(self.contexts), self.alphabet.size), np.int64)
        counts[..., -len(columns) :, :][..., columns >= 0] = tables[..., columns[columns >= 0]]
        for nodes, parents, eldest in reversed(self.levels):
            counts[..., parents, :] = np.add.reduceat(counts[..., nodes, :], eldest, axis=-2)
        if (counts[..., 0, :].sum(axis=-1) != tables.sum(axis=-1)).any():
            raise InputError("the counts hold contexts that are inadmissible.")
        return counts

    def splits(self, contexts: Iterable[str]) -> Bools:
        """Which nodes the tree with these leaves splits."""
        splits = np.zeros(len(self.contexts), np.bool_)
        splits[[self.index(node) for node in inner_nodes(contexts)]] = True
        return splits

    def leaves(self, splits: Bools) -> tuple[str, ...]:
        """The leaves of the tree with these splits, in drawing order."""
        nodes = np.flatnonzero(self.reached(splits) & ~splits).tolist()
        return self.alphabet.in_order(self.contexts[node] for node in nodes)

    def weigh(self, log_leaves: Floats, log_inner: Floats | float = 0.0) -> "Posterior":
        """The forest in which a tree's weight has a factor for each leaf and each inner node."""
        gains = np.full(log_leaves.shape, -np.inf)
        for nodes, parents, eldest in self.levels:
            children = np.add.reduceat(log_leaves[..., nodes], eldest, axis=-1)
            gains[..., parents] = log_inner + children - log_leaves[..., parents]
        return Posterior(self, log_leaves[..., 0], gains)


@cache
def full_tree(depth: int, alphabet: Alphabet = RHYTHM) -> FullTree:
    """The `FullTree` of this depth, built once."""
    return FullTree(depth, alphabet)


class Posterior:
    """A batch of forests on one `FullTree`. Results have the batch's axes, then any of nodes."""

    def __init__(self, tree: FullTree, log_root: Floats, gains: Floats) -> None:
        self.tree, self._log_root, self._gains = tree, log_root, gains

    @cached_property
    def _odds(self) -> Floats:
        return self.tree.upward(self._gains, softplus)

    @property
    def log_evidence(self) -> Floats:
        """The logarithm of the sum of all trees' weights."""
        return self._log_root + softplus(self._odds[..., 0])

    @cached_property
    def p_leaf(self) -> Floats:
        """The probability that each node is a leaf."""
        log_reached = self.tree.along_paths(-softplus(-self._odds))
        return np.exp(log_reached - softplus(self._odds))

    @cached_property
    def best_splits(self) -> Bools:
        """Which nodes the best tree splits."""
        return self.tree.best_splits(self.tree.upward(self._gains, positive))

    @cached_property
    def best_leaves(self) -> Bools:
        """Which nodes are the best tree's leaves."""
        return self.tree.reached(self.best_splits) & ~self.best_splits

    def probability(self, splits: Bools) -> Floats:
        """The probability of the tree with these splits."""
        against = softplus(np.where(splits, -self._odds, self._odds))
        result: Floats = np.exp(-against.sum(axis=-1, where=self.tree.reached(splits)))
        return result


def fit_tables(
    tables: Ints,
    n: ArrayLike,
    depth: int,
    windows: Ints | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str = "rhythm",
) -> Posterior:
    """The forest of each of many tables of counts at once, for resampling.

    `tables` and `windows` are as `FullTree.node_counts` takes them. `n` is the number of symbols:
    one for all tables, or one for each.
    """
    tree = full_tree(depth, RHYTHM.unrestricted() if trees == "all" or prior == "bct" else RHYTHM)
    factors = [prior_factors(prior, prior_c, i, RHYTHM.size) for i in np.ravel(n).tolist()]
    leaf, deepest_leaf, inner = np.transpose(factors).reshape(3, *np.shape(n), 1)
    log_leaves = ESTIMATORS[estimator].log_likelihoods(tree.node_counts(tables, windows))
    log_leaves += np.where(tree.lengths < depth, leaf, deepest_leaf)
    return tree.weigh(log_leaves, inner)
