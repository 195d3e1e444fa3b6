"""The nodes of a context tree, and where each goes in a drawing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator


class TreeShape:
    """A tree's `nodes` and `leaves` in drawing order, as deep as `most_rows` leaves allow.

    `cut` holds the leaves below which the whole tree goes on.
    """

    def __init__(self, contexts: Iterable[str], most_rows: int | None = None) -> None:
        whole = {"", *(context[start:] for context in contexts for start in range(len(context)))}
        parents = {node[1:] for node in whole if node}
        self.depth = max(map(len, whole))
        while most_rows and most_rows < sum(
            len(node) == self.depth or (len(node) < self.depth and node not in parents)
            for node in whole
        ):
            self.depth -= 1

        self._children = defaultdict(list)
        for node in sorted(whole):
            if 0 < len(node) <= self.depth:
                self._children[node[1:]].append(node)
        self.nodes = list(self._walk(""))
        self.leaves = [node for node in self.nodes if not self.children(node)]
        self.cut = parents.intersection(self.leaves)

    def children(self, node: str) -> list[str]:
        """The nodes that are one symbol older than this one."""
        return self._children.get(node, [])

    def rows(self) -> dict[str, float]:
        """Each node's row. A parent stands midway between its first and last child."""
        rows = {leaf: float(row) for row, leaf in enumerate(self.leaves)}
        for node in reversed(self.nodes):
            if children := self.children(node):
                rows[node] = (rows[children[0]] + rows[children[-1]]) / 2
        return rows

    def _walk(self, node: str) -> Iterator[str]:
        yield node
        for child in self.children(node):
            yield from self._walk(child)
