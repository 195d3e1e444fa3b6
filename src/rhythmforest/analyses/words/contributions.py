"""The difference in word length between two groups, split exactly among the commonest words.

Each spoken word has the value (its syllables − L × its stresses) / (its unit's prosodic words),
where L is the pooled word length. A unit's values add up to its own word length minus L.
"""

import lzma
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Self

import msgspec
import numpy as np

from rhythmforest.analyses.words.running import RunningWords, running_batches
from rhythmforest.concordance.measures import SUMS
from rhythmforest.concordance.search import names_and_numbers
from rhythmforest.model import SENTENCE_END, Array, Floats, Ints
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import units_of
from rhythmforest.tables import Row

SHIPPED = 300  # words whose counts come with the package
NAME, NUMBER, OTHER = "<name>", "<number>", "<other>"

# The commonest words of a reference corpus and, by passage and text, four numbers for each that
# occurs: its position among those, and its occurrences, syllables and stresses.
Shipped = tuple[list[str], dict[str, dict[str, list[int]]]]


@dataclass(frozen=True, eq=False)
class WordCounts:
    """How some texts use each of `words`, in which names and numbers count as one word each.

    Each row of `table` has a text's row in the corpus, a position in `words`, and that word's
    occurrences, syllables and stresses there. A word that is never `in_lower_case` may be a name.
    """

    words: list[str]
    table: Ints
    in_lower_case: frozenset[str] = frozenset()

    @classmethod
    def of(cls, corpus: Corpus, rows: Ints) -> Self:
        """The counts of those of these texts whose words are known."""
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        tables: list[Array] = [np.zeros((0, 5), np.int32)]
        small: set[str] = set()
        for places, running in running_batches(corpus.take(rows)):
            uncapitalised = np.unique(running.ids[~running.is_capitalised])
            small.update(running.vocabulary("readings")[uncapitalised])
            tables.append(_count(running, numbers))
            tables[-1][:, 0] = rows[places][tables[-1][:, 0]]
        return cls(list(numbers), np.concatenate(tables), frozenset(small))

    @classmethod
    def shipped(cls, path: str, corpus: Corpus, rows: Ints, passages: str) -> Self:
        """The counts that come with the package, for these reference texts."""
        words, texts = msgspec.json.decode(lzma.decompress(Path(path).read_bytes()), type=Shipped)
        named = zip(corpus["text_id"][rows], corpus.value("passage")[rows], strict=True)
        found = [texts[p or passages][id_.removesuffix(p and f"-{p}")] for id_, p in named]
        table = np.fromiter(chain.from_iterable(found), np.int32).reshape(-1, 4)
        return cls(words, np.insert(table, 0, rows.repeat([len(own) // 4 for own in found]), 1))

    def relabelled(self, labels: Sequence[str]) -> Ints:
        """The table with positions among `labels`, in which the last stands for any other word."""
        places = {label: place for place, label in enumerate(labels)}
        positions = np.array([places.get(word, len(labels) - 1) for word in self.words], np.int32)
        return np.column_stack([self.table[:, 0], positions[self.table[:, 1]], self.table[:, 2:]])


def _count(running: RunningWords, numbers: defaultdict[str, int]) -> Ints:
    used, ids = np.unique(running.ids, return_inverse=True)
    words = np.array([numbers[word] for word in running.vocabulary("readings")[used]])[ids]
    offset = 0
    for own in running.words:
        for places, kind in names_and_numbers(own).items():
            words[offset + places.start : offset + places.stop] = numbers[f"<{kind}>"]
        offset += len(own.ids)
    # A word has the symbols up to the next word's, so a joined vowel is counted once.
    symbols, firsts = running.symbols, running.first_symbols
    syllables, stresses = (
        np.diff(np.append(0, np.cumsum(flags, dtype=np.int64))[np.append(firsts, len(symbols))])
        for flags in (symbols != SENTENCE_END, symbols % 2)
    )
    keys, cells = np.unique(running.text_at(firsts) * len(numbers) + words, return_inverse=True)
    sums = [np.bincount(cells, weights) for weights in (None, syllables, stresses)]
    return np.column_stack([*np.divmod(keys, len(numbers)), *sums]).astype(np.int32)


def commonest(parts: Sequence[WordCounts], size: int, among: Collection[str] = ()) -> list[str]:
    """So many of the commonest words, if given from `among`; then names, numbers and the rest."""
    totals: Counter[str] = Counter()
    for part in parts:
        sums = np.bincount(part.table[:, 1], part.table[:, 2], len(part.words)).astype(int)
        totals.update(dict(zip(part.words, sums.tolist(), strict=True)))
    words = {word for word in among or totals if totals[word]} - {NAME, NUMBER, OTHER}
    return [*sorted(words, key=lambda word: (-totals[word], word))[:size], NAME, NUMBER, OTHER]


def contributions(
    corpus: Corpus,
    parts: Sequence[WordCounts],
    labels: list[str],
    permutations: int,
    seed: int,
    comparisons: Sequence[Row] = (),
) -> Iterator[Row]:
    """A row for each label and pair of groups, among the texts that have counts."""
    table = np.concatenate([part.relabelled(labels) for part in parts])
    known = np.unique(table[:, 0])
    is_whole = len(known) == len(corpus.studied)
    units = units_of(corpus if is_whole else corpus.take(known))
    if not len(units):
        return
    owners = units.owners[table[:, 0] if is_whole else known.searchsorted(table[:, 0])]
    cells, table = (owners * len(labels) + table[:, 1])[owners >= 0], table[owners >= 0]
    occurrences, syllables, stresses = (
        np.bincount(cells, column, len(units) * len(labels)).reshape(len(units), len(labels))
        for column in table.T[2:]
    )
    totals, words = (units["measure_sums"][:, SUMS.index(name)] for name in ("syllables", "words"))
    pooled, words = totals.sum() / max(words.sum(), 1), np.where(words, words, np.nan)
    excess = syllables - pooled * stresses
    values = excess / words[:, None]
    values[:, -1] = totals / words - pooled - values[:, :-1].sum(axis=1)
    # A value's variance if its word fell at random. Without that, a few units that all lack a word
    # would seem to agree exactly.
    noise = np.outer(1 / words, (excess**2 / np.maximum(occurrences, 1)).sum(axis=0))
    noise /= max(np.nansum(words), 1)
    rates = occurrences / np.maximum(occurrences.sum(axis=1, keepdims=True), 1)
    for a, b, design in pair_designs(units, permutations, seed, comparisons):
        cells = {"group_a": a, "group_b": b, "texts_left_out": len(corpus.studied) - len(known)}
        own = (each[design.units["number"]] for each in (values, noise, rates))
        yield from (row | cells for row in _parts(design, labels, *own))


def _parts(
    design: Design, labels: Sequence[str], values: Floats, noise: Floats, rates: Floats
) -> list[Row]:
    """The labels' parts in one difference, with their joint intervals, the largest first."""
    rate_a, rate_b = (rates[design.in_a == side].mean(axis=0).round(9) for side in (1, 0))
    # The versions of a pair share most of their noise.
    rows = mean_differences(design, values, None if 2 * design.paired == len(values) else noise)
    whole = round(sum(row["difference"] for row in rows), 10)
    for row in rows:
        row |= {"word": labels[row["column"]], "part": row["difference"], "difference": whole}
        row |= {"rate_a": rate_a[row["column"]], "rate_b": rate_b[row["column"]]}
    rows.sort(key=lambda row: (row["word"] == OTHER, -abs(round(row["part"], 10)), row["word"]))
    return [row | {"rank": rank} for rank, row in enumerate(rows, 1)]
