"""The test fixed in advance: total variation between groups' mean frequencies, by permutation."""

from dataclasses import dataclass

import numpy as np

from rhythmforest.inference.design import Design
from rhythmforest.stats.shuffles import LEVEL, Shuffles, critical_value, share_reaching
from rhythmforest.inference.tables import Row
from rhythmforest.stats.units import frequencies
from rhythmforest.inference.windows import TRIPLES, Windows
from rhythmforest.model.symbols import Floats

# The guard comes on when shuffling would understate the effect's variance by these factors,
UNEVEN_LENGTHS = 1.1
UNEVEN_SPREAD = 1.25
# or when the texts' lengths alone could give this part of the effect of chance.
LENGTH_BIAS = 0.15

UNTESTED: Row = {
    **dict.fromkeys(("effect", "chance", "chance_95")),
    **dict.fromkeys(("p_value", "p_unguarded", "smallest_p"), 1.0),
    **dict.fromkeys(("guarded", "exact"), False),
    "permutations": 0,
    "verdict": "too_few_units",
}


def verdict(p_value: float, smallest_p: float) -> str:
    if smallest_p > LEVEL + 1e-12:
        return "too_few_units"
    return "different" if p_value <= LEVEL + 1e-12 else "no_difference"


@dataclass(frozen=True, eq=False)
class Outcome:
    """A permutation test. Arrays have a value for each shuffle, the observed one first."""

    shuffles: Shuffles
    smallest_p: float
    effects: Floats
    guard: Floats | None  # the second test's, if it is needed

    @property
    def null(self) -> Floats:
        """What chance gives, by the more cautious of the two tests."""
        return self.effects if self.guard is None else max(self.effects, self.guard, key=_p_value)

    def cells(self) -> Row:
        p_unguarded = _p_value(self.effects)
        p_value = max(_p_value(self.null), self.smallest_p)
        return {
            "effect": self.effects[0],
            "chance": self.null.mean(),
            "chance_95": critical_value(self.null),
            "p_value": p_value,
            "guarded": self.guard is not None,
            "p_unguarded": p_unguarded,
            "smallest_p": self.smallest_p,
            "permutations": self.shuffles.count,
            "exact": self.shuffles.exact,
            "verdict": verdict(p_value, self.smallest_p),
        }


def _p_value(statistics: Floats) -> float:
    return float(share_reaching(statistics, statistics[0]))


def guard_statistics(effects: Floats, biases: Floats, errors: Floats) -> Floats:
    """(effect − bias) / error for each shuffle, put on the scale of the observed effect.

    Shuffling assumes that units are equally noisy, and where the fewer are the noisier it finds
    differences that are not there. A studentised statistic does not.
    """
    return np.asarray(np.maximum((effects - biases) / errors * errors[0] + biases[0], 0))


def effect_test(design: Design, windows: Windows = TRIPLES) -> Outcome:
    residuals = design.shuffles.centred(frequencies(windows.count(design.units)))
    bias = design.shuffles.centred(windows.length_bias(design.units)[:, None])
    effects, biases, errors = _statistics(design, residuals, bias)
    noise = 1 / np.array([unit.n for unit in design.units])
    weights = (design.contrasts**2).sum(axis=1)
    guarded = design.smallest_p < 1 and (
        understatement(design.shuffles, weights, noise) > UNEVEN_LENGTHS
        or understatement(design.shuffles, weights, spreads(design, residuals)) > UNEVEN_SPREAD
        or biases[0] > LENGTH_BIAS * effects.mean()
    )
    guard = guard_statistics(effects, biases, errors) if guarded else None
    return Outcome(design.shuffles, design.smallest_p, effects, guard)


def spreads(design: Design, residuals: Floats) -> Floats:
    """For each unit, the variance of its group, summed over windows."""
    squares = design.members.T @ (residuals**2).sum(axis=1)
    variances = _variances(design, (design.members.T @ residuals)[:, None], squares[:, None])
    return np.asarray(variances[design.shuffles.labels, 0])


def understatement(shuffles: Shuffles, weights: Floats, variances: Floats) -> float:
    """Σ weight · variance over the units, as a multiple of what it is on average when shuffled."""
    evened = variances - shuffles.centred(variances[:, None])[:, 0]
    return float(weights @ variances / (weights @ evened))


def _statistics(design: Design, residuals: Floats, bias: Floats) -> Floats:
    """Three rows: each shuffle's effect, what lengths could give of it, and its error."""
    groups = len(design.sizes)
    columns = np.column_stack([residuals, bias, (residuals**2).sum(axis=1)])
    parts = []
    for chunk in design.shuffles.chunks(width=4 * groups * columns.shape[1]):
        sums = np.empty((groups, len(chunk), columns.shape[1]))
        for label in range(1, groups):
            np.matmul((chunk == label).astype(np.float64), columns, out=sums[label])
        sums[0] = columns.sum(axis=0) - sums[1:].sum(axis=0)
        windows, biases, squares = sums[..., :-2], sums[..., -2:-1], sums[..., -1]
        errors = _error(design, _variances(design, windows, squares))
        parts.append([_effect(design, windows), 2 * _effect(design, biases), errors])
    return np.hstack(parts)


def _effect(design: Design, sums: Floats) -> Floats:
    """Σ_g n_g · TV(mean of g, mean of all), scaled so that two groups give TV(A, B).

    `sums` (group, shuffle, window) adds up residuals from the blocks' means.
    """
    return np.asarray(np.abs(sums).sum(axis=2).sum(axis=0) / 2 / (design.contrasts**2).sum())


def _variances(design: Design, sums: Floats, square_sums: Floats) -> Floats:
    sizes = design.sizes[:, None]
    within = square_sums - np.einsum("gsw,gsw->gs", sums, sums) / sizes
    floor = 1e-6 * square_sums.sum(axis=0) + 1e-30
    return np.asarray(np.maximum(within, floor) / np.maximum(sizes - 1, 1))


def _error(design: Design, variances: Floats) -> Floats:
    """Welch's standard error of each group's sum about the common mean, added over groups."""
    share = (design.sizes / design.sizes.sum())[:, None]
    own = design.sizes[:, None] * variances
    return np.asarray(np.sqrt((1 - 2 * share) * own + share**2 * own.sum(axis=0)).sum(axis=0))
