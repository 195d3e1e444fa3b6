"""The nearest groups, authors and texts. A group's probability is fitted on held-out texts."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from math import log2, sqrt
from typing import Self

import numpy as np

from rhythmforest.model import Floats, Ints, Symbols
from rhythmforest.stats.corpus import Corpus, numbered
from rhythmforest.stats.placement.discriminants import (
    DEPTH,
    Discriminants,
    Features,
    weighted_means,
)
from rhythmforest.stats.shuffles import Z_95, generator
from rhythmforest.stats.units import units_of

NEAREST = 3
MOST_CANDIDATES = 1000  # units of each group
LOG_SCALES, SEARCH_STEPS = (-16.0, 8.0), 16  # of the search for a trial's scale
FOLDS = 12
MOST_HELD_OUT = 400
EXCERPTS = 600  # in all, for one length
MOST_EXCERPT_SYMBOLS = 4_000_000


@dataclass(frozen=True)
class Trial:
    """How held-out texts were placed: the accuracy with its 95% interval.

    `scale` turns distances into probabilities that are right as often as they claim.
    """

    cases: int
    candidates: int
    accuracy: float
    low: float
    high: float
    chance: float
    above_chance: bool
    scale: float

    @classmethod
    def of(cls, squared: Floats, truth: Ints, weights: Floats, cases: int, worth: float) -> Self:
        """The trial of excerpts at these `squared` distances (excerpts, classes).

        Their `weights` add up to 1. They come from `cases` texts, which count as `worth`
        independent ones.
        """
        count, chance = squared.shape[1], 1 / squared.shape[1]
        accuracy = round(float(weights @ (squared.argmin(axis=1) == truth)), 9)
        pull = Z_95**2 / worth  # Wilson's interval
        centre = (accuracy + pull / 2) / (1 + pull)
        margin = sqrt(pull * accuracy * (1 - accuracy) + pull**2 / 4) / (1 + pull)
        low, high = centre - margin, centre + margin
        # A few cases that are all right do not give certainty: one more might have been a guess.
        scale = _scale_for(min(accuracy, (worth + chance) / (worth + 1)), squared, weights)
        return cls(cases, count, accuracy, low, high, chance, low > chance, scale)


def probabilities(squared: Floats, scale: float) -> Floats:
    """Each class's probability, from rows of squared distances."""
    odds = np.exp(scale * (squared.min(axis=1, keepdims=True) - squared))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _scale_for(accuracy: float, squared: Floats, weights: Floats) -> float:
    """The scale at which the first candidate's mean probability is this accuracy, by bisection."""
    low, high = LOG_SCALES
    for _ in range(SEARCH_STEPS):
        middle = (low + high) / 2
        too_sure = weights @ probabilities(squared, np.exp(middle)).max(axis=1) > accuracy
        low, high = (low, middle) if too_sure else (middle, high)
    return float(np.exp(low))


@dataclass(frozen=True)
class Place:
    """A candidate at one `level`: group, author or text.

    `trial` tells how such placements do on held-out excerpts of about the same length. If the
    corpus has too few texts to hold any out, it is None, and so is the probability.
    """

    level: str
    rank: int
    group: str
    unit: str
    text_id: str
    distance: float
    probability: float | None = None
    trial: Trial | None = None


class Placer:
    """Places new texts among a corpus's groups, authors and texts, on which it is fitted once."""

    def __init__(self, corpus: Corpus, seed: int = 0) -> None:
        units = units_of(corpus)
        long = np.zeros(len(units), bool)
        for name, own in units.by_group.items():
            long[units["group"] == name] = own.is_long_enough
        units = units.take(long).longest(MOST_CANDIDATES)
        owners = units.owners[units.rows]
        self._texts, self._seed = corpus.take(units.rows), seed
        self._names = np.where(self._texts["unit"], self._texts["unit"], self._texts["text_id"])
        self._levels: dict[str, _Level] = {}
        self.trial = cache(self._trial)
        self._excerpts = cache(self._draw_excerpts)
        if not len(units):
            return
        self._features = features = Features(self._texts["symbols"].tolist())
        if not features.blocks.size:
            return
        self._means = weighted_means(features.blocks, features.texts, features.lengths, len(owners))
        groups, works = self._texts["group"], [p or n for n, p in enumerate(self._texts["pair"])]
        self._levels["group"] = _Level(
            features, groups, units["name"][owners], 1 / units["size"][owners]
        )
        self._levels["author"] = _Level(features, self._names, works, np.ones(len(owners)))

    def place(self, symbols: Symbols, language: str) -> list[Place]:
        """Every group, then the nearest authors and texts.

        There are none for too short a text, or one in a language that the corpus lacks. Authors
        get no probability: a text by none of them would still be given to one, almost surely.
        """
        if not self._levels or len(symbols) <= DEPTH or language not in self._texts["language"]:
            return []
        values, length, places = self._features.of_each([symbols]), trial_length(len(symbols)), []
        groups, ids = self._texts["group"], self._texts["text_id"]
        for name, level in self._levels.items():
            squared, trial = level.discriminants.squared_distances(values), self.trial(name, length)
            # The text may be a little longer or shorter than the trial's excerpts.
            chances = probabilities(
                squared, trial.scale * sqrt(len(symbols) / length) if trial else 0
            )
            nearest = np.argsort(squared[0], kind="stable")[: None if name == "group" else NEAREST]
            for rank, index in enumerate(nearest, start=1):
                row = int(np.argmax(level.classes == index))
                unit = "" if name == "group" else self._names[row]
                chance = float(chances[0, index]) if trial and name == "group" else None
                distance = round(sqrt(squared[0, index]), 6)
                places.append(Place(name, rank, groups[row], unit, "", distance, chance, trial))
        offsets = self._levels["author"].discriminants.locate(self._means - values)
        distances = np.linalg.norm(offsets, axis=1).round(6)
        for rank, row in enumerate(np.argsort(distances, kind="stable")[:NEAREST], start=1):
            places.append(
                Place("text", rank, groups[row], self._names[row], ids[row], distances[row])
            )
        return places

    def _trial(self, name: str, length: int | None) -> Trial | None:
        """Held-out texts placed by group or by author: whole, or in excerpts of this length."""
        level = self._levels.get(name)
        if level is None or not level.folds:
            return None
        texts = np.concatenate([held for held, _ in level.folds])
        values = self._means[:, None] if length is None else self._excerpts(length)
        squared = np.concatenate(
            [fit.squared_distances(np.concatenate(values[held])) for held, fit in level.folds]
        )
        weights, worth = level.case_weights(texts)
        each = values.shape[1]
        truth = level.classes[texts].repeat(each)
        return Trial.of(squared, truth, weights.repeat(each) / each, len(texts), worth)

    def _draw_excerpts(self, length: int) -> Floats:
        """The values of excerpts from the held-out texts, shape (texts, excerpts, cells)."""
        held = sorted({i for lv in self._levels.values() for texts, _ in lv.folds for i in texts})
        count = max(min(EXCERPTS, MOST_EXCERPT_SYMBOLS // length) // len(held), 1)
        rng, excerpts = generator(self._seed, "excerpts", length), []
        for index in held:
            codes = self._texts["symbols"][index]
            starts = rng.integers(max(len(codes) - length, 0) + 1, size=count).tolist()
            excerpts += [codes[start : start + length] for start in starts]
        values = np.zeros((len(self._texts), count, self._means.shape[1]))
        values[held] = self._features.of_each(excerpts).reshape(len(held), count, -1)
        return values


def trial_length(n: int) -> int:
    """The length of the excerpts by which a text of n symbols is judged: a power of two."""
    return 1 << round(log2(n))


class _Level:
    """Placing among groups, or among authors.

    Each text has a class, a weight in that class's centre, and a case. The texts of one case are
    held out together.
    """

    def __init__(
        self,
        features: Features,
        classes: Iterable[str],
        cases: Iterable[Hashable],
        weights: Floats,
    ) -> None:
        self._features, self._weights = features, weights
        self.classes, self._cases = numbered(classes), numbered(cases)
        self.discriminants = self._fit_without(np.zeros(0, np.int64))

    @cached_property
    def folds(self) -> list[tuple[Ints, Discriminants]]:
        """Sets of held-out texts, each with the discriminants of all the other texts."""
        classes, cases = np.unique([self.classes, self._cases], axis=1)
        testable = np.bincount(classes)[classes] > 1
        if len(set(classes[testable])) < 2:
            return []
        rank_in_class = np.arange(len(classes)) - classes.searchsorted(classes)
        most_per_class = max(MOST_HELD_OUT // len(set(classes[testable])), 2)
        stride = np.ceil(np.bincount(classes)[classes] / most_per_class)
        chosen = np.flatnonzero(testable & (rank_in_class % stride == 0))[:MOST_HELD_OUT]
        # Dealt out class by class, so that a fold takes as little as it can from each.
        dealt = list(dict.fromkeys(cases[chosen].tolist()))
        folds = []
        for fold in range(min(FOLDS, len(dealt))):
            held = np.isin(self._cases, dealt[fold::FOLDS])
            if set(self.classes[~held]) == set(classes):
                texts = np.flatnonzero(held)
                folds.append((texts, self._fit_without(texts)))
        return folds

    def case_weights(self, texts: Ints) -> tuple[Floats, float]:
        """Weights for these texts under which classes count equally, and so do a class's cases.

        With them comes the number of independent cases that they are worth.
        """
        (classes, _), case, sizes = np.unique(
            [self.classes[texts], self._cases[texts]],
            axis=1,
            return_inverse=True,
            return_counts=True,
        )
        shares = 1 / np.bincount(classes)[classes] / len(set(classes))
        return (shares / sizes)[case.ravel()], float(1 / (shares @ shares))

    def _fit_without(self, texts: Ints) -> Discriminants:
        owners = self._features.texts
        weights = self._weights[owners] * self._features.lengths
        return Discriminants(self._features, self.classes[owners], weights, ~np.isin(owners, texts))
