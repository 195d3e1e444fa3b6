"""Portuguese, European and Brazilian alike."""

import re
from functools import partial

from rhythmforest.coding.language import Language
from rhythmforest.languages.pt.abbreviations import PortugueseAbbreviations
from rhythmforest.languages.pt.lexicon import CLITICS, VERB_ENDINGS, PortugueseLexicon
from rhythmforest.languages.pt.numbers import PortugueseNumbers
from rhythmforest.languages.pt.spelling.recognising import Recogniser
from rhythmforest.languages.pt.spelling.restoring import Restorer
from rhythmforest.languages.pt.syllables import divide, place_stress
from rhythmforest.languages.pt.tables import CLASSES, DATA, GRAMMAR

_VERB = re.compile("(?:ou|[eií]u|ei|[ae]m|ndo|va|ia|[aeiô]r|[áêéíô]|mos?)$")
# Pronouns that are far more often the last syllable of a word.
_SYLLABLE = re.compile("(?:[tm]|lh)[oa]s?|te|nas?|no")
_COMMON_WORDS = 15_000


class Portuguese(Language):
    """Portuguese, in today's spellings and in older ones."""

    data = DATA
    numbers_type = PortugueseNumbers
    abbreviations_type = PortugueseAbbreviations
    divide = staticmethod(divide)  # type: ignore[assignment]
    place_stress = staticmethod(place_stress)
    verb_or_adverb = re.compile(r"\w{2,}(?:ou|iu|ava|[aei]ram|avam|\w[aelrz]mente)")
    # A final glide (pai, viu, ao, mãe) or a nasal vowel stays apart from the next word's vowel.
    final_vowel = re.compile("(?:(?<![aãõ])[eo]|[aáéíóúâêôà]|(?<![aeiouéó])[iu]|[qg]ui)$")

    def __init__(self, words: list[str] | None = None) -> None:
        super().__init__(words)
        restorer = Restorer(self.words, self.known)
        self.common = frozenset(self.words[:_COMMON_WORDS])
        self.spellings = Recogniser(restorer)
        self.lexicon_type = partial(PortugueseLexicon, restorer=restorer)

    def is_no_name(self, word: str) -> bool:
        """Whether this is a grammar word, a past tense or an adverb, and no part of a name."""
        return word not in {"de", "do", "da", "dos", "das"} and super().is_no_name(word)  # De Luca

    def is_real_hyphen(self, word: str, rest: str) -> bool:
        """Whether a hyphen at a line's end belongs to a pronoun or a compound."""
        known, common = self.known, self.common
        head, tail = word.rpartition("-")[2], rest.partition("-")[0]
        if f"{word}-{rest}" in known:
            return True
        if "-" in word and head in CLITICS and (tail in CLITICS or tail in VERB_ENDINGS):
            return True  # dar-lhe- ei
        if tail in CLITICS and rest.rpartition("-")[2] in VERB_ENDINGS:
            return True  # dar- lhe-ei
        # A single letter is seldom left alone on a line, so `disse- o` is no broken word.
        if head + tail in known and (len(tail) > 1 or head not in common):
            return False
        if _SYLLABLE.fullmatch(tail):
            is_verb = head in common and (len(head) > 3 or not head.isascii())
            return (is_verb and tail != "mos") or head.endswith(("ou", "am"))
        if tail in CLITICS:
            return head in known or bool(_VERB.search(head))
        if head in CLASSES["hyphenated prefix"]:
            return tail in known or tail.removesuffix("s") in known
        if tail in CLASSES["suffix"]:
            return False
        if min(len(head), len(tail)) > 3:
            return head in known and (tail in known or tail.removesuffix("s") in known)
        return head in common and tail in common and ("-" in word + rest or tail in GRAMMAR)


LANGUAGE = Portuguese
