"""A corpus coded again from its stored texts: under another coding, or after a rewriting."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from rhythmforest.coding import Coded
from rhythmforest.concordance.rewriting import Rewrite, Rewriter
from rhythmforest.concordance.search import searched_texts
from rhythmforest.errors import InputError
from rhythmforest.loading.coding import code_prose
from rhythmforest.loading.gathering import counted
from rhythmforest.loading.storage import pack
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.study.codings import Coding

_KEPT = ("text_id", "kind", "group", "unit", "pair", "stratum")


@dataclass(frozen=True)
class Recoding:
    """How to code a corpus again. `texts` gives each text's position in `codings` and `headers`."""

    name: str
    rewrites: list[Rewrite]
    texts: dict[str, int]
    codings: list[Coding]
    headers: list[dict[str, str]]


def recode(corpus: Corpus, recoding: Recoding, output: list[str]) -> Iterator[tuple[str, bytes]]:
    """The step that recodes the studied texts, but for those that have only codes.

    The columns `words` and `changed` count each text's spoken words, and those rewritten.
    """
    studied, rewrite, texts = corpus.studied, Rewriter(recoding.rewrites), []
    sizes, changes = np.zeros((2, len(studied)), np.int64)
    for row, text in enumerate(searched_texts(studied)):
        written = None
        if words := text.read_words():
            try:
                (written, changes[row]), sizes[row] = rewrite(words), len(words.ids)
            except InputError as error:
                raise InputError(f"what_if: {recoding.name}: {error}") from None
        coding = recoding.codings[recoding.texts[studied["whole_id"][row]]]
        is_due = changes[row] or not recoding.rewrites
        texts.append((written if is_due else None, coding, bool(studied["is_speech"][row])))
    headers = dict(zip(recoding.codings, recoding.headers, strict=True))
    # The coder refuses a text of which the rewriting has left too little.
    codes = cells(
        old if new is None else new.symbols if isinstance(new, Coded) else old[:0]
        for old, new in zip(studied["symbols"], code_prose(texts, headers.__getitem__), strict=True)
    )
    recoded = replace(studied, names=_KEPT, name=recoding.name, notices=[])
    recoded = recoded.assign({"symbols": codes, "words": sizes, "changed": changes})
    yield output[0], pack(counted(recoded.take(np.flatnonzero(sizes * list(map(len, codes))))))
