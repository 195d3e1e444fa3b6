"""The recursion and the ranking, against the enumeration of every tree."""

import math
from decimal import Decimal, localcontext
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.model import ESTIMATORS, count_contexts, fit_forest
from tests.model import truth
from tests.model.tables import dense, from_dense


@cache
def leaf_table(depth):
    """All contexts, and which of them are the leaves of each tree."""
    trees = truth.every_tree(depth)
    contexts = sorted(set().union(*trees))
    column = {context: i for i, context in enumerate(contexts)}
    table = np.zeros((len(trees), len(contexts)), bool)
    rows = np.repeat(np.arange(len(trees)), list(map(len, trees)))
    table[rows, [column[context] for tree in trees for context in tree]] = True
    return contexts, table


def assert_matches_enumeration(texts, depth, estimator, prior_c, top):
    trees, (contexts, table) = truth.every_tree(depth), leaf_table(depth)
    counts, price = truth.count(texts, depth), math.log(prior_c * sum(map(len, texts)))
    weights = table @ np.array(
        [truth.log_likelihood(counts[s], estimator) - price for s in contexts]
    )
    evidence = weights.max() + math.log(np.exp(weights - weights.max()).sum())
    posteriors = np.exp(weights - evidence)

    forest = fit_forest(
        [list(map(int, t)) for t in texts], depth, estimator, prior_c=prior_c, top=top
    )
    assert forest.log_evidence == pytest.approx(evidence, abs=1e-8)
    expected = np.sort(posteriors)[::-1][:top]
    assert [tree.posterior for tree in forest.trees] == pytest.approx(
        expected, rel=1e-7, abs=1e-300
    )
    assert len({tree.contexts for tree in forest.trees}) == len(expected)
    by_tree = dict(zip(trees, posteriors.tolist(), strict=True))
    for tree in forest.trees:
        assert tree.posterior == pytest.approx(by_tree[tree.contexts], rel=1e-7, abs=1e-300)
    for tree in trees[:: max(1, len(trees) // 12)]:
        assert forest.probability(tree) == pytest.approx(by_tree[tree], rel=1e-7, abs=1e-300)

    as_leaf = dict(zip(contexts, posteriors @ table, strict=True))
    nodes = forest.nodes(minimum=0)
    assert sorted(node["context"] for node in nodes) == contexts
    for node in nodes:
        context = node["context"]
        reached = 1 - sum(as_leaf[context[i:]] for i in range(1, len(context) + 1))
        assert node["count"] == sum(counts[context])
        assert node["p_node"] == pytest.approx(reached, abs=1e-9)
        assert node["p_leaf"] == pytest.approx(as_leaf[context], abs=1e-9)
        assert node["p_split"] == pytest.approx(reached - as_leaf[context], abs=1e-9)
        assert forest.split_probability(context) == node["p_split"]

    alpha = 0.5 if estimator == "kt" else 1
    for past in ["2010", "3421", "0004"]:
        suffixes = [past[4 - length :] for length in range(depth + 1)]
        laws = {s: (np.array(counts[s]) + alpha) / (sum(counts[s]) + 5 * alpha) for s in suffixes}
        assert forest.predict(past) == pytest.approx(sum(as_leaf[s] * laws[s] for s in suffixes))


def test_the_published_numbers_of_trees():
    assert [len(truth.every_tree(depth)) for depth in (1, 2, 3)] == [2, 33, 221_086]


@given(
    st.lists(st.tuples(st.integers(1, 30), st.integers(0, 99), st.integers(1, 400)), min_size=1),
    st.integers(0, 2),
    st.sampled_from(sorted(ESTIMATORS)),
    st.sampled_from([1, 3.5, 500]),
)
def test_all_33_trees(recipes, depth, estimator, prior_c):
    texts = [truth.prose(sentences, seed)[-length:] for sentences, seed, length in recipes]
    assert_matches_enumeration(texts, depth, estimator, prior_c, top=40)


@pytest.mark.parametrize(
    ("estimator", "sentences", "prior_c"),
    [("kt", 3, 0.03), ("kt", 500, 500), *((name, 60, 0.002) for name in ESTIMATORS)],
)
def test_all_221_086_trees(estimator, sentences, prior_c):
    texts = [truth.prose(sentences, 1), "34", truth.prose(sentences // 3, 2)]
    assert_matches_enumeration(texts, 3, estimator, prior_c, top=200)


@pytest.mark.parametrize("estimator", ESTIMATORS)
@pytest.mark.parametrize("prior", ["galves2005", "bct"])
@pytest.mark.parametrize("depth", [0, 1, 2])
def test_trees_with_five_children(estimator, prior, depth):
    text = "0123" * 9 + "1100" * 12 + "332"
    counts = truth.count([text], depth)

    def log_prior(tree):
        if prior == "galves2005":
            return -len(tree) * math.log(2 * len(text))
        shallow = sum(len(context) < depth for context in tree)
        return (len(tree) - 1) * math.log(1 / 2) + shallow * math.log(15 / 16)

    evidence, posteriors = truth.normalise(
        {
            tree: log_prior(tree) + sum(truth.log_likelihood(counts[s], estimator) for s in tree)
            for tree in truth.every_tree(depth, "all")
        }
    )
    forest = fit_forest(text, depth, estimator, prior, prior_c=2, trees="all", top=99)
    assert forest.log_evidence == pytest.approx(evidence, abs=1e-9)
    assert dict(forest.trees) == pytest.approx(posteriors, rel=1e-8, abs=0)


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_a_deep_forest_against_the_recursion_over_every_context(estimator):
    texts, depth = [truth.prose(40), "3" * 30], 7
    counts, price = truth.count(texts, depth), math.log(0.01 * sum(map(len, texts)))

    def weight(node, combine):
        leaf = truth.log_likelihood(counts[node], estimator) - price
        if len(node) == depth:
            return leaf
        return combine(leaf, sum(weight(child, combine) for child in truth.children(node)))

    forest = fit_forest(texts, depth, estimator, prior_c=0.01)
    evidence = weight("", np.logaddexp)
    assert forest.log_evidence == pytest.approx(evidence, abs=1e-8)
    assert math.log(forest.best.posterior) == pytest.approx(weight("", max) - evidence, abs=1e-8)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_without_a_price_for_leaves_the_evidence_counts_the_trees(depth):
    trees = [2, 33, 221_086, 76_735_390_072_032_737][depth - 1]
    forest = fit_forest("3", depth, prior_c=1)
    assert forest.log_evidence == pytest.approx(math.log(trees), abs=1e-12)
    assert forest.best.contexts == ("",)


@cache
def precise_lgamma(x):
    z, shift = Decimal(x), Decimal(0)
    while z < 100:
        z, shift = z + 1, shift + z.ln()
    series = 1 / (12 * z) - 1 / (360 * z**3) + 1 / (1260 * z**5)
    return (z - Decimal("0.5")) * z.ln() - z + Decimal(math.log(2 * math.pi) / 2) + series - shift


@pytest.mark.parametrize("listed", [False, True])
@pytest.mark.parametrize(("estimator", "price"), [("kt", 4.5), ("laplace", 6.75)])
@pytest.mark.parametrize("size", [10**9, 10**12])
def test_counts_in_the_billions_against_sixty_digits(size, estimator, price, listed):
    """Whether to split 2 is made a close call, which hangs on the last digits of huge numbers."""
    table = dense(count_contexts(truth.prose(200), 2)) * (size // 100)
    nudge = int(math.sqrt(size * (price * math.log(size) + 12)))
    for context, shift in [("02", nudge), ("12", -nudge), ("32", 0), ("42", 0)]:
        table[int(context, 5)] = [size + shift, size - shift, 0, 0, 0]
    n = int(table.sum()) + 2
    rows = {s: table[int(s or "0", 5) :: 5 ** len(s)].sum(axis=0) for s in leaf_table(2)[0]}
    with localcontext(prec=60):
        leaves = {
            s: truth.log_likelihood(row.tolist(), estimator, precise_lgamma) - Decimal(500 * n).ln()
            for s, row in rows.items()
        }
        weights = {tree: sum(leaves[s] for s in tree) for tree in truth.every_tree(2)}
        most = max(weights.values())
        _, posteriors = truth.normalise({tree: float(w - most) for tree, w in weights.items()})

    trees = list(weights) if listed else "rhythm"
    forest = fit_forest(from_dense(table, 2, n), estimator=estimator, trees=trees)
    assert forest.trees[1].posterior > 1e-6
    for tree in forest.trees[:2]:
        assert tree.posterior == pytest.approx(posteriors[tree.contexts], rel=1e-7, abs=0)
    assert forest.log_evidence == pytest.approx(float(most), rel=1e-9)


def test_ties_go_to_the_branch_drawn_first():
    forest = fit_forest(truth.prose(300), 3, prior="bct", top=6)
    added = [set(forest.best.contexts) - set(tree.contexts) for tree in forest.trees[1:]]
    tied = [
        min(leaves)
        for leaves, tree in zip(added, forest.trees[1:], strict=True)
        if tree.posterior == pytest.approx(forest.best.posterior / 15)
    ]
    assert tied[:3] == ["40", "11", "31"]
