"""Word's .docx: the body as it reads with every tracked change accepted, judged by its styles."""

import posixpath
import re
from functools import partial, reduce
from typing import cast

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.archive import Archive, resolve
from rhythmforest.readers.markup.tree import Element, Role, name_of, prose_of, roles, text_of
from rhythmforest.readers.omissions import Kind, fits_a_heading

# Built-in styles keep their English names inside the file, in every language of Word.
_NAMES: dict[str, Kind] = {
    r"heading( \d+)?|title|subtitle|(sub)?título( \d+)?": "headings",
    r"toc .*|contents .*|index \d|table of (figures|authorities)": "boilerplate",
    r"(endnote )?bibliogra(phy|fia) ?\d*|referências( bibliográficas)?": "boilerplate",
    r"(footnote|endnote|annotation) (text|reference)": "notes",
    r"caption|legenda": "other",
}
_BODY_TEXT_LEVEL = "9"
_STYLE = "{*}pPr/{*}pStyle"

_PARAGRAPH_END = "paragraphEnd"
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
# Word keeps the Symbol font's characters at U+F000 and up. All but punctuation become spaces.
_SYMBOLS = {
    **dict.fromkeys(range(0xF000, 0xF100), " "),
    **{0xF000 + ord(mark): mark for mark in "!%&()+,-./0123456789:;=?[]"},
    **{0xF0BE: "—", 0xF0BC: "…", 0xF0A2: "'", 0xF0B0: "°"},
}
_ROLES = {
    **roles("silent", "pPr rPr rt"),
    **roles("other", "del moveFrom oMath"),
    **roles("break", "br cr"),
    **roles("block", _PARAGRAPH_END),
}
# What shows that a row or a cell was deleted, or that a field holds only its prompt.
_DELETED = {"tr": "{*}trPr/{*}del", "tc": "{*}tcPr/{*}cellDel", "sdt": "{*}sdtPr/{*}showingPlcHdr"}
_GALLERIES = ("Table of Contents", "Bibliographies", "Cover Pages")
_PARTS: dict[str, Kind] = {
    **dict.fromkeys(["footnotes", "endnotes", "comments"], "notes"),
    **dict.fromkeys(["header", "footer"], "running heads"),
}
# A style's or an element's settings by name. "kind" is why its text is no prose, or "".
_Look = dict[str, str]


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
    styles: dict[str, _Look] = {}
    for kind, path in _related(archive, main):
        if kind == "styles":
            styles = _looks(archive.xml(path))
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


def _looks(sheet: Element) -> dict[str, _Look]:
    """The look of each style, with what it inherits, by its id."""
    styles = {_attribute(style, "styleId"): style for style in sheet.iterfind("{*}style")}
    looks: dict[str, _Look] = {}
    for style_id, style in styles.items():
        line = [style]
        while (base := styles.get(_value(line[0], "{*}basedOn"))) is not None and base not in line:
            line.insert(0, base)
        looks[style_id] = reduce(_applied, line, _Look())
    return looks


def _applied(look: _Look, element: Element) -> _Look:
    """A look after the formatting of a style or a run is added to it."""
    own = {name_of(each): _attribute(each, "val") for each in element.iterfind("{*}rPr/*")}
    level, name = _value(element, "{*}pPr/{*}outlineLvl"), _value(element, "{*}name").lower()
    if level and (level != _BODY_TEXT_LEVEL or look.get("kind") == "headings"):
        own["kind"] = "" if level == _BODY_TEXT_LEVEL else "headings"
    for pattern in (each for each in _NAMES if name and re.fullmatch(each, name)):
        own["kind"] = _NAMES[pattern]
    return look | own


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else _attribute(found, "val")


def _attribute(element: Element, name: str) -> str:
    """An attribute in its element's namespace, which differs in Word's "strict" files."""
    return element.get(element.tag.removesuffix(name_of(element)) + name, "")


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
    """Whether a paragraph's end was deleted, or it is only a large first letter."""
    frame = paragraph.find("{*}pPr/{*}framePr")
    is_initial = frame is not None and _attribute(frame, "dropCap") in ("drop", "margin")
    return is_initial or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _role(styles: dict[str, _Look], element: Element) -> Role:
    name = name_of(element)
    if name == "r":  # The paragraph's style, overruled by the run's, overruled by its formatting.
        outer = styles.get(_value(next(element.iterancestors("{*}p"), element), _STYLE), {})
        look = _applied(styles.get(_value(element, "{*}rPr/{*}rStyle"), {}), element)
        if look.get("vanish", outer.get("vanish")) in ("", "1", "true", "on"):
            return "other"
        if look.get("vertAlign") == "superscript" or look.get("kind") == "notes":
            return "raised"
    if name == "p":
        is_in_outline = _value(element, "{*}pPr/{*}outlineLvl") not in ("", _BODY_TEXT_LEVEL)
        kind = "headings" if is_in_outline else styles.get(_value(element, _STYLE), {}).get("kind")
        if kind and (kind != "headings" or fits_a_heading(text_of(element))):
            return cast(Kind, kind)
    if name in _DELETED and element.find(_DELETED[name]) is not None:
        return "other"
    if name == "sdt" and _value(element, "{*}sdtPr/*/{*}docPartGallery") in _GALLERIES:
        return "boilerplate"
    return _ROLES.get(name, "inline")
