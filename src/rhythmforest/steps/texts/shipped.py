"""Reading the codes that come with the package, in place of coding a reference file."""

import lzma
from dataclasses import replace
from functools import cache

import msgspec

from rhythmforest.coding import Coder
from rhythmforest.model import Symbols
from rhythmforest.readers import read_file
from rhythmforest.steps.tasks import CodeTask
from rhythmforest.study.codings import Coding
from rhythmforest.study.digests import digest, sha256, source_digest
from rhythmforest.study.records import Record
from rhythmforest.study.reference import BY_NAME, NeedsRaw

RECORDS = "records.json.xz"


def unpack(task: CodeTask) -> list[tuple[Record, Symbols]]:
    """The record and the symbols of each text that the task asks for."""
    for coding in task.codings:
        if not _has_same_rules(task.reference, replace(coding, overrides=())):
            raise NeedsRaw("The coder's rules have changed since the shipped codes were made")
    codes = read_file(task.path).codes
    assert codes
    records = _records(task.reference)[task.source_id].values()
    shipped = {
        record.piece.text_id: (record, symbols)
        for record, symbols in zip(records, codes.sequences, strict=True)
    }
    return [shipped[text.text_id] for text in task.texts]


def with_opinions(task: CodeTask, record: Record) -> Record:
    """The record with pyphen's disagreements as they were shipped, since asking it is slow."""
    shipped = _records(task.reference)[task.source_id][record.piece.text_id]
    return replace(record, disagreements=shipped.disagreements)


@cache
def _records(corpus: str) -> dict[str, dict[str, Record]]:
    """By source id and then text id, in the order of the codes."""
    content = lzma.decompress((BY_NAME[corpus].folder / RECORDS).read_bytes())
    return msgspec.json.decode(content, type=dict[str, dict[str, Record]])


def coder_source() -> str:
    return digest(source_digest("coding"), source_digest("languages"))


def behaviour(coder: Coder, vocabulary: list[str]) -> str:
    """How the coder treats a corpus's words. It shows a changed rule without the raw texts."""
    return sha256(coder.code(" de ".join(vocabulary)).symbols.tobytes())[:16]


@cache
def _has_same_rules(corpus: str, coding: Coding) -> bool:
    """An edited comment changes the coder's source, but not its behaviour."""
    reference = BY_NAME[corpus]
    identity = reference.identity[coding.language]
    return identity["source"] == coder_source() or identity["behaviour"] == behaviour(
        coding.coder(), reference.vocabulary(coding.language)
    )
