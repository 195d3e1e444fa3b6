"""What every fit does first: check its texts or counts, and find the contexts that occur."""

from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM, Alphabet, Letters, read_alphabet
from rhythmforest.model.counts import Counts
from rhythmforest.model.limits import DEFAULT_DEPTH, MAX_DEPTH, choice, whole_number
from rhythmforest.model.symbols import (
    Inadmissible,
    Symbols,
    Texts,
    admissible_windows,
    as_sequences,
    check_sequences,
)
from rhythmforest.model.trees.pasts import Pasts
from rhythmforest.model.trees.seen import SeenTree

_NO_SYMBOLS = "there are no symbols to fit. Give at least one text that is not empty."


class Sample(NamedTuple):
    """What is fitted: the contexts `seen` in `n` symbols, and whether those are rhythm codes."""

    seen: SeenTree
    n: int
    admissible: bool

    @classmethod
    def of(cls, texts: list[Symbols], admissible: bool, depth: int, alphabet: Alphabet) -> "Sample":
        """The sample of texts that have been checked."""
        seen = SeenTree(Pasts.of_texts(texts, depth, alphabet.size), alphabet)
        return cls(seen, sum(map(len, texts)), admissible)


def alphabet_for(trees: object, letters: Letters | None) -> Alphabet:
    """The alphabet whose admissible strings are the contexts that a tree may have."""
    alphabet = RHYTHM if letters is None else read_alphabet(letters)
    return (
        alphabet.unrestricted() if choice("trees", trees, ("rhythm", "all")) == "all" else alphabet
    )


def depth_for(data: Texts | Counts, depth: int | None, most: int = MAX_DEPTH) -> int:
    """The depth asked for; if none is, that of the counts, or else the talk's."""
    if depth is None:
        depth = data.depth if isinstance(data, Counts) else DEFAULT_DEPTH
    depth = whole_number("depth", depth, 0, most)
    if isinstance(data, Counts) and data.depth != depth:
        raise InputError(
            f"these counts were made at depth {data.depth}, so they cannot be fitted at depth "
            f"{depth}. Count the texts again at that depth."
        )
    return depth


def read_symbols(data: Texts, alphabet: Alphabet) -> tuple[list[Symbols], bool]:
    """The texts as arrays, and whether they are rhythm codes, as a restricted alphabet demands."""
    if isinstance(data, Counts):
        raise InputError("this method needs the texts' symbols, not their counts.")
    sequences = as_sequences(data, alphabet)
    if not any(map(len, sequences)):
        raise InputError(_NO_SYMBOLS)
    if not alphabet.is_rhythm:
        return sequences, False
    try:
        check_sequences(sequences)
    except Inadmissible:
        if alphabet.restricted:
            raise
        return sequences, False
    return sequences, True


def read_sample(data: Texts | Counts, depth: int, alphabet: Alphabet) -> Sample:
    """The sample of a user's texts or counts, checked."""
    if not isinstance(data, Counts):
        return Sample.of(*read_symbols(data, alphabet), depth, alphabet)
    if not alphabet.is_rhythm:
        raise InputError("counts are of rhythm codes. With an alphabet, give the sequences.")
    if not data.n:
        raise InputError(_NO_SYMBOLS)
    faults = data.windows[~admissible_windows(data.windows, depth + 1)]
    if alphabet.restricted and faults.size:
        raise InputError(
            f"the counts hold {alphabet.decode(int(faults[0]), depth + 1)}, which is inadmissible. "
            'Correct the codes, or fit trees="all" if they are not rhythm codes.'
        )
    pasts = Pasts.of_windows(data.windows, data.counts, depth, alphabet.size)
    return Sample(SeenTree(pasts, alphabet), data.n, not faults.size)
