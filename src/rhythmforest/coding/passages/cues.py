"""The words and spellings that show a language, its headings and its dialogue."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rhythmforest.coding.language_data import LANGUAGES, language_data

_OTHER_LANGUAGES = Path(__file__).with_name("other_languages.yaml")
_READERS: dict[object, Callable[[str], object]] = {
    str: str,
    bool: lambda entry: entry == "true",
    re.Pattern[str]: re.compile,
    frozenset[str]: lambda entry: frozenset(entry.split()),
}


class Signature(NamedTuple):
    """What a language is recognised by. `code` is "" for one that cannot be coded."""

    name: str
    code: str
    common: frozenset[str]
    spelling: re.Pattern[str]


class HeadingCues(NamedTuple):
    """The words that mark headings and title pages."""

    divisions: frozenset[str]
    numbers: frozenset[str]
    sections: frozenset[str]
    ends: frozenset[str]
    particles: frozenset[str]
    imprint: frozenset[str]


class DialogueCues(NamedTuple):
    """The words and endings that tell a narrator's clause from a speaker's."""

    saying: frozenset[str]
    narrating: re.Pattern[str]
    speaking: frozenset[str]
    describing: re.Pattern[str]
    reporting: frozenset[str]
    subject_first: bool


class Cues(NamedTuple):
    """One language's `passages.yaml`. Portuguese's file explains the keys."""

    signature: Signature
    never: re.Pattern[str]
    headings: HeadingCues
    dialogue: DialogueCues


def cue_files() -> list[Path]:
    """Every file that decides what is left out of a text, whatever its language."""
    return [*map(_file_of, LANGUAGES), _OTHER_LANGUAGES]


@cache
def cues_of(language: str) -> Cues:
    """The cues of the language with this code."""
    entries = yaml.load(_file_of(language).read_bytes(), yaml.CBaseLoader)
    cues: Cues = _read(Cues, entries | {"signature": entries | {"code": language}})
    return cues


@cache
def signatures() -> list[Signature]:
    """Every language that can be recognised, those that can be coded first."""
    found = {cues.signature.name: cues.signature for cues in map(cues_of, LANGUAGES)}
    for name, entries in yaml.load(_OTHER_LANGUAGES.read_bytes(), yaml.CBaseLoader).items():
        found.setdefault(name, _read(Signature, entries | {"name": name, "code": ""}))
    return list(found.values())


def _file_of(language: str) -> Path:
    return language_data(language).folder / "data" / "passages.yaml"


def _read(kind: Any, entry: Any) -> Any:
    """An entry of a YAML file as a value of the type `kind`, which may be a class above."""
    if kind in _READERS:
        return _READERS[kind](entry)
    return kind(*(_read(field, entry[key]) for key, field in kind.__annotations__.items()))
