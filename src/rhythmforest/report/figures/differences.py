"""The test against chance, and the contexts in which two groups differ most."""

import numpy as np
from matplotlib.figure import Figure

from rhythmforest.report.figures.style import (
    GREY,
    INK,
    PALE,
    WIDTH,
    add_axes,
    group_legend,
    group_style,
    local_ticks,
    panels,
    short,
)
from rhythmforest.report.results import Results, Row


def chance(results: Results) -> Figure:
    """The effect beside those of the shuffles."""
    language = results.language
    pairs = [pair for pair in results.main_pairs if results.of_pair("null", pair)]
    figure, all_axes = panels(len(pairs), 1.95)
    for axes, pair in zip(all_axes, pairs, strict=True):
        bins = results.of_pair("null", pair)
        shares = [100 * row["share"] for row in bins]
        edges = [0, *(100 * row["high"] for row in bins)]
        axes.stairs(shares, edges, fill=True, color=PALE)
        effect, top = 100 * pair["effect"], 1.2 * max(shares)
        right = 1.05 * max(edges[-1], effect)
        axes.axvline(effect, color=INK, linewidth=1.3)
        side = "left" if effect < 0.55 * right else "right"
        label = language.text("figure.observed", effect=language.percent(pair["effect"], 2))
        axes.text(
            effect + right * (0.012 if side == "left" else -0.012), top, label, ha=side, va="top"
        )
        axes.set(xlim=(0, right), ylim=(0, top), xlabel=language.text("figure.effect"))
        axes.set_ylabel(language.text("figure.shuffles"))
        axes.set_title(f"{short(pair['group_a'], 14)} – {short(pair['group_b'], 14)}")
        axes.locator_params(axis="y", nbins=3)
        local_ticks(axes, language)
    return figure


def contexts(results: Results, pair: Row) -> Figure:
    """A dot per unit on the left; the difference and its interval on the right."""
    language, rows = results.language, results.strongest_contexts(pair)
    names = [pair["group_a"], pair["group_b"]]
    height = 0.42 * len(rows)
    figure = Figure((WIDTH, height + 0.95))
    dots, intervals = (
        add_axes(figure, left, 0.65, width, height) for left, width in ((1.95, 2.85), (5.05, 1.85))
    )

    for place, row in enumerate(rows):
        middle = (row["mean_a"] + row["mean_b"]) / 2
        for name, mean, y in zip(
            names, (row["mean_a"], row["mean_b"]), (place - 0.18, place + 0.18), strict=True
        ):
            units = results.rows(
                "unit_rates", group=name, context=row["context"], symbol=row["symbol"]
            )
            rates = np.array(
                [unit["probability"] for unit in units if unit["probability"] is not None]
            )
            style = group_style(results.groups, name)
            size, alpha = (3.6, 0.6) if len(rates) < 60 else (2, 0.3)
            dots.plot(
                100 * (rates - middle),
                np.full(len(rates), y),
                linestyle="",
                markersize=size,
                markeredgewidth=0,
                alpha=alpha,
                **style,
            )
            dots.plot(100 * (mean - middle), y, "|", color=INK, markersize=8, markeredgewidth=1.2)
        intervals.plot(
            [100 * row["low"], 100 * row["high"]], [place, place], color=INK, linewidth=1
        )
        face = INK if row["differs"] else "white"
        intervals.plot(
            100 * row["difference"], place, "o", color=INK, markerfacecolor=face, markersize=5
        )

        beside = dots.get_yaxis_transform()
        gloss = f"{language.gloss(row['context'])} → {language.gloss(str(row['symbol']))}"
        dots.text(
            -0.66, place - 0.05, f"{row['context']} → {row['symbol']}", transform=beside, size=10.5
        )
        dots.text(-0.66, place + 0.3, gloss, transform=beside, color=GREY, size=9)

    for axes in (dots, intervals):
        axes.axvline(0, color=GREY, linewidth=0.5, zorder=1)
        for place in range(0, len(rows), 2):
            axes.axhspan(place - 0.5, place + 0.5, color="#f5f5f3", linewidth=0, zorder=0)
        local_ticks(axes, language)
        axes.set(ylim=(len(rows) - 0.5, -0.5), yticks=[])
        axes.spines["left"].set_visible(False)
    dots.set_xlabel(language.text("figure.rates"))
    intervals.set_xlabel(
        language.text("figure.difference", a=short(names[0], 13), b=short(names[1], 13))
    )
    group_legend(figure, results.groups, names)
    return figure
