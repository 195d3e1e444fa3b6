"""Every measure of some texts, the standard ones and the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from rhythmforest.concordance.measures import MEASURES, measure_sums, ratios, terms
from rhythmforest.concordance.own_measures import OwnMeasure
from rhythmforest.concordance.search import SearchedText, query_for
from rhythmforest.errors import InputError
from rhythmforest.model import Floats, Ints


@dataclass(frozen=True, eq=False)
class Values:
    """The two terms of each measure, shape (texts, measures), so that texts can be pooled.

    A measure over words has 0 for both in a text that has only codes.
    """

    names: Sequence[str]
    numerators: Floats
    denominators: Floats

    @classmethod
    def of(
        cls,
        texts: Sequence[SearchedText],
        own: Sequence[OwnMeasure] = (),
        sums: Floats | None = None,
    ) -> Self:
        """The standard and `own` measures of these texts. Known `sums` spare a pass over codes."""
        above, below = terms(measure_sums([[t.symbols] for t in texts]) if sums is None else sums)
        return cls(
            [*MEASURES, *(measure.name for measure in own)],
            np.column_stack([above, *(_counts(each, each.count, texts) for each in own)]),
            np.column_stack([below, *(_counts(each, each.of, texts) for each in own)]),
        )

    @property
    def ratios(self) -> Floats:
        """The measures' values, shape (texts, measures)."""
        return ratios(self.numerators, self.denominators)

    def pooled(self, owners: Ints, size: int) -> "Values":
        """The texts added up into `size` rows, by their `owners`. Owner -1 is left out."""
        pooled = np.zeros((2, size + 1, len(self.names)))
        np.add.at(pooled[0], owners, self.numerators)
        np.add.at(pooled[1], owners, self.denominators)
        return Values(self.names, pooled[0, :-1], pooled[1, :-1])

    def columns(self, **labels: object) -> dict[str, Any]:
        """The columns `labels`, then a column for each measure."""
        return {**labels, **dict(zip(self.names, self.ratios.T, strict=True))}


def _counts(measure: OwnMeasure, pattern: str, texts: Sequence[SearchedText]) -> Ints:
    try:
        return query_for(pattern, measure.words).counts(texts)
    except InputError as error:
        raise InputError(f"measures: {measure.name}: {error}") from None
