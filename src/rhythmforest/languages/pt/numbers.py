"""Portuguese numbers in words, with dates, times, ordinals, fractions and old money.

Both varieties get one set of names, so a number cannot tell them apart.
"""

import re

from rhythmforest.coding.characters import LETTER, LOWER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import (
    DAY,
    MONTH,
    NUMBER_END,
    Form,
    Match,
    Numbers,
    UnitNames,
)
from rhythmforest.languages.pt.gender import counts_feminine_noun, is_feminine, is_womans_name
from rhythmforest.languages.pt.tables import CLASSES, GRAMMAR

_LAST_ORDINAL = 10  # Pedro II is segundo, but Luís XIV is catorze

_MONTH = MONTH + "|[IVX]{1,4}"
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


class PortugueseNumbers(Numbers):
    """Reads Portuguese numbers."""

    locale = "pt_BR"

    def cardinal(self, number: int, feminine: bool = False) -> str:
        """A number, three digits at a time: num2words knows no gender, and misplaces the `e`."""
        powers = reversed(range((len(str(number)) + 2) // 3))
        groups = [(number // 1000**power % 1000, power) for power in powers]
        groups = [(value, power) for value, power in groups if value] or [(0, 0)]
        parts = []
        for value, power in groups:
            words = super().cardinal(value * 1000**power)
            if feminine and power < 2:  # milhão is masculine: dois milhões e duas mil casas
                words = re.sub(r"\bum\b", "uma", words).replace("dois", "duas")
                words = words.replace("entos", "entas")
            parts.append(words)
        last = groups[-1][0]
        if len(parts) > 1 and (last < 100 or last % 100 == 0):
            parts.insert(-1, "e")
        return " ".join(parts)

    def ordinal(self, number: int, feminine: bool = False, plural: bool = False) -> str:
        """An ordinal in words, in either gender and number."""
        ending = ("a" if feminine else "o") + "s" * plural
        return re.sub(r"o\b", ending, super().ordinal(number)) if number else self.cardinal(0)

    def roman(self, value: int, before: str, after: str) -> str:
        """A numeral as an ordinal before its noun, or up to X after it; else as a cardinal."""
        word = before.lower()
        is_counted = word in CLASSES["counted"]
        is_noun_after = after.isalpha() and after not in GRAMMAR
        if after in CLASSES["after an ordinal"] and not is_counted:
            return self.ordinal(value, is_feminine(after))
        if is_counted or (before[:1].isupper() and word not in GRAMMAR):
            feminine = is_feminine(word) if is_counted else is_womans_name(word)
            return self.ordinal(value, feminine) if value <= _LAST_ORDINAL else self.cardinal(value)
        if is_noun_after and word in CLASSES["article"]:  # o XX Salão
            return self.ordinal(value, word.endswith(("a", "as", "à", "às")))
        return self.cardinal(value)

    def is_feminine(self, text: Context, amount: Match, unit: UnitNames | None) -> bool:
        """Whether an amount's unit, or the noun that it counts, is feminine."""
        if (scale := (amount["scale"] or "").lower()) not in {"", "mil"}:
            return False
        if unit:
            return is_feminine(unit.one.split()[0])
        is_one = amount["whole"] == "1" and not scale
        # 1 1/2 hora and 1 1/2 horas are both written.
        numbers = {is_one, is_one and not amount["fraction"]}
        return any(counts_feminine_noun(text, *amount.span(), singular) for singular in numbers)

    def unit_after(self, number: str, unit: UnitNames, is_one: bool) -> str:
        """The name of a unit, with de after millions."""
        if number.endswith(("lhão", "lhões", "lião", "liões")) and unit.one != unit.many:
            return f"de {unit.many}"
        return super().unit_after(number, unit, is_one)

    def forms(self) -> list[Form]:
        """Dates, fractions, times, old money and ordinals, before the shared forms."""
        return [
            *self.date_forms(_MONTH),
            ("date", f"{DAY} / (?P<month>{_MONTH}) {NUMBER_END}", self._day_and_month),
            ("fraction", f"([1-9]) / ([2-9]|10|100) {NUMBER_END}", self._fraction),
            ("time", _CLOCK, self._clock),
            ("time", _DURATION, self._duration),
            ("money", _OLD_MONEY, self._old_money),
            ("number", rf"(\d{{1,3}}) U (\d{{3}})? {NUMBER_END}", self._old_thousands),
            ("ordinal", _ORDINAL, self._ordinal),
            ("date", r"0([1-9]) (?=\ de\b)", self._day),
            *super().forms(),
        ]

    def _day(self, text: Context, match: Match) -> str:
        return self.cardinal(int(match[1]))

    def _day_and_month(self, text: Context, match: Match) -> str:
        """25/12 and 03/04 are dates; 3/4 is one only after `dia`."""
        padded = len(match["day"]) == len(match["month"]) == 2
        named = text.previous_word(match.start()).lower() in {"dia", "em", "até"}
        return self.date(text, match) if padded or named or int(match["day"]) > 12 else ""

    def _counted(self, digits: str, noun: str) -> str:
        return f"{self.cardinal(int(digits), noun == 'hora')} {noun}{'s' * (int(digits) > 1)}"

    def _clock(self, text: Context, match: Match) -> str:
        """14h30 is catorze horas e trinta; 14:30, with no h to read, is catorze e trinta."""
        hours, minutes = match["hours"], int(match["minutes"])
        is_named = text.next_word(match.end()) in {"horas", "hora"}
        says_hours = (match["h"].strip() != ":" or match["unit"] or not minutes) and not is_named
        parts = [
            self._counted(hours, "hora") if says_hours else self.cardinal(int(hours), feminine=True)
        ]
        if minutes:
            says_minutes = match["seconds"] or (match["unit"] or "").strip().startswith("m")
            parts.append(
                self._counted(match["minutes"], "minuto")
                if says_minutes
                else self.cardinal(minutes)
            )
        if match["seconds"] and int(match["seconds"]):
            parts.append(self._counted(match["seconds"], "segundo"))
        return " e ".join(parts)

    def _duration(self, text: Context, match: Match) -> str:
        seconds = self._counted(match["seconds"], "segundo")
        if match["decimals"]:
            whole, rest = self.cardinal(int(match["seconds"])), self.decimals(match["decimals"])
            seconds = f"{whole} vírgula {rest} segundos"
        return f"{self._counted(match['minutes'], 'minuto')} e {seconds}"

    def _old_money(self, text: Context, match: Match) -> str:
        """The sign $ stood after the thousands of réis (1:200$000), and later after the escudos."""
        units, rest = int(re.sub("[.:]", "", match["units"])), match["rest"] or "000"
        neighbours = text.next_word(match.end()).lower(), text.previous_word(match.start()).lower()
        is_named = neighbours[0] in {"réis", "reis", "rs", "escudos"} or neighbours[1] == "rs"
        if len(rest) == 2:
            escudos = self.cardinal(units) if is_named else self._counted(str(units), "escudo")
            return f"{escudos} e {self._counted(rest, 'centavo')}" if int(rest) else escudos
        contos, reis = divmod(1000 * units + int(rest), 10**6)
        parts = [self._counted(str(contos), "conto")] if contos else []
        parts.append(self.cardinal(reis) if reis or not contos else "de")
        return (" e " if reis else " ").join(parts) + " réis" * (not is_named)

    def _old_thousands(self, text: Context, match: Match) -> str:
        """In old books a U stands for the printers' sign of thousands: 30U, 5U700."""
        return self.cardinal(1000 * int(match[1]) + int(match[2] or 0)) if text.is_old else ""

    def _ordinal(self, text: Context, match: Match) -> str:
        noun = text.next_word(match.end())
        # The degree sign is often typed for º, and the reverse.
        if match["sign"] == "°" and not match["dot"] and (not noun.isalpha() or noun in GRAMMAR):
            is_label = text.previous_word(match.start()).lower() in CLASSES["label"]
            if not is_label and int(match["number"]) > 1:
                return ""
        return self.ordinal(int(match["number"]), match["sign"] in "ªa", bool(match["plural"]))

    def _fraction(self, text: Context, match: Match) -> str:
        noun = text.next_word(match.end())
        if match[0] == "1/2" and noun.isalpha() and noun not in GRAMMAR:
            return "meia" if is_feminine(noun) else "meio"
        return self.proper_fraction(text, match)
