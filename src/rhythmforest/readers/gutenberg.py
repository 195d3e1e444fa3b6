"""What Project Gutenberg adds to a book, in any of its formats."""

import re
from collections import deque
from itertools import pairwise
from statistics import median

from rhythmforest.readers.omissions import Kind, Omissions, count_words, read_superscript

_MARKER = re.compile(
    r"(?P<start>\*{3} ?START OF (?:THE|THIS) PROJECT\s+GUTENBERG[^*]{0,400}\*{3})"
    r"|(?P<end>\*{3} ?END OF (?:THE|THIS) PROJECT\s+GUTENBERG[^*]{0,400}\*{3}"
    r"|^[ \t*]*+END OF (?:THE |THIS )?PROJECT GUTENBERG)"
    # Until 2003 the licence was "the small print", and stood before the book or after it.
    r"|(?P<terms>\*START[* ]*+THE SMALL PRINT)"
    r"|(?P<terms_end>\*(?:END[* ]*+THE SMALL PRINT|SMALL PRINT!(?=.*\*END\*)).*(?:\n.*\*END\*)?)",
    re.I | re.M,
)
_LONGEST_LICENCE = 4000  # words
_PARAGRAPH = r"(?:[^\n]|\n(?![ \t]*\n))"
_CREDIT = (
    r"(?:(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced|scanned)|Produced) by"
    r"|\[?(?:Portions of this header|(?:The )?Project Gutenberg)"
)
_TRANSCRIBER = r"Notas? d[eo] transcri\w+|Lista de erros corrigidos|Transcriber['’]?s['’]? Notes?"
_CREDIT_PARAGRAPH = rf"(?:{_CREDIT})(?:{_PARAGRAPH}{{0,400}}+(?=\n\s*\n)|.*)"
_TRANSCRIBERS_NOTE = (
    rf"(?:{_TRANSCRIBER})(?:[:.*_ ]*\n+|:){_PARAGRAPH}*+(?:\n{{2,3}}[ *]{_PARAGRAPH}*+)*"
)
_PAGE = r"(?i:Pg|P[áa]g(?:e|ina)?|p)(?:[. ]*\d+\w?|[. ]+[ivxlcIVXLC]+)"
_BRACKETED = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*+\])*+"  # It may hold brackets of its own.
_NOTE = rf"Footnote|Side ?note|(?:Veja-se a )?Nota|N\. ?d[oa] [AET]\b\.?|{_TRANSCRIBER}"
_FIGURE = r"Ill?ustration|Ill?ustra[cç](?:ão|ión)|Figura|Gravura|Imagem|Decoration|Blank Page"
# After its name, an addition has a short number or title, or a colon and then anything.
_REST = rf"(?![\w-])(?:[^\[\]:]{{0,30}}:{_BRACKETED}|[^\[\]]{{0,12}})"
_Additions = list[tuple[Kind, re.Pattern[str]]]
# These say what they are, so they are left out of any text.
_NAMED: _Additions = [
    ("notes", re.compile(rf"(\[(?:{_NOTE}){_REST}\])", re.I)),
    ("other", re.compile(rf"(\[(?:(?:{_FIGURE}){_REST}|\*\*{_BRACKETED})\])", re.I)),
    ("page numbers", re.compile(rf"(\[{_PAGE}\])")),
]
# These are additions only in one of its books.
_UNNAMED: _Additions = [
    ("boilerplate", re.compile(rf"\A((?:\s*{_CREDIT_PARAGRAPH})+)", re.I)),
    ("boilerplate", re.compile(rf"\n\n[ *_]*+({_TRANSCRIBERS_NOTE})", re.I)),
    ("page numbers", re.compile(r"(\{\d{1,4}\})")),
    ("other", re.compile(r"()<(?:tb|span [^<>]*)>")),
]
_NOTE_CALL = re.compile(r"(\[(?:N?\d{1,4}\.?|\*+|(?<=[a-zà-ÿ.,;:!?»”_]\[)[A-Z])\])")
_NOTE_START = re.compile(r"(?:\A|\n\n)[ \t]*(\[(?:N?\d{1,4}|\*+|[A-Z])\])(?:\s|\Z)(?=([a-z])?)")
_NOTES_HEADING = re.compile(r"[\s*_]*(?:Footnotes?|Notes|Notas?(?: de rodapé| de fim)?)\W*", re.I)
_GAP = re.compile(r"(\n(?:[ \t]*\n)+)")
# Its way of typing raised letters, which outlives the header in copies: n.^o, Ex.^{mo}.
_CARET = re.compile(r"\^(?<=[\w.]\^)(?:\{([^{}\s]{1,8})\}|([^\W\d_]{1,5})\b)")


def without_boilerplate(text: str, omissions: Omissions, whole_file: str = "") -> str:
    """A text without Gutenberg's licence, notes, illustrations and page numbers.

    `whole_file` is given if the text is only some of its lines, which may lack the markers.
    """
    text = _CARET.sub(lambda raised: _read_caret(raised, omissions), text)
    for kind, pattern in _NAMED:
        text = omissions.cut(kind, pattern, text)
    markers = list(_MARKER.finditer(text)) if "GUTENBERG" in text or "Gutenberg" in text else []
    if not markers:
        # A copy that has lost its licence still shows its notes: each mark stands twice.
        note = _NOTE_START.search(text) if "]" in text else None
        is_book = (note and note[1] in text[: note.start()]) or _MARKER.search(whole_file)
        return _without_additions(text, omissions) if is_book else text
    books, position = [], 0
    for start, stop in [*_books(markers, text), (len(text), len(text))]:
        outside = text[position:start]
        omissions.add("boilerplate", outside, certain=count_words(outside) < _LONGEST_LICENCE)
        books.append(_without_additions(text[start:stop], omissions))
        position = stop
    return "\n\n".join(books)


def _books(markers: list[re.Match[str]], text: str) -> list[tuple[int, int]]:
    """Where each book starts and stops."""
    edges = [("", 0, 0), *((m.lastgroup, *m.span()) for m in markers), ("", len(text), 0)]
    books: list[tuple[int, int]] = []
    for (before, _, start), (after, stop, _) in pairwise(edges):
        is_book = (
            before == "start"
            or (not before and after == "end")
            or (before == "terms_end" and after != "start" and (not books or after == "end"))
        )
        if is_book and count_words(text[start:stop][:1000]):
            books.append((start, stop))
    # With nothing after the small print, the book is what stands before it.
    return books or ([(0, markers[0].start())] if markers[0].lastgroup == "terms" else [])


def _without_additions(book: str, omissions: Omissions) -> str:
    for kind, pattern in _UNNAMED:
        book = omissions.cut(kind, pattern, book)
    if _NOTE_START.search(book):
        book = _without_footnotes(book, omissions)
    return omissions.cut("notes", _NOTE_CALL, book)


def _without_footnotes(book: str, omissions: Omissions) -> str:
    """A book without the paragraphs that open with a note's mark, or go on with such a note.

    A note goes on up to the next one that was called for, and while it is indented. Under a heading
    for notes, it goes on up to a wider gap.
    """
    pieces = _GAP.split(book)
    gaps, paragraphs = ["", *pieces[1::2]], pieces[::2]
    starts = list(map(_NOTE_START.match, paragraphs))
    marks = deque(start[1] for start in starts if start)
    margin = median(map(_indent, paragraphs))
    kept: list[str] = []
    called: set[str] = set()
    in_note = is_headed = False
    for gap, paragraph, start in zip(gaps, paragraphs, starts, strict=True):
        mark = marks.popleft() if start else ""
        if start and (mark in called or in_note or not (start[2] or mark[1:-1].isalpha())):
            if not in_note and kept and _NOTES_HEADING.fullmatch(kept[-1]):
                is_headed = True
                omissions.add("notes", kept.pop())
            called.discard(mark)
            in_note = True
        elif in_note:
            goes_on = is_headed or (marks and marks[0] in called) or _indent(paragraph) > margin
            in_note = bool(goes_on) and gap.count("\n") == 2 and not _NOTE_CALL.search(paragraph)
        if in_note:
            omissions.add("notes", paragraph)
        else:
            kept.append(gap + paragraph)
            called.update(_NOTE_CALL.findall(paragraph))
            is_headed = False
    return "".join(kept)


def _indent(paragraph: str) -> int:
    return min(len(line) - len(line.lstrip()) for line in paragraph.split("\n"))


def _read_caret(raised: re.Match[str], omissions: Omissions) -> str:
    """Raised letters as they are typed. An old abbreviation, m^{to}, is left for the coder."""
    before = raised.string[max(0, raised.start() - 4) : raised.start()]
    typed = read_superscript(raised[1] or raised[2], before, omissions)
    return raised[0] if typed == raised[1] and before.rstrip(".")[-1:].isalpha() else typed
