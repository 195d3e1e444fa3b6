"""Studies whose groups do not differ: real texts, dealt at random and made awkward."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from benchmarks.support.comparing_data import (
    Rng,
    Writer,
    articles,
    deal,
    excerpts,
    mean_frequencies,
    moved,
    novelists,
    writers,
    writers_in,
)
from benchmarks.support.differences import Groups, rewriting
from rhythmforest.concordance.measures import ratios
from rhythmforest.model import SENTENCE_END, Floats, Ints, Symbols, fit_forest, simulate
from rhythmforest.stats.counting import frequencies


def dealt(*sizes: int) -> Groups:
    return lambda rng: deal(rng, novelists(), *sizes)


def short_and_whole(
    rng: Rng, pool: Sequence[Writer], count: int, length: int
) -> list[list[Writer]]:
    short, whole = deal(rng, pool, count, len(pool) - count)
    return [excerpts(short, length, rng), whole]


def short_and_long(rng: Rng, count: int, *lengths: int) -> list[list[Writer]]:
    pools = ([novelists()[i] for i in rng.choice(len(novelists()), count)] for _ in lengths)
    return [excerpts(pool, length, rng) for pool, length in zip(pools, lengths, strict=True)]


@cache
def simulated() -> tuple[Symbols, Ints]:
    """Codes from one source, with no dialogue and no authors, and where their sentences end."""
    fitted = fit_forest([article.symbols for article in articles("publico")])
    symbols = simulate(fitted.to_dict(), 4_000_000)
    return symbols, np.flatnonzero(symbols == SENTENCE_END) + 1


def whole_sentences(rng: Rng, count: int, *lengths: int) -> list[list[Writer]]:
    symbols, ends = simulated()

    def text(length: int) -> Symbols:
        start = ends[rng.integers(len(ends) - 1000)]
        return symbols[start : ends[np.searchsorted(ends, start + length)]]

    return [writers([text(length) for _ in range(count)]) for length in lengths]


@cache
def means_of(pool: tuple[Writer, ...]) -> tuple[Floats, Floats]:
    measures = [ratios(*writer.counts["measures"]) for writer in pool]
    return mean_frequencies(pool), np.nanmean(measures, axis=0)


def scattered(
    rng: Rng, pool: Sequence[Writer], count: int, others: int, factors: Floats | float
) -> list[list[Writer]]:
    """The first group's triples and measures are moved so many times as far from the mean."""

    mean, mean_measures = means_of(tuple(pool))
    changed, rest = deal(rng, pool, count, others)
    spread = [
        moved(
            writer,
            (factors - 1) * (frequencies(writer.counts["run_on"]) - mean),
            (np.mean(factors) - 1)
            * np.nan_to_num(ratios(*writer.counts["measures"]) - mean_measures),
        )
        for writer in changed
    ]
    return [spread, rest]


def lengthened(writer: Writer) -> Writer:
    return rewriting("21", "201", 0.2, writer)


@cache
def repunctuated(writer: Writer) -> Writer:
    symbols = writer.symbols
    dropped = np.random.default_rng(len(symbols)).random(len(symbols)) < 0.3
    return writers([symbols[~(dropped & (symbols == SENTENCE_END))]])[0]


def one_group_repunctuated(rng: Rng) -> list[list[Writer]]:
    a, b = deal(rng, novelists(), 17, 18)
    return [[*map(repunctuated, a)], b]


def stratified(rng: Rng) -> list[list[Writer]]:
    """Two genres that differ, each mostly in one group."""
    parts = deal(rng, novelists(), 13, 4, 5, 13)
    first = [[replace(lengthened(each), stratum="first") for each in part] for part in parts[:2]]
    return [first[0] + parts[2], first[1] + parts[3]]


def paired(rng: Rng, count: int, *lengths: int) -> list[list[Writer]]:
    (pool,) = deal(rng, novelists(), count)
    versions = (enumerate(excerpts(pool, length, rng)) for length in lengths)
    return [[replace(writer, pair=str(i)) for i, writer in own] for own in versions]


@cache
def publico() -> list[Writer]:
    return [replace(writer, stratum="") for writer in writers_in("newspapers", "EP")]


def dated(rng: Rng) -> list[list[Writer]]:
    """Two groups that differ in rhythm and in date, but do not change."""
    a, b = deal(rng, novelists(), 17, 18)
    return [
        [replace(writer, year=int(rng.integers(start, start + 70))) for writer in group]
        for group, start in (([*map(lengthened, a)], 1850), (b, 1800))
    ]


def dated_with_early_fragments(rng: Rng) -> list[list[Writer]]:
    groups = zip(short_and_whole(rng, novelists(), 5, 2000), (1600, 1850), strict=True)
    return [[replace(w, year=start + int(rng.integers(50))) for own, start in groups for w in own]]


REPUNCTUATED = "one group without 30% of its sentence ends"
GROUPS: dict[str, Groups] = {
    "17 novelists against 18": dealt(17, 18),
    "4 against 4": dealt(4, 4),
    "5 against 6": dealt(5, 6),
    "5 against 30": dealt(5, 30),
    "three groups, of 5, 10 and 20": dealt(5, 10, 20),
    REPUNCTUATED: one_group_repunctuated,
    "two strata that differ, each mostly in one group": stratified,
    "400 newspaper extracts within sections": lambda rng: deal(
        rng, writers_in("newspapers", "EP"), 100, 300
    ),
    "8 pairs of excerpts": lambda rng: paired(rng, 8, 5000, 5000),
    "35 pairs of excerpts": lambda rng: paired(rng, 35, 5000, 5000),
    "35 pairs, of 500 and of 5,000 symbols": lambda rng: paired(rng, 35, 500, 5000),
    "4 twice as scattered against 7": lambda rng: scattered(rng, novelists(), 4, 7, 2),
    "5 twice as scattered against 30": lambda rng: scattered(rng, novelists(), 5, 30, 2),
    "5 half as scattered against 30": lambda rng: scattered(rng, novelists(), 5, 30, 0.5),
    "12 twice as scattered against 23": lambda rng: scattered(rng, novelists(), 12, 23, 2),
    "400 extracts half as scattered against 100": lambda rng: scattered(
        rng, publico(), 400, 100, 0.5
    ),
    "5 with each spread times 0.7 or 1.4 against 30": lambda rng: scattered(
        rng, novelists(), 5, 30, rng.choice([0.7, 1.4], 125)
    ),
    **{
        f"{count} excerpts of 2,000 symbols against {35 - count} novelists": (
            lambda rng, count=count: short_and_whole(rng, novelists(), count, 2000)
        )
        for count in (5, 12, 17, 30)
    },
    "20 articles against 20": lambda rng: deal(rng, articles("publico"), 20, 20),
    **{
        f"{count} excerpts of 200 symbols against {40 - count} articles": (
            lambda rng, count=count: short_and_whole(rng, articles("publico"), count, 200)
        )
        for count in (2, 6, 20)
    },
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
TRENDS: dict[str, Groups] = {
    "a trend, in groups that differ in rhythm and date": dated,
    "a trend, with 5 early excerpts and 30 late novelists": dated_with_early_fragments,
}
