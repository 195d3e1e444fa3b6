"""What Project Gutenberg adds to a book, in any of its formats."""

import re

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
_ADDITIONS: list[tuple[Kind, re.Pattern[str]]] = [
    (
        "boilerplate",
        re.compile(rf"\A((?:\s*(?:{_CREDIT})(?:{_PARAGRAPH}{{0,400}}+(?=\n\s*\n)|.*))+)", re.I),
    ),
    ("page numbers", re.compile(r"(\[(?:Pg|Pág|p)\.? ?\w{1,6}\]|\{\d{1,4}\})")),
    ("other", re.compile(r"(\[(?:Illustration|Ilustração|Illustração)[^\[\]]*\])")),
    ("notes", re.compile(r"(\[(?:Footnote|Nota de rodapé|Sidenote)[^\[\]]*\])")),
    ("notes", re.compile(rf"(?<=\n\n)[ \t]*(\[\d{{1,3}}\] (?![a-z]){_PARAGRAPH}*+)")),
    ("notes", re.compile(r"(\[\d{1,3}\])")),
]
# Its way of typing raised letters, which outlives the header in copies: n.^o, Ex.^{mo}.
_CARET = re.compile(r"\^(?<=[\w.]\^)(?:\{([^{}\s]{1,8})\}|([^\W\d_]{1,5})\b)")


def without_boilerplate(text: str, omissions: Omissions) -> str:
    """The books between Project Gutenberg's markers, or all of a text that has none."""
    text = _CARET.sub(lambda raised: _read_caret(raised, omissions), text)
    if "GUTENBERG" not in text and "Gutenberg" not in text:
        return text
    markers = list(_MARKER.finditer(text))
    if not markers:
        return text
    books, position = [], 0
    for start, stop in [*_books(markers, text), (len(text), len(text))]:
        outside = text[position:start]
        omissions.add("boilerplate", outside, certain=count_words(outside) < _LONGEST_LICENCE)
        books.append(_without_additions(text[start:stop], omissions))
        position = stop
    return "\n\n".join(books)


def _books(markers: list[re.Match[str]], text: str) -> list[tuple[int, int]]:
    """Where each book starts and stops."""
    kinds = ["", *(marker.lastgroup for marker in markers), ""]
    starts = [0, *(marker.end() for marker in markers)]
    stops = [*(marker.start() for marker in markers), len(text)]
    books: list[tuple[int, int]] = []
    for index, span in enumerate(zip(starts, stops, strict=True)):
        before, after = kinds[index], kinds[index + 1]
        is_book = (
            before == "start"
            or (not before and after == "end")
            or (before == "terms_end" and after != "start" and (not books or after == "end"))
        )
        if is_book and count_words(text[span[0] : span[1]][:1000]):
            books.append(span)
    # With nothing after the small print, the book is what stands before it.
    return books or ([(0, stops[0])] if kinds[1] == "terms" else [])


def _without_additions(book: str, omissions: Omissions) -> str:
    for kind, pattern in _ADDITIONS:
        book = omissions.cut(kind, pattern, book)
    return book


def _read_caret(raised: re.Match[str], omissions: Omissions) -> str:
    before = raised.string[max(0, raised.start() - 4) : raised.start()]
    return read_superscript(raised[1] or raised[2], before, omissions)
