"""How a written word is said: its syllables and stress, with the linguist's corrections."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rhythmforest.coding.characters import LOWER, VOWELS, has_vowel, lowered, without_accents
from rhythmforest.coding.profile import Profile
from rhythmforest.coding.reading.orthography import Orthography
from rhythmforest.coding.tokens import Word, fuse
from rhythmforest.errors import InputError

_SEPARATORS = re.compile(r"[-.·•|/\s]+")

Said = tuple[Word, ...]


@dataclass(frozen=True)
class Override:
    """The linguist's own syllables, stress or reading for a word: a row of words.csv, as typed.

    `stress` is 1 for the last syllable, and 0 for a word that leans on the next. With a `reading`,
    `syllables` and `stress` describe that reading, as one word.
    """

    word: str
    syllables: str = ""
    stress: str = ""
    reading: str = ""

    def __post_init__(self) -> None:
        if len(self.key.split()) != 1:
            raise InputError(f"the word {self.word!r} must be one word. Give each its own row.")
        if not (self.syllables + self.stress + self.reading).strip():
            raise InputError(f"{self.word!r} has no syllables, stress or reading. Give one.")
        if self.syllables.strip() and not (self.pieces and all(map(has_vowel, self.pieces))):
            raise InputError(
                f"the syllables of {self.word!r} are {self.syllables!r}, but each needs a vowel. "
                "Write them as they are said, as in ra.i.nha or pê.es.se.dê."
            )
        if not re.fullmatch(r"(\d{1,2}([.,]0+)?)?", self.stress.strip()):
            raise InputError(
                f"the stress of {self.word!r} is {self.stress!r}. Write 1 for the last syllable, "
                "2 for the one before it, and so on, or 0 for an unstressed word."
            )
        if self.reading.strip() and not re.fullmatch(
            f"[-',\\s]*[{LOWER}][-',\\s{LOWER}]*", lowered(self.reading)
        ):
            raise InputError(
                f"the reading of {self.word!r} is {self.reading!r}. Write it out in letters only."
            )
        spoken = self.spoken or self.key
        if self.pieces:
            self.check_stress(self.pieces)
        elif spoken.isalpha() and has_vowel(spoken) and not self.word.isupper():
            # A language may find fewer syllables than vowels; the coder then checks again.
            self.check_stress(re.findall(f"[^{VOWELS}]*.(?:[^{VOWELS}]*$)?", spoken))

    @property
    def key(self) -> str:
        """The word as it is looked up: cleaned, and in lower case."""
        return lowered(self.word).strip()

    @property
    def pieces(self) -> list[str]:
        """The syllables as a list; empty if none are given."""
        return [piece for piece in _SEPARATORS.split(lowered(self.syllables)) if piece]

    @property
    def position(self) -> int | None:
        """The stress as a number; None if none is given."""
        return int(float(self.stress.replace(",", "."))) if self.stress.strip() else None

    @property
    def spoken(self) -> str:
        """The reading in lower case, without punctuation."""
        return " ".join(re.findall(f"[{LOWER}]+(?:[-'][{LOWER}]+)*", lowered(self.reading)))

    def check_stress(self, syllables: list[str]) -> None:
        """Raise InputError if the stress lies before the first of these syllables."""
        if (self.position or 0) > len(syllables):
            raise InputError(
                f"the stress of {self.word!r} is {self.position}, but {'.'.join(syllables)} has "
                f"only {len(syllables)} syllable(s). Count from the end, or give the syllables too."
            )


@dataclass
class Lexicon:
    """Reads cleaned lower-case words, which may have hyphens and apostrophes inside.

    A language's subclass may replace `written`, `unlisted` and `hyphenated`.
    """

    language: Orthography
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
        self._said: dict[str, Said] = {}
        self._read: dict[str, Said] = {}

    def read(self, word: str) -> Said:
        """The spoken words for a word of the text, with the linguist's corrections."""
        words = self.written(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def is_homograph(self, word: str) -> bool:
        """Whether `read_between` may read a word otherwise than `read` does."""
        return False

    def read_between(self, previous: str, word: str, following: str) -> Said:
        """Like `read`, for a word whose reading may depend on its neighbours."""
        if word not in self._read:
            self._read[word] = self.read(word)
        return self._read[word]

    def written(self, word: str) -> Said:
        """The spoken words for a word in this lexicon's spelling, before its own correction."""
        return self.hyphenated(word, self.read) if "-" in word else self.simple(word)

    def hyphenated(self, word: str, read: Callable[[str], Said]) -> Said:
        """The spoken words for a word with hyphens, whose parts are said by `read`."""
        return tuple(said for part in word.split("-") for said in read(part))

    def unlisted(self, word: str) -> Said:
        """The spoken words for a stressed word with a vowel and no hyphen that is no exception."""
        return (self.by_rule(word),)

    def by_rule(self, word: str, rule: str = "", is_own: bool = False) -> Word:
        """A word as the chosen syllabifier divides it, or with `is_own` as the language does.

        `rule` replaces the stress rule's name.
        """
        pieces = self.language.divide(word) if is_own else self.divide(word)
        syllables, stress, own_rule = self.language.place_stress(word, pieces or [word])
        return Word(word, syllables, stress, rule or own_rule)

    def say(self, reading: str) -> Said:
        """The modern words that a rule gave for a number, abbreviation or acronym."""
        if reading not in self._said:
            if (parts := reading.split()) != [reading]:
                words = tuple(word for part in parts for word in self.say(part))
            else:
                words = self._letters(reading) if reading.isupper() else self.modern(reading)
            self._said[reading] = words
        return self._said[reading]

    def correct(self, words: Said, override: Override) -> Said:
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

    def _uncorrected(self, word: str) -> Said:
        if "-" in word:
            return self.hyphenated(word, self._uncorrected)
        return self.simple(word.replace("'", ""))

    def modern(self, word: str) -> Said:
        """The spoken words for a word in modern spelling, with the linguist's corrections."""
        words = self.hyphenated(word, self.modern) if "-" in word else self.simple(word)
        override = self.find_override(word)
        return self.correct(words, override) if override else words

    def simple(self, word: str) -> Said:
        """The spoken words for a modern word without a hyphen."""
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

    def _letters(self, letters: str) -> Said:
        names = self._letter_names
        spoken = [
            names.get(one) or names.get(without_accents(one), names["e"]) for one in letters.lower()
        ]
        words = tuple(self.by_rule(name, "letter name", is_own=True) for name in spoken)
        return words if self.profile.acronyms == "several" else (fuse(words, "letter by letter"),)


def _as_one_word(language: Orthography, words: Said, override: Override) -> Word:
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
