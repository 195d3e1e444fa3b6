"""The distance beside chance, and the contexts in which two groups differ most."""

from rhythmforest.analyses.comparison.sentences import pattern, strongest
from rhythmforest.report.drawing import GREY, INK, PALE, Axis, Canvas, Rows, Style
from rhythmforest.report.pairs import main_pairs, of_pair, pair_names
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_CONTEXTS, _MOST_DOTS = 6, 100


def chance(sheet: Canvas, results: Results) -> None:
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
            title=" – ".join(pair_names(results, pair).values()),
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
