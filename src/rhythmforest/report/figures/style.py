"""One look for all figures: a journal's full width, and colours that never speak alone."""

import warnings
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, NullLocator

from rhythmforest.report.language import Language

WIDTH = 7.0
INK, GREY, PALE = "#1c1c1c", "#686868", "#d2d2d2"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "os^DvPX<>*p"

matplotlib.rcdefaults()
matplotlib.rcParams.update(
    {
        "font.family": "STIXGeneral",
        "font.size": 9.5,
        "text.color": INK,
        "text.parse_math": False,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.linewidth": 0.6,
        "axes.titlesize": 10.5,
        "axes.titlelocation": "left",
        # A fixed place spares matplotlib its search for a free one, which is slow.
        "axes.titley": 1.0,
        "xtick.major.width": 0.6,
        "ytick.major.width": 0.6,
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "rhythmforest",
        "pdf.fonttype": 42,
    }
)


def group_style(groups: Sequence[str], group: str) -> dict[str, Any]:
    index = groups.index(group)
    return {"color": COLOURS[index % len(COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


def short(name: str, most: int = 26) -> str:
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


def add_axes(figure: Figure, left: float, bottom: float, width: float, height: float) -> Axes:
    """Axes placed in inches."""
    across, up = figure.get_size_inches()
    return figure.add_axes((left / across, bottom / up, width / across, height / up))


def panels(count: int, height: float) -> tuple[Figure, list[Axes]]:
    """Up to three panels a row."""
    columns = min(count, 3)
    rows, pitch = -(-count // columns), WIDTH / columns
    figure = Figure((WIDTH, rows * height))
    return figure, [
        add_axes(
            figure,
            index % columns * pitch + 0.6,
            (rows - 1 - index // columns) * height + 0.5,
            pitch - 0.75,
            height - 0.82,
        )
        for index in range(count)
    ]


def local_ticks(axes: Axes, language: Language) -> None:
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _: language.plain(value)))
        axis.set_minor_locator(NullLocator())


def group_legend(figure: Figure, groups: Sequence[str], shown: Sequence[str]) -> None:
    shown = shown[:12]
    marks = [
        Line2D([], [], linestyle="", markersize=5, **group_style(groups, name)) for name in shown
    ]
    legend = figure.legend(
        marks,
        ["-"] * len(marks),
        loc="upper right",
        ncols=6,
        handletextpad=0,
        columnspacing=0.8,
        borderaxespad=0,
    )
    # Set afterwards, since a legend drops labels that begin with an underscore.
    for text, name in zip(legend.get_texts(), shown, strict=True):
        text.set_text(short(name, 26 if len(shown) < 4 else 14))


def exports(figure: Figure, name: str) -> Iterator[tuple[str, bytes]]:
    """The figure as SVG and PDF, the same bytes on every run."""
    for suffix, undated in (("svg", {"Date": None}), ("pdf", {"CreationDate": None})):
        file = BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure.savefig(file, format=suffix, metadata=undated)
        content = file.getvalue()
        if suffix == "svg":
            # Few readers have STIX, but Times has its widths.
            content = content.replace(
                b"'STIXGeneral'", b"'STIXGeneral', 'Times New Roman', Times, serif"
            )
        yield f"{name}.{suffix}", content
