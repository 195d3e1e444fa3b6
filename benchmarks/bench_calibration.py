"""How often the comparison errs where the truth is known: on halvings of one newspaper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
from rhythmforest.inference.contexts import difference_rows
from rhythmforest.inference.pairs import Pair, compare_groups
from rhythmforest.inference.power import detectable_effect
from rhythmforest.inference.trend import trend_rows
from scipy.stats import chi2_contingency

from benchmarks.measure import DATA, Figure
from rhythmforest.inference import Text, author_tables
from rhythmforest.model import Symbols, fit_forest, simulate
from rhythmforest.readers import read_file
from rhythmforest.stats.units import frequencies, group_units

HALVINGS = 400
PERMUTATIONS = 1999
# What 400 trials of a test at the 5% level stay below 999 times in 1,000.
SAMPLING_LIMIT = 0.085

Rng = np.random.Generator
Study = tuple[Sequence[Symbols], Sequence[Symbols]]


@cache
def articles(paper: str) -> list[Symbols]:
    codes = read_file(DATA / "newspapers" / f"{paper}.txt").codes
    assert codes is not None
    return codes.sequences


def as_texts(study: Study) -> list[Text]:
    return [
        Text.of(f"{group}{number}", group, "", [symbols], depth=0)
        for group, sequences in zip("AB", study, strict=True)
        for number, symbols in enumerate(sequences)
    ]


def deal(rng: Rng, paper: str = "publico", a: int = 20, b: int = 20) -> Study:
    dealt = [articles(paper)[index] for index in rng.permutation(40)]
    return dealt[:a], dealt[a : a + b]


def lengthen(symbols: Symbols, share: float, rng: Rng) -> Symbols:
    """Turn this share of the 21s into 201."""
    places = np.flatnonzero((symbols[:-1] == 2) & (symbols[1:] == 1)) + 1
    return np.insert(symbols, places[rng.random(len(places)) < share], 0)


def planted(rng: Rng, share: float, a: int = 20, b: int = 20) -> Study:
    first, second = deal(rng, a=a, b=b)
    return [lengthen(symbols, share, rng) for symbols in first], second


def excerpt(symbols: Symbols, length: int, rng: Rng) -> Symbols:
    """Whole sentences, from a random one on, up to the first end after `length` symbols."""
    ends = np.flatnonzero(symbols == 4) + 1
    turned = np.roll(symbols, -rng.choice(ends))
    return turned[: length + int(np.argmax(turned[length - 1 :] == 4))]


def few_short(rng: Rng, count: int) -> Study:
    first, second = deal(rng, a=count, b=40 - count)
    return [excerpt(symbols, 200, rng) for symbols in first], second


def short_and_planted(rng: Rng) -> Study:
    first, second = few_short(rng, 20)
    return [lengthen(symbols, 0.2, rng) for symbols in first], second


@cache
def simulated_source() -> Symbols:
    symbols = simulate(fit_forest(articles("publico")).to_dict(), 4_000_000)
    return symbols[: np.flatnonzero(symbols == 4)[-1] + 1]


def many_short(rng: Rng) -> Study:
    """200 texts of about 150 symbols against 200 of about 2,000, from one simulated source."""
    symbols = simulated_source()
    ends = np.flatnonzero(symbols == 4) + 1

    def texts(length: int) -> list[Symbols]:
        starts = rng.choice(ends[:-1000], 200, replace=False)
        stops = ends[np.searchsorted(ends, starts + length)]
        return [symbols[start:stop] for start, stop in zip(starts, stops, strict=True)]

    return texts(120), texts(2000)


def pair_of(texts: Sequence[Text], seed: int) -> Pair:
    return compare_groups(group_units(texts), PERMUTATIONS, seed)[1][0]


def pooled_chi_square(texts: Sequence[Text]) -> float:
    """The p-value of the usual test, which takes every triple for independent evidence."""
    groups = sorted({text.group for text in texts})
    pooled = np.array([sum(t.triples for t in texts if t.group == group) for group in groups])
    return chi2_contingency(pooled[:, pooled.any(axis=0)]).pvalue


def trials(make: Callable[[Rng], Study]) -> dict[str, float]:
    """The share of studies that each test calls different."""
    calls = []
    for seed in range(HALVINGS):
        texts = as_texts(make(np.random.default_rng(seed)))
        pair = pair_of(texts, seed)
        assert pair.design is not None
        calls.append(
            {
                "ours": pair.cells["verdict"] == "different",
                "unguarded": pair.cells["p_unguarded"] <= 0.05,
                "contexts": any(row["differs"] for row in difference_rows(pair.design, pair.names)),
                "chi-square": pooled_chi_square(texts) <= 0.05,
            }
        )
    return {test: fmean(call[test] for call in calls) for test in calls[0]}


def errors_and_power() -> Iterator[Figure]:
    for paper in ("publico", "folha"):
        found = trials(lambda rng, paper=paper: deal(rng, paper))
        yield Figure(f"{paper}, halvings called different", found["ours"], at_most=0.07)
        yield Figure("  by pooled chi-square", found["chi-square"])
        yield Figure("  with some context called different", found["contexts"], at_most=0.07)
    found = trials(lambda rng: planted(rng, 0.2))
    yield Figure("one 21 in five made 201 in half of publico, found", found["ours"], at_least=0.9)
    yield Figure("  by pooled chi-square", found["chi-square"])
    yield Figure("  with some context called different", found["contexts"])
    uneven: dict[str, Callable[[Rng], Study]] = {
        "4 articles against 4": lambda rng: deal(rng, a=4, b=4),
        "5 articles against 35": lambda rng: deal(rng, a=5, b=35),
        "2 short excerpts against 38 articles": lambda rng: few_short(rng, 2),
        "6 short excerpts against 34 articles": lambda rng: few_short(rng, 6),
        "20 short excerpts against 20 articles": lambda rng: few_short(rng, 20),
        "200 very short simulated texts against 200 long": many_short,
    }
    for name, make in uneven.items():
        found = trials(make)
        yield Figure(f"{name}, called different", found["ours"], at_most=SAMPLING_LIMIT)
        yield Figure("  without the guard", found["unguarded"])
        yield Figure(
            "  with some context called different", found["contexts"], at_most=SAMPLING_LIMIT
        )


def coverage(size: int) -> Figure:
    """The true differences are those that the planting makes to all 40 articles."""
    rng = np.random.default_rng(0)
    changed = [lengthen(symbols, 0.3, rng) for symbols in articles("publico")]
    whole = pair_of(as_texts((changed, articles("publico"))), 0)
    assert whole.design is not None
    truth = {
        (row["context"], row["symbol"]): row["difference"]
        for row in difference_rows(whole.design, whole.names)
    }
    covered = []
    for seed in range(HALVINGS):
        order = np.random.default_rng(seed).permutation(40)
        study = [changed[i] for i in order[:size]], [articles("publico")[i] for i in order[-size:]]
        pair = pair_of(as_texts(study), seed)
        assert pair.design is not None
        rows = difference_rows(pair.design, pair.names)
        covered.append(all(r["low"] <= truth[r["context"], r["symbol"]] <= r["high"] for r in rows))
    return Figure(
        f"{size} against {size}, all intervals hold the truth", fmean(covered), at_least=0.9
    )


def power_at_detectable(size: int) -> Iterator[Figure]:
    """Plant the effect that one study calls detectable in another, and see if it is found."""
    rng = np.random.default_rng(0)
    designs = [pair_of(as_texts(deal(rng, a=size, b=size)), seed).design for seed in range(20)]
    effects = [detectable_effect(design, guarded=False) for design in designs if design]
    changed = [lengthen(symbols, 0.3, rng) for symbols in articles("publico")]
    per_share = pair_of(as_texts((changed, articles("publico"))), 0).cells["effect"] / 0.3
    shares = frequencies([text.triples for text in as_texts((articles("publico"), []))])
    as_units_vary, as_201 = [], []
    for seed in range(HALVINGS):
        effect = effects[seed % len(effects)]
        assert effect is not None
        direction = np.subtract(*rng.choice(shares, 2, replace=False))
        move = direction * effect / (np.abs(direction).sum() / 2)
        texts = [
            # The same tenth on every frequency keeps them positive, and changes no p-value.
            replace(
                text,
                triples=(
                    (frequencies(text.triples) + move * (text.group == "A") + 0.1) * 1e6
                ).astype(int),
            )
            for text in as_texts(deal(rng, a=size, b=size))
        ]
        as_units_vary.append(pair_of(texts, seed).cells["verdict"] == "different")
        texts = as_texts(planted(rng, effect / per_share, size, size))
        as_201.append(pair_of(texts, seed).cells["verdict"] == "different")
    name = f"{size} against {size}, power at the detectable effect"
    yield Figure(name, fmean(as_units_vary), at_least=0.72, at_most=0.9)
    yield Figure("  if the effect is 21 made 201", fmean(as_201))


def trend_errors() -> Figure:
    """Two groups that differ, in rhythm and in date, but do not change."""
    calls = []
    for seed in range(HALVINGS):
        rng = np.random.default_rng(seed)
        texts = [
            replace(text, year=int(rng.integers(1800, 1870)) + 50 * (text.group == "A"))
            for text in as_texts(planted(rng, 0.5))
        ]
        calls.append(trend_rows(texts, 499, seed)[0]["verdict"] == "different")
    return Figure(
        "groups that differ in rhythm and date, called a trend",
        fmean(calls),
        at_most=SAMPLING_LIMIT,
    )


def distances_within_one_source(length: int) -> Iterator[Figure]:
    texts = as_texts((simulated_source()[: 60 * length].reshape(60, length), []))
    rows = author_tables(texts)["distances"]
    uncorrected = fmean(row["uncorrected"] for row in rows)
    corrected = fmean(row["distance"] for row in rows)
    yield Figure(f"samples of {length:,} symbols of one source, uncorrected distance", uncorrected)
    yield Figure("  corrected, as a share of that", corrected / uncorrected, at_most=0.1)
    yield Figure("  pairs at a distance above 0", fmean(row["distance"] > 0 for row in rows))


def run() -> Iterator[Figure]:
    yield from errors_and_power()
    found = trials(short_and_planted)
    yield Figure(
        "one 21 in five made 201 in 20 short excerpts, against 20 articles, found", found["ours"]
    )
    for size in (5, 15):
        yield coverage(size)
    for size in (5, 20):
        yield from power_at_detectable(size)
    yield trend_errors()
    for length in (500, 5_000, 50_000):
        yield from distances_within_one_source(length)
