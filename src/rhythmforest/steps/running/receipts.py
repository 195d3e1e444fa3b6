"""A receipt says which files a job wrote, and from what. It tells which results are current."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from rhythmforest.steps.running.cards import Card, Job
from rhythmforest.study.digests import sha256
from rhythmforest.study.folder.files import files_in, has_hash, write_whole
from rhythmforest.study.layout import RESULTS, WORK


@dataclass(frozen=True)
class Receipt:
    """A job's record of its card, the inputs that other jobs made, and its outputs' SHA-256."""

    job: Job
    card_digest: str
    inputs: list[str]
    outputs: dict[str, str]


def deliver(card: Card, inputs: Iterable[str], outputs: Mapping[str, bytes]) -> None:
    """Write a job's outputs, after the receipt, so that no kill leaves one unaccounted for."""
    made = [path for path in inputs if path.startswith(f"{RESULTS}/")]
    hashes = {path: sha256(content) for path, content in outputs.items()}
    receipt = msgspec.json.encode(Receipt(card.job, card.digest, made, hashes))
    # What a power cut damages no longer matches its hash, so nothing need wait for the disk.
    for path, content in {card.job.receipt.as_posix(): receipt, **outputs}.items():
        write_whole(path, content, flush=False)


class Ledger:
    """A study's receipts as they are now. `card_of` gives a job's card, or None if it is gone."""

    def __init__(self, card_of: Callable[[Job], Card | None]) -> None:
        self._card_of = card_of
        self._receipts: dict[Path, Receipt] = {}
        for path in files_in(WORK / "receipts"):
            # A damaged receipt counts as none.
            with suppress(msgspec.DecodeError):
                if path.suffix == ".json":
                    self._receipts[path] = msgspec.json.decode(path.read_bytes(), type=Receipt)
        # Each output that a receipt lists, with the job that wrote it.
        self.makers = {name: each.job for each in self._receipts.values() for name in each.outputs}
        self._current: dict[Path, bool] = {}
        self._is_intact = cache(has_hash)

    def is_current(self, job: Job) -> bool:
        """Whether the job's outputs are whole, and are what it would make now."""
        path = job.receipt
        if path not in self._current and (receipt := self._receipts.get(path)):
            card, makers = self._card_of(job), map(self.makers.get, receipt.inputs)
            self._current[path] = (
                card is not None
                and card.digest == receipt.card_digest
                and all(self._is_intact(*output) for output in receipt.outputs.items())
                and all(maker and self.is_current(maker) for maker in makers)
            )
        return self._current.get(path, False)

    def intact_results(self) -> dict[str, str]:
        """The SHA-256 of each visible result that is as its job wrote it, by its path."""
        outputs = (output for each in self._receipts.values() for output in each.outputs.items())
        return dict(out for out in outputs if not is_work_file(out[0]) and self._is_intact(*out))

    def current_outputs(self) -> Collection[str]:
        """The paths of all that the current jobs wrote."""
        current = (each for each in self._receipts.values() if self.is_current(each.job))
        return {path for receipt in current for path in receipt.outputs}

    def stale(self) -> list[Receipt]:
        """The receipts of the jobs that are not current."""
        return [each for each in self._receipts.values() if not self.is_current(each.job)]


def is_work_file(path: str) -> bool:
    """Whether an output is hidden in results/.work/, and so is no result for people."""
    return path.startswith(f"{WORK.as_posix()}/")
