"""EP and BP beside English and Spanish, and how little that says of their rhythm."""

from collections.abc import Sequence

from rhythmforest.report.drawing import Axis, Canvas
from rhythmforest.report.figures import axis_ends, axis_label
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_STORIES = 600  # dots


def answer(page: Page) -> None:
    """The map of the four languages, their distances, and what those do not show."""
    for results in [each for each in page.corpora if each.rows("language_nearness")][:1]:
        _one_corpus(page, results)
        page.more("measures", results)


def _one_corpus(page: Page, results: Results) -> None:
    english, spanish = results.rows("language_nearness")
    own = "" if results.outline.reference else "_own"
    page.paragraph(
        page.say("answer.question"),
        page.say(f"answer.stories{own}", count=english["stories"], corpus=results.title),
        page.say("answer.distance"),
    )
    page.caveat(
        *(
            page.say(f"limit.{key}")
            for key in ("word_length", "writing", f"translations{own}", "lists")
        )
    )
    page.heading(page.say("map.heading"))
    distances = results.rows("language_distances")
    shares = {x: page.wording.percent(results.rows("language_map")[0][f"{x}_share"]) for x in "xy"}
    varieties = page.wording.percent(distances[0]["distance"], 1)
    page.paragraph(page.say("map.intro", varieties=varieties))
    columns = {"group_a": "group", "group_b": "group", "distance": "percent1"}
    page.table("language_distances", distances, columns, results=results)
    page.figure("language-map", corpus=results.title, **shares)
    ends = axis_ends(results, "language_axes")
    page.table("language_axes", ends, {"direction": "term", "context": "context"}, results=results)
    page.heading(page.say("nearer.heading"))
    for row in (english, spanish):
        _nearness(page, row)


def _nearness(page: Page, row: Row) -> None:
    wording = page.wording
    name = wording.term("short", row["yardstick"])
    ep, bp = (wording.percent(row[key], 1) for key in ("distance_ep", "distance_bp"))
    interval = ""
    if row["low"] is not None:
        leader, sign = ("BP", -100) if row["difference"] < 0 else ("EP", 100)
        ends = sorted((sign * row["low"], sign * row["high"]))
        lead, low, high = (wording.number(x, 1) for x in (sign * row["difference"], *ends))
        interval = page.say("nearer.interval", leader=leader, lead=lead, low=low, high=high)
    distances = page.say("nearer.distances", yardstick=name, ep=ep, bp=bp)
    page.paragraph(distances, interval or page.say("nearer.too_few"))


def in_methods(page: Page) -> None:
    """The distances from English and Spanish, for a paper."""
    rows = [row for results in page.corpora for row in results.rows("language_nearness")]
    if any(row["low"] is not None for row in rows):
        page.paragraph(page.say("methods.languages"))


def language_map(sheet: Canvas, corpora: Sequence[Results]) -> None:
    """The four languages and their stories on one map, from the first corpus that has them."""
    results = next((each for each in corpora if each.rows("language_map", 1)), corpora[0])
    points = sheet.data = [
        {"group": row["group"], "story": row["story"], "x": 100 * row["x"], "y": 100 * row["y"]}
        for row in results.rows("language_map", _MOST_STORIES)
    ]
    if not points:
        return
    means = [point for point in points if not point["story"]]
    sheet.legend({results.name(mean["group"]): results.style(mean["group"]) for mean in means})
    axes = [
        Axis([p[key] for p in points], axis_label(results, "language_axes", key)) for key in "xy"
    ]
    plot = sheet.plot(axes[0], axes[1], 260 if sheet.narrow else 380, same_scale=True)
    for story in points[len(means) :]:
        plot.dot(story["x"], story["y"], results.style(story["group"]), size=2, opacity=0.35)
    for mean in means:
        style, name = results.style(mean["group"]), results.name(mean["group"])
        plot.dot(mean["x"], mean["y"], style, name, size=7, hollow=True)
