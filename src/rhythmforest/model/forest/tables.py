"""The forests of many tables of counts at once, for resampling."""

import numpy as np
from numpy.typing import ArrayLike

from rhythmforest.model.alphabet import RHYTHM
from rhythmforest.model.estimators import ESTIMATORS
from rhythmforest.model.forest.weights import prior_factors
from rhythmforest.model.symbols import Ints
from rhythmforest.model.trees.full import Posterior, full_tree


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
    """`fit_forest` for each table of rhythm codes, as `FullTree.node_counts` takes them.

    `n` is the number of symbols: one for all tables, or one for each.
    """
    tree = full_tree(depth, RHYTHM.unrestricted() if trees == "all" or prior == "bct" else RHYTHM)
    factors = [prior_factors(prior, prior_c, i, RHYTHM.size) for i in np.ravel(n).tolist()]
    leaf, deepest_leaf, inner = np.transpose(factors).reshape(3, *np.shape(n), 1)
    log_leaves = ESTIMATORS[estimator].log_likelihoods(tree.node_counts(tables, windows))
    log_leaves += np.where(tree.lengths < depth, leaf, deepest_leaf)
    return tree.weigh(log_leaves, inner)
