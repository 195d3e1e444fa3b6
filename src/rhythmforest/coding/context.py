"""What stands around a place in a cleaned text. Each look is short, which keeps time linear."""

import re

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, SILENT

_REACH = 32
_LETTERS = re.compile(f"[{LETTER}]+")
_NEXT = re.compile(f" ?([{LETTER}]{{1,{_REACH}}}|[0-9])")
_PREVIOUS = re.compile(f"\\.? ?([{LETTER}]+|[0-9]+)|")
_OPENING = re.compile(f"""[-— "'«»“”()\\[\\]_*]{{0,8}}([{LETTER}]{{1,{_REACH}}}|.|$)""")
_VERB_OR_ADVERB = re.compile(r"\w{2,}(?:ou|iu|ava|[aei]ram|avam|\w[aelrz]mente)")
GRAMMAR = tables.word_class("grammar")
_OPENERS = (GRAMMAR | tables.word_class("opener")) - {"de", "do", "da", "dos", "das"}  # Dr. De Luca


def next_word(text: str, end: int) -> str:
    """The word or first digit that follows with no punctuation between, or ""."""
    match = _NEXT.match(text, end)
    return match[1] if match else ""


def previous_word(text: str, start: int) -> str:
    """The word or number just before, without an abbreviation's dot, or ""."""
    backwards = text[max(0, start - _REACH) : start][::-1].removeprefix(" ")
    match = _PREVIOUS.match(backwards)
    return match[1][::-1] if match and match[1] else ""


def what_follows(text: str, end: int) -> str:
    """The next word or character, past quotation marks and dashes; "" where the text ends."""
    match = _OPENING.match(text, end)
    return match[1] if match else ""


def may_open_sentence(following: str) -> bool:
    return not following or following[0].isupper()


def surely_opens_sentence(following: str) -> bool:
    """Whether a capital can only be there because a sentence starts: it is no name."""
    if not following.istitle():
        return not following
    word = following.lower()
    return word in _OPENERS or bool(_VERB_OR_ADVERB.fullmatch(word))


def opens_sentence(text: str, start: int) -> bool:
    """Whether nothing is said between `start` and a sentence end, a colon or the beginning."""
    before = text[max(0, start - _REACH) : start].rstrip(SILENT + " ")
    return not before or before[-1] in ".?!…:;"


def is_lone_dot(text: str, position: int) -> bool:
    return text.startswith(".", position) and not text.startswith("..", position)


def follows_dot(text: str, start: int) -> bool:
    return text[max(0, start - 2) : start].rstrip().endswith(".")


def has_clitic(text: str, end: int) -> bool:
    return text[end] == "-" and next_word(text, end + 1).lower() in tables.word_class("clitic")


def amid_capitals(text: str, start: int, end: int) -> bool:
    """Whether a neighbouring word is in capitals too, as in a title. `A` alone shows nothing."""
    before = _LETTERS.findall(text, max(0, start - _REACH), start)[-1:]
    after = _LETTERS.findall(text, end, end + _REACH)[:2]
    if after and not (after[0].isupper() and len(after[0]) == 1):  # VI O MAR needs the second
        del after[1:]
    capitals = [word for word in before + after if word.isupper()]
    return any(len(word) > 1 for word in capitals) or len(capitals) > 1
