"""The distances between the four languages, their map, and which variety lies nearer to which."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.counting import frequencies
from rhythmforest.stats.placement.maps import Map
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import Units, units_of
from rhythmforest.tables import Row, Rows, Tables

GROUPS = ("EP", "BP", "English", "Spanish")
TABLES = ("language_distances", "language_nearness", "language_map", "language_axes")
RESAMPLES = 2000
FEWEST_STORIES = 20  # with fewer, a bootstrap interval is too narrow


def compare_languages(corpus: Corpus, seed: int) -> Tables:
    """Only stories that are in all four groups count. Without any, the tables are empty."""
    units = _stories(units_of(corpus))
    if not (count := len(units) // len(GROUPS)):
        return dict.fromkeys(TABLES, ())
    shares = frequencies(units["run_on"])
    by_story = shares.reshape(count, len(GROUPS), -1)
    means = by_story.mean(axis=0)
    distances = [
        {"group_a": a, "group_b": b, "stories": count, "distance": _distance(means, a, b)}
        for a, b in combinations(GROUPS, 2)
    ]
    flat = Map.of(means, np.ones(len(GROUPS)))
    names = [(group, "") for group in GROUPS] + [*zip(units["group"], units["name"], strict=True)]
    places = flat.places(np.concatenate([means, shares]))
    points = [{"group": g, "story": s} | place for (g, s), place in zip(names, places, strict=True)]
    axes = flat.ends(np.arange(shares.shape[1]))
    rows: list[Rows] = [distances, list(_nearness(by_story, seed)), points, axes]
    return dict(zip(TABLES, rows, strict=True))


def _stories(units: Units) -> Units:
    """Each whole story's versions in the order of GROUPS, sorted so that names decide no draw."""
    versions: dict[str, dict[str, int]] = defaultdict(dict)
    for number in np.flatnonzero(units["kind"] == "pair").tolist():
        versions[units["name"][number]][units["group"][number]] = number
    stories = [[own[g] for g in GROUPS] for own in versions.values() if own.keys() >= set(GROUPS)]
    stories.sort(key=lambda story: units["rank"][story].tolist())
    return units.take([number for story in stories for number in story])


def _distance(means: Floats, a: str, b: str) -> Floats:
    """The total variation between two groups' means, which have shape (..., groups, triples)."""
    difference = means[..., GROUPS.index(a), :] - means[..., GROUPS.index(b), :]
    return np.asarray(np.abs(difference).sum(axis=-1) / 2).round(9)


def _nearness(by_story: Floats, seed: int) -> Iterator[Row]:
    """How much nearer EP lies to each yardstick than BP does.

    The interval resamples whole stories, so that the versions of one stay together.
    """
    count, rng = len(by_story), generator(seed, "stories")
    by_story = by_story[..., by_story.any(axis=(0, 1))]
    times = (np.bincount(rng.integers(count, size=count), None, count) for _ in range(RESAMPLES))
    flat = by_story.reshape(count, -1) / count
    resampled = np.array([each @ flat for each in times]).reshape(RESAMPLES, len(GROUPS), -1)
    for yardstick in GROUPS[2:]:
        ep, bp = (_distance(by_story.mean(axis=0), variety, yardstick) for variety in GROUPS[:2])
        leads = _distance(resampled, "BP", yardstick) - _distance(resampled, "EP", yardstick)
        low, high = np.quantile(leads, [0.025, 0.975]) if count >= FEWEST_STORIES else [np.nan] * 2
        yield {
            "yardstick": yardstick,
            "stories": count,
            "distance_ep": ep,
            "distance_bp": bp,
            "difference": bp - ep,
            "low": low,
            "high": high,
            "nearer": "EP" if low > 0 else "BP" if high < 0 else "",
        }
