"""Portuguese dates, times, ordinals, fractions and old money."""

import re

from rhythmforest.coding.characters import LETTER, LOWER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import NUMBER_END, Form, Match, roman_value
from rhythmforest.languages.pt.gender import is_feminine
from rhythmforest.languages.pt.numbers.names import NumberNames
from rhythmforest.languages.pt.tables import CLASSES, DATA, GRAMMAR

_NAMES = NumberNames(DATA)
cardinal, whole_number = _NAMES.cardinal, _NAMES.whole_number
MONTHS = [name for name, _ in DATA.rows("months")]
_DAY = "(?P<day>0?[1-9]|[12][0-9]|3[01])"
_MONTH = "(?P<month>0?[1-9]|1[0-2]|[IVX]{1,4})"


def _date(text: Context, match: Match) -> str:
    month = int(match["month"]) if match["month"].isdigit() else roman_value(match["month"])
    if not 1 <= month <= 12:
        return ""
    year = match.groupdict().get("year")
    parts = [
        cardinal(int(match["day"])),
        MONTHS[month - 1],
        year and whole_number(year),
    ]
    return " de ".join(filter(None, parts))


def _day(text: Context, match: Match) -> str:
    return cardinal(int(match[1]))


def _day_and_month(text: Context, match: Match) -> str:
    """25/12 and 03/04 are dates; 3/4 is one only after `dia`."""
    padded = len(match["day"]) == len(match["month"]) == 2
    named = text.previous_word(match.start()).lower() in {"dia", "em", "até"}
    return _date(text, match) if padded or named or int(match["day"]) > 12 else ""


def _counted(digits: str, noun: str) -> str:
    return f"{cardinal(int(digits), noun == 'hora')} {noun}{'s' * (int(digits) > 1)}"


def _clock(text: Context, match: Match) -> str:
    """14h30 is catorze horas e trinta; 14:30, with no h to read, is catorze e trinta."""
    hours, minutes = match["hours"], int(match["minutes"])
    is_named = text.next_word(match.end()) in {"horas", "hora"}
    says_hours = (match["h"].strip() != ":" or match["unit"] or not minutes) and not is_named
    parts = [_counted(hours, "hora") if says_hours else cardinal(int(hours), feminine=True)]
    if minutes:
        says_minutes = match["seconds"] or (match["unit"] or "").strip().startswith("m")
        parts.append(_counted(match["minutes"], "minuto") if says_minutes else cardinal(minutes))
    if match["seconds"] and int(match["seconds"]):
        parts.append(_counted(match["seconds"], "segundo"))
    return " e ".join(parts)


def _duration(text: Context, match: Match) -> str:
    seconds = _counted(match["seconds"], "segundo")
    if match["decimals"]:
        whole, rest = cardinal(int(match["seconds"])), _NAMES.decimals(match["decimals"])
        seconds = f"{whole} vírgula {rest} segundos"
    return f"{_counted(match['minutes'], 'minuto')} e {seconds}"


def _old_money(text: Context, match: Match) -> str:
    """The sign $ stood after the thousands of réis (1:200$000), and later after the escudos."""
    units, rest = int(re.sub("[.:]", "", match["units"])), match["rest"] or "000"
    neighbours = text.next_word(match.end()).lower(), text.previous_word(match.start()).lower()
    is_named = neighbours[0] in {"réis", "reis", "rs", "escudos"} or neighbours[1] == "rs"
    if len(rest) == 2:
        escudos = cardinal(units) if is_named else _counted(str(units), "escudo")
        return f"{escudos} e {_counted(rest, 'centavo')}" if int(rest) else escudos
    contos, reis = divmod(1000 * units + int(rest), 10**6)
    parts = [_counted(str(contos), "conto")] if contos else []
    parts.append(cardinal(reis) if reis or not contos else "de")
    return (" e " if reis else " ").join(parts) + " réis" * (not is_named)


def _ordinal(text: Context, match: Match) -> str:
    noun = text.next_word(match.end())
    # The degree sign is often typed for º, and the reverse.
    if match["sign"] == "°" and not match["dot"] and (not noun.isalpha() or noun in GRAMMAR):
        is_label = text.previous_word(match.start()).lower() in CLASSES["label"]
        if not is_label and int(match["number"]) > 1:
            return ""
    return _NAMES.ordinal(int(match["number"]), match["sign"] in "ªa", bool(match["plural"]))


def _fraction(text: Context, match: Match) -> str:
    noun = text.next_word(match.end())
    if match[0] == "1/2" and noun.isalpha() and noun not in GRAMMAR:
        return "meia" if is_feminine(noun) else "meio"
    return _NAMES.proper_fraction(text, match)


_DATE = rf"{_DAY} (?P<gap>[-/.]) {_MONTH} (?P=gap) (?P<year>[12]\d{{3}}|\d\d) {NUMBER_END}"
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


class PortugueseNumbers(NumberNames):
    def forms(self) -> list[Form]:
        return [
            ("date", _DATE, _date),
            ("date", rf"(?P<year>[12]\d{{3}}) - {_MONTH} - {_DAY} {NUMBER_END}", _date),
            ("date", f"{_DAY} / {_MONTH} {NUMBER_END}", _day_and_month),
            ("fraction", f"([1-9]) / ([2-9]|10|100) {NUMBER_END}", _fraction),
            ("time", _CLOCK, _clock),
            ("time", _DURATION, _duration),
            ("money", _OLD_MONEY, _old_money),
            ("ordinal", _ORDINAL, _ordinal),
            ("date", r"0([1-9]) (?=\ de\b)", _day),
            *super().forms(),
        ]
