"""The walk from an element tree to prose, shared by TEI, HTML, EPUB and Word."""

import re
from collections.abc import Callable
from html.entities import name2codepoint
from typing import Literal, TypeAlias, cast

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Kind, Omissions
from rhythmforest.readers.superscripts import read_superscript

Element: TypeAlias = etree._Element

# What an element does to the prose. "inline" adds nothing, so that it cannot split a word;
# "words" holds whole words, with or without a space around it; "block" is a paragraph; "line" is
# a line of one; "join" is a break inside a word; "raised" is a superscript; "silent" holds no
# words of the document (a script, a style). A `Kind` is left out and counted.
Role = Literal["inline", "words", "block", "line", "join", "raised", "silent"] | Kind

# Placeholders, resolved once the whole text is known. No parser lets these characters through.
_JOIN, _WORD_EDGE, _LINE = "\0", "\ud800", "\ud801"
_EDGES: dict[Role, str] = {
    "inline": "",
    "words": _WORD_EDGE,
    "block": "\n\n",
    "line": _LINE,
    "join": _JOIN,
}
_GAPS: dict[Role, str] = {"headings": "\n\n", "running heads": _LINE, "boilerplate": "\n\n"}
_BETWEEN_WORDS = re.compile(rf"(?<=[\w.,;:!?…]){_WORD_EDGE}++(?=\w)")
_LINE_BREAKS = re.compile(rf"(?<![ \t\n])[ \t\n]*+(?:{_LINE}[ \t\n]*+)++")
_LINE_END_HYPHENS = ("-", "\u00ad", "\u2010", "\u2011")
_DECLARATION = re.compile(r"\A(\s*+)<\?xml [^>]*>")  # Once decoded, it may be wrong.
_NAMED_ENTITY = re.compile(r"&(?!lt;|gt;|amp;|quot;)(\w+);")


def prose_of(root: Element, role_of: Callable[[Element], Role], omissions: Omissions) -> str:
    """The text under `root`, in reading order, without what `role_of` leaves out."""
    parts: list[str] = []
    pending: list[Element | str] = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            parts += [item] if item else []
            continue
        role = role_of(item) if isinstance(item.tag, str) else "silent"
        pending.append(item.tail or "")
        if role in _EDGES:
            edge = _EDGES[role]
            pending += [edge, *reversed(item), item.text or "", edge]
        elif role == "raised":
            pending.append(read_superscript(text_of(item), "".join(parts[-2:]), omissions))
        elif role != "silent":
            omissions.add(cast(Kind, role), text_of(item))
            pending.append(_GAPS.get(role, ""))
    text = _mend_joins(_LINE_BREAKS.sub(_one_break, "".join(parts)))
    return _BETWEEN_WORDS.sub(" ", text).replace(_WORD_EDGE, "") if _WORD_EDGE in text else text


def text_of(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def name_of(element: Element) -> str:
    """An element's name without its namespace."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def parse_xml(text: str, name: object) -> Element:
    """Parse strictly, since a recovering parser drops text. Nothing outside the file is loaded."""
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        load_dtd=False,
        no_network=True,
    )
    text = _NAMED_ENTITY.sub(_as_number, _DECLARATION.sub(r"\1", text, count=1))
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        hint = " (entities from other files are never loaded)" if "not defined" in error.msg else ""
        raise InputError(
            f"{name}: not well-formed XML: {error.msg}{hint}. Mend it there, or get a whole copy."
        ) from None


def _as_number(entity: re.Match[str]) -> str:
    # Names such as &atilde; are declared in external DTDs, which are never loaded.
    return f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0]


def _one_break(breaks: re.Match[str]) -> str:
    return "\n\n" if "\n\n" in breaks[0] else "\n"


def _mend_joins(text: str) -> str:
    """Close the breaks inside words. After a hyphen the break stays, for the coder to judge."""
    pieces = (piece.strip(" \t\n") for piece in text.split(_JOIN))
    return "".join(piece + "\n" * piece.endswith(_LINE_END_HYPHENS) for piece in pieces)
