"""Placing a text against groups and authors, and how often that is right on held-out texts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log2, sqrt
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from rhythmforest.inference.profiles import Profile, Space, nearest, squared_distances
from rhythmforest.stats.shuffles import generator, numbered
from rhythmforest.inference.sizes import long_enough
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import Text
from rhythmforest.stats.units import Unit
from rhythmforest.model.symbols import Floats

NEAREST_AUTHORS = 3
EXCERPTS = 6
MAX_CASES = 200
Z_95 = 1.96

Scores = dict[str | Unit, list[float]]  # the share placed rightly, for each case of each class


def placement_tables(
    units: Sequence[Unit],
    profiles: Mapping[Text, Profile],
    space: Space,
    samples: Sequence[Text],
    seed: int,
) -> Tables:
    placer = _Placer(units, profiles, space, seed)
    placed = sorted((s for s in samples if s.triples.any()), key=lambda sample: sample.text_id)
    lengths = {sample: 2 ** round(log2(sample.n)) for sample in placed}
    accuracy = {
        (level, length): row("placement_accuracy", level=level, n=length, **cells)
        for length in (None, *sorted(set(lengths.values())))
        for level, cells in placer.accuracies(length)
    }
    rows = []
    for sample in placed:
        for place in placer.place(Profile.of(sample.sequences)):
            # A sample longer than every held-out text is placed at least as well as they are.
            known = accuracy.get((place["level"], lengths[sample]))
            known = known or accuracy.get((place["level"], None), {})
            trust = {key: known.get(key) for key in ("accuracy", "chance", "above_chance")}
            rows.append(row("placements", sample=sample.text_id, n=sample.n, **place, **trust))
    return {"placements": rows, "placement_accuracy": list(accuracy.values())}


class _Placer:
    """Distances are corrected for the candidates' sizes; a text's own noise is the same to all."""

    def __init__(
        self, units: Sequence[Unit], profiles: Mapping[Text, Profile], space: Space, seed: int
    ) -> None:
        self.units, self.profiles, self.space, self.seed = units, profiles, space, seed
        self.groups = list(dict.fromkeys(unit.group for unit in units))
        self.labels = numbered([unit.group for unit in units])
        self.people = numbered([unit.author or unit for unit in units])
        candidates = set(long_enough(units))
        self.barred = np.array([0 if unit in candidates else np.inf for unit in units])
        ones = np.ones(len(units))
        self.moments = np.column_stack(
            [ones, space.noises, (space.points**2).sum(axis=1), space.points]
        )
        self.totals = np.zeros((len(self.groups), self.moments.shape[1]))
        np.add.at(self.totals, self.labels, self.moments)

    def place(self, profile: Profile) -> Iterator[Row]:
        point, _ = self.space.locate([profile])
        to_groups, to_units = self._to_groups(point)[0], self._to_units(point)[0]
        for rank, index in enumerate(nearest(to_groups, len(self.groups)), start=1):
            yield _place("group", rank, self.groups[index], "", to_groups[index])
        count = min(NEAREST_AUTHORS, int(np.isfinite(to_units).sum()))
        for rank, index in enumerate(nearest(to_units, count), start=1):
            unit = self.units[index]
            yield _place("author", rank, unit.group, unit.name, to_units[index])

    def accuracies(self, length: int | None) -> Iterator[tuple[str, Row]]:
        """On whole units or texts, or on excerpts of this length."""
        groups: Scores = defaultdict(list)
        authors: Scores = defaultdict(list)
        rng = generator(self.seed, 3, 1)
        order = sorted(range(len(self.units)), key=lambda index: self.units[index].content)
        for index in rng.permutation(order).tolist():
            unit = self.units[index]
            texts = [text for text in unit.texts if text in self.profiles]
            usable = [text for text in texts if length is None or text.n >= length]
            if (
                usable
                and self.totals[self.labels[index], 0] > 1
                and len(groups[unit.group]) < MAX_CASES
            ):
                distances = self._to_groups(self._points(usable, length, rng), without=index)
                groups[unit.group].append(
                    _hits(distances, np.arange(len(self.groups)) == self.labels[index])
                )
            if len(texts) > 1 and not self.barred[index] and len(authors) < MAX_CASES:
                for text in usable[:EXCERPTS]:
                    points = self._points([text], length, rng)
                    rest = Profile.pooled([self.profiles[t] for t in texts if t is not text])
                    centre, noise = self.space.locate([rest])
                    distances = self._to_units(points)
                    distances[:, index] = squared_distances(points, centre)[:, 0] - noise
                    authors[unit].append(_hits(distances, self.people == self.people[index]))
        if len(groups) > 1:
            worth = len(groups) ** 2 / sum(1 / len(scores) for scores in groups.values())
            yield "group", _accuracy(groups, worth, len(self.groups))
        candidates = len(set(self.people[self.barred == 0].tolist()))
        if authors and candidates > 1:
            yield "author", _accuracy(authors, len(authors), candidates)

    def _points(
        self, texts: Sequence[Text], length: int | None, rng: np.random.Generator
    ) -> Floats:
        if length is None:
            return self.space.locate([Profile.pooled([self.profiles[text] for text in texts])])[0]
        excerpts = []
        for choice in rng.integers(len(texts), size=EXCERPTS):
            sequence = max(texts[choice].sequences, key=len)
            start = int(rng.integers(max(len(sequence) - length, 0) + 1))
            excerpts.append(Profile.of([sequence[start : start + length]]))
        return self.space.locate(excerpts)[0]

    def _to_units(self, points: Floats) -> Floats:
        corrections = self.barred - self.space.noises
        return np.asarray(squared_distances(points, self.space.points) + corrections)

    def _to_groups(self, points: Floats, without: int | None = None) -> Floats:
        """To each group's mean unit, less that mean's own error. `without` holds an author out."""
        totals = self.totals.copy()
        if without is not None:
            same = self.people == self.people[without]
            np.subtract.at(totals, self.labels[same], self.moments[same])
        sizes = np.maximum(totals[:, 0], 1)
        centres = totals[:, 3:] / sizes[:, None]
        scatter = totals[:, 2] / sizes - (centres**2).sum(axis=1)
        errors = np.where(sizes > 1, scatter / np.maximum(sizes - 1, 1), totals[:, 1])
        errors[totals[:, 0] == 0] = -np.inf
        return np.asarray(squared_distances(points, centres) - errors)


def _place(level: str, rank: int, group: str, unit: str, squared: float) -> Row:
    distance = round(sqrt(max(squared, 0)), 6)
    return {"level": level, "rank": rank, "group": group, "unit": unit, "distance": distance}


def _hits(distances: Floats, right: NDArray[np.bool_]) -> float:
    return fmean(right[nearest(each, 1)[0]] for each in distances)


def _accuracy(scores: Scores, worth: float, candidates: int) -> Row:
    """Classes weigh equally. The interval is Wilson's, for `worth` independent cases."""
    accuracy = fmean(fmean(cases) for cases in scores.values())
    pull = Z_95**2 / worth
    centre = (accuracy + pull / 2) / (1 + pull)
    margin = sqrt(pull * accuracy * (1 - accuracy) + pull**2 / 4) / (1 + pull)
    return {
        "cases": sum(map(len, scores.values())),
        "candidates": candidates,
        "accuracy": accuracy,
        "low": centre - margin,
        "high": centre + margin,
        "chance": 1 / candidates,
        "above_chance": centre - margin > 1 / candidates,
    }
