"""What inference is given: coded texts, and the settings of a fit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from rhythmforest.model import (
    Counts,
    Forest,
    Inadmissible,
    as_sequences,
    count_contexts,
    fit_forest,
)
from rhythmforest.model.admissibility import check_sequences
from rhythmforest.model.symbols import Ints, Symbols, Texts


@dataclass(frozen=True, eq=False)
class Text:
    """One coded text. Without an author it is a unit of evidence by itself."""

    text_id: str
    group: str
    author: str
    sequences: tuple[Symbols, ...]
    triples: Ints  # (125,), in base 5 with the oldest symbol first
    counts: Counts  # at the study's depth
    year: int | None = None
    stratum: str = ""
    traits: Mapping[str, str | float] = field(default_factory=dict)  # possible confounds

    @classmethod
    def of(
        cls,
        text_id: str,
        group: str,
        author: str,
        sequences: Texts,
        depth: int = 3,
        **metadata: Any,
    ) -> Self:
        """Count the sequences; `metadata` is year, stratum and traits."""
        given = tuple(as_sequences(sequences))
        triples = count_contexts(given, 2).dense().ravel()
        return cls(text_id, group, author, given, triples, count_contexts(given, depth), **metadata)

    @property
    def n(self) -> int:
        return self.counts.n


@dataclass(frozen=True)
class FitSettings:
    """The arguments of `fit_forest`."""

    depth: int = 3
    estimator: str = "kt"
    prior: str = "galves2005"
    prior_c: float = 500
    trees: str = "rhythm"
    top: int = 5

    def fit(self, counts: Counts) -> Forest:
        return fit_forest(counts, **vars(self))


STANDARD = FitSettings()


def tree_family(texts: Iterable[Text]) -> str:
    """For a method with settings of its own: "rhythm", unless the codes are inadmissible."""
    try:
        for text in texts:
            check_sequences(list(text.sequences))
    except Inadmissible:
        return "all"
    return "rhythm"
