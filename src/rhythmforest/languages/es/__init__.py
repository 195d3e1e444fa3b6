"""Spanish."""

import re

from rhythmforest.coding.language import Language
from rhythmforest.coding.language_data import language_data
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.languages.es.lexicon import SpanishLexicon
from rhythmforest.languages.es.numbers import SpanishNumbers
from rhythmforest.languages.es.syllables import divide, find_stress

_VERB_OR_ADVERB = re.compile(r"\w{2,}(?:ó|aba|aban|aron|ieron|\w[aelrz]mente)")
_ends_as_a_word = re.compile("(?:[aeiouyáéíóú][dlnrsz]?)$").search
# The y of hoy and the hu of hueso are consonants between vowels.
_ends_in_vowel = re.compile("(?:[aeiouáéíóúïü]h?|^y)$").search
_starts_with_vowel = re.compile("(?!h[iu][aeéo])h?[aeiouáéíóúïü]|y$").match


class Spanish(Language):
    data = language_data("es")
    lexicon_type = SpanishLexicon
    numbers_type = SpanishNumbers
    abbreviations_type = Abbreviations

    def divide(self, word: str) -> list[str]:
        return divide(word)

    def place_stress(self, word: str, syllables: list[str]) -> tuple[list[str], int, str]:
        return syllables, *find_stress(word, syllables)

    def is_no_name(self, word: str) -> bool:
        return super().is_no_name(word) or bool(_VERB_OR_ADVERB.fullmatch(word))

    def may_be_cut_short(self, word: str) -> bool:
        return not _ends_as_a_word(word) and super().may_be_cut_short(word)

    def joins_next(self, word: str) -> bool:
        return bool(_ends_in_vowel(word))

    def joins_previous(self, word: str) -> bool:
        return bool(_starts_with_vowel(word))


LANGUAGE = Spanish
