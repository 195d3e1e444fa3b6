"""A finished study as the pages use it. What takes time is prepared once, when first needed."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from threading import Lock

from rhythmforest.coding import Coder
from rhythmforest.errors import InputError
from rhythmforest.explore.asking import measure_questions
from rhythmforest.explore.searching import Search
from rhythmforest.explore.selection import Selection
from rhythmforest.report.html.site import study_title
from rhythmforest.report.results import Results, capitalised
from rhythmforest.stats.placement.placer import Placer
from rhythmforest.steps.files import corpus_file
from rhythmforest.steps.finished import open_study
from rhythmforest.steps.report_plan import report_task
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.layout import RESULTS
from rhythmforest.study.settings import Settings
from rhythmforest.study.sources import Listing


@dataclass(frozen=True, eq=False)
class OpenedCorpus:
    """A corpus under the report's `title` for it. `coder` gives its coder for a language."""

    title: str
    texts: Selection
    coder: Callable[[str], Coder]
    settings: Settings

    @cached_property
    def group_means(self) -> dict[str, dict[str, float]]:
        """For each measure, the report's value in each group that has one."""
        return {
            name: Search(self.texts.studied, question, self.settings).means
            for name, question in measure_questions(self.settings).items()
        }

    @cached_property
    def placer(self) -> Placer:
        """What places a pasted passage among the corpus's groups, authors and texts."""
        return Placer(self.texts, self.settings.seed)


@dataclass(frozen=True)
class OpenedStudy:
    """A study's corpora by name, in the report's order. One that `is_stale` needs a new run."""

    title: str
    settings: Settings
    corpora: Mapping[str, OpenedCorpus]
    is_stale: bool = False


class CurrentStudy:
    """Gives the study in this folder as of its last run, and follows a new run."""

    _study: OpenedStudy
    _work_files: list[str]
    _stamps: dict[str, tuple[int, int]]

    def __init__(self) -> None:
        self._lock = Lock()
        self._open()

    def __call__(self) -> OpenedStudy:
        """The study now. It is opened anew only if its files have changed."""
        with self._lock:
            if self._study.is_stale or _stamps(self._work_files) != self._stamps:
                try:
                    self._open()
                except InputError:
                    self._study = replace(self._study, is_stale=True)
            return self._study

    def _open(self) -> None:
        study, coded = open_study()
        settings, task, corpora, named = study.settings, report_task(study), {}, []
        for own, corpus, outline in zip(study.corpora.values(), coded, task.outlines, strict=True):
            groups = map(str, (RESULTS / own.prefix / "tables").glob("groups.csv"))
            named.append(Results.of_files(list(groups), task.settings, outline))
            title, coder = capitalised(named[-1].title), cache(partial(coder_of, own))
            corpora[corpus.name] = OpenedCorpus(title, Selection.over(corpus), coder, settings)
        self._study = OpenedStudy(study_title(named[0]).rstrip(": "), settings, corpora)
        self._work_files = list(map(corpus_file, study.corpora))
        self._stamps = _stamps(self._work_files)


def coder_of(catalogue: Catalogue, language: str) -> Coder:
    """A corpus's coder for a language, with the rows of words.csv for all texts."""
    return catalogue.coding_of(Listing("", "", "own", "", {"text_language": language})).coder()


def _stamps(work_files: list[str]) -> dict[str, tuple[int, int]]:
    """The date and size of these files, and of every file that a run may read."""
    paths, stamps = list(work_files), {}
    for top in ("config", "resources"):
        for folder, _, names in os.walk(top, followlinks=True):
            paths += (f"{folder}/{name}" for name in names)
    for path in paths:
        with suppress(OSError):  # it has just gone, or is a broken link
            stamps[path] = (status := Path(path).stat()).st_mtime_ns, status.st_size
    return stamps
