"""Numbers in words. Both varieties get one set of names, so a number cannot tell them apart."""

import re
from functools import lru_cache

_LONGEST = 15
_DIGITS = ("zero", "um", "dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove")
_ROMAN = re.compile("(?=.)M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


@lru_cache(maxsize=4096)
def _in_words(number: int, kind: str) -> str:
    from num2words import num2words  # slow to import, and many texts have no digit

    return str(num2words(number, lang="pt_BR", to=kind)).replace(",", "")


def cardinal(number: int, feminine: bool = False) -> str:
    words = _in_words(number, "cardinal")
    if not feminine:
        return words
    # Milhão is a masculine noun, so only what follows it agrees: dois milhões e duas mil casas.
    millions, rest = re.split(r"(?<=lhão)(?!.*lh)|(?<=lhões)(?!.*lh)|^(?!.*lh)", words, maxsplit=1)
    rest = re.sub(r"\bum\b", "uma", rest).replace("dois", "duas").replace("entos", "entas")
    return millions + rest


def ordinal(number: int, feminine: bool = False, plural: bool = False) -> str:
    if not number:
        return cardinal(number)
    return re.sub(r"o\b", ("a" if feminine else "o") + "s" * plural, _in_words(number, "ordinal"))


def digit_by_digit(digits: str) -> str:
    return " ".join(_DIGITS[int(digit)] for digit in digits)


def whole_number(digits: str, feminine: bool = False) -> str:
    """A string of digits; a code (007) or an endless number is read digit by digit."""
    if len(digits) > _LONGEST or digits.startswith("0"):
        return digit_by_digit(digits)
    return cardinal(int(digits), feminine)


def decimals(digits: str) -> str:
    """What follows a decimal comma: 05 is zero cinco, 25 is vinte e cinco."""
    rest = digits.lstrip("0")
    if not rest or len(digits) > 3:
        return digit_by_digit(digits)
    return "zero " * (len(digits) - len(rest)) + cardinal(int(rest))


def fraction(numerator: int, denominator: int) -> str:
    plural = numerator > 1
    if denominator > 3:
        return f"{cardinal(numerator)} {ordinal(denominator, plural=plural)}"
    return f"{cardinal(numerator)} {'meio' if denominator == 2 else 'terço'}{'s' * plural}"


def roman_value(letters: str) -> int:
    """The value of a well-formed Roman numeral in capitals, or 0."""
    if not _ROMAN.fullmatch(letters):
        return 0
    values = [_ROMAN_VALUES[letter] for letter in letters]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(value if value >= following else -value for value, following in pairs)
