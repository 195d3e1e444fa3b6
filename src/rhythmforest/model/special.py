"""Special functions, written out because SciPy would add 143 MB to an installation."""

import math
from functools import cache

import numpy as np

from rhythmforest.model.symbols import Floats, Ints

TABLE_SIZE = 2048  # smaller counts are looked up, and larger ones go by Stirling's series
SMALL_COUNTS = np.arange(TABLE_SIZE)
N_LOG_N = SMALL_COUNTS * np.log(np.maximum(SMALL_COUNTS, 1))


def log_sum(logs: Floats) -> Floats:
    """ln Σ exp over the last axis."""
    top = logs.max(axis=-1)
    return np.asarray(top + np.log(np.exp(logs - top[..., None]).sum(axis=-1)))


def log_beta(a: Floats, b: Floats) -> Floats:
    """ln B(a, b)."""
    return log_gamma(a) + log_gamma(b) - log_gamma(a + b)


def log_gamma(x: Floats) -> Floats:
    """ln Γ(x), by Stirling's series at x + 8. It is good to 10⁻⁹."""
    z, product = x + 8, x * (x + 7)
    steps = product * (product + 6) * (product + 10) * (product + 12)  # x(x + 1)…(x + 7)
    inverse = 1 / (z * z)
    series = (1 / 12 - inverse * (1 / 360 - inverse / 1260)) / z
    return np.asarray((z - 0.5) * np.log(z) - z + np.log(np.sqrt(2 * np.pi) / steps) + series)


def log_gamma_ratio(shift: float, counts: Ints) -> Floats:
    """ln[Γ(N + shift) / Γ(shift)] for each count N."""
    values = (_remainder_table(shift) + N_LOG_N - SMALL_COUNTS).take(counts, mode="clip")
    large = counts >= TABLE_SIZE
    n = counts[large]
    values[large] = gamma_remainder(shift, n) + n * np.log(n) - n
    return values


def gamma_remainder(shift: float, counts: Ints) -> Floats:
    """`log_gamma_ratio` less its leading term, N ln N − N. It is accurate at any N."""
    values = _remainder_table(shift).take(counts, mode="clip")
    large = counts >= TABLE_SIZE
    n = counts[large]
    if n.size:
        z = n + shift
        constant = math.log(2 * math.pi) / 2 - shift - math.lgamma(shift)
        values[large] = (
            n * np.log1p(shift / n) + (shift - 0.5) * np.log(z) + 1 / (12 * z) + constant
        )
    return values


@cache
def _remainder_table(shift: float) -> Floats:
    logs = np.array([math.lgamma(count + shift) for count in range(TABLE_SIZE)])
    table: Floats = logs - logs[0] - N_LOG_N + SMALL_COUNTS
    return table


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


def student_tail(t: float, freedom: float) -> float:
    """P(T > t) for Student's T and t ≥ 0, by quadrature.

    With t = √ν · cot θ, the density is proportional to sin^(ν−1) θ.
    """
    nodes, weights = _quadrature()
    half = math.atan2(math.sqrt(freedom), t) / 2
    area = half * float((weights * np.sin(half * (nodes + 1)) ** (freedom - 1)).sum())
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2))
    return area * scale / math.sqrt(math.pi)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    nodes, weights = np.polynomial.legendre.leggauss(96)
    return nodes, weights
