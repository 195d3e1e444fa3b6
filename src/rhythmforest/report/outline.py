"""The report's files, which follow from what is known of a study before any job has run.

Paths are relative to the report's folder.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import comb
from pathlib import Path

from rhythmforest.report.contents import MENU, Figure, contents

MOST_PAGES = 100  # of each kind of subject
MOST_PAIRS, MOST_GROUPS = 3, 9  # in a family of figures
ASSETS = [
    Path(__file__).parent / name
    for name in ("html/static/style.css", "html/static/tables.js", "drawing/arimo.ttf")
]
_FOLDERS = {"variety": "varieties", "author": "authors", "text": "texts"}


@dataclass(frozen=True)
class Subject:
    """A variety, author or text that has a page. `name` is its fit's, or its text_id.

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
        return self.name if self.kind == "text" else self.name.removeprefix(f"{self.kind}-")


@dataclass(frozen=True)
class Drawn:
    """One figure of a family, or a figure on its own, and its function's further arguments."""

    figure: Figure
    name: str
    arguments: tuple[int | str | Subject, ...] = ()


@dataclass(frozen=True)
class Outline:
    """One corpus. `name` is "" for the main one, and `groups` gives each group's slug."""

    name: str = ""
    is_reference: bool = False
    groups: dict[str, str] = field(default_factory=dict)
    subjects: tuple[Subject, ...] = ()
    group_by: str = "variety"
    strata: str = ""
    is_alone: bool = True

    def page(self, of: str | Subject) -> str:
        folder = f"corpora/{self.name}/" if self.name else ""
        if isinstance(of, Subject):
            return f"{folder}{_FOLDERS[of.kind]}/{of.slug}.html"
        if of == "corpus":
            return f"{folder}corpus.html"
        return "index.html" if of == "front" else f"{of}.html"

    def stem(self, figure: str) -> str:
        """A figure's files, without their suffixes."""
        return f"figures/{self.name}/{figure}" if self.name else f"figures/{figure}"

    def kinds(self) -> tuple[str, ...]:
        """The pages that it has one of."""
        return ("corpus",) if self.name else ("corpus", *MENU, "front")

    @cached_property
    def figures(self) -> dict[str, Drawn]:
        return {drawn.name: drawn for drawn in self._figures()}

    def _figures(self) -> Iterator[Drawn]:
        for name, figure in contents().figures.items():
            if self.name and figure.corpora != "all" and self.name not in figure.corpora:
                continue
            if figure.each == "pair":
                for index in range(min(comb(len(self.groups), 2), MOST_PAIRS)):
                    yield Drawn(figure, f"{name}-{index + 1}", (index,))
            elif figure.each == "group":
                for group, slug in list(self.groups.items())[:MOST_GROUPS]:
                    yield Drawn(figure, f"{name}-{slug}", (group,))
            elif figure.each:
                own = (subject for subject in self.subjects if subject.kind == figure.each)
                yield from (Drawn(figure, subject.name, (subject,)) for subject in own)
            else:
                yield Drawn(figure, name)

    def figure_files(self, drawn: Drawn) -> list[str]:
        return [f"{self.stem(drawn.name)}.{suffix}" for suffix in drawn.figure.suffixes]

    def downloads(self) -> list[str]:
        """Those of the main pages. Other pages embed theirs, since each file slows a run."""
        kinds = () if self.name else self.kinds()
        sections = (section for kind in kinds for section in contents().on_page(kind))
        names = dict.fromkeys(name for section in sections for name in section.tables)
        return [f"tables/{name}.{end}" for name in names for end in ("csv", "tex")]


def site_files(outlines: Sequence[Outline]) -> list[str]:
    """Everything but the figures."""
    files = [asset.name for asset in ASSETS]
    for each in outlines:
        files += [*map(each.page, each.kinds()), *map(each.page, each.subjects), *each.downloads()]
    return files
