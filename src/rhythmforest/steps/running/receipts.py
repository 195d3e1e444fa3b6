"""A receipt says which files a job wrote, and from what. It tells which results are current."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from rhythmforest.steps.running.cards import Card, Job
from rhythmforest.study.digests import file_sha256, sha256
from rhythmforest.study.folder.files import files_in, write_whole
from rhythmforest.study.layout import RESULTS, WORK


@dataclass(frozen=True)
class Receipt:
    """`inputs` lists those that other jobs made. `outputs` has the SHA-256 of visible ones."""

    job: Job
    card_digest: str
    inputs: list[str]
    outputs: dict[str, str]


def deliver(card: Card, inputs: Iterable[str], outputs: Mapping[str, bytes]) -> None:
    """Write a job's outputs, after the receipt, so that no kill leaves one unaccounted for."""
    made = [path for path in inputs if path.startswith(f"{RESULTS}/")]
    hashes = {
        path: "" if is_work_file(path) else sha256(content) for path, content in outputs.items()
    }
    receipt = Receipt(card.job, card.digest, made, hashes)
    write_whole(card.job.receipt, msgspec.json.encode(receipt))
    for path, content in outputs.items():
        write_whole(path, content)


class Ledger:
    """The receipts as they are now. `card_of` gives a job's card, or None if it is gone."""

    def __init__(self, card_of: Callable[[Job], Card | None]) -> None:
        self._card_of = card_of
        paths = (path for path in files_in(WORK / "receipts") if path.suffix == ".json")
        self._receipts = {path: receipt for path in paths if (receipt := _read(path))}
        self._makers = {
            output: path for path, receipt in self._receipts.items() for output in receipt.outputs
        }
        self._current: dict[Path, bool] = {}
        # The results that people see and that are as a job wrote them, with their hashes.
        self.intact = {
            output: expected
            for receipt in self._receipts.values()
            for output, expected in receipt.outputs.items()
            if not is_work_file(output) and Path(output).is_file()
            if file_sha256(output) == expected
        }

    def is_current(self, job: Job) -> bool:
        """Whether the job's outputs are there, and are what it would make now."""
        return self._is_current(job.receipt)

    def _is_current(self, path: Path | None) -> bool:
        if path is None or path not in self._receipts:
            return False
        if path not in self._current:
            receipt = self._receipts[path]
            card = self._card_of(receipt.job)
            self._current[path] = (
                card is not None
                and card.digest == receipt.card_digest
                and all(map(self._is_there, receipt.outputs))
                and all(self._is_current(self._makers.get(name)) for name in receipt.inputs)
            )
        return self._current[path]

    def _is_there(self, output: str) -> bool:
        return Path(output).is_file() if is_work_file(output) else output in self.intact

    def current_outputs(self) -> Collection[str]:
        return {output for output, path in self._makers.items() if self._is_current(path)}

    def stale(self) -> list[Receipt]:
        return [receipt for path, receipt in self._receipts.items() if not self._is_current(path)]


def is_work_file(path: str) -> bool:
    return path.startswith(f"{WORK.as_posix()}/")


def _read(path: Path) -> Receipt | None:
    """None for one that a power cut left empty."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Receipt)
    except msgspec.DecodeError:
        return None
