"""Studies to time, made from the evaluation data, and timing them."""

import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.support.measure import CHECKOUT, DATA, Figure
from rhythmforest.readers import read_file

MIRROR = DATA / "novels" / "mirror"
RELEASE = "f54c26d"  # 0.2.0
GROUPS = ("EP", "BP")


@dataclass(frozen=True, order=True)
class Cost:
    """`gigabytes` is the peak of the largest process."""

    cpu_seconds: float
    seconds: float
    gigabytes: float

    def figures(self, most_gigabytes: float | None = None) -> Iterator[Figure]:
        yield Figure("  CPU seconds", self.cpu_seconds)
        yield Figure("  seconds", self.seconds)
        yield Figure("  largest process, GB", self.gigabytes, at_most=most_gigabytes)


@dataclass(frozen=True)
class Installation:
    """This checkout, unless another Python is given."""

    python: str = sys.executable

    def call(self, folder: Path, module: str, *arguments: object, status: int = 0) -> Cost:
        command = [self.python, "-m", module, *map(str, arguments)]
        own = {} if self.python == sys.executable else {"PYTHONPATH": ""}
        own["PYTHONDONTWRITEBYTECODE"] = ""  # or else each process would compile its libraries
        start = time.perf_counter()
        with (folder / "output.txt").open("wb") as output:
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | own, stdout=output, stderr=output
            )
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            sys.exit((folder / "output.txt").read_text(encoding="utf-8")[-3000:])
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak)

    def run(self, folder: Path, *options: str, status: int = 0) -> Cost:
        return self.call(folder, "snakemake", *options, "--cores", 2, status=status)

    def study(self, folder: Path, *options: str, texts: dict[str, str] | None = None) -> Path:
        folder.mkdir(parents=True)
        self.call(folder, "rhythmforest", "init", ".", *options)
        add_texts(folder, texts or {})
        return folder

    def fetch(self, folder: Path) -> Path:
        self.call(folder, "rhythmforest", "fetch", "--mirror", MIRROR)
        return folder


def install_release(folder: Path) -> Installation:
    """The last release, from the repository's history, with this environment's libraries."""
    pins = subprocess.run(
        ["uv", "pip", "freeze", "--exclude-editable", "--python", sys.executable],
        check=True,
        capture_output=True,
    )
    (folder / "pins.txt").write_bytes(pins.stdout)
    python = str(folder / "release" / "bin" / "python")
    subprocess.run(
        ["uv", "venv", "--quiet", "--python", sys.executable, folder / "release"], check=True
    )
    options = ["--quiet", "--compile-bytecode", "--python", python, "-c", folder / "pins.txt"]
    subprocess.run(
        ["uv", "pip", "install", *options, f"git+file://{CHECKOUT}@{RELEASE}"], check=True
    )
    return Installation(python)


def add_texts(folder: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        path = folder / "resources" / "texts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def sentences_of(paths: list[Path]) -> list[list[str]]:
    return [re.split(r"(?<=[.!?])\s+", read_file(path).text or "") for path in paths]


def drawn(sentences: list[str], count: int, name: str) -> str:
    """A text of its own for each name: so many of these sentences, in a seeded order."""
    return " ".join(random.Random(name).sample(sentences, count))


def articles(count: int, sentences: int) -> dict[str, str]:
    """Texts without authors, drawn from each variety's newspaper, by their paths."""
    folders = (DATA / "newspapers" / "articles" / group for group in GROUPS)
    papers = (sentences_of(sorted(folder.iterdir())) for folder in folders)
    pools = [[sentence for article in paper for sentence in article] for paper in papers]
    return {
        f"{GROUPS[number % 2]}/{number}.txt": drawn(pools[number % 2], sentences, str(number))
        for number in range(count)
    }
