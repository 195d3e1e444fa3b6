"""TEI: the body of the text, as its editor would have it read."""

import re

from rhythmforest.errors import InputError
from rhythmforest.readers import plain
from rhythmforest.readers.document import Document
from rhythmforest.readers.formats import XML_ROOT, recognise
from rhythmforest.readers.markup.tree import Element, Role, name_of, parse_xml, prose_of, text_of
from rhythmforest.readers.source import SourceFile
from rhythmforest.readers.superscripts import is_note_mark

_BLOCKS = frozenset(
    """TEI ab addrLine address argument body byline cell closer dateline
    epigraph floatingText group item lg list opener p postscript row salute
    signed sp table text""".split()  # noqa: SIM905
)
_BREAKS = frozenset({"lb", "pb", "cb", "gb", "milestone"})

_ROLES: dict[str, Role] = {
    **dict.fromkeys(_BLOCKS, "block"),
    "l": "line",
    **dict.fromkeys(["bibl", "cit", "label", "q", "quote", "said", "space"], "words"),
    **dict.fromkeys(["forename", "surname", "roleName", "nameLink"], "words"),
    **dict.fromkeys(["head", "speaker", "trailer"], "headings"),
    **dict.fromkeys(["note", "noteGrp", "witDetail"], "notes"),
    **dict.fromkeys(["teiHeader", "facsimile", "sourceDoc", "standOff"], "furniture"),
    **dict.fromkeys(["castList", "del", "desc", "figure", "figDesc", "formula"], "other"),
    **dict.fromkeys(["index", "listBibl", "metamark", "stage", "surplus"], "other"),
    **dict.fromkeys(["binaryObject", "fs", "interp", "interpGrp"], "silent"),
}
_DIVISIONS: dict[str, Role] = {
    **dict.fromkeys(["notes", "footnotes", "endnotes", "notas"], "notes"),
    **dict.fromkeys(["contents", "toc", "titlepage", "bibliography"], "boilerplate"),
}
# Of several readings one is coded: the editor's, or else the first.
_PREFERRED = ("lem", "corr", "reg", "expan", "ex", "supplied")
_BESIDE_EXPANSION = "../*[local-name() = 'ex']"
# A tag that lost its `<` is well-formed text, but no prose.
_HALF_TAG = re.compile(r'ref target="[^"\n]*"/>')


def read(file: SourceFile) -> list[Document]:
    if re.match(rf"{XML_ROOT}(?:text|body)\b", file.text, re.I | re.S):
        return plain.read(file)  # Loosely tagged files start so.
    if not recognise(file.text):
        raise InputError(f"{file.name}: not TEI, the only XML that is read. Save its text as .txt.")
    return file.single_text("tei", read_tei(parse_xml(file.text, file.name), file))


def read_tei(root: Element, file: SourceFile) -> str:
    if next(root.iter("{http://www.w3.org/2001/XInclude}include"), None) is not None:
        raise InputError(
            f"{file.name}: includes other files, which are never loaded. "
            "Join them into one file (xmllint --xinclude does it)."
        )
    for alternatives in root.iter("{*}choice", "{*}app", "{*}rdgGrp", "{*}subst"):
        _keep_one_reading(alternatives)
    return _HALF_TAG.sub("", prose_of(root, _role, file.omissions))


def _role(element: Element) -> Role:
    name = name_of(element)
    if name in _ROLES:
        return _ROLES[name]
    if name in ("s", "u"):
        is_continued = element.get("part") in ("I", "M") or "next" in element.attrib
        return "words" if is_continued else "sentence"
    if name == "am" and (_parent_name(element) == "expan" or element.xpath(_BESIDE_EXPANSION)):
        return "silent"  # The mark of an abbreviation gives way to its expansion.
    if name in _BREAKS:
        return "join" if _is_inside_a_word(element) else "line"
    if name in ("front", "back"):
        return "block" if _parent_name(element) == "floatingText" else "boilerplate"
    if name == "fw":
        return "page numbers" if text_of(element).strip(" \n[]-–—.").isdigit() else "running heads"
    if name == "ref" and "://" not in element.get("target", "") and is_note_mark(text_of(element)):
        return "notes"
    if name == "w" and _parent_name(element) != "w" and "part" not in element.attrib:
        return "words"
    if name in ("hi", "seg") and "sup" in element.get("rend", element.get("rendition", "")):
        return "raised"
    if name.startswith("div"):
        return _DIVISIONS.get(element.get("type", "").lower(), "block")
    return "inline"


def _is_inside_a_word(mark: Element) -> bool:
    """`um<lb/>dois` is two words unless it says otherwise, but `pala<pb/>vra` is one."""
    if "break" in mark.attrib or name_of(mark) == "lb":
        return mark.get("break") == "no"
    previous, parent = mark.getprevious(), mark.getparent()
    before = previous.tail if previous is not None else None if parent is None else parent.text
    return (before or "")[-1:].isalpha() and (mark.tail or "")[:1].islower()


def _parent_name(element: Element) -> str:
    parent = element.getparent()
    return "" if parent is None else name_of(parent)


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
