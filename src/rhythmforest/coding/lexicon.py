"""How a written word is said: its syllables and stress, with clitics, compounds and overrides."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rhythmforest.coding import loanwords, tables
from rhythmforest.coding.accents import rewrite
from rhythmforest.coding.characters import has_vowel, without_accents
from rhythmforest.coding.interjections import is_vowelless_interjection
from rhythmforest.coding.old_spelling import Restorer, Spelling
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.profile import Profile
from rhythmforest.coding.suffixes import split_suffix
from rhythmforest.coding.syllables import place_stress, syllabify
from rhythmforest.coding.vocabulary import Vocabulary
from rhythmforest.coding.words import Word, fuse

Words = tuple[Word, ...]

CLITICS = tables.word_class("clitic")
VERB_ENDINGS = tables.word_class("mesoclitic ending")
_PREFIXES = tables.word_class("unstressed prefix")
_NAMES = tables.pairs("letters")
_EXCEPTIONS = {
    word: (syllables.split("."), int(stress))
    for word, syllables, stress in tables.rows("exceptions")
}


@dataclass
class Lexicon:
    """Reads cleaned lower-case words, which may have hyphens and apostrophes inside."""

    profile: Profile
    divide: Callable[[str], list[str]]
    vocabulary: Vocabulary
    restorer: Restorer
    spelling: Spelling
    find_override: Callable[[str], Override | None]
    _said: dict[str, Words] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.known = self.vocabulary.known
        self._unstressed = frozenset(self.profile.unstressed)
        self._is_old = self.spelling is not Spelling.MODERN
        self._splits_suffixes = self.profile.suffixes == "several"

    def read(self, word: str) -> Words:
        """A word of the text."""
        if "-" in word:
            modern = rewrite(word, "clitics") if self._is_old else word
            words = self._hyphenated(modern, self.read)
        elif self._is_old or "'" in word:
            words = self._respelled(word)
        else:
            words = self._simple(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def say(self, reading: str) -> Words:
        """The modern words that a rule gave for a number, abbreviation or acronym."""
        words: list[Word] = []
        for part in reading.split():
            if part not in self._said:
                self._said[part] = self._letters(part) if part.isupper() else self._modern(part)
            words += self._said[part]
        return tuple(words)

    def correct(self, words: Words, override: Override) -> Words:
        """`words` as the linguist wants them."""
        if override.spoken:
            # Overrides do not apply within a reading, so two of them cannot form a loop.
            words = tuple(word for part in override.spoken.split() for word in self._by_rule(part))
        if override.pieces or override.position is not None:
            words = (_as_one_word(words, override),)
        first, *rest = (word._replace(rule="override", note="", overrides=()) for word in words)
        return first._replace(overrides=(override.key,)), *rest

    def _by_rule(self, word: str) -> Words:
        if "-" in word:
            return self._hyphenated(word, self._by_rule)
        return self._simple(word.replace("'", ""))

    def _modern(self, word: str) -> Words:
        words = self._hyphenated(word, self._modern) if "-" in word else self._simple(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def _respelled(self, word: str) -> Words:
        """An elided word is said as one (d'água), and an old one as its modern form."""
        head, _, last = word.rpartition("'")
        head = head.replace("'", "")
        modern, note = head + last, ""
        if self._is_old and not is_vowelless_interjection(modern):
            modern, note = self.restorer.restore(modern, self.spelling)
            if head and modern not in self.known and len(last) > 2:
                last, note = self.restorer.restore(last, self.spelling)
                modern = head + last
        if modern == word:
            return self._simple(word)
        reasons = ["elision"] * bool(head) + ["old spelling"] * bool(note)
        return tuple(
            said._replace(rule=", ".join([*reasons, said.rule]), note=said.note or note)
            for said in self._modern(modern)
        )

    def _simple(self, word: str) -> Words:
        if word in _EXCEPTIONS:
            syllables, stress = _EXCEPTIONS[word]
            return (Word(word, syllables, stress, "listed exception", word in self._unstressed),)
        if word in self._unstressed:
            syllables, stress, _ = place_stress(word, self.divide(word) or [word])
            return (Word(word, syllables, stress, "unstressed word", leans=True),)
        if word not in self.known:
            if not has_vowel(word):
                if is_vowelless_interjection(word):
                    return (Word(word, [word], 1, "interjection", note="guessed"),)
                return tuple(said._replace(note="guessed") for said in self._letters(word))
            if loanwords.looks_foreign(word):
                return (Word(word, *loanwords.guess(word, self.divide(word)), note="guessed"),)
        if self._splits_suffixes and (
            parts := split_suffix(word, self.known, self.restorer.accents)
        ):
            return tuple(
                Word(part, *place_stress(part, self.divide(part) or [part])[:2], rule)
                for part, rule in zip(parts, ("base before a suffix", "suffix"), strict=True)
            )
        return (Word(word, *place_stress(word, self.divide(word))),)

    def _letters(self, letters: str) -> Words:
        names = [
            _NAMES.get(letter) or _NAMES.get(without_accents(letter), "é")
            for letter in letters.lower()
        ]
        words = tuple(Word(name, *syllabify(name)[:2], "letter name") for name in names)
        return words if self.profile.acronyms == "several" else (fuse(words, "letter by letter"),)

    def _hyphenated(self, word: str, read: Callable[[str], Words]) -> Words:
        parts = word.split("-")
        if word in self._unstressed:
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
        words += read(parts[host])
        if clitics:
            words[-1] = _with_clitics(words[-1], clitics)
        if ending:
            tense = Word(ending, *syllabify(_modern_ending(ending))[:2], "mesoclisis")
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


def _as_one_word(words: Words, override: Override) -> Word:
    """The linguist's syllables and stress; whichever is not given comes from the rules."""
    word = words[0] if words else Word(override.key, [override.key], 1, "")
    if len(words) > 1:
        word = fuse(words, "")
    if (pieces := override.pieces) and pieces != word.syllables:
        joined, stress, _ = place_stress("".join(pieces), pieces)
        # A final rising sequence that the linguist divided stays divided.
        word = word._replace(syllables=pieces, stress=stress + len(pieces) - len(joined))
    override.check_stress(word.syllables)
    if override.position is None:
        return word
    return word._replace(stress=override.position or word.stress, leans=not override.position)
