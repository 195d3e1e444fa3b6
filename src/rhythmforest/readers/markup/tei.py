"""TEI, strict or loose: the body of the text, as its editor would have it read.

The Brazilian novels of ELTeC-por-ext are not XML (`<capitulo "I">`, `</>`, a bare `&`, tags that
lack their `>`), and a recovering parser silently loses most of their words. So they are mended into
TEI and read as that: a difference in cleaning between the two could pass for one in rhythm.
"""

import html
import re
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.formats import XML_ROOT, recognise
from rhythmforest.readers.markup import tree
from rhythmforest.readers.markup.tree import Element, Role, name_of, roles, text_of
from rhythmforest.readers.omissions import is_note_mark

_ROLES: dict[str, Role] = {
    **roles("block", "TEI ab addrLine address argument body byline cell closer dateline epigraph"),
    **roles("block", "floatingText group item lg list opener p postscript row salute signed sp"),
    **roles("block", "table text"),
    **roles("words", "bibl cit label q quote said space forename surname roleName nameLink"),
    **roles("headings", "head speaker trailer"),
    **roles("notes", "note noteGrp witDetail"),
    **roles("furniture", "teiHeader facsimile sourceDoc standOff"),
    **roles("other", "castList del desc figure figDesc formula index listBibl metamark stage"),
    **roles("silent", "binaryObject fs interp interpGrp"),
    "surplus": "other",
    "l": "line",
}
_DIVISIONS = {
    **roles("notes", "notes footnotes endnotes notas"),
    **roles("boilerplate", "contents toc titlepage bibliography"),
}
# Of several readings one is coded: the editor's, or else the first.
_PREFERRED = ("lem", "corr", "reg", "expan", "ex", "supplied")
_IN_EXPANSION = "local-name(..) = 'expan' or ../*[local-name() = 'ex']"
# A tag that lost its `<` is well-formed text, but no prose.
_HALF_TAG = re.compile(r'ref target="[^"\n]*"/>')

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


def read(file: SourceFile) -> list[Document]:
    """The one document of a TEI file. Other XML is refused."""
    if re.match(rf"{XML_ROOT}(?:text|body)\b", file.text, re.I | re.S):
        return read_tagged(file)
    if not recognise(file.text):
        raise InputError(f"{file.name}: not TEI, the only XML that is read. Save its text as .txt.")
    return file.single_text("tei", _prose(tree.parse_xml(file.text, file.name), file))


def _prose(root: Element, file: SourceFile) -> str:
    if next(root.iter("{http://www.w3.org/2001/XInclude}include"), None) is not None:
        raise InputError(
            f"{file.name}: includes other files, which are never loaded. "
            "Join them into one file (xmllint --xinclude does it)."
        )
    for alternatives in root.iter("{*}choice", "{*}app", "{*}rdgGrp", "{*}subst"):
        _keep_one_reading(alternatives)
    return _HALF_TAG.sub("", tree.prose_of(root, _role, file.omissions))


def _role(element: Element) -> Role:
    name = name_of(element)
    if name in _ROLES:
        return _ROLES[name]
    if name in ("s", "u"):
        is_continued = element.get("part") in ("I", "M") or "next" in element.attrib
        return "words" if is_continued else "sentence"
    if name == "am" and element.xpath(_IN_EXPANSION):
        return "silent"  # The mark of an abbreviation gives way to its expansion.
    if name in ("lb", "pb", "cb", "gb", "milestone"):
        return "join" if _is_inside_a_word(element) else "line"
    if name in ("front", "back"):
        return "block" if name_of(element.getparent()) == "floatingText" else "boilerplate"
    if name == "fw":
        return "page numbers" if text_of(element).strip(" \n[]-–—.").isdigit() else "running heads"
    if name == "ref" and "://" not in element.get("target", "") and is_note_mark(text_of(element)):
        return "notes"
    if name == "w" and name_of(element.getparent()) != "w" and "part" not in element.attrib:
        return "words"
    if name in ("hi", "seg") and "sup" in element.get("rend", element.get("rendition", "")):
        return "raised"
    if name.startswith("div"):
        return _DIVISIONS.get(element.get("type", "").lower(), "block")
    return "inline"


def _is_inside_a_word(mark: Element) -> bool:
    """Whether a break is inside a word. `pala<pb/>vra` is, and `um<lb/>dois` only if it says so."""
    if "break" in mark.attrib or name_of(mark) == "lb":
        return mark.get("break") == "no"
    before = str(mark.xpath("string(preceding-sibling::node()[1][self::text()])"))
    return before[-1:].isalpha() and (mark.tail or "")[:1].islower()


def _keep_one_reading(alternatives: Element) -> None:
    """Mark the other readings as deleted, and remove indentation, which would split a word."""
    alternatives.text = (alternatives.text or "").strip()
    for child in alternatives:
        child.tail = (child.tail or "").strip()
    if name_of(alternatives) == "subst":
        return
    readings = [child for child in alternatives if name_of(child) not in ("", "note")]
    for other in sorted(readings, key=lambda each: name_of(each) not in _PREFERRED)[1:]:
        other.tag = "del"


def read_tagged(file: SourceFile) -> list[Document]:
    """The one document of a file with loose, TEI-like tags, read once they are mended."""
    text = file.chosen_text
    for slip, mended in _SLIPS:
        text = slip.sub(mended, text)
    root = tree.parse_xml(f"<text>{_well_formed(text)}</text>", file.name)
    return file.single_text("tagged", _prose(root, file))


def _well_formed(text: str) -> str:
    """The text as XML. Tags that pair up become elements, and any other becomes an empty one."""
    pieces = _TAG.split(text)
    offsets = list(accumulate(map(len, pieces)))
    unclosed: list[tuple[str, int]] = []  # The name and the index of each start tag.
    for index, piece in enumerate(pieces):
        if index % 2 and piece.startswith("<p>") and piece.endswith("</p>"):
            continue
        name, attributes = _parse(piece) if index % 2 else ("", "")
        pieces[index] = f"<{name}{attributes}/>" if name else _ESCAPE.sub(_escaped, piece)
        if name and piece[1] != "/" and piece[-2] != "/":
            unclosed.append((name, index))
        elif name and piece[1] == "/" and (start := dict(unclosed[-20:]).get(name)):
            del unclosed[bisect_left(unclosed, start, key=lambda tag: tag[1]) :]
            if offsets[index] - offsets[start] <= _LONGEST_ELEMENT or name in _ANY_LENGTH:
                pieces[start], pieces[index] = f"{pieces[start][:-2]}>", f"</{name}>"
    return "".join(pieces)


@lru_cache(maxsize=1024)
def _parse(tag: str) -> tuple[str, str]:
    """A tag's name in TEI and its attributes. Prose in brackets, like <Casar bem>, has none."""
    written, *rest = tag.strip("</>").split(maxsplit=1) or [""]
    name = _TEI_NAMES.get(written, written)
    if rest and name != "div" and not re.search('[="]', rest[0]):
        return "", ""
    found = dict(_ATTRIBUTE.findall(" ".join(tag.split())))
    attributes = "".join(f' {key}="{value}"' for key, value in found.items() if value.isprintable())
    return name if name.isascii() and name.isidentifier() else "seg", attributes


def _escaped(match: re.Match[str]) -> str:
    text = html.unescape(match[0])
    return html.escape(text) if text.isprintable() or text in "\u00a0\u00ad" else " "
