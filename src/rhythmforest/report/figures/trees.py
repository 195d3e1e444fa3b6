"""Context trees, lying on their side: a row per leaf stays legible however many there are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from rhythmforest.report.figures.style import GREY, INK, PALE, WIDTH, group_style, short
from rhythmforest.report.language import Language
from rhythmforest.report.results import MOST_PANELS, Results
from rhythmforest.report.tree_shape import TreeShape

MOST_ROWS = 160
_ROW = 0.175  # inches, like all lengths here
_DIGIT, _LETTER = 0.066, 0.056
_HEAD = 0.62
# Light for weak and dark for strong, so that the bars read in grey too.
_SYMBOL_COLOURS = ("#c6dbef", "#0b5a94", "#fbd9a5", "#c55400", "#8a8a8a")


@dataclass(frozen=True)
class _Frame:
    """Where the nodes of `shape` go on a sheet."""

    shape: TreeShape
    rows: Mapping[str, float]
    left: float
    top: float

    @property
    def step(self) -> float:
        return max(0.52, 0.12 + _DIGIT * self.shape.depth) if self.shape.depth < 7 else 0.3

    @property
    def width(self) -> float:
        return self.shape.depth * (self.step + _DIGIT) + 0.4

    def place(self, node: str) -> tuple[float, float]:
        return self.left + len(node) * self.step, self.top + self.rows[node] * _ROW


def _sheet(width: float, height: float) -> tuple[Figure, Axes]:
    """A figure whose coordinates are inches from its top left corner."""
    figure = Figure((width, height))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    return figure, axes


def _draw_tree(
    axes: Axes, frame: _Frame, contexts: Sequence[str], marked: Mapping[str, str]
) -> None:
    """`marked` has a colour for the nodes whose branches stand out."""
    own = TreeShape(contexts)
    nodes = [node for node in own.nodes if node in frame.rows]
    elbows = []
    for node in nodes[1:]:
        (parent_x, parent_y), (x, y) = frame.place(node[1:]), frame.place(node)
        elbows.append([(parent_x, parent_y), (parent_x, y), (x, y)])
    colours = [marked.get(node[1:], INK) for node in nodes[1:]]
    widths = [1.7 if node[1:] in marked else 0.6 for node in nodes[1:]]
    axes.add_collection(LineCollection(elbows, colors=colours, linewidths=widths))
    axes.plot(*frame.place(""), "o", color=INK, markersize=3)

    for node in nodes[1:]:
        x, y = frame.place(node)
        if not own.children(node) or node in frame.shape.cut:
            label = node + " …" * bool(own.children(node))
            axes.text(x + 0.04, y + 0.04, label, color=marked.get(node[1:], INK))
        elif frame.shape.depth < 7:
            axes.text(x - 0.04, y - 0.03, node, ha="right", color=GREY, size=8)


def _gloss_width(shape: TreeShape, language: Language) -> float:
    return _LETTER * max(len(language.gloss(leaf)) for leaf in shape.leaves) + 0.15


def _stripes(axes: Axes, frame: _Frame, right: float) -> None:
    middles = [frame.place(leaf)[1] for leaf in frame.shape.leaves[::2]]
    boxes = [_box(0, right, middle, _ROW) for middle in middles]
    axes.add_collection(PolyCollection(boxes, facecolors="#f5f5f3", linewidths=0, zorder=0))


def _box(left: float, right: float, middle: float, height: float) -> list[tuple[float, float]]:
    top, bottom = middle - height / 2, middle + height / 2
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def fitted_tree(forest: Mapping[str, Any], title: str, language: Language) -> Figure:
    """A fit's best tree, with each context's gloss, count and law of the next symbol."""
    best = forest["trees"][0]
    shape = TreeShape(best["contexts"], MOST_ROWS)
    frame = _Frame(shape, shape.rows(), 0.12, _HEAD + 0.14)
    gloss_x = frame.left + frame.width
    count_x = gloss_x + _gloss_width(shape, language) + 0.55
    bar_x = count_x + 0.15
    width = max(WIDTH, bar_x + 2)
    figure, axes = _sheet(width, frame.top + len(shape.leaves) * _ROW)
    _stripes(axes, frame, width)
    _draw_tree(axes, frame, best["contexts"], {})

    caption = language.text("figure.fit", n=forest["n"], p=language.probability(best["posterior"]))
    axes.text(0.08, 0.2, f"{short(title, 50)}: {caption}", size=11)
    axes.text(gloss_x, _HEAD - 0.06, language.text("column.gloss"), color=GREY)
    axes.text(count_x, _HEAD - 0.06, language.text("column.count"), color=GREY, ha="right")
    axes.text(bar_x, _HEAD - 0.06, language.text("column.symbol"), color=GREY)

    boxes, colours = [], []
    for symbol, colour in enumerate(_SYMBOL_COLOURS):
        x = width - 0.05 - 0.24 * (5 - symbol)
        boxes.append(_box(x, x + 0.11, _HEAD - 0.1, 0.11))
        colours.append(colour)
        axes.text(x + 0.13, _HEAD - 0.06, str(symbol))
    for leaf in shape.leaves:
        y = frame.place(leaf)[1]
        axes.text(gloss_x, y + 0.04, language.gloss(leaf), color=GREY)
        law = [row for row in forest["transitions"] if row["context"] == leaf]
        seen = sum(row["count"] for row in law)
        axes.text(count_x, y + 0.04, language.number(seen) if law else "", ha="right")
        x = bar_x
        for row in law if seen else []:
            end = x + row["probability"] * (width - 0.05 - bar_x)
            boxes.append(_box(x, end, y, 0.11))
            colours.append(_SYMBOL_COLOURS[int(row["symbol"])])
            x = end
    axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0))
    return figure


def equal_n_trees(results: Results) -> Figure:
    """The groups' trees on shared rows. A branch that not all have is marked, with its support."""
    language, trees = results.language, results.equal_n_trees()[:MOST_PANELS]
    contexts = [tree["contexts"].split(" ") for tree in trees]
    shape = TreeShape([context for tree in contexts for context in tree], MOST_ROWS)
    splits = [{node[1:] for node in TreeShape(tree).nodes[1:]} for tree in contexts]
    disputed = set.union(*splits) - set.intersection(*splits)

    columns, rows = min(len(trees), 3), shape.rows()
    glosses = _gloss_width(shape, language)
    pitch = max(_Frame(shape, rows, 0, 0).width + 0.1, 1.75, (WIDTH - glosses - 0.2) / columns)
    width, band = columns * pitch + glosses + 0.2, _HEAD + 0.2 + len(shape.leaves) * _ROW
    figure, axes = _sheet(width, band * -(-len(trees) // columns))
    for index, tree in enumerate(trees):
        top = index // columns * band
        frame = _Frame(shape, rows, 0.12 + index % columns * pitch, top + _HEAD + 0.14)
        colour = group_style(results.groups, tree["group"])["color"]
        _draw_tree(axes, frame, contexts[index], dict.fromkeys(disputed, colour))
        axes.text(frame.left - 0.04, top + 0.2, short(tree["group"]), color=colour, size=12)
        facts = language.text("figure.equal_n", count=tree["leaves"], n=tree["n"])
        axes.text(frame.left - 0.04, top + 0.4, facts, color=GREY)

        present = TreeShape(contexts[index]).nodes
        for row in results.rows("support", group=tree["group"]):
            node = row["context"]
            if node in disputed and node in rows and node in present and row["support"] is not None:
                x, y = frame.place(node)
                split = node in splits[index]
                offset = (-0.04, 0.13) if split and node else (0.12 + _DIGIT * len(node), 0.04)
                align = "right" if split and node else "left"
                support = language.percent(row["support"])
                axes.text(
                    x + offset[0],
                    y + offset[1],
                    support if split else f"({support})",
                    ha=align,
                    color=colour,
                    size=8.5,
                )
        if index % columns == 0:
            _stripes(axes, frame, width)
            axes.plot([0, width], [top + _HEAD - 0.08] * 2, color=PALE, linewidth=0.6)
            for leaf in shape.leaves:
                axes.text(
                    width - glosses, frame.place(leaf)[1] + 0.04, language.gloss(leaf), color=GREY
                )
    return figure
