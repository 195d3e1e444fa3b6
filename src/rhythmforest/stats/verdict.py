"""The test fixed in advance, its verdict, and the adjustment for several pairs of groups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import comb, nan

import numpy as np

from rhythmforest.model import Floats, Ints
from rhythmforest.stats.design import Design
from rhythmforest.stats.hotelling import versions
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import critical_value, holm, p_value_of, significant
from rhythmforest.stats.units import Unit, frequencies

DIFFERENT, NO_DIFFERENCE, TOO_FEW_UNITS = "different", "no_difference", "too_few_units"


@dataclass(frozen=True, eq=False)
class Outcome:
    """A test's result; by default, that of a test that could not be made."""

    effect: float = nan
    chance: float = nan
    chance_95: float = nan
    p_value: float = 1.0
    p_unguarded: float = 1.0  # of the plain test alone
    p_adjusted: float = 1.0
    smallest_p: float = 1.0
    permutations: int = 0
    exact: bool = False
    effects: Floats = field(default_factory=lambda: np.empty(0))  # of every shuffle

    @property
    def verdict(self) -> str:
        if not significant(self.smallest_p):
            return TOO_FEW_UNITS
        return DIFFERENT if significant(self.p_adjusted) else NO_DIFFERENCE

    def cells(self) -> dict[str, object]:
        """As the columns of a table."""
        guarded = self.p_value > max(self.p_unguarded, self.smallest_p)
        numbers = {name: value for name, value in vars(self).items() if name != "effects"}
        return numbers | {"guarded": guarded, "verdict": self.verdict}


@dataclass(frozen=True, eq=False)
class GroupPair:
    """Two groups and their test. There is no design if one of them has no unit."""

    group_a: str
    group_b: str
    units_a: Sequence[Unit]
    units_b: Sequence[Unit]
    design: Design | None
    outcome: Outcome

    @property
    def names(self) -> dict[str, object]:
        return {"group_a": self.group_a, "group_b": self.group_b}

    def cells(self) -> dict[str, object]:
        sizes = {"units_a": len(self.units_a), "units_b": len(self.units_b)}
        return self.names | sizes | self.outcome.cells()


def effects(design: Design, counts: Ints) -> Callable[[Floats], Floats]:
    """A function that gives the effect of each shuffle in a batch.

    The effect is the total variation between two groups' mean frequencies. For more groups it is
    Σ units · TV(a group, all) on the same scale, and for a trend the total variation of the slope.
    """
    shares = design.shuffles.centred(frequencies(counts[:, counts.any(axis=0)]))
    shares /= 2 * (design.contrasts**2).sum()
    return lambda batch: np.abs(design.shuffles.sums(batch, shares)).sum(axis=(0, 1)).round(12)


def run_test(
    design: Design, counts: Ints | None = None, forest: JointForest | None = None
) -> Outcome:
    """Test the residuals of a forest, and measure the effect on counts: by default the design's."""
    measures = [effects(design, design.counts if counts is None else counts)]
    measures += [each.statistics for each in versions((forest or design.forest).residuals, design)]
    batches = [[measure(batch) for measure in measures] for batch in design.shuffled()]
    sizes, *statistics = np.hstack(batches)
    p_value = max(*map(p_value_of, statistics), design.smallest_p)
    return Outcome(
        effect=float(sizes[0]),
        chance=float(sizes.mean()),
        chance_95=critical_value(sizes),
        p_value=p_value,
        p_unguarded=p_value_of(statistics[0]),
        p_adjusted=p_value,
        smallest_p=design.smallest_p,
        permutations=design.shuffles.count,
        exact=design.shuffles.exact,
        effects=sizes,
    )


def adjusted(
    outcomes: Sequence[Outcome], floor: float = 0.0, most_true: int | None = None
) -> list[Outcome]:
    """Holm's adjustment for the number of tests that could be made."""
    made = [outcome for outcome in outcomes if outcome.verdict != TOO_FEW_UNITS]
    p_values = holm([outcome.p_value for outcome in made], most_true)
    least = holm([outcome.smallest_p for outcome in made], most_true)
    changed = {
        outcome: replace(outcome, p_adjusted=max(p_value, floor), smallest_p=smallest_p)
        for outcome, p_value, smallest_p in zip(made, p_values, least, strict=True)
    }
    return [changed.get(outcome, outcome) for outcome in outcomes]


def compare_groups(
    groups: Mapping[str, Sequence[Unit]],
    permutations: int,
    seed: int,
    test: Callable[[Design], Outcome] = run_test,
) -> tuple[Design | None, Outcome, list[GroupPair]]:
    """The overall design and test, which need three groups or more, and every pair's.

    A pair differs only if the overall test says that some do. Then the groups are not all alike,
    so at most C(k − 1, 2) pairs are, and Holm's factor need not exceed that (Shaffer's form).
    """
    enough = [units for units in groups.values() if len(units) > 1]
    whole = Design.of(enough, permutations, seed) if len(groups) > 2 and len(enough) > 1 else None
    overall = test(whole) if whole else Outcome()
    floor, most_true = 0.0, None
    if whole and overall.verdict != TOO_FEW_UNITS:
        floor, most_true = overall.p_value, max(comb(whole.predictors.shape[1] - 1, 2), 1)
    designs = {
        (a, b): Design.of([groups[a], groups[b]], permutations, seed)
        if groups[a] and groups[b]
        else None
        for a, b in combinations(groups, 2)
    }
    outcomes = adjusted([test(d) if d else Outcome() for d in designs.values()], floor, most_true)
    pairs = [
        GroupPair(a, b, groups[a], groups[b], design, outcome)
        for ((a, b), design), outcome in zip(designs.items(), outcomes, strict=True)
    ]
    return whole, overall, pairs
