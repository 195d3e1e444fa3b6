"""Accents that are printed apart from their letters, as TeX's default fonts do: ora¸c˜ao."""

import re
import unicodedata

from rhythmforest.readers.printed.pages import Line

ACCENTS = dict(zip("´`ˆ˜¨¸", "\u0301\u0300\u0302\u0303\u0308\u0327", strict=True))
_LOOSE = re.compile(r"([´`ˆ˜¨])([aeiouıAEIOU])|(¸) ?([cC])|([cC])(¸)")
# An acute or grave accent after a word's first letter may be an apostrophe: d´água.
_SURELY_LOOSE = re.compile(r"[ˆ˜¨][aeiou]|¸|(?<!\b\w)[´`][aeiouı]")


def accented(letter: str, accent: str) -> str:
    """One character: the letter with the accent, if there is such a letter."""
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + ACCENTS[accent])[0]


def join_loose_accents(lines: list[Line]) -> None:
    """Put each accent on its letter, if most of the text's accents are loose."""
    text = " ".join(line.text for line in lines)
    if "˜a" in text or len(_SURELY_LOOSE.findall(text)) > len(re.findall("[à-ü]", text)):
        for line in lines:
            line.text = _LOOSE.sub(_joined, line.text)


def _joined(match: re.Match[str]) -> str:
    letter, accent = sorted(filter(None, match.groups()), key=ACCENTS.__contains__)
    return accented(letter, accent)
