import pytest

from rhythmforest.model import ESTIMATORS, fit_forest
from tests.analyses.computing import computing

compute = computing("consistency")


@pytest.mark.parametrize("sentences", [1, 7000], ids=["root alone", "long source"])
def test_the_true_tree_takes_all_the_probability(codes, sentences):
    table = compute(fit_forest([codes(sentences)]).to_dict(), seed=0, draws=2)["consistency"]
    assert set(table["estimator"]) == set(ESTIMATORS)
    curve = table.query("estimator == 'kt'")
    assert curve["posterior"].iloc[0] < 0.1
    assert curve["posterior"].iloc[-1] > 0.99
    assert curve["share"].iloc[-1] == 1
