import numpy as np
import pytest

from rhythmforest.analyses.trees import method
from rhythmforest.model import ESTIMATORS, fit_forest
from rhythmforest.stats.sampling.forests import FitSettings
from tests.analyses.computing import computed
from tests.writing import Text


@pytest.mark.parametrize("sentences", [1, 7000], ids=["root alone", "long source"])
def test_the_true_tree_takes_all_the_probability(codes, sentences, monkeypatch):
    monkeypatch.setattr(method, "SIMULATIONS", 2)
    forest = fit_forest([codes(sentences)]).to_dict()
    table = computed(method.simulate_and_refit, None, forest=forest)["consistency"]
    assert set(table["estimator"]) == set(ESTIMATORS)
    curve = table.query("estimator == 'kt'")
    assert curve["posterior"].iloc[0] < 0.1
    assert curve["posterior"].iloc[-1] > 0.99
    assert curve["share"].iloc[-1] == 1


def test_all_methods_see_one_n_and_context_is_the_least_stable(group, monkeypatch):
    monkeypatch.setattr(method, "DRAWS", 4)
    texts = group("A", 4, 500) + group("B", 4, 900)
    methods, stability = computed(method.try_single_trees, texts, fitting=FitSettings(4)).values()
    assert methods["method"].tolist() == ["forest", "bct", "bic", "smc", "context"] * 2
    assert len({*methods["n"], *stability["n"]}) == 1
    for _, rows in stability.groupby("change"):
        unlimited = rows[rows["depth"].isna()]
        assert rows.query("method == 'forest'")["distance"].sum() < unlimited["distance"].sum()


def test_the_talk_is_repeated_only_for_enough_ep_and_bp(codes, monkeypatch):
    def talk(**copies):
        texts = [Text(name, name, "", np.tile(codes(1000), k)) for name, k in copies.items()]
        return computed(method.repeat_talk, texts)["talk"]

    monkeypatch.setattr(method, "TALK_DRAWS", 5)
    rows = talk(BP=32, EP=8)
    cases = rows.query("rank == 1")[["group", "n", "estimator"]].to_numpy().tolist()
    sizes = [("BP", 148_887), ("BP", 619_282), ("EP", 148_887)]
    assert cases == [[*size, estimator] for size in sizes for estimator in ("galves2005", "kt")]
    assert {max(map(len, tree.split())) for tree in rows["contexts"]} == {3}
    assert talk(BP=8, EP=8).empty
    assert talk(A=32, B=32).empty
