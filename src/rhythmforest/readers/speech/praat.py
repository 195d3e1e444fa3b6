"""Praat's TextGrid: its long, short and binary forms."""

import re
import unicodedata
from io import BytesIO

from pympi.Praat import TextGrid

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.speech.tiers import Interval, Tier, read_tiers

# As Praat reads it, a TextGrid is its quoted strings, its flag and its free-standing numbers.
_VALUE = re.compile(
    r'("(?:[^"]++|"")*+"|<exists>)|!.*|(?<![^\s=])([-+]?[\d.]+(?:[eE][-+]?\d+)?)(?!\S)'
)
# Praat may store an accented letter as a backslash, the letter and a sign: \c, is ç.
_TRIGRAPH = re.compile(r"""\\(?:([aeiouyAEIOUYnNcC])([`'^~",])|([?!])d)""")
_ACCENTS = dict(zip("`'^~\",", "\u0300\u0301\u0302\u0303\u0308\u0327", strict=True))


def read(file: SourceFile) -> list[Document]:
    """A document for each tier of speech in a TextGrid."""
    grid = TextGrid(xmax=0)
    try:
        is_binary = file.data.startswith(b"ooBinaryFile")
        values = [] if is_binary else _values(file.text)
        grid.from_file(BytesIO(file.data if is_binary else _short_form(values)), "utf-8")
        strings = 2 + sum(2 + len(tier.intervals) for tier in grid.tiers)
        is_whole = is_binary or strings == sum(value[0] == '"' for value in values)
    except InputError:
        raise
    except Exception:  # The library raises this very class, and many others.
        is_whole = False
    if not is_whole:
        raise InputError(
            f"{file.name}: not a whole TextGrid. Open it in Praat, and use Save as text file."
        )
    tiers = [
        Tier(
            tier.name.strip(),
            [
                Interval(i[0], i[-2], _TRIGRAPH.sub(_letter, " ".join(i[-1].split())))
                for i in tier.intervals
                if i[-1].strip()
            ],
            is_secondary=tier.tier_type != "IntervalTier",
        )
        for tier in grid.tiers
    ]
    return read_tiers("textgrid", tiers, file)


def _letter(trigraph: re.Match[str]) -> str:
    if trigraph[3]:
        return "¿" if trigraph[3] == "?" else "¡"
    return unicodedata.normalize("NFC", trigraph[1] + _ACCENTS[trigraph[2]])


def _values(text: str) -> list[str]:
    found = _VALUE.findall(text)
    return [string or _plain_number(number) for string, number in found if string or number]


def _plain_number(number: str) -> str:
    return number if number.isdigit() else f"{max(float(number), 0):f}"


def _short_form(values: list[str]) -> bytes:
    """The library reads only Praat's own layout, and other programs write theirs."""
    lines = [" ".join(value.split()) for value in values]
    return "\n".join([*lines[:2], "", *lines[2:], ""]).encode()
