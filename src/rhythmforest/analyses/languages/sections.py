"""Whether EP lies nearer to English than BP does, and how far that goes."""

from rhythmforest.report.figures import axis_ends
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def in_brief(page: Page) -> None:
    for results in page.corpora:
        if rows := results.rows("language_nearness"):
            title, (english, spanish) = (
                capitalised(results.title),
                (_brief(page, row) for row in rows),
            )
            text = page.say("brief.both", title=title, english=english, spanish=spanish)
            page.paragraph(text, lead=title)


def _brief(page: Page, row: Row) -> str:
    verdict = "too_few" if row["low"] is None else row["nearer"] or "neither"
    ep, bp = (page.wording.percent(row[key], 1) for key in ("distance_ep", "distance_bp"))
    name = page.wording.term("short", row["yardstick"])
    return page.say(f"brief.{verdict}", yardstick=name, ep=ep, bp=bp)


def answer(page: Page) -> None:
    for results in page.corpora:
        if results.rows("language_nearness"):
            _one_corpus(page, results)


def _one_corpus(page: Page, results: Results) -> None:
    english, spanish = results.rows("language_nearness")
    own = "" if results.outline.is_reference and results.corpus else "_own"
    page.paragraph(
        page.say("answer.question"),
        page.say(f"answer.stories{own}", count=english["stories"], corpus=results.title),
        page.say("answer.distance"),
    )
    for row in (english, spanish):
        _nearness(page, row)
    page.caveat(*(page.say(f"limit.{key}") for key in ("writing", f"translations{own}", "lists")))
    page.heading(page.say("map.heading"))
    distances = results.rows("language_distances")
    shares = {x: page.wording.percent(results.rows("language_map")[0][f"{x}_share"]) for x in "xy"}
    varieties = page.wording.percent(distances[0]["distance"], 1)
    page.paragraph(page.say("map.intro", varieties=varieties))
    columns = {"group_a": "group", "group_b": "group", "distance": "percent1"}
    page.table("language_distances", distances, columns, results=results)
    page.figure("language-map", results, **shares)
    ends = axis_ends(results, "language_axes")
    page.table("language_axes", ends, {"direction": "term", "context": "context"}, results=results)


def _nearness(page: Page, row: Row) -> None:
    wording = page.wording
    name = wording.term("short", row["yardstick"])
    verdict = "too_few" if row["low"] is None else row["nearer"] or "neither"
    ep, bp = (wording.percent(row[key], 1) for key in ("distance_ep", "distance_bp"))
    interval = ""
    if row["low"] is not None:
        leader, sign = ("BP", -100) if row["difference"] < 0 else ("EP", 100)
        ends = sorted((sign * row["low"], sign * row["high"]))
        lead, low, high = (wording.number(x, 1) for x in (sign * row["difference"], *ends))
        interval = page.say("nearer.interval", leader=leader, lead=lead, low=low, high=high)
    page.heading(page.say(f"nearer.{verdict}", yardstick=name))
    page.paragraph(page.say("nearer.distances", yardstick=name, ep=ep, bp=bp), interval)


def in_methods(page: Page) -> None:
    rows = [row for results in page.corpora for row in results.rows("language_nearness")]
    if any(row["low"] is not None for row in rows):
        page.paragraph(page.say("methods.languages"))
