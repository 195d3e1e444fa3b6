"""The distinct tokens that a coder has met, numbered, so that a text is an array of numbers."""

import gc
from array import array
from collections import Counter, defaultdict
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

# A Word is kept in two parts, which give the garbage collector nothing to scan. Its line is its
# reading, syllables and note, with tabs between them. Its traits are shared with many other words.
_Traits = tuple[int, str, bool, tuple[str, ...]]  # stress, rule, leans, overrides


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
        self.lines: list[str] = []
        self._readings: list[str] = []
        self._traits: list[_Traits] = []
        self._shared_traits: dict[_Traits, _Traits] = {}
        self._word_bounds = array("q", [0, 0])
        self._labels: dict[int, tuple[str, str]] = {}  # the rule and note of tokens that have one
        self._word_ids = array("i")  # for each word, the first with the same line and stress
        self._first_by_stress: defaultdict[int, dict[str, int]] = defaultdict(dict)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Keeps out other threads, and the garbage collector, which would scan every new word."""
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
            self.lines.append(f"{reading}\t{' '.join(syllables)}\t{own_note or note}")
            self._readings.append(reading)
            traits = stress, own_rule, leans, overrides
            self._traits.append(self._shared_traits.setdefault(traits, traits))
            every = leans and LEANS | LEANS_BACK * (reading in self._backward)
            first = self._joins and JOINS_PREVIOUS * self.language.joins_previous(reading)
            last = self._joins and JOINS_NEXT * self.language.joins_next(reading)
            self._marks += word_marks(len(syllables), stress, every, first, last)
        self._mark_bounds.append(len(self._marks))
        self._word_bounds.append(len(self.lines))
        number = len(self._word_bounds) - 2
        if self._joins and words and words[0].reading in self.language.classes["glide"]:
            self._glide_ids.append(number)
        if rule or note:
            self._labels[number] = rule, note
        return number

    def token(self, number: int) -> Token:
        """The token with this number."""
        ids = range(self._word_bounds[number], self._word_bounds[number + 1])
        return Token(tuple(map(self.word, ids)), *self._labels.get(number, ()))

    def word(self, id_: int) -> Word:
        """The spoken word with this number."""
        reading, syllables, note = self.lines[id_].split("\t")
        stress, rule, leans, overrides = self._traits[id_]
        return Word(reading, syllables.split(" "), stress, rule, leans, note, overrides)

    def marks_of(self, token_ids: Indices) -> tuple[Symbols, Indices]:
        """The marks of these tokens in a row, and how many each has."""
        places, sizes = _ranges(self._mark_bounds, token_ids)
        return np.frombuffer(self._marks, np.uint8).take(places), sizes

    def glides_in(self, token_ids: Indices) -> Indices:
        """The places of words such as Spanish y, which is a consonant between two vowels."""
        return (
            np.isin(token_ids, self._glide_ids).nonzero()[0] if self._glide_ids else token_ids[:0]
        )

    def words_of(self, token_ids: Indices) -> tuple[NDArray[np.int32], Indices]:
        """The numbers of these tokens' words in a row, and how many each has."""
        with self.in_use():
            self._number_new_words()
            places, sizes = _ranges(self._word_bounds, token_ids)
            return np.frombuffer(self._word_ids, np.int32).take(places), sizes

    def distinct_words(self, ids: NDArray[np.int32]) -> tuple["Vocabulary", NDArray[np.int32]]:
        """The words that `ids` name, in an order that the text alone decides; and ids into them."""
        positions = np.arange(len(ids), dtype=np.int32)
        scratch = np.empty(len(self.lines), np.int32)
        scratch[ids] = positions
        distinct = ids[scratch[ids] == positions]
        scratch[distinct] = positions[: len(distinct)]
        return Vocabulary(self, distinct.tolist()), scratch[ids]

    def count_readings(self, ids: NDArray[np.int32]) -> Counter[str]:
        """How often each reading occurs among the words with these numbers."""
        return Counter(map(self._readings.__getitem__, ids.tolist()))

    def _number_new_words(self) -> None:
        for id_ in range(len(self._word_ids), len(self.lines)):
            firsts = self._first_by_stress[self._traits[id_][0]]
            self._word_ids.append(firsts.setdefault(self.lines[id_], id_))


class Vocabulary:
    """Some of an inventory's words. A Word is made only when it is asked for."""

    def __init__(self, inventory: Inventory, ids: list[int]) -> None:
        self._inventory, self._ids = inventory, ids

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: int) -> Word:
        return self._inventory.word(self._ids[index])

    def lines(self) -> list[str]:
        """Each word's reading, syllables and note, parted by tabs; the syllables by spaces."""
        return list(map(self._inventory.lines.__getitem__, self._ids))


def _ranges(bounds: "array[int]", ids: Indices) -> tuple[Indices, Indices]:
    """range(bounds[i], bounds[i + 1]) for each i of `ids`, joined; and the ranges' lengths."""
    stops = np.frombuffer(bounds, np.int64)[1:].take(ids)
    sizes = stops - np.frombuffer(bounds, np.int64).take(ids)
    places = (stops - sizes.cumsum()).repeat(sizes)
    places += np.arange(len(places))
    return places, sizes
