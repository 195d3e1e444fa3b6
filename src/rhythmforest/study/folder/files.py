"""Writing in a study so that nothing is lost: no half-written file, and no file of the user's."""

import errno
import os
import shutil
from pathlib import Path

from rhythmforest.study.digests import file_sha256
from rhythmforest.study.layout import RESULTS, SET_ASIDE, WORK
from rhythmforest.terminal import say

_HELD = WORK / "held"


def write_whole(path: str | Path, content: bytes, *, flush: bool = True) -> None:
    """Write a file that appears only once it is complete, and with `flush`, is on the disk."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from error
    finally:
        if partial.exists():
            partial.unlink()


def move(path: Path, target: Path) -> None:
    """Move a file, making the target's folders."""
    target.parent.mkdir(parents=True, exist_ok=True)
    path.replace(target)


def files_in(folder: Path) -> list[Path]:
    """All the files under a folder, sorted."""
    return sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def require_writable(*paths: str | Path) -> None:
    """Raise an OSError for the first of these paths that exists and cannot be written to."""
    for path in paths:
        if Path(path).exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EROFS, "read-only", str(path))


def hold(path: Path) -> None:
    """Keep a hidden copy of a user's file that may be overwritten, until `release_held`."""
    write_whole(_HELD / file_sha256(path) / path, path.read_bytes())


def release_held() -> None:
    """Move each held copy, also a killed run's, to set-aside/ if its original has changed."""
    for copy in files_in(_HELD):
        sha256, *parts = copy.relative_to(_HELD).parts
        original = Path(*parts)
        if has_hash(copy, sha256) and not has_hash(original, sha256):
            inside = original.is_relative_to(RESULTS)
            target = SET_ASIDE / (original.relative_to(RESULTS) if inside else original)
            while target.exists() and not has_hash(target, sha256):
                target = target.with_stem(f"{target.stem}+")
            move(copy, target)
            say(f"{original.as_posix()} was edited, or no run wrote it. It is kept as {target}.")
    shutil.rmtree(_HELD, ignore_errors=True)


def has_hash(path: str | Path, sha256: str) -> bool:
    """Whether there is a file with this SHA-256 at the path."""
    return Path(path).is_file() and file_sha256(path) == sha256
