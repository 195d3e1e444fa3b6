"""Whole runs on 2 cores, as CPU time against the last release's. Needs uv and git."""

import tempfile
from collections.abc import Iterator
from itertools import islice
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

TARGETS = {
    "the default study": 0.5,
    "a run with nothing to do": 1.5,
    "a novel added to the default study": 0.5,
    "everything, from the raw files": 0.5,
    "a novel added to those": 0.5,
    "2,000 small files": 1.5,
}
ATTEMPTS, REPEATED = 3, 2  # the first two are short, so the best of three runs counts


def _runs(installation: Installation, scratch: Path) -> Iterator[Cost]:
    """The cost of each run in TARGETS, and of each attempt."""
    raw = installation.fetch(installation.study(scratch / "raw"))
    (sentences,) = sentences_of([raw / "resources/corpus/raw/machado-helena.txt"])
    novel = {"BP/Machado de Assis/a new novel.txt": drawn(sentences, len(sentences), "new")}
    for attempt in range(ATTEMPTS):
        default = installation.study(scratch / f"default-{attempt}")
        yield installation.run(default)
    for _ in range(ATTEMPTS):
        yield installation.run(default)
    add_texts(default, novel)
    yield installation.run(default)
    yield installation.run(raw)
    add_texts(raw, novel)
    yield installation.run(raw)
    yield installation.run(
        installation.study(scratch / "small", "--empty", texts=articles(2000, 45))
    )


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        ours = _runs(Installation(), Path(scratch, "ours"))
        theirs = _runs(install_release(Path(scratch)), Path(scratch, "theirs"))
        in_turn = zip(ours, theirs, strict=True)
        for number, (name, target) in enumerate(TARGETS.items()):
            pairs = islice(in_turn, ATTEMPTS if number < REPEATED else 1)
            now, before = (min(costs) for costs in zip(*pairs, strict=True))
            yield Figure(
                f"{name}, against the release", now.cpu_seconds / before.cpu_seconds, at_most=target
            )
            yield Figure("  CPU seconds", now.cpu_seconds)
            yield Figure("  seconds", now.seconds)
            yield Figure("  largest process, GB", now.gigabytes)
