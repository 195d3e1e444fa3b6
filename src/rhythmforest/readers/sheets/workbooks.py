"""Excel and OpenDocument workbooks, as records."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

from rhythmforest.errors import InputError
from rhythmforest.readers.limits import check_expanded_size
from rhythmforest.readers.sheets.delimited import Record

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def worksheets(data: bytes, name: str) -> list[tuple[str, list[Record]]]:
    """The name and the records of each visible worksheet."""
    import python_calamine as calamine

    try:
        if data.startswith(_ZIP):
            parts = ZipFile(BytesIO(data)).infolist()
            check_expanded_size(
                sum(p.file_size for p in parts if p.filename.endswith(".xml")), name
            )
        workbook = calamine.CalamineWorkbook.from_filelike(BytesIO(data))
        return [
            (sheet.name, list(_records(workbook, sheet.name)))
            for sheet in workbook.sheets_metadata
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            and sheet.visible == calamine.SheetVisibleEnum.Visible
        ]
    except (calamine.CalamineError, BadZipFile, NotImplementedError, UnicodeError):
        raise InputError(
            f"{name}: a workbook that is damaged or protected by a password. "
            "Open it, and save it again as .xlsx without one."
        ) from None


def _records(workbook: CalamineWorkbook, name: str) -> Iterator[Record]:
    from python_calamine import CellError, MergedCellsNotSupported

    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # In OpenDocument.
        sheet, merged = workbook.get_sheet_by_name(name, load_merged_cells=False), []
    rows = [
        [cell.value if isinstance(cell, CellError) else _as_text(cell) for cell in row]
        for row in sheet.to_python(preserve_errors=True)
    ]
    top, left = sheet.start or (0, 0)
    # A short cell that is merged down several rows, such as a variety, belongs to each of them.
    for (first, column), (last, _) in merged:
        spanned = rows[first - top : last - top + 1] if first >= top else []
        if spanned and 0 <= column - left < len(spanned[0]):
            value = spanned[0][column - left]
            for row in spanned if len(value) < 100 else ():
                row[column - left] = value
    for line, cells in enumerate(rows, top + 1):
        if any(map(str.strip, cells)):
            yield Record(line, cells)


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool):
        return str(value).lower()
    return value.isoformat(" ") if isinstance(value, datetime) else str(value)
