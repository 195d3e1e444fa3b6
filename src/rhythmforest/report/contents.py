"""What the analyses add to the report, as their YAML files declare it.

The Snakefile reads this, so it imports no analysis until a function is called for.
"""

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from rhythmforest.yaml_files import declared

# The pages that every corpus has, and those that a study has once, in the order of their menus.
CORPUS_PAGES = ("corpus", "why", "trees", "measures", "authors", "time", "checks")
STUDY_PAGES = ("languages", "talk", "method-tests", "methods")


@dataclass(frozen=True, eq=False)
class Section:
    """A function, named within its analysis's folder, that adds to these kinds of page.

    Sections go by their `order`. The `tables` that one shows are also written as files.
    """

    analysis: str
    function: str
    pages: Sequence[str]
    order: str
    tables: Sequence[str] = ()


@dataclass(frozen=True)
class Figure:
    """A function, named within its analysis's folder, that draws on a canvas.

    There is one figure for `each` corpus, study, pair, group, variety or author. A `tree` is
    also written as LaTeX and Graphviz, and any other figure's points as CSV.
    """

    analysis: str
    name: str
    function: str
    each: str = "corpus"
    tree: str = ""


@cache
def function_of(part: Section | Figure) -> Callable[..., None]:
    """The function of a section or a figure."""
    name = f"rhythmforest.analyses.{part.analysis}.{part.function}"
    function: Callable[..., None] = pkgutil.resolve_name(name)
    return function


@cache
def sections_on(kind: str) -> list[Section]:
    """The sections of one kind of page, in their order."""
    found = [
        Section(analysis, function, **fields)
        for analysis, own in declared("sections").items()
        for function, fields in own.items()
        if kind in fields["pages"]
    ]
    return sorted(found, key=lambda section: float(section.order))


@cache
def figures() -> list[Figure]:
    """Every analysis's figures."""
    analyses = declared("figures").items()
    return [Figure(analysis, name, **own[name]) for analysis, own in analyses for name in own]


@cache
def references() -> dict[str, dict[str, str]]:
    """The works that any section may cite, each in a `short` and a `full` form."""
    return {key: work for own in declared("references").values() for key, work in own.items()}
