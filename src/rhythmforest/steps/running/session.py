"""One call of Snakemake in a study: its lock, what it finds in results/, and how it ends."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rhythmforest.errors import InputError
from rhythmforest.steps.running import withdrawal
from rhythmforest.steps.running.cards import Card, Job
from rhythmforest.steps.running.receipts import Ledger
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.folder import safekeeping, upgrade
from rhythmforest.study.folder.files import files_in
from rhythmforest.study.layout import ANSWER, REPORT, WORK
from rhythmforest.terminal import DISK_FULL, say

_NEARLY_NO_BYTES = 1_000_000


class Session:
    """It sorts the files in results/ into those that a run wrote and those of the user.

    Nothing visible changes before `begin`. `is_output` says whether a rule could write a path.
    """

    def __init__(
        self, card_of: Callable[[Job], Card | None], is_output: Callable[[str], bool]
    ) -> None:
        self._card_of = card_of
        self._lock = _lock()
        self._has_begun = False
        self.ledger = Ledger(card_of)
        released = upgrade.released_results()
        self._ours = dict(self.ledger.intact)
        self._foreign = []
        listed = {output for receipt in self.ledger.stale() for output in receipt.outputs}
        for file in (file for folder in withdrawal.RESULT_FOLDERS for file in files_in(folder)):
            path = file.as_posix()
            if path in self._ours or not file.is_file():
                continue
            if path in released and file_sha256(path) == released[path]:
                self._ours[path] = released[path]
            elif path in listed or path in released or is_output(path):
                safekeeping.hold(file)
                self._foreign.append(path)

    def begin(self) -> None:
        """Withdraw all that is not current, before the first job or else after the last."""
        self._withdraw(self.ledger)
        self._has_begun = True

    def _withdraw(self, now: Ledger) -> None:
        current = now.current_outputs()
        withdrawal.withdraw(
            {path: sha256 for path, sha256 in self._ours.items() if path not in current},
            (path for path in self._foreign if path not in current),
        )
        withdrawal.forget(now.stale())
        upgrade.remove_released_work()

    def end(self, was_run: bool) -> None:
        """`was_run` is False for a dry run, a summary and the like."""
        if was_run and not self._has_begun:
            # Snakemake had nothing to do, or called no handler because the workflow is a module.
            is_settled = not self.ledger.stale() and self._ours == self.ledger.intact
            self._withdraw(
                self.ledger if is_settled and not self._foreign else Ledger(self._card_of)
            )
        if was_run:
            withdrawal.tidy(is_complete=REPORT.exists())
        safekeeping.release()
        if self._lock:
            self._lock.release()


def print_answer() -> None:
    if REPORT.exists() and ANSWER.exists():
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        print(f"\n{ANSWER.read_text(encoding='utf-8')}\n\n{REPORT.resolve()}", flush=True)


def say_stopped(how: str) -> None:
    """Snakemake's own writes can meet a full disk too, and it would blame permissions."""
    is_full = shutil.disk_usage(".").free < _NEARLY_NO_BYTES
    say(f"{how} {DISK_FULL if is_full else 'Finished work is kept for the next run.'}")


def _lock() -> FileLock | None:
    """Unlike Snakemake's own lock, this one ends with the process, even a killed one."""
    WORK.mkdir(parents=True, exist_ok=True)
    lock = FileLock(WORK / "lock", timeout=0, thread_local=False)
    with suppress(Timeout, OSError, NotImplementedError):
        return lock.acquire().lock
    # Nobody can be holding a new file, so a failure to lock it is the file system's.
    probe = Path(f"{lock.lock_file}-{os.getpid()}")
    probe.touch()
    try:
        with FileLock(probe, timeout=0):
            pass
    except (Timeout, OSError, NotImplementedError):
        say("This file system cannot lock files, so take care to start only one run at a time.")
        return None
    finally:
        probe.unlink(missing_ok=True)
    raise InputError("Another run is at work in this study. Wait for its end.")
