"""The trees at equal n, and how a forest changes with the size of its sample."""

from collections.abc import Sequence
from dataclasses import replace

from rhythmforest.model import inner_nodes
from rhythmforest.report.drawing import PALE, STYLES, Axis, Canvas, DrawnTree, RowAxis, Style
from rhythmforest.report.drawing.trees import draw_trees
from rhythmforest.report.figures import group_legend
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def disputed_nodes(trees: Sequence[Row]) -> set[str]:
    """The nodes that some of the trees split and others do not."""
    splits = [inner_nodes(tree["contexts"]) for tree in trees]
    return set.union(*splits) - set.intersection(*splits)


def equal_n_trees(sheet: Canvas, results: Results, winners: list[Row]) -> None:
    """These groups' trees side by side, with the branches in which they differ marked."""
    disputed, trees, sheet.data = disputed_nodes(winners), [], winners
    for winner in winners:
        group, facts = winner["group"], results.say("figure.facts", winner, count=winner["leaves"])
        notes = {
            row["context"]: results.say("figure.kept" if row["in_tree"] else "figure.lacked", row)
            for row in results.rows("support", group=group)
            if row["context"] in disputed and row["support"] is not None
        }
        leaves, colour = winner["contexts"].split(" "), results.style(group).colour
        trees.append(DrawnTree(leaves, results.short(group), facts, colour, disputed, notes=notes))
    draw_trees(sheet, trees)


def growth(sheet: Canvas, results: Results) -> None:
    """The size of each group's best tree against that of the sample."""
    groups = [g for g in results.groups if results.places("growth", group=g)][:MOST_GROUPS]
    rows = sheet.data = [row for group in groups for row in results.rows("growth", group=group)]
    group_legend(sheet, results, rows)
    sizes = Axis([row["n"] for row in rows], results.say("figure.size"), log=True)
    plot = sheet.plot(sizes, Axis([0, *(r["most"] for r in rows)], results.say("figure.leaves")))
    for group in groups:
        style, curve = results.style(group), results.rows("growth", group=group)
        fewest, most, mean = ([(r["n"], r[k]) for r in curve] for k in ("fewest", "most", "leaves"))
        plot.area(fewest + most[::-1], style.colour, 0.15)
        plot.curve(mean, style)


def weights(sheet: Canvas, results: Results) -> None:
    """A band for each tree that takes the lead, as thick as its probability."""
    groups = [g for g in results.groups if results.places("weights", group=g, tree=2)][:MOST_GROUPS]
    sheet.data = [row for group in groups for row in results.rows("weights", group=group)]
    for group in groups:
        rows = results.rows("weights", group=group)
        leaves = {row["tree"]: results.say("figure.tree", count=row["leaves"]) for row in rows}
        read = Axis([row["i"] for row in rows], results.say("figure.read"), log=True)
        labels, title = RowAxis(list(leaves.values())), results.name(group)
        plot = sheet.plot(read, labels, title=title, columns=min(len(groups), 2))
        for level, tree in enumerate(leaves):
            steps = results.rows("weights", group=group, tree=tree)
            floor = [(steps[-1]["i"], level + 0.45), (steps[0]["i"], level + 0.45)]
            tops = [(step["i"], level + 0.45 - 0.9 * step["posterior"]) for step in steps]
            plot.line(floor, Style(PALE), 0.6)
            plot.area(tops + floor, results.style(group).colour)


def consistency(sheet: Canvas, results: Results) -> None:
    """The true tree's probability against the length of the simulation."""
    rows = sheet.data = results.rows("consistency")
    styles = dict(zip(dict.fromkeys(row["estimator"] for row in rows), STYLES, strict=False))
    sheet.legend({results.wording.term("legend", name): styles[name] for name in styles})
    sizes = Axis([row["n"] for row in rows], results.say("figure.consistency_size"), log=True)
    plot = sheet.plot(sizes, Axis([0, 1], results.say("figure.true_tree")), 170)
    for number, (estimator, style) in enumerate(styles.items()):
        curve = [(row["n"], row["posterior"]) for row in rows if row["estimator"] == estimator]
        plot.curve(curve, replace(style, dashed=number > 0))
