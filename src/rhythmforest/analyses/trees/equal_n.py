"""The winning trees at equal n, their branches' support, their growth and their weights."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from rhythmforest.model import in_order, inner_nodes
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.draws import (
    DRAWS,
    Draw,
    Tally,
    affordable,
    common_size,
    pool_of,
    round_down,
)
from rhythmforest.stats.sampling.forests import Contexts, FitSettings, Forests, Winner
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import Units, units_of
from rhythmforest.tables import Row, Tables

RESAMPLES = 200
AUTHOR_DRAWS = 10
AUTHOR_FITS = 500  # in all: the more authors, the fewer draws for each, down to one
MOST_AUTHORS = 500  # that get a tree: the longest of each group
SYMBOLS_AT_ONCE = 500_000
GROWTH_DRAWS = 10
WEIGHT_STEPS = 40
SMALLEST_N = 1000


def fit_at_equal_n(corpus: Corpus, fitting: FitSettings, seed: int) -> Tables:
    """Fit the groups' forests on samples of one size, and the authors' on samples of another."""
    settings, units = fitting, units_of(corpus)
    n, compared = common_size(units.main_groups)
    authors = units.take(units.is_long_enough).longest(MOST_AUTHORS // max(len(units.by_group), 1))
    trees, author_trees, growth, weights, branches = [], [], [], [], []
    for name, own in units.main_groups.items():
        tally = Tally(pool_of(own), settings.depth)
        author_trees += _author_trees(tally, authors, settings, seed)
        if name not in compared:
            continue
        cells = {"group": name, "n": n, "units": len(tally.pool.units)}
        draws = tally.pool.draws(n, affordable(DRAWS, settings.depth, n), seed)
        best, winners = _winners(settings.fit(list(map(tally, draws))))
        trees += [{"level": "group", "unit": "", **cells, **winner} for winner in winners]
        typical = [" ".join(tree) for tree in best].index(winners[0]["contexts"])
        weights += [cells | row for row in _weights(tally, draws[typical], settings)]
        growth += [cells | row for row in _growth(tally, n, settings, seed)]
        resampled = _resampled_trees(tally, n, settings, seed)
        branches.append(_Branches(cells, best[typical], best, resampled))
    return {
        "equal_n": trees + author_trees,
        "support": _support(branches),
        "growth": growth,
        "weights": weights,
    }


@dataclass(frozen=True)
class _Branches:
    """A group's winning tree, and the best tree of each draw of sentences and of authors."""

    cells: dict[str, object]
    winner: Contexts
    drawn: list[Contexts]
    resampled: list[Contexts]


def _winners(forests: Forests) -> tuple[list[Contexts], list[Winner]]:
    """All that is needed of these forests, which may be too large to keep."""
    return forests.best, forests.winners(top=5)


def _resampled_trees(tally: Tally, n: int, settings: FitSettings, seed: int) -> list[Contexts]:
    if len(tally.pool.units) < 2:
        return []
    rng, count = generator(seed, "support"), affordable(RESAMPLES, settings.depth, n)
    return settings.best_trees(tally(tally.pool.draw_resampled(n, rng)) for _ in range(count))


def _support(groups: list[_Branches]) -> list[Row]:
    nodes = in_order(_splits(tree for group in groups for tree in group.drawn + group.resampled))
    rows = []
    for group in groups:
        in_tree, drawn, resampled = map(_splits, ([group.winner], group.drawn, group.resampled))
        rows += [
            {
                **group.cells,
                "context": node,
                "in_tree": node in in_tree,
                "share": drawn[node] / len(group.drawn),
                "support": resampled[node] / len(group.resampled) if group.resampled else None,
                "resamples": len(group.resampled),
            }
            for node in nodes
        ]
    return rows


def _splits(trees: Iterable[Contexts]) -> Counter[str]:
    """How many of the trees split each node."""
    splits: Counter[str] = Counter()
    for tree, count in Counter(trees).items():
        splits.update(dict.fromkeys(inner_nodes(tree), count))
    return splits


def _author_trees(tally: Tally, authors: Units, settings: FitSettings, seed: int) -> list[Row]:
    n = round_down(authors["size"].min())
    count = affordable(max(min(AUTHOR_DRAWS, AUTHOR_FITS // len(authors)), 1), settings.depth, n)
    units = tally.pool.units
    members = np.flatnonzero(np.isin(units["number"], authors["number"])).tolist()
    rng, rows = generator(seed, "authors' trees"), []
    step = max(SYMBOLS_AT_ONCE // (max(n, SMALLEST_N) * count), 1)
    for start in range(0, len(members), step):
        part = members[start : start + step]
        draws = (tally.pool.draw_unit(i, n, rng) for i in part for _ in range(count))
        forests = settings.fit(list(map(tally, draws)))
        for i, own in zip(part, forests.batches(count), strict=True):
            cells = {
                "level": "author",
                "group": units["group"][i],
                "unit": units["name"][i],
                "n": n,
            }
            rows.append({**cells, "units": 1, **own.winners()[0]})
    return sorted(rows, key=lambda row: str(row["unit"]))


def _growth(tally: Tally, n: int, settings: FitSettings, seed: int) -> Iterable[Row]:
    """Refits at the common n, halved and doubled as far as the group reaches."""
    least, total = max(min(SMALLEST_N, n // 8), 1), int(tally.pool.sizes.sum())
    sizes = sorted({int(n * 2.0**k) for k in range(-30, 30) if least <= n * 2.0**k <= total})
    draws = tally.pool.draws(sizes[-1], affordable(GROWTH_DRAWS, settings.depth, sizes[-1]), seed)
    for size in sizes:
        leaves = list(map(len, settings.best_trees(tally(draw.first(size)) for draw in draws)))
        spread = {"leaves": np.mean(leaves), "fewest": min(leaves), "most": max(leaves)}
        yield {"n": size, "draws": len(draws), **spread}


def _weights(tally: Tally, draw: Draw, settings: FitSettings) -> Iterable[Row]:
    """The probability of each tree that leads, after i symbols and under the prior of all n."""
    n = int(draw.lengths.sum())
    count = max(affordable(WEIGHT_STEPS, settings.depth, n), 8)
    steps = sorted({round(i) for i in np.geomspace(max(min(100, n // 10), 1), n, count)})
    forests = settings.fit([replace(tally(draw.first(i)), n=n) for i in steps])
    for number, tree in enumerate(dict.fromkeys(forests.best), start=1):
        cells = {"tree": number, "contexts": " ".join(tree), "leaves": len(tree)}
        for i, posterior in zip(steps, forests.probabilities(tree), strict=True):
            yield {**cells, "i": i, "posterior": posterior}
