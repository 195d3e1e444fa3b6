"""The true tree's probability against the length of the simulation."""

from dataclasses import replace

from rhythmforest.report.drawing import STYLES, Axis, Canvas
from rhythmforest.report.results import Results


def consistency(sheet: Canvas, results: Results) -> None:
    rows = sheet.data = results.rows("consistency")
    if not rows:
        return
    styles = dict(zip(dict.fromkeys(row["estimator"] for row in rows), STYLES, strict=False))
    sheet.legend({results.wording.term("legend", name): styles[name] for name in styles})
    plot = sheet.plot(
        Axis([row["n"] for row in rows], results.say("figure.size"), log=True),
        Axis([0, 1], results.say("figure.true_tree")),
        height=170,
    )
    for number, (estimator, style) in enumerate(styles.items()):
        curve = [(r["n"], r["posterior"]) for r in results.rows("consistency", estimator=estimator)]
        plot.line(curve, replace(style, dashed=number > 0))
        for point in curve:
            plot.dot(*point, style, size=2.5)
