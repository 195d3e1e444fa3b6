"""Digests for the names of work files: whatever can change a file's content changes its name."""

import hashlib
import json
import re
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from rhythmforest.study.layout import PACKAGE


def digest(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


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
def _package_digest(name: str) -> str:
    files = (path for path in (PACKAGE / name).rglob("*") if path.is_file())
    sources = (path for path in files if "__pycache__" not in path.parts)
    return digest({path.relative_to(PACKAGE).as_posix(): file_sha256(path) for path in sources})


def code_digest(*packages: str) -> str:
    """The code and data of these subpackages, of the steps that call them, and the libraries."""
    return digest(
        [_package_digest(name) for name in ("study", "steps", *packages)], library_versions()
    )
