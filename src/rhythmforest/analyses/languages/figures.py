"""The four languages and their stories on one map."""

from rhythmforest.report.drawing import Axis, Canvas
from rhythmforest.report.figures import axis_label
from rhythmforest.report.results import Results

_MOST_STORIES = 600  # dots


def language_map(sheet: Canvas, results: Results) -> None:
    points = sheet.data = [
        {"group": row["group"], "story": row["story"], "x": 100 * row["x"], "y": 100 * row["y"]}
        for row in results.rows("language_map")[:_MOST_STORIES]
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
