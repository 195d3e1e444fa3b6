"""Each measure's units by group, and how a measure is named and scaled for a reader."""

from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.drawing import INK, Axis, Canvas, RowAxis, Style
from rhythmforest.report.results import Results, capitalised
from rhythmforest.report.wording import Wording

MOST_GROUPS, _MOST_DOTS = 12, 60  # in one plot; and the dots of each
_GOLDEN = 0.618034  # its multiples spread the dots evenly across their row


def is_share(measure: str) -> bool:
    """Whether a measure is a share, and so is shown as a percentage."""
    return measure not in MEASURES or MEASURES[measure].is_share


def scale(measure: str) -> int:
    """What a measure's value is multiplied by for a reader."""
    return 100 if is_share(measure) else 1


def name(measure: str, wording: Wording) -> str:
    """A measure's name within a sentence."""
    return wording.say(f"measure.{measure}") if measure in MEASURES else measure.replace("_", " ")


def label(measure: str, wording: Wording) -> str:
    """The name with its unit, to head a row or a plot."""
    return capitalised(name(measure, wording)) + " (%)" * is_share(measure)


def amount(measure: str, value: float, wording: Wording) -> str:
    """A measure's value with its unit."""
    if is_share(measure):
        return wording.percent(value, 1 if value >= 0.01 else 3)
    return wording.number(value, 2)


def measures(sheet: Canvas, results: Results) -> None:
    """For each measure, a dot for each unit and a bar at each group's mean."""
    groups = results.groups[:MOST_GROUPS]
    units = [results.spread("unit_measures", _MOST_DOTS, group=group) for group in groups]
    sheet.data = [unit for own in units for unit in own]
    # A reference corpus's stories and extracts have no names worth showing.
    is_named = not results.outline.reference or results.places("authors")
    names = {row["unit"]: results.unit_name(row["unit"]) for row in sheet.data if is_named}
    rows = RowAxis(list(map(results.short, groups)))
    for measure in dict.fromkeys(results.columns("group_measures")["measure"]):
        dots = [
            (float(unit[measure]) * scale(measure), y + (at * _GOLDEN % 1 - 0.5) / 2, unit)
            for y, own in enumerate(units)
            for at, unit in enumerate(own)
            if unit[measure]
        ]
        means = {
            groups.index(row["group"]): row["mean"] * scale(measure)
            for row in results.rows("group_measures", measure=measure)
            if row["units"] and row["group"] in groups
        }
        if not means:
            continue
        axis = Axis([*(x for x, _, _ in dots), *means.values()])
        plot = sheet.plot(axis, rows, title=label(measure, results.wording), columns=2)
        for x, y, row in dots:
            style, link = results.style(row["group"]), results.link(row["unit"])
            plot.dot(x, y, style, names.get(row["unit"], ""), link, size=2.6, opacity=0.6)
        for y, mean in means.items():
            plot.line([(mean, y - 0.45), (mean, y + 0.45)], Style(INK), width=2)
