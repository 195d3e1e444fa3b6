"""Each measure's units, by group."""

import math

from rhythmforest.analyses.measures import shown
from rhythmforest.report.drawing import INK, Axis, Canvas, Rows, Style
from rhythmforest.report.results import Results

_MOST_DOTS = 60  # of a group in one plot
_MOST_GROUPS = 12
_GOLDEN = 0.618034  # its multiples spread the dots evenly across their row


def measures(sheet: Canvas, results: Results) -> None:
    groups = results.groups[:_MOST_GROUPS]
    units = {}
    for group in groups:
        own = results.rows("unit_measures", group=group)
        units[group] = own[:: math.ceil(len(own) / _MOST_DOTS) or 1]
    sheet.data = [unit for own in units.values() for unit in own]
    # A reference corpus's stories and extracts have no names worth showing.
    named = () if results.corpus and results.outline.is_reference else sheet.data
    names = {unit["unit"]: results.unit_name(str(unit["unit"])) for unit in named}
    rows = Rows([results.wording.term("short", group) for group in groups])
    for measure in dict.fromkeys(row["measure"] for row in results.rows("group_measures")):
        scale = shown.scale(measure)
        means = [
            (groups.index(row["group"]), row["mean"] * scale)
            for row in results.rows("group_measures", measure=measure)
            if row["units"] and row["group"] in groups
        ]
        dots = [
            (float(unit[measure]) * scale, y + (at * _GOLDEN % 1 - 0.5) / 2, group, unit["unit"])
            for y, group in enumerate(groups)
            for at, unit in enumerate(units[group])
            if unit[measure]
        ]
        if not means:
            continue
        axis = Axis([*(dot[0] for dot in dots), *(mean for _, mean in means)])
        plot = sheet.plot(axis, rows, title=shown.label(measure, results.wording), columns=2)
        for x, y, group, unit in dots:
            style, link = results.style(group), results.link(unit)
            plot.dot(x, y, style, names.get(unit, ""), link, size=2.6, opacity=0.6)
        for y, mean in means:
            plot.line([(mean, y - 0.45), (mean, y + 0.45)], Style(INK), width=2)
