"""The report's jobs, and the files that each reads and writes. Quick to import."""

from dataclasses import dataclass, fields
from typing import Any

from rhythmforest.report.contents import contents
from rhythmforest.report.outline import MOST_PAGES, Outline, Subject, site_files
from rhythmforest.steps import files
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.corpora import Study
from rhythmforest.study.layout import REPORT
from rhythmforest.study.names import slugs
from rhythmforest.study.sources import Listing

FOLDER = REPORT.parent.as_posix()


@dataclass(frozen=True)
class ReportTask:
    """`settings` are by their names in the config. `figure` names the one to draw, if any."""

    outlines: list[Outline]
    settings: dict[str, Any]
    figure: str = ""


class ReportPlan:
    """`folder` is empty for the main corpus's figures, and else <name>/."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._catalogues = {each.name: each for each in study.corpora.values()}
        self._outlines = {
            name: _outline(each, is_alone=len(study.corpora) == 1)
            for name, each in self._catalogues.items()
        }
        names = (field.name for field in fields(study.settings) if field.compare)
        self._settings = {name: getattr(study.settings, name) for name in names}

    def pages_task(self) -> ReportTask:
        return ReportTask(list(self._outlines.values()), self._settings)

    def figure_task(self, folder: str, figure: str) -> ReportTask:
        outline = self._outlines[folder.strip("/")]
        return ReportTask([outline], self._settings, outline.figures[figure].name)

    def fit_task(self, folder: str, figure: str) -> ReportTask:
        """A fit's tree depends on nothing else in the study, and can be drawn without its page."""
        name = folder.strip("/")
        subject = {each.name: each for each in _fitted(self._catalogues[name])}[figure]
        outline = Outline(name, subjects=(subject,))
        return ReportTask([outline], {"language": self._settings["language"]}, figure)

    def forest(self, folder: str, figure: str) -> str:
        return f"{results_folder(folder)}/forests/{figure}.json"

    def figure_tables(self, folder: str, figure: str) -> list[str]:
        drawn = self._outlines[folder.strip("/")].figures[figure]
        return [f"{results_folder(folder)}/tables/{name}.csv" for name in drawn.figure.tables]

    def page_sources(self) -> list[str]:
        return files.all_tables(self._study) + [
            self.forest(name, subject.name)
            for name, outline in self._outlines.items()
            for subject in outline.subjects
            if subject.kind != "text"
        ]

    def pages(self) -> list[str]:
        """All but the front page, with their downloads."""
        paths = (f"{FOLDER}/{path}" for path in site_files(list(self._outlines.values())))
        return [path for path in paths if path != REPORT.as_posix()]

    def figures(self) -> list[str]:
        return [
            f"{FOLDER}/{path}"
            for outline in self._outlines.values()
            for drawn in outline.figures.values()
            for path in outline.figure_files(drawn)
        ]


def figure_pattern(*, trees: bool) -> str:
    """A regular expression for the names of the figures that are drawn from tables."""
    endings = {"": "", "pair": r"-\d", "group": "-[a-z0-9-]+"}
    figures = (figure for figure in contents().figures.values() if figure.tree == trees)
    return "|".join(each.name + endings[each.each] for each in figures if each.each in endings)


def results_folder(corpus: str) -> str:
    return f"results/corpora/{corpus.strip('/')}" if corpus else "results"


def _outline(catalogue: Catalogue, *, is_alone: bool) -> Outline:
    """Only the main corpus has pages for its authors and texts."""
    fitted = _fitted(catalogue)
    kinds = [[subject for subject in fitted if subject.kind == "variety"]]
    if not catalogue.name:
        texts = sorted(catalogue.by_id.values(), key=_claim_to_a_page)
        kinds.append([subject for subject in fitted if subject.kind == "author"])
        kinds.append(
            [Subject("text", t.text_id, quotable=_is_quotable(t)) for t in texts[:MOST_PAGES]]
        )
    return Outline(
        catalogue.name,
        all(text.kind == "reference" for text in catalogue.texts),
        slugs({group: group for group in catalogue.groups}),
        tuple(subject for kind in kinds for subject in kind[:MOST_PAGES]),
        catalogue.group_by,
        catalogue.strata,
        is_alone,
    )


def _fitted(catalogue: Catalogue) -> list[Subject]:
    """Those with most texts come first, if there are too many for all to have pages."""
    fits = catalogue.fits
    if len(fits) > MOST_PAGES:
        fits = sorted(fits, key=lambda fit: -len(fit.text_ids))
    return [Subject(fit.level, fit.name, fit.variety, fit.author, fit.unit) for fit in fits]


def _claim_to_a_page(text: Listing) -> tuple[bool, ...]:
    return text.kind != "sample", text.value("quote") != "yes", text.kind == "reference"


def _is_quotable(text: Listing) -> bool:
    """What comes with rhythmforest is public."""
    is_shipped_sample = text.kind == "sample" and text.value("source") == "model-written"
    return text.value("quote") == "yes" or text.kind == "reference" or is_shipped_sample
