"""English years, decades, dates, times, ordinals and fractions."""

import re

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import NUMBER_END, Form, Match, Numbers, in_words
from rhythmforest.coding.tokens import Reading

_WORD_END = f"(?![{LETTER}0-9])"
_YEAR = "(1[1-9][0-9]{2}|20[0-9]{2})"
_CLOCK = rf"""
    ([01]?\d|2[0-4]) (?: :([0-5]\d) | (?:\.([0-5]\d))? (?=\ ?[ap]\.?m\b) ) (?:\ ?([ap]m|[AP]M))?
    (?![0-9]|:[0-9]) (?:(?![{LETTER}])|(?=[ap]\.m))
"""
_DAY = rf"([1-9]|[12]\d|3[01]) {NUMBER_END}"


class EnglishNumbers(Numbers):
    """Reads English numbers."""

    locale = "en"
    thousands, decimal_mark = ",", "."

    def forms(self) -> list[Form]:
        """Decades, ordinals, times, years, dates and fractions, before the shared forms."""
        return [
            ("decade", rf"({_YEAR}|[1-9]0) '?s {_WORD_END}", self._decade),
            ("ordinal", rf"(\d{{1,9}}) (?i:st|nd|rd|th) {_WORD_END}", self._ordinal),
            ("number", rf"(\d{{1,3}}) 's {_WORD_END}", self._possessive),
            ("time", _CLOCK, self._clock),
            ("year", rf"{_YEAR} (?![{LETTER}0-9%]|[.,][0-9])", self._year),
            ("date", _DAY, self._day),
            ("fraction", f"([1-9]) / ([2-9]|10) {NUMBER_END}", self._fraction),
            *super().forms(),
        ]

    def read(self, text: Context, start: int) -> Reading | None:
        """A number's reading. A bare m is a million only before a plural: 5m people, 5m tall."""
        spoken = super().read(text, start)
        if spoken and text[spoken.end - 1] == "m" and spoken.reading.endswith(" million"):
            following = text.next_word(spoken.end)
            if following in text.classes["grammar"] or not following.endswith(("s", "people")):
                number = spoken.reading.removesuffix(" million")
                return spoken._replace(reading=f"{number} meter{'s' * (number != 'one')}")
        return spoken

    def decimals(self, digits: str) -> str:
        """Decimals in words, digit by digit."""
        return self.digit_by_digit(digits)

    def roman(self, value: int, before: str, after: str) -> str:
        """A numeral as an ordinal after a ruler's name, and else as a cardinal."""
        is_ruler = before.lower() in self.classes["ruler"]
        return f"the {self.ordinal(value)}" if is_ruler else self.cardinal(value)

    def _year(self, text: Context, match: Match) -> str:
        following = text.next_word(match.end())
        is_amount = following in self.units or following in self.scales
        return "" if is_amount else in_words(int(match[1]), "year", self.locale)

    def _decade(self, text: Context, match: Match) -> str:
        words = in_words(int(match[1]), "year" if match[2] else "cardinal", self.locale)
        return re.sub("y$", "ie", words) + "s"

    def _ordinal(self, text: Context, match: Match) -> str:
        return self.ordinal(int(match[1]))

    def _possessive(self, text: Context, match: Match) -> str:
        return self.cardinal(int(match[1])) + "'s"

    def _day(self, text: Context, match: Match) -> str:
        """May 5 is May fifth, and 5 May is the fifth of May."""
        before = text.previous_word(match.start())
        if self._is_month(text.next_word(match.end())):
            return f"{'the ' * (before.lower() != 'the')}{self.ordinal(int(match[1]))} of"
        return self.ordinal(int(match[1])) if self._is_month(before) else ""

    def _is_month(self, word: str) -> bool:
        return any(word == name.title() or word in forms for name, forms in self.months.items())

    def _clock(self, text: Context, match: Match) -> str:
        minutes, half = int(match[2] or match[3] or 0), (match[4] or "").upper()
        words = [self.cardinal(int(match[1]))]
        if minutes:
            words.append("oh " * (minutes < 10) + self.cardinal(minutes))
        elif not half and text.next_word(match.end()) not in ("a", "p", "o"):
            words.append("o'clock")
        return " ".join([*words, half])

    def _fraction(self, text: Context, match: Match) -> str:
        numerator, denominator = int(match[1]), int(match[2])
        is_mixed = text.previous_word(match.start()).isdigit()
        say = self.mixed_fraction if is_mixed else self.fraction
        return say(numerator, denominator) if numerator < denominator else ""
