"""Signs that are spoken, and web addresses, which are not."""

import re
import unicodedata

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.tokens import Spoken

_ADDRESS = re.compile(
    r"""
    (?: (?:https?|ftp)://|www\.|[\w.+-]{1,64}+@(?=[\w-]{1,64}\.\w)
      | [\w-]{2,64}+ (?:\.[\w-]{1,64}+){0,3} \.(?-i:com|org|net|gov|edu|pt|br)\b
    ) (?:\S*[\w/])?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MINUS = re.compile(r"(?<![^ (])-(?=[0-9][0-9,.]{0,8} ?(?:[°%]|ºC|gra[ud]|degree))")
# 1990-1995 and 2-1, but not a telephone number or a postcode.
_TO = re.compile(
    r"(?:(?<=\b[0-9])|(?<=\b[0-9]{2}))(?<![-—][0-9])(?<![-—][0-9]{2})[-—](?=[0-9]{1,2}\b(?![-—][0-9]))"
    r"|(?<=\b[12][0-9]{3})[-—](?=(?:1[0-9]|20)[0-9]{2}\b)"
)
_BY = re.compile("(?:(?<=[0-9])|(?<=[0-9] ))[xX](?= ?[0-9])")
_OTHER_SCRIPT = re.compile(f"[^\\W{LETTER}0-9_]+")


def read_address(text: Context, start: int) -> Spoken | None:
    match = _ADDRESS.match(text, start)
    return Spoken(match.end(), "", "web address", "skipped") if match else None


def read_operator(text: Context, start: int) -> Spoken | None:
    """A hyphen or an x that is a word because of the numbers around it."""
    for pattern, name in ((_MINUS, "minus"), (_TO, "to"), (_BY, "by")):
        if pattern.match(text, start):
            return Spoken(start + 1, text.language.numbers.words[name], "sign")
    return None


def read_sign(text: Context, start: int) -> Spoken:
    """Any other character: by its name if it has one, else skipped."""
    sign = text[start]
    if sign in text.language.signs:
        return Spoken(start + 1, text.language.signs[sign], "sign")
    if parts := re.fullmatch("([1-9])⁄([2-9])", unicodedata.normalize("NFKC", sign)):
        words = text.language.numbers.fraction(int(parts[1]), int(parts[2]))
        return Spoken(start + 1, words, "fraction")
    run = _OTHER_SCRIPT.match(text, start)
    return Spoken(run.end() if run else start + 1, "", "unknown sign", "skipped")
