"""The analyses of trees and authors: sampling noise, steadiness, and growth with the corpus."""

import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pandas as pd

from benchmarks.support.comparing_data import articles, corpus_of, writers
from benchmarks.support.measure import Figure, cpu_seconds
from rhythmforest.analyses.authors.compute import map_authors
from rhythmforest.analyses.authors.placement import place_samples
from rhythmforest.analyses.trees.equal_n import fit_at_equal_n
from rhythmforest.analyses.trees.method import try_single_trees
from rhythmforest.analyses.trees.sensitivity import vary_fit
from rhythmforest.model import fit_forest, simulate
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.stats.sampling.forests import FitSettings

SHORT_TEXT = 200  # symbols
ANALYSES = {
    "the map": map_authors,
    "placing a sample": partial(place_samples, seed=0),
    "trees at equal n": partial(fit_at_equal_n, fitting=FitSettings(), seed=0),
    "single trees": partial(try_single_trees, fitting=FitSettings(), seed=0),
    "sensitivity": partial(vary_fit, recoded=[], fitting=FitSettings(), seed=0),
}


def one_source(texts: int, length: int) -> Corpus:
    """A sample and two groups of simulated texts, all from the tree of one newspaper."""
    fit = fit_forest([article.symbols for article in articles("publico")]).to_dict()
    made = writers(list(simulate(fit, texts * length).reshape(texts, length)))
    kinds = cells(["sample"] + ["own"] * (texts - 1))
    return corpus_of(made[::2], made[1::2]).assign({"kind": kinds})


def noise() -> Iterator[Figure]:
    for length in (500, 5000, 50_000):
        distances = pd.DataFrame(map_authors(one_source(60, length))["distances"])
        name = f"samples of {length:,} symbols of one source, pairs at a distance above 0"
        yield Figure(name, (distances["distance"] > 0).mean(), at_most=0.1)


def steadiness() -> Iterator[Figure]:
    corpus = corpus_of(articles("folha"), articles("publico"))
    stability = pd.DataFrame(try_single_trees(corpus, FitSettings(), 0)["stability"])
    stability["group"] = stability["group"].map({"A": "Folha", "B": "Público"})
    stability = stability.fillna({"depth": 0})
    for row in stability.query("change == 'resampling'").itertuples():
        name = f"{row.group}, {row.method} (depth {row.depth or 'free'})"
        yield Figure(f"{name}: nodes changed between samples of {row.n:,}", row.distance)


def growth() -> Iterator[Figure]:
    small, large = one_source(5000, SHORT_TEXT), one_source(50_000, SHORT_TEXT)
    for name, compute in ANALYSES.items():
        few, many = (cpu_seconds(partial(compute, corpus), 1) for corpus in (small, large))
        yield Figure(
            f"{name}: time for 50,000 short texts over that for 5,000", many / few, None, 15
        )
        yield Figure("  CPU seconds", many)
        tracemalloc.start()
        compute(replace(large))
        yield Figure(
            "  most memory allocated, GB", tracemalloc.get_traced_memory()[1] / 1e9, None, 1
        )
        tracemalloc.stop()


def run() -> Iterator[Figure]:
    yield from noise()
    yield from steadiness()
    yield from growth()
