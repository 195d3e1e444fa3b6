"""Real texts for the benchmarks of the comparison, and ways to change them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.stats import chi2_contingency

from benchmarks.support.coding_data import novels, table
from benchmarks.support.measure import DATA
from rhythmforest.coding import Coder
from rhythmforest.model import Floats, Symbols
from rhythmforest.readers import read_documents
from rhythmforest.stats.design import Design
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import all_units, frequencies, group_units

PERMUTATIONS = 499

Rng = np.random.Generator


@cache
def coded_novels() -> list[Text]:
    coder = Coder()
    return [
        Text.of(name, row["variety"], row["author"], coder.code(novels()[name]).symbols)
        for row in table(DATA / "novels" / "manifest.tsv")
        for name in [row["text_id"]]
    ]


@cache
def novelists() -> list[Text]:
    """One text for each author: all of their novels."""
    return [text_of(np.concatenate(unit.sequences)) for unit in all_units(coded_novels())]


@cache
def publico_extracts() -> list[Text]:
    """From the Bosque treebank, with their sections as strata."""
    coder, files = Coder(), sorted((DATA / "novels" / "mirror").rglob("pt_bosque-*.conllu"))
    return [
        replace(text_of(coder.code(document.text).symbols), stratum=document.metadata["sec"])
        for file in files
        for document in read_documents(file)
        if document.name.startswith("CP") and "sec" in document.metadata
    ]


@cache
def articles(paper: str) -> list[Text]:
    """The 40 articles of one newspaper, as coded for the 2012 paper."""
    written = (DATA / "newspapers" / f"{paper}.txt").read_text()
    return [text_of(part) for part in written.split(">") if part.strip()]


def text_of(codes: Symbols | str) -> Text:
    return Text.of("", "", "", codes)


def labelled(*groups: Sequence[Text]) -> list[Text]:
    """Each text as a unit of the group A, B, …"""
    return [
        replace(text, text_id=str(number), group=name)
        for name, texts in zip("ABCDEF", groups, strict=False)
        for number, text in enumerate(texts)
    ]


def deal(rng: Rng, texts: Sequence[Text], *sizes: int) -> list[list[Text]]:
    order = iter(rng.permutation(len(texts)).tolist())
    return [[texts[next(order)] for _ in range(size)] for size in sizes]


def rewritten(text: Text, old: str, new: str, share: float, rng: Rng) -> Text:
    """Turn this share of the places that read `old` into `new`, which may be one symbol longer."""
    (symbols,) = text.sequences
    found = np.ones(len(symbols) - len(old) + 1, bool)
    for offset, symbol in enumerate(old):
        found &= symbols[offset:][: len(found)] == int(symbol)
    places = np.flatnonzero(found)
    places = places[rng.random(len(places)) < share]
    changed = symbols.copy()
    for offset, symbol in enumerate(new[: len(old)]):
        changed[places + offset] = int(symbol)
    return text_of(
        np.insert(changed, places + len(old), int(new[-1])) if new[len(old) :] else changed
    )


def moved(text: Text, run_on: Floats, with_ends: Floats | float = 0.0) -> Text:
    """The text's counts, with these amounts added to its frequencies of triples."""
    first, second = (
        (counts + move * counts.sum()).clip(0).round().astype(np.int64)
        for counts, move in ((text.run_on_triples, run_on), (text.triples, with_ends))
    )
    return replace(text, run_on_triples=first, triples=second)


def excerpt(text: Text, length: int, rng: Rng) -> Text:
    """From a random symbol on. A random sentence would favour dialogue, which is truly unlike."""
    (symbols,) = text.sequences
    return text_of(symbols[(rng.integers(len(symbols)) + np.arange(length)) % len(symbols)])


def by_group(texts: Sequence[Text], seed: int, permutations: int = PERMUTATIONS) -> Design:
    return Design.of(list(group_units(texts).values()), permutations, seed)


def mean_frequencies(texts: Sequence[Text]) -> Floats:
    return frequencies([text.run_on_triples for text in texts]).mean(axis=0)


def tilted(counts: Floats, tilt: Floats) -> Floats:
    """The frequencies of triples of a source like these counts' whose odds are times e^tilt."""
    odds = (counts * np.exp(tilt)).reshape(5, 5, 5)
    laws, pairs = frequencies(odds / odds.min(where=odds > 0, initial=1)), odds.sum(axis=2)
    for _ in range(100):
        pairs = (pairs[:, :, None] * laws).sum(axis=0)
    triples = (pairs[:, :, None] * laws).ravel()
    return triples / triples.sum()


def pooled_chi_square(texts: Sequence[Text]) -> float:
    """The p-value of the usual test, which takes every triple for independent evidence."""
    groups = sorted({text.group for text in texts})
    pooled = np.array([sum(t.run_on_triples for t in texts if t.group == g) for g in groups])
    return chi2_contingency(pooled[:, pooled.any(axis=0)]).pvalue
