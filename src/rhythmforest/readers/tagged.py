"""Prose with loose, TEI-like tags, as in the Brazilian novels of ELTeC-por-ext.

These files are not XML (`<capitulo "I">`, `</>`, a bare `&`, tags that lack their `>`), and a
recovering parser silently loses most of their words. So an element is left out only where its end
is found nearby, and all other tags are just removed.
"""

import html
import re

from rhythmforest.readers.document import Kind, Omissions
from rhythmforest.readers.tei import BLOCKS, BREAKS

_PAGE = "(?:numpag|numapg|numag|umpag)"
_DIVISION = "(?:cap[ií]tulo|parte|poema|citacao|div)"
_BLOCK = re.compile("|".join([*BLOCKS, *BREAKS, "br", "quote", _DIVISION, _PAGE + r"\d*"]), re.I)
_TITLE = "(?:t|a|head|trailer)"


def _span(start: str, end: str, stop: str, limit: int) -> re.Pattern[str]:
    """From `start` to `end`, if no tag `stop` and at most `limit` other tags come between."""
    inside = rf"[^<]*+(?:(?!{end}|{stop})<[^<]*+){{0,{limit}}}+"
    return re.compile(f"{start}({inside})(?:{end})", re.I)


# The gap that each leaves is the one that it leaves in TEI.
_LEFT_OUT: list[tuple[Kind, re.Pattern[str], str]] = [
    ("boilerplate", _span("<teiHeader[^<>]*>", "</teiHeader>", "<teiHeader", 5000), "\n"),
    ("boilerplate", _span("<front>", "</front>", "<(?:front|body)>", 5000), "\n"),
    ("boilerplate", _span("<back>", "</back>", "<(?:back|body)>", 5000), "\n"),
    ("notes", _span(r"<not[ea]\b[^<>]*(?<!/)>", "</not[ea]>", r"<(?:not[ea]|div)\b", 100), ""),
    # Some notes open with a second copy of their mark, in place of <note>.
    ("notes", _span(r"<p>\s*<ref [^<>]*/>", "</note>", "<ref ", 12), ""),
    (
        "headings",
        _span(r"<(?:t|a|head(?: [^<>/]*)?|trailer)>", rf"</?{_TITLE}?>", "</?p>", 12),
        "\n",
    ),
    ("page numbers", re.compile(rf"<{_PAGE}>(\s*\d+\s*)</?{_PAGE}>"), "\n"),
]
_HALF_TAG = re.compile(
    rf'</?(?:{_DIVISION}|{_PAGE})[ \t]*+(?:"[^"<>\n]*+"|\d++)?[ \t]*+(?=<)'
    rf'|(?<=>){_DIVISION} "[^"<>\n]*+">'
)
_TAG = re.compile(r"<(?:/?([^\W\d][\w:.]*+)([^<>]{0,300}+)|/|[?!][^<>]*+)>")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.S)
_ENTITY = re.compile(r"&#?\w{1,30};")


def read_tagged(text: str, omissions: Omissions) -> str:
    text = _COMMENT.sub("", text).replace("<<", "«")
    for kind, pattern, gap in _LEFT_OUT:
        text = omissions.cut(kind, pattern, text, gap)
    text = _TAG.sub(_in_place_of, _HALF_TAG.sub("\n", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _in_place_of(tag: re.Match[str]) -> str:
    name, rest = tag.groups("")
    if name == "p" or _BLOCK.fullmatch(name):
        return "\n"
    is_prose = rest.strip(" /") and "=" not in rest and '"' not in rest  # <Casar bem>
    return tag[0] if is_prose else ""
