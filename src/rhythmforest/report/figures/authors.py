"""The units of evidence: their map, and their places by date."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from matplotlib.transforms import Bbox

from rhythmforest.report.figures.style import (
    WIDTH,
    add_axes,
    group_legend,
    group_style,
    local_ticks,
    short,
)
from rhythmforest.report.results import Results, Row

_LABEL_SIZE = 8
_MOST_LABELS = 45


def author_map(results: Results) -> Figure:
    units, language = results.tables["map"], results.language
    figure = Figure((WIDTH, 4.9))
    axes = add_axes(figure, 0.6, 0.5, WIDTH - 0.7, 4.05)
    points = [(100 * unit["x"], 100 * unit["y"]) for unit in units]
    axes.set_aspect("equal", adjustable="datalim")
    axes.set_xlabel(language.text("figure.first_axis", share=language.percent(units[0]["x_share"])))
    axes.set_ylabel(
        language.text("figure.second_axis", share=language.percent(units[0]["y_share"]))
    )
    _scatter(figure, axes, results, units, points)
    return figure


def dates(results: Results) -> Figure:
    units = [unit for unit in results.tables["map"] if unit["year"] is not None]
    figure = Figure((WIDTH, 3.9))
    axes = add_axes(figure, 0.6, 0.5, WIDTH - 0.7, 3.05)
    axes.set(
        xlabel=results.language.text("figure.year"), ylabel=results.language.text("figure.place")
    )
    _scatter(figure, axes, results, units, [(unit["year"], 100 * unit["x"]) for unit in units])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:.0f}"))
    return figure


def _scatter(
    figure: Figure,
    axes: Axes,
    results: Results,
    units: list[Row],
    points: list[tuple[float, float]],
) -> None:
    groups = [group for group in results.groups if any(unit["group"] == group for unit in units)]
    size, alpha = (5, 0.9) if len(units) < 100 else (3, 0.6)
    for group in groups:
        own = [point for point, unit in zip(points, units, strict=True) if unit["group"] == group]
        style = group_style(results.groups, group)
        axes.plot(
            *zip(*own, strict=True),
            linestyle="",
            markersize=size,
            markeredgewidth=0,
            alpha=alpha,
            **style,
        )
    axes.margins(0.1)
    local_ticks(axes, results.language)
    group_legend(figure, results.groups, groups)
    _label(axes, points, [short(results.unit_name(unit["unit"])) for unit in units])


def _label(axes: Axes, points: Sequence[tuple[float, float]], names: Sequence[str]) -> None:
    """Name the dots, outermost first, wherever a name covers no other name or dot."""
    axes.autoscale_view()
    axes.apply_aspect()
    scale = 72 / axes.figure.dpi
    spots = axes.transData.transform(points) * scale
    frame = Bbox(axes.bbox.get_points() * scale)
    taken: list[Bbox] = []
    outermost = (-((spots - spots.mean(axis=0)) ** 2).sum(axis=1)).argsort(kind="stable")
    for index in outermost[:_MOST_LABELS]:
        (x, y), width = spots[index], 0.45 * _LABEL_SIZE * len(names[index])
        offsets = [
            (5, -4),
            (-5 - width, -4),
            (-width / 2, 4),
            (-width / 2, -12),
            (3, 3),
            (3, -11),
            (-3 - width, 3),
            (-3 - width, -11),
        ]
        for across, up in offsets:
            box = Bbox.from_bounds(x + across, y + up, width, _LABEL_SIZE)
            inside = frame.count_contains(box.corners()) == 4
            if (
                inside
                and not box.count_overlaps(taken)
                and not box.padded(2.5).count_contains(spots)
            ):
                taken.append(box)
                align, anchor = (
                    ("left", 0)
                    if across > 0
                    else ("right", width)
                    if across < -width
                    else ("center", width / 2)
                )
                axes.annotate(
                    names[index],
                    points[index],
                    (across + anchor, up + 1.5),
                    textcoords="offset points",
                    ha=align,
                    size=_LABEL_SIZE,
                )
                break
