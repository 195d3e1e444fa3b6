"""Excel and OpenDocument workbooks, as rows of text.

Only filled cells are kept, so a stray one in a far corner costs no more than any other.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime
from io import BytesIO, StringIO
from itertools import count
from typing import Any
from zipfile import BadZipFile, ZipFile

from rhythmforest.errors import InputError
from rhythmforest.readers.limits import check_expanded_size, without_artefacts
from rhythmforest.readers.sheets.delimited import RawRow

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FAULTS = (BadZipFile, EOFError, OverflowError, RuntimeError, SyntaxError, ValueError, zlib.error)
_ADDRESS = re.compile(rb"""( r=["'])([A-Z]+)(\d+)(?=["'][^<>]*>)""")
_STATED_SIZE = re.compile(rb"<(?:\w+:)?dimension [^>]*/>")  # Some programs state an impossible one.
_LARGEST_RECTANGLE = 2_000_000  # cells
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)
_LONGEST_LABEL = 100  # characters

_Grid = dict[int, dict[int, str]]  # The filled cells by row and column, both counted from 0.
_Merge = tuple[int, int, int]  # The first and last row of a merged cell, and its column.
_Worksheet = tuple[str, _Grid, list[_Merge]]


def is_workbook(data: bytes) -> bool:
    """Whether a file's content is a workbook, and not delimited text."""
    return data.startswith((_ZIP, _OLD_EXCEL))


def worksheets(
    data: bytes, name: str, heads_prose: Callable[[str], bool]
) -> list[tuple[str, list[RawRow]]]:
    """The name and the rows of each visible worksheet.

    A short cell that is merged down several rows, such as a variety, belongs to each of them.
    Under a cell that `heads_prose` it is refused, since a text cannot.
    """
    from python_calamine import CalamineError

    try:
        parts = _parts(data, name) if data.startswith(_ZIP) else {}
        if "content.xml" in parts:
            sheets = _open_document(parts["content.xml"], name)
        else:
            sheets = _excel(parts) if data.startswith(_ZIP) else _old_excel(data)
        return [(title, _rows(grid, merges, heads_prose, name)) for title, grid, merges in sheets]
    except InputError:
        raise
    except (CalamineError, *_FAULTS):
        raise InputError(
            f"{name}: a workbook that is damaged or protected by a password. "
            "Open it, and save it again as .xlsx without one."
        ) from None


def _parts(data: bytes, name: str) -> dict[str, bytes]:
    """The XML files in a workbook's archive."""
    archive = ZipFile(BytesIO(data))
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    check_expanded_size(sum(part.file_size for part in parts), name)
    return {part.filename: archive.open(part).read(part.file_size + 1) for part in parts}


def _rows(
    grid: _Grid, merges: list[_Merge], heads_prose: Callable[[str], bool], name: str
) -> list[RawRow]:
    top = list(grid.values())[:50]
    prose = {column for cells in top for column, cell in cells.items() if heads_prose(cell)}
    for first, last, column in merges:
        label = grid.get(first, {}).get(column, "")
        for row in filter(grid.__contains__, range(first + 1, last + 1) if label else ()):
            if column in prose and not heads_prose(label):
                raise InputError(
                    f"{name}: line {first + 1}: one text is merged over several rows, each with "
                    "cells of its own. Unmerge it, and keep one row for each text."
                )
            if len(label) < _LONGEST_LABEL:
                grid[row][column] = label
    columns = sorted({column for cells in grid.values() for column in cells})
    return [RawRow(row + 1, [cells.get(c, "") for c in columns]) for row, cells in grid.items()]


def _excel(parts: dict[str, bytes]) -> Iterator[_Worksheet]:
    """The visible worksheets of an .xlsx file with these parts."""
    import python_calamine as calamine

    data, rows, columns = _without_gaps(parts)
    workbook = calamine.CalamineWorkbook.from_filelike(BytesIO(data))
    shown = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
    for name in (
        each.name for each in workbook.sheets_metadata if (each.typ, each.visible) == shown
    ):
        sheet, grid = workbook.get_sheet_by_name(name, load_merged_cells=True), {}
        if sheet.start is None:
            continue
        left = sheet.start[1]
        places = columns[left:] or range(left, left + sheet.width)
        values: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
        for row, cells in zip(rows or count(), values, strict=False):
            if cells.count("") < len(cells):
                texts = (c.value if isinstance(c, calamine.CellError) else _text(c) for c in cells)
                if filled := {at: t for at, t in zip(places, texts, strict=False) if t.strip()}:
                    grid[row] = filled
        yield name, grid, [(a[0], b[0], a[1]) for a, b in sheet.merged_cell_ranges]


def _without_gaps(parts: dict[str, bytes]) -> tuple[bytes, list[int], list[int]]:
    """An .xlsx file to read, and the true place of each of its rows and columns if any moved.

    The library fills the whole rectangle around the cells. If that is large, the rows and columns
    that no worksheet uses are taken out.
    """
    sheets = {
        path: _STATED_SIZE.sub(b"", xml, 1) for path, xml in parts.items() if "sheets/" in path
    }
    addresses = [address for xml in sheets.values() for address in _ADDRESS.findall(xml)]
    rows = sorted({int(row) - 1 for _, _, row in addresses})
    letters = sorted({column for _, column, _ in addresses}, key=_column_number)
    columns = list(map(_column_number, letters))
    if addresses and (rows[-1] + 1) * (columns[-1] + 1) > _LARGEST_RECTANGLE:
        new_row = {row + 1: b"%d" % number for number, row in enumerate(rows, 1)}
        new_column = {column: _column_letters(number) for number, column in enumerate(letters)}
        for path, xml in sheets.items():
            sheets[path] = _ADDRESS.sub(lambda a: a[1] + new_column[a[2]] + new_row[int(a[3])], xml)
    else:
        rows, columns = [], []
    with ZipFile(data := BytesIO(), "w") as archive:
        for path, xml in (parts | sheets).items():
            archive.writestr(path, xml)
    return data.getvalue(), rows, columns


def _column_number(letters: bytes) -> int:
    """A is 0, and AA is 26."""
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _column_letters(number: int) -> bytes:
    return (
        _column_letters(number // 26 - 1) + bytes([ord("A") + number % 26]) if number >= 0 else b""
    )


def _old_excel(data: bytes) -> Iterator[_Worksheet]:
    """The visible worksheets of an .xls file, by a library that can leave rows short."""
    import xlrd

    try:
        book = xlrd.open_workbook(
            None, StringIO(), file_contents=data, formatting_info=True, ragged_rows=True
        )
    except Exception as error:  # A damaged file raises errors of many classes.
        raise ValueError from error
    readings = {
        xlrd.XL_CELL_BOOLEAN: bool,
        xlrd.XL_CELL_ERROR: xlrd.error_text_from_code.get,
        xlrd.XL_CELL_DATE: lambda days: xlrd.xldate_as_datetime(days, book.datemode),
    }
    for sheet in (each for each in book.sheets() if not each.visibility):
        grid: _Grid = {}
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                value = readings[cell.ctype](cell.value) if cell.ctype in readings else cell.value
                if (text := _text(value)).strip():
                    grid.setdefault(row, {})[column] = text
        yield sheet.name, grid, [(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return without_artefacts(str(value))


def _open_document(content: bytes, name: str) -> Iterator[_Worksheet]:
    """The visible worksheets of an .ods file, which stores a run of like rows or cells once."""
    from lxml import etree

    hidden, size, row = set(), 0, 0
    grid: _Grid = {}
    merges: list[_Merge] = []
    tags = [f"{_STYLE}table-properties", f"{_TABLE}table-row", f"{_TABLE}table"]
    for _, element in etree.iterparse(BytesIO(content), tag=tags, resolve_entities=False):
        if element.get(f"{_TABLE}display") == "false":
            hidden.add(element.getparent().get(f"{_STYLE}name"))
        elif element.tag == tags[1]:
            cells, column = {}, 0
            height = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            for cell in element:
                width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if (text := _cell_text(cell)).strip():
                    check_expanded_size(size := size + (len(text) + 20) * width * height, name)
                    cells.update(dict.fromkeys(range(column, column + width), text))
                    if spanned := cell.get(f"{_TABLE}number-rows-spanned"):
                        merges.append((row, row + int(spanned) - 1, column))
                column += width
            if cells:
                grid.update((each, dict(cells)) for each in range(row, row + height))
            row += height
            element.clear()
        elif element.tag == tags[2]:
            if element.get(f"{_TABLE}style-name", "") not in hidden:
                yield element.get(f"{_TABLE}name", ""), grid, merges
            grid, merges, row = {}, [], 0


def _cell_text(cell: Any) -> str:
    """An OpenDocument cell's number, truth or date, or else its paragraphs."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency"):
        return _text(float(cell.get(f"{_OFFICE}value", "")))
    if kind in ("boolean", "date"):
        return str(cell.get(f"{_OFFICE}{kind}-value", "")).replace("T", " ")
    for space in cell.iter(f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        space.text = "\n" if space.tag.endswith("break") else " "
    return "\n".join("".join(each.itertext()) for each in cell.iterchildren(f"{_TEXT}p"))
