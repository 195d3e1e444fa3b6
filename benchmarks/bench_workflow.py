"""The whole run on the raw novels with 2 cores, against a run with nothing to do."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Figure
from benchmarks.studies import raw_novels, run_study, sentences_of


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        study = raw_novels(Path(scratch))
        whole = run_study(study)
        idle = median(run_study(study).seconds for _ in range(5))
        yield Figure("a run with nothing to do, seconds", idle)
        yield Figure("the whole run from raw novels, times that", whole.seconds / idle, at_most=30)
        yield Figure("its largest job, GB", whole.gigabytes, at_most=1)

        (sentences,) = sentences_of([study / "resources/corpus/raw/machado-helena.txt"])
        text = study / "resources/texts/BP/Machado de Assis/a new novel.txt"
        text.parent.mkdir(parents=True)
        for change, kept in (("added", sentences[::-1]), ("edited", sentences[:5:-1])):
            text.write_text("\n".join(kept), encoding="utf-8")
            yield Figure(
                f"one novel {change}, times that", run_study(study).seconds / idle, at_most=8
            )

        deep = run_study(study, "--config", "depth=20")
        yield Figure("the novels at depth 20, seconds", deep.seconds)
        yield Figure("its largest job, GB", deep.gigabytes, at_most=2)
