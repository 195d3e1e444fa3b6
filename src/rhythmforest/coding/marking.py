"""The marks of a whole text, at the cost of one dictionary look-up for most chunks."""

from typing import NamedTuple

import numpy as np

from rhythmforest.coding.prosody import END_MARK, Symbols
from rhythmforest.coding.scanner import Scanner
from rhythmforest.coding.words import Token

# Each chunk's marks start with one of these flags, which are above every mark.
ORDINARY, NOTED, NEEDS_CONTEXT = "\x10", "\x11", "\x12"


class Marked(NamedTuple):
    stream: Symbols  # for each chunk, a flag and its marks; then a last sentence end
    noted: list[int]  # the chunks with something for the account
    in_context: dict[int, tuple[list[Token], int]]  # as `Scanner.read_in_context` gives them


class Marker(dict[str, str]):
    """Maps a chunk to its flag and marks, and reads only those that it has not met before."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner

    def __missing__(self, chunk: str) -> str:
        if plain := self.scanner.split_plain(chunk):
            _, word, mark = plain
            marks = self.get(word)
            if marks is None:
                flag, marks = ORDINARY, ""
                for said in self.scanner.lexicon.read(word):
                    marks += said.marks
                    if said.note or said.overrides:
                        flag = NOTED
                marks = self[word] = flag + marks
            if mark:
                marks += END_MARK
        elif (tokens := self.scanner.read_alone(chunk)) is None:
            marks = NEEDS_CONTEXT
        else:
            marks = _joined(tokens)
        self[chunk] = marks
        return marks

    def mark(self, chunks: list[str]) -> Marked:
        pieces = list(map(self.__getitem__, chunks))
        stream = _stream(pieces)
        flags = stream[stream >= ord(ORDINARY)]
        in_context = {}
        taken = 0
        for index in np.flatnonzero(flags == ord(NEEDS_CONTEXT)).tolist():
            if index >= taken:
                tokens, size = in_context[index] = self.scanner.read_in_context(chunks, index)
                taken = index + size
                pieces[index:taken] = [_joined(tokens), *[ORDINARY] * (size - 1)]
                flags[index:taken] = ord(ORDINARY)
        noted = np.flatnonzero(flags == ord(NOTED)).tolist()
        return Marked(_stream(pieces) if in_context else stream, noted, in_context)


def _joined(tokens: list[Token]) -> str:
    return ORDINARY + "".join([token.marks for token in tokens])


def _stream(pieces: list[str]) -> Symbols:
    return np.frombuffer(("".join(pieces) + END_MARK).encode("ascii"), np.uint8)
