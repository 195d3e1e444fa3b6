"""When the texts changed, if they did."""

from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, Style
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant


def change_point(sheet: Canvas, results: Results) -> None:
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
