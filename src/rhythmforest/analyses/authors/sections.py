"""The map of the authors, what sets each one apart, and where the samples fall."""

from contextlib import suppress
from statistics import StatisticsError, correlation

from rhythmforest.analyses.authors.figures import MOST_DOTS
from rhythmforest.report.figures import axis_ends
from rhythmforest.report.page import Page

_NEAREST, _MOST_LISTED = 5, 100
_CANDIDATE = {"group": {"group": "group"}, "author": {"unit": "unit", "group": "group"}}
_LEAST_DEVIATIONS = 2
_FEWEST_TO_CORRELATE, _MOST_CORRELATED, _LEAST_CORRELATION = 8, 2000, 0.7


def author_map(page: Page) -> None:
    """The map, and what its axes stand for."""
    results, units = page.results, page.results.units
    if not (rows := results.rows("map")):
        return
    crowded = any(len(results.rows("map", group=group)) > MOST_DOTS for group in results.groups)
    shares = {axis: page.wording.percent(rows[0][f"{axis}_share"]) for axis in "xy"}
    page.heading(page.say("map.heading", units=units))
    page.paragraph(
        page.say("map.intro", units=units, **shares),
        *(_likeness(page, axis) for axis in "xy"),
        page.say("map.misleading"),
        page.say("map.crowded", count=MOST_DOTS, units=units) * crowded,
    )
    page.figure("author-map", units=units)
    columns = {"direction": "term", "context": "context", "examples": "examples"}
    page.table("map_axes", axis_ends(results, "map_axes"), columns)


def _likeness(page: Page, axis: str) -> str:
    """A sentence on the measure that follows this axis most closely, if one does."""
    places = {(row["group"], row["unit"]): row[axis] for row in page.results.rows("map")}
    measured = page.results.rows("unit_measures", _MOST_CORRELATED)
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


def distances(page: Page) -> None:
    """Each unit's nearest others by their true distance, which the map's two axes may not show."""
    results = page.results
    if not results.rows("map", 1):
        return
    page.heading(page.say("distances.heading"))
    if len(results.columns("map")["unit"]) > _MOST_LISTED:
        folder = f"corpora/{results.corpus}/" * bool(results.corpus)
        page.paragraph(page.say("distances.in_file", file=f"results/{folder}tables/distances.csv"))
        return
    page.paragraph(page.say("nearest.distance"))
    rows = [row for rank in range(1, _NEAREST + 1) for row in results.rows("distances", rank=rank)]
    columns = {"unit": "unit", "group": "group", "other_unit": "unit", "other_group": "group"}
    headings = {"other_unit": page.say("distances.other")}
    page.table(
        "distances",
        sorted(rows, key=lambda row: row["distance"]),
        columns | {"distance": "percent1"},
        headings,
        12,
    )


def own_contexts(page: Page) -> None:
    """The rates in which an author stands out."""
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
    """The units that lie nearest to an author or a text."""
    unit = page.about.unit if page.kind == "author" else page.subject["text_id"]
    rows = [row for row in page.results.rows("distances", unit=unit) if row["rank"] <= _NEAREST]
    if rows:
        page.heading(page.say("nearest.heading"))
        columns = {"other_unit": "unit", "other_group": "group", "distance": "percent1"}
        page.table("distances", rows, columns)
        page.note(page.say("nearest.distance"))


def accuracy(page: Page) -> None:
    """How often a hidden text is placed rightly."""
    whole = page.results.rows("placement_accuracy", n=None)
    nearest = page.results.rows("placements", level="author", rank=1)
    if not whole and not nearest:
        return
    page.heading(page.say("accuracy.heading"))
    for row in whole:
        shares = {
            key: page.wording.percent(row[key]) for key in ("accuracy", "low", "high", "chance")
        }
        page.paragraph(
            page.say(f"accuracy.{row['level']}", cases=row["cases"], count=row["candidates"]),
            page.say("accuracy.right", **shares),
            page.say("accuracy.useless") * (not row["above_chance"]),
        )
    with page.folded(page.say("accuracy.by_length")):
        rows = [
            {
                **row,
                "length": page.wording.number(row["n"]) if row["n"] else page.say("accuracy.whole"),
            }
            for row in page.results.rows("placement_accuracy")
        ]
        columns = {"level": "term", "length": "text", "accuracy": "percent", "chance": "percent"}
        page.table("placement_accuracy", rows, columns | {"above_chance": "flag"})
    if nearest:
        page.paragraph(page.say("accuracy.samples"))
        formats = {"sample": "unit", "unit": "unit", "accuracy": "percent"}
        headings = {"unit": page.say("sample.author"), "accuracy": page.say("accuracy.at_length")}
        page.table("nearest_to_samples", nearest, formats, headings)


def sample(page: Page) -> None:
    """A sample's nearest groups, authors and texts."""
    name = page.subject["text_id"]
    if not page.results.rows("placements", sample=name):
        page.note(page.say("sample.unplaced") * ("variety" not in page.subject))
        return
    page.heading(page.say("sample.heading"))
    page.paragraph(page.say("sample.intro"))
    for level, columns in _CANDIDATE.items():
        rows = page.results.rows("placements", sample=name, level=level)
        if len(rows) < 2:
            continue
        page.heading(page.say(f"sample.{level}"), 3)
        if rows[0]["accuracy"] is None:
            page.caveat(page.say("sample.untested"))
        else:
            shares = {key: page.wording.percent(rows[0][key]) for key in ("accuracy", "chance")}
            tested = page.say("sample.tested", **shares)
            if rows[0]["above_chance"]:
                page.paragraph(tested)
            else:
                page.caveat(tested, page.say("sample.useless"))
        page.table(
            f"nearest_{level}",
            rows,
            {"rank": "count", **columns, "probability": "uncertain_percent"},
        )
    page.heading(page.say("sample.text"), 3)
    rows = page.results.rows("placements", sample=name, level="text")
    rows = [{**row, "author": row["unit"] * (row["unit"] != row["text_id"])} for row in rows]
    page.table("nearest_text", rows, {"text_id": "unit", "author": "unit", "distance": "number2"})
    page.note(page.say("sample.distance"))


def in_methods(page: Page) -> None:
    """The placing of texts, for a paper."""
    if any(c.rows("placement_accuracy") or c.rows("placements") for c in page.corpora):
        page.paragraph(page.say("methods.placement", source=page.cite("ledoit2004")))
