import pytest

from rhythmforest.inference import consistency_tables
from rhythmforest.model import ESTIMATORS, fit_forest


@pytest.mark.parametrize("sentences", [1, 12_000], ids=["root alone", "long source"])
def test_the_true_tree_takes_all_the_probability(codes, sentences):
    rows = consistency_tables(fit_forest([codes(sentences)]).to_dict())["consistency"]
    assert {row["estimator"] for row in rows} == set(ESTIMATORS)
    curve = [row["posterior"] for row in rows if row["estimator"] == "kt"]
    assert curve[0] < 0.1
    assert curve[-1] > 0.99
