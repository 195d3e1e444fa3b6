import pytest

from rhythmforest.inference.winners import winners
from rhythmforest.model import fit_forest


def test_ranked_by_wins_with_the_probability_over_all_draws(codes):
    small, large = fit_forest([codes(1)]), fit_forest([codes(300)])
    best, second = winners([small, large, large], top=5)
    assert best["contexts"].split() == list(large.best.contexts)
    assert (best["share"], second["share"], best["distinct_trees"]) == (2 / 3, 1 / 3, 2)
    assert best["posterior_when_best"] == large.best.posterior
    assert best["posterior"] == pytest.approx(large.best.posterior * 2 / 3)
