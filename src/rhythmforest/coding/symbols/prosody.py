"""From marks to symbols: unstressed words lean on a stressed one, vowels join, sentences end.

Each word has one *mark* per syllable: the code that it would have alone, plus the bits below.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.chunks import Indices
from rhythmforest.coding.profile import Profile
from rhythmforest.coding.tokens import BREAK_AFTER, ENDS_SENTENCE, PAUSE_AFTER, PAUSE_BEFORE, Tokens

Symbols = NDArray[np.uint8]

STRESSED, FIRST, END = 1, 2, 4
LEANS, LEANS_BACK = 8, 16  # on every syllable of an unstressed word; the second implies the first
PAUSE = 32  # punctuation follows, which no word leans across
JOINS_NEXT, JOINS_PREVIOUS = 64, 128  # the vowel can share a syllable with the next word's, or last


class Junctions(NamedTuple):
    """How syllables were joined across words. A head is the stressed one, or else the last."""

    places: NDArray[np.intp]  # for each syllable before joining, the index of its symbol
    heads: NDArray[np.intp]  # for each symbol, the index of its head before joining


class Syllables(NamedTuple):
    """A text's symbols. `marks` and `unjoined` have an entry for each syllable and each end."""

    marks: Symbols
    unjoined: Symbols  # the symbols before any vowels are joined
    symbols: Symbols
    order: Indices | None  # if shuffled: where each mark stood in the text
    junctions: Junctions | None


def line_up(
    tokens: Tokens,
    marks: Symbols,
    sizes: Indices,
    glides: Indices,
    profile: Profile,
    shuffle_seed: int | None,
) -> Syllables:
    """A text's symbols, from the `marks` of its tokens, which have `sizes` of them each.

    `glides` are the places of the tokens that cannot join vowels on both sides.
    """
    stops = sizes.cumsum()
    if profile.lean_across_punctuation == "no":
        before = (stops - sizes)[tokens.bits & PAUSE_BEFORE > 0]
        pauses = np.concatenate([before, stops[tokens.bits & PAUSE_AFTER > 0]])
        marks[pauses[pauses > 0] - 1] |= PAUSE
    ends = stops[tokens.bits & (ENDS_SENTENCE | BREAK_AFTER) > 0]
    has_words = ends > 0
    has_words[1:] = ends[1:] > ends[:-1]
    ends = ends[has_words]
    is_syllable = np.ones(len(marks) + len(ends), bool)
    is_syllable[ends + np.arange(len(ends))] = False
    with_ends = np.full(len(is_syllable), END, np.uint8)
    with_ends[is_syllable] = marks
    order = None if shuffle_seed is None else shuffle_words(with_ends, shuffle_seed)
    marks = with_ends if order is None else with_ends[order]
    unjoined = to_symbols(marks, profile)
    if profile.vowels_across_words == "separate":
        return Syllables(marks, unjoined, unjoined, order, None)
    is_glide = np.zeros(len(marks), bool)
    is_glide[is_syllable.nonzero()[0][(stops - sizes)[glides]]] = True
    symbols, junctions = join_vowels(
        marks, unjoined, is_glide if order is None else is_glide[order]
    )
    return Syllables(marks, unjoined, symbols, order, junctions)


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
    """Join words that lean backwards to the stressed word before them, if there is one."""
    is_backward = marks >= LEANS_BACK
    opens_phrase = np.roll(closes_phrase, 1)
    anchors = np.where(is_backward & ~opens_phrase, 0, np.arange(len(marks)))
    has_host = marks[np.maximum.accumulate(anchors)] < LEANS
    marks &= ~np.uint8(LEANS_BACK)
    marks[is_backward & has_host] = 0


def _settle_stranded_words(
    marks: Symbols, closes_phrase: NDArray[np.bool_], last: int, is_stressed: bool
) -> None:
    """Join the unstressed words that close a phrase to the word before, or stress the last."""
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


def join_vowels(
    marks: Symbols, symbols: Symbols, is_glide: NDArray[np.bool_]
) -> tuple[Symbols, Junctions]:
    """The symbols after joining. A joined syllable belongs to its head's prosodic word."""
    is_new = np.ones(len(marks), bool)
    is_new[1:] = (marks[:-1] & JOINS_NEXT == 0) | (marks[1:] & JOINS_PREVIOUS == 0)
    is_new[:-1] |= is_glide[:-1] & ~is_new[1:]  # between two vowels a glide joins only the second
    stressed = (symbols & STRESSED).nonzero()[0]
    run = is_new.cumsum()[stressed]
    is_new[stressed[1:][run[1:] == run[:-1]]] = True  # two stresses never share a syllable
    places = is_new.cumsum() - 1
    heads = np.roll(is_new, -1).nonzero()[0]
    heads[places[stressed]] = stressed
    prosodic_word = (symbols & FIRST).cumsum(dtype=np.intp)[heads]
    joined = symbols[heads] & np.uint8(STRESSED | END)
    joined[np.diff(prosodic_word, prepend=0) > 0] |= FIRST
    return joined, Junctions(places, heads)
