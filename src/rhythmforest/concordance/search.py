"""Counting and finding a pattern, or a context of the forest, in coded texts."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Protocol, Self

import numpy as np
import regex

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
_CAPITAL_OR_DIGIT = regex.compile(r"(?<!\w)\p{Lu}|\d+")
_DIGIT, _ROMAN = re.compile(r"\d"), re.compile("[IVXLCDM]+")
_OPENS = re.compile(r'[\n:!?…«“"—–―(]|\.\.\.| -')  # after these, any word may have a capital


@dataclass(frozen=True, eq=False)
class SearchedText:
    """A text's codes, read when first needed, and its words if they are known."""

    text_id: str
    read_sequences: Callable[[], Sequence[Symbols]]
    read_words: Callable[[], Words | None] = lambda: None

    @classmethod
    def of(cls, text_id: str, symbols: Symbols, coded: "Coded | None") -> Self:
        """A text that was just coded or, without `coded`, that came as codes."""

        def read_words() -> Words | None:
            arrays = word_arrays([(symbols, coded.alignment() if coded else None)])
            return WordFile(arrays, arrays.__getitem__).words(0)

        return cls(text_id, lambda: [symbols], read_words)

    @cached_property
    def words(self) -> Words | None:
        """Its words, or None if it is known only as codes."""
        return self.read_words()

    @cached_property
    def sequences(self) -> Sequence[Symbols]:
        """Its codes: one sequence, unless a coded file divides it."""
        return self.read_sequences()

    @cached_property
    def symbols(self) -> Symbols:
        """All its codes in one array."""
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
    """A notice of the texts that have only codes, or nothing if there are none."""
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

    def count(self, text: SearchedText) -> int:
        """The number of matches in a text."""

    def spans(self, text: SearchedText) -> Ints:
        """Start and stop of each match, shape (matches, 2), in the order of the text."""


def query_for(pattern: str, words: bool = False) -> Query:
    """The search for a pattern over codes or, with `words`, over spoken words."""
    return WordQuery(Pattern(pattern, True)) if words else CodeQuery(Pattern(pattern))


class CodeQuery:
    """The search for a pattern over each sentence's codes."""

    over_words = False

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern

    def count(self, text: SearchedText) -> int:
        """The number of matches in a text."""
        literal = self._pattern.literal
        if literal and "4" not in literal[:-1]:  # many times quicker
            return sum(int(np.count_nonzero(_starts_of(literal, part))) for part in text.sequences)
        return self._pattern.count(text.lines)

    def spans(self, text: SearchedText) -> Ints:
        """The start and stop of each match among the text's symbols."""
        spans = self._pattern.spans(text.lines)
        breaks = text.sentence_stops + np.arange(len(text.sentence_stops))
        return np.asarray(spans - np.searchsorted(breaks, spans[:, :1]))


class WordQuery:
    """The search for a pattern over spoken words: one match at each word in which any starts."""

    over_words = True

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern
        self._matching = cache(self._matching_words)

    def count(self, text: SearchedText) -> int:
        """The number of matches in a text: none, if it has only codes."""
        return len(self.spans(text))

    def spans(self, text: SearchedText) -> Ints:
        """The start and stop of each match among the text's spoken words."""
        if text.words is None:
            return np.zeros((0, 2), np.int64)
        if not self._pattern.within_a_word:
            return word_spans(self._pattern, text.words)
        starts = np.flatnonzero(self._matching(text.words.file).take(text.words.ids))
        return np.column_stack([starts, starts + 1])

    def _matching_words(self, file: WordFile) -> Bools:
        """Which words of the vocabulary match: it is much shorter than the text."""
        matching = np.zeros(len(file.array("sizes")), bool)
        matching[_spans_in(self._pattern, file.reading_lines)[:, 0]] = True
        return matching


def word_spans(pattern: Pattern, words: Words) -> Ints:
    """The matches of a word pattern in a coded text, shape (matches, 2), in the text's order.

    Each is its first spoken word and the one after its last. Matches may overlap.
    """
    return _spans_in(pattern, marked_lines(words) if pattern.has_kinds else words.spoken)


def _spans_in(pattern: Pattern, lines: str) -> Ints:
    spans = pattern.spans(lines)
    if not len(spans):
        return spans
    # One byte for each character. A space at a match's edge does not bring in another word.
    characters = np.frombuffer(lines.replace("_", " ").encode("latin-1", "replace"), np.uint8)
    gaps = np.flatnonzero(characters <= 32)
    firsts = np.searchsorted(gaps, spans[:, 0], "right")
    lasts = np.maximum(np.searchsorted(gaps, spans[:, 1] - 1), firsts)
    return np.column_stack([firsts, lasts + 1])[np.diff(firsts, prepend=-1) > 0]


def marked_lines(words: Words) -> str:
    """The spoken words, with each name in capitals and each number as zeros.

    Underscores join the words that are read from one written name or number.
    """
    pieces = re.split("([ \n])", words.spoken)  # a word, a gap, a word, …
    for own, kind in names_and_numbers(words).items():
        places = slice(2 * own.start, 2 * own.stop - 1)
        said = "_".join(pieces[places][::2]).upper() if kind == "name" else "_".join("0" * len(own))
        pieces[places] = [said, *[""] * (2 * len(own) - 2)]
    return "".join(pieces)


def names_and_numbers(words: Words) -> dict[range, str]:
    """The spoken words of each written "name" and "number" in a text.

    A number is written with digits or as a Roman numeral. A name has a capital that its place
    does not explain. Where any word could have one, as at the start of a sentence, a name is a word
    that is unknown, or a name elsewhere in the text, and that is never in lower case.
    """
    written, starts = words.written, words.starts
    marks = [found.start() for found in _CAPITAL_OR_DIGIT.finditer(written)]
    stops = np.unique(np.searchsorted(starts, marks, "right"))
    stops = stops[stops > 0]
    firsts = np.searchsorted(starts, starts[stops - 1])
    gaps = re.findall("[ \n]", words.spoken)
    kinds: dict[range, str] = {}
    names, doubtful = set(), {}
    for first, stop in zip(firsts.tolist(), stops.tolist(), strict=True):
        form, entry = written[starts[first] : words.stops[first]], words.ids[first]
        note, is_letters = words.file.notes[entry], "-" in words.file.readings[entry]
        if _DIGIT.search(form) or (
            note == "spelled_out" and _ROMAN.fullmatch(form) and not is_letters
        ):
            kinds[range(first, stop)] = "number"
        elif form[:1].isupper() and form[1:2].isalpha() and not form.endswith("."):
            before = written[starts[first - 1] : starts[first]] if gaps[first - 1] == " " else "\n"
            if not (_OPENS.search(before) or (form.isupper() and before.isupper())):
                kinds[range(first, stop)] = "name"
                names.add(form)
            else:
                doubtful[range(first, stop)] = form
                names.update([form] * (note == "guessed"))
    forms = set(re.findall(r"[\w-]+", written))
    names = {form for form in names if form.lower() not in forms}
    return kinds | {own: "name" for own, form in doubtful.items() if form in names}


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
        """The number of times that the context occurs in a text."""
        return len(self.spans(text))

    def spans(self, text: SearchedText) -> Ints:
        """The start and stop of each occurrence among the text's symbols."""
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
    """The number of matches in each text."""
    return np.array([query.count(text) for text in texts], np.int64)


def page_of(text_counts: Ints, start: int, stop: int) -> Iterator[tuple[int, slice]]:
    """The texts that hold matches `start` to `stop` of all, each with its own part of them."""
    before = np.cumsum(text_counts) - text_counts
    for text in np.flatnonzero(
        (text_counts > 0) & (before < stop) & (before + text_counts > start)
    ):
        yield int(text), slice(max(start - before[text], 0), stop - before[text])
