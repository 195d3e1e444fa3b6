"""Markdown as prose: a dash, a number or an indent at a line's start opens no list or code."""

import re

from markdown_it import MarkdownIt

from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.markup.webpage import parse_html, read_html
from rhythmforest.readers.omissions import Kind
from rhythmforest.readers.paragraphs import plain_paragraphs

_FRONT_MATTER = r"\A\s*---\n([\w-]+:.*\n(?:(?:[\w-]+:|[ \t#]|- ).*\n|\n(?!-))*+)(?:---|\.\.\.)$"
_LEFT_OUT: list[tuple[Kind, re.Pattern[str]]] = [
    ("boilerplate", re.compile(_FRONT_MATTER, re.M)),
    ("notes", re.compile(r"^\[\^[^\[\]\s]+\]:(.*(?:\n(?!\[\^).+|\n+(?: {4}|\t).*)*)", re.M)),
    ("notes", re.compile(r"\^\[([^\[\]]*)\]")),
    ("notes", re.compile(r"\[\^([^\[\]\s]+)\]")),
]
_LAYOUT = re.compile(r"^(?:> ?)+|^[ \t]*+[*+] (?! *\*)|^:::.*|\{[#.][\w-][^{}\n]*\}", re.M)
# <Casar bem> is no tag, and "[Ana]: Sim." defines no link.
_NOT_MARKUP = re.compile(
    r"(?<=<)<|<(?=<|[^\W\d]\w*+ ++[^<>=/][^<>=]*+[<>])|^\[(?=[^\[\]]+\]:(?!.*(?:[/#]|\.\w)))", re.M
)
_ENDS_LIKE_PROSE = re.compile(r"[.,;:!?…][\W_]{0,5}$")


def read(file: SourceFile) -> list[Document]:
    """The one document of a Markdown file, without its headings and notes."""
    text, omissions = file.chosen_text, file.omissions
    for kind, pattern in _LEFT_OUT:
        text = omissions.cut(kind, pattern, text)
    text = _LAYOUT.sub("", text)
    text = _NOT_MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", text)
    # Backticks are often typed for apostrophes.
    parser = MarkdownIt("js-default", {"html": True, "breaks": True, "maxNesting": 5})
    parser.disable(["backticks", "blockquote", "code", "list"])
    tokens = parser.parse(text)
    for opening, content, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        # Dashes under a paragraph are meant as a break between scenes.
        underlined = opening.type == "heading_open" and opening.markup == "-"
        if underlined and ("\n" in content.content or _ENDS_LIKE_PROSE.search(content.content)):
            opening.tag = closing.tag = "p"
    html = parser.renderer.render(tokens, parser.options, {})
    prose = read_html(parse_html(html, file.name), omissions)
    return file.single_text("md", prose, plain_paragraphs)
