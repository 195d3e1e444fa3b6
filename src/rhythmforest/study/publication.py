"""The files that users see under results/. They are the current plan's, or they are not there."""

import shutil
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from rhythmforest.study.digests import file_sha256
from rhythmforest.study.files import read_json, write_bytes, write_json
from rhythmforest.study.layout import REPORT, RESULTS, WORK

OUTDATED = RESULTS / "outdated"
SET_ASIDE = RESULTS / "set-aside"

_LISTING = WORK / "published.json"
_FOLDERS = ("report", "tables", "forests", "codes")
_SUFFIXES = frozenset(
    [".codes", ".json", ".csv", ".html", ".css", ".js", ".svg", ".pdf", ".tex", ".dot"]
)


def is_intact(plan_name: str) -> bool:
    """Whether this plan's results are all there, untouched."""
    listing = _listing()
    return listing["plan"] == plan_name and all(
        (RESULTS / name).is_file() and file_sha256(RESULTS / name) == file["sha256"]
        for name, file in listing["files"].items()
    )


def withdraw(plan_name: str = "", current: Mapping[str, str] | None = None) -> None:
    """Move another plan's results to outdated/, but for copies of work files that are `current`."""
    listing = _listing()
    if plan_name and listing["plan"] == plan_name:
        return
    sources = {name: file["source"] for name, file in listing["files"].items()}
    # The front page goes first, in case the run is killed here.
    for name in sorted(_results_in(RESULTS), key=lambda name: RESULTS / name != REPORT):
        if not (current and name in current and current[name] == sources.get(name)):
            _move(RESULTS / name, OUTDATED / name)
    _tidy()


def publish_finished(files: Mapping[str, str]) -> None:
    """After a failed run, show the results of those work files that were finished."""
    finished = {name: source for name, source in files.items() if Path(source).exists()}
    placed = _place_all(finished, ())
    write_json(_LISTING, {"plan": "", "files": _listing()["files"] | placed})


def publish(plan_name: str, files: Mapping[str, str], others: Iterable[tuple[str, bytes]]) -> None:
    """Copy the work `files`, write the `others`, and clear away what earlier plans left."""
    earlier = _listing()["files"]
    # Until the end, the results are no plan's.
    write_json(_LISTING, {"plan": "", "files": earlier})
    placed = _place_all(files, others)
    ours = earlier.keys() | placed.keys()
    for name in set(_results_in(OUTDATED)) - ours:
        # No run is known to have written it, so it may be the user's own.
        target = SET_ASIDE / name
        while target.exists():
            target = target.with_stem(f"{target.stem}+")
        _move(OUTDATED / name, target)
    shutil.rmtree(OUTDATED, ignore_errors=True)
    write_json(_LISTING, {"plan": plan_name, "files": placed})


def _listing() -> dict[str, Any]:
    """The plan last published, and for each file its work file and its hash."""
    return dict(read_json(_LISTING)) if _LISTING.exists() else {"plan": "", "files": {}}


def _place_all(files: Mapping[str, str], others: Iterable[tuple[str, bytes]]) -> dict[str, Any]:
    copies = ((name, Path(source).read_bytes()) for name, source in files.items())
    placed = {}
    for name, content in chain(copies, others):
        target, withdrawn = RESULTS / name, OUTDATED / name
        # A file whose content has not changed keeps its date.
        if _holds(withdrawn, content):
            _move(withdrawn, target)
        elif not _holds(target, content):
            write_bytes(target, content)
        placed[name] = {"source": files.get(name), "sha256": file_sha256(target)}
    return placed


def _holds(path: Path, content: bytes) -> bool:
    return path.exists() and path.read_bytes() == content


def _results_in(root: Path) -> list[str]:
    paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*"))
    return [path.relative_to(root).as_posix() for path in paths if path.suffix in _SUFFIXES]


def _move(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    path.replace(target)


def _tidy() -> None:
    for folder in _FOLDERS:
        for unfinished in (RESULTS / folder).rglob(".*.part"):
            unfinished.unlink()
        for path in sorted((RESULTS / folder).glob("**/"), reverse=True):
            if not any(path.iterdir()):
                path.rmdir()
