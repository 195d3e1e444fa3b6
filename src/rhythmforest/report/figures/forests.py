"""How forests change with the size of the sample."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator

from rhythmforest.report.figures.style import (
    PALE,
    group_legend,
    group_style,
    local_ticks,
    panels,
    short,
)
from rhythmforest.report.results import MOST_PANELS, Results

_DASHES = ("-", "--", "-.", ":")


def weights(results: Results) -> Figure:
    """A band for each tree that takes the lead, as high as its probability."""
    groups = [group for group in results.groups if results.rows("weights", group=group)]
    leaders = {
        group: sorted({row["tree"] for row in results.rows("weights", group=group)})
        for group in groups[:MOST_PANELS]
    }
    bands = max(map(len, leaders.values()))
    figure, all_axes = panels(len(leaders), 1.3 + 0.15 * bands)
    for axes, (group, trees) in zip(all_axes, leaders.items(), strict=True):
        colour = group_style(results.groups, group)["color"]
        _size_axis(axes, results, "figure.read")
        labels = []
        for level, tree in enumerate(trees):
            rows = [row for row in results.rows("weights", group=group, tree=tree) if row["i"]]
            tops = [level + 0.85 * row["posterior"] for row in rows]
            axes.fill_between([row["i"] for row in rows], level, tops, color=colour, linewidth=0)
            labels.append(str(results.rows("weights", group=group, tree=tree)[0]["leaves"]))
        axes.hlines(range(len(trees)), 0, 1, PALE, lw=0.5, transform=axes.get_yaxis_transform())
        axes.set_yticks([level + 0.4 for level in range(len(trees))], labels)
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.set(
            ylim=(0, bands), title=short(group), ylabel=results.language.text("figure.tree_leaves")
        )
        axes.locator_params(axis="x", numticks=4)
    return figure


def growth(results: Results) -> Figure:
    groups = [group for group in results.groups if results.rows("growth", group=group)]
    figure, (axes,) = panels(1, 2.6)
    _size_axis(axes, results, "figure.n")
    for group in groups:
        rows, style = results.rows("growth", group=group), group_style(results.groups, group)
        sizes, leaves, fewest, most = (
            [row[key] for row in rows] for key in ("n", "leaves", "fewest", "most")
        )
        axes.fill_between(sizes, fewest, most, color=style["color"], alpha=0.15, linewidth=0)
        axes.plot(sizes, leaves, linewidth=1, markersize=3.5, **style)
    axes.set(ylim=(0, None), ylabel=results.language.text("column.leaves"))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    least, greatest = axes.get_xlim()
    if greatest < 300 * least:
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    group_legend(figure, results.groups, groups)
    return figure


def consistency(results: Results) -> Figure:
    estimators = list(dict.fromkeys(row["estimator"] for row in results.tables["consistency"]))
    figure, (axes,) = panels(1, 2.4)
    _size_axis(axes, results, "figure.n")
    for estimator, dashes in zip(estimators, _DASHES, strict=False):
        rows = results.rows("consistency", estimator=estimator)
        sizes, shares = [row["n"] for row in rows], [row["posterior"] for row in rows]
        axes.plot(
            sizes,
            shares,
            linestyle=dashes,
            linewidth=1,
            markersize=3.5,
            **group_style(estimators, estimator),
        )
    axes.set(ylim=(-0.03, 1.03), ylabel=results.language.text("figure.true_tree"))
    group_legend(figure, estimators, estimators)
    return figure


def _size_axis(axes: Axes, results: Results, label: str) -> None:
    axes.set_xscale("log")
    axes.set_xlabel(results.language.text(label))
    local_ticks(axes, results.language)
