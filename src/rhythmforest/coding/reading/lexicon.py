"""How a written word is said: its syllables and stress, with the linguist's corrections."""

from collections.abc import Callable
from dataclasses import dataclass

from rhythmforest.coding.characters import has_vowel, without_accents
from rhythmforest.coding.language import Language
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.profile import Profile
from rhythmforest.coding.tokens import Word, fuse

Words = tuple[Word, ...]


@dataclass
class Lexicon:
    """Reads cleaned lower-case words, which may have hyphens and apostrophes inside.

    A language's subclass may replace `written`, `unlisted` and `hyphenated`.
    """

    language: Language
    profile: Profile
    divide: Callable[[str], list[str]]
    spelling: str
    find_override: Callable[[str], Override | None]

    def __post_init__(self) -> None:
        self.known = self.language.known
        self.unstressed = frozenset(self.profile.unstressed)
        self.exceptions = {
            word: (syllables.split("."), int(stress))
            for word, syllables, stress in self.language.data.rows("exceptions")
        }
        self._letter_names = self.language.data.pairs("letters")
        self._said: dict[str, Words] = {}
        self._read: dict[str, Words] = {}

    def read(self, word: str) -> Words:
        """A word of the text, with the linguist's corrections."""
        words = self.written(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def is_homograph(self, word: str) -> bool:
        """Whether `read_after` may read a word otherwise than `read` does."""
        return False

    def read_after(self, previous: str, word: str) -> Words:
        if word not in self._read:
            self._read[word] = self.read(word)
        return self._read[word]

    def written(self, word: str) -> Words:
        """A word of the text, in the spelling of this lexicon."""
        return self.hyphenated(word, self.read) if "-" in word else self.simple(word)

    def hyphenated(self, word: str, read: Callable[[str], Words]) -> Words:
        return tuple(said for part in word.split("-") for said in read(part))

    def unlisted(self, word: str) -> Words:
        """A word with a vowel and without a hyphen, which is no exception and has a stress."""
        return (self.by_rule(word),)

    def by_rule(self, word: str, rule: str = "") -> Word:
        syllables, stress, own_rule = self.language.place_stress(word, self.divide(word) or [word])
        return Word(word, syllables, stress, rule or own_rule)

    def say(self, reading: str) -> Words:
        """The modern words that a rule gave for a number, abbreviation or acronym."""
        if reading not in self._said:
            if (parts := reading.split()) != [reading]:
                words = tuple(word for part in parts for word in self.say(part))
            else:
                words = self._letters(reading) if reading.isupper() else self.modern(reading)
            self._said[reading] = words
        return self._said[reading]

    def correct(self, words: Words, override: Override) -> Words:
        """`words` as the linguist wants them."""
        if override.spoken:
            # Overrides do not apply within a reading, so two of them cannot form a loop.
            words = tuple(
                word for part in override.spoken.split() for word in self._uncorrected(part)
            )
        if override.pieces or override.position is not None:
            words = (_as_one_word(self.language, words, override),)
        first, *rest = (word._replace(rule="override", note="", overrides=()) for word in words)
        return first._replace(overrides=(override.key,)), *rest

    def _uncorrected(self, word: str) -> Words:
        if "-" in word:
            return self.hyphenated(word, self._uncorrected)
        return self.simple(word.replace("'", ""))

    def modern(self, word: str) -> Words:
        words = self.hyphenated(word, self.modern) if "-" in word else self.simple(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def simple(self, word: str) -> Words:
        """A modern word without a hyphen."""
        if word in self.exceptions:
            return (
                Word(word, *self.exceptions[word], "listed exception", word in self.unstressed),
            )
        if word in self.unstressed:
            return (self.by_rule(word, "unstressed word")._replace(leans=True),)
        if word in self.known or has_vowel(word):
            return self.unlisted(word)
        if self.language.is_vowelless_interjection(word):
            return (Word(word, [word], 1, "interjection", note="guessed"),)
        return tuple(said._replace(note="guessed") for said in self._letters(word))

    def by_own_rules(self, word: str, rule: str) -> Word:
        syllables, stress, _ = self.language.place_stress(
            word, self.language.divide(word) or [word]
        )
        return Word(word, syllables, stress, rule)

    def _letters(self, letters: str) -> Words:
        names = self._letter_names
        spoken = [
            names.get(one) or names.get(without_accents(one), names["e"]) for one in letters.lower()
        ]
        words = tuple(self.by_own_rules(name, "letter name") for name in spoken)
        return words if self.profile.acronyms == "several" else (fuse(words, "letter by letter"),)


def _as_one_word(language: Language, words: Words, override: Override) -> Word:
    """The linguist's syllables and stress; whichever is not given comes from the rules."""
    word = words[0] if words else Word(override.key, [override.key], 1, "")
    if len(words) > 1:
        word = fuse(words, "")
    if (pieces := override.pieces) and pieces != word.syllables:
        joined, stress, _ = language.place_stress("".join(pieces), pieces)
        # A final rising sequence that the linguist divided stays divided.
        word = word._replace(syllables=pieces, stress=stress + len(pieces) - len(joined))
    override.check_stress(word.syllables)
    if override.position is None:
        return word
    return word._replace(stress=override.position or word.stress, leans=not override.position)
