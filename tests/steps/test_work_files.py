"""A damaged or replaced work file is noticed."""

import random

import numpy as np
import psutil
import pytest

from rhythmforest import InputError
from rhythmforest.loading.storage import open_corpus, pack
from rhythmforest.stats.corpus import Corpus
from rhythmforest.steps.running.cards import Card, Job, read_card
from rhythmforest.steps.running.receipts import Ledger, deliver
from rhythmforest.study.folder.files import write_whole

WORK_FILE = "results/.work/some.arrays"
CARD = Card(Job("some", {}), "digest", {})
DAMAGES = {
    "emptied": lambda old: b"",
    "cut": lambda old: old[:-1],
    "zeroed within": lambda old: old[:40] + bytes(8) + old[48:],
    "zeroed": lambda old: bytes(len(old)),
    "zeroed at its end": lambda old: old[:-8] + bytes(8),
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("size", [100, 1_000_000])
def test_a_damaged_work_file_is_not_current(study, size, damage):
    content = random.Random(0).randbytes(size)
    deliver(CARD, [], {WORK_FILE: content})
    assert Ledger(lambda job: CARD).is_current(CARD.job)
    study.write(WORK_FILE, DAMAGES[damage](content))
    assert not Ledger(lambda job: CARD).is_current(CARD.job)


def test_a_damaged_card_is_none_until_it_is_written_again(study):
    CARD.write(is_due=False)
    study.write(CARD.job.card, CARD.content[:20])
    assert read_card(CARD.job.card) is None
    CARD.write(is_due=False)
    assert read_card(CARD.job.card) == CARD


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_sheet_is_read_again_if_the_list_of_its_texts_is_damaged(study, damage):
    study.write(study.text("all.csv"), "variety,text\nEP,A casa era grande.\n")
    before = study.load().first.texts
    (memo,) = study.results.glob(".work/contents/*")
    memo.write_bytes(DAMAGES[damage](memo.read_bytes()))
    assert study.load().first.texts == before


@pytest.mark.parametrize("most", [0, 255, 256, 2**40, -1])
def test_counts_are_read_as_they_were_however_few_bytes_they_took(study, most):
    counts = np.array([[0, most], [1, 0]]).T
    write_whole(WORK_FILE, pack(Corpus.of({"counts": counts})))
    read = open_corpus(WORK_FILE)["counts"]
    assert (read.dtype, read.tolist()) == (counts.dtype, counts.tolist())


def test_a_small_work_file_in_use_keeps_the_version_that_was_opened(study):
    write_whole(WORK_FILE, pack(Corpus.of({"size": np.arange(3)})))
    corpus = open_corpus(WORK_FILE)
    write_whole(WORK_FILE, pack(Corpus.of({"size": np.arange(4)})))
    assert corpus["size"].tolist() == [0, 1, 2]


def test_a_work_file_in_use_can_be_replaced_and_is_then_refused(study):
    write_whole(WORK_FILE, pack(Corpus.of({"size": np.arange(300_000)}, name="old")))
    corpus = open_corpus(WORK_FILE)
    assert corpus.name == "old"
    if psutil.LINUX:
        held = [*psutil.Process().open_files(), *psutil.Process().memory_maps()]
        assert not [each for each in held if each.path.endswith("some.arrays")]
    write_whole(WORK_FILE, pack(Corpus.of({"size": np.arange(4)}, name="newer")))
    with pytest.raises(InputError, match="Open it again"):
        corpus["size"]
