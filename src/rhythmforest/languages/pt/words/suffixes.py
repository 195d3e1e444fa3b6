"""Words in -mente and -zinho, whose base keeps a stress of its own."""

import re

from rhythmforest.coding.characters import without_accents
from rhythmforest.languages.pt.spelling.accents import Accents, has_hidden_stress
from rhythmforest.languages.pt.tables import CLASSES

_ADVERB = re.compile("(.{2,}[aelrzsmãuoò]|m[aáà]|vã|s[oóò])(mente)")
_DIMINUTIVE = re.compile("(.{2,})(z(?:inh|it)[oa]s?)")
_FINAL_ACCENTS = {"a": "á", "e": "é", "o": "ó"}


def split_suffix(word: str, known: frozenset[str], accents: Accents) -> tuple[str, str] | None:
    """The base with its own accent, and the suffix; None if the ending only looks like one."""
    match = _ADVERB.fullmatch(word) or _DIMINUTIVE.fullmatch(word)
    if not match or word.removesuffix("s") in CLASSES["no suffix"]:
        return None
    base, suffix = match.groups()
    base = base.translate(str.maketrans("àèìòù", "áéíóú"))
    spellings = [
        spelling
        for spelling in accents.spellings(base)
        if without_accents(spelling) == without_accents(base)
    ]
    if suffix == "mente":
        return _adjective(base, spellings, accents), suffix
    if base + "z" in known and base not in CLASSES["takes zinho"]:
        return None  # rapaz-inho
    # After an unstressed vowel the suffix is usually -inho, so avo-zinho is avô, not avo.
    marked = [spelling for spelling in spellings if not spelling.isascii()]
    if marked or spellings:
        return (marked or spellings)[0], suffix
    if base[-1] in _FINAL_ACCENTS and base.isascii():
        return base[:-1] + _FINAL_ACCENTS[base[-1]], suffix
    return base, suffix


def _adjective(base: str, spellings: list[str], accents: Accents) -> str:
    if not base.isascii():
        return base
    # Of pública and publica, the adjective has the accent. Its masculine may be better known.
    for spelling in spellings:
        if has_hidden_stress(spelling) or spelling in {"só", "má", "cortês"}:
            return spelling
    if base.endswith("a"):
        for masculine in accents.spellings(base[:-1] + "o"):
            if has_hidden_stress(masculine) and without_accents(masculine)[:-1] == base[:-1]:
                return masculine[:-1] + "a"
    return base if base in spellings and not base.endswith("ica") else accents.by_analogy(base)
