"""`rhythmforest fetch`: the raw files of the reference corpora."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rhythmforest.study.layout import RAW
from rhythmforest.study.reference import BY_NAME
from rhythmforest.study.reference.fetching import fetch
from rhythmforest.study.settings import require_study
from rhythmforest.terminal import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mirror", metavar="DIR", type=Path, help="copy them from a folder instead"
    )


def run(arguments: Namespace) -> None:
    require_study()
    sources = ((corpus, name) for corpus in BY_NAME.values() for name in corpus.manifest)
    downloads = dict.fromkeys(file for corpus, name in sources for file in corpus.downloads(name))
    fetch(downloads, arguments.mirror)
    say(f"All {len(downloads)} files are in {RAW}. The next run codes them.")
