"""The gender of nouns and first names, for the numbers and titles that agree with them."""

from rhythmforest.coding import tables
from rhythmforest.coding.context import GRAMMAR

_FEMININE_ENDINGS = tuple(tables.word_class("feminine ending"))
_MASCULINE_ENDINGS = tuple(tables.word_class("masculine ending"))
_WOMENS_ENDINGS = tuple(tables.word_class("woman's ending"))
_PLURALS = (("ões", "ão"), ("ns", "m"), ("zes", "z"), ("res", "r"), ("ais", "al"), ("s", ""))


def is_feminine(noun: str) -> bool:
    noun = noun.lower()
    plural, ending = next((pair for pair in _PLURALS if noun.endswith(pair[0])), ("", ""))
    singular = noun.removesuffix(plural) + ending
    singulars = {noun, noun.removesuffix("s"), singular}
    if singulars & tables.word_class("feminine"):
        return True
    if noun in GRAMMAR or singulars & tables.word_class("masculine"):
        return False
    return singular.endswith(_FEMININE_ENDINGS) and not singular.endswith(_MASCULINE_ENDINGS)


def is_womans_name(name: str) -> bool:
    name = name.lower()
    if name in tables.word_class("man"):
        return False
    return name in tables.word_class("woman") or name.endswith(_WOMENS_ENDINGS)
