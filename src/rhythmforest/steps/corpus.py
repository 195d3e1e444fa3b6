"""The whole study's codes and counts in one work file, which every analysis starts from."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.inference import Text
from rhythmforest.model import Counts
from rhythmforest.study.files import replacing

_ARRAYS = ("symbols", "lengths", "windows", "counts", "triples")


@dataclass(frozen=True)
class Entry:
    """A text's description beside its codes."""

    row: dict[str, Any]
    text: Text


def save_corpus(
    path: str, description: dict[str, Any], arrays: Sequence[Mapping[str, NDArray[Any]]]
) -> None:
    """`arrays` has an item for each of `description["texts"]`."""
    joined: dict[str, Any] = {
        "description": np.frombuffer(json.dumps(description).encode(), np.uint8)
    }
    for name in _ARRAYS:
        joined[name] = np.concatenate([text[name] for text in arrays])
        joined[f"{name}_ends"] = np.cumsum([len(text[name]) for text in arrays])
    with replacing(path) as file:
        np.savez(file, **joined)


def load_description(path: str) -> dict[str, Any]:
    with np.load(path) as file:
        return dict(json.loads(file["description"].tobytes()))


def load_corpus(path: str) -> list[Entry]:
    description = load_description(path)
    with np.load(path) as file:
        columns = [np.split(file[name], file[f"{name}_ends"][:-1]) for name in _ARRAYS]
    entries = []
    for row, symbols, lengths, windows, counts, triples in zip(
        description["texts"], *columns, strict=True
    ):
        text = Text(
            row["text_id"],
            row["group"],
            row["unit"],
            tuple(np.split(symbols, np.cumsum(lengths)[:-1])),
            triples,
            Counts(description["depth"], len(symbols), windows, counts),
            row["year"],
            row["stratum"],
            traits(row["format"], row["account"]) | {"source": row["columns"]["source"]},
        )
        entries.append(Entry(row, text))
    return entries


def separate_texts(text: Text) -> list[Text]:
    """In a coded file without an author, each part between `>` marks is a unit of its own."""
    if text.author or len(text.sequences) == 1:
        return [text]
    known = {"year": text.year, "stratum": text.stratum, "traits": text.traits}
    return [
        Text.of(f"{text.text_id} #{number}", text.group, "", [part], text.counts.depth, **known)
        for number, part in enumerate(text.sequences, 1)
    ]


def traits(file_format: str, account: Mapping[str, Any] | None) -> dict[str, str | float]:
    """What may go with the groups and yet be no rhythm."""
    found: dict[str, str | float] = {"format": file_format}
    if account:
        for name in ("restored", "guessed"):
            found[f"{name}_share"] = account[name] / max(account["words"], 1)
    return found
