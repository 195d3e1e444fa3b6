"""A number with what belongs to it: thousands, decimals, a unit or currency, and gender."""

import re
from typing import NamedTuple

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.context import (
    GRAMMAR,
    is_lone_dot,
    may_open_sentence,
    next_word,
    previous_word,
    what_follows,
)
from rhythmforest.coding.gender import is_feminine
from rhythmforest.coding.numerals import cardinal, decimals, whole_number
from rhythmforest.coding.words import Spoken


class Unit(NamedTuple):
    one: str
    many: str
    cent: str = ""


UNITS = {form: Unit(*names) for forms, *names in tables.rows("units") for form in forms.split()}
_SCALES = {form: Unit(*names) for forms, *names in tables.rows("scales") for form in forms.split()}


def _any_of(forms: list[str]) -> str:
    return "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))


_CURRENCY = _any_of([form for form, unit in UNITS.items() if unit.cent])
_AMOUNT = re.compile(
    rf"""
    (?:(?P<currency>{_CURRENCY})\ ?)?
    (?P<whole>
        [1-9][0-9]{{0,2}} (?P<gap>[.: ])[0-9]{{3}} (?:(?P=gap)[0-9]{{3}}){{0,3}} (?![0-9])
      | [1-9][0-9]{{0,2}} (?:,[0-9]{{3}}){{2,4}} (?![0-9])
      | [0-9]+
    )
    (?:(?P<point>[,.])(?P<decimals>[0-9]+))?
    (?:\ ?(?P<scale>(?i:(?:mil\ )?(?:{_any_of(list(_SCALES))})))(?![-{LETTER}]))?
    (?:\ ?(?P<unit>{_any_of(list(UNITS))})(?![{LETTER}0-9$²³]|[-'][{LETTER}]))?
    """,
    re.VERBOSE,
)
currency_at = re.compile(f"(?:{_CURRENCY})(?![{LETTER}])").match
_YEAR = re.compile("(?:1[5-9]|20)[0-9]{2}")
_PREFIXES = tables.word_class("hyphenated prefix") | tables.word_class("unstressed prefix")
_PREFIX = re.compile(f" ?(?!sem-)[{LETTER}]+-")
_RANGE_END = re.compile("(?: (?:a|ou|e) |[-—])[0-9]{1,6}")


def read_amount(text: str, start: int) -> Spoken | None:
    match = _AMOUNT.match(text, start)
    if not match:
        return None
    end = match.end()
    digits = re.sub("[^0-9]", "", match["whole"])
    symbol = match["currency"] or match["unit"]
    unit = UNITS.get(symbol)
    if match["currency"] and match["unit"]:  # R$ 5 kg: the unit is read on its own
        end = match.start("unit")
    elif unit and _is_abbreviation_dot(text, end, symbol):
        end += 1
    after_point, scale = match["decimals"] or "", (match["scale"] or "").lower().split()
    if unit and unit.cent and len(after_point) == 2 and not scale:
        return Spoken(end, _price(digits, int(after_point), unit), "money")

    if len(digits) == 2 and (unit or next_word(text, end) == "de"):  # 05 de maio
        digits = digits.removeprefix("0")
    is_one = digits == "1" and not after_point
    if after_point or scale not in ([], ["mil"]):
        feminine = False
    elif unit:
        feminine = is_feminine(unit.one.split()[0])
    else:
        feminine = _agrees_with_feminine(text, start, end, is_one and not scale)
    words = [whole_number(digits, feminine)]
    if after_point:
        words += "vírgula" if match["point"] == "," else "ponto", decimals(after_point)
    # A scale that was written out stays as it was written.
    words += (name if name in _SCALES[name] else _SCALES[name][digits != "1"] for name in scale)
    if unit:
        words.append(_unit_after(words[-1], unit, is_one and not scale))
    rule = "money" if unit and unit.cent else "number and unit" if unit else "number"
    return Spoken(end, " ".join(words), rule + ", feminine" * feminine)


def _unit_after(number: str, unit: Unit, is_one: bool) -> str:
    if number.endswith(("lhão", "lhões", "lião", "liões")) and unit.one != unit.many:
        return f"de {unit.many}"
    return unit.one if is_one else unit.many


def _price(digits: str, cents: int, unit: Unit) -> str:
    parts = []
    if digits.strip("0") or not cents:
        number = whole_number(digits, is_feminine(unit.one.split()[0]))
        parts.append(f"{number} {_unit_after(number, unit, digits == '1')}")
    if cents:
        parts.append(f"{cardinal(cents)} {unit.cent}{'s' * (cents > 1)}")
    return " e ".join(parts)


def _is_abbreviation_dot(text: str, end: int, unit: str) -> bool:
    """As in `2 kg. de arroz`."""
    is_dot = is_lone_dot(text, end) and unit[-1].isalpha()
    return is_dot and not may_open_sentence(what_follows(text, end + 1))


def _agrees_with_feminine(text: str, start: int, end: int, is_one: bool) -> bool:
    before = previous_word(text, start).lower()
    is_year = before in tables.word_class("before a year") and _YEAR.fullmatch(text, start, end)
    if is_year or before in tables.word_class("label"):
        return False
    if match := _RANGE_END.match(text, end):  # 2 ou 3 casas
        end, is_one = match.end(), False
    noun = next_word(text, end).lower()
    if noun in tables.word_class("either gender"):  # 2 grandes casas
        end += 1 + len(noun)
        noun = next_word(text, end).lower()
    if noun in _PREFIXES and (prefix := _PREFIX.match(text, end)):  # 2 ex-ministras
        noun = next_word(text, prefix.end()).lower()
    if noun in {"das", "delas", "destas", "dessas"}:
        return True
    # Only a noun that agrees in number is the one counted: not in `o 2 estava`.
    if noun.isalpha() and noun not in GRAMMAR and noun.endswith("s") != is_one:
        return is_feminine(noun)
    return before in tables.word_class("before a feminine number")
