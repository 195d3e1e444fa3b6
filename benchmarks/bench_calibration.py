"""How often a finding is made where there is none, and how often an interval holds the truth."""

import re
from collections.abc import Iterator
from statistics import fmean

import pandas as pd

from benchmarks.support.comparing_data import (
    articles,
    by_group,
    by_year,
    deal,
    distance,
    mean_frequencies,
    moved,
    novelists,
    pooled_chi_square,
)
from benchmarks.support.dealings import GROUPS, REPUNCTUATED, TRENDS, lengthened
from benchmarks.support.measure import Figure
from rhythmforest.analyses.comparison.verdicts import rate_differences, word_order
from rhythmforest.analyses.measures.compute import measure_differences
from rhythmforest.analyses.time.compute import change_points
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.concordance.values import Values
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import generator, significant
from rhythmforest.stats.units import units_of
from rhythmforest.stats.verdict import DIFFERENT, run_test

STUDIES = 1000
MOST_FALSE_ALARMS, MOST_ON_AVERAGE, MOST_SINGLE, LEAST_COVERED = 0.085, 0.05, 0.075, 0.92
MOVED = r"^(17 novelists|4 against|5 against|8 pairs|two strata)|scattered against \d\d?$|spread"


def findings(design: Design) -> dict[str, bool]:
    """What one study claims, although its groups are alike."""
    outcome = run_test(design)[0]
    found = {"verdict": outcome.verdict == DIFFERENT, "covered": outcome.effect_low == 0}
    if design.sides is not None and len(design.sides) == 2:
        corpus = design.units.corpus
        by_unit = Values(list(MEASURES), *corpus["measures"][units_of(corpus).rows].swapaxes(0, 1))
        found["rate"] = found["verdict"] and any(
            r["differs"] for r in rate_differences(design, True)
        )
        found["measure"] = any(row["differs"] for row in measure_differences(design, by_unit))
        found["order"] = significant(word_order(design)["p_order"])
    return found


def null_studies() -> Iterator[Figure]:
    false_alarms = []
    for name, make in (GROUPS | TRENDS).items():
        arrange = by_group if name in GROUPS else by_year
        designs = (arrange(make(generator(seed, name)), seed) for seed in range(STUDIES))
        shares = pd.DataFrame(map(findings, designs)).mean()
        false_alarms.append(shares["verdict"])
        yield Figure(f"{name}: false alarms", shares["verdict"], at_most=MOST_FALSE_ALARMS)
        yield Figure("  the interval holds 0", shares["covered"], at_least=LEAST_COVERED)
        if "rate" in shares:
            yield Figure("  some rate is marked", shares["rate"], at_most=MOST_SINGLE)
        if "rate" in shares and name != REPUNCTUATED:  # which truly has longer sentences
            yield Figure("  some measure is marked", shares["measure"], at_most=MOST_SINGLE)
            yield Figure("  word order is said to differ", shares["order"])
    yield Figure("false alarms, on average", fmean(false_alarms), at_most=MOST_ON_AVERAGE)


def null_change_points() -> Iterator[Figure]:
    for name, make in TRENDS.items():
        designs = (by_year(make(generator(seed, name)), seed) for seed in range(STUDIES // 2))
        alarms = fmean(
            significant(change_points(d.affordable(cost=20))[0]["p_value"]) for d in designs
        )
        label = name.replace("trend", "change point")
        yield Figure(f"{label}: false alarms", alarms, at_most=MOST_FALSE_ALARMS)


def true_differences() -> Iterator[Figure]:
    """The first group is moved as all the novelists would be by lengthening some words."""
    longer = [*map(lengthened, novelists())]
    move, truth = (
        mean_frequencies(longer) - mean_frequencies(novelists()),
        distance(longer, novelists()),
    )
    for name in (name for name in GROUPS if re.search(MOVED, name)):
        covered = []
        for seed in range(STUDIES // 2):
            a, b = GROUPS[name](generator(seed, name, "moved"))
            outcome = run_test(by_group([[moved(writer, move) for writer in a], b], seed))[0]
            covered.append(outcome.effect_low <= truth <= outcome.effect_high)
        label = f"{name}: the interval holds a true {truth:.1%}"
        yield Figure(label, fmean(covered), at_least=LEAST_COVERED)


def run() -> Iterator[Figure]:
    yield from null_studies()
    yield from null_change_points()
    yield from true_differences()
    rngs = (generator(seed, "halves") for seed in range(STUDIES))
    alarms = fmean(
        significant(pooled_chi_square(deal(r, articles("publico"), 20, 20))) for r in rngs
    )
    yield Figure("20 articles against 20: false alarms of chi-square on pooled counts", alarms)
