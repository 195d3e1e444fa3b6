"""Whether a hyphen at a line's end belongs to a pronoun or a compound."""

import re

from rhythmforest.languages.pt.tables import CLASSES, GRAMMAR
from rhythmforest.languages.pt.words.lexicon import CLITICS, VERB_ENDINGS

_VERB = re.compile("(?:ou|[eií]u|ei|[ae]m|ndo|va|ia|[aeiô]r|[áêéíô]|mos?)$")
# Pronouns that are far more often the last syllable of a word.
_SYLLABLE = re.compile("(?:[tm]|lh)[oa]s?|te|nas?|no")


def is_real_hyphen(word: str, rest: str, known: frozenset[str], common: frozenset[str]) -> bool:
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
    if head in CLASSES["hyphenated prefix"]:
        return tail in known or tail.removesuffix("s") in known
    if tail in CLASSES["suffix"]:
        return False
    if min(len(head), len(tail)) > 3:
        return head in known and (tail in known or tail.removesuffix("s") in known)
    return head in common and tail in common and ("-" in word + rest or tail in GRAMMAR)
