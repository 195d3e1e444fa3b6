"""What the pages say of a study: its language and titles, and whether its texts have changed."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from threading import Lock

from rhythmforest.errors import InputError
from rhythmforest.report.html.site import study_title
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.report.wording import Wording, read_wording
from rhythmforest.steps.finished import open_study
from rhythmforest.steps.report_plan import ReportPlan, results_folder

LOCALES = Path(__file__).with_name("locales")


@dataclass(frozen=True)
class About:
    """A study as its report names it. `corpora` has each corpus's title, by its name.

    `trends` are the columns of that setting. `is_stale` says that the study needs a new run.
    """

    language: str = "en"
    title: str = "rhythmforest"
    corpora: Mapping[str, str] = field(default_factory=dict)
    trends: Sequence[str] = ()
    is_stale: bool = False


class CurrentAbout:
    """Gives `About` for the study in this folder, as its files are at that moment."""

    def __init__(self) -> None:
        self._lock, self._stamps, self._about = Lock(), _stamps(), _read_about()

    def __call__(self) -> About:
        """The study as it is now. Its files are read again only if they have changed."""
        with self._lock:
            if (stamps := _stamps()) != self._stamps or self._about.is_stale:
                self._stamps = stamps
                try:
                    self._about = _read_about()
                except InputError:
                    self._about = replace(self._about, is_stale=True)
            return self._about


def _read_about() -> About:
    """`open_study` refuses a study whose texts have changed since its run."""
    study = open_study().study
    task = ReportPlan(study).pages_task()
    corpora = []
    for outline in task.outlines:
        groups = Path(results_folder(outline.name), "tables").glob("groups.csv")
        corpora.append(Results.of_files(list(map(str, groups)), task.settings, outline))
    titles = {results.corpus: capitalised(results.title) for results in corpora}
    settings = study.settings
    return About(settings.language, study_title(corpora[0]).rstrip(": "), titles, settings.trends)


def _stamps() -> dict[str, tuple[int, int]]:
    """The date and size of every file that a run may read."""
    stamps = {}
    for top in ("config", "resources"):
        for folder, _, names in os.walk(top, followlinks=True):
            for path in (Path(folder, name) for name in names):
                with suppress(OSError):  # it has just gone, or is a broken link
                    stamps[str(path)] = (status := path.stat()).st_mtime_ns, status.st_size
    return stamps


@cache
class PageWording(Wording):
    """The report's wording, with its names for the measures, and the pages' own."""

    def __init__(self, language: str) -> None:
        super().__init__(language, "measures")
        self._texts |= read_wording(LOCALES / f"{language}.yaml")
