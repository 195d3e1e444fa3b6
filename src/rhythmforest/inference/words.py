"""The words behind a difference between two groups."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from rhythmforest.inference.contexts import unit_weights
from rhythmforest.inference.design import Design
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import Text
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.model.symbols import Ints, Symbols
from rhythmforest.model.windows import window_codes

ALWAYS_EXPLAINED = 5
WORDS = 10
_FIRST_TO_LAST_LETTER = re.compile(r"\w(.*\w)?")


@dataclass(frozen=True, eq=False)
class WordCounts:
    """How often each word holds the last symbol of each triple, as three parallel arrays."""

    words: Sequence[str]
    word_ids: Ints
    triple_ids: Ints
    counts: Ints

    @classmethod
    def of(
        cls, symbols: Symbols, tokens: Sequence[str], token_ids: Ints, token_of_symbol: Ints
    ) -> Self:
        """From a coded text's symbols and word index. Case and punctuation are ignored."""
        numbers: dict[str, int] = {}
        word_of = np.array([numbers.setdefault(_word(t), len(numbers)) for t in tokens], np.int64)
        keys = word_of[token_ids[token_of_symbol[2:]]] * 125 + window_codes(symbols, 3)
        seen, counts = np.unique(keys, return_counts=True)
        return cls(list(numbers), seen // 125, seen % 125, counts)


def _word(token: str) -> str:
    found = _FIRST_TO_LAST_LETTER.search(token)
    return (found[0] if found else token).lower()


def word_tables(
    texts: Sequence[Text], word_counts: Mapping[str, WordCounts], differences: Sequence[Row]
) -> Tables:
    """Split the strongest rows of the table `differences` among words.

    `word_counts` is by text_id, for the texts whose words are known; a pair needs some in both of
    its groups. A unit's rate is a sum over words, so the difference of mean rates is one too.
    """
    known = set(word_counts)
    groups = group_units(text for text in texts if text.text_id in known)
    wanted = defaultdict(list)
    for found in sorted(differences, key=lambda found: found["rank"]):
        if found["differs"] or found["rank"] <= ALWAYS_EXPLAINED:
            wanted[found["group_a"], found["group_b"]].append(found)
    rows = []
    for (a, b), cells in sorted(wanted.items()):
        if groups.get(a) and groups.get(b):
            rows += _pair_rows(Design.of([groups[a], groups[b]], 99, 0), cells, word_counts)
    return {"words": rows}


def _pair_rows(design: Design, cells: Sequence[Row], known: Mapping[str, WordCounts]) -> list[Row]:
    triples = np.array([int(f"{cell['context']}{cell['symbol']}", 5) for cell in cells])
    contexts = np.array([unit.triples for unit in design.units]).reshape(-1, 25, 5).sum(axis=2)
    totals = contexts[:, triples // 5]
    weights = unit_weights(design, (totals > 0) * 1.0) / np.maximum(totals, 1)
    numbers: dict[str, int] = {}
    uses = [_uses(unit, triples, known, numbers) for unit in design.units]
    units = np.repeat(np.arange(len(uses)), [use.shape[1] for use in uses])
    word_ids, triple_ids, counts = np.hstack(uses)
    in_a = np.array([unit.group == cells[0]["group_a"] for unit in design.units])[units]
    words = list(numbers)
    rows = []
    for column, (cell, triple) in enumerate(zip(cells, triples, strict=True)):
        here = triple_ids == triple
        ids, times, users = word_ids[here], counts[here], units[here]
        parts = np.bincount(ids, times * weights[users, column], len(words)).round(12)
        ranked = sorted(np.flatnonzero(parts).tolist(), key=lambda i: (-abs(parts[i]), words[i]))
        rows += [
            row(
                "words",
                **{key: cell[key] for key in ("group_a", "group_b", "context", "symbol")},
                rank=rank,
                word=words[word],
                contribution=parts[word],
                difference=round(parts.sum(), 8),
                count_a=times[(ids == word) & in_a[here]].sum(),
                count_b=times[(ids == word) & ~in_a[here]].sum(),
                units=len(np.unique(users[ids == word])),
            )
            for rank, word in enumerate(ranked[:WORDS], start=1)
        ]
    return rows


def _uses(
    unit: Unit, triples: Ints, known: Mapping[str, WordCounts], numbers: dict[str, int]
) -> Ints:
    """Three rows, word, triple and count, with words renumbered as in `numbers`."""
    parts = []
    for text in unit.texts:
        counted = known[text.text_id]
        kept = np.isin(counted.triple_ids, triples)
        names = (str(counted.words[word]) for word in counted.word_ids[kept].tolist())
        ids = [numbers.setdefault(name, len(numbers)) for name in names]
        parts.append(np.array([ids, counted.triple_ids[kept], counted.counts[kept]], np.int64))
    return np.hstack(parts)
