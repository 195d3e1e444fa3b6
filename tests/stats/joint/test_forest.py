import numpy as np
import pytest

from rhythmforest.model import as_sequences, count_contexts, fit_forest
from rhythmforest.stats.counting import count_windows
from rhythmforest.stats.joint.forest import JointForest
from tests.model.tables import dense
from tests.stats.eight_units import FOREST


def test_the_label_blind_values_to_meet():
    (cell,) = np.flatnonzero((FOREST.nodes == FOREST.tree.index("2")) & (FOREST.questions == 3))
    assert (len(FOREST.nodes), len(FOREST.tested)) == (31, 22)
    assert FOREST.cells.log_evidence[cell] == pytest.approx(-31.3078, abs=1e-4)
    assert FOREST.cells.residuals[:, cell] == pytest.approx(
        [2.7606, 2.6240, 2.7606, 1.6502, -2.8672, -3.2185, -2.4438, -1.2658], abs=1e-4
    )
    assert FOREST.blind.log_evidence == pytest.approx(-219.0971, abs=1e-4)
    best = FOREST.tree.leaves(FOREST.blind.best_splits)
    assert " ".join(sorted(best)) == "00 01 10 2 20 21 3 30 4"


@pytest.mark.parametrize("depth", [0, 2, 3])
def test_one_unit_that_cannot_vary_gives_the_plain_forest(codes, depth):
    symbols = codes(600)
    counts = dense(count_contexts(symbols, depth)).reshape(1, -1)
    price = -np.log(500 * len(symbols))
    joint = JointForest(counts, depth, log_price=price, concentrations=np.array([1e9]))
    plain = fit_forest(symbols, depth=depth).to_dict()
    assert joint.blind.log_evidence == pytest.approx(plain["log_evidence"], abs=0.01)
    assert list(joint.tree.leaves(joint.blind.best_splits)) == plain["trees"][0]["contexts"]


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_deep_forest_cut_at_a_depth_tests_what_a_forest_of_that_depth_does(depth):
    rng = np.random.default_rng(depth)
    words = ["3", "30", "21", "210", "2010", "300"]
    # A word depends on the one before, so the best trees are deep.
    steps = (rng.choice(2, 4000, p=[0.8, 0.2]).cumsum() + np.arange(4000) for _ in range(8))
    texts = [as_sequences("".join(words[n % 6] for n in own))[0] for own in steps]
    counts = count_windows(texts, 5)
    deep = JointForest(counts, 4)
    shallow = JointForest(counts.reshape(len(texts), -1, 5 ** (depth + 1)).sum(axis=1), depth)
    assert len(shallow.tested) < len(deep.tested)
    assert np.allclose(deep.cells.residuals[:, deep.tested_within(depth)], shallow.residuals)
