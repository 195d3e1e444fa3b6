"""From chunks to numbered tokens, at the cost of one dictionary look-up for most chunks."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.characters import clean, clean_offsets
from rhythmforest.coding.reading.brackets import may_open_editors_mark
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.scanner import Scanner, is_punctuation, match_capitals, match_plain
from rhythmforest.coding.symbols.inventory import Inventory
from rhythmforest.coding.text.chunk_cache import ChunkCache
from rhythmforest.coding.text.chunks import Chunks, Indices
from rhythmforest.coding.tokens import Word

# Bits beside those of tokens.py.
BREAK_AFTER = 8  # the layout ends the sentence here
NOTED = 16  # the account names this token
SPELLING_SIGN = 32
_NEEDS_CONTEXT = 64
# A chunk's entry is one integer: a byte of bits, a byte each for the length of the punctuation
# before and after the word, and then the token's number.
_BEFORE, _AFTER, _TOKEN = 8, 16, 24
_REACH = 6  # chunks that a rule may look at, on each side


class Tokens(NamedTuple):
    """A text's tokens in order: their numbers in the inventory, their bits and their offsets."""

    ids: Indices
    bits: NDArray[np.uint8]
    starts: Indices
    stops: Indices


class Tokenizer(dict[str, int]):
    """The entries of the chunks met so far, in one spelling. A new chunk is read when asked for."""

    __slots__ = (
        "_in_context",
        "_punctuation",
        "entries",
        "inventory",
        "language",
        "lexicon",
        "scanner",
    )

    def __init__(self, lexicon: Lexicon, inventory: Inventory) -> None:
        self.lexicon, self.language, self.inventory = lexicon, lexicon.language, inventory
        self.scanner = Scanner(lexicon)
        self.entries = ChunkCache(self.__getitem__).numbers
        self._punctuation = cache(self._punctuation_bits)
        self._in_context: dict[tuple[str, ...], int] = {}

    def __missing__(self, chunk: str) -> int:
        entry = _NEEDS_CONTEXT
        if match := match_plain(chunk) or _match_cleaned(chunk):
            before, word, after = match.groups()
            word = word.lower()
            if not self.scanner.needs_context(word, after):
                entry = self.get(word) or self._add_word(word)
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
        if self.language.is_spelling_sign(word):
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
        self, chunks: Chunks, index: int, window: tuple[int, int, int]
    ) -> tuple[list[tuple[int, int, int]], int]:
        """The entry, start and stop of each token that starts in a chunk; and the chunks used.

        `window` has the offsets at which the context starts, the chunk starts and the context ends.
        """
        first, offset, last = window
        raw = chunks.text[offset:last]
        behind = clean(" ".join(chunks.text[first:offset].split())) + " "
        ahead = clean(" ".join(raw.split()))
        text = Context(f"{behind}{ahead} ")
        text.language, text.classes = self.language, self.language.classes
        text.is_alone_on_line = partial(chunks.is_alone_on_line, index)
        offsets = None if ahead == raw.replace("\n", " ") else [*clean_offsets(raw), len(raw)]
        found = []
        end = skipped = len(behind)
        for token, entry, start, end in self.scanner.read(text, skipped):
            if token.words or token.note:
                key = (text[start:end], token.rule, *[word.reading for word in token.words])
                entry = self._in_context[key] = self._in_context.get(key) or self._add(*token)
            if offsets:
                found.append(
                    (entry, offset + offsets[start - skipped], offset + offsets[end - skipped])
                )
            else:
                found.append((entry, offset + start - skipped, offset + end - skipped))
        return found, text.count(" ", skipped, end) + 1


def _windows(chunks: Chunks, indices: Indices, breaks: list[int]) -> Iterator[tuple[int, int, int]]:
    """The context of each of these chunks, which reaches past no break."""
    bounds = np.array(breaks)
    after = bounds.searchsorted(indices, "right")
    first = np.maximum(bounds[after - 1], indices - _REACH)
    last = np.minimum(bounds[after], indices + _REACH) - 1
    edges = chunks.starts[first], chunks.starts[indices], chunks.stops[last]
    return zip(*(edge.tolist() for edge in edges), strict=True)


def tokenize(
    chunks: Chunks, entries: Indices, runs: list[tuple[range, Tokenizer]], breaks: list[int]
) -> Tokens:
    """Complete the chunks' `entries`, in place, with the breaks and what needs its context."""
    starts = chunks.starts + (entries >> _BEFORE & 255)
    stops = chunks.stops - (entries >> _AFTER & 255)
    run_stops = [run.stop for run, _ in runs]
    places: list[int] = []
    inserted: list[tuple[int, int, int]] = []
    unread = 0
    in_context = (entries == _NEEDS_CONTEXT).nonzero()[0]
    windows = _windows(chunks, in_context, breaks) if len(in_context) else ()
    for index, window in zip(in_context.tolist(), windows, strict=True):
        if index >= unread:
            tokenizer = runs[bisect_right(run_stops, index)][1]
            found, used = tokenizer.read_in_context(chunks, index, window)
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
