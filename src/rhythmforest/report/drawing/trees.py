"""Context trees, lying on their side: a row per leaf stays legible however many there are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rhythmforest.report.drawing.shapes import (
    GREY,
    INK,
    PALE,
    TINT,
    WHITE,
    Circle,
    Lines,
    Point,
    Text,
    box,
    shortened,
    width_of,
    wrapped,
)
from rhythmforest.report.drawing.sheet import NARROW, Sheet
from rhythmforest.report.drawing.svg import to_svg
from rhythmforest.report.tree_shape import TreeShape
from rhythmforest.report.wording import Wording

MOST_ROWS = 160
_ROW, _SMALL, _LEAST_BARS = 18, 10.5, 110
# Light for unstressed and dark for stressed, so that the bars read in grey too.
_SYMBOL_COLOURS = ("#c6dbef", "#0b5a94", "#fbd9a5", "#c55400", "#8a8a8a")


@dataclass(frozen=True)
class Tree:
    """In `colour` are the branches that leave `marked` nodes, and the `highlighted` nodes.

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


def tree_svg(contexts: Sequence[str], title: str = "", *, syllables: bool = False) -> str:
    """A tree of any alphabet. Only the rhythm code can be shown as `syllables`."""
    sheet = Sheet(Wording(), NARROW)
    draw_trees(sheet, [Tree(contexts, title)], syllables=syllables)
    return to_svg(sheet)


def draw_trees(sheet: Sheet, trees: Sequence[Tree], *, syllables: bool = True) -> None:
    """Side by side, on shared rows. The sheet widens if even one tree does not fit."""
    sheet.tree = trees[0].title, trees[0].contexts
    shape = TreeShape((context for tree in trees for context in tree.contexts), MOST_ROWS)
    glosses = [sheet.wording.syllables(leaf) if syllables else "" for leaf in shape.leaves]
    gloss_width = max(map(width_of, glosses)) + 14
    beside = gloss_width + _LEAST_BARS * bool(trees[0].laws or trees[0].meters)
    labels = max(width_of(leaf + " …" * (leaf in shape.cut)) for leaf in shape.leaves) + 16
    notes = (tree.notes.get(leaf, "") for tree in trees for leaf in tree.contexts)
    labels += max(width_of(note, _SMALL) for note in notes)
    least = labels + 16 * shape.depth
    sheet.width = max(sheet.width, least + beside)
    columns = max(1, min(len(trees), 4, int((sheet.width - beside) // least)))
    room = (sheet.width - beside) / columns
    step = min(64, (room - labels) / max(shape.depth, 1))
    pitch = room if columns > 1 else labels + step * shape.depth
    gloss_right = columns * pitch + gloss_width

    for first in range(0, len(trees), columns):
        band = trees[first : first + columns]
        top = _titles(sheet, band, pitch if columns > 1 else sheet.width)
        top += 2 * _ROW * bool(band[0].laws or band[0].meters)
        middles = {node: top + (row + 0.5) * _ROW for node, row in shape.rows().items()}
        ys = [middles[leaf] for leaf in shape.leaves]
        stripes = [box(0, y - _ROW / 2, sheet.width, y + _ROW / 2) for y in ys[::2]]
        sheet.shapes += [Lines(stripes, fill=TINT), Lines([[(0, top), (sheet.width, top)]], PALE)]
        for column, tree in enumerate(band):
            _branches(sheet, tree, shape, middles, 5 + column * pitch, step)
        sheet.shapes += [
            Text(gloss_right - 4, y, gloss, GREY, align=1)
            for y, gloss in zip(ys, glosses, strict=True)
            if gloss
        ]
        if laws := band[0].laws:
            rows = [(middles[leaf], laws[leaf]) for leaf in shape.leaves if leaf in laws]
            _bars(sheet, rows, gloss_right + 8, top)
        if band[0].meters:
            _meters(sheet, band[0], middles, gloss_right + 8, top)
        sheet.height = top + len(ys) * _ROW + 10


def _titles(sheet: Sheet, trees: Sequence[Tree], pitch: float) -> float:
    """Returns where they end."""
    ends = []
    for column, tree in enumerate(trees):
        y = sheet.height
        for text, colour, size in ((tree.title, tree.colour, 14), (tree.subtitle, GREY, 12)):
            for line in wrapped(text, pitch - 8, size)[:3]:
                sheet.shapes.append(Text(column * pitch, y + 9, line, colour, size))
                y += size + 4
        ends.append(y + 5)
    return max(ends)


def _branches(
    sheet: Sheet, tree: Tree, shape: TreeShape, ys: Mapping[str, float], left: float, step: float
) -> None:
    own = TreeShape(tree.contexts)
    plain: list[list[Point]] = []
    heavy: list[list[Point]] = []
    notes: list[Text] = []
    for node in (node for node in own.nodes if node in ys):
        x, y = left + len(node) * step, ys[node]
        stands_out = node in tree.highlighted or (node != "" and node[1:] in tree.marked)
        colour, note = tree.colour if stands_out else INK, tree.notes.get(node, "")
        if node:
            elbow = [(x - step, ys[node[1:]]), (x - step, y), (x, y)]
            (heavy if stands_out else plain).append(elbow)
        if not own.children(node) or node in shape.cut:
            label = node + " …" * bool(own.children(node))
            sheet.shapes.append(Text(x + 4, y, label, colour))
            shade = GREY if tree.meters and not stands_out else tree.colour
            beside = Text(x + 9 + width_of(label), y, note, shade, _SMALL)
        else:
            if node and width_of(node, _SMALL) < step - 5:
                sheet.shapes.append(Text(x - 4, y - 8, node, GREY, _SMALL, 1))
            at = max(x - 2 - width_of(note, _SMALL), left - 4)
            beside = Text(at, y + 8, note, tree.colour, _SMALL)
        notes += [beside] * bool(note)
    sheet.shapes += [Lines(plain, INK, width=0.8), Circle(left, ys[""], 2.5, "", INK)]
    sheet.shapes += [Lines(heavy, tree.colour, width=2.2)] * bool(heavy)
    for text in notes:
        behind = box(text.x, text.y - 5.5, text.x + width_of(text.text, _SMALL), text.y + 5.5)
        sheet.shapes += [Lines([behind], fill=WHITE), text]


def _bars(
    sheet: Sheet, laws: Sequence[tuple[float, Sequence[float]]], left: float, top: float
) -> None:
    """Each law as a stacked bar at its height, under a key to the colours."""
    width = sheet.width - left - 2
    heading = shortened(sheet.wording.say("column.next_symbol"), width)
    sheet.shapes.append(Text(left, top - 1.5 * _ROW, heading, GREY))
    for symbol, colour in enumerate(_SYMBOL_COLOURS):
        x, y = left + symbol * min(width / 5, 34), top - _ROW / 2 - 1
        bars = [box(x, y - 4.5, x + 9, y + 4.5)]
        sheet.shapes.append(Text(x + 11, y, str(symbol), size=_SMALL))
        for y, law in laws:
            start = left + width * sum(law[:symbol])
            bars += [box(start, y - 5.5, start + width * law[symbol], y + 5.5)] * (
                law[symbol] > 1e-3
            )
        sheet.shapes.append(Lines(bars, fill=colour))


def _meters(sheet: Sheet, tree: Tree, ys: Mapping[str, float], left: float, top: float) -> None:
    width, percent = sheet.width - left - 2, sheet.wording.percent
    heading = shortened(tree.meters_heading, sheet.width)
    sheet.shapes.append(Text(left + width, top - 1.5 * _ROW, heading, GREY, align=1))
    for end in (0, 1):
        sheet.shapes.append(Text(left + end * width, top - 8, percent(end), GREY, _SMALL, end))
    for leaf, share in tree.meters.items():
        bar = box(left, ys[leaf] - 5.5, left + max(width * share, 1), ys[leaf] + 5.5)
        sheet.shapes.append(Lines([bar], fill=tree.colour if leaf in tree.highlighted else PALE))
