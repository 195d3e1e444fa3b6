"""Digests, by which a run tells what has changed. Dates and sizes would miss too much."""

import hashlib
import json
import re
from functools import cache
from importlib import metadata
from pathlib import Path

from rhythmforest.study.layout import PACKAGE

_IMPORT = re.compile(rb"(?m)^ *from rhythmforest\b([\w.]*) import (\([^)]*|.*)")
# These packages read data files, or import their parts by name, so all their files count.
_WHOLE = {"readers": ["readers"], "report": ["report"], "coding": ["coding", "languages"]}


def digest(*values: object) -> str:
    """A short hash of any values that JSON can hold."""
    return sha256(json.dumps(values, sort_keys=True).encode())[:16]


def sha256(content: bytes) -> str:
    """The SHA-256 of some bytes, in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def file_sha256(path: str | Path) -> str:
    """The SHA-256 of a file, in hexadecimal."""
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def library_versions() -> dict[str, str]:
    """The installed version of the package, and of every library that it needs."""
    needed = [line for line in metadata.requires("rhythmforest") or [] if "extra ==" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in needed]
    return {name: metadata.version(name) for name in ("rhythmforest", *names)}


@cache
def source_digest(folder: str) -> str:
    """A digest of the code and data in one folder of the package."""
    return digest({name: _source(name)[0] for name in _files_in(folder)})


@cache
def code_digest(*modules: str) -> str:
    """A digest of all that these modules run: `code_files`, and the versions of the libraries."""
    return digest({name: _source(name)[0] for name in code_files(*modules)}, library_versions())


def code_files(*modules: str) -> set[str]:
    """The package's files that these modules import, at any remove, with the data that they read.

    A module is named as within the package, such as stats.welch.
    """
    found: set[str] = set()
    waiting = {name for module in modules for name in _files_of(module)}
    while waiting:
        found |= waiting
        waiting = set().union(*(_source(name)[1] for name in waiting)) - found
    return found


@cache
def _files_of(module: str) -> list[str]:
    """The files that importing a module reads first; none if there is no such module."""
    top, *parts = module.split(".")
    if top in _WHOLE or (top == "analyses" and not parts):
        return [name for folder in _WHOLE.get(top, [top]) for name in _files_in(folder)]
    path = "/".join([top, *parts])
    return [name for name in (f"{path}.py", f"{path}/__init__.py") if (PACKAGE / name).is_file()]


@cache
def _files_in(folder: str) -> list[str]:
    paths = (path for path in (PACKAGE / folder).rglob("*") if "__pycache__" not in path.parts)
    return [path.relative_to(PACKAGE).as_posix() for path in paths if path.is_file()]


@cache
def _source(name: str) -> tuple[str, set[str]]:
    """A file's hash, and the files that it imports."""
    content = (PACKAGE / name).read_bytes()
    modules = [
        f"{module.decode()}.{member}".strip(".")
        for module, members in (_IMPORT.findall(content) if name.endswith(".py") else ())
        for member in ["", *re.findall(r"\b[a-z_]+\b", members.decode())]
    ]
    return sha256(content), set().union(*map(_files_of, filter(None, modules)))
