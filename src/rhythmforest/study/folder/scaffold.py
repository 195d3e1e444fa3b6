"""A new study folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from rhythmforest.study.folder.files import files_in, write_whole
from rhythmforest.study.layout import CONFIG, SAMPLES, TEMPLATE, TEXTS

_ALWAYS = ("Snakefile", "profiles", CONFIG, CONFIG.with_name("README.md"), TEXTS / "README.md")


def init_study(folder: Path, empty: bool = False) -> list[Path]:
    """Write the files that `folder` lacks, and return those that it already had."""
    kept = []
    for name in _template_files(empty):
        content = (TEMPLATE / name).read_bytes()
        if name == CONFIG:
            value = b"false" if empty else b"true"
            content = re.sub(rb"(?m)^(reference_corpus: *)\w+", rb"\1" + value, content)
        if (folder / name).exists() or (folder / name).is_symlink():
            kept.append(name)
        else:
            write_whole(folder / name, content)
    return kept


def _template_files(empty: bool) -> Iterator[Path]:
    for name in _ALWAYS if empty else (*_ALWAYS, SAMPLES):
        files = files_in(TEMPLATE / name) or [TEMPLATE / name]
        yield from (file.relative_to(TEMPLATE) for file in files)
