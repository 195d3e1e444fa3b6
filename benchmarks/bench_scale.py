"""Many short texts, and many groups, in CPU time. Needs uv and git, and about 10 GB of disk."""

import csv
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.support.measure import Figure
from benchmarks.support.studies import Installation, articles, install_release
from rhythmforest.study.corpora import MOST_GROUPS

HERE = Installation()
SHEET_ROWS = 100_000


def _sheets(
    installation: Installation,
    folder: Path,
    texts: list[str],
    names: Callable[[int], tuple[str, str]],
) -> Path:
    """A study of these texts, in sheets. `names` gives each one's variety and author."""
    study = installation.study(folder, "--empty")
    rows = [(number, *names(number), text) for number, text in enumerate(texts)]
    for start in range(0, len(rows), SHEET_ROWS):
        path = study / f"resources/texts/posts {start // SHEET_ROWS}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            heading = ("id", "variety", "author", "text")
            csv.writer(file).writerows([heading, *rows[start : start + SHEET_ROWS]])
    return study


def short_texts(installation: Installation, folder: Path, count: int) -> Path:
    """Texts of three sentences from the two newspapers, ten to an author."""

    def names(number: int) -> tuple[str, str]:
        variety = ("EP", "BP")[number % 2]
        return variety, f"{variety} {number // 20}"

    # The same text under two authors would stop the run, so a repeat takes a fourth sentence.
    texts, seen = list(articles(count, 3).values()), set()
    for number, text in enumerate(texts):
        if (key := "".join(text.split())) in seen:
            texts[number] = f"{text} É o texto {number}."
        seen.add(key)
    return _sheets(installation, folder, texts, names)


def in_groups(folder: Path, count: int) -> Path:
    """The same 2,400 texts, two to an author, dealt into so many groups."""
    texts = list(articles(2400, 12).values())
    return _sheets(HERE, folder, texts, lambda n: (f"G{n // 2 % count}", f"Author {n // 2}"))


def _largest_page(study: Path) -> int:
    files = (study / "results/report").rglob("*")
    return max(path.stat().st_size for path in files if path.suffix in (".html", ".svg", ".pdf"))


def groups(scratch: Path) -> Iterator[Figure]:
    two = HERE.run(in_groups(scratch / "2 groups", 2)).cpu_seconds
    yield Figure("2,400 texts in 2 groups, CPU seconds", two)
    for count, most in ((60, 5), (200, 10)):
        cost = HERE.run(in_groups(scratch / f"{count} groups", count))
        yield Figure(f"  in {count} groups, against 2", cost.cpu_seconds / two, at_most=most)
    refused = HERE.run(in_groups(scratch / "too many", MOST_GROUPS + 1), status=1)
    yield Figure(f"  refusing {MOST_GROUPS + 1}, against 2", refused.cpu_seconds / two, at_most=0.3)


def texts(scratch: Path) -> Iterator[Figure]:
    release = install_release(scratch)
    before = release.run(short_texts(release, scratch / "before", 50_000))
    tenth = HERE.run(smaller := short_texts(HERE, scratch / "tenth", 50_000))
    ratio = tenth.cpu_seconds / before.cpu_seconds
    yield Figure("50,000 short texts, against 0.2.0", ratio, at_most=0.5)
    yield from tenth.figures()
    whole = HERE.run(larger := short_texts(HERE, scratch / "whole", 500_000))
    ratio = whole.cpu_seconds / tenth.cpu_seconds
    yield Figure("500,000 in five sheets, against 50,000", ratio, at_most=12)
    yield from whole.figures(most_gigabytes=6)
    growth = _largest_page(larger) / _largest_page(smaller)
    yield Figure("  largest page or figure, against 50,000", growth, at_most=1.1)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from groups(Path(scratch))
        yield from texts(Path(scratch))
