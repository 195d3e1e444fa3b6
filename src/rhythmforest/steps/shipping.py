"""Making what the package ships of the reference corpora, from their raw files."""

import csv
import json
import lzma
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from io import StringIO
from pathlib import Path

import msgspec
import numpy as np

from rhythmforest.analyses.words.phrases import phrase_table
from rhythmforest.coding.passages import PASSAGES
from rhythmforest.errors import InputError
from rhythmforest.readers import Document, format_codes
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text
from rhythmforest.steps import tasks
from rhythmforest.steps.texts import shipped
from rhythmforest.steps.texts.coding import code_source, with_second_opinion
from rhythmforest.steps.texts.corpus import known_of
from rhythmforest.steps.texts.pieces import CodedPiece, pack_pieces
from rhythmforest.study.catalogue import with_units
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.evidence import Piece
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.names import slugs
from rhythmforest.study.records import Record
from rhythmforest.study.reference import BY_NAME, NOVELS, ReferenceCorpus
from rhythmforest.study.settings import settings_from
from rhythmforest.tables import declared_tables
from rhythmforest.terminal import with_progress

_NEWSPAPERS = {"CP": "EP", "CF": "BP"}  # Público and Folha de S.Paulo, by the start of an id
_SECTIONS = {
    "agr": "farming",
    "clt": "culture",
    "des": "sport",
    "eco": "economy",
    "nd": "unclassified",
    "opi": "opinion",
    "pol": "politics",
    "soc": "society",
    "vei": "vehicles",
}


def pack_corpora() -> int:
    """Rewrite the shipped files that differ from what the coder makes; return how many did."""
    changed = 0
    for reference in BY_NAME.values():
        for path, content in shipped_files(reference):
            if not path.exists() or shipped_content(path) != content:
                write_whole(path, lzma.compress(content) if path.suffix == ".xz" else content)
                changed += 1
    return changed


def shipped_content(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


def shipped_files(reference: ReferenceCorpus) -> Iterator[tuple[Path, bytes]]:
    """Each file with its content before compression. The list of texts comes first."""
    downloads = (file for name in reference.manifest for file in reference.downloads(name))
    if missing := next((file.target for file in downloads if not file.target.exists()), None):
        raise InputError(f"{missing}: not found. Run `rhythmforest fetch` first.")
    if reference is not NOVELS:
        yield reference.folder / "texts.tsv", _list_of_texts(reference)
    catalogue = reference.catalogue(Coding())
    listings = {text.text_id: text for text in with_units(catalogue.texts, "variety", ())}
    study = Study(settings_from({}), {"": catalogue}, {})
    records, texts, word_files, prose = {}, [], {}, defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for source_id in with_progress(catalogue.files, f"Coding the {reference.name}"):
            task = tasks.code(study, "", source_id)
            pieces, records[source_id] = _coded(task)
            sequences = (piece.symbols for piece in pieces if len(piece.symbols))
            yield (
                reference.shipped_codes(source_id),
                format_codes(sequences, task.headers[0]).encode(),
            )

            Path(scratch, source_id).write_bytes(
                pack_pieces([piece.for_storing() for piece in pieces])
            )
            for position, (text, piece) in enumerate(zip(task.texts, pieces, strict=True)):
                if piece.coded:
                    known = known_of(listings[text.text_id], {}, "variety", "")
                    texts.append(Text.of(text.text_id, sequences=[piece.symbols], **known))
                    word_files[text.text_id] = (str(Path(scratch, source_id)), position)
                    prose[piece.coded.language].append(piece.coded.text)
        phrases = phrase_table(Corpus(reference.name, texts, word_files=word_files), texts)
    yield reference.folder / "phrases.csv", declared_tables()["phrases"].to_csv(phrases)
    yield reference.folder / shipped.RECORDS, msgspec.json.encode(records)

    identity = {}
    for language in sorted(prose):
        coding = replace(catalogue.coding, language=language)
        words = sorted(coding.coder().override_keys(prose[language]))
        yield reference.folder / f"vocabulary-{language}.txt.xz", "\n".join(words).encode()
        behaviour = shipped.behaviour(coding.coder(), words)
        identity[language] = coding.header() | {
            "behaviour": behaviour,
            "source": shipped.coder_source(),
        }
    yield reference.folder / "coding.json", f"{json.dumps(identity, indent=2)}\n".encode()


def _coded(task: tasks.CodeTask) -> tuple[list[CodedPiece], dict[str, shipped.ShippedText]]:
    """A file's texts, and what is shipped of each beside its codes."""
    if task.fault:
        raise InputError(task.fault)
    by_passage = {}
    for passage in PASSAGES:
        codings = [replace(coding, passage=passage) for coding in task.codings]
        by_passage[passage] = list(
            map(with_second_opinion, code_source(replace(task, codings=codings)))
        )
    found = {}
    for index, (text, piece) in enumerate(zip(task.texts, by_passage["all"], strict=True)):
        flags = np.zeros(0, bool) if piece.dialogue is None else piece.dialogue
        edges = np.flatnonzero(np.diff(flags, prepend=False))
        turns = np.diff([0, *edges, len(flags)]).tolist() if len(flags) else []
        records = {name: _bare(pieces[index].record) for name, pieces in by_passage.items()}
        found[text.name] = shipped.ShippedText(records, turns)
    return by_passage["all"], found


def _bare(record: Record) -> Record:
    """Without running text, and without what the task says again."""
    account = record.account and replace(record.account, omitted_examples={})
    return replace(record, piece=Piece("", 0, {}), account=account)


def _list_of_texts(reference: ReferenceCorpus) -> bytes:
    rows = []
    for source_id, row in reference.manifest.items():
        documents = reference.documents(source_id)
        ids = slugs({each.name: f"{source_id} {each.name}" for each in documents})
        for each in documents:
            cells = {"source_id": source_id, "name": each.name, "text_id": ids[each.name]}
            rows.append(cells | _metadata(each, row["variety"]))
    table = StringIO()
    writer = csv.DictWriter(table, list(rows[0]), delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return table.getvalue().encode()


def _metadata(document: Document, variety: str) -> dict[str, str]:
    """A file of one variety holds versions of stories. Any other holds both newspapers."""
    if variety:
        return {"variety": variety, "pair": document.name}
    sections = document.metadata.get("sec", "nd").split("-")
    section = " and ".join(_SECTIONS.get(name, name) for name in sections)
    return {"variety": _NEWSPAPERS[document.name[:2]], "section": section}
