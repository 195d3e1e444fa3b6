"""The page to which a section adds its text, tables and figures. All text is escaped."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rhythmforest.report.contents import MENU, Section, contents
from rhythmforest.report.drawing.canvas import NARROW
from rhythmforest.report.drawing.shapes import Named
from rhythmforest.report.figures import draw
from rhythmforest.report.html.cells import Format, Formats, example_phrases
from rhythmforest.report.html.table import ShownTable
from rhythmforest.report.markup import parts
from rhythmforest.report.outline import Drawn, Subject
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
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

    Sections fill `blocks`, `plain` (the prose alone), `downloads` (by path) and `cited`.
    """

    kind: str
    results: Results
    corpora: Sequence[Results]
    about: Subject = field(default_factory=lambda: Subject("", ""))
    subject: Row = field(default_factory=dict)
    empty_pages: Sequence[str] = ()
    blocks: list[Block] = field(default_factory=list)
    plain: list[str] = field(default_factory=list)
    downloads: dict[str, bytes] = field(default_factory=dict)
    cited: set[str] = field(default_factory=set)
    _table_names: list[str] = field(default_factory=list)

    def filled(self, sections: Iterable[Section] | None = None) -> "Page":
        """The page after these sections have added to it; by default, all those for its kind."""
        for section in contents().on_page(self.kind) if sections is None else sections:
            corpora = [corpus.seen_by(section.analysis) for corpus in self.corpora]
            results = self.results.seen_by(section.analysis)
            section.function()(replace(self, results=results, corpora=corpora))
        return self

    @property
    def html(self) -> list[str]:
        """The HTML of each block."""
        return [block.html for block in self.blocks]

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
        if self.kind in MENU:
            return self.say(f"title.{self.kind}")
        return self.about.slug or capitalised(self.results.title)

    @property
    def wording(self) -> Wording:
        """The words and number formats of the report's language."""
        return self.results.wording

    def say(self, key: str, /, **values: object) -> str:
        """The wording at `key`, filled in with these values."""
        return self.wording.say(key, **values)

    def cite(self, key: str) -> str:
        """A work's short citation. The work joins the list of references."""
        self.cited.add(key)
        return contents().references[key].short

    def headline(self, text: str) -> None:
        """Give the page its title, which stands above all its sections."""
        self.blocks.insert(0, Block("headline", parts().heading(text, 1), text))
        self.plain.append(text)

    def heading(self, text: str, level: int = 2) -> None:
        """Add a heading. It is also the caption of the tables under it, in LaTeX."""
        self.blocks.append(Block("heading", parts().heading(text, level), text))

    def paragraph(self, *sentences: str, style: str = "text", lead: str = "") -> None:
        """Add the sentences that are not empty. If they begin with `lead`, that part is bold."""
        if text := " ".join(filter(None, sentences)):
            lead = lead if text.startswith(lead) else ""
            self._add_prose(parts().paragraph(lead, text.removeprefix(lead), style))
            self.plain.append(text)

    def caveat(self, *sentences: str) -> None:
        """Add a paragraph that is marked as a warning."""
        self.paragraph(*sentences, style="caveat")

    def note(self, *sentences: str) -> None:
        """Add a paragraph in small print."""
        self.paragraph(*sentences, style="note")

    def items(self, texts: Iterable[str], style: str = "text") -> None:
        """Add a list of the texts that are not empty."""
        if listed := list(filter(None, texts)):
            self._add_prose(parts().items(listed, style))
            self.plain.extend(f"• {text}" for text in listed)

    def _add_prose(self, html: str) -> None:
        """Add it before any links to other pages, which stay at the end of their section."""
        end = len(self.blocks)
        while end and self.blocks[end - 1].kind == "link":
            end -= 1
        self.blocks.insert(end, Block("prose", html))

    def facts(self, row: Row, columns: Mapping[str, Format]) -> None:
        """Add a few values of one row, side by side. Missing ones are left out."""
        formats = Formats(self.results, self.root)
        cells = {name: formats.cell(row.get(name), form, name) for name, form in columns.items()}
        shown = [(self.say(f"column.{name}"), cell) for name, cell in cells.items() if cell.text]
        self.blocks.append(Block("facts", parts().facts(shown)))

    def more(self, kind: str, results: Results | None = None) -> None:
        """Add a link to the page of this kind, unless that is empty."""
        results = results or self.results
        if kind not in self.empty_pages:
            label = results.say(f"more.{kind}", corpus=results.title)
            self.links({label: results.outline.page(kind)})

    def links(self, pages: Mapping[str, str]) -> None:
        """Add a link for each label whose path, from the report's folder, is not empty."""
        for label, path in pages.items():
            if path:
                self.blocks.append(Block("link", parts().more(label, self.root + path)))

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
        phrases = example_phrases(context, results or self.results, 3)
        html = parts().examples(self.wording.syllables(context), phrases)
        is_first = all(block.kind != "examples" for block in self.blocks)
        self.blocks.append(Block("examples" if phrases else "context", html))
        if phrases and is_first and self.kind == "front":  # other pages have the key at their foot
            key = parts().paragraph("", self.say("page.examples"), "note")
            self.blocks.append(Block("prose", key))

    def table(
        self,
        name: str,
        rows: Sequence[Row],
        columns: Mapping[str, Format],
        headings: Mapping[str, str] | None = None,
        most: int = 60,
        results: Results | None = None,
    ) -> None:
        """Add a table, with each column in its format. Empty columns are left out.

        The first `most` rows are in view at first. All rows are sorted and downloaded.
        """
        results = results or self.results
        formats = Formats(results, self.root)
        cells = {c: [formats.cell(row[c], form, c) for row in rows] for c, form in columns.items()}
        shown = {column: own for column, own in cells.items() if any(cell.text for cell in own)}
        if not shown:
            return
        titles = [(headings or {}).get(column) or self.say(f"column.{column}") for column in shown]
        table, stem = ShownTable(titles, list(shown.values())), self._file_stem(name, results)
        latex = table.to_latex(self._caption(results), stem.replace("_", "-"))
        files = {"csv": table.to_csv(self.wording), "tex": latex}
        for suffix, content in files.items():
            path = f"tables/{name}.{suffix}"
            if not self.about.name and path in self.results.outline.downloads():
                self.downloads.setdefault(path, content)
        # The links hold the files: a browser lets no link give a name to a file on the disk.
        named = {f"{stem}.{suffix}": content for suffix, content in files.items()}
        self.blocks.append(Block("table", parts().table(table, name, most, named, self.wording)))

    def _file_stem(self, table: str, results: Results) -> str:
        """A name such as "newspapers-ep-contexts", which no other table of the page has."""
        corpus = results.corpus or ("novels" if results.outline.is_reference else "main")
        self._table_names.append(stem := "-".join(filter(None, (corpus, self.about.slug, table))))
        number = self._table_names.count(stem)
        return f"{stem}-{number}" if number > 1 else stem

    def _caption(self, results: Results) -> str:
        """The page's title and its latest heading, with the corpus unless they name it."""
        latest = next((block.title for block in reversed(self.blocks) if block.title), self.title)
        caption = ": ".join(
            dict.fromkeys([latest] if self.kind == "front" else [self.title, latest])
        )
        is_named = results.title.casefold() in caption.casefold()
        return caption if is_named else f"{caption.rstrip('.')} ({results.title})"

    def figure(self, name: str, results: Results | None = None, **values: object) -> bool:
        """Add a figure, and say whether it had anything to show. `values` fill its caption."""
        results = results or self.results
        drawn = results.outline.figures.get(name)
        if not drawn or self.kind in ("terminal", "paragraph"):
            return False
        wording = results.seen_by(drawn.figure.analysis).wording
        title = wording.say(f"figure.{drawn.figure.name}", **values)
        caption = wording.say(f"figure.{drawn.figure.name}_caption", **values)
        narrow = draw(drawn, results, NARROW)
        if not narrow.shapes:
            return False
        has_links = self.kind != "front" and any(isinstance(s, Named) for s in narrow.shapes)
        wide = draw(drawn, results).to_svg(self.root) if has_links else ""
        files = self._figure_files(drawn, results)
        html = parts().figure(title, caption, files, narrow.to_svg(self.root), wide)
        self.blocks.append(Block("figure", html))
        return True

    def figure_downloads(self, name: str, label: str) -> None:
        """Add links to a figure's files, without showing it."""
        if drawn := self.results.outline.figures.get(name):
            files = self._figure_files(drawn, self.results)
            self.blocks.append(Block("downloads", parts().downloads(label, files)))

    def _figure_files(self, drawn: Drawn, results: Results) -> list[str]:
        return [self.root + path for path in results.outline.figure_files(drawn)]


def answer_text(corpora: Sequence[Results]) -> str:
    """The study's notices and answer, for the terminal. `corpora` starts with the main one."""
    return "\n\n".join(
        textwrap.fill(text, 100, break_on_hyphens=False, break_long_words=False)
        for text in Page("terminal", corpora[0], corpora).filled().plain
    )
