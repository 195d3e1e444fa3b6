"""The report's figures. `Results.figures` says which of them a study can show."""

from matplotlib.figure import Figure

from rhythmforest.report.figures import authors, differences, forests, trees
from rhythmforest.report.results import Results

_DRAWERS = {
    "equal-n-trees": trees.equal_n_trees,
    "chance": differences.chance,
    "weights": forests.weights,
    "growth": forests.growth,
    "consistency": forests.consistency,
    "author-map": authors.author_map,
    "dates": authors.dates,
}


def draw(name: str, results: Results) -> Figure:
    if name in _DRAWERS:
        return _DRAWERS[name](results)
    return differences.contexts(
        results, results.main_pairs[int(name.removeprefix("contexts-")) - 1]
    )
