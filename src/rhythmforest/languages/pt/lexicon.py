"""Portuguese words with clitics, prefixes, suffixes, elision, and old or foreign spelling."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from rhythmforest.coding.characters import without_accents
from rhythmforest.coding.language import MODERN
from rhythmforest.coding.reading.lexicon import Lexicon, Said
from rhythmforest.coding.tokens import Word, fuse
from rhythmforest.languages.pt.spelling.accents import Accents, has_hidden_stress, rewrite
from rhythmforest.languages.pt.spelling.restoring import H_ARTICLES, Restorer
from rhythmforest.languages.pt.syllables import guess_foreign, looks_foreign, place_stress
from rhythmforest.languages.pt.tables import CLASSES

CLITICS = CLASSES["clitic"]
VERB_ENDINGS = CLASSES["mesoclitic ending"]
_PREFIXES = CLASSES["unstressed prefix"]

_ADVERB = re.compile("(.{2,}[aelrzsmãuoò]|m[aáà]|vã|s[oóò])(mente)")
_DIMINUTIVE = re.compile("(.{2,})(z(?:inh|it)[oa]s?)")
_FINAL_ACCENTS = {"a": "á", "e": "é", "o": "ó"}


@dataclass
class PortugueseLexicon(Lexicon):
    """Reads Portuguese words in one spelling, which `restorer` makes modern."""

    restorer: Restorer

    def __post_init__(self) -> None:
        super().__post_init__()
        self._is_old = self.spelling != MODERN
        self._read_part = cache(self.read)  # one verb takes many pronouns

    def written(self, word: str) -> Said:
        """The spoken words for a word, once its elision and old spelling are undone."""
        if "-" in word:
            modern = rewrite(word, "clitics") if self._is_old else word
            return self.hyphenated(modern, self._read_part)
        if self._is_old or "'" in word:
            return self._respelled(word)
        return self.simple(word)

    def is_homograph(self, word: str) -> bool:
        """Whether an old spelling may be a verb or another word: duvida and dúvida, hás and as."""
        is_article = word == "has" or (word == "ha" and H_ARTICLES in self.spelling)
        return self._is_old and (is_article or self.restorer.is_verb_or_noun(word))

    def read_between(self, previous: str, word: str, following: str) -> Said:
        """Like `read`, but a homograph is the verb only beside a pronoun or the like."""
        if not self.is_homograph(word):
            return self.read(word)
        is_verb = previous.lower() in CLASSES["before a verb"]
        if word not in ("ha", "has"):
            return self.modern(word) if is_verb else self.read(word)
        if is_verb or following.lower() in CLASSES["after há"] or self.find_override(word):
            return self.read(word)
        return self._restored(word[1:], "old spelling", "guessed")

    def unlisted(self, word: str) -> Said:
        """The word by rule, or as two if the profile parts suffixes; a foreign one is guessed."""
        if word not in self.known and looks_foreign(word):
            return (Word(word, *guess_foreign(word, self.divide(word)), note="guessed"),)
        if self.profile.suffixes == "several" and (
            parts := split_suffix(word, self.known, self.restorer.accents)
        ):
            return self.by_rule(parts[0], "base before a suffix"), self.by_rule(parts[1], "suffix")
        return (Word(word, *place_stress(word, self.divide(word))),)

    def _respelled(self, word: str) -> Said:
        """The spoken words for an elided word (d'água), said as one, or for an old spelling."""
        if "'" in word and word in self.exceptions:
            return self.simple(word)
        head, _, last = word.rpartition("'")
        head = head.replace("'", "")
        modern, note = head + last, ""
        if self._is_old and not self.language.is_vowelless_interjection(modern):
            modern, note = self.restorer.restore(modern, self.spelling)
            if head and modern not in self.known and len(last) > 2:
                last, note = self.restorer.restore(last, self.spelling)
                modern = head + last
        if modern == word:
            return self.simple(word)
        reasons = ["elision"] * bool(head) + ["old spelling"] * bool(note)
        return self._restored(modern, ", ".join(reasons), note)

    def _restored(self, modern: str, reason: str, note: str) -> Said:
        return tuple(
            said._replace(rule=f"{reason}, {said.rule}", note=said.note or note)
            for said in self.say(modern)
        )

    def hyphenated(self, word: str, read: Callable[[str], Said]) -> Said:
        """A compound's words, or a verb with its pronouns as one word."""
        parts = word.split("-")
        if word in self.unstressed:
            whole = fuse(tuple(said for part in parts for said in read(part)), "unstressed word")
            return (whole._replace(leans=True),)
        is_split_verb = len(parts) > 2 and parts[-1] in VERB_ENDINGS and parts[-2] in CLITICS
        ending = parts.pop() if is_split_verb else ""
        host = len(parts) - 1
        while host and parts[host] in CLITICS:
            host -= 1
        clitics = parts[host + 1 :]
        words: list[Word] = []
        for part in parts[:host]:
            said = read(part)
            if part in _PREFIXES and not said[0].overrides:
                said = (said[0]._replace(leans=True, rule="unstressed prefix"),)
            words += said
        has_pronoun = clitics or parts[host - 1] in CLASSES["before a verb"]  # or se-duvida
        is_old = self._is_old and read is self._read_part
        is_verb = has_pronoun and is_old and self.restorer.is_verb_or_noun(parts[host])
        words += self.modern(parts[host]) if is_verb else read(parts[host])
        if clitics:
            words[-1] = _with_clitics(words[-1], clitics)
        if ending:
            modern = ending.removeprefix("h").replace("iamos", "íamos").replace("ieis", "íeis")
            words.append(self.by_rule(modern, "mesoclisis", is_own=True)._replace(reading=ending))
            if self.profile.mesoclisis != "several":
                words[-2:] = [fuse(tuple(words[-2:]), "mesoclisis")]
        return tuple(words)


def _with_clitics(verb: Word, clitics: list[str]) -> Word:
    """The verb with its pronouns, each a syllable that leaves the stress where it was."""
    reading = "-".join([verb.reading, *clitics])
    stress = verb.stress + len(clitics)
    return Word(
        reading, verb.syllables + clitics, stress, "enclisis", False, verb.note, verb.overrides
    )


def split_suffix(word: str, known: frozenset[str], accents: Accents) -> tuple[str, str] | None:
    """The base with its own accent, and the suffix; None if the ending only looks like one."""
    match = _ADVERB.fullmatch(word) or _DIMINUTIVE.fullmatch(word)
    if not match or word.removesuffix("s") in CLASSES["no suffix"]:
        return None
    base, suffix = match.groups()
    base = base.translate(str.maketrans("àèìòù", "áéíóú"))
    spellings = [
        spelling
        for spelling in accents.spellings(base)
        if without_accents(spelling) == without_accents(base)
    ]
    if suffix == "mente":
        return _adjective(base, spellings, accents), suffix
    if base + "z" in known and base not in CLASSES["takes zinho"]:
        return None  # rapaz-inho
    # After an unstressed vowel the suffix is usually -inho, so avo-zinho is avô, not avo.
    marked = [spelling for spelling in spellings if not spelling.isascii()]
    if marked or spellings:
        return (marked or spellings)[0], suffix
    if base[-1] in _FINAL_ACCENTS and base.isascii():
        return base[:-1] + _FINAL_ACCENTS[base[-1]], suffix
    return base, suffix


def _adjective(base: str, spellings: list[str], accents: Accents) -> str:
    if not base.isascii():
        return base
    # Of pública and publica, the adjective has the accent. Its masculine may be better known.
    for spelling in spellings:
        if has_hidden_stress(spelling) or spelling in {"só", "má", "cortês"}:
            return spelling
    if base.endswith("a"):
        for masculine in accents.spellings(base[:-1] + "o"):
            if has_hidden_stress(masculine) and without_accents(masculine)[:-1] == base[:-1]:
                return masculine[:-1] + "a"
    return base if base in spellings and not base.endswith("ica") else accents.by_analogy(base)
