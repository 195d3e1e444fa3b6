"""Trends, and the change point."""

import math

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised, confounding
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row


def _tested(page: Page) -> list[Row]:
    """The row for all groups together, for each column."""
    rows = page.results.rows("trend", group="")
    return [row for row in rows if row["verdict"] != "too_few_units"]


def summary(page: Page) -> None:
    told = [_finding(page, row) for row in _tested(page)]
    dates = page.results.rows("change_points")
    if dates and significant(dates[0]["p_value"]):
        told.append(_change(page, dates))
    page.paragraph(*told)


def _finding(page: Page, row: Row) -> str:
    say, column = page.say, row["column"]
    if column == "year":
        over = say(
            "trend.dates", first=str(round(row["first_year"])), last=str(round(row["last_year"]))
        )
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
    if not (rows := page.results.rows("trend")):
        return
    page.heading(page.say("trend.heading"))
    page.paragraph(
        page.say("trend.intro"), page.say("trend.within") * (len(page.results.groups) > 1)
    )
    for column in dict.fromkeys(row["column"] for row in rows):
        page.paragraph(*(_finding(page, row) for row in _tested(page) if row["column"] == column))
        shown = [
            row | {"group": page.wording.term("short", row["group"]) or page.say("trend.all")}
            for row in page.results.rows("trend", column=column)
        ]
        share = "percent1" if column == "year" else lambda value: _share(page, value)
        columns = {"group": "text", "units": "count", "effect": share, "chance": share}
        per = page.say("trend.per_century" if column == "year" else "trend.per_unit", column=column)
        page.table("trend", shown, columns | {"p_adjusted": "p"}, {"effect": per})
    page.note(page.say("trend.caution"))


def _share(page: Page, value: float) -> str:
    return page.wording.plain(float(f"{100 * value:.2g}")) + "%"


def change_point(page: Page) -> None:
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
    return page.say("change.found", p=p, first=str(first), last=str(last))


def in_methods(page: Page) -> None:
    columns = [
        page.say("trend.date")
        if row["column"] == "year"
        else page.say("trend.column", column=row["column"])
        for row in _tested(page)
    ]
    if columns:
        page.paragraph(
            page.say("trend.methods", corpus=page.results.title, columns=page.wording.join(columns))
        )
    if page.results.rows("change_points"):
        page.paragraph(page.say("change.methods"))
