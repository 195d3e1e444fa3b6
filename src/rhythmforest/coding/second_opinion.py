"""The words on which our rules and the hyphenator pyphen disagree."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rhythmforest.coding.characters import fold, has_vowel
from rhythmforest.coding.coder import Coder
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE
from rhythmforest.coding.reading.lexicon import Lexicon


class Disagreement(NamedTuple):
    word: str
    syllables: str
    stress: int
    pyphen_syllables: str
    pyphen_stress: int


def disagreements(words: Iterable[str], language: str = DEFAULT_LANGUAGE) -> list[Disagreement]:
    """The spoken words to which the two give another number of syllables or another stress."""
    ours, theirs = _lexicons(language)
    rows = []
    for word in words:
        folded = fold(word)
        # Most words are divided alike, and need no further reading.
        if any(
            ours.divide(part) != theirs.divide(part)
            for part in folded.split("-")
            if has_vowel(part)
        ):
            (own, stress), (other, other_stress) = _said(ours, folded), _said(theirs, folded)
            if stress != other_stress or len(own) != len(other):
                rows.append(
                    Disagreement(word, ".".join(own), stress, ".".join(other), other_stress)
                )
    return rows


@cache
def _lexicons(language: str) -> list[Lexicon]:
    return [Coder(None, name, language=language).lexicon() for name in ("rules", "pyphen")]


def _said(lexicon: Lexicon, word: str) -> tuple[list[str], int]:
    words = lexicon.read(word)
    return [piece for said in words for piece in said.syllables], words[-1].stress
