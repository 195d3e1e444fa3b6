"""The reference corpus: its manifest, its shipped codes, and its raw files if they were fetched."""

import csv
import json
import lzma
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from rhythmforest.coding import Coder
from rhythmforest.errors import InputError
from rhythmforest.readers import decode
from rhythmforest.study.digests import digest
from rhythmforest.study.files import read_json
from rhythmforest.study.layout import CONFIG, CORPUS, WORDS
from rhythmforest.study.texts import Source
from rhythmforest.study.words import Entry, entries_for

MANIFEST = CORPUS / "manifest.tsv"
CODES = CORPUS / "codes"
RAW = CORPUS / "raw"
CODING = CORPUS / "coding.json"
ACCOUNTS = CORPUS / "accounts.json.xz"
VOCABULARY = CORPUS / "vocabulary.txt.xz"

_LEAVE_OUT = f"set `reference_corpus: false` in {CONFIG} to leave the reference corpus out"


def read_manifest() -> list[dict[str, str]]:
    if not MANIFEST.is_file():
        raise InputError(
            f"{MANIFEST}: not found. In the study's folder, run `rhythmforest init .` to add the "
            f"reference corpus, or {_LEAVE_OUT}."
        )
    lines = decode(MANIFEST.read_bytes(), str(MANIFEST)).splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    needed = [
        "text_id",
        "variety",
        "author",
        "title",
        "year",
        "format",
        "url",
        "sha256",
        "bytes",
        "licence",
        "credit",
    ]
    if missing := [name for name in needed if name not in (rows.fieldnames or [])]:
        raise InputError(
            f"{MANIFEST}: no column {', '.join(missing)}. "
            "Delete the file and run `rhythmforest init .` to restore it."
        )
    return list(rows)


def raw_path(row: dict[str, str]) -> Path:
    return RAW / (row["text_id"] + PurePosixPath(row["url"]).suffix)


def shipped_path(text_id: str) -> Path:
    return CODES / f"{text_id}.codes.xz"


def is_shipped(source: Source) -> bool:
    return Path(source.path) == shipped_path(source.text_id)


def reference_texts() -> list[Source]:
    """Each novel from its raw file if that is there, and else from its shipped codes."""
    return [
        Source(
            row["text_id"],
            "reference",
            str(raw_path(row) if raw_path(row).exists() else shipped_path(row["text_id"])),
            row["variety"],
            row["author"],
            row["title"],
            int(row["year"]) if row["year"] else None,
            {"source": "/".join(row["url"].split("/")[3:5])}
            | {name: row[name] for name in ("format", "licence", "credit", "url")},
        )
        for row in read_manifest()
    ]


def read_vocabulary() -> list[str]:
    """Every word under which an entry of words.csv could change a novel."""
    return lzma.decompress(VOCABULARY.read_bytes()).decode().split("\n")


def read_accounts() -> dict[str, dict[str, Any]]:
    """What the coder noted of each novel when the shipped codes were made."""
    return dict(json.loads(lzma.decompress(ACCOUNTS.read_bytes())))


def vocabulary_digest(coder: Coder, vocabulary: Sequence[str]) -> str:
    """How the coder treats the novels' words. It shows a changed rule without the novels."""
    return digest(coder.code(" de ".join(vocabulary)).symbols.tobytes().hex())


def needs_raw(reason: str) -> InputError:
    return InputError(
        f"{reason}, so the reference novels must be coded anew, and their raw files are not here.\n"
        f"Either run `rhythmforest fetch` to download them (27 MB),\nor {_LEAVE_OUT}."
    )


def check_shipped_codes(shipped: Sequence[Source], coder: Coder, entries: Sequence[Entry]) -> None:
    """Refuse to use shipped codes that the study's coder would not have made."""
    if coder.fingerprint != read_json(CODING)["fingerprint"]:
        raise needs_raw(
            "The coding (profile, syllabifier, old_spelling, or the coder's version or data) is "
            "not that of the shipped codes"
        )
    vocabulary = set(read_vocabulary()) if entries else set()
    in_force = {entry for source in shipped for entry in entries_for(entries, source.text_id)}
    words = sorted(entry.override.word for entry in in_force if entry.override.key in vocabulary)
    if words:
        raise needs_raw(
            f"{WORDS} changes words that the novels use ({', '.join(words[:8])}) and does not "
            "limit them to your own texts in its column `texts`"
        )
