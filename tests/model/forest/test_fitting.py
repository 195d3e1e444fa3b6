import json
import math
import random

import numpy as np
import pytest

from rhythmforest import InputError
from rhythmforest.model import (
    ESTIMATORS,
    MAX_DEPTH,
    count_contexts,
    fit_forest,
    sequential_weights,
)
from tests.model import truth
from tests.model.truth import T14, T15

TEXTS = [truth.prose(3, 1), "3", "", "214", truth.prose(5, 2)]


@pytest.mark.parametrize(
    ("name", "n", "depth", "estimator", "tree", "posterior", "log_evidence"),
    [
        ("folha", 97_750, 3, "kt", T14, 1.0, -77695.500),
        ("publico", 105_326, 3, "kt", T14, 1.0, -83673.308),
        ("folha", 97_750, 3, "galves2005", T14, 1.0, -77637.216),
        ("folha", 97_750, 4, "kt", T15, 0.9189, -77663.950),
        ("publico", 105_326, 4, "kt", T14, 1.0, -83638.590),
        ("publico", 105_326, 4, "galves2005", T14, 0.9995, -83579.702),
    ],
)
def test_the_2012_newspapers(shared, name, n, depth, estimator, tree, posterior, log_evidence):
    forest = fit_forest(truth.newspaper(shared, name), depth, estimator)
    assert (forest.n, forest.best.contexts) == (n, tree)
    assert forest.best.posterior == pytest.approx(posterior, abs=5e-5)
    assert forest.log_evidence == pytest.approx(log_evidence, abs=5e-4)


def test_the_bct_prior_against_the_r_package(shared):
    for case, codes in truth.reference(shared, "bct"):
        forest = fit_forest(codes, case["depth"], prior="bct")
        assert forest.log_evidence == pytest.approx(case["log_evidence"], abs=1e-6)
        assert set(forest.best.contexts) == set(case["map"]["contexts"])
        for ours, theirs in zip(forest.trees, case["top5"], strict=True):
            expected = pytest.approx(theirs["log_posterior"], abs=1e-6)
            assert math.log(ours.posterior) == expected
            assert math.log(forest.probability(theirs["contexts"])) == expected
            assert theirs["tied"] or set(ours.contexts) == set(theirs["contexts"])


# What a symbol multiplies its leaf's weight by, given the counts before it.
UPDATES = {
    "kt": lambda same, total: (same + 0.5) / (total + 2.5),
    "laplace": lambda same, total: (same + 1) / (total + 5),
    "ml": lambda same, total: (same + 1) / (total + 1),
    "galves2005": lambda same, total: (same + 1 + 1) / (total + 1 + 5),
}


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_the_closed_form_equals_the_update_symbol_by_symbol(estimator):
    n = sum(map(len, TEXTS))
    start = -math.log(0.01 * n) - math.log(120) * (estimator == "galves2005")
    weights = {tree: len(tree) * start for tree in truth.every_tree(2)}
    counts = truth.count([], 2)
    history = [truth.normalise(weights)]
    for text in TEXTS:
        for i, symbol in enumerate(map(int, text)):
            if i >= 2:
                suffixes = ["", text[i - 1], text[i - 2 : i]]
                for tree in weights:
                    (row,) = [counts[s] for s in suffixes if s in tree]
                    weights[tree] += math.log(UPDATES[estimator](row[symbol], sum(row)))
                for context in suffixes:
                    counts[context][symbol] += 1
            history.append(truth.normalise(weights))

    for steps in [range(n + 1), [n, 7, 0, 7, n // 2]]:
        forests = sequential_weights(TEXTS, steps, 2, estimator, prior_c=0.01, top=33)
        for step, forest in zip(steps, forests, strict=True):
            evidence, posteriors = history[step]
            assert forest.n == step
            assert forest.log_evidence == pytest.approx(evidence, abs=1e-9)
            assert dict(forest.trees) == pytest.approx(posteriors, rel=1e-8, abs=0)


def test_the_last_sequential_weights_are_the_fit():
    (last,) = sequential_weights(TEXTS, [sum(map(len, TEXTS))], depth=5)
    assert last.to_dict() == fit_forest(TEXTS, 5).to_dict()


def test_counts_and_texts_in_any_order_give_the_same_fit():
    expected = fit_forest(TEXTS, 4).to_dict()
    assert fit_forest(count_contexts(TEXTS, 4)).to_dict() == expected
    for seed in range(5):
        assert fit_forest(random.Random(seed).sample(TEXTS, 5), 4).to_dict() == expected


@pytest.mark.parametrize("estimator", ESTIMATORS)
@pytest.mark.parametrize("prior", ["galves2005", "bct"])
@pytest.mark.parametrize("depth", [0, 3, MAX_DEPTH])
@pytest.mark.parametrize("codes", ["3", "21", "214", "2104", "0" * 50, "34" * 50])
def test_tiny_and_monotonous_texts_give_finite_numbers(codes, depth, prior, estimator):
    forest = fit_forest(codes, depth, estimator, prior)
    assert len(json.dumps(forest.to_dict(), allow_nan=False)) < 100_000
    assert 0 < sum(tree.posterior for tree in forest.trees) <= 1 + 1e-12
    assert forest.predict(codes).sum() == pytest.approx(1)


def test_numpy_numbers_are_settings_too():
    forest = fit_forest(TEXTS, np.int64(2), prior_c=np.float32(5), top=np.uint8(2))
    assert json.loads(json.dumps(forest.to_dict()))["settings"]["prior_c"] == 5


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"depth": -1}, "depth must be a whole number from 0 to 20"),
        ({"depth": 21}, "depth must be"),
        ({"depth": 2.5}, "depth must be"),
        ({"depth": "3"}, "depth must be"),
        ({"depth": True}, "depth must be"),
        ({"top": 0}, "top must be"),
        ({"top": 10**9}, "top must be a whole number from 1 to 1,000"),
        ({"estimator": "KT2"}, "one of kt, galves2005, ml, laplace"),
        ({"prior": None}, "one of galves2005, bct"),
        ({"trees": "some"}, "one of rhythm, all"),
        ({"trees": []}, "list of trees is empty"),
        ({"prior_c": 0}, "above 0"),
        ({"prior_c": math.nan}, "above 0"),
        ({"prior_c": math.inf}, "above 0"),
        ({"prior_c": 1e-9}, "would reward leaves"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        fit_forest(TEXTS, **settings)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fit_forest([]), "no symbols"),
        (lambda: fit_forest(["", ""]), "no symbols"),
        (lambda: fit_forest(count_contexts("", 3)), "no symbols"),
        (lambda: fit_forest(count_contexts(TEXTS, 4), 3), "made at depth 4"),
        (lambda: fit_forest(count_contexts("321034204", 2)), "hold 204, which is inadmissible"),
        (lambda: sequential_weights("214", [4]), "from 0 to 3"),
        (lambda: sequential_weights("214", 2), "steps must be a list"),
        (lambda: sequential_weights(count_contexts("214", 3), [1]), "not their counts"),
    ],
)
def test_bad_samples_are_refused(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_too_many_contexts_are_refused(monkeypatch):
    monkeypatch.setattr("rhythmforest.model.limits.MAX_SEEN_CONTEXTS", 100)
    with pytest.raises(InputError, match="over 100 different contexts"):
        fit_forest(TEXTS, 12)
