"""Taking results that are no longer current out of sight, until a run has replaced them."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from rhythmforest.steps.running.receipts import Receipt, is_work_file
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.folder import safekeeping
from rhythmforest.study.folder.files import files_in, move, remove_empty_folders
from rhythmforest.study.layout import OUTDATED, REPORT, RESULTS, WORK

RESULT_FOLDERS = [RESULTS / name for name in ("report", "tables", "forests", "codes", "corpora")]

# The hashes of what runs have moved to outdated/. Anything else there is the user's.
_WITHDRAWN = WORK / "withdrawn.txt"


def withdraw(ours: Mapping[str, str], foreign: Iterable[str]) -> None:
    """Move `ours`, files that a run wrote, given with their hashes, to outdated/.

    Delete `foreign`, the user's files that stand in a rule's way. Safekeeping has their copies.
    """
    known = _withdrawn()
    if ours:
        with _WITHDRAWN.open("a", encoding="ascii") as file:
            file.writelines(f"{sha256}\n" for sha256 in ours.values())
    # The front page goes first, in case the run is killed here.
    for path in sorted(map(Path, ours), key=lambda path: path != REPORT):
        target = OUTDATED / path.relative_to(RESULTS)
        if target.exists() and file_sha256(target) not in known:
            safekeeping.hold(target)
        if path.exists():
            move(path, target)
    for name in foreign:
        Path(name).unlink(missing_ok=True)


def forget(receipts: Iterable[Receipt]) -> None:
    """Delete these jobs' work files, and then their receipts."""
    for receipt in receipts:
        for output in filter(is_work_file, receipt.outputs):
            Path(output).unlink(missing_ok=True)
        receipt.job.receipt.unlink(missing_ok=True)


def tidy(is_complete: bool) -> None:
    """Remove what killed jobs left. Once the results are complete, the outdated ones go too."""
    known = _withdrawn() if is_complete else ()
    for path in files_in(OUTDATED) if known else ():
        if file_sha256(path) in known:
            path.unlink()
    if is_complete:
        _WITHDRAWN.unlink(missing_ok=True)
    for folder in (*RESULT_FOLDERS, OUTDATED):
        for unfinished in folder.rglob(".*.part"):
            unfinished.unlink()
        remove_empty_folders(folder)


def _withdrawn() -> Collection[str]:
    return set(_WITHDRAWN.read_text(encoding="ascii").split()) if _WITHDRAWN.exists() else set()
