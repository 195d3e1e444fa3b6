"""One call of Snakemake in a study: its lock, the results that it withdraws, and how it ends."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rhythmforest.errors import InputError
from rhythmforest.steps.running.cards import Card, Job
from rhythmforest.steps.running.receipts import Ledger, is_work_file
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.folder.files import files_in, hold, move, release_held, require_writable
from rhythmforest.study.folder.scaffold import old_results, remove_old_work
from rhythmforest.study.layout import ANSWER, OUTDATED, REPORT, RESULTS, WORK
from rhythmforest.terminal import DISK_FULL, say

_FOLDERS = [RESULTS / name for name in ("report", "tables", "forests", "codes", "corpora")]
# The hashes of what runs have moved to outdated/. Anything else there is the user's.
_WITHDRAWN = WORK / "withdrawn.txt"
_NEARLY_NO_BYTES = 1_000_000


class Session:
    """A run's hold on results/, whose files it sorts into those of runs and those of the user.

    Nothing visible changes before `begin`. `is_output` says whether a rule could write a path.
    """

    def __init__(
        self, card_of: Callable[[Job], Card | None], is_output: Callable[[str], bool], is_real: bool
    ) -> None:
        self._card_of, self._is_real, self._has_begun = card_of, is_real, False
        self._lock = _lock()
        self.ledger = Ledger(card_of)
        self._ours, old = self.ledger.intact_results(), old_results()
        self._foreign = []  # the user's files that stand in a rule's way
        for file in (file for folder in _FOLDERS for file in files_in(folder)):
            path = file.as_posix()
            if path in self._ours or not file.is_file():
                continue
            if path in old and file_sha256(path) == old[path]:
                self._ours[path] = old[path]
            elif path in self.ledger.makers or path in old or is_output(path):
                hold(file)
                self._foreign.append(path)
        written = [*filter(is_work_file, self.ledger.makers), *self._ours]
        _bring_back_dates([*written, *(self._foreign if is_real else ())])

    def begin(self) -> None:
        """Withdraw all that is not current, and see that the jobs can write their results."""
        self._has_begun = True
        self._withdraw(self.ledger)
        require_writable(RESULTS, *(up for top in (*_FOLDERS, WORK) for up, _, _ in os.walk(top)))

    def end(self) -> None:
        """Tidy results/, set aside the user's files that were replaced, and give up the lock."""
        try:
            if self._is_real and not self._has_begun:
                # Snakemake had nothing to do, or called no handler since the workflow is a module.
                is_settled = not (self._foreign or self.ledger.stale() or old_results())
                self._withdraw(self.ledger if is_settled else Ledger(self._card_of))
            if self._is_real:
                _tidy()
        finally:
            release_held()
            self._lock.release()

    def _withdraw(self, ledger: Ledger) -> None:
        current = ledger.current_outputs()
        _move_to_outdated({path: sha for path, sha in self._ours.items() if path not in current})
        for path in set(self._foreign).difference(current):
            Path(path).unlink(missing_ok=True)
        for receipt in ledger.stale():
            for path in (*filter(is_work_file, receipt.outputs), str(receipt.job.receipt)):
                Path(path).unlink(missing_ok=True)
        remove_old_work()


def print_answer() -> None:
    """Print the study's answer and the path of its report, if there is a report."""
    if REPORT.exists() and ANSWER.exists():
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        print(f"\n{ANSWER.read_text(encoding='utf-8')}\n\n{REPORT.resolve()!s}", flush=True)


def say_stopped(how: str) -> None:
    """Say how the run stopped, and if the disk is full, for which Snakemake blames permissions."""
    is_full = shutil.disk_usage(".").free < _NEARLY_NO_BYTES
    say(f"{how} {DISK_FULL if is_full else 'Finished work is kept for the next run.'}")


def _bring_back_dates(outputs: Iterable[str]) -> None:
    """An output dated in the future, as from a zip, would seem newer than a new card."""
    now = time.time()
    for path in outputs:
        with suppress(FileNotFoundError):
            if Path(path).stat().st_mtime > now:
                os.utime(path, (now - 2, now - 2))  # FAT's dates go in steps of two seconds


def _move_to_outdated(hashes: Mapping[str, str]) -> None:
    known = _withdrawn()
    if hashes:
        with _WITHDRAWN.open("a", encoding="ascii") as file:
            file.writelines(f"\n{sha256}" for sha256 in hashes.values())
    # The front page goes first, in case the run ends here.
    for path in sorted(map(Path, hashes), key=lambda path: path != REPORT):
        target = OUTDATED / path.relative_to(RESULTS)
        if target.exists() and file_sha256(target) not in known:
            hold(target)
        if path.exists():
            move(path, target)


def _tidy() -> None:
    """Remove what killed jobs left. Once the results are complete, the outdated ones go too."""
    if REPORT.exists() and (known := _withdrawn()):
        for path in files_in(OUTDATED):
            if file_sha256(path) in known:
                path.unlink()
        _WITHDRAWN.unlink()
    for folder in (*_FOLDERS, OUTDATED):
        for unfinished in folder.rglob(".*.part"):
            unfinished.unlink()
        for parent, _, _ in os.walk(folder, topdown=False):
            if not any(Path(parent).iterdir()):
                Path(parent).rmdir()


def _withdrawn() -> set[str]:
    return set(_WITHDRAWN.read_text(encoding="latin-1").split()) if _WITHDRAWN.exists() else set()


def _lock() -> FileLock:
    """Unlike Snakemake's own lock, this one ends with the process, even a killed one."""
    require_writable(WORK, WORK / "lock")
    WORK.mkdir(parents=True, exist_ok=True)
    lock = FileLock(WORK / "lock", timeout=0, thread_local=False)
    with suppress(Timeout, OSError, NotImplementedError):
        lock.acquire()
        return lock
    # Nobody can be holding a new file, so a failure to lock it is the file system's.
    probe = Path(f"{lock.lock_file}-{os.getpid()}")
    probe.touch()
    try:
        with FileLock(probe, timeout=0):
            pass
    except (Timeout, OSError, NotImplementedError):
        say("This file system cannot lock files, so take care to start only one run at a time.")
        return lock
    finally:
        probe.unlink(missing_ok=True)
    raise InputError("Another run is at work in this study. Wait for its end.")
