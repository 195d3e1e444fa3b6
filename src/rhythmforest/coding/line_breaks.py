"""Words that a line's end cut in two.

A space and a line break are the same here, so that wrapping a text anew cannot change its codes.
"""

import re

from rhythmforest.coding.characters import LETTER, SOFT_HYPHEN, has_vowel
from rhythmforest.coding.context import GRAMMAR
from rhythmforest.coding.lexicon import CLITICS, VERB_ENDINGS

WORD = re.compile(f"[{LETTER}]+(?:(?:-|'|-')[{LETTER}]+)*")
_BREAK = re.compile(f"([-'{SOFT_HYPHEN}]) (-?)")
_VERB = re.compile("(?:ou|[eií]u|ei|[ae]m|ndo|va|ia|[aeiô]r|[áêéíô]|mos?)$")
_SYLLABLES_TOO = {
    "to",
    "tos",
    "ta",
    "tas",
    "te",
    "mo",
    "mos",
    "ma",
    "mas",
    "no",
    "na",
    "nas",
    "lho",
    "lha",
    "lhos",
    "lhas",
}


def mend(text: str, start: int, end: int, known: frozenset[str]) -> tuple[str, int]:
    """The word from `start` to `end`, with what the next line holds of it, and where that ends."""
    word = text[start:end]
    while (gap := _BREAK.match(text, end)) and (rest := WORD.match(text, gap.end())):
        joint = _joint(word, gap[1] + gap[2], rest[0], known)
        if joint is None:
            break
        word, end = word + joint + rest[0], rest.end()
    return word, end


def _joint(word: str, sign: str, rest: str, known: frozenset[str]) -> str | None:
    """What joins the two halves: nothing, a hyphen or an apostrophe; None if they are two words."""
    if sign[0] == SOFT_HYPHEN:
        return sign[1:]
    if sign[0] == "'":  # d' água
        return "'" if len(word) < 4 and not has_vowel(word.lower().replace("qu", "")) else None
    if sign == "--":  # Portuguese repeats a real hyphen on the new line
        return "-"
    if rest[0].isupper() and not (word.isupper() and rest.isupper()):
        return None
    head, tail = word.lower().rpartition("-")[2], rest.lower().partition("-")[0]
    if "-" in word and head in CLITICS and (tail in CLITICS or tail in VERB_ENDINGS):
        return "-"  # dar-lhe- ei
    is_split_verb = tail in CLITICS and rest.lower().rpartition("-")[2] in VERB_ENDINGS
    # One letter is never left alone on a line, so `disse- o` is no broken word.
    if head + tail in known and len(tail) > 1 and not is_split_verb:
        return ""
    if tail in CLITICS:
        if tail in _SYLLABLES_TOO:
            return (
                "-"
                if (head in known
                and (len(head) > 3 or not head.isascii()))
                or head.endswith(("ou", "am"))
                else ""
            )
        return "-" if head in known or len(tail) == 1 or _VERB.search(head) else ""
    if (
        head in known
        and tail in known
        and (tail in GRAMMAR or min(len(head), len(tail)) > 2 or not head.isascii())
    ):
        return "-"
    return None if tail in {"e", "ou", "que"} and not head.isascii() else ""
