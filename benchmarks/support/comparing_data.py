"""Real texts for the benchmarks of the comparison, and ways to deal and change them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import nan

import numpy as np
from scipy.stats import chi2_contingency

from benchmarks.support.measure import DATA
from benchmarks.support.reference import reference
from rhythmforest.concordance.measures import measure_sums, terms
from rhythmforest.model import Array, Floats, Symbols, as_sequences
from rhythmforest.stats.corpus import METADATA, Corpus, cells
from rhythmforest.stats.counting import count_texts, frequencies
from rhythmforest.stats.design import Design
from rhythmforest.stats.units import units_of
from rhythmforest.stats.verdict import overall_design

PERMUTATIONS = 499

Rng = np.random.Generator


@dataclass(frozen=True, eq=False)
class Writer:
    """One unit of evidence: its codes, its row of each of a corpus's counts, and its `measures`.

    Those are the numerators and the denominators of the standard measures.
    """

    symbols: Symbols
    counts: Mapping[str, Array]
    stratum: str = ""
    pair: str = ""
    year: float = nan


def writers(texts: Sequence[Symbols | str]) -> list[Writer]:
    codes = [as_sequences(text)[0] for text in texts]
    counts = count_texts(codes)
    counts["measures"] = np.stack(terms(measure_sums(codes)), axis=1)
    return [
        Writer(symbols, {name: column[row] for name, column in counts.items()})
        for row, symbols in enumerate(codes)
    ]


@cache
def writers_in(name: str, group: str = "") -> list[Writer]:
    """The units of a reference corpus, or of one of its groups, with each one's texts joined."""
    corpus = reference(name)
    units = units_of(corpus).by_group[group] if group else units_of(corpus)
    joined = writers([np.concatenate(corpus["symbols"][rows]) for rows in units["texts"]])
    known = (corpus[column][[rows[0] for rows in units["texts"]]] for column in ("stratum", "pair"))
    return [
        replace(writer, stratum=stratum, pair=pair, year=year)
        for writer, stratum, pair, year in zip(joined, *known, units["year"], strict=True)
    ]


def novelists() -> list[Writer]:
    return writers_in("novels")


@cache
def articles(paper: str) -> list[Writer]:
    """The 40 articles of one newspaper, as coded for the 2012 paper."""
    written = (DATA / "newspapers" / f"{paper}.txt").read_text()
    return writers([part for part in written.split(">") if part.strip()])


def corpus_of(*groups: Sequence[Writer]) -> Corpus:
    """The corpus whose groups A, B, … are these."""
    members = [writer for group in groups for writer in group]
    columns = {name: np.array([w.counts[name] for w in members]) for name in members[0].counts}
    columns |= {
        name: cells(getattr(w, name) for w in members) for name in ("symbols", "stratum", "pair")
    }
    columns |= {
        "text_id": cells(map(str, range(len(members)))),
        "group": cells(name for name, own in zip("ABCDEF", groups, strict=False) for _ in own),
        "kind": cells(["own"] * len(members)),
        "language": cells(["pt"] * len(members)),
        **dict.fromkeys(("unit", METADATA + "author"), cells([""] * len(members))),
        "year": np.array([writer.year for writer in members]),
    }
    return Corpus.of(columns)


def by_group(
    groups: Sequence[Sequence[Writer]], seed: int, permutations: int = PERMUTATIONS
) -> Design:
    design = overall_design(units_of(corpus_of(*groups)), permutations, seed)
    assert design
    return design


def by_year(groups: Sequence[Sequence[Writer]], seed: int) -> Design:
    units = units_of(corpus_of(*groups))
    design = Design.along(units, units["year"], PERMUTATIONS, seed)
    assert design
    return design


def pooled_chi_square(groups: Sequence[Sequence[Writer]]) -> float:
    """The p-value of the usual test, which takes every triple for independent evidence."""
    pooled = np.array([sum(writer.counts["run_on"] for writer in group) for group in groups])
    return chi2_contingency(pooled[:, pooled.any(axis=0)]).pvalue


def deal(rng: Rng, pool: Sequence[Writer], *sizes: int) -> list[list[Writer]]:
    order = iter(rng.permutation(len(pool)).tolist())
    return [[pool[next(order)] for _ in range(size)] for size in sizes]


def rewritten(writer: Writer, old: str, new: str, share: float, rng: Rng) -> Writer:
    """Turn this share of the places that read `old` into `new`, which may be one symbol longer."""
    symbols = writer.symbols
    found = np.ones(len(symbols) - len(old) + 1, bool)
    for offset, symbol in enumerate(old):
        found &= symbols[offset:][: len(found)] == int(symbol)
    places = np.flatnonzero(found)
    places = places[rng.random(len(places)) < share]
    changed = symbols.copy()
    for offset, symbol in enumerate(new[: len(old)]):
        changed[places + offset] = int(symbol)
    if new[len(old) :]:
        changed = np.insert(changed, places + len(old), int(new[-1]))
    return replace(writer, counts=writers([changed])[0].counts)  # only the counts are kept


def moved(writer: Writer, move: Floats, measures: Floats | float = 0.0) -> Writer:
    """The writer with `move` added to the frequencies of triples, and `measures` to their values.

    Counts are rounded up or down at random, since rounding to the nearest would bias rare triples.
    """
    counts = dict(writer.counts)
    dither = np.random.default_rng(counts["run_on"]).random(len(move))
    for name in ("run_on", "looped"):
        counts[name] = ((counts[name] + move * counts[name].sum()).clip(0) + dither).astype(
            np.int32
        )
    above, below = counts["measures"]
    counts["measures"] = np.array([above + measures * below, below])
    return replace(writer, counts=counts)


def excerpts(pool: Sequence[Writer], length: int, rng: Rng) -> list[Writer]:
    """From a random symbol on. A random sentence would favour dialogue, which is truly unlike."""
    cuts = (rng.integers(len(writer.symbols)) + np.arange(length) for writer in pool)
    return writers([w.symbols.take(cut, mode="wrap") for w, cut in zip(pool, cuts, strict=True)])


def mean_frequencies(pool: Sequence[Writer]) -> Floats:
    return frequencies(np.array([writer.counts["run_on"] for writer in pool])).mean(axis=0)


def distance(a: Sequence[Writer], b: Sequence[Writer]) -> float:
    return float(np.abs(mean_frequencies(a) - mean_frequencies(b)).sum() / 2)


def tilted(counts: Floats, tilt: Floats) -> Floats:
    """The frequencies of triples of a source like these counts' whose odds are times e^tilt."""
    odds = (counts * np.exp(tilt)).reshape(5, 5, 5)
    laws, pairs = frequencies(odds / odds.min(where=odds > 0, initial=1)), odds.sum(axis=2)
    for _ in range(100):
        pairs = (pairs[:, :, None] * laws).sum(axis=0)
    triples = (pairs[:, :, None] * laws).ravel()
    return triples / triples.sum()
