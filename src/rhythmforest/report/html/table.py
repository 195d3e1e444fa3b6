"""A table on a page, and the same table as CSV and as LaTeX."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from io import StringIO

from rhythmforest.report import latex
from rhythmforest.report.html.cells import Cell
from rhythmforest.report.wording import Wording
from rhythmforest.tables import as_text

_LONG = 60  # characters, in a cell that a phone must not squeeze
_NUMBER = re.compile(r"[+−]?[\d.,\u00a0]+%?")


@dataclass(frozen=True)
class ShownTable:
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    @cached_property
    def _numeric(self) -> list[bool]:
        return [
            any(cell.number is not None for cell in own) for own in zip(*self.rows, strict=True)
        ]

    def to_html(self, name: str) -> str:
        head = "".join(
            f'<th scope="col" class="{"number" * numeric}{" whole" * (" " not in heading)}">'
            f"{escape(heading)}</th>"
            for heading, numeric in zip(self.headings, self._numeric, strict=True)
        )
        body = "\n".join(f"<tr>{self._row(row)}</tr>" for row in self.rows)
        return (
            f'<div class="scroll" tabindex="0"><table data-table="{name}">\n'
            f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody></table></div>"
        )

    def _row(self, row: Sequence[Cell]) -> str:
        return "".join(
            f'<td class="number" data-value="{"" if number is None else number}">{html}</td>'
            if numeric
            else f"<td{' class=long' * (len(text) > _LONG)}>{html}</td>"
            for (text, html, number), numeric in zip(row, self._numeric, strict=True)
        )

    def to_csv(self, wording: Wording) -> bytes:
        """Numbers are rounded as on the page, in a form that a spreadsheet can read."""
        plain = str.maketrans({"−": "-", "+": "", wording.thousands_mark: ""})

        def written(cell: Cell) -> str:
            is_number = cell.number is not None and _NUMBER.fullmatch(cell.text)
            return cell.text.translate(plain) if is_number else as_text(cell.text)

        file, separator = StringIO(), ";" if wording.decimal_mark == "," else ","
        lines = [map(as_text, self.headings), *(map(written, row) for row in self.rows)]
        csv.writer(file, delimiter=separator).writerows(lines)
        return file.getvalue().encode("utf-8-sig")

    def to_latex(self) -> bytes:
        rows = [[cell.text for cell in row] for row in self.rows]
        return latex.table(self.headings, rows, self._numeric).encode()
