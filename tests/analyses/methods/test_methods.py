from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("methods")


def test_all_methods_see_one_n_and_context_is_the_least_stable(group):
    texts = group("A", 4, 500) + group("B", 4, 900)
    methods, stability = compute(Corpus("", texts), seed=0, draws=4, depth=4).values()
    assert methods["method"].tolist() == ["forest", "bct", "bic", "smc", "context"] * 2
    assert len({*methods["n"], *stability["n"]}) == 1
    for _, rows in stability.groupby("change"):
        unlimited = rows[rows["depth"].isna()]
        assert rows.query("method == 'forest'")["distance"].sum() < unlimited["distance"].sum()
