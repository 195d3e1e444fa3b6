"""Words that a line's end or an editor's brackets cut in two.

A space and a line break are the same here, so that wrapping a text anew cannot change its codes.
"""

import re

from rhythmforest.coding.characters import LETTER, LOWER, SOFT_HYPHEN, UPPER, has_vowel
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.orthography import Orthography

# An acronym after a hyphen is left to be read on its own: ex-PSD.
_WORD = re.compile(f"[{LETTER}]+(?:(?:-?'|-(?![{UPPER}]{{2}})|(?<=[{UPPER}])-)[{LETTER}]+)*")
_BREAK = re.compile(f"([-'{SOFT_HYPHEN}]) (-?)")
# Letters in round brackets may be an optional ending, unless the word goes on after them.
_BRACKETED = (
    rf"\[(?!sic\])[-{LETTER}]{{1,20}}\]|[{{<][{LETTER}]{{1,20}}[}}>]"
    rf"|\([{LETTER}]{{1,8}}-?\)(?=[{LOWER}])"
)
_WITH_BRACKETS = re.compile(
    f"(?:[{LETTER}][-'{LETTER}]{{0,30}}+)?(?:(?:{_BRACKETED})(?:[-']?[{LETTER}])*+)+"
)
_BRACKET = re.compile(r"[][(){}<>]")


def join_brackets(text: Context, start: int) -> tuple[str, int] | None:
    """The word at `start` without the brackets inside it, and its end: pas[s]aporte, (re)ver."""
    match = _WITH_BRACKETS.match(text, start)
    if not match or not re.sub(_BRACKETED, "", match[0]):
        return None
    return "-".join(filter(None, _BRACKET.sub("", match[0]).split("-"))), match.end()


def mend(text: Context, start: int) -> tuple[str, int]:
    """The word at `start`, with what the next line holds of it, and where that ends."""
    first = _WORD.match(text, start)
    assert first
    word, end = first[0], first.end()
    while (gap := _BREAK.match(text, end)) and (rest := _WORD.match(text, gap.end())):
        joint = _joint(text.language, word, gap[1] + gap[2], rest[0])
        if joint is None:
            break
        word, end = word + joint + rest[0], rest.end()
    return word, end


def _joint(language: Orthography, word: str, sign: str, rest: str) -> str | None:
    """What joins the halves: nothing, a hyphen or an apostrophe; None for two words."""
    if sign[0] == SOFT_HYPHEN:
        return sign[1:]
    if sign[0] == "'":  # d' água
        return "'" if len(word) < 4 and not has_vowel(word.lower().replace("qu", "")) else None
    if sign == "--":  # a real hyphen may be repeated on the new line
        return "-"
    if rest[0].isupper() and not (word.isupper() and rest.isupper()):
        return None
    return "-" if language.is_real_hyphen(word.lower(), rest.lower()) else ""
