"""Numbers in words. Both varieties get one set of names, so a number cannot tell them apart."""

import re
from typing import ClassVar

from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.numbers import Match, Numbers, Unit
from rhythmforest.languages.pt.gender import counts_feminine_noun, is_feminine, is_womans_name
from rhythmforest.languages.pt.tables import CLASSES, GRAMMAR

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
        words = super().cardinal(number)
        if not feminine:
            return words
        # Milhão is masculine, so only what follows it agrees: dois milhões e duas mil casas.
        head, rest = re.split(r"(?<=lhão)(?!.*lh)|(?<=lhões)(?!.*lh)|^(?!.*lh)", words, maxsplit=1)
        return head + re.sub(r"\bum\b", "uma", rest).replace("dois", "duas").replace(
            "entos", "entas"
        )

    def ordinal(self, number: int, feminine: bool = False, plural: bool = False) -> str:
        ending = ("a" if feminine else "o") + "s" * plural
        return re.sub(r"o\b", ending, super().ordinal(number)) if number else self.cardinal(0)

    def fraction(self, numerator: int, denominator: int, is_mixed: bool = False) -> str:
        words = super().fraction(numerator, denominator, is_mixed)
        return (
            words.replace("segundo", "meio")
            .replace("terceiro", "terço")
            .replace("e um meio", "e meio")
        )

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
        return counts_feminine_noun(text, *amount.span(), amount["whole"] == "1" and not scale)

    def unit_after(self, number: str, unit: Unit, is_one: bool) -> str:
        if number.endswith(("lhão", "lhões", "lião", "liões")) and unit.one != unit.many:
            return f"de {unit.many}"
        return super().unit_after(number, unit, is_one)
