"""The linguist's own syllables, stress or reading for a word."""

import re
from dataclasses import dataclass

from rhythmforest.coding.characters import LOWER, VOWELS, fold, has_vowel
from rhythmforest.errors import InputError

_SEPARATORS = re.compile(r"[-.·•|/\s]+")


@dataclass(frozen=True)
class Override:
    """The cells of one row of words.csv, as typed.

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
            f"[-',\\s]*[{LOWER}][-',\\s{LOWER}]*", fold(self.reading)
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
        return fold(self.word).strip()

    @property
    def pieces(self) -> list[str]:
        return [piece for piece in _SEPARATORS.split(fold(self.syllables)) if piece]

    @property
    def position(self) -> int | None:
        return int(float(self.stress.replace(",", "."))) if self.stress.strip() else None

    @property
    def spoken(self) -> str:
        return " ".join(re.findall(f"[{LOWER}]+(?:[-'][{LOWER}]+)*", fold(self.reading)))

    def check_stress(self, syllables: list[str]) -> None:
        if (self.position or 0) > len(syllables):
            raise InputError(
                f"the stress of {self.word!r} is {self.position}, but {'.'.join(syllables)} has "
                f"only {len(syllables)} syllable(s). Count from the end, or give the syllables too."
            )
