"""The words around a place in a text. Each search is short, so coding takes linear time."""

import re
from collections.abc import Callable
from typing import Self

from rhythmforest.coding.characters import LETTER, SILENT
from rhythmforest.coding.language_data import WordClasses
from rhythmforest.coding.reading.orthography import Orthography

_REACH = 32
_LETTERS = re.compile(f"[{LETTER}]+")
_NEXT = re.compile(f" ?([{LETTER}]{{1,{_REACH}}}|[0-9])")
_PREVIOUS = re.compile(f"\\.? ?([{LETTER}]+|[0-9]+)|")
_OPENING = re.compile(f"""[-— "'«»“”()\\[\\]_*¿¡]{{0,8}}([{LETTER}]{{1,{_REACH}}}|.|$)""")
_ROMAN = re.compile("(?=.)M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
SMALL_NUMERALS = frozenset("x" * tens + unit for tens in range(4) for unit in _ROMAN_UNITS) - {""}


class Context(str):
    """A few cleaned chunks, joined by spaces, with their language."""

    language: Orthography
    classes: WordClasses
    is_old = False  # whether it is in an old spelling
    is_alone_on_line: Callable[[], bool]  # of the chunk that is being read

    @classmethod
    def of(cls, text: str, language: Orthography) -> Self:
        """The context that these chunks form in a language."""
        context = cls(text)
        context.language, context.classes = language, language.classes
        return context

    def next_word(self, end: int) -> str:
        """The word or first digit that follows with no punctuation between, or ""."""
        match = _NEXT.match(self, end)
        return match[1] if match else ""

    def previous_word(self, start: int) -> str:
        """The word or number just before, without an abbreviation's dot, or ""."""
        backwards = self[max(0, start - _REACH) : start][::-1].removeprefix(" ")
        match = _PREVIOUS.match(backwards)
        return match[1][::-1] if match and match[1] else ""

    def what_follows(self, end: int) -> str:
        """The next word or character, past quotation marks and dashes; "" where the text ends."""
        match = _OPENING.match(self, end)
        return match[1] if match else ""

    def surely_opens_sentence(self, following: str) -> bool:
        """Whether a capital can only be there because a sentence starts: it is no name."""
        return self.language.is_no_name(following.lower()) if following.istitle() else not following

    def opens_sentence(self, start: int) -> bool:
        """Whether `start` follows a sentence end, a colon or the beginning of the text."""
        before = self[max(0, start - _REACH) : start].rstrip(SILENT + " ")
        return not before or before[-1] in ".?!…:;"

    def is_lone_dot(self, position: int) -> bool:
        """Whether a dot stands here that does not start suspension points."""
        return self.startswith(".", position) and not self.startswith("..", position)

    def follows_dot(self, start: int) -> bool:
        """Whether a dot comes just before, with at most a space between."""
        return self[max(0, start - 2) : start].rstrip().endswith(".")

    def has_clitic(self, end: int) -> bool:
        """Whether a hyphen and a pronoun follow the word that ends here."""
        return self[end] == "-" and self.next_word(end + 1).lower() in self.classes["clitic"]

    def amid_capitals(self, start: int, end: int) -> bool:
        """Whether a word beside it is in capitals too, as in a title. `A` alone shows nothing."""
        before = _LETTERS.findall(self, max(0, start - _REACH), start)[-1:]
        after = _LETTERS.findall(self, end, end + _REACH)[:2]
        if after and not (after[0].isupper() and len(after[0]) == 1):  # VI O MAR needs the second
            del after[1:]
        capitals = [word for word in before + after if word.isupper()]
        return any(len(word) > 1 for word in capitals) or len(capitals) > 1


def may_open_sentence(following: str) -> bool:
    """Whether what follows a dot has a capital, or is the end of the text."""
    return not following or following[0].isupper()


def roman_value(letters: str) -> int:
    """The value of a well-formed Roman numeral in capitals, or 0."""
    if not _ROMAN.fullmatch(letters):
        return 0
    values = [_ROMAN_VALUES[letter] for letter in letters]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(value if value >= following else -value for value, following in pairs)
