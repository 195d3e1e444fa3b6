"""The jobs that take each text from its file to its counts."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.readers import check_file
from rhythmforest.study import reference
from rhythmforest.study.codings import header_for
from rhythmforest.study.digests import code_digest, digest, file_sha256
from rhythmforest.study.jobs import Job, part, plan_job
from rhythmforest.study.texts import Source
from rhythmforest.study.words import Entry, as_fields, entries_for

# A job costs a third of a second before it does anything, so texts share one up to these sizes.
BATCH_BYTES = 4_000_000
BATCH_TEXTS = 500


@dataclass(frozen=True)
class Batch:
    """Texts that share their jobs. `documents` has each one's work file, by text id."""

    sources: list[Source]
    documents: dict[str, str]
    job: Job


def plan_reading(sources: list[Source]) -> tuple[list[Batch], list[str]]:
    """The batches, and a message for each file that cannot be read at all."""
    published = _published_hashes(sources)
    hashes, faults = {}, []
    for source in sources:
        try:
            hashes[source.text_id] = _checked_hash(source, published)
        except InputError as error:
            faults.append(str(error))

    code = code_digest("readers", "model")
    batches = []
    for label, members in _batched([source for source in sources if source.text_id in hashes]):
        texts = [
            {
                "path": source.path,
                "sha256": hashes[source.text_id],
                "document": part(
                    "read", ".json", code, hashes[source.text_id], Path(source.path).suffix.lower()
                ),
            }
            for source in members
        ]
        documents = {
            source.text_id: text["document"] for source, text in zip(members, texts, strict=True)
        }
        job = plan_job("read", label, code, {"texts": texts}, parts=list(documents.values()))
        batches.append(Batch(members, documents, job))
    return batches, faults


def _published_hashes(sources: list[Source]) -> dict[str, str]:
    if not any(source.kind == "reference" for source in sources):
        return {}
    return {str(reference.raw_path(row)): row["sha256"] for row in reference.read_manifest()}


def _checked_hash(source: Source, published: dict[str, str]) -> str:
    try:
        check_file(Path(source.path))
        sha256 = file_sha256(source.path)
    except OSError as error:
        raise InputError(
            f"{source.file}: {error.strerror}. Restore the file, or remove it."
        ) from None
    if published.get(source.path, sha256) != sha256:
        raise InputError(
            f"{source.file}: not the edition that the manifest lists. "
            "Move it away, or run `rhythmforest fetch` to replace it."
        )
    return sha256


def _batched(sources: list[Source]) -> Iterator[tuple[str, list[Source]]]:
    """A text's batch follows from its id, so that adding a text changes one batch only."""
    size = sum(Path(source.path).stat().st_size for source in sources)
    count = 2 ** math.ceil(math.log2(max(1, size / BATCH_BYTES, len(sources) / BATCH_TEXTS)))
    members = defaultdict(list)
    for source in sources:
        members[int(digest(source.text_id), 16) % count].append(source)
    for index in sorted(members):
        yield f"batch-{index + 1}", members[index]


@dataclass(frozen=True)
class CodedTexts:
    """The jobs of one coding, and each text's work files by text id."""

    header: dict[str, str]
    coding_jobs: list[Job]
    counting_jobs: list[Job]
    files: dict[str, dict[str, str]]


def plan_coding(
    batches: list[Batch],
    coding: dict[str, Any],
    entries: list[Entry],
    depth: int,
    shuffle_seed: int | None = None,
) -> CodedTexts:
    coder, counter = code_digest("coding", "readers", "inference"), code_digest("model")
    planned = CodedTexts(header_for(coding), [], [], {})
    for batch in batches:
        texts: list[dict[str, Any]] = []
        for source in batch.sources:
            document = batch.documents[source.text_id]
            overrides = as_fields(entries_for(entries, source.text_id))
            stem = part("code", "", coder, document, planned.header, overrides, shuffle_seed)
            files = {"record": f"{stem}.json", "codes": f"{stem}.codes", "arrays": f"{stem}.npz"}
            files["counts"] = part("count", ".npz", counter, stem, depth)
            planned.files[source.text_id] = files
            texts.append({"document": document, "overrides": overrides, **files})

        label = batch.job.name.partition(".")[0]
        task = {
            "texts": [{key: text[key] for key in text if key != "counts"} for text in texts],
            "coding": coding,
            "header": planned.header,
            "shuffle_seed": shuffle_seed,
        }
        parts = [text[key] for text in texts for key in ("record", "codes", "arrays")]
        coded = plan_job("code", label, coder, task, [batch.job], parts)
        pairs = {text["counts"]: text["arrays"] for text in texts}
        counted = plan_job(
            "count", label, counter, {"texts": pairs, "depth": depth}, [coded], [*pairs]
        )
        planned.coding_jobs.append(coded)
        planned.counting_jobs.append(counted)
    return planned
