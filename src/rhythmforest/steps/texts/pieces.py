"""The coded texts of one file, and the work file that keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding import Alignment, Coded
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.model import Array, Symbols
from rhythmforest.steps.texts.store import pack
from rhythmforest.study.records import Record


@dataclass(frozen=True, eq=False)
class CodedPiece:
    """`dialogue` has a flag for each symbol, if known. `coded` is None if it came as codes."""

    record: Record
    symbols: Symbols
    dialogue: NDArray[np.bool_] | None = None
    coded: Coded | None = None
    words: Alignment | None = None

    def for_storing(self, with_words: bool = True) -> Self:
        """The piece with `words` in place of `coded`, which takes several times the memory."""
        words = self.coded.alignment() if self.coded and with_words else None
        return replace(self, coded=None, words=words)


def pack_pieces(pieces: Sequence[CodedPiece]) -> bytes:
    """Dialogue takes a bit for each symbol, and nothing if it is not known."""
    unknown = np.zeros(0, bool)
    columns: dict[str, list[Array]] = {
        "symbols": [piece.symbols for piece in pieces],
        "dialogue": [np.packbits(unknown if p.dialogue is None else p.dialogue) for p in pieces],
    }
    aligned = [(piece.symbols, piece.words) for piece in pieces]
    return pack([piece.record for piece in pieces], columns, **word_arrays(aligned))
