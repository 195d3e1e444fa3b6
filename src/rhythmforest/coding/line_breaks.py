"""Words that a line's end cut in two.

A space and a line break are the same here, so that wrapping a text anew cannot change its codes.
"""

import re

from rhythmforest.coding.characters import LETTER, SOFT_HYPHEN, UPPER, has_vowel
from rhythmforest.coding.context import GRAMMAR
from rhythmforest.coding.lexicon import CLITICS, VERB_ENDINGS
from rhythmforest.coding.tables import word_class
from rhythmforest.coding.vocabulary import Vocabulary

# An acronym after a hyphen is left to be read on its own: ex-PSD.
_WORD = re.compile(f"[{LETTER}]+(?:(?:-?'|-(?![{UPPER}]{{2}})|(?<=[{UPPER}])-)[{LETTER}]+)*")
_BREAK = re.compile(f"([-'{SOFT_HYPHEN}]) (-?)")
_VERB = re.compile("(?:ou|[eií]u|ei|[ae]m|ndo|va|ia|[aeiô]r|[áêéíô]|mos?)$")
# Pronouns that are far more often the last syllable of a word.
_SYLLABLE = re.compile("(?:[tm]|lh)[oa]s?|te|nas?|no")


def mend(text: str, start: int, vocabulary: Vocabulary) -> tuple[str, int]:
    """The word at `start`, with what the next line holds of it, and where that ends."""
    first = _WORD.match(text, start)
    assert first
    word, end = first[0], first.end()
    while (gap := _BREAK.match(text, end)) and (rest := _WORD.match(text, gap.end())):
        joint = _joint(word, gap[1] + gap[2], rest[0], vocabulary)
        if joint is None:
            break
        word, end = word + joint + rest[0], rest.end()
    return word, end


def _joint(word: str, sign: str, rest: str, vocabulary: Vocabulary) -> str | None:
    """What joins the halves: nothing, a hyphen or an apostrophe; None for two words."""
    if sign[0] == SOFT_HYPHEN:
        return sign[1:]
    if sign[0] == "'":  # d' água
        return "'" if len(word) < 4 and not has_vowel(word.lower().replace("qu", "")) else None
    if sign == "--":  # Portuguese repeats a real hyphen on the new line
        return "-"
    if rest[0].isupper() and not (word.isupper() and rest.isupper()):
        return None
    return "-" if _is_real_hyphen(word.lower(), rest.lower(), vocabulary) else ""


def _is_real_hyphen(word: str, rest: str, vocabulary: Vocabulary) -> bool:
    known, common = vocabulary.known, vocabulary.common
    head, tail = word.rpartition("-")[2], rest.partition("-")[0]
    if f"{word}-{rest}" in known:
        return True
    if "-" in word and head in CLITICS and (tail in CLITICS or tail in VERB_ENDINGS):
        return True  # dar-lhe- ei
    if tail in CLITICS and rest.rpartition("-")[2] in VERB_ENDINGS:
        return True  # dar- lhe-ei
    # A single letter is seldom left alone on a line, so `disse- o` is no broken word.
    if head + tail in known and (len(tail) > 1 or head not in common):
        return False
    if _SYLLABLE.fullmatch(tail):
        is_verb = head in common and (len(head) > 3 or not head.isascii())
        return (is_verb and tail != "mos") or head.endswith(("ou", "am"))
    if tail in CLITICS:
        return head in known or bool(_VERB.search(head))
    if head in word_class("hyphenated prefix"):
        return tail in known or tail.removesuffix("s") in known
    if tail in word_class("suffix"):
        return False
    if min(len(head), len(tail)) > 3:
        return head in known and (tail in known or tail.removesuffix("s") in known)
    return head in common and tail in common and ("-" in word + rest or tail in GRAMMAR)
