"""What the user knows of each text: resources/texts.csv, or the columns beside the texts."""

import difflib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rhythmforest.coding import LANGUAGES
from rhythmforest.errors import InputError
from rhythmforest.readers import COLUMN_ALIASES, Row, column_name, read_sheet
from rhythmforest.readers.folding import fold
from rhythmforest.study.catalogue.lookup import TextLookup
from rhythmforest.study.names import composed
from rhythmforest.study.sources import Listing

SHEET_SUFFIXES = (".csv", ".xlsx", ".ods")

_KNOWN = ("variety", "author", "title", "year", "genre", "source", "include", "text_language")
_OPPOSITES = {"exclude": "include", "excluir": "include"}
_YES = frozenset({"yes", "y", "true", "1", "x", "sim", "s", "verdadeiro"})
_NO = frozenset({"no", "n", "false", "0", "nao", "falso"})
_UNDATED = frozenset({"", "?", "-", "na", "n a", "n d", "s d"})


def metadata_sheet(folder: Path) -> Path:
    """The sheet that describes a folder of texts, and lies beside it. It need not exist."""
    sheets = [folder.with_name(folder.name + suffix) for suffix in SHEET_SUFFIXES]
    present = [sheet for sheet in sheets if sheet.exists()]
    if len(present) > 1:
        raise InputError(f"{present[0]} and {present[1]} describe the same texts. Keep one.")
    return (present or sheets)[0]


def apply_sheet(sheet: Path, texts: list[Listing], unused: Sequence[Listing]) -> list[Listing]:
    """The texts as the sheet describes them. A row for an `unused` text is no fault."""
    if not sheet.exists():
        return texts
    lookup = TextLookup([*texts, *unused])
    rows = {
        row.line: {column_name(name): cell for name, cell in row.cells.items() if cell}
        for row in _read(sheet)
    }
    check_headings({column for cells in rows.values() for column in cells}, sheet)
    faults: dict[int, InputError] = {}
    named: dict[tuple[str, ...], int] = {}
    for line, cells in rows.items():
        try:
            text_ids = lookup.text_ids(cells.pop("file", ""), cells.get("id", ""))
            earlier = named.setdefault(tuple(text_ids), line)
            if rows[earlier] != cells:
                raise InputError(f"line {earlier} describes the same text. Keep one of the two.")
        except InputError as error:
            faults[line] = error

    # A row for a whole file comes first, so that one for a text in it wins.
    lines = defaultdict(list)
    for members in sorted(named, key=len, reverse=True):
        for text_id in members:
            lines[text_id].append(named[members])
    updated = []
    for text in texts:
        for line in lines[text.text_id]:
            try:
                text = described(text, rows[line])
            except InputError as error:
                faults[line] = error
        updated.append(text)
    if faults:
        raise InputError("\n".join(f"{sheet}, line {n}: {faults[n]}" for n in sorted(faults)))
    return updated


def _read(sheet: Path) -> list[Row]:
    """The column `file` names the texts. Without it, `id` does."""
    try:
        return read_sheet(sheet, "file", COLUMN_ALIASES)
    except InputError:
        with suppress(InputError):
            return read_sheet(sheet, "file", {**COLUMN_ALIASES, "id": "file"})
        raise


def check_headings(columns: set[str], where: object) -> None:
    """Any other column is the user's own, so a misspelt one would be ignored in silence."""
    spellings = {column: column for column in _KNOWN} | dict(COLUMN_ALIASES) | _OPPOSITES
    known = {spelling: column for spelling, column in spellings.items() if column in _KNOWN}
    for column in sorted(columns - {"file", *_KNOWN}):
        for near in difflib.get_close_matches(column, known, n=1, cutoff=0.8):
            if known[near] not in columns:
                raise InputError(
                    f"{where}: the column “{column}” would be ignored. If it stands for "
                    f"{known[near]}, call it that (see config/README.md). If not, give it a name "
                    "less like that one."
                )


def described(text: Listing, metadata: Mapping[str, str]) -> Listing:
    """The text with these cells over what was known of it."""
    cells = {name: composed(cell) for name, cell in metadata.items() if cell}
    if "quote" in cells:
        cells["quote"] = "yes" if _is_yes("quote", cells["quote"]) else "no"
    if "text_language" in cells:
        cells["text_language"] = _language(cells["text_language"])
    return replace(
        text,
        variety=cells.pop("variety", text.variety),
        author=cells.pop("author", text.author),
        title=cells.pop("title", text.title),
        year=_year(cells.pop("year", "")) or text.year,
        included=_is_yes("include", cells.pop("include")) if "include" in cells else text.included,
        columns=text.columns | cells,
    )


def _year(cell: str) -> int | None:
    """The year of a date in any spelling: 1899, 1.899, 12/03/1899, 1899-03-12, c. 1899."""
    if fold(cell) in _UNDATED:
        return None
    digits = re.sub(r"^([12])[.,\s](\d{3})$|^([12]\d{3})[01]\d[0-3]\d$", r"\1\2\3", cell)
    years = set(re.findall(r"(?<!\d)[12]\d{3}(?!\d)", digits))
    if len(years) != 1:
        raise InputError(f"“{cell}” is not one year. Write it with four digits, as in 1899.")
    return int(years.pop())


def _is_yes(column: str, cell: str) -> bool:
    if fold(cell) not in _YES | _NO:
        raise InputError(f"{column} is “{cell}”. Write yes or no.")
    return fold(cell) in _YES


def _language(cell: str) -> str:
    """A language's code, also from pt-BR or EN."""
    code = fold(cell).partition(" ")[0]
    if code not in LANGUAGES:
        raise InputError(f"text_language is “{cell}”. Write one of {', '.join(LANGUAGES)}.")
    return code
