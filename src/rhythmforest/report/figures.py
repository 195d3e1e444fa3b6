"""An analysis's figure: drawing it, writing its files, and labelling the axes of a map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rhythmforest.report.contents import function_of
from rhythmforest.report.drawing.canvas import WIDE, Canvas
from rhythmforest.report.drawing.pdf import to_pdf
from rhythmforest.report.drawing.shapes import GREY, LINE, Label
from rhythmforest.report.drawing.trees import DrawnTree
from rhythmforest.report.outline import Drawn
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row, to_csv


def draw(drawn: Drawn, corpora: Sequence[Results], width: float = WIDE) -> Canvas:
    """The figure at a width. The canvas has no shapes if there is nothing to show.

    The function of a whole study's figure gets all the corpora. Any other gets the first, whose
    name then stands under the figure.
    """
    figure = drawn.figure
    views = [replace(each, analysis=figure.analysis, readable=figure.tables) for each in corpora]
    canvas, is_whole = Canvas(views[0].wording, width), figure.each == "study"
    function_of(figure)(canvas, views if is_whole else views[0], *drawn.arguments)
    if canvas.shapes and not is_whole:
        canvas.shapes.append(
            Label(0, canvas.height + LINE / 2 + 2, capitalised(views[0].title), GREY)
        )
        canvas.height += LINE + 4
    return canvas


def figure_files(drawn: Drawn, corpora: Sequence[Results]) -> Iterator[tuple[str, bytes]]:
    """Each declared file of a figure. One with nothing to show says so, and no page links to it."""
    canvas, results = draw(drawn, corpora), corpora[0]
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
