"""Profiles: the conventions on which phonologists differ, as YAML files."""

import re
from dataclasses import asdict, dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from rhythmforest.coding.characters import lowered
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE, LanguageData, language_data
from rhythmforest.errors import InputError
from rhythmforest.yaml_files import parse_yaml

COMMON_PROFILE = "prosodic"  # every language has it

_SCHEMA = Path(__file__).with_name("profile.schema.yaml")
_CHOICES = (
    "suffixes",
    "mesoclisis",
    "acronyms",
    "lean_across_punctuation",
    "stranded_words",
    "vowels_across_words",
)
_YES_OR_NO = {"true": "yes", "false": "no"}


@dataclass(frozen=True)
class Profile:
    """The conventions of one coding. profile.schema.yaml has each setting's values."""

    name: str
    unstressed: tuple[str, ...]
    sentence_ends: tuple[str, ...]
    suffixes: str
    mesoclisis: str
    acronyms: str
    lean_backwards: tuple[str, ...] = ()  # some of `unstressed`
    lean_across_punctuation: str = "yes"
    stranded_words: str = "lean"
    vowels_across_words: str = "separate"

    def joined(self) -> "Profile":
        """The same conventions, with vowels joined across words."""
        if self.vowels_across_words == "joined":
            return self
        return replace(self, name=f"{self.name}-joined", vowels_across_words="joined")


def load_profile(
    profile: str | Path | Profile | None = None, language: str = DEFAULT_LANGUAGE
) -> Profile:
    """A built-in profile by its name, the user's own by its path, or the language's default."""
    if isinstance(profile, Profile):
        return profile
    data = language_data(language)
    return _load(profile or data.default_profile, Path(), data, ())


def _load(name: str | Path, folder: Path, data: LanguageData, heirs: tuple[Path, ...]) -> Profile:
    """The profile of this name, or at this path from `folder`. `heirs` extend it."""
    if built_in := data.profiles.get(str(name).strip().lower()):
        return _built_in(built_in, data)
    path = folder / name
    try:
        entries = parse_yaml(path.read_bytes(), path)
    except OSError as error:
        raise InputError(
            f"{path}: no such profile of {data.name} ({error.strerror}). "
            f"Give {', '.join(data.profiles)} or the path of a YAML file."
        ) from error
    if path.resolve() in heirs:
        raise InputError(f"{path}: the profile extends itself. Extend {data.default_profile}.")
    check_entries(entries, path)
    return _build(entries, path, data, heirs)


@cache
def _built_in(path: Path, data: LanguageData) -> Profile:
    return _build(parse_yaml(path.read_bytes(), path), path, data, ())


def check_entries(entries: dict[str, Any], path: Path) -> None:
    """Raise InputError, naming the file, if a profile's entries break the schema."""
    import jsonschema  # slow to import, and the built-in profiles are checked by a test
    import yaml

    schema = yaml.safe_load(_SCHEMA.read_bytes())
    keys = schema["properties"]
    for error in jsonschema.Draft202012Validator(schema).iter_errors(entries):
        if error.path:
            key = error.path[0]
            fault = f"{key} is {entries[key]!r}, but must be {keys[key]['description']}"
        elif unknown := [key for key in entries if key not in keys]:
            choices = get_close_matches(unknown[0].lower(), keys, n=1) or keys
            fault = f"unknown key {unknown[0]!r}. Use {', '.join(choices)}"
        else:
            fault = f"{error.message}. Add it, or the line `extends: ` with a profile's name"
        raise InputError(f"{path}: {fault}.")


def _build(
    entries: dict[str, Any], path: Path, data: LanguageData, heirs: tuple[Path, ...]
) -> Profile:
    name = " ".join(entries.get("name", path.stem).split())
    if "extends" in entries:
        parent = _load(entries["extends"], path.parent, data, (*heirs, path.resolve()))
        entries = asdict(parent) | entries
    lines = {key: lowered(v if isinstance(v, str) else " ".join(v)) for key, v in entries.items()}

    def words(key: str) -> set[str]:
        return set(lines.get(key, "").replace(",", " ").split())

    backwards = words("lean_backwards") - words("stressed")
    unstressed = (words("unstressed") | words("also_unstressed") | backwards) - words("stressed")
    ends = re.findall(r"[a-z]+|\S", lines["sentence_ends"].replace("...", "…"))
    return Profile(
        name=name,
        unstressed=tuple(sorted(unstressed)),
        lean_backwards=tuple(sorted(backwards)),
        sentence_ends=tuple(sorted(set(ends))),
        **{key: _YES_OR_NO.get(lines[key], lines[key]) for key in _CHOICES if key in lines},
    )
