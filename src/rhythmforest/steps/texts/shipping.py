"""Making what the package ships of the reference corpora, from their raw files."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec
from tqdm import tqdm

from rhythmforest.errors import InputError
from rhythmforest.readers import format_codes
from rhythmforest.steps import tasks
from rhythmforest.steps.texts import shipped
from rhythmforest.steps.texts.coding import code_source, with_second_opinion
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.reference import BY_NAME, ReferenceCorpus
from rhythmforest.study.settings import settings_from


def shipped_files(reference: ReferenceCorpus) -> Iterator[tuple[Path, bytes]]:
    """Each file with its content before compression."""
    catalogue = reference.catalogue(Coding())
    study = Study(settings_from({}), {"": catalogue}, {})
    records, words = {}, defaultdict(set)
    for source_id in tqdm(catalogue.files, f"Coding the {reference.name}", disable=None):
        task = tasks.code(study, "", source_id)
        if task.shipped or task.fault:
            raise InputError(f"{source_id}: missing or changed. Run `rhythmforest fetch` first.")
        pieces = [with_second_opinion(piece) for piece in code_source(task)]
        codes = format_codes([piece.symbols for piece in pieces], task.headers[0])
        yield reference.shipped_codes(source_id), codes.encode()
        records[source_id] = {piece.record.piece.text_id: piece.record for piece in pieces}
        for piece in pieces:
            words[task.codings[0].language] |= piece.coded.override_keys() if piece.coded else set()
    yield reference.folder / shipped.RECORDS, msgspec.json.encode(records)

    identity = {}
    for language, vocabulary in ((language, sorted(found)) for language, found in words.items()):
        yield reference.folder / f"vocabulary-{language}.txt.xz", "\n".join(vocabulary).encode()
        coding = replace(catalogue.coding, language=language)
        behaviour = shipped.behaviour(coding.coder(), vocabulary)
        identity[language] = coding.header() | {
            "behaviour": behaviour,
            "source": shipped.coder_source(),
        }
    yield reference.folder / "coding.json", f"{json.dumps(identity, indent=2)}\n".encode()


def shipped_content(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


def pack_corpora() -> int:
    """Rewrite the shipped files that differ from what the coder makes; return how many did."""
    changed = 0
    for reference in BY_NAME.values():
        for path, content in shipped_files(reference):
            if not path.exists() or shipped_content(path) != content:
                write_whole(path, lzma.compress(content) if path.suffix == ".xz" else content)
                changed += 1
    return changed
