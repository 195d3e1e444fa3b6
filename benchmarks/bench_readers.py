"""How well paragraphs are told from line wraps, and how fast files are read, by CPU time."""

import csv
import io
import re
import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, cycle, islice
from pathlib import Path

import conllu

from benchmarks.support.measure import DATA, Figure, cpu_seconds
from rhythmforest.readers import plain_paragraphs, read_bytes, read_documents

MIRROR = DATA / "novels" / "mirror"
# Between paragraphs, before each one, and the least share of their ends that must be found.
LAYOUTS = {
    "blank lines": ("\n\n", "", 100),
    "indents": ("\n", "    ", 99),
    "neither": ("\n", "", 90),
}


def run() -> Iterator[Figure]:
    with (DATA / "novels" / "manifest.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        novels = [MIRROR / row["url"].split("/", 3)[3] for row in rows]
    texts = [read_documents(path)[0].text or "" for path in novels]
    # Verse is left aside, and so is a "paragraph" that only goes on with the one before.
    whole = re.compile(r"\W*[A-ZÀ-Ý].*").fullmatch
    books = [list(filter(whole, text.split("\n\n")))[100:400] for text in texts]
    yield from paragraph_accuracy(books)
    yield from speed(novels, [paragraph for book in books for paragraph in book])


def paragraph_accuracy(books: list[list[str]]) -> Iterator[Figure]:
    """The novels' own paragraphs are wrapped at 70 characters, and looked for again."""
    for layout, (gap, indent, target) in LAYOUTS.items():
        wrap = textwrap.TextWrapper(70, initial_indent=indent, break_on_hyphens=False).fill
        found = total = false = lines = 0
        for book in books:
            wrapped = gap.join(map(wrap, book))
            true, given = ends(book), ends(plain_paragraphs(wrapped).split("\n\n"))
            found, total = found + len(true & given), total + len(true)
            false += len(given - true)
            lines += len(re.findall("\n+", wrapped)) + 1 - len(book)
        yield Figure(f"paragraph ends found, with {layout}: %", 100 * found / total, target)
        yield Figure("  wraps taken for an end: %", 100 * false / lines, at_most=0.3)


def ends(paragraphs: list[str]) -> set[int]:
    return set(accumulate(len("".join(paragraph.split())) for paragraph in paragraphs))


def speed(novels: list[Path], paragraphs: list[str]) -> Iterator[Figure]:
    yield Figure("the 66 novels: s", cpu_seconds(lambda: list(map(read_documents, novels)), 2))
    bosque = sorted(MIRROR.rglob("*.conllu"))
    ours = cpu_seconds(lambda: list(map(read_documents, bosque)))
    parsed = cpu_seconds(lambda: [conllu.parse(path.read_text("utf-8")) for path in bosque], 1)
    yield Figure("Bosque: s", ours)
    yield Figure("  times faster than conllu.parse", parsed / ours, at_least=5)
    small, large = (
        cpu_seconds(partial(read_bytes, sheet(paragraphs, rows), "a.csv"))
        for rows in (5000, 50_000)
    )
    yield Figure("a sheet of 50,000 texts: s", large)
    yield Figure("  against one of 5,000", large / small, at_most=12)
    said = [" ".join(re.findall(r"\w+", each.lower())[:12]) for each in paragraphs[:5000]]
    typed = "".join(f"L{number % 2 + 1}: {words}\n" for number, words in enumerate(said))
    reading = cpu_seconds(partial(read_bytes, typed.encode(), "a.txt"))
    yield Figure("a transcript of 5,000 turns: s", reading)
    yield Figure("  against a sheet of 5,000 texts", reading / small, at_most=3)


def sheet(paragraphs: list[str], rows: int) -> bytes:
    content = io.StringIO()
    texts = enumerate(islice(cycle(paragraphs[:5000]), rows))
    csv.writer(content).writerows([("id", "text"), *texts])
    return content.getvalue().encode()
