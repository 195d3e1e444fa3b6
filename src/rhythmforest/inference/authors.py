"""Distances between authors, their map, and new texts placed among them."""

from collections.abc import Sequence

import numpy as np

from rhythmforest.inference.placement import placement_tables
from rhythmforest.inference.profiles import Profile, Space, nearest, squared_distances
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import Text
from rhythmforest.stats.units import Unit, all_units

MAX_FULL_TABLE = 200
NEAREST = 5
ROWS_AT_ONCE = 256
# Between two samples of one source, the corrected square stays below this part of their noise
# about 19 times in 20. The calibration benchmark measures it.
WITHIN_NOISE = 0.6


def author_tables(texts: Sequence[Text], samples: Sequence[Text] = (), *, seed: int = 0) -> Tables:
    units = all_units(texts)
    if not units:
        return {"distances": [], "map": [], "placements": [], "placement_accuracy": []}
    profiles = {text: Profile.of(text.sequences) for text in texts if text.triples.any()}
    space = Space(
        [Profile.pooled([profiles[t] for t in unit.texts if t in profiles]) for unit in units]
    )
    return {
        "distances": _distance_rows(units, space) if len(units) > 1 else [],
        "map": _map_rows(units, space) if len(units) > 2 else [],
        **placement_tables(units, profiles, space, samples, seed),
    }


def _distance_rows(units: Sequence[Unit], space: Space) -> list[Row]:
    count = len(units) - 1 if len(units) <= MAX_FULL_TABLE else NEAREST
    rows = []
    for start in range(0, len(units), ROWS_AT_ONCE):
        chunk = squared_distances(space.points[start : start + ROWS_AT_ONCE], space.points)
        for index, raw in enumerate(chunk, start):
            noise = space.noises + space.noises[index]
            squared = raw - noise
            squared[index] = np.inf
            distance = np.sqrt(np.where(squared > WITHIN_NOISE * noise + 1e-12, squared, 0)).round(
                6
            )
            close = sorted(nearest(squared, count), key=distance.item)
            rows += [
                row(
                    "distances",
                    group=units[index].group,
                    unit=units[index].name,
                    other_group=units[other].group,
                    other_unit=units[other].name,
                    rank=rank,
                    distance=distance[other],
                    squared=squared[other],
                    uncorrected=round(np.sqrt(raw[other]), 6),
                )
                for rank, other in enumerate(close, start=1)
            ]
    return rows


def _map_rows(units: Sequence[Unit], space: Space) -> list[Row]:
    """The first two principal components. Short, noisy units have less say in the axes."""
    spread = np.median((space.points**2).sum(axis=1)) + 1e-12
    weights = 1 / (spread + space.noises + 1 / np.array([unit.n for unit in units]))
    points = space.points - np.average(space.points, axis=0, weights=weights)
    variances, axes = np.linalg.eigh((points.T * weights) @ points)
    shares = np.maximum(variances[:-3:-1], 0) / max(variances.sum(), 1e-12)
    places = (points @ axes[:, :-3:-1]).round(6)
    places *= np.sign(places[np.abs(places).argmax(axis=0), [0, 1]])
    return [
        row(
            "map",
            group=unit.group,
            unit=unit.name,
            texts=len(unit.texts),
            n=unit.n,
            year=unit.year,
            x=x,
            y=y,
            noise=np.sqrt(noise),
            x_share=round(shares[0], 6),
            y_share=round(shares[1], 6),
        )
        for unit, (x, y), noise in zip(units, places, space.noises, strict=True)
    ]
