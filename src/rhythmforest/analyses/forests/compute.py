"""The fits' JSON files → tables."""

from collections import defaultdict

from rhythmforest.model import inner_nodes
from rhythmforest.study.catalogue import Fit
from rhythmforest.tables import Row, Tables


def tabulate_forests(fits: list[Fit], forests: list[Row]) -> Tables:
    """The best trees, the named ones, the transitions and the nodes of every fit."""
    rows = defaultdict[str, list[Row]](list)
    for fit, forest in zip(fits, forests, strict=True):
        whose = {"level": fit.level, "variety": fit.variety, "group": fit.author or fit.variety}
        for table, key in (("forests", "trees"), ("named_trees", "named_trees")):
            trees = enumerate(forest.get(key, ()), 1)
            rows[table] += (_tree_row(forest, tree) | whose | {"rank": n} for n, tree in trees)
        for table in ("transitions", "nodes"):  # which a fit of no symbols lacks
            rows[table] += (row | whose for row in forest.get(table, ()))
    return rows


def _tree_row(forest: Row, tree: Row) -> Row:
    split, best = inner_nodes(tree["contexts"]), inner_nodes(forest["trees"][0]["contexts"])
    return tree | {
        "n": forest["n"],
        "leaves": len(tree["contexts"]),
        "contexts": " ".join(tree["contexts"]),
        "log_evidence": forest["log_evidence"],
        "adds": " ".join(sorted(node or "root" for node in split - best)),
        "lacks": " ".join(sorted(node or "root" for node in best - split)),
    }
