"""Portuguese, European and Brazilian alike."""

import re
from collections.abc import Callable
from functools import cached_property

from rhythmforest.coding.language import Language
from rhythmforest.coding.text.chunks import Chunks
from rhythmforest.languages.pt import line_breaks
from rhythmforest.languages.pt.abbreviations import PortugueseAbbreviations
from rhythmforest.languages.pt.numbers.forms import PortugueseNumbers
from rhythmforest.languages.pt.spelling import mixed, unaccented
from rhythmforest.languages.pt.spelling.restoring import Restorer
from rhythmforest.languages.pt.tables import DATA
from rhythmforest.languages.pt.words import syllables
from rhythmforest.languages.pt.words.lexicon import PortugueseLexicon

_VERB_OR_ADVERB = re.compile(r"\w{2,}(?:ou|iu|ava|[aei]ram|avam|\w[aelrz]mente)")
# A final glide (pai, viu, ao, mãe) or a nasal vowel stays apart from the next word's vowel.
_ends_in_plain_vowel = re.compile(
    "(?:(?<![aãõ])[eo]|[aáéíóúâêôà]|(?<![aeiouéó])[iu]|[qg]ui)$"
).search
_COMMON_WORDS = 15_000


class Portuguese(Language):
    data = DATA
    lexicon_type = PortugueseLexicon
    numbers_type = PortugueseNumbers
    abbreviations_type = PortugueseAbbreviations
    divide = staticmethod(syllables.divide)  # type: ignore[assignment]
    place_stress = staticmethod(syllables.place_stress)

    def __init__(self, words: list[str] | None = None) -> None:
        super().__init__(words)
        self.restorer = Restorer(self.words, self.known)

    @cached_property
    def common(self) -> frozenset[str]:
        return frozenset(self.words[:_COMMON_WORDS])

    def is_no_name(self, word: str) -> bool:
        if word in {"de", "do", "da", "dos", "das"}:  # Dr. De Luca
            return False
        return super().is_no_name(word) or bool(_VERB_OR_ADVERB.fullmatch(word))

    def is_real_hyphen(self, word: str, rest: str) -> bool:
        return line_breaks.is_real_hyphen(word, rest, self.known, self.common)

    def joins_next(self, word: str) -> bool:
        return bool(_ends_in_plain_vowel(word[-3:]))

    def is_spelling_sign(self, word: str) -> bool:
        return self.restorer.may_be_old(word)

    def spellings(
        self, chunks: Chunks, sample: list[list[str]], setting: str, signs: Callable[[], list[int]]
    ) -> list[tuple[range, str]]:
        unaccented.check_accents(sample, self.restorer)
        return mixed.spellings(chunks, sample, setting, signs, self.restorer)


LANGUAGE = Portuguese
