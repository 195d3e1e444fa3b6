"""The nearest groups, authors and texts, with probabilities fitted on held-out texts."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import log2, sqrt

import numpy as np

from rhythmforest.model import Floats, Ints, Symbols
from rhythmforest.stats.placement.calibration import Trial, probabilities
from rhythmforest.stats.placement.discriminants import (
    DEPTH,
    Discriminants,
    Features,
    weighted_means,
)
from rhythmforest.stats.sampling.sizes import candidates, long_enough
from rhythmforest.stats.shuffles import generator, numbered
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import group_units

NEAREST = 3
FOLDS = 12
MOST_HELD_OUT = 400
EXCERPTS = 600  # in all, for one length
MOST_EXCERPT_SYMBOLS = 4_000_000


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
    """Fitted once on a corpus's texts; it can then place any number of new ones."""

    def __init__(self, texts: Sequence[Text], seed: int = 0) -> None:
        units = candidates({name: long_enough(own) for name, own in group_units(texts).items()})
        owned = [(unit, text) for unit in units for text in unit.texts if text.n]
        self._texts, self._seed = [text for _, text in owned], seed
        self._levels: dict[str, _Level] = {}
        self.trial = cache(self._trial)
        self._excerpts = cache(self._draw_excerpts)
        if not owned:
            return
        self._features = features = Features(self._texts)
        if not features.blocks.size:
            return
        self._means = weighted_means(features.blocks, features.texts, features.lengths, len(owned))
        self._levels["group"] = _Level(
            features,
            classes=[text.group for text in self._texts],
            cases=[unit.name for unit, _ in owned],
            weights=np.array([1 / unit.n for unit, _ in owned]),
        )
        self._levels["author"] = _Level(
            features,
            classes=[text.author or text.text_id for text in self._texts],
            cases=[text.pair or text for text in self._texts],
            weights=np.ones(len(owned)),
        )

    def place(self, sequences: Sequence[Symbols]) -> list[Place]:
        """Every group, then the nearest authors and texts. Nothing if there is too little text."""
        if not self._levels or max(map(len, sequences), default=0) <= DEPTH:
            return []
        values, n = self._features.of_text(sequences), sum(map(len, sequences))
        length, places = trial_length(n), []
        for name, level in self._levels.items():
            squared = level.discriminants.squared_distances(values)
            trial = self.trial(name, length)
            # The text may be a little longer or shorter than the trial's excerpts.
            chances = probabilities(squared, trial.scale * sqrt(n / length) if trial else 0)[0]
            nearest = np.argsort(squared[0], kind="stable")[: None if name == "group" else NEAREST]
            for rank, index in enumerate(nearest, start=1):
                text = self._texts[int(np.argmax(level.classes == index))]
                unit = "" if name == "group" else text.author or text.text_id
                chance = float(chances[index]) if trial else None
                distance = round(sqrt(squared[0, index]), 6)
                places.append(Place(name, rank, text.group, unit, "", distance, chance, trial))
        offsets = self._levels["author"].discriminants.locate(self._means - values)
        distances = np.linalg.norm(offsets, axis=1).round(6)
        for rank, index in enumerate(np.argsort(distances, kind="stable")[:NEAREST], start=1):
            text = self._texts[index]
            unit = text.author or text.text_id
            places.append(Place("text", rank, text.group, unit, text.text_id, distances[index]))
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
            codes = max(self._texts[index].sequences, key=len)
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
        classes: Sequence[str],
        cases: Sequence[Hashable],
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
