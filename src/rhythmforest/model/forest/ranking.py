"""The k best trees, by Lawler's method.

At each node one choice is best, leaf or split, and the other loses |margin|. A tree is the set of
nodes where it makes the other choice, and its loss against the best tree is the sum of theirs.
Taking those nodes in drawing order reaches every tree exactly once, from a better one.
"""

import heapq
import math
from collections.abc import Callable, Iterable
from functools import cache

from rhythmforest.model.limits import check_tree_size
from rhythmforest.model.trees.contexts import TIE, grow


def best_trees(
    margin_of: Callable[[str], float], children: Callable[[str], Iterable[str]], top: int
) -> list[tuple[frozenset[str], float]]:
    """The inner nodes of the best trees, each with ln[ω(best) / ω(tree)].

    Of trees that tie, the one whose last departure from the best is drawn first comes first.
    """
    margin = cache(margin_of)

    def best_below(node: str) -> list[str]:
        return grow(node, lambda context: margin(context) > TIE, children)

    def flip(inner: frozenset[str], node: str) -> frozenset[str]:
        if node in inner:
            return inner.difference(best_below(node))
        return inner.union([node], *map(best_below, children(node)))

    ranked = [(frozenset(best_below("")), 0.0)]
    # Rounded loss, the node to flip (newest symbol first), the rank of the tree to flip it in.
    waiting: list[tuple[float, str, int, float]] = []
    last: str | None = None
    listed = 0
    while len(ranked) < top:
        inner, loss = ranked[-1]
        check_tree_size(listed := listed + len(inner))
        for node in ["", *(child for parent in inner for child in children(parent))]:
            total = loss + abs(margin(node))
            if total < math.inf and (last is None or node[::-1] > last):
                heapq.heappush(waiting, (round(total, 9), node[::-1], len(ranked) - 1, total))
        if not waiting:
            break
        _, last, origin, total = heapq.heappop(waiting)
        ranked.append((flip(ranked[origin][0], last[::-1]), max(total, loss)))
    return ranked
