"""The test fixed in advance, its verdict, and the distance with its interval."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import comb, nan

import numpy as np

from rhythmforest.model import Array, Floats
from rhythmforest.stats.counting import frequencies
from rhythmforest.stats.design import REST, Design, Statistic, pair_designs
from rhythmforest.stats.shuffles import LEVEL, Z_95, critical_value, generator, holm, significant
from rhythmforest.stats.units import MOST_PAIRED_GROUPS, Units
from rhythmforest.stats.welch import (
    p_values,
    satterthwaite,
    square_root,
    student_t,
    variance_weights,
    welch_sums,
)
from rhythmforest.tables import Row

DIFFERENT, NO_DIFFERENCE, TOO_FEW_UNITS = "different", "no_difference", "too_few_units"
NOISE_DRAWS = 2000


@dataclass(frozen=True, eq=False)
class Outcome:
    """A test's result; by default, that of a test that could not be made.

    The fields are the columns of comparisons.csv, but for `effects`, which has every shuffle's.
    """

    effect: float = nan
    effect_low: float = nan
    effect_high: float = nan
    chance: float = nan
    chance_95: float = nan
    p_value: float = 1.0
    p_broad: float = nan
    p_narrow: float = nan
    p_adjusted: float = 1.0
    smallest_p: float = 1.0
    permutations: int = 0
    exact: bool = False
    effects: Floats = field(default_factory=lambda: np.empty(0))

    @property
    def verdict(self) -> str:
        """One of different, no_difference and too_few_units."""
        if not significant(self.smallest_p):
            return TOO_FEW_UNITS
        return DIFFERENT if significant(self.p_adjusted) else NO_DIFFERENCE

    def cells(self) -> Row:
        """The outcome as the cells of a table's row."""
        numbers = {name: value for name, value in vars(self).items() if name != "effects"}
        return numbers | {"verdict": self.verdict}


# From a design to its outcomes, as `run_test` gives them.
Test = Callable[[Design], list[Outcome]]


def run_test(
    design: Design, counts: Array | None = None, residuals: Floats | None = None
) -> list[Outcome]:
    """The design's outcome. With three groups or more, that of each against the rest follows.

    The test is of the units' `residuals`, and the distance is between the frequencies of their
    `counts`. By default those are the label-blind forest's, and the run-on triples. Only the
    distance of those gets an interval.
    """
    table = design.units["run_on"] if counts is None else counts
    shares = design.shuffles.centred(frequencies(table[:, table.any(axis=0)]))
    residuals = design.forest.residuals if residuals is None else residuals
    statistics = welch_sums(design, residuals), gaps_of(design, shares)
    sums, gaps = design.under_shuffles(max(residuals.shape[1], shares.shape[1]), *statistics)
    norms = (design.contrasts**2).sum(axis=0)
    margins = _margins(design, shares) if counts is None else norms * nan
    parts = [slice(None), *(slice(p, p + 1) for p in range(len(norms)) if len(norms) > 1)]
    outcomes, most = [], np.inf if design.sides is None else 1.0  # a slope has no upper bound
    for part in parts:
        effects = (gaps[part].sum(axis=0) / norms[part].sum()).round(12)
        margin = margins[part].sum() / norms[part].sum()
        p_value, p_broad, p_narrow = p_values(sums[part].sum(axis=0), design.smallest_p)
        outcome = Outcome(
            effect=effects[0],
            chance=effects.mean(),
            chance_95=critical_value(effects),
            p_value=p_value,
            p_adjusted=p_value,
            smallest_p=design.smallest_p,
            permutations=design.shuffles.count,
            exact=design.shuffles.exact,
            effects=effects,
        )
        if design.is_testable:
            low, high = np.clip(effects[0] + np.array([-margin, margin]), 0, None).round(12)
            outcome = replace(
                outcome,
                effect_low=low,
                effect_high=min(high, most),
                p_broad=p_broad,
                p_narrow=p_narrow,
            )
        outcomes.append(outcome)
    return outcomes


def gaps_of(design: Design, shares: Floats) -> Statistic:
    """½ Σ |contrast · shares| for each predictor and shuffle, from shares centred within blocks.

    Divided by Σ contrast², that is the distance: the total variation between two groups' mean
    frequencies, or that of a trend's slope.
    """
    sums = design.summing(design.predictors[None], shares)
    return lambda labels: np.abs(sums(labels)[0]).sum(axis=2) / 2


def _margins(design: Design, shares: Floats) -> Floats:
    """For each predictor, how far its gap may lie from the true one, 19 times in 20.

    By the triangle inequality that is at most the gap of the noise alone. The noise is normal,
    with the scatter of each side's units round their own mean. It is widened as in Student's t
    where the units are few, and by what the edges of short texts do to their frequencies.
    """
    edges = frequencies(design.units["looped"]) - frequencies(design.units["run_on"])
    rng = generator(design.shuffles.seed, "noise")
    normals = rng.standard_normal((NOISE_DRAWS, shares.shape[1]))
    most_freedom = max(len(shares) - len(design.shuffles.spans) - 1, 1)
    margins = []
    for contrast, weights in zip(design.contrasts.T, variance_weights(design).T, strict=True):
        deviations = shares - np.outer(contrast, contrast @ shares / (contrast @ contrast))
        noise = normals @ square_root((deviations.T * weights.sum(axis=1)) @ deviations)
        above, below = (deviations**2).sum(axis=1) @ weights
        freedom = satterthwaite(above, below, np.count_nonzero(weights, axis=0) * 1.0)
        widening = student_t(Z_95**2, np.minimum(freedom, most_freedom)) / Z_95
        margin = widening * np.quantile(np.abs(noise).sum(axis=1), 1 - LEVEL)
        margins.append(margin + np.abs(contrast @ edges).sum())
    return np.array(margins, np.float64) / 2


def adjusted(
    outcomes: Sequence[Outcome], floor: float = 0.0, most_true: int | None = None
) -> list[Outcome]:
    """The outcomes with Holm's adjustment for the number of tests that could be made."""
    made = [outcome for outcome in outcomes if outcome.verdict != TOO_FEW_UNITS]
    p_adjusted = holm([outcome.p_value for outcome in made], most_true)
    least = holm([outcome.smallest_p for outcome in made], most_true)
    changed = {
        outcome: replace(outcome, p_adjusted=max(p_value, floor), smallest_p=smallest_p)
        for outcome, p_value, smallest_p in zip(made, p_adjusted, least, strict=True)
    }
    return [changed.get(outcome, outcome) for outcome in outcomes]


def overall_design(units: Units, permutations: int, seed: int) -> Design | None:
    """The design of all the groups that have two units or more; None unless two have."""
    sides = np.full(len(units), -1)
    for number, (name, own) in enumerate(units.by_group.items()):
        if len(own) > 1:
            sides[units["group"] == name] = number
    if len(np.unique(sides[sides >= 0])) < 2:
        return None
    return Design.of(units, sides, permutations, seed)


def compare_groups(
    units: Units, permutations: int, seed: int, test: Test = run_test
) -> tuple[Outcome, dict[tuple[str, str], Outcome]]:
    """The overall outcome, which needs three groups or more, and that of each pair of groups.

    A pair differs only if the overall test says that some do. Then the groups are not all alike,
    so at most C(k − 1, 2) pairs are, and Holm's factor need not exceed that (Shaffer's form).
    Among very many groups a pair is one group and the rest, and comes from the overall test.
    """
    names = sorted(set(units.corpus.studied["group"].tolist()))
    whole = overall_design(units, permutations, seed) if len(names) > 2 else None
    overall, *each = test(whole) if whole else [Outcome()]
    floor, most_true = 0.0, None
    if whole and whole.is_testable:
        floor, most_true = overall.p_value, max(comb(int(whole.shuffles.labels.max()), 2), 1)
    if len(units.by_group) > MOST_PAIRED_GROUPS:
        pairs = {(name, REST): Outcome() for name in names}
        if whole and whole.sides is not None:
            tested = (list(units.by_group)[side] for side in whole.sides)
            pairs |= {(name, REST): outcome for name, outcome in zip(tested, each, strict=False)}
    else:
        pairs = {pair: Outcome() for pair in combinations(names, 2)}
        pairs |= {(a, b): test(d)[0] for a, b, d in pair_designs(units, permutations, seed)}
    return overall, dict(zip(pairs, adjusted(list(pairs.values()), floor, most_true), strict=True))


def retest(
    units: Units, permutations: int, seed: int, test: Test = run_test
) -> dict[tuple[str, str], Row]:
    """A row for each pair of groups, for the tables that repeat the test in some other way.

    Among very many groups there is only the overall test's, whose groups have empty names.
    """
    overall, pairs = compare_groups(units, permutations, seed, test)
    sizes = {name: len(own) for name, own in units.by_group.items()}
    return {
        (a, b): {"group_a": a, "group_b": b, "units_a": sizes.get(a), "units_b": sizes.get(b)}
        | outcome.cells()
        for (a, b), outcome in (
            {("", ""): overall} if len(sizes) > MOST_PAIRED_GROUPS else pairs
        ).items()
    }
