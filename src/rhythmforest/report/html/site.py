"""The report as a folder of pages under one menu."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rhythmforest.report.contents import MENU, Section, contents
from rhythmforest.report.markup import parts, render
from rhythmforest.report.outline import ASSETS, Subject, site_files
from rhythmforest.report.page import Block, Page
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row
from rhythmforest.version import __version__


class Site:
    """All the pages of a study's report. `corpora` starts with the main one."""

    def __init__(self, corpora: Sequence[Results]) -> None:
        self._corpora, self._main = corpora, corpora[0]
        self._downloads: dict[str, bytes] = {}
        self._empty: list[str] = []

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Every file of `site_files`. One with nothing to show says so, and nothing links to it."""
        topics = [self._page(kind, self._main) for kind in MENU]
        self._add_methods(topics[MENU.index("methods")])
        self._empty += [page.kind for page in topics if not page.blocks]
        corpora = [self._page("corpus", corpus) for corpus in self._corpora]
        front = self._page("front", self._main)
        subjects = [
            self._page(subject.kind, corpus, subject)
            for corpus in self._corpora
            for subject in corpus.outline.subjects
        ]
        bars = [front, *(page for page in topics if page.blocks)], corpora
        menu = [{page.path: _menu_label(page) for page in bar} for bar in bars]
        pages = (*topics, *corpora, *subjects, front)
        files = {path.name: path.read_bytes() for path in ASSETS} | self._downloads
        files |= {page.path: self._html(page, menu) for page in pages}
        nothing = self._main.say("page.nothing")
        blanks = {"csv": nothing, "tex": render("document.tex", text=nothing)}
        for path in site_files([corpus.outline for corpus in self._corpora]):
            yield path, files.get(path) or blanks[path[-3:]].encode()

    def _page(self, kind: str, corpus: Results, about: Subject | None = None) -> Page:
        about = about or Subject("", "")
        row = _row_of(about, corpus)
        page = Page(kind, corpus, self._corpora, about, row, self._empty, downloads=self._downloads)
        return page if kind == "text" and not row else page.filled()

    def _add_methods(self, page: Page) -> None:
        """Open the page with the paragraphs for a paper, and the works that they cite."""
        written = [
            Page("paragraph", self._main, self._corpora, cited=page.cited).filled(sections).plain
            for _, sections in groupby(contents().on_page("paragraph"), _methods_part)
        ]
        paragraphs = [" ".join(texts) for texts in written if texts]
        cited = (contents().references[key].full for key in page.cited)
        works = sorted(work.format(version=__version__) for work in cited)
        page.blocks[:0] = [
            Block("heading", parts().heading(page.say("page.for_a_paper"), 2)),
            Block("methods", parts().methods(paragraphs, works)),
        ]

    def _html(self, page: Page, menu: Sequence[Mapping[str, str]]) -> bytes:
        main = self._main
        groups = main.wording.join(map(main.name, main.groups), most=4)
        study = main.settings.get("title") or main.say("page.title", groups=groups)
        return render("page.html", page=page, study=study, menu=menu, version=__version__).encode()


def _methods_part(section: Section) -> int:
    """Which paragraph a section writes in: the texts and their forests, the tests, or the rest."""
    return bisect((30, 50), section.order)


def _row_of(subject: Subject, corpus: Results) -> Row:
    """What the tables say of a variety, author or text: nothing, if it could not be coded."""
    if subject.kind == "text":
        found = corpus.rows("texts", text_id=subject.name)
        return (found or corpus.rows("samples", text_id=subject.name) or [{}])[0]
    known = {"variety": subject.variety, "author": subject.author}
    return {**known, "unit": subject.unit, **(corpus.rows("authors", **known) or [{}])[0]}


def _menu_label(page: Page) -> str:
    is_corpus = page.kind == "corpus"
    return capitalised(page.results.title if is_corpus else page.say(f"menu.{page.kind}"))
