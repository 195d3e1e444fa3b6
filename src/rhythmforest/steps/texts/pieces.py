"""The coded texts of one file, and the work file that keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding import Coded
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.model import Symbols
from rhythmforest.steps.texts.store import Array, pack
from rhythmforest.study.records import Record


@dataclass(frozen=True, eq=False)
class CodedPiece:
    """`dialogue` has a flag for each symbol, if known. `coded` is None if it came as codes."""

    record: Record
    symbols: Symbols
    dialogue: NDArray[np.bool_] | None = None
    coded: Coded | None = None


def pack_pieces(pieces: Sequence[CodedPiece], with_words: bool = True) -> bytes:
    unknown = np.zeros(0, bool)
    columns: dict[str, list[Array]] = {
        "symbols": [piece.symbols for piece in pieces],
        "dialogue": [unknown if piece.dialogue is None else piece.dialogue for piece in pieces],
    }
    aligned = [
        ([piece.symbols], piece.coded.alignment() if piece.coded and with_words else None)
        for piece in pieces
    ]
    return pack([piece.record for piece in pieces], columns, **word_arrays(aligned))
