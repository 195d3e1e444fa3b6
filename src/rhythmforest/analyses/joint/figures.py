"""One tree for two groups, with the contexts that differ marked."""

from rhythmforest.report.drawing import INK, Canvas
from rhythmforest.report.drawing.trees import DrawnTree, draw_trees
from rhythmforest.report.pairs import capitalised, main_pairs, of_pair, pair_names
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

# Once some contexts differ, all grow likelier to, so a small p-value alone is not enough.
PROBABLE = 0.95
_MARK = "#b3261e"


def differing(results: Results, pair: Row) -> list[Row]:
    """The tree's leaves that probably differ, beyond chance, where the verdict says that any do."""
    return [
        row
        for row in of_pair(results, "joint", pair)
        if pair["verdict"] == "different"
        and row["in_tree"]
        and row["p_differs"] >= PROBABLE
        and significant(row["p_value"])
    ]


def joint_tree(sheet: Canvas, results: Results, index: int) -> None:
    pairs = main_pairs(results)
    if index >= len(pairs) or pairs[index]["verdict"] == "too_few_units":
        return
    pair = pairs[index]
    leaves = [row for row in of_pair(results, "joint", pair) if row["in_tree"]]
    marked = [row["context"] for row in differing(results, pair)]
    tree = DrawnTree(
        [row["context"] for row in leaves],
        title=results.say("figure.title", **pair_names(results, pair)),
        subtitle=capitalised(results.title),
        colour=_MARK if marked else INK,
        highlighted=marked,
        notes={row["context"]: f"p = {results.wording.p_value(row['p_value'])}" for row in leaves},
        meters={row["context"]: row["p_differs"] for row in leaves},
        meters_heading=results.say("column.p_differs"),
    )
    if leaves:
        draw_trees(sheet, [tree])
