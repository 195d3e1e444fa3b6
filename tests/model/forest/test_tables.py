import numpy as np
import pytest

from rhythmforest import InputError
from rhythmforest.model import ESTIMATORS, count_contexts, fit_forest, fit_tables, full_tree
from tests.model import truth
from tests.model.tables import dense

TEXTS = [truth.prose(size) for size in (3, 40, 300, 2000)]
SETTINGS = [{"estimator": name} for name in ESTIMATORS] + [{"prior": "bct"}, {"trees": "all"}]


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("depth", [0, 1, 4])
def test_each_table_gets_its_own_forest(depth, settings):
    counts = [count_contexts(text, depth) for text in TEXTS]
    tables = np.array([dense(part).ravel() for part in counts])
    windows = np.flatnonzero(tables.sum(axis=0))[::-1]
    sizes = np.reshape([part.n for part in counts], (2, 2))
    batch = fit_tables(tables[:, windows].reshape(2, 2, -1), sizes, depth, windows, **settings)
    named = fit_forest(counts[-1], **settings).best.contexts
    for place, part in zip(np.ndindex(2, 2), counts, strict=True):
        forest = fit_forest(part, **settings)
        assert batch.tree.leaves(batch.best_splits[place]) == forest.best.contexts
        assert batch.probability(batch.best_splits)[place] == pytest.approx(forest.best.posterior)
        assert batch.log_evidence[place] == pytest.approx(forest.log_evidence)
        probability = batch.probability(batch.tree.splits(named))[place]
        assert probability == pytest.approx(forest.probability(named), rel=1e-6, abs=0)
        for node in forest.nodes():
            index = (*place, batch.tree.index(node["context"]))
            assert batch.p_leaf[index] == pytest.approx(node["p_leaf"])


def test_leaves_of_weight_one_count_the_trees():
    for depth, trees in enumerate([1, 2, 33, 221_086]):
        tree = full_tree(depth)
        forest = tree.weigh(np.zeros(len(tree.contexts)))
        assert np.exp(forest.log_evidence) == pytest.approx(trees)
        assert tree.leaves(forest.best_splits) == ("",)


def test_inadmissible_contexts_are_refused():
    with pytest.raises(InputError, match="inadmissible"):
        fit_tables(dense(count_contexts("1111", 2)).ravel(), 4, 2)
