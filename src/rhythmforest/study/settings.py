"""config/config.yaml and what overrides it, checked against the schema."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rhythmforest.coding import language_data
from rhythmforest.concordance.rewriting import parse_what_if
from rhythmforest.concordance.values import parse_measures
from rhythmforest.errors import InputError
from rhythmforest.readers import decode, parse_numbers
from rhythmforest.study.codings import Coding
from rhythmforest.study.layout import CONFIG, WORKFLOW
from rhythmforest.study.names import suggestion
from rhythmforest.yaml_files import parse_yaml

Given = Mapping[str, Any]  # settings as the user wrote them

_TRUTH = {"true": True, "yes": True, "sim": True, "false": False, "no": False, "não": False}


@dataclass(frozen=True)
class Settings:
    """A study's settings. workflow/schemas/config.schema.yaml explains each, with its default."""

    title: str
    language: str
    reference_corpus: bool | list[str]
    text_language: str
    tiers: list[str]
    rename: dict[str, str]
    passages: str
    profile: str
    syllabifier: str
    old_spelling: str
    depth: int
    estimator: str
    prior: str
    prior_c: float
    trees: str
    top: int
    named_trees: dict[str, str]
    group_by: str
    strata: list[str]
    unit: str
    trends: list[str]
    permutations: int
    seed: int
    recodings: list[str]
    what_if: object
    measures: object
    origins: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def references(self) -> list[str]:
        """The names of the reference corpora that the study includes."""
        names: list[str] = schema()["reference_corpus"]["items"]["enum"]
        chosen = self.reference_corpus
        return [name for name in names if (name in chosen if isinstance(chosen, list) else chosen)]

    @property
    def coding(self) -> Coding:
        """How a text is coded, unless its own metadata or words.csv say otherwise."""
        passage = "all" if self.passages == "both" else self.passages
        language = self.text_language.lower()
        return Coding(self.profile, self.syllabifier, self.old_spelling, language, passage)

    @property
    def grouping(self) -> list[str]:
        """The columns whose values make groups and strata."""
        return ["variety", self.group_by, *self.strata]

    @property
    def fitting(self) -> dict[str, object]:
        """The settings of a forest together, for a step that takes them as `FitSettings`."""
        return {
            key: getattr(self, key) for key in ("depth", "estimator", "prior", "prior_c", "trees")
        }

    def origin(self, key: str) -> str:
        """Where the user set this key: a file, or an option."""
        return self.origins.get(key, CONFIG.as_posix())


@cache
def schema() -> dict[str, dict[str, Any]]:
    """The schema's rule for each key."""
    source = (WORKFLOW / "schemas" / "config.schema.yaml").read_bytes()
    return dict(yaml.load(source, yaml.CSafeLoader)["properties"])


def load_settings(overrides: Mapping[str, Given] | None = None) -> Settings:
    """The study's settings. `overrides` is by their origin, such as --config."""
    if not overrides:
        require_study()
    own = read_config(CONFIG) if CONFIG.is_file() else {}
    return settings_from({CONFIG.as_posix(): own, **(overrides or {})})


def is_in_study() -> bool:
    """Whether the working folder is a study's."""
    return CONFIG.is_file() and Path("Snakefile").is_file() and Path("resources").is_dir()


def require_study() -> None:
    """Refuse to go on outside a study's folder."""
    if not CONFIG.is_file():
        raise InputError(
            f"{CONFIG}: not found. Go to a study folder, or make one with `rhythmforest init DIR`."
        )


def read_config(path: Path) -> Given:
    """The entries of a YAML file of settings, unchecked."""
    # Lines that were copied from a web page may have no-break spaces.
    entries = parse_yaml(decode(path.read_bytes(), path.as_posix()).replace("\xa0", " "), path)
    return {key.lower(): value for key, value in entries.items()}


def settings_from(layers: Mapping[str, Given]) -> Settings:
    """The settings that result from the defaults, and then each layer in turn."""
    rules = schema()
    origins = {key: origin for origin, layer in layers.items() for key in layer}
    given = {
        key: _typed(value, rules.get(key, {}))
        for key, origin in origins.items()
        if (value := layers[origin][key]) not in ("", "null", "~", None) or key not in rules
    }
    faults = [f"{origins[key]}: {fault}" for key in given for fault in _faults(key, given[key])]
    if faults:
        raise InputError("\n".join(faults))
    defaults = {key: rule["default"] for key, rule in rules.items()}
    settings = Settings(**(defaults | given), origins=origins)
    checks: dict[str, Callable[[], object]] = {
        "text_language": lambda: language_data(settings.coding.language),
        "profile": settings.coding.header,
        "what_if": lambda: parse_what_if(settings.what_if),
        "measures": lambda: parse_measures(settings.measures),
    }
    for key, check in checks.items():
        try:
            if key in given:
                check()
        except InputError as error:
            raise InputError(f"{settings.origin(key)}: {error}") from None
    return settings


def _typed(value: Any, rule: Mapping[str, Any]) -> Any:
    """The value in the type that the schema asks for; unchanged if it cannot be."""
    kind, text = rule.get("type", ""), str(value).strip()
    if "boolean" in kind and text.lower() in _TRUTH:
        return _TRUTH[text.lower()]
    if "items" in rule:
        items = value if isinstance(value, list) else text.split(",")
        return [_typed(item, rule["items"]) for item in items]
    if isinstance(value, list | dict):
        return value
    if kind in ("integer", "number"):
        with suppress(InputError):  # the schema refuses it, with the key's name
            number = parse_numbers([text])[text]
            return int(number) if number.is_integer() else number
    return text.lower() if "enum" in rule else text


def _faults(key: str, value: Any) -> Iterator[str]:
    import jsonschema  # slow, and a command outside a study has no settings to check

    rules = schema()
    if key not in rules:
        hint = suggestion(key, rules) or f" The keys are {', '.join(rules)}."
        yield f"unknown key {key}.{hint}"
    elif error := next(jsonschema.Draft202012Validator(rules[key]).iter_errors(value), None):
        numeric = error.validator == "type" and rules[key]["type"] in ("integer", "number")
        hint = " Write numbers like 5000 or 0.5." if numeric else ""
        yield f"{key}: {error.message}.{hint} ({rules[key]['description']})"
