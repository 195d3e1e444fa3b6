"""Restoring the modern form of a word in spelling from before 1911.

The rules are in data/old_spelling.tsv. They propose forms, and the vocabulary confirms one.
"""

import re
from functools import cached_property

from rhythmforest.coding.chunks import Memo
from rhythmforest.languages.pt.spelling.accents import (
    Accents,
    has_hidden_stress,
    rewrite,
    rewriting_rules,
    shape,
    variants,
)
from rhythmforest.languages.pt.syllables import has_accent
from rhythmforest.languages.pt.tables import CLASSES, DATA, GRAMMAR

# An old spelling is named OLD, followed by the habits that its text shows.
OLD = "old"
WEAK_AO = ", -ão for -am"  # until about 1850: falarão is then usually a past
STRONG_AM = ", -am for -ão"
H_ARTICLES = ", ho and ha"
U_FOR_V = ", u for v"
HYPHENS = ", hyphens"  # enclitics have theirs, so achase is achasse and not acha-se

_silent_letters = re.compile("^h|[cp](?=[tçc])|g(?=[mn])|m(?=n)|b(?=[dt])").findall
_has_accent_of_verb = re.compile("[aeou][íú]|é(?:m|ns)$|[áêí](?:v|r|ss)?[ae](?:mo|i)s$").search
_ends_as_a_verb = re.compile("(?:[rzmu]|ão|ndo|[aeo]i|mos)$").search
_is_future = re.compile("[aei]rão$").search
_CHOICES = {"u": "uv", "i": "ij"}
_SURE, _IRREGULAR = ("se", "lhe", "lhes"), CLASSES["irregular verb"]
_CONJUGATIONS = {
    ending: [kind for kind in ("ar", "er", "ir") if ending in CLASSES[f"{kind} verb"]]
    for ending in CLASSES["ar verb"] | CLASSES["er verb"] | CLASSES["ir verb"]
}
_COMMONEST, _COMMON = 3000, 8000  # words
_LONGEST_ENDING = 6
_LONGEST_WORD, _MOST_SWAPS = 30, 4


class Restorer:
    """Finds the modern forms of old words. `look_up` gives "" for one that it cannot confirm."""

    def __init__(self, words: list[str], known: frozenset[str]) -> None:
        self.known = known
        self.commonest = frozenset(words[:_COMMONEST])
        self.accents = Accents(words)
        self._listed = DATA.pairs("old_words")
        self.look_up = Memo(self._modern_form).__getitem__
        self._words = words

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(self._words)}

    def is_verb_form(self, word: str) -> bool:
        """Whether a word is a regular form of a known verb, and needs no accent as such."""
        for cut in range(max(2, len(word) - _LONGEST_ENDING), len(word)):
            for kind in _CONJUGATIONS.get(word[cut:], ()):
                stem = word[: cut - 2] + "c" if word.endswith("qu", 0, cut) else word[:cut]  # seque
                # Verbs whose stem ends in a vowel are irregular, but for those in -iar and -uar.
                is_regular = stem[-1] not in ("aeo" if kind == "ar" else "aeiou")
                if is_regular and (stem + kind).replace("çer", "cer") in self.known:  # pareça
                    return True
        return False

    def is_verb_or_noun(self, word: str) -> bool:
        """Whether a verb form would be restored to a commoner noun or adjective."""
        twin = self.accents.twins.get(word, "")
        if not twin or _has_accent_of_verb(twin) or not has_hidden_stress(twin):
            return False
        return self.is_verb_form(word) and self.look_up(word) == twin

    def restore(self, word: str, spelling: str) -> tuple[str, str]:
        """The modern form of an old word, and "restored", "guessed", or "" if it is unchanged.

        The form may be a verb with its pronouns, or two words with a space between.
        """
        if len(word) > _LONGEST_WORD:
            return word, ""
        if word.endswith(("áõ", "àõ", "âõ", "ám", "àm", "âm")):  # a future, and no past: poderáõ
            spelling = spelling.replace(WEAK_AO, "")
        modern = self._find(word, spelling) or self._with_enclitics(word, spelling)
        if modern:
            is_choice = {modern[-2:], self.look_up(word)[-2:]} == {"am", "ão"}
            return modern, "guessed" if is_choice else "restored" * (modern != word)
        letters = rewrite(word, "letters")
        guess = self._guess(word, letters, spelling)
        return guess, "guessed" if guess != letters else "restored" * (guess != word)

    def _guess(self, word: str, letters: str, spelling: str) -> str:
        """The likeliest form of a word that is not found. `letters` is it in today's letters."""
        nearby = (self._find(form, spelling) for form in variants(letters, "nearby"))
        near = next(filter(None, nearby), "")
        if near and shape(near) != shape(letters):  # else it may as well be another word
            return near
        if found := self._as_two_words(word, spelling, only_sure=HYPHENS in spelling or bool(near)):
            return found
        if near:
            return letters
        is_plural = letters.endswith("s")
        other = self.look_up(letters[:-1] if is_plural else letters + "s")  # in the other number
        if other.removesuffix("s").endswith(("a", "e", "o")) and has_hidden_stress(other):
            return other.removesuffix("s") + "s" * is_plural
        for habit in "", U_FOR_V, WEAK_AO, STRONG_AM:
            letters = rewrite(letters, f"guess{habit}") if habit in spelling else letters
        return letters if has_accent(letters) else self.accents.by_analogy(letters)

    def verb_in_am(self, word: str) -> str:
        """The verb form in -am that a word in -ão could stand for; "" if there is none."""
        word = rewrite(word, "letters")
        may_be_verb = word.endswith("ão") and word not in CLASSES["not a past"]
        verb = self.look_up(word[:-2] + "am") if may_be_verb else ""
        return verb if verb.endswith("am") and len(verb) > 3 else ""

    def _find(self, word: str, spelling: str) -> str:
        """The word in the vocabulary, with any u or i as a consonant; "" if it is not found."""
        for form in _with_consonants(word):
            modern, other = self.look_up(form), ""
            if WEAK_AO in spelling and word.endswith(("ão", "aõ")):
                other = self.verb_in_am(form)
                if other and _is_future(modern):  # a past is commoner, whatever the novels have
                    return other
            elif STRONG_AM in spelling and word.endswith("am") and not _is_future(word[:-2] + "ão"):
                other = self.look_up(form[:-2] + "ão")
            if modern or other:
                return min(modern, other, key=self._rank) if modern and other else modern or other
        return ""

    def _rank(self, word: str) -> int:
        return self._ranks.get(word, len(self._ranks))

    def _with_enclitics(self, word: str, spelling: str) -> str:
        """A verb and its pronouns with their hyphens, as disse-lhe for disselhe; or ""."""
        for stage in "enclitic", *["doubtful enclitic"] * (HYPHENS not in spelling):
            for form in variants(word, stage):
                host, *pronouns = filter(None, form.split("-"))
                lost = ("s" if host.endswith("mo") else "r") * pronouns[0].startswith(("lo", "la"))
                verb = self._find(host + lost, spelling + WEAK_AO)
                if self.is_verb_or_noun(host):
                    verb = host
                if not verb and len(host) > 4 and pronouns[0] in _SURE:
                    verb = self.restore(host, spelling + WEAK_AO)[0]
                if _ends_as_a_verb(verb) or self.is_verb_form(verb) or verb in _IRREGULAR:
                    return rewrite("-".join([verb.removesuffix(lost), *pronouns]), "clitics")
        return ""

    def _as_two_words(self, word: str, spelling: str, only_sure: bool) -> str:
        """Common words that were run together, as `as que` for asque; or ""."""
        for stage in "run together", *["doubtful run together"] * (not only_sure):
            for form in variants(word, stage):
                parts = [self._find(part, spelling) for part in form.split()]
                if max(map(self._rank, parts)) < _COMMON:
                    return " ".join(parts)
        return ""

    def _modern_form(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        if word in self.known and (not word.isascii() or len(word) < 4):
            return word
        word = rewrite(word, "letters")
        if word in self._listed:
            return self._listed[word]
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
        forms = [word, *variants(word, "variant")]
        found = next(filter(None, map(self._best_spelling, forms)), "")
        for past in forms[1:] if not found else ():  # partio is partiu, if partir is known
            if past.endswith(("eu", "iu")) and self.accents.spellings(past[:-1] + "r"):
                return past
        return found

    def _best_spelling(self, word: str) -> str:
        """The commonest modern word whose syllables and stress this spelling could have meant."""
        silent = len(_silent_letters(word))  # spelling has lost such letters, and gained none
        candidates = [
            other
            for other in self.accents.spellings(word)
            if len(_silent_letters(other)) <= silent and ("ã" in other or not word.endswith("ã"))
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


def _with_consonants(word: str) -> list[str]:
    """The word itself, and then with each choice of its u and i read as v and j."""
    [(pattern, _)] = rewriting_rules("consonant")
    pieces = pattern.split(word, _MOST_SWAPS)
    forms = pieces[:1]
    for at in range(1, len(pieces), 2):
        forms = [form + one + pieces[at + 1] for form in forms for one in _CHOICES[pieces[at]]]
    return [form for form in forms if "vv" not in form]
