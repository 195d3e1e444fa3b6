"""The report's files, which follow from what is known of a study before any job has run.

Paths are relative to the report's folder.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import comb
from pathlib import Path

from rhythmforest.report.contents import CORPUS_PAGES, STUDY_PAGES, Figure, figures, sections_on

MOST_PAGES = 100  # of each kind of subject
MOST_PAIRS, MOST_GROUPS = 3, 9  # in a family of figures
ASSETS = [
    Path(__file__).parent / name
    for name in ("html/static/style.css", "html/static/tables.js", "drawing/arimo.ttf")
]
_FOLDERS = {"variety": "varieties", "author": "authors", "text": "texts"}


@dataclass(frozen=True)
class Subject:
    """A variety, author or text that has a page. `name` is its fit's, or its id in the report.

    The words of a `quotable` text may be shown.
    """

    kind: str
    name: str
    variety: str = ""
    author: str = ""
    unit: str = ""
    quotable: bool = False

    @property
    def slug(self) -> str:
        """Its page's name, without the suffix."""
        return self.name if self.kind == "text" else self.name.removeprefix(f"{self.kind}-")


@dataclass(frozen=True)
class Outline:
    """One corpus in the report. `name` is "" for the main one, and `groups` has each one's slug.

    `reference` names the reference corpus that all its texts are from, if any. The corpus that
    `is_first` also carries what the study has once. If each text is a unit of evidence although
    its author is known, `writers` has those authors.
    """

    name: str = ""
    reference: str = ""
    groups: dict[str, str] = field(default_factory=dict)
    subjects: tuple[Subject, ...] = ()
    group_by: str = "variety"
    strata: tuple[str, ...] = ()
    writers: tuple[str, ...] = ()
    is_first: bool = True
    is_alone: bool = True

    @property
    def slug(self) -> str:
        """What the names of its downloads start with."""
        return self.name or self.reference or "main"

    def page(self, of: str | Subject) -> str:
        """The path of a subject's page, or of the page of one kind."""
        folder = f"corpora/{self.name}/" if self.name else ""
        if isinstance(of, Subject):
            return f"{folder}{_FOLDERS[of.kind]}/{of.slug}.html"
        return "index.html" if of == "front" else f"{folder * (of in CORPUS_PAGES)}{of}.html"

    @property
    def kinds(self) -> tuple[str, ...]:
        """The pages that it has one of."""
        return (*CORPUS_PAGES, *(*STUDY_PAGES, "front") * self.is_first)

    def file_names(self, figure: Figure) -> list[str]:
        """The names under which a figure stands in this corpus: one for each of its subjects."""
        if figure.each == "pair":
            count = min(comb(len(self.groups), 2), MOST_PAIRS)
            return [f"{figure.name}-{number + 1}" for number in range(count)]
        if figure.each == "group":
            slugs = self.groups.values() if len(self.groups) <= MOST_GROUPS else ()
            return [f"{figure.name}-{slug}" for slug in slugs]
        if figure.each in _FOLDERS:
            return [subject.name for subject in self.subjects if subject.kind == figure.each]
        return [figure.name] * (figure.each == "corpus" or self.is_first)

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """Its figures, by the names of their files."""
        return {name: figure for figure in figures() for name in self.file_names(figure)}

    def figure_files(self, name: str) -> list[str]:
        """The paths of a figure's files."""
        stem = f"figures/{self.name}/{self.name}_{name}" if self.name else f"figures/{name}"
        suffixes = ("tex", "dot") if self.figures[name].tree else ("csv",)
        return [f"{stem}.{suffix}" for suffix in ("svg", "pdf", *suffixes)]

    @cached_property
    def fits(self) -> dict[str, Subject]:
        """The varieties and authors, by name. Each one's tree is drawn by a job of its own."""
        return {subject.name: subject for subject in self.subjects if subject.kind != "text"}

    @cached_property
    def downloads(self) -> list[str]:
        """The files of its main tables. Any other is only in its link, as each file slows a run."""
        sections = (section for kind in self.kinds for section in sections_on(kind))
        names = dict.fromkeys(name for section in sections for name in section.tables)
        return [f"tables/{self.slug}-{name}.{end}" for name in names for end in ("csv", "tex")]


def site_files(outlines: Sequence[Outline]) -> list[str]:
    """The paths of everything but the trees of varieties and authors."""
    files = [asset.name for asset in ASSETS]
    for each in outlines:
        files += [*map(each.page, each.kinds), *map(each.page, each.subjects), *each.downloads]
        names = (name for name in each.figures if name not in each.fits)
        files += [path for name in names for path in each.figure_files(name)]
    return files
