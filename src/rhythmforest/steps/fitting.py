"""Codes → the forest of one variety or one author."""

from collections.abc import Iterator

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.loading.gathering import described
from rhythmforest.loading.screening import screen
from rhythmforest.model import Forest, count_contexts, fit_forest
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.forests import FitSettings
from rhythmforest.study.catalogue import Description


def fit(
    description: Description,
    coded: list[Corpus],
    fitting: FitSettings,
    top: int,
    named_trees: dict[str, str],
    output: list[str],
) -> Iterator[tuple[str, bytes]]:
    """The step that writes the forest of the described texts, without their repeats, as JSON."""
    texts = described(coded, description)
    screening = screen(texts, description)
    if screening.faults:
        raise InputError("\n\n".join(screening.faults))
    kept = [s for row, s in enumerate(texts["symbols"]) if len(s) and row not in screening.dropped]
    result = {"format_version": 1, "method": "forest", "n": 0, "trees": []}
    if kept:
        forest = fit_forest(count_contexts(kept, fitting.depth), top=top, **vars(fitting))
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
