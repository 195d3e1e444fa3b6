"""What the user knows of each text: the columns beside it in its file, and resources/texts.csv."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import msgspec

from rhythmforest.coding import LANGUAGES
from rhythmforest.errors import InputError
from rhythmforest.readers import (
    COLUMN_ALIASES,
    SheetRow,
    column_name,
    holds_many,
    is_missing,
    read_documents,
    read_sheet,
    with_renamed,
)
from rhythmforest.readers.folding import fold, fold_letters
from rhythmforest.study.catalogue.lookup import TextLookup, UnknownText
from rhythmforest.study.catalogue.notices import Notice, misspelt_columns, notice
from rhythmforest.study.digests import code_digest, digest
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.layout import SHEET_SUFFIXES, WORK
from rhythmforest.study.names import slugs, tidy_name, usual_spellings
from rhythmforest.study.sources import Listing, Source

Contents = Mapping[str, Mapping[str, str]]  # each text's metadata, by its name in its file

_KNOWN = ("variety", "author", "title", "year", "source", "include", "text_language", "lines")
_SPELLINGS = (
    {column: column for column in _KNOWN}
    | {alias: column for alias, column in COLUMN_ALIASES.items() if column in _KNOWN}
    | {"exclude": "include", "excluir": "include"}
)
_YES = frozenset({"yes", "y", "true", "1", "x", "sim", "s", "verdadeiro"})
_NO = frozenset({"no", "n", "false", "0", "nao", "falso"})
_FREE_TEXT = frozenset({"title", "url", "credit"})
_UNDATED = frozenset({"na", "n a", "n d", "s d"})


def with_contents(source: Source, tiers: Sequence[str], rename: Mapping[str, str]) -> Source:
    """The source with a listing for each of its texts, if its format holds many.

    These decide which jobs there are, so the file is read here, but again only when it changes.
    """
    if source.fault or not holds_many(source.path):
        return source
    key = digest(source.path, source.sha256, tiers, rename, code_digest("readers")).encode()
    memo = WORK / "contents" / digest(source.path)
    try:
        contents = None
        with suppress(FileNotFoundError, msgspec.DecodeError):
            known, _, content = memo.read_bytes().partition(b"\n")
            contents = msgspec.json.decode(content) if known == key else None
        if contents is None:
            documents = read_documents(source.path, tiers=tiers, rename=rename)
            contents = {text.name: text.metadata for text in documents}
            write_whole(memo, key + b"\n" + msgspec.json.encode(contents))
        return replace(source, texts=listings_in(source.texts[0], contents))
    except InputError as error:
        return replace(source, fault=str(error))


def listings_in(whole: Listing, contents: Contents) -> tuple[Listing, ...]:
    """The texts of one file. A text's own metadata win over what is known of the `whole` file."""
    listings = []
    for row, (name, slug) in enumerate(slugs({name: name for name in contents}).items(), 1):
        text = whole
        if name:
            columns = whole.columns | {"title": f"{whole.value('title')} #{row}"}
            text_id = f"{whole.source_id}-{slug}"
            text = Listing(text_id, whole.source_id, whole.kind, whole.file, columns, name, row)
        try:
            listings.append(with_cells(text, contents[name]))
        except InputError as error:
            raise InputError(f"{text.label}: {error}") from None
    return tuple(listings)


def about_columns(texts: Sequence[Listing]) -> list[Notice]:
    """A notice for each likely misspelling among the columns of each file of many texts."""
    columns: dict[str, set[str]] = defaultdict(set)
    for text in texts:
        if text.row:
            columns[text.file].update(text.columns)
    return [each for file in columns for each in misspelt_columns(columns[file], _SPELLINGS, file)]


def metadata_sheet(folder: Path) -> Path:
    """The sheet that describes a folder of texts, and lies beside it. It need not exist."""
    sheets = [folder.with_name(folder.name + suffix) for suffix in SHEET_SUFFIXES]
    present = [sheet for sheet in sheets if sheet.exists()]
    if len(present) > 1:
        raise InputError(f"{present[0]} and {present[1]} describe the same texts. Keep one.")
    return (present or sheets)[0]


def apply_sheet(
    sheet: Path, texts: list[Listing], unused: Sequence[Listing], rename: Mapping[str, str]
) -> tuple[list[Listing], list[Notice]]:
    """The texts as the sheet describes them, and what to point out of it.

    A row may name an `unused` text. One for an absent text may be a misspelling, so it is a fault
    unless every text of the user's has its row.
    """
    if not sheet.exists():
        return texts, []
    lookup = TextLookup([*texts, *unused])
    rows = {
        row.line: {column_name(name): cell for name, cell in row.cells.items() if cell}
        for row in _read(sheet, rename)
    }
    columns = {column for cells in rows.values() for column in cells}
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
    has_row = {text.text_id in lines for text in texts if text.kind == "own"}
    absent = [n for n in faults if has_row == {True} and isinstance(faults[n], UnknownText)]
    updated = []
    for text in texts:
        for line in lines.get(text.text_id, ()):
            try:
                _check_lines(text, rows[line].get("lines", ""))
                text = with_cells(text, rows[line])
            except InputError as error:
                faults[line] = error
        updated.append(text)
    if wrong := sorted(faults.keys() - absent):
        raise InputError("\n".join(f"{sheet}, line {line}: {faults[line]}" for line in wrong))
    places = (f"{sheet}:{line}" for line in absent)
    return updated, misspelt_columns(columns, _SPELLINGS, sheet) + notice("absent_texts", places)


def _check_lines(text: Listing, lines: str) -> None:
    """A number of lines, as a sheet of poems may have, would be taken for the one line to read."""
    if lines.isdigit() or (lines and text.row):
        raise InputError(
            f"lines is “{lines}”, but that column names the lines of a plain-text file that are "
            "read, as in 224-3990. If it means something else, give it another name."
        )


def _read(sheet: Path, rename: Mapping[str, str]) -> list[SheetRow]:
    """The rows of a sheet in which the column `file` names the texts or, without it, `id`."""
    try:
        return read_sheet(sheet, "file", with_renamed(COLUMN_ALIASES, rename))
    except InputError:
        with suppress(InputError):
            return read_sheet(sheet, "file", with_renamed(COLUMN_ALIASES | {"id": "file"}, rename))
        raise


def with_cells(text: Listing, metadata: Mapping[str, str]) -> Listing:
    """The text with these cells over what was known of it."""
    cells = {name: value for name, cell in metadata.items() if (value := _cell(name, cell))}
    included = cells.pop("include") == "yes" if "include" in cells else text.included
    return msgspec.structs.replace(text, columns=text.columns | cells, included=included)


def with_new_names(
    texts: Sequence[Listing], rename: Mapping[str, str], columns: Collection[str]
) -> list[Listing]:
    """The texts with the setting `rename` applied to these columns, but for reference texts."""
    new_names = {fold_letters(old): new for old, new in rename.items()}
    cells = {(name, text.value(name)) for name in map(column_name, columns) for text in texts}
    changes = {key: new for key in cells if (new := new_names.get(fold_letters(key[1])))}
    return [text if text.kind == "reference" else _changed(text, changes) for text in texts]


def with_usual_names(texts: Sequence[Listing], known: Sequence[Listing]) -> list[Listing]:
    """The texts with one spelling for each value of their metadata: a `known` text's, if any."""
    values = defaultdict(list)
    changes: dict[tuple[str, str], str] = {}
    cells = (each for text in texts for each in text.columns.items() if each[0] not in _FREE_TEXT)
    for column, cell in set(cells):
        # In a number or a code, punctuation matters: -1 is not 1.
        if column in ("variety", "author") or not any(map(str.isdigit, cell)):
            values[column].append(cell)
    for column in values:
        usual = usual_spellings(values[column], filter(None, (t.value(column) for t in known)))
        changes |= {(column, old): new for old, new in usual.items() if old != new}
    return [_changed(text, changes) for text in texts]


def _changed(text: Listing, changes: Mapping[tuple[str, str], str]) -> Listing:
    """The text with a new value for each of its columns and cells that `changes` has."""
    if not changes or changes.keys().isdisjoint(text.columns.items()):
        return text
    columns = {name: changes.get((name, cell), cell) for name, cell in text.columns.items()}
    return msgspec.structs.replace(text, columns=columns)


@lru_cache(maxsize=10_000)  # the cells of a large sheet repeat
def _cell(column: str, cell: str) -> str:
    """A cell in its one usual spelling; "" if it is missing."""
    if is_missing(cell):
        return ""
    if column in ("quote", "include"):
        return _choice(column, cell, {"yes": _YES, "no": _NO})
    if column == "text_language":  # also as pt-BR or EN
        return _choice(column, cell, {code: [code] for code in LANGUAGES})
    return _year(cell) if column == "year" else tidy_name(cell)


def _choice(column: str, cell: str, spellings: Mapping[str, Collection[str]]) -> str:
    typed = fold(cell).partition(" ")[0] if column == "text_language" else fold(cell)
    for value, own in spellings.items():
        if typed in own:
            return value
    raise InputError(f"{column} is “{cell}”. Write {' or '.join(spellings)}.")


def _year(cell: str) -> str:
    """The year of a date in any spelling: 1899, 1.899, 12/03/1899, 1899-03-12, c. 1899."""
    if fold(cell) in _UNDATED:
        return ""
    digits = re.sub(r"^([12])[.,\s](\d{3})$|^([12]\d{3})[01]\d[0-3]\d$", r"\1\2\3", cell)
    years = set(re.findall(r"(?<!\d)[12]\d{3}(?!\d)", digits))
    if len(years) != 1:
        raise InputError(f"“{cell}” is not one year. Write it with four digits, as in 1899.")
    return str(years.pop())
