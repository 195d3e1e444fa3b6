"""HTML, alone or in an EPUB: what a browser shows as the text, by its tags and its CSS."""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

import cssselect2
import tinycss2
from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import FEW_WORDS, Document, SourceFile
from rhythmforest.readers.markup.tree import LINE_SEPARATOR, Element, Role, prose_of, roles, text_of
from rhythmforest.readers.omissions import Omissions, count_words, fits_a_heading, is_note_mark

_Declaration = tuple[str, str, bool]  # A property of CSS, its value, and whether it is !important.
_PROPERTY = re.compile("display|visibility|vertical-align|white-space|float|left|text-indent")
_ON_ANY_SCREEN = re.compile(r"(?:^|,)\s*(?:(?:only )?screen|all|)\s*(?:,|$)", re.I)
_ELEMENTS = {
    **roles("block", "address article blockquote body center dd details div dl dt fieldset"),
    **roles("block", "figure footer form header hr legend li main ol p pre section summary"),
    **roles("block", "table td textarea th tr ul"),
    **roles("headings", "h1 h2 h3 h4 h5 h6 hgroup"),
    **roles("silent", "audio iframe noframes noscript rp rt script style svg template title video"),
    "xml": "silent",
    **roles("boilerplate", "button dialog nav select"),
    **roles("other", "caption del figcaption math"),
    "aside": "notes",
    "br": "break",
    "q": "words",
    "sup": "raised",
}
# Values of epub:type, role and class: EPUB's and ARIA's vocabularies, and the habits of Project
# Gutenberg, pandoc, Word and LibreOffice.
_LABELS = {
    **roles("notes", "footnote footnotes endnote endnotes rearnote rearnotes sidenote noteref"),
    **roles("notes", "note notes nota notas fnanchor footnote-ref reference references"),
    **roles("notes", "msofootnotetext msofootnotereference msoendnotetext msoendnotereference"),
    **roles("notes", "sdfootnote sdfootnoteanc sdendnote sdendnoteanc complementary"),
    **roles("page numbers", "pagebreak pagenum pageno pagenumber page-number linenum"),
    **roles("running heads", "pageheader pagefooter running-head msoheader msofooter"),
    **roles("headings", "subtitle bridgehead msotitle msosubtitle"),
    **roles("boilerplate", "cover titlepage halftitlepage copyright-page colophon imprint toc"),
    **roles("boilerplate", "frontmatter backmatter landmarks navigation banner contentinfo"),
    **roles("boilerplate", "bibliography msobibliography transnote search menu menubar"),
    **roles("other", "sr-only visually-hidden screen-reader-text msocaption"),
    "pg-boilerplate": "block",  # Its markers are needed to find the book.
}
# The usual classes and ids of what stands around an article.
_SITE_FURNITURE = re.compile(
    r"(?:(?:site|page|main)[-_])?(?:nav|navbar|menu|footer|rodape|sidebar|breadcrumbs?)"
    r"|cookies?[-_](?:banner|bar|notice|consent)|comments(?:-area)?|comentarios|related-posts"
)
# The classes and ids of what Wikisource, and any other MediaWiki, puts around a text.
_WIKI_FURNITURE = frozenset(
    """noprint printfooter catlinks sitesub contentsub contentsub2 jump-to-nav mw-jump-link
    mw-editsection mw-indicators mw-navigation mw-hidden-catlinks ws-noexport ws-header ws-footer
    ws-data headertemplate headercontainer footertemplate navbox ambox hatnote dablink sisterproject
    licensecontainer licensebanner licensetpl thumbcaption""".split()  # noqa: SIM905
)
_MAIN = ('//*[@id="mw-content-text"]', '//*[self::main or @role="main"][not(@hidden)]')
_SECTIONS = ("article", "blockquote", "main", "section")
_VERSE_LINE = re.compile(r"(?:^| )(?:line|verse|verso|indent\d+|i\d+)(?: |$)")
_DROP_CAP = re.compile(
    r"drop|capital|capitular|(?:big|large)-?cap|init|inicia|first|lettrine", re.I
)
_INITIAL = re.compile(r"[—«“\"]? ?[A-ZÀ-Ý]")
_LETTER_NAMED = re.compile(r"\b(?:letra|letter|capitular|inicial|initial|drop ?cap)\b:?", re.I)
_OFF_SCREEN = re.compile(r"-(?:999|\d{4})")
_RAISED = re.compile(r"super|(?:text-)?top|\+?0*\.?0*[1-9].*")
# The parser would drop all that follows the first two, though browsers show it.
_UNPARSED = re.compile(r"</(?:body|html)\s*>|[\x01-\x08]", re.I)
_LINE_END = re.compile(r"[\x00-\x08\n-\x1f\ufffe\uffff]")  # XML allows only the true one.
_TEXT_NODES: Any = etree.XPath(".//text()")
_CDATA = re.compile(
    r"(<(script|style)\b[^>]*(?<!/)>.*?(?:</\2|\Z))|<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.S
)


def read(file: SourceFile) -> list[Document]:
    """The one document of an HTML file."""
    root = parse_html(file.text, file.name)
    _unlabel_the_body(root)
    return file.single_text("html", read_html(root, file.omissions))


def parse_html(text: str, name: object) -> Element:
    """The element tree of a page. One that would lose text in the parsing is refused."""
    if "<![CDATA[" in text:
        text = _CDATA.sub(_without_cdata, text)
    text = _UNPARSED.sub("", text).replace("<<", "&lt;&lt;").replace("\f", "\n")
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(f"{text}<br>".encode(), parser)
    if root is None or parser.error_log.filter_from_fatals():
        raise InputError(
            f"{name}: its tags are too tangled to read whole. "
            "Open it in a browser, and copy its text into a .txt file."
        )
    _refuse_unclosed(root, text, name)
    return root


def read_html(
    root: Element, omissions: Omissions, sheets_of: Callable[[Element], list[str]] | None = None
) -> str:
    """A page's prose. `sheets_of` gives the CSS of a <style> or <link> that uses other files."""
    styling = [e for e in root.iter("style", "link") if _ON_ANY_SCREEN.search(e.get("media", ""))]
    sheets = (css for e in styling for css in (sheets_of(e) if sheets_of else [e.text or ""]))
    styles = _computed_styles(root, sheets)
    _hide_all_but_main(root)
    for image in root.iter("img"):
        if _INITIAL.fullmatch(initial := _LETTER_NAMED.sub("", image.get("alt", "")).strip()):
            image.text = initial
    keeps_lines = [e for e, style in styles.items() if style.get("white-space", "")[:3] == "pre"]
    for element in [*root.iter("pre"), *keeps_lines]:
        for text in _TEXT_NODES(element):
            place = "tail" if text.is_tail else "text"
            setattr(text.getparent(), place, _LINE_END.sub(LINE_SEPARATOR, text))
    return prose_of(root, partial(_role, styles), omissions)


def _without_cdata(match: re.Match[str]) -> str:
    if match[1]:
        return match[1].replace("<![CDATA[", "").replace("]]>", "")
    return html.escape(match[3])


def _refuse_unclosed(root: Element, text: str, name: object) -> None:
    """Refuse an element that is left out and never closed, and so holds the rest of the page."""
    for tag in ("aside", "nav", "figcaption"):
        last = [element for element in root.iter(tag) if element.getnext() is None]
        swallowing = [element for element in last if _unlinked_words(element) >= FEW_WORDS]
        if swallowing and len(re.findall(f"</{tag}", text, re.I)) < len(list(root.iter(tag))):
            raise InputError(
                f"{name}: the <{tag}> of line {swallowing[-1].sourceline} is never closed, so the "
                f"text after it would be left out. Add </{tag}> where it ends."
            )


def _unlabel_the_body(root: Element) -> None:
    """Remove a class such as "nota" that covers nearly all the words: here it marks the body."""
    by_class: defaultdict[str, list[Element]] = defaultdict(list)
    for element in root.iterfind(".//*[@class]"):
        for label in _LABELS.keys() & element.get("class", "").lower().split():
            outer = by_class[label]
            if not outer or outer[-1] not in element.iterancestors():
                outer.append(element)
    page = _unlinked_words(root) if by_class else 0
    for label, elements in by_class.items():
        words = sum(map(_unlinked_words, elements))
        if words == page or words >= max(0.9 * page, FEW_WORDS):
            for element in elements:
                others = (c for c in element.get("class", "").split() if c.lower() != label)
                element.set("class", " ".join(others))


def _unlinked_words(element: Element) -> int:
    """The words that are not in links, headings or code: a measure of how much prose it holds."""
    others = (tag for tag, role in _ELEMENTS.items() if role in ("silent", "headings"))
    words = count_words(" ".join(map(str, element.itertext())))
    skipped = element.iterdescendants("a", *others)
    return max(0, words - sum(count_words(text_of(each)) for each in skipped))


def _hide_all_but_main(root: Element) -> None:
    """Turn all that stands around a page's main part into menus."""
    mains: list[Element] = next(filter(None, map(root.xpath, _MAIN)), [])  # type: ignore[arg-type]
    around = {ancestor for main in mains for ancestor in main.iterancestors()}
    for parent in around - {inner for main in mains for inner in main.iter()}:
        loose = [parent.text or ""]
        for child in parent:
            loose.append(child.tail or "")
            child.tail = None
            is_shown = isinstance(child.tag, str) and _ELEMENTS.get(child.tag) != "silent"
            if is_shown and child.tag != "head" and child not in around and child not in mains:
                child.tag = "nav"
                child.attrib.clear()
        parent.text = None
        etree.SubElement(parent, "nav").text = " ".join(" ".join(loose).split())


def _role(styles: dict[Element, dict[str, str]], element: Element) -> Role:
    usual = _ELEMENTS.get(element.tag, "inline")
    if usual == "silent" or element.tag in ("html", "head"):
        return usual
    in_page_margin = element.tag in ("header", "footer")
    if in_page_margin and next(element.iterancestors(*_SECTIONS), None) is None:
        usual = "running heads"
    style = styles.get(element, {})
    role = _labelled_role(element) if element.attrib else None
    if not role and (style or element.attrib) and element.tag != "body":
        role = _styled_role(element, style, usual)
    role = role or usual
    # A forgotten end tag, or a label that means something else here, must lose no prose.
    if role == "page numbers" and count_words(text_of(element)) > 3:
        return usual
    if role in ("headings", "running heads") and not fits_a_heading(text_of(element)):
        return "block"
    if role == "boilerplate" and 2 * _unlinked_words(element) <= count_words(text_of(element)):
        return "furniture"  # A menu.
    return role


def _labelled_role(element: Element) -> Role | None:
    classes = "" if element.tag == "body" else element.get("class", "").lower()
    names = [*classes.split(), element.get("id", "").lower()]
    if not _WIKI_FURNITURE.isdisjoint(names):
        return "furniture"
    if element.tag != "body" and any(map(_SITE_FURNITURE.fullmatch, names)):
        return "boilerplate"
    labels = f"{element.get('epub:type', '')} {element.get('role', '')} {classes}"
    for label in labels.lower().split():
        if role := _LABELS.get(label.removeprefix("doc-")):
            return role
    if element.tag == "div" and element.get("title") in ("header", "footer"):  # LibreOffice's
        return "running heads"
    if element.tag == "a" and "#" in element.get("href", "") and is_note_mark(text_of(element)):
        return "notes"
    return None


def _styled_role(element: Element, style: dict[str, str], usual: Role) -> Role | None:
    display, classes = style.get("display", ""), element.get("class", "")
    is_hidden = display == "none" or style.get("visibility") == "hidden"
    is_off_screen = any(_OFF_SCREEN.match(style.get(side, "")) for side in ("left", "text-indent"))
    if is_hidden or is_off_screen or "hidden" in element.attrib:
        return "silent" if element.tag == "img" else "other"
    if usual not in ("inline", "block"):
        return None
    is_ornament = element.tag == "img" or (
        (usual == "block" or display == "block")
        and (style.get("float") == "left" or _DROP_CAP.search(classes))
    )
    if is_ornament and not len(element) and _INITIAL.fullmatch((element.text or "").strip()):
        return "initial"
    if usual == "block":
        if element.tag not in ("div", "p"):
            return None
        is_verse = _VERSE_LINE.search(classes) and not element.xpath(".//br|.//div|.//p")
        return "line" if is_verse else "inline" if display == "inline" else None
    if _RAISED.fullmatch(style.get("vertical-align", "")) and len(text_of(element)) < 12:
        return "raised"
    if display in ("block", "list-item", "flex", "table-row", "table-cell"):
        return "line"
    return "words" if display == "inline-block" and len(text_of(element)) > 2 else None


def _computed_styles(root: Element, sheets: Iterable[str]) -> dict[Element, dict[str, str]]:
    """Each styled element's values of the properties that bear on reading, after the cascade."""
    declared = defaultdict[Element, list[_Declaration]](list)
    if rules := [rule for sheet in sheets for rule in _rules(sheet)]:
        matcher = cssselect2.Matcher()
        for selector, declarations in rules:
            matcher.add_selector(selector, declarations)
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo_element, declarations in matcher.match(wrapper):
                declared[wrapper.etree_element] += [] if pseudo_element else declarations
    for element in root.iterfind(".//*[@style]"):
        declared[element] += _declarations(element.get("style", ""))
    return {
        element: {name: value for name, value, _ in sorted(found, key=lambda each: each[2])}
        for element, found in declared.items()
    }


@lru_cache(maxsize=16)  # The chapters of a book share their sheets.
def _rules(css: str) -> list[tuple[object, list[_Declaration]]]:
    """Each selector of a stylesheet that applies on a screen, with its declarations."""
    rules = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        content = tinycss2.serialize(getattr(rule, "content", None) or [])
        if rule.type == "at-rule" and rule.lower_at_keyword == "media":
            if _ON_ANY_SCREEN.search(tinycss2.serialize(rule.prelude)):
                rules += _rules(content)
        elif rule.type == "qualified-rule" and (declarations := _declarations(content)):
            with suppress(cssselect2.SelectorError):  # A browser skips such a rule too.
                rules += [(s, declarations) for s in cssselect2.compile_selector_list(rule.prelude)]
    return rules


@lru_cache(maxsize=1024)
def _declarations(css: str) -> list[_Declaration]:
    return [
        (each.lower_name, tinycss2.serialize(each.value).strip().lower(), each.important)
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if each.type == "declaration" and _PROPERTY.fullmatch(each.lower_name)
    ]
