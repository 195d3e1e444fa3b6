"""Choosing some texts of a corpus by their metadata, as a person types it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from rhythmforest.concordance.search import searched_texts
from rhythmforest.model import Array, Bools
from rhythmforest.stats.corpus import Corpus, cells

_NUMBER = r"(\d+(?:\.\d+)?)"
_RANGE = re.compile(rf"{_NUMBER}\s*[-–]\s*{_NUMBER}")
AS_TYPED = str.maketrans("\u2010\u2011’", "--'")  # printers' hyphens and apostrophe


def folded(text: str) -> str:
    """The text without capitals, accents or spare spaces, for comparing with what was typed."""
    letters = unicodedata.normalize("NFD", " ".join(text.casefold().translate(AS_TYPED).split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Selection(Corpus):
    """A corpus that can be filtered. Its further column `searched` has each `SearchedText`."""

    @classmethod
    def over(cls, corpus: Corpus) -> Self:
        """All the texts of a corpus."""
        return cls(**vars(corpus.assign({"searched": cells(searched_texts(corpus))})))

    @cached_property
    def _described(self) -> dict[str, Array]:
        own = {name: self[name] for name in ("group", "text_id", "unit")}
        return {"group": own["group"]} | self.metadata | own

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each text's position, by its text_id."""
        return {text_id: number for number, text_id in enumerate(self["text_id"])}

    def row(self, text_id: str) -> dict[str, str]:
        """A text's metadata. Its title is its text_id, if it has no other."""
        row = {name: column[self.numbers[text_id]] for name, column in self._described.items()}
        return row | {"title": row["title"] or text_id}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The values that a filter offers: the groups, and those of each column that varies."""
        values = {name: set(column.tolist()) for name, column in self._described.items()}
        return {
            name: sorted(sorted(own - {""}), key=folded)
            for name, own in values.items()
            if name == "group" or (len(own) > 1 and name not in (self.group_by, "unit"))
        }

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
        own, wanted = self._described.get(column, [""] * len(self)), {value}
        if ends := _RANGE.fullmatch(value):
            numbers = filter(re.compile(_NUMBER).fullmatch, set(own))
            wanted.update(n for n in numbers if float(ends[1]) <= float(n) <= float(ends[2]))
        return np.array([cell in wanted for cell in own], bool)

    def where(self, filters: Sequence[tuple[str, str]]) -> Self:
        """The texts that have, in each column named, one of the values given for it."""
        allowed: dict[str, Bools] = {}
        for column, value in filters:
            allowed[column] = self.having(column, value) | allowed.get(column, False)
        return self.take(np.all(list(allowed.values()), axis=0)) if allowed else self
