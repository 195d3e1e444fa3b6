"""Words in capitals: a Roman numeral, an acronym read by letters, or just a word."""

import re

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, UPPER, has_vowel
from rhythmforest.coding.context import GRAMMAR, next_word, previous_word
from rhythmforest.coding.gender import is_feminine, is_womans_name
from rhythmforest.coding.numerals import cardinal, ordinal, roman_value
from rhythmforest.coding.words import Spoken

_ONSET = "(?:[pbtdcgf]r|[pbcgf]l|[clnpts]h|[^aeiou])"
_SAYABLE = re.compile(
    f"(?:s?{_ONSET})?[aeiouy]+(?:(?:[lmnrsxz]?s?{_ONSET}|[cp]t|gn|ck|([^aeiou])\\1)[aeiouy]+)*"
    "(?:[^aeiouh]s?|[lmnrs][^aeiouh]|tt)?"
)
_NUMERAL = re.compile(
    f"([IVXLCDM]{{1,15}}|[ivxl]{{1,8}})(?![{LETTER}0-9]|-[{LETTER}]{{5}}|'[{LETTER}])(\\.?[ºª])?"
)
_CAPITALS = re.compile(f"([{UPPER}]{{2,}})('?s)?(?![{LETTER}]|'[{LETTER}])")
_LAST_ORDINAL = 10  # Pedro II is segundo, but Luís XIV is catorze
# Small Roman numerals that are no Portuguese word.
SMALL_NUMERALS = frozenset(
    "x" * tens + units
    for tens in range(4)
    for units in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
) - {"", "vi"}


def read_roman(text: str, start: int) -> Spoken | None:
    match = _NUMERAL.match(text, start)
    value = roman_value(match[1].upper()) if match else 0
    if not match or not value:
        return None
    letters, end = match[1], match.end()
    before, after = previous_word(text, start), next_word(text, end)
    follows_dot = text[max(0, start - 2) : start].rstrip().endswith(".")
    is_counted = before.lower() in tables.word_class("counted") and (
        not follows_dot or len(before) < 5
    )
    is_ruler = (
        before.lower() in tables.word_class("ruler") and before[0].isupper() and not follows_dot
    )
    if letters.islower():
        is_numeral = letters in SMALL_NUMERALS and (
            is_counted or (len(letters) > 1 and letters != "xi")
        )
    elif len(letters) == 1:
        # Before a dot and a name it is an initial: João V. Silva.
        is_initial = text.startswith(".", end) and next_word(
            text, end + 1
        ).lower() in tables.word_class("surname")
        is_numeral = letters in "IVX" and (
            is_counted or (is_ruler and not is_initial) or (letters == "I" and after.istitle())
        )
    elif letters == "VI":
        is_numeral = is_counted or is_ruler or not _amid_capitals(text, start, end)
    else:  # CD, DC, MC and LI are not numbers unless something is being counted
        is_numeral = (
            is_counted
            or not letters.strip("IVX")
            or len(letters) > 3
            or ("X" in letters and letters != "MIX")
        )
    if not is_numeral and not match[2]:
        return None
    if match[2]:
        reading = ordinal(value, match[2].endswith("ª"))
    elif (
        is_counted
        or is_ruler
        or (before.istitle() and before.lower() not in GRAMMAR and not follows_dot)
    ):
        feminine = is_feminine(before) if is_counted else is_womans_name(before)
        reading = ordinal(value, feminine) if value <= _LAST_ORDINAL else cardinal(value)
    elif (
        after.isalpha()
        and after.lower() not in GRAMMAR
        and before.lower() in tables.word_class("article")
    ):
        reading = ordinal(value, is_feminine(after))  # o XX Congresso
    elif after.lower() in tables.word_class("after an ordinal"):
        reading = ordinal(value, is_feminine(after))
    else:
        reading = cardinal(value)
    return Spoken(end, reading, "Roman numeral")


def read_acronym(text: str, start: int, known: frozenset[str]) -> Spoken | None:
    """Capitals that are read letter by letter; None for those that are read as a word."""
    match = _CAPITALS.match(text, start)
    if match and _is_spelled(match[1].lower(), text, start, match.end(), known):
        return Spoken(match.end(), match[1], "acronym")
    return None


def _is_spelled(word: str, text: str, start: int, end: int, known: frozenset[str]) -> bool:
    if not has_vowel(word):
        return True
    if not word.isascii() or word in tables.word_class("acronym said as a word"):
        return False
    is_word = word in known
    if _amid_capitals(text, start, end) and (is_word or len(word) > 5):
        return False
    if word in tables.word_class("acronym said by letters"):
        return True
    if len(word) == 2:  # o PE and Aracaju (SE), but fui EU
        is_named = previous_word(text, start).lower() in tables.word_class("article")
        return is_named or word not in GRAMMAR or text[max(0, start - 1) : start] in {"(", "-", "/"}
    if is_word or len(word) > 6:
        return False
    if len(word) == 3 and re.match("[aeiou]{2}|.([aeiou])\\1|[aeiou][^aeious][^aeiou]", word):
        return True  # OAB, CEE, IRS
    return not _SAYABLE.fullmatch(word)


def _amid_capitals(text: str, start: int, end: int) -> bool:
    """Whether a neighbour is in capitals too, as in a title, and none is in small letters."""
    before = re.findall(f"[{LETTER}]+", text[max(0, start - 24) : start])[-1:]
    after = re.findall(f"[{LETTER}]+", text[end : end + 24])[:1]
    neighbours = [word for word in before + after if word.isupper()]
    return any(len(word) > 1 for word in neighbours) or len(neighbours) == len(before + after) == 2
