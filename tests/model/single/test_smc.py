import json
import random
import re

import numpy as np
import pytest
from scipy import stats

from rhythmforest import InputError
from rhythmforest.model import champion_trees, fit_bic, fit_smc, simulate
from tests.model import truth

PAPER_BP = truth.tree("0000 2000 100 200 300 0010 2010 210 20 30 001 201 21 2 3 4")


@pytest.mark.parametrize("seed", range(3))
def test_the_newspapers_give_the_tree_of_g4l(shared, seed):
    for case, codes in truth.reference(shared, "g4l"):
        for texts in [codes, truth.newspaper(shared, case["data"])]:
            tree = fit_smc(texts, 4, seed=seed)
            assert sorted(tree.contexts) == case["smc"]["contexts"]
            assert tree.contexts == PAPER_BP


def test_the_tree_that_wrote_a_sample_is_mostly_found():
    source = fit_bic(truth.prose(2000), 3)
    found = [fit_smc(simulate(source.to_dict(), 60_000, seed), 4) for seed in range(10)]
    assert sum(tree.contexts == source.contexts for tree in found) >= 8


def test_the_test_agrees_with_resamples_written_out():
    text, rng = truth.prose(120), random.Random(0)
    sentences = re.findall("[0-3]+4", text)
    path = fit_smc(text, 2, resamples=300).champions

    def scaled_likelihoods(share):
        resample = "".join(rng.choices(sentences, k=round(share * len(sentences))))
        counts = truth.count([resample], 2)
        fits = [sum(truth.max_log_likelihood(counts[s]) for s in tree.contexts) for tree in path]
        return np.array(fits) / len(resample) ** 0.9

    small, large = (
        -np.diff([scaled_likelihoods(share) for _ in range(300)]) for share in (0.3, 0.9)
    )
    expected = stats.ttest_ind(small, large, equal_var=False).statistic
    ours = stats.norm.isf([tree.p_value for tree in path[1:]])
    assert np.clip(ours, -6, 6) == pytest.approx(np.clip(expected, -6, 6), abs=2.5)
    assert expected.min() < -6 < 3 < expected.max()


def test_the_seed_decides_the_draws_and_the_order_of_texts_does_not():
    texts = [truth.prose(80, seed) for seed in range(3)]
    fit = fit_smc(texts, seed=1).to_dict()
    assert fit_smc(texts[::-1], seed=1).to_dict() == fit
    assert fit_smc(texts, seed=2).to_dict()["champions"] != fit["champions"]
    assert json.loads(json.dumps(fit, allow_nan=False)) == fit
    assert [tuple(tree["contexts"]) for tree in fit["champions"]] == [
        tree.contexts for tree in champion_trees(texts)
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"depth": 9}, "depth must be a whole number from 0 to 8"),
        ({"resamples": 1}, "resamples must be"),
        ({"resamples": 10**6}, "resamples must be"),
        ({"seed": -1}, "seed must be"),
        ({"alpha": 5}, "alpha must be"),
        ({}, "needs at least 10, not 6"),
    ],
)
def test_refusals(settings, message):
    with pytest.raises(InputError, match=message):
        fit_smc(truth.prose(6), **settings)
