"""The coded files of one batch → a work file with each text's counts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rhythmforest.concordance.measures import measure_sums
from rhythmforest.model import RHYTHM, Array, tally_windows
from rhythmforest.stats.texts import Text
from rhythmforest.steps.texts.store import Store, pack
from rhythmforest.study.duplicates import passages
from rhythmforest.study.records import Record


@dataclass(frozen=True)
class Batch:
    """`homes` has, for each record, the coded file that it came from and its position there."""

    depth: int
    records: list[Record]
    homes: list[tuple[str, int]]


def count(
    depth: int, card: list[str], output: list[str], coded: list[str]
) -> Iterator[tuple[str, bytes]]:
    batch = Batch(depth, [], [])
    columns: dict[str, list[Array]] = defaultdict(list)
    for store in map(Store, coded):
        batch.records.extend(store.value(list[Record]))
        texts = store.column("symbols")
        columns["dialogue"] += store.column("dialogue")
        columns["measure_sums"] += list(measure_sums([[symbols] for symbols in texts]))
        for position, symbols in enumerate(texts):
            batch.homes.append((store.path, position))
            windows, counts = tally_windows([symbols], depth + 1, RHYTHM.size)
            text = Text.of("", "", "", symbols)
            cells = {
                "symbols": symbols,
                "passages": passages(symbols),
                "windows": windows,
                "counts": counts,
                "triples": text.triples.astype(np.int32),
                "seams": np.array(text.seams, "int32"),
                "run_on_triples": text.run_on_triples.astype(np.int32),
            }
            for name, cell in cells.items():
                columns[name].append(cell)
    yield output[0], pack(batch, columns)
