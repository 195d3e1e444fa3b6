"""Tables as Excel and LibreOffice save them, in any locale, or as people type them."""

import csv
import io
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from types import MappingProxyType
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.limits import load
from rhythmforest.readers.sheets.columns import fold

_SEPARATORS = ";\t,|"
_HEADER_WITHIN_ROWS = 50
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_AS_TEXT = re.compile(r'="([^"]*)"')
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
_NOT_A_ROW = re.compile(r"#(\s|$)|```")
# What accents become when "CSV (MS-DOS)", "CSV (Macintosh)" or two encodings in one file are read.
_GARBLED = re.compile(r"[a-z][‚ƒ‡ˆ‹Ž¡¢£Æ]|[a-z]Ã[\u00a1-\u00bf]")


class Row(NamedTuple):
    """A row's first line in the file, and its cell in every named column."""

    line: int
    cells: dict[str, str]


class _Header(NamedTuple):
    line: int
    separator: str
    columns: list[str]


def read_sheet(
    path: str | os.PathLike[str], key: str, aliases: Mapping[str, str] = MappingProxyType({})
) -> list[Row]:
    """The rows under the header, which is the row that names the column `key`.

    Column names are folded to lower case without accents, then renamed by `aliases`. Empty rows
    and `#` comments are skipped, and a file with nothing else has no rows.
    """
    data = load(path)
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise InputError(f"{path}: a workbook, not a CSV file. Use Save As, and choose CSV.")
    text = unicodedata.normalize("NFC", decode(data, path))
    if garbled := _GARBLED.search(text):
        line = text.count("\n", 0, garbled.start()) + 1
        raise InputError(
            f"{path}: line {line}: garbled accents ({garbled[0]}). Save it as CSV in UTF-8."
        )
    if not re.search(r'^[ \t]*[^#\s;,"]|^[ \t;,"]++[^#\s]', text, re.M):
        return []
    names = {fold(alias): name for alias, name in aliases.items()}
    header = _find_header(text, key, names, path)
    rows = []
    for line, cells in _records(text, header.separator, path):
        if line > header.line and _columns(cells, names) != header.columns:
            rows.append(_row(line, cells, header, path))
    return rows


def _find_header(text: str, key: str, names: Mapping[str, str], path: object) -> _Header:
    """Of the first rows that name `key` under each separator, the one with the most columns."""
    found = []
    for separator in _SEPARATORS:
        top = islice(_records(text, separator, path, strict=False), _HEADER_WITHIN_ROWS)
        rows = [_Header(line, separator, _columns(cells, names)) for line, cells in top]
        named = [row for row in rows if key in row.columns]
        # A title may be the key's own name: the header is then the wider row under it.
        found += named[:1] + [row for row in named[1:2] if _width(named[0]) == 1]
    if not found:
        raise InputError(
            f"{path}: no column is named {key!r}. "
            f"Put the columns' names, with {key!r} among them, in the first row."
        )
    header = max(found, key=lambda row: (_width(row), -row.line, len(row.columns)))
    for column, count in Counter(filter(None, header.columns)).items():
        if count > 1:
            raise InputError(
                f"{path}: line {header.line}: two columns mean {column!r}. Rename or remove one."
            )
    return header


def _records(
    text: str, separator: str, path: object, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds something, with its first line."""
    # The csv module takes a space after a closing quote for an error, or for part of the cell.
    text = re.sub(rf'(?:^|(?<=[{separator}])) *+("(?:[^"]++|"")*+") *', r"\1", text, flags=re.M)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for record in reader:
            cells = [_clean(cell) for cell in record]
            if any(cells) and not _NOT_A_ROW.match(cells[0]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise InputError(
                f'{path}: line {line}: a cell opens with " and does not end with one. '
                'Close it, or put the whole cell in quotes and double each " inside.'
            ) from None


def _row(line: int, cells: list[str], header: _Header, path: object) -> Row:
    pairs = list(zip_longest(header.columns, cells, fillvalue=""))
    # R and pandas number their rows in a first column without a name.
    if extra := next((cell for column, cell in pairs[1:] if cell and not column), None):
        raise InputError(
            f"{path}: line {line}: {extra!r} is under no column's name. Name that column, or put "
            f'quotes (") around any cell that holds {header.separator!r}.'
        )
    return Row(line, {column: cell for column, cell in pairs if column})


def _columns(cells: list[str], names: Mapping[str, str]) -> list[str]:
    columns = [names.get(folded, folded) for folded in map(fold, cells)]
    while columns and not columns[-1]:
        columns.pop()
    return columns


def _width(header: _Header) -> int:
    return sum(map(bool, header.columns))


def _clean(cell: str) -> str:
    cell = " ".join(cell.replace("\u200b", "").split())
    wrapped = _AS_TEXT.fullmatch(cell) or _WHOLE_NUMBER.fullmatch(cell)
    return wrapped[1] if wrapped else cell
