"""Running words drawn from the six oldest editions of the history corpus, with modern forms.

early_words.tsv has each drawn word's place and its modern form. The words were drawn after the
rules were final, and model-labelled without sight of the coder's output. A Latin word has an accent
to show its stress. An abbreviation of several parts has its whole reading at the first. Whoever
changes the rules in the light of these words must draw others, with a new seed.
"""

import random
import re
from functools import cache

from benchmarks.support.coding_data import table
from benchmarks.support.measure import DATA

# Those in the spelling of their time, of about 1570, 1679, 1692, 1740, 1746 and 1758.
BOOKS = ("gandavo", "bluteau", "barbosa", "severim", "verney", "morganti")
SIZE, SEED = 1000, 1570
WORD = re.compile(r"(?<!\S)(?=\S*[^\W\d_])[^\s\d]+(?!\S)")  # a letter, and no digit


@cache
def book(text_id: str) -> str:
    """The author's own lines, as the file has them."""
    [row] = [row for row in table(DATA / "history" / "manifest.tsv") if row["text_id"] == text_id]
    data = DATA.joinpath("novels", "mirror", *row["url"].split("/")[3:]).read_bytes()
    lines = data.decode("utf-8" if row["url"].endswith("-0.txt") else "cp1252").splitlines()
    ranges = re.findall(r"(\d+)-(\d+)", row["lines"])
    return "\n\n".join("\n".join(lines[int(first) - 1 : int(last)]) for first, last in ranges)


def draw() -> list[tuple[str, int]]:
    """The book and the offset of each word of the sample. The books have equal shares."""
    lots = random.Random(SEED)
    return [
        (name, offset)
        for number, name in enumerate(BOOKS)
        for offset in sorted(
            lots.sample(
                [word.start() for word in WORD.finditer(book(name))],
                len(range(number, SIZE, len(BOOKS))),
            )
        )
    ]
