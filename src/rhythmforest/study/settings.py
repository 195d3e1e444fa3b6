"""config/config.yaml, checked against its schema."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import jsonschema
import yaml

from rhythmforest.errors import InputError
from rhythmforest.readers import decode
from rhythmforest.study.layout import CONFIG, WORKFLOW
from rhythmforest.study.names import suggestion

Settings = dict[str, Any]

CODING_KEYS = ("profile", "syllabifier", "old_spelling")

_TRUTH = {"true": True, "yes": True, "sim": True, "false": False, "no": False, "não": False}


@cache
def schema() -> dict[str, Any]:
    return dict(yaml.safe_load((WORKFLOW / "schemas" / "config.schema.yaml").read_bytes()))


def default_settings() -> Settings:
    return {key: rule["default"] for key, rule in schema()["properties"].items()}


def load_settings(overrides: Mapping[str, Any] | None = None) -> Settings:
    """The defaults, then the config file, then `overrides` (snakemake's --config)."""
    rules = schema()["properties"]
    given = {
        key: _typed(value, rules.get(key, {}))
        for key, value in (_read_config() | dict(overrides or {})).items()
        if key not in rules or value not in ("", "null", "~", None)
    }
    if faults := list(_faults(given)):
        raise InputError("\n".join(f"{CONFIG}: {fault}" for fault in faults))
    return default_settings() | given


def _read_config() -> dict[str, Any]:
    if not CONFIG.is_file():
        raise InputError(
            f"{CONFIG}: not found. Go to a study folder, or make one with `rhythmforest init DIR`."
        )
    text = decode(CONFIG.read_bytes(), str(CONFIG))
    try:
        # Every value is read as text and typed by the schema: plain YAML would take the
        # context 010 for the number 8, and the title 1900 for no text.
        content = yaml.load(text, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f", line {mark.line + 1}" if mark else ""
        raise InputError(
            f"{CONFIG}{where}: not valid YAML ({getattr(error, 'problem', error)}). Write one "
            "`key: value` a line, without tabs, and put text that holds a colon in quotes."
        ) from None
    if not isinstance(content, dict):
        raise InputError(f"{CONFIG}: write one `key: value` a line, with a space after the colon.")
    # A loader keeps only the last of two equal keys; the syntax tree has both.
    tree = yaml.compose(text)
    keys = [key.value.lower() for key, _ in tree.value] if tree and content else []
    if twice := sorted({key for key in keys if keys.count(key) > 1}):
        raise InputError(f"{CONFIG}: {', '.join(twice)} is set twice. Keep one of the lines.")
    return {key.lower(): value for key, value in content.items()}


def _typed(value: Any, rule: Mapping[str, Any]) -> Any:
    """The value in the type that the schema asks for; unchanged if it cannot be."""
    kind = rule.get("type")
    if kind == "array":
        items = value if isinstance(value, list) else str(value).split(",")
        return [_typed(item, rule["items"]) for item in items]
    if isinstance(value, list | dict):
        return value
    text = str(value).strip()
    if "enum" in rule:
        return text.lower()
    if kind == "boolean":
        return _TRUTH.get(text.lower(), value)
    # 5.000 is five to some writers and five thousand to others, so it stays text and is refused.
    plain_number = re.fullmatch(r"(?![1-9]\d{0,2}\.\d{3}$)-?\d*\.?\d+([eE][-+]?\d+)?", text)
    if kind in ("integer", "number") and plain_number:
        return int(float(text)) if float(text).is_integer() else float(text)
    return text


def _faults(given: Settings) -> Iterator[str]:
    rules = schema()["properties"]
    for key, value in given.items():
        if key not in rules:
            hint = suggestion(key, rules) or f" The keys are {', '.join(rules)}."
            yield f"unknown key {key}.{hint}"
        elif error := next(jsonschema.Draft202012Validator(rules[key]).iter_errors(value), None):
            numeric = error.validator == "type" and rules[key]["type"] in ("integer", "number")
            hint = " Write numbers like 5000 or 0.5." if numeric else ""
            yield f"{key}: {error.message}.{hint} ({rules[key]['description']})"
