"""A corpus as a work file, from which each column is read when it is first needed."""

from dataclasses import fields
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np
from safetensors.numpy import save

from rhythmforest.concordance.storage import ArrayFile
from rhythmforest.model import Array
from rhythmforest.stats.corpus import Corpus, cells, numbered


def pack(corpus: Corpus, **others: Array) -> bytes:
    """The corpus in the safetensors format, beside any `others`.

    A column of arrays is joined, with their edges. One of strings has each distinct string once.
    Counts are stored in as few bytes as they need, beside an empty array of their own type.
    """
    about = {
        each.name: getattr(corpus, each.name) for each in fields(corpus) if each.name != "read"
    }
    arrays = {"about": _json(about), **others}
    for name in corpus.names:
        column = corpus.read(name)  # which keeps no copy
        if column.dtype.kind == "i" and column.min(initial=0) == 0:
            narrow = np.min_scalar_type(column.max(initial=0))
            arrays[f"values/{name}"] = np.ascontiguousarray(column, narrow)
            arrays[f"type/{name}"] = np.zeros(0, column.dtype)
        elif column.dtype != object:
            arrays[f"values/{name}"] = np.ascontiguousarray(column)
        elif len(column) and isinstance(column[0], np.ndarray):
            arrays[f"values/{name}"] = np.concatenate(column.tolist())
            arrays[f"edges/{name}"] = np.cumsum([0, *map(len, column)])
        else:
            arrays[f"values/{name}"] = numbered(column.tolist()).astype(np.int32)
            arrays[f"strings/{name}"] = _json(list(dict.fromkeys(column.tolist())))
    return save(arrays)


def _json(value: object) -> Array:
    return np.frombuffer(msgspec.json.encode(value), np.uint8)


def open_corpus(path: str) -> Corpus:
    """The corpus in a work file. The last few are kept, since jobs in a row read the same one."""
    status = Path(path).stat()
    return _opened(str(Path(path).absolute()), status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=8)
def _opened(path: str, *version: int) -> Corpus:
    file = ArrayFile(path)

    def read(name: str) -> Array:
        if f"values/{name}" not in file.names:
            raise KeyError(name)
        values = file.read(f"values/{name}")
        if f"edges/{name}" in file.names:
            return cells(values[a:b] for a, b in pairwise(file.read(f"edges/{name}").tolist()))
        if f"strings/{name}" in file.names:
            return cells(msgspec.json.decode(file.read(f"strings/{name}").data))[values]
        if f"type/{name}" in file.names:
            return values.astype(file.read(f"type/{name}").dtype)
        return values

    return Corpus(read=read, **msgspec.json.decode(file.read("about").data))
