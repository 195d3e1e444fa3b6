"""Reading the codes that come with the package, in place of coding a reference file."""

import lzma
from dataclasses import replace
from functools import cache, lru_cache
from itertools import cycle

import msgspec
import numpy as np

from rhythmforest.coding import Coder
from rhythmforest.coding.passages import kept
from rhythmforest.loading.rows import Notes, read_notes
from rhythmforest.model import Bools, Symbols
from rhythmforest.readers.codes import parse_codes
from rhythmforest.study.codings import Coding
from rhythmforest.study.digests import digest, sha256, source_digest
from rhythmforest.study.reference import BY_NAME, RECORDS, NeedsRaw

# What is shipped of a text beside its codes: its notes for each kind of passage, as JSON, and the
# lengths of its narration and its dialogue, in turn.
Record = tuple[dict[str, msgspec.Raw], list[int]]


def unpack(corpus: str, source_id: str, name: str, coding: Coding) -> tuple[Notes, Symbols, Bools]:
    """A text's notes, codes and flags of dialogue, for the passages that `coding` asks for."""
    if not _has_same_rules(corpus, coding):
        raise NeedsRaw("The coder's rules have changed since the shipped codes were made")
    notes, turns = _records(corpus, source_id)[name]
    symbols = _codes(corpus, source_id)[name]
    dialogue = np.repeat(np.arange(len(turns)) % 2 == 1, turns)
    is_chosen = coding.passage != "all" and turns
    chosen = kept(symbols, dialogue, coding.passage) if is_chosen else slice(None)
    return read_notes(notes[coding.passage]), symbols[chosen], dialogue[chosen]


def notes_of(corpus: str, source_id: str, name: str, coding: Coding) -> Notes:
    """What was noted of a text when its shipped codes were made."""
    return read_notes(_records(corpus, source_id)[name][0][coding.passage])


@lru_cache(maxsize=1)
def _codes(corpus: str, source_id: str) -> dict[str, Symbols]:
    path, records = BY_NAME[corpus].shipped_codes(source_id), _records(corpus, source_id)
    sequences = parse_codes(lzma.decompress(path.read_bytes()).decode(), str(path)).sequences
    ends = np.cumsum([sum(turns) for _, turns in records.values()])
    return dict(zip(records, np.split(np.concatenate(sequences), ends[:-1]), strict=True))


@lru_cache(maxsize=1)
def _records(corpus: str, source_id: str) -> dict[str, Record]:
    """The records of a file's texts by name, in the order of its codes."""
    return msgspec.json.decode(_all_records(corpus)[source_id], type=dict[str, Record])


@cache
def _all_records(corpus: str) -> dict[str, msgspec.Raw]:
    content = lzma.decompress((BY_NAME[corpus].folder / RECORDS).read_bytes())
    return msgspec.json.decode(content, type=dict[str, msgspec.Raw])


def coder_source() -> str:
    """A digest of the coder's code and data."""
    return digest(source_digest("coding"), source_digest("languages"))


def behaviour(coder: Coder, vocabulary: list[str]) -> str:
    """A digest of how the coder treats these words. It shows a changed rule without raw texts."""
    # An unstressed word stands before each, so that the text passes for one of its language; and
    # an accented one after, since a stretch of old words would pass for typing without accents.
    leaning = cycle(sorted(coder.profile.unstressed))
    text = " ".join(f"{next(leaning)} {word} café" for word in vocabulary)
    return sha256(coder.code(text).symbols.tobytes())[:16]


@cache
def _has_same_rules(corpus: str, coding: Coding) -> bool:
    """An edited comment changes the coder's source, but not its behaviour."""
    reference = BY_NAME[corpus]
    identity = reference.identity[coding.language]
    return identity["source"] == coder_source() or identity["behaviour"] == behaviour(
        replace(coding, overrides=()).coder(), reference.vocabulary(coding.language)
    )
