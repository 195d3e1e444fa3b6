"""Vowels that meet across words, as one syllable."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.symbols.prosody import (
    END,
    FIRST,
    JOINS_NEXT,
    JOINS_PREVIOUS,
    STRESSED,
    Symbols,
)


class Junctions(NamedTuple):
    """A joined syllable's head is its stressed part, or else its last."""

    places: NDArray[np.intp]  # for each syllable before joining, the index of its symbol
    heads: NDArray[np.intp]  # for each symbol, the index of its head before joining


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
