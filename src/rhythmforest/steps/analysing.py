"""An analysis's inputs → its tables. What each one computes is in its own folder."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

import msgspec

from rhythmforest.steps.texts.corpus import load_corpus
from rhythmforest.tables import declared_tables


def analyse(analysis: str, output: list[str], **given: Any) -> Iterator[tuple[str, bytes]]:
    """`given` has the card's values as JSON, and the paths of the rule's named inputs."""
    compute = import_module(f"rhythmforest.analyses.{analysis}.compute").compute
    types = compute.__annotations__
    arguments = {name: _load(value, types.get(name, Any)) for name, value in given.items()}
    results = compute(**arguments)
    for path in output:
        table = declared_tables()[Path(path).stem]
        yield path, table.to_csv(results[table.name])


def _load(value: msgspec.Raw | str | list[str], kind: Any) -> object:
    """An input as the `kind` that the analysis wants. Any other file is left to it, as a path."""
    if isinstance(value, list):
        return [_load(each, next(iter(get_args(kind)), Any)) for each in value]
    if isinstance(value, msgspec.Raw):
        return msgspec.json.decode(value, type=kind)
    path = Path(value)
    if path.name == "corpus.arrays":
        return load_corpus(value)
    if path.suffix == ".csv":
        return declared_tables()[path.stem].rows(path.read_bytes())
    return msgspec.json.decode(path.read_bytes(), type=kind) if path.suffix == ".json" else value
