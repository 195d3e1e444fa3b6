"""Work files that hold a JSON value, and for each of its records an array in each column."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from safetensors.numpy import save

from rhythmforest.concordance.storage import ArrayFile
from rhythmforest.model import Array

Value = TypeVar("Value")


def pack(value: object, columns: Mapping[str, Sequence[Array]], **whole: Array) -> bytes:
    """A file in the safetensors format. Arrays given as `whole` are stored as they are."""
    arrays = {"json": np.frombuffer(msgspec.json.encode(value), np.uint8), **whole}
    for name, cells in columns.items():
        arrays[name] = np.concatenate(cells) if len(cells) else np.zeros(0)
        arrays[f"{name}_edges"] = np.cumsum([0, *map(len, cells)])
    return save(arrays)


class Store:
    """Each part of the file is read when it is first asked for."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._array = ArrayFile(path).read
        self._read: dict[str, Any] = {}

    def value(self, kind: type[Value]) -> Value:
        if "json" not in self._read:
            self._read["json"] = msgspec.json.decode(self._array("json").data, type=kind)
        found: Value = self._read["json"]
        return found

    def column(self, name: str) -> list[Array]:
        if name not in self._read:
            joined, edges = self._array(name), self._array(f"{name}_edges").tolist()
            self._read[name] = [joined[start:stop] for start, stop in pairwise(edges)]
        cells: list[Array] = self._read[name]
        return cells


def open_store(path: str) -> Store:
    """A worker keeps the last few, since many jobs in a row read the same one."""
    status = Path(path).stat()
    return _kept(str(Path(path).absolute()), status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=6)
def _kept(path: str, *identity: int) -> Store:
    return Store(path)
