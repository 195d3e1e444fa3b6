"""Which units a test may exchange, and what it compares them by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import factorial, prod
from operator import attrgetter
from typing import Self

import numpy as np

from rhythmforest.model import Floats, Ints
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import Shuffles, numbered
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit, group_units, looped_counts, run_on_counts

AFFORDABLE_LABELS = 500_000  # shuffles times units

_content = attrgetter("run_on_content")


@dataclass(frozen=True, eq=False)
class Design:
    """Labels are shuffled within blocks: a stratum, a pair, or an author in several groups.

    A label stands for a group or, in a trend, for a number. Units and groups are ordered by
    content, so that neither names nor the order of the arguments can change a result. A block
    that holds one label only is no evidence, and is left out.
    """

    units: list[Unit]
    shuffles: Shuffles
    predictors: Floats  # (predictor, label): one for two groups or a trend, else one for each group
    smallest_p: float
    sign: int = 1  # turns label 0 minus label 1 into A minus B
    paired: int = 0  # blocks that are one pair or one author
    comparable: bool = True  # if not, the strata separate the groups, and are ignored

    @classmethod
    def of(cls, groups: Sequence[Sequence[Unit]], permutations: int, seed: int) -> Self:
        """A comparison of these groups, none of them empty."""
        ranked = [sorted(units, key=_content) for units in groups]
        order = sorted(range(len(groups)), key=lambda group: [*map(_content, ranked[group])])
        members = [(label, unit) for label, group in enumerate(order) for unit in ranked[group]]
        appearances = Counter(unit.witness for _, unit in members)
        blocks = defaultdict(list)
        for label, unit in members:
            witness = unit.witness if appearances[unit.witness] > 1 else None
            blocks[witness, unit.stratum].append((label, unit))
        mixed = {key: block for key, block in blocks.items() if block[0][0] != block[-1][0]}
        units, shuffles = _arranged(list(mixed.values()) or [members], permutations, seed)
        count = int(shuffles.labels.max()) + 1
        # One unit shows nothing of how its group varies, so it can prove nothing.
        testable = mixed and np.bincount(shuffles.labels).min() > 1
        return cls(
            units,
            shuffles,
            predictors=np.eye(count)[: count if count > 2 else 1],
            smallest_p=shuffles.smallest_p(_interchanges(shuffles)) if testable else 1.0,
            sign=1 if order[0] == 0 else -1,
            paired=len({witness for witness, _ in mixed if witness}),
            comparable=bool(mixed),
        )

    @classmethod
    def along(cls, numbers: Mapping[Unit, float], permutations: int, seed: int) -> Self | None:
        """A trend in these numbers within each group and stratum; None if they never vary."""
        blocks = defaultdict(list)
        for unit in sorted(numbers, key=lambda unit: (_content(unit), numbers[unit])):
            blocks[unit.group, unit.stratum].append((numbers[unit], unit))
        varied = [block for block in blocks.values() if len(dict(block)) > 1]
        if not varied:
            return None
        units, shuffles = _arranged(varied, permutations, seed)
        values = np.unique([numbers[unit] for unit in units])
        values = values - values.mean()
        offsets = shuffles.centred(values[shuffles.labels, None])[:, 0] / np.ptp(values)
        mirrored = all(
            np.allclose(np.sort(offsets[s]), np.sort(-offsets[s])) for s in shuffles.spans
        )
        return cls(units, shuffles, values[None], shuffles.smallest_p(2 if mirrored else 1))

    def at_most(self, permutations: int) -> Self:
        """The same design with fewer shuffles, for a statistic that is dear."""
        if permutations >= self.shuffles.permutations:
            return self
        shuffles = replace(self.shuffles, permutations=permutations)
        smallest_p = max(self.smallest_p, 1 / (permutations + 1))
        return replace(self, shuffles=shuffles, smallest_p=smallest_p)

    def affordable(self, fewest: int) -> Self:
        """The same design with fewer shuffles if the units are many, for all but the verdict."""
        return self.at_most(max(fewest, AFFORDABLE_LABELS // len(self.units)))

    def shuffled(self, rows: int = 0) -> Iterator[Floats]:
        """The predictors in batches (predictors, shuffles, units), the observed ones first."""
        are_groups = np.array_equal(self.predictors, np.eye(*self.predictors.shape))
        for labels in self.shuffles.chunks(rows):
            if are_groups:  # comparing is several times faster than looking up
                groups = np.arange(len(self.predictors), dtype=labels.dtype)[:, None, None]
                yield (labels == groups).astype(np.float64)
            else:
                yield self.predictors.take(labels, axis=1)

    @cached_property
    def observed(self) -> Floats:
        """The predictors as observed, shape (units, predictors)."""
        return self.predictors.T[self.shuffles.labels]

    @cached_property
    def contrasts(self) -> Floats:
        """The same, centred within blocks."""
        return self.shuffles.centred(self.observed)

    @cached_property
    def counts(self) -> Ints:
        """The units' run-on triples, shape (units, 125)."""
        return run_on_counts(self.units)

    @cached_property
    def forest(self) -> JointForest:
        """The label-blind forest of the units' looped triples."""
        return _forest(tuple(self.units))

    @property
    def in_a(self) -> Floats:
        """1 for the units of the first of two groups, else 0."""
        return np.asarray(self.shuffles.labels == int(self.sign < 0), np.float64)


def pair_designs(
    texts: Iterable[Text], permutations: int, seed: int
) -> Iterator[tuple[str, str, Design]]:
    """The names and the design of every two groups that both have units."""
    groups = {name: units for name, units in group_units(texts).items() if units}
    for a, b in combinations(groups, 2):
        yield a, b, Design.of([groups[a], groups[b]], permutations, seed)


@lru_cache(maxsize=12)  # several analyses ask for the forest of the same units
def _forest(units: tuple[Unit, ...]) -> JointForest:
    return JointForest(looped_counts(units))


def _arranged(
    blocks: Sequence[Sequence[tuple[float, Unit]]], permutations: int, seed: int
) -> tuple[list[Unit], Shuffles]:
    labels = np.unique([label for block in blocks for label, _ in block], return_inverse=True)[1]
    numbers = np.repeat(np.arange(len(blocks)), [len(block) for block in blocks])
    units = [unit for block in blocks for _, unit in block]
    return units, Shuffles(labels, numbers, permutations, seed)


def _interchanges(shuffles: Shuffles) -> int:
    """In how many ways groups can swap their names: those with the same size in every block."""
    sizes = np.zeros((shuffles.labels.max() + 1, len(shuffles.spans)), np.int64)
    np.add.at(sizes, (shuffles.labels, shuffles.blocks), 1)
    return prod(map(factorial, np.bincount(numbered([row.tobytes() for row in sizes])).tolist()))
