"""What the concordance keeps of a source file's texts, as arrays for one .npz file.

An array with a part for each text comes with `<name>_bounds`, where the parts begin and end.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from rhythmforest.concordance.measures import measure_sums
from rhythmforest.model import Ints, Symbols

if TYPE_CHECKING:
    from rhythmforest.coding import Alignment

Array = NDArray[Any]


def arrays_for(texts: Sequence[tuple[Sequence[Symbols], "Alignment | None"]]) -> dict[str, Array]:
    """From each text's sequences and, if it was coded from words, the alignment of the two."""
    arrays = {"measure_sums": measure_sums([sequences for sequences, _ in texts])}
    return arrays | word_arrays(texts)


def word_arrays(texts: Sequence[tuple[Sequence[Symbols], "Alignment | None"]]) -> dict[str, Array]:
    """The texts share one vocabulary: the distinct words with their syllables and notes."""
    if all(alignment is None for _, alignment in texts):
        return {}
    vocabulary: dict[tuple[str, str, str], int] = {}
    parts: dict[str, list[Array]] = defaultdict(list)
    for sequences, alignment in texts:
        own = {} if alignment is None else _parts(sequences[0], alignment, vocabulary)
        for name, dtype in _PARTS.items():
            parts[name].append(np.asarray(own.get(name, ()), dtype))
    arrays = {name: np.concatenate(parts[name]) for name in _PARTS}
    for name in _PARTS:
        arrays[f"{name}_bounds"] = np.cumsum([0, *map(len, parts[name])])
    for column, name in enumerate(("readings", "syllables", "notes")):
        arrays[name] = _encoded("".join([f"{entry[column]}\n" for entry in vocabulary]))
    arrays["sizes"] = np.array([entry[1].count(".") + 1 for entry in vocabulary], np.int32)
    arrays["known"] = np.array([alignment is not None for _, alignment in texts])
    return {f"words_{name}": array for name, array in arrays.items()}


_PARTS = {
    "written": np.uint8,
    "spoken": np.uint8,
    "omitted": np.uint8,
    "ids": np.int32,
    "starts": np.int32,
    "stops": np.int32,
    "first_symbols": np.int32,
}


def _parts(
    symbols: Symbols, alignment: "Alignment", vocabulary: dict[tuple[str, str, str], int]
) -> dict[str, Array]:
    """One text's part of each array. Its new words are added to `vocabulary`."""
    entries = [
        (word.reading.lower(), ".".join(word.syllables).lower(), word.note)
        for word in alignment.words
    ]
    numbers = np.array([vocabulary.setdefault(entry, len(vocabulary)) for entry in entries], int)
    spoken = np.array([f"{entry[0]} " for entry in entries], object)[alignment.word_ids]
    last_words = np.searchsorted(alignment.first_symbols, np.flatnonzero(symbols == 4)) - 1
    spoken[last_words] = [f"{word[:-1]}\n" for word in spoken[last_words]]
    omitted = [f"{start} {stop} {kind}\n" for start, stop, kind in alignment.omitted]
    return {
        "written": _encoded(alignment.text),
        "spoken": _encoded("".join(spoken.tolist())),
        "omitted": _encoded("".join(omitted)),
        "ids": numbers[alignment.word_ids],
        "starts": alignment.starts,
        "stops": alignment.stops,
        "first_symbols": alignment.first_symbols,
    }


def _encoded(text: str) -> Array:
    return np.frombuffer(text.encode(errors="replace"), np.uint8)


def _decoded(array: Array) -> str:
    return array.tobytes().decode()


class WordFile:
    """The words of one source file. Each array is read when it is first needed."""

    def __init__(self, read: Callable[[str], Array]) -> None:
        self._read = cache(read)

    @classmethod
    def at(cls, path: str) -> Self:
        def read(key: str) -> Array:
            with np.load(path) as arrays:
                return np.asarray(arrays[key])

        return cls(read)

    def words(self, position: int) -> "Words | None":
        """None for a text that came as codes."""
        return Words(self, position) if len(self._known) and self._known[position] else None

    def array(self, name: str) -> Array:
        return self._read(f"words_{name}")

    @cached_property
    def _known(self) -> Array:
        try:
            return self.array("known")
        except KeyError:
            return np.zeros(0, bool)

    @cached_property
    def reading_lines(self) -> str:
        """The vocabulary as it is spoken, a word to a line."""
        return _decoded(self.array("readings"))

    @cached_property
    def readings(self) -> list[str]:
        return self.reading_lines.split("\n")[:-1]

    @cached_property
    def syllables(self) -> list[str]:
        """Each word's syllables, with dots between them."""
        return _decoded(self.array("syllables")).split("\n")[:-1]

    @cached_property
    def notes(self) -> list[str]:
        return _decoded(self.array("notes")).split("\n")[:-1]


@dataclass(frozen=True, eq=False)
class Words:
    """One text's words. The arrays have an item for each spoken word."""

    file: WordFile
    position: int

    @cached_property
    def written(self) -> str:
        return _decoded(self._part("written"))

    @cached_property
    def spoken(self) -> str:
        """The words in lower case, a sentence to a line."""
        return _decoded(self._part("spoken"))

    @cached_property
    def omitted(self) -> list[tuple[int, int, str]]:
        """Start, stop and kind of each passage of `written` that was not coded."""
        lines = (line.split(" ", 2) for line in _decoded(self._part("omitted")).splitlines())
        return [(int(start), int(stop), kind) for start, stop, kind in lines]

    @cached_property
    def ids(self) -> Ints:
        """Places in the file's vocabulary."""
        return self._part("ids")

    @cached_property
    def starts(self) -> Ints:
        """Places in `written`. Words that are read from one written form share them."""
        return self._part("starts")

    @cached_property
    def stops(self) -> Ints:
        return self._part("stops")

    @cached_property
    def first_symbols(self) -> Ints:
        return self._part("first_symbols")

    @cached_property
    def last_symbols(self) -> Ints:
        """Where vowels are joined, a word's last symbol is the next one's first."""
        return np.asarray(self.first_symbols + self.file.array("sizes")[self.ids] - 1)

    def _part(self, name: str) -> Array:
        start, stop = self.file.array(f"{name}_bounds")[self.position : self.position + 2]
        return self.file.array(name)[start:stop]
