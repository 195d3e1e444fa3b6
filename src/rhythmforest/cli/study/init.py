"""`rhythmforest init`: a new study folder."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.study.folder.scaffold import init_study
from rhythmforest.study.layout import TEXTS
from rhythmforest.terminal import plural, say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--empty", action="store_true", help="without the reference corpora")


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: a file, not a folder. Choose another name.")
    if kept := init_study(folder, arguments.empty):
        say(f"Left as they were: {plural(len(kept), 'file')} that {folder} already had.")
    say(
        f"The study is in {folder.as_posix()}. Put your texts in its {TEXTS}/<variety>/<author>/, "
        "then go there and run: rhythmforest run"
    )
