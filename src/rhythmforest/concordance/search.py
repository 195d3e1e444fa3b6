"""Counting and finding a pattern, or a context of the forest, in coded texts."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Self
from weakref import WeakKeyDictionary

import numpy as np

from rhythmforest.concordance.patterns import Pattern
from rhythmforest.concordance.storage import WordFile, Words, word_arrays
from rhythmforest.errors import InputError
from rhythmforest.model import RHYTHM, SENTENCE_END, Bools, Ints, Symbols
from rhythmforest.stats.corpus import Corpus
from rhythmforest.terminal import plural

if TYPE_CHECKING:
    from rhythmforest.coding import Coded

SHORT_TEXT = 500  # words; below this, it is quicker to search the text than its vocabulary
_DIGIT, _ROMAN = re.compile(r"\d"), re.compile("[IVXLCDM]+")
_OPENS = re.compile(r'[\n:!?…«“"—–―(]|\.\.\.| -')  # after these, any word may have a capital
_MARKED: WeakKeyDictionary[Words, str] = WeakKeyDictionary()  # finding the names is slow


@dataclass(frozen=True, eq=False)
class SearchedText:
    """A text's codes and, if they are known, its words, which are read when first needed."""

    text_id: str
    symbols: Symbols
    read_words: Callable[[], Words | None] = lambda: None

    @classmethod
    def of(cls, text_id: str, symbols: Symbols, coded: "Coded | None") -> Self:
        """A text that was just coded or, without `coded`, that came as codes."""

        def read_words() -> Words | None:
            arrays = word_arrays([(symbols, coded.alignment() if coded else None)])
            return WordFile(arrays, arrays.__getitem__).words(0)

        return cls(text_id, symbols, read_words)

    @cached_property
    def words(self) -> Words | None:
        """Its words, or None if it is known only as codes."""
        return self.read_words()

    @cached_property
    def lines(self) -> str:
        """The codes, a sentence to a line."""
        return RHYTHM.spell(self.symbols).replace("4", "4\n")

    @cached_property
    def sentence_stops(self) -> Ints:
        """For each sentence, the place in `symbols` after its last. The last may lack its 4."""
        stops = np.flatnonzero(self.symbols[:-1] == SENTENCE_END) + 1
        return np.append(stops, len(self.symbols)) if len(self.symbols) else stops


def searched_texts(corpus: Corpus) -> list[SearchedText]:
    """The texts of a corpus, with the words that were just coded, or that its work files hold."""
    ids, codes = corpus["text_id"], corpus["symbols"]
    if "coded" in corpus.names:
        return list(map(SearchedText.of, ids, codes, corpus["coded"]))
    word_file = cache(WordFile.at)
    places = zip(corpus["home"], corpus["place"].tolist(), strict=True)
    readers = (partial(lambda path, n: word_file(path).words(n), *place) for place in places)
    return list(map(SearchedText, ids, codes, readers))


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


class Query(ABC):
    """What is looked for. Its spans are of spoken words if `over_words`, else of symbols."""

    over_words = False

    @abstractmethod
    def spans(self, text: SearchedText) -> Ints:
        """Start and stop of each match, shape (matches, 2), in the order of the text."""

    def count(self, text: SearchedText) -> int:
        """The number of matches in a text."""
        return len(self.spans(text))

    def counts(self, texts: Iterable[SearchedText]) -> Ints:
        """The number of matches in each text."""
        return np.array(list(map(self.count, texts)), np.int64)


def query_for(pattern: str, words: bool = False) -> Query:
    """The search for a pattern over codes or, with `words`, over spoken words."""
    return _WordQuery(Pattern(pattern, True)) if words else _CodeQuery(Pattern(pattern))


@dataclass(frozen=True)
class _CodeQuery(Query):
    """The search for a pattern over each sentence's codes."""

    pattern: Pattern

    def count(self, text: SearchedText) -> int:
        literal = self.pattern.literal
        if literal and "4" not in literal[:-1]:  # many times quicker
            return int(np.count_nonzero(_starts_of(literal, text.symbols)))
        return self.pattern.count(text.lines)

    def spans(self, text: SearchedText) -> Ints:
        spans = self.pattern.spans(text.lines)
        breaks = text.sentence_stops + np.arange(len(text.sentence_stops))
        return np.asarray(spans - np.searchsorted(breaks, spans[:, :1]))


class _WordQuery(Query):
    """The search for a pattern over spoken words: one match at each word in which any starts."""

    over_words = True

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern
        # The part with most letters is likely to be the rarest, so it is looked for first.
        self._parts = sorted(
            enumerate(pattern.word_by_word()),
            key=lambda part: -len(re.sub(r"\\.|\W", "", part[1].source)),
        )
        self._rarest_in = cache(lambda file: _matching(self._parts[0][1], file.reading_lines))

    def spans(self, text: SearchedText) -> Ints:
        if (words := text.words) is None:
            return np.zeros((0, 2), np.int64)
        if not self._parts or len(words.ids) < SHORT_TEXT:
            found = self._pattern.spans(lines_for(self._pattern, words))
            spans = word_spans(found, gaps_in(words.spoken)) if len(found) else found
            return spans[np.diff(spans[:, 0], prepend=-1) > 0]
        # Each word's own pattern is tried on distinct words, which are far fewer than the text's.
        size, ids, ((first, _), *others) = len(self._parts), words.ids, self._parts
        possible = ids[first:][: max(len(ids) - size + 1, 0)]
        starts = np.flatnonzero(self._rarest_in(words.file).take(possible))
        for offset, part in others if len(starts) else ():
            distinct, places = np.unique(ids[starts + offset], return_inverse=True)
            lines = "".join(f"{words.file.readings[each]}\n" for each in distinct.tolist())
            starts = starts[_matching(part, lines)[places]]
        spans = np.add.outer(starts, [0, size])
        ends = text.sentence_stops.searchsorted(words.first_symbols[spans - np.arange(2)], "right")
        return np.asarray(spans[ends[:, 0] == ends[:, 1]])


def _matching(pattern: Pattern, lines: str) -> Bools:
    """For each word, of one to a line, whether the pattern matches in it."""
    gaps = gaps_in(lines)
    return np.bincount(word_spans(pattern.spans(lines), gaps)[:, 0], minlength=len(gaps)) > 0


def gaps_in(lines: str) -> Ints:
    """The place of the space or the line break after each word."""
    one_byte_each = lines.encode("latin-1", "replace")
    return np.flatnonzero(np.frombuffer(one_byte_each, np.uint8) <= ord(" "))


def word_spans(spans: Ints, gaps: Ints) -> Ints:
    """Spans of characters as spans of words. A gap at an edge does not bring in another word."""
    firsts = gaps.searchsorted(spans[:, 0], "right")
    return np.column_stack([firsts, np.maximum(gaps.searchsorted(spans[:, 1] - 1), firsts) + 1])


def lines_for(pattern: Pattern, words: Words) -> str:
    """The spoken words as a pattern sees them, with every character in its place.

    If it asks for names or numbers, each of those is one word: a name has a capital, and
    underscores for its spaces, and a number is all zeros.
    """
    if not pattern.has_kinds or words in _MARKED:
        return _MARKED[words] if pattern.has_kinds else words.spoken
    spoken, gaps, pieces, place = words.spoken, gaps_in(words.spoken), [], 0
    for own, kind in sorted(names_and_numbers(words).items(), key=lambda each: each[0].start):
        start = gaps[own.start - 1] + 1 if own.start else 0
        said = spoken[start : gaps[own.stop - 1]].replace(" ", "_")
        marked = said[0].upper()[0] + said[1:] if kind == "name" else "0" * len(said)
        pieces.append(spoken[place:start] + marked)
        place = start + len(said)
    return _MARKED.setdefault(words, "".join(pieces) + spoken[place:])


def names_and_numbers(words: Words) -> dict[range, str]:
    """The spoken words of each written "name" and "number" in a text.

    A number is written with digits or as a Roman numeral. A name has a capital that its place
    does not explain. Where any word could have one, as at the start of a sentence, a name is a word
    that is unknown, or a name elsewhere in the text, and that is never in lower case.
    """
    written, starts, file = words.written, words.starts, words.file
    characters = np.frombuffer(written.encode("utf-32-le"), "<U1")
    digits = np.flatnonzero(characters.view("<u4") - ord("0") < 10)
    is_joined = np.strings.isalnum(characters[starts - 1]) & (starts > 0)
    marks = np.append(starts[np.strings.isupper(characters[starts]) & ~is_joined], digits)
    stops = np.bincount(starts.searchsorted(marks, "right"))[1:].nonzero()[0] + 1
    firsts = starts.searchsorted(starts[stops - 1])
    places = firsts, stops, starts[firsts - 1], starts[firsts], words.stops[firsts]
    gaps = gaps_in(words.spoken)[firsts - 1]
    kinds: dict[range, str] = {}
    names, doubtful = set(), {}
    for first, stop, previous, start, end, entry, gap in zip(
        *(each.tolist() for each in (*places, words.ids[firsts], gaps)), strict=True
    ):
        form, note = written[start:end], file.notes[entry]
        is_read_out = note == "spelled_out" and "-" not in file.readings[entry]  # not as letters
        if _DIGIT.search(form) or (is_read_out and _ROMAN.fullmatch(form)):
            kinds[range(first, stop)] = "number"
        elif form[:1].isupper() and form[1:2].isalpha() and not form.endswith("."):
            before = written[previous:start] if words.spoken[gap] == " " else "\n"
            if not (_OPENS.search(before) or (form.isupper() and before.isupper())):
                kinds[range(first, stop)] = "name"
                names.add(form)
            else:
                doubtful[range(first, stop)] = form
                names.update([form] * (note == "guessed"))
    if names := names.intersection(doubtful.values()):
        forms = set(re.findall(r"[\w-]+", " ".join(set(written.split()))))
        names = {form for form in names if form.lower() not in forms}
    return kinds | {own: "name" for own, form in doubtful.items() if form in names}


@dataclass(frozen=True)
class ContextQuery(Query):
    """A context as a forest of this depth counts it: wherever it comes before a predicted symbol.

    Unlike a pattern it may span sentences. With `run_on`, sentence ends are first deleted,
    and every occurrence counts.
    """

    context: str
    depth: int
    run_on: bool = False

    def __post_init__(self) -> None:
        letters = set("0123" if self.run_on else "01234")
        if not self.context or set(self.context) - letters:
            raise InputError(
                f"“{self.context:.80}” is not a context. Write it with the digits 0 to "
                f"{max(letters)}, oldest first, such as 210."
            )

    def spans(self, text: SearchedText) -> Ints:
        """The start and stop of each occurrence among the text's symbols."""
        size = len(self.context)
        if self.run_on:
            kept = np.flatnonzero(text.symbols != SENTENCE_END)
            starts = np.flatnonzero(_starts_of(self.context, text.symbols[kept]))
            return np.column_stack([kept[starts], kept[starts + size - 1] + 1])
        starts = np.flatnonzero(_starts_of(self.context, text.symbols[:-1]))
        return np.asarray(starts[starts + size >= self.depth, None] + [0, size])


def _starts_of(digits: str, symbols: Symbols) -> Bools:
    starts = np.ones(max(len(symbols) - len(digits) + 1, 0), bool)
    for offset, digit in enumerate(digits):
        starts &= symbols[offset : offset + len(starts)] == int(digit)
    return starts
