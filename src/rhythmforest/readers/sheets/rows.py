"""The rows of a table under its header, however the table was saved or typed."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from types import MappingProxyType
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.limits import decode, load
from rhythmforest.readers.sheets.columns import is_missing
from rhythmforest.readers.sheets.delimited import (
    SEPARATORS,
    RawRow,
    raw_rows,
    refuse_garbled,
    refuse_too_many,
)

_HEADER_WITHIN_ROWS = 50
_HEADER_WITHIN_CHARACTERS = 50_000
_AS_TEXT = re.compile(r'="([^"]*)"')
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
_COMMENT = re.compile(r"\s*(?:#(?:\s|$)|```)")


class SheetRow(NamedTuple):
    """A row's first line in the file, and its cell in every named column."""

    line: int
    cells: dict[str, str]
    worksheet: str = ""  # Only if the rows come from several.


class _Header(NamedTuple):
    line: int
    columns: list[str]
    separator: str = ""

    @property
    def width(self) -> int:
        return sum(map(bool, self.columns))


def read_sheet(
    path: str | os.PathLike[str], key: str, aliases: Mapping[str, str] = MappingProxyType({})
) -> list[SheetRow]:
    """The rows of a CSV file or a workbook, under the row that names the column `key`.

    Column names are folded to lower case without accents, then renamed by `aliases`. Empty rows
    and `#` comments are skipped, and a file with nothing else has no rows. A cell such as `NA` is
    empty, unless it is the key.
    """
    rows = list(SheetReader(f"{path}", key, aliases).rows(load(path)))
    for row in rows:
        row.cells.update({c: "" for c, cell in row.cells.items() if c != key and is_missing(cell)})
    return rows


class SheetReader:
    """The reader of one table, whose header names the column `key`.

    With `key_is_prose`, that column's cells stay as they are.
    """

    def __init__(
        self, name: str, key: str, aliases: Mapping[str, str], key_is_prose: bool = False
    ) -> None:
        self._name, self._key = name, key
        self._aliases = {fold_letters(alias): column for alias, column in aliases.items()}
        self._prose = key if key_is_prose else None

    def rows(self, data: bytes) -> Iterator[SheetRow]:
        """The rows under the header, given the file's content."""
        is_workbook = data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
        return self._workbook_rows(data) if is_workbook else self._delimited_rows(data)

    def _delimited_rows(self, data: bytes) -> Iterator[SheetRow]:
        text = decode(data, self._name)
        start = text[:_HEADER_WITHIN_CHARACTERS]
        tops = {each: _top(raw_rows(start, each, self._name, strict=False)) for each in SEPARATORS}
        if not all(tops.values()):
            return
        found = [each for separator, top in tops.items() for each in self._headers(top, separator)]
        lines = start.split("\n")
        if not found:  # Garbled accents may be why the header is not found.
            refuse_garbled(start, self._name, tolerant=self._prose is not None)
        header = self._widest(sorted(found, key=lambda h: h.separator not in lines[h.line - 1]))
        separator = header.separator
        # A column of prose that stands alone has no separator, so its cells may hold any.
        if self._prose and separator not in lines[header.line - 1]:
            separator = "\x1f"
        if self._prose:
            refuse_too_many(text, separator, self._name, first=header.line + 1)
        refuse_garbled(text, self._name, tolerant=self._prose is not None)
        yield from self._under(header, raw_rows(text, separator, self._name, first=header.line))

    def _workbook_rows(self, data: bytes) -> Iterator[SheetRow]:
        """The rows of every visible worksheet that has the key column."""
        from rhythmforest.readers.sheets.workbooks import worksheets

        every = worksheets(data, self._name, lambda cell: self._prose in self._columns([cell]))
        sheets = {name: rows for name, rows in every if _top(iter(rows))}
        headers = {name: self._headers(_top(iter(rows))) for name, rows in sheets.items()}
        tables = [name for name in sheets if headers[name]]
        if sheets and not tables:
            self._widest([])
        sizes = {name: sum(len(c) for _, row in rows for c in row) for name, rows in sheets.items()}
        unread = max(sheets.keys() - tables, key=sizes.__getitem__, default=None)
        if (
            self._prose
            and unread
            and sizes[unread] > max(2000, sum(map(sizes.__getitem__, tables)))
        ):
            raise InputError(
                f"{self._name}: the worksheet “{unread}” holds most of the file, but has no column "
                f"named {self._key!r}. Name that column, or hide the worksheet."
            )
        for name in tables:
            for row in self._under(self._widest(headers[name]), iter(sheets[name])):
                yield row._replace(worksheet=name) if len(tables) > 1 else row

    def _headers(self, top: list[RawRow], separator: str = "") -> list[_Header]:
        rows = [_Header(line, self._columns(cells), separator) for line, cells in top]
        named = [row for row in rows if self._key in row.columns]
        # A title may be the key's own name. The header is then the wider row under it.
        return named[:1] + [row for row in named[1:2] if named[0].width == 1]

    def _widest(self, headers: list[_Header]) -> _Header:
        if not headers:
            advice = f"Put the columns' names, with {self._key!r} among them, in the first row."
            if self._prose:
                advice += " Or give the column that name with the setting rename."
                advice += " A table that only describes texts belongs in resources/texts.csv."
            raise InputError(f"{self._name}: no column is named {self._key!r}. {advice}")
        header = max(headers, key=lambda row: (row.width, -row.line, len(row.columns)))
        for column, count in Counter(filter(None, header.columns)).items():
            if count > 1:
                raise InputError(
                    f"{self._name}: line {header.line}: two columns mean {column!r}. "
                    "Rename or remove one."
                )
        return header

    def _under(self, header: _Header, rows: Iterator[RawRow]) -> Iterator[SheetRow]:
        columns = header.columns
        for line, cells in rows:
            # A text may start with "# ", but then its row is whole.
            is_text = columns[0] == self._prose and len(cells) >= len(columns)
            if line <= header.line or (_COMMENT.match(cells[0]) and not is_text):
                continue
            if max(map(len, cells)) < 100 and self._repeats(header, cells):
                continue
            pairs = [
                (column, cell if column == self._prose else clean_cell(cell))
                for column, cell in zip_longest(columns, cells, fillvalue="")
            ]
            # R and pandas number their rows in a first column without a name.
            if extra := next((cell for column, cell in pairs[1:] if cell and not column), None):
                quoting = f', or put quotes (") around any cell that holds {header.separator!r}'
                raise InputError(
                    f"{self._name}: line {line}: {extra[:60]!r} is under no column's name. "
                    f"Name that column{quoting if header.separator else ''}."
                )
            yield SheetRow(line, {column: cell for column, cell in pairs if column})

    def _repeats(self, header: _Header, cells: list[str]) -> bool:
        """Whether a row is the header again, as in files that were joined."""
        at = header.columns.index(self._key)
        return self._columns(cells[at : at + 1]) == [self._key] and (
            self._columns(cells) == header.columns
        )

    def _columns(self, cells: list[str]) -> list[str]:
        folded = (fold_letters(clean_cell(cell[:200])) for cell in cells)
        columns = [self._aliases.get(name, name) for name in folded]
        while columns and not columns[-1]:
            columns.pop()
        return columns


def clean_cell(cell: str) -> str:
    """A cell on one line, without what a spreadsheet's formats add: ="007", 1865.00."""
    cell = " ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").split())
    wrapped = _AS_TEXT.fullmatch(cell) or _WHOLE_NUMBER.fullmatch(cell)
    return wrapped[1] if wrapped else cell


def _top(rows: Iterator[RawRow]) -> list[RawRow]:
    """The rows among which the header is looked for."""
    filled = (row for row in rows if not _COMMENT.match(row.cells[0]))
    return list(islice(filled, _HEADER_WITHIN_ROWS))
