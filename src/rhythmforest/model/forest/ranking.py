"""The trees that come after the best, by Lawler's method.

At each node one choice is best, leaf or split, and the other loses |margin|. A tree is the set of
nodes where it makes the other choice, and its loss against the best tree is the sum of theirs.
Taking those nodes in drawing order reaches every tree exactly once, from a better one.
"""

import heapq
import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rhythmforest.model.limits import check_answer_size


class Branch(NamedTuple):
    """Leaves in drawing order, and what the other choice would lose at the nodes still open."""

    leaves: tuple[str, ...]
    losses: dict[str, float]


def runners_up(
    best: Branch, split: Callable[[str], Branch], order: Callable[[str], str], count: int
) -> list[tuple[tuple[str, ...], float]]:
    """The leaves of the next best trees, each with ln[ω(best) / ω(tree)].

    Of trees that tie, the one whose last departure from the best is drawn first comes first.
    """
    split, order = cache(split), cache(order)

    def depart(tree: Branch, node: str) -> Branch:
        start = bisect_left(tree.leaves, order(node), key=order)
        stop = bisect_left(tree.leaves, order(node) + "\xff", key=order)
        new = split(node) if tree.leaves[start] == node else Branch((node,), {})
        later = {s: loss for s, loss in tree.losses.items() if order(s) > order(node) + "\xff"}
        return Branch(tree.leaves[:start] + new.leaves + tree.leaves[stop:], later | new.losses)

    ranked = [(best, 0.0)]
    # Rounded loss, where the node is drawn, the rank of the tree to depart from, the node, loss.
    waiting: list[tuple[float, str, int, str, float]] = []
    listed = 0
    while len(ranked) <= count:
        tree, loss = ranked[-1]
        check_answer_size(listed := listed + len(tree.leaves))
        for node, more in tree.losses.items():
            if (total := loss + more) < math.inf:
                heapq.heappush(
                    waiting, (round(total, 9), order(node), len(ranked) - 1, node, total)
                )
        if not waiting:
            break
        *_, origin, node, total = heapq.heappop(waiting)
        ranked.append((depart(ranked[origin][0], node), max(total, loss)))
    return [(tree.leaves, loss) for tree, loss in ranked[1:]]
