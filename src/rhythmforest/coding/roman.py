"""Roman numerals, told from words (vi, MIL), initials (D.) and acronyms (CD) by their place."""

import re

from rhythmforest.coding.abbreviations import read_abbreviation, stands_first
from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.context import (
    GRAMMAR,
    amid_capitals,
    follows_dot,
    has_clitic,
    is_lone_dot,
    next_word,
    previous_word,
    surely_opens_sentence,
    what_follows,
)
from rhythmforest.coding.gender import is_feminine, is_womans_name
from rhythmforest.coding.numerals import cardinal, ordinal, roman_value
from rhythmforest.coding.tables import word_class
from rhythmforest.coding.words import Spoken

_NUMERAL = re.compile(
    f"([IVXLCDM]{{1,15}}|[ivxl]{{1,8}})(?![{LETTER}0-9]|-[{LETTER}]{{5}}|'[{LETTER}])(\\.?[ºª])?"
)
_LIST_BEFORE = re.compile(r"\b(?:(?:[IVXL]+|[ivxl]+)(?:, | (?:e|ou|a|ao) | ?[-—/] ?))+$")
_LONGEST_LIST = 40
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
    if letters in "Vv" and read_abbreviation(text, start):  # Quando parte V. Ex.ª?
        return None
    before, after = _word_before(text, start), next_word(text, end).lower()
    # In `séculos I e II` the noun serves both.
    others = _LIST_BEFORE.search(text, max(0, start - _LONGEST_LIST), start)
    if others and after not in word_class("after an ordinal"):
        head = _word_before(text, others.start())
        if head.lower() in word_class("counted") or _is_ruler(head):
            before = head
    if not _is_numeral(letters, before, text, start):
        return None
    return Spoken(end, _reading(value, before, after), "Roman numeral")


def _word_before(text: str, start: int) -> str:
    """The previous word, unless a full stop lies between."""
    before = previous_word(text, start)
    is_cut_short = before.lower() in word_class("counted, with a dot")
    return "" if follows_dot(text, start) and not is_cut_short else before


def _is_ruler(word: str) -> bool:
    return word[:1].isupper() and word.lower() in word_class("ruler")


def _heads_a_chapter(text: str, start: int, end: int) -> bool:
    """Whether a numeral stands alone between two sentences."""
    if not stands_first(text, start):
        return False
    if is_lone_dot(text, end):  # not the initial of V. Hugo or V. A. Lima
        following = what_follows(text, end + 1)
        is_initial = len(following) == 1 and f"{following}." in text[end : end + 4]
        return bool(following) and surely_opens_sentence(following) and not is_initial
    return text[end] == " " and what_follows(text, end)[:1].isupper()


def _is_numeral(letters: str, before: str, text: str, start: int) -> bool:
    end = start + len(letters)
    is_counted = before.lower() in word_class("counted")
    is_ruler = _is_ruler(before)
    if letters.islower():
        return letters in SMALL_NUMERALS and (is_counted or letters not in {"i", "v", "x", "xi"})
    if len(letters) == 1:
        is_initial = text[end] == "." and next_word(text, end + 1).lower() in word_class("surname")
        after = next_word(text, end)  # a I Guerra, o V Congresso
        is_ordinal = after.istitle() and (
            letters == "I" or after.lower() in word_class("after an ordinal")
        )
        return letters in "IVX" and (
            is_counted
            or is_ordinal
            or (is_ruler and not is_initial)
            or _heads_a_chapter(text, start, end)
        )
    if letters == "VI":
        is_set_apart = not next_word(text, end) and _heads_a_chapter(text, start, end)  # VI. O MAR
        return is_counted or is_ruler or is_set_apart or not amid_capitals(text, start, end)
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
