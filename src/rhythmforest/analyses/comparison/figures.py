"""The figures of the comparison: every corpus at a glance, chance, the rates, the joint tree."""

from collections.abc import Iterable

from rhythmforest.analyses.comparison.sentences import pattern, strongest
from rhythmforest.report.drawing import GREY, INK, PALE, Axis, Canvas, DrawnTree, RowAxis, Style
from rhythmforest.report.drawing.trees import draw_trees
from rhythmforest.report.figures import distance_and_length, draw_intervals, interval_axis
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_CONTEXTS, _MOST_DOTS = 6, 50
# Once some contexts differ, all grow likelier to, so a small p-value alone is not enough.
PROBABLE = 0.95
_MARK = "#b3261e"


def overview(sheet: Canvas, results: Results, tests: Iterable[tuple[str, Row]]) -> None:
    """Each corpus's distance and difference in word length, with their intervals."""
    distance_and_length(sheet, dict(tests))


def chance(sheet: Canvas, results: Results) -> None:
    """The distances of shuffled groups, with that of the real ones."""
    found = [(p, bars) for p in results.main_pairs if (bars := results.of_pair("null", p))]
    sheet.data = [bar | {"effect": pair["effect"]} for pair, bars in found for bar in bars]
    for pair, bars in found:
        x = Axis([0, 100 * bars[-1]["high"], 100 * pair["effect"]], results.say("figure.distance"))
        y = Axis([0, *(120 * bar["share"] for bar in bars)], results.say("figure.shuffles"))
        plot = sheet.plot(x, y, 130, results.pair_label(pair), columns=len(found))
        steps = [(100 * bar[edge], 100 * bar["share"]) for bar in bars for edge in ("low", "high")]
        plot.area([(0, 0), *steps, (steps[-1][0], 0)], PALE)
        plot.vertical(100 * pair["effect"], Style(INK), results.say("figure.observed", pair))


def contexts(sheet: Canvas, results: Results, pair: Row) -> None:
    """A dot for each unit's rate, and then the difference with its interval."""
    if not (rows := strongest(results, pair)[:_CONTEXTS]):
        return
    groups, dots = (pair["group_a"], pair["group_b"]), []
    for place, row in enumerate(rows):
        cell = {"context": row["context"], "symbol": row["symbol"]}
        middle = (row["mean_a"] + row["mean_b"]) / 2
        for group, shift in zip(groups, (-0.2, 0.2), strict=True):
            for unit in results.spread("unit_rates", _MOST_DOTS, group=group, **cell):
                unit |= {key: row[key] for key in ("difference", "low", "high")}
                dots.append((100 * (unit["probability"] - middle), place + shift, unit))
    sheet.data = [unit for _, _, unit in dots]
    sheet.legend({results.short(g): results.style(g) for g in groups if g in results.groups})
    rates = Axis([0, *(x for x, _, _ in dots)], results.say("figure.rates"))
    differences = interval_axis(rows, "difference", results.say("figure.difference", pair), 100)
    left, right = sheet.panels([rates, differences], RowAxis([pattern(results, r) for r in rows]))
    left.vertical(0, Style(GREY))
    for x, y, unit in dots:
        left.dot(x, y, results.style(unit["group"]), size=2.4, opacity=0.6)
    draw_intervals(right, rows, "difference", 100)


def differing(pair: Row, leaves: list[Row]) -> list[str]:
    """The tree's leaves that probably differ, beyond chance, where the verdict says that any do."""
    found = (row for row in leaves if row["p_differs"] >= PROBABLE and significant(row["p_value"]))
    return [row["context"] for row in found if pair["verdict"] == "different"]


def joint_tree(sheet: Canvas, results: Results, pair: Row, leaves: list[Row]) -> None:
    """One tree for two groups, with the contexts that differ marked."""
    marked = differing(pair, leaves)
    tree = DrawnTree(
        [row["context"] for row in leaves],
        title=results.say("answer.pair", pair),
        colour=_MARK if marked else INK,
        highlighted=marked,
        notes={row["context"]: f"p = {results.wording.p_value(row['p_value'])}" for row in leaves},
        meters={row["context"]: row["p_differs"] for row in leaves},
        meters_heading=results.say("column.p_differs"),
    )
    if leaves:
        draw_trees(sheet, [tree])
