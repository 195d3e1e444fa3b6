"""Abbreviations and initials: what they stand for, and whether their dot ends the sentence."""

import re
from typing import NamedTuple

from rhythmforest.coding.characters import LETTER, LOWER, UPPER, has_vowel
from rhythmforest.coding.language_data import LanguageData
from rhythmforest.coding.reading.context import (
    SMALL_NUMERALS,
    Context,
    may_open_sentence,
    roman_value,
)
from rhythmforest.coding.tokens import Reading

_WHOLE = f"(?![{LETTER}]|[-'][{LETTER}])"
_CONSONANTS = "[b-df-hj-np-tv-z]{1,2}"
_INITIALS = re.compile(
    rf"""
      [A-Z]{_CONSONANTS} \.? [A-Z] {_WHOLE}                           # Ph.D, PhD
    | (?:[A-Z]\.?){{1,2}} [A-Z]{_CONSONANTS} (?<![A-Z]{{2}}s) {_WHOLE}    # M.Sc, MSc, but not PMs
    | (?:[{UPPER}]\.){{1,12}} [{UPPER}] {_WHOLE}
    | [{LETTER}] (?=\.(?!\.))
    """,
    re.VERBOSE,
)
_INITIALS_BEFORE = re.compile(f"\\b(?:[{UPPER}]\\. ?)+$")
_TWO_SMALL_LETTERS = re.compile(r"[a-z]\.[a-z]\.")
_ITEM_LETTER = re.compile(r" ?(?:[b-df-z]\b|[ae][),.;])")
# c/ sal, c/sal, p/o and p/2, but not c/c, S/A or P/PSD.
_SLASH_AND_WORD = re.compile(f"/(?: [{LETTER}0-9]|[{LETTER}][{LOWER}º]|[ao0-9])")


class Abbreviation(NamedTuple):
    """One written form, what it stands for, and the place in which it does (`use`)."""

    form: str
    reading: str
    use: str
    spelling: str = ""  # "old" if it counts only in old spelling, and in its own letter case


def _key(piece: re.Match[str]) -> str:
    """An abbreviation's key in the table: one for Sr.ª, Srª and Sra, but two for n.º and no."""
    stem = piece[1].lower()
    if not piece[2]:
        return stem
    ending = piece[2].strip(". ^{}").replace("°", "º")
    if len(stem) == 1 and ending in {"a", "o", "as", "os"}:
        return stem + ending.replace("a", "ª").replace("o", "º")
    return stem + (ending if len(stem) == 1 else ending.replace("ª", "a").replace("º", "o"))


class Abbreviations:
    """A language's abbreviations.tsv. A subclass may add uses, and readings that agree."""

    raised = r"\.? ?[ªº°]s?"  # an ending in raised letters
    gap = r"\. ?|(?<=\bet) "  # between the two parts of an abbreviation, as in a.C. or et al.
    # Uses whose dot ends no sentence.
    never_last = frozenset({"name", "number", "letter", "always"})

    def __init__(self, data: LanguageData) -> None:
        self._piece = re.compile(f"(?:{self.gap})?([{LETTER}]{{1,10}}+)({self.raised})?{_WHOLE}")
        months = [[forms, name, "date"] for name, forms in data.rows("months")]
        self._table: dict[str, list[Abbreviation]] = {}
        for forms, *columns in [*data.rows("abbreviations"), *months]:
            for form in forms.split():
                key = ".".join(map(_key, self._piece.finditer(form)))
                self._table.setdefault(key, []).append(Abbreviation(form, *columns))
        for entries in self._table.values():  # cap. XIV is a chapter before it is a captain
            entries.sort(key=lambda entry: entry.use != "number")
        self._beginnings = {key.rpartition(".")[0] for key in self._table}
        # Words that may be an abbreviation before a dot, and those that may be one without it.
        self.dotted = {*self._table, *self._beginnings}
        self.undotted = {
            key for key, entries in self._table.items() if any("." not in e.form for e in entries)
        }
        self.undotted |= self._beginnings & {"et"}

    def read(self, text: Context, start: int) -> Reading | None:
        """The longest listed abbreviation at `start` that suits its place."""
        first = self._piece.match(text, start)
        if not first:
            return None
        stem = _key(first)
        candidates = [(stem, first)]
        if stem in self._beginnings and (second := self._piece.match(text, first.end())):
            candidates.insert(0, (f"{stem}.{_key(second)}", second))
        for key, last in candidates:
            end = last.end()
            dot = text.is_lone_dot(end)
            for entry in self._table.get(key, ()):
                is_marked = dot or bool(last[2])
                if _is_written_so(text, entry, text[start:end], is_marked) and self.suits(
                    entry.use, text, start, end + dot
                ):
                    following = text.what_follows(end + dot)
                    end += dot and not self._closes(entry.use, following, text, end + 1)
                    return Reading(end, self.agreeing(entry.reading, following), "abbreviation")
        return None

    def ends_before(self, text: Context, start: int) -> bool:
        """Whether the dot before `start` is an abbreviation's, listed or not, and no full stop."""
        word = text.previous_word(start)
        if not word.isalpha() or not text.follows_dot(start):
            return False
        if listed := self.read(text, text.rindex(word, 0, start)):
            return listed.end > text.rindex(".", 0, start)
        return word.islower() and text.language.may_be_cut_short(word)

    def suits(self, use: str, text: Context, start: int, end: int) -> bool:
        """Whether an abbreviation of this `use` can stand here."""
        following = text.next_word(end)
        match use:
            case "name":
                is_name = following[:1].isupper() and not text.surely_opens_sentence(following)
                return is_name and not (end - start == 2 and _continues_a_name(text, start))
            case "number":
                are_initials = end - start == 2 and text[start].isupper() and len(following) == 1
                return following.isdigit() or (not are_initials and _is_roman(text, following, end))
            case "letter":
                return len(following) == 1 and bool(_ITEM_LETTER.match(text, end))
            case "after number":
                before = text.previous_word(start)
                return before.isdigit() or roman_value(before) > 0
            case "date":
                return (
                    text[end - 1] == "."
                    or following.isdigit()
                    or text.previous_word(start).isdigit()
                )
            case "slash":
                is_unit = text[start - 1] == "/" or text[start - 1].isdigit()
                return not is_unit and bool(_SLASH_AND_WORD.match(text, end))
            case "inside":
                return not may_open_sentence(text.what_follows(end))
        return True

    def agreeing(self, reading: str, following: str) -> str:
        """The form of a listed reading that goes with the next word."""
        return reading

    def read_initials(self, text: Context, start: int) -> Reading | None:
        """J., J.F.K. or Ph.D., as letters. The dot is a full stop only if no name can follow."""
        match = _INITIALS.match(text, start)
        if not match:
            return None
        letters, end = match[0].replace(".", ""), match.end()
        if has_vowel(letters.lower()) and (letters.islower() or not letters.isascii()):
            return None  # the words a, o, é
        if text.is_lone_dot(end) and (len(letters) == 1 or "." in match[0]):
            following = text.what_follows(end + 1)
            if text.previous_word(start).lower() in text.classes["label"]:  # vitamina C.
                closes = (
                    may_open_sentence(following)
                    and following.lower() not in text.classes["surname"]
                )
            elif self.stands_first(text, _first_initial(text, start)):  # a speaker or an item
                closes = not following
            else:
                closes = _no_name_follows(following, text, end + 1)
            end += not closes
        return Reading(end, letters.upper(), "initial")

    def stands_first(self, text: Context, start: int) -> bool:
        """Whether a sentence opens here, and not after a title's or initial's dot: o Sr. X."""
        before = text.previous_word(start)
        is_cut_short = before[:1].isupper() and (len(before) == 1 or before.lower() in self.dotted)
        return text.opens_sentence(start) and not is_cut_short

    def _closes(self, use: str, following: str, text: Context, end: int) -> bool:
        """Whether the abbreviation's dot, just before `end`, is also a full stop."""
        if use in self.never_last:
            return not following
        if use == "title":
            return _no_name_follows(following, text, end)
        return may_open_sentence(following)


def _is_written_so(text: Context, entry: Abbreviation, written: str, is_marked: bool) -> bool:
    form = entry.form
    if entry.spelling and not (text.is_old and written.replace(" ", "") == form.rstrip(".")):
        return False
    if form[0].isupper() and not written[0].isupper():
        return False
    if written.isupper() and written.isalpha() and len(written) in {2, 3} and not form.isupper():
        return is_marked and written in text.classes["abbreviation in capitals"]  # not PE, CIA
    if written[0].isupper() and _TWO_SMALL_LETTERS.fullmatch(form):
        return False  # E.G. are initials
    return is_marked or not form.endswith(".") or "." in written


def _is_roman(text: Context, word: str, start: int) -> bool:
    """Whether the next word is a numeral, and neither an initial (cap. V. Silva) nor a word."""
    if word.islower():
        return word in SMALL_NUMERALS and word not in text.classes["word like a numeral"]
    if len(word) == 1:
        end = text.index(word, start) + 1
        is_initial = text.is_lone_dot(end) and not _no_name_follows(
            text.what_follows(end + 1), text, end + 1
        )
        return word in "IVXL" and not is_initial
    return roman_value(word) > 0


def _continues_a_name(text: Context, start: int) -> bool:
    """Whether a letter is an initial within a name, as in `João D. Silva` or `J. S. Bach`."""
    before = text.previous_word(start)
    if text.follows_dot(start):
        return len(before) == 1 and before.isupper()
    return before.istitle() and before.lower() in text.classes["first name"]


def _no_name_follows(following: str, text: Context, end: int) -> bool:
    is_initial = len(following) == 1 and text.startswith(following + ".", end + (text[end] == " "))
    return text.surely_opens_sentence(following) and not is_initial


def _first_initial(text: Context, start: int) -> int:
    others = _INITIALS_BEFORE.search(text, max(0, start - 12), start)
    return others.start() if others else start
