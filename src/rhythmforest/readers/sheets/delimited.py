"""CSV and TSV text, as rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.readers.limits import MAX_BYTES, MAX_TEXTS, check_text_count

SEPARATORS = ";\t,|"
_QUOTED = r'"(?:[^"]++|"")*+"'
# What accents become when "CSV (MS-DOS)", "CSV (Macintosh)" or two encodings in one file are read.
_GARBLED = re.compile(r"[‚ƒ‡ˆ‹ŽÆ](?<=[a-z].)|[¢£](?<=[a-z].)(?! ?\d)|Ã(?<=[a-z].)[\u00a1-\u00bf]")
_GARBLED_I = re.compile(r"¡(?<=[a-z].)(?![^¡\n]*!)")  # Or Spanish: Hola¡qué tal!
csv.field_size_limit(MAX_BYTES)  # A cell may be a whole book.


class RawRow(NamedTuple):
    """A row that holds something: the line on which it starts, and its cells in order."""

    line: int
    cells: list[str]


def raw_rows(
    text: str, separator: str, name: str, first: int = 1, strict: bool = True
) -> Iterator[RawRow]:
    """The rows from the line `first` on. Unless `strict`, an unclosed quote only ends them."""
    text = text.split("\n", first - 1)[-1]
    parsed = _unquoted(text) if separator == "\t" and _has_a_row_per_line(text) else None
    line = first
    try:
        for lines_read, cells in parsed or _quoted(text, separator, strict):
            if any(cell.strip(" \t\n\u00a0\u200b") for cell in cells):
                yield RawRow(line, cells)
            line = first + lines_read
    except csv.Error:
        if strict:
            raise InputError(
                f'{name}: line {line}: a cell opens with " and does not end with one. '
                'Close it, or put the whole cell in quotes and double each " inside.'
            ) from None


def refuse_too_many(text: str, separator: str, name: str, first: int) -> None:
    """Refuse a file with more rows than the limit on texts, before any work is done on them."""
    if text.count("\n") > MAX_TEXTS:
        rows = csv.reader(islice(_lines(text), first - 1, None), delimiter=separator)
        check_text_count(sum(1 for _ in islice(filter(any, rows), MAX_TEXTS + 1)), name)


def refuse_garbled(text: str, name: str, tolerant: bool) -> None:
    """Refuse a sheet with garbled accents. If `tolerant`, a few garbled words may pass."""
    has_accents = re.search("[áãçéêíóõúñ]", text)
    garbled = _GARBLED.search(text) or (None if has_accents else _GARBLED_I.search(text))
    if not garbled:
        return
    if not tolerant or 10 * len(_GARBLED.findall(text)) >= sum(map(text.count, "áãçéêíóõú")):
        line = text.count("\n", 0, garbled.start()) + 1
        word = text[garbled.start() - 1 : garbled.end()]
        raise InputError(f"{name}: line {line}: garbled accents ({word}). Save it as CSV in UTF-8.")


def _quoted(text: str, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    # The csv module takes a space after a closing quote for an error, or for part of the cell.
    if '" ' in text:
        text = re.sub(rf"(?:^|(?<=[{separator}])) *+({_QUOTED}) *", r"\1", text, flags=re.M)
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=strict)
    return ((reader.line_num, cells) for cells in reader)


def _has_a_row_per_line(text: str) -> bool:
    """Whether each line of a TSV is a whole row. A " is then the text's own, and may not close."""
    tabs = text.partition("\n")[0].count("\t")
    rows = (line for line in _lines(text) if not line.isspace())
    return tabs > 0 and all(row.count("\t") == tabs for row in rows)


def _unquoted(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(_lines(text), 1):
        cells = (cell.strip(" \n") for cell in line.split("\t"))
        yield number, [c[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, c) else c for c in cells]


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(".*\n|.+", text))
