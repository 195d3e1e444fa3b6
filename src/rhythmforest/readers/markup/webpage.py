"""HTML, on its own or as the chapters of an EPUB: what a browser shows as the text."""

import re

from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, Omissions, count_words, fits_a_heading
from rhythmforest.readers.markup.tree import Element, Role, prose_of, text_of
from rhythmforest.readers.source import SourceFile
from rhythmforest.readers.superscripts import is_note_mark


def _each(names: str, role: Role) -> dict[str, Role]:
    return dict.fromkeys(names.split(), role)


_ELEMENTS = {
    **_each("address article blockquote body center dd details div dl dt fieldset", "block"),
    **_each("figure footer form header hr legend li main ol p pre section summary", "block"),
    **_each("table td textarea th tr ul", "block"),
    **_each("h1 h2 h3 h4 h5 h6 hgroup", "headings"),
    **_each("audio iframe noframes noscript rp rt script style svg template", "silent"),
    **_each("title video xml", "silent"),
    **_each("button nav select", "boilerplate"),
    **_each("caption del figcaption math", "other"),
    "aside": "notes",
    "br": "line",
    "q": "words",
    "sup": "raised",
}
# Values of epub:type, role and class: EPUB's and ARIA's vocabularies, and the habits of Project
# Gutenberg, Wikisource, pandoc, Word and LibreOffice.
_LABELS = {
    **_each("footnote footnotes endnote endnotes rearnote rearnotes sidenote noteref", "notes"),
    **_each("note notes nota notas fnanchor footnote-ref reference references", "notes"),
    **_each("msofootnotetext msofootnotereference msoendnotetext msoendnotereference", "notes"),
    **_each("sdfootnote sdfootnoteanc sdendnote sdendnoteanc", "notes"),
    **_each("pagebreak pagenum pageno pagenumber page-number", "page numbers"),
    **_each("pageheader pagefooter running-head msoheader msofooter", "running heads"),
    **_each("subtitle bridgehead msotitle msosubtitle", "headings"),
    **_each("cover titlepage halftitlepage copyright-page colophon imprint toc", "boilerplate"),
    **_each("frontmatter backmatter landmarks navigation banner contentinfo", "boilerplate"),
    **_each("ws-noexport mw-editsection transnote", "boilerplate"),
    "pg-boilerplate": "block",  # Its markers are needed to find the book.
}
_SECTIONS = ("article", "blockquote", "main", "section")
_HIDDEN = re.compile(r"display\s*:\s*none", re.I)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.I)
# The parser would drop all that follows these, though browsers show it.
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.I)


def read(file: SourceFile) -> list[Document]:
    return file.single_text("html", read_html(file.text, file.name, file.omissions))


def read_html(text: str, name: object, omissions: Omissions) -> str:
    text = _PAGE_END.sub("", text).replace("<<", "&lt;&lt;").replace("\f", "\n")
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(f"{text}<br>".encode(), parser)
    if root is None or parser.error_log.filter_from_fatals():
        raise InputError(
            f"{name}: its tags are too tangled to read whole. "
            "Open it in a browser, and save its text as .txt."
        )
    _hide_all_but_main(root)
    for image in root.iter("img"):
        initial = image.get("alt", "")
        if len(initial) == 1 and initial.isupper():  # An ornamental first letter.
            image.text = initial
    return prose_of(root, _role, omissions)


def _hide_all_but_main(root: Element) -> None:
    mains = list(root.iter("main"))
    if len(mains) != 1:
        return
    for element in (mains[0], *mains[0].iterancestors()):
        for sibling in (*element.itersiblings(), *element.itersiblings(preceding=True)):
            if isinstance(sibling.tag, str) and sibling.tag not in ("head", "script", "style"):
                sibling.tag = "nav"


def _role(element: Element) -> Role:
    usual = _ELEMENTS.get(element.tag, "inline")
    if (
        element.tag in ("header", "footer")
        and next(element.iterancestors(*_SECTIONS), None) is None
    ):
        usual = "running heads"
    role = (_labelled_role(element) if element.attrib and usual != "silent" else None) or usual
    # An end tag that was forgotten, or a label that means something else here, must lose no prose.
    if role == "page numbers" and count_words(text_of(element)) > 3:
        return usual
    if role in ("headings", "running heads") and not fits_a_heading(text_of(element)):
        return "block"
    return role


def _labelled_role(element: Element) -> Role | None:
    classes = "" if element.tag in ("html", "body") else element.get("class", "")
    labels = f"{element.get('epub:type', '')} {element.get('role', '')} {classes}"
    for label in labels.lower().split():
        if role := _LABELS.get(label.removeprefix("doc-")):
            return role
    if element.tag == "div" and element.get("title") in ("header", "footer"):  # LibreOffice's
        return "running heads"
    style = element.get("style", "")
    if ("hidden" in element.attrib or _HIDDEN.search(style)) and element.tag != "body":
        return "other"
    if element.tag == "a" and "#" in element.get("href", "") and is_note_mark(text_of(element)):
        return "notes"
    return "raised" if element.tag == "span" and _RAISED.search(style) else None
