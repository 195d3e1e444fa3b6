"""The distances between units, their map, and the contexts in which each author stands out."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from rhythmforest.model import RHYTHM, Floats, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.counting import frequencies
from rhythmforest.stats.placement.maps import Map
from rhythmforest.stats.sampling.blocks import Blocks
from rhythmforest.stats.units import Units, units_of
from rhythmforest.tables import Row, Rows, Tables, as_rows

MOST_MAPPED = 2000  # units, shared equally among the groups: the longest of each
MAX_FULL_TABLE = 200
NEAREST = 5
PAIRS_AT_ONCE, TEXTS_AT_ONCE = 100_000, 200
# Between two samples of one source, the corrected square stays below this part of their noise
# about 19 times in 20.
WITHIN_NOISE = 0.6
BLOCKS, FEWEST_BLOCKS, SHORTEST_BLOCK = 256, 8, 16  # to a text, for measuring its noise
RARE = 0.002  # added to each frequency, so that no rare triple dominates a distance
FEWEST_OCCURRENCES = 30  # of a context, for an author's rates there to count
FEWEST_OTHERS, MOST_CONTEXTS = 3, 3


def map_authors(corpus: Corpus) -> Tables:
    """Measure the distances between the units, map them, and say what sets each author apart."""
    every = units_of(corpus)
    units = every.take(np.sort(every.longest(MOST_MAPPED // max(len(every.by_group), 1))["number"]))
    contexts = [row for own in units.by_group.values() for row in distinctive_contexts(own)]
    tables: dict[str, Rows] = {"distances": [], "map": [], "map_axes": []}
    if len(units) > 1:
        space = Space(units)
        tables["distances"] = _distances(units, space)
        if len(units) > 2 and len(space.triples) > 1:
            tables["map"], tables["map_axes"] = _map(units, space)
    return tables | {"author_contexts": contexts}


class Space:
    """Units as points, whose distances can be corrected for sampling noise.

    A distance is ½·√Σ (a − b)²/f over the `triples` that occur, with f the mean frequency. That is
    a little more than the total variation, and sampling noise can be subtracted from its square
    without bias. `noises` has the squared distance by which noise moves each point.
    """

    def __init__(self, units: Units) -> None:
        shares = frequencies(units["triples"])
        mean = shares.mean(axis=0)
        self.triples = np.flatnonzero(mean)
        scale = 0.5 / np.sqrt(mean[self.triples] + RARE)
        self.points = (shares - mean)[:, self.triples] * scale

        rows = units.rows[units.corpus["triples"][units.rows].any(axis=1)]
        texts, counts = units.corpus["symbols"][rows].tolist(), units.corpus["triples"][rows]
        parts = (slice(i, i + TEXTS_AT_ONCE) for i in range(0, len(texts), TEXTS_AT_ONCE))
        variances = [_variances(texts[p], counts[p][:, self.triples], self.triples) for p in parts]
        noises, sizes = np.concatenate(variances) @ scale**2, counts.sum(axis=1, dtype=np.float64)
        owners = units.owners[rows]
        self.noises = np.bincount(owners, noises * sizes**2) / np.bincount(owners, sizes) ** 2


def _variances(texts: Sequence[Symbols], counts: Ints, triples: Ints) -> Floats:
    """The sampling variance of each text's frequencies, shape (texts, triples).

    It is measured between blocks of sentences, since triples overlap and come in clusters.
    """
    blocks = Blocks(texts, np.array([max(len(text) // BLOCKS, SHORTEST_BLOCK) for text in texts]))
    table, owners, shares = blocks.count(2, triples), blocks.sequence, frequencies(counts)
    lengths = table.sum(axis=1, dtype=np.float64)
    totals, squares, filled = (np.bincount(owners, w) for w in (lengths, lengths**2, lengths > 0))
    deviations = (table - lengths[:, None] * shares[owners]) ** 2
    scatter = np.add.reduceat(deviations, owners.searchsorted(np.arange(len(texts))))
    between_blocks = scatter / np.maximum(totals**2 - squares, 1)[:, None]
    binomial = shares * (1 - shares) / np.maximum(totals - 1, 1)[:, None]
    return np.where(filled[:, None] < FEWEST_BLOCKS, binomial, between_blocks)


def _distances(units: Units, space: Space) -> Rows:
    count = len(units) - 1 if len(units) <= MAX_FULL_TABLE else NEAREST
    first = np.repeat(np.arange(len(units)), count)
    second = np.concatenate(list(_nearest(space, count))).ravel()
    raw = ((space.points[first] - space.points[second]) ** 2).sum(axis=1)
    noise = space.noises[first] + space.noises[second]
    squared = raw - noise
    distance = np.sqrt(np.where(squared > WITHIN_NOISE * noise + 1e-12, squared, 0)).round(6)
    order = np.lexsort((second, squared.round(11), distance, first))
    return {
        "group": units["group"][first],
        "unit": units["name"][first],
        "other_group": units["group"][second[order]],
        "other_unit": units["name"][second[order]],
        "rank": np.arange(len(first)) % count + 1,
        "distance": distance[order],
        "squared": squared[order].round(11),
        "uncorrected": np.sqrt(raw[order]).round(6),
    }


def _nearest(space: Space, count: int) -> Iterator[Ints]:
    """Each unit's `count` nearest, for a few units at a time."""
    points = space.points
    # A unit's own square and noise add the same to all its distances, and are left out.
    offsets = (points**2).sum(axis=1) - space.noises
    step = max(PAIRS_AT_ONCE // len(points), 1)
    for start in range(0, len(points), step):
        squared = offsets - 2 * points[start : start + step] @ points.T
        np.fill_diagonal(squared[:, start:], np.inf)
        yield np.argpartition(squared.round(11), count - 1)[:, :count]


def _map(units: Units, space: Space) -> tuple[Rows, Rows]:
    """The units' places, and the ends of the axes. Short, noisy units have less say in those."""
    weights = 1 / (np.median((space.points**2).sum(axis=1)) + space.noises + 1 / units["size"])
    flat = Map.of(space.points, weights)
    known: dict[str, Iterable[object]] = {
        "group": units["group"],
        "unit": units["name"],
        "texts": map(len, units["texts"]),
        "n": units["size"],
        "year": units["year"],
        "noise": np.sqrt(space.noises).round(6),
    }
    rows = zip(as_rows(known), flat.places(space.points), strict=True)
    return [unit | place for unit, place in rows], flat.ends(space.triples)


def distinctive_contexts(units: Units) -> Iterator[Row]:
    """For each author among one group's units, the rates that lie furthest from the others' mean.

    The distance is in standard deviations of the others, widened by the author's sampling noise.
    """
    counts = units["run_on"].reshape(len(units), RHYTHM.size**2, RHYTHM.size)
    totals = counts.sum(axis=2, keepdims=True)
    known = totals >= FEWEST_OCCURRENCES
    rates = frequencies(counts) * known
    others = known.sum(axis=0) - known
    means = (rates.sum(axis=0) - rates) / np.maximum(others, 1)
    scatter = np.maximum((rates**2).sum(axis=0) - rates**2 - others * means**2, 0)
    variances = scatter / np.maximum(others - 1, 1) + means * (1 - means) / np.maximum(totals, 1)
    testable = known & (others >= FEWEST_OTHERS) & (variances > 1e-12)
    deviations = np.where(testable, (rates - means) / np.sqrt(np.maximum(variances, 1e-12)), 0)
    # If only two symbols may follow, they deviate equally: the commoner than usual is told.
    strength = np.abs(deviations).round(6) + 1e-7 * (deviations > 0)
    for index in np.flatnonzero(units["kind"] == "author").tolist():
        strongest = np.argsort(-strength[index].max(axis=1), kind="stable")[:MOST_CONTEXTS]
        for rank, context in enumerate(strongest.tolist(), start=1):
            cell = index, context, int(strength[index, context].argmax())
            if testable[cell]:
                yield {
                    "group": units["group"][index],
                    "unit": units["name"][index],
                    "rank": rank,
                    "context": RHYTHM.decode(context, 2),
                    "symbol": str(cell[2]),
                    "rate": rates[cell],
                    "others": others[index, context, 0],
                    "others_mean": means[cell],
                    "deviations": round(deviations[cell], 6),
                }
