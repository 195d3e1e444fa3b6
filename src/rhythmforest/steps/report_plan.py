"""The report's jobs, and the files that each reads and writes. Quick to import.

The wildcard `folder` is empty for the main corpus's figures, and else <name>/<name>_.
"""

from dataclasses import dataclass, fields
from functools import lru_cache
from heapq import nsmallest
from typing import Any

from rhythmforest.report.outline import MOST_PAGES, Outline, Subject, site_files
from rhythmforest.steps import files
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.corpora import Study
from rhythmforest.study.layout import REPORT
from rhythmforest.study.names import slugs
from rhythmforest.study.sources import Listing

FOLDER = REPORT.parent.as_posix()
_MOST_WRITERS = 12


@dataclass(frozen=True)
class ReportTask:
    """What a job of the report knows of the study. `figure` names the fit to draw, if any."""

    outlines: list[Outline]
    settings: dict[str, Any]
    figure: str = ""


def report_task(study: Study, folder: str = "", figure: str = "") -> ReportTask:
    """The task of the job that draws this fit's tree or, without one, of that for the pages."""
    if not figure:
        names = (field.name for field in fields(study.settings) if field.compare)
        settings = {name: getattr(study.settings, name) for name in names}
        return ReportTask(list(_outlines(study).values()), settings)
    # A fit's tree depends on no other text, and can be drawn without its page.
    outline, fit = _outlines(study)[_corpus(folder)], study.corpora[_corpus(folder)].fits[figure]
    subject = Subject(fit.level, fit.name, fit.variety, fit.author, fit.unit)
    alone = Outline(outline.name, outline.reference, subjects=(subject,), is_alone=outline.is_alone)
    return ReportTask([alone], {"language": study.settings.language}, figure)


def _corpus(folder: str) -> str:
    """The key of the corpus whose figures are in this folder."""
    return f"corpora/{folder.partition('/')[0]}/" if folder else ""


def figure_sources(study: Study, folder: str, figure: str) -> list[str]:
    """The fit that a tree is drawn from."""
    return [f"results/{_corpus(folder)}forests/{figure}.json"]


def page_sources(study: Study) -> list[str]:
    """The tables and the fits that the pages show."""
    return files.all_tables(study) + [
        f"results/{prefix}forests/{subject.name}.json"
        for prefix, outline in _outlines(study).items()
        for subject in outline.fits.values()
    ]


def pages(study: Study) -> list[str]:
    """All the pages but the front one, with their figures and downloads."""
    paths = (f"{FOLDER}/{path}" for path in site_files(list(_outlines(study).values())))
    return [path for path in paths if path != REPORT.as_posix()]


def written(study: Study) -> list[str]:
    """A file from each job whose results the front page leads to. One stands for all the job's."""
    outlines = _outlines(study).values()
    trees = (f"{FOLDER}/{each.figure_files(name)[0]}" for each in outlines for name in each.fits)
    return [pages(study)[0], *trees]


@lru_cache(maxsize=1)
def _outlines(study: Study) -> dict[str, Outline]:
    return {
        prefix: outline_of(each, each is study.first, len(study.corpora) == 1)
        for prefix, each in study.corpora.items()
    }


def outline_of(catalogue: Catalogue, is_first: bool = True, is_alone: bool = True) -> Outline:
    """A corpus's outline. The texts of a further reference corpus get no pages."""
    fits = list(catalogue.fits.values())
    if len(fits) > MOST_PAGES:
        fits.sort(key=lambda fit: -len(fit.text_ids))
    subjects = [
        Subject(level, fit.name, fit.variety, fit.author, fit.unit)
        for level in ("variety", "author")
        for fit in [fit for fit in fits if fit.level == level][:MOST_PAGES]
    ]
    if not (catalogue.name and catalogue.reference):
        texts = nsmallest(MOST_PAGES, catalogue.by_id.values(), key=_claim_to_a_page)
        subjects += (Subject("text", text.shown_id, quotable=_is_quotable(text)) for text in texts)
    writers = {text.value("author") for text in catalogue.texts if catalogue.texts_are_units}
    return Outline(
        catalogue.name,
        catalogue.reference,
        slugs({group: group for group in catalogue.groups}),
        tuple(subjects),
        catalogue.group_by,
        tuple(catalogue.strata),
        tuple(sorted(writers - {""})[:_MOST_WRITERS]),
        is_first,
        is_alone,
    )


def _claim_to_a_page(text: Listing) -> tuple[bool, bool, bool, str, int]:
    is_quoted, is_ours = text.value("quote") == "yes", text.kind == "reference"
    return text.kind != "sample", not is_quoted, is_ours, text.source_id, text.row


def _is_quotable(text: Listing) -> bool:
    """What comes with rhythmforest is public."""
    is_shipped_sample = text.kind == "sample" and text.value("source") == "model-written"
    return text.value("quote") == "yes" or text.kind == "reference" or is_shipped_sample
