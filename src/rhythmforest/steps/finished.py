"""A study that has been run, opened without Snakemake and without coding anything."""

from dataclasses import dataclass
from functools import partial

from rhythmforest.coding import Coder
from rhythmforest.errors import InputError
from rhythmforest.loading.storage import open_corpus
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps import files, tasks
from rhythmforest.steps.running.cards import Job
from rhythmforest.steps.running.receipts import Ledger
from rhythmforest.study.corpora import Study, load_study
from rhythmforest.study.settings import Settings, load_settings
from rhythmforest.study.sources import Listing


@dataclass(frozen=True)
class FinishedStudy:
    """A study with the coded texts of each of its corpora. The main corpus comes first."""

    study: Study
    corpora: list[Corpus]

    @property
    def settings(self) -> Settings:
        """The study's settings."""
        return self.study.settings

    def coder(self, corpus: str, language: str) -> Coder:
        """The coder of the corpus of this name, with the rows of words.csv for all texts."""
        catalogue = next(each for each in self.study.corpora.values() if each.name == corpus)
        return catalogue.coding_of(Listing("", "", "own", "", {"text_language": language})).coder()


def open_study() -> FinishedStudy:
    """The study in this folder. It is refused if its texts or their coding have changed since."""
    study = load_study(load_settings())
    ledger = Ledger(partial(tasks.card_of, study))
    if not all(ledger.is_current(Job(tasks.GATHER, {"corpus": each})) for each in study.corpora):
        raise InputError(
            "The study has not been run since its texts or settings changed. "
            "Run it first: rhythmforest run"
        )
    return FinishedStudy(study, [open_corpus(files.corpus_file(each)) for each in study.corpora])
