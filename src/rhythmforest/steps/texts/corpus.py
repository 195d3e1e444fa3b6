"""The work file of a whole corpus, which every analysis starts from."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Codes, Text
from rhythmforest.steps.texts.store import Store, open_store
from rhythmforest.study.records import Record
from rhythmforest.study.sources import Listing

COLUMNS = ("symbols", "triples", "run_on_triples", "seams", "measure_sums", "dialogue")


@dataclass(frozen=True)
class StoredText:
    """`home` is the coded file that the text came from, and its position there."""

    name: str
    listing: Listing
    n: int
    traits: dict[str, str | float]
    home: tuple[str, int]


@dataclass(frozen=True)
class StoredCorpus:
    name: str
    group_by: str
    strata: str
    texts: list[StoredText]


def load_corpus(path: str) -> Corpus:
    """The codes are read only if a text's `codes` is called."""
    return _corpus_in(open_store(path))


@lru_cache(maxsize=4)
def _corpus_in(store: Store) -> Corpus:
    stored = store.value(StoredCorpus)
    triples, run_on = (
        np.array(store.column(name), np.int64) for name in ("triples", "run_on_triples")
    )
    texts, samples = [], []
    for index, each in enumerate(stored.texts):
        text = Text(
            each.name,
            n=each.n,
            triples=triples[index],
            run_on_triples=run_on[index],
            seams=store.column("seams")[index].tolist(),
            measure_sums=store.column("measure_sums")[index],
            codes=partial(_codes, store, index),
            **known_of(each.listing, each.traits, stored.group_by, stored.strata),
        )
        if each.listing.kind == "sample":
            samples.append(text)
        elif text.group:
            texts.append(text)
    homes = {text.name: text.home for text in stored.texts}
    return Corpus(stored.name, texts, samples, stored.group_by, stored.strata, homes)


def _codes(store: Store, index: int) -> Codes:
    symbols, dialogue = (store.column(name)[index] for name in ("symbols", "dialogue"))
    return Codes((symbols,), dialogue if len(dialogue) else None)


def known_of(
    listing: Listing, traits: dict[str, str | float], group_by: str, strata: str
) -> dict[str, Any]:
    """The arguments of `Text` that do not come from the codes."""
    names = ("title", "variety", "author", "year")
    columns = {"source": "own", **listing.columns, "file": listing.file, "kind": listing.kind}
    return {
        "group": listing.value(group_by),
        "author": listing.unit,
        "year": listing.year,
        "stratum": listing.value(strata),
        "pair": listing.value("pair"),
        "traits": traits | {"source": columns["source"]},
        "columns": columns | {name: listing.value(name) for name in names},
    }


def traits(record: Record) -> dict[str, str | float]:
    """What may go with the groups and yet be no rhythm."""
    coder = record.piece.header.get("coder", "unknown").removeprefix("rhythmforest, coding ")
    found: dict[str, str | float] = {"format": record.format, "coding": coder}
    if record.dialogue_share is not None:
        found["dialogue_share"] = record.dialogue_share
    if account := record.account:
        for name in ("restored", "guessed"):
            found[f"{name}_share"] = getattr(account, name) / max(account.words, 1)
    return found
