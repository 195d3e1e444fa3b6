import pytest

from rhythmforest.analyses.trees.equal_n import fit_at_equal_n
from rhythmforest.model import fit_forest, inner_nodes
from rhythmforest.stats.sampling.forests import FitSettings
from tests.analyses.computing import computed
from tests.writing import Text


def tables_of(texts, **settings):
    return computed(fit_at_equal_n, texts, fitting=FitSettings(**settings))


def first(tables, level):
    rows = tables["equal_n"].query("level == @level and rank == 1")
    return {row.unit or row.group: row for row in rows.itertuples()}


def test_one_source_gives_one_tree_at_equal_n_though_not_on_all_its_text(group):
    a, b = group("A", 4, 40), group("B", 4, 4000)
    assert len({fit_forest([t.symbols for t in side]).best.contexts for side in (a, b)}) == 2
    found = first(tables_of(a + b), "group")
    assert (found["A"].n, found["A"].contexts) == (found["B"].n, found["B"].contexts)


def test_a_branch_that_one_author_causes_has_less_support(rng):
    def author(name, number, words):
        return Text(f"{name}{number}", name, "", "".join(rng.choice(words, 3000)))

    # Only with the marked words does what follows a 1 depend on what came before it.
    plain, marked = ["210", "2010", "213", "2013"], ["210", "2013"]
    everyone = [author("A", i, marked) for i in range(4)]
    one = [author("B", i, plain if i else marked) for i in range(4)]
    tables = tables_of(everyone + one)
    support = tables["support"].set_index(["group", "context"])
    assert support["support"]["A", "1"] == support["share"]["B", "1"] == 1
    assert support["support"]["B", "1"] == pytest.approx(1 - 0.75**4, abs=0.1)
    for name, tree in first(tables, "group").items():
        assert set(support.loc[name].query("in_tree").index) == inner_nodes(tree.contexts)
    splitting = {
        name for name, t in first(tables, "author").items() if "1" in inner_nodes(t.contexts)
    }
    assert splitting == {"A0", "A1", "A2", "A3", "B0"}


def test_one_unit_has_no_support(group):
    assert tables_of(group("A", 1))["support"]["support"].isna().unique().tolist() == [True]


def test_a_very_short_author_is_left_out_of_the_authors_trees(group):
    found = first(tables_of(group("A", 3, 200) + group("B", 1, 3)), "author")
    assert set(found) == {"A0", "A1", "A2"}
    assert len({row.n for row in found.values()}) == 1
    assert found["A0"].n > 4000


@pytest.mark.parametrize("depth", [3, 20])
def test_growth_and_weights_lead_to_the_equal_n_tree(group, depth):
    tables = tables_of(group("A", 1, 1000), depth=depth)
    tree = first(tables, "group")["A"]
    leaves = tables["growth"].set_index("n")["leaves"]
    assert leaves.iloc[0] < leaves[tree.n] == pytest.approx(tree.leaves, abs=1)
    weights = tables["weights"].pivot(index="i", columns="contexts", values="posterior")
    assert (weights.iloc[0].idxmax(), weights.loc[tree.n].idxmax()) == ("", tree.contexts)
    assert weights.sum(axis=1).max() <= 1 + 1e-9
