"""`rhythmforest compare`: the test of two groups of texts."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rhythmforest.cli.inputs import changed_in_study, loader_for
from rhythmforest.cli.options import add_json, add_seed, add_text_options, whole
from rhythmforest.errors import InputError
from rhythmforest.inference import compare_loaded
from rhythmforest.loading.inputs import Input, Loader
from rhythmforest.study.catalogue.metadata import described
from rhythmforest.study.names import composed
from rhythmforest.study.sources import files_under


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("a", metavar="A", type=Path, help="a folder laid out like a variety's, or a file of texts")
    add("b", metavar="B", type=Path)
    add("--paired", action="store_true", help="pair the authors or texts that have one name")
    add("--unit", choices=("author", "text"), help="of evidence; text if each side has one author")
    add("--permutations", type=whole(99, 100_000), metavar="N")
    add_text_options(parser)
    add_seed(parser)
    add_json(parser)


def run(arguments: Namespace) -> None:
    """Print the answer, in words or as JSON."""
    loader, paths = loader_for(arguments), (arguments.a, arguments.b)
    changed_in_study(loader.settings, ("strata", "unit"))
    corpus = loader.load_groups([_side(loader, path) for path in paths], arguments.paired, True)
    permutations = arguments.permutations or loader.settings.permutations
    comparison = compare_loaded(corpus, loader, permutations)
    if arguments.json:
        print(json.dumps(comparison.to_dict(), indent=2))
    else:
        is_distinct = len({path.name for path in paths} - {""}) == 2
        a, b = (composed(path.name if is_distinct else path.as_posix()) for path in paths)
        print(comparison.describe((a, b) if a != b else ("A", "B")))


def _side(loader: Loader, path: Path) -> list[Input]:
    """The texts of a file or a folder. A sub-folder names the author of those that have none."""
    if not path.is_dir():
        return loader.read([str(path)])
    if not (files := list(files_under(path))):
        raise InputError(f"{path.as_posix()}: holds no texts.")
    authors = ("".join(file.relative_to(path).parts[:-1][:1]) for file in files)
    return [
        [
            (described(text, {"author": text.value("author") or author}), each)
            for text, each in texts
        ]
        for author, texts in zip(authors, loader.read(list(map(str, files))), strict=True)
    ]
