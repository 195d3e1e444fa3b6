"""Spelling from before 1911: recognising it in a text, and restoring the modern word."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from rhythmforest.coding.language import MODERN
from rhythmforest.languages.pt.spelling.accents import (
    Accents,
    has_hidden_stress,
    rewrite,
    rewriting_rules,
    shape,
)
from rhythmforest.languages.pt.syllables import has_accent
from rhythmforest.languages.pt.tables import CLASSES, DATA, GRAMMAR


class Spelling(StrEnum):
    """The spellings that are told apart."""

    MODERN = MODERN
    OLD = "old"
    # Until about 1850 many wrote -ão for -am as well, so that falarão is usually a past.
    OLDER = "older"


# Acto, óptimo and connosco were still right in 1990, so they are no sign of age.
has_old_letters = re.compile(
    "bb|dd|ff|gg|ll|pp|tt|mm(?<!umm)|nn(?!osco)|cc[aourl]|ph|th|rh|chr|y|mpt|a[eõ]s?$"
    "|h(?<=[aeiou]h)[aeiouí]"
).search
_silent_letters = re.compile("^h|[cp](?=[tçc])|g(?=[mn])|m(?=n)|b(?=[dt])").findall
_has_accent_of_verb = re.compile("[aeou][íú]|é(?:m|ns)$|[áêí](?:v|r|ss)?[ae](?:mo|i)s$").search
_COMMONEST = 3000  # words
_LONGEST_ENDING = 6
_IMPERFECTS = ("avão", "ião", "tinhão", "erão")
_LEAST_SHARE = 0.01
# Without old letters, only many missing accents convince: ele evidencia is modern.
_FEWEST_SIGNS, _FEWEST_ACCENTS = 2, 5
# Roughly the log odds of old spelling. A missing accent is often only a slip.
_OLD_LETTERS, _MISSING_ACCENT, _MODERN_FORM = 4, 2, -3


class Restorer:
    """Recognises old words, and finds their modern forms in a vocabulary."""

    def __init__(self, words: list[str], known: frozenset[str]) -> None:
        self.known = known
        self.commonest = frozenset(words[:_COMMONEST])
        self.accents = Accents(words)
        self._listed = DATA.pairs("old_words")
        self._look_up = lru_cache(maxsize=200_000)(self._modern_form)
        self.weigh = lru_cache(maxsize=200_000)(self._weigh)

    def recognise(self, words: list[str]) -> Spelling:
        """Weigh the distinct old forms in a sample of a text against the modern ones."""
        modern_forms = CLASSES["modern spelling"]
        unknown = set(self._without_names(set(words) - self.known)) - self.known
        has_letters = any(word in self._listed or has_old_letters(word) for word in unknown)
        if len(unknown) < (_FEWEST_SIGNS if has_letters else _FEWEST_ACCENTS):
            return Spelling.MODERN
        distinct = set(words := self._without_names(words))
        accented = [word for word in distinct if not word.isascii() and len(word) > 4]
        modern = len(modern_forms & distinct) + sum(map(has_hidden_stress, accented))
        if len(unknown) <= modern:
            return Spelling.MODERN
        found = [(word, new) for word in unknown if (new := self._look_up(word))]
        letters = sum(word in self._listed or bool(has_old_letters(word)) for word, _ in found)
        accents = sum(not has_accent(word) and has_hidden_stress(new) for word, new in found)
        fewest = _FEWEST_SIGNS if letters else _FEWEST_ACCENTS
        needed = max(fewest, _LEAST_SHARE * len(words), modern + 1)
        if letters + accents < needed:
            return Spelling.MODERN
        pasts = sum(new.endswith("am") and not word.endswith("am") for word, new in found)
        older = pasts > sum(word.endswith("am") for word in words)
        return Spelling.OLDER if older else Spelling.OLD

    def _without_names(self, words: Iterable[str]) -> list[str]:
        """The words in lower case. Names are left out: they keep their old letters in any text."""
        return [w.lower() for w in words if not w.istitle() or w.lower() in self._listed]

    def may_be_old(self, word: str) -> bool:
        """A quick test that a lower-case word passes if `weigh` is likely to find it old."""
        if word in self.known or not word.isascii():
            return False
        return word in self._listed or word in self.accents.twins or bool(has_old_letters(word))

    def is_verb_form(self, word: str) -> bool:
        """Whether a word is a regular form of a known verb, and needs no accent as such."""
        for cut in range(max(2, len(word) - _LONGEST_ENDING), len(word)):
            stem, ending = word[:cut], word[cut:]
            # Verbs whose stem ends in a vowel are irregular, but for those in -iar and -uar.
            kinds = ("ar",) if stem[-1] in "iu" else () if stem[-1] in "aeo" else ("ar", "er", "ir")
            if any(
                ending in CLASSES[f"{kind} verb"] and stem + kind in self.known for kind in kinds
            ):
                return True
        return False

    def is_verb_or_noun(self, word: str) -> bool:
        """Whether a verb form would be restored to a commoner noun or adjective."""
        twin = self.accents.twins.get(word, "")
        if not twin or _has_accent_of_verb(twin) or not has_hidden_stress(twin):
            return False
        return self.is_verb_form(word) and self._look_up(word) == twin

    def _weigh(self, written: str) -> int:
        """How much one word speaks for old spelling; below 0, for modern."""
        word = written.lower()
        if word in CLASSES["modern spelling"]:
            return _MODERN_FORM
        if len(word) > 4 and has_hidden_stress(word):
            return _MODERN_FORM
        if word in self.known or (written.istitle() and word not in self._listed):
            return 0
        if not (modern := self._look_up(word)):
            return 0
        if word in self._listed or has_old_letters(word):
            return _OLD_LETTERS
        return _MISSING_ACCENT * (not has_accent(word) and has_hidden_stress(modern))

    def restore(self, word: str, spelling: str) -> tuple[str, str]:
        """The modern form of an old word, and "restored", "guessed", or "" if it is unchanged."""
        if spelling == Spelling.OLDER and word.endswith(("rão", "raõ")):
            past = self._look_up(word[:-2] + "am")
            if past and word not in CLASSES["not a past"]:
                return past, "restored"
        modern = self._look_up(word)
        # In all but the oldest texts, -ão for -am is a slip, and mergulhão is no mergulham.
        is_noun = word.endswith("ão") and modern.endswith("am") and spelling != Spelling.OLDER
        if modern and (not is_noun or word.endswith(_IMPERFECTS)):
            return modern, "restored" * (modern != word)
        respelled = rewrite(word, "letters")
        guess = respelled if has_accent(word) else self.accents.by_analogy(respelled)
        if guess != respelled:
            return guess, "guessed"
        return respelled, "restored" * (respelled != word)

    def _modern_form(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        if word in self.known and (not word.isascii() or len(word) < 4):
            return word
        word = rewrite(word, "letters")
        if has_accent(word):
            return self._best_spelling(word)
        if self.is_verb_form(word):  # fazeis is not fáceis, but duvida is mostly dúvida
            twin = self.accents.twins.get(word)
            sounds_alike = (
                other
                for other in self.accents.spellings(word)
                if shape(other) == shape(word) or (other == twin and has_hidden_stress(twin))
            )
            return next(sounds_alike, word)
        variants = (
            rule.sub(new, word) for rule, new in rewriting_rules("variant") if rule.search(word)
        )
        return next(filter(None, map(self._best_spelling, (word, *variants))), "")

    def _best_spelling(self, word: str) -> str:
        """The commonest modern word whose syllables and stress this spelling could have meant."""
        silent = len(_silent_letters(word))  # spelling has lost such letters, and gained none
        candidates = [
            other for other in self.accents.spellings(word) if len(_silent_letters(other)) <= silent
        ]
        if not candidates or candidates == [word]:
            return "".join(candidates)
        if word in self.known:  # then it stays, unless it has lost an accent
            candidates = [
                other for other in candidates if other == word or has_hidden_stress(other)
            ]
        size, stress = shape(word)
        is_marked = bool(has_accent(word))
        for modern in candidates:
            if shape(modern) == (size, stress):
                # An accent keeps a short word apart from its unstressed twin: dé, de.
                return word if is_marked and size == 1 and modern in GRAMMAR else modern
            if not is_marked and has_hidden_stress(modern):
                return modern
        # An h could mark a hiatus that is no longer made (prohibido).
        is_open = any(rule.search(word) for rule, _ in rewriting_rules("open"))
        if is_open or (size > 3 and shape(candidates[0])[1] == stress):
            return candidates[0]
        return ""
