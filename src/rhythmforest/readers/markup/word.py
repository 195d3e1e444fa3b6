"""Word's .docx: the body as it reads with every tracked change accepted, judged by its styles."""

import posixpath
import re
from functools import partial
from typing import NamedTuple

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.archive import Archive, resolve
from rhythmforest.readers.markup.tree import Element, Role, name_of, prose_of, text_of
from rhythmforest.readers.omissions import Kind, fits_a_heading

# Built-in styles keep their English names inside the file, in every language of Word.
_NAMES: list[tuple[re.Pattern[str], Kind]] = [
    (re.compile(r"heading( \d+)?|title|subtitle|(sub)?título( \d+)?"), "headings"),
    (re.compile(r"toc .*|contents .*|index \d|table of (figures|authorities)"), "boilerplate"),
    (
        re.compile(r"(endnote )?bibliogra(phy|fia) ?\d*|referências( bibliográficas)?"),
        "boilerplate",
    ),
    (re.compile(r"(footnote|endnote|annotation) (text|reference)"), "notes"),
    (re.compile(r"caption|legenda"), "other"),
]
_BODY_TEXT_LEVEL = "9"

_PARAGRAPH_END = "paragraphEnd"
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
# Word keeps the Symbol font's characters at U+F000 and up. All but punctuation become spaces.
_SYMBOLS = {
    **dict.fromkeys(range(0xF000, 0xF100), " "),
    **{0xF000 + ord(mark): mark for mark in "!%&()+,-./0123456789:;=?[]"},
    **{0xF0BE: "—", 0xF0BC: "…", 0xF0A2: "'", 0xF0B0: "°"},
}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(["pPr", "rPr", "rt"], "silent"),
    **dict.fromkeys(["del", "moveFrom", "oMath"], "other"),
    **dict.fromkeys(["br", "cr"], "break"),
    _PARAGRAPH_END: "block",
}
# What shows that a row or a cell was deleted, or that a field holds only its prompt.
_DELETED = {"tr": "{*}trPr/{*}del", "tc": "{*}tcPr/{*}cellDel", "sdt": "{*}sdtPr/{*}showingPlcHdr"}
_GALLERIES = ("Table of Contents", "Bibliographies", "Cover Pages")
_PARTS: dict[str, Kind] = {
    **dict.fromkeys(["footnotes", "endnotes", "comments"], "notes"),
    **dict.fromkeys(["header", "footer"], "running heads"),
}


class _Look(NamedTuple):
    """`kind` is why a paragraph of this look is no prose, if it is none."""

    kind: Kind | None = None
    hidden: bool = False
    raised: bool = False


class _Styles:
    def __init__(self, sheet: Element | None) -> None:
        found = () if sheet is None else sheet.iterfind("{*}style")
        styles = {_attribute(style, "styleId"): style for style in found}
        self._ancestries = {name: _ancestry(style, styles) for name, style in styles.items()}
        self._looks = {name: _applied(line, _Look()) for name, line in self._ancestries.items()}

    def paragraph_kind(self, paragraph: Element) -> Kind | None:
        is_in_outline = _setting(paragraph, "{*}pPr/{*}outlineLvl") not in (None, _BODY_TEXT_LEVEL)
        return "headings" if is_in_outline else self._paragraph_look(paragraph).kind

    def run_look(self, run: Element) -> _Look:
        """The paragraph's style, overruled by the run's, overruled by its direct formatting."""
        paragraph = next(run.iterancestors("{*}p"), run)
        look = _Look(hidden=self._paragraph_look(paragraph).hidden)
        if run.find("{*}rPr") is None:
            return look
        ancestry = self._ancestries.get(_setting(run, "{*}rPr/{*}rStyle") or "", [])
        return _applied([*ancestry, run], look)

    def _paragraph_look(self, paragraph: Element) -> _Look:
        return self._looks.get(_setting(paragraph, "{*}pPr/{*}pStyle") or "", _Look())


def _setting(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else _attribute(found, "val")


def _attribute(element: Element, name: str) -> str:
    """Attributes share their element's namespace, which differs in Word's "strict" files."""
    return element.get(element.tag.removesuffix(name_of(element)) + name, "")


def _ancestry(style: Element, styles: dict[str, Element]) -> list[Element]:
    """The styles on which this one is based, the most remote first, and then itself."""
    line = [style]
    while (base := styles.get(_setting(line[0], "{*}basedOn") or "")) is not None:
        if base in line:
            break
        line.insert(0, base)
    return line


def _applied(formats: list[Element], look: _Look) -> _Look:
    kind, hidden, raised = look
    for each in formats:
        if (level := _setting(each, "{*}pPr/{*}outlineLvl")) is not None:
            kind = "headings" if level != _BODY_TEXT_LEVEL else None if kind == "headings" else kind
        if name := (_setting(each, "{*}name") or "").lower():
            kind = next((found for pattern, found in _NAMES if pattern.fullmatch(name)), kind)
        if (vanish := _setting(each, "{*}rPr/{*}vanish")) is not None:
            hidden = vanish in ("", "1", "true", "on")
        if (alignment := _setting(each, "{*}rPr/{*}vertAlign")) is not None:
            raised = alignment == "superscript"
    return _Look(kind, hidden, raised)


def read(file: SourceFile) -> list[Document]:
    """The one document of a Word file, without its headings, notes and hidden text."""
    archive, omissions = Archive(file.data, file.name), file.omissions
    main = next((path for kind, path in _related(archive, "") if kind == "officeDocument"), "")
    body = archive.xml(main).find("{*}body") if main else None
    if body is None:
        raise InputError(f"{file.name}: not a Word document. Unpack it, or save it as .docx.")
    if body.find(".//{*}altChunk") is not None:
        raise InputError(
            f"{archive.name}: holds another file that only Word can unpack. "
            "Open it in Word and save it again."
        )
    styles = _Styles(None)
    for kind, path in _related(archive, main):
        if kind == "styles":
            styles = _Styles(archive.xml(path))
        elif kind in _PARTS and path in archive:
            omissions.add(_PARTS[kind], text_of(_as_text_tree(archive.xml(path))))
    text = prose_of(_as_text_tree(body), partial(_role, styles), omissions)
    return file.single_text("docx", text)


def _related(archive: Archive, part: str) -> list[tuple[str, str]]:
    """The kind and path of each part to which `part` refers."""
    folder, file = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    links = archive.xml(listing).iterfind("{*}Relationship") if listing in archive else ()
    return [
        (posixpath.basename(link.get("Type", "")), resolve(part, link.get("Target", "")))
        for link in links
    ]


def _as_text_tree(root: Element) -> Element:
    """Rewrite the tree so that its character data is exactly the document's text."""
    # A text box is stored twice, for new and old versions of Word, in the middle of a paragraph.
    etree.strip_elements(root, "{*}Fallback")
    for box in reversed(list(root.iter("{*}txbxContent"))):
        paragraph = next(box.iterancestors("{*}p"), None)
        if paragraph is not None and next(box.iterancestors("{*}del", "{*}moveFrom"), None) is None:
            paragraph.addnext(box)
    etree.strip_elements(root, "{*}tabs", etree.Comment, etree.ProcessingInstruction)
    for element in root.iter():
        name = name_of(element)
        element.tail = None
        if name == "sym":
            element.text = _symbol(element)
        elif name in ("t", "delText"):
            element.text = (element.text or "").translate(_SYMBOLS)
        else:
            element.text = _CHARACTERS.get(name)
    for paragraph in list(root.iter("{*}p")):
        if not _runs_into_next(paragraph):
            paragraph.addnext(end := etree.Element(_PARAGRAPH_END))
            end.text = " "
    return root


def _symbol(element: Element) -> str:
    """The character of Insert > Symbol."""
    code, font = _attribute(element, "char"), _attribute(element, "font")
    if not re.fullmatch("[0-9A-Fa-f]{2,4}", code) or "dings" in font:
        return " "
    character = chr(int(code, 16) | (0xF000 if font == "Symbol" else 0)).translate(_SYMBOLS)
    return character if character.isprintable() else " "


def _runs_into_next(paragraph: Element) -> bool:
    """Whether its end was deleted, or it is only a large first letter."""
    frame = paragraph.find("{*}pPr/{*}framePr")
    is_initial = frame is not None and _attribute(frame, "dropCap") in ("drop", "margin")
    return is_initial or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _role(styles: _Styles, element: Element) -> Role:
    name = name_of(element)
    if name in _ROLES:
        return _ROLES[name]
    if name == "r":
        return _run_role(element, styles)
    if name == "p":
        kind = styles.paragraph_kind(element)
        if kind and (kind != "headings" or fits_a_heading(text_of(element))):
            return kind
    if name in _DELETED and element.find(_DELETED[name]) is not None:
        return "other"
    if name == "sdt" and _setting(element, "{*}sdtPr/*/{*}docPartGallery") in _GALLERIES:
        return "boilerplate"
    return "inline"


def _run_role(run: Element, styles: _Styles) -> Role:
    look = styles.run_look(run)
    if look.hidden:
        return "other"
    return "raised" if look.raised or look.kind == "notes" else "inline"
