"""The report's wording (locales/*.yaml) and numbers, in one language."""

from collections.abc import Iterable
from importlib import resources
from typing import Any

import yaml
from markupsafe import Markup, escape


class Language:
    def __init__(self, code: str = "en") -> None:
        self.code = code
        source = resources.files(__package__).joinpath("locales", f"{code}.yaml").read_bytes()
        self.wording: dict[str, dict[str, Any]] = yaml.load(source, yaml.BaseLoader)
        marks = self.wording["number"]
        self.decimal_mark: str = marks["decimal"]
        self._marks = str.maketrans({".": marks["decimal"], ",": marks["thousands"], "-": "−"})

    def text(self, key: str, **values: Any) -> str:
        """The wording at `section.name`. If it has two forms, `count` chooses."""
        return self._pattern(key, values).format(**self._shown(values))

    def html(self, key: str, **values: Any) -> Markup:
        return escape(self._pattern(key, values)).format(**self._shown(values))

    def term(self, section: str, name: object) -> str:
        """The wording for a value from a table, or else the value."""
        return str(self.wording[section].get(str(name), name))

    def join(self, items: Iterable[str], most: int = 12) -> str:
        names = list(items)
        if len(names) > most:
            names[most - 1 :] = [self.text("word.more", count=len(names) - most + 1)]
        *others, last = names or [""]
        return f"{', '.join(others)} {self.text('word.and')} {last}" if others else last

    def gloss(self, context: str) -> str:
        """A context in words."""
        return " ".join(self.term("symbol", symbol) for symbol in context) or self.text("word.root")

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

    def p_value(self, value: float) -> str:
        # One more digit where three would hide on which side of 0.05 the value lies.
        if value < 0.001 or round(value, 3) == 0.05:
            return self.number(max(value, 0.0001), 4)
        return self.number(value, 3)

    def _pattern(self, key: str, values: dict[str, Any]) -> str:
        section, name = key.split(".")
        forms = self.wording[section][name]
        return str(forms[values["count"] != 1] if isinstance(forms, list) else forms)

    def _shown(self, values: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self.number(value) if isinstance(value, int) else value
            for name, value in values.items()
        }
