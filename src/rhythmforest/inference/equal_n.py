"""Forests of groups and of authors at equal n, since trees grow with n."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from rhythmforest.inference.sampling import Draw, Pool, Tally
from rhythmforest.stats.shuffles import generator
from rhythmforest.inference.sizes import DRAWS, affordable, common_size, long_enough, round_down
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import STANDARD, FitSettings, Text
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.inference.winners import tree_cells, winners
from rhythmforest.model import Forest, inner_nodes
from rhythmforest.model.trees.contexts import in_order

RESAMPLES = 200
AUTHOR_DRAWS = 10
AUTHOR_FITS = 500
GROWTH_DRAWS = 10
WEIGHT_STEPS = 40
SMALLEST_N = 1000


def tree_tables(
    texts: Sequence[Text], *, settings: FitSettings = STANDARD, seed: int = 0
) -> Tables:
    settings = replace(settings, top=1)
    groups = group_units(texts)
    n, compared = common_size(groups)
    authors = set(long_enough([unit for units in groups.values() for unit in units]))
    tables: Tables = {"equal_n": [], "growth": [], "weights": []}
    author_rows, branches = [], {}
    for name, units in groups.items():
        if not units:
            continue
        tally = Tally(Pool(units), settings.depth)
        author_rows += _author_rows(tally, authors, settings, seed)
        if name not in compared:
            continue
        draws = tally.pool.draws(n, affordable(DRAWS, settings.depth, n), seed)
        forests = [settings.fit(tally(draw)) for draw in draws]
        found = winners(forests, top=5)
        cells = {"level": "group", "group": name, "unit": "", "units": len(units)}
        tables["equal_n"] += [row("equal_n", **cells, **tree) for tree in found]
        best = [" ".join(forest.best.contexts) for forest in forests]
        typical = draws[best.index(found[0]["contexts"])]
        tables["weights"] += _weight_rows(name, tally, typical, settings)
        tables["growth"] += _growth_rows(name, tally, n, settings, seed)
        resampled = [forest.best.contexts for forest in _resampled(tally, n, settings, seed)]
        branches[name] = (inner_nodes(found[0]["contexts"]), best, resampled)
    tables["equal_n"] += author_rows
    every = [tree for _, drawn, resampled in branches.values() for tree in (*drawn, *resampled)]
    nodes = in_order(_splits(every))
    tables["support"] = [
        found
        for name, trees in branches.items()
        for found in _support_rows(
            {"group": name, "n": n, "units": len(groups[name])}, nodes, *trees
        )
    ]
    return tables


def _splits(trees: Iterable[Iterable[str]]) -> Counter[str]:
    return Counter(node for tree in trees for node in inner_nodes(tree))


def _resampled(tally: Tally, n: int, settings: FitSettings, seed: int) -> Iterable[Forest]:
    rng = generator(seed, 2, 2)
    for _ in range(affordable(RESAMPLES, settings.depth, n) if len(tally.pool.units) > 1 else 0):
        yield settings.fit(tally(tally.pool.draw_resampled(n, rng)))


def _support_rows(
    cells: Row,
    nodes: Sequence[str],
    in_tree: set[str],
    drawn: Sequence[Iterable[str]],
    resampled: Sequence[Iterable[str]],
) -> list[Row]:
    by_sentences, by_authors = _splits(drawn), _splits(resampled)
    return [
        row(
            "support",
            **cells,
            context=node,
            in_tree=node in in_tree,
            share=by_sentences[node] / len(drawn),
            support=by_authors[node] / len(resampled) if resampled else None,
            resamples=len(resampled),
        )
        for node in nodes
    ]


def _author_rows(tally: Tally, authors: set[Unit], settings: FitSettings, seed: int) -> list[Row]:
    n = round_down(min(unit.n for unit in authors))
    count = affordable(max(min(AUTHOR_DRAWS, AUTHOR_FITS // len(authors)), 1), settings.depth, n)
    rows = []
    for index, unit in enumerate(tally.pool.units):
        if unit in authors:
            rng = generator(seed, 2, 3)
            draws = [tally.pool.draw_unit(index, n, rng) for _ in range(count)]
            tree = winners([settings.fit(tally(draw)) for draw in draws])[0]
            cells = {"level": "author", "group": unit.group, "unit": unit.name, "units": 1}
            rows.append(row("equal_n", **cells, **tree))
    return sorted(rows, key=lambda found: found["unit"])


def _growth_rows(name: str, tally: Tally, n: int, settings: FitSettings, seed: int) -> list[Row]:
    """Refits at the common n, halved and doubled as far as the group reaches."""
    total = int(tally.pool.sizes.sum())
    least = max(min(SMALLEST_N, n // 8), 1)
    sizes = sorted({int(n * 2.0**k) for k in range(-30, 30) if least <= n * 2.0**k <= total})
    draws = tally.pool.draws(sizes[-1], affordable(GROWTH_DRAWS, settings.depth, sizes[-1]), seed)
    rows = []
    for size in sizes:
        leaves = [len(settings.fit(tally(draw.first(size))).best.contexts) for draw in draws]
        spread = {"leaves": fmean(leaves), "fewest": min(leaves), "most": max(leaves)}
        rows.append(row("growth", group=name, n=size, draws=len(draws), **spread))
    return rows


def _weight_rows(name: str, tally: Tally, draw: Draw, settings: FitSettings) -> list[Row]:
    """The counts of the first i symbols, under the prior of all n."""
    n = int(draw.lengths.sum())
    count = max(affordable(WEIGHT_STEPS, settings.depth, n), 8)
    steps = np.unique(
        np.geomspace(max(min(100, n // 10), 1), n, count).round().astype(int)
    ).tolist()
    forests = [settings.fit(replace(tally(draw.first(i)), n=n)) for i in steps]
    leaders = dict.fromkeys(forest.best.contexts for forest in forests)
    return [
        row(
            "weights",
            group=name,
            n=n,
            i=i,
            tree=number,
            **tree_cells(tree),
            posterior=forest.probability(tree),
        )
        for number, tree in enumerate(leaders, start=1)
        for i, forest in zip(steps, forests, strict=True)
    ]
