"""How often the test calls groups different that are not: real texts, dealt at random."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
from rhythmforest.analyses.comparison.contexts import context_differences
from rhythmforest.analyses.trend.change_point import change_points
from rhythmforest.stats.texts import Text

from benchmarks.support.comparing_data import (
    PERMUTATIONS,
    Rng,
    articles,
    by_group,
    deal,
    excerpt,
    labelled,
    mean_frequencies,
    moved,
    novelists,
    pooled_chi_square,
    publico_extracts,
    rewritten,
    text_of,
)
from benchmarks.support.measure import Figure
from rhythmforest.model import SENTENCE_END, Floats, Ints, Symbols, fit_forest, simulate
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import generator, significant
from rhythmforest.stats.units import all_units, frequencies
from rhythmforest.stats.verdict import DIFFERENT, run_test

STUDIES = 600
LIMIT = 0.07


def dealt(rng: Rng, *sizes: int) -> list[Text]:
    return labelled(*deal(rng, novelists(), *sizes))


def excerpts(rng: Rng, texts: Sequence[Text], count: int, length: int) -> list[Text]:
    short, whole = deal(rng, texts, count, len(texts) - count)
    return labelled([excerpt(text, length, rng) for text in short], whole)


def short_and_long(rng: Rng, count: int, short: int, long: int) -> list[Text]:
    sources = rng.choice(len(novelists()), (2, count))
    return labelled(
        *(
            [excerpt(novelists()[source], length, rng) for source in own]
            for own, length in zip(sources, (short, long), strict=True)
        )
    )


@cache
def simulated() -> tuple[Symbols, Ints]:
    """Codes from one source, with no dialogue and no authors, and where their sentences end."""
    fitted = fit_forest([text.sequences[0] for text in articles("publico")])
    symbols = simulate(fitted.to_dict(), 4_000_000)
    return symbols, np.flatnonzero(symbols == SENTENCE_END) + 1


def whole_sentences(rng: Rng, count: int, *lengths: int) -> list[Text]:
    symbols, ends = simulated()

    def text(length: int) -> Text:
        start = ends[rng.integers(len(ends) - 1000)]
        return text_of(symbols[start : ends[np.searchsorted(ends, start + length)]])

    return labelled(*([text(length) for _ in range(count)] for length in lengths))


def spread_out(text: Text, factors: Floats | float) -> Text:
    """The text moved so many times as far from the novelists' mean, in each triple."""
    mean = mean_frequencies(novelists())
    return moved(text, (factors - 1) * (frequencies(text.run_on_triples) - mean))


def scattered(rng: Rng, count: int, factors: Floats | float) -> list[Text]:
    changed, others = deal(rng, novelists(), count, 35 - count)
    return labelled([spread_out(text, factors) for text in changed], others)


@cache
def lengthened(text: Text) -> Text:
    return rewritten(text, "21", "201", 0.2, np.random.default_rng(text.n))


@cache
def repunctuated(text: Text) -> Text:
    (symbols,) = text.sequences
    dropped = np.random.default_rng(text.n).random(len(symbols)) < 0.3
    return text_of(symbols[~(dropped & (symbols == SENTENCE_END))])


def one_group_repunctuated(rng: Rng) -> list[Text]:
    a, b = deal(rng, novelists(), 17, 18)
    return labelled([*map(repunctuated, a)], b)


def stratified(rng: Rng) -> list[Text]:
    """Two genres that differ, each mostly in one group."""
    parts = deal(rng, novelists(), 13, 4, 5, 13)
    first = [[replace(lengthened(text), stratum="first") for text in part] for part in parts[:2]]
    return labelled(first[0] + parts[2], first[1] + parts[3])


def paired(rng: Rng, lengths: tuple[int, int]) -> list[Text]:
    return labelled(
        *(
            [replace(excerpt(text, n, rng), pair=str(i)) for i, text in enumerate(novelists())]
            for n in lengths
        )
    )


def by_year(texts: Sequence[Text], seed: int) -> Design:
    design = Design.along({unit: unit.year or 0 for unit in all_units(texts)}, PERMUTATIONS, seed)
    assert design
    return design


def dated(rng: Rng) -> list[Text]:
    """Two groups that differ in rhythm and in date, but do not change."""
    a, b = deal(rng, novelists(), 17, 18)
    return [
        replace(text, year=int(rng.integers(1800, 1870)) + 50 * (text.group == "A"))
        for text in labelled([*map(lengthened, a)], b)
    ]


def dated_with_early_fragments(rng: Rng) -> list[Text]:
    return [
        replace(
            text,
            text_id=text.group + text.text_id,
            group="",
            year=int(rng.integers(50)) + (1600 if text.group == "A" else 1850),
        )
        for text in excerpts(rng, novelists(), 5, 2000)
    ]


GROUPS: dict[str, Callable[[Rng], list[Text]]] = {
    "17 novelists against 18": lambda rng: dealt(rng, 17, 18),
    "4 against 4": lambda rng: dealt(rng, 4, 4),
    "5 against 30": lambda rng: dealt(rng, 5, 30),
    "three groups, of 5, 10 and 20": lambda rng: dealt(rng, 5, 10, 20),
    "one group without 30% of its sentence ends": one_group_repunctuated,
    "two strata that differ, each mostly in one group": stratified,
    "400 newspaper extracts within sections": lambda rng: labelled(
        *deal(rng, publico_extracts(), 100, 300)
    ),
    "35 pairs of excerpts": lambda rng: paired(rng, (5000, 5000)),
    "35 pairs, of 500 and of 5,000 symbols": lambda rng: paired(rng, (500, 5000)),
    "5 twice as scattered against 30": lambda rng: scattered(rng, 5, 2),
    "5 half as scattered against 30": lambda rng: scattered(rng, 5, 0.5),
    "12 twice as scattered against 23": lambda rng: scattered(rng, 12, 2),
    "5 with each spread times 0.7 or 1.4 against 30": lambda rng: scattered(
        rng, 5, rng.choice([0.7, 1.4], 125)
    ),
    "5 excerpts of 2,000 symbols against 30 novelists": lambda rng: excerpts(
        rng, novelists(), 5, 2000
    ),
    "12 such excerpts against 23": lambda rng: excerpts(rng, novelists(), 12, 2000),
    "17 such excerpts against 18": lambda rng: excerpts(rng, novelists(), 17, 2000),
    "30 such excerpts against 5": lambda rng: excerpts(rng, novelists(), 30, 2000),
    "20 articles against 20": lambda rng: labelled(*deal(rng, articles("publico"), 20, 20)),
    "2 excerpts of 200 symbols against 38 articles": lambda rng: excerpts(
        rng, articles("publico"), 2, 200
    ),
    "6 such excerpts against 34": lambda rng: excerpts(rng, articles("publico"), 6, 200),
    "20 such excerpts against 20": lambda rng: excerpts(rng, articles("publico"), 20, 200),
    "200 excerpts of 120 symbols against 200 of 2,000": lambda rng: short_and_long(
        rng, 200, 120, 2000
    ),
    "200 simulated texts of 120 symbols against 200 of 2,000": lambda rng: whole_sentences(
        rng, 200, 120, 2000
    ),
    "300 simulated texts of 40 symbols against 300 of 500": lambda rng: whole_sentences(
        rng, 300, 40, 500
    ),
}
TRENDS = {
    "a trend, in groups that differ in rhythm and date": dated,
    "a trend, with 5 early excerpts and 30 late novelists": dated_with_early_fragments,
}


def designs(name: str) -> Iterator[Design]:
    make, arrange = (GROUPS[name], by_group) if name in GROUPS else (TRENDS[name], by_year)
    return (arrange(make(generator(seed, name)), seed) for seed in range(STUDIES))


def intervals_hold(rng: Rng, size: int) -> bool:
    """Whether all intervals hold what a planted change does to all the novelists."""
    a, b = deal(rng, novelists(), size, size)
    found = context_differences(by_group(labelled([*map(lengthened, a)], b), 0))
    return all(row["low"] <= truth()[row["column"]] <= row["high"] for row in found)


@cache
def truth() -> dict[int, float]:
    texts = labelled([*map(lengthened, novelists())], novelists())
    return {row["column"]: row["difference"] for row in context_differences(by_group(texts, 0))}


def run() -> Iterator[Figure]:
    for name in [*GROUPS, *TRENDS]:
        verdicts, contexts = [], []
        for design in designs(name):
            verdicts.append(run_test(design).verdict == DIFFERENT)
            if name in GROUPS and len(design.predictors) == 1:
                contexts.append(any(row["differs"] for row in context_differences(design)))
        yield Figure(f"{name}: false alarms", fmean(verdicts), at_most=LIMIT)
        if contexts:
            yield Figure("  some context is said to differ", fmean(contexts))
    for name in TRENDS:
        calls = []
        for design in designs(name):
            dates = np.array([unit.year for unit in design.units])
            calls.append(significant(change_points(design.at_most(99), dates)[0]["p_value"]))
        yield Figure(
            f"{name.replace('trend', 'change point')}: false alarms", fmean(calls), at_most=LIMIT
        )
    rngs = [generator(seed, "halves") for seed in range(STUDIES)]
    halves = (labelled(*deal(rng, articles("publico"), 20, 20)) for rng in rngs)
    alarms = fmean(significant(pooled_chi_square(texts)) for texts in halves)
    yield Figure("20 articles against 20: false alarms of chi-square on pooled counts", alarms)
    for size in (5, 15):
        covered = fmean(intervals_hold(rng, size) for rng in rngs)
        yield Figure(f"{size} against {size}: all intervals hold the truth", covered, at_least=0.9)
