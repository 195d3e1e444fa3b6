"""Work files, written so that a killed run or a full disk never leaves half of one."""

import json
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


@contextmanager
def replacing(path: str | Path) -> Iterator[IO[bytes]]:
    """A file that appears at `path` only once it is complete."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: str | Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def write_json(path: str | Path, value: Any) -> None:
    write_bytes(path, json.dumps(value, allow_nan=False).encode())


def read_json(path: str | Path) -> Any:
    return json.loads(Path(path).read_bytes())


def write_archive(path: str | Path, members: Iterable[tuple[str, bytes]]) -> None:
    """Many results as one work file, which is there whole or not at all."""
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in members:
            archive.writestr(zipfile.ZipInfo(name), content)


def read_archive(path: str | Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            yield name, archive.read(name)


def read_member(path: str | Path, name: str) -> bytes:
    with zipfile.ZipFile(path) as archive:
        return archive.read(name)
