"""Small studies for tests: making them, running them, and reading their results."""

import atexit
import csv
import multiprocessing
import os
import random
import re
import runpy
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from functools import partial
from pathlib import Path

import yaml

from rhythmforest.steps.running.receipts import Ledger
from rhythmforest.steps.tasks import card_of
from rhythmforest.study.corpora import load_study
from rhythmforest.study.folder.scaffold import init_study
from rhythmforest.study.settings import load_settings

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLE = CHECKOUT / "resources/samples/A barca da manhã.txt"
WORDS = re.findall(r"\b[a-zà-ÿ-]+\b", SAMPLE.read_text(encoding="utf-8"))
TEXTS = ["EP/Ana/um.txt", "EP/Rui/dois.txt", "BP/Eva/tres.txt"]
_SLOW_IMPORTS = ["snakemake.cli", "snakemake.report.html_reporter", "smart_open", "jsonschema"]
ENGLISH = "The children were playing in the garden while their mother was reading a book. " * 20


def prose(seed, sentences=40, favourite=None):
    """Portuguese words in a seeded order. A favourite word gives the text a rhythm of its own."""
    rng = random.Random(seed)
    words = WORDS + [favourite] * 60 * bool(favourite)
    lines = (" ".join(rng.choices(words, k=rng.randint(6, 20))) for _ in range(sentences))
    return "\n".join(f"{line.capitalize()} agora." for line in lines)


def _heed_ctrl_c():
    """A shell starts its background commands, such as these tests, deaf to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _be_snakemake(folder, arguments, log):
    os.chdir(folder)
    with Path(log).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8")
    sys.argv = ["snakemake", *map(str, arguments)]
    try:
        runpy.run_module("snakemake", run_name="__main__")
    finally:
        atexit._run_exitfuncs()


def _forked(folder, arguments):
    """Snakemake's exit code and output. Its imports, a third of a small run, are made only once."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, *_SLOW_IMPORTS])
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as log:
        process = context.Process(target=_be_snakemake, args=(folder, arguments, log.name))
        process.start()
        process.join(900)
        return process.exitcode, log.read()


class Study:
    def __init__(self, folder, empty=True):
        self.folder = folder
        self.results = folder / "results"
        is_new = not (folder / "Snakefile").exists()
        init_study(folder, empty)
        if is_new and empty:
            self.configure(permutations=99)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def text(self, name):
        return self.folder / "resources/texts" / name

    def add(self, *names, **style):
        for name in names:
            self.write(self.text(name), prose(name, **style))
        return self

    def configure(self, **settings):
        path = self.folder / "config/config.yaml"
        self.write(path, yaml.safe_dump(yaml.safe_load(path.read_bytes()) | settings))
        return self

    def load(self):
        with chdir(self.folder):
            return load_study(load_settings())

    def build(self, *tables):
        """Run the workflow, or just as far as these tables."""
        self.snakemake(*(f"results/tables/{name}.csv" for name in tables))
        return self

    def start(self, *options, cores=1, env=None):
        return subprocess.Popen(
            [sys.executable, "-m", "snakemake", *options, "--cores", str(cores)],
            cwd=self.folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else _heed_ctrl_c,
        )

    def snakemake(self, *options, fails=False, cores=1, env=None):
        """All that the terminal showed."""
        if env or sys.platform != "linux":
            process = self.start(*options, cores=cores, env=env)
            shown, status = process.communicate(timeout=900)[0], process.returncode
        else:
            status, shown = _forked(self.folder, [*options, "--cores", cores])
        assert status == int(fails), shown
        assert "Traceback" not in shown, shown
        return shown

    def outdated(self):
        """For each step, how many of its finished jobs the next run would redo or drop."""
        with chdir(self.folder):
            receipts = Ledger(partial(card_of, self.load())).stale()
        return Counter(receipt.job.name.rpartition(".")[2] for receipt in receipts)

    def table(self, name, corpus=""):
        path = self.results / f"{corpus}tables/{name}.csv"
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def published(self):
        files = (path for path in self.results.rglob("*") if ".work" not in path.parts)
        return {
            path.relative_to(self.results).as_posix(): path.read_bytes()
            for path in files
            if path.is_file()
        }

    def dates(self, pattern):
        return {path.name: path.stat().st_mtime_ns for path in self.results.glob(pattern)}


def jobs(shown):
    """How many jobs of each rule a run or a dry run announced."""
    table = shown.partition("Job stats:")[2].partition("\ntotal")[0]
    return {rule: int(count) for rule, count in re.findall(r"(?m)^(\w+) +(\d+)$", table)}


def from_nothing(study, **how):
    """A copy of the study without its results, run."""
    folder = study.folder.with_name("from nothing")
    shutil.copytree(study.folder, folder, ignore=shutil.ignore_patterns("results", ".snakemake"))
    Study(folder).snakemake(**how)
    return Study(folder)


def work_files(study):
    """The names of the study's large hidden files."""
    return sorted(p.relative_to(study.results) for p in study.results.glob(".work/**/*.arrays"))


def differing(first, second):
    """The names of the published files in which two studies differ."""
    ours, theirs = first.published(), second.published()
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))
