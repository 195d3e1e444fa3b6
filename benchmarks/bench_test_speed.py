"""The test's time beside one fit of its forest, and its growth with the units."""

import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rhythmforest.analyses.comparison.compute import compute as compute_comparison
from rhythmforest.analyses.joint.compute import compute as compute_joint
from rhythmforest.stats.texts import Text

from benchmarks.support.comparing_data import by_group, coded_novels, excerpt, labelled, novelists
from benchmarks.support.measure import Figure, cpu_seconds
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.verdict import run_test

FEW, MANY = 5_000, 50_000
SLACK = 1.3  # for the processor's caches, and the timer's noise


def shuffle_afresh(design: Design, forest: JointForest) -> None:
    run_test(replace(design, shuffles=replace(design.shuffles)), forest=forest)


def extracts(count: int, paired: bool) -> list[Text]:
    rng = generator(0, "extracts")
    texts = [excerpt(novelists()[number % 35], 200, rng) for number in range(count)]
    texts = labelled(texts[: count // 2], texts[count // 2 :])
    return [replace(text, pair=text.text_id) for text in texts] if paired else texts


def analyse(texts: list[Text]) -> None:
    compute_comparison(Corpus("", texts), 0, 9999)
    compute_joint(Corpus("", texts), 0, 9999)


def peak_bytes(texts: list[Text]) -> int:
    tracemalloc.start()
    analyse(texts)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run() -> Iterator[Figure]:
    design = by_group(coded_novels(), 0, 9999)
    fit = cpu_seconds(lambda: JointForest(design.counts).residuals, repeats=20)
    shuffles = cpu_seconds(partial(shuffle_afresh, design, design.forest), repeats=20)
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
