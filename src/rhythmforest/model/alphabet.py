"""An alphabet: the letters of a kind of sequence, and which strings of them can occur."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

START = 0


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
        return len(self.letters)

    @property
    def restricted(self) -> bool:
        return len(self.moves) > 1

    @property
    def description(self) -> str:
        if "0123456789".startswith(self.letters):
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
        return self.spell([code // self.size**place % self.size for place in range(length)])[::-1]

    def spell(self, symbols: ArrayLike) -> str:
        return np.asarray(symbols, np.uint8).tobytes().decode("ascii").translate(self.letters)

    @cached_property
    def numbering(self) -> dict[int, int]:
        """For `str.translate`: a letter becomes its symbol, and no other character does."""
        symbols = {ord(letter): symbol for symbol, letter in enumerate(self.letters)}
        return dict.fromkeys(range(self.size), self.size) | symbols

    @property
    def root_kind(self) -> int:
        """The kind of the empty string, which every state can read."""
        return (1 << len(self.moves)) - 1

    @cached_property
    def child_kinds(self) -> NDArray[np.uint8]:
        """At [kind of s, a], the kind of a·s."""
        table = np.zeros((self.root_kind + 1, self.size), np.uint8)
        kinds = np.arange(len(table), dtype=np.uint8)
        for state, moves in enumerate(self.moves):
            for symbol, following in moves.items():
                table[:, symbol] |= (kinds >> following & 1) << state
        return table

    def kind(self, string: str) -> int:
        kind = self.root_kind
        for letter in reversed(string):
            kind = self.child_kinds.item(kind, self.letters.index(letter))
        return kind

    def admits(self, string: str) -> bool:
        return self.kind(string) > 0

    def children(self, context: str) -> tuple[str, ...]:
        """The admissible contexts that are one symbol older."""
        kinds = self.child_kinds[self.kind(context)].tolist()
        return tuple(a + context for a, kind in zip(self.letters, kinds, strict=True) if kind)

    def leaves(self, inner: Set[str]) -> tuple[str, ...]:
        """The leaves of the tree that splits these nodes, in drawing order."""
        return self.in_order({"", *(s for node in inner for s in self.children(node))} - inner)

    def in_order(self, contexts: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(contexts, key=self.drawing_order))

    def drawing_order(self, context: str) -> str:
        """A key that sorts by the newest symbol, then by the one before it."""
        return context[::-1].translate(self.numbering)


@lru_cache(maxsize=64)
def in_any_order(letters: str, sentence_end: int | None = None) -> Alphabet:
    return Alphabet(letters, (dict.fromkeys(range(len(letters)), START),), sentence_end)


# The rhythm code. A sentence is ((20*1|3)0*)+4.
SENTENCE_END = 4
_BEFORE_STRESS, _AFTER_STRESS = 1, 2
MOVES = (
    {2: _BEFORE_STRESS, 3: _AFTER_STRESS},
    {0: _BEFORE_STRESS, 1: _AFTER_STRESS},
    {0: _AFTER_STRESS, 2: _BEFORE_STRESS, 3: _AFTER_STRESS, SENTENCE_END: START},
)
RHYTHM = Alphabet("01234", MOVES, SENTENCE_END)
