"""The corpus → the tables of one analysis."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from rhythmforest import inference
from rhythmforest.inference import FitSettings, Tables, Text, WordCounts
from rhythmforest.steps.corpus import Entry, load_corpus, separate_texts
from rhythmforest.study.files import read_json, write_json
from rhythmforest.study.jobs import Job
from rhythmforest.terminal import say

Task = dict[str, Any]


def analyse(job: Job) -> None:
    analysis, message = _ANALYSES[job.name.partition(".")[0]]
    missing = {group: path for group, path in job.task["files"].items() if not Path(path).exists()}
    if missing:
        corpus = load_corpus(job.inputs[0])
        for group, path in missing.items():
            entries = [entry for entry in corpus if group in ("", entry.text.group)]
            write_json(path, analysis(entries, job.task))
        say(message)


def _compared(entries: list[Entry]) -> list[Text]:
    texts = (entry.text for entry in entries if entry.row["kind"] != "sample" and entry.text.group)
    return [part for text in texts for part in separate_texts(text)]


class _StoredWords(Mapping[str, WordCounts]):
    """Each raw text's words, read when asked for: a large corpus's would not fit in memory."""

    def __init__(self, entries: list[Entry]) -> None:
        self._files = {
            entry.text.text_id: entry.row["arrays"] for entry in entries if entry.row["raw"]
        }

    def __getitem__(self, text_id: str) -> WordCounts:
        with np.load(self._files[text_id]) as file:
            words = file["words"].tobytes().decode().split("\n")
            return WordCounts(words, file["word_ids"], file["triple_ids"], file["word_counts"])

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def _comparison(entries: list[Entry], task: Task) -> Tables:
    texts = _compared(entries)
    tables = inference.comparison_tables(
        texts, seed=task["seed"], permutations=task["permutations"]
    )
    return tables | inference.word_tables(texts, _StoredWords(entries), tables["differences"])


def _authors(entries: list[Entry], task: Task) -> Tables:
    samples = [entry.text for entry in entries if entry.row["kind"] == "sample"]
    return inference.author_tables(_compared(entries), samples, seed=task["seed"])


def _trees(entries: list[Entry], task: Task) -> Tables:
    settings = FitSettings(**task["fit"])
    return inference.tree_tables(_compared(entries), settings=settings, seed=task["seed"])


def _talk(entries: list[Entry], task: Task) -> Tables:
    return inference.talk_tables(_compared(entries), seed=task["seed"])


def _sensitivity(entries: list[Entry], task: Task) -> Tables:
    recodings = {
        name: _compared([entry for entry in load_corpus(path) if entry.row["raw"]])
        for name, path in sorted(task["recodings"].items())
    }
    return inference.sensitivity_tables(
        _compared(entries),
        recodings,
        settings=FitSettings(**task["fit"]),
        seed=task["seed"],
        permutations=task["permutations"],
    )


def _methods(entries: list[Entry], task: Task) -> Tables:
    settings = FitSettings(**task["fit"])
    return inference.method_tables(_compared(entries), settings=settings, seed=task["seed"])


def _consistency(_: list[Entry], task: Task) -> Tables:
    return inference.consistency_tables(read_json(task["forest"]), seed=task["seed"])


_ANALYSES: dict[str, tuple[Callable[[list[Entry], Task], Tables], str]] = {
    "comparison": (_comparison, "Compared the groups."),
    "authors": (_authors, "Mapped the authors."),
    "trees": (_trees, "Compared the trees at equal n."),
    "talk": (_talk, "Repeated the 2005 talk's analysis."),
    "sensitivity": (_sensitivity, "Tried other settings."),
    "methods": (_methods, "Tried the single-tree methods."),
    "consistency": (_consistency, "Tried the forest on simulated codes."),
}
