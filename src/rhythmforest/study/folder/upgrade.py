"""Bringing a study folder of format 1 (release 0.1.0) up to date."""

import json
import shutil
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.study.digests import sha256
from rhythmforest.study.folder.files import write_whole
from rhythmforest.study.layout import RESULTS, TEMPLATE, WORK
from rhythmforest.terminal import say

# Each file that must be replaced: how its SHA-256 began as it was released, and a line that only
# that version has, by which an edited one is known.
_RELEASED = {
    "Snakefile": ("b3f9c716e6998d9e", b"RUN.plan.final"),
    "profiles/default/config.yaml": ("43d08af62cf4f6fd", b"# A work file's name holds"),
    "profiles/slurm/config.yaml": ("cde4cded1476210f", b"draw_trees: pages"),
}
_PUBLISHED = WORK / "published.json"


def upgrade_study() -> None:
    """Replace the Snakefile and the profiles, or say what to do if the user edited them."""
    found = {name: Path(name).read_bytes() for name in _RELEASED if Path(name).is_file()}
    old = {name: content for name, content in found.items() if _RELEASED[name][1] in content}
    edited = [
        name
        for name, content in old.items()
        if not sha256(content.replace(b"\r\n", b"\n")).startswith(_RELEASED[name][0])
    ]
    if edited:
        raise InputError(
            f"This study was made by rhythmforest 0.1.0, and you edited {' and '.join(edited)}, "
            "which this version must replace. Nothing was changed. To upgrade:\n"
            + "".join(f"  - rename {name} to {name}.old\n" for name in edited)
            + "  - run: rhythmforest init . --empty\n"
            "  - copy your own lines from each .old file into the new one\n"
            "  - run: rhythmforest run"
        )
    for name in old:
        write_whole(name, (TEMPLATE / name).read_bytes())
    if old:
        say(f"Upgraded the study: replaced {', '.join(old)}.")


def released_results() -> dict[str, str]:
    """The SHA-256 of each result that the release wrote here, by its path."""
    files = json.loads(_PUBLISHED.read_bytes())["files"] if _PUBLISHED.exists() else {}
    return {(RESULTS / name).as_posix(): file["sha256"] for name, file in files.items()}


def remove_released_work() -> None:
    if (WORK / "plan.json").exists():
        plan = json.loads((WORK / "plan.json").read_bytes())
        for folder in {"parts", *(job["rule"] for job in plan)}:
            shutil.rmtree(WORK / folder, ignore_errors=True)
            shutil.rmtree(WORK / "logs" / folder, ignore_errors=True)
        (WORK / "plan.json").unlink()
    _PUBLISHED.unlink(missing_ok=True)
