"""Numbers in digits, with their thousands, decimals, scales, units and currencies."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from rhythmforest.coding.characters import LETTER, LOWER, UPPER
from rhythmforest.coding.language_data import LanguageData
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.coding.reading.context import Context, may_open_sentence, roman_value
from rhythmforest.coding.tokens import Reading

Match = re.Match[str]
# A rule's name, a verbose pattern, and the words of a match; "" leaves it to the next form.
Form = tuple[str, str, Callable[[Context, Match], str]]

_MOST_DIGITS = 15
_FOOTNOTE = re.compile(
    rf"(?<=\[)\d{{1,3}}(?=\])|(?<=[{LOWER}]{{4}})\d{{1,3}}(?![{LETTER}\d]|[.,]\d)"
    rf"|(?<=[{LOWER}]{{4}}[.,])\d{{1,3}}(?= [{UPPER}])"
)
# Several dots or commas that do not mark thousands: 1.2.3.
_SECTIONS = r"(?!\d{1,3}(?:[.,]\d{3}){1,4}(?!\d)) \d{1,9} ([.,]) \d{1,9} (?:\1\d{1,9}){1,9}"
NUMBER_END = f"(?![{LETTER}0-9]|[-/.,:][0-9])"
DAY, MONTH = "(?P<day>0?[1-9]|[12][0-9]|3[01])", "0?[1-9]|1[0-2]"
_PROPER = "|".join(f"[1-{parts - 1}][/⁄]{parts}" for parts in range(2, 11))
_FRACTION = rf"\ ?[¼-¾⅓-⅞] | \ (?:{_PROPER}) {NUMBER_END}"


class UnitNames(NamedTuple):
    """The singular and plural of a unit, scale or currency, and of its hundredth."""

    one: str
    many: str
    cent: str = ""
    cents: str = ""  # if not the same with an s


class Numbers:
    """Reads numbers in digits as words.

    A language's subclass sets `locale`, and adds its dates, times and ordinals.
    """

    locale: str  # as num2words names it
    thousands, decimal_mark = ".: ", ","

    def __init__(self, data: LanguageData, abbreviations: Abbreviations) -> None:
        self.abbreviations, self.classes = abbreviations, data.word_classes()
        self.words = data.pairs("numbers")
        self.months = {name: forms.split() for name, forms in data.rows("months")}
        self.units, self.scales = (
            {
                form: UnitNames(*names)
                for forms, *names in data.rows(table)
                for form in forms.split()
            }
            for table in ("units", "scales")
        )
        currency = _any_of(form for form, unit in self.units.items() if unit.cent)
        scale = _any_of(self.scales)
        self._money = {
            name.split()[0] for unit in self.units.values() if unit.cent for name in unit if name
        }
        self._currency = re.compile(f"(?:{currency})(?![{LETTER}])")
        self._amount = re.compile(
            rf"""
            (?:(?P<currency>{currency})\ ?)?
            (?P<whole>
                [1-9]\d{{0,2}} (?P<gap>[{self.thousands}])\d{{3}} (?:(?P=gap)\d{{3}}){{0,3}} (?!\d)
              | [1-9]\d{{0,2}} (?:[{self.decimal_mark}]\d{{3}}){{2,4}} (?!\d)
              | \d+
            )
            (?:(?P<point>[,.])(?P<decimals>\d+) | (?P<fraction>{_FRACTION}))?
            (?:\ ?(?P<scale>(?i:(?:(?:{scale})\ )?(?:{scale})))(?![-{LETTER}]))?
            (?:\ ?(?P<unit>{_any_of(self.units)})(?![{LETTER}\d$²³]|[-'][{LETTER}]))?
            """,
            re.VERBOSE,
        )
        self._forms = [
            (rule, re.compile(pattern, re.VERBOSE), say) for rule, pattern, say in self.forms()
        ]

    def forms(self) -> list[Form]:
        """What is tried at a digit, in order, before it is read as an amount."""
        return [
            ("numbers", _SECTIONS, self._sections),
            ("item number", r"([1-9]\d?)\.(?=\ )", self._item),
        ]

    def date_forms(self, month: str = MONTH) -> list[Form]:
        """The forms of 25/12/1990 and 1990-12-25, for a language that says the day first."""
        month, year = f"(?P<month>{month})", r"[12]\d{3}"
        usual = rf"{DAY} (?P<gap>[-/.]) {month} (?P=gap) (?P<year>{year}|\d\d)"
        iso = f"(?P<year>{year}) - {month} - {DAY}"
        return [("date", pattern + NUMBER_END, self.date) for pattern in (usual, iso)]

    def date(self, text: Context, match: Match) -> str:
        """The reading of a match with the groups `day`, `month` and perhaps `year`."""
        month = int(match["month"]) if match["month"].isdigit() else roman_value(match["month"])
        if not 1 <= month <= 12:
            return ""
        parts = [self.cardinal(int(match["day"])), list(self.months)[month - 1]]
        if year := match.groupdict().get("year"):
            parts.append(self.whole_number(year))
        return f" {self.words['of']} ".join(parts)

    def read(self, text: Context, start: int) -> Reading | None:
        """The reading of the number, date, time or amount that starts at a digit."""
        if match := _FOOTNOTE.match(text, start):
            return Reading(match.end(), "", "footnote mark", "skipped")
        for rule, pattern, say in self._forms:
            if (match := pattern.match(text, start)) and (reading := say(text, match)):
                return Reading(match.end(), reading, rule)
        return self._read_amount(text, start)

    def read_currency(self, text: Context, start: int) -> Reading | None:
        """The reading of a currency's sign, with the amount after it if there is one."""
        if not (match := self._currency.match(text, start)):
            return None
        alone = Reading(match.end(), self.units[match[0]].many, "currency")
        return self._read_amount(text, start) or (None if match[0].isalpha() else alone)

    def cardinal(self, number: int, feminine: bool = False) -> str:
        """A whole number in words."""
        return in_words(number, "cardinal", self.locale)

    def ordinal(self, number: int, feminine: bool = False) -> str:
        """An ordinal number in words."""
        return in_words(number, "ordinal" if number else "cardinal", self.locale)

    def fraction(self, numerator: int, denominator: int) -> str:
        """A fraction in words: a half, two thirds."""
        name = self.words.get(f"1/{denominator}") or self.ordinal(denominator)
        is_one = numerator == 1
        return f"{self.words['a']} {name}" if is_one else f"{self.cardinal(numerator)} {name}s"

    def mixed_fraction(self, numerator: int, denominator: int, feminine: bool = False) -> str:
        """The fraction after a whole number, which may be `feminine`: and a half."""
        if (numerator, denominator) != (1, 2):
            return f"{self.words['and']} {self.fraction(numerator, denominator)}"
        half = self.words["and a half"]
        return self.words.get("and a half, feminine", half) if feminine else half

    def roman(self, value: int, before: str, after: str) -> str:
        """The reading of a Roman numeral between two words, which may be empty."""
        return self.cardinal(value)

    def digit_by_digit(self, digits: str) -> str:
        """The name of each digit."""
        return " ".join(self.cardinal(int(digit)) for digit in digits)

    def whole_number(self, digits: str, feminine: bool = False) -> str:
        """Digits in words: one by one for a code (007) or an endless number."""
        if len(digits) > _MOST_DIGITS or digits.startswith("0"):
            return self.digit_by_digit(digits)
        return self.cardinal(int(digits), feminine)

    def decimals(self, digits: str) -> str:
        """Decimals in words: up to three as a number, after their leading zeros."""
        rest = digits.lstrip("0")
        if not rest or len(digits) > 3:
            return self.digit_by_digit(digits)
        return f"{self.digit_by_digit(digits.removesuffix(rest))} {self.cardinal(int(rest))}"

    def is_feminine(self, text: Context, amount: Match, unit: UnitNames | None) -> bool:
        """Whether an amount agrees with a feminine unit, or with a noun near it."""
        return False

    def unit_after(self, number: str, unit: UnitNames, is_one: bool) -> str:
        """The name of a unit after a number in words."""
        return unit.one if is_one else unit.many

    def proper_fraction(self, text: Context, match: Match) -> str:
        """The reading of a match whose two groups are a numerator and a denominator."""
        numerator, denominator = int(match[1]), int(match[2])
        return self.fraction(numerator, denominator) if numerator < denominator else ""

    def _read_amount(self, text: Context, start: int) -> Reading | None:
        if not (match := self._amount.match(text, start)):
            return None
        end = match.end()
        digits = re.sub("[^0-9]", "", match["whole"])
        currency = match["currency"]
        if currency and self._is_money_named(text, match.start("unit") if match["unit"] else end):
            currency = None
        symbol = currency or match["unit"]
        unit = self.units.get(symbol)
        if currency and match["unit"]:  # R$ 5 kg: the unit is read on its own
            end = match.start("unit")
        elif unit and symbol[-1].isalpha() and text.is_lone_dot(end):  # 2 kg. de arroz
            end += not may_open_sentence(text.what_follows(end + 1))
        decimals, scales = match["decimals"] or "", (match["scale"] or "").lower().split()
        feminine = self.is_feminine(text, match, unit)
        if unit and unit.cent and len(decimals) == 2 and not scales:
            return Reading(end, self._price(digits, int(decimals), unit, feminine), "money")
        if len(digits) == 2 and unit:  # 05 h
            digits = digits.removeprefix("0")
        words = [self.whole_number(digits, feminine := feminine and not decimals)]
        if decimals:
            words += self.words.get(match["point"], ""), self.decimals(decimals)
        if match["fraction"]:
            parts = re.findall("[0-9]+", unicodedata.normalize("NFKC", match["fraction"]))
            words.append(self.mixed_fraction(int(parts[0]), int(parts[1]), feminine))
        # A scale that was written out stays as it was written.
        words += (s if s in self.scales[s] else self.scales[s][digits != "1"] for s in scales)
        if unit:
            words.append(self.unit_after(words[-1], unit, digits == "1" and len(words) == 1))
        rule = "money" if unit and unit.cent else "number and unit" if unit else "number"
        return Reading(end, " ".join(words), rule + ", feminine" * feminine)

    def _is_money_named(self, text: Context, end: int) -> bool:
        """Whether a currency's name follows, as in $300 réis or R$ 2 milhões de reais."""
        name = text.next_word(end).lower()
        if name in text.classes["before a currency"]:
            name = text.next_word(end + 1 + len(name)).lower()
        return name in text.classes["money"] or name in self._money

    def _price(self, digits: str, cents: int, unit: UnitNames, feminine: bool) -> str:
        parts = []
        if digits.strip("0") or not cents:
            number = self.whole_number(digits, feminine)
            parts.append(f"{number} {self.unit_after(number, unit, digits == '1')}")
        if cents:
            name = unit.cent if cents == 1 else unit.cents or unit.cent + "s"
            parts.append(f"{self.cardinal(cents)} {name}")
        return f" {self.words['and cents']} ".join(parts)

    def _sections(self, text: Context, match: Match) -> str:
        separator = f" {self.words['.']} " if match[1] == "." else " "
        return separator.join(map(self.whole_number, match[0].split(match[1])))

    def _item(self, text: Context, match: Match) -> str:
        """The number of an item in a list, whose dot ends no sentence."""
        start, following = match.start(), text.what_follows(match.end())
        # After a colon, a number that closes its sentence is commoner than a later item.
        is_answer = text.endswith(": ", 0, start) and match[1] != "1" and following[:1].isupper()
        is_label = self.abbreviations.ends_before(text, start)  # p. 12. Depois
        is_item = following and text.opens_sentence(start) and not is_answer and not is_label
        return self.cardinal(int(match[1])) if is_item else ""


@lru_cache(maxsize=4096)
def in_words(number: int, kind: str, locale: str) -> str:
    """A number as num2words says it. `kind` is cardinal, ordinal or year."""
    from num2words import num2words  # slow to import, and many texts have no digit

    return str(num2words(number, lang=locale, to=kind)).replace(",", "")


def _any_of(forms: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
