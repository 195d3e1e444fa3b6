"""The report as a folder of pages under one menu."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rhythmforest.report.contents import CORPUS_PAGES, STUDY_PAGES, Section, references, sections_on
from rhythmforest.report.drawing import Canvas
from rhythmforest.report.figures import figure_files
from rhythmforest.report.markup import parts, render
from rhythmforest.report.outline import ASSETS, Subject, site_files
from rhythmforest.report.page import Block, Page
from rhythmforest.report.results import Results, capitalised
from rhythmforest.tables import Row
from rhythmforest.version import __version__


class Site:
    """All the pages of a study's report. `corpora` starts with the main one."""

    def __init__(self, corpora: Sequence[Results]) -> None:
        self._corpora, self._main = corpora, corpora[0]
        self._files: dict[str, bytes] = {}
        self._empty: list[str] = []

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Every file of `site_files`. One with nothing to show says so, and nothing links to it."""
        whole = self._pages(STUDY_PAGES, self._main)
        self._add_methods(whole[STUDY_PAGES.index("methods")])
        # A corpus's answer links to its other pages, so it is written after them.
        others = [self._pages(CORPUS_PAGES[1:], corpus) for corpus in self._corpora]
        answers = [self._page("corpus", corpus) for corpus in self._corpora]
        front = self._page("front", self._main)
        top = {front.path: front.say("menu.front")}
        top |= {page.path: capitalised(page.results.title) for page in answers} | _menu(whole)

        files = {path.name: path.read_bytes() for path in ASSETS}
        files |= {page.path: self._html(page, [top]) for page in (front, *whole)}
        for corpus, answer, own in zip(self._corpora, answers, others, strict=True):
            subjects = [self._page(each.kind, corpus, each) for each in corpus.outline.subjects]
            menu = [top, _menu([answer, *own])]
            files |= {page.path: self._html(page, menu) for page in (answer, *own, *subjects)}
        files |= self._files
        suffixes = [".svg", ".pdf", ".csv", ".tex", ".dot"]
        blanks = dict(figure_files(Canvas(self._main.wording), suffixes))
        blanks[".tex"] = render("document.tex", text=self._main.say("page.nothing")).encode()
        for path in site_files([corpus.outline for corpus in self._corpora]):
            yield path, files.get(path) or blanks[path[-4:]]

    def _pages(self, kinds: Sequence[str], corpus: Results) -> list[Page]:
        pages = [self._page(kind, corpus) for kind in kinds]
        self._empty += [page.path for page in pages if not page.blocks]
        return pages

    def _page(self, kind: str, corpus: Results, about: Subject | None = None) -> Page:
        about = about or Subject("", "")
        row = _row_of(about, corpus)
        corpus = corpus.about(about.variety) if about.variety else corpus
        page = Page(kind, corpus, self._corpora, about, row, self._empty, files=self._files)
        return page if kind == "text" and not row else page.filled()

    def _add_methods(self, page: Page) -> None:
        """Open the page with the paragraphs for a paper, and the works that they cite."""
        written = [
            Page("paragraph", self._main, self._corpora, cited=page.cited).filled(sections).plain
            for _, sections in groupby(sections_on("paragraph"), _methods_part)
        ]
        paragraphs = [" ".join(texts) for texts in written if texts]
        cited = (references()[key]["full"] for key in page.cited)
        works = sorted(work.format(version=__version__) for work in cited)
        page.blocks[:0] = [
            Block("heading", parts().heading(page.say("page.for_a_paper"), 2)),
            Block("methods", parts().methods(paragraphs, works)),
        ]

    def _html(self, page: Page, menu: Sequence[Mapping[str, str]]) -> bytes:
        study = study_title(self._main)
        return render("page.html", page=page, study=study, menu=menu, version=__version__).encode()


def study_title(main: Results) -> str:
    """The study's own title, or else one made of its main corpus's groups."""
    groups = main.wording.join(map(main.name, main.groups), most=4)
    return str(main.settings.get("title") or main.say("page.title", groups=groups))


def _methods_part(section: Section) -> int:
    """Which paragraph a section writes in: the texts and their forests, the tests, or the rest."""
    return bisect((30, 50), float(section.order))


def _row_of(subject: Subject, corpus: Results) -> Row:
    """What the tables say of a variety, author or text: nothing, if it could not be coded."""
    if subject.kind == "text":
        found = corpus.rows("texts", text_id=subject.name)
        return (found or corpus.rows("samples", text_id=subject.name) or [{}])[0]
    known = {"variety": subject.variety, "author": subject.author}
    return {**known, "unit": subject.unit, **(corpus.rows("authors", **known) or [{}])[0]}


def _menu(pages: Sequence[Page]) -> dict[str, str]:
    """The label of each page that has something to show, by its path."""
    return {page.path: page.say(f"menu.{page.kind}") for page in pages if page.blocks}
