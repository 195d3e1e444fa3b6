"""Words and numbers in the report's language.

A blank in the wording may name its format, as in `{effect:percent1}`. A table's columns take the
same formats. A format that is not for numbers names a section of the wording, in which the value is
looked up: `{group:short}`.
"""

import re
import warnings
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

from rhythmforest.tables import Row, decisive_digits
from rhythmforest.yaml_files import declared

_SYLLABLES = {"0": "-ta", "1": "-TA", "2": " |ta", "3": " |TA", "4": " ‖"}
# Each format's factor, its decimals, and "+" if it is signed or "%" if it is a percentage. After
# its name, "interval" gives the two ends of the value's interval, and "estimate" all three.
_DECIMALS = {
    "count": (1, 0, ""),
    **{f"number{digits}": (1, digits, "") for digits in (1, 2)},
    **{f"signed{digits}": (1, digits, "+") for digits in (1, 2, 3, 4)},
    **{f"points{digits}": (100, digits, "+") for digits in (1, 2)},
    **{f"percent{digits or ''}": (100, digits, "%") for digits in (0, 1)},
    "per_thousand": (1000, 1, ""),
}
_METHODS = ("p", "probability", "uncertain_percent", "plain", "year", "syllables", "describe")


def slip(message: str) -> None:
    """Point out a slip in an analysis's code. The tests make it an error; a user's run goes on."""
    warnings.warn(f"rhythmforest: {message}", stacklevel=2)


def interval_of(row: Mapping[str, Any], column: str) -> tuple[Any, Any]:
    """The ends of a value's interval: `effect_low` and `effect_high`, or else `low` and `high`."""
    stem = column.removesuffix("_difference")
    return row.get(f"{stem}_low", row.get("low")), row.get(f"{stem}_high", row.get("high"))


class Wording:
    """An analysis's own wording in one language, with the report's for whatever it lacks.

    `terms` has further keys with their texts, such as a study's own names for its groups.
    """

    def __init__(
        self, language: str = "en", analysis: str = "", terms: Iterable[tuple[str, str]] = ()
    ) -> None:
        self.language = language
        self._texts: dict[str, str | list[str]] = {
            f"{section}.{name}": texts.get(language, texts["en"])
            for own in (declared("wording").get(source, {}) for source in ("", analysis))
            for section, entries in own.items()
            for name, texts in entries.items()
        }
        self._texts.update(terms)
        self.decimal_mark = str(self._texts["number.decimal"])
        self.thousands_mark = str(self._texts["number.thousands"])
        self._marks = str.maketrans({".": self.decimal_mark, ",": self.thousands_mark, "-": "−"})
        # The same few contexts fill most tables.
        self.syllables = lru_cache(4096)(self._syllables)
        self.describe = lru_cache(4096)(self._describe)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def say(self, key: str, /, *rows: Row, **values: object) -> str:
        """The text at "section.name", filled in from `values`, or else from the first row that can.

        If it has two forms, `count` chooses.
        """
        if (forms := self._texts.get(key)) is None:
            slip(f"The wording {key} is missing.")
            return key.partition(".")[2].replace("_", " ")
        known = ChainMap(values, *rows)
        pieces = Formatter().parse(forms[known["count"] != 1] if isinstance(forms, list) else forms)
        return "".join(
            text + (self.cell(known, name, form or "") if name else "")
            for text, name, form, _ in pieces
        )

    def cell(self, row: Mapping[str, Any], column: str, form: str) -> str:
        """One value of a row in a format, which may add its interval."""
        form, _, wanted = form.partition(" ")
        text = self.format(row[column], form)
        if not wanted or None in (ends := interval_of(row, column)):
            return text * (wanted != "interval")
        factor, digits, mark = _DECIMALS[form]
        interval = self.interval(factor * ends[0], factor * ends[1], digits, signed=mark == "+")
        return f"{text} ({interval})" if wanted == "estimate" else interval + mark.strip("+")

    def format(self, value: Any, form: str = "") -> str:
        """A value in a format. A list becomes "a, b and c"."""
        if isinstance(value, list):
            return self.join(self.format(each, form) for each in value)
        if form in _DECIMALS:
            factor, digits, mark = _DECIMALS[form]
            digits += form == "percent1" and 0.00005 < value < 0.0005  # which would seem to be none
            return self.number(factor * value, digits, signed=mark == "+") + mark.strip("+")
        if form in _METHODS:
            return str(getattr(self, "p_value" if form == "p" else form)(value))
        return self.number(value) if isinstance(value, int) and not form else self.term(form, value)

    def term(self, section: str, value: object) -> str:
        """The wording for a value from a table, or else the value."""
        return str(self._texts.get(f"{section}.{value}", value))

    def join(self, items: Iterable[str], most: int = 8) -> str:
        """The items as "a, b and c". Past `most`, the last says how many more there are."""
        names = list(items)
        if len(names) > most:
            names[most - 1 :] = [self.say("word.more", count=len(names) - most + 1)]
        *others, last = names or [""]
        return f"{', '.join(others)} {self.say('word.and')} {last}" if others else last

    def number(self, value: float, digits: int = 0, *, signed: bool = False) -> str:
        """A number with so many decimals."""
        return f"{round(value, digits) + 0.0:{'+' * signed},.{digits}f}".translate(self._marks)

    def plain(self, value: float) -> str:
        """A number with just the digits that it needs."""
        return f"{round(value, 10) + 0.0:,.10g}".translate(self._marks)

    def year(self, value: float) -> str:
        """A year, which has no thousands mark."""
        return str(round(value))

    def percent(self, share: float, digits: int = 0) -> str:
        """A share as a percentage."""
        return f"{self.number(100 * share, digits)}%"

    def probability(self, value: float) -> str:
        """A probability with four decimals, which is never rounded to certainty."""
        if value > 0.9999:
            return f"> {self.number(0.9999, 4)}"
        return f"< {self.number(0.0001, 4)}" if value < 0.0001 else self.number(value, 4)

    def uncertain_percent(self, value: float) -> str:
        """A probability that is never rounded to 0 or 100%."""
        bounded = min(max(value, 0.01), 0.99)
        sign = "< " if value < bounded else "> " if value > bounded else ""
        return sign + self.percent(bounded)

    def interval(self, low: float, high: float, digits: int, *, signed: bool = False) -> str:
        """Two ends as "1.2 to 3.4". An end near 0 shows the digit that tells its side."""
        digits = min(max(decisive_digits(end, 0, digits) for end in (low, high)), digits + 2)
        low_end, high_end = (self.number(end, digits, signed=signed) for end in (low, high))
        return self.say("word.interval", low=low_end, high=high_end)

    def p_value(self, value: float) -> str:
        """A p-value, with the digits that show on which side of 0.05 it lies."""
        return self.number(max(value, 0.0001), decisive_digits(value, 0.05, 3 + (value < 0.001)))

    def _syllables(self, context: str) -> str:
        """0210 as "…ta |ta-TA-ta": capitals are stressed, and | starts a prosodic word."""
        shown = "".join(_SYLLABLES[symbol] for symbol in context).strip()
        return f"…{shown[1:]}" if shown.startswith("-") else shown or self.say("context.any")

    def _describe(self, context: str) -> str:
        """A context in words."""
        parts = re.findall("[0-3][01]*|4", context)
        told = [self._part(part, closed=at + 1 < len(parts)) for at, part in enumerate(parts)]
        return self.say("context.then").join(told) or self.say("context.any")

    def _part(self, part: str, *, closed: bool) -> str:
        """A sentence end, or the part of a word that a context holds. `closed`: the word ends."""
        if part == "4":
            return self.say("context.sentence_end")
        runs = (
            self.say(f"context.{'stressed' if run in '13' else 'unstressed'}", count=len(run))
            for run in re.findall("[02]+|[13]", part)
        )
        places = ("word_start", "whole_word") if part[0] in "23" else ("inside", "word_end")
        return self.say(f"context.{places[closed]}", syllables=self.join(runs))
