"""What the concordance keeps of a source file's texts, as arrays for its work file.

The arrays of _PARTS have a part for each text. `bounds` has a column for each of them, which says
where its parts begin and end.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

import numpy as np
from safetensors import safe_open

from rhythmforest.errors import InputError
from rhythmforest.model import SENTENCE_END, Array, Ints, Symbols

if TYPE_CHECKING:
    from rhythmforest.coding import Alignment

_PARTS = {
    "written": np.uint8,
    "spoken": np.uint8,
    "omitted": np.uint8,
    "ids": np.int32,
    "starts": np.int32,
    "stops": np.int32,
    "first_symbols": np.int32,
}
_Value = TypeVar("_Value")
_SMALL_FILE = 500_000  # bytes
_NO_IDS = np.zeros(0, np.int32)


def word_arrays(texts: Sequence[tuple[Symbols, "Alignment | None"]]) -> dict[str, Array]:
    """From each text's codes and, if it was coded from words, the alignment of the two.

    The texts share one vocabulary: a line for each distinct reading, syllables and note.
    """
    if all(alignment is None for _, alignment in texts):
        return {}
    vocabulary: defaultdict[str, int] = defaultdict(count().__next__)  # numbers each new line
    ids = [_ids(each, vocabulary) if each else _NO_IDS for _, each in texts]
    fields = "\t".join(vocabulary).split("\t") if vocabulary else []
    readings, syllables, notes = ("\n".join([*fields[column::3], ""]) for column in range(3))
    by_id = np.array(fields[::3], object)
    own = [
        _parts(symbols, each, own_ids, by_id) if each else {}
        for (symbols, each), own_ids in zip(texts, ids, strict=True)
    ]
    arrays = {
        name: np.concatenate([np.asarray(parts.get(name, ()), dtype) for parts in own])
        for name, dtype in _PARTS.items()
    }
    lengths = [[len(parts.get(name, ())) for name in _PARTS] for parts in [{}, *own]]
    arrays["bounds"] = np.cumsum(lengths, axis=0)
    arrays["readings"], arrays["notes"] = _encoded(readings), _encoded(notes)
    arrays["syllables"] = _encoded(syllables.replace(" ", "."))
    arrays["sizes"] = _sizes(arrays["syllables"])
    return {f"words_{name}": array for name, array in arrays.items()}


def _ids(alignment: "Alignment", vocabulary: defaultdict[str, int]) -> Array:
    """Each spoken word's place in `vocabulary`, to which the new ones are added."""
    lines = alignment.words
    numbers = np.fromiter(map(vocabulary.__getitem__, lines), np.int32, len(lines))
    return numbers.take(alignment.word_ids)


def _parts(
    symbols: Symbols, alignment: "Alignment", ids: Array, readings: Array
) -> dict[str, Array]:
    """One text's part of each array."""
    spoken = _encoded("\t".join([*readings.take(ids).tolist(), ""])).copy()
    gaps = np.flatnonzero(spoken == ord("\t"))
    last_words = alignment.first_symbols.searchsorted(np.flatnonzero(symbols == SENTENCE_END)) - 1
    spoken[gaps], spoken[gaps[last_words]] = ord(" "), ord("\n")
    omitted = [f"{start} {stop} {kind}\n" for start, stop, kind in alignment.omitted]
    return {
        "written": _encoded(alignment.text),
        "spoken": spoken,
        "omitted": _encoded("".join(omitted)),
        "ids": ids,
        "starts": alignment.starts,
        "stops": alignment.stops,
        "first_symbols": alignment.first_symbols,
    }


def _sizes(syllables: Array) -> Array:
    """The number of syllables on each line."""
    ends = syllables.compress((syllables == ord(".")) | (syllables == ord("\n")))
    return np.diff(np.flatnonzero(ends == ord("\n")), prepend=-1).astype(np.int32)


def _encoded(text: str) -> Array:
    return np.frombuffer(text.encode(errors="replace"), np.uint8)


def _decoded(array: Array) -> str:
    return array.tobytes().decode()


class ArrayFile:
    """A work file of arrays, open only while one is read: Windows cannot replace an open file.

    `names` lists its arrays of `words`, or else the others. A small file's are all read at once,
    which is quicker than opening it for each.
    """

    def __init__(self, path: str, words: bool = False) -> None:
        self._path = Path(path).absolute()
        self._version = *_, size = self._version_now()
        with safe_open(self._path, "np", backend="pread") as file:
            self.names = [name for name in file.offset_keys() if name.startswith("words_") == words]
            early = self.names if size < _SMALL_FILE else []
            self._arrays: dict[str, Array] = {name: file.get_tensor(name) for name in early}

    def read(self, name: str) -> Array:
        """One array. It is refused if a run has replaced the file, lest two versions be mixed."""
        if name in self._arrays:
            return self._arrays[name]
        with suppress(FileNotFoundError), safe_open(self._path, "np", backend="pread") as file:
            if self._version_now() == self._version:
                array: Array = file.get_tensor(name)
                return array
        raise InputError("A run has changed the study since it was opened. Open it again.")

    def _version_now(self) -> tuple[int, ...]:
        status = self._path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size


def _stored(name: str, decode: Callable[[Array], _Value]) -> "cached_property[_Value]":
    """An attribute that is decoded from its owner's `array` of this name when first needed."""
    return cached_property(lambda owner: decode(owner.array(name)))


def _as_it_is(array: Array) -> Array:
    return array


def _lines(array: Array) -> list[str]:
    return _decoded(array).split("\n")[:-1]


def _stretches(array: Array) -> list[tuple[int, int, str]]:
    return [(int(a), int(b), kind) for a, b, kind in (line.split(" ", 2) for line in _lines(array))]


class WordFile:
    """The words of one source file, and their vocabulary. Each array is read when first needed."""

    readings = _stored("readings", _lines)  # each word of the vocabulary as it is spoken
    reading_lines = _stored("readings", _decoded)  # the same, a word to a line
    syllables = _stored("syllables", _lines)  # with dots between them
    notes = _stored("notes", _lines)  # guessed, restored, spelled_out or empty

    def __init__(self, names: Collection[str], read: Callable[[str], Array]) -> None:
        self._has_words = "words_bounds" in names
        self.array = cache(lambda name: read(f"words_{name}"))

    @classmethod
    def at(cls, path: str) -> Self:
        """The words in the work file at this path."""
        file = ArrayFile(path, words=True)
        return cls(file.names, file.read)

    def words(self, position: int) -> "Words | None":
        """None for a text that came as codes, of which nothing is stored."""
        if self._has_words:
            starts, stops = self.array("bounds")[position : position + 2].tolist()
            if starts != stops:
                return Words(self, dict(zip(_PARTS, map(slice, starts, stops), strict=True)))
        return None


@dataclass(frozen=True, eq=False)
class Words:
    """One text's words. The arrays have an item for each spoken word."""

    file: WordFile
    parts: Mapping[str, slice]

    written = _stored("written", _decoded)
    spoken = _stored("spoken", _decoded)  # in lower case, a sentence to a line
    omitted = _stored("omitted", _stretches)  # start, stop and kind of what was not coded
    ids = _stored("ids", _as_it_is)  # places in the file's vocabulary
    starts = _stored("starts", _as_it_is)  # places in `written`, shared by the words of one form
    stops = _stored("stops", _as_it_is)
    first_symbols = _stored("first_symbols", _as_it_is)  # places in the codes

    @cached_property
    def last_symbols(self) -> Ints:
        """Where vowels are joined, a word's last symbol is the next one's first."""
        return np.asarray(self.first_symbols + self.file.array("sizes")[self.ids] - 1)

    def array(self, name: str) -> Array:
        """The text's part of one of its file's arrays."""
        part: Array = self.file.array(name)[self.parts[name]]
        return part
