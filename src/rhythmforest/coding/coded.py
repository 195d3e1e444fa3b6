"""A coded text: its symbols, and the words behind them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.account import Account, make_account
from rhythmforest.coding.characters import clean
from rhythmforest.coding.language import MODERN
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.scanner import Scanner
from rhythmforest.coding.symbols import prosody
from rhythmforest.coding.symbols.marking import FLAGS, NOTED, ORDINARY, Marker, Stretch, mark
from rhythmforest.coding.symbols.prosody import END, FIRST, Symbols
from rhythmforest.coding.tokens import Token

_MARKS = bytes(range(ord(ORDINARY)))


class WordRow(NamedTuple):
    """A spoken word or a sentence end. Sentences and prosodic words count from 1, through the text.

    A token that is read as several words has `word` on its first row only. `stress` is 0 for a
    word that is unstressed where it stands.
    """

    sentence: int
    word: str
    reading: str
    syllables: str
    stress: int
    prosodic_word: int
    codes: str
    rule: str


class Coded:
    """`symbols` is computed at once, and all else on request."""

    def __init__(
        self, chunks: list[str], stretches: list[Stretch], shuffle_seed: int | None = None
    ) -> None:
        self._chunks = chunks
        self._stretches = stretches
        stream, self._in_context = mark(chunks, stretches)
        self._stream = np.frombuffer(stream, np.uint8)
        marks = np.frombuffer(stream.translate(None, FLAGS), np.uint8)
        self._sounding = prosody.sounding(marks)
        self._marks = marks[self._sounding]
        self._order = (
            slice(None)
            if shuffle_seed is None
            else prosody.shuffle_words(self._marks, shuffle_seed)
        )
        self.symbols: Symbols = prosody.to_symbols(self._marks[self._order])

    @cached_property
    def account(self) -> Account:
        spellings = {marker.scanner.lexicon.spelling for _, marker in self._stretches}
        return make_account(
            self._counted_tokens(self._is_noted),
            words=int(np.count_nonzero(self._marks & FIRST)),
            sentences=int(np.count_nonzero(self._marks == END)),
            symbols=len(self.symbols),
            old_spelling=spellings != {MODERN},
        )

    def noted_chunks(self) -> Iterator[tuple[int, str]]:
        """The few chunks that were guessed, corrected or look old, each with its place."""
        return ((place, self._chunks[place]) for place in np.flatnonzero(self._is_noted).tolist())

    @cached_property
    def _is_noted(self) -> NDArray[np.bool_]:
        flags = self._stream.tobytes().translate(None, _MARKS)
        return np.asarray(np.frombuffer(flags, np.uint8) == ord(NOTED))

    def word_index(self) -> tuple[list[str], NDArray[np.intp], NDArray[np.intp]]:
        """The distinct tokens; the text as positions in that list; each symbol's place in the text.

        A token here is what stands between spaces, with its punctuation, or several such chunks
        that are read together (`R$ 2`). A 4 belongs to the token before it.
        """
        running = self._chunks.copy()
        starts = np.ones(len(running), bool)
        for index, (_, size) in self._in_context.items():
            running[index] = " ".join(running[index : index + size])
            starts[index + 1 : index + size] = False
        running = [running[index] for index in np.flatnonzero(starts).tolist()]
        ids = {token: number for number, token in enumerate(dict.fromkeys(running))}
        is_flag = self._stream >= ord(ORDINARY)
        chunk_of_symbol = (np.cumsum(is_flag) - 1)[~is_flag][self._sounding][self._order]
        ends = np.flatnonzero(self.symbols == END)
        chunk_of_symbol[ends] = chunk_of_symbol[ends - 1]
        token_ids = np.fromiter(map(ids.__getitem__, running), np.intp, len(running))
        return list(map(clean, ids)), token_ids, (np.cumsum(starts) - 1)[chunk_of_symbol]

    def word_counts(self) -> Counter[str]:
        """How often each spoken word occurs, in lower case."""
        counts: Counter[str] = Counter()
        is_read_alone = np.ones(len(self._chunks), bool)
        for index, (_, size) in self._in_context.items():
            is_read_alone[index : index + size] = False
        for token, count in self._counted_tokens(is_read_alone):
            for word in token.words:
                counts[word.reading] += count
        return counts

    def override_keys(self) -> set[str]:
        """Every key that coding this text looks up, so that no other override can change it."""
        keys = set()

        def recording(lexicon: Lexicon) -> Marker:
            def find_and_record(key: str) -> Override | None:
                keys.add(key)
                return lexicon.find_override(key)

            return Marker(Scanner(replace(lexicon, find_override=find_and_record)))

        stretches = [Stretch(span, recording(old.scanner.lexicon)) for span, old in self._stretches]
        mark(self._chunks, stretches)
        return keys

    def rows(self) -> Iterator[WordRow]:
        """The words in the order of the text, unshuffled, each with its codes."""
        codes = (prosody.to_symbols(self._marks) + ord("0")).tobytes().decode()
        position, sentence, prosodic_word = 0, 1, 0
        for token in self._tokens():
            if not token.words and not token.note and codes.startswith("4", position):
                rule = "sentence end" if token.written else "end of the text"
                yield WordRow(sentence, token.written, "", "", 0, prosodic_word, "4", rule)
                position += 1
                sentence += 1
            for number, word in enumerate(token.words):
                own = codes[position : position + len(word.syllables)]
                position += len(own)
                prosodic_word += own[0] in "23"
                is_stressed = own[-word.stress] in "13"
                rule = f"{token.rule}: {word.rule}" if token.rule else word.rule
                yield WordRow(
                    sentence,
                    "" if number else token.written,
                    word.reading,
                    ".".join(word.syllables),
                    word.stress * is_stressed,
                    prosodic_word,
                    own,
                    rule + ", stressed for want of a host" * (word.leans and is_stressed),
                )

    def _tokens(self) -> Iterator[Token]:
        index = 0
        for span, marker in self._stretches:
            read_alone = cache(marker.scanner.read_alone)
            while index < span.stop:
                tokens, size = self._in_context.get(index) or (read_alone(self._chunks[index]), 1)
                yield from tokens or ()
                index += size
        yield Token("")

    def _counted_tokens(self, chosen: NDArray[np.bool_]) -> Iterator[tuple[Token, int]]:
        """The tokens of the chosen chunks, and all that were read in context."""
        for span, marker in self._stretches:
            indices = np.flatnonzero(chosen[span.start : span.stop]) + span.start
            for chunk, count in Counter(map(self._chunks.__getitem__, indices.tolist())).items():
                for token in marker.scanner.read_alone(chunk) or ():
                    yield token, count
        for tokens, _ in self._in_context.values():
            for token in tokens:
                yield token, 1
