"""config/words.csv: the user's own syllables, stress or reading for a word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rhythmforest.coding import Override
from rhythmforest.errors import InputError
from rhythmforest.readers import read_sheet
from rhythmforest.study.layout import WORDS
from rhythmforest.study.lookup import TextLookup
from rhythmforest.study.names import suggestion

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
class Entry:
    """One row. It applies to the texts of `text_ids`, or to all if there are none."""

    line: int
    override: Override
    text_ids: frozenset[str]


def load_entries(lookup: TextLookup) -> list[Entry]:
    if not WORDS.exists():
        return []
    entries: list[Entry] = []
    earlier: dict[tuple[str, str], Entry] = {}
    faults = []
    for row in read_sheet(WORDS, "word", _ALIASES):
        try:
            entry = _entry(row.line, row.cells, lookup)
            for text_id in entry.text_ids or [""]:
                first = earlier.setdefault((entry.override.key, text_id), entry)
                if first.override != entry.override:
                    raise InputError(f"line {first.line} sets the same word. Keep one of the two.")
            entries.append(entry)
        except InputError as error:
            faults.append(f"{WORDS}, line {row.line}: {error}")
    if faults:
        raise InputError("\n".join(faults))
    return entries


def _entry(line: int, cells: dict[str, str], lookup: TextLookup) -> Entry:
    for name, cell in cells.items():
        if cell and name not in _COLUMNS:
            raise InputError(
                f"unknown column “{name}”.{suggestion(name, _COLUMNS)} "
                f"The columns are {', '.join(_COLUMNS)}."
            )
    names = [name for name in cells.get("texts", "").replace(";", "|").split("|") if name.strip()]
    override = Override(*(cells.get(name, "") for name in _FIELDS))
    return Entry(line, override, frozenset(map(lookup.text_id, names)))


def entries_for(entries: Sequence[Entry], text_id: str) -> list[Entry]:
    """The entries in force for a text: one that names it wins over one for all texts."""
    general = (entry for entry in entries if not entry.text_ids)
    named = (entry for entry in entries if text_id in entry.text_ids)
    by_word = {entry.override.key: entry for entry in (*general, *named)}
    return [by_word[key] for key in sorted(by_word)]


def as_fields(entries: Iterable[Entry]) -> list[list[str]]:
    """The arguments of each entry's `Override`, ready for JSON."""
    return [[getattr(entry.override, name) for name in _FIELDS] for entry in entries]
