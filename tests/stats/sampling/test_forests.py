import pytest

from rhythmforest.model import count_contexts, fit_forest
from rhythmforest.stats.sampling.forests import FitSettings


@pytest.mark.parametrize(
    "settings",
    [
        FitSettings(),
        FitSettings(0),
        FitSettings(5, "ml", prior_c=1),
        FitSettings(4, trees="all"),
        FitSettings(prior="bct"),
        FitSettings(20),
    ],
)
def test_winners_are_those_of_forests_fitted_one_by_one(codes, settings):
    texts = [codes(1)[:4], *[codes(300)] * 2]
    small, large, _ = forests = [fit_forest([text], **vars(settings)) for text in texts]
    fitted = settings.fit([count_contexts([text], settings.depth) for text in texts])
    assert fitted.best == [forest.best.contexts for forest in forests]
    best, *others = fitted.winners(top=5)
    assert best["contexts"] == " ".join(large.best.contexts)
    assert best["distinct_trees"] == len(others) + 1 == (2 if settings.depth else 1)
    assert best["share"] == (2 / 3 if others else 1)
    assert best["posterior_when_best"] == pytest.approx(large.best.posterior)
    mean = (2 * large.best.posterior + small.probability(large.best)) / 3
    assert best["posterior"] == pytest.approx(mean)
    assert [part.winners()[0]["leaves"] for part in fitted.batches(1)] == list(
        map(len, fitted.best)
    )
