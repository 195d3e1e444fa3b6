"""The map of the authors, what sets each one apart, and where the samples fall."""

from contextlib import suppress
from operator import itemgetter
from statistics import StatisticsError, correlation

from rhythmforest.report.drawing import Canvas
from rhythmforest.report.figures import axis_ends, map_plot, named_dots
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_NEAREST, _MOST_LISTED, _MOST_DOTS = 5, 100, 600
_CANDIDATE = {"group": {"group": "group"}, "author": {"unit": "unit", "group": "group"}}
_LEAST_DEVIATIONS = 2
_FEWEST_TO_CORRELATE, _LEAST_CORRELATION = 8, 0.7


def author_map(page: Page) -> None:
    """The map, what its axes stand for, and the true distances, which those may not show."""
    results, count = page.results, len(page.results.places("map"))
    if not (rows := results.spread("map", _MOST_DOTS)):
        return
    is_part = len(rows) < len(results.places("unit_measures"))
    likeness = (_likeness(page, rows, axis) for axis in "xy")
    page.section("map", page.say("map.axes", rows[0]), *likeness, page.say("map.misleading"))
    page.note(is_part and page.say("map.crowded", count=len(rows)))
    page.figure("author-map", rows)
    columns = {"direction": "term", "context": "context", "examples": "examples"}
    page.table("map_axes", axis_ends(results, "map_axes"), columns)
    if count > _MOST_LISTED:
        page.section("distances", page.say("page.too_many", file=results.table_file("distances")))
        return
    page.section("distances", page.say("nearest.distance"))
    near = (row for rank in range(_NEAREST) for row in results.rows("distances", rank=rank + 1))
    ends = itemgetter("group", "unit"), itemgetter("other_group", "other_unit")
    once = {frozenset(end(row) for end in ends): row for row in near}
    columns = {"unit": "unit", "group": "group", "other_unit": "unit", "other_group": "group"}
    rows = sorted(once.values(), key=lambda row: row["distance"])
    page.table("distances", rows, columns | {"distance": "percent1"}, most=12)


def draw_map(sheet: Canvas, results: Results, rows: list[Row]) -> None:
    """The units on the two axes along which they differ most."""
    plot = map_plot(sheet, results, rows, "map_axes")
    named_dots(plot, results, sheet.data, "x", "y")


def _likeness(page: Page, places: list[Row], axis: str) -> str:
    """A sentence on the measure that follows this axis most closely, if one does."""
    measured = [
        row | {axis: place[axis]}
        for place in places
        for row in page.results.rows("unit_measures", group=place["group"], unit=place["unit"])
    ]
    wording, correlations = page.results.seen_by("measures").wording, {}
    for name in (name for name in (measured or [{}])[0] if f"measure.{name}" in wording):
        pairs = [(row[axis], float(row[name])) for row in measured if row[name]]
        if len(pairs) >= _FEWEST_TO_CORRELATE:
            with suppress(StatisticsError):  # a measure that is the same for all
                correlations[wording.term("measure", name)] = correlation(*zip(*pairs, strict=True))
    name, r = max(correlations.items(), key=lambda item: abs(item[1]), default=("", 0))
    told = page.say("map.likeness", end=f"{axis}_{'high' if r > 0 else 'low'}", name=name, r=abs(r))
    return told if abs(r) >= _LEAST_CORRELATION else ""


def own_contexts(page: Page) -> None:
    """The rates in which an author stands out."""
    if not (rows := page.results.rows("author_contexts", unit=page.about.unit)):
        return
    rows = [row for row in rows if abs(row["deviations"]) >= _LEAST_DEVIATIONS]
    page.section("own", not rows and page.say("own.typical"))
    for row in rows:
        page.paragraph(page.say("own.context", row))
        page.examples(row["context"] + row["symbol"])
    page.note(rows and page.say("own.chosen"))


def nearest(page: Page) -> None:
    """The units that lie nearest to an author or a text."""
    unit = page.about.unit if page.kind == "author" else page.subject["text_id"]
    if rows := [r for r in page.results.rows("distances", unit=unit) if r["rank"] <= _NEAREST]:
        page.section("nearest")
        columns = {"other_unit": "unit", "other_group": "group", "distance": "percent1"}
        page.table("distances", rows, columns)
        page.note(page.say("nearest.distance"))


def accuracy(page: Page) -> None:
    """How often a hidden text is placed rightly."""
    trials = page.results.rows("placement_accuracy")
    nearest = page.results.rows("placements", _MOST_LISTED, level="author", rank=1)
    if trials or nearest:
        page.section("accuracy")
    for row in (row for row in trials if not row["n"]):
        doubt = not row["above_chance"] and page.say("accuracy.useless")
        trial, right = (page.say(f"accuracy.{key}", row) for key in (row["level"], "right"))
        page.paragraph(trial, right, doubt)
    with page.folded(page.say("accuracy.by_length")):
        rows = [row | {"length": row["n"] or page.say("accuracy.whole")} for row in trials]
        columns = {"level": "term", "length": "", "accuracy": "percent", "chance": "percent"}
        page.table("placement_accuracy", rows, columns | {"above_chance": "flag"})
    page.paragraph(nearest and page.say("accuracy.samples"))
    headings = {"unit": page.say("sample.author"), "accuracy": page.say("accuracy.at_length")}
    columns = {"sample": "unit", "unit": "unit", "accuracy": "percent"}
    page.table("nearest_to_samples", nearest, columns, headings)


def sample(page: Page) -> None:
    """A sample's nearest groups, authors and texts."""
    name = page.subject["text_id"]
    if not page.results.places("placements", sample=name):
        page.note("variety" not in page.subject and page.say("sample.unplaced"))
        return
    page.section("sample")
    for level, columns in _CANDIDATE.items():
        if len(rows := page.results.rows("placements", sample=name, level=level)) < 2:
            continue
        page.heading(page.say(f"sample.{level}"), 3)
        if rows[0]["accuracy"] is None:
            page.caveat(page.say("sample.untested"))
        elif rows[0]["above_chance"]:
            page.paragraph(page.say("sample.tested", rows[0]))
        else:
            page.caveat(page.say("sample.tested", rows[0]), page.say("sample.useless"))
        columns = {"rank": "count", **columns, "probability": "uncertain_percent"}
        page.table(f"nearest_{level}", rows, columns)
    page.heading(page.say("sample.text"), 3)
    rows = page.results.rows("placements", sample=name, level="text")
    rows = [{**row, "author": row["unit"] * (row["unit"] != row["text_id"])} for row in rows]
    page.table("nearest_text", rows, {"text_id": "unit", "author": "unit", "distance": "number2"})
    page.note(page.say("sample.distance"))


def in_methods(page: Page) -> None:
    """The placing of texts, for a paper."""
    if any(c.places("placement_accuracy") or c.places("placements") for c in page.corpora):
        page.paragraph(page.say("methods.placement", source=page.cite("ledoit2004")))
