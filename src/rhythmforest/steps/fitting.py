"""Counts → the forest of one variety or one author."""

from collections.abc import Iterator

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.model import Counts, Forest, fit_forest, sum_counts
from rhythmforest.steps.texts.counting import Batch
from rhythmforest.steps.texts.store import open_store
from rhythmforest.study.evidence import Evidence


def fit(
    card: Evidence,
    output: list[str],
    counts: list[str],
    named_trees: dict[str, str],
    estimator: str,
    prior: str,
    prior_c: int | float,
    trees: str,
    top: int,
) -> Iterator[tuple[str, bytes]]:
    pieces, hashes, parts = [], [], []
    for store in map(open_store, counts):
        batch = store.value(Batch)
        for index, record in enumerate(batch.records):
            if record.piece.text_id in card.witnesses:
                pieces.append(record.piece)
                hashes.append(store.column("passages")[index])
                seen = (store.column(name)[index] for name in ("windows", "counts"))
                parts.append(Counts(batch.depth, record.symbols, *seen))
    screening = card.screen(pieces, hashes)
    if screening.faults:
        raise InputError("\n\n".join(screening.faults))
    total = sum_counts(parts, [index not in screening.dropped for index in range(len(parts))])

    result = {"format_version": 1, "method": "forest", "n": 0, "trees": []}
    if total.n:
        forest = fit_forest(total, None, estimator, prior, prior_c, trees, top)
        result = forest.to_dict()
        if named_trees:
            result["named_trees"] = [named_tree(forest, *each) for each in named_trees.items()]
    yield output[0], msgspec.json.format(msgspec.json.encode(result)) + b"\n"


def named_tree(forest: Forest, name: str, tree: str) -> dict[str, object]:
    """The probability of a tree that the user wrote as its contexts."""
    contexts = tree.replace(",", " ").split() or [""]
    try:
        return {"name": name, "contexts": contexts, "posterior": forest.probability(contexts)}
    except InputError as error:
        raise InputError(f"The named tree “{name}”: {error}") from None
