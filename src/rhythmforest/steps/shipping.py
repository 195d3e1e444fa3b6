"""The reference corpus's coded form: making it, and checking that the coder still agrees."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from rhythmforest.errors import InputError
from rhythmforest.readers import format_codes, read_file
from rhythmforest.steps.coding import describe_coding
from rhythmforest.study import reference
from rhythmforest.study.codings import header_for, make_coder
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.files import read_json, write_bytes
from rhythmforest.study.jobs import Job
from rhythmforest.study.settings import CODING_KEYS, default_settings


def verify_shipped_codes(job: Job) -> None:
    now = reference.vocabulary_digest(make_coder(job.task["coding"]), reference.read_vocabulary())
    if now != read_json(reference.CODING)["vocabulary"]:
        raise reference.needs_raw(
            "The coder's rules have changed since the shipped codes were made"
        )


def corpus_files(raw_files: dict[str, Path]) -> Iterator[tuple[Path, bytes]]:
    """Each shipped file with its content before compression, from each novel's raw file."""
    coding = {key: default_settings()[key] for key in CODING_KEYS}
    coder, header = make_coder(coding), header_for(coding)
    accounts, words = {}, set()
    for text_id, path in tqdm(raw_files.items(), "Coding", unit=" novels", disable=None):
        document = read_file(path)
        coded = coder.code(document.text or "")
        yield reference.shipped_path(text_id), format_codes([coded.symbols], header).encode()
        accounts[text_id] = describe_coding(coded) | {
            "format": document.format,
            "dropped": document.dropped,
        }
        words |= coded.override_keys()
    vocabulary = sorted(words)
    yield reference.VOCABULARY, "\n".join(vocabulary).encode()
    yield reference.ACCOUNTS, json.dumps(accounts).encode()
    identity = header | {"vocabulary": reference.vocabulary_digest(coder, vocabulary)}
    yield reference.CODING, f"{json.dumps(identity, indent=2)}\n".encode()


def shipped_content(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


def pack_corpus() -> int:
    """Rewrite the shipped files that differ from what the coder makes; return how many did."""
    manifest = reference.read_manifest()
    for row in manifest:
        path = reference.raw_path(row)
        if not path.exists() or file_sha256(path) != row["sha256"]:
            raise InputError(f"{path}: missing or changed. Run `rhythmforest fetch` first.")
    changed = 0
    for path, content in corpus_files(
        {row["text_id"]: reference.raw_path(row) for row in manifest}
    ):
        if not path.exists() or shipped_content(path) != content:
            write_bytes(
                path,
                lzma.compress(content, preset=9 | lzma.PRESET_EXTREME)
                if path.suffix == ".xz"
                else content,
            )
            changed += 1
    return changed
