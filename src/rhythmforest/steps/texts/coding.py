"""A file → its codes, and a work file with what was noted of each of its texts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rhythmforest.coding import Coded, disagreements
from rhythmforest.errors import InputError
from rhythmforest.model import Inadmissible, Symbols, check_admissible
from rhythmforest.model.symbols import SENTENCE_END
from rhythmforest.readers import CodedFile, Document, format_codes, read_documents
from rhythmforest.steps.tasks import CodeTask
from rhythmforest.steps.texts import shipped
from rhythmforest.steps.texts.store import pack
from rhythmforest.study.codings import Coding, Header, warm_coder
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.evidence import LARGE_CORPUS, Piece
from rhythmforest.study.names import composed
from rhythmforest.study.records import Disagreement, Record

# Of a large file's texts, so many may be left out for having no words or another language.
_MOST_REFUSED = 0.1
_MOST_NAMED = 10

# pyphen is slow, and the texts that one worker codes share most of their words.
_second_opinions: dict[str, tuple[str, str, int, str, int] | None] = {}


@dataclass(frozen=True, eq=False)
class CodedPiece:
    """`coded` is None unless it was coded here, from its words."""

    record: Record
    symbols: Symbols
    coded: Coded | None = None


def code_file(card: CodeTask, output: list[str], text: list[str]) -> Iterator[tuple[str, bytes]]:
    """The last output is the work file. A recoding has no other."""
    if card.fault:
        raise InputError(card.fault)
    if card.shipped:
        pieces = [CodedPiece(*fields) for fields in shipped.unpack(card)]
    else:
        pieces = code_source(card)
        if card.reference:
            pieces = [replace(p, record=shipped.with_opinions(card, p.record)) for p in pieces]
        elif len(output) > 1:
            pieces = [with_second_opinion(piece) for piece in pieces]
    if file_sha256(card.path) != card.sha256[0]:
        raise InputError(f"{card.path}: changed during the run. Run again.")
    symbols = [piece.symbols for piece in pieces]
    yield output[0], format_codes(filter(len, symbols), pieces[0].record.piece.header).encode()
    yield output[-1], pack([piece.record for piece in pieces], {"symbols": symbols})


def code_source(task: CodeTask) -> list[CodedPiece]:
    documents = {each.name: each for each in read_documents(task.path, tiers=task.tiers)}
    pieces = []
    for text in task.texts:
        document, header = documents[text.name], task.headers[text.coding]
        try:
            pieces += code_document(document, text.text_id, task.codings[text.coding], header)
        except InputError as error:
            where = f"{task.path}, text {text.name}" if text.name else task.path
            piece, refusal = Piece(text.text_id, 0, header), f"{composed(where)}: {error}"
            record = Record(piece, document.format, 0, 0, refusal=refusal)
            pieces.append(CodedPiece(record, np.zeros(0, np.uint8)))
    check_refusals([piece.record.refusal for piece in pieces])
    return pieces


def check_refusals(refusals: Sequence[str]) -> None:
    """Given one for each text of a file, "" if it was coded. A few among very many may pass."""
    found = list(filter(None, refusals))
    if found and (len(refusals) <= LARGE_CORPUS or len(found) > _MOST_REFUSED * len(refusals)):
        more = len(found) - _MOST_NAMED
        rest = [f"{more:,} more texts of that file cannot be coded either."] * (more > 0)
        raise InputError("\n".join([*found[:_MOST_NAMED], *rest]))


def code_document(
    document: Document, text_id: str, coding: Coding, header: Header, admissible: bool = True
) -> list[CodedPiece]:
    """One piece, but for a coded file of several parts."""

    def piece(symbols: Symbols, part: int, header: Header, coded: Coded | None) -> CodedPiece:
        sizes = len(symbols), int(np.count_nonzero(symbols == SENTENCE_END))
        known = document.dropped, coded.account if coded else None
        record = Record(Piece(text_id, part, header), document.format, *sizes, *known)
        return CodedPiece(record, symbols, coded)

    if codes := document.codes:
        if admissible:
            _check_codes(codes)
        parts = enumerate(codes.sequences, 1 if len(codes.sequences) > 1 else 0)
        return [piece(symbols, part, codes.header, None) for part, symbols in parts]
    coder = warm_coder(coding, header["fingerprint"])
    if coder.fingerprint != header["fingerprint"]:
        raise InputError("the coding profile changed during the run. Run again.")
    coded = coder.code(document.text or "", coding.shuffle_seed)
    return [piece(coded.symbols, 0, header, coded)]


def _check_codes(codes: CodedFile) -> None:
    for index, sequence in enumerate(codes.sequences):
        try:
            check_admissible(sequence)
        except Inadmissible as error:
            raise InputError(f"{codes.locate(index, error.position)}: {error}") from None


def with_second_opinion(piece: CodedPiece) -> CodedPiece:
    """The piece with the words on which pyphen disagrees with the coder."""
    counts = piece.coded.word_counts() if piece.coded else Counter()
    if new := sorted(word for word in counts if word not in _second_opinions):
        _second_opinions.update(dict.fromkeys(new) | {row.word: row for row in disagreements(new)})
    rows = filter(None, map(_second_opinions.get, counts))
    found: list[Disagreement] = sorted((*row, counts[row[0]]) for row in rows)
    return replace(piece, record=replace(piece.record, disagreements=found))
