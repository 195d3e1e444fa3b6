"""The walk from an element tree to prose, shared by TEI, HTML, EPUB and Word."""

import re
from collections.abc import Callable, Iterator
from html.entities import html5
from typing import Literal, TypeAlias, cast

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.omissions import Kind, Omissions, read_superscript
from rhythmforest.readers.paragraphs import MARKED_END

Element: TypeAlias = etree._Element

# What an element does to the prose. One whose role is a `Kind` is left out and counted.
Role = (
    Literal[
        "inline",  # nothing, so it cannot split a word
        "words",  # holds whole words, with or without a space around it
        "line",  # a line of a paragraph
        "break",  # a line break; two in a row end a paragraph
        "block",  # a paragraph, or several
        "sentence",  # a sentence or an utterance
        "join",  # a break inside a word
        "initial",  # an ornamental first letter
        "raised",  # a superscript
        "silent",  # holds no words of the document: a script, a style
        "furniture",  # boilerplate that cannot be the text, however long it is
    ]
    | Kind
)

LINE_SEPARATOR = "\u2028"  # In a tree's text, it does what a "break" does.
# Control characters stand in for the elements' edges until the whole text is known.
_WORDS, _LINE, _BLOCK, _JOIN, _INITIAL, _BREAK = "\1\2\3\4\5\6"
_EDGES: dict[Role, tuple[str, str]] = {
    "inline": ("", ""),
    "words": (_WORDS, _WORDS),
    "line": (_LINE, _LINE),
    "break": (_BREAK, ""),
    "block": (_BLOCK, _BLOCK),
    "sentence": (_WORDS, MARKED_END),
    "join": (_JOIN, _JOIN),
    "initial": (_INITIAL, _INITIAL),
}
_GAPS: dict[Role, str] = {
    "headings": _BLOCK * 3,
    "running heads": _LINE,
    "boilerplate": _WORDS,
    "furniture": _WORDS,
}
_SPACING = f" {_LINE}{_BLOCK}{_BREAK}"
_BETWEEN_WORDS = re.compile(rf"{_WORDS}(?<=[\w.,;:!?…]{_WORDS}){_WORDS}*+(?=\w)")
# Two edges part one paragraph from the next. Any more make a wider gap.
_PARAGRAPH_END = re.compile(f"{_BLOCK} ?(?:{_BLOCK} ?)?")
_AFTER_INITIAL = re.compile(
    rf"{_INITIAL}([^{_INITIAL}]*){_INITIAL}([{_SPACING}]*+)(?=(\W{{0,2}}\w{{0,2}}))"
)
_LINE_END_HYPHENS = ("-", "\u00ad", "\u2010", "\u2011")
_DECLARATION = re.compile(r"\A(\s*+)<\?xml [^>]*>")  # Once decoded, it may be wrong.
_NAMED_ENTITY = re.compile(r"&(?!lt;|gt;|amp;|quot;)(\w+;)")


def prose_of(root: Element, role_of: Callable[[Element], Role], omissions: Omissions) -> str:
    """The text under `root`, without what `role_of` leaves out, for `marked_paragraphs`."""
    parts: list[str] = []
    # For each open element: the children still to come, and what follows them.
    pending: list[tuple[Iterator[Element], str]] = [(iter([root]), "")]
    while pending:
        if (item := next(pending[-1][0], None)) is None:
            parts.append(pending.pop()[1])
            continue
        role = role_of(item) if isinstance(item.tag, str) else "silent"
        tail = "" if item is root else item.tail or ""
        if role in _EDGES:
            opening, closing = _EDGES[role]
            parts.append(opening + (item.text or ""))
            pending.append((iter(item), closing + tail))
        elif role == "raised":
            before = "".join(part[-4:] for part in parts[-12:])
            parts.append(read_superscript(text_of(item), before, omissions) + tail)
        else:
            if role != "silent":
                kind = "boilerplate" if role == "furniture" else cast(Kind, role)
                omissions.add(kind, text_of(item), certain=role == "furniture")
            parts.append(_GAPS.get(role, "") + tail)
    return _resolve_edges("".join(parts))


def roles(role: Role, names: str) -> dict[str, Role]:
    """Entries for a table of roles: the same one for each of these names."""
    return dict.fromkeys(names.split(), role)


def text_of(element: Element) -> str:
    """All the text inside an element."""
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def name_of(element: Element | None) -> str:
    """An element's name without its namespace. A comment has none."""
    tag = getattr(element, "tag", None)
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def parse_xml(text: str, name: object) -> Element:
    """The root of an XML text. Nothing outside it is loaded.

    The parsing is strict, since a recovering parser drops text.
    """
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        load_dtd=False,
        no_network=True,
    )
    text = _NAMED_ENTITY.sub(_as_numbers, _DECLARATION.sub(r"\1", text, count=1))
    # A repeated or ill-formed id does no harm to the text. (collect_ids=False would load DTDs.)
    text = text.replace("xml:id", "xml-id")
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        hint = " (entities from other files are never loaded)" if "not defined" in error.msg else ""
        raise InputError(
            f"{name}: not well-formed XML: {error.msg}{hint}. Mend it there, or get a whole copy."
        ) from None


def _as_numbers(entity: re.Match[str]) -> str:
    # Names such as &atilde; are declared in external DTDs, which are never loaded.
    return "".join(f"&#{ord(each)};" for each in html5.get(entity[1], "")) or entity[0]


def _resolve_edges(text: str) -> str:
    # The markup's own line breaks and indentation are only spaces.
    text = re.sub("  +", " ", text.replace("\n", " ").replace("\t", " ").replace("\r", " "))
    text = text.replace(LINE_SEPARATOR, _BREAK)
    if _JOIN in text:
        # After a hyphen a break stays, for the coder to judge.
        pieces = (piece.strip(_SPACING) for piece in text.split(_JOIN))
        text = "".join(piece + _LINE * piece.endswith(_LINE_END_HYPHENS) for piece in pieces)
    text = _AFTER_INITIAL.sub(_with_initial, text)
    text = _BETWEEN_WORDS.sub(" ", text).replace(_WORDS, "")
    text = text.replace(f"{MARKED_END} ", MARKED_END)
    blocks = [block.strip(" ") for block in _PARAGRAPH_END.split(text)]
    return "\n".join([block and _lines_of(block) + "\n" for block in blocks])


def _lines_of(block: str) -> str:
    if _LINE not in block and _BREAK not in block:
        return block
    rows = ([line.strip(" ") for line in row.split(_LINE)] for row in block.split(_BREAK))
    return "\n".join("\n".join(filter(None, row)) for row in rows).strip("\n")


def _with_initial(match: re.Match[str]) -> str:
    """An ornamental letter joins its word, unless the word has that letter already."""
    initial, gap, rest = match[1].strip(), match[2], match[3]
    if gap == " " and initial[-1:] in "AÀEÉOÓIY":  # These are words too.
        return f"{initial} "
    if rest.lstrip('—–-«“" ').startswith(initial[-1:]) or (rest.istitle() and len(rest) > 1):
        return gap
    return gap.strip(" ") + initial
