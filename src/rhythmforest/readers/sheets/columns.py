"""The names of metadata columns, and what their cells stand for."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rhythmforest.errors import InputError
from rhythmforest.readers.folding import fold, fold_letters

_OTHER_NAMES = {
    "file": "ficheiro arquivo path caminho filename file_name text texto text_id",
    "variety": "variedade",
    "author": "autor autora autores authors autor_a",
    "title": "titulo",
    "year": "ano date data publication_year year_of_publication ano_de_publicacao",
    "genre": "genero",
    "source": "fonte",
    "edition": "edicao",
    "lines": "linhas",
    "pair": "par",
    "text_language": "lingua_do_texto idioma_do_texto",
    "quote": "citar",
    "include": "incluir incluido included",
}
COLUMN_ALIASES = {alias: name for name, others in _OTHER_NAMES.items() for alias in others.split()}

# What people, R, pandas and spreadsheets write for "not known". "Na" and "na" are words.
_MISSING = re.compile(
    r"\s*(?:NA|<NA>|NaN|nan|NULL|null|None|(?i:n/[ad]|n\.[ad]\.)|\?+|[-–—]+|Erro?:5\d\d"
    r"|#[¿¡]?[A-ZÚ/0]{2,}[?!]?|#{5,})?\s*"
)
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


@lru_cache(maxsize=4096)
def column_name(heading: str) -> str:
    """The canonical name of a column: "Ano de publicação" is "year"."""
    name = fold(heading).replace(" ", "_")
    return COLUMN_ALIASES.get(name, name)


def with_renamed(aliases: Mapping[str, str], rename: Mapping[str, str]) -> dict[str, str]:
    """A reader's other names for columns, with those of the setting `rename`, which win."""
    renamed = {fold_letters(old): fold_letters(new) for old, new in rename.items()}
    return {**aliases, **{old: aliases.get(new, new) for old, new in renamed.items()}}


def is_missing(cell: str) -> bool:
    """Whether a cell is empty, or says that its value is not known."""
    return len(cell) < 20 and bool(_MISSING.fullmatch(cell))


def parse_numbers(cells: Iterable[str]) -> dict[str, float]:
    """The number in each of a column's cells, written with a decimal point or a decimal comma.

    1.497 is a decimal to some and over a thousand to others. It is refused, unless other cells,
    such as 0.25, show that its mark is the decimal one.
    """
    written = {cell: cell.strip().replace("−", "-") for cell in cells}
    plain = [text for text in written.values() if not _GROUPED.fullmatch(text)]
    for cell, text in written.items():
        if not _NUMBER.fullmatch(text):
            raise InputError(f"“{cell}” is no plain number, such as 1500 or 1.5.")
        if (grouped := _GROUPED.fullmatch(text)) and not any(grouped[1] in each for each in plain):
            whole = text.replace(grouped[1], "")
            raise InputError(f"“{cell}” may be a decimal or not. Write {whole} or {text}0.")
    return {cell: float(text.replace(",", ".")) for cell, text in written.items()}
