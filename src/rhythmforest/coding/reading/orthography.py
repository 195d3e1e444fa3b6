"""What the reading rules know of a language's written words."""

import re
from abc import ABC, abstractmethod

from rhythmforest.coding.characters import VOWELS, has_vowel
from rhythmforest.coding.language_data import LanguageData

_REPEATED = re.compile(r"(.)\1+")
_is_drawn_out = re.compile(r"(.)\1\1").search


class Orthography(ABC):
    """A language's word lists, and its rules for a single word. `Language` extends it."""

    data: LanguageData
    verb_or_adverb = re.compile("(?!)")  # a whole word that no name looks like
    # The vowels that can share a syllable with the next word's, and with the last word's.
    final_vowel = re.compile(f"[{VOWELS}]$")
    initial_vowel = re.compile(f"h?[{VOWELS}]")

    def __init__(self, words: list[str] | None = None) -> None:
        """`words` replaces data/words.txt: lower-case words and compounds, commonest first."""
        self.words = self.data.lines("words.txt") if words is None else words
        self.known = frozenset(self.words)
        self.classes = self.data.word_classes()

    @abstractmethod
    def divide(self, word: str) -> list[str]:
        """The syllables of a lower-case word; none if it has no vowel."""

    @abstractmethod
    def place_stress(self, word: str, syllables: list[str]) -> tuple[list[str], int, str]:
        """The syllables as they are coded, the stress (1 = last), and the rule that placed it."""

    def is_no_name(self, word: str) -> bool:
        """Whether this lower-case word takes a capital only at the start of a sentence."""
        is_listed = word in self.classes["grammar"] or word in self.classes["opener"]
        return is_listed or bool(self.verb_or_adverb.fullmatch(word))

    def is_vowelless_interjection(self, word: str) -> bool:
        """Whether a lower-case word is one syllable and no acronym: psst, hmm, brrr."""
        if has_vowel(word):
            return False
        short = _REPEATED.sub(r"\1", word)
        if {short, short.removesuffix("s")} & self.classes["vowelless interjection"]:
            return True
        if short in self.classes["interjection if drawn out"]:
            return len(word) > max(2, len(short))
        return len(short) > 1 and bool(_is_drawn_out(word))

    def may_be_cut_short(self, word: str) -> bool:
        """Whether a lower-case word before a dot could be an abbreviation that no table lists."""
        if word in self.known or "-" in word or self.is_vowelless_interjection(word):
            return False
        return len(word) <= 6 or word[-1] in "bcdfgjnpqtv"

    def is_real_hyphen(self, word: str, rest: str) -> bool:
        """Whether a hyphen at a line's end, between `word` and `rest`, belongs to a compound."""
        return word in self.known and rest in self.known and word + rest not in self.known

    def joins_next(self, word: str) -> bool:
        """Whether a lower-case word ends in a vowel that can share a syllable with the next."""
        return bool(self.final_vowel.search(word[-3:]))

    def joins_previous(self, word: str) -> bool:
        """Whether a lower-case word starts with a vowel that can share one with the word before."""
        return bool(self.initial_vowel.match(word))
