"""From chunks to numbered tokens, at the cost of one dictionary look-up for most chunks."""

import re
from bisect import bisect_right
from functools import cache, partial

import numpy as np

from rhythmforest.coding.characters import clean, clean_offsets, has_shorthand
from rhythmforest.coding.chunks import ChunkCache, Chunks, Indices
from rhythmforest.coding.language import MODERN
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.scanner import Scanner, is_punctuation, match_capitals, match_plain
from rhythmforest.coding.reading.signs import may_open_editors_mark
from rhythmforest.coding.symbols.inventory import Inventory
from rhythmforest.coding.tokens import BREAK_AFTER, NOTED, Tokens, Word

SPELLING_SIGN = 32  # the word suggests another spelling than the modern one
_NEEDS_CONTEXT = 64
# A chunk's entry is one integer: a byte of bits, a byte each for the length of the punctuation
# before and after the word, and then the token's number.
_BEFORE, _AFTER, _TOKEN = 8, 16, 24
_REACH = 6  # chunks that a rule may look at, on each side


class Tokenizer(dict[str, int]):
    """The entries of the chunks met so far, in one spelling. A new chunk is read when asked for."""

    __slots__ = "_known", "_punctuation", "entries", "inventory", "language", "lexicon", "scanner"

    def __init__(self, lexicon: Lexicon, inventory: Inventory) -> None:
        self.lexicon, self.language, self.inventory = lexicon, inventory.language, inventory
        self.scanner = Scanner(lexicon, self.language)
        self.entries = ChunkCache(self.__getitem__).numbers
        self._punctuation = cache(self._punctuation_bits)
        self._known: dict[tuple[str, ...], int] = {}  # of tokens read in context

    def __missing__(self, chunk: str) -> int:
        entry = _NEEDS_CONTEXT
        if match := match_plain(chunk) or _match_cleaned(chunk):
            before, word, after = match.groups()
            word = word.lower()
            if not self.scanner.needs_context(word, after):
                entry = self.get(word) or self._add_word(word)
                if match.string is not chunk and has_shorthand(chunk):
                    entry = self._add(self.lexicon.read(word), "shorthand", "restored")
                if before or after:
                    entry |= self._punctuation(before, after)
        elif match := match_capitals(chunk):
            before, capitals, after = match.groups()
            if self.scanner.is_always_acronym(capitals, after):
                entry = self._add(self.lexicon.say(capitals), "acronym", "spelled_out")
                entry |= self._punctuation(before, after)
        elif is_punctuation(marks := clean(chunk)) and not may_open_editors_mark(marks):
            entry = self.scanner.bits_after(marks) | len(marks) << _AFTER
        self[chunk] = entry
        return entry

    def _punctuation_bits(self, before: str, after: str) -> int:
        bits = self.scanner.bits_before(before) | self.scanner.bits_after(after)
        return bits | len(before) << _BEFORE | len(after) << _AFTER

    def _add_word(self, word: str) -> int:
        entry = self._add(self.lexicon.read(word))
        if self.language.spellings.may_be_old(word):
            entry |= SPELLING_SIGN
        self[word] = entry
        return entry

    def _add(self, words: tuple[Word, ...], rule: str = "", note: str = "") -> int:
        entry = self.inventory.add(words, rule, note) << _TOKEN
        for word in words:
            if word.note or word.overrides:
                return entry | NOTED
        return entry | NOTED if note else entry

    def plain_token(self, chunk: str) -> int:
        """The number of a chunk's token; 0 if it is only punctuation, or needs its context."""
        return self[chunk] >> _TOKEN

    def read_in_context(
        self, chunks: Chunks, index: int, breaks: list[int]
    ) -> tuple[list[tuple[int, int, int]], int]:
        """The entry, start and stop of each token that starts in a chunk; and the chunks used.

        The context that the rules see reaches past none of the `breaks`.
        """
        after = bisect_right(breaks, index)
        first = chunks.starts.item(max(breaks[after - 1], index - _REACH))
        last = chunks.stops.item(min(breaks[after], index + _REACH) - 1)
        offset = chunks.starts.item(index)
        raw = chunks.text[offset:last]
        behind = clean(" ".join(chunks.text[first:offset].split())) + " "
        ahead = clean(" ".join(raw.split()))
        text = Context.of(f"{behind}{ahead} ", self.language)
        text.is_old = self.lexicon.spelling != MODERN
        text.is_alone_on_line = partial(chunks.is_alone_on_line, index)
        is_clean = ahead == raw.replace("\n", " ")
        places = range(len(raw) + 2) if is_clean else [*clean_offsets(raw), len(raw)]
        found = []
        end = skipped = len(behind)
        for token, entry, start, end in self.scanner.read(text, skipped):
            if token.words or token.note:
                key = (text[start:end], token.rule, *[word.reading for word in token.words])
                entry = self._known[key] = self._known.get(key) or self._add(*token)
            found.append((entry, offset + places[start - skipped], offset + places[end - skipped]))
        return found, text.count(" ", skipped, end) + 1


def tokenize(
    chunks: Chunks, entries: Indices, runs: list[tuple[range, Tokenizer]], breaks: list[int]
) -> Tokens:
    """A text's tokens, from its chunks' `entries`, which are completed in place."""
    starts = chunks.starts + (entries >> _BEFORE & 255)
    stops = chunks.stops - (entries >> _AFTER & 255)
    run_stops = [run.stop for run, _ in runs]
    places: list[int] = []
    inserted: list[tuple[int, int, int]] = []
    unread = 0
    for index in (entries == _NEEDS_CONTEXT).nonzero()[0].tolist():
        if index >= unread:
            tokenizer = runs[bisect_right(run_stops, index)][1]
            found, used = tokenizer.read_in_context(chunks, index, breaks)
            inserted += found
            places += [index] * len(found)
            unread = index + used
            entries[index:unread] = 0
    entries[[index - 1 for index in breaks[1:]]] |= BREAK_AFTER
    if inserted:
        new = np.add(places, range(len(places)))
        is_old = np.ones(len(entries) + len(new), bool)
        is_old[new] = False
        table = np.empty((3, len(is_old)), np.intp)
        table[:, new] = np.transpose(inserted)
        table[0][is_old], table[1][is_old], table[2][is_old] = entries, starts, stops
        entries, starts, stops = table
    return Tokens(entries >> _TOKEN, (entries & 255).astype(np.uint8), starts, stops)


def _match_cleaned(chunk: str) -> re.Match[str] | None:
    """A plain word once cleaned, if its punctuation is as long as it was, so that offsets hold."""
    match = match_plain(clean(chunk))
    if match and clean(chunk[len(match[1]) : len(chunk) - len(match[3])]) == match[2]:
        return match
    return None
