"""Which units a comparison may exchange."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import factorial, prod
from typing import Self

import numpy as np

from rhythmforest.stats.shuffles import Shuffles, numbered
from rhythmforest.stats.units import Unit
from rhythmforest.model.symbols import Floats


@dataclass(frozen=True, eq=False)
class Design:
    """Groups are shuffled within blocks: a stratum, or an author who is in several groups.

    Units and groups are ordered by content, so that neither names nor the order of the arguments
    can change a result. A block that holds one group only is no evidence, and is left out.
    """

    units: list[Unit]
    shuffles: Shuffles
    order: list[int]  # for each label, the position of its group among the arguments
    paired: int
    comparable: bool  # if not, the strata separate the groups and are ignored, for description

    @classmethod
    def of(cls, groups: Sequence[Sequence[Unit]], permutations: int, seed: int) -> Self:
        ranked = [sorted(units, key=lambda unit: (unit.content, unit.name)) for units in groups]
        order = sorted(range(len(groups)), key=lambda g: [unit.content for unit in ranked[g]])
        members = [(label, unit) for label, group in enumerate(order) for unit in ranked[group]]
        appearances = Counter(unit.author for _, unit in members if unit.author)
        blocks = defaultdict(list)
        for label, unit in members:
            author = unit.author if appearances[unit.author] > 1 else ""
            blocks[author, unit.stratum].append((label, unit))
        mixed = {key: block for key, block in blocks.items() if block[0][0] != block[-1][0]}
        kept = list(mixed.values()) or [members]
        labels = np.array([label for block in kept for label, _ in block])
        numbers = np.repeat(np.arange(len(kept)), [len(block) for block in kept])
        return cls(
            units=[unit for block in kept for _, unit in block],
            shuffles=Shuffles(
                np.unique(labels, return_inverse=True)[1], numbers, permutations, seed
            ),
            order=[order[label] for label in np.unique(labels)],
            paired=len({author for author, _ in mixed if author}),
            comparable=bool(mixed),
        )

    @cached_property
    def members(self) -> Floats:
        """(unit, group): 1 where the unit belongs."""
        return np.eye(len(self.order))[self.shuffles.labels]

    @cached_property
    def sizes(self) -> Floats:
        return np.asarray(self.members.sum(axis=0))

    @cached_property
    def contrasts(self) -> Floats:
        """(unit, group): membership, centred within blocks."""
        return self.shuffles.centred(self.members)

    @property
    def sign(self) -> int:
        """What turns label 0 minus label 1 into A minus B."""
        return 1 if self.order[0] == 0 else -1

    @property
    def smallest_p(self) -> float:
        """One unit shows nothing of how its group varies, so it can prove nothing."""
        if not self.comparable or self.sizes.min() < 2:
            return 1.0
        profiles = [self.members[span].sum(axis=0) for span in self.shuffles.spans]
        alike = np.bincount(numbered([tuple(group) for group in np.transpose(profiles)]))
        return self.shuffles.smallest_p(prod(map(factorial, alike.tolist())))
