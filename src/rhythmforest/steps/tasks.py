"""What each job is asked to do, as its card holds it."""

import os
from dataclasses import dataclass

from rhythmforest.study.catalogue.corrections import Correction
from rhythmforest.study.catalogue.notices import Notice
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import Study
from rhythmforest.study.evidence import Evidence
from rhythmforest.study.layout import TEXTS
from rhythmforest.study.reference import BY_NAME
from rhythmforest.study.sources import Listing

# The parts of the package that each step runs. A change in any other redoes none of its jobs.
CODER = ("readers", "coding", "languages", "concordance/storage", "model", "steps/texts")
COUNTER = ("model", "concordance/measures", "stats/texts", "steps/texts")
FITTER = ("model", "steps/texts", "steps/fitting")


@dataclass(frozen=True)
class TextTask:
    text_id: str
    name: str
    coding: int  # a position in the file's `codings`


@dataclass(frozen=True)
class CodeTask:
    """One file to code. `headers` goes with `codings`, and a `fault` makes the job fail."""

    source_id: str
    encoded_path: bytes  # JSON cannot hold a file name that is not UTF-8
    sha256: list[str]  # of the file, then of what a reference corpus ships with it
    texts: list[TextTask]
    codings: list[Coding]
    headers: list[dict[str, str]]
    tiers: list[str]
    reference: str
    shipped: bool
    fault: str

    @property
    def path(self) -> str:
        return os.fsdecode(self.encoded_path)


def code(study: Study, corpus: str, text: str) -> CodeTask:
    catalogue = study.catalogue(corpus)
    source = catalogue.files[text]
    codings: dict[Coding, int] = {}
    texts = [
        TextTask(
            each.text_id, each.name, codings.setdefault(catalogue.coding_of(each), len(codings))
        )
        for each in source.texts
    ]
    without_variety = (each for each in source.texts if each.kind != "sample" and not each.variety)
    return CodeTask(
        source.source_id,
        os.fsencode(source.path),
        [source.sha256, *([BY_NAME[source.reference].digest] if source.reference else [])],
        texts,
        list(codings),
        [catalogue.header(coding) for coding in codings],
        study.settings.tiers if source.texts[0].name else [],
        source.reference,
        source.shipped,
        source.fault.encode(errors="replace").decode()
        or next(map(_no_variety, without_variety), ""),
    )


def _no_variety(text: Listing) -> str:
    column = "Give it one in a column `variety`, or move the file" if text.name else "Move it"
    return f"{text.label}: belongs to no variety. {column} into a folder such as {TEXTS}/EP/."


def fit(study: Study, corpus: str, **variety_or_author: str) -> Evidence:
    catalogue = study.corpora[corpus]
    return catalogue.evidence(catalogue.texts_of(**variety_or_author))


@dataclass(frozen=True)
class GatherTask:
    name: str
    listings: list[Listing]
    evidence: Evidence
    group_by: str
    strata: str
    notices: list[Notice]
    corrections: list[Correction]


def gather(study: Study, corpus: str) -> GatherTask:
    catalogue = study.catalogue(corpus)
    return GatherTask(
        catalogue.name,
        list(catalogue.by_id.values()),
        catalogue.evidence(catalogue.texts),
        catalogue.group_by,
        catalogue.strata,
        catalogue.notices,
        list(catalogue.corrections),
    )
