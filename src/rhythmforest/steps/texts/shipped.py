"""Reading the codes that come with the package, in place of coding a reference file."""

import lzma
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle
from pathlib import Path

import msgspec
import numpy as np

from rhythmforest.coding import Coder
from rhythmforest.coding.passages import kept
from rhythmforest.readers.codes import parse_codes
from rhythmforest.steps.tasks import CodeTask
from rhythmforest.steps.texts.pieces import CodedPiece
from rhythmforest.study.codings import Coding
from rhythmforest.study.digests import digest, sha256, source_digest
from rhythmforest.study.evidence import Piece
from rhythmforest.study.records import Record
from rhythmforest.study.reference import BY_NAME, NeedsRaw

RECORDS = "records.json.xz"


@dataclass(frozen=True)
class ShippedText:
    """`records` is by passage. `turns` has the lengths of narration and dialogue, in turn."""

    records: dict[str, Record]
    turns: list[int]


def unpack(task: CodeTask) -> list[CodedPiece]:
    """The texts that the task asks for, each with the passages that it asks for."""
    for coding in task.codings:
        if not _has_same_rules(task.reference, replace(coding, overrides=(), passage="all")):
            raise NeedsRaw("The coder's rules have changed since the shipped codes were made")
    codes = parse_codes(lzma.decompress(Path(task.path).read_bytes()).decode(), task.path)
    shipped = _shipped_texts(task)
    sizes = [text.records["all"].symbols for text in shipped.values()]
    parts = np.split(np.concatenate(codes.sequences), np.cumsum(sizes)[:-1])
    whole = dict(zip(shipped, parts, strict=True))
    pieces = []
    for text in task.texts:
        passage, turns = task.codings[text.coding].passage, shipped[text.name].turns
        symbols, dialogue = whole[text.name], np.repeat(np.arange(len(turns)) % 2 == 1, turns)
        chosen = kept(symbols, dialogue, passage) if passage != "all" and turns else slice(None)
        record = shipped[text.name].records[passage]
        piece = Piece(text.text_id, 0, task.headers[text.coding])
        pieces.append(CodedPiece(replace(record, piece=piece), symbols[chosen], dialogue[chosen]))
    return pieces


def as_shipped(task: CodeTask, pieces: list[CodedPiece]) -> list[CodedPiece]:
    """Fetched texts, with pyphen's disagreements as they were shipped, since asking it is slow."""
    shipped = _shipped_texts(task)
    records = (shipped[t.name].records[task.codings[t.coding].passage] for t in task.texts)
    return [
        replace(piece, record=replace(piece.record, disagreements=record.disagreements))
        for piece, record in zip(pieces, records, strict=True)
    ]


def _shipped_texts(task: CodeTask) -> dict[str, ShippedText]:
    """By their names in the file, in the order of its codes."""
    return msgspec.json.decode(
        _records(task.reference)[task.source_id], type=dict[str, ShippedText]
    )


@cache
def _records(corpus: str) -> dict[str, msgspec.Raw]:
    content = lzma.decompress((BY_NAME[corpus].folder / RECORDS).read_bytes())
    return msgspec.json.decode(content, type=dict[str, msgspec.Raw])


def coder_source() -> str:
    return digest(source_digest("coding"), source_digest("languages"))


def behaviour(coder: Coder, vocabulary: list[str]) -> str:
    """How the coder treats a corpus's words. It shows a changed rule without the raw texts."""
    # An unstressed word stands before each, so that the text passes for one of its language.
    leaning = cycle(sorted(coder.profile.unstressed))
    text = " ".join(f"{next(leaning)} {word}" for word in vocabulary)
    return sha256(coder.code(text).symbols.tobytes())[:16]


@cache
def _has_same_rules(corpus: str, coding: Coding) -> bool:
    """An edited comment changes the coder's source, but not its behaviour."""
    reference = BY_NAME[corpus]
    identity = reference.identity[coding.language]
    return identity["source"] == coder_source() or identity["behaviour"] == behaviour(
        coding.coder(), reference.vocabulary(coding.language)
    )
