"""A pasted passage: coded, measured and placed."""

from dataclasses import dataclass
from typing import Self

import pandas as pd

from rhythmforest.coding import LANGUAGES
from rhythmforest.concordance.search import SearchedText
from rhythmforest.concordance.values import Values
from rhythmforest.errors import InputError
from rhythmforest.explore.interlinear import Sentence, sentences
from rhythmforest.explore.opened import OpenedCorpus
from rhythmforest.readers import plain_paragraphs
from rhythmforest.stats.placement.placer import Place

MAX_CHARACTERS = 200_000
SENTENCES_SHOWN = 200


@dataclass(frozen=True)
class Passage:
    """`measures` has a row for each measure, and `group_means` a column for each group too."""

    symbols: int
    sentence_count: int
    sentences: list[Sentence]
    measures: "pd.Series[float]"
    group_means: pd.DataFrame
    places: list[Place]

    @classmethod
    def of(cls, typed: str, language: str, opened: OpenedCorpus) -> Self:
        if len(typed) > MAX_CHARACTERS:
            raise InputError(f"A passage may have at most {MAX_CHARACTERS:,} characters.")
        if language not in LANGUAGES:
            raise InputError(f"The language must be one of {', '.join(LANGUAGES)}.")
        coded = opened.coder(language).code(plain_paragraphs(typed))
        if not len(coded.symbols):
            raise InputError("Nothing in this passage could be coded. Paste some sentences.")
        text = SearchedText.of("passage", coded.symbols, coded)
        return cls(
            len(coded.symbols),
            len(text.sentence_stops),
            list(sentences(text, 0, SENTENCES_SHOWN)),
            pd.DataFrame(Values.of([text], opened.own).columns()).iloc[0],
            opened.group_means,
            opened.placer.place([coded.symbols]),
        )
