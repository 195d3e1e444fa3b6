"""An analysis's figure, drawn and written to its files."""

from collections.abc import Iterator
from dataclasses import replace

from rhythmforest.report.drawing.pdf import to_pdf
from rhythmforest.report.drawing.shapes import LINE, Text
from rhythmforest.report.drawing.sheet import WIDE, Sheet
from rhythmforest.report.drawing.svg import to_svg
from rhythmforest.report.drawing.tree_sources import to_forest, to_graphviz
from rhythmforest.report.outline import Drawn
from rhythmforest.report.results import Results
from rhythmforest.tables import to_csv


def draw(drawn: Drawn, results: Results, width: float = WIDE) -> Sheet:
    """The sheet has no shapes if there is nothing to show."""
    results = replace(results, analysis=drawn.figure.analysis, readable=drawn.figure.tables)
    sheet = Sheet(results.wording, width)
    drawn.figure.function()(sheet, results, *drawn.arguments)
    return sheet


def figure_files(drawn: Drawn, results: Results) -> Iterator[tuple[str, bytes]]:
    """Every declared file is written. One with nothing to show says so, and no page links to it."""
    sheet = draw(drawn, results)
    if not sheet.shapes:
        nothing = results.say("page.nothing")
        sheet.shapes, sheet.height = [Text(0, LINE, nothing)], 2 * LINE
        sheet.data, sheet.tree = [{"note": nothing}], (nothing, [""])
    stem = results.outline.stem(drawn.name)
    yield f"{stem}.svg", to_svg(sheet, root="../" * stem.count("/")).encode()
    yield f"{stem}.pdf", to_pdf(sheet)
    if drawn.figure.tree:
        yield f"{stem}.tex", to_forest(*sheet.tree).encode()
        yield f"{stem}.dot", to_graphviz(*sheet.tree).encode()
    else:
        yield f"{stem}.csv", to_csv(sheet.data, sheet.wording.decimal_mark)
