"""Result tables: their declared columns, and their CSV files.

An analysis declares its tables in its `tables.yaml`:

    growth:
      row: group and sample size
      columns:
        group: text
        leaves: number, the mean over the draws
"""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import yaml

Row = dict[str, Any]
# Reading the Snakefile needs the declarations, and cannot wait for pandas.
if TYPE_CHECKING:
    import pandas as pd

# A missing text is "", a missing number NaN, and a missing count or flag pd.NA.
_DTYPES: dict[str, Any] = {
    "text": "object",
    "count": "Int64",
    "number": "float64",
    "flag": "boolean",
}
# A spreadsheet shows the context 010 as 10, so its file also has it in words.
_GLOSSES = {"0": "weak", "1": "strong", "2": "[weak", "3": "[strong", "4": "END"}
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class Column:
    """`kind` is text, count, number or flag. A name that explains itself needs no `meaning`."""

    kind: str
    meaning: str = ""

    @classmethod
    def parse(cls, declaration: str) -> Self:
        return cls(*declaration.split(", ", 1))


@dataclass(frozen=True)
class Table:
    """`row` says what one row is about, and `more` which further columns there may be.

    Unless it is asked for, an `optional` table is not made for the further reference corpora, and
    one that is `main_only` for no further corpus.
    """

    name: str
    row: str
    columns: Mapping[str, Column]
    more: str = ""
    optional: bool = False
    main_only: bool = False

    def frame(self, rows: pd.DataFrame | Iterable[Mapping[str, object]] = ()) -> pd.DataFrame:
        """The rows with the declared columns, in their order and types."""
        import pandas as pd

        given = rows if isinstance(rows, pd.DataFrame) else pd.DataFrame(list(rows), dtype=object)
        if not len(given):
            given = given.reindex(columns=list(dict.fromkeys([*self.columns, *given.columns])))
        typed = {name: _typed(given[name], column.kind) for name, column in self.columns.items()}
        others = (name for name in given if self.more and name not in typed)
        return pd.DataFrame(typed | {name: given[name].reset_index(drop=True) for name in others})

    def to_csv(self, rows: pd.DataFrame) -> bytes:
        table = self.frame(rows)
        if "context" in self.columns:
            contexts = table["context"]
            glosses = {context: _gloss(context) for context in contexts.unique()}
            table.insert(list(table).index("context") + 1, "gloss", contexts.map(glosses))
        return to_csv(table)

    def read(self, path: str | Path) -> pd.DataFrame:
        """The inverse of `to_csv`. Further columns come as text."""
        import pandas as pd

        cells = pd.read_csv(path, dtype=object, keep_default_na=False, encoding="utf-8-sig")
        cells.columns = pd.Index(map(_unescaped, cells.columns))
        return self.frame(
            pd.DataFrame({name: self._parsed(name, cells[name]) for name in cells.columns})
        )

    def rows(self, content: bytes) -> list[Row]:
        """A CSV's rows, for showing them: far quicker than `read`. Missing values are None."""
        csv.field_size_limit(max(len(content), csv.field_size_limit()))
        names, *lines = csv.reader(StringIO(content.decode("utf-8-sig"), newline=""))
        parsers: dict[str, Callable[[str], object]] = {
            "count": int,
            "number": float,
            "flag": "True".__eq__,
        }
        columns: dict[str, Iterable[object]] = {}
        for name, *cells in zip(map(_unescaped, names), *lines, strict=True):
            parse = parsers.get(self.columns[name].kind) if name in self.columns else None
            columns[name] = (
                [parse(cell) if cell else None for cell in cells]
                if parse
                else map(_unescaped, cells)
            )
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def _parsed(self, name: str, cells: pd.Series) -> pd.Series:
        kind = self.columns[name].kind if name in self.columns else "text"
        if kind == "text":
            return cells.map(_unescaped)
        if kind == "flag":
            return cells.map({"True": True, "False": False})
        return cells.where(cells != "").astype(float)


def _gloss(context: str) -> str:
    return " ".join(_GLOSSES[symbol] for symbol in context) or "any past"


def _typed(cells: pd.Series, kind: str) -> pd.Series:
    import pandas as pd

    values = list(map(str, cells.to_numpy(object, na_value=""))) if kind == "text" else cells.array
    return pd.Series(values, dtype=_DTYPES[kind])


@cache
def declared_tables() -> dict[str, Table]:
    """Every analysis's tables, by name."""
    tables = {}
    for path in sorted(Path(__file__).parent.glob("analyses/*/tables.yaml")):
        for name, fields in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            columns = {key: Column.parse(value) for key, value in fields["columns"].items()}
            tables[name] = Table(name, **fields | {"columns": columns})
    return tables


def to_csv(table: pd.DataFrame, decimal_mark: str = ".") -> bytes:
    """UTF-8 with the mark that Excel needs. A decimal comma comes with semicolons, as there."""
    text = StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",", lineterminator="\n")
    writer.writerow(map(as_text, table.columns))
    writer.writerows(
        zip(*(_written(cells, decimal_mark) for _, cells in table.items()), strict=True)
    )
    return text.getvalue().encode("utf-8-sig")


def _written(column: pd.Series, decimal_mark: str) -> Iterable[object]:
    """Several times quicker than pandas' own writer."""
    cells = column.to_numpy(object, na_value="").tolist()
    if column.dtype.kind == "f":
        return (cell if cell == "" else f"{cell:.12g}".replace(".", decimal_mark) for cell in cells)
    changed = {cell: as_text(cell) for cell in set(cells) if isinstance(cell, str)}
    return map(changed.get, cells, cells)


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
