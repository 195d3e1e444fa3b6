"""Units of evidence: an author's texts in one group, or a text without an author."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

import numpy as np

from rhythmforest.model import Floats, Ints, Symbols
from rhythmforest.stats.texts import Text


@dataclass(frozen=True, eq=False)
class Unit:
    """With a `pair`, the unit is one version of that work, whoever wrote it."""

    group: str
    name: str
    author: str
    texts: tuple[Text, ...]
    pair: str = ""

    @cached_property
    def n(self) -> int:
        return sum(text.n for text in self.texts)

    @cached_property
    def triples(self) -> Ints:
        return reduce(np.add, (text.triples for text in self.texts))

    @cached_property
    def run_on_triples(self) -> Ints:
        return reduce(np.add, (text.run_on_triples for text in self.texts))

    @cached_property
    def content(self) -> bytes:
        """A sort key that no renaming changes, so that names never reach a seeded draw."""
        return self.triples.astype(">i8").tobytes()

    @cached_property
    def run_on_content(self) -> bytes:
        return self.run_on_triples.astype(">i8").tobytes()

    @property
    def sequences(self) -> list[Symbols]:
        return [sequence for text in self.texts for sequence in text.sequences]

    @property
    def kind(self) -> str:
        return "pair" if self.pair else "author" if self.author else "text"

    @cached_property
    def witness(self) -> tuple[str, str]:
        """The same for one author, or one work, in different groups."""
        return (self.kind, self.name) if self.pair or self.author else (self.group, self.name)

    @cached_property
    def stratum(self) -> tuple[str, ...]:
        """An author is not split: one who spans strata goes with others who span the same."""
        return tuple(sorted({text.stratum for text in self.texts}))

    @property
    def year(self) -> float | None:
        years = [text.year for text in self.texts if text.year is not None]
        return sum(years) / len(years) if years else None


def group_units(texts: Iterable[Text]) -> dict[str, list[Unit]]:
    """Each group's units, all by name. A unit without three syllables in a row is left out."""
    return {group: list(units) for group, units in _grouped(tuple(texts)).items()}


@lru_cache(maxsize=12)  # so the analyses of a corpus share its units, and all that those cache
def _grouped(texts: tuple[Text, ...]) -> dict[str, list[Unit]]:
    versions = Counter(pair for pair, _ in {(text.pair, text.group) for text in texts} if pair)
    members: dict[tuple[str, str, str, str], list[Text]] = defaultdict(list)
    for text in texts:
        author, pair = ("", text.pair) if versions[text.pair] > 1 else (text.author, "")
        members[text.group, pair or author or text.text_id, author, pair].append(text)
    groups: dict[str, list[Unit]] = {}
    for (group, name, author, pair), own in sorted(members.items()):
        if len(own) > 1:
            own.sort(key=lambda text: (text.triples.tolist(), text.text_id))
        unit = Unit(group, name, author, tuple(own), pair)
        groups.setdefault(group, []).extend([unit] if unit.run_on_triples.any() else [])
    return groups


def all_units(texts: Iterable[Text]) -> list[Unit]:
    return [unit for units in group_units(texts).values() for unit in units]


def unit_kind(units: Iterable[Unit]) -> str:
    """What to call these units: author, text or pair, or unit if they are of several kinds."""
    kinds = {unit.kind for unit in units}
    return kinds.pop() if len(kinds) == 1 else "unit"


def run_on_counts(units: Sequence[Unit]) -> Ints:
    """Counts of triples with every sentence end deleted, shape (units, 125)."""
    return np.array([unit.run_on_triples for unit in units], np.int64).reshape(-1, 125)


def looped_counts(units: Sequence[Unit]) -> Ints:
    """The same, with each text's end joined to its start.

    Otherwise every text lacks the word that would follow its last, and some hundreds of very short
    texts differ from longer ones for that alone.
    """
    counts = run_on_counts(units)
    seams = [(i, seam) for i, unit in enumerate(units) for t in unit.texts for seam in t.seams]
    np.add.at(counts, tuple(np.array(seams, np.int64).reshape(-1, 2).T), 1)
    return counts


def frequencies(counts: Sequence[Ints] | Ints | Floats) -> Floats:
    """Each row as shares of its sum; a row of zeros stays so."""
    table = np.asarray(counts, dtype=np.float64)
    return np.asarray(table / np.maximum(table.sum(axis=-1, keepdims=True), 1))
