"""Messages for the person at the terminal."""

import errno
import sys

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


def describe(error: Exception) -> str:
    """An error as where, what, and what to do."""
    if not isinstance(error, OSError) or error.errno is None:
        return str(error)
    file = error.filename2 or error.filename
    return f"{f'{file}: ' if file else ''}{error.strerror}. {_ADVICE.get(error.errno, '')}".strip()


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
