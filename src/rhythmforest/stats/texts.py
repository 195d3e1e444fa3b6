"""A coded text, as the statistics see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model import (
    RHYTHM,
    SENTENCE_END,
    Ints,
    Symbols,
    Texts,
    as_sequences,
    tally_windows,
    window_codes,
)


@dataclass(frozen=True, eq=False)
class Codes:
    """A text's symbols. Only a coded file with `>` marks gives one text several sequences.

    `dialogue_bits` is `dialogue` as `np.packbits` gives it.
    """

    sequences: tuple[Symbols, ...]
    dialogue_bits: NDArray[np.uint8] | None = None

    @property
    def dialogue(self) -> NDArray[np.bool_] | None:
        """Whether each symbol of a single sequence is direct speech, if that is known."""
        if self.dialogue_bits is None:
            return None
        return np.unpackbits(self.dialogue_bits, count=len(self.sequences[0])).view(bool)


@dataclass(frozen=True, eq=False)
class Text:
    """One coded text. Without an author it is a unit of evidence by itself.

    The counts are at hand, and the codes are loaded only if `codes` is called.
    """

    text_id: str
    group: str
    author: str
    n: int  # symbols, sentence ends included
    triples: Ints  # counts, shape (125,), numbered in base 5 with the oldest symbol first
    run_on_triples: Ints  # the same, after deleting every sentence end
    codes: Callable[[], Codes]
    year: int | None = None
    stratum: str = ""
    pair: str = ""  # texts that share a value are versions of one another
    traits: Mapping[str, str | float] = field(default_factory=dict)  # possible confounds
    columns: Mapping[str, str] = field(default_factory=dict)  # its metadata: title, variety, …
    seams: Sequence[int] = ()  # the run-on triples that lead from the text's end back to its start
    measure_sums: NDArray[np.float64] | None = None  # see concordance/measures.py

    @classmethod
    def of(cls, text_id: str, group: str, author: str, sequences: Texts, **known: Any) -> Self:
        """Count the sequences. `known` gives the fields that have defaults."""
        codes = Codes(tuple(as_sequences(sequences)))
        run_on = [symbols[symbols != SENTENCE_END] for symbols in codes.sequences]
        triples = count_triples(codes.sequences), count_triples(run_on)
        n = sum(map(len, codes.sequences))
        seams = (window_codes(seam(symbols, 2), 3).tolist() for symbols in run_on)
        known["seams"] = [triple for own in seams for triple in own]
        return cls(text_id, group, author, n, *triples, lambda: codes, **known)

    @property
    def sequences(self) -> tuple[Symbols, ...]:
        return self.codes().sequences


def count_triples(sequences: Sequence[Symbols]) -> Ints:
    windows, counts = tally_windows(list(sequences), 3, RHYTHM.size)
    table = np.zeros(RHYTHM.size**3, np.int64)
    table[windows] = counts
    return table


def seam(run_on: Symbols, depth: int) -> Symbols:
    """The last and then the first `depth` syllables; nothing if either end cuts a word."""
    ending = run_on[-32:].tobytes().rstrip(b"\0")[-1:]  # the last symbol that is not 0
    if len(run_on) <= depth or run_on[0] not in (2, 3) or ending == b"\2":
        return run_on[:0]
    return np.concatenate([run_on[-depth:], run_on[:depth]])
