"""The units on their map, and by date."""

from collections.abc import Sequence

from rhythmforest.report.drawing import Axis, Canvas, Plot
from rhythmforest.report.figures import axis_label
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

MOST_DOTS = 300  # of each group


def author_map(sheet: Canvas, results: Results) -> None:
    points = sheet.data = _points(results, results.rows("map"))
    if points:
        _legend(sheet, results, points)
        axes = [
            Axis([point[key] for point in points], axis_label(results, "map_axes", key))
            for key in "xy"
        ]
        plot = sheet.plot(axes[0], axes[1], 340 if sheet.narrow else 460, same_scale=True)
        _dots(plot, results, points, "x", "y")


def dates(sheet: Canvas, results: Results) -> None:
    points = _points(results, dated(results))
    sheet.data = [{key: point[key] for key in ("name", "group", "year", "x")} for point in points]
    if points:
        _legend(sheet, results, points)
        years = Axis([point["year"] for point in points], results.say("figure.year"), years=True)
        places = Axis([point["x"] for point in points], axis_label(results, "map_axes", "x"))
        _dots(sheet.plot(years, places, 380), results, points, "year", "x")


def dated(results: Results) -> list[Row]:
    """The units that have a date, unless it is the same for all."""
    rows = [row for row in results.rows("map") if row["year"] is not None]
    return rows if len({row["year"] for row in rows}) > 1 else []


def _points(results: Results, rows: Sequence[Row]) -> list[Row]:
    """Each group's longest units, with their places in percentage points."""
    groups: dict[str, list[Row]] = {group: [] for group in results.groups}
    for row in sorted(rows, key=lambda row: -row["n"]):
        groups[row["group"]].append(row)
    return [
        {"name": results.unit_name(row["unit"]), "x": 100 * row["x"], "y": 100 * row["y"]}
        | {key: row[key] for key in ("unit", "group", "year")}
        for own in groups.values()
        for row in own[:MOST_DOTS]
    ]


def _legend(sheet: Canvas, results: Results, points: Sequence[Row]) -> None:
    groups = list(dict.fromkeys(point["group"] for point in points))[: 2 * MOST_GROUPS]
    sheet.legend({results.name(group): results.style(group) for group in groups})


def _dots(plot: Plot, results: Results, points: Sequence[Row], across: str, up: str) -> None:
    size = 3.5 if len(points) < 100 else 2.5
    for point in points:
        style, link = results.style(point["group"]), results.link(point["unit"])
        plot.dot(point[across], point[up], style, point["name"], link, size=size)
    plot.name_dots()
