"""Context trees over an alphabet: counts, the forest, single trees and simulation."""

from rhythmforest.model.admissibility import (
    Inadmissible,
    admissible_strings,
    check_admissible,
    check_sequences,
)
from rhythmforest.model.alphabet import MOVES, RHYTHM, SENTENCE_END, START, Alphabet, read_alphabet
from rhythmforest.model.counts import Counts, count_contexts, sum_counts
from rhythmforest.model.estimators import ESTIMATORS
from rhythmforest.model.forest.fitting import fit_forest, sequential_weights
from rhythmforest.model.forest.forest import Forest
from rhythmforest.model.forest.tables import fit_tables
from rhythmforest.model.forest.weights import PRIORS
from rhythmforest.model.limits import MAX_DEPTH, MAX_LENGTH, MAX_SMC_DEPTH, MAX_TOP, whole_number
from rhythmforest.model.saved import alphabet_of
from rhythmforest.model.simulation import simulate
from rhythmforest.model.single.bic import champion_trees, fit_bic
from rhythmforest.model.single.context_algorithm import fit_context
from rhythmforest.model.single.smc import fit_smc
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.symbols import Array, Bools, Floats, Ints, Symbols, Texts, as_sequences
from rhythmforest.model.trees.contexts import Tree, in_order, inner_nodes, tree_distance
from rhythmforest.model.trees.full import FullTree, Posterior, full_tree
from rhythmforest.model.windows import tally_windows, window_codes

__all__ = [
    "ESTIMATORS",
    "MAX_DEPTH",
    "MAX_LENGTH",
    "MAX_SMC_DEPTH",
    "MAX_TOP",
    "MOVES",
    "PRIORS",
    "RHYTHM",
    "SENTENCE_END",
    "START",
    "Alphabet",
    "Array",
    "Bools",
    "Champion",
    "Counts",
    "Floats",
    "Forest",
    "FullTree",
    "Inadmissible",
    "Ints",
    "Posterior",
    "SingleTree",
    "Symbols",
    "Texts",
    "Tree",
    "admissible_strings",
    "alphabet_of",
    "as_sequences",
    "champion_trees",
    "check_admissible",
    "check_sequences",
    "count_contexts",
    "fit_bic",
    "fit_context",
    "fit_forest",
    "fit_smc",
    "fit_tables",
    "full_tree",
    "in_order",
    "inner_nodes",
    "read_alphabet",
    "sequential_weights",
    "simulate",
    "sum_counts",
    "tally_windows",
    "tree_distance",
    "whole_number",
    "window_codes",
]
