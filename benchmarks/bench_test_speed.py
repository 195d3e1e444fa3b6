"""The test's time beside one fit of its forest, and its growth with the units."""

import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.support.comparing_data import by_group, corpus_of, excerpts, novelists, writers_in
from benchmarks.support.measure import Figure, cpu_seconds
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.verdict import run_test

FEW, MANY = 5_000, 50_000
SLACK = 1.3  # for the processor's caches, and the timer's noise


def extracts(count: int, paired: bool) -> Corpus:
    pool = [novelists()[number % 35] for number in range(count // 2)]
    groups = (enumerate(excerpts(pool, 200, generator(0, name))) for name in "AB")
    return corpus_of(*([replace(w, pair=str(i) * paired) for i, w in own] for own in groups))


def analyse(corpus: Corpus) -> None:
    afresh = replace(corpus)  # which shares no cached units with the last call
    compare(afresh, 0, 9999)
    fit_joint_forest(afresh, 0, 9999)


def peak_bytes(corpus: Corpus) -> int:
    tracemalloc.start()
    analyse(corpus)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run() -> Iterator[Figure]:
    design = by_group([writers_in("novels", group) for group in ("BP", "EP")], 0, 9999)
    fit = cpu_seconds(lambda: JointForest(design.units["looped"]).residuals, repeats=20)
    shuffles = cpu_seconds(partial(run_test, design), repeats=20)
    yield Figure("novels: one fit of the label-blind forest, seconds", fit)
    yield Figure("  9,999 shuffles, as a multiple of that", shuffles / fit, at_most=10)
    for name, paired in (("texts", False), ("texts in pairs", True)):
        studies = [extracts(count, paired) for count in (FEW, MANY)]
        few, many = (cpu_seconds(partial(analyse, texts), repeats=1) for texts in studies)
        yield Figure(f"{MANY:,} {name}: the comparison and the joint forest, seconds", many)
        yield Figure(f"  a unit, over that of {FEW:,}", many / few * FEW / MANY, at_most=SLACK)
        few, many = map(peak_bytes, studies)
        yield Figure("  memory, GB", many / 1e9)
        yield Figure(f"  a unit, over that of {FEW:,}", many / few * FEW / MANY, at_most=SLACK)
