"""A table as a page shows it, and its downloads in CSV and LaTeX."""

import csv
import re
from collections.abc import Sequence
from functools import lru_cache
from io import StringIO
from math import ceil

from rhythmforest.report.html.cells import Cell
from rhythmforest.report.markup import render
from rhythmforest.report.wording import Wording
from rhythmforest.tables import as_text

_NUMBER = re.compile(r"[+−]?[\d.,\u00a0]+%?")
_LINE = 40  # ems of a paper's line, in small type
_EM, _WIDE = 0.53, re.compile("[A-Z%+−→‖m]")  # a character's width; these are half as wide again
_BREAK = re.compile(r"(?: |(?<=[/-]))(?![^[]*])")  # not within an example's underlined [context]
_MOST_FLOATING = 30  # lines of a table that LaTeX keeps on one page


class ShownTable:
    """Rows of cells under their headings. `numeric` says which columns hold numbers."""

    def __init__(self, headings: Sequence[str], columns: Sequence[Sequence[Cell]]) -> None:
        self.headings, self._columns = headings, columns
        self.rows = list(zip(*columns, strict=True))
        self.numeric = [any(cell.number is not None for cell in cells) for cells in columns]

    def to_csv(self, wording: Wording) -> bytes:
        """A CSV file whose numbers are rounded as on the page, and readable by a spreadsheet."""
        plain = str.maketrans({"−": "-", "+": "", wording.thousands_mark: ""})

        def written(cell: Cell) -> str:
            is_number = cell.number is not None and _NUMBER.fullmatch(cell.text)
            return cell.text.translate(plain) if is_number else as_text(cell.text)

        file, separator = StringIO(), ";" if wording.decimal_mark == "," else ","
        lines = [map(as_text, self.headings), *(map(written, row) for row in self.rows)]
        csv.writer(file, delimiter=separator).writerows(lines)
        return file.getvalue().encode("utf-8-sig")

    def to_latex(self, caption: str, label: str) -> bytes:
        """A LaTeX file that compiles alone, and that a paper can take in with `\\input`."""
        widths = self._widths()
        lines = sum(
            max(ceil(_EM * len(cell.text) / width) for cell, width in zip(row, widths, strict=True))
            for row in self.rows
        )
        layout = {"widths": widths, "is_long": lines > _MOST_FLOATING}
        return render("table.tex", table=self, caption=caption, label=label, **layout).encode()

    def _widths(self) -> list[int]:
        """Each column's width in ems. The widest wrap until all fit a line, or no word would."""
        least, unwrapped = [], []
        for heading, cells in zip(self.headings, self._columns, strict=True):
            words, wholes = zip(*(_ems(cell.text) for cell in cells), strict=True)
            least.append(max(_ems(heading)[0], *words))
            unwrapped.append(max(wholes))
        for most in range(_LINE, 0, -1):
            widths = [max(a, min(b, most)) for a, b in zip(least, unwrapped, strict=True)]
            if sum(widths) + len(widths) <= _LINE:
                break
        return widths


@lru_cache(4096)
def _ems(text: str) -> tuple[int, int]:
    """The width of a text's longest word, and that of the whole."""
    words = _BREAK.split(text.replace("…", "..."))
    widths = [_EM * (len(word) + len(_WIDE.findall(word)) / 2) for word in words]
    return ceil(max(widths)), ceil(sum(widths) + _EM * text.count(" "))
