"""Praat's TextGrid: its long, short and binary forms."""

import re
import unicodedata
from contextlib import suppress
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
    is_binary = file.data.startswith(b"ooBinaryFile")
    values = [] if is_binary else [each for each in _VALUE.findall(file.text) if any(each)]
    grid, is_whole = TextGrid(xmax=0), False
    with suppress(Exception):  # The library raises this very class, and many others.
        grid.from_file(BytesIO(file.data if is_binary else _short_form(values)), "utf-8")
        strings = 2 + sum(2 + len(tier.intervals) for tier in grid.tiers)
        is_whole = is_binary or strings == sum(string[:1] == '"' for string, _ in values)
    if not is_whole:
        raise InputError(
            f"{file.name}: not a whole TextGrid. Open it in Praat, and use Save as text file."
        )
    tiers = []
    for tier in grid.tiers:
        texts = ((i, _TRIGRAPH.sub(_letter, " ".join(i[-1].split()))) for i in tier.intervals)
        intervals = [Interval(i[0], i[-2], text) for i, text in texts if text]
        tiers.append(Tier(tier.name.strip(), intervals, "", tier.tier_type != "IntervalTier"))
    return read_tiers("textgrid", tiers, file)


def _letter(trigraph: re.Match[str]) -> str:
    if trigraph[3]:
        return "¿" if trigraph[3] == "?" else "¡"
    return unicodedata.normalize("NFC", trigraph[1] + _ACCENTS[trigraph[2]])


def _short_form(values: list[tuple[str, str]]) -> bytes:
    """A TextGrid's strings and numbers, laid out as the library expects them: one to a line."""
    lines = [
        " ".join(string.split()) or (number if number.isdigit() else f"{max(float(number), 0):f}")
        for string, number in values
    ]
    return "\n".join([*lines[:2], "", *lines[2:], ""]).encode()
