"""Profiles: the conventions on which phonologists differ, as YAML files."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rhythmforest.coding.characters import fold
from rhythmforest.coding.tables import DATA
from rhythmforest.errors import InputError

PROFILES = tuple(sorted(path.stem for path in (DATA / "profiles").glob("*.yaml")))
MARKS = ".?!…;:,"
_CHOICES = ("suffixes", "mesoclisis", "acronyms")
_REQUIRED = ("unstressed", "sentence_ends", *_CHOICES)
_KEYS = ("name", "extends", "also_unstressed", "stressed", *_REQUIRED)


@dataclass(frozen=True)
class Profile:
    """`suffixes`, `mesoclisis` and `acronyms` are "one" prosodic word or "several"."""

    name: str
    unstressed: tuple[str, ...]
    sentence_ends: tuple[str, ...]
    suffixes: str
    mesoclisis: str
    acronyms: str


def load_profile(name_or_path: str | Path) -> Profile:
    """A built-in profile by its name, or the user's own by the path of its file."""
    path = _locate(name_or_path, Path())
    return _built_in(path) if path.parent == DATA / "profiles" else _load(path, ())


@cache
def _built_in(path: Path) -> Profile:
    return _load(path, ())


def _locate(name_or_path: str | Path, folder: Path) -> Path:
    if (name := str(name_or_path).strip().lower()) in PROFILES:
        return DATA / "profiles" / f"{name}.yaml"
    return folder / name_or_path


def _load(path: Path, heirs: tuple[Path, ...]) -> Profile:
    entries = _read(path)
    if path.resolve() in heirs:
        raise InputError(f"{path}: the profile extends itself. Extend {PROFILES[0]} instead.")
    if "extends" in entries:
        parent = _load(_locate(str(entries["extends"]), path.parent), (*heirs, path.resolve()))
        entries = {key: getattr(parent, key) for key in _REQUIRED} | entries
    if missing := [key for key in _REQUIRED if key not in entries]:
        raise InputError(
            f"{path}: the profile lacks {', '.join(missing)}. "
            f"Add them, or the line `extends: {PROFILES[0]}`."
        )

    def words(key: str) -> set[str]:
        return set(fold(_joined(path, key, entries.get(key, ""))).replace(",", " ").split())

    ends = _joined(path, "sentence_ends", entries["sentence_ends"]).replace("...", "…")
    marks = set("".join(ends.split()))
    if strange := marks - set(MARKS):
        raise InputError(
            f"{path}: sentence_ends has {' '.join(sorted(strange))}. Choose from {' '.join(MARKS)}"
        )
    choices = {key: str(entries[key]).lower() for key in _CHOICES}
    for key, value in choices.items():
        if value not in {"one", "several"}:
            raise InputError(f"{path}: {key} is {entries[key]!r}. Write `one` or `several`.")
    return Profile(
        name=" ".join(str(entries.get("name", path.stem)).split()),
        unstressed=tuple(
            sorted((words("unstressed") | words("also_unstressed")) - words("stressed"))
        ),
        sentence_ends=tuple(sorted(marks)),
        **choices,
    )


def _read(path: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps every value a string: to other loaders the word `no` means False.
        entries = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise InputError(
            f"{path}: no such profile ({error.strerror}). "
            f"Give {', '.join(PROFILES)} or the path of a YAML file."
        ) from error
    except yaml.YAMLError as error:
        raise InputError(
            f"{path}: not valid YAML ({' '.join(str(error).split())}). "
            "Save it as UTF-8, with punctuation marks inside quotes."
        ) from error
    if not isinstance(entries, dict):
        raise InputError(f"{path}: a profile is lines of `key: value`, as `extends: galves2012`.")
    for key in entries:
        if key not in _KEYS:
            choices = get_close_matches(key.lower(), _KEYS, n=1) or _KEYS
            raise InputError(f"{path}: unknown key {key!r}. Use {', '.join(choices)}.")
    return entries


def _joined(path: Path, key: str, value: Any) -> str:
    """A list of words or marks, which may be written as a YAML list or on one line."""
    items = [value] if isinstance(value, str) else value
    if isinstance(items, dict) or not all(isinstance(item, str) for item in items):
        raise InputError(f"{path}: {key} must be a plain list. Put it on one line, in quotes.")
    return " ".join(items)
