"""Digests, by which a run tells what has changed. Dates and sizes would miss too much."""

import hashlib
import json
import re
from functools import cache
from importlib import metadata
from pathlib import Path

from rhythmforest.study.layout import PACKAGE


def digest(*values: object) -> str:
    return sha256(json.dumps(values, sort_keys=True).encode())[:16]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_sha256(path: str | Path) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def library_versions() -> dict[str, str]:
    """The installed version of every library that the package needs."""
    needed = [line for line in metadata.requires("rhythmforest") or [] if "extra ==" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in needed]
    return {name: metadata.version(name) for name in names}


@cache
def source_digest(name: str) -> str:
    """The code and data of one folder or module of the package."""
    paths = [*(PACKAGE / name).rglob("*"), PACKAGE / f"{name}.py"]
    files = (path for path in paths if "__pycache__" not in path.parts and path.is_file())
    return digest({path.relative_to(PACKAGE).as_posix(): file_sha256(path) for path in files})


@cache
def code_digest(parts: tuple[str, ...]) -> str:
    """All that a step runs: these parts of the package, study/, and the libraries."""
    return digest([source_digest(part) for part in ("study", *parts)], library_versions())
