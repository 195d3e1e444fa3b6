"""Result tables: their declared columns, and their CSV files.

An analysis declares its tables in one of its YAML files:

    tables:
      growth:
        row: group and sample size
        columns:
          group: text
          leaves: number, the mean over the draws
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from io import StringIO
from itertools import chain
from math import isfinite
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeAlias

from rhythmforest.yaml_files import declared

# Importing pandas would cost each worker more than most analyses do.
if TYPE_CHECKING:
    import pandas as pd

Row = dict[str, Any]
# A table is given row by row, or as its columns by name: lists or arrays.
Rows: TypeAlias = Iterable[Mapping[str, object]] | Mapping[str, Any]
Tables: TypeAlias = Mapping[str, Rows]  # what an analysis gives, by the tables' names
_Columns = dict[str, list[Any]]

_TYPES: dict[str, type] = {"text": str, "count": int, "number": float, "flag": bool}
# In a DataFrame, a missing text is "", a missing number NaN, and a missing count or flag pd.NA.
_DTYPES: dict[str, Any] = {"text": object, "count": "Int64", "number": float, "flag": "boolean"}
# A spreadsheet shows the context 010 as 10, so its file also has it in words.
_GLOSSES = {"0": "weak", "1": "strong", "2": "[weak", "3": "[strong", "4": "END"}
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class Column:
    """A column's `kind` (text, count, number or flag), and its `meaning` unless that is plain."""

    kind: str
    meaning: str = ""


@dataclass(frozen=True)
class Table:
    """A table of one `analysis`. `row` says what a row is about, and `more` what other columns.

    Every corpus has it, unless it is made `per` study.
    """

    name: str
    analysis: str
    row: str
    columns: Mapping[str, Column]
    more: str = ""
    per: str = "corpus"

    def frame(self, rows: Rows = ()) -> pd.DataFrame:
        """The rows with the declared columns, in their order and types."""
        import pandas as pd

        dtypes = {name: _DTYPES[column.kind] for name, column in self.columns.items()}
        cells = self._declared(rows)
        return pd.DataFrame(
            {name: pd.Series(cells[name], dtype=dtypes.get(name)) for name in cells}
        )

    def typed(self, rows: Rows) -> list[Row]:
        """The same rows without pandas. A missing value is None, or NaN among numbers."""
        return as_rows(self._declared(rows))

    def to_csv(self, rows: Rows) -> bytes:
        """The table's file, with a `gloss` beside any `context`."""
        columns = list(self._declared(rows).items())
        if "context" in self.columns:
            place = list(self.columns).index("context")
            columns.insert(place + 1, ("gloss", list(map(_gloss, columns[place][1]))))
        return to_csv(dict(columns))

    def read(self, content: bytes) -> _Columns:
        """The inverse of `to_csv`. Missing values are None, and further columns come as text."""
        csv.field_size_limit(max(len(content), csv.field_size_limit()))
        names, *lines = csv.reader(StringIO(content.decode("utf-8-sig"), newline=""))
        columns = {}
        for name, *cells in zip(map(_unescaped, names), *lines, strict=True):
            kind = self.columns[name].kind if name in self.columns else "text"
            parse: Any = {"flag": "True".__eq__, "text": _unescaped}.get(kind) or _TYPES[kind]
            if kind != "text" and "" in cells:
                columns[name] = [parse(cell) if cell else None for cell in cells]
            else:
                columns[name] = list(map(parse, cells))
        return columns

    def rows(self, content: bytes) -> list[Row]:
        """The same, row by row."""
        return as_rows(self.read(content))

    def _declared(self, rows: Rows) -> _Columns:
        given = _by_column(rows)
        size, typed = max(map(len, given.values()), default=0), {}
        for name, column in self.columns.items():
            kind, missing = _TYPES[column.kind], "" if column.kind == "text" else None
            cells = given.get(name, [None] * size)
            is_typed = set(map(type, cells)) <= {kind}
            typed[name] = (
                cells if is_typed else [missing if c is None or c != c else kind(c) for c in cells]
            )
        return typed | {name: given[name] for name in given if self.more and name not in typed}


def as_rows(columns: Mapping[str, Iterable[object]], **same: object) -> list[Row]:
    """The rows of these columns, each with the `same` further cells."""
    rows = zip(*columns.values(), strict=True)
    return [dict(zip(columns, row, strict=True), **same) for row in rows]


def _by_column(rows: Rows) -> _Columns:
    """A missing value is None, or NaN among numbers."""
    if isinstance(rows, Mapping):
        return {name: c if isinstance(c, list) else c.tolist() for name, c in rows.items()}
    listed = list(rows)
    names = dict.fromkeys(chain.from_iterable(listed))
    return {name: [row.get(name) for row in listed] for name in names}


@lru_cache(4096)
def _gloss(context: str) -> str:
    return " ".join(_GLOSSES[symbol] for symbol in context) or "any past"


@cache
def declared_tables() -> dict[str, Table]:
    """Every analysis's tables, by name."""
    return {
        name: Table(name, analysis, **fields | {"columns": _columns(fields["columns"])})
        for analysis, tables in declared("tables").items()
        for name, fields in tables.items()
    }


def _columns(declarations: Mapping[str, str]) -> dict[str, Column]:
    return {name: Column(*each.split(", ", 1)) for name, each in declarations.items()}


def plain_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows with Python's own values, as JSON needs, and None for a missing number."""
    return [{name: _plain(cell) for name, cell in row.items()} for row in rows]


def _plain(cell: Any) -> object:
    """A float keeps ten digits, fewer than the order of a matrix product's sums can change."""
    if isinstance(cell, float):
        return float(f"{round(cell, 12):.10g}") + 0.0 if isfinite(cell) else None
    return cell.item() if hasattr(cell, "item") else cell


def to_csv(rows: Rows, decimal_mark: str = ".") -> bytes:
    """A CSV file as Excel reads it: UTF-8 with its mark, and semicolons with a decimal comma."""

    def written(cells: list[Any]) -> list[Any]:
        kinds = set(map(type, cells))
        if any(issubclass(kind, float) for kind in kinds):
            numbers = ["" if cell is None or cell != cell else f"{cell:.12g}" for cell in cells]
            return numbers if decimal_mark == "." else [n.replace(".", ",") for n in numbers]
        return list(map(as_text, cells)) if kinds == {str} else _as_texts(cells)

    columns = _by_column(rows)
    lines = chain([_as_texts(columns)], zip(*map(written, columns.values()), strict=True))
    return _csv_text(lines, ";" if decimal_mark == "," else ",").encode("utf-8-sig")


def csv_line(cells: Iterable[object], separator: str = ",") -> str:
    """One line of a CSV file, with its newline. Text stays text in a spreadsheet."""
    return _csv_text([_as_texts(cells)], separator)


def _csv_text(rows: Iterable[Iterable[object]], separator: str) -> str:
    # Before Python 3.13, `csv` quotes a carriage return only if its own lines end in one.
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append), delimiter=separator).writerows(rows)
    return "\n".join([*(line[:-2] for line in lines), ""])


def _as_texts(cells: Iterable[object]) -> list[object]:
    return [as_text(cell) if isinstance(cell, str) else cell for cell in cells]


def decisive_digits(value: float, threshold: float, least: int) -> int:
    """How many decimals, `least` or more, show on which side of a threshold a value lies."""
    return next((n for n in range(least, 10) if round(value, n) != threshold), least)


@lru_cache(4096)  # the cells of a long table repeat
def as_text(cell: str) -> str:
    """The text, after an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


@lru_cache(4096)
def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
