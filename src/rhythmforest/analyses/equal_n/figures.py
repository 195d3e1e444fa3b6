"""The trees at equal n, and how a forest changes with the size of its sample."""

from collections.abc import Sequence

from rhythmforest.model import inner_nodes
from rhythmforest.report.drawing import PALE, Axis, Canvas, DrawnTree, Rows, Style, draw_trees
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def winning_trees(results: Results) -> list[Row]:
    winners = {row["group"]: row for row in results.rows("equal_n", level="group", rank=1)}
    return [winners[group] for group in results.groups if group in winners]


def disputed_nodes(trees: Sequence[Row]) -> set[str]:
    """The nodes that some of the trees split and others do not."""
    splits = [inner_nodes(tree["contexts"]) for tree in trees]
    return set.union(*splits) - set.intersection(*splits)


def equal_n_trees(sheet: Canvas, results: Results) -> None:
    winners = winning_trees(results)[:MOST_GROUPS]
    if not winners:
        return
    disputed, trees, sheet.data = disputed_nodes(winners), [], winners
    for winner in winners:
        notes = {
            row["context"]: ("{}" if row["in_tree"] else "({})").format(
                results.wording.percent(row["support"])
            )
            for row in results.rows("support", group=winner["group"])
            if row["context"] in disputed and row["support"] is not None
        }
        trees.append(_tree(results, winner, disputed, notes))
    draw_trees(sheet, trees)


def equal_n_tree(sheet: Canvas, results: Results, group: str) -> None:
    for winner in results.rows("equal_n", level="group", rank=1, group=group):
        draw_trees(sheet, [_tree(results, winner, set(), {})])


def _tree(results: Results, winner: Row, marked: set[str], notes: dict[str, str]) -> DrawnTree:
    return DrawnTree(
        winner["contexts"].split(" "),
        results.wording.term("short", winner["group"]),
        results.say("figure.facts", count=winner["leaves"], n=winner["n"]),
        results.style(winner["group"]).colour,
        marked=marked,
        notes=notes,
    )


def growth(sheet: Canvas, results: Results) -> None:
    groups = [group for group in results.groups if results.rows("growth", group=group)]
    curves = {group: results.rows("growth", group=group) for group in groups[:MOST_GROUPS]}
    rows = sheet.data = [row for curve in curves.values() for row in curve]
    if len({row["leaves"] for row in rows}) < 2:
        return
    sheet.legend({results.name(group): results.style(group) for group in curves})
    plot = sheet.plot(
        Axis([row["n"] for row in rows], results.say("figure.size"), log=True),
        Axis([0, *(row["most"] for row in rows)], results.say("figure.leaves")),
    )
    for group, curve in curves.items():
        style = results.style(group)
        fewest, most, mean = (
            [(row["n"], row[key]) for row in curve] for key in ("fewest", "most", "leaves")
        )
        plot.area(fewest + most[::-1], style.colour, 0.15)
        plot.line(mean, style)
        for point in mean:
            plot.dot(*point, style, size=2.5)


def weights(sheet: Canvas, results: Results) -> None:
    """A band for each tree that takes the lead, as thick as its probability."""
    groups = [group for group in results.groups if results.rows("weights", group=group, tree=2)]
    sheet.data = [r for group in groups[:MOST_GROUPS] for r in results.rows("weights", group=group)]
    for group in groups[:MOST_GROUPS]:
        rows = results.rows("weights", group=group)
        leaves = {row["tree"]: row["leaves"] for row in rows}
        plot = sheet.plot(
            Axis([row["i"] for row in rows], results.say("figure.read"), log=True),
            Rows([results.say("figure.tree", count=count) for count in leaves.values()]),
            title=results.name(group),
            columns=min(len(groups), 2),
        )
        for level, tree in enumerate(leaves):
            steps = results.rows("weights", group=group, tree=tree)
            floor = [(steps[-1]["i"], level + 0.45), (steps[0]["i"], level + 0.45)]
            tops = [(step["i"], level + 0.45 - 0.9 * step["posterior"]) for step in steps]
            plot.line(floor, Style(PALE), 0.6)
            plot.area(tops + floor, results.style(group).colour)
