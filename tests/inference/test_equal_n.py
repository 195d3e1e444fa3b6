from collections import defaultdict

import numpy as np
import pytest

from rhythmforest.inference import Text, tree_tables
from rhythmforest.model import fit_forest, inner_nodes


def author(rng, name, number, words):
    return Text.of(f"{name}{number}", name, "", ["".join(rng.choice(words, 3000))])


def first(tables, level):
    rows = [row for row in tables["equal_n"] if (row["level"], row["rank"]) == (level, 1)]
    return {row["unit"] or row["group"]: row for row in rows}


def test_one_source_gives_one_tree_at_equal_n_though_not_as_it_stands(group):
    a, b = group("A", 4, 40), group("B", 4, 4000)
    assert len({fit_forest([t.sequences[0] for t in side]).best.contexts for side in (a, b)}) == 2
    found = first(tree_tables(a + b), "group")
    assert found["A"]["n"] == found["B"]["n"]
    assert found["A"]["contexts"] == found["B"]["contexts"]


def test_a_branch_that_one_author_causes_has_less_support(rng):
    # Only with the marked words does what follows a 1 depend on what came before it.
    plain, marked = ["210", "2010", "213", "2013"], ["210", "2013"]
    everyone = [author(rng, "A", i, marked) for i in range(4)]
    one = [author(rng, "B", i, plain if i else marked) for i in range(4)]
    tables = tree_tables(everyone + one)
    support = {(row["group"], row["context"]): row for row in tables["support"]}
    assert support["A", "1"]["support"] == 1
    assert support["B", "1"]["share"] == 1
    assert support["B", "1"]["support"] == pytest.approx(1 - 0.75**4, abs=0.1)
    for name, tree in first(tables, "group").items():
        split = {node for (g, node), row in support.items() if g == name and row["in_tree"]}
        assert split == inner_nodes(tree["contexts"])


def test_one_unit_has_no_support(group):
    assert {row["support"] for row in tree_tables(group("A", 1))["support"]} == {None}


def test_a_very_short_author_is_left_out_of_the_authors_trees(group):
    found = first(tree_tables(group("A", 3, 200) + group("B", 1, 3)), "author")
    assert set(found) == {"A0", "A1", "A2"}
    assert len({row["n"] for row in found.values()}) == 1
    assert found["A0"]["n"] > 4000


def test_growth_and_weights_lead_to_the_equal_n_tree(group):
    tables = tree_tables(group("A", 4, 500))
    tree = first(tables, "group")["A"]
    leaves = {row["n"]: row["leaves"] for row in tables["growth"]}
    assert leaves[min(leaves)] < leaves[tree["n"]] == pytest.approx(tree["leaves"], abs=1)
    steps = defaultdict(dict)
    for row in tables["weights"]:
        steps[row["i"]][row["contexts"]] = row["posterior"]
    assert max(steps[tree["n"]], key=steps[tree["n"]].get) == tree["contexts"]
    assert max(steps[min(steps)], key=steps[min(steps)].get) == ""
    assert np.max([sum(weights.values()) for weights in steps.values()]) <= 1 + 1e-9
