"""A study that has been run, opened without Snakemake and without coding anything."""

from functools import partial

from rhythmforest.errors import InputError
from rhythmforest.loading.storage import open_corpus
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps import files, tasks
from rhythmforest.steps.running.cards import Job
from rhythmforest.steps.running.receipts import Ledger
from rhythmforest.study.corpora import Study, load_study
from rhythmforest.study.settings import load_settings


def open_study() -> tuple[Study, list[Corpus]]:
    """The study in this folder, and its corpora. It is refused if it has changed since its run."""
    study = load_study(load_settings())
    ledger = Ledger(partial(tasks.card_of, study))
    if not all(ledger.is_current(Job(tasks.GATHER, {"corpus": each})) for each in study.corpora):
        raise InputError(
            "The study has not been run since its texts or settings changed. "
            "Run it first: rhythmforest run"
        )
    return study, [open_corpus(files.corpus_file(each)) for each in study.corpora]
