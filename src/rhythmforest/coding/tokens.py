"""The units that the coder passes around."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.chunks import Indices

# What the punctuation round a token does, as bits.
PAUSE_BEFORE, PAUSE_AFTER, ENDS_SENTENCE = 1, 2, 4
BREAK_AFTER = 8  # the layout ends the sentence here
NOTED = 16  # the account names this token


class Word(NamedTuple):
    """A spoken word. `stress` counts from the end; a word that `leans` has it only when alone."""

    reading: str
    syllables: list[str]
    stress: int
    rule: str
    leans: bool = False
    note: str = ""  # "restored" or "guessed"; in an Alignment also "spelled_out"
    overrides: tuple[str, ...] = ()


class Token(NamedTuple):
    """How something written is said. Without words it is punctuation, or skipped."""

    words: tuple[Word, ...] = ()
    rule: str = ""
    note: str = ""  # "spelled_out", "guessed" or "skipped"


class Tokens(NamedTuple):
    """A text's tokens in order: their numbers in the inventory, their bits and their offsets."""

    ids: Indices
    bits: NDArray[np.uint8]
    starts: Indices
    stops: Indices


class Reading(NamedTuple):
    """What a reading rule found: where it ends, and its words. CAPITALS are read as letters."""

    end: int
    reading: str
    rule: str
    note: str = "spelled_out"


def fuse(words: tuple[Word, ...], rule: str) -> Word:
    """Several spoken words as one, with the stress of the last."""
    return Word(
        "-".join(word.reading for word in words),
        [syllable for word in words for syllable in word.syllables],
        words[-1].stress,
        rule,
        note=max(word.note for word in words),
        overrides=tuple(key for word in words for key in word.overrides),
    )
