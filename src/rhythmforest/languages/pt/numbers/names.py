"""Numbers in words. Both varieties get one set of names, so a number cannot tell them apart."""

import re
from typing import ClassVar

from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import Match, Numbers, Unit
from rhythmforest.languages.pt.gender import counts_feminine_noun, is_feminine, is_womans_name
from rhythmforest.languages.pt.tables import CLASSES, GRAMMAR

_GROUPS = 5  # up to trilhões
_LAST_ORDINAL = 10  # Pedro II is segundo, but Luís XIV is catorze


class NumberNames(Numbers):
    locale = "pt_BR"
    words: ClassVar = {
        ",": "vírgula",
        ".": "ponto",
        "and": "e",
        "minus": "menos",
        "to": "a",
        "by": "por",
    }

    def cardinal(self, number: int, feminine: bool = False) -> str:
        """Group by group of three digits: num2words knows no gender, and misplaces the `e`."""
        groups = [(number // 1000**power % 1000, power) for power in reversed(range(_GROUPS))]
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
        ending = ("a" if feminine else "o") + "s" * plural
        return re.sub(r"o\b", ending, super().ordinal(number)) if number else self.cardinal(0)

    def fraction(self, numerator: int, denominator: int, is_mixed: bool = False) -> str:
        words = super().fraction(numerator, denominator, is_mixed)
        words = words.replace("segundo", "meio").replace("terceiro", "terço")
        return words.replace("e um meio", "e meio")

    def mixed_fraction(self, numerator: int, denominator: int, feminine: bool) -> str:
        words = super().mixed_fraction(numerator, denominator, feminine)
        return words.replace("e meio", "e meia") if feminine else words

    def roman(self, value: int, before: str, after: str) -> str:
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

    def is_feminine(self, text: Context, amount: Match, unit: Unit | None) -> bool:
        if (scale := (amount["scale"] or "").lower()) not in {"", "mil"}:
            return False
        if unit:
            return is_feminine(unit.one.split()[0])
        is_one = amount["whole"] == "1" and not scale
        # 1 1/2 hora and 1 1/2 horas are both written.
        numbers = {is_one, is_one and not amount["fraction"]}
        return any(counts_feminine_noun(text, *amount.span(), singular) for singular in numbers)

    def unit_after(self, number: str, unit: Unit, is_one: bool) -> str:
        if number.endswith(("lhão", "lhões", "lião", "liões")) and unit.one != unit.many:
            return f"de {unit.many}"
        return super().unit_after(number, unit, is_one)
