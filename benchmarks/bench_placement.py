"""Placing novels, and excerpts from them, among authors: how often it is right, and how sure.

Each book is taken out of the corpus before anything is fitted, the probabilities' scale included.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
from rhythmforest.stats.texts import Text

from benchmarks.support.coding_data import prose, table
from benchmarks.support.comparing_data import coded_novels
from benchmarks.support.measure import DATA, Figure
from rhythmforest.coding import Coder
from rhythmforest.stats.placement.placer import Placer

LENGTHS = (100, 700, 5000, 20_000)  # of the excerpts, in symbols
EXCERPTS = 20  # of each length, from each book


def held_out(texts: list[Text]) -> Iterator[dict[str, object]]:
    """The first author named for each book and excerpt, if that book's author has another."""
    books, rng = Counter(text.author for text in texts), np.random.default_rng(0)
    for book in (text for text in texts if books[text.author] > 1):
        placer, (codes,) = Placer([text for text in texts if text is not book]), book.sequences
        samples = [(0, codes)] + [
            (length, codes[start : start + length])
            for length in LENGTHS
            for start in rng.integers(max(len(codes) - length, 1), size=EXCERPTS)
        ]
        for length, sample in samples:
            place = next(place for place in placer.place([sample]) if place.level == "author")
            right = place.unit == book.author
            yield {"length": length, "author": book.author, "right": right, "p": place.probability}


def run() -> Iterator[Figure]:
    texts = coded_novels()
    cases = pd.DataFrame(held_out(texts))
    for length, own in cases.groupby("length"):
        right, probability = own.groupby("author")[["right", "p"]].mean().mean()
        name = f"excerpts of {length:,} symbols" if length else "whole books"
        yield Figure(f"{name}, right; authors count equally", right, None if length else 0.5)
        yield Figure("  mean probability, minus that", probability - right, -0.1, 0.1)
        if not length:
            yield Figure("  right; books count equally", own["right"].mean(), at_least=0.5)
            gap = own["p"].mean() - own["right"].mean()
            yield Figure("  mean probability, minus that", gap, -0.1, 0.1)
    for span, own in cases.groupby(pd.cut(cases["p"], [0, 0.1, 0.25, 0.5, 0.75, 1])):
        yield Figure(
            f"of {len(own):,} placements with probability {span}, right", own["right"].mean()
        )

    placer, folder = Placer(texts), DATA / "novels-old-spelling"
    for row in table(folder / "manifest.tsv"):
        places = placer.place([Coder().code(prose(folder / row["file"])).symbols])
        first = {place.level: place for place in places if place.rank == 1}
        author = first["author"]
        name = f"{row['title']} in old spelling"
        yield Figure(f"{name} goes to its author", author.unit == row["author"], at_least=1)
        yield Figure("  with probability", author.probability or 0)
        yield Figure("  and to its modern edition", first["text"].text_id == row["twin_text_id"], 1)
