"""A study's own files: writing them for a new one, and upgrading those of earlier releases."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.study.digests import sha256
from rhythmforest.study.folder.files import files_in, write_whole
from rhythmforest.study.layout import CONFIG, RESULTS, SAMPLES, TEMPLATE, TEXTS, WORK
from rhythmforest.terminal import say

_ALWAYS = ("Snakefile", "profiles", CONFIG, CONFIG.with_name("README.md"), TEXTS / "README.md")
_SLURM = "profiles/slurm/config.yaml"
# Each file of 0.1.0 that must be replaced: how its SHA-256 began as it was released, and a line
# that only that version has, by which an edited one is known.
_RELEASED = {
    "Snakefile": ("b3f9c716e6998d9e", b"RUN.plan.final"),
    "profiles/default/config.yaml": ("43d08af62cf4f6fd", b"# A work file's name holds"),
    _SLURM: ("cde4cded1476210f", b"draw_trees: pages"),
}


def init_study(folder: Path, empty: bool = False) -> list[Path]:
    """Write the files that `folder` lacks, and return those that it already had."""
    kept = []
    tops = [TEMPLATE / name for name in (_ALWAYS if empty else (*_ALWAYS, SAMPLES))]
    for file in (file for top in tops for file in files_in(top) or [top]):
        name, content = file.relative_to(TEMPLATE), file.read_bytes()
        if name == CONFIG:
            value = b"false" if empty else b"true"
            content = re.sub(rb"(?m)^(reference_corpus: *)\w+", rb"\1" + value, content)
        if (folder / name).exists() or (folder / name).is_symlink():
            kept.append(name)
        else:
            write_whole(folder / name, content)
    return kept


def upgrade_study() -> None:
    """Update the Snakefile and the profiles, or say what to do if the user edited them."""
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
    # These jobs, which 0.2.0 grouped, now span a corpus. Any other line may be the user's.
    new = {_SLURM: re.sub(rb"(?m)^ +(count|recode): texts *\r?\n", b"", found.get(_SLURM, b""))}
    new |= {name: (TEMPLATE / name).read_bytes() for name in old}
    for name in (name for name in found if new.get(name, found[name]) != found[name]):
        write_whole(name, new[name])
        say(f"Upgraded {name}.")


def old_results() -> dict[str, str]:
    """The SHA-256 of each result that release 0.1.0 wrote in this study, by its path."""
    files = _old_record("published.json").get("files", {})
    return {(RESULTS / name).as_posix(): file["sha256"] for name, file in files.items()}


def remove_old_work() -> None:
    """Delete the work files, logs and records that release 0.1.0 left."""
    if plan := _old_record("plan.json"):
        for folder in {"parts", *(job["rule"] for job in plan)}:
            shutil.rmtree(WORK / folder, ignore_errors=True)
            shutil.rmtree(WORK / "logs" / folder, ignore_errors=True)
    for name in ("plan.json", "published.json"):
        (WORK / name).unlink(missing_ok=True)


def _old_record(name: str) -> Any:
    try:
        return json.loads((WORK / name).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
