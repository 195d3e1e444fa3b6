"""A coded text as a row of a corpus: its codes, and what the reader and the coder noted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import nan

import msgspec
import numpy as np

from rhythmforest.coding import Account
from rhythmforest.loading.duplicates import passages
from rhythmforest.model import Array, Bools, Symbols
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.tables import Row

# A word; its syllables and stress by our rules, then by pyphen; and how often it occurs.
DisputedWord = tuple[str, str, int, str, int, int]

_NOTHING = np.zeros(0, np.uint8)


@dataclass
class Notes:
    """How a text was read and coded. One that came as codes has no account."""

    format: str
    dropped: dict[str, int] = field(default_factory=dict)  # words that the reader left out
    account: Account | None = None
    dialogue_share: float | None = None  # of the symbols; None if passages were chosen
    disagreements: list[DisputedWord] = field(default_factory=list)


# These read a cell of the columns `notes` and `header`.
read_notes = msgspec.json.Decoder(Notes).decode
read_header = lru_cache(64)(msgspec.json.Decoder(dict[str, str]).decode)


def text_row(
    text_id: str,
    header: Mapping[str, str],
    notes: Notes,
    symbols: Symbols = _NOTHING,
    dialogue: Bools | None = None,
    **others: object,
) -> Row:
    """The row of one sequence of codes, under the lines that a .codes file would start with.

    `dialogue` flags each symbol of direct speech, if that is known. `others` may give:
    `part`, which counts the `>` parts of a coded file from 1; `refusal`, why the text could not be
    coded; `is_speech`; `digest`, a hash of the text as written; and `coded`, the coder's own
    result, which no work file keeps.
    """
    account = notes.account
    return {
        "text_id": text_id,
        "header": msgspec.json.encode(header).decode(),
        "coding": header.get("coder", "unknown").removeprefix("rhythmforest, coding "),
        "language": header.get("language", "pt"),
        "format": notes.format,
        "notes": notes,
        "symbols": symbols,
        "size": len(symbols),
        "dialogue": _NOTHING if dialogue is None else np.packbits(dialogue),
        "dialogue_share": nan if notes.dialogue_share is None else notes.dialogue_share,
        "restored_share": account.restored / max(account.words, 1) if account else nan,
        "guessed_share": account.guessed / max(account.words, 1) if account else nan,
        **{"part": 0, "refusal": "", "is_speech": False, "digest": 0, "coded": None},
        **others,
    }


def corpus_of(rows: Sequence[Row]) -> Corpus:
    """The corpus of these rows, at least one. Notes become JSON, and `passages` finds repeats."""

    def read(name: str) -> Array:
        if name == "passages":
            return cells(passages(row["symbols"]) for row in rows)
        if name == "notes":
            return cells(msgspec.json.encode(row[name]).decode() for row in rows)
        values = [row[name] for row in rows]
        return np.array(values) if isinstance(values[0], int | float) else cells(values)

    return Corpus(len(rows), read, (*rows[0], "passages"))
