"""A PDF page's characters, as printed lines with their place and size."""

import ctypes
import math
import re
from collections.abc import Iterator
from statistics import median_low
from typing import Any, NamedTuple

from pypdfium2 import raw

from rhythmforest.readers.document import Omissions
from rhythmforest.readers.printed.pages import Line, Page
from rhythmforest.readers.superscripts import is_note_mark, read_superscript

# PDFium gives U+0002 for a hyphen at a line's end, and no line break after it.
_FRAGMENT = re.compile(r"[^\r\n\x02]+\x02?")
_MAY_BE_RAISED = re.compile(r"\d{1,3}(?!\d)|[*†‡]+|(?<=[\d.])[oa]s?\b")
_ARTIFACT = "Artifact".encode("utf-16-le")

Glyphs = list[tuple[str, int]]  # Each character, and its index on the page.


class _Place(NamedTuple):
    """Where a character is in its own reading direction, so that rotation changes nothing."""

    along: float
    depth: float
    size: float


class TextLayer:
    def __init__(self, handle: Any) -> None:
        self._handle = handle

    def lines(self, omissions: Omissions) -> Page:
        """The lines in the order in which they were set, which keeps columns apart."""
        rows: list[Glyphs] = []
        for fragment in self._fragments():
            # PDFium also breaks a line at a superscript, and after a large first letter.
            gap = self._gap(rows[-1], fragment) if rows else None
            if gap is None:
                rows.append(fragment)
            else:
                rows[-1] += [(space, fragment[0][1]) for space in gap] + fragment
        return [self._line(row, omissions) for row in rows]

    def _fragments(self) -> Iterator[Glyphs]:
        count = raw.FPDFText_CountChars(self._handle)
        codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        text = "".join(
            chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
            for code in codes
        )
        for match in _FRAGMENT.finditer(text):
            if not match[0].isspace():
                yield list(zip(match[0].replace("\x02", "-"), range(*match.span()), strict=True))

    def _gap(self, row: Glyphs, fragment: Glyphs) -> str | None:
        """What stands between them, if the fragment goes on where the row ends."""
        last = next(index for character, index in reversed(row) if not character.isspace())
        first = next(index for character, index in fragment if not character.isspace())
        end, start = self._place(last), self._place(first)
        size = max(end.size, start.size)
        if abs(start.depth - end.depth) > 0.75 * size or not 0 < start.along - end.along < 2 * size:
            return None
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._handle, last, box)
        width = min(box.right - box.left, box.top - box.bottom)
        return " " if start.along - end.along - width > 0.2 * size else ""

    def _line(self, row: Glyphs, omissions: Omissions) -> Line:
        text = "".join(character for character, _ in row)
        inked = [index for character, index in row if not character.isspace()]
        letters = [index for character, index in row if character.isalpha()] or inked
        samples = [self._place(letters[len(letters) * part // 4]) for part in (1, 2, 3)]
        _, depth, size = map(median_low, zip(*samples, strict=True))
        line = Line("", depth, size, marked=self._is_artifact(inked[0]))
        position = 0
        for small in _MAY_BE_RAISED.finditer(text):
            place = self._place(row[small.start()][1])
            if place.size < 0.9 * size and place.depth < depth - 0.15 * size:
                line.text += text[position : small.start()]
                if is_note_mark(small[0]) and line.text.strip():
                    line.calls += (small[0],)
                elif is_note_mark(small[0]):
                    line.raised_start = small[0]
                line.text += read_superscript(small[0], line.text, omissions)
                position = small.end()
        line.text = (line.text + text[position:]).strip() or text.strip()
        return line

    def _place(self, index: int) -> _Place:
        x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(self._handle, index, x, y)
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        # To the nearest right angle, since a scanned line is never quite level.
        angle = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) * math.pi / 2
        cos, sin = math.cos(angle), math.sin(angle)
        size = raw.FPDFText_GetFontSize(self._handle, index) * math.hypot(matrix.c, matrix.d)
        return _Place(
            x.value * cos + y.value * sin, x.value * sin - y.value * cos, round(2 * abs(size)) / 2
        )

    def _is_artifact(self, index: int) -> bool:
        """Word processors mark headers and footers so, which tells them even on a single page."""
        text = raw.FPDFText_GetTextObject(self._handle, index)
        name, length = (raw.FPDF_WCHAR * 16)(), ctypes.c_ulong()
        for number in range(raw.FPDFPageObj_CountMarks(text) if text else 0):
            mark = raw.FPDFPageObj_GetMark(text, number)
            raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
            if bytes(name).startswith(_ARTIFACT):
                return True
        return False
