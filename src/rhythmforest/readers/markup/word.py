"""Word's .docx: the body as it reads with every tracked change accepted."""

import posixpath
import re
from functools import partial

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, Kind, fits_a_heading
from rhythmforest.readers.markup.archive import Archive, resolve
from rhythmforest.readers.markup.tree import Element, Role, name_of, prose_of, text_of
from rhythmforest.readers.markup.word_styles import Styles, attribute, setting
from rhythmforest.readers.source import SourceFile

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


def read(file: SourceFile) -> list[Document]:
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
    styles = Styles(None)
    for kind, path in _related(archive, main):
        if kind == "styles":
            styles = Styles(archive.xml(path))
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
    code, font = attribute(element, "char"), attribute(element, "font")
    if not re.fullmatch("[0-9A-Fa-f]{2,4}", code) or "dings" in font:
        return " "
    character = chr(int(code, 16) | (0xF000 if font == "Symbol" else 0)).translate(_SYMBOLS)
    return character if character.isprintable() else " "


def _runs_into_next(paragraph: Element) -> bool:
    """Whether its end was deleted, or it is only a large first letter."""
    frame = paragraph.find("{*}pPr/{*}framePr")
    is_initial = frame is not None and attribute(frame, "dropCap") in ("drop", "margin")
    return is_initial or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _role(styles: Styles, element: Element) -> Role:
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
    if name == "sdt" and setting(element, "{*}sdtPr/*/{*}docPartGallery") in _GALLERIES:
        return "boilerplate"
    return "inline"


def _run_role(run: Element, styles: Styles) -> Role:
    look = styles.run_look(run)
    if look.hidden:
        return "other"
    return "raised" if look.raised or look.kind == "notes" else "inline"
