"""The Bayesian Information Criterion, and the trees that it chooses as its constant varies."""

import math

import numpy as np

from rhythmforest.model.counts import Counts
from rhythmforest.model.estimators import divergence, max_log_likelihood
from rhythmforest.model.limits import MAX_SMC_DEPTH, choice, number
from rhythmforest.model.sample import depth_for, read_sample
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.symbols import Floats, Ints, Texts
from rhythmforest.model.trees.contexts import TIE, grow, leaves_of
from rhythmforest.model.trees.seen import SeenTree

LEAST_PENALTY = 0.1
_FREE_PARAMETERS = 4


def fit_bic(
    sequences: Texts | Counts,
    depth: int | None = None,
    penalty: float = 0.5,
    degrees: str = "fixed",
    trees: str = "rhythm",
) -> SingleTree:
    """The tree with the most Σ over its leaves of (max log likelihood − penalty · df · ln n).

    degrees: df is 4 for "fixed", or the number of different symbols seen after the leaf for "seen".
    trees: "all" lifts the demand that the texts be admissible.
    """
    depth = depth_for(sequences, depth)
    penalty = number("penalty", penalty, zero=True)
    choice("degrees", degrees, ("fixed", "seen"))
    sample = read_sample(sequences, depth, trees)
    seen = SeenTree(sample.counts)
    inner = _bic_splits(seen, penalty * math.log(sample.counts.n), degrees)
    counts = {context: seen.row(context) for context in leaves_of(set(inner), seen.children)}
    settings = {"depth": depth, "penalty": penalty, "degrees": degrees, "trees": trees}
    return SingleTree("bic", settings, sample.counts.n, sample.admissible, counts)


def champion_trees(
    sequences: Texts | Counts,
    depth: int | None = None,
    least_penalty: float = LEAST_PENALTY,
    trees: str = "rhythm",
) -> list[Champion]:
    """Every tree that `fit_bic` gives for some penalty from `least_penalty` up, largest first."""
    depth = depth_for(sequences, depth, MAX_SMC_DEPTH)
    least_penalty = number("least_penalty", least_penalty, zero=True)
    counts = read_sample(sequences, depth, trees).counts
    return champion_path(SeenTree(counts), counts.n, least_penalty)


def champion_path(seen: SeenTree, n: int, least_penalty: float) -> list[Champion]:
    """Champions are nested, so each is the one before less its weakest branch: that with the
    least gain for each leaf that it adds (Breiman's cost-complexity pruning)."""
    inner = _bic_splits(seen, least_penalty * math.log(n), "fixed")
    place = {node: i for i, node in enumerate(inner)}
    lineages = [[place[node[i:]] for i in range(len(node) + 1)] for node in inner]
    # Gain and added leaves: of each split alone, and of the whole branch that it heads.
    own = np.array([_split(seen, node) for node in inner]).reshape(-1, 2)
    branch = np.zeros_like(own)
    for i, lineage in enumerate(lineages):
        branch[lineage] += own[i]

    root = float(max_log_likelihood(seen.row("")))
    kept, penalty, path = set(inner), least_penalty, []
    while kept:
        path.append(Champion(leaves_of(kept, seen.children), root + branch.item(0, 0), penalty))
        gains, added = branch.T
        worth = np.divide(gains, added, out=np.full(len(inner), np.inf), where=added > 0)
        least = float(worth.min())
        penalty = least / (_FREE_PARAMETERS * math.log(n))
        for weakest in np.flatnonzero(worth <= least + TIE).tolist():
            for node in grow(inner[weakest], kept.__contains__, seen.children):
                kept.remove(node)
                branch[lineages[place[node]]] -= own[place[node]]
    return [*path, Champion(("",), root, penalty)]


def _split(seen: SeenTree, node: str) -> tuple[float, int]:
    rows = np.array([seen.row(child) for child in seen.children(node)])
    return float(divergence(rows, seen.row(node)).sum()), len(rows) - 1


def _bic_splits(seen: SeenTree, price: float, degrees: str) -> list[str]:
    """The best tree's inner nodes, parents first, when a degree of freedom costs `price`."""
    price = min(price, 1e30)  # dearer than any gain, and safe to add up

    def charge(rows: Ints) -> Floats:
        free = np.count_nonzero(rows, axis=1) if degrees == "seen" else _FREE_PARAMETERS
        return np.full(len(rows), -price * free)

    margins = {seen.depth: np.zeros(len(seen.levels[-1].oldest))}
    for length in reversed(range(seen.depth)):
        below = seen.levels[length].sum_children(np.maximum(margins[length + 1], 0))
        margins[length] = seen.gains(length, charge) + below

    def splits(context: str) -> bool:
        index = seen.index(context)
        return index is not None and margins[len(context)].item(index) > TIE

    return grow("", splits, seen.children)
