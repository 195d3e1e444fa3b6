"""From marks to symbols: unstressed words lean on a stressed one, and sentences end.

Each word has one *mark* per syllable: the code that it would have alone, plus the bits below.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.profile import Profile

Symbols = NDArray[np.uint8]

STRESSED, FIRST, END = 1, 2, 4
LEANS, LEANS_BACK = 8, 16  # on every syllable of an unstressed word; the second implies the first
PAUSE = 32  # punctuation follows, which no word leans across
JOINS_NEXT, JOINS_PREVIOUS = 64, 128  # the vowel can share a syllable with the next word's, or last


@lru_cache(maxsize=1024)
def word_marks(size: int, stress: int, every: int = 0, first: int = 0, last: int = 0) -> bytes:
    """The marks of a word, with further bits on `every` syllable, the `first` and the `last`."""
    marks = bytearray([every]) * size
    marks[0] |= FIRST | first
    marks[-stress] |= STRESSED
    marks[-1] |= last
    return bytes(marks)


def to_symbols(marks: Symbols, profile: Profile) -> Symbols:
    """One symbol for each mark. Every sentence of `marks` has a word and an end."""
    # A phrase is the syllables that may lean on each other.
    closes_phrase = marks & (END | PAUSE) > 0
    closes_phrase[:-1] |= marks[1:] == END
    marks = marks & np.uint8(STRESSED | FIRST | END | LEANS | LEANS_BACK)
    if profile.lean_backwards:
        _lean_back(marks, closes_phrase)
    for last in (closes_phrase & (marks >= LEANS)).nonzero()[0].tolist():
        _settle_stranded_words(marks, closes_phrase, last, profile.stranded_words == "stressed")
    leans = marks >> 3
    # A leaning syllable loses its stress, and the one after it starts no prosodic word.
    marks &= ~(leans * np.uint8(LEANS | STRESSED))
    marks[1:] &= ~(leans[:-1] * np.uint8(FIRST))
    return marks


def _lean_back(marks: Symbols, closes_phrase: NDArray[np.bool_]) -> None:
    """Such words join a stressed word before them. Without one they lean forwards."""
    is_backward = marks >= LEANS_BACK
    opens_phrase = np.roll(closes_phrase, 1)
    anchors = np.where(is_backward & ~opens_phrase, 0, np.arange(len(marks)))
    has_host = marks[np.maximum.accumulate(anchors)] < LEANS
    marks &= ~np.uint8(LEANS_BACK)
    marks[is_backward & has_host] = 0


def _settle_stranded_words(
    marks: Symbols, closes_phrase: NDArray[np.bool_], last: int, is_stressed: bool
) -> None:
    """Unstressed words that close a phrase join the word before, or the last is stressed."""
    first = last
    if not is_stressed:
        while marks[first] >= LEANS and not closes_phrase[first - 1]:
            first -= 1
        if marks[first] < LEANS:
            marks[first + 1 : last + 1] = 0
            return
    first = last
    while not marks[first] & FIRST:
        first -= 1
    marks[first : last + 1] -= LEANS


def shuffle_words(marks: Symbols, seed: int) -> NDArray[np.intp]:
    """An order of the marks that shuffles the words within each sentence."""
    ends = marks == END
    starts = (marks & FIRST > 0) | ends
    sentence = (np.cumsum(ends) - ends)[starts]
    lots = np.where(ends[starts], 1.0, np.random.default_rng(seed).random(len(sentence)))
    return np.argsort((2 * sentence + lots)[np.cumsum(starts) - 1], kind="stable")
