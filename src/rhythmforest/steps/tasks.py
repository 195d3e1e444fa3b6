"""What a job's card holds. A step names it in its parameters, and nowhere else.

A parameter may have the name of a setting, or of a function in `DERIVED`. Such a function is given
the study and the job's wildcards, and raises KeyError if the study has no such job. If the rule has
an input of that name, the step gets the input, and the card only tells when that list has changed.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from inspect import signature

import msgspec

from rhythmforest.concordance.rewriting import parse_what_if
from rhythmforest.loading.coding import CodeTask
from rhythmforest.loading.recoding import Recoding
from rhythmforest.stats.corpus import numbered
from rhythmforest.steps import files, report_plan
from rhythmforest.steps.running.cards import Card, Job
from rhythmforest.study.catalogue import Catalogue, Description
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.digests import code_digest, digest
from rhythmforest.study.layout import TEXTS
from rhythmforest.study.reference import BY_NAME
from rhythmforest.study.sources import Listing
from rhythmforest.tables import declared_tables

CODE = "loading.coding.code_file"
GATHER = "loading.gathering.gather_corpus"


def card_of(study: Study, job: Job) -> Card | None:
    """The card that a job would get now; None if the study has no such job, or the package none."""
    arguments: dict[str, object] = {}
    try:
        parameters, source = _about_step(job.name)
        if "corpus" in job.wildcards:
            study.corpora[job.wildcards["corpus"]]
        for name in parameters:
            if name in DERIVED:
                arguments[name] = DERIVED[name](study, **job.wildcards)
            elif hasattr(study.settings, name):
                arguments[name] = getattr(study.settings, name)
    except KeyError:
        return None
    raw = {name: msgspec.Raw(msgspec.json.encode(each)) for name, each in arguments.items()}
    return Card(job, source, raw)


@cache
def _about_step(name: str) -> tuple[list[str], str]:
    """A step's parameters, and a digest of all that it runs and of the tables that it declares."""
    try:
        parameters = list(signature(Job(name, {}).step).parameters)
    except (ImportError, AttributeError, TypeError):  # the receipt is another release's
        raise KeyError(name) from None
    module = name.rpartition(".")[0]
    tables = {
        table.name: [(name, column.kind) for name, column in table.columns.items()]
        for table in declared_tables().values()
        if f"{module}.".startswith(f"analyses.{table.analysis}.")
    }
    shown = ["analyses"] * (module == "steps.reporting")
    return parameters, digest(code_digest(module, "tables", *shown), tables)


def code_task(study: Study, corpus: str, text: str) -> CodeTask:
    """How to read and code one file."""
    catalogue = study.corpora[corpus]
    source = catalogue.files[text]
    codings, numbers = _codings(catalogue, source.texts)
    without_variety = (t for t in source.texts if t.kind != "sample" and not t.value("variety"))
    is_sheet = source.texts[0].name and not source.reference
    return CodeTask(
        source.source_id,
        os.fsencode(source.path),
        [source.sha256, *([BY_NAME[source.reference].digest] if source.reference else [])],
        [(t.text_id, t.name, number) for t, number in zip(source.texts, numbers, strict=True)],
        codings,
        [catalogue.header(coding) for coding in codings],
        study.settings.tiers if is_sheet else [],
        study.settings.rename if is_sheet else {},
        "" if source.texts[0].name else source.texts[0].value("lines"),
        source.reference,
        source.shipped,
        source.fault.encode(errors="replace").decode()
        or next(map(_no_variety, without_variety), ""),
    )


def _codings(catalogue: Catalogue, texts: Sequence[Listing]) -> tuple[list[Coding], list[int]]:
    """The distinct codings of these texts, and the position of each text's among them."""
    own = list(map(catalogue.coding_of, texts))
    return list(dict.fromkeys(own)), numbered(own).tolist()


def _no_variety(text: Listing) -> str:
    column = "Give it one in a column `variety`, or move the file" if text.name else "Move it"
    return f"{text.label}: belongs to no variety. {column} into a folder such as {TEXTS}/EP/."


def recoding(study: Study, corpus: str, recoding: str) -> Recoding:
    """How to code a corpus again: under one of `recodings`, or after a rewriting of `what_if`."""
    catalogue, settings = study.corpora[corpus], study.settings
    codings, numbers = _codings(catalogue, catalogue.texts)
    if recoding in settings.recodings:
        name, rewrites = catalogue.coding.recoded(recoding, settings.seed)[0], []
        codings = [coding.recoded(recoding, settings.seed)[1] for coding in codings]
    else:
        name = files.rewritings(study)[recoding]
        rewrites = parse_what_if(settings.what_if)[name]
    texts = {text.text_id: number for text, number in zip(catalogue.texts, numbers, strict=True)}
    return Recoding(name, rewrites, texts, codings, list(map(catalogue.header, codings)))


def description(study: Study, corpus: str, fit: str = "") -> Description:
    """What is known of all a corpus's texts or, more briefly, of those of one fit."""
    catalogue = study.corpora[corpus]
    if not fit:
        return catalogue.describe(catalogue.by_id.values())
    texts = [catalogue.by_id[text_id] for text_id in catalogue.fits[fit].text_ids]
    return catalogue.describe(texts, in_full=False)


def unstressed_words(study: Study, corpus: str) -> list[dict[str, str]]:
    """For each language of a corpus, its profile and the words that this leaves unstressed."""
    catalogue = study.corpora[corpus]
    languages = sorted(set(map(catalogue.language_of, catalogue.texts)))
    profiles = (replace(catalogue.coding, language=name).loaded_profile() for name in languages)
    return [
        {"text_language": name, "profile": profile.name, "words": " ".join(profile.unstressed)}
        for name, profile in zip(languages, profiles, strict=True)
    ]


DERIVED: dict[str, Callable[..., object]] = {
    "code_task": code_task,
    "coded_files": files.coded_files,
    "rewritings": lambda study, corpus: list(files.rewritings(study)),
    "recoded": lambda study, corpus, recoding="": recoding or study.settings.recodings,
    "others": files.other_corpora,
    "recoding": recoding,
    "description": description,
    "unstressed_words": unstressed_words,
    "fits": lambda study, corpus: list(study.corpora[corpus].fits.values()),
    "corrections": lambda study, corpus: list(study.corpora[corpus].corrections),
    "trend_columns": lambda study, corpus: list(study.corpora[corpus].trends),
    "date_column": lambda study, corpus: study.corpora[corpus].dates,
    "corpus_names": lambda study: [catalogue.name for catalogue in study.corpora.values()],
    "report_task": report_plan.report_task,
}
