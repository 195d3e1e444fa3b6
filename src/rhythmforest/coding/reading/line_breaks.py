"""Words that a line's end cut in two.

A space and a line break are the same here, so that wrapping a text anew cannot change its codes.
"""

import re

from rhythmforest.coding.characters import LETTER, SOFT_HYPHEN, UPPER, has_vowel
from rhythmforest.coding.language import Language
from rhythmforest.coding.reading.context import Context

# An acronym after a hyphen is left to be read on its own: ex-PSD.
_WORD = re.compile(f"[{LETTER}]+(?:(?:-?'|-(?![{UPPER}]{{2}})|(?<=[{UPPER}])-)[{LETTER}]+)*")
_BREAK = re.compile(f"([-'{SOFT_HYPHEN}]) (-?)")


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


def _joint(language: Language, word: str, sign: str, rest: str) -> str | None:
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
