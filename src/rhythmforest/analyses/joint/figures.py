"""One tree for two groups, with the contexts that differ marked."""

from rhythmforest.report.drawing import Sheet
from rhythmforest.report.drawing.trees import Tree, draw_trees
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


def probability(results: Results, value: float) -> str:
    """Never rounded to certainty."""
    percent = results.wording.percent
    return (
        f"> {percent(0.99)}"
        if value > 0.99
        else f"< {percent(0.01)}"
        if value < 0.01
        else percent(value)
    )


def joint_tree(sheet: Sheet, results: Results, index: int) -> None:
    pairs = main_pairs(results)
    if index >= len(pairs) or pairs[index]["verdict"] == "too_few_units":
        return
    pair = pairs[index]
    if leaves := [row["context"] for row in of_pair(results, "joint", pair) if row["in_tree"]]:
        notes = {
            row["context"]: results.say(
                "figure.note",
                probability=probability(results, row["p_differs"]),
                p=results.wording.p_value(row["p_value"]),
            )
            for row in differing(results, pair)
        }
        title = results.say("figure.title", **pair_names(results, pair))
        tree = Tree(
            leaves, title, capitalised(results.title), _MARK, highlighted=notes, notes=notes
        )
        draw_trees(sheet, [tree])
