"""Interjections without a vowel, which are one syllable and no acronym: psst, hmm, brrr."""

import re

from rhythmforest.coding.characters import has_vowel
from rhythmforest.coding.tables import word_class

_REPEATED = re.compile(r"(.)\1+")
_is_drawn_out = re.compile(r"(.)\1\1").search


def is_vowelless_interjection(word: str) -> bool:
    """`word` is in lower case. Any of its letters may be repeated."""
    if has_vowel(word):
        return False
    short = _REPEATED.sub(r"\1", word)
    if {short, short.removesuffix("s")} & word_class("vowelless interjection"):
        return True
    if short in word_class("interjection if drawn out"):
        return len(word) > max(2, len(short))
    return len(short) > 1 and bool(_is_drawn_out(word))
