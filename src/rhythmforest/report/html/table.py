"""A table as a page shows it, and its downloads in CSV and LaTeX."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from math import ceil

from rhythmforest.report.html.cells import Cell
from rhythmforest.report.markup import render
from rhythmforest.report.wording import Wording
from rhythmforest.tables import as_text

_NUMBER = re.compile(r"[+−]?[\d.,\u00a0]+%?")
_LINE, _LEAST_WRAPPED = 72, 20  # characters: in a paper's line, and in a column that wraps
_EM = 0.56  # the width of a character, with some to spare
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
        lengths = self._lengths()
        lines = sum(
            max(ceil(len(cell.text) / length) for cell, length in zip(row, lengths, strict=True))
            for row in self.rows
        )
        layout = {"widths": [ceil(n * _EM) for n in lengths], "is_long": lines > _MOST_FLOATING}
        return render("table.tex", table=self, caption=caption, label=label, **layout).encode()

    def _lengths(self) -> list[int]:
        """Each column's width in characters. The longest are cut down until all fit a line."""
        longest = [
            max(*(len(cell.text) for cell in cells), *map(len, heading.split()), len(heading) // 3)
            for heading, cells in zip(self.headings, self._columns, strict=True)
        ]
        limits = range(_LINE, _LEAST_WRAPPED, -1)
        fitting = (most for most in limits if sum(min(n, most) + 2 for n in longest) <= _LINE)
        most = next(fitting, _LEAST_WRAPPED)
        return [min(length, most) for length in longest]
