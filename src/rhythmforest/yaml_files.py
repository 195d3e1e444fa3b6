"""Reading YAML: the files that users write, and the declarations in the package's folders."""

import re
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rhythmforest.errors import InputError


class _TextLoader(yaml.BaseLoader):
    """Keeps values as text, since plain YAML takes `no` for False and the context 010 for 8."""

    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        """Without the line break that ends a block of lines, which nobody typed as a value."""
        value = str(super().construct_scalar(node))
        return value.rstrip("\n") if getattr(node, "style", None) in {">", "|"} else value

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value).lower()) in seen:
                raise InputError(f"line {key.start_mark.line + 1}: {key.value} is set twice")
            seen.add(name)
        return super().construct_mapping(node, deep)


def parse_yaml(content: str | bytes, where: str | Path) -> dict[str, Any]:
    """The `key: value` lines of a file, which errors call `where`. Every value stays text."""
    try:
        entries = yaml.load(content, _TextLoader) or {}
    except InputError as error:
        raise InputError(f"{where}, {error}. Keep one of the lines.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{where}{line}: not valid YAML ({error.problem}). Write one `key: value` a line, "
            "without tabs, and put text that holds a colon or other punctuation in quotes."
        ) from None
    except yaml.YAMLError:
        raise InputError(f"{where}: not valid YAML. Save it as plain text, in UTF-8.") from None
    if not isinstance(entries, dict):
        raise InputError(f"{where}: write one `key: value` a line, with a space after the colon.")
    return entries


@cache
def declared(key: str) -> dict[str, dict[str, Any]]:
    """What the YAML files of each analysis hold under a top-level key, by the analysis's name.

    The report's own have the name "". Every value stays text.
    """
    package, found = Path(__file__).parent, {}
    for path in [*package.glob("report/*.yaml"), *sorted(package.glob("analyses/*/*.yaml"))]:
        if re.search(f"(?m)^{key}:", content := path.read_text(encoding="utf-8")):
            analysis = path.parent.name if path.parent.parent != package else ""
            found[analysis] = yaml.load(content, yaml.CBaseLoader)[key]
    return found
