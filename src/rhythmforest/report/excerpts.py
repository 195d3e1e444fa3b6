"""Real words behind the codes: a text's opening, and phrases that show a context."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from rhythmforest.coding import WordRow

_SHOWN_WORDS = 110
_PHRASES = 2


@dataclass(frozen=True)
class Syllable:
    """A sentence end is one too, of the code 4."""

    letters: str
    code: str
    marked: bool = False

    @property
    def stressed(self) -> bool:
        return self.code in "13"


def syllables_of(row: WordRow) -> list[Syllable]:
    letters = [row.word or "."] if row.codes == "4" else row.syllables.split(".")
    return [Syllable(*pair) for pair in zip(letters, row.codes, strict=True)]


def prosodic_words(excerpt: Sequence[Sequence[Any]]) -> list[list[WordRow]]:
    """A text's first words, grouped as the coder joined them."""
    rows = (WordRow(*row) for row in excerpt)
    words, count = [], 0
    for _, members in groupby(
        rows, lambda row: (row.sentence, row.prosodic_word, row.codes == "4")
    ):
        words.append(list(members))
        count += len(words[-1])
        if count >= _SHOWN_WORDS:
            break
    return words


class Phrasebook:
    """Finds a context in texts' openings."""

    def __init__(self, excerpts: Iterable[Sequence[Sequence[Any]]]) -> None:
        self._rows = [WordRow(*row) for excerpt in excerpts for row in (*excerpt, _gap())]
        self._codes = "".join(row.codes for row in self._rows)
        self._row_of = [index for index, row in enumerate(self._rows) for _ in row.codes]

    def phrases(self, context: str) -> list[list[list[Syllable]]]:
        """Phrases from different places, as words of syllables, with the context's marked."""
        found: dict[str, list[list[Syllable]]] = {}
        position = 0
        while context and len(found) < _PHRASES:
            start = self._codes.find(context, position)
            if start < 0:
                break
            words = self._phrase(start, start + len(context))
            found.setdefault("".join(part.letters for word in words for part in word), words)
            position = start + max(len(context), len(self._codes) // 50)
        return list(found.values())

    def _phrase(self, start: int, stop: int) -> list[list[Syllable]]:
        """The whole prosodic words around these symbols, and the one before a sentence end."""
        first = start
        while first and self._codes[first] in "014" and self._codes[first - 1] != " ":
            first -= 1
        last = stop + len(re.split("[^01]", self._codes[stop : stop + 30])[0]) - 1
        words, position = [], first
        for row in self._rows[self._row_of[first] : self._row_of[last] + 1]:
            parts = enumerate(_with_hyphens(row), position)
            words.append([replace(part, marked=start <= at < stop) for at, part in parts])
            position += len(row.codes)
        return words


def _with_hyphens(row: WordRow) -> Iterator[Syllable]:
    """The syllables, with the hyphens that stand between them in the word."""
    rest = row.reading
    for syllable in syllables_of(row):
        hyphen = "-" if rest.startswith("-") else ""
        rest = rest[len(hyphen + syllable.letters) :]
        yield replace(syllable, letters=hyphen + syllable.letters)


def _gap() -> WordRow:
    """Stands between two texts, so that no phrase spans them."""
    return WordRow(0, "", "", "", 0, 0, " ", "")
