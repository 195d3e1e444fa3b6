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
from rhythmforest.readers.printed.pages import Page, columns_of

_NOTE_START = re.compile(r"[\[(]?(\d{1,3}(?![\d$%]|[.,]\d)|[*†‡]+(?! ?\*)|[¹²³⁴-⁹])")
_LARGER, _SMALLER = 1.12, 0.93


def body_lines(pages: list[Page], bookmarks: list[set[str]], omissions: Omissions) -> list[Page]:
    """Each page's prose. `bookmarks` has the titles that the PDF's outline gives to each page."""
    letters: Counter[float] = Counter()
    for page in pages:
        for line in page:
            letters[line.size] += len(line.text)
    body = max(letters, key=letters.__getitem__, default=0.0)
    bodies, open_size = [], None
    after_heading = False
    for page, titles in zip(pages, bookmarks, strict=True):
        notes = []
        for column in columns_of(page):
            footnotes = _footnotes(column, page, body, open_size)
            open_size = footnotes[-1].size if footnotes and _breaks_off(column) else None
            notes += footnotes
        omissions.add("notes", "\n".join(line.text for line in notes))
        rest = [line for line in page if line not in notes]
        headings = _headings(rest, body, titles)
        omissions.add("headings", "\n".join(line.text for line in headings))
        for line in rest:
            line.after_heading, after_heading = after_heading, line in headings
        bodies.append([line for line in rest if line not in headings])
    return bodies


def title_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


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


def _headings(page: Page, body: float, titles: set[str]) -> Page:
    found = []
    for size, group in groupby(page, key=lambda line: line.size):
        lines = list(group)
        if size > _LARGER * body and _reads_as_heading("\n".join(line.text for line in lines)):
            found += lines
        else:
            named = (line for line in lines if title_key(line.text) in titles)
            found += [line for line in named if _reads_as_heading(line.text)]
    return found


def _reads_as_heading(block: str) -> bool:
    text = block.strip()
    if text[0].islower() or text[0] in "-–—" or text[-1] in ",;-":
        return False
    is_sentence = text[-1] in ".!?…" and not text.isupper() and count_words(text) > 6
    return fits_a_heading(text) and not is_sentence
