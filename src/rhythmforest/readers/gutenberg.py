"""What Project Gutenberg adds to a book, in any of its formats."""

import re

from rhythmforest.readers.document import Kind, Omissions

_MARKER = re.compile(
    r"\*{3} ?(START|END) OF (?:THE|THIS) PROJECT\s+GUTENBERG[^*]{0,400}\*{3}"
    r"|^[ \t]*(END) OF (?:THE |THIS )?PROJECT GUTENBERG"
    r"|\*END\* ?THE SMALL PRINT.*",
    re.I | re.M,
)
_PARAGRAPH = r"(?:[^\n]|\n(?![ \t]*\n))"
_ADDITIONS: list[tuple[Kind, re.Pattern[str]]] = [
    (
        "boilerplate",
        re.compile(
            rf"\A\s*((?:Produced|E-?text prepared) by(?:{_PARAGRAPH}{{0,400}}+(?=\n\s*\n)|.*))"
        ),
    ),
    ("page numbers", re.compile(r"(\[(?:Pg|Pág|p)\.? ?\w{1,6}\]|\{\d{1,4}\})")),
    ("other", re.compile(r"(\[(?:Illustration|Ilustração|Illustração)[^\[\]]*\])")),
    ("notes", re.compile(r"(\[(?:Footnote|Nota de rodapé|Sidenote)[^\[\]]*\])")),
    ("notes", re.compile(rf"(?<=\n\n)[ \t]*(\[\d{{1,3}}\] (?![a-z]){_PARAGRAPH}*+)")),
    ("notes", re.compile(r"(\[\d{1,3}\])")),
]


def without_boilerplate(text: str, omissions: Omissions) -> str:
    """The books between Project Gutenberg's markers; any other text unchanged."""
    if "GUTENBERG" not in text and "Gutenberg" not in text:
        return text
    markers = list(_MARKER.finditer(text))
    if not markers:
        return text
    books, position, inside = [], 0, _is_end(markers[0])
    for marker in markers:
        if inside:
            books.append(text[position : marker.start()])
            position = marker.start()
        omissions.add("boilerplate", text[position : marker.end()])
        position, inside = marker.end(), not _is_end(marker)
    if inside:
        books.append(text[position:])
    else:
        omissions.add("boilerplate", text[position:])
    return "\n".join(_without_additions(book, omissions) for book in books)


def _is_end(marker: re.Match[str]) -> bool:
    return (marker[1] or marker[2] or "").upper() == "END"


def _without_additions(book: str, omissions: Omissions) -> str:
    for kind, pattern in _ADDITIONS:
        book = omissions.cut(kind, pattern, book)
    return book
