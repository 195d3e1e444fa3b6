"""TEI: the body of the text, as its editor would have it read."""

from rhythmforest.readers.document import Omissions
from rhythmforest.readers.markup import Element, Role, name_of, parse_xml, prose_of, text_of

BLOCKS = frozenset(
    """TEI ab addrLine address argument body byline cell closer dateline div div0 div1 div2 div3
    div4 div5 div6 div7 epigraph floatingText group item l lg list milestone opener p postscript
    row salute signed sp table text""".split()  # noqa: SIM905
)
BREAKS = frozenset({"lb", "pb", "cb", "gb"})

_ROLES: dict[str, Role] = {
    **dict.fromkeys(BLOCKS, "block"),
    **dict.fromkeys(["caesura", "cit", "label", "q", "quote", "s", "said", "space"], "space"),
    **dict.fromkeys(["head", "speaker", "trailer"], "headings"),
    **dict.fromkeys(["note", "noteGrp", "witDetail"], "notes"),
    **dict.fromkeys(["teiHeader", "facsimile", "sourceDoc", "standOff"], "boilerplate"),
    **dict.fromkeys(["castList", "del", "desc", "figure", "figDesc", "formula"], "other"),
    **dict.fromkeys(["index", "metamark", "stage", "surplus"], "other"),
    **dict.fromkeys(["binaryObject", "fs", "interp", "interpGrp"], "silent"),
}
_DIVISIONS: dict[str, Role] = {
    **dict.fromkeys(["notes", "footnotes", "endnotes", "notas"], "notes"),
    **dict.fromkeys(["contents", "toc", "titlepage"], "boilerplate"),
}
# Of several readings one is coded: the first of these, or else the first that is given.
_PREFERRED = ("lem", "corr", "reg", "expan")


def read_tei(text: str, name: object, omissions: Omissions) -> str:
    return prose_of(parse_xml(text, name), _role, omissions)


def _role(element: Element) -> Role:
    name = name_of(element)
    parent = element.getparent()
    around = "" if parent is None else name_of(parent)
    if parent is not None and around in ("choice", "app", "rdgGrp") and name != "note":
        return "inline" if element is _reading(parent) else "other"
    if name in BREAKS:
        return "join" if element.get("break") == "no" else "block"
    if name in ("front", "back"):
        return "block" if around == "floatingText" else "boilerplate"
    if name == "fw":
        return "page numbers" if text_of(element).strip(" \n[]-–—.").isdigit() else "running heads"
    if name == "ref" and element.get("target", "").startswith("#") and _is_note_mark(element):
        return "notes"
    if name == "w":
        return _token_role(element, around)
    if name in ("choice", "app", "subst"):
        _drop_indentation(element)
    if name.startswith("div"):
        return _DIVISIONS.get(element.get("type", "").lower(), "block")
    return _ROLES.get(name, "inline")


def _reading(alternatives: Element) -> Element:
    readings = [child for child in alternatives if name_of(child) not in ("", "note")]
    return next((each for each in readings if name_of(each) in _PREFERRED), readings[0])


def _is_note_mark(reference: Element) -> bool:
    return text_of(reference).strip(" \n[]()*†‡").isdigit() or text_of(reference).strip() == "*"


def _token_role(token: Element, around: str) -> Role:
    """Tokens are words even where no space is written between them."""
    previous = token.getprevious()
    touches = previous is not None and name_of(previous) == "w" and not previous.tail
    if touches and around != "w" and token.get("join") not in ("left", "both"):
        assert previous is not None
        joined = previous.get("join") in ("right", "both") or text_of(previous).endswith(
            tuple("-'’")
        )
        if not joined and not text_of(token).startswith("-"):
            token.text = " " + (token.text or "")
    return "inline"


def _drop_indentation(element: Element) -> None:
    """These elements hold no text of their own, so white space in them would split a word."""
    if element.text and element.text.isspace():
        element.text = None
    for child in element:
        if child.tail and child.tail.isspace():
            child.tail = None
