"""Messages for the person at the terminal."""

import errno
import sys
from collections.abc import Collection, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")

DISK_FULL = "The disk is full. Free some space and run again; finished work is kept."
_ADVICE = {
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: "Your quota is used up. Free some space and run again; finished work is kept.",
    errno.EROFS: "The folder is read-only. Copy the study to a folder that you can write to.",
    errno.EACCES: "Close any program that has it open, or give yourself permission, and run again.",
}


def say(message: str) -> None:
    """One write, so that jobs that run side by side do not mix their lines."""
    sys.stderr.write(f"{message}\n")
    sys.stderr.flush()


def with_progress(items: Collection[_Item], doing: str) -> Iterable[_Item]:
    """A bar on the terminal, if going through these files takes a while."""
    if len(items) < 2 or not sys.stderr.isatty():
        return items
    from tqdm import tqdm  # slower to import than most commands are to run

    return tqdm(items, doing, unit=" files", delay=1, leave=False)


def describe(error: Exception) -> str:
    """An error as where, what, and what to do."""
    if not isinstance(error, OSError) or error.errno is None:
        return str(error)
    file = error.filename2 or error.filename
    return f"{f'{file}: ' if file else ''}{error.strerror}. {_ADVICE.get(error.errno, '')}".strip()


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
