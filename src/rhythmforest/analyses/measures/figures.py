"""Each measure's units by group, and how a measure is named and scaled for a reader."""

import math

from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.drawing import INK, Axis, Canvas, Rows, Style
from rhythmforest.report.results import Results
from rhythmforest.report.wording import Wording

_MOST_DOTS, _MOST_READ = 60, 3000  # of a group in one plot; and those they are chosen from
_MOST_GROUPS = 12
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
    text = name(measure, wording)
    return text[:1].upper() + text[1:] + " (%)" * is_share(measure)


def amount(measure: str, value: float, wording: Wording) -> str:
    """A measure's value with its unit."""
    if is_share(measure):
        return wording.percent(value, 1 if value >= 0.01 else 3)
    return wording.number(value, 2)


def measures(sheet: Canvas, results: Results) -> None:
    """For each measure, a dot for each unit and a bar at each group's mean."""
    groups = results.groups[:_MOST_GROUPS]
    units = {}
    for group in groups:
        own = results.rows("unit_measures", _MOST_READ, group=group)
        units[group] = own[:: math.ceil(len(own) / _MOST_DOTS) or 1]
    sheet.data = [unit for own in units.values() for unit in own]
    # A reference corpus's stories and extracts have no names worth showing.
    named = () if results.outline.reference and not results.rows("authors", 1) else sheet.data
    names = {unit["unit"]: results.unit_name(str(unit["unit"])) for unit in named}
    rows = Rows([results.wording.term("short", group) for group in groups])
    for measure in dict.fromkeys(row["measure"] for row in results.rows("group_measures")):
        factor = scale(measure)
        means = [
            (groups.index(row["group"]), row["mean"] * factor)
            for row in results.rows("group_measures", measure=measure)
            if row["units"] and row["group"] in groups
        ]
        dots = [
            (float(unit[measure]) * factor, y + (at * _GOLDEN % 1 - 0.5) / 2, group, unit["unit"])
            for y, group in enumerate(groups)
            for at, unit in enumerate(units[group])
            if unit[measure]
        ]
        if not means:
            continue
        axis = Axis([*(dot[0] for dot in dots), *(mean for _, mean in means)])
        plot = sheet.plot(axis, rows, title=label(measure, results.wording), columns=2)
        for x, y, group, unit in dots:
            style, link = results.style(group), results.link(unit)
            plot.dot(x, y, style, names.get(unit, ""), link, size=2.6, opacity=0.6)
        for y, mean in means:
            plot.line([(mean, y - 0.45), (mean, y + 0.45)], Style(INK), width=2)
