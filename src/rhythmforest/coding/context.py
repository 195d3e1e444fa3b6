"""What stands around a place in a cleaned text. Each look is short, which keeps time linear."""

import re

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER

_REACH = 32
_NEXT = re.compile(f" ?([{LETTER}]{{1,{_REACH}}}|[0-9])")
_PREVIOUS = re.compile(f"\\.? ?([{LETTER}]+|[0-9]+)|")
_OPENING = re.compile(f"""[-— "'«»“”()\\[\\]_*]{{0,8}}([{LETTER}]{{1,{_REACH}}}|.|$)""")
_VERB_OR_ADVERB = re.compile(r"\w{2,}(?:ou|iu|ava|[aei]ram|avam|mente)")
GRAMMAR = tables.word_class("grammar")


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
    word = following.lower()
    is_common = word in GRAMMAR or word in tables.word_class("opener")
    return not word or (
        following[0].isupper() and (is_common or bool(_VERB_OR_ADVERB.fullmatch(word)))
    )
