"""Abbreviations and initials: what they stand for, and whether their dot ends the sentence."""

import re
from typing import NamedTuple

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, LOWER, UPPER, has_vowel
from rhythmforest.coding.context import (
    follows_dot,
    is_lone_dot,
    may_open_sentence,
    next_word,
    opens_sentence,
    previous_word,
    surely_opens_sentence,
    what_follows,
)
from rhythmforest.coding.gender import is_womans_name
from rhythmforest.coding.interjections import is_vowelless_interjection
from rhythmforest.coding.numerals import roman_value
from rhythmforest.coding.tables import word_class
from rhythmforest.coding.words import Spoken

_WHOLE = f"(?![{LETTER}]|[-'][{LETTER}])"
# An ending that is, or stands for, raised letters: Sr.ª, Sr.a, Ex.mo, M.lle.
_RAISED = r"\.? ?[ªº°]s?|\.(?:m?[ao]s?|me|lle|c[eê]|cia|t[ao])|\. m[ao]|(?<=Ex)\. as?(?=[,.;:!?…])"
_PIECE = re.compile(f"(?:\\. ?| (?=Ex))?([{LETTER}]{{1,10}}+)({_RAISED})?{_WHOLE}")
_INITIALS = re.compile(f"(?:[{UPPER}]\\.){{1,12}}[{UPPER}]{_WHOLE}|[{LETTER}](?=\\.(?!\\.))")
_INITIALS_BEFORE = re.compile(f"\\b(?:[{UPPER}]\\. ?)+$")
_TWO_SMALL_LETTERS = re.compile(r"[a-z]\.[a-z]\.")
# c/ sal, c/sal, p/o and p/2, but not c/c, S/A or P/PSD.
_SLASH_AND_WORD = re.compile(f"/(?: [{LETTER}0-9]|[{LETTER}][{LOWER}º]|[ao0-9])")
_DAY_BEFORE = re.compile(r"(?<![0-9])[0-9]{1,2}º?(?: de |[-/. ])$")
_YEAR_AFTER = re.compile(r"(?: de |[-/ ])?[0-9]{4}\b|/[0-9]{2}\b")


class Abbreviation(NamedTuple):
    form: str
    reading: str
    use: str


def _key(piece: re.Match[str]) -> str:
    """Sr.ª, Srª and Sra are one abbreviation, but n.º is not the word no."""
    stem = piece[1].lower()
    if not piece[2]:
        return stem
    ending = piece[2].lstrip(". ").replace("°", "º")
    if len(stem) == 1 and ending in {"a", "o", "as", "os"}:
        return stem + ending.replace("a", "ª").replace("o", "º")
    return stem + (ending if len(stem) == 1 else ending.replace("ª", "a").replace("º", "o"))


def _table() -> dict[str, list[Abbreviation]]:
    months = [[forms, name, "date"] for name, forms in tables.rows("months")]
    table: dict[str, list[Abbreviation]] = {}
    for forms, reading, use in [*tables.rows("abbreviations"), *months]:
        for form in forms.split():
            key = ".".join(map(_key, _PIECE.finditer(form)))
            table.setdefault(key, []).append(Abbreviation(form, reading, use))
    return table


_TABLE = _table()
_BEGINNINGS = {key.rpartition(".")[0] for key in _TABLE}
# Words that may be an abbreviation before a dot, and those that may be one as they stand.
DOTTED = frozenset(_TABLE) | _BEGINNINGS
UNDOTTED = frozenset(
    key for key, entries in _TABLE.items() if any("." not in entry.form for entry in entries)
)


def read_abbreviation(text: str, start: int) -> Spoken | None:
    """The longest listed abbreviation at `start` that suits its place."""
    first = _PIECE.match(text, start)
    if not first:
        return None
    stem = _key(first)
    candidates = [(stem, first)]
    if stem in _BEGINNINGS and (second := _PIECE.match(text, first.end())):
        candidates.insert(0, (f"{stem}.{_key(second)}", second))
    for key, last in candidates:
        end = last.end()
        dot = is_lone_dot(text, end)
        for entry in _TABLE.get(key, ()):
            is_marked = dot or bool(last[2])
            if _is_written_so(entry.form, text[start:end], is_marked) and _suits(
                entry.use, text, start, end + dot
            ):
                following = what_follows(text, end + dot)
                end += dot and not _closes(entry.use, following, text, end + 1)
                return Spoken(end, _agreeing(entry.reading, following), "abbreviation")
    return None


def _is_written_so(form: str, written: str, is_marked: bool) -> bool:
    if form[0].isupper() and not written[0].isupper():
        return False
    if written.isupper() and written.isalpha() and len(written) in {2, 3} and not form.isupper():
        return is_marked and written in word_class("abbreviation in capitals")  # not PE, CIA
    if written[0].isupper() and _TWO_SMALL_LETTERS.fullmatch(form):
        return False  # E.G. are initials
    return is_marked or not form.endswith(".") or "." in written


def _suits(use: str, text: str, start: int, end: int) -> bool:
    following = next_word(text, end)
    match use:
        case "name":
            is_name = following[:1].isupper() and not surely_opens_sentence(following)
            return is_name and not (end - start == 2 and _continues_a_name(text, start))
        case "number":
            is_roman = len(following) > 1 or following == "I"
            return following.isdigit() or (is_roman and roman_value(following) > 0)
        case "after number":
            before = previous_word(text, start)
            return before.isdigit() or roman_value(before) > 0
        case "date":
            has_day = _DAY_BEFORE.search(text, max(0, start - 8), start)
            return bool(has_day or _YEAR_AFTER.match(text, end))
        case "street":
            return previous_word(text, start).lower() in {"a", "à", "na", "da", "pela"}
        case "honorific" | "honorifics":
            if following.lower() in word_class("before an honorific"):
                following = next_word(text, end + 1 + len(following))
            noun = following.lower()
            is_plural = noun.endswith("s")
            is_honorific = noun.removesuffix("s") in word_class("honorific")
            return is_honorific and is_plural == (use == "honorifics")
        case "upon":
            is_laid = previous_word(text, start).lower() in word_class("laid upon")
            return is_laid and _suits("slash", text, start, end)
        case "slash":
            is_unit = text[start - 1] == "/" or text[start - 1].isdigit()
            return not is_unit and bool(_SLASH_AND_WORD.match(text, end))
        case "inside":
            return not may_open_sentence(what_follows(text, end))
    return True


def _continues_a_name(text: str, start: int) -> bool:
    """In `João D. Silva` and `J. S. Bach` the letter is an initial."""
    before = previous_word(text, start)
    if follows_dot(text, start):
        return len(before) == 1 and before.isupper()
    return before.istitle() and before.lower() in word_class("first name")


def _agreeing(reading: str, name: str) -> str:
    """One of `dom|dona`, or of `são|santa|santo`, whose last form stands before a vowel."""
    forms = reading.split("|")
    if len(forms) > 1 and is_womans_name(name):
        return forms[1]
    if len(forms) > 2 and has_vowel(name.lower().removeprefix("h")[:1]):
        return forms[2]
    return forms[0]


def _closes(use: str, following: str, text: str, end: int) -> bool:
    """Whether the abbreviation's dot, just before `end`, is also a full stop."""
    if use in {"name", "number", "street", "always", "honorific", "honorifics"}:
        return not following
    if use == "title":
        return _no_name_follows(following, text, end)
    return may_open_sentence(following)


def _no_name_follows(following: str, text: str, end: int) -> bool:
    is_initial = len(following) == 1 and text.startswith(following + ".", end + (text[end] == " "))
    return surely_opens_sentence(following) and not is_initial


def read_initials(text: str, start: int) -> Spoken | None:
    """J. or J.F.K., read as letters. The dot is a full stop only if no name can follow."""
    match = _INITIALS.match(text, start)
    if not match:
        return None
    letters, end = match[0].replace(".", ""), match.end()
    if has_vowel(letters.lower()) and (letters.islower() or not letters.isascii()):
        return None  # the words a, o, é
    if is_lone_dot(text, end):
        following = what_follows(text, end + 1)
        if previous_word(text, start).lower() in word_class("label"):  # vitamina C.
            closes = may_open_sentence(following) and following.lower() not in word_class("surname")
        elif stands_first(text, _first_initial(text, start)):  # a speaker or item is no sentence
            closes = not following
        else:
            closes = _no_name_follows(following, text, end + 1)
        end += not closes
    return Spoken(end, letters.upper(), "initial")


def _first_initial(text: str, start: int) -> int:
    others = _INITIALS_BEFORE.search(text, max(0, start - 12), start)
    return others.start() if others else start


def stands_first(text: str, start: int) -> bool:
    """Whether a sentence opens here, and not after the dot of a title or an initial: o Sr. X."""
    before = previous_word(text, start)
    is_cut_short = before[:1].isupper() and (len(before) == 1 or before.lower() in DOTTED)
    return opens_sentence(text, start) and not is_cut_short


def may_be_cut_short(word: str, known: frozenset[str]) -> bool:
    """Whether a lower-case word before a dot could be an abbreviation that no table lists."""
    if word in known or "-" in word or is_vowelless_interjection(word):
        return False
    return len(word) <= 6 or word[-1] in "bcdfgjnpqtv"
