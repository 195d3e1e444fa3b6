"""What the analyses add to the report, as their report.yaml files declare it.

The Snakefile reads this, so it imports no analysis until a function is called for.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import yaml

ANALYSES = Path(__file__).parents[1] / "analyses"
MENU = ("measures", "forests", "authors", "time", "languages", "talk", "checks", "methods")


@dataclass(frozen=True)
class Section:
    """A function of the analysis's sections.py. `tables` names the tables that it shows."""

    analysis: str
    name: str
    pages: Sequence[str]
    order: float
    tables: Sequence[str] = ()

    def function(self) -> Callable[..., None]:
        return _function(f"{self.analysis}.sections", self.name)


@dataclass(frozen=True)
class Figure:
    """A function of the analysis's figures.py, and the tables that it `reads`.

    `each` makes it a family of figures: one for each pair, group, variety or author.
    `corpora` is "all", or the further corpora for which it is drawn besides the main one.
    """

    analysis: str
    name: str
    reads: Sequence[str] = ()
    each: str = ""
    corpora: str | Sequence[str] = ()
    tree: bool = False

    @property
    def suffixes(self) -> tuple[str, ...]:
        return ("svg", "pdf", "tex", "dot") if self.tree else ("svg", "pdf", "csv")

    @property
    def tables(self) -> list[str]:
        """The groups' order, and the units' names, come from tables that all figures read."""
        common = ("groups", "authors", "texts", "samples") if self.reads else ()
        return list(dict.fromkeys([*self.reads, *common]))

    def function(self) -> Callable[..., None]:
        return _function(f"{self.analysis}.figures", self.name.replace("-", "_"))


@dataclass(frozen=True)
class Reference:
    short: str
    full: str


@dataclass(frozen=True)
class Contents:
    sections: list[Section]
    figures: dict[str, Figure]
    references: dict[str, Reference]

    def on_page(self, kind: str) -> list[Section]:
        return [section for section in self.sections if kind in section.pages]


@cache
def contents() -> Contents:
    found = Contents([], {}, {})
    for path in (Path(__file__).with_name("report.yaml"), *sorted(ANALYSES.glob("*/report.yaml"))):
        declared, analysis = yaml.load(path.read_bytes(), yaml.CSafeLoader), path.parent.name
        for name, fields in declared.get("sections", {}).items():
            found.sections.append(Section(analysis, name, **fields))
        for name, fields in declared.get("figures", {}).items():
            found.figures[name] = Figure(analysis, name, **fields)
        for name, fields in declared.get("references", {}).items():
            found.references[name] = Reference(**fields)
    found.sections.sort(key=lambda section: section.order)
    return found


def _function(module: str, name: str) -> Callable[..., None]:
    function: Callable[..., None] = getattr(import_module(f"rhythmforest.analyses.{module}"), name)
    return function
