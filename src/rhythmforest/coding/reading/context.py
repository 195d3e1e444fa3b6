"""The words around a place in a text. Each search is short, so coding takes linear time."""

import re
from collections.abc import Callable

from rhythmforest.coding.characters import LETTER, SILENT
from rhythmforest.coding.language import Language
from rhythmforest.coding.language_data import WordClasses

_REACH = 32
_LETTERS = re.compile(f"[{LETTER}]+")
_NEXT = re.compile(f" ?([{LETTER}]{{1,{_REACH}}}|[0-9])")
_PREVIOUS = re.compile(f"\\.? ?([{LETTER}]+|[0-9]+)|")
_OPENING = re.compile(f"""[-— "'«»“”()\\[\\]_*¿¡]{{0,8}}([{LETTER}]{{1,{_REACH}}}|.|$)""")


class Context(str):
    """A few cleaned chunks, joined by spaces, with their language."""

    language: Language
    classes: WordClasses
    is_alone_on_line: Callable[[], bool]  # of the chunk that is being read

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
        return self.startswith(".", position) and not self.startswith("..", position)

    def follows_dot(self, start: int) -> bool:
        return self[max(0, start - 2) : start].rstrip().endswith(".")

    def has_clitic(self, end: int) -> bool:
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
    return not following or following[0].isupper()
