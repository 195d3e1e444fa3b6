"""A PDF page's characters, as printed lines with their place and size.

Columns that are stored row by row are put in reading order. Accents that are printed apart from
their letters, as TeX's default fonts do (ora¸c˜ao), are put back.
"""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from statistics import median, median_low
from typing import Any, NamedTuple

from pypdfium2 import raw

from rhythmforest.readers.omissions import Omissions, is_note_mark, read_superscript
from rhythmforest.readers.printed.pages import Line, PageLines

_NARROWEST_GUTTER = 0.8  # times the size of the type
_FEWEST_WORDS = 3  # in a usual line. Narrower columns are a table's, or labels, or line numbers.

# PDFium gives U+0002 for a hyphen at a line's end, and no line break after it.
_FRAGMENT = re.compile(r"[^\r\n\x02]+\x02?")
_WORD = re.compile(r"\S+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f]")
_MAY_BE_RAISED = re.compile(r"\d{1,3}(?!\d)|[*†‡]+|(?<=[\d.])[oa]s?\b")
_ARTIFACT = "Artifact".encode("utf-16-le")

_ACCENTS = dict(zip("´`ˆ˜¨¸", "\u0301\u0300\u0302\u0303\u0308\u0327", strict=True))
_LOOSE = re.compile(r"([´`ˆ˜¨])([aeiouıAEIOU])|(¸) ?([cC])|([cC])(¸)")
# An acute or grave accent after a word's first letter may be an apostrophe: d´água.
_SURELY_LOOSE = re.compile(r"[ˆ˜¨][aeiou]|¸|(?<!\b\w)[´`][aeiouı]")


class _Word(NamedTuple):
    """A word on a page: its text, each character's index on the page, and its two ends."""

    text: str
    indices: list[int]
    left: float
    right: float


_Row = list[_Word]


def _in_reading_order(rows: list[_Row], size: float) -> list[_Row]:
    """The rows, cut at the gutters between columns, with each column's lines together."""
    for gutter in _possible_gutters(rows, size):
        ordered: list[_Row] = []
        for _, group in groupby(rows, partial(_crosses, gutter, size)):
            band = list(group)
            sides = _two_columns(band, gutter, size, fewest=min(3, len(rows)))
            ordered += [row for side in sides for row in _in_reading_order(side, size)] or band
        if ordered != rows:
            return ordered
    return rows


def _possible_gutters(rows: list[_Row], size: float) -> list[float]:
    """The places just left of where several rows start, or start again after a wide space."""
    starts = Counter(round(row[0].left) for row in rows)
    starts.update(
        round(word.left)
        for row in rows
        for before, word in pairwise(row)
        if word.left - before.right >= _NARROWEST_GUTTER * size
    )
    margin = min(starts) + 5 * size
    return sorted(left - 1.0 for left, count in starts.items() if count > 1 and left > margin)


def _crosses(gutter: float, size: float, row: _Row) -> bool:
    edge = gutter + 1 - _NARROWEST_GUTTER * size
    return any(word.left < gutter and word.right > edge for word in row)


def _two_columns(band: list[_Row], gutter: float, size: float, fewest: int) -> list[list[_Row]]:
    """The lines on each side of the gutter, if the band goes back and forth between them."""
    halves = (groupby(row, lambda word: word.left < gutter) for row in band)
    pieces = [(is_left, list(words)) for each in halves for is_left, words in each]
    turns = sum(before[0] and not after[0] for before, after in pairwise(pieces))
    if turns < max(2, fewest) or _crosses(gutter, size, band[0]):
        return []
    sides = [[row for is_left, row in pieces if is_left == side] for side in (True, False)]
    return sides if all(median(map(len, side)) >= _FEWEST_WORDS for side in sides) else []


class _Place(NamedTuple):
    """Where a character is in its own reading direction, so that rotation changes nothing."""

    along: float
    depth: float
    size: float
    angle: float


class TextLayer:
    """The characters of one page, given PDFium's handle to them."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle

    def lines(self, omissions: Omissions) -> PageLines:
        """The lines in the order in which they were set, but column by column."""
        rows: list[_Row] = []
        for fragment in self._fragments():
            # PDFium also breaks a line at a superscript, and after a large first letter.
            if not rows or not self._continue_row(rows[-1], fragment):
                rows.append(fragment)
        if not rows:
            return []
        size = median_low(self._place(row[-1].indices[0]).size for row in rows)
        return [self._line(row, omissions) for row in _in_reading_order(rows, size)]

    def _fragments(self) -> Iterator[_Row]:
        """The words of each piece of a line, as PDFium parts them."""
        code_at = partial(raw.FPDFText_GetUnicode, self._handle)
        codes = map(code_at, range(raw.FPDFText_CountChars(self._handle)))
        text = "".join([chr(min(code, 0x10FFFF)) for code in codes])
        for fragment in _FRAGMENT.finditer(_CONTROL.sub(self._control, text)):
            if words := list(_WORD.finditer(fragment.string, *fragment.span())):
                angle = self._place(words[0].start()).angle
                yield self._with_accents([self._word(word, angle) for word in words], angle)

    def _control(self, character: re.Match[str]) -> str:
        """A control character if PDFium put it there, and U+FFFD if it is an unknown glyph."""
        index = character.start()
        is_break = raw.FPDFText_IsGenerated(self._handle, index) == 1
        return character[0] if is_break or raw.FPDFText_IsHyphen(self._handle, index) else "\ufffd"

    def _word(self, word: re.Match[str], angle: float) -> _Word:
        ends = (*self._extent(word.start(), angle), *self._extent(word.end() - 1, angle))
        return _Word(word[0].replace("\x02", "-"), list(range(*word.span())), min(ends), max(ends))

    def _extent(self, index: int, angle: float) -> tuple[float, float]:
        """A character's two ends along the line."""
        cos, sin, box = math.cos(angle), math.sin(angle), raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return box.left * cos + box.bottom * sin, box.right * cos + box.top * sin

    def _with_accents(self, row: _Row, angle: float) -> _Row:
        """The row with the accents that PDFium gives at its end put back over their capitals."""
        accents: list[tuple[str, int]] = []
        while len(row) > 1 and all(character in _ACCENTS for character in row[-1].text):
            accents += zip(*row.pop()[:2], strict=True)
        for accent, index in accents:
            middle = sum(self._extent(index, angle)) / 2
            for number, word in enumerate(row):
                spans = (sorted(self._extent(each, angle)) for each in word.indices)
                for at in (at for at, (start, stop) in enumerate(spans) if start < middle < stop):
                    text = word.text[:at] + _accented(word.text[at], accent) + word.text[at + 1 :]
                    row[number] = word._replace(text=text)
        return row

    def _continue_row(self, row: _Row, fragment: _Row) -> bool:
        """Add the fragment to the row, if it goes on where the row ends."""
        last, first = row[-1], fragment[0]
        end, start = self._place(last.indices[-1]), self._place(first.indices[0])
        size = max(end.size, start.size)
        if abs(start.depth - end.depth) > 0.75 * size or not 0 < start.along - end.along < 2 * size:
            return False
        if first.left - last.right <= 0.15 * size:  # It goes on with the row's last word.
            text, indices = last.text + first.text, last.indices + first.indices
            fragment[0] = _Word(text, indices, row.pop().left, first.right)
        row += fragment
        return True

    def _line(self, row: _Row, omissions: Omissions) -> Line:
        """A row as a line, with its raised marks read."""
        text = " ".join(word.text for word in row)
        indices = [index for word in row for index in (*word.indices, word.indices[-1])]
        letters = [i for character, i in zip(text, indices, strict=False) if character.isalpha()]
        letters = letters or indices
        samples = [self._place(letters[len(letters) * part // 4]) for part in (1, 2, 3)]
        _, depth, size, _ = map(median_low, zip(*samples, strict=True))
        line = Line("", depth, row[0].left, row[-1].right, row[0].right - row[0].left, size)
        line.marked = self._is_artifact(indices[0])
        position = 0
        for small in _MAY_BE_RAISED.finditer(text):
            place = self._place(indices[small.start()])
            if place.size < 0.9 * size and place.depth < depth - 0.15 * size:
                line.text += text[position : small.start()]
                if is_note_mark(small[0]) and line.text.strip():
                    line.calls += (small[0],)
                elif is_note_mark(small[0]):
                    line.raised_start = small[0]
                line.text += read_superscript(small[0], line.text, omissions)
                position = small.end()
        text = (line.text + text[position:]).strip() or text
        # A character past U+FFFF, such as an emoji, may come as its two halves.
        line.text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return line

    def _place(self, index: int) -> _Place:
        x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(self._handle, index, x, y)
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        # To the nearest right angle, since a scanned line is never quite level.
        angle = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) * math.pi / 2
        cos, sin = math.cos(angle), math.sin(angle)
        size = raw.FPDFText_GetFontSize(self._handle, index) * math.hypot(matrix.c, matrix.d)
        along, depth = x.value * cos + y.value * sin, x.value * sin - y.value * cos
        return _Place(along, depth, round(2 * abs(size)) / 2, angle)

    def _is_artifact(self, index: int) -> bool:
        """Whether a character is marked as an artifact, as word processors mark their headers."""
        text = raw.FPDFText_GetTextObject(self._handle, index)
        name, length = (raw.FPDF_WCHAR * 16)(), ctypes.c_ulong()
        for number in range(raw.FPDFPageObj_CountMarks(text) if text else 0):
            mark = raw.FPDFPageObj_GetMark(text, number)
            raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
            if bytes(name).startswith(_ARTIFACT):
                return True
        return False


def _accented(letter: str, accent: str) -> str:
    """One character: the letter with the accent, if there is such a letter."""
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])[0]


def join_loose_accents(lines: list[Line]) -> None:
    """Put each accent on its letter, if most of the text's accents are loose."""
    text = " ".join(line.text for line in lines)
    if "˜a" in text or len(_SURELY_LOOSE.findall(text)) > len(re.findall("[à-ü]", text)):
        for line in lines:
            line.text = _LOOSE.sub(_joined, line.text)


def _joined(match: re.Match[str]) -> str:
    letter, accent = sorted(filter(None, match.groups()), key=_ACCENTS.__contains__)
    return _accented(letter, accent)
