"""What a page's CSS says about its text: what is hidden, raised, or on a line of its own."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import cssselect2
import tinycss2

from rhythmforest.readers.markup.tree import Element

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


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


def computed_styles(root: Element, load: Loader | None) -> dict[Element, dict[str, str]]:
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
