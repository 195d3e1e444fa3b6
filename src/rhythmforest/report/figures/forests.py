"""How forests change with the size of the sample."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rhythmforest.report.figures.style import group_legend, group_style, local_ticks, panels, short
from rhythmforest.report.results import Results

_MOST_PANELS = 6
_DASHES = ("-", "--", "-.", ":")


def weights(results: Results) -> Figure | None:
    """Each tree that takes the lead, labelled with its number of leaves."""
    groups = [group for group in results.groups if results.rows("weights", group=group)][
        :_MOST_PANELS
    ]
    if not groups:
        return None
    figure, all_axes = panels(len(groups), 2.3)
    for axes, group in zip(all_axes, groups, strict=True):
        colour = group_style(results.groups, group)["color"]
        _size_axis(axes, results, "figure.read")
        trees = sorted({row["tree"] for row in results.rows("weights", group=group)})
        for order, tree in enumerate(trees):
            rows = [row for row in results.rows("weights", group=group, tree=tree) if row["i"]]
            steps, shares = [row["i"] for row in rows], [row["posterior"] for row in rows]
            axes.fill_between(
                steps, shares, color=colour, alpha=0.32 if order % 2 else 0.1, linewidth=0
            )
            axes.plot(steps, shares, color=colour, linewidth=0.7)
            peak = [
                step
                for step, share in zip(steps, shares, strict=True)
                if share >= 0.9 * max(shares)
            ]
            if peak:
                axes.text(
                    peak[len(peak) // 2],
                    1.03 + 0.09 * (order % 2),
                    str(rows[0]["leaves"]),
                    ha="center",
                    size=8,
                )
        axes.set(
            ylim=(0, 1.22),
            yticks=[0, 0.5, 1],
            title=short(group),
            ylabel=results.language.text("column.posterior"),
        )
        axes.spines["left"].set_bounds(0, 1)
    return figure


def growth(results: Results) -> Figure | None:
    groups = [group for group in results.groups if len(results.rows("growth", group=group)) > 1]
    if not groups:
        return None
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
    group_legend(figure, results.groups, groups)
    return figure


def consistency(results: Results) -> Figure | None:
    estimators = list(dict.fromkeys(row["estimator"] for row in results.tables["consistency"]))
    if not estimators:
        return None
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
