"""The report's figures. Each function gives a figure, or None if the study has nothing to show."""

from collections.abc import Callable
from functools import partial

from matplotlib.figure import Figure

from rhythmforest.report.figures import authors, differences, forests, trees
from rhythmforest.report.results import Results


def study_figures(results: Results) -> dict[str, Callable[[], Figure | None]]:
    figures: dict[str, Callable[[], Figure | None]] = {
        draw.__name__.replace("_", "-"): partial(draw, results)
        for draw in (
            trees.equal_n_trees,
            authors.author_map,
            differences.chance,
            forests.weights,
            forests.growth,
            forests.consistency,
            authors.dates,
        )
    }
    for number, pair in enumerate(results.main_pairs, 1):
        figures[f"contexts-{number}"] = partial(differences.contexts, results, pair)
    return figures
