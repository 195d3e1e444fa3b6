"""Whole runs on 2 cores, as CPU time against release 0.2.0's. Needs uv and git."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.support.measure import Figure
from benchmarks.support.studies import (
    Cost,
    Installation,
    add_texts,
    articles,
    drawn,
    install_release,
    sentences_of,
)

TARGET = 1.5
ATTEMPTS = 3  # of the short runs, which vary most; each release's best counts
WHAT_IF = 'what_if={no pronouns: {drop: "eu|tu|el[ae]s?|nós|vocês?"}}'


def _runs(installation: Installation, scratch: Path) -> Iterator[tuple[str, Cost]]:
    """The cost of each kind of run. A first, small one compiles the bytecode."""
    installation.run(installation.study(scratch / "first", "--empty", texts=articles(8, 45)))
    raw = installation.fetch(installation.study(scratch / "raw"))
    (sentences,) = sentences_of([raw / "resources/corpus/raw/machado-helena.txt"])
    novel = {"BP/Machado de Assis/a new novel.txt": drawn(sentences, len(sentences), "new")}
    for attempt in range(ATTEMPTS):
        default = installation.study(scratch / f"default {attempt}")
        yield "the default study", installation.run(default)
        yield "a run with nothing to do", installation.run(default)
        add_texts(default, novel)
        yield "a novel added to the default study", installation.run(default)
    yield "everything, from the raw files", installation.run(raw)
    add_texts(raw, novel)
    yield "a novel added to those", installation.run(raw)
    small = installation.study(scratch / "small", "--empty", texts=articles(2000, 45))
    yield "2,000 small files", installation.run(small)


def _what_if(study: Path) -> Figure:
    """One rewriting of the raw novels, beside coding and testing them once."""
    here, novels = Installation(), ("--config", "reference_corpus=[novels]")
    once = here.run(here.fetch(here.study(study)), "results/tables/comparisons.csv", *novels)
    again = here.run(study, "results/tables/what_if.csv", *novels, WHAT_IF)
    name = "a what_if, against coding and testing once"
    return Figure(name, again.cpu_seconds / once.cpu_seconds, at_most=1.2)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        ours = _runs(Installation(), Path(scratch, "ours"))
        theirs = _runs(install_release(Path(scratch)), Path(scratch, "theirs"))
        costs = defaultdict(list)
        for (name, now), (_, before) in zip(ours, theirs, strict=True):
            costs[name].append((now, before))
        for name, attempts in costs.items():
            now, before = map(min, zip(*attempts, strict=True))
            ratio = now.cpu_seconds / before.cpu_seconds
            yield Figure(f"{name}, against 0.2.0", ratio, at_most=TARGET)
            yield from now.figures()
        yield _what_if(Path(scratch, "what if"))
