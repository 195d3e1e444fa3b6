"""A text's syllables and sentence ends in a row, each with its symbol."""

from typing import NamedTuple

import numpy as np

from rhythmforest.coding.profile import Profile
from rhythmforest.coding.symbols.junctions import Junctions, join_vowels
from rhythmforest.coding.symbols.prosody import END, PAUSE, Symbols, shuffle_words, to_symbols
from rhythmforest.coding.symbols.tokenizer import BREAK_AFTER, Tokens
from rhythmforest.coding.text.chunks import Indices
from rhythmforest.coding.tokens import ENDS_SENTENCE, PAUSE_AFTER, PAUSE_BEFORE


class Syllables(NamedTuple):
    """`marks` and `unjoined` have one entry for each syllable of each word, and for each end."""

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
    """`marks` are those of the tokens, which have `sizes` of them each.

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
