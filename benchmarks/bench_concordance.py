"""A search of the raw novels in `explore`, against a bare pass of `re` over their codes."""

import re
from collections.abc import Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.measure import Figure, cpu_seconds
from benchmarks.support.studies import Installation
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import CurrentStudy
from rhythmforest.model import RHYTHM

OVER_CODES = ("0", "210", "[13]3", "[13]0{2}[13]", "20*1000", "[23][01]*", "[13][02]{3,}[13]")
OVER_WORDS = (
    *("menino", r"\w+mente", "(o|a|os|as) (meu|minha)s?", r"de \w+", r"\w+ se", "a minha *"),
    "o (meu )?pai",
)
# This one has no target, since it must be tried at every word.
SLOW = r"\w+-(me|te|lhes?)|(me|te|lhes?) \w+"
NAMES = "senhor <name>"
YARDSTICK = "[13]3"  # the pass that a search over words is set against


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, chdir(_coded_novels(Path(scratch, "study"))):
        client = create_app(study := CurrentStudy()).test_client()
        client.get("/", query_string={"token": client.application.config["TOKEN"]})
        codes = list(map(RHYTHM.spell, study().corpora[""].texts.studied["symbols"]))

        def search(pattern: str) -> None:
            assert "Matches 1 to " in client.get("/", query_string={"pattern": pattern}).text

        def bare(pattern: str) -> int:
            return sum(len(re.findall(f"(?={pattern})", each)) for each in codes)

        for pattern, work in ((YARDSTICK, "reads the words"), (NAMES, "finds the names")):
            first = cpu_seconds(partial(search, pattern), 1) / cpu_seconds(partial(bare, YARDSTICK))
            yield Figure(f"the first search that {work} / bare pass", first)
        for pattern in (*OVER_CODES, *OVER_WORDS, NAMES, SLOW):
            passed = pattern if pattern in OVER_CODES else YARDSTICK
            ratio = cpu_seconds(partial(search, pattern)) / cpu_seconds(partial(bare, passed))
            target = None if pattern == SLOW else 3
            yield Figure(f"counts and first page of {pattern} / bare pass", ratio, at_most=target)


def _coded_novels(folder: Path) -> Path:
    ours = Installation()
    ours.fetch(ours.study(folder))
    (folder / "config/config.yaml").write_text("reference_corpus: [novels]")
    ours.run(folder, "results/tables/features.csv")
    return folder
