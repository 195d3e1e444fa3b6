"""An analysis's inputs → its tables. What each one computes is in its own folder."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from rhythmforest.steps.texts.corpus import load_corpus
from rhythmforest.tables import declared_tables


def analyse(analysis: str, output: list[str], **given: Any) -> Iterator[tuple[str, bytes]]:
    """`given` has the card's values as JSON, and the paths of the rule's named inputs."""
    compute = import_module(f"rhythmforest.analyses.{analysis}.compute").compute
    types = compute.__annotations__
    arguments = {
        name: msgspec.convert(_load(value), types.get(name, Any))
        if _is_json(value)
        else _load(value)
        for name, value in given.items()
    }
    results = compute(**arguments)
    for path in output:
        table = declared_tables()[Path(path).stem]
        yield path, table.to_csv(results[table.name])


def _is_json(value: msgspec.Raw | str | list[str]) -> bool:
    paths = value if isinstance(value, list) else [value]
    return bool(paths) and all(
        isinstance(path, msgspec.Raw) or path.endswith(".json") for path in paths
    )


def _load(value: msgspec.Raw | str | list[str]) -> object:
    """An input as the analysis wants it. A file of any other kind is left to it, as a path."""
    if isinstance(value, list):
        return list(map(_load, value))
    if isinstance(value, msgspec.Raw):
        return msgspec.json.decode(value)
    path = Path(value)
    if path.name == "corpus.arrays":
        return load_corpus(value)
    if path.suffix == ".csv":
        return declared_tables()[path.stem].rows(path.read_bytes())
    return msgspec.json.decode(path.read_bytes()) if path.suffix == ".json" else value
