"""Documents → rows of codes; and the step that does so for one file of a study."""

import os
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from rhythmforest.coding import Coded, disagreements
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.errors import InputError
from rhythmforest.loading import shipped
from rhythmforest.loading.rows import DisputedWord, Notes, corpus_of, read_header, text_row
from rhythmforest.loading.storage import pack
from rhythmforest.model import Inadmissible, check_admissible
from rhythmforest.readers import CodedFile, Document, format_codes, read_documents
from rhythmforest.study.catalogue import LARGE_CORPUS
from rhythmforest.study.codings import Coding, warm_coder
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.names import tidy_name
from rhythmforest.study.reference import BY_NAME
from rhythmforest.tables import Row

# Of a large file's texts, so many may be left out for having no words or another language.
_MOST_REFUSED = 0.1
_MOST_NAMED = 10
_AT_ONCE = 100  # texts that the coder takes through each of its steps together

Header = Mapping[str, str]  # the lines at the top of a .codes file

# pyphen is slow, and the texts that one worker codes share most of their words.
_second_opinions: dict[str, tuple[str, str, int, str, int] | None] = {}


@dataclass(frozen=True)
class CodeTask:
    """One file to code, as a job's card holds it. A `fault` makes the job fail.

    Each of `texts` is a text's id, its name in the file, and a position in `codings` and `headers`.
    """

    source_id: str
    encoded_path: bytes  # JSON cannot hold a file name that is not UTF-8
    sha256: list[str]  # of the file, then of what a reference corpus ships with it
    texts: list[tuple[str, str, int]]
    codings: list[Coding]
    headers: list[dict[str, str]]
    tiers: list[str]
    rename: dict[str, str]
    lines: str
    reference: str
    shipped: bool
    fault: str

    @property
    def path(self) -> str:
        """The file's path in the study."""
        return os.fsdecode(self.encoded_path)


def code_file(code_task: CodeTask, output: list[str]) -> Iterator[tuple[str, bytes]]:
    """The step that writes a file's codes, and the work file with its texts' rows and words."""
    task = code_task
    if task.fault:
        raise InputError(task.fault)
    rows, aligned = [], []
    for row in rows_of_file(task):
        coded = row.pop("coded")
        if coded and not task.reference:
            row["notes"].disagreements = second_opinion(coded)
        rows.append(row)
        aligned.append((row["symbols"], coded and coded.alignment()))
    if task.reference and not task.shipped:  # asking pyphen is slow, and its answers are shipped
        for row, (_, name, coding) in zip(rows, task.texts, strict=True):
            known = shipped.notes_of(task.reference, task.source_id, name, task.codings[coding])
            row["notes"].disagreements = known.disagreements
    if file_sha256(task.path) != task.sha256[0]:
        raise InputError(f"{task.path}: changed during the run. Run again.")
    corpus = corpus_of(rows)
    sequences = (symbols for symbols in corpus["symbols"] if len(symbols))
    yield output[0], format_codes(sequences, read_header(rows[0]["header"])).encode()
    yield output[1], pack(corpus, **word_arrays(aligned))


def rows_of_file(task: CodeTask) -> Iterator[Row]:
    """The rows of a file's texts: from their shipped codes, or else by reading and coding it."""
    if task.shipped:
        unpack = partial(shipped.unpack, task.reference, task.source_id)
        return (
            text_row(text_id, task.headers[coding], *unpack(name, task.codings[coding]))
            for text_id, name, coding in task.texts
        )
    if task.reference:
        documents = BY_NAME[task.reference].documents(task.source_id)
    else:
        documents = read_documents(
            task.path, tiers=task.tiers, lines=task.lines, rename=task.rename
        )
    by_name, file = {document.name: document for document in documents}, tidy_name(task.path)
    texts = [
        (text_id, f"{file}, text {name}" if name else file, by_name[name], task.codings[coding])
        for text_id, name, coding in task.texts
    ]
    return code_documents(texts, dict(zip(task.codings, task.headers, strict=True)).__getitem__)


def code_documents(
    texts: Sequence[tuple[str, str, Document, Coding]],
    header_of: Callable[[Coding], Header],
    admissible: bool = True,
) -> Iterator[Row]:
    """The rows of one file's texts, each given as its id, its label, its document and its coding.

    A text that cannot be coded gets a row with a `refusal`, and is an error unless its row is empty
    or such texts are a small part of a large file. With `admissible`, codes are checked.
    """
    refusals = []
    prose = [(None if d.codes else d.text or "", coding, d.is_speech) for *_, d, coding in texts]
    results = code_prose(prose, header_of)
    for (text_id, label, document, coding), coded in zip(texts, results, strict=True):
        refusals.append("")
        try:
            if isinstance(coded, InputError):
                raise coded
            if document.codes:
                yield from _parts(text_id, document, document.codes, coding, admissible)
            elif coded:
                yield _prose_row(text_id, document, coded, header_of(coding))
        except InputError as error:
            refusal = f"{label}: {error}"
            is_empty_row = document.name and not (document.text or document.codes)
            refusals[-1] = "" if is_empty_row else refusal
            yield text_row(text_id, header_of(coding), Notes(document.format), refusal=refusal)
    _check_refusals(refusals)


def code_prose(
    texts: Sequence[tuple[str | None, Coding, bool]], header_of: Callable[[Coding], Header]
) -> Iterator[Coded | InputError | None]:
    """Each text coded, or why it cannot be; None for None. Each says whether it is speech."""
    for start in range(0, len(texts), _AT_ONCE):
        some, alike = texts[start : start + _AT_ONCE], defaultdict(list)
        for text, coding, is_speech in some:
            if text is not None:
                alike[coding, is_speech].append(text)
        results = {}
        for (coding, is_speech), own in alike.items():
            coder = warm_coder(coding, header_of(coding)["fingerprint"])
            coded = coder.code_all(own, coding.shuffle_seed, coding.passage, is_speech)
            results[coding, is_speech] = iter(coded)
        yield from (None if text is None else next(results[c, s]) for text, c, s in some)


def _prose_row(text_id: str, document: Document, coded: Coded, header: Header) -> Row:
    symbols, dialogue = coded.symbols, coded.dialogue
    share = (
        round(int(np.count_nonzero(dialogue)) / len(symbols), 6) if coded.passage == "all" else None
    )
    notes = Notes(document.format, document.dropped, coded.account, share)
    digest = zlib.crc32(coded.text.encode(errors="replace").translate(None, b" \t\r\n"))
    others = {"coded": coded, "is_speech": document.is_speech, "digest": digest}
    return text_row(text_id, header, notes, symbols, dialogue, **others)


def _parts(
    text_id: str, document: Document, codes: CodedFile, coding: Coding, admissible: bool
) -> list[Row]:
    """A row for each `>` part of a coded file."""
    if coding.passage != "all":
        raise InputError(
            "holds codes, which do not say what is dialogue. Put the raw text in its place, "
            "or set passages to all."
        )
    for index, sequence in enumerate(codes.sequences if admissible else ()):
        try:
            check_admissible(sequence)
        except Inadmissible as error:
            raise InputError(f"{codes.locate(index, error.position)}: {error}") from None
    notes = Notes(document.format, document.dropped)
    return [
        text_row(text_id, codes.header, notes, each, part=n, digest=zlib.crc32(each.tobytes()))
        for n, each in enumerate(codes.sequences, 1 if len(codes.sequences) > 1 else 0)
    ]


def _check_refusals(refusals: Sequence[str]) -> None:
    """Stop if too many of a file's texts were refused. Any other text has the refusal ""."""
    found = list(filter(None, refusals))
    if found and (len(refusals) <= LARGE_CORPUS or len(found) > _MOST_REFUSED * len(refusals)):
        lines = found[:_MOST_NAMED]
        if more := len(found) - len(lines):
            lines.append(f"{more:,} more texts of that file cannot be coded either.")
        raise InputError("\n".join(lines))


def second_opinion(coded: Coded) -> list[DisputedWord]:
    """The words of a text on which pyphen disagrees with the Portuguese rules."""
    if coded.language != Coding.language:
        return []
    counts = coded.word_counts()
    if new := sorted(word for word in counts if word not in _second_opinions):
        _second_opinions.update(dict.fromkeys(new) | {row.word: row for row in disagreements(new)})
    rows = filter(None, map(_second_opinions.get, counts))
    return sorted((*row, counts[row[0]]) for row in rows)
