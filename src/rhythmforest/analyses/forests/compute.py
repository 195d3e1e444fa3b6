"""The fits' JSON files → tables."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rhythmforest.model import inner_nodes
from rhythmforest.study.catalogue import Fit
from rhythmforest.tables import Row, Tables


@dataclass(frozen=True)
class ListedTree:
    """One of the trees that a fit's JSON lists."""

    contexts: list[str]
    posterior: float
    name: str = ""


@dataclass(frozen=True)
class SavedForest:
    """The parts of a fit's JSON that go into tables. A fit of no symbols has none of them."""

    n: int
    trees: list[ListedTree]
    log_evidence: float = 0
    named_trees: list[ListedTree] = field(default_factory=list)
    transitions: list[Row] = field(default_factory=list)
    nodes: list[Row] = field(default_factory=list)


def tabulate_forests(fits: list[Fit], forests: list[SavedForest]) -> Tables:
    """The best trees, the named ones, the transitions and the nodes of every fit."""
    rows: dict[str, list[Row]] = {}
    for fit, forest in zip(fits, forests, strict=True):
        whose = {"level": fit.level, "variety": fit.variety, "group": fit.author or fit.variety}
        for table, found in (
            ("forests", _tree_rows(forest, forest.trees)),
            ("named_trees", _tree_rows(forest, forest.named_trees)),
            ("transitions", forest.transitions),
            ("nodes", forest.nodes),
        ):
            rows.setdefault(table, []).extend(row | whose for row in found)
    return rows


def _tree_rows(forest: SavedForest, trees: list[ListedTree]) -> Iterator[Row]:
    for rank, tree in enumerate(trees, 1):
        split, best = inner_nodes(tree.contexts), inner_nodes(forest.trees[0].contexts)
        yield {
            "n": forest.n,
            "rank": rank,
            "name": tree.name,
            "posterior": tree.posterior,
            "leaves": len(tree.contexts),
            "contexts": " ".join(tree.contexts),
            "log_evidence": forest.log_evidence,
            "adds": " ".join(sorted(node or "root" for node in split - best)),
            "lacks": " ".join(sorted(node or "root" for node in best - split)),
        }
