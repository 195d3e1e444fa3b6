"""A figure on a page, in one layout for the desk and another for a phone."""

from base64 import b64encode
from html import escape

from rhythmforest.report.drawing.shapes import Named
from rhythmforest.report.drawing.sheet import NARROW
from rhythmforest.report.drawing.svg import to_svg
from rhythmforest.report.figures import draw
from rhythmforest.report.outline import Drawn
from rhythmforest.report.results import Results

_PHONE = "screen and (max-width: 36rem)"  # as in style.css
_LABELS = {"svg": "SVG", "pdf": "PDF", "tex": "LaTeX", "dot": "Graphviz", "csv": "CSV"}


def data_address(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def figure_links(drawn: Drawn, results: Results, root: str) -> str:
    files = zip(results.outline.figure_files(drawn), drawn.figure.suffixes, strict=True)
    return " ".join(f'<a href="{root}{path}" download>{_LABELS[end]}</a>' for path, end in files)


def picture(drawn: Drawn, results: Results, root: str, title: str, *, live: bool) -> str:
    """Nothing if there is nothing to show. Titles and links work only in a `live` picture."""
    narrow = draw(drawn, results, NARROW)
    if not narrow.shapes:
        return ""
    if live and any(isinstance(shape, Named) for shape in narrow.shapes):
        return "".join(
            f'<div class="{kind}">{to_svg(sheet, root)}</div>'
            for kind, sheet in (("wide", draw(drawn, results)), ("narrow", narrow))
        )
    address = data_address(to_svg(narrow).encode(), "image/svg+xml")
    return (
        f'<picture><source media="{_PHONE}" srcset="{address}"><img alt="{escape(title)}" '
        f'src="{root}{results.outline.figure_files(drawn)[0]}"></picture>'
    )
