"""Spelling from before 1911: recognising it in a text, and restoring the modern word."""

import re
from enum import Enum

from rhythmforest.coding import tables
from rhythmforest.coding.accents import Accents, has_hidden_stress, rewrite, rewriting_rules, shape
from rhythmforest.coding.vocabulary import Vocabulary


class Spelling(Enum):
    MODERN = "modern"
    OLD = "old"
    # Until about 1850 many wrote -ão for -am as well, so that falarão is usually a past.
    OLDER = "older"


# Acto, óptimo and connosco were still right in 1990, so they are no sign of age.
_has_old_letters = re.compile(
    r"([bdfglpt])\1|(?<!u)mm|nn(?!osco)|cc[aourl]|[ptr]h|chr|y|[aeiou]h[aeiouí]|mpt|a[eõ]s?$|^hum?a?$"
).search
_has_accent = re.compile("[áéíóúâêô]").search
_has_open_vowel = re.compile("[éóèò]").search
_PAST_IN_AO = re.compile("(?:av|[^aeiou]i|inh|ss|^er|^for)ão$")
_LEAST_SHARE = 0.01


class Restorer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._known = vocabulary.known
        self.accents = Accents(vocabulary)
        self._listed = {old: new for old, new in tables.rows("old_words")}

    def recognise(self, words: list[str]) -> Spelling:
        """Weigh the old forms among some of a text's words against the modern ones."""
        modern_forms = tables.word_class("modern spelling")
        # A name keeps its old letters in any text.
        words = [word.lower() for word in words if word.islower() or word.lower() in self._listed]
        unknown = [word for word in words if word not in self._known]
        accented = [word for word in words if not word.isascii() and len(word) > 4]
        modern = sum(word in modern_forms for word in words) + sum(map(has_hidden_stress, accented))
        if 2 * len(unknown) <= modern:
            return Spelling.MODERN
        found = [(word, new) for word in unknown if (new := self._look_up(word))]
        letters = sum(word in self._listed or bool(_has_old_letters(word)) for word, _ in found)
        accents = sum(not _has_accent(word) and has_hidden_stress(new) for word, new in found)
        # Without old letters, only many missing accents convince: ele evidencia is modern.
        needed = max(2 if letters else 5, _LEAST_SHARE * len(words), modern + 1)
        if letters + accents < needed:
            return Spelling.MODERN
        pasts = sum(new.endswith("am") and bool(_PAST_IN_AO.search(word)) for word, new in found)
        older = pasts > sum(word.endswith("am") for word in words)
        return Spelling.OLDER if older else Spelling.OLD

    def restore(self, word: str, spelling: Spelling) -> tuple[str, str]:
        """The modern form of an old word, and "restored", "guessed", or "" if it is unchanged."""
        if spelling is Spelling.OLDER and word.endswith(("rão", "raõ")):
            past = self._look_up(word[:-2] + "am")
            if past and word not in tables.word_class("not a past"):
                return past, "restored"
        if modern := self._look_up(word):
            return modern, "restored" * (modern != word)
        respelled = rewrite(word, "letters")
        guess = respelled if _has_accent(word) else self.accents.by_analogy(respelled)
        if guess != respelled:
            return guess, "guessed"
        return respelled, "restored" * (respelled != word)

    def _look_up(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        if word in self._known and (not word.isascii() or len(word) < 4):
            return word
        word = rewrite(word, "letters")
        variants = (
            rule.sub(new, word) for rule, new in rewriting_rules("variant") if rule.search(word)
        )
        return next(filter(None, map(self._best_spelling, (word, *variants))), "")

    def _best_spelling(self, word: str) -> str:
        """The commonest modern word whose syllables and stress this spelling could have meant."""
        candidates = self.accents.spellings(word)
        if not candidates or candidates == [word]:
            return "".join(candidates)
        written = shape(word)
        # Many modern words share a skeleton; a word that exists can only have lost an accent.
        exists = word in self._known
        for candidate in candidates:
            if shape(candidate) == written and (candidate == word or not exists):
                # An accent keeps a short word apart from its unstressed twin: dê, de.
                return (
                    word
                    if written[0] == 1 and _has_accent(word) and candidate in _GRAMMAR
                    else candidate
                )
            if not _has_accent(word) and has_hidden_stress(candidate):
                if not exists or _same_letters(word, candidate):
                    return candidate
        # An accent could also mark an open vowel before the stress: prégar, córado.
        return next((c for c in candidates if c.isascii() and _has_open_vowel(word)), "")


_GRAMMAR = tables.word_class("grammar")


def _same_letters(word: str, accented: str) -> bool:
    return accented.translate(str.maketrans("áéíóúâêô", "aeiouaeo")) == word
