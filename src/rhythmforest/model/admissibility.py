"""Checking that codes are rhythm codes: that every sentence is ((20*1|3)0*)+4."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM, SENTENCE_END
from rhythmforest.model.symbols import Bools, Ints, Symbols, Texts, as_symbols, join, name_text


class Inadmissible(InputError):
    """Codes that no text can have. `position` counts from 0, within text number `sequence`."""

    def __init__(self, message: str, position: int = 0, sequence: int = 0) -> None:
        super().__init__(message)
        self.position = position
        self.sequence = sequence


def admissible_strings(length: int) -> list[str]:
    """Every string of this length that some state can read, in order."""
    strings = [""]
    for _ in range(length):
        strings = [child for string in strings for child in RHYTHM.children(string)]
    return sorted(strings)


def admissible_windows(windows: Ints, width: int) -> Bools:
    """Which of these codes of `width` symbols are admissible."""
    kinds = np.full(len(windows), RHYTHM.root_kind, np.uint8)
    for _ in range(width):
        windows, newest = np.divmod(windows, RHYTHM.size)
        kinds = RHYTHM.child_kinds[kinds, newest]
    return kinds > 0


def check_admissible(symbols: Texts) -> None:
    """Raise `Inadmissible` at the first symbol that cannot follow what came before it."""
    check_sequences([as_symbols(symbols)])


def check_sequences(sequences: list[Symbols]) -> None:
    symbols = join(sequences)
    starts = list(accumulate(map(len, sequences), initial=0))
    for place in _faults(symbols):
        index = bisect_right(starts, place) - 1
        # A text may begin inside a word, so up to its first symbol other than 0 all is allowed.
        if symbols[starts[index] : place].any():
            position = place - starts[index]
            message = name_text(index, len(sequences)) + _describe(sequences[index], position)
            raise Inadmissible(message, position, index)


def _faults(symbols: Symbols) -> Iterator[int]:
    """The automaton, run on all positions at once, with one bit for each.

    It demands two things. Zeros aside, every 2 is followed by a 1 and every 1 follows a 2.
    And a 4 is followed at once by a 2 or a 3.
    """
    zero, one, two, end = (
        np.packbits(symbols == symbol, bitorder="little") for symbol in (0, 1, 2, SENTENCE_END)
    )
    # Adding a bit just after each 2 carries it over any run of zeros, to the next other symbol.
    wants_one = _bits_of_sum(_later(two), zero) & ~zero
    faults = (wants_one ^ one) | (_later(end) & (zero | one | end))
    for byte in map(int, np.flatnonzero(faults > 0)):
        places = range(8 * byte, min(8 * byte + 8, len(symbols)))
        yield from (place for place in places if faults.item(byte) >> place % 8 & 1)


def _later(bits: NDArray[np.uint8]) -> NDArray[np.uint8]:
    moved = bits + bits
    moved[1:] |= bits[:-1] >> 7
    return moved


def _bits_of_sum(a: NDArray[np.uint8], b: NDArray[np.uint8]) -> NDArray[np.uint8]:
    total = int.from_bytes(a.tobytes(), "little") + int.from_bytes(b.tobytes(), "little")
    return np.frombuffer(total.to_bytes(len(a) + 1, "little"), np.uint8)[:-1]


def _describe(symbols: Symbols, position: int) -> str:
    last = symbols[np.flatnonzero(symbols[:position])[-1]]
    if last == SENTENCE_END:
        cause = "a sentence must begin with 2 or 3"
    elif last == 2:
        cause = "a word that begins with 2 needs its stressed syllable, 1, before it ends"
    else:
        cause = "the word already has its stressed syllable"
    before = "…" * (position > 12) + RHYTHM.spell(symbols[max(0, position - 12) : position])
    return (
        f"inadmissible codes at symbol {position + 1:,}: {symbols[position]} cannot follow "
        f"{before} ({cause}). Correct the codes. If they are not rhythm codes, fit them with "
        "their own --alphabet, or with --trees all."
    )
