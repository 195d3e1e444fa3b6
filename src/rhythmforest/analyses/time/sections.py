"""Change over time in the report: the timeline, trends, the change point, and periods."""

import math

from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, Style
from rhythmforest.report.html.cells import Format
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised, confounding
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_MOST_DOTS, _MOST_READ = 300, 30_000  # in the timeline; and the units that they are chosen from


def _tested(page: Page) -> list[Row]:
    """The row for all groups together, for each column."""
    rows = page.results.rows("trend", group="")
    return [row for row in rows if row["verdict"] != "too_few_units"]


def summary(page: Page) -> None:
    """The first corpus's trends and change point, in a sentence each."""
    found = [
        row for row in _tested(page) if page.kind != "front" or not page.results.outline.reference
    ]
    told = [_finding(page, row) for row in found]
    told += [page.say("trend.only_these")] * bool(told and page.results.outline.writers)
    dates = page.results.rows("change_points")
    if dates and significant(dates[0]["p_value"]):
        told.append(_change(page, dates))
    page.paragraph(*told)


def _finding(page: Page, row: Row) -> str:
    say, column = page.say, row["column"]
    if row["first_year"] is not None:
        key = "trend.births" if column == "born" else "trend.dates"
        over = say(key, first=str(row["first_year"]), last=str(row["last_year"]))
    else:
        over = say("trend.column", column=column)
    values = {"corpus": page.results.title, "over": over, "p": page.wording.p_value(row["p_value"])}
    told = [capitalised(say(f"trend.{row['verdict']}", **values))]
    changed = page.results.rows("trend", column=column, verdict="different")
    if row["verdict"] != "different" and changed:
        names = (page.wording.term("short", each["group"]) for each in changed)
        told.append(say("trend.only", groups=page.wording.join(names)))
    if traits := confounding(page.results, changed).values():
        told.append(say("trend.confounded", traits=page.wording.join(traits)))
    return " ".join(told)


def trends(page: Page) -> None:
    """Whether the patterns drift with the date or another number."""
    if not (rows := page.results.rows("trend")):
        return
    page.heading(page.say("trend.heading"))
    only = page.say("trend.only_these") * bool(page.results.outline.writers)
    page.paragraph(
        page.say("trend.intro"), page.say("trend.within") * (len(page.results.groups) > 1), only
    )
    for column in dict.fromkeys(row["column"] for row in rows):
        page.paragraph(*(_finding(page, row) for row in _tested(page) if row["column"] == column))
        shown = [
            row
            | {"group": page.wording.term("short", row["group"]) or page.say("trend.all")}
            | ({"p_adjusted": None} if row["verdict"] == "too_few_units" else {})
            for row in page.results.rows("trend", column=column)
        ]
        is_date = shown[0]["first_year"] is not None
        share: Format = "percent1" if is_date else lambda value: _share(page, value)
        columns: dict[str, Format] = {
            "group": "text",
            "units": "count",
            "effect": share,
            "chance": share,
        }
        per = page.say("trend.per_century" if is_date else "trend.per_unit", column=column)
        page.table("trend", shown, columns | {"p_adjusted": "p"}, {"effect": per})
    page.note(page.say("trend.caution"))


def _share(page: Page, value: float) -> str:
    return page.wording.plain(float(f"{100 * value:.2g}")) + "%"


def change_point(page: Page) -> None:
    """Whether the patterns changed at one date, and when."""
    if rows := page.results.rows("change_points"):
        page.heading(page.say("change.heading"))
        page.paragraph(page.say("change.intro"), _change(page, rows))
        page.figure("change-point")


def _change(page: Page, rows: list[Row]) -> str:
    p = page.wording.p_value(rows[0]["p_value"])
    if not significant(rows[0]["p_value"]):
        return page.say("change.not_found", p=p)
    credible = [row for row in rows if row["credible"]]
    first, last = math.floor(credible[0]["previous_date"]), math.ceil(credible[-1]["date"])
    key = "change.found_born" if rows[0]["column"] == "born" else "change.found"
    return page.say(key, p=p, first=str(first), last=str(last))


def in_methods(page: Page) -> None:
    """The trends and the change point, for a paper."""
    for corpus in page.corpora:
        rows = [row for row in corpus.rows("trend", group="") if row["verdict"] != "too_few_units"]
        columns = [
            page.say("trend.date" if r["column"] == "year" else "trend.column", column=r["column"])
            for r in rows
        ]
        if columns:
            page.paragraph(
                page.say("trend.methods", corpus=corpus.title, columns=page.wording.join(columns))
            )
    for table, key in (("change_points", "change.methods"), ("nearness", "nearness.methods")):
        page.paragraph(page.say(key) * any(corpus.rows(table) for corpus in page.corpora))


def timeline(page: Page) -> None:
    """Each unit's word length against its date, which leads the answer of a corpus of periods."""
    is_by_period = bool(page.results.rows("nearness"))
    if page.kind == "time" or is_by_period:
        page.figure("timeline", units=page.results.units)
    if page.kind == "corpus" and is_by_period:
        page.more("time")


def nearness(page: Page) -> None:
    """Which of two later periods lies nearer to the earliest."""
    results, wording = page.results, page.wording
    if rows := results.rows("nearness"):
        page.heading(page.say("nearness.heading", earliest=results.short(rows[0]["earliest"])))
    for row in rows:
        names = {side: results.short(row[f"group_{side}"]) for side in "ab"}
        distances = {
            f"distance_{side}": wording.percent(row[f"distance_{side}"], 1) for side in "ab"
        }
        gap = wording.number(100 * row["difference"], 1, signed=True)
        interval = wording.interval(100 * row["low"], 100 * row["high"], 1, signed=True)
        page.paragraph(
            page.say(
                "nearness.distances",
                earliest=results.short(row["earliest"]),
                gap=gap,
                interval=interval,
                **names,
                **distances,
            ),
            page.say(
                "nearness.nearer" if row["nearer"] else "nearness.neither",
                group=results.short(row["nearer"]),
            ),
        )


def draw_timeline(sheet: Canvas, results: Results) -> None:
    """A named dot for each unit that has a date: its word length against that."""
    dated = [
        row
        for row in results.rows("unit_measures", _MOST_READ)
        if row["year"] and row["word_length"]
    ]
    if len({row["year"] for row in dated}) < 2:
        return
    points: list[Row] = [
        {"name": results.unit_name(row["unit"]), "word_length": float(row["word_length"])}
        | {key: row[key] for key in ("unit", "group", "year")}
        for row in dated[:: math.ceil(len(dated) / _MOST_DOTS)]
    ]
    sheet.data = points
    sheet.legend(
        {results.name(group): results.style(group) for group in results.groups[:MOST_GROUPS]}
    )
    years = Axis([point["year"] for point in points], results.say("figure.year"), years=True)
    lengths = Axis([point["word_length"] for point in points], results.say("figure.word_length"))
    plot = sheet.plot(years, lengths, 440)
    for point in points:
        style, link = results.style(point["group"]), results.link(point["unit"])
        plot.dot(point["year"], point["word_length"], style, point["name"], link)
    plot.name_dots()


def draw_change_point(sheet: Canvas, results: Results) -> None:
    """The probability of each date, if the texts changed once."""
    rows = sheet.data = results.rows("change_points")
    if not rows:
        return
    found, p = significant(rows[0]["p_value"]), results.wording.p_value(rows[0]["p_value"])
    plot = sheet.plot(
        Axis([row["date"] for row in rows], results.say("figure.date"), years=True),
        Axis([0, 100], results.say("figure.posterior")),
        height=160,
        title=results.say("figure.found" if found else "figure.not_found", p=p),
    )
    for row in rows:
        style = Style(INK if found else GREY)
        plot.line([(row["date"], 0), (row["date"], 100 * row["posterior"])], style)
        plot.dot(row["date"], 100 * row["posterior"], style, hollow=not row["credible"], size=3)
