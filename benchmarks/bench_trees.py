"""The analyses of trees and authors: sampling noise, steadiness, and growth with the corpus."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from importlib import import_module

import pandas as pd
from rhythmforest.analyses.methods import compute as methods
from rhythmforest.stats.texts import Text

from benchmarks.support.measure import DATA, Figure, cpu_seconds
from rhythmforest.analyses.authors import compute as authors
from rhythmforest.model import Symbols, fit_forest, simulate
from rhythmforest.readers import read_file
from rhythmforest.stats.corpus import Corpus

SHORT_TEXT = 200  # symbols
SEEDED = ("equal_n", "talk", "methods", "sensitivity", "placement")


def articles(paper: str) -> list[Symbols]:
    codes = read_file(DATA / "newspapers" / f"{paper}.txt").codes
    assert codes is not None
    return list(codes.sequences)


def one_source(texts: int, length: int) -> Corpus:
    """Simulated texts in two groups, all from the tree of one newspaper."""
    codes = simulate(fit_forest(articles("publico")).to_dict(), texts * length)
    parts = enumerate(codes.reshape(texts, length))
    made = [Text.of(str(number), "AB"[number % 2], "", [part]) for number, part in parts]
    return Corpus("", made, made[:1])


def noise() -> Iterator[Figure]:
    for length in (500, 5000, 50_000):
        distances = pd.DataFrame(authors.compute(one_source(60, length))["distances"])
        name = f"samples of {length:,} symbols of one source, pairs at a distance above 0"
        yield Figure(name, (distances["distance"] > 0).mean(), at_most=0.1)


def steadiness() -> Iterator[Figure]:
    texts = [
        Text.of(f"{paper} {number}", paper, "", [symbols])
        for paper in ("folha", "publico")
        for number, symbols in enumerate(articles(paper))
    ]
    stability = pd.DataFrame(methods.compute(Corpus("", texts), seed=0)["stability"])
    stability = stability.fillna({"depth": 0})
    for row in stability.query("change == 'resampling'").itertuples():
        name = f"{row.group}, {row.method} (depth {row.depth or 'free'})"
        yield Figure(f"{name}: nodes changed between samples of {row.n:,}", row.distance)


def growth() -> Iterator[Figure]:
    small, large = one_source(5000, SHORT_TEXT), one_source(50_000, SHORT_TEXT)
    computes = {"authors": authors.compute} | {
        name: partial(import_module(f"rhythmforest.analyses.{name}.compute").compute, seed=0)
        for name in SEEDED
    }
    for name, compute in computes.items():
        few, many = (cpu_seconds(partial(compute, corpus), 1) for corpus in (small, large))
        yield Figure(
            f"{name}: time for 50,000 short texts over that for 5,000", many / few, None, 15
        )
        yield Figure("  CPU seconds", many)
        tracemalloc.start()
        compute(large)
        yield Figure(
            "  most memory allocated, GB", tracemalloc.get_traced_memory()[1] / 1e9, None, 1
        )
        tracemalloc.stop()


def run() -> Iterator[Figure]:
    yield from noise()
    yield from steadiness()
    yield from growth()
