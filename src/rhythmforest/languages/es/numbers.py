"""Spanish numbers: their agreement, and dates, times, ordinals and fractions."""

import re

from rhythmforest.coding.characters import LETTER, LOWER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import NUMBER_END, Form, Match, Numbers, UnitNames
from rhythmforest.coding.tokens import Reading

_CLOCK = rf"""
    ([01]?\d|2[0-4]) (?: : | \.(?=\d\d\ (?:h\b|horas|de\ la\ [mtn])) )
    ([0-5]\d) (\ ?h)? {NUMBER_END}
"""
_ORDINAL = (
    rf"(\d{{1,3}}) \.? (?:([ºª])|(er|[dmntv]o|r[oa]|[oa])) (?![{LETTER}\d]) (?:\.(?=\ [{LOWER}]))?"
)
_FEMININE = re.compile(r"(?:(?<!em)(?<!am)as?|[cs]ión|[cs]iones|[dt]ad(?:es)?|tud(?:es)?)$")
_UNO = re.compile(r"(veinti)?uno(?= (\w+))")
_LAST_ORDINAL_RULER = 10  # Carlos quinto, but Alfonso trece


class SpanishNumbers(Numbers):
    """Reads Spanish numbers."""

    locale = "es"
    thousands = ". "

    def forms(self) -> list[Form]:
        """Dates, times, ordinals and fractions, before the shared forms."""
        return [
            *self.date_forms(),
            ("time", _CLOCK, self._clock),
            ("ordinal", _ORDINAL, self._ordinal),
            ("fraction", f"([1-9]) / ([2-9]|10) {NUMBER_END}", self.proper_fraction),
            *super().forms(),
        ]

    def read(self, text: Context, start: int) -> Reading | None:
        """A number's reading, with un for uno before a noun."""
        return self._before_noun(text, super().read(text, start))

    def read_currency(self, text: Context, start: int) -> Reading | None:
        """A price's reading, with un for uno before a noun."""
        return self._before_noun(text, super().read_currency(text, start))

    def cardinal(self, number: int, feminine: bool = False) -> str:
        """A whole number in words, in either gender."""
        words = (
            super().cardinal(number).replace("veintiuno m", "veintiún m").replace("uno m", "un m")
        )
        if not feminine:
            return words
        millions, mark, rest = words.rpartition("llones")
        return millions + mark + rest.replace("ientos", "ientas").replace("uno", "una")

    def ordinal(self, number: int, feminine: bool = False) -> str:
        """An ordinal in words, in either gender."""
        words = super().ordinal(number)
        return re.sub(r"o\b", "a", words) if feminine else words

    def roman(self, value: int, before: str, after: str) -> str:
        """A numeral as an ordinal, up to X and beside a ruler or the like; else as a cardinal."""
        is_ruler = before.lower() in self.classes["ruler"]
        is_ordinal = is_ruler or after in self.classes["after an ordinal"]
        if is_ordinal and value <= _LAST_ORDINAL_RULER:
            return self.ordinal(value, self._is_feminine(before.lower() if is_ruler else after))
        return self.cardinal(value)

    def is_feminine(self, text: Context, amount: Match, unit: UnitNames | None) -> bool:
        """Whether an amount's unit, or the noun after it, is feminine."""
        noun = unit.many.split()[0] if unit else text.next_word(amount.end())
        return not amount["scale"] and self._may_be_noun(noun) and self._is_feminine(noun)

    def unit_after(self, number: str, unit: UnitNames, is_one: bool) -> str:
        """The name of a unit, with de after millions."""
        name = super().unit_after(number, unit, is_one)
        return f"de {name}" if number.endswith(("llón", "llones")) else name

    def _may_be_noun(self, word: str) -> bool:
        return word not in self.classes["grammar"] and word not in ("coma", "punto")

    def _is_feminine(self, noun: str) -> bool:
        if noun in self.classes["masculine"]:
            return False
        return noun in self.classes["feminine"] or bool(_FEMININE.search(noun))

    def _before_noun(self, text: Context, spoken: Reading | None) -> Reading | None:
        """The reading with un for uno before a noun: veintiún años, un millón."""
        if not spoken or "uno" not in spoken.reading or spoken.rule in ("numbers", "date"):
            return spoken

        def shorten(match: Match) -> str:
            if not self._may_be_noun(match[2]) or not match[2].islower():
                return match[0]
            return "veintiún" if match[1] else "un"

        with_noun = _UNO.sub(shorten, f"{spoken.reading} {text.next_word(spoken.end) or '.'}")
        return spoken._replace(reading=with_noun.rpartition(" ")[0])

    def _clock(self, text: Context, match: Match) -> str:
        hours, minutes = self.cardinal(int(match[1]), feminine=True), int(match[2])
        return f"{hours} {self.cardinal(minutes) if minutes else ''} {'horas' * bool(match[3])}"

    def _ordinal(self, text: Context, match: Match) -> str:
        ending = match[2] or match[3]
        words = self.ordinal(int(match[1]), ending[-1] in "ªa")
        return words.removesuffix("o") if ending == "er" else words
