"""HTML, alone or in an EPUB: what a browser shows as the text, by its tags and its CSS."""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import cssselect2
import tinycss2
from lxml import etree

from rhythmforest.errors import InputError
from rhythmforest.readers.document import FEW_WORDS, Document, SourceFile
from rhythmforest.readers.markup.tree import Element, Role, prose_of, text_of
from rhythmforest.readers.omissions import Omissions, count_words, fits_a_heading, is_note_mark

# From a stylesheet's address, and that of the sheet which imports it, to its own address and text.
Loader = Callable[[str, str], tuple[str, str]]

_PROPERTIES = (
    "display",
    "visibility",
    "vertical-align",
    "white-space",
    "float",
    "left",
    "text-indent",
)
_ON_ANY_SCREEN = re.compile(r"(?:^|,)\s*(?:(?:only )?screen|all|)\s*(?:,|$)", re.I)
_MOST_NESTED_IMPORTS = 3


def _each(names: str, role: Role) -> dict[str, Role]:
    return dict.fromkeys(names.split(), role)


_ELEMENTS = {
    **_each("address article blockquote body center dd details div dl dt fieldset", "block"),
    **_each("figure footer form header hr legend li main ol p pre section summary", "block"),
    **_each("table td textarea th tr ul", "block"),
    **_each("h1 h2 h3 h4 h5 h6 hgroup", "headings"),
    **_each("audio iframe noframes noscript rp rt script style svg template", "silent"),
    **_each("title video xml", "silent"),
    **_each("button dialog nav select", "boilerplate"),
    **_each("caption del figcaption math", "other"),
    "aside": "notes",
    "br": "break",
    "q": "words",
    "sup": "raised",
}
# Values of epub:type, role and class: EPUB's and ARIA's vocabularies, and the habits of Project
# Gutenberg, pandoc, Word and LibreOffice.
_LABELS = {
    **_each("footnote footnotes endnote endnotes rearnote rearnotes sidenote noteref", "notes"),
    **_each("note notes nota notas fnanchor footnote-ref reference references", "notes"),
    **_each("msofootnotetext msofootnotereference msoendnotetext msoendnotereference", "notes"),
    **_each("sdfootnote sdfootnoteanc sdendnote sdendnoteanc complementary", "notes"),
    **_each("pagebreak pagenum pageno pagenumber page-number linenum", "page numbers"),
    **_each("pageheader pagefooter running-head msoheader msofooter", "running heads"),
    **_each("subtitle bridgehead msotitle msosubtitle", "headings"),
    **_each("cover titlepage halftitlepage copyright-page colophon imprint toc", "boilerplate"),
    **_each("frontmatter backmatter landmarks navigation banner contentinfo", "boilerplate"),
    **_each("bibliography msobibliography transnote search menu menubar", "boilerplate"),
    **_each("sr-only visually-hidden screen-reader-text msocaption", "other"),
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


def read_html(root: Element, omissions: Omissions, load: Loader | None = None) -> str:
    """A page's prose. `load` fetches its linked stylesheets, if they are in the same file."""
    styles = _computed_styles(root, load)
    _hide_all_but_main(root)
    for image in root.iter("img"):
        if _INITIAL.fullmatch(initial := _LETTER_NAMED.sub("", image.get("alt", "")).strip()):
            image.text = initial
    keeps_lines = [e for e, style in styles.items() if style.get("white-space", "")[:3] == "pre"]
    for element in [*root.iter("pre"), *keeps_lines]:
        _mark_line_breaks(element)
    return prose_of(root, partial(_role, styles), omissions)


def _without_cdata(match: re.Match[str]) -> str:
    if match[1]:
        return match[1].replace("<![CDATA[", "").replace("]]>", "")
    return html.escape(match[3])


def _refuse_unclosed(root: Element, text: str, name: object) -> None:
    """An element that is left out and never closed would take the rest of the page with it."""
    for tag in ("aside", "nav", "figcaption"):
        last = [element for element in root.iter(tag) if element.getnext() is None]
        swallowing = [element for element in last if _unlinked_words(element) >= FEW_WORDS]
        if swallowing and len(re.findall(f"</{tag}", text, re.I)) < len(list(root.iter(tag))):
            raise InputError(
                f"{name}: the <{tag}> of line {swallowing[-1].sourceline} is never closed, so the "
                f"text after it would be left out. Add </{tag}> where it ends."
            )


def _unlabel_the_body(root: Element) -> None:
    """A class that covers nearly all of a page's words, like div.nota, is that page's body."""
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


def _mark_line_breaks(element: Element) -> None:
    """Put a <br> for each line break of a preformatted element."""
    for node in list(element.iter()):
        if isinstance(node.tag, str) and "\n" in (node.text or ""):
            node.text, *rest = (node.text or "").split("\n")
            node[:0] = [_line_break(line) for line in rest]
        if node is not element and "\n" in (node.tail or ""):
            node.tail, *rest = (node.tail or "").split("\n")
            for line in reversed(rest):
                node.addnext(_line_break(line))


def _line_break(tail: str) -> Element:
    line_break = etree.Element("br")
    line_break.tail = re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", tail)
    return line_break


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
        if element.tag in ("div", "p") and _VERSE_LINE.search(classes) and _is_one_line(element):
            return "line"
        return "inline" if display == "inline" and element.tag in ("div", "p") else None
    if _RAISED.fullmatch(style.get("vertical-align", "")) and len(text_of(element)) < 12:
        return "raised"
    if display in ("block", "list-item", "flex", "table-row", "table-cell"):
        return "line"
    return "words" if display == "inline-block" and len(text_of(element)) > 2 else None


def _is_one_line(element: Element) -> bool:
    return next(element.iterdescendants("br", "div", "p"), None) is None


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


def _computed_styles(root: Element, load: Loader | None) -> dict[Element, dict[str, str]]:
    """Each styled element's values of the properties that bear on reading, after the cascade."""
    declared: dict[Element, list[_Declaration]] = {}
    rules = [rule for sheet in _sheets(root, load) for rule in _rules(sheet)]
    if rules:
        matcher = cssselect2.Matcher()
        for selector, declarations in rules:
            matcher.add_selector(selector, declarations)
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo_element, declarations in matcher.match(wrapper):
                if pseudo_element is None:
                    declared.setdefault(wrapper.etree_element, []).extend(declarations)
    for element in root.iterfind(".//*[@style]"):
        declared.setdefault(element, []).extend(_inline(element.get("style", "")))
    return {
        element: {each.name: each.value for each in sorted(found, key=lambda d: d.important)}
        for element, found in declared.items()
    }


def _sheets(root: Element, load: Loader | None) -> Iterator[str]:
    for element in root.iter("style", "link"):
        if not _ON_ANY_SCREEN.search(element.get("media", "")):
            continue
        if element.tag == "style":
            yield from _with_imports("", element.text or "", load)
        elif load and element.get("rel", "").lower() == "stylesheet":
            yield from _with_imports(*load(element.get("href", ""), ""), load)


def _with_imports(address: str, css: str, load: Loader | None, depth: int = 0) -> Iterator[str]:
    if load and depth < _MOST_NESTED_IMPORTS:
        for link in re.findall(r"""@import\s*(?:url\(\s*)?["']?([^"')\s;]+)["')\s]*;""", css)[:10]:
            yield from _with_imports(*load(link, address), load, depth + 1)
    yield css


@lru_cache(maxsize=16)  # The chapters of a book share their sheets.
def _rules(css: str) -> list[tuple[object, list[_Declaration]]]:
    rules = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            if _ON_ANY_SCREEN.search(tinycss2.serialize(rule.prelude)):
                rules += _rules(tinycss2.serialize(rule.content))
        elif rule.type == "qualified-rule" and (declarations := _declarations(rule.content)):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:  # A browser skips such a rule too.
                continue
            rules += [(selector, declarations) for selector in selectors]
    return rules


@lru_cache(maxsize=1024)
def _inline(style: str) -> list[_Declaration]:
    return _declarations(style)


def _declarations(content: object) -> list[_Declaration]:
    return [
        _Declaration(
            each.lower_name, tinycss2.serialize(each.value).strip().lower(), each.important
        )
        for each in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if each.type == "declaration" and each.lower_name in _PROPERTIES
    ]
