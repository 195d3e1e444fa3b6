"""pyphen's hyphenation patterns as a second opinion on where syllables divide.

They are matched in one pass over the word, since pyphen itself takes several times as long.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rhythmforest.coding.characters import has_vowel, lowered
from rhythmforest.coding.language import MODERN, load_language
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE
from rhythmforest.coding.profile import load_profile
from rhythmforest.coding.reading.lexicon import Lexicon


class Hyphenator:
    """Divides words by patterns, which give levels to gaps. An odd highest level is a cut."""

    def __init__(self, dictionary: str) -> None:
        import pyphen

        # For each pattern, its levels, each after its gap's distance from the pattern's end.
        self._levels = {
            letters: [
                (len(letters) - gap, level) for gap, level in enumerate(levels, offset) if level
            ]
            for letters, (offset, levels) in pyphen.Pyphen(lang=dictionary).hd.patterns.items()
        }
        self._beginnings = {word[:size] for word in self._levels for size in range(len(word) + 1)}
        self._step = cache(self._read_letter)

    def cuts(self, word: str) -> list[int]:
        """As pyphen's `positions`, without the margins that hide syllables such as a.mor."""
        gaps = [0] * (len(word) + 3)
        state = ""
        for end, letter in enumerate(f".{word}.", 1):
            state, levels = self._step(state + letter)
            for distance, level in levels:
                if level > gaps[end - distance]:
                    gaps[end - distance] = level
        return [cut for cut in range(1, len(word)) if gaps[cut + 1] & 1]

    def divide(self, word: str) -> list[str]:
        """The pieces; one without a vowel is no syllable, and joins its neighbour."""
        pieces, start, previous = [], 0, 0
        has_begun = False  # whether a vowel has been passed
        for cut in [*self.cuts(word), len(word)]:
            if has_vowel(word, previous, cut):
                if has_begun:
                    pieces.append(word[start:previous])
                    start = previous
                has_begun = True
            previous = cut
        return [*pieces, word[start:]]

    def _read_letter(self, letters: str) -> tuple[str, list[tuple[int, int]]]:
        """The longest ending that may begin a pattern, and the levels of those that end here."""
        endings = [letters[start:] for start in range(len(letters) + 1)]
        levels = [level for ending in endings for level in self._levels.get(ending, ())]
        return next(filter(self._beginnings.__contains__, endings)), levels


hyphenator = cache(Hyphenator)


class Disagreement(NamedTuple):
    """A word's syllables and stress by our rules, and by pyphen's division."""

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
        folded = lowered(word)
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
def _lexicons(code: str) -> list[Lexicon]:
    language, profile = load_language(code), load_profile(None, code)
    divisions = language.divide, hyphenator(language.data.hyphenation).divide
    return [language.lexicon_type(language, profile, each, MODERN, {}.get) for each in divisions]


def _said(lexicon: Lexicon, word: str) -> tuple[list[str], int]:
    words = lexicon.read(word)
    return [piece for said in words for piece in said.syllables], words[-1].stress
