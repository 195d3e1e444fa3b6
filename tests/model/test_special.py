import numpy as np
import pytest
from scipy import special, stats

from rhythmforest.model.single.smc import welch_p
from rhythmforest.model.special import log_gamma


def test_log_gamma_equals_scipys():
    x = 10 ** np.linspace(-9, 15, 200)
    assert log_gamma(x) == pytest.approx(special.gammaln(x), rel=1e-12, abs=1e-9)


@pytest.mark.parametrize("size", [2, 5, 200, 2000])
@pytest.mark.parametrize("shift", [-3, -0.1, 0, 0.1, 0.5])
def test_against_scipy(size, shift):
    rng = np.random.default_rng(size)
    a, b = rng.normal(shift, 1, size), rng.normal(0, 2, size)
    expected = stats.ttest_ind(a, b, equal_var=False, alternative="greater").pvalue
    assert welch_p(a, b) == pytest.approx(expected, rel=1e-5, abs=0)


def test_samples_without_spread():
    zeros, ones = np.zeros(3), np.ones(3)
    assert [welch_p(ones, zeros), welch_p(zeros, ones), welch_p(ones, ones)] == [0, 1, 1]
