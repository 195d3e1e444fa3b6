"""Copies of the user's own or edited files, made before anything may delete or overwrite them.

`hold` makes a hidden copy. When the work is over, `release` drops each copy whose original is
as it was, and moves the others to results/set-aside/. A killed run's copies wait for the next.
"""

import shutil
from pathlib import Path

from rhythmforest.study.digests import file_sha256
from rhythmforest.study.folder.files import files_in, move, write_whole
from rhythmforest.study.layout import RESULTS, SET_ASIDE, WORK
from rhythmforest.terminal import say

_HELD = WORK / "held"


def hold(path: Path) -> None:
    write_whole(_HELD / file_sha256(path) / path, path.read_bytes())


def release() -> None:
    for copy in files_in(_HELD):
        sha256, *parts = copy.relative_to(_HELD).parts
        original = Path(*parts)
        if file_sha256(copy) == sha256 and not _holds(original, sha256):
            inside = original.is_relative_to(RESULTS)
            target = SET_ASIDE / (original.relative_to(RESULTS) if inside else original)
            while target.exists() and not _holds(target, sha256):
                target = target.with_stem(f"{target.stem}+")
            move(copy, target)
            say(f"{original} was edited, or no run wrote it. It is kept as {target}.")
    shutil.rmtree(_HELD, ignore_errors=True)


def _holds(path: Path, sha256: str) -> bool:
    return path.is_file() and file_sha256(path) == sha256
