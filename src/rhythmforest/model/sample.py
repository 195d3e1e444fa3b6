"""What every fit does first: check its texts or counts, and count them."""

from dataclasses import dataclass

from rhythmforest.errors import InputError
from rhythmforest.model.admissibility import Inadmissible, admissible_windows, check_sequences
from rhythmforest.model.counts import Counts, count_contexts
from rhythmforest.model.limits import DEFAULT_DEPTH, MAX_DEPTH, choice, whole_number
from rhythmforest.model.symbols import Symbols, Texts, as_sequences
from rhythmforest.model.trees.contexts import FAMILIES
from rhythmforest.model.windows import window_string

_NO_SYMBOLS = "there are no symbols to fit. Give at least one text that is not empty."


@dataclass(frozen=True)
class Sample:
    """Counts, and whether they are of rhythm codes, which a simulation must then be too."""

    counts: Counts
    admissible: bool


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


def read_texts(data: Texts, trees: str) -> tuple[list[Symbols], bool]:
    """The texts as arrays, and whether they are admissible, as trees="rhythm" demands."""
    if isinstance(data, Counts):
        raise InputError("this method needs the texts' symbols, not their counts.")
    choice("trees", trees, FAMILIES)
    sequences = as_sequences(data)
    if not any(map(len, sequences)):
        raise InputError(_NO_SYMBOLS)
    try:
        check_sequences(sequences)
    except Inadmissible:
        if trees == "rhythm":
            raise
        return sequences, False
    return sequences, True


def read_sample(data: Texts | Counts, depth: int, trees: str) -> Sample:
    if not isinstance(data, Counts):
        sequences, admissible = read_texts(data, trees)
        return Sample(count_contexts(sequences, depth), admissible)
    if not data.n:
        raise InputError(_NO_SYMBOLS)
    faults = data.windows[~admissible_windows(data.windows, depth + 1)]
    if choice("trees", trees, FAMILIES) == "rhythm" and faults.size:
        raise InputError(
            f"the counts hold {window_string(int(faults[0]), depth + 1)}, which is inadmissible. "
            'Correct the codes, or fit trees="all" if they are not rhythm codes.'
        )
    return Sample(data, not faults.size)
