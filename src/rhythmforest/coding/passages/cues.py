"""The words and spellings that show a language, its headings and its dialogue."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

_LANGUAGES = Path(__file__).parents[2] / "languages"
_OTHER_LANGUAGES = Path(__file__).with_name("other_languages.yaml")


@dataclass(frozen=True)
class Signature:
    """What a language is recognised by. `code` is "" for one that cannot be coded."""

    name: str
    code: str
    common: frozenset[str]
    spelling: re.Pattern[str]


@dataclass(frozen=True)
class HeadingCues:
    """The words that mark headings and title pages."""

    divisions: frozenset[str]
    numbers: frozenset[str]
    sections: frozenset[str]
    ends: frozenset[str]
    particles: frozenset[str]
    imprint: frozenset[str]


@dataclass(frozen=True)
class DialogueCues:
    """The words and endings that tell a narrator's clause from a speaker's."""

    saying: frozenset[str]
    narrating: re.Pattern[str]
    speaking: frozenset[str]
    describing: re.Pattern[str]
    reporting: frozenset[str]
    subject_first: bool


@dataclass(frozen=True)
class Cues:
    """One language's `passages.yaml`. Portuguese's file explains the keys."""

    signature: Signature
    never: re.Pattern[str]
    headings: HeadingCues
    dialogue: DialogueCues


def cue_files() -> list[Path]:
    """Every file that decides what is left out of a text, whatever its language."""
    return [*_language_files().values(), _OTHER_LANGUAGES]


@cache
def cues_of(language: str) -> Cues:
    """The cues of the language with this code."""
    entries = yaml.load(_language_files()[language].read_bytes(), yaml.CBaseLoader)
    dialogue = entries["dialogue"]
    return Cues(
        _signature(entries["name"], language, entries),
        re.compile(entries["never"]),
        HeadingCues(**{key: _words(words) for key, words in entries["headings"].items()}),
        DialogueCues(
            _words(dialogue["saying"]),
            re.compile(dialogue["narrating"]),
            _words(dialogue["speaking"]),
            re.compile(dialogue["describing"]),
            _words(dialogue["reporting"]),
            dialogue["subject_first"] == "true",
        ),
    )


@cache
def signatures() -> list[Signature]:
    """Every language that can be recognised, those that can be coded first."""
    coded = {cues.signature.name: cues.signature for cues in map(cues_of, _language_files())}
    others = yaml.load(_OTHER_LANGUAGES.read_bytes(), yaml.CBaseLoader)
    return [
        *coded.values(),
        *(_signature(name, "", entries) for name, entries in others.items() if name not in coded),
    ]


@cache
def _language_files() -> dict[str, Path]:
    return {path.parents[1].name: path for path in sorted(_LANGUAGES.glob("*/data/passages.yaml"))}


def _signature(name: str, code: str, entries: dict[str, str]) -> Signature:
    return Signature(name, code, _words(entries["common"]), re.compile(entries["spelling"]))


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())
