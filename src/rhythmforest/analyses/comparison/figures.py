"""The figures of the comparison: every corpus at a glance, chance, the rates, the joint tree."""

from collections.abc import Iterator, Sequence

from rhythmforest.analyses.comparison.sentences import pattern, strongest
from rhythmforest.report.drawing import (
    GREY,
    INK,
    PALE,
    Axis,
    Canvas,
    DrawnTree,
    Rows,
    Style,
    draw_trees,
)
from rhythmforest.report.pairs import (
    capitalised,
    clearest,
    main_pairs,
    of_pair,
    pair_label,
    pair_names,
)
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_CONTEXTS, _MOST_DOTS = 6, 100
# Once some contexts differ, all grow likelier to, so a small p-value alone is not enough.
PROBABLE = 0.95
_MARK = "#b3261e"


def chance(sheet: Canvas, results: Results) -> None:
    """The distances of shuffled groups, with that of the real ones."""
    pairs = [pair for pair in main_pairs(results) if of_pair(results, "null", pair)]
    sheet.data = [
        bar | {"effect": pair["effect"]} for pair in pairs for bar in of_pair(results, "null", pair)
    ]
    for pair in pairs:
        bars = of_pair(results, "null", pair)
        plot = sheet.plot(
            Axis([0, 100 * bars[-1]["high"], 100 * pair["effect"]], results.say("figure.distance")),
            Axis([0, *(120 * bar["share"] for bar in bars)], results.say("figure.shuffles")),
            height=130,
            title=pair_label(results, pair),
            columns=len(pairs),
        )
        steps = [(100 * bar[edge], 100 * bar["share"]) for bar in bars for edge in ("low", "high")]
        plot.area([(0, 0), *steps, (steps[-1][0], 0)], PALE)
        label = results.say("figure.observed", effect=results.wording.percent(pair["effect"], 1))
        plot.vertical(100 * pair["effect"], Style(INK), label)


def contexts(sheet: Canvas, results: Results, index: int) -> None:
    """A dot for each unit, and then the difference with its interval."""
    pairs = main_pairs(results)
    if index >= len(pairs) or not (rows := strongest(results, pairs[index], _CONTEXTS)):
        return
    pair, names = pairs[index], pair_names(results, pairs[index])
    labels = Rows([pattern(results, f"{row['context']}{int(row['symbol'])}") for row in rows])
    dots = [
        (100 * (unit["probability"] - (row["mean_a"] + row["mean_b"]) / 2), place + shift, unit)
        for place, row in enumerate(rows)
        for side, shift in (("a", -0.2), ("b", 0.2))
        for unit in _units(results, row, pair[f"group_{side}"])
    ]
    columns = ("difference", "low", "high")
    by_cell = {(row["context"], row["symbol"]): row for row in rows}
    sheet.data = [
        unit | {name: by_cell[unit["context"], unit["symbol"]][name] for name in columns}
        for _, _, unit in dots
    ]
    sheet.legend({names[side]: results.style(pair[f"group_{side}"]) for side in "ab"})
    plot = sheet.plot(Axis([x for x, _, _ in dots], results.say("figure.rates")), labels, columns=2)
    plot.vertical(0, Style(GREY))
    for x, y, unit in dots:
        plot.dot(x, y, results.style(unit["group"]), size=2.4, opacity=0.6)

    bounds = [0, *(100 * row[end] for row in rows for end in ("low", "high"))]
    plot = sheet.plot(Axis(bounds, results.say("figure.difference", **names)), labels, columns=2)
    plot.vertical(0, Style(GREY))
    for place, row in enumerate(rows):
        plot.line([(100 * row["low"], place), (100 * row["high"], place)], Style(INK))
        plot.dot(100 * row["difference"], place, Style(INK), hollow=not row["differs"])


def _units(results: Results, row: Row, group: str) -> list[Row]:
    """The group's rates in this context; of very many, an evenly spaced selection."""
    units = results.rows("unit_rates", group=group, context=row["context"], symbol=row["symbol"])
    return units[:: -(-len(units) // _MOST_DOTS) or 1]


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
    """One tree for two groups, with the contexts that differ marked."""
    pairs = main_pairs(results)
    if index >= len(pairs) or pairs[index]["verdict"] == "too_few_units":
        return
    pair = pairs[index]
    leaves = [row for row in of_pair(results, "joint", pair) if row["in_tree"]]
    marked = [row["context"] for row in differing(results, pair)]
    tree = DrawnTree(
        [row["context"] for row in leaves],
        title=results.say("figure.title", **pair_names(results, pair)),
        colour=_MARK if marked else INK,
        highlighted=marked,
        notes={row["context"]: f"p = {results.wording.p_value(row['p_value'])}" for row in leaves},
        meters={row["context"]: row["p_differs"] for row in leaves},
        meters_heading=results.say("column.p_differs"),
    )
    if leaves:
        draw_trees(sheet, [tree])


def summary_rows(corpora: Sequence[Results]) -> Iterator[tuple[Results, Row]]:
    """The tested pairs that the front page has room for, each with its corpus.

    Of a further corpus with many groups, it takes those that the first corpus has too.
    """
    first = corpora[0]
    for corpus in corpora:
        rows = first.rows("summary", corpus=corpus.corpus or "main")
        shared = [row for row in rows if {row["group_a"], row["group_b"]} <= set(first.groups)]
        yield from (
            (corpus, row) for row in clearest(shared or rows) if row["verdict"] != "too_few_units"
        )


def overview(sheet: Canvas, corpora: Sequence[Results]) -> None:
    """Each corpus's distance and difference in word length, with their intervals."""
    found, say = list(summary_rows(corpora)), corpora[0].say
    if not found:
        return
    sheet.data = rows = [row for _, row in found]
    labels = Rows(
        [f"{capitalised(c.title)}: " * (len(corpora) > 1) + pair_label(c, row) for c, row in found]
    )
    for value, ends, scale in (("effect", "effect", 100), ("length_difference", "length", 1)):
        known = [(place, row) for place, row in enumerate(rows) if row[f"{ends}_low"] is not None]
        bounds = [0, *(scale * row[f"{ends}_{end}"] for _, row in known for end in ("low", "high"))]
        plot = sheet.plot(Axis(bounds, say(f"figure.overview_{ends}")), labels, columns=2)
        plot.vertical(0, Style(GREY))
        for place, row in known:
            plot.line(
                [(scale * row[f"{ends}_{end}"], place) for end in ("low", "high")], Style(INK)
            )
            plot.dot(scale * row[value], place, Style(INK), hollow=row["verdict"] != "different")
