"""The report as a folder of pages under one menu."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from rhythmforest.report import latex
from rhythmforest.report.contents import MENU, Section, contents
from rhythmforest.report.outline import ASSETS, Subject, site_files
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row
from rhythmforest.version import __version__

_STATIC = Path(__file__).with_name("static")
_SYLLABLES = re.compile(r"[…|](ta|TA)(-ta|-TA){0,6}\b")
_FIGURE_WITH_NAME = re.compile(r"\b([pn] =|[EB]P) \d")


class Site:
    """`corpora` starts with the main one."""

    def __init__(self, corpora: Sequence[Results]) -> None:
        self._corpora, self._main = corpora, corpora[0]
        self._downloads: dict[str, bytes] = {}
        self._empty: list[str] = []
        self._shell = (_STATIC / "page.html").read_text("utf-8")

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Every file of `site_files`. One with nothing to show says so, and nothing links to it."""
        menu = [self._page(kind, self._main) for kind in MENU]
        self._add_methods(menu[MENU.index("methods")])
        self._empty += [page.kind for page in menu if not page.html]
        corpora = [self._page("corpus", corpus) for corpus in self._corpora]
        front = self._page("front", self._main)
        subjects = [
            self._page(subject.kind, corpus, subject)
            for corpus in self._corpora
            for subject in corpus.outline.subjects
        ]
        bars = [[front, *(page for page in menu if page.html)], corpora]
        files = {path.name: path.read_bytes() for path in ASSETS} | self._downloads
        files |= {page.path: self._html(page, bars) for page in (*menu, *corpora, *subjects, front)}
        nothing = self._main.say("page.nothing")
        blanks = {"csv": nothing, "tex": latex.document("\\documentclass{article}", nothing)}
        for path in site_files([corpus.outline for corpus in self._corpora]):
            yield path, files.get(path) or blanks[path[-3:]].encode()

    def _page(self, kind: str, corpus: Results, about: Subject | None = None) -> Page:
        about = about or Subject("", "")
        row = _row_of(about, corpus)
        page = Page(kind, corpus, self._corpora, about, row, self._empty, downloads=self._downloads)
        return page if kind == "text" and not row else page.filled()

    def _add_methods(self, page: Page) -> None:
        """The paragraph that the sections wrote together, and the works that it cites."""
        paragraphs = []
        for _, sections in groupby(contents().on_page("paragraph"), _methods_part):
            part = Page("paragraph", self._main, self._corpora, cited=page.cited).filled(sections)
            paragraphs += [f"<p>{escape(' '.join(part.plain))}</p>"] * bool(part.plain)
        works = sorted(contents().references[key].full for key in page.cited)
        page.html[:0] = [
            f'<h2>{escape(page.say("page.for_a_paper"))}</h2><blockquote id="methods">',
            *paragraphs,
            *(
                f'<p class="reference">{escape(work.format(version=__version__))}</p>'
                for work in works
            ),
            "</blockquote>",
        ]

    def _html(self, page: Page, bars: Sequence[Sequence[Page]]) -> bytes:
        main, blocks = self._main, page.html or [f"<p>{escape(page.say('page.nothing'))}</p>"]
        groups = main.wording.join(map(main.name, main.groups), most=4)
        study = main.settings.get("title") or main.say("page.title", groups=groups)
        if not blocks[0].startswith("<h1>"):
            title = _label(page) if page.kind not in MENU else page.say(f"title.{page.kind}")
            blocks = [f"<h1>{escape(study if page.kind == 'front' else title)}</h1>", *blocks]
        links = ("".join(_menu_link(page, other) for other in bar) for bar in bars)
        body = "\n".join(map(_unbroken, blocks))
        return self._shell.format(
            language=main.wording.language,
            title=escape(study) if page.kind == "front" else blocks[0][4:-5],
            root=page.root,
            study=escape(study),
            menu="".join(f"<div>{bar}</div>" for bar in links),
            kind=page.kind,
            body=body,
            key=f"<p>{escape(main.say('page.key'))}</p>" * (page.kind != "front"),
            footer=escape(main.say("page.footer", version=__version__)),
        ).encode()


def _methods_part(section: Section) -> int:
    """The methods break into the texts and their forests, the tests, and the rest."""
    return bisect((30, 50), section.order)


def _unbroken(block: str) -> str:
    """Keeps "p = 0.5", "EP 3.1" and "…ta-TA" each on one line of prose."""
    if not block.startswith(("<p ", "<ul")):
        return block
    block = _SYLLABLES.sub(r'<span class="whole">\g<0></span>', block)
    return _FIGURE_WITH_NAME.sub(lambda found: found[0].replace(" ", "\u00a0"), block)


def _row_of(subject: Subject, corpus: Results) -> Row:
    """A text that could not be coded has none."""
    if subject.kind == "text":
        found = corpus.rows("texts", text_id=subject.name)
        return (found or corpus.rows("samples", text_id=subject.name) or [{}])[0]
    known = {"variety": subject.variety, "author": subject.author}
    return {**known, "unit": subject.unit, **(corpus.rows("authors", **known) or [{}])[0]}


def _label(page: Page) -> str:
    if page.about.name:
        return page.about.slug
    label = page.results.title if page.kind == "corpus" else page.say(f"menu.{page.kind}")
    return capitalised(label)


def _menu_link(page: Page, other: Page) -> str:
    current = ' aria-current="page"' * (other is page)
    return f'<a href="{page.root}{other.path}"{current}>{escape(_label(other))}</a> '
