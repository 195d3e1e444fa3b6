"""Prose with loose, TEI-like tags, as in the Brazilian novels of ELTeC-por-ext.

These files are not XML (`<capitulo "I">`, `</>`, a bare `&`, tags that lack their `>`), and a
recovering parser silently loses most of their words. So they are mended into TEI and read as
that: a difference in cleaning between the two could pass for a difference in rhythm.
"""

import html
import re
from functools import lru_cache
from typing import NamedTuple

from rhythmforest.readers.document import Document
from rhythmforest.readers.markup.tei import read_tei
from rhythmforest.readers.markup.tree import parse_xml
from rhythmforest.readers.source import SourceFile

_PAGE = "(?:numpag|numapg|numag|umpag)"
_DIVISION = "(?:cap[ií]tulo|parte|poema|citacao|div)"
_SLIPS = [
    (re.compile(pattern), mended)
    for pattern, mended in [
        (r"<!--(?:(?!<!--)[\s\S])*?-->|<[?!][^<>]*>", ""),
        (r"<<", "«"),
        (r"<[ta]>([^<]*)<(?:t|/[ta]?)>", r"<head>\1</head>"),
        (rf"<{_PAGE}>(\s*\d+\s*)</?{_PAGE}>", r"<pb/><fw>\1</fw>"),
        (rf"<{_PAGE} ?\d* ?(?:>|(?=<))", "<pb/>"),
        (rf'</?{_DIVISION}[ \t]*+(?:"[^"<>\n]*"[ \t]*)?(?=<)', "<div/>"),
        (rf'>{_DIVISION} "[^"<>\n]*">', "><div/>"),
        # Some notes open with a second copy of their mark, in place of <note>.
        (r"(</note>\s*+)<p><ref [^<>]*>(?=(?:[^<]|</?p>){0,500}+</note>)", r"\1<note><p>"),
    ]
]
_TEI_NAMES = {
    **dict.fromkeys(["t", "h1", "h2", "h3"], "head"),
    **dict.fromkeys(["capitulo", "capítulo", "parte", "poema", "citacao"], "div"),
    "nota": "note",
    "br": "lb",
    "P": "p",
}
# Most of a file is whole paragraphs of plain text, which need no mending.
_PLAIN = r"[^<>&\x01-\x08\x0b-\x1f\ufffe\uffff]*+"
_SOUND_PARAGRAPHS = rf"p>{_PLAIN}</p(?:>[ \n]*+<p>{_PLAIN}</p(?=>))*+"
_TAG = re.compile(rf"(<(?:{_SOUND_PARAGRAPHS}|/?[^\W\d][^<>]{{0,300}}+|/)>)")
_ATTRIBUTE = re.compile(r"""\b(break|part|rend|target|type)=["']([^"'&]*)["']""")
_ESCAPE = re.compile(r"&(?:#?\w{1,30};)?|[<>\x01-\x08\x0b-\x1f\ufffe\uffff]")
# Ends further apart than this may not belong together, and would take prose with them.
_LONGEST_ELEMENT = 5000
_ANY_LENGTH = ("teiHeader", "front", "back")


class _Tag(NamedTuple):
    name: str
    attributes: str
    opens: bool
    closes: bool


def read(file: SourceFile) -> list[Document]:
    text = file.text
    for slip, mended in _SLIPS:
        text = slip.sub(mended, text)
    root = parse_xml(f"<text>{_well_formed(text)}</text>", file.name)
    return file.single_text("tagged", read_tei(root, file))


def _well_formed(text: str) -> str:
    """Tags that pair up become elements. Any other becomes an empty one, and holds nothing."""
    pieces = _TAG.split(text)
    unclosed: list[tuple[_Tag, int, int]] = []
    offset = 0
    for index, piece in enumerate(pieces):
        offset += len(piece)
        if index % 2 and piece.startswith("<p>") and piece.endswith("</p>"):
            continue
        tag = _parse(piece) if index % 2 else None
        if tag is None:
            pieces[index] = _ESCAPE.sub(_escaped, piece)
            continue
        pieces[index] = f"<{tag.name}{tag.attributes}/>"
        if tag.opens:
            unclosed.append((tag, index, offset))
        elif tag.closes and (opened := _close(unclosed, tag.name)):
            opening, start, start_offset = opened
            if offset - start_offset <= _LONGEST_ELEMENT or tag.name in _ANY_LENGTH:
                pieces[start], pieces[index] = f"<{tag.name}{opening.attributes}>", f"</{tag.name}>"
    return "".join(pieces)


def _close(unclosed: list[tuple[_Tag, int, int]], name: str) -> tuple[_Tag, int, int] | None:
    """Take the latest start tag of this name, and give up those after it."""
    for depth, opened in enumerate(reversed(unclosed[-20:]), 1):
        if opened[0].name == name:
            del unclosed[-depth:]
            return opened
    return None


@lru_cache(maxsize=1024)
def _parse(tag: str) -> _Tag | None:
    """None for words in angle brackets, which are prose: <Casar bem>."""
    written, *rest = tag.strip("</>").split(maxsplit=1) or [""]
    name = _TEI_NAMES.get(written, written)
    if rest and name != "div" and not re.search('[="]', rest[0]):
        return None
    attributes = dict(_ATTRIBUTE.findall(" ".join(tag.split())))
    return _Tag(
        name if name.isascii() and name.isidentifier() else "seg",
        "".join(f' {key}="{value}"' for key, value in attributes.items() if value.isprintable()),
        opens=not tag.startswith("</") and not tag.endswith("/>"),
        closes=tag.startswith("</"),
    )


def _escaped(match: re.Match[str]) -> str:
    text = html.unescape(match[0])
    return html.escape(text) if text.isprintable() or text in "\u00a0\u00ad" else " "
