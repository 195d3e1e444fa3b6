"""The commands that make, run and open a study folder. Each imports what only it needs."""

import gc
import logging
import runpy
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.study.folder.files import require_writable
from rhythmforest.study.folder.scaffold import init_study, upgrade_study
from rhythmforest.study.layout import RAW, REFERENCE, TEMPLATE, TEXTS
from rhythmforest.study.settings import require_study
from rhythmforest.terminal import plural, say

_NEED_NO_STUDY_HERE = ("-s", "--snakefile", "-h", "--help", "--version")
_LOOPBACK = "127.0.0.1"


def init(arguments: Namespace) -> None:
    """Make a study folder, or add the files that one lacks."""
    folder = arguments.folder.as_posix()
    if arguments.folder.exists() and not arguments.folder.is_dir():
        raise InputError(f"{folder}: a file, not a folder. Choose another name.")
    if kept := init_study(arguments.folder, arguments.empty):
        say(f"Left as they were: {plural(len(kept), 'file')} that {folder} already had.")
    say(
        f"The study is in {folder}. Put your texts in its {TEXTS}/<variety>/<author>/, "
        "then go there and run: rhythmforest run"
    )


def run(arguments: Namespace) -> None:
    """Run Snakemake on all cores with these options, after upgrading an earlier release's study."""
    if not any(option.startswith(_NEED_NO_STUDY_HERE) for option in arguments.options):
        if not Path("Snakefile").exists():
            raise InputError(
                "No Snakefile here. Go to a study folder, or make one with `rhythmforest init DIR`."
            )
        require_writable(Path.cwd())
        upgrade_study()
    # It runs in this very process, so whatever stops this stops it. The last --cores counts.
    sys.argv = ["snakemake", "--cores", "all", *arguments.options]
    runpy.run_module("snakemake", run_name="__main__")


def fetch(arguments: Namespace) -> None:
    """Download the raw files of the reference corpora."""
    from rhythmforest.study.reference import BY_NAME, fetching

    require_study()
    sources = ((corpus, name) for corpus in BY_NAME.values() for name in corpus.manifest)
    downloads = dict.fromkeys(file for corpus, name in sources for file in corpus.downloads(name))
    fetching.fetch(downloads, arguments.mirror)
    say(f"All {len(downloads)} files are in {RAW}. The next run codes them.")


def pack(arguments: Namespace) -> None:
    """Make the shipped codes anew. This is for those who change the coder."""
    from rhythmforest.steps.shipping import pack_corpora

    say(f"Rewrote {plural(pack_corpora(), 'file')} in {(TEMPLATE / REFERENCE).as_posix()}.")


def explore(arguments: Namespace) -> None:
    """Serve the study's concordance on this computer, until Ctrl+C."""
    from werkzeug.serving import make_server

    from rhythmforest.explore.app import create_app
    from rhythmforest.explore.opened import CurrentStudy

    gc.set_threshold(10_000)  # a server runs for long, and each search leaves arrays in cycles
    app = create_app(CurrentStudy())
    try:
        listener = socket.create_server((_LOOPBACK, arguments.port))
    except OSError:
        raise InputError(
            f"Port {arguments.port} is in use or not allowed. Leave out --port to get a free one."
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        address = f"http://{_LOOPBACK}:{port}/?token="
        print(address + app.config["TOKEN"], flush=True)
        say("Open this address in a browser on this computer. Press Ctrl+C to stop.")
        if sys.stdout.isatty() and not arguments.no_browser:
            once = address + app.config["ONE_TIME_TOKEN"]
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()
        server.serve_forever()
