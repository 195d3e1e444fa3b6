"""The gender of nouns and first names, for the numbers and titles that agree with them."""

import re

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.reading.context import Context
from rhythmforest.languages.pt.tables import CLASSES, GRAMMAR

_FEMININE_ENDINGS = tuple(CLASSES["feminine ending"])
_MASCULINE_ENDINGS = tuple(CLASSES["masculine ending"])
_WOMENS_ENDINGS = tuple(CLASSES["woman's ending"])
_PLURALS = (("ões", "ão"), ("ns", "m"), ("zes", "z"), ("res", "r"), ("ais", "al"), ("s", ""))
_YEAR = re.compile("(?:1[5-9]|20)[0-9]{2}")
_PREFIXES = CLASSES["hyphenated prefix"] | CLASSES["unstressed prefix"]
_PREFIX = re.compile(f" ?(?!sem-)[{LETTER}]+-")
_RANGE_END = re.compile("(?: (?:a|ou|e) |[-—])[0-9]{1,6}")


def is_feminine(noun: str) -> bool:
    """Whether a noun is feminine, by the lists or else by its ending."""
    noun = noun.lower()
    plural, ending = next((pair for pair in _PLURALS if noun.endswith(pair[0])), ("", ""))
    singular = noun.removesuffix(plural) + ending
    singulars = {noun, noun.removesuffix("s"), singular}
    if singulars & CLASSES["feminine"]:
        return True
    if noun in GRAMMAR or singulars & CLASSES["masculine"]:
        return False
    return singular.endswith(_FEMININE_ENDINGS) and not singular.endswith(_MASCULINE_ENDINGS)


def is_womans_name(name: str) -> bool:
    """Whether a first name is a woman's, by the lists or else by its ending."""
    name = name.lower()
    if name in CLASSES["man"]:
        return False
    return name in CLASSES["woman"] or name.endswith(_WOMENS_ENDINGS)


def counts_feminine_noun(text: Context, start: int, end: int, is_one: bool) -> bool:
    """Whether the number from `start` to `end` agrees with a feminine noun."""
    before = text.previous_word(start).lower()
    is_year = before in CLASSES["before a year"] and _YEAR.fullmatch(text, start, end)
    if is_year or before in CLASSES["label"]:
        return False
    if match := _RANGE_END.match(text, end):  # 2 ou 3 casas
        end, is_one = match.end(), False
    noun = text.next_word(end).lower()
    if noun in CLASSES["either gender"]:  # 2 grandes casas
        end += 1 + len(noun)
        noun = text.next_word(end).lower()
    if noun in _PREFIXES and (prefix := _PREFIX.match(text, end)):  # 2 ex-ministras
        noun = text.next_word(prefix.end()).lower()
    if noun in {"das", "delas", "destas", "dessas"}:
        return True
    # Only a noun that agrees in number is the one counted: not in `o 2 estava`.
    if noun.isalpha() and noun not in GRAMMAR and noun.endswith("s") != is_one:
        return is_feminine(noun)
    return before in CLASSES["before a feminine number"]
