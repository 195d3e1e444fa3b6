"""What the size of a PDF's type marks: headings and footnotes.

Size is weak evidence (quotations are set small, and OCR guesses it), so each rule asks for more,
and a line that is in doubt stays prose.
"""

import math
import re
from collections import Counter
from itertools import groupby
from statistics import median

from rhythmforest.readers.document import Omissions, count_words, fits_a_heading
from rhythmforest.readers.printed.pages import Page

_NOTE_START = re.compile(r"[\[(]?(\d{1,3}(?![\d$%]|[.,]\d)|[*†‡]+(?! ?\*)|[¹²³⁴-⁹])")
_LARGER, _SMALLER = 1.12, 0.93


def body_text(pages: list[Page], bookmarks: list[set[str]], omissions: Omissions) -> list[str]:
    """Each page's prose. `bookmarks` has the titles that the PDF's outline gives to each page."""
    letters: Counter[float] = Counter()
    for page in pages:
        for line in page:
            letters[line.size] += len(line.text)
    body = max(letters, key=letters.__getitem__, default=0.0)
    texts, open_size = [], None
    for page, titles in zip(pages, bookmarks, strict=True):
        notes = []
        for column in _columns(page):
            footnotes = _footnotes(column, page, body, open_size)
            open_size = footnotes[-1].size if footnotes and _breaks_off(column) else None
            notes += footnotes
        omissions.add("notes", "\n".join(line.text for line in notes))
        rest = [line for line in page if line not in notes]
        texts.append(_without_headings(rest, body, titles, omissions))
    return texts


def title_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _columns(page: Page) -> list[Page]:
    """The runs of lines that go down the page."""
    columns: list[Page] = []
    for line in page:
        if not columns or line.depth < columns[-1][-1].depth - line.size:
            columns.append([])
        columns[-1].append(line)
    return columns


def _breaks_off(column: Page) -> bool:
    """Whether its last line is full and ends no sentence."""
    last = column[-1].text
    return last[-1] not in ".!?" and len(last) > 0.8 * median(len(line.text) for line in column)


def _footnotes(column: Page, page: Page, body: float, open_size: float | None) -> Page:
    """A column's last lines, from one that opens a note or goes on with one of `open_size`."""
    for index, line in enumerate(column):
        start = _NOTE_START.match(line.text)
        mark = line.raised_start or (start[1] if start else "")
        small = line.size < _SMALLER * body
        goes_on = line.size == open_size and (small or line.text[0].islower())
        if not mark and not goes_on:
            continue
        above = [other for other in page if other.depth < line.depth - line.size / 2]
        if not above or any(other.size > line.size + 0.5 for other in column[index:]):
            continue
        gap = line.depth - column[index - 1].depth if index else math.inf
        step = column[index - 1].depth - column[index - 2].depth if index > 1 else gap
        apart = gap > 1.3 * step or (small and (not index or column[index - 1].size > line.size))
        called = any(mark in other.calls for other in above)
        if (called and (line.raised_start or small or apart)) or (apart and (small or goes_on)):
            return column[index:]
    return []


def _without_headings(page: Page, body: float, titles: set[str], omissions: Omissions) -> str:
    kept = []
    for size, lines in groupby(page, key=lambda line: line.size):
        texts = [line.text for line in lines]
        block = "\n".join(texts)
        if size > _LARGER * body and _reads_as_heading(block):
            omissions.add("headings", block)
            continue
        for text in texts:
            if title_key(text) in titles and _reads_as_heading(text):
                omissions.add("headings", text)
            else:
                kept.append(text)
    return "\n".join(kept)


def _reads_as_heading(block: str) -> bool:
    text = block.strip()
    if text[0].islower() or text[0] in "-–—" or text[-1] in ",;-":
        return False
    is_sentence = text[-1] in ".!?…" and not text.isupper() and count_words(text) > 6
    return fits_a_heading(text) and not is_sentence
