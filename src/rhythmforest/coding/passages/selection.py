"""Keeping the dialogue or the narration of a coded text."""

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.symbols.prosody import END, FIRST, STRESSED, Symbols

PASSAGES = ("all", "narration", "dialogue")


def kept(symbols: Symbols, dialogue: NDArray[np.bool_], passage: str) -> NDArray[np.bool_]:
    """Which symbols belong to the passage. `dialogue` has a flag for each symbol.

    A prosodic word goes whole with its stressed syllable, and a sentence that keeps a word keeps
    its end, so what is kept is admissible.
    """
    if passage == "all":
        return np.ones(len(symbols), bool)
    ends = symbols == END
    is_wanted = dialogue[symbols & STRESSED > 0] == (passage == "dialogue")
    prosodic_word = np.cumsum(symbols & FIRST > 0) - 1
    keep: NDArray[np.bool_] = is_wanted[prosodic_word] & ~ends
    keep[ends] = np.diff(np.cumsum(keep)[ends], prepend=0) > 0
    return keep
