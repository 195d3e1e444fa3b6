"""Coded texts as arrays of symbols: reading what users pass, and checking rhythm codes.

Rhythm codes are admissible if every sentence is ((20*1|3)0*)+4.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM, SENTENCE_END, Alphabet

_BLOCK = 1 << 16  # numbers at a time: checked and copied while in the processor's cache

Array: TypeAlias = NDArray[Any]
Symbols: TypeAlias = NDArray[np.uint8]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Bools: TypeAlias = NDArray[np.bool_]
# One text (an array, a list of numbers or a string of letters), or any number of such texts.
Texts: TypeAlias = str | Iterable[Any]


def as_symbols(text: Texts, alphabet: Alphabet = RHYTHM, where: str = "") -> Symbols:
    """One text as an array. White space in a string means nothing."""
    if isinstance(text, list | tuple) and text and _are_letters(text):
        text = "".join(text)
    if isinstance(text, str):
        text = unicodedata.normalize("NFC", text)
        numbered = bytearray(text.translate(alphabet.numbering), "ascii", "replace")
        given = values = np.frombuffer(numbered, np.uint8)
    else:
        given = values = _numbers(text, where)
        if alphabet.numbers is not None:
            matches = [given == number for number in alphabet.numbers]
            values = np.select(matches, range(alphabet.size), alphabet.size)
    symbols = _narrow(values, alphabet.size)
    if symbols is None:
        position = int(np.argmin(np.isin(values, range(alphabet.size))))
        found = "".join(text.split())[position] if isinstance(text, str) else given[position].item()
        raise InputError(
            f"{where}symbol {position + 1:,} is {found!r}, but {_rule(text, alphabet)}"
        )
    return symbols


def _rule(text: Texts, alphabet: Alphabet) -> str:
    if alphabet.is_rhythm:
        return (
            f"codes are {alphabet.description}. Raw text must be coded first, with code_text; "
            "other sequences need their alphabet."
        )
    if isinstance(text, str) or alphabet.numbers is not None:
        return f"the alphabet has only {alphabet.description}. Correct it, or add it to them."
    return f"numbers stand for the places of the letters, 0 to {alphabet.size - 1}."


def as_sequences(texts: Texts, alphabet: Alphabet = RHYTHM) -> list[Symbols]:
    """One text or several, as a list of arrays."""
    if isinstance(texts, str | bytes | Mapping) or not isinstance(texts, Iterable):
        return [as_symbols(texts, alphabet)]
    if isinstance(texts, np.ndarray) and texts.ndim < 2 and texts.dtype.kind not in "OU":
        return [as_symbols(texts, alphabet)]
    items: list[Any] = list(texts)
    if items and _are_letters(items):
        return [as_symbols("".join(items), alphabet)]
    if items and not isinstance(items[0], Iterable):
        return [as_symbols(items, alphabet)]
    ready = len(items) > 1 and alphabet.numbers is None and all(map(_is_bytes, items))
    if ready and join(items).max(initial=0) < alphabet.size:  # one check of all beats one of each
        return items
    return [as_symbols(item, alphabet, name_text(i, len(items))) for i, item in enumerate(items)]


def name_text(index: int, total: int) -> str:
    """How a message about one of several texts begins."""
    return f"text {index + 1}: " if total > 1 else ""


def join(sequences: list[Symbols]) -> Symbols:
    """The sequences one after another, in one array."""
    return (
        sequences[0] if len(sequences) == 1 else np.concatenate([np.zeros(0, np.uint8), *sequences])
    )


def _is_bytes(text: object) -> bool:
    return type(text) is np.ndarray and text.dtype == np.uint8 and text.ndim == 1


def _are_letters(items: Iterable[Any]) -> bool:
    return all(isinstance(item, str) and len(item) == 1 for item in items)


def _numbers(text: Any, where: str) -> Array:
    if isinstance(text, list):
        with suppress(TypeError, ValueError):  # several times faster than NumPy's conversion
            return np.frombuffer(bytearray(text), np.uint8)
    with suppress(ValueError):  # NumPy's refusal of a ragged list
        values = np.asarray(text)
        if values.ndim == 1 and values.dtype.kind in "iuf":
            return values
    raise InputError(
        f"{where}expected codes (a string, or a flat list or array of numbers), "
        f"but got {type(text).__name__} {text!r:.40}."
    )


def _narrow(values: Array, size: int) -> Symbols | None:
    """The values as bytes, or None if one is not a symbol."""
    if values.dtype == np.uint8:
        return np.ascontiguousarray(values) if values.max(initial=0) < size else None
    if values.dtype.kind == "f":
        return values.astype(np.uint8) if np.isin(values, range(size)).all() else None
    # Read as unsigned, a negative number is huge, so the maximum checks both ends.
    unsigned = values.view(values.dtype.str.replace("i", "u"))
    symbols = np.empty(len(values), np.uint8)
    for start in range(0, len(values), _BLOCK):
        block = unsigned[start : start + _BLOCK]
        if block.max() >= size:
            return None
        symbols[start : start + _BLOCK] = block
    return symbols


class Inadmissible(InputError):
    """Codes that no text can have. `position` counts from 0, within text number `sequence`."""

    def __init__(self, message: str, position: int = 0, sequence: int = 0) -> None:
        super().__init__(message)
        self.position = position
        self.sequence = sequence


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
    """Raise `Inadmissible` at the first fault in any of these texts."""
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
    """The places of inadmissible symbols, found for all at once with a bit for each.

    Zeros aside, every 2 must be followed by a 1 and every 1 must follow a 2. And a 4 must be
    followed at once by a 2 or a 3.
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
