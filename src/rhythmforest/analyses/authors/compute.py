"""The distances between units, their map, and the contexts in which each author stands out."""

from collections.abc import Iterator, Sequence

import numpy as np

from rhythmforest.analyses.authors.contexts import distinctive_contexts
from rhythmforest.analyses.authors.space import Space
from rhythmforest.model import Ints
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.placement.maps import Map
from rhythmforest.stats.sampling.sizes import candidates
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.tables import Rows, Tables

MAX_FULL_TABLE = 200
NEAREST = 5
PAIRS_AT_ONCE = 100_000
# Between two samples of one source, the corrected square stays below this part of their noise
# about 19 times in 20.
WITHIN_NOISE = 0.6


def compute(corpus: Corpus) -> Tables:
    groups = group_units(corpus.texts)
    units = [unit for members in groups.values() for unit in members]
    contexts = [row for members in groups.values() for row in distinctive_contexts(members)]
    tables: dict[str, Rows] = {
        "distances": [],
        "map": [],
        "map_axes": [],
        "author_contexts": contexts,
    }
    if len(units) > 1:
        space = Space(units)
        tables["distances"] = _distances(units, set(candidates(groups)), space)
        if len(units) > 2 and len(space.triples) > 1:
            tables["map"], tables["map_axes"] = _map(units, space)
    return tables


def _distances(units: Sequence[Unit], compared: set[Unit], space: Space) -> Rows:
    count = len(units) - 1 if len(units) <= MAX_FULL_TABLE else NEAREST
    others = np.flatnonzero([unit in compared for unit in units])
    first = np.repeat(np.arange(len(units)), count)
    second = np.concatenate(list(_nearest(space, others, count))).ravel()
    raw = ((space.points[first] - space.points[second]) ** 2).sum(axis=1)
    noise = space.noises[first] + space.noises[second]
    squared = raw - noise
    distance = np.sqrt(np.where(squared > WITHIN_NOISE * noise + 1e-12, squared, 0)).round(6)
    order = np.lexsort((second, squared.round(11), distance, first))
    groups, names = np.array([(unit.group, unit.name) for unit in units], object).T
    return {
        "group": groups[first],
        "unit": names[first],
        "other_group": groups[second[order]],
        "other_unit": names[second[order]],
        "rank": np.arange(len(first)) % count + 1,
        "distance": distance[order],
        "squared": squared[order].round(11),
        "uncorrected": np.sqrt(raw[order]).round(6),
    }


def _nearest(space: Space, others: Ints, count: int) -> Iterator[Ints]:
    """Each unit's `count` nearest among `others`, for a few units at a time."""
    points = space.points[others]
    # A unit's own square and noise add the same to all its distances, and are left out.
    offsets = (points**2).sum(axis=1) - space.noises[others]
    step = max(PAIRS_AT_ONCE // len(others), 1)
    for start in range(0, len(space.points), step):
        squared = offsets - 2 * space.points[start : start + step] @ points.T
        squared[np.arange(start, start + len(squared))[:, None] == others] = np.inf
        yield others[np.argpartition(squared.round(11), count - 1)[:, :count]]


def _map(units: Sequence[Unit], space: Space) -> tuple[Rows, Rows]:
    """The units' places, and the ends of the axes. Short, noisy units have less say in those."""
    sizes = np.array([unit.n for unit in units])
    weights = 1 / (np.median((space.points**2).sum(axis=1)) + space.noises + 1 / sizes)
    flat = Map.of(space.points, weights)
    known = [
        {"group": u.group, "unit": u.name, "texts": len(u.texts), "n": u.n, "year": u.year}
        for u in units
    ]
    noises = np.sqrt(space.noises).round(6)
    rows = zip(known, noises, flat.places(space.points), strict=True)
    places = [unit | place | {"noise": noise} for unit, noise, place in rows]
    return places, flat.ends(space.triples)
