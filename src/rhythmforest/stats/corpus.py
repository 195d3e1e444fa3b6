"""A corpus as columns: metadata and counts with a row for each text, and codes on demand."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Self

import numpy as np

from rhythmforest.model import Array, Bools, Ints

METADATA = "metadata/"  # starts the name of each column that the user's sheets fill


def cells(values: Iterable[Any]) -> Array:
    """A column of Python objects, such as strings, dictionaries or arrays of different lengths."""
    return np.fromiter(values, object)


def numbered(keys: Iterable[Hashable]) -> Ints:
    """For each key, its number among the distinct keys, in the order in which they first come."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int64)


@dataclass(frozen=True, eq=False)
class Columns:
    """A table whose columns are arrays, each read or computed when it is first asked for."""

    size: int
    read: Callable[[str], Array]

    @cached_property
    def _column(self) -> Callable[[str], Array]:
        return cache(self.read)

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, name: str) -> Array:
        return self._column(name)

    def take(self, rows: Ints | Bools | Sequence[int] | slice) -> Self:
        """The table with just these rows, given by position or by a mask."""
        places = np.arange(self.size)[rows if isinstance(rows, slice) or len(rows) else slice(0)]
        return replace(self, size=len(places), read=lambda name: self[name][places])


@dataclass(frozen=True, eq=False)
class Corpus(Columns):
    """Coded texts, one to a row. `names` lists the columns, which docs/architecture.md describes.

    `name` is "" for a study's main corpus. `group_by` and `strata` name the columns of metadata
    that gave the groups and the strata. `notices` has the names that a run points out, by kind.
    """

    names: tuple[str, ...] = ()
    name: str = ""
    group_by: str = "variety"
    strata: Sequence[str] = ()
    notices: Sequence[tuple[str, list[str]]] = field(default_factory=list)

    @classmethod
    def of(cls, columns: Mapping[str, Array], **about: Any) -> Self:
        """The corpus with these columns. `about` gives the fields from `name` on."""
        size = len(next(iter(columns.values())))
        return cls(size, columns.__getitem__, tuple(columns), **about)

    @classmethod
    def joined(cls, parts: Sequence["Corpus"]) -> Self:
        """The rows of several corpora that have the same columns."""

        def read(name: str) -> Array:
            return np.concatenate([part[name] for part in parts])

        return cls(sum(map(len, parts)), read, parts[0].names)

    def assign(self, columns: Mapping[str, Array]) -> Self:
        """The corpus with these columns added, or in place of those of the same names."""

        def read(name: str) -> Array:
            return columns[name] if name in columns else self[name]

        return replace(self, read=read, names=tuple(dict.fromkeys([*self.names, *columns])))

    def value(self, column: str) -> Array:
        """Each text's cell in a column of metadata, as text; empty where it has none."""
        name = METADATA + column
        return self[name] if name in self.names else np.full(self.size, "", object)

    @property
    def metadata(self) -> dict[str, Array]:
        """Every column of metadata, by the name that the sheets give it."""
        own = (name for name in self.names if name.startswith(METADATA))
        return {name.removeprefix(METADATA): self[name] for name in own}

    @property
    def is_studied(self) -> Bools:
        """For each text, whether it is compared: it has a group, and is no sample."""
        return np.asarray((self["kind"] != "sample") & (self["group"] != ""))

    @cached_property
    def studied(self) -> Self:
        """The texts that are compared."""
        return self.take(self.is_studied)

    @cached_property
    def samples(self) -> Self:
        """The texts that are only placed beside the others, and are in no fit or test."""
        return self.take(self["kind"] == "sample")
