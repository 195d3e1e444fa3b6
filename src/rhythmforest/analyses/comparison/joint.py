"""The joint forest of every two groups.

An author's cells are not independent, so neither the Bayes factor nor a context's probability can
be read at face value. Each comes with a permutation p-value.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from math import nan

import numpy as np

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.joint.posterior import JointPosterior
from rhythmforest.stats.shuffles import p_value_of, share_reaching
from rhythmforest.stats.units import units_of
from rhythmforest.tables import Row, Tables, as_rows

CHUNK = 1000  # shuffles at a time, if they fit in the memory below
CHUNK_CELLS = 10_000_000


def fit_joint_forest(
    corpus: Corpus, seed: int, permutations: int, comparisons: Sequence[Row] = ()
) -> Tables:
    """Weigh which contexts differ. Among very many groups, only the clearest face the rest."""
    contexts, evidence = [], []
    for a, b, design in pair_designs(units_of(corpus), permutations, seed, comparisons):
        rows, summary = _weigh(design.affordable(cost=2))
        cells = {"group_a": a, "group_b": b} | ({} if design.is_testable else {"p_value": nan})
        contexts += [row | cells for row in rows]
        evidence.append(summary | cells)
    return {"joint": contexts, "joint_evidence": evidence}


def _weigh(design: Design) -> tuple[list[Row], Row]:
    """A context's p-value is set against each shuffle's largest probability over all contexts."""
    forest, factors, largest = design.forest, [], []
    for labels in design.shuffles.chunks(rows=min(CHUNK, CHUNK_CELLS // len(design.units))):
        posterior = JointPosterior(forest, (labels == 0) * 1.0, design.shuffles)
        factors.append(posterior.log_bayes_factor)
        largest.append(posterior.p_differs.max(axis=1))
        if len(factors) == 1:
            observed = posterior
    p_differs = observed.p_differs[0]
    table: dict[str, Iterable[object]] = {
        "context": forest.tree.contexts,
        "count": forest.tree.node_counts(design.units["run_on"].sum(axis=0)).sum(axis=1),
        "in_tree": observed.best_leaves(0),
        "p_leaf": observed.p_leaf[0].round(10).clip(0, 1),
        "p_differs": p_differs.round(10).clip(0, 1),
        "p_value": np.maximum(
            share_reaching(np.concatenate(largest), p_differs), design.smallest_p
        ),
    }
    summary: dict[str, object] = {
        "log_bayes_factor": factors[0][0].round(6),
        "p_value": max(p_value_of(np.concatenate(factors).round(7)), design.smallest_p),
        "permutations": design.shuffles.count,
    }
    return list(compress(as_rows(table), forest.occurrences)), summary
