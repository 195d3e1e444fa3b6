"""The texts of one corpus, and the choice among them by their columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from rhythmforest.concordance.search import SearchedText, searched_texts
from rhythmforest.concordance.values import stored_sums
from rhythmforest.errors import InputError
from rhythmforest.model import Bools, Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit, all_units

_RANGE = re.compile(r"(\d+(?:\.\d+)?)\s*[-–]\s*(\d+(?:\.\d+)?)")


@dataclass(frozen=True, eq=False)
class Selection:
    """`columns` has a row of metadata for each text, and `sums` a row of its measures' sums."""

    texts: Sequence[Text]
    searched: Sequence[SearchedText]
    columns: pd.DataFrame
    sums: Floats

    @classmethod
    def of(cls, corpus: Corpus, texts: Sequence[Text]) -> Self:
        known = [
            {"group": text.group, "author": text.author, "pair": text.pair}
            | {"text_id": text.text_id, **text.columns}
            for text in texts
        ]
        columns = pd.DataFrame(known or {"text_id": []}, dtype=object).fillna("").astype(str)
        return cls(texts, searched_texts(corpus, texts), columns, stored_sums(texts))

    @cached_property
    def units(self) -> list[Unit]:
        return all_units(self.texts)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {text.text_id: number for number, text in enumerate(self.texts)}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The values of each column that has any."""
        values = {str(name): sorted(set(cells) - {""}) for name, cells in self.columns.items()}
        return {name: own for name, own in values.items() if own}

    def where(self, filters: Sequence[tuple[str, str]]) -> "Selection":
        """The texts that have, in each column named, one of the values given for it."""
        if not filters:
            return self
        allowed: dict[str, Bools] = {}
        for column, value in filters:
            allowed[column] = self._having(column, value) | allowed.get(column, False)
        kept = np.flatnonzero(np.all(list(allowed.values()), axis=0)).tolist()
        return Selection(
            [self.texts[number] for number in kept],
            [self.searched[number] for number in kept],
            self.columns.iloc[kept],
            self.sums[kept],
        )

    def _having(self, column: str, value: str) -> Bools:
        """Case does not matter, and a range such as 1850-1899 stands for the numbers in it."""
        if column not in self.choices:
            raise InputError(f"These texts have no column “{column}”. Remove that filter.")
        cells = self.columns[column]
        having = cells.str.casefold() == value.strip().casefold()
        if ends := _RANGE.fullmatch(value.strip()):
            numbers = pd.to_numeric(cells, errors="coerce")
            having |= numbers.between(float(ends[1]), float(ends[2]))
        if not having.any():
            some = ", ".join(self.choices[column][:8])
            raise InputError(f"No text has “{value}” as its {column}. Some that occur: {some}.")
        return having.to_numpy(bool)
