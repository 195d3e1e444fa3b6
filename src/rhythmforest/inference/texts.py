"""What inference is given: coded texts, and the settings of a fit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model import Counts, Forest, count_contexts, fit_forest

Symbols = NDArray[np.uint8]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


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
        sequences: Iterable[Symbols],
        depth: int = 3,
        **metadata: Any,
    ) -> Self:
        """Count the sequences; `metadata` is year, stratum and traits."""
        given = list(sequences)
        triples = count_contexts(given, 2).dense().ravel()
        counts = count_contexts(given, depth)
        kept = tuple(np.asarray(sequence, dtype=np.uint8) for sequence in given)
        return cls(text_id, group, author, kept, triples, counts, **metadata)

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
