"""The corpus → the tables of one analysis."""

from collections.abc import Callable

import numpy as np

from rhythmforest import inference
from rhythmforest.inference import FitSettings, Tables, Text, WordCounts
from rhythmforest.steps.corpus import Entry, load_corpus, separate_texts
from rhythmforest.study.files import read_json, write_json
from rhythmforest.study.jobs import Job
from rhythmforest.study.settings import FIT_KEYS
from rhythmforest.terminal import say


def analyse(job: Job) -> None:
    analysis, message = _ANALYSES[job.name.partition(".")[0]]
    write_json(job.output, analysis(job))
    say(message)


def _compared(entries: list[Entry]) -> list[Text]:
    texts = (entry.text for entry in entries if entry.row["kind"] != "sample" and entry.text.group)
    return [part for text in texts for part in separate_texts(text)]


def _texts(job: Job) -> list[Text]:
    return _compared(load_corpus(job.inputs[0]))


def _settings(job: Job) -> FitSettings:
    return FitSettings(**{key: job.task[key] for key in FIT_KEYS})


def _comparison(job: Job) -> Tables:
    entries = load_corpus(job.inputs[0])
    texts = _compared(entries)
    tables = inference.comparison_tables(
        texts, seed=job.task["seed"], permutations=job.task["permutations"]
    )
    words = {
        entry.text.text_id: _word_counts(entry.row["arrays"])
        for entry in entries
        if entry.row["raw"]
    }
    return tables | inference.word_tables(texts, words, tables["differences"])


def _word_counts(path: str) -> WordCounts:
    with np.load(path) as file:
        words = file["words"].tobytes().decode().split("\n")
        return WordCounts(words, file["word_ids"], file["triple_ids"], file["word_counts"])


def _authors(job: Job) -> Tables:
    entries = load_corpus(job.inputs[0])
    samples = [entry.text for entry in entries if entry.row["kind"] == "sample"]
    return inference.author_tables(_compared(entries), samples, seed=job.task["seed"])


def _trees(job: Job) -> Tables:
    return inference.tree_tables(_texts(job), settings=_settings(job), seed=job.task["seed"])


def _talk(job: Job) -> Tables:
    return inference.talk_tables(_texts(job), seed=job.task["seed"])


def _sensitivity(job: Job) -> Tables:
    recodings = {
        name: _compared([entry for entry in load_corpus(path) if entry.row["raw"]])
        for name, path in zip(job.task["recodings"], job.inputs[1:], strict=True)
    }
    return inference.sensitivity_tables(
        _texts(job),
        recodings,
        settings=_settings(job),
        seed=job.task["seed"],
        permutations=job.task["permutations"],
    )


def _methods(job: Job) -> Tables:
    return inference.method_tables(_texts(job), settings=_settings(job), seed=job.task["seed"])


def _consistency(job: Job) -> Tables:
    return inference.consistency_tables(read_json(job.task["forest"]), seed=job.task["seed"])


_ANALYSES: dict[str, tuple[Callable[[Job], Tables], str]] = {
    "comparison": (_comparison, "Compared the groups."),
    "authors": (_authors, "Mapped the authors."),
    "trees": (_trees, "Compared the trees at equal n."),
    "talk": (_talk, "Repeated the 2005 talk's analysis."),
    "sensitivity": (_sensitivity, "Tried other settings."),
    "methods": (_methods, "Tried the single-tree methods."),
    "consistency": (_consistency, "Tried the forest on simulated codes."),
}
