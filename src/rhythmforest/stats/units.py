"""Units of evidence: an author's texts in one group, or a text without an author."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rhythmforest.stats.texts import Text
from rhythmforest.model.symbols import Floats, Ints, Symbols


@dataclass(frozen=True, eq=False)
class Unit:
    group: str
    name: str
    author: str
    texts: tuple[Text, ...]

    @cached_property
    def n(self) -> int:
        return sum(text.n for text in self.texts)

    @cached_property
    def triples(self) -> Ints:
        return np.asarray(np.sum([text.triples for text in self.texts], axis=0, dtype=np.int64))

    @cached_property
    def content(self) -> bytes:
        """A sort key that no renaming changes, so that names never reach a seeded draw."""
        return self.triples.astype(">i8").tobytes()

    @property
    def sequences(self) -> list[Symbols]:
        return [sequence for text in self.texts for sequence in text.sequences]

    @property
    def stratum(self) -> tuple[str, ...]:
        """An author is not split: one who spans strata goes with others who span the same."""
        return tuple(sorted({text.stratum for text in self.texts}))

    @property
    def year(self) -> float | None:
        years = [text.year for text in self.texts if text.year is not None]
        return sum(years) / len(years) if years else None


def group_units(texts: Iterable[Text]) -> dict[str, list[Unit]]:
    """Each group's units, all by name. A unit too short to hold a triple is left out."""
    members: dict[tuple[str, str, str], list[Text]] = defaultdict(list)
    for text in sorted(texts, key=lambda text: (text.triples.tolist(), text.text_id)):
        members[text.group, text.author or text.text_id, text.author].append(text)
    groups: dict[str, list[Unit]] = {}
    for key in sorted(members):
        unit = Unit(*key, tuple(members[key]))
        groups.setdefault(unit.group, []).extend([unit] if unit.triples.any() else [])
    return groups


def all_units(texts: Iterable[Text]) -> list[Unit]:
    return [unit for units in group_units(texts).values() for unit in units]


def frequencies(counts: Sequence[Ints] | Ints) -> Floats:
    """Each row as shares of its sum; a row of zeros stays so."""
    table = np.asarray(counts, dtype=np.float64)
    return np.asarray(table / np.maximum(table.sum(axis=-1, keepdims=True), 1))
