"""Roman numerals, told from words (vi, MIL), initials (D.) and acronyms (CD) by their place."""

import re

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.context import (
    GRAMMAR,
    amid_capitals,
    follows_dot,
    has_clitic,
    next_word,
    previous_word,
)
from rhythmforest.coding.gender import is_feminine, is_womans_name
from rhythmforest.coding.numerals import cardinal, ordinal, roman_value
from rhythmforest.coding.tables import word_class
from rhythmforest.coding.words import Spoken

_NUMERAL = re.compile(
    f"([IVXLCDM]{{1,15}}|[ivxl]{{1,8}})(?![{LETTER}0-9]|-[{LETTER}]{{5}}|'[{LETTER}])(\\.?[ºª])?"
)
_LAST_ORDINAL = 10  # Pedro II is segundo, but Luís XIV is catorze
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
SMALL_NUMERALS = frozenset("x" * tens + unit for tens in range(4) for unit in _UNITS) - {"", "vi"}


def read_roman(text: str, start: int) -> Spoken | None:
    match = _NUMERAL.match(text, start)
    if not match or match[1] == "D" or has_clitic(text, match.end()):
        return None
    letters, raised, end = match[1], match[2], match.end()
    value = roman_value(letters.upper())
    if not value or (raised and letters.strip("IVX")):
        return None
    if raised:
        return Spoken(end, ordinal(value, raised.endswith("ª")), "Roman numeral")
    before = previous_word(text, start)
    if follows_dot(text, start) and before.lower() not in {"séc", "sec", "cap", "vol", "art"}:
        before = ""
    if not _is_numeral(letters, before, text, start):
        return None
    return Spoken(end, _reading(value, before, next_word(text, end).lower()), "Roman numeral")


def _is_numeral(letters: str, before: str, text: str, start: int) -> bool:
    end = start + len(letters)
    is_counted = before.lower() in word_class("counted")
    is_ruler = before[:1].isupper() and before.lower() in word_class("ruler")
    if letters.islower():
        return letters in SMALL_NUMERALS and (is_counted or letters not in {"i", "v", "x", "xi"})
    if len(letters) == 1:
        is_initial = text[end] == "." and next_word(text, end + 1).lower() in word_class("surname")
        is_first = letters == "I" and next_word(text, end).istitle()  # a I Guerra
        return letters in "IVX" and (is_counted or is_first or (is_ruler and not is_initial))
    if letters == "VI":
        return is_counted or is_ruler or not amid_capitals(text, start, end)
    # CD, DC, MC and LI are numbers only if something is being counted.
    is_plain = not letters.strip("IVX") or len(letters) > 3 or ("X" in letters and letters != "MIX")
    return is_counted or is_plain


def _reading(value: int, before: str, after: str) -> str:
    word = before.lower()
    is_counted = word in word_class("counted")
    is_noun_after = after.isalpha() and after not in GRAMMAR
    if after in word_class("after an ordinal") and not is_counted:
        return ordinal(value, is_feminine(after))
    if is_counted or (before[:1].isupper() and word not in GRAMMAR):
        feminine = is_feminine(word) if is_counted else is_womans_name(word)
        return ordinal(value, feminine) if value <= _LAST_ORDINAL else cardinal(value)
    if is_noun_after and word in word_class("article"):  # o XX Salão
        return ordinal(value, word.endswith(("a", "as", "à", "às")))
    return cardinal(value)
