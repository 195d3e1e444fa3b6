"""The map of the authors, and what sets each one apart."""

from contextlib import suppress
from statistics import StatisticsError, correlation

from rhythmforest.analyses.authors.figures import MOST_DOTS, dated
from rhythmforest.report.figures import axis_ends
from rhythmforest.report.page import Page

_NEAREST = 5
_LEAST_DEVIATIONS = 2
_FEWEST_TO_CORRELATE, _LEAST_CORRELATION = 8, 0.7


def author_map(page: Page) -> None:
    results, units = page.results, page.results.units
    if not (rows := results.rows("map")):
        return
    crowded = any(len(results.rows("map", group=group)) > MOST_DOTS for group in results.groups)
    shares = {axis: page.wording.percent(rows[0][f"{axis}_share"]) for axis in "xy"}
    page.heading(page.say("map.heading", units=units))
    page.paragraph(
        page.say("map.intro", units=units, **shares),
        *(_likeness(page, axis) for axis in "xy"),
        page.say("map.crowded", count=MOST_DOTS, units=units) * crowded,
    )
    page.figure("author-map", units=units)
    columns = {"direction": "term", "context": "context", "examples": "examples"}
    page.table("map_axes", axis_ends(results, "map_axes"), columns)


def _likeness(page: Page, axis: str) -> str:
    """A sentence on the measure that follows this axis most closely, if one does."""
    places = {(row["group"], row["unit"]): row[axis] for row in page.results.rows("map")}
    measured = page.results.rows("unit_measures")
    wording, correlations = page.results.seen_by("measures").wording, {}
    for name in (name for name in (measured or [{}])[0] if f"measure.{name}" in wording):
        known = (row for row in measured if row[name] and (row["group"], row["unit"]) in places)
        pairs = [(places[row["group"], row["unit"]], float(row[name])) for row in known]
        if len(pairs) >= _FEWEST_TO_CORRELATE:
            with suppress(StatisticsError):  # a measure that is the same for all
                correlations[name] = correlation(*zip(*pairs, strict=True))
    name, r = max(correlations.items(), key=lambda item: abs(item[1]), default=("", 0))
    if abs(r) < _LEAST_CORRELATION:
        return ""
    return page.say(
        "map.likeness",
        direction=page.say(f"direction.{axis}_{'high' if r > 0 else 'low'}"),
        measure=wording.term("measure", name),
        r=page.wording.number(abs(r), 2),
    )


def dates(page: Page) -> None:
    if dated(page.results):
        page.heading(page.say("dates.heading", units=page.results.units))
        page.figure("dates", units=page.results.units)
        page.more("authors")


def own_contexts(page: Page) -> None:
    wording, rows = page.wording, page.results.rows("author_contexts", unit=page.about.unit)
    if not rows:
        return
    page.heading(page.say("own.heading"))
    rows = [row for row in rows if abs(row["deviations"]) >= _LEAST_DEVIATIONS]
    for row in rows:
        page.paragraph(
            page.say(
                "own.context",
                context=wording.describe(row["context"]),
                symbol=wording.term("symbol", row["symbol"]),
                rate=wording.percent(row["rate"], 1),
                count=row["others"],
                group=wording.term("short", row["group"]),
                mean=wording.percent(row["others_mean"], 1),
            )
        )
        page.examples(row["context"] + row["symbol"])
    if rows:
        page.note(page.say("own.chosen", corpus=page.results.title))
    else:
        page.paragraph(page.say("own.typical"))


def nearest(page: Page) -> None:
    unit = page.about.unit if page.kind == "author" else page.subject["text_id"]
    rows = [row for row in page.results.rows("distances", unit=unit) if row["rank"] <= _NEAREST]
    if rows:
        page.heading(page.say("nearest.heading"))
        columns = {"other_unit": "unit", "other_group": "group", "distance": "percent1"}
        page.table("distances", rows, columns)
        page.note(page.say("nearest.distance"))
