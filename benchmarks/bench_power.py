"""How often the test finds a difference that is there, by nature or planted in one group."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import pandas as pd

from benchmarks.support.comparing_data import by_group, by_year, corpus_of
from benchmarks.support.differences import KINDS, Groups, planted, with_known_power
from benchmarks.support.measure import Figure
from rhythmforest.analyses.comparison.figures import PROBABLE
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from rhythmforest.analyses.time.compute import change_points
from rhythmforest.stats.shuffles import generator, significant
from rhythmforest.stats.verdict import DIFFERENT, run_test

STUDIES, ON_A_CURVE = 500, 100
SHORTFALL = 0.06  # allowed below the power in the trial that chose the statistic
EFFECTS = (0.01, 0.02, 0.05, 0.1, 0.2)
NOISE = 0.05  # by which the power may seem to fall along a curve, in so few studies


def power(groups: Groups, studies: int = STUDIES) -> float:
    designs = (by_group(groups(generator(seed, "power")), seed) for seed in range(studies))
    return fmean(run_test(design)[0].verdict == DIFFERENT for design in designs)


def curves() -> Iterator[Figure]:
    for name, kind in KINDS.items():
        for size in (4, 6, 17):
            found = [power(planted(kind, effect, size, size), ON_A_CURVE) for effect in EFFECTS]
            shown = " ".join(f"{share:.0%}" for share in found)
            fall = max(0, *(before - after for before, after in pairwise(found)))
            yield Figure(f"{name}, {size} a side ({shown}): largest fall", fall, at_most=NOISE)


def one_context() -> Iterator[Figure]:
    groups, first, marked, others = planted(KINDS["the odds of one cell"], 0.02, 17, 18), [], [], []
    for seed in range(2 * ON_A_CURVE):
        corpus = corpus_of(*groups(generator(seed, "power")))
        table = pd.DataFrame(fit_joint_forest(corpus, 0, 199)["joint"]).set_index("context")
        marks = table["in_tree"] & (table["p_differs"] >= PROBABLE) & (table["p_value"] <= 0.05)
        first.append(table["p_differs"].idxmax() == "10")
        marked.append(marks["10"])
        others.append(marks.drop("10").any())
    yield Figure("2% in one context: it ranks first in the joint tree", fmean(first))
    yield Figure("  it is marked", fmean(marked))
    yield Figure("  some other context is marked", fmean(others))


def change_point() -> Iterator[Figure]:
    groups, exact, found = planted(KINDS["21 made 201"], 0.03, 17, 18), [], []
    for seed in range(ON_A_CURVE):
        later, earlier = groups(generator(seed, "power"))
        dated = [replace(writer, year=year) for year, writer in enumerate(earlier + later)]
        rows = change_points(by_year([dated], seed).affordable(cost=20))
        exact.append(max(rows, key=lambda row: row["posterior"])["date"] == len(earlier))
        found.append(significant(rows[0]["p_value"]))
    yield Figure("3% from one date on: a change point is found", fmean(found))
    yield Figure("  the likeliest date is the true one", fmean(exact))


def run() -> Iterator[Figure]:
    for name, (groups, in_trial) in with_known_power().items():
        yield Figure(f"{name}: found", power(groups), at_least=round(in_trial - SHORTFALL, 2))
    yield from curves()
    yield from one_context()
    yield from change_point()
