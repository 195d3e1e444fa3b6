"""A corpus coded again from its stored texts: under another coding, or after a rewriting."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from rhythmforest.concordance.rewriting import Rewrite, Rewriter
from rhythmforest.concordance.search import searched_texts
from rhythmforest.errors import InputError
from rhythmforest.loading.gathering import counted
from rhythmforest.loading.storage import pack
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.study.codings import Coding, warm_coder

_KEPT = ("text_id", "kind", "group", "unit", "pair", "stratum")


@dataclass(frozen=True)
class Recoding:
    """How to code a corpus again. `texts` gives each text's position in `codings`."""

    name: str
    rewrites: list[Rewrite]
    texts: dict[str, int]
    codings: list[Coding]
    fingerprints: list[str]


def recode(corpus: Corpus, recoding: Recoding, output: list[str]) -> Iterator[tuple[str, bytes]]:
    """The step that recodes the studied texts, but for those that have only codes.

    The columns `words` and `changed` count each text's spoken words, and those rewritten.
    """
    studied, rewrite, rows = corpus.studied, Rewriter(recoding.rewrites), []
    for row, text in enumerate(searched_texts(studied)):
        if not (words := text.read_words()):
            continue
        try:
            written, changed = rewrite(words)
        except InputError as error:
            raise InputError(f"what_if: {recoding.name}: {error}") from None
        symbols, number = text.symbols, recoding.texts[studied["whole_id"][row]]
        if changed or not recoding.rewrites:
            coding, symbols = recoding.codings[number], symbols[:0]
            with suppress(InputError):  # nothing may be left of it that can be coded
                how = coding.shuffle_seed, coding.passage, bool(studied["is_speech"][row])
                symbols = (
                    warm_coder(coding, recoding.fingerprints[number]).code(written, *how).symbols
                )
        rows += [(row, symbols, len(words.ids), changed)] * bool(len(symbols))
    places, codes, sizes, changes = (
        (list(each) for each in zip(*rows, strict=True)) if rows else ([],) * 4
    )
    columns = {"symbols": cells(codes), "words": np.array(sizes), "changed": np.array(changes)}
    kept = replace(studied.take(places), names=_KEPT, name=recoding.name, notices=[])
    yield output[0], pack(counted(kept.assign(columns)))
