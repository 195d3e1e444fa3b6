"""PDF with a text layer, read with PDFium, the engine of Chrome's viewer.

The size of the type marks headings and footnotes. It is weak evidence (quotations are set small,
and OCR guesses it), so each rule asks for more, and a line that is in doubt stays prose.
"""

import math
import re
from collections import Counter, defaultdict
from contextlib import closing
from itertools import chain, groupby
from statistics import median

import pypdfium2 as pdfium
from pypdfium2 import raw

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.limits import MAX_PAGES, check_size
from rhythmforest.readers.omissions import Omissions, count_words, fits_a_heading
from rhythmforest.readers.printed.pages import PageLines, columns_of, page_prose, without_margins
from rhythmforest.readers.printed.text_layer import TextLayer, join_loose_accents

_UNKNOWN = r"[\ufffd\ue000-\uf8ff]"
_UNKNOWN_LETTER = re.compile(
    rf"{_UNKNOWN}(?:(?<=[^\W\d_].)|(?=[a-zà-ÿ]|{_UNKNOWN}))"
    r"|[\u2701-\u2720](?<=[^\n].)(?=[a-zà-ÿ])"  # TeX's glyph names a1 to a31 pass for dingbats.
)

_NOTE_START = re.compile(r"[\[(]?(\d{1,3}(?![\d$%]|[.,]\d)|[*†‡]+(?! ?\*)|[¹²³⁴-⁹])")
_LARGER, _SMALLER = 1.12, 0.93


def read(file: SourceFile) -> list[Document]:
    """The one document of a PDF, without its margins, headings and footnotes."""
    data, name, omissions = file.data, file.name, file.omissions
    damaged = InputError(f"{name}: a damaged or incomplete PDF. Copy or download it again.")
    # PDFium would read what is left of a file that was cut short, and report no error.
    if b"%%EOF" not in data.rstrip(b"\0")[-4096:]:
        raise damaged
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            pages = without_margins(_pages(document, file), omissions, fixed_places=True)
            pages = _body_lines(pages, _bookmarks(document), omissions)
            _refuse_scan(document, pages, name)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{name}: protected by a password. Save a copy without one.") from None
        raise damaged from None
    join_loose_accents(list(chain(*pages)))
    text = page_prose(pages)
    _refuse_unknown_letters(text, name)
    return file.single_text("pdf", text)


def _pages(document: pdfium.PdfDocument, file: SourceFile) -> list[PageLines]:
    if len(document) > MAX_PAGES:
        raise InputError(f"{file.name}: more than the limit of {MAX_PAGES:,} pages. Split it.")
    pages, characters = [], 0
    for page in document:
        layer = page.get_textpage()
        check_size(characters := characters + layer.count_chars(), file.name)
        pages.append(TextLayer(layer.raw).lines(file.omissions))
        page.close()
    return pages


def _bookmarks(document: pdfium.PdfDocument) -> list[set[str]]:
    """The titles that the PDF's outline gives to each page."""
    titles = defaultdict[int | None, set[str]](set)
    for bookmark in document.get_toc():
        if destination := bookmark.get_dest():
            titles[destination.get_index()].add(_title_key(bookmark.get_title()))
    return [titles[number] for number in range(len(document))]


def _refuse_scan(document: pdfium.PdfDocument, pages: list[PageLines], name: object) -> None:
    """Refuse a PDF with more pages of mere pictures than a cover and some plates would make."""
    words = [sum(count_words(line.text) for line in page) for page in pages]
    bare = (document[number] for number, count in enumerate(words) if count < 10)
    pictures = sum(any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])) for page in bare)
    if pictures == len(pages) or pictures > max(2, len(pages) / 4) or not any(words):
        part = f"{pictures} of its {len(pages)} pages have " if 0 < pictures < len(pages) else ""
        raise InputError(f"{name}: {part}no text layer (a scan?). Run OCR on it first.")


def _refuse_unknown_letters(text: str, name: object) -> None:
    """Refuse a text whose fonts name no letter for many glyphs, most often for fi and fl."""
    unknown = list(_UNKNOWN_LETTER.finditer(text))
    if unknown and 2000 * len(unknown) > count_words(text):
        start = unknown[0].start()
        example = " ".join(text[max(0, start - 15) : start + 15].split())
        raise InputError(
            f"{name}: its fonts do not say which letters {len(unknown):,} of its glyphs are "
            f"(ligatures such as fi?), as in “{example}”. Use another format of the text, or have "
            "OCR replace its text layer."
        )


def _body_lines(
    pages: list[PageLines], bookmarks: list[set[str]], omissions: Omissions
) -> list[PageLines]:
    """Each page without its footnotes and headings."""
    letters: Counter[float] = Counter()
    for line in chain(*pages):
        letters[line.size] += len(line.text)
    body = max(letters, key=letters.__getitem__, default=0.0)
    bodies, open_size, after_heading = [], None, False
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


def _title_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _breaks_off(column: PageLines) -> bool:
    """Whether a column's last line is full and ends no sentence."""
    last = column[-1].text
    return last[-1] not in ".!?" and len(last) > 0.8 * median(len(line.text) for line in column)


def _footnotes(
    column: PageLines, page: PageLines, body: float, open_size: float | None
) -> PageLines:
    """A column's footnotes. `open_size` is the size of a note that the last column broke off."""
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


def _headings(page: PageLines, body: float, titles: set[str]) -> PageLines:
    found = []
    for size, group in groupby(page, key=lambda line: line.size):
        lines = list(group)
        if size > _LARGER * body and _reads_as_heading("\n".join(line.text for line in lines)):
            found += lines
        else:
            named = (line for line in lines if _title_key(line.text) in titles)
            found += [line for line in named if _reads_as_heading(line.text)]
    return found


def _reads_as_heading(block: str) -> bool:
    text = block.strip()
    if text[0].islower() or text[0] in "-–—" or text[-1] in ",;-":
        return False
    is_sentence = text[-1] in ".!?…" and not text.isupper() and count_words(text) > 6
    return fits_a_heading(text) and not is_sentence
