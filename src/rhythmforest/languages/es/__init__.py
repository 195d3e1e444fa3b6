"""Spanish."""

import re

from rhythmforest.coding.language import Language
from rhythmforest.coding.language_data import language_data
from rhythmforest.coding.reading.lexicon import Lexicon, Said
from rhythmforest.coding.tokens import fuse
from rhythmforest.languages.es.numbers import SpanishNumbers
from rhythmforest.languages.es.syllables import divide, place_stress

# The feminine of an adjective, then -mente.
_ADVERB = re.compile(r"(\w{2,}(?:[ae]|[aeií][lz]|[aeio]r|ún|és))mente")
_looks_foreign = re.compile(
    r"[^a-jl-vx-záéíóúüïñ]|[ts]h|ph|ck|ss|tt|ff|mm|pp|oo[^prs]|^s[^aeiouáéíóúü]"
    r"|[^aeiouáéíóú][^aeiouáéíóúüï]$|[fgmpv]$"
).search
_ends_as_a_word = re.compile("(?:[aeiouyáéíóú][dlnrsz]?)$").search


class SpanishLexicon(Lexicon):
    """Reads Spanish words."""

    def unlisted(self, word: str) -> Said:
        """The word by rule; an adverb in -mente as two; a foreign word as a guess."""
        adverb = _ADVERB.fullmatch(word)
        if adverb and word not in self.language.classes["no suffix"]:
            parts = self.by_rule(adverb[1], "before -mente"), self.by_rule("mente", "-mente")
            if self.profile.suffixes == "several":
                return parts
            return (fuse(parts, "-mente")._replace(reading=word),)
        said = self.by_rule(word)
        return (said._replace(note="guessed") if _looks_foreign(word) else said,)


class Spanish(Language):
    """Spanish, whose spelling shows its syllables and stress."""

    data = language_data("es")
    lexicon_type = SpanishLexicon
    numbers_type = SpanishNumbers
    divide = staticmethod(divide)
    place_stress = staticmethod(place_stress)
    verb_or_adverb = re.compile(r"\w{2,}(?:ó|aba|aban|aron|ieron|\w[aelrz]mente)")
    # The y of hoy and the hu of hueso are consonants between vowels.
    final_vowel = re.compile("(?:[aeiouáéíóúïü]h?|^y)$")
    initial_vowel = re.compile("(?!h[iu][aeéo])h?[aeiouáéíóúïü]|y$")

    def may_be_cut_short(self, word: str) -> bool:
        """Whether a word before a dot is short and ends as no Spanish word does."""
        return not _ends_as_a_word(word) and super().may_be_cut_short(word)


LANGUAGE = Spanish
