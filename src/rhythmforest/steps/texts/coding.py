"""A file → its codes, and a work file with what was noted of each of its texts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rhythmforest.coding import disagreements
from rhythmforest.errors import InputError
from rhythmforest.model import SENTENCE_END, Inadmissible, Symbols, check_admissible
from rhythmforest.readers import CodedFile, Document, format_codes, read_documents
from rhythmforest.steps.tasks import CodeTask
from rhythmforest.steps.texts import shipped
from rhythmforest.steps.texts.pieces import CodedPiece, pack_pieces
from rhythmforest.study.codings import Coding, warm_coder
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.evidence import LARGE_CORPUS, Piece
from rhythmforest.study.headers import Header
from rhythmforest.study.names import composed
from rhythmforest.study.records import Disagreement, Record
from rhythmforest.study.reference import BY_NAME

# Of a large file's texts, so many may be left out for having no words or another language.
_MOST_REFUSED = 0.1
_MOST_NAMED = 10

# pyphen is slow, and the texts that one worker codes share most of their words.
_second_opinions: dict[str, tuple[str, str, int, str, int] | None] = {}


def code_file(card: CodeTask, output: list[str], text: list[str]) -> Iterator[tuple[str, bytes]]:
    """The last output is the work file. A recoding has no other, and keeps no words."""
    if card.fault:
        raise InputError(card.fault)
    is_recoding = len(output) == 1
    if card.shipped:
        pieces = shipped.unpack(card)
    else:
        coded = code_source(card)
        coded = coded if is_recoding or card.reference else map(with_second_opinion, coded)
        pieces = [piece.for_storing(with_words=not is_recoding) for piece in coded]
        pieces = shipped.as_shipped(card, pieces) if card.reference else pieces
    if file_sha256(card.path) != card.sha256[0]:
        raise InputError(f"{card.path}: changed during the run. Run again.")
    symbols = (piece.symbols for piece in pieces if len(piece.symbols))
    yield output[0], format_codes(symbols, pieces[0].record.piece.header).encode()
    yield output[-1], pack_pieces(pieces)


def code_source(task: CodeTask) -> Iterator[CodedPiece]:
    documents = {document.name: document for document in read_source(task)}
    refusals = []
    for text in task.texts:
        document, header = documents[text.name], task.headers[text.coding]
        try:
            pieces = code_document(document, text.text_id, task.codings[text.coding], header)
        except InputError as error:
            where = f"{task.path}, text {text.name}" if text.name else task.path
            piece, refusal = Piece(text.text_id, 0, header), f"{composed(where)}: {error}"
            record = Record(piece, document.format, 0, 0, refusal=refusal)
            pieces = [CodedPiece(record, np.zeros(0, np.uint8))]
        refusals.append(pieces[0].record.refusal)
        yield from map(with_dialogue, pieces)
    check_refusals(refusals)


def read_source(task: CodeTask) -> list[Document]:
    if task.reference:
        return BY_NAME[task.reference].documents(task.source_id)
    return read_documents(task.path, tiers=task.tiers)


def check_refusals(refusals: Sequence[str]) -> None:
    """Stop if too many of a file's texts were refused. A text that was coded has the refusal ""."""
    found = list(filter(None, refusals))
    if found and (len(refusals) <= LARGE_CORPUS or len(found) > _MOST_REFUSED * len(refusals)):
        lines = found[:_MOST_NAMED]
        if more := len(found) - len(lines):
            lines.append(f"{more:,} more texts of that file cannot be coded either.")
        raise InputError("\n".join(lines))


def code_document(
    document: Document, text_id: str, coding: Coding, header: Header, admissible: bool = True
) -> list[CodedPiece]:
    """One piece for a raw text, and one for each `>` part of a coded file."""
    if codes := document.codes:
        if coding.passage != "all":
            raise InputError(
                "holds codes, which do not say what is dialogue. Put the raw text in its place, "
                "or set passages to all."
            )
        if admissible:
            _check_codes(codes)
        parts = enumerate(codes.sequences, 1 if len(codes.sequences) > 1 else 0)
        return [
            CodedPiece(_record(Piece(text_id, part, codes.header), document, symbols), symbols)
            for part, symbols in parts
        ]
    coder = warm_coder(coding, header["fingerprint"])
    if coder.fingerprint != header["fingerprint"]:
        raise InputError("the coding profile changed during the run. Run again.")
    coded = coder.code(document.text or "", coding.shuffle_seed, coding.passage, document.is_speech)
    record = _record(Piece(text_id, 0, header), document, coded.symbols)
    return [CodedPiece(replace(record, account=coded.account), coded.symbols, coded=coded)]


def with_dialogue(piece: CodedPiece) -> CodedPiece:
    """The piece with its direct speech marked, if it was coded from words."""
    if not (coded := piece.coded):
        return piece
    share = round(float(coded.dialogue.mean()), 6) if coded.passage == "all" else None
    record = replace(piece.record, dialogue_share=share)
    return replace(piece, record=record, dialogue=coded.dialogue)


def _record(piece: Piece, document: Document, symbols: Symbols) -> Record:
    sentences = int(np.count_nonzero(symbols == SENTENCE_END))
    return Record(piece, document.format, len(symbols), sentences, document.dropped)


def _check_codes(codes: CodedFile) -> None:
    for index, sequence in enumerate(codes.sequences):
        try:
            check_admissible(sequence)
        except Inadmissible as error:
            raise InputError(f"{codes.locate(index, error.position)}: {error}") from None


def with_second_opinion(piece: CodedPiece) -> CodedPiece:
    """The piece with the words on which pyphen disagrees with the Portuguese rules."""
    if not piece.coded or piece.coded.language != Coding.language:
        return piece
    counts = piece.coded.word_counts()
    if new := sorted(word for word in counts if word not in _second_opinions):
        _second_opinions.update(dict.fromkeys(new) | {row.word: row for row in disagreements(new)})
    rows = filter(None, map(_second_opinions.get, counts))
    found: list[Disagreement] = sorted((*row, counts[row[0]]) for row in rows)
    return replace(piece, record=replace(piece.record, disagreements=found))
