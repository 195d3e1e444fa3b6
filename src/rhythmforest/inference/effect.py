"""The test fixed in advance: total variation between groups' mean frequencies, by permutation."""

from dataclasses import dataclass

import numpy as np

from rhythmforest.inference.design import Design
from rhythmforest.inference.shuffles import LEVEL, Shuffles, critical_value, share_reaching
from rhythmforest.inference.tables import Row
from rhythmforest.inference.units import frequencies
from rhythmforest.inference.windows import TRIPLES, Windows
from rhythmforest.model.symbols import Floats

# The guard comes on when shuffling would understate the effect's variance by these factors,
UNEVEN_LENGTHS = 1.1
UNEVEN_SPREAD = 1.25
# or when the texts' ends alone give this part of the effect of chance.
EDGE_BIAS = 0.15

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
    studentised: Floats | None  # only if the guard is on

    @property
    def null(self) -> Floats:
        """What chance gives, on the effect's scale, by the more cautious of the two tests."""
        guard = self.studentised
        if guard is None or _p_value(guard) <= _p_value(self.effects) or guard[0] <= 1e-12:
            return self.effects
        return np.asarray(guard * self.effects[0] / guard[0])

    def cells(self) -> Row:
        p_unguarded = _p_value(self.effects)
        p_guard = 0 if self.studentised is None else _p_value(self.studentised)
        p_value = max(p_unguarded, p_guard, self.smallest_p)
        return {
            "effect": self.effects[0],
            "chance": self.null.mean(),
            "chance_95": critical_value(self.null),
            "p_value": p_value,
            "guarded": self.studentised is not None,
            "p_unguarded": p_unguarded,
            "smallest_p": self.smallest_p,
            "permutations": self.shuffles.count,
            "exact": self.shuffles.exact,
            "verdict": verdict(p_value, self.smallest_p),
        }


def _p_value(statistics: Floats) -> float:
    return float(share_reaching(statistics, statistics[0]))


def effect_test(design: Design, windows: Windows = TRIPLES) -> Outcome:
    """Shuffling assumes that units are equally noisy. Where the fewer units are the noisier it
    finds differences that are not there, so a studentised test (Janssen 1997) must then agree.
    """
    plain, ring = windows.count(design.units)
    residuals = design.shuffles.centred(frequencies(plain))
    closed = design.shuffles.centred(frequencies(ring))
    effects = _statistics(design, residuals)
    edge_bias = _effect(design, (design.members.T @ (closed - residuals))[:, None])[0]
    guarded = design.smallest_p < 1 and (
        understatement(design, 1 / np.maximum(plain.sum(axis=1), 1)) > UNEVEN_LENGTHS
        or understatement(design, spreads(design, residuals)) > UNEVEN_SPREAD
        or edge_bias > EDGE_BIAS * effects.mean()
    )
    studentised = _statistics(design, closed, studentise=True) if guarded else None
    return Outcome(design.shuffles, design.smallest_p, effects, studentised)


def spreads(design: Design, residuals: Floats) -> Floats:
    """For each unit, the variance of its group, summed over windows."""
    squares = design.members.T @ (residuals**2).sum(axis=1)
    variances = _variances(design, (design.members.T @ residuals)[:, None], squares[:, None])
    return np.asarray(variances[design.shuffles.labels, 0])


def understatement(design: Design, variances: Floats) -> float:
    """The effect's variance, given these of the units, over the one that shuffling assumes."""
    weights = (design.contrasts**2).sum(axis=1)
    evened = variances - design.shuffles.centred(variances[:, None])[:, 0]
    return float(weights @ variances / (weights @ evened)) if evened.any() else 1.0


def _statistics(design: Design, residuals: Floats, studentise: bool = False) -> Floats:
    groups = len(design.sizes)
    squares = (residuals**2).sum(axis=1)
    parts = []
    for chunk in design.shuffles.chunks(width=groups * residuals.shape[1]):
        sums = np.zeros((groups, len(chunk), residuals.shape[1]))
        square_sums = np.zeros((groups, len(chunk)))
        for label in range(1, groups):
            members = (chunk == label).astype(np.float64)
            sums[label], square_sums[label] = members @ residuals, members @ squares
        sums[0], square_sums[0] = -sums.sum(axis=0), squares.sum() - square_sums.sum(axis=0)
        effects = _effect(design, sums)
        if studentise:
            effects /= _error(design, _variances(design, sums, square_sums))
        parts.append(effects)
    return np.concatenate(parts)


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
