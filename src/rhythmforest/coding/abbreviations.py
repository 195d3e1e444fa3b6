"""Abbreviations and initials: what they stand for, and whether their dot ends the sentence."""

import re
from collections import defaultdict
from typing import NamedTuple

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, UPPER, has_vowel
from rhythmforest.coding.context import (
    may_open_sentence,
    next_word,
    previous_word,
    surely_opens_sentence,
    what_follows,
)
from rhythmforest.coding.gender import is_womans_name
from rhythmforest.coding.numerals import roman_value
from rhythmforest.coding.words import Spoken


class Abbreviation(NamedTuple):
    form: str
    reading: str
    use: str


def _key(written: str) -> str:
    """Sr.ª, Srª and Sra. are one abbreviation, but n.º is not the word no."""
    key = written.lower().replace(".", "").replace(" ", "").replace("°", "º")
    return key if key.startswith("nº") else key.replace("ª", "a").replace("º", "o")


def _table() -> dict[str, list[Abbreviation]]:
    months = [(forms, name, "date") for name, forms in tables.rows("months")]
    table = defaultdict(list)
    for forms, reading, use in [*tables.rows("abbreviations"), *months]:
        for form in forms.split():
            table[_key(form)].append(Abbreviation(form, reading, use))
    return dict(table)


_TABLE = _table()
# Words that may be an abbreviation as they stand, and those that may be one before a dot.
UNDOTTED = frozenset(
    key for key, entries in _TABLE.items() if any("." not in e.form for e in entries)
)
DOTTED = frozenset(_TABLE)

_PIECE = re.compile(f"(?:\\. ?| (?=Ex))?([{LETTER}ªº°]{{1,12}})(?![{LETTER}]|[-'][{LETTER}])")
_INITIALS = re.compile(f"(?:[{UPPER}]\\.){{1,12}}[{UPPER}](?![{LETTER}])|[{LETTER}](?=\\.(?!\\.))")


def read_abbreviation(text: str, start: int) -> Spoken | None:
    """The longest listed abbreviation at `start` that suits its place."""
    ends = [start]
    while len(ends) <= 4 and (piece := _PIECE.match(text, ends[-1])):
        ends.append(piece.end())
    for end in reversed(ends[1:]):
        written = text[start:end]
        dot = text.startswith(".", end) and not text.startswith("..", end)
        for entry in _TABLE.get(_key(written), ()):
            if _is_written_so(entry.form, written, dot) and _suits(
                entry.use, text, start, end + dot
            ):
                reading = _agreeing(entry.reading, what_follows(text, end + dot))
                return Spoken(
                    end + (dot and not _closes(entry.use, text, end + 1)), reading, "abbreviation"
                )
    return None


def _is_written_so(form: str, written: str, dot: bool) -> bool:
    if form[0].isupper() and not written[0].isupper():
        return False
    if "." in form.rstrip("."):  # a.C. is not the word ac
        return written.lower().replace(" ", "") == form.lower().rstrip(".") or (
            not written.isalpha() and written[-1] in "ªº"
        )
    if " " in written and not written.partition(" ")[2][0].isupper():
        return False
    if written.isupper() and len(written) == 2 and not (dot and written in {"SR", "DR", "JR"}):
        return False  # an acronym: PE, SR
    return dot or not form.endswith(".") or not written.isalpha() or written[-1] in "ªº"


def _suits(use: str, text: str, start: int, end: int) -> bool:
    following = next_word(text, end)
    if use == "name":
        # In `João D. Silva` the letter is an initial.
        before = previous_word(text, start)
        is_initial = end - start == 2 and _is_first_name(before, text, start)
        return following[:1].isupper() and not surely_opens_sentence(following) and not is_initial
    if use == "number":
        return (
            following.isdigit()
            or (roman_value(following) > 0 and len(following) > 1)
            or following == "I"
        )
    if use == "date":
        near = text[max(0, start - 8) : start]
        after_day = re.search(r"(?<![0-9])[0-9]{1,2}º?(?: de |[-/. ])$", near)
        return bool(
            re.match(r"(?: de |[-/ ])?[0-9]{4}\b|/[0-9]{2}\b", text[end : end + 10])
            or (after_day and text[start:end].lower() not in {"dez", "mar"})
        )
    if use == "after number":
        return previous_word(text, start).isdigit() or roman_value(previous_word(text, start)) > 0
    if use == "inside":
        return not may_open_sentence(what_follows(text, end))
    return True


def _is_first_name(word: str, text: str, start: int) -> bool:
    if not word.istitle() or text[start - 2 : start].strip().endswith("."):
        return len(word) == 1 and word.isupper() and word not in "DSVAOEÉÀÓ"
    return word.lower() in tables.word_class("first name")


def _agreeing(reading: str, name: str) -> str:
    """One of `dom|dona`, or of `são|santa|santo`, whose last form stands before a vowel."""
    forms = reading.split("|")
    if len(forms) > 1 and is_womans_name(name):
        return forms[1]
    return (
        forms[2] if len(forms) > 2 and has_vowel(name.lower().removeprefix("h")[:1]) else forms[0]
    )


def _closes(use: str, text: str, end: int) -> bool:
    """Whether the abbreviation's dot is also a full stop."""
    following = what_follows(text, end)
    if use in {"title", "name", "number"}:
        return (
            use == "title"
            and surely_opens_sentence(following)
            and not text.startswith(".", end + 1 + len(following))
        )
    if use == "address":
        return surely_opens_sentence(following)
    return may_open_sentence(following)


def read_initials(text: str, start: int) -> Spoken | None:
    """J. or J.F.K., read as letters. The dot is a full stop only if no name can follow."""
    match = _INITIALS.match(text, start)
    if not match:
        return None
    letters, end = match[0].replace(".", ""), match.end()
    if (
        len(letters) == 1
        and has_vowel(letters.lower())
        and (letters.islower() or not letters.isascii())
    ):
        return None  # the words é, a, o
    if text.startswith(".", end) and not text.startswith("..", end):
        following = what_follows(text, end + 1)
        is_initial = len(following) == 1 and re.match(r" ?\w\.", text[end + 1 : end + 4])
        is_label = previous_word(text, start).lower() in tables.word_class("label")
        closes = may_open_sentence(following) if is_label else surely_opens_sentence(following)
        end += bool(is_initial) or not closes
    return Spoken(end, letters.upper(), "initial")


def may_be_cut_short(word: str, known: frozenset[str]) -> bool:
    """Whether a lower-case word before a dot could be an abbreviation that no table lists."""
    return word not in known and "-" not in word and (len(word) <= 6 or word[-1] in "bcdfgjnpqtv")
