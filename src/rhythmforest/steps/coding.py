"""Plain text → codes, with what the report shows of the coder's work."""

from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding import Coded, Coder, disagreements
from rhythmforest.errors import InputError
from rhythmforest.inference import WordCounts
from rhythmforest.readers import format_codes, read_bytes
from rhythmforest.study.codings import make_coder
from rhythmforest.study.files import read_json, replacing, write_bytes, write_json
from rhythmforest.study.jobs import Job
from rhythmforest.terminal import plural, say

EXCERPT_WORDS = 250

# pyphen is slow, and the texts of a batch share most of their words.
_second_opinions: dict[str, tuple[Any, ...] | None] = {}


def code_texts(job: Job) -> None:
    """Each text gets a record, and unless it is refused, its codes as text and as arrays."""
    task = job.task
    coders: dict[str, Coder] = {}
    done = 0
    for text in task["texts"]:
        if all(Path(text[key]).exists() for key in ("record", "codes", "arrays")):
            continue
        key = repr(text["overrides"])
        if key not in coders:
            coders[key] = make_coder(task["coding"], text["overrides"])
            if coders[key].fingerprint != task["header"]["fingerprint"]:
                raise InputError("The coding profile changed during the run. Run again.")
        record = read_json(text["document"])
        try:
            if "text" in record:
                record |= _code(record.pop("text"), text, coders[key], task)
                done += 1
            elif "codes" in record:
                record |= _adopt(record.pop("codes"), text)
        except InputError as error:
            record = {"refusal": str(error)}
        write_json(text["record"], record)
    if done:
        say(f"Coded {plural(done, 'text')}.")


def describe_coding(coded: Coded) -> dict[str, Any]:
    """The coder's account, and the words on which pyphen disagrees with it, with their counts."""
    counts = coded.word_counts()
    new = sorted(counts.keys() - _second_opinions.keys())
    _second_opinions.update(dict.fromkeys(new) | {row.word: row for row in disagreements(new)})
    rows = (_second_opinions[word] for word in sorted(counts))
    return {
        "account": asdict(coded.account),
        "disagreements": [[*row, counts[row[0]]] for row in rows if row],
    }


def _code(prose: str, text: dict[str, Any], coder: Coder, task: dict[str, Any]) -> dict[str, Any]:
    coded = coder.code(prose, task["shuffle_seed"])
    write_bytes(text["codes"], format_codes([coded.symbols], task["header"]).encode())
    _save_arrays(text["arrays"], [coded.symbols], **_word_triples(coded))
    excerpt = list(islice(coded.rows(), EXCERPT_WORDS))
    return describe_coding(coded) | {"header": task["header"], "excerpt": excerpt}


def _adopt(codes: str, text: dict[str, Any]) -> dict[str, Any]:
    coded = read_bytes(codes.encode(), "text.codes").codes
    assert coded is not None
    write_bytes(text["codes"], codes.encode())
    _save_arrays(text["arrays"], coded.sequences)
    return {"header": coded.header}


def _save_arrays(path: str, sequences: list[NDArray[np.uint8]], **others: Any) -> None:
    lengths = [len(sequence) for sequence in sequences]
    with replacing(path) as file:
        np.savez(file, symbols=np.concatenate(sequences), lengths=lengths, **others)


def _word_triples(coded: Coded) -> dict[str, NDArray[Any]]:
    found = WordCounts.of(coded.symbols, *coded.word_index())
    return {
        "words": np.frombuffer("\n".join(found.words).encode(), np.uint8),
        "word_ids": found.word_ids.astype(np.int32),
        "triple_ids": found.triple_ids.astype(np.uint8),
        "word_counts": found.counts.astype(np.int32),
    }
