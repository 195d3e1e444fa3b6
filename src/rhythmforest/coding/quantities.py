"""Everything that starts with a digit: dates, times, ordinals, fractions, old money, amounts."""

import re
from collections.abc import Callable

from rhythmforest.coding import tables
from rhythmforest.coding.amounts import read_amount
from rhythmforest.coding.characters import LETTER, LOWER, UPPER
from rhythmforest.coding.context import (
    GRAMMAR,
    next_word,
    opens_sentence,
    previous_word,
    what_follows,
)
from rhythmforest.coding.gender import is_feminine
from rhythmforest.coding.numerals import (
    cardinal,
    decimals,
    fraction,
    ordinal,
    roman_value,
    whole_number,
)
from rhythmforest.coding.words import Spoken

Match = re.Match[str]

MONTHS = [name for name, _ in tables.rows("months")]
_DAY = "(?P<day>0?[1-9]|[12][0-9]|3[01])"
_MONTH = "(?P<month>0?[1-9]|1[0-2]|[IVX]{1,4})"
_STOP = f"(?![{LETTER}0-9]|[-/.,:][0-9])"


def _date(match: Match) -> str:
    month = int(match["month"]) if match["month"].isdigit() else roman_value(match["month"])
    if not 1 <= month <= 12:
        return ""
    year = match.groupdict().get("year")
    parts = [cardinal(int(match["day"])), MONTHS[month - 1], year and whole_number(year)]
    return " de ".join(filter(None, parts))


def _day_and_month(match: Match) -> str:
    """25/12 and 03/04 are dates; 3/4 is one only after `dia`."""
    padded = len(match["day"]) == len(match["month"]) == 2
    named = previous_word(match.string, match.start()).lower() in {"dia", "em", "até"}
    return _date(match) if padded or named or int(match["day"]) > 12 else ""


def _counted(digits: str, noun: str) -> str:
    return f"{cardinal(int(digits), noun == 'hora')} {noun}{'s' * (int(digits) > 1)}"


def _clock(match: Match) -> str:
    """14h30 is catorze horas e trinta; 14:30, with no h to read, is catorze e trinta."""
    hours, minutes = match["hours"], int(match["minutes"])
    is_named = next_word(match.string, match.end()) in {"horas", "hora"}
    says_hours = (match["h"].strip() != ":" or match["unit"] or not minutes) and not is_named
    parts = [_counted(hours, "hora") if says_hours else cardinal(int(hours), feminine=True)]
    if minutes:
        says_minutes = match["seconds"] or (match["unit"] or "").strip().startswith("m")
        parts.append(_counted(match["minutes"], "minuto") if says_minutes else cardinal(minutes))
    if match["seconds"] and int(match["seconds"]):
        parts.append(_counted(match["seconds"], "segundo"))
    return " e ".join(parts)


def _duration(match: Match) -> str:
    seconds = _counted(match["seconds"], "segundo")
    if match["decimals"]:
        seconds = (
            f"{cardinal(int(match['seconds']))} vírgula {decimals(match['decimals'])} segundos"
        )
    return f"{_counted(match['minutes'], 'minuto')} e {seconds}"


def _old_money(match: Match) -> str:
    """The sign $ stood after the thousands of réis (1:200$000), and later after the escudos."""
    units, rest = int(re.sub("[.:]", "", match["units"])), match["rest"] or "000"
    is_named = next_word(match.string, match.end()).lower() in {"réis", "reis", "rs", "escudos"}
    if len(rest) == 2:
        escudos = cardinal(units) if is_named else _counted(str(units), "escudo")
        return f"{escudos} e {_counted(rest, 'centavo')}" if int(rest) else escudos
    contos, reis = divmod(1000 * units + int(rest), 10**6)
    parts = [_counted(str(contos), "conto")] if contos else []
    parts.append(cardinal(reis) if reis or not contos else "de")
    return (" e " if reis else " ").join(parts) + " réis" * (not is_named)


def _ordinal(match: Match) -> str:
    noun = next_word(match.string, match.end())
    # The degree sign is often typed for º, and the reverse.
    if match["sign"] == "°" and not match["dot"] and (not noun.isalpha() or noun in GRAMMAR):
        is_label = previous_word(match.string, match.start()).lower() in tables.word_class("label")
        if not is_label and int(match["number"]) > 1:
            return ""
    return ordinal(int(match["number"]), match["sign"] in "ªa", bool(match["plural"]))


def _fraction(match: Match) -> str:
    numerator, denominator = int(match[1]), int(match[2])
    noun = next_word(match.string, match.end())
    if match[0] == "1/2" and noun.isalpha() and noun not in GRAMMAR:
        return "meia" if is_feminine(noun) else "meio"
    return fraction(numerator, denominator) if numerator < denominator else ""


def _sections(match: Match) -> str:
    separator = " ponto " if match[1] == "." else " "
    return separator.join(map(whole_number, match[0].split(match[1])))


def _item(match: Match) -> str:
    """The number of an item in a list, whose dot ends no sentence."""
    is_item = opens_sentence(match.string, match.start()) and what_follows(
        match.string, match.end()
    )
    return cardinal(int(match[1])) if is_item else ""


_DATE = rf"{_DAY} (?P<gap>[-/.]) {_MONTH} (?P=gap) (?P<year>[12]\d{{3}}|\d\d) {_STOP}"
_CLOCK = rf"""
    (?P<hours>[01]?\d|2[0-4]) (?P<h>\ ?[hH]\ ?|:) (?P<minutes>[0-5]\d) (?P<unit>\ ?min|m|\ ?hs?)?
    (?: (?:(?<=[mn])|:) (?P<seconds>[0-5]\d) s? )? (?![{LETTER}\d])
"""
_DURATION = r"""
    (?P<minutes>\d\d?) (?:m|min|') (?P<seconds>[0-5]\d) (?:,(?P<decimals>\d{1,3}))? (?:s|''|")
"""
_OLD_MONEY = r"(?P<units>\d{1,6} (?:[.:]\d{3}){0,2}) \$ (?P<rest>\d{2,3}|) (?!\d)"
_ORDINAL = rf"""
    (?P<number>\d{{1,4}}) (?P<dot>\.)? (?:\ (?=[ºª]))? (?P<sign>[ºª°oa]) (?P<plural>s)?
    (?![{LETTER}\d]|\ [CF]\b) (?:\.(?=\ [{LOWER}]))?
"""
# Several dots or commas that do not mark thousands: 1.2.3.
_SECTIONS = r"(?!\d{1,3}(?:[.,]\d{3}){1,4}(?!\d)) \d{1,9} ([.,]) \d{1,9} (?:\1\d{1,9}){1,9}"

# Tried in order. A reader that gives no words passes the text on.
_FORMS: list[tuple[str, re.Pattern[str], Callable[[Match], str]]] = [
    (rule, re.compile(pattern, re.VERBOSE), reader)
    for rule, pattern, reader in [
        ("date", _DATE, _date),
        ("date", rf"(?P<year>[12]\d{{3}}) - {_MONTH} - {_DAY} {_STOP}", _date),
        ("date", f"{_DAY} / {_MONTH} {_STOP}", _day_and_month),
        ("fraction", f"([1-9]) / ([2-9]|10|100) {_STOP}", _fraction),
        ("time", _CLOCK, _clock),
        ("time", _DURATION, _duration),
        ("money", _OLD_MONEY, _old_money),
        ("ordinal", _ORDINAL, _ordinal),
        ("numbers", _SECTIONS, _sections),
        ("item number", r"([1-9]\d?) \. (?=\ )", _item),
    ]
]
_FOOTNOTE = re.compile(
    rf"(?<=\[)\d{{1,3}}(?=\])|(?<=[{LOWER}]{{4}})\d{{1,3}}(?![{LETTER}\d]|[.,]\d)"
    rf"|(?<=[{LOWER}]{{4}}[.,])\d{{1,3}}(?= [{UPPER}])"
)


def read_number(text: str, start: int) -> Spoken | None:
    if match := _FOOTNOTE.match(text, start):
        return Spoken(match.end(), "", "footnote mark", "skipped")
    for rule, pattern, reader in _FORMS:
        if (match := pattern.match(text, start)) and (reading := reader(match)):
            return Spoken(match.end(), reading, rule)
    return read_amount(text, start)
