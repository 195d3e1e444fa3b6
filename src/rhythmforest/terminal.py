"""Messages for the person at the terminal."""

import errno
import sys
from collections.abc import Collection, Iterable
from pathlib import PurePath
from typing import TypeVar

_Item = TypeVar("_Item")

DISK_FULL = "The disk is full. Free some space and run again; finished work is kept."
_ADVICE = {
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: "Your quota is used up. Free some space and run again; finished work is kept.",
    errno.EROFS: "Give yourself permission to write there, or copy the study elsewhere.",
    errno.EACCES: "Close any program that has it open, or give yourself permission, and run again.",
}


def say(message: str) -> None:
    """Print a message to stderr, in one write, so that parallel jobs do not mix their lines."""
    sys.stderr.write(f"{message}\n")
    sys.stderr.flush()


def with_progress(items: Collection[_Item], doing: str) -> Iterable[_Item]:
    """The files, with a progress bar on the terminal if going through them takes a while."""
    if len(items) < 2 or not sys.stderr.isatty():
        return items
    from tqdm import tqdm  # slower to import than most commands are to run

    return tqdm(items, doing, unit=" files", delay=1, leave=False)


def describe(error: Exception) -> str:
    """The message for an error: where, what, and what to do."""
    if not isinstance(error, OSError) or error.errno is None:
        return str(error)
    files = (PurePath(str(file)).as_posix() for file in (error.filename, error.filename2) if file)
    what = f"{' to '.join(files)}: {error.strerror}".removeprefix(": ")
    return f"{what}. {_ADVICE.get(error.errno, '')}".strip()


def plural(count: int, noun: str) -> str:
    """A count with its noun, such as "1 file" or "1,200 files"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
