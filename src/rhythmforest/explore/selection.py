"""Some texts of one corpus: choosing them by their columns, and averaging over their units."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from rhythmforest.concordance.search import SearchedText, searched_texts
from rhythmforest.concordance.values import owners, stored_sums
from rhythmforest.model import Bools, Floats, Ints
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit, all_units

_RANGE = re.compile(r"(\d+(?:\.\d+)?)\s*[-–]\s*(\d+(?:\.\d+)?)")
AS_TYPED = str.maketrans("\u2010\u2011’", "--'")  # printers' hyphens and apostrophe
_SHUFFLES = 99  # the fewest that a design takes; only its means are used


def folded(text: str) -> str:
    """The text without capitals, accents or spare spaces, for comparing with what was typed."""
    letters = unicodedata.normalize("NFD", " ".join(text.casefold().translate(AS_TYPED).split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True, eq=False)
class Selection:
    """Chosen texts. `columns` has a row of metadata for each, and `sums` its measures' sums."""

    texts: Sequence[Text]
    searched: Sequence[SearchedText]
    columns: pd.DataFrame
    sums: Floats

    @classmethod
    def of(cls, corpus: Corpus, texts: Sequence[Text]) -> Self:
        """These texts of the corpus."""
        known = [
            {"group": text.group, "author": text.author, "year": "", "title": "", "pair": text.pair}
            | {"text_id": text.text_id, **text.columns}
            for text in texts
        ]
        columns = pd.DataFrame(known or {"text_id": []}, dtype=object).fillna("").astype(str)
        return cls(texts, searched_texts(corpus, texts), columns, stored_sums(texts))

    @cached_property
    def triples(self) -> Ints:
        """Each text's counts of three syllables, with sentence ends deleted, shape (texts, 125)."""
        return np.array([text.run_on_triples for text in self.texts], np.int64).reshape(-1, 125)

    @cached_property
    def units(self) -> list[Unit]:
        """The units of evidence: authors, or texts where those are compared."""
        return all_units(self.texts)

    @cached_property
    def unit_names(self) -> pd.DataFrame:
        """Each unit's `group`, its name as `unit`, and as `column` the one that has that name."""
        names = [(u.group, u.name, u.kind.replace("text", "text_id")) for u in self.units]
        return pd.DataFrame(names, columns=["group", "unit", "column"])

    def by_unit(self, values: Floats | Ints) -> Floats:
        """The sum of each unit's texts, from a value for each text."""
        members = owners(self.texts, [unit.texts for unit in self.units])
        return np.bincount(members + 1, values, len(self.units) + 1)[1:].astype(float)

    def tested_means(self, by_unit: Floats) -> dict[str, float]:
        """Two groups' means as the report tests them, within strata and pairs; else nothing."""
        if self.unit_names["group"].nunique() != 2:
            return {}
        ((a, b, design),) = pair_designs(self.texts, _SHUFFLES, 0)
        values = dict(zip(((u.group, u.name) for u in self.units), by_unit, strict=True))
        tested = np.array([[values[unit.group, unit.name]] for unit in design.units])
        rows = mean_differences(design, tested)
        return {a: rows[0]["mean_a"], b: rows[0]["mean_b"]} if rows else {}

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each text's position, by its text_id."""
        return {text_id: number for number, text_id in enumerate(self.columns["text_id"])}

    def column(self, name: str) -> list[str]:
        """Each text's cell in a column of metadata; empty where it has none."""
        return self.columns[name].tolist() if name in self.columns else [""] * len(self.columns)

    def row(self, text_id: str) -> dict[str, str]:
        """A text's metadata. Its title is its text_id, if it has no other."""
        row = {str(name): cell for name, cell in self.columns.iloc[self.numbers[text_id]].items()}
        return row | {"title": row["title"] or text_id}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The values of each column that has any."""
        values = {str(name): set(cells) - {""} for name, cells in self.columns.items()}
        return {name: sorted(sorted(own), key=folded) for name, own in values.items() if own}

    def meant(self, column: str, typed: str) -> list[str]:
        """The values that someone may mean by what they typed, whatever its capitals and accents.

        A part of a value will do, and a range such as 1850-1899 stands for itself.
        """
        values, plain = self.choices.get(column, []), folded(typed)
        if typed in values:
            return [typed]
        same = [value for value in values if folded(value) == plain]
        if not same and _RANGE.fullmatch(typed) and self.having(column, typed).any():
            return [typed]
        return same or [value for value in values if plain in folded(value)]

    def having(self, column: str, value: str) -> Bools:
        """Which texts have this value in a column, or a number in this range."""
        if column not in self.choices:
            return np.zeros(len(self.columns), bool)
        cells = self.columns[column]
        having = cells == value
        if ends := _RANGE.fullmatch(value):
            having |= pd.to_numeric(cells, errors="coerce").between(float(ends[1]), float(ends[2]))
        return having.to_numpy(bool)

    def where(self, filters: Sequence[tuple[str, str]]) -> "Selection":
        """The texts that have, in each column named, one of the values given for it."""
        if not filters:
            return self
        allowed: dict[str, Bools] = {}
        for column, value in filters:
            allowed[column] = self.having(column, value) | allowed.get(column, False)
        kept = np.flatnonzero(np.all(list(allowed.values()), axis=0)).tolist()
        return Selection(
            [self.texts[number] for number in kept],
            [self.searched[number] for number in kept],
            self.columns.iloc[kept],
            self.sums[kept],
        )
