"""Counts → a forest per variety and per author."""

import json
from pathlib import Path
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.inference import FitSettings
from rhythmforest.model import Forest, sum_counts
from rhythmforest.steps.corpus import load_corpus
from rhythmforest.study.files import write_bytes
from rhythmforest.study.jobs import Job
from rhythmforest.study.layout import CONFIG
from rhythmforest.terminal import plural, say


def fit_forests(job: Job) -> None:
    counts = {entry.text.text_id: entry.text.counts for entry in load_corpus(job.inputs[0])}
    settings = FitSettings(**job.task["fit"])
    missing = [fit for fit in job.task["fits"] if not Path(fit["forest"]).exists()]
    for fit in missing:
        forest = settings.fit(sum_counts(counts[text_id] for text_id in fit["text_ids"]))
        result = forest.to_dict()
        for name, contexts in job.task["named_trees"]:
            try:
                result.setdefault("named_trees", []).append(named_tree(forest, name, contexts))
            except InputError as error:
                raise InputError(f"{CONFIG}: named_trees: {name}: {error}") from None
        write_bytes(fit["forest"], f"{json.dumps(result, indent=2)}\n".encode())
    if missing:
        say(f"Fitted {plural(len(missing), 'forest')}.")


def named_tree(forest: Forest, name: str, tree: str) -> dict[str, Any]:
    """The probability of a tree that the user wrote as its contexts."""
    contexts = tree.replace(",", " ").split() or [""]
    return {"name": name, "contexts": contexts, "posterior": forest.probability(contexts)}
