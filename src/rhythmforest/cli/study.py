"""Commands on a study folder: init, run, fetch, pack."""

import os
import signal
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.steps.shipping import pack_corpus
from rhythmforest.study import fetching, reference
from rhythmforest.study.layout import TEXTS
from rhythmforest.study.scaffold import init_study
from rhythmforest.terminal import plural, say

_OTHER_FOLDER = ("-s", "--snakefile", "-h", "--help", "--version")


def init(arguments: Namespace) -> None:
    folder = arguments.folder
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: a file, not a folder. Choose another name.")
    if kept := init_study(folder, arguments.empty):
        say(f"Left as they were: {plural(len(kept), 'file')} that {folder} already had.")
    say(
        f"The study is in {folder}. Put your texts in its {TEXTS}/<variety>/<author>/, "
        "then go there and run: rhythmforest run"
    )


def run(arguments: Namespace) -> int:
    options = arguments.options
    if not Path("Snakefile").exists() and not any(
        option.startswith(_OTHER_FOLDER) for option in options
    ):
        raise InputError(
            "No Snakefile here. Go to a study folder, or make one with `rhythmforest init DIR`."
        )
    if not os.access(".", os.W_OK):
        raise InputError(
            f"{Path.cwd()}: the folder is read-only. Copy the study to one that is not."
        )
    # The last --cores counts, so the user's own wins.
    command = [sys.executable, "-P", "-m", "snakemake", "--cores", "all", *options]
    with subprocess.Popen(command) as snakemake:
        # Ctrl-C reaches snakemake too, which must be left to end its jobs.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    return snakemake.returncode


def fetch(arguments: Namespace) -> None:
    downloads = [
        fetching.Download(
            row["text_id"], row["url"], row["sha256"], int(row["bytes"]), reference.raw_path(row)
        )
        for row in reference.read_manifest()
    ]
    fetching.fetch(downloads, arguments.mirror)
    say(f"All {len(downloads)} novels are in {reference.RAW}. The next run codes them.")


def pack(arguments: Namespace) -> None:
    say(f"Rewrote {plural(pack_corpus(), 'file')} in {reference.MANIFEST.parent}.")
