"""Words and numbers in the report's language."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import yaml

from rhythmforest.report.contents import ANALYSES
from rhythmforest.tables import decisive_digits

FRAME = Path(__file__).with_name("locales")
_SYLLABLES = {"0": "-ta", "1": "-TA", "2": " |ta", "3": " |TA", "4": " ‖"}


@cache
def read_wording(path: Path) -> dict[str, str | list[str]]:
    """By "section.name". A list holds the forms for one and for many."""
    sections = yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.exists() else {}
    return {f"{name}.{key}": text for name in sections for key, text in sections[name].items()}


class Wording:
    """An analysis's own wording, with the frame's for whatever it lacks."""

    def __init__(self, language: str = "en", analysis: str = "") -> None:
        self.language = language
        file = f"{language}.yaml"
        self._texts = read_wording(FRAME / file) | read_wording(ANALYSES / analysis / file)
        self.decimal_mark = str(self._texts["number.decimal"])
        self.thousands_mark = str(self._texts["number.thousands"])
        self._marks = str.maketrans({".": self.decimal_mark, ",": self.thousands_mark, "-": "−"})
        # The same few contexts fill most tables.
        self.syllables = lru_cache(4096)(self._syllables)
        self.describe = lru_cache(4096)(self._describe)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def say(self, key: str, /, **values: object) -> str:
        """The text at "section.name", filled in. If it has two forms, `count` chooses."""
        forms = self._texts[key]
        pattern = forms[values["count"] != 1] if isinstance(forms, list) else forms
        for name, value in values.items():
            values[name] = self.number(value) if isinstance(value, int) else value
        return pattern.format_map(values)

    def term(self, section: str, value: object) -> str:
        """The wording for a value from a table, or else the value."""
        return str(self._texts.get(f"{section}.{value}", value))

    def join(self, items: Iterable[str], most: int = 12) -> str:
        names = list(items)
        if len(names) > most:
            names[most - 1 :] = [self.say("word.more", count=len(names) - most + 1)]
        *others, last = names or [""]
        return f"{', '.join(others)} {self.say('word.and')} {last}" if others else last

    def number(self, value: float, digits: int = 0, *, signed: bool = False) -> str:
        return f"{round(value, digits) + 0.0:{'+' * signed},.{digits}f}".translate(self._marks)

    def plain(self, value: float) -> str:
        """A number with just the digits that it needs."""
        return f"{round(value, 10) + 0.0:,.10g}".translate(self._marks)

    def percent(self, share: float, digits: int = 0) -> str:
        return f"{self.number(100 * share, digits)}%"

    def probability(self, value: float) -> str:
        """Never rounded to certainty."""
        if value > 0.9999:
            return f"> {self.number(0.9999, 4)}"
        return f"< {self.number(0.0001, 4)}" if value < 0.0001 else self.number(value, 4)

    def uncertain_percent(self, value: float) -> str:
        """A probability that is never rounded to 0 or 100%."""
        bounded = min(max(value, 0.01), 0.99)
        sign = "< " if value < bounded else "> " if value > bounded else ""
        return sign + self.percent(bounded)

    def p_value(self, value: float) -> str:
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
