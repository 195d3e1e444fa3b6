"""The distinct tokens that a coder has met, numbered, so that a text is an array of numbers."""

import gc
from array import array
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.chunks import Indices
from rhythmforest.coding.language import Language
from rhythmforest.coding.profile import Profile
from rhythmforest.coding.symbols.prosody import (
    JOINS_NEXT,
    JOINS_PREVIOUS,
    LEANS,
    LEANS_BACK,
    Symbols,
    word_marks,
)
from rhythmforest.coding.tokens import Token, Word


class Inventory:
    """The tokens that a coder has met, by their numbers. Token 0 is punctuation.

    Add tokens, and ask for their marks, only within `in_use`.
    """

    def __init__(self, language: Language, profile: Profile) -> None:
        self._lock = Lock()
        self.language = language
        self._backward = frozenset(profile.lean_backwards)
        self._joins = profile.vowels_across_words == "joined"
        self._glide_ids: list[int] = []
        # Token i has the marks from _mark_bounds[i] up to _mark_bounds[i + 1]; likewise its words.
        self._marks, self._mark_bounds = bytearray(), array("q", [0, 0])
        self._lines: list[str] = []  # each word, as `Alignment.words` has it
        self._details: list[tuple[int, str, bool, tuple[str, ...]]] = []  # the rest of its Word
        self._word_bounds = array("q", [0, 0])
        self._labels: dict[int, tuple[str, str]] = {}  # the rule and note of tokens that have one

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Lock out other threads, and pause the garbage collector, which would scan new words."""
        with self._lock:
            was_enabled = gc.isenabled()
            gc.disable()
            try:
                yield
            finally:
                if was_enabled:
                    gc.enable()

    def add(self, words: tuple[Word, ...], rule: str = "", note: str = "") -> int:
        """Store a new token, and return its number."""
        for reading, syllables, stress, own_rule, leans, own_note, overrides in words:
            self._lines.append(f"{reading}\t{' '.join(syllables)}\t{own_note or note}")
            self._details.append((stress, own_rule, leans, overrides))
            every = leans and LEANS | LEANS_BACK * (reading in self._backward)
            first = self._joins and JOINS_PREVIOUS * self.language.joins_previous(reading)
            last = self._joins and JOINS_NEXT * self.language.joins_next(reading)
            self._marks += word_marks(len(syllables), stress, every, first, last)
        self._mark_bounds.append(len(self._marks))
        self._word_bounds.append(len(self._lines))
        number = len(self._word_bounds) - 2
        if self._joins and words and words[0].reading in self.language.classes["glide"]:
            self._glide_ids.append(number)
        if rule or note:
            self._labels[number] = rule, note
        return number

    def token(self, number: int) -> Token:
        """The token with this number."""
        words = []
        for place in range(self._word_bounds[number], self._word_bounds[number + 1]):
            reading, syllables, note = self._lines[place].split("\t")
            stress, rule, leans, overrides = self._details[place]
            words.append(Word(reading, syllables.split(" "), stress, rule, leans, note, overrides))
        return Token(tuple(words), *self._labels.get(number, ()))

    def marks_of(self, token_ids: Indices) -> tuple[Symbols, Indices]:
        """The marks of these tokens in a row, and how many each has."""
        places, sizes = _ranges(self._mark_bounds, token_ids)
        return np.frombuffer(self._marks, np.uint8).take(places), sizes

    def glides_in(self, token_ids: Indices) -> Indices:
        """The places of words such as Spanish y, which is a consonant between two vowels."""
        return (
            np.isin(token_ids, self._glide_ids).nonzero()[0] if self._glide_ids else token_ids[:0]
        )

    def words_of(self, token_ids: Indices) -> tuple[Indices, Indices]:
        """The numbers of these tokens' words in a row, and how many each has."""
        with self.in_use():
            return _ranges(self._word_bounds, token_ids)

    def distinct_words(self, ids: Indices) -> tuple[list[str], NDArray[np.int32]]:
        """The distinct words among `ids`, as `Alignment.words` has them; and each id's place there.

        Their order depends on the text alone, and not on what was coded before it.
        """
        positions = np.arange(len(ids), dtype=np.int32)
        scratch = np.empty(len(self._lines), np.int32)
        scratch[ids] = positions
        distinct = ids[scratch[ids] == positions]
        scratch[distinct] = positions[: len(distinct)]
        return list(map(self._lines.__getitem__, distinct.tolist())), scratch[ids]

    def count_readings(self, ids: Indices) -> Counter[str]:
        """How often each reading occurs among the words with these numbers."""
        return Counter([self._lines[each].partition("\t")[0] for each in ids.tolist()])


def _ranges(bounds: "array[int]", ids: Indices) -> tuple[Indices, Indices]:
    """range(bounds[i], bounds[i + 1]) for each i of `ids`, joined; and the ranges' lengths."""
    stops = np.frombuffer(bounds, np.int64)[1:].take(ids)
    sizes = stops - np.frombuffer(bounds, np.int64).take(ids)
    places = (stops - sizes.cumsum()).repeat(sizes)
    places += np.arange(len(places))
    return places, sizes
