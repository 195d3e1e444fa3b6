"""Portuguese words with clitics, prefixes, suffixes, elision, and old or foreign spelling."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from rhythmforest.coding.reading.lexicon import Lexicon, Words
from rhythmforest.coding.tokens import Word, fuse
from rhythmforest.languages.pt.spelling.accents import rewrite
from rhythmforest.languages.pt.spelling.restoring import Spelling
from rhythmforest.languages.pt.tables import CLASSES
from rhythmforest.languages.pt.words import loanwords
from rhythmforest.languages.pt.words.suffixes import split_suffix
from rhythmforest.languages.pt.words.syllables import place_stress

if TYPE_CHECKING:
    from rhythmforest.languages.pt import Portuguese

CLITICS = CLASSES["clitic"]
VERB_ENDINGS = CLASSES["mesoclitic ending"]
_PREFIXES = CLASSES["unstressed prefix"]


class PortugueseLexicon(Lexicon):
    language: "Portuguese"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.restorer = self.language.restorer
        self._is_old = self.spelling != Spelling.MODERN
        self._read_part = cache(self.read)  # one verb takes many pronouns

    def written(self, word: str) -> Words:
        if "-" in word:
            modern = rewrite(word, "clitics") if self._is_old else word
            return self.hyphenated(modern, self._read_part)
        if self._is_old or "'" in word:
            return self._respelled(word)
        return self.simple(word)

    def is_homograph(self, word: str) -> bool:
        """In old spelling, duvida is a verb or the noun dúvida."""
        return self._is_old and self.restorer.is_verb_or_noun(word)

    def read_after(self, previous: str, word: str) -> Words:
        is_verb = self.is_homograph(word) and previous.lower() in CLASSES["before a verb"]
        return self.modern(word) if is_verb else self.read(word)

    def unlisted(self, word: str) -> Words:
        if word not in self.known and loanwords.looks_foreign(word):
            return (Word(word, *loanwords.guess(word, self.divide(word)), note="guessed"),)
        if self.profile.suffixes == "several" and (
            parts := split_suffix(word, self.known, self.restorer.accents)
        ):
            return self.by_rule(parts[0], "base before a suffix"), self.by_rule(parts[1], "suffix")
        return (Word(word, *place_stress(word, self.divide(word))),)

    def _respelled(self, word: str) -> Words:
        """An elided word is said as one (d'água), and an old one as its modern form."""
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
        return tuple(
            said._replace(rule=", ".join([*reasons, said.rule]), note=said.note or note)
            for said in self.modern(modern)
        )

    def hyphenated(self, word: str, read: Callable[[str], Words]) -> Words:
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
        is_verb = clitics and read is self._read_part and self.is_homograph(parts[host])
        words += self.modern(parts[host]) if is_verb else read(parts[host])
        if clitics:
            words[-1] = _with_clitics(words[-1], clitics)
        if ending:
            tense = self.by_own_rules(_modern_ending(ending), "mesoclisis")._replace(reading=ending)
            several = self.profile.mesoclisis == "several"
            words[-1:] = (
                (words[-1], tense) if several else (fuse((words[-1], tense), "mesoclisis"),)
            )
        return tuple(words)


def _with_clitics(verb: Word, clitics: list[str]) -> Word:
    """Each pronoun is one syllable, and leaves the verb's stress where it was."""
    reading = "-".join([verb.reading, *clitics])
    stress = verb.stress + len(clitics)
    return Word(
        reading, verb.syllables + clitics, stress, "enclisis", False, verb.note, verb.overrides
    )


def _modern_ending(ending: str) -> str:
    return ending.removeprefix("h").replace("iamos", "íamos").replace("ieis", "íeis")
