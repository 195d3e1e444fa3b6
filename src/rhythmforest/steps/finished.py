"""A study that has been run, opened without Snakemake and without coding anything."""

from dataclasses import dataclass, replace

import msgspec

from rhythmforest.coding import Coder
from rhythmforest.errors import InputError
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps import tasks
from rhythmforest.steps.running.cards import Card, Job, read_card
from rhythmforest.steps.running.receipts import Ledger
from rhythmforest.steps.texts.corpus import load_corpus
from rhythmforest.study.corpora import Study, load_study
from rhythmforest.study.digests import code_digest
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
        text = Listing("", "", "own", "", columns={"text_language": language})
        return catalogue.coding_of(text).coder()


def open_study() -> FinishedStudy:
    """The study in this folder. It is refused if its texts or their coding have changed since."""
    study = load_study(load_settings())

    def card_now(job: Job) -> Card | None:
        card = read_card(job.card)
        if card is None or job.name == "count":
            return card
        task, code = (
            (tasks.code, tasks.CODER) if job.name == "code" else (tasks.gather, tasks.COUNTER)
        )
        try:
            arguments = {"card": msgspec.Raw(msgspec.json.encode(task(study, **job.wildcards)))}
        except KeyError:
            return None
        return replace(card, source=code_digest(code), arguments=arguments)

    ledger = Ledger(card_now)
    if not all(ledger.is_current(Job("gather", {"corpus": prefix})) for prefix in study.corpora):
        raise InputError(
            "The study has not been run since its texts or settings changed. "
            "Run it first: rhythmforest run"
        )
    corpora = [load_corpus(f"results/.work/{prefix}corpus.arrays") for prefix in study.corpora]
    return FinishedStudy(study, corpora)
