"""The page to which a section adds its text, tables and figures. All text is escaped."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from html import escape

from rhythmforest.report.contents import Section, contents
from rhythmforest.report.html.cells import Cells, Format
from rhythmforest.report.html.examples import phrase_html, phrases_of
from rhythmforest.report.html.figure import data_address, figure_links, picture
from rhythmforest.report.html.table import ShownTable
from rhythmforest.report.outline import Subject
from rhythmforest.report.results import Results
from rhythmforest.report.wording import Wording
from rhythmforest.tables import Row

_LINK = '<a class="more"'


@dataclass(frozen=True)
class Page:
    """`subject` is the row of the variety, author or text that `about` names.

    Sections fill `html`, `plain` (the prose alone), `downloads` (by path) and `cited`.
    """

    kind: str
    results: Results
    corpora: Sequence[Results]
    about: Subject = field(default_factory=lambda: Subject("", ""))
    subject: Row = field(default_factory=dict)
    empty_pages: Sequence[str] = ()
    html: list[str] = field(default_factory=list)
    plain: list[str] = field(default_factory=list)
    downloads: dict[str, bytes] = field(default_factory=dict)
    cited: set[str] = field(default_factory=set)

    def filled(self, sections: Iterable[Section] | None = None) -> "Page":
        """After each section has added its part; by default, all those for this kind of page."""
        for section in contents().on_page(self.kind) if sections is None else sections:
            corpora = [corpus.seen_by(section.analysis) for corpus in self.corpora]
            results = self.results.seen_by(section.analysis)
            section.function()(replace(self, results=results, corpora=corpora))
        return self

    @property
    def path(self) -> str:
        return self.results.outline.page(self.about if self.about.name else self.kind)

    @property
    def root(self) -> str:
        """What leads from the page to the report's folder."""
        return "../" * self.path.count("/")

    @property
    def wording(self) -> Wording:
        return self.results.wording

    def say(self, key: str, /, **values: object) -> str:
        return self.wording.say(key, **values)

    def cite(self, key: str) -> str:
        self.cited.add(key)
        return contents().references[key].short

    def headline(self, text: str) -> None:
        """The page's title, which stands above all its sections."""
        self.html.insert(0, f"<h1>{escape(text)}</h1>")
        self.plain.append(text)

    def heading(self, text: str, level: int = 2) -> None:
        self.html.append(f"<h{level}>{escape(text)}</h{level}>")

    def paragraph(self, *sentences: str, style: str = "text", lead: str = "") -> None:
        """If the text begins with `lead`, that part is bold."""
        if text := " ".join(filter(None, sentences)):
            self._add_prose(f'<p class="{style}">{_with_lead(text, lead)}</p>')
            self.plain.append(text)

    def _add_prose(self, html: str) -> None:
        """Links to other pages stay at the end of what stands under a heading."""
        end = len(self.html)
        while end and self.html[end - 1].startswith(_LINK):
            end -= 1
        self.html.insert(end, html)

    def caveat(self, *sentences: str) -> None:
        self.paragraph(*sentences, style="caveat")

    def note(self, *sentences: str) -> None:
        self.paragraph(*sentences, style="note")

    def items(self, texts: Iterable[str], style: str = "text") -> None:
        if listed := list(filter(None, texts)):
            items = "".join(f"<li>{escape(text)}</li>" for text in listed)
            self._add_prose(f'<ul class="{style}">{items}</ul>')
            self.plain.extend(f"• {text}" for text in listed)

    def facts(self, row: Row, columns: Mapping[str, Format]) -> None:
        """A few values of one row, side by side. Missing ones are left out."""
        cells = Cells(self.results, self.root)
        shown = {name: cells.show(row.get(name), form, name) for name, form in columns.items()}
        facts = "".join(
            f"<div><dt>{escape(self.say(f'column.{name}'))}</dt><dd>{cell.html}</dd></div>"
            for name, cell in shown.items()
            if cell.text
        )
        self.html.append(f'<dl class="facts">{facts}</dl>')

    def more(self, kind: str, results: Results | None = None) -> None:
        """A link to another page, unless that is empty."""
        results = results or self.results
        if kind not in self.empty_pages:
            self.links(
                {results.say(f"more.{kind}", corpus=results.title): results.outline.page(kind)}
            )

    def links(self, pages: Mapping[str, str]) -> None:
        """Each label's page, as a path from the report's folder."""
        for label, path in pages.items():
            if path:
                self.html.append(f'{_LINK} href="{self.root}{path}">{escape(label)}</a>')

    @contextmanager
    def folded(self, summary: str) -> Iterator[None]:
        opening = f"<details><summary>{escape(summary)}</summary>"
        self.html.append(opening)
        yield
        if self.html[-1] is opening:
            self.html.pop()
        else:
            self.html.append("</details>")

    def examples(self, context: str, results: Results | None = None) -> None:
        """The context as syllables, with phrases of the corpus."""
        phrases = " ".join(map(phrase_html, phrases_of(context, results or self.results, 3)))
        beats = f'<span class="beats">{self.wording.syllables(context)}</span>'
        self.html.append(f'<p class="examples">{beats} {phrases}</p>')
        if phrases and self.kind == "front" and not any("<u>" in each for each in self.html[:-1]):
            self.html.append(f'<p class="note">{escape(self.say("page.examples"))}</p>')

    def table(
        self,
        name: str,
        rows: Sequence[Row],
        columns: Mapping[str, Format],
        headings: Mapping[str, str] | None = None,
        most: int = 60,
        results: Results | None = None,
    ) -> None:
        """`columns` gives each one's format (see Cells). Empty columns are left out."""
        cells = Cells(results or self.results, self.root)
        shown = {
            column: [cells.show(row[column], form, column) for row in rows[:most]]
            for column, form in columns.items()
        }
        shown = {column: own for column, own in shown.items() if any(cell.text for cell in own)}
        if not shown:
            return
        titles = [(headings or {}).get(column) or self.say(f"column.{column}") for column in shown]
        table = ShownTable(titles, list(zip(*shown.values(), strict=True)))
        links = [
            self._download(f"{name}.csv", table.to_csv(self.wording), "CSV"),
            self._download(f"{name}.tex", table.to_latex(), "LaTeX"),
        ]
        if len(rows) > most:
            links.insert(0, escape(self.say("page.first_rows", count=most, total=len(rows))))
        self.html.append(f'{table.to_html(name)}\n<p class="downloads">{" ".join(links)}</p>')

    def _download(self, name: str, content: bytes, label: str) -> str:
        """A file if one is declared and still free; otherwise the link itself holds the content."""
        path = f"tables/{name}"
        is_declared = not self.about.name and path in self.results.outline.downloads()
        if is_declared and self.downloads.setdefault(path, content) == content:
            return f'<a href="{self.root}{path}" download>{label}</a>'
        name = f"{self.about.slug or self.results.corpus or self.kind}-{name}"
        return f'<a href="{data_address(content, "text/plain")}" download="{name}">{label}</a>'

    def figure(self, name: str, results: Results | None = None, **values: object) -> bool:
        """Whether it had anything to show. `values` fill its title and caption."""
        results = results or self.results
        drawn = results.outline.figures.get(name)
        if not drawn or self.kind in ("terminal", "paragraph"):
            return False
        wording = results.seen_by(drawn.figure.analysis).wording
        title = wording.say(f"figure.{drawn.figure.name}", **values)
        caption = wording.say(f"figure.{drawn.figure.name}_caption", **values)
        if shown := picture(drawn, results, self.root, title, live=self.kind != "front"):
            self.html.append(
                f"<figure>{shown}<figcaption><strong>{escape(title)}</strong> {escape(caption)} "
                f'<span class="downloads">{figure_links(drawn, results, self.root)}</span>'
                "</figcaption></figure>"
            )
        return bool(shown)

    def figure_downloads(self, name: str, label: str) -> None:
        """Links to a figure's files, without showing it."""
        if drawn := self.results.outline.figures.get(name):
            links = figure_links(drawn, self.results, self.root)
            self.html.append(f'<p class="downloads">{escape(label)} {links}</p>')


def _with_lead(text: str, lead: str) -> str:
    if lead and text.startswith(lead):
        return f"<strong>{escape(lead)}</strong>{escape(text[len(lead) :])}"
    return escape(text)
