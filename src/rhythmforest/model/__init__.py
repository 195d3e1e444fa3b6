"""Context trees over the symbols 0 to 4: counts, the forest, single trees and simulation."""

from rhythmforest.model.admissibility import Inadmissible, admissible_strings, check_admissible
from rhythmforest.model.bic import champion_trees, fit_bic
from rhythmforest.model.context_algorithm import fit_context
from rhythmforest.model.counts import Counts, count_contexts, sum_counts
from rhythmforest.model.estimators import ESTIMATORS
from rhythmforest.model.fitting import fit_forest, sequential_weights
from rhythmforest.model.forest import Forest
from rhythmforest.model.limits import MAX_DEPTH, MAX_LENGTH, MAX_SMC_DEPTH, MAX_TOP
from rhythmforest.model.simulation import simulate
from rhythmforest.model.single import Champion, SingleTree
from rhythmforest.model.smc import fit_smc
from rhythmforest.model.symbols import Symbols, as_sequences
from rhythmforest.model.trees import Tree, inner_nodes, tree_distance
from rhythmforest.model.weights import PRIORS

__all__ = [
    "ESTIMATORS",
    "MAX_DEPTH",
    "MAX_LENGTH",
    "MAX_SMC_DEPTH",
    "MAX_TOP",
    "PRIORS",
    "Champion",
    "Counts",
    "Forest",
    "Inadmissible",
    "SingleTree",
    "Symbols",
    "Tree",
    "admissible_strings",
    "as_sequences",
    "champion_trees",
    "check_admissible",
    "count_contexts",
    "fit_bic",
    "fit_context",
    "fit_forest",
    "fit_smc",
    "inner_nodes",
    "sequential_weights",
    "simulate",
    "sum_counts",
    "tree_distance",
]
