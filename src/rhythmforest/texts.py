"""The package's functions for coding a text and reading a file. They need no study or loader."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rhythmforest import coding
from rhythmforest.errors import InputError, refuse_path
from rhythmforest.model import RHYTHM, Symbols
from rhythmforest.readers import plain_paragraphs, read_documents

if TYPE_CHECKING:
    import pandas as pd


def code_text(
    text: str, profile: str | Path | coding.Profile | None = None, language: str = "pt"
) -> Symbols:
    """The symbols 0 to 4 of a text, as those of a plain file; none if it has no words.

    >>> code_text("O menino já comeu o doce.")
    array([2, 0, 1, 0, 3, 2, 1, 2, 1, 0, 4], dtype=uint8)
    """
    if not isinstance(text, str):
        raise InputError(
            f"code_text takes the text itself, as a string, not {type(text).__name__}. "
            "To read a file, call read_texts(path) first."
        )
    refuse_path(text)
    return coding.code_text(plain_paragraphs(text), profile, language)


def read_texts(
    path: str | os.PathLike[str], tiers: Sequence[str] = (), rename: Mapping[str, str] | None = None
) -> "pd.DataFrame":
    """A row for each text of a file: `text_id`, `text`, and a column for each kind of metadata.

    A coded file gives `codes`, as digits, in place of `text`. `tiers` is as the setting, and
    `rename` gives columns other names.
    """
    import pandas as pd

    if not isinstance(path, str | os.PathLike):
        raise InputError(f"read_texts takes a file's path, not {type(path).__name__}.")
    rows, tiers = [], [tiers] if isinstance(tiers, str) else tiers or ()
    for document in read_documents(path, tiers=tiers, rename=rename):
        text_id = document.name or Path(path).name
        parts = document.codes.sequences if document.codes else []
        for number, symbols in enumerate(parts, 1):
            name = f"{text_id} #{number}" if len(parts) > 1 else text_id
            rows.append({"text_id": name, "codes": RHYTHM.spell(symbols)})
        if not parts:
            rows.append({"text_id": text_id, "text": document.text or "", **document.metadata})
    return pd.DataFrame(rows).fillna("")
