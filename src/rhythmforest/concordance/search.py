"""Counting and finding a pattern, or a context of the forest, in coded texts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Protocol, Self

import numpy as np

from rhythmforest.concordance.patterns import Pattern
from rhythmforest.concordance.storage import WordFile, Words, word_arrays
from rhythmforest.errors import InputError
from rhythmforest.model import RHYTHM, SENTENCE_END, Bools, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text
from rhythmforest.terminal import plural

if TYPE_CHECKING:
    from rhythmforest.coding import Coded

AS_SPOKEN = (
    "Words are searched as they are read: 25 as vinte e cinco, Sr. as senhor, guarda-chuva as "
    "guarda chuva, and d'água as dágua."
)


@dataclass(frozen=True, eq=False)
class SearchedText:
    """A text's codes, read when first needed, and its words if they are known."""

    text_id: str
    read_sequences: Callable[[], Sequence[Symbols]]
    read_words: Callable[[], Words | None] = lambda: None

    @classmethod
    def of(cls, text_id: str, symbols: Symbols, coded: "Coded | None") -> Self:
        """A text that was just coded, or that came as codes."""

        def read_words() -> Words | None:
            arrays = word_arrays([(symbols, coded.alignment() if coded else None)])
            return WordFile(arrays, arrays.__getitem__).words(0)

        return cls(text_id, lambda: [symbols], read_words)

    @cached_property
    def words(self) -> Words | None:
        return self.read_words()

    @cached_property
    def sequences(self) -> Sequence[Symbols]:
        return self.read_sequences()

    @cached_property
    def symbols(self) -> Symbols:
        return self.sequences[0] if len(self.sequences) == 1 else np.concatenate(self.sequences)

    @cached_property
    def lines(self) -> str:
        """The codes, a sentence to a line."""
        parts = [RHYTHM.spell(part).replace("4", "4\n") for part in self.sequences if len(part)]
        return "".join(part if part.endswith("\n") else f"{part}\n" for part in parts)

    @cached_property
    def sentence_stops(self) -> Ints:
        """For each sentence, the place in `symbols` after its last."""
        breaks = np.flatnonzero(np.frombuffer(self.lines.encode(), np.uint8) == ord("\n"))
        return breaks - np.arange(len(breaks))


def searched_texts(corpus: Corpus, texts: Iterable[Text]) -> list[SearchedText]:
    """These texts of the corpus, with their stored words."""
    word_file = cache(WordFile.at)

    def searched(text: Text) -> SearchedText:
        path, position = corpus.word_files.get(text.text_id, ("", 0))
        return SearchedText(
            text.text_id,
            lambda: text.sequences,
            lambda: word_file(path).words(position) if path else None,
        )

    return list(map(searched, texts))


def without_words(texts: Sequence[SearchedText], over_words: bool) -> str:
    """What to tell of the texts that have only codes, if there are any."""
    count = sum(text.words is None for text in texts)
    if not count:
        return ""
    effect = "left out of a search over words" if over_words else "counted, but shown without words"
    return (
        f"Known only as codes, and so {effect}: {plural(count, 'text')} of {len(texts):,}. For the "
        "words of a reference corpus, run `rhythmforest fetch`, then `rhythmforest run`. "
        "For a .codes file, give the text itself instead."
    )


class Query(Protocol):
    """What is looked for. Its spans are of spoken words if `over_words`, else of symbols."""

    over_words: bool

    def count(self, text: SearchedText) -> int: ...

    def spans(self, text: SearchedText) -> Ints:
        """Start and stop of each match, shape (matches, 2), in the order of the text."""


def query_for(pattern: str, words: bool = False) -> Query:
    return WordQuery(Pattern(pattern, True)) if words else CodeQuery(Pattern(pattern))


class CodeQuery:
    over_words = False

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern

    def count(self, text: SearchedText) -> int:
        literal = self._pattern.literal
        if literal and "4" not in literal[:-1]:  # many times quicker
            return sum(int(np.count_nonzero(_starts_of(literal, part))) for part in text.sequences)
        return self._pattern.count(text.lines)

    def spans(self, text: SearchedText) -> Ints:
        spans = self._pattern.spans(text.lines)
        breaks = text.sentence_stops + np.arange(len(text.sentence_stops))
        return np.asarray(spans - np.searchsorted(breaks, spans[:, :1]))


class WordQuery:
    """One match is counted at each word in which any starts. Texts without words have none."""

    over_words = True

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern
        self._matching = cache(self._matching_words)

    def count(self, text: SearchedText) -> int:
        return len(self.spans(text))

    def spans(self, text: SearchedText) -> Ints:
        if text.words is None:
            return np.zeros((0, 2), np.int64)
        if not self._pattern.within_a_word:
            return self._word_spans(text.words.spoken)
        starts = np.flatnonzero(self._matching(text.words.file).take(text.words.ids))
        return np.column_stack([starts, starts + 1])

    def _matching_words(self, file: WordFile) -> Bools:
        """Which words of the vocabulary match: it is much shorter than the text."""
        matching = np.zeros(len(file.array("sizes")), bool)
        matching[self._word_spans(file.reading_lines)[:, 0]] = True
        return matching

    def _word_spans(self, lines: str) -> Ints:
        spans = self._pattern.spans(lines)
        if not len(spans):
            return spans
        # One byte for each character. A space at a match's edge does not bring in another word.
        gaps = np.flatnonzero(np.frombuffer(lines.encode("latin-1", "replace"), np.uint8) <= 32)
        firsts = np.searchsorted(gaps, spans[:, 0], "right")
        lasts = np.maximum(np.searchsorted(gaps, spans[:, 1] - 1), firsts)
        return np.column_stack([firsts, lasts + 1])[np.diff(firsts, prepend=-1) > 0]


@dataclass(frozen=True)
class ContextQuery:
    """A context as a forest of this depth counts it: wherever it comes before a predicted symbol.

    Unlike a pattern it may span sentences. With `run_on`, sentence ends are first deleted,
    and every occurrence counts.
    """

    context: str
    depth: int
    run_on: bool = False
    over_words = False

    def __post_init__(self) -> None:
        letters = set("0123" if self.run_on else "01234")
        if not self.context or set(self.context) - letters:
            raise InputError(
                f"“{self.context:.80}” is not a context. Write it with the digits 0 to "
                f"{max(letters)}, oldest first, such as 210."
            )

    def count(self, text: SearchedText) -> int:
        return len(self.spans(text))

    def spans(self, text: SearchedText) -> Ints:
        found, offset, size = [], 0, len(self.context)
        for sequence in text.sequences:
            if self.run_on:
                kept = np.flatnonzero(sequence != SENTENCE_END)
                starts = np.flatnonzero(_starts_of(self.context, sequence[kept]))
                firsts, lasts = kept[starts], kept[starts + size - 1]
            else:
                starts = np.flatnonzero(_starts_of(self.context, sequence[:-1]))
                firsts = starts[starts + size >= self.depth]
                lasts = firsts + size - 1
            found.append(np.column_stack([firsts, lasts + 1]) + offset)
            offset += len(sequence)
        return np.concatenate(found)


def _starts_of(digits: str, symbols: Symbols) -> Bools:
    starts = np.ones(max(len(symbols) - len(digits) + 1, 0), bool)
    for offset, digit in enumerate(digits):
        starts &= symbols[offset : offset + len(starts)] == int(digit)
    return starts


def counts(query: Query, texts: Iterable[SearchedText]) -> Ints:
    return np.array([query.count(text) for text in texts], np.int64)


def page_of(text_counts: Ints, start: int, stop: int) -> Iterator[tuple[int, slice]]:
    """The texts that hold matches `start` to `stop` of all, each with its own part of them."""
    before = np.cumsum(text_counts) - text_counts
    for text in np.flatnonzero(
        (text_counts > 0) & (before < stop) & (before + text_counts > start)
    ):
        yield int(text), slice(max(start - before[text], 0), stop - before[text])
