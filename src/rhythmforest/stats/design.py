"""Which units a test may exchange, and what it compares them by."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import factorial, prod
from typing import Self

import numpy as np

from rhythmforest.model import Array, Floats, Ints
from rhythmforest.stats.corpus import numbered
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import Shuffles, significant
from rhythmforest.stats.units import MOST_PAIRED_GROUPS, Units
from rhythmforest.tables import Row

REST = "<rest>"  # all the other groups together
# Any test but the verdict's gets so many shuffles: fewer where the units are many.
MOST_SHUFFLES, FEWEST_SHUFFLES, AFFORDABLE_LABELS = 2000, 400, 2_000_000

# From a batch of labels (shuffle, unit) to values whose last axis is the shuffle.
Statistic = Callable[[Array], Floats]


@dataclass(frozen=True, eq=False)
class Design:
    """Units with labels, which are shuffled within blocks: a stratum, a pair, or one author.

    A label stands for a group or, in a trend, for a number. Units and groups are ordered by
    their counts, so that neither names nor the order of the arguments can change a result. A block
    that holds one label only is no evidence, and is left out.
    """

    units: Units
    shuffles: Shuffles
    smallest_p: float
    sides: Ints | None = (
        None  # for each label, the number that its group was given; None in a trend
    )
    numbers: Floats | None = None  # for each label of a trend, its number
    paired: int = 0  # blocks that are one pair or one author
    comparable: bool = True  # if not, the strata separate the groups, and are ignored

    @classmethod
    def of(cls, units: Units, sides: Ints, permutations: int, seed: int) -> Self:
        """A comparison of groups. `sides` numbers each unit's, or is -1 for one that is in none."""
        ranks = units["run_on_rank"]
        contents = {
            side: np.sort(ranks[sides == side]).tolist() for side in np.unique(sides[sides >= 0])
        }
        order = np.array(sorted(contents, key=contents.__getitem__))
        labels = np.full(sides.max() + 2, -1)
        labels[order] = np.arange(len(order))
        members = np.lexsort((ranks, labels[sides]))[np.count_nonzero(sides < 0) :]
        labels, witnesses = labels[sides[members]], units["witness"][members]
        witnesses = np.where(np.bincount(witnesses)[witnesses] > 1, witnesses, -1)
        blocks = numbered(zip(witnesses.tolist(), units["stratum"][members].tolist(), strict=True))
        is_mixed = _in_varied_blocks(labels, blocks)
        comparable = bool(is_mixed.any())
        kept, blocks = (is_mixed, blocks) if comparable else (~is_mixed, 0 * blocks)
        places, shuffles = _arranged(labels[kept], blocks[kept], permutations, seed)
        # One unit shows nothing of how its group varies, so it can prove nothing.
        is_testable = comparable and np.bincount(shuffles.labels).min() > 1
        return cls(
            units.take(members[kept][places]),
            shuffles,
            smallest_p=shuffles.smallest_p(_interchanges(shuffles)) if is_testable else 1.0,
            sides=order[np.unique(labels[kept])],
            paired=len(np.unique(witnesses[is_mixed & (witnesses >= 0)])),
            comparable=comparable,
        )

    @classmethod
    def along(cls, units: Units, numbers: Floats, permutations: int, seed: int) -> Self | None:
        """A trend in the units' numbers, within each group and stratum; None if they never vary."""
        members = np.lexsort((numbers, units["run_on_rank"]))
        blocks = numbered(zip(units["group"][members], units["stratum"][members], strict=True))
        kept = _in_varied_blocks(numbers[members], blocks)
        if not kept.any():
            return None
        places, shuffles = _arranged(numbers[members][kept], blocks[kept], permutations, seed)
        values = np.unique(numbers[members][kept])
        offsets = shuffles.centred(values[shuffles.labels, None] - values[0])[:, 0] / np.ptp(values)
        mirrored = all(
            np.allclose(np.sort(offsets[s]), np.sort(-offsets[s])) for s in shuffles.spans
        )
        smallest_p = shuffles.smallest_p(2 if mirrored else 1)
        return cls(units.take(members[kept][places]), shuffles, smallest_p, numbers=values)

    @property
    def is_testable(self) -> bool:
        """Whether any data could give a significant p-value."""
        return significant(self.smallest_p)

    def affordable(self, cost: int = 1) -> Self:
        """The design with fewer shuffles, and `cost` times fewer still for a dear statistic."""
        budget = np.clip(AFFORDABLE_LABELS // len(self.units), FEWEST_SHUFFLES, MOST_SHUFFLES)
        permutations = min(
            max(int(budget) // 100 * 100 // cost, 100) - 1, self.shuffles.permutations
        )
        if permutations == self.shuffles.permutations:
            return self
        shuffles = replace(self.shuffles, permutations=permutations)
        smallest_p = max(self.smallest_p, 1 / (permutations + 1))
        return replace(self, shuffles=shuffles, smallest_p=smallest_p)

    @cached_property
    def predictors(self) -> Floats:
        """What the units are compared by, shape (units, predictors).

        A trend has its numbers, and two groups have membership of one. More have one for each.
        """
        labels = self.shuffles.labels
        if self.numbers is not None:
            return np.asarray((self.numbers - self.numbers.mean())[labels, None])
        count = int(labels.max()) + 1
        return np.asarray(labels[:, None] == np.arange(count if count > 2 else 1), np.float64)

    @cached_property
    def contrasts(self) -> Floats:
        """The predictors, centred within blocks."""
        return self.shuffles.centred(self.predictors)

    @cached_property
    def in_a(self) -> Floats:
        """1 for the units of the group that was numbered 0, else 0."""
        assert self.sides is not None
        return np.asarray(self.sides[self.shuffles.labels] == 0, np.float64)

    @property
    def forest(self) -> JointForest:
        """The label-blind forest of the units' looped triples."""
        return _forest(self.units)

    def under_shuffles(self, width: int, *statistics: Statistic) -> list[Floats]:
        """Each statistic of `width` columns under every shuffle, the observed labelling first.

        One pass serves them all, since the shuffles of very many units are drawn anew for each.
        """
        chunks = self.shuffles.chunks(self.predictors.shape[1] * width)
        batches = [[statistic(labels) for statistic in statistics] for labels in chunks]
        return [np.concatenate(own, axis=-1) for own in zip(*batches, strict=True)]

    def summing(self, weights: Floats, columns: Floats) -> Callable[[Array], Floats]:
        """A function that gives Σ weight × column over the units, for a batch of shuffled labels.

        `weights` (kind, unit, predictor) depend only on a unit's block and its value of the
        predictor, so they move with the labels. The sums are (kind, predictor, shuffle, column).
        """
        labels, blocks = self.shuffles.labels, self.shuffles.blocks
        if self.numbers is not None:
            offsets = blocks * len(self.numbers)
            table = np.zeros((len(weights), offsets[-1] + len(self.numbers)))
            table[:, offsets + labels] = weights[..., 0]
            return lambda batch: (table.take(batch + offsets, axis=1) @ columns)[:, None]

        # A block has one weight for a group's members, and one for the others. So all the blocks
        # that have the same two need only the sum of the members' columns.
        by_unit = weights.transpose(1, 0, 2)
        inside, outside = (
            self.shuffles.block_sums(by_unit * side[:, None])
            / np.maximum(self.shuffles.block_sums(side), 1)[:, None]
            for side in (self.predictors, 1 - self.predictors)
        )
        alike = numbered(map(bytes, np.hstack([inside, outside]).round(12) + 0.0))
        parts = []
        for block in np.unique(alike, return_index=True)[1]:
            rows = np.flatnonzero(alike[blocks] == alike[block]) if alike.any() else slice(None)
            base = outside[block, ..., None, None] * columns[rows].sum(axis=0)
            gain = (inside - outside)[block, ..., None, None]
            parts.append((rows, columns[rows], gain, base))
        count = self.predictors.shape[1]

        def sums(batch: Array) -> Floats:
            rows, own, gain, base = parts[0]
            total = gain * member_sums(batch[:, rows], own, count) + base
            for rows, own, gain, base in parts[1:]:
                total += gain * member_sums(batch[:, rows], own, count) + base
            return np.asarray(total)

        return sums


def member_sums(labels: Array, columns: Floats, count: int = 1) -> Floats:
    """For each of the first `count` labels, the sum of its units' columns in each shuffle.

    `labels` is (shuffle, unit), `columns` (unit, column), and the result (label, shuffle, column).
    """
    if count <= MOST_PAIRED_GROUPS:
        wanted = np.arange(count, dtype=labels.dtype)[:, None, None]
        return np.asarray((labels == wanted).astype(np.float64) @ columns)
    # Among many groups each is small, so it is quicker to fetch its members' rows.
    members = np.argsort(labels, axis=1, kind="stable").T
    parts = np.split(members, np.cumsum(np.bincount(labels[0], minlength=count))[:-1])
    return np.array([columns.take(part, axis=0).sum(axis=0) for part in parts])


def pair_designs(
    units: Units, permutations: int, seed: int, comparisons: Sequence[Row] = ()
) -> Iterator[tuple[str, str, Design]]:
    """The names and the design of every two groups; among very many, of each and the rest.

    Given the rows of `comparisons`, it takes only those of very many that differ most clearly.
    """
    names = list(units.by_group)
    if len(names) > MOST_PAIRED_GROUPS:
        groups = numbered(units["group"])
        rest = np.where(np.bincount(groups)[groups] > 1, 1, -1)  # as in the overall test
        ranked = sorted(comparisons, key=lambda row: (row["p_adjusted"], -(row["effect"] or 0)))
        chosen = {row["group_a"] for row in ranked[:MOST_PAIRED_GROUPS]}
        for name in (name for name in names if name in chosen or not chosen):
            sides = np.where(units["group"] == name, 0, rest)
            if (sides == 1).any():
                yield name, REST, Design.of(units, sides, permutations, seed)
    else:
        for a, b in combinations(names, 2):
            yield a, b, _pair_design(units, a, b, permutations, seed)


@lru_cache(maxsize=12)  # several analyses ask for the same design, and so share its forest
def _pair_design(units: Units, a: str, b: str, permutations: int, seed: int) -> Design:
    sides = np.select([units["group"] == a, units["group"] == b], [0, 1], -1)
    return Design.of(units, sides, permutations, seed)


@lru_cache(maxsize=12)
def _forest(units: Units) -> JointForest:
    return JointForest(units["looped"])


def _in_varied_blocks(labels: Array, blocks: Ints) -> Array:
    """For each unit, whether its block holds more than one label."""
    firsts = np.unique(blocks, return_index=True)[1]
    return np.bincount(blocks, labels != labels[firsts][blocks])[blocks] > 0


def _arranged(labels: Array, blocks: Ints, permutations: int, seed: int) -> tuple[Ints, Shuffles]:
    """The order that puts the units block after block, and the shuffles of their labels."""
    places = np.argsort(blocks, kind="stable")
    labels, blocks = (np.unique(each[places], return_inverse=True)[1] for each in (labels, blocks))
    return places, Shuffles(labels, blocks, permutations, seed)


def _interchanges(shuffles: Shuffles) -> int:
    """In how many ways groups can swap their names: those with the same size in every block."""
    sizes = np.zeros((shuffles.labels.max() + 1, len(shuffles.spans)), np.int64)
    np.add.at(sizes, (shuffles.labels, shuffles.blocks), 1)
    return min(prod(map(factorial, np.bincount(numbered(map(bytes, sizes))).tolist())), 2**200)
