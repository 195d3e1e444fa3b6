"""Keeping the dialogue or the narration of a coded text."""

import numpy as np
from numpy.typing import NDArray

from rhythmforest.errors import InputError

PASSAGES = ("all", "narration", "dialogue")
_STRESSED, _FIRST, _END = 1, 2, 4


def kept(
    symbols: NDArray[np.uint8], dialogue: NDArray[np.bool_], passage: str
) -> NDArray[np.bool_]:
    """Which symbols belong to the passage. `dialogue` has a flag for each symbol.

    A prosodic word goes whole with its stressed syllable, and a sentence that keeps a word keeps
    its end, so what is kept is admissible.
    """
    if passage not in PASSAGES:
        raise InputError(f"passage is {passage!r}. Choose from {', '.join(PASSAGES)}.")
    if passage == "all":
        return np.ones(len(symbols), bool)
    ends = symbols == _END
    is_wanted = dialogue[symbols & _STRESSED > 0] == (passage == "dialogue")
    prosodic_word = np.cumsum(symbols & _FIRST > 0) - 1
    keep: NDArray[np.bool_] = is_wanted[prosodic_word] & ~ends
    keep[ends] = np.diff(np.cumsum(keep)[ends], prepend=0) > 0
    return keep


def select(
    symbols: NDArray[np.uint8], dialogue: NDArray[np.bool_], passage: str
) -> NDArray[np.uint8]:
    """The symbols of the passage: "all", "narration" or "dialogue"."""
    return symbols[kept(symbols, dialogue, passage)]
