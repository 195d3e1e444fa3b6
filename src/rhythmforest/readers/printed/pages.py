"""Printed pages: telling running heads and page numbers from the text between them."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import median

from rhythmforest.readers.omissions import Omissions, count_words
from rhythmforest.readers.paragraphs import TextLine, printed_paragraphs, runs_on, typed_line

_NUMBER = (
    r"[-–—\[(|·•~ ]*+(?:(?:p[áa]g(?:ina|e)?|p)\.? *)?{}(?: *(?:/|de|of) *\d{{1,4}})?[-–—\])|·•~ ]*"
)
_PAGE_NUMBER = re.compile(_NUMBER.format(r"\d{1,4}"), re.I)
_ROMAN_PAGE_NUMBER = re.compile(_NUMBER.format("(?=[lxvi])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})"), re.I)
_NUMBER_AT_AN_END = re.compile(r"^\d{1,4}(?= )|(?<=[ /])\d{1,4}$")
_LIKE_PROSE = re.compile(r"^[-–—«“\"]|[-.,;:!?…»”\"]$")
_MARGIN_LINES = 3
_NEARBY = (-2, -1, 1, 2)  # Left and right pages often differ.


@dataclass(eq=False)
class Line:
    """A printed line. Its place, its first word's width and its type's size share one unit."""

    text: str
    depth: float
    left: float
    right: float
    first_word: float
    size: float = 1.0
    marked: bool = False  # The file itself says that it is no part of the text.
    calls: tuple[str, ...] = ()  # The raised marks of notes that stood in it.
    raised_start: str = ""  # The raised mark that stood before it.
    after_heading: bool = False


PageLines = list[Line]


def read_paged_text(text: str, omissions: Omissions) -> str:
    """Plain text with form feeds between its pages, as tools that convert a PDF write it."""
    pages = []
    for page in text.split("\f"):
        rows = enumerate(typed_line(row, 0) for row in page.split("\n"))
        pages.append([Line(r.text, n, r.indent, r.right, r.first_word) for n, r in rows if r.text])
    return page_prose(without_margins(pages, omissions, fixed_places=False))


def page_prose(pages: list[PageLines]) -> str:
    """The pages as one text, with paragraphs told by gaps, indents and short lines."""
    columns = [column for page in pages for column in columns_of(page)]
    if not (lines := [line for page in pages for line in page]):
        return ""
    character = median((line.right - line.left) / len(line.text) for line in lines) or 1.0
    spacing = _wrap_spacing(columns)
    measured = []
    for column in columns:
        margin = min(line.left for line in column)
        for above, line in pairwise([column[0], *column]):
            has_gap = line.depth - above.depth > 1.2 * spacing * max(line.size, above.size)
            widths = (line.left - margin, line.right - margin, line.first_word)
            indent, right, first_word = (width / character for width in widths)
            blanks = int(has_gap or line.after_heading)
            measured.append(TextLine(line.text, indent, right, first_word, blanks))
    return printed_paragraphs(measured)


def columns_of(page: PageLines) -> list[PageLines]:
    """A page's columns: each is a run of lines that goes down the page."""
    columns: list[PageLines] = []
    for line in page:
        if not columns or line.depth < columns[-1][-1].depth - line.size:
            columns.append([])
        columns[-1].append(line)
    return columns


def _wrap_spacing(columns: list[PageLines]) -> float:
    """The distance between the lines of one paragraph, in sizes of their type."""
    steps = [
        (below.depth - line.depth) / line.size
        for column in columns
        for line, below in pairwise(column)
        if line.size and (runs_on(line.text, below.text) or line.text.endswith(","))
    ]
    return median(steps) if steps else 1.5


def without_margins(
    pages: list[PageLines], omissions: Omissions, fixed_places: bool
) -> list[PageLines]:
    """The pages without their running heads and numbers.

    With `fixed_places`, a line is also a running head if most lines at its height are, which finds
    the head of a chapter too short to repeat it.
    """
    spacing = _line_spacing(pages)
    tops = [sorted(page, key=lambda line: line.depth) for page in pages]
    bottoms = [page[::-1] for page in tops]
    margins = _margin(tops, spacing, fixed_places) | _margin(bottoms, spacing, fixed_places)
    for line in margins:
        is_number = _PAGE_NUMBER.fullmatch(line.text) or _ROMAN_PAGE_NUMBER.fullmatch(line.text)
        omissions.add("page numbers" if is_number else "running heads", line.text)
    return [[line for line in page if line not in margins] for page in pages]


def _margin(pages: list[PageLines], spacing: float, fixed_places: bool) -> set[Line]:
    """The lines in one margin, given each page's lines from that edge inwards."""
    apart = {line for page in pages for line in _set_apart(page, spacing)}
    repeated = _repeated(pages, apart)

    def is_in_margin(line: Line) -> object:
        is_roman = line in apart and _ROMAN_PAGE_NUMBER.fullmatch(line.text)  # vi, li: words
        return line.marked or line in repeated or is_roman or _PAGE_NUMBER.fullmatch(line.text)

    found = {line for page in pages for line in takewhile(is_in_margin, page[:_MARGIN_LINES])}
    if fixed_places:
        heads = Counter(round(line.depth) for line in found)
        lines = Counter(round(line.depth) for page in pages for line in page)
        places = {depth for depth, n in heads.items() if n >= 3 and 2 * n > lines[depth]}
        in_place = {line for line in apart if round(line.depth) in places}
        found |= {line for line in in_place if not _LIKE_PROSE.search(line.text)}
    return found


def _repeated(pages: list[PageLines], apart: set[Line]) -> set[Line]:
    """The lines that share their words, or a number in step, with the pages near them."""
    where: defaultdict[str | int, dict[int, Line]] = defaultdict(dict)
    for number, page in enumerate(pages):
        for line in page[:_MARGIN_LINES]:
            if not _may_be_head(line, page, line in apart):
                continue
            where["".join(filter(str.isalpha, line.text.casefold()))].setdefault(number, line)
            for printed in _NUMBER_AT_AN_END.findall(line.text) if line in apart else ():
                where[int(printed) - number].setdefault(number, line)
    return {
        line
        for lines in where.values()
        if len(lines) >= min(3, len(pages) // 2)
        for number, line in lines.items()
        if any(number + step in lines for step in _NEARBY)
    }


def _may_be_head(line: Line, page: PageLines, apart: bool) -> bool:
    """Whether a line looks unlike prose, which may be repeated too: "— Sim."."""
    if _LIKE_PROSE.search(line.text):
        return apart and (line.text.isupper() or line.size < page[len(page) // 2].size)
    is_label = count_words(line.text) <= 10 and not line.text[0].islower()
    return apart or is_label or bool(_NUMBER_AT_AN_END.search(line.text))


def _set_apart(page: PageLines, spacing: float) -> PageLines:
    """The first few lines of a page, if a gap parts them from the rest."""
    gaps = [abs(a.depth - b.depth) for a, b in pairwise(page[: _MARGIN_LINES + 1])]
    wide = [index for index, gap in enumerate(gaps) if gap > 1.4 * spacing]
    return page[: wide[-1] + 1] if wide else page if len(page) == 1 else []


def _line_spacing(pages: list[PageLines]) -> float:
    steps = [
        min(below.depth - line.depth, 2.4 * line.size)
        for page in pages
        for line, below in pairwise(page)
        if below.depth > line.depth
    ]
    return median(steps) if steps else 0.0
