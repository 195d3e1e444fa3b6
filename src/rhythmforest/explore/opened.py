"""A finished study as the pages use it. What takes time is prepared once, when first needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from threading import Lock

import pandas as pd

from rhythmforest.coding import Coder
from rhythmforest.concordance.own_measures import OwnMeasure, parse_measures
from rhythmforest.concordance.values import Values, owners
from rhythmforest.explore.selection import Selection
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.placement.placer import Placer
from rhythmforest.steps.finished import open_study
from rhythmforest.study.layout import CONFIG


@dataclass(frozen=True, eq=False)
class OpenedCorpus:
    """`coder` gives the corpus's coder for a language."""

    corpus: Corpus
    coder: Callable[[str], Coder]
    own: Sequence[OwnMeasure] = ()
    depth: int = 3
    seed: int = 0

    @cached_property
    def studied(self) -> Selection:
        """The texts that are searched."""
        return Selection.of(self.corpus, self.corpus.texts)

    @cached_property
    def readable(self) -> Selection:
        """The samples too."""
        return Selection.of(self.corpus, [*self.corpus.texts, *self.corpus.samples])

    @cached_property
    def group_means(self) -> pd.DataFrame:
        """A row for each measure, and a column for each group."""
        studied, units = self.studied, self.studied.units
        values = Values.of(studied.searched, self.own, studied.sums)
        pooled = values.pooled(owners(studied.texts, [unit.texts for unit in units]), len(units))
        return (
            pd.DataFrame(pooled.columns(), [unit.group for unit in units]).groupby(level=0).mean().T
        )

    @cached_property
    def placer(self) -> Placer:
        return Placer(self.corpus.texts, self.seed)


@dataclass(frozen=True)
class OpenedStudy:
    """`corpora` are by name; the main one's is ""."""

    title: str
    language: str
    corpora: dict[str, OpenedCorpus]


class CurrentStudy:
    """Gives the study in this folder, and opens it anew once a run has changed its texts."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._open()

    def __call__(self) -> OpenedStudy:
        with self._lock:
            if _stamps(self._files) != self._stamps:
                self._open()
            return self._study

    def _open(self) -> None:
        finished = open_study()
        settings, coder = finished.settings, cache(finished.coder)
        own = parse_measures(settings.measures)
        corpora = {
            corpus.name: OpenedCorpus(
                corpus, partial(coder, corpus.name), own, settings.depth, settings.seed
            )
            for corpus in finished.corpora
        }
        self._study = OpenedStudy(settings.title, settings.text_language, corpora)
        words = {path for corpus in finished.corpora for path, _ in corpus.word_files.values()}
        self._files = [CONFIG, *map(Path, words), *Path("results/.work").glob("**/corpus.arrays")]
        self._stamps = _stamps(self._files)


def _stamps(files: Sequence[Path]) -> list[int]:
    return [file.stat().st_mtime_ns if file.exists() else 0 for file in files]
