"""Excel and OpenDocument workbooks, as rows of text.

Only filled cells are kept, so a stray one in a far corner costs no more than any other.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from io import BytesIO, StringIO
from itertools import count, product
from typing import Any
from zipfile import ZipFile

import python_calamine as calamine
import xlrd

from rhythmforest.errors import InputError
from rhythmforest.readers.limits import check_size, without_artefacts
from rhythmforest.readers.markup.archive import Archive
from rhythmforest.readers.sheets.delimited import RawRow

_ADDRESS = re.compile(rb"""( r=["'])([A-Z]+)(\d+)(?=["'][^<>]*>)""")
_STATED_SIZE = re.compile(rb"<(?:\w+:)?dimension [^>]*/>")  # Some programs state an impossible one.
_COLUMNS = [bytes(name) for size in (1, 2, 3) for name in product(range(65, 91), repeat=size)]
_LARGEST_RECTANGLE = 2_000_000  # cells
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)
_LONGEST_LABEL = 100  # characters

_Cell = tuple[int, int, object]  # Its row and column, both counted from 0, and its value.
_Merge = tuple[int, int, int]  # The first and last row of a merged cell, and its column.
_Worksheet = tuple[str, Iterable[_Cell], list[_Merge]]


def worksheets(
    data: bytes, name: str, heads_prose: Callable[[str], bool]
) -> list[tuple[str, list[RawRow]]]:
    """The name and the rows of each visible worksheet.

    A short cell that is merged down several rows, such as a variety, belongs to each of them.
    Under a cell that `heads_prose` it is refused, since a text cannot.
    """
    try:
        if not data.startswith(b"PK"):
            sheets = _old_excel(data)
        else:
            archive = Archive(data, name)
            sheets = _open_document(archive) if "content.xml" in archive else _excel(archive)
        return [(title, _rows(cells, merges, heads_prose, name)) for title, cells, merges in sheets]
    except InputError:
        raise
    except Exception:  # A damaged file makes the libraries raise errors of many classes.
        raise InputError(
            f"{name}: a workbook that is damaged or protected by a password. "
            "Open it, and save it again as .xlsx without one."
        ) from None


def _rows(
    values: Iterable[_Cell], merges: list[_Merge], heads_prose: Callable[[str], bool], name: str
) -> list[RawRow]:
    grid: dict[int, dict[int, str]] = {}
    for row, column, value in values:
        if (text := _text(value)).strip():
            grid.setdefault(row, {})[column] = text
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


def _excel(archive: Archive) -> Iterator[_Worksheet]:
    """The visible worksheets of an .xlsx file."""
    data, rows, columns = _without_gaps(archive)
    workbook = calamine.CalamineWorkbook.from_filelike(data)
    shown = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
    for name in (s.name for s in workbook.sheets_metadata if (s.typ, s.visible) == shown):
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        if sheet.start is not None:
            table: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
            cells = (
                (row, columns[at] if columns else at, value)
                for row, values in zip(rows or count(), table, strict=False)
                for at, value in enumerate(values, sheet.start[1])
                if value != ""
            )
            yield name, cells, [(a[0], b[0], a[1]) for a, b in sheet.merged_cell_ranges]


def _without_gaps(archive: Archive) -> tuple[BytesIO, list[int], list[int]]:
    """An .xlsx file to read, and the true place of each of its rows and columns if any moved.

    The library fills the whole rectangle around the cells. If that is large, the rows and columns
    that no worksheet uses are taken out.
    """
    paths = [p.filename for p in archive.parts.values() if p.filename.endswith((".xml", ".rels"))]
    archive.reserve(paths)
    parts = {path: archive.data(path) for path in paths}
    sheets = {path: _STATED_SIZE.sub(b"", parts[path], 1) for path in paths if "sheets/" in path}
    addresses = [address for xml in sheets.values() for address in _ADDRESS.findall(xml)]
    rows = sorted({int(row) - 1 for _, _, row in addresses})
    columns = sorted(map(_COLUMNS.index, {column for _, column, _ in addresses}))
    if addresses and (rows[-1] + 1) * (columns[-1] + 1) > _LARGEST_RECTANGLE:
        new_row = {row + 1: b"%d" % number for number, row in enumerate(rows, 1)}
        new_column = {_COLUMNS[column]: _COLUMNS[number] for number, column in enumerate(columns)}
        for path, xml in sheets.items():
            sheets[path] = _ADDRESS.sub(lambda a: a[1] + new_column[a[2]] + new_row[int(a[3])], xml)
    else:
        rows, columns = [], []
    with ZipFile(data := BytesIO(), "w") as copy:
        for path, xml in (parts | sheets).items():
            copy.writestr(path, xml)
    return BytesIO(data.getvalue()), rows, columns


def _old_excel(data: bytes) -> Iterator[_Worksheet]:
    """The visible worksheets of an .xls file, by a library that can leave rows short."""
    book = xlrd.open_workbook(
        None, StringIO(), file_contents=data, formatting_info=True, ragged_rows=True
    )
    readings = {
        xlrd.XL_CELL_BOOLEAN: bool,
        xlrd.XL_CELL_ERROR: xlrd.error_text_from_code.get,
        xlrd.XL_CELL_DATE: lambda days: xlrd.xldate_as_datetime(days, book.datemode),
    }
    for sheet in (each for each in book.sheets() if not each.visibility):
        cells = (
            (row, column, readings.get(cell.ctype, _text)(cell.value))
            for row, cells in enumerate(sheet.get_rows())
            for column, cell in enumerate(cells)
        )
        yield sheet.name, cells, [(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return without_artefacts(value.value if isinstance(value, calamine.CellError) else str(value))


def _open_document(archive: Archive) -> Iterator[_Worksheet]:
    """The visible worksheets of an .ods file, which stores a run of like rows or cells once."""
    root, size = archive.xml("content.xml"), 0
    styles = root.iterfind(f"*/{_STYLE}style/*[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name") for style in styles}
    for table in root.iter(f"{_TABLE}table"):
        cells, merges = list[_Cell](), list[_Merge]()
        for rows, row in _runs(table.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _runs(row, "columns"):
                if (text := _cell_text(cell)).strip():
                    size += (len(text) + 20) * len(rows) * len(columns)
                    check_size(size, archive.name)
                    cells += product(rows, columns, [text])
                    if spanned := cell.get(f"{_TABLE}number-rows-spanned"):
                        merges.append((rows[0], rows[0] + int(spanned) - 1, columns[0]))
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            yield table.get(f"{_TABLE}name", ""), cells, merges


def _runs(elements: Iterable[Any], kind: str) -> Iterator[tuple[range, Any]]:
    """Each stored row or cell, with the rows or columns that it stands for."""
    run = range(0)
    for element in elements:
        run = range(run.stop, run.stop + int(element.get(f"{_TABLE}number-{kind}-repeated", 1)))
        yield run, element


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
