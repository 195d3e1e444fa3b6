"""The winning trees at equal n, their branches' support, their growth and their weights."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from rhythmforest.model import RHYTHM, inner_nodes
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
from rhythmforest.stats.sampling.forests import FitSettings, Leaves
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
    units = units_of(corpus)
    n, compared = common_size(units.main_groups)
    authors = units.take(units.is_long_enough).longest(MOST_AUTHORS // max(len(units.by_group), 1))
    trees, author_trees, growth, weights, branches = [], [], [], [], []
    for name, own in units.main_groups.items():
        tally = Tally(pool_of(own), fitting.depth)
        author_trees += _author_trees(tally, authors, fitting, seed)
        if name not in compared:
            continue
        cells = {"group": name, "n": n, "units": len(tally.pool.units)}
        draws = tally.pool.draws(n, affordable(DRAWS, fitting.depth, n), seed)
        forests = fitting.fit(list(map(tally, draws)))
        best, winners = forests.best, forests.winners(top=5)
        del forests  # which may be large
        trees += [{"level": "group", **cells, **winner} for winner in winners]
        typical = [" ".join(tree) for tree in best].index(winners[0]["contexts"])
        weights += [cells | row for row in _weights(tally, draws[typical], fitting)]
        growth += [cells | row for row in _growth(tally, n, fitting, seed)]
        branches.append((cells, best[typical], best, _resampled_trees(tally, n, fitting, seed)))
    nodes = RHYTHM.in_order(
        _splits(tree for *_, best, others in branches for tree in best + others)
    )
    support = [own[0] | row for own in branches for row in _support(nodes, *own[1:])]
    trees += author_trees
    return {"equal_n": trees, "support": support, "growth": growth, "weights": weights}


def _resampled_trees(tally: Tally, n: int, settings: FitSettings, seed: int) -> list[Leaves]:
    if len(tally.pool.units) < 2:
        return []
    rng, count = generator(seed, "support"), affordable(RESAMPLES, settings.depth, n)
    return settings.best_trees(tally(tally.pool.draw_resampled(n, rng)) for _ in range(count))


def _support(
    nodes: Iterable[str], winner: Leaves, drawn: list[Leaves], resampled: list[Leaves]
) -> Iterable[Row]:
    """How often each node is split: in the best trees of draws of sentences, and of authors."""
    in_tree, in_drawn, in_resampled = map(_splits, ([winner], drawn, resampled))
    for node in nodes:
        row = {"context": node, "in_tree": node in in_tree, "share": in_drawn[node] / len(drawn)}
        support = in_resampled[node] / len(resampled) if resampled else None
        yield row | {"support": support, "resamples": len(resampled)}


def _splits(trees: Iterable[Leaves]) -> Counter[str]:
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
            cells = {"level": "author", "group": units["group"][i], "unit": units["name"][i]}
            rows.append({**cells, "n": n, "units": 1, **own.winners()[0]})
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
