"""Change over time in the report: the timeline, trends, the change point, and periods."""

import math

from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, Style
from rhythmforest.report.figures import group_legend, named_dots
from rhythmforest.report.html.cells import CellFormat
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import confounding, is_tested
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_MOST_DOTS = 300


def _tested(results: Results) -> list[Row]:
    """The row for all groups together, for each column."""
    return list(filter(is_tested, results.rows("trend", group="")))


def summary(page: Page) -> None:
    """A corpus's trends and change point. The study's answer has them for the user's own texts."""
    results, is_own_page = page.results, page.kind == "corpus"
    if not _tested(results) or (results.outline.reference and page.corpora[1:] and not is_own_page):
        return
    if is_own_page or page.kind == "front":
        page.heading(page.say("trend.over_time"))
    dates, rows = [] if page.is_crowded else results.rows("change_points"), _tested(results)
    if dates and dates[0]["column"] != "year":  # the corpus goes by other dates, such as births
        rows = [row for row in rows if row["column"] != "year"]
    page.paragraph(
        *(_finding(page, row) for row in rows),
        dates and significant(dates[0]["p_value"]) and _change(page, dates),
        _only_these(page),
    )
    for row in results.rows("nearness", 3) if is_own_page else ():
        _nearness(page, row)
    page.more("time")


def _only_these(page: Page) -> str:
    """The warning that goes with a test of known authors' texts as units; else nothing."""
    writers = list(page.results.outline.writers)
    return page.say("trend.only_these", writers=writers) if writers else ""


def _finding(page: Page, row: Row) -> str:
    """The verdict on one column's trend, with its slope in word length and its confounds."""
    say, is_date = page.say, row["first_year"] is not None
    kind = "births" if row["column"] == "born" else "dates"
    over = say(f"trend.{kind if is_date else 'column'}", row)
    among = say("trend.among", row, count=row["units"]) if row["varieties"] else ""
    told = [say(f"trend.{row['verdict']}", row, over=over, among=among)]
    changed = page.results.rows("trend", column=row["column"], verdict="different")
    if row["verdict"] == "different" and is_date:
        centuries = (row["last_year"] - row["first_year"]) / 100
        told.append(say("trend.slope", change=row["length_slope"] * centuries))
    elif row["verdict"] != "different" and changed:
        told.append(say("trend.only", groups=[each["group"] for each in changed]))
    if traits := confounding(changed):
        told.append(say("trend.confounded", traits=traits))
    return " ".join(told)


def trends(page: Page) -> None:
    """Whether the patterns drift with the date or another number."""
    results = page.results
    if not results.places("trend"):
        return
    page.section("trend", len(results.groups) > 1 and page.say("trend.within"), _only_these(page))
    for first in results.rows("trend", group=""):
        page.paragraph(_finding(page, first) if is_tested(first) else page.say("trend.too_few"))
        rows = [
            row
            | {"group": results.short(row["group"] or row["varieties"]) or page.say("trend.all")}
            | ({} if is_tested(row) else {"p_adjusted": None})
            for row in results.rows("trend", column=first["column"])
        ]
        columns: dict[str, CellFormat] = {"group": "text", "units": "count"}
        columns |= {"effect": lambda row: _share(page, row["effect"])}
        columns |= {"chance": lambda row: _share(page, row["chance"]), "p_adjusted": "p"}
        per = "per_unit" if first["first_year"] is None else "per_century"
        page.table("trend", rows, columns, {"effect": page.say(f"trend.{per}", first)})
    page.note(page.say("trend.caution"))


def _share(page: Page, value: float) -> str:
    """A percentage with two significant digits, since a column's unit may be of any size."""
    return page.wording.plain(float(f"{100 * value:.2g}")) + "%"


def change_point(page: Page) -> None:
    """Whether the patterns changed at one date, and when."""
    if rows := page.results.rows("change_points"):
        page.section("change", _change(page, rows))
        page.figure("change-point", rows)


def _change(page: Page, rows: list[Row]) -> str:
    credible = [row for row in rows if row["credible"]]
    first, last = math.floor(credible[0]["previous_date"]), math.ceil(credible[-1]["date"])
    key = "found_born" if rows[0]["column"] == "born" else "found"
    key = key if significant(rows[0]["p_value"]) else "not_found"
    return page.say(f"change.{key}", rows[0], first=first, last=last)


def in_methods(page: Page) -> None:
    """The trends and the change point, for a paper."""
    for corpus in page.corpora:
        if columns := [f"“{row['column']}”" for row in _tested(corpus)]:
            page.paragraph(corpus.say("trend.methods", columns=columns))
    for table, key in (("change_points", "change.methods"), ("nearness", "nearness.methods")):
        page.paragraph(any(corpus.places(table) for corpus in page.corpora) and page.say(key))


def timeline(page: Page) -> None:
    """Each unit's word length against its date, which leads the answer of a corpus of periods."""
    if page.kind == "time" or page.results.places("nearness"):
        page.figure("timeline")


def nearness(page: Page) -> None:
    """Which of two later periods lies nearer to the earliest."""
    if rows := page.results.rows("nearness"):
        page.heading(page.say("nearness.heading", rows[0]))
    for row in rows:
        _nearness(page, row)


def _nearness(page: Page, row: Row) -> None:
    key = "nearness.nearer" if row["nearer"] else "nearness.neither"
    page.paragraph(page.say("nearness.distances", row), page.say(key, row))


def draw_timeline(sheet: Canvas, results: Results) -> None:
    """A named dot for each unit that has a date: its word length against that."""
    columns = results.columns("unit_measures")
    dated = [place for place, year in enumerate(columns["year"]) if year]
    sheet.data = points = [
        {key: columns[key][place] for key in ("unit", "group", "year")} | {"length": float(length)}
        for place in dated[:: math.ceil(len(dated) / _MOST_DOTS) or 1]
        if (length := columns["word_length"][place])
    ]
    if len(years := {point["year"] for point in points}) > 1:
        group_legend(sheet, results, points)
        room = max(years) + 0.2 * (max(years) - min(years))  # for the names of the latest
        lengths = Axis([point["length"] for point in points], results.say("figure.word_length"))
        dates = Axis([*years, room], results.say("figure.year"), years=True)
        plot = sheet.plot(dates, lengths, 600)
        named_dots(plot, results, points, "year", "length")


def draw_change_point(sheet: Canvas, results: Results, rows: list[Row]) -> None:
    """The probability of each date, if the texts changed once."""
    sheet.data, found = rows, significant(rows[0]["p_value"])
    dates = Axis([row["date"] for row in rows], results.say("figure.date"), years=True)
    title = results.say("figure.found" if found else "figure.not_found", rows[0])
    plot = sheet.plot(dates, Axis([0, 100], results.say("figure.posterior")), 160, title)
    for row in rows:
        style = Style(INK if found else GREY)
        plot.line([(row["date"], 0), (row["date"], 100 * row["posterior"])], style)
        plot.dot(row["date"], 100 * row["posterior"], style, hollow=not row["credible"], size=3)
