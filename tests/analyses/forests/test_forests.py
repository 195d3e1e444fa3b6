from rhythmforest.analyses.forests.compute import tabulate_forests
from rhythmforest.model import fit_forest, inner_nodes
from rhythmforest.study.catalogue import Fit
from tests.analyses.computing import computed


def test_each_tree_says_how_it_differs_from_the_best_and_an_empty_fit_has_no_rows(codes):
    forest = fit_forest([codes(300)], top=5)
    fits = [Fit(f"variety-{name}", name, "", "", []) for name in "AB"]
    saved = [forest.to_dict(), {"n": 0, "trees": []}]
    tables = computed(tabulate_forests, None, fits=fits, forests=saved)
    assert {name for table in tables.values() for name in table["group"]} == {"A"}
    best = inner_nodes(forest.best.contexts)
    assert tables["forests"]["rank"].tolist() == [1, 2, 3, 4, 5]
    for row in tables["forests"].itertuples():
        assert abs(row.posterior - forest.probability(row.contexts.split())) < 1e-9
        assert inner_nodes(row.contexts) == best - set(row.lacks.split()) | set(row.adds.split())
