"""Studies to time, made from the evaluation data, and timing them."""

import os
import random
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import DATA
from rhythmforest.readers import read_file
from rhythmforest.study.scaffold import init_study

MIRROR = DATA / "novels" / "mirror"
# Snakemake's children are the jobs, so this is the peak of the largest of them or of itself.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float


def run_study(folder: Path, *options: str) -> Cost:
    command = [sys.executable, "-c", _PEAK, sys.executable, "-m", "snakemake", "--cores", "2"]
    start = time.perf_counter()
    run = subprocess.run([*command, *options], cwd=folder, capture_output=True, text=True)
    if run.returncode:
        sys.exit(run.stderr)
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - start, int(run.stdout.split()[-1]) * unit / 1e9)


def raw_novels(folder: Path) -> Path:
    init_study(folder)
    fetch = [sys.executable, "-m", "rhythmforest", "fetch", "--mirror", os.fspath(MIRROR)]
    subprocess.run(fetch, cwd=folder, check=True, capture_output=True)
    return folder


def sentences_of(paths: list[Path]) -> list[list[str]]:
    return [re.split(r"(?<=[.!?])\s+", read_file(path).text or "") for path in paths]


def reshuffled(folder: Path, texts: dict[str, tuple[list[str], int]]) -> Path:
    """A study of distinct texts, each so many sentences drawn from a real text's."""
    init_study(folder, empty=True)
    for name, (sentences, count) in texts.items():
        path = folder / "resources" / "texts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(random.Random(name).sample(sentences, count)), encoding="utf-8")
    return folder
