"""A coded text: its symbols, and the words behind them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.account import Account, make_account
from rhythmforest.coding.characters import MARKS, clean
from rhythmforest.coding.chunks import Indices
from rhythmforest.coding.passages import Omitted, find_dialogue, kept
from rhythmforest.coding.symbols.inventory import Inventory
from rhythmforest.coding.symbols.prosody import END, FIRST, STRESSED, Syllables, Symbols
from rhythmforest.coding.tokens import BREAK_AFTER, ENDS_SENTENCE, NOTED, Tokens

_find_marks = re.compile(f"[{MARKS}]+").search
_LONGEST_MARK, _BLOCK = 20, 10_000


class WordRow(NamedTuple):
    """A spoken word or a sentence end. Sentences and prosodic words count from 1, through the text.

    A token that is read as several words has `word` on its first row only. `stress` is 0 for a
    word that is unstressed where it stands. `offset` counts the characters before it in the text.
    """

    sentence: int
    word: str
    reading: str
    syllables: str
    stress: int
    prosodic_word: int
    codes: str
    rule: str
    offset: int


class Alignment(NamedTuple):
    """Where each spoken word stands in a text and in its symbols, as one array entry each.

    `text[start:stop]` is what was written for it. `words[word_id]` is how it is said: its reading,
    its syllables with spaces between them, and its note, parted by tabs. Its syllable k is the
    symbol `first_symbol + k`, which joined vowels may share with a neighbour.
    """

    text: str
    words: list[str]
    word_ids: NDArray[np.int32]
    starts: NDArray[np.int32]
    stops: NDArray[np.int32]
    first_symbols: NDArray[np.int32]
    omitted: list[Omitted]


class _SpokenWords(NamedTuple):
    """Arrays with an entry for each spoken word, in the order of the symbols."""

    ids: Indices  # in the inventory
    tokens: Indices  # the index of its token in the text
    firsts: Indices  # the index of its first mark
    places: Indices | slice  # its index among the words as they were written


@dataclass(eq=False, repr=False)
class Coded:
    """A text as the coder read it. `omitted` has the spans of `text` that were left out."""

    text: str
    language: str
    omitted: list[Omitted]
    old_spelling: bool
    _inventory: Inventory
    _tokens: Tokens
    _syllables: Syllables
    passage: str = "all"
    is_speech: bool = False

    @property
    def is_empty(self) -> bool:
        """Whether the whole text has no words, whichever passages are kept."""
        return not len(self._syllables.symbols)

    @cached_property
    def symbols(self) -> Symbols:
        """The codes of the chosen passages: one for each syllable and each sentence end."""
        symbols = self._syllables.symbols
        return symbols if self.passage == "all" else symbols[self._is_kept]

    @cached_property
    def dialogue(self) -> NDArray[np.bool_]:
        """For each symbol, whether it is direct speech. A sentence's end follows its last word."""
        return self._is_dialogue if self.passage == "all" else self._is_dialogue[self._is_kept]

    @cached_property
    def account(self) -> Account:
        """What was spelled out, restored, guessed, skipped or left out."""
        tokens, words = self._tokens, int(np.count_nonzero(self._syllables.marks & FIRST))
        is_noted = tokens.bits & NOTED > 0
        if self.passage != "all":
            is_noted[self._all_words.tokens[~self._is_word_kept]] = False
            words = int(np.count_nonzero(self._is_word_kept))
        found = (column[is_noted].tolist() for column in (tokens.ids, tokens.starts, tokens.stops))
        counts = Counter((self.text[a:b], id_) for id_, a, b in zip(*found, strict=True))
        noted = ((written, self._inventory.token(id_), n) for (written, id_), n in counts.items())
        sizes = words, int(np.count_nonzero(self.symbols == END)), len(self.symbols)
        return make_account(noted, self.text, self.omitted, sizes, self.old_spelling)

    def alignment(self) -> Alignment:
        """Where each spoken word stands in the text and in `symbols`."""
        ids, tokens, firsts, _ = self._all_words
        first_symbols = self._symbol_of(firsts)
        if self.passage != "all":
            dropped_before = np.cumsum(~self._is_kept)[self._stressed_symbols]
            first_symbols = np.maximum(first_symbols - dropped_before, 0)[self._is_word_kept]
            ids, tokens = ids[self._is_word_kept], tokens[self._is_word_kept]
        words, word_ids = self._inventory.distinct_words(ids)
        columns = self._tokens.starts[tokens], self._tokens.stops[tokens], first_symbols
        starts, stops, places = (column.astype(np.int32) for column in columns)
        return Alignment(self.text, words, word_ids, starts, stops, places, self.omitted)

    def word_counts(self) -> Counter[str]:
        """How often each spoken word occurs, in lower case."""
        is_kept = slice(None) if self.passage == "all" else self._is_word_kept
        return self._inventory.count_readings(self._all_words.ids[is_kept])

    def rows(self) -> Iterator[WordRow]:
        """The words and sentence ends, whose codes join to `symbols`."""
        sentence, prosodic_word, last_token = 1, 0, 0
        codes, cells_of = self._codes_by_mark(), cache(self._cells)
        _, tokens, firsts, places = self._all_words
        numbers = np.arange(len(tokens))[places] - np.sort(tokens).searchsorted(tokens)
        is_stressed = self._syllables.unjoined[self._stressed_marks] & STRESSED
        lasts = firsts + _gaps(firsts, len(codes))
        lasts -= self._syllables.marks[lasts - 1] == END
        of_token = (
            each[tokens] for each in (self._tokens.ids, self._tokens.starts, self._tokens.stops)
        )
        columns = tokens, *of_token, numbers, firsts, lasts, is_stressed, self._is_word_kept
        for index, id_, start, stop, number, first, last, stressed, is_kept in _in_rows(columns):
            marks = codes[first:last]
            word, reading, syllables, stress, opens, own, rule = cells_of(
                self.text[start:stop], id_, number, marks, stressed
            )
            prosodic_word += opens
            if index > last_token:
                last_token = index
            if is_kept or own:
                yield WordRow(
                    sentence, word, reading, syllables, stress, prosodic_word, own, rule, start
                )
            if codes[last] == "4":
                mark, rule, offset = self._sentence_end(last_token)
                yield WordRow(sentence, mark, "", "", 0, prosodic_word, "4", rule, offset)
                sentence += 1

    def _cells(
        self, written: str, token_id: int, number: int, codes: str, is_stressed: int
    ) -> tuple[str, str, str, int, bool, str, str]:
        """The cells of a token's word that do not depend on where it stands in the text.

        In place of the prosodic word's number, it says whether one starts here.
        """
        token, own = self._inventory.token(token_id), codes.replace(" ", "")
        word = token.words[number]
        rule = f"{token.rule}: {word.rule}" if token.rule else word.rule
        rule += ", stressed for want of a host" * (word.leans and is_stressed)
        rule += ", vowel joined" * (len(own) < len(word.syllables))
        shown = "" if number else " ".join(clean(written).split())
        said = word.reading, ".".join(word.syllables), word.stress * is_stressed
        return shown, *said, "2" in own or "3" in own, own, rule

    @cached_property
    def _all_words(self) -> _SpokenWords:
        ids, sizes = self._inventory.words_of(self._tokens.ids)
        tokens = np.arange(len(sizes)).repeat(sizes)
        firsts = (self._syllables.marks & FIRST > 0).nonzero()[0]
        order = self._syllables.order
        places = slice(None) if order is None else order[firsts].argsort().argsort()
        return _SpokenWords(ids[places], tokens[places], firsts, places)

    def _symbol_of(self, marks: Indices) -> Indices:
        junctions = self._syllables.junctions
        return junctions.places[marks] if junctions else marks

    @cached_property
    def _is_dialogue(self) -> NDArray[np.bool_]:
        if self.is_speech or not len(edges := find_dialogue(self.text, self.language).ravel()):
            return np.full(len(self._syllables.symbols), self.is_speech)
        _, tokens, firsts, _ = self._all_words
        by_word = edges.searchsorted(self._tokens.starts, "right").take(tokens) % 2 == 1
        by_mark: NDArray[np.bool_] = by_word.repeat(_gaps(firsts, len(self._syllables.marks)))
        junctions = self._syllables.junctions
        return by_mark[junctions.heads] if junctions else by_mark

    @cached_property
    def _is_kept(self) -> NDArray[np.bool_]:
        """Which of the whole text's symbols lie in the chosen passages."""
        return kept(self._syllables.symbols, self._is_dialogue, self.passage)

    @cached_property
    def _stressed_symbols(self) -> Indices:
        """For each word, the symbol of the syllable that it would stress if it stood alone."""
        return self._symbol_of(self._stressed_marks)

    @property
    def _stressed_marks(self) -> Indices:
        return (self._syllables.marks & STRESSED > 0).nonzero()[0]

    @cached_property
    def _is_word_kept(self) -> NDArray[np.bool_]:
        return self._is_kept[self._stressed_symbols]

    def _codes_by_mark(self) -> str:
        """Each mark's symbol, or a space if it is left out or its syllable is joined to another."""
        codes = np.full(len(self._syllables.marks), ord(" "), np.uint8)
        junctions = self._syllables.junctions
        heads = junctions.heads if junctions else np.arange(len(codes))
        codes[heads[self._is_kept]] = self.symbols + ord("0")
        return codes.tobytes().decode()

    def _sentence_end(self, token: int) -> tuple[str, str, int]:
        """The mark, the rule and the offset of the first end at or after a token."""
        bits, stops = self._tokens.bits, self._tokens.stops
        while not bits[token] & (ENDS_SENTENCE | BREAK_AFTER):
            token += 1
        stop = int(stops[token])
        if bits[token] & ENDS_SENTENCE:
            marks = _find_marks(clean(self.text[stop : stop + _LONGEST_MARK]))
            return marks[0] if marks else "", "sentence end", stop
        return (
            "",
            "end of the text" if token + 1 == len(bits) else "end of a paragraph or line",
            stop,
        )


def _in_rows(columns: Sequence[NDArray[Any]]) -> Iterator[tuple[int, ...]]:
    """The columns' rows, made a block at a time, since a whole book's would fill the memory."""
    for start in range(0, len(columns[0]), _BLOCK):
        yield from zip(
            *(column[start : start + _BLOCK].tolist() for column in columns), strict=True
        )


def _gaps(starts: Indices, end: int) -> Indices:
    """The distance from each start to the next, and from the last to `end`."""
    stops: Indices = np.concatenate([starts[1:], [end]])
    return stops - starts
