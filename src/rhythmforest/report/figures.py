"""An analysis's figure: drawing it, writing its files, and the plots that several analyses make."""

from collections.abc import Iterator, Mapping, Sequence

from rhythmforest.report.contents import Figure, function_of
from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, DrawnTree, Plot, RowAxis, Style
from rhythmforest.report.drawing.canvas import WIDE
from rhythmforest.report.drawing.pdf import to_pdf
from rhythmforest.report.drawing.shapes import LINE, Label
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.results import Results, capitalised
from rhythmforest.report.wording import interval_of
from rhythmforest.tables import Row, to_csv


def draw(figure: Figure, results: Results, *arguments: object, width: float = WIDE) -> Canvas:
    """The figure, above its corpus's name. The canvas has no shapes if there is nothing to show."""
    results = results.seen_by(figure.analysis)
    canvas = Canvas(results.wording, width)
    function_of(figure)(canvas, results, *arguments)
    if canvas.shapes and figure.each != "study":
        name = capitalised(results.title)
        canvas.shapes.append(Label(0, canvas.height + LINE / 2 + 2, name, GREY))
        canvas.height += LINE + 4
    return canvas


def figure_files(canvas: Canvas, paths: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """The files of a figure. One with nothing to show says so, and no page links to it."""
    if not canvas.shapes:
        nothing = canvas.wording.say("page.nothing")
        canvas.shapes, canvas.height = [Label(0, LINE, nothing)], 2 * LINE
        canvas.data, canvas.tree_source = [{"note": nothing}], DrawnTree([""], nothing).source
    for path in paths:
        if path.endswith(".pdf"):
            yield path, to_pdf(canvas)
        elif path.endswith(".csv"):
            yield path, to_csv(canvas.data, canvas.wording.decimal_mark)
        elif path.endswith(".svg"):
            yield path, canvas.to_svg(root="../" * path.count("/")).encode()
        else:
            yield path, canvas.tree_source(path.rpartition(".")[2]).encode()


def group_legend(canvas: Canvas, results: Results, rows: Sequence[Row]) -> None:
    """Draw the key to the groups of these rows; of very many, to the first."""
    present = {row["group"] for row in rows}
    groups = [group for group in results.groups if group in present][: 2 * MOST_GROUPS]
    canvas.legend({results.name(group): results.style(group) for group in groups})


def named_dots(plot: Plot, results: Results, rows: Sequence[Row], x: str, y: str) -> None:
    """Draw a dot for each row's `unit`, with its name beside it and a link to its page."""
    for row in rows:
        style, unit, size = results.style(row["group"]), row["unit"], 2.5 + (len(rows) < 100)
        plot.dot(row[x], row[y], style, results.unit_name(unit), results.link(unit), size=size)
    plot.name_dots()


def map_plot(canvas: Canvas, results: Results, rows: Sequence[Row], ends: str) -> Plot:
    """Draw a map's axes, and put its rows into `canvas.data`, with `x` and `y` in points.

    The table `ends` has the pattern at each `end` of each `axis`.
    """
    canvas.data = points = [row | {axis: 100 * row[axis] for axis in "xy"} for row in rows]
    group_legend(canvas, results, points)

    def axis(name: str) -> Axis:
        patterns = {row["end"]: row["context"] for row in results.rows(ends, axis=name)}
        return Axis([p[name] for p in points], results.say("axis.patterns", axis=name, **patterns))

    return canvas.plot(axis("x"), axis("y"), 340 if canvas.narrow else 460, same_scale=True)


def axis_ends(results: Results, table: str) -> list[Row]:
    """The rows of that table of patterns, each with its `direction` on the map."""
    return [row | {"direction": f"{row['axis']}_{row['end']}"} for row in results.rows(table)]


def interval_axis(rows: Sequence[Row], column: str, label: str, factor: int = 1) -> Axis:
    """An axis from 0 that covers a column's values and their intervals, times `factor`."""
    values = (value for row in rows for value in (row[column], *interval_of(row, column)))
    return Axis([0, *(factor * value for value in values if value is not None)], label)


def draw_intervals(plot: Plot, rows: Sequence[Row], column: str, factor: int = 1) -> None:
    """Draw each row's value with its interval. The dot is filled if the row `differs`."""
    plot.vertical(0, Style(GREY))
    for place, row in enumerate(rows):
        if None not in (ends := interval_of(row, column)):
            plot.line([(factor * end, place) for end in ends], Style(INK))
        if row[column] is not None:
            plot.dot(factor * row[column], place, Style(INK), hollow=not row["differs"])


def distance_and_length(canvas: Canvas, tests: Mapping[str, Row], title: str = "") -> None:
    """Draw the distance and the difference in word length of each test, beside its label.

    A distance is marked by the test's verdict, and a length by an interval that excludes 0.
    """
    distances = [row | {"differs": row["verdict"] == "different"} for row in tests.values()]
    ends = (interval_of(row, "length_difference") for row in distances)
    is_clear = (low is not None and low * high > 0 for low, high in ends)
    lengths = [row | {"differs": flag} for row, flag in zip(distances, is_clear, strict=True)]
    panels = [(distances, "effect", 100), (lengths, "length_difference", 1)]
    axes = [interval_axis(r, c, canvas.wording.say(f"axis.{c}"), factor) for r, c, factor in panels]
    for plot, panel in zip(canvas.panels(axes, RowAxis(list(tests)), title), panels, strict=True):
        draw_intervals(plot, *panel)
    canvas.data = [*canvas.data, *({"label": label} | row for label, row in tests.items())]
