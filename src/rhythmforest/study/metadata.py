"""resources/texts.csv: what the user knows of each text."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import replace

from rhythmforest.errors import InputError
from rhythmforest.readers import read_sheet
from rhythmforest.study.layout import METADATA
from rhythmforest.study.lookup import TextLookup
from rhythmforest.study.names import composed, fold
from rhythmforest.study.texts import Source

_OTHER_NAMES = {
    "file": "ficheiro arquivo path caminho filename file_name text texto text_id",
    "variety": "variedade",
    "author": "autor autora autores authors autor_a",
    "title": "titulo",
    "year": "ano date data publication_year year_of_publication ano_de_publicacao",
    "genre": "genero",
    "source": "fonte",
    "include": "incluir incluido included",
}
_ALIASES = {other: column for column, others in _OTHER_NAMES.items() for other in others.split()}
_OPPOSITES = {"exclude": "include", "excluir": "include"}
_YES = frozenset({"", "yes", "y", "true", "1", "x", "sim", "s", "verdadeiro"})
_NO = frozenset({"no", "n", "false", "0", "nao", "falso"})
_UNDATED = frozenset({"", "?", "-", "na", "n a", "n d", "s d"})


def column_name(heading: str) -> str:
    """The one name of a column, however its heading is written."""
    name = fold(heading).replace(" ", "_")
    return _ALIASES.get(name, name)


def apply_metadata(
    sources: list[Source], ignored: list[Source]
) -> tuple[list[Source], list[Source]]:
    """The texts to study and those left out. Rows for `ignored` texts are no fault."""
    if not METADATA.exists():
        return sources, []
    rows = _rows_by_text(TextLookup([*sources, *ignored]))
    kept, left_out, faults = [], [], []
    for source in sources:
        line, cells = rows.get(source.text_id, (0, {}))
        try:
            described = _described(source, cells)
            if _included(cells.get("include", "")):
                kept.append(described)
            else:
                left_out.append(described)
        except InputError as error:
            faults.append(f"{METADATA}, line {line}: {error}")
    if faults:
        raise InputError("\n".join(faults))
    return kept, left_out


def _rows_by_text(lookup: TextLookup) -> dict[str, tuple[int, dict[str, str]]]:
    rows: dict[str, tuple[int, dict[str, str]]] = {}
    faults = []
    sheet = read_sheet(METADATA, "file", _ALIASES)
    _check_headings({column_name(heading) for row in sheet for heading in row.cells})
    for row in sheet:
        cells = {column_name(name): composed(cell) for name, cell in row.cells.items() if cell}
        try:
            text_id = lookup.text_id(cells.pop("file", ""))
            line, earlier = rows.setdefault(text_id, (row.line, cells))
            if earlier != cells:
                raise InputError(f"line {line} describes the same text. Keep one of the two.")
        except InputError as error:
            faults.append(f"{METADATA}, line {row.line}: {error}")
    if faults:
        raise InputError("\n".join(faults))
    return rows


def _check_headings(columns: set[str]) -> None:
    """Any other column is the user's own, so a misspelt one would be ignored in silence."""
    known = {column: column for column in _OTHER_NAMES} | _ALIASES | _OPPOSITES
    for column in sorted(columns - _OTHER_NAMES.keys()):
        for near in difflib.get_close_matches(column, known, n=1, cutoff=0.8):
            if known[near] not in columns:
                raise InputError(
                    f"{METADATA}: the column “{column}” would be ignored. If it stands for "
                    f"{known[near]}, call it that (see config/README.md). If not, give it a name "
                    "less like that one."
                )


def _described(source: Source, cells: Mapping[str, str]) -> Source:
    fixed = ("variety", "author", "title", "year", "include")
    return replace(
        source,
        variety=cells.get("variety", source.variety),
        author=cells.get("author", source.author),
        title=cells.get("title", source.title),
        year=_year(cells.get("year", "")) or source.year,
        columns=source.columns | {name: cell for name, cell in cells.items() if name not in fixed},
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


def _included(cell: str) -> bool:
    if fold(cell) not in _YES | _NO:
        raise InputError(f"include is “{cell}”. Write yes or no.")
    return fold(cell) in _YES
