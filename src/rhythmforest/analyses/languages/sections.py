"""EP and BP beside English and Spanish, and how little that says of their rhythm."""

from rhythmforest.report.drawing import Canvas
from rhythmforest.report.figures import axis_ends, map_plot
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results

_MOST_STORIES = 600  # dots


def answer(page: Page) -> None:
    """The map of the four languages, their distances, and what those do not show."""
    if not (found := [each for each in page.corpora if each.places("language_nearness")]):
        return
    results, say = found[0], found[0].say
    rows, distances = results.rows("language_nearness"), results.rows("language_distances")
    own = "" if results.outline.reference else "_own"
    stories = say(f"answer.stories{own}", count=rows[0]["stories"])
    page.paragraph(say("answer.question"), stories, say("answer.distance"))
    limits = ("word_length", "writing", f"translations{own}", "lists")
    page.caveat(*(say(f"limit.{key}") for key in limits))
    page.section("map", say("map.varieties", distances[0]))
    columns = {"group_a": "short", "group_b": "short", "distance": "percent1"}
    page.table("language_distances", distances, columns, results=results)
    page.figure("language-map", results, **results.rows("language_map", 1)[0])
    ends = axis_ends(results, "language_axes")
    page.table("language_axes", ends, {"direction": "term", "context": "context"}, results=results)
    page.section("nearer")
    for row in rows:
        key = "nearer.too_few" if row["low"] is None else "nearer.interval"
        page.paragraph(say("nearer.distances", row), say(key, row))
    page.more("measures", results)


def in_methods(page: Page) -> None:
    """The distances from English and Spanish, for a paper."""
    rows = [row for results in page.corpora for row in results.rows("language_nearness")]
    if any(row["low"] is not None for row in rows):
        page.paragraph(page.say("methods.languages"))


def language_map(sheet: Canvas, _: Results, results: Results) -> None:
    """The four languages and their stories on one map, from the corpus that has them."""
    plot = map_plot(sheet, results, results.rows("language_map", _MOST_STORIES), "language_axes")
    for point in reversed(sheet.data):
        x, y, style = point["x"], point["y"], results.style(point["group"])
        if point["story"]:
            plot.dot(x, y, style, size=2, opacity=0.35)
        else:
            plot.dot(x, y, style, results.name(point["group"]), size=7, hollow=True)
