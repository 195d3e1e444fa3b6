"""PDF with a text layer, read with PDFium, the engine of Chrome's viewer."""

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, Omissions, count_words
from rhythmforest.readers.limits import MAX_PAGES, check_expanded_size
from rhythmforest.readers.printed.accents import join_loose_accents
from rhythmforest.readers.printed.pages import Page, page_prose, without_margins
from rhythmforest.readers.printed.text_layer import TextLayer
from rhythmforest.readers.printed.typesetting import body_lines, title_key
from rhythmforest.readers.source import SourceFile

_UNKNOWN = r"[\ufffd\ue000-\uf8ff]"
_UNKNOWN_LETTER = re.compile(
    rf"{_UNKNOWN}(?:(?<=[^\W\d_].)|(?=[a-zà-ÿ]|{_UNKNOWN}))"
    r"|[\u2701-\u2720](?<=[^\n].)(?=[a-zà-ÿ])"  # TeX's glyph names a1 to a31 pass for dingbats.
)


def read(file: SourceFile) -> list[Document]:
    data, name, omissions = file.data, file.name, file.omissions
    damaged = InputError(f"{name}: a damaged or incomplete PDF. Copy or download it again.")
    # PDFium would read what is left of a file that was cut short, and report no error.
    if b"%%EOF" not in data.rstrip(b"\0")[-4096:]:
        raise damaged
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"{name}: more than the limit of {MAX_PAGES:,} pages. Split it.")
            pages = without_margins(
                list(_pages(document, name, omissions)), omissions, fixed_places=True
            )
            pages = body_lines(pages, _bookmarks(document), omissions)
            _refuse_scan(document, [" ".join(line.text for line in page) for page in pages], name)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{name}: protected by a password. Save a copy without one.") from None
        raise damaged from None
    join_loose_accents([line for page in pages for line in page])
    text = page_prose(pages)
    _refuse_unknown_letters(text, name)
    return file.single_text("pdf", text)


def _pages(document: pdfium.PdfDocument, name: object, omissions: Omissions) -> Iterator[Page]:
    characters = 0
    for number in range(len(document)):
        with closing(document[number]) as page:
            layer = page.get_textpage()
            characters += layer.count_chars()
            check_expanded_size(characters, name)
            yield TextLayer(layer.raw).lines(omissions)


def _bookmarks(document: pdfium.PdfDocument) -> list[set[str]]:
    titles: list[set[str]] = [set() for _ in range(len(document))]
    for bookmark in document.get_toc():
        destination = bookmark.get_dest()
        number = destination.get_index() if destination else None
        if number is not None and number < len(titles):
            titles[number].add(title_key(bookmark.get_title()))
    return titles


def _refuse_scan(document: pdfium.PdfDocument, texts: list[str], name: object) -> None:
    """A cover and some plates are normal. Many pages that are only pictures are lost prose."""
    advice = "Run OCR on it first."
    bare = [number for number, text in enumerate(texts) if count_words(text) < 10]
    pictures = sum(_has_picture(document, number) for number in bare)
    if pictures == len(texts) or not any(map(count_words, texts)):
        raise InputError(f"{name}: no text layer (a scan?). {advice}")
    if pictures > max(2, len(texts) / 4):
        raise InputError(
            f"{name}: {pictures} of its {len(texts)} pages have no text layer (a scan?). {advice}"
        )


def _has_picture(document: pdfium.PdfDocument, number: int) -> bool:
    with closing(document[number]) as page:
        return next(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]), None) is not None


def _refuse_unknown_letters(text: str, name: object) -> None:
    """A font may not say which letters its glyphs are, most often the ligatures fi and fl."""
    unknown = list(_UNKNOWN_LETTER.finditer(text))
    if unknown and 2000 * len(unknown) > count_words(text):
        start = unknown[0].start()
        example = " ".join(text[max(0, start - 15) : start + 15].split())
        raise InputError(
            f"{name}: its fonts do not say which letters {len(unknown):,} of its glyphs are "
            f"(ligatures such as fi?), as in “{example}”. Use another format of the text, or have "
            "OCR replace its text layer."
        )
