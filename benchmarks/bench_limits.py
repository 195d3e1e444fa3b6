"""Large inputs: one huge file, depth 20, and ten times the novels."""

import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from benchmarks.support.measure import Figure
from benchmarks.support.studies import GROUPS, Installation, drawn, sentences_of
from rhythmforest.steps.files import memory_to_code
from rhythmforest.study.corpora import load_study
from rhythmforest.study.reference import NOVELS
from rhythmforest.study.settings import load_settings

HERE = Installation()


def _novels(folder: Path, novels: list[list[str]], copies: int) -> Path:
    texts = {
        f"{GROUPS[number % 2]}/Author {copy} {number // 2 % 17}{number % 2}/{number}.txt": drawn(
            novel, len(novel), f"{copy} {number}"
        )
        for copy in range(copies)
        for number, novel in enumerate(novels)
    }
    return HERE.study(folder, "--empty", texts=texts)


def _growth(name: str, small: Path, large: Path, most: float) -> Iterator[Figure]:
    tenth, whole = HERE.run(small), HERE.run(large)
    yield Figure(f"{name}, seconds", whole.seconds)
    yield Figure("  CPU time against a tenth", whole.cpu_seconds / tenth.cpu_seconds, at_most=most)
    yield Figure("  largest process, GB", whole.gigabytes, at_most=2)
    yield Figure("  a run with nothing to do, seconds", HERE.run(large).seconds)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        raw = HERE.fetch(HERE.study(scratch / "raw")) / "resources/corpus/raw"
        novels = sentences_of(
            [raw / NOVELS.downloads(name)[0].target.name for name in NOVELS.manifest]
        )
        text = "\n\n".join(
            drawn(novel, len(novel), str(copy)) for copy in range(5) for novel in novels
        )
        huge = HERE.study(scratch / "huge", "--empty", texts={"EP/huge.txt": text[:95_000_000]})
        peak = HERE.run(huge, "results/tables/forests.csv").gigabytes
        with chdir(huge):
            declared = memory_to_code(load_study(load_settings()), "", "ep-huge") / 1000
        yield Figure("a text of nearly 100 MB, largest process, GB", peak, at_most=declared)

        deep = HERE.run(HERE.study(scratch / "deep"), "--config", "depth=20")
        yield Figure("the default study at depth 20, seconds", deep.seconds)
        yield Figure("  largest process, GB", deep.gigabytes, at_most=2)

        copies = (_novels(scratch / f"novels {count}", novels, count) for count in (1, 10))
        yield from _growth("660 novels", *copies, most=11)
