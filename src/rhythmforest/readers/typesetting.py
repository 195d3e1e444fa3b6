"""What the size of a PDF's type marks: headings, footnotes and large first letters.

Size is weak evidence (quotations are set small, and OCR guesses it), so each rule asks for more,
and a line that is in doubt stays prose.
"""

import re
from collections import Counter
from itertools import groupby

from rhythmforest.readers.document import Omissions, count_words, fits_a_heading
from rhythmforest.readers.pages import Line, Page

_NOTE_START = re.compile(r"\s*(?:[\[(]?\d{1,3}(?!\d)|[*†‡¹²³⁴-⁹])")
_LARGER, _SMALLER = 1.12, 0.93


def body_text(pages: list[Page], bookmarks: list[set[str]], omissions: Omissions) -> list[str]:
    """Each page's prose. `bookmarks` has the titles that the PDF's outline gives to each page."""
    letters: Counter[float] = Counter()
    for page in pages:
        for line in page:
            letters[line.size] += len(line.text)
    body = max(letters, key=letters.__getitem__, default=0.0)
    texts, note_goes_on = [], False
    for page, titles in zip(pages, bookmarks, strict=True):
        notes = _footnotes(page, body, note_goes_on)
        note_goes_on = bool(notes) and (
            notes[-1].text.rstrip()[-1].isalpha() or notes[-1].text.rstrip()[-1] in ",-"
        )
        omissions.add("notes", "\n".join(line.text for line in notes))
        rest = _with_initials_joined([line for line in page if line not in notes], body)
        texts.append(_without_headings(rest, body, titles, omissions))
    return texts


def title_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _footnotes(page: Page, body: float, goes_on: bool) -> Page:
    """The small lines at the foot, from the first that opens with a note's mark."""
    lines = sorted(page, key=lambda line: line.depth)
    start = len(lines)
    while start and lines[start - 1].size < _SMALLER * body:
        start -= 1
    if start == 0:
        return []
    for index in range(start, len(lines)):
        opens_block = index == start or lines[index].depth - lines[index - 1].depth > 1.5 * body
        if goes_on or (opens_block and _NOTE_START.match(lines[index].text)):
            return lines[index:]
    return []


def _with_initials_joined(page: Page, body: float) -> Page:
    joined: Page = []
    for line in page:
        initial = joined[-1] if joined else None
        if (
            initial
            and initial.size > 1.5 * body
            and len(initial.text.strip(' «“"—')) == 1
            and line.depth <= initial.depth + 0.5 * body
        ):
            joined[-1] = Line(initial.text + line.text, line.depth, line.size)
        else:
            joined.append(line)
    return joined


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
