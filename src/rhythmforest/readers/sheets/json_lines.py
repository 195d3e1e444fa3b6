"""JSON Lines: an object for each text. A JSON list of such objects is read too."""

import json
import re
from collections.abc import Iterator

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.limits import without_artefacts
from rhythmforest.readers.sheets.columns import with_renamed
from rhythmforest.readers.sheets.rows import SheetRow, clean_cell
from rhythmforest.readers.sheets.texts import ALIASES, documents

_BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]\x1e]|(?:```|//|#).*)*+")
_NO_CHARACTER = re.compile(r"[\0\ud800-\udfff]")  # JSON can escape half an emoji.


def read(file: SourceFile) -> list[Document]:
    """A document for each object of a JSON Lines file."""
    aliases = with_renamed(ALIASES, file.rename)
    return file.many_texts(documents("jsonl", _rows(file.text, file.name, aliases), file.name))


def _rows(text: str, name: str, aliases: dict[str, str]) -> Iterator[SheetRow]:
    # Numbers stay as they are written. NaN is how pandas writes an empty cell.
    decoder = json.JSONDecoder(
        strict=False, parse_float=str, parse_int=str, parse_constant=lambda _: None
    )
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_OBJECTS.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            cause = getattr(error, "msg", "nested too deeply")
            raise InputError(
                f"{name}: line {line}: not valid JSON ({cause}). Mend it, or export the file again."
            ) from None
        cells = _cells(value, aliases) if isinstance(value, dict) else {}
        if "text" not in cells:
            raise InputError(
                f'{name}: line {line}: no "text" that is a string. '
                'Write each text as an object on its own line: {"id": "a", "text": "…"}.'
            )
        yield SheetRow(line, cells)


def _cells(entry: dict[str, object], aliases: dict[str, str]) -> dict[str, str]:
    """An object's values as text, with those of the objects directly inside it, like "meta"."""
    has_text = any(key.lower() in ("text", "texto") for key in entry)
    nested = []
    for outer, inner in entry.items():
        if isinstance(inner, dict):  # The id of a "user" is not the text's.
            is_own = outer.lower().startswith("meta") or (not has_text and "text" in inner)
            id_name = "id" if is_own else f"{outer}_id"
            nested += [(id_name if k.lower() == "id" else k, value) for k, value in inner.items()]
    cells = {}
    for key, value in [*nested, *entry.items()]:
        column = fold_letters(_whole(key).strip())
        column = aliases.get(column, column)
        values = value if isinstance(value, list) else ["" if value is None else value]
        if column and all(isinstance(each, str | bool) for each in values):
            parts = [_whole(each) if isinstance(each, str) else json.dumps(each) for each in values]
            cells[column] = "\n\n".join(parts) if column == "text" else clean_cell("; ".join(parts))
    return cells


def _whole(text: str) -> str:
    return without_artefacts(_NO_CHARACTER.sub(" ", text))
