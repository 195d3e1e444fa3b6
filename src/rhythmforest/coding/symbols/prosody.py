"""From words to symbols: unstressed words find their host, and sentences their end.

Each word gives one *mark* per syllable, which is the code that it would have alone. The marks of
an unstressed word have the bit LEANS besides. Marks are characters, since joining strings is the
quickest way to put millions of them in a row.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Symbols = NDArray[np.uint8]

STRESSED, FIRST, END, LEANS = 1, 2, 4, 8
END_MARK = chr(END)


@lru_cache(maxsize=256)
def word_marks(size: int, stress: int, leans: bool) -> str:
    marks = bytearray([LEANS * leans]) * size
    marks[0] |= FIRST
    marks[-stress] |= STRESSED
    return marks.decode()


def sounding(marks: Symbols) -> NDArray[np.bool_]:
    """Which marks give a symbol: all but the ends of sentences without words."""
    ends: NDArray[np.bool_] = marks == END
    ends[1:] &= ends[:-1]
    return ~ends


def to_symbols(marks: Symbols) -> Symbols:
    """One symbol for each mark. Every sentence of `marks` has a word and an end."""
    marks = marks.copy()
    leaning = marks >= LEANS
    for last in np.flatnonzero(leaning[:-1] & (marks[1:] == END)).tolist():
        _settle_last_words(marks, last)
    leans = marks >> 3
    # A leaning syllable loses its stress, and the one after it starts no prosodic word.
    marks &= ~(leans * np.uint8(LEANS | STRESSED))
    marks[1:] &= ~(leans[:-1] * np.uint8(FIRST))
    return marks


def _settle_last_words(marks: Symbols, last: int) -> None:
    """Unstressed words that close a sentence join the word before, or the last is stressed."""
    first = last
    while first and marks[first - 1] >= LEANS:
        first -= 1
    if first and marks[first - 1] != END:
        marks[first : last + 1] = 0
        return
    start = last
    while not marks[start] & FIRST:
        start -= 1
    marks[start : last + 1] -= LEANS


def shuffle_words(marks: Symbols, seed: int) -> NDArray[np.intp]:
    """An order of the marks that shuffles the words within each sentence."""
    ends = marks == END
    starts = (marks & FIRST > 0) | ends
    sentence = (np.cumsum(ends) - ends)[starts]
    lots = np.where(ends[starts], 1.0, np.random.default_rng(seed).random(len(sentence)))
    return np.argsort((2 * sentence + lots)[np.cumsum(starts) - 1], kind="stable")
