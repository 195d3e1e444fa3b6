"""config/words.csv: the user's own syllables, stress or reading for a word."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rhythmforest.coding import Override
from rhythmforest.errors import InputError
from rhythmforest.readers import read_sheet, with_renamed
from rhythmforest.study.catalogue.lookup import TextLookup
from rhythmforest.study.catalogue.notices import Notice, misspelt_columns
from rhythmforest.study.layout import WORDS
from rhythmforest.study.sources import Listing

_FIELDS = ("word", "syllables", "stress", "reading")
_COLUMNS = (*_FIELDS, "texts", "note")
_ALIASES = {
    "palavra": "word",
    "silabas": "syllables",
    "acento": "stress",
    "tonica": "stress",
    "leitura": "reading",
    **dict.fromkeys(("text", "text_id", "texto", "textos", "file", "files"), "texts"),
    **dict.fromkeys(("notes", "nota", "notas", "comment", "comments", "comentario"), "note"),
}


@dataclass(frozen=True)
class Correction:
    """One row of words.csv. It applies to the texts of `text_ids`, or to all if there are none."""

    line: int
    fields: tuple[str, str, str, str]  # word, syllables, stress, reading
    key: str  # the word as the coder looks it up
    text_ids: frozenset[str]


def load_corrections(
    texts: Sequence[Listing], rename: Mapping[str, str]
) -> tuple[list[Correction], list[Notice]]:
    """The rows of words.csv, which may name these texts, and what to point out of its columns."""
    if not WORDS.exists():
        return [], []
    rows = read_sheet(WORDS, "word", with_renamed(_ALIASES, rename))
    lookup = TextLookup(texts if any(row.cells.get("texts") for row in rows) else ())
    corrections: list[Correction] = []
    earlier: dict[tuple[str, str], Correction] = {}
    faults = []
    for row in rows:
        try:
            correction = _correction(row.line, row.cells, lookup)
            for text_id in correction.text_ids or [""]:
                first = earlier.setdefault((correction.key, text_id), correction)
                if first.fields[1:] != correction.fields[1:]:
                    raise InputError(f"line {first.line} sets the same word. Keep one of the two.")
            corrections.append(correction)
        except InputError as error:
            faults.append(f"{WORDS}, line {row.line}: {error}")
    if faults:
        raise InputError("\n".join(faults))
    columns = {column for row in rows for column in row.cells}
    return corrections, misspelt_columns(
        columns, {name: name for name in _COLUMNS} | _ALIASES, WORDS
    )


def _correction(line: int, cells: dict[str, str], lookup: TextLookup) -> Correction:
    names = [name for name in cells.get("texts", "").replace(";", "|").split("|") if name.strip()]
    row = Override(*(cells.get(name, "") for name in _FIELDS))
    text_ids = frozenset(text_id for name in names for text_id in lookup.text_ids(name))
    return Correction(line, (row.word, row.syllables, row.stress, row.reading), row.key, text_ids)


def corrections_for(corrections: Sequence[Correction], text_id: str) -> list[Correction]:
    """The corrections in force for a text: one that names it wins over one for all texts."""
    general = (correction for correction in corrections if not correction.text_ids)
    named = (correction for correction in corrections if text_id in correction.text_ids)
    by_word = {correction.key: correction for correction in (*general, *named)}
    return [by_word[key] for key in sorted(by_word)]
