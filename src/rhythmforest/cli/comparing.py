"""The command `compare`, which tests two groups of texts."""

import json
from argparse import Namespace
from pathlib import Path

from rhythmforest.cli.inputs import changed_in_study, loader_for
from rhythmforest.errors import InputError
from rhythmforest.inference import compare_loaded
from rhythmforest.loading.inputs import Input, Loader
from rhythmforest.study.catalogue.metadata import with_cells
from rhythmforest.study.names import tidy_name
from rhythmforest.study.sources import files_under


def compare(arguments: Namespace) -> None:
    """Print the answer, in words or as JSON."""
    loader, paths = loader_for(arguments), (arguments.a, arguments.b)
    changed_in_study(loader.settings, ("strata", "unit"))
    corpus = loader.load_groups([_side(loader, path) for path in paths], arguments.paired, True)
    comparison = compare_loaded(corpus, loader)
    if arguments.json:
        print(json.dumps(comparison.to_dict(), indent=2))
    else:
        is_distinct = len({path.name for path in paths} - {""}) == 2
        a, b = (tidy_name(path.name if is_distinct else path.as_posix()) for path in paths)
        print(comparison.describe((a, b) if a != b else ("A", "B")))


def _side(loader: Loader, path: Path) -> list[Input]:
    """The texts of a file or a folder. A sub-folder names the author of those that have none."""
    if not path.is_dir():
        return loader.read([str(path)])
    files, inputs = list(files_under(path)), []
    for file, texts in zip(files, loader.read(list(map(str, files))), strict=True):
        author = "".join(file.relative_to(path).parts[:-1][:1])
        own = [(with_cells(t, {"author": t.value("author") or author}), each) for t, each in texts]
        if any(text.included for text, _ in own):
            inputs.append(own)
    if not inputs:
        raise InputError(f"{path.as_posix()}: holds no texts that are included.")
    return inputs
