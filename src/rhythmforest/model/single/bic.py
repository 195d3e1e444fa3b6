"""The Bayesian Information Criterion, and the trees that it chooses as its constant varies."""

import math

import numpy as np

from rhythmforest.model.alphabet import Letters
from rhythmforest.model.counts import Counts
from rhythmforest.model.limits import (
    MAX_CHAMPION_CELLS,
    MAX_SMC_DEPTH,
    check_answer_size,
    choice,
    number,
)
from rhythmforest.model.sample import Sample, alphabet_for, depth_for, read_sample
from rhythmforest.model.saved import Arguments
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.symbols import Bools, Floats, Ints, Texts
from rhythmforest.model.trees.recursion import TIE, positive
from rhythmforest.model.trees.seen import SeenTree
from rhythmforest.model.weights import LeafScore, max_log_likelihood

LEAST_PENALTY = 0.1


def fit_bic(
    sequences: Texts | Counts,
    depth: int | None = None,
    penalty: float = 0.5,
    degrees: str = "fixed",
    trees: str = "rhythm",
    alphabet: Letters | None = None,
) -> SingleTree:
    """The tree with the most Σ over its leaves of (max log likelihood − penalty · df · ln n).

    degrees: df is the number of letters less one for "fixed", or the number of different symbols
        seen after the leaf for "seen".
    trees, alphabet: as for `fit_forest`.
    """
    depth = depth_for(sequences, depth)
    penalty = number("penalty", penalty, zero=True)
    choice("degrees", degrees, ("fixed", "seen"))
    seen, n, admissible = read_sample(sequences, depth, alphabet_for(trees, alphabet))
    nodes, _, splits = _best_tree(seen, penalty * math.log(n), degrees)
    leaves = nodes[~splits]
    counts = dict(zip(seen.names(leaves), seen.rows(leaves), strict=True))
    settings: Arguments = {"depth": depth, "penalty": penalty, "degrees": degrees}
    return SingleTree("bic", settings, n, admissible, seen.alphabet, counts)


def champion_trees(
    sequences: Texts | Counts,
    depth: int | None = None,
    least_penalty: float = LEAST_PENALTY,
    trees: str = "rhythm",
    alphabet: Letters | None = None,
) -> list[Champion]:
    """Every tree that `fit_bic` gives for some penalty from `least_penalty` up, largest first."""
    depth = depth_for(sequences, depth, MAX_SMC_DEPTH)
    least_penalty = number("least_penalty", least_penalty, zero=True)
    return champion_path(
        read_sample(sequences, depth, alphabet_for(trees, alphabet)), least_penalty
    )


def champion_path(sample: Sample, least_penalty: float) -> list[Champion]:
    """The champion trees of a sample, largest first.

    They are nested: each is the one before less its weakest branch, that with the least gain for
    each leaf that it adds (Breiman's cost-complexity pruning).
    """
    seen, n, _ = sample
    nodes, parents, splits = _best_tree(seen, least_penalty * math.log(n), "fixed")
    check_answer_size(int((~splits).sum()), MAX_CHAMPION_CELLS // seen.alphabet.size, "leaves")
    names, inner = np.array(seen.names(nodes), object), np.flatnonzero(splits)
    # In drawing order a branch is a range: from its head to the first node beyond its pasts.
    ends = seen.starts[nodes[inner]].searchsorted(seen.stops[nodes[inner]])
    forks = seen.fork_numbers[nodes[inner]]
    own = np.array([seen.gains(_charged(0, 0))[forks], seen.family_sizes[forks] - 1])

    root = max_log_likelihood(seen.rows(nodes[:1])).item()
    penalty, path = least_penalty, []
    while splits[0]:
        running = np.zeros((2, len(inner) + 1))
        np.cumsum(own * splits[inner], axis=1, out=running[:, 1:])
        gains, added = running[:, ends] - running[:, :-1]
        path.append(
            Champion(tuple(names[splits[parents] & ~splits]), root + gains.item(0), penalty)
        )
        worth = np.divide(gains, added, out=np.full(len(inner), np.inf), where=added > 0)
        least = float(worth.min())
        penalty = least / ((seen.alphabet.size - 1) * math.log(n))
        for weakest in np.flatnonzero(worth <= least + TIE).tolist():
            splits[inner[weakest : ends[weakest]]] = False
    return [*path, Champion(("",), root, penalty)]


def _best_tree(seen: SeenTree, price: float, degrees: str) -> tuple[Ints, Ints, Bools]:
    """The best tree when a degree of freedom costs `price`.

    Returns its nodes in drawing order, the place of each one's parent, and which are split.
    """
    price = min(price, 1e30)  # more than any gain, and safe to add up
    free = seen.alphabet.size - 1
    gains = seen.gains(_charged(price, 0) if degrees == "seen" else _charged(0, price * free))
    splits = np.append(seen.skeleton.best_splits(seen.skeleton.upward(gains, positive)), False)
    nodes = np.flatnonzero(np.append(True, splits[seen.parent_forks]))
    check_answer_size(len(nodes))
    order = seen.starts[nodes].argsort(kind="stable")
    parents = np.append(0, nodes.searchsorted(seen.forks[seen.parent_forks[nodes[1:] - 1]]))
    return nodes[order], order.argsort()[parents[order]], splits[seen.fork_numbers[nodes[order]]]


def _charged(for_each_symbol: float, for_the_leaf: float) -> LeafScore:
    """The maximum log likelihood, less these prices."""

    def of_count(counts: Ints) -> Floats:
        return np.where(counts > 0, -for_each_symbol, 0.0)

    return LeafScore(of_count, lambda totals: np.full(totals.shape, float(for_the_leaf)))
