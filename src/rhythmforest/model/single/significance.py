"""The two tests that the single-tree methods make: chi-square, and Welch's one-sided t."""

import math
from functools import cache

import numpy as np

from rhythmforest.model.symbols import Floats


@cache
def chi_square_95(freedom: int) -> float:
    """The 95% point of chi-square, by bisection on the series of the incomplete gamma function."""
    low, high = 0.0, 10.0 + 3 * freedom
    while low < (middle := (low + high) / 2) < high:
        a, x = freedom / 2, middle / 2
        series = np.cumprod(x / (a + np.arange(1, 200))).sum() + 1
        below = series * math.exp(a * math.log(x) - x - math.lgamma(a + 1))
        low, high = (middle, high) if below < 0.95 else (low, middle)
    return middle


def welch_p(a: Floats, b: Floats) -> float:
    """The p-value against equal means, in favour of a's being the greater."""
    difference = float(a.mean() - b.mean())
    spread_a, spread_b = (float(x.var(ddof=1)) / len(x) for x in (a, b))
    spread = spread_a + spread_b
    if not spread:
        return float(difference <= 0)
    share = spread_a / spread
    freedom = 1 / (share**2 / (len(a) - 1) + (1 - share) ** 2 / (len(b) - 1))
    tail = _student_tail(abs(difference) / math.sqrt(spread), freedom)
    return tail if difference > 0 else 1 - tail


def _student_tail(t: float, freedom: float) -> float:
    """P(T > t) for t ≥ 0. With t = √ν · cot θ, the density is proportional to sin^(ν−1) θ."""
    nodes, weights = _quadrature()
    half = math.atan2(math.sqrt(freedom), t) / 2
    area = half * float((weights * np.sin(half * (nodes + 1)) ** (freedom - 1)).sum())
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2))
    return area * scale / math.sqrt(math.pi)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    nodes, weights = np.polynomial.legendre.leggauss(96)
    return nodes, weights
