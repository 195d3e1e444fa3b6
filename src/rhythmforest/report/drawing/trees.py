"""Context trees, lying on their side: a row per leaf stays legible however many there are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rhythmforest.report.drawing.canvas import NARROW, Canvas
from rhythmforest.report.drawing.shapes import (
    GREY,
    INK,
    PALE,
    TINT,
    WHITE,
    Label,
    Lines,
    Point,
    Style,
    box,
    marker,
    shortened,
    width_of,
    wrapped,
)
from rhythmforest.report.markup import render
from rhythmforest.report.tree_shape import TreeShape
from rhythmforest.report.wording import Wording

MOST_ROWS = 160
_ROW, _SMALL, _LEAST_BARS = 18, 10.5, 110
# Light for unstressed and dark for stressed, so that the bars read in grey too.
_SYMBOL_COLOURS = ("#c6dbef", "#0b5a94", "#fbd9a5", "#c55400", "#8a8a8a")


@dataclass(frozen=True)
class DrawnTree:
    """A context tree to draw, given by its leaves, with a title and with `notes` beside nodes.

    The children of `marked` nodes, and the `highlighted` nodes, are drawn in `colour`.
    `laws` has each leaf's probabilities of the next symbol, and is drawn for a tree on its own.
    So are `meters`, one probability for each leaf, under `meters_heading`.
    """

    contexts: Sequence[str]
    title: str = ""
    subtitle: str = ""
    colour: str = INK
    marked: Collection[str] = ()
    highlighted: Collection[str] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    laws: Mapping[str, Sequence[float]] = field(default_factory=dict)
    meters: Mapping[str, float] = field(default_factory=dict)
    meters_heading: str = ""

    def stands_out(self, node: str) -> bool:
        """Whether a node, and the branch to it, are drawn in the tree's colour."""
        return node in self.highlighted or (node != "" and node[1:] in self.marked)

    def source(self, suffix: str) -> str:
        """The tree with its marks and notes, for LaTeX's forest ("tex") or Graphviz ("dot")."""
        return render(f"tree.{suffix}", tree=self, shape=TreeShape(self.contexts))


def tree_svg(contexts: Sequence[str], title: str = "", *, syllables: bool = False) -> str:
    """A tree of any alphabet as SVG. Only the rhythm code can be shown as `syllables`."""
    canvas = Canvas(Wording(), NARROW)
    draw_trees(canvas, [DrawnTree(contexts, title)], syllables=syllables)
    return str(canvas.to_svg())


def draw_trees(canvas: Canvas, trees: Sequence[DrawnTree], *, syllables: bool = True) -> None:
    """Draw trees side by side, on shared rows. The canvas widens if even one does not fit."""
    canvas.tree_source = trees[0].source
    shape = TreeShape((context for tree in trees for context in tree.contexts), MOST_ROWS)
    glosses = [canvas.wording.syllables(leaf) if syllables else "" for leaf in shape.leaves]
    gloss_width = max(map(width_of, glosses)) + 14
    beside = gloss_width + _LEAST_BARS * bool(trees[0].laws or trees[0].meters)
    labels = max(width_of(leaf + " …" * (leaf in shape.cut)) for leaf in shape.leaves) + 16
    notes = (tree.notes.get(leaf, "") for tree in trees for leaf in tree.contexts)
    labels += max(width_of(note, _SMALL) for note in notes)
    least = labels + 16 * shape.depth
    canvas.width = max(canvas.width, least + beside)
    columns = max(1, min(len(trees), 4, int((canvas.width - beside) // least)))
    room = (canvas.width - beside) / columns
    step = min(64, (room - labels) / max(shape.depth, 1))
    pitch = room if columns > 1 else labels + step * shape.depth
    gloss_right = columns * pitch + gloss_width

    for first in range(0, len(trees), columns):
        band = trees[first : first + columns]
        top = _titles(canvas, band, pitch if columns > 1 else canvas.width)
        top += 2 * _ROW * bool(band[0].laws or band[0].meters)
        middles = {node: top + (row + 0.5) * _ROW for node, row in shape.rows().items()}
        ys = [middles[leaf] for leaf in shape.leaves]
        stripes = [box(0, y - _ROW / 2, canvas.width, y + _ROW / 2) for y in ys[::2]]
        canvas.shapes += [Lines(stripes, fill=TINT), Lines([[(0, top), (canvas.width, top)]], PALE)]
        for column, tree in enumerate(band):
            _branches(canvas, tree, shape, middles, 5 + column * pitch, step)
        for y, gloss in zip(ys, glosses, strict=True):
            canvas.shapes += [Label(gloss_right - 4, y, gloss, GREY, align=1)] * bool(gloss)
        _bars(canvas, band[0], {leaf: middles[leaf] for leaf in shape.leaves}, gloss_right + 8, top)
        canvas.height = top + len(ys) * _ROW + 10


def _titles(canvas: Canvas, trees: Sequence[DrawnTree], pitch: float) -> float:
    """Draw the trees' titles, and return their bottom."""
    ends = []
    for column, tree in enumerate(trees):
        y = canvas.height
        for text, colour, size in ((tree.title, tree.colour, 14), (tree.subtitle, GREY, 12)):
            for line in wrapped(text, pitch - 8, size)[:3]:
                canvas.shapes.append(Label(column * pitch, y + 9, line, colour, size))
                y += size + 4
        ends.append(y + 5)
    return max(ends)


def _branches(
    canvas: Canvas,
    tree: DrawnTree,
    shape: TreeShape,
    ys: Mapping[str, float],
    left: float,
    step: float,
) -> None:
    own = TreeShape(tree.contexts)
    plain: list[list[Point]] = []
    heavy: list[list[Point]] = []
    notes: list[Label] = []
    for node in (node for node in own.nodes if node in ys):
        x, y = left + len(node) * step, ys[node]
        stands_out = tree.stands_out(node)
        colour, note = tree.colour if stands_out else INK, tree.notes.get(node, "")
        if node:
            elbow = [(x - step, ys[node[1:]]), (x - step, y), (x, y)]
            (heavy if stands_out else plain).append(elbow)
        if not own.children(node) or node in shape.cut:
            label = node + " …" * bool(own.children(node))
            canvas.shapes.append(Label(x + 4, y, label, colour))
            shade = GREY if tree.meters and not stands_out else tree.colour
            beside = Label(x + 9 + width_of(label), y, note, shade, _SMALL)
        else:
            if node and width_of(node, _SMALL) < step - 5:
                canvas.shapes.append(Label(x - 4, y - 8, node, GREY, _SMALL, 1))
            at = max(x - 2 - width_of(note, _SMALL), left - 4)
            beside = Label(at, y + 8, note, tree.colour, _SMALL)
        notes += [beside] * bool(note)
    canvas.shapes += [Lines(plain, INK, width=0.8), marker(left, ys[""], Style(), 2.5)]
    canvas.shapes += [Lines(heavy, tree.colour, width=2.2)] * bool(heavy)
    for text in notes:
        behind = box(text.x, text.y - 5.5, text.x + width_of(text.text, _SMALL), text.y + 5.5)
        canvas.shapes += [Lines([behind], fill=WHITE), text]


def _bars(
    canvas: Canvas, tree: DrawnTree, ys: Mapping[str, float], left: float, top: float
) -> None:
    """Each leaf's law as a stacked bar, or else its meter, under their heading and their key."""
    width, say = canvas.width - left - 2, canvas.wording.say

    def bar(leaf: str, start: float, share: float) -> list[Point]:
        x = left + width * start
        return box(x, ys[leaf] - 5.5, x + max(width * share, 0.5), ys[leaf] + 5.5)

    if tree.laws or tree.meters:
        heading = shortened(tree.meters_heading or say("column.next_symbol"), canvas.width)
        canvas.shapes.append(Label(left + width, top - 1.5 * _ROW, heading, GREY, align=1))
    for symbol, colour in enumerate(_SYMBOL_COLOURS if tree.laws else ()):
        x, y = left + symbol * width / 5, top - _ROW / 2 - 1
        laws = ((leaf, law) for leaf, law in tree.laws.items() if leaf in ys and law[symbol] > 1e-3)
        bars = [bar(leaf, sum(law[:symbol]), law[symbol]) for leaf, law in laws]
        canvas.shapes.append(Lines([box(x, y - 4.5, x + 9, y + 4.5), *bars], fill=colour))
        canvas.shapes.append(Label(x + 11, y, str(symbol), size=_SMALL))
    for end in (0, 1) if tree.meters else ():
        canvas.shapes.append(Label(left + end * width, top - 8, f"{end:.0%}", GREY, _SMALL, end))
    for leaf, share in tree.meters.items():
        colour = tree.colour if leaf in tree.highlighted else PALE
        canvas.shapes.append(Lines([bar(leaf, 0, share)], fill=colour))
