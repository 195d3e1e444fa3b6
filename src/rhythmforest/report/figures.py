"""An analysis's figure: drawing it, writing its files, and labelling the axes of a map."""

from collections.abc import Iterator
from dataclasses import replace

from rhythmforest.report.drawing.canvas import WIDE, Canvas
from rhythmforest.report.drawing.pdf import to_pdf
from rhythmforest.report.drawing.shapes import LINE, Label
from rhythmforest.report.drawing.trees import DrawnTree
from rhythmforest.report.outline import Drawn
from rhythmforest.report.results import Results
from rhythmforest.tables import Row, to_csv


def draw(drawn: Drawn, results: Results, width: float = WIDE) -> Canvas:
    """The figure at a width. The canvas has no shapes if there is nothing to show."""
    results = replace(results, analysis=drawn.figure.analysis, readable=drawn.figure.tables)
    canvas = Canvas(results.wording, width)
    drawn.figure.function()(canvas, results, *drawn.arguments)
    return canvas


def figure_files(drawn: Drawn, results: Results) -> Iterator[tuple[str, bytes]]:
    """Each declared file of a figure. One with nothing to show says so, and no page links to it."""
    canvas = draw(drawn, results)
    if not canvas.shapes:
        nothing = results.say("page.nothing")
        canvas.shapes, canvas.height = [Label(0, LINE, nothing)], 2 * LINE
        canvas.data, canvas.tree_source = [{"note": nothing}], DrawnTree([""], nothing).source
    stem = results.outline.stem(drawn.name)
    yield f"{stem}.svg", canvas.to_svg(root="../" * stem.count("/")).encode()
    yield f"{stem}.pdf", to_pdf(canvas)
    if drawn.figure.tree:
        yield from ((f"{stem}.{end}", canvas.tree_source(end).encode()) for end in ("tex", "dot"))
    else:
        yield f"{stem}.csv", to_csv(canvas.data, canvas.wording.decimal_mark)


def axis_label(results: Results, table: str, axis: str) -> str:
    """The label of a map's axis, from a table of the pattern at each `end` of each `axis`."""
    ends = results.rows(table, axis=axis)
    patterns = {row["end"]: results.wording.syllables(row["context"]) for row in ends}
    return results.say("axis.patterns", axis=results.say(f"axis.{axis}"), **patterns)


def axis_ends(results: Results, table: str) -> list[Row]:
    """The rows of that table of patterns, with the further columns `direction` and `examples`."""
    return [
        row | {"direction": f"{row['axis']}_{row['end']}", "examples": row["context"]}
        for row in results.rows(table)
    ]
