"""Context trees over an alphabet: counts, the forest, single trees and simulation.

The names imported here are those that users and the other packages call.
"""

from rhythmforest.model.alphabet import MOVES, RHYTHM, SENTENCE_END, START, Alphabet, read_alphabet
from rhythmforest.model.counts import Counts, count_contexts, sum_counts, window_codes
from rhythmforest.model.forest import Forest, fit_forest, sequential_weights
from rhythmforest.model.limits import MAX_DEPTH, MAX_LENGTH, MAX_SMC_DEPTH, MAX_TOP, whole_number
from rhythmforest.model.saved import alphabet_of
from rhythmforest.model.simulation import simulate
from rhythmforest.model.single.bic import champion_trees, fit_bic
from rhythmforest.model.single.context_algorithm import fit_context
from rhythmforest.model.single.smc import fit_smc
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.symbols import (
    Array,
    Bools,
    Floats,
    Inadmissible,
    Ints,
    Symbols,
    Texts,
    as_sequences,
    check_admissible,
    check_sequences,
)
from rhythmforest.model.trees.contexts import Tree, inner_nodes, tree_distance
from rhythmforest.model.trees.full import Posterior, fit_tables, full_tree
from rhythmforest.model.weights import ESTIMATORS, PRIORS
