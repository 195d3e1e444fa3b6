"""The jobs that lead to the study's corpus: every text coded, counted and checked."""

from dataclasses import dataclass
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.study import reference
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.codings import make_coder, recoded
from rhythmforest.study.digests import code_digest, digest, file_sha256
from rhythmforest.study.jobs import Job, plan_job
from rhythmforest.study.layout import CONFIG, TEXTS
from rhythmforest.study.settings import CODING_KEYS, Settings
from rhythmforest.study.text_plan import CodedTexts, plan_coding, plan_reading
from rhythmforest.study.texts import Source


@dataclass(frozen=True)
class CorpusPlan:
    """`texts` has a row per text with its work files; `recodings` are gathered like `gather`."""

    jobs: list[Job]
    texts: list[dict[str, Any]]
    gather: Job
    recodings: dict[str, Job]
    shipped_digest: str


def plan_corpus(catalogue: Catalogue, settings: Settings) -> CorpusPlan:
    if all(source.kind == "sample" for source in catalogue.sources):
        raise InputError(
            f"No texts to study. Put them in {TEXTS}/<variety>/<author>/, "
            f"such as {TEXTS}/BP/Machado de Assis/Iaiá Garcia.txt, and run again."
        )
    coding = {key: settings[key] for key in CODING_KEYS}
    checks = _shipped_checks(catalogue, settings, coding)
    batches, faults = plan_reading(catalogue.sources)
    jobs = [*checks, *(batch.job for batch in batches)]

    def gather(label: str, coded: CodedTexts, after: list[Job]) -> Job:
        task = {
            "texts": [
                _describe(source, catalogue) | coded.files[source.text_id]
                for source in catalogue.sources
                if source.text_id in coded.files
            ],
            "faults": faults,
            "header": coded.header,
            "depth": settings["depth"],
            "recoding": label != "corpus",
        }
        code = code_digest("model")
        job = plan_job("gather", label, code, task, [*after, *coded.counting_jobs])
        jobs.extend([*coded.coding_jobs, *coded.counting_jobs, job])
        return job

    main = gather(
        "corpus", plan_coding(batches, coding, catalogue.entries, settings["depth"]), checks
    )
    recodings = {}
    for recoding in settings["recodings"]:
        name, other = recoded(coding, recoding)
        seed = settings["seed"] if recoding == "shuffled" else None
        coded = plan_coding(batches, other, catalogue.entries, settings["depth"], seed)
        recodings[name] = gather(name, coded, [main])
    return CorpusPlan(
        jobs, main.task["texts"], main, recodings, digest([job.name for job in checks])
    )


def _shipped_checks(catalogue: Catalogue, settings: Settings, coding: dict[str, Any]) -> list[Job]:
    """Refuse at once what the shipped codes cannot serve; the slower check is a job."""
    shipped = [source for source in catalogue.sources if reference.is_shipped(source)]
    try:
        coder = make_coder(coding)
    except InputError as error:
        raise InputError(f"{CONFIG}: profile: {error}") from None
    if not shipped:
        return []
    reference.check_shipped_codes(shipped, coder, catalogue.entries)
    if settings["recodings"]:
        raise reference.needs_raw(f"{CONFIG} asks for recodings")
    files = [
        file_sha256(path) for path in (reference.CODING, reference.VOCABULARY, reference.ACCOUNTS)
    ]
    return [
        plan_job("verify", "shipped", code_digest("coding"), {"coding": coding, "files": files})
    ]


def _describe(source: Source, catalogue: Catalogue) -> dict[str, Any]:
    return {
        "text_id": source.text_id,
        "kind": source.kind,
        "file": source.file,
        "shipped": reference.is_shipped(source),
        "variety": source.variety,
        "author": source.author,
        "unit": source.unit,
        "title": source.title,
        "year": source.year,
        "group": source.value(catalogue.group_by),
        "stratum": source.value(catalogue.strata),
        "columns": {"source": "own"} | source.columns,
    }
