"""Ten times the novels, and 5,000 articles, each against a tenth of itself."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import DATA, Figure
from benchmarks.studies import MIRROR, reshuffled, run_study, sentences_of

Texts = dict[str, tuple[list[str], int]]

_GROUPS = ("EP", "BP")
_SENTENCES_IN_AN_ARTICLE = 45


def _novels(copies: int) -> Texts:
    novels = sentences_of(sorted(path for path in MIRROR.rglob("*") if path.is_file()))
    return {
        f"{_GROUPS[number % 2]}/Author {copy} {number // 2 % 17}{number % 2}/{number}.txt": (
            novel,
            len(novel),
        )
        for copy in range(copies)
        for number, novel in enumerate(novels)
    }


def _articles(count: int) -> Texts:
    papers = [
        sentences_of(sorted((DATA / "newspapers/articles" / name).iterdir())) for name in _GROUPS
    ]
    pools = [[sentence for article in paper for sentence in article] for paper in papers]
    return {
        f"{_GROUPS[number % 2]}/{number}.txt": (pools[number % 2], _SENTENCES_IN_AN_ARTICLE)
        for number in range(count)
    }


def run() -> Iterator[Figure]:
    for name, make, size in (("660 novels", _novels, 10), ("5,000 articles", _articles, 5000)):
        with tempfile.TemporaryDirectory() as scratch:
            small = run_study(reshuffled(Path(scratch, "small"), make(size // 10)))
            study = reshuffled(Path(scratch, "large"), make(size))
            large = run_study(study)
            jobs = len(list(study.glob("results/.work/logs/*/*.log")))
            yield Figure(f"{name}, seconds", large.seconds)
            yield Figure("  against a tenth of them", large.seconds / small.seconds, at_most=11)
            yield Figure("  jobs", jobs)
            yield Figure("  largest job, GB", large.gigabytes, at_most=1)
            yield Figure("  a run with nothing to do, seconds", run_study(study).seconds)
