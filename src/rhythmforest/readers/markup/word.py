"""Word's .docx: the body as it reads with every tracked change accepted."""

import posixpath
import re
from functools import partial

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, Kind, fits_a_heading
from rhythmforest.readers.markup.archive import Archive, resolve
from rhythmforest.readers.markup.tree import Element, Role, name_of, prose_of, text_of
from rhythmforest.readers.source import SourceFile

_CHARACTERS = {
    "tab": " ",
    "ptab": " ",
    "br": "\n",
    "cr": "\n",
    "noBreakHyphen": "-",
    "softHyphen": "\u00ad",
}
_PARTS: dict[str, Kind] = {
    **dict.fromkeys(["footnotes", "endnotes", "comments"], "notes"),
    **dict.fromkeys(["header", "footer"], "running heads"),
}
# Built-in styles keep their English names inside the file, in every language of Word.
_STYLES: list[tuple[re.Pattern[str], Kind]] = [
    (re.compile(r"heading( \d+)?|title|subtitle|(sub)?título( \d+)?"), "headings"),
    (re.compile(r"toc .*|contents .*|index \d|table of figures"), "boilerplate"),
    (re.compile(r"(footnote|endnote|annotation) (text|reference)"), "notes"),
    (re.compile(r"caption"), "other"),
]
_BODY_TEXT_LEVEL = "9"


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
    styles: dict[str, Kind] = {}
    for kind, path in _related(archive, main):
        if kind == "styles":
            styles = _marked_styles(archive.xml(path))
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


def _marked_styles(sheet: Element) -> dict[str, Kind]:
    """The styles that are not prose, by their id."""
    styles = {_attribute(style, "styleId"): style for style in sheet.iterfind("{*}style")}
    marked = {}
    for identifier, style in styles.items():
        name = (_setting(style, "{*}name") or "").lower()
        kind = next((kind for pattern, kind in _STYLES if pattern.fullmatch(name)), None)
        # The user's own style is a heading if it, or the one it is based on, is in the outline.
        level = _setting(style, "{*}pPr/{*}outlineLvl")
        if level is None and (base := _setting(style, "{*}basedOn")) in styles:
            level = _setting(styles[base], "{*}pPr/{*}outlineLvl")
        if kind or level not in (None, _BODY_TEXT_LEVEL):
            marked[identifier] = kind or "headings"
    return marked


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
        element.tail = "\n\n" if name == "p" and not _runs_into_next(element) else None
        if name not in ("t", "delText"):
            element.text = _CHARACTERS.get(name)
    return root


def _runs_into_next(paragraph: Element) -> bool:
    """Whether its end was deleted, or it is only a large first letter."""
    frame = paragraph.find("{*}pPr/{*}framePr")
    is_initial = frame is not None and _attribute(frame, "dropCap") in ("drop", "margin")
    return is_initial or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _role(styles: dict[str, Kind], element: Element) -> Role:
    name = name_of(element)
    if name in ("pPr", "rPr", "rt"):
        return "silent"
    if name in ("del", "moveFrom", "oMath"):
        return "other"
    if name == "sdt" and element.find("{*}sdtPr/{*}showingPlcHdr") is not None:
        return "other"
    if name == "p":
        return _paragraph_role(element, styles)
    if name == "r" and (look := element.find("{*}rPr")) is not None:
        if _setting(look, "{*}vanish") in ("", "1", "true", "on"):
            return "other"
        if _setting(look, "{*}vertAlign") == "superscript":
            return "raised"
        if styles.get(_setting(look, "{*}rStyle") or "") == "notes":
            return "raised"
    return "inline"


def _paragraph_role(paragraph: Element, styles: dict[str, Kind]) -> Role:
    kind = styles.get(_setting(paragraph, "{*}pPr/{*}pStyle") or "")
    if _setting(paragraph, "{*}pPr/{*}outlineLvl") not in (None, _BODY_TEXT_LEVEL):
        kind = "headings"
    if kind is None or (kind == "headings" and not fits_a_heading(text_of(paragraph))):
        return "inline"
    return kind


def _setting(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else _attribute(found, "val")


def _attribute(element: Element, name: str) -> str:
    """Attributes share their element's namespace, which differs in Word's "strict" files."""
    return element.get(element.tag.removesuffix(name_of(element)) + name, "")
