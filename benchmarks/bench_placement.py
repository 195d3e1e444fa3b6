"""Placing novels, and excerpts from them, among authors: how often the first is right.

Each book is taken out of the corpus before anything is fitted.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.support.coding_data import prose, table
from benchmarks.support.measure import DATA, Figure
from benchmarks.support.reference import reference
from rhythmforest.coding import Coder
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.placement.placer import Placer

LENGTHS = (700, 5000, 20_000)  # of the excerpts, in symbols
EXCERPTS = 20  # of each length, from each book


def held_out(novels: Corpus) -> Iterator[dict[str, object]]:
    """The first author named for each book and excerpt, if that book's author has another."""
    books, rng = Counter(novels["unit"]), np.random.default_rng(0)
    for row, (author, codes) in enumerate(zip(novels["unit"], novels["symbols"], strict=True)):
        if books[author] == 1:
            continue
        placer = Placer(novels.take(np.arange(len(novels)) != row))
        samples = [(0, codes)] + [
            (length, codes[start : start + length])
            for length in LENGTHS
            for start in rng.integers(max(len(codes) - length, 1), size=EXCERPTS)
        ]
        for length, sample in samples:
            place = next(each for each in placer.place(sample, "pt") if each.level == "author")
            yield {"length": length, "author": author, "right": place.unit == author}


def run() -> Iterator[Figure]:
    novels = reference("novels").studied
    for length, own in pd.DataFrame(held_out(novels)).groupby("length"):
        right = own.groupby("author")["right"].mean().mean()
        name = f"excerpts of {length:,} symbols" if length else "whole books"
        yield Figure(f"{name}, right; authors count equally", right, None if length else 0.5)

    placer, folder = Placer(novels), DATA / "novels-old-spelling"
    for row in table(folder / "manifest.tsv"):
        places = placer.place(Coder().code(prose(folder / row["file"])).symbols, "pt")
        first = {place.level: place for place in places if place.rank == 1}
        name = f"{row['title']} in old spelling"
        yield Figure(f"{name} goes to its author", first["author"].unit == row["author"], 1)
        yield Figure("  and to its modern edition", first["text"].text_id == row["twin_text_id"], 1)
