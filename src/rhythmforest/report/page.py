"""The page to which a section adds its text, tables and figures. All text is escaped."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rhythmforest.report.contents import CORPUS_PAGES, Section, function_of, references, sections_on
from rhythmforest.report.drawing.canvas import NARROW, Canvas
from rhythmforest.report.drawing.shapes import Named
from rhythmforest.report.figures import draw, figure_files
from rhythmforest.report.html.cells import CellFormat, Formats, example_phrases
from rhythmforest.report.html.table import ShownTable
from rhythmforest.report.markup import parts
from rhythmforest.report.outline import Subject
from rhythmforest.report.pairs import is_tested
from rhythmforest.report.results import Results, capitalised
from rhythmforest.report.wording import Wording
from rhythmforest.tables import Row


class Block(NamedTuple):
    """One piece of a page, such as a paragraph or a table. `title` is a heading's text."""

    kind: str
    html: str
    title: str = ""


@dataclass(frozen=True)
class Page:
    """A page being written. `subject` is the row of the variety, author or text that it is `about`.

    Sections fill `blocks`, `plain` (the prose alone), `files` (by path) and `cited`.
    Among the sentences that a method is given, those that are empty or false are left out.
    """

    kind: str
    results: Results
    corpora: Sequence[Results]
    about: Subject = field(default_factory=lambda: Subject("", ""))
    subject: Row = field(default_factory=dict)
    empty_pages: Sequence[str] = ()  # by their paths
    blocks: list[Block] = field(default_factory=list)
    plain: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    cited: set[str] = field(default_factory=set)
    _table_names: list[str] = field(default_factory=list)

    def filled(self, sections: Iterable[Section] | None = None) -> "Page":
        """The page after these sections have added to it; by default, all those for its kind."""
        for section in sections_on(self.kind) if sections is None else sections:
            corpora = [corpus.seen_by(section.analysis) for corpus in self.corpora]
            results = self.results.seen_by(section.analysis)
            function_of(section)(replace(self, results=results, corpora=corpora))
        return self

    @property
    def is_brief(self) -> bool:
        """Whether this is the terminal's answer for several corpora, which leaves out details."""
        return self.kind == "terminal" and len(self.corpora) > 1

    @property
    def is_crowded(self) -> bool:
        """Whether this is a front page that has the user's own corpus besides others."""
        return self.kind == "front" and len(self.corpora) > 1 and not self.results.outline.reference

    @property
    def path(self) -> str:
        """The page's file, from the report's folder."""
        return self.results.outline.page(self.about if self.about.name else self.kind)

    @property
    def root(self) -> str:
        """The relative path from the page to the report's folder."""
        return "../" * self.path.count("/")

    @property
    def title(self) -> str:
        """The page's headline, or else the name of its topic, subject or corpus."""
        if self.blocks and self.blocks[0].kind == "headline":
            return self.blocks[0].title
        if self.about.name or self.kind == "front":
            return self.about.slug
        title = self.say(f"title.{self.kind}")
        return f"{capitalised(self.results.title)}: {title}" if self.kind in CORPUS_PAGES else title

    @property
    def wording(self) -> Wording:
        """The words and number formats of the report's language."""
        return self.results.wording

    def say(self, key: str, /, *rows: Row, **values: object) -> str:
        """The wording at `key`, filled in from these values and rows."""
        return self.results.say(key, *rows, **values)

    def cite(self, key: str) -> str:
        """A work's short citation. The work joins the list of references."""
        self.cited.add(key)
        return references()[key]["short"]

    def headline(self, text: str) -> None:
        """Give the page its title, which stands above all its sections."""
        self.blocks.insert(0, Block("headline", parts().heading(text, 1), text))
        self.plain.append(text)

    def heading(self, text: str, level: int = 2) -> None:
        """Add a heading. It is also the caption of the tables under it, in LaTeX."""
        self.blocks.append(Block("heading", parts().heading(text, level), text))

    def section(self, name: str, *sentences: object, level: int = 2) -> None:
        """Add the wording `name.heading`, then `name.intro`, if any, and these sentences."""
        self.heading(self.say(f"{name}.heading"), level)
        self.paragraph(f"{name}.intro" in self.wording and self.say(f"{name}.intro"), *sentences)

    def pair_sections(
        self, name: str, table: str, *, untested: bool = False
    ) -> Iterator[tuple[int, Row, list[Row]]]:
        """Add a section, with a heading for each main pair of groups that has rows in a table.

        After each it gives the pair's number, its row of `comparisons`, and those rows.
        """
        found = [
            (number, pair, rows)
            for number, pair in enumerate(self.results.main_pairs, 1)
            if (rows := self.results.of_pair(table, pair)) and (untested or is_tested(pair))
        ]
        if found:
            self.section(name)
        for each in found:
            if self.results.rows("overall"):
                self.heading(self.results.pair_label(each[1]), 3)
            yield each

    def paragraph(self, *sentences: object, style: str = "text", lead: str = "") -> None:
        """Add a paragraph. If it begins with `lead`, that part is bold."""
        if text := " ".join(map(str, filter(None, sentences))):
            lead = lead if text.startswith(lead) else ""
            self._add(parts().paragraph(lead, text.removeprefix(lead), style))
            self.plain.append(text)

    def caveat(self, *sentences: object) -> None:
        """Add a paragraph that is marked as a warning."""
        self.paragraph(*sentences, style="caveat")

    def note(self, *sentences: object) -> None:
        """Add a paragraph in small print."""
        self.paragraph(*sentences, style="note")

    def items(self, sentences: Iterable[object], style: str = "text") -> None:
        """Add a list."""
        if listed := list(map(str, filter(None, sentences))):
            self._add(parts().items(listed, style))
            self.plain.append("\n".join(f"- {text}" for text in listed))

    def _add(self, html: str) -> None:
        self.blocks.append(Block("part", html))

    def facts(self, row: Row, columns: Mapping[str, CellFormat]) -> None:
        """Add a few values of one row, side by side. Missing ones are left out."""
        formats = self._formats(self.results)
        cells = {name: formats.cell(row, name, columns[name]) for name in columns if name in row}
        shown = [(self.say(f"column.{name}"), cell) for name, cell in cells.items() if cell.text]
        self._add(parts().facts(shown))

    def _formats(self, results: Results) -> Formats:
        key = Formats, results.analysis, results.language, self.root
        formats: Formats = results.once(key, lambda: Formats(results, self.root))
        return formats

    def more(self, kind: str, results: Results | None = None) -> None:
        """Add a link to the page of this kind, unless that is empty."""
        results = results or self.results
        if (path := results.outline.page(kind)) not in self.empty_pages:
            self.links({results.say(f"more.{kind}"): path})

    def links(self, pages: Mapping[str, str]) -> None:
        """Add a link for each label whose path, from the report's folder, is not empty."""
        for label, path in pages.items():
            if path:
                self._add(parts().more(label, self.root + path))

    @contextmanager
    def folded(self, summary: str) -> Iterator[None]:
        """Hide what is added meanwhile under a line that unfolds, if anything is added."""
        self.blocks.append(opening := Block("fold", "", summary))
        yield
        start = self.blocks.index(opening)
        inside = self.blocks[start + 1 :]
        self.blocks[start:] = [Block("folded", parts().folded(summary, inside))] if inside else []

    def examples(self, context: str, results: Results | None = None) -> None:
        """Add a context as syllables, with phrases of the corpus that hold it."""
        if phrases := example_phrases(context, results or self.results, 3):
            self._add(parts().examples(self.wording.syllables(context), phrases))

    def table(
        self,
        name: str,
        rows: Sequence[Row],
        columns: Mapping[str, CellFormat],
        headings: Mapping[str, str] | None = None,
        most: int = 60,
        results: Results | None = None,
    ) -> None:
        """Add a table, with each column in its format. Empty columns are left out.

        The first `most` rows are in view at first. All rows are sorted and downloaded. If the
        corpus has just one pair of groups, the headings name those, and no column does.
        """
        results = results or self.results
        formats, pairs = self._formats(results), results.rows("comparisons", 2)
        cells = {
            column: [formats.cell(row, column, form) for row in rows]
            for column, form in columns.items()
            if form != "pair" or len(pairs) != 1
        }
        if not (shown := {c: own for c, own in cells.items() if any(cell.text for cell in own)}):
            return
        is_of_one_pair = len({(row.get("group_a"), row.get("group_b")) for row in rows}) == 1
        sides = {f"group_{side}": self.say(f"word.side_{side}") for side in "ab"}
        pair = rows[0] if is_of_one_pair and "group_a" in rows[0] else sides
        titles = [(headings or {}).get(c) or self.say(f"column.{c}", pair) for c in shown]
        table, stem = ShownTable(titles, list(shown.values())), self._file_stem(name, results)
        latex = table.to_latex(self._caption(results), stem.replace("_", "-"))
        # The links hold the files: a browser lets no link give a name to a file on the disk.
        files = {f"{stem}.csv": table.to_csv(self.wording), f"{stem}.tex": latex}
        for file, content in files.items():
            self.files.setdefault(f"tables/{file}", content)
        self._add(parts().table(table, name, most, files, self.wording))

    def _file_stem(self, table: str, results: Results) -> str:
        """A name such as "newspapers-ep-contexts", which no other table of the page has."""
        stem = "-".join(filter(None, (results.outline.slug, self.about.slug, table)))
        self._table_names.append(stem)
        number = self._table_names.count(stem)
        return f"{stem}-{number}" if number > 1 else stem

    def _caption(self, results: Results) -> str:
        """The page's title and its latest heading, with the corpus unless they name it."""
        latest = next((block.title for block in reversed(self.blocks) if block.title), self.title)
        if self.kind == "front":
            return self.say("page.summary")
        caption = ": ".join(dict.fromkeys([self.title, latest]))
        is_named = results.title.casefold() in caption.casefold()
        return caption if is_named else f"{caption.rstrip('.')} ({results.title})"

    def figure(self, name: str, /, *arguments: object, **values: object) -> None:
        """Add a figure, unless it has nothing to show. Its function is given the `arguments`.

        Its caption is filled in from `values`, and from those arguments that are rows.
        """
        if not (figure := self.results.outline.figures.get(name)):
            return
        narrow = draw(figure, self.results, *arguments, width=NARROW)
        if not narrow.shapes:
            return
        rows = [each for each in arguments if isinstance(each, dict)]
        title = self.say(f"figure.{figure.name}", *rows, **values)
        title = title if figure.each == "study" else f"{title.rstrip('.')} ({self.results.title})."
        caption = self.say(f"figure.{figure.name}_caption", *rows, **values)
        has_links = any(isinstance(shape, Named) for shape in narrow.shapes)
        canvas = None if name in self.results.outline.fits else self._drawn(name, *arguments)
        wide = canvas.to_svg(self.root) if canvas and has_links else ""
        files = self._links_to(name)
        self._add(parts().figure(title, caption, files, narrow.to_svg(self.root), wide))

    def figure_downloads(self, name: str, label: str, *arguments: object) -> None:
        """Add links to a figure's files, without showing it."""
        if name in self.results.outline.figures:
            self._drawn(name, *arguments)
            self._add(parts().downloads(label, self._links_to(name)))

    def _drawn(self, name: str, *arguments: object) -> Canvas:
        """The figure at its full width. Its files join the report."""
        canvas = draw(self.results.outline.figures[name], self.results, *arguments)
        self.files.update(figure_files(canvas, self.results.outline.figure_files(name)))
        return canvas

    def _links_to(self, figure: str) -> list[str]:
        return [self.root + path for path in self.results.outline.figure_files(figure)]


def answer_text(corpora: Sequence[Results]) -> str:
    """The study's notices and answer, for the terminal. `corpora` starts with the main one."""

    def wrapped(line: str) -> str:
        whole: Row = dict.fromkeys(("break_on_hyphens", "break_long_words"), False)
        return textwrap.fill(line, 100, subsequent_indent="  " * line.startswith("- "), **whole)

    paragraphs = Page("terminal", corpora[0], corpora).filled().plain
    return "\n\n".join("\n".join(map(wrapped, text.split("\n"))) for text in paragraphs)
