"""An alphabet: the letters of a kind of sequence, and which strings of them can occur."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from string import ascii_lowercase, digits
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rhythmforest.errors import InputError
from rhythmforest.model.limits import MAX_LETTERS, whole_number

START = 0
_SPACES = dict.fromkeys(code for code in range(0x3001) if chr(code).isspace())


@dataclass(frozen=True)
class Alphabet:
    """Letters, and an automaton that reads them. A symbol is a letter's place in `letters`.

    `moves[state][symbol]` is the next state. A string is admissible if some state can read it.
    Its kind is the set of those states, as bits: 0 if it is inadmissible.
    """

    letters: str
    moves: tuple[dict[int, int], ...] = field(hash=False, repr=False)
    sentence_end: int | None = None

    @property
    def size(self) -> int:
        """The number of letters."""
        return len(self.letters)

    @property
    def restricted(self) -> bool:
        """Whether some strings of the letters cannot occur."""
        return len(self.moves) > 1

    @property
    def is_rhythm(self) -> bool:
        """Whether these are the rhythm code's letters, be they restricted or not."""
        return self.sentence_end is not None

    @property
    def description(self) -> str:
        """The letters, as a message names them."""
        if digits.startswith(self.letters):
            return f"the digits 0 to {self.letters[-1]}"
        return f"the letters {self.letters}"

    def unrestricted(self) -> "Alphabet":
        """The same letters, in any order."""
        return in_any_order(self.letters, self.sentence_end)

    def encode(self, string: str) -> int:
        """A string as a number in base `size`, with its oldest symbol most significant."""
        code = 0
        for letter in string:
            code = code * self.size + self.letters.index(letter)
        return code

    def decode(self, code: int, length: int) -> str:
        """The string of this length whose `encode` is `code`."""
        return self.spell([code // self.size**place % self.size for place in range(length)])[::-1]

    def spell(self, symbols: ArrayLike) -> str:
        """Symbols as a string of letters."""
        return np.asarray(symbols, np.uint8).tobytes().decode("ascii").translate(self.letters)

    @cached_property
    def numbering(self) -> dict[int, int | None]:
        """A table for `str.translate` from letters to symbols. It deletes white space."""
        symbols = {ord(letter): symbol for symbol, letter in enumerate(self.letters)}
        return dict.fromkeys(range(self.size), self.size) | _SPACES | symbols

    @cached_property
    def numbers(self) -> NDArray[np.uint8] | None:
        """The numbers that stand for the letters, if the letters are digits out of place."""
        if set(self.letters) <= set(digits) and not digits.startswith(self.letters):
            return np.array(list(map(int, self.letters)), np.uint8)
        return None

    def as_numbers(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Symbols as a user gives and gets them in an array."""
        return symbols if self.numbers is None else self.numbers[symbols]

    @property
    def root_kind(self) -> int:
        """The kind of the empty string, which every state can read."""
        return (1 << len(self.moves)) - 1

    @cached_property
    def child_kinds(self) -> NDArray[np.uint8]:
        """A table whose cell [kind of s, a] is the kind of the longer string a·s."""
        table = np.zeros((self.root_kind + 1, self.size), np.uint8)
        kinds = np.arange(len(table), dtype=np.uint8)
        for state, moves in enumerate(self.moves):
            for symbol, following in moves.items():
                table[:, symbol] |= (kinds >> following & 1) << state
        return table

    def kind(self, string: str) -> int:
        """The set of states that can read a string, as bits."""
        kind = self.root_kind
        for letter in reversed(string):
            kind = self.child_kinds.item(kind, self.letters.index(letter))
        return kind

    def admits(self, string: str) -> bool:
        """Whether the string can occur."""
        return self.kind(string) > 0

    def children(self, context: str) -> tuple[str, ...]:
        """The admissible contexts that are one symbol older."""
        kinds = self.child_kinds[self.kind(context)].tolist()
        return tuple(a + context for a, kind in zip(self.letters, kinds, strict=True) if kind)

    def leaves(self, inner: Set[str]) -> tuple[str, ...]:
        """The leaves of the tree that splits these nodes, in drawing order."""
        return self.in_order({"", *(s for node in inner for s in self.children(node))} - inner)

    def in_order(self, contexts: Iterable[str]) -> tuple[str, ...]:
        """The contexts, sorted as a drawn tree has them."""
        return tuple(sorted(contexts, key=self.drawing_order))

    def drawing_order(self, context: str) -> str:
        """A key that sorts by the newest symbol, then by the one before it."""
        return context[::-1].translate(self.numbering)


@lru_cache(maxsize=64)
def in_any_order(letters: str, sentence_end: int | None = None) -> Alphabet:
    """The alphabet in which any of these letters may follow any other."""
    return Alphabet(letters, (dict.fromkeys(range(len(letters)), START),), sentence_end)


# An alphabet as users give it: "ACGT", a list of letters, or how many there are.
Letters: TypeAlias = str | int | Iterable[str | int] | Alphabet


def read_alphabet(given: object) -> Alphabet:
    """The alphabet that a user gives, as any of `Letters`, checked."""
    if isinstance(given, Alphabet):
        return given
    if not isinstance(given, Iterable):
        size = whole_number("the size of an alphabet", given, 2, MAX_LETTERS)
        return in_any_order((digits + ascii_lowercase)[:size])
    if isinstance(given, str):
        given = unicodedata.normalize("NFC", given)
    letters = [str(letter) for letter in (sorted(given) if isinstance(given, Set) else given)]
    for letter, times in Counter(letters).items():
        if len(letter) != 1 or not letter.isprintable() or letter in " ,>#":
            raise InputError(
                f"the alphabet holds {letter!r}. A letter is one visible character other than "
                "a comma, > or #. Write the letters together, as in ACGT."
            )
        if times > 1:
            raise InputError(f"the alphabet holds {letter!r} {times} times. Give each letter once.")
    if not 2 <= len(letters) <= MAX_LETTERS:
        raise InputError(
            f"an alphabet has 2 to {MAX_LETTERS} letters, written together as in ACGT, "
            f"not {len(letters):,}."
        )
    return in_any_order("".join(letters))


# The rhythm code. A sentence is ((20*1|3)0*)+4.
SENTENCE_END = 4
_BEFORE_STRESS, _AFTER_STRESS = 1, 2
MOVES = (
    {2: _BEFORE_STRESS, 3: _AFTER_STRESS},
    {0: _BEFORE_STRESS, 1: _AFTER_STRESS},
    {0: _AFTER_STRESS, 2: _BEFORE_STRESS, 3: _AFTER_STRESS, SENTENCE_END: START},
)
RHYTHM = Alphabet("01234", MOVES, SENTENCE_END)
