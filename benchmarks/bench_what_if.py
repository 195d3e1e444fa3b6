"""The rewritings of docs/why.md on the translations and newspapers, and what one of them costs.

A cost is a run's CPU time beyond that of a run with nothing to do.
"""

import csv
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.support.measure import CHECKOUT, Figure
from benchmarks.support.studies import Installation

MANUAL = (CHECKOUT / "docs/why.md").read_text("utf-8")
REWRITINGS = yaml.safe_load(re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)[0])["what_if"]
SHOWN = (
    *("changed_a", "changed_b", "effect", "effect_low", "effect_high", "p_value"),
    *("length_difference", "length_low", "length_high", "share_removed"),
)
FOLDERS = {
    "translations": "corpora/translations/",
    "newspapers": "corpora/newspapers/",
    "novels": "",
}


def run() -> Iterator[Figure]:
    ours = Installation()
    with tempfile.TemporaryDirectory() as scratch:
        study = ours.fetch(ours.study(Path(scratch, "study")))

        def cost(corpus: str, table: str, what_if: dict[str, object]) -> float:
            settings = {"reference_corpus": list(FOLDERS), "what_if": what_if}
            config = yaml.safe_dump(settings, sort_keys=False)
            (study / "config/config.yaml").write_text(config, "utf-8")
            target = f"results/{FOLDERS[corpus]}tables/{table}.csv"
            return ours.run(study, target).cpu_seconds - ours.run(study, target).cpu_seconds

        for corpus in FOLDERS:
            once = cost(corpus, "comparisons", {})
            yield Figure(f"{corpus}, coded and tested once: CPU seconds", once)
            for name in ("subject pronouns", "names and numbers"):
                ratio = cost(corpus, "what_if", {name: REWRITINGS[name]}) / once
                yield Figure(f"  what_if, {name} / that", ratio, at_most=1.2)
        for corpus in ("translations", "newspapers"):
            cost(corpus, "what_if", REWRITINGS)
            table = study / f"results/{FOLDERS[corpus]}tables/what_if.csv"
            for row in csv.DictReader(table.read_text("utf-8-sig").splitlines()):
                label = f"{corpus}, {row['group_a']} against {row['group_b']}, {row['name']}"
                yield from (Figure(f"{label}: {name}", float(row[name])) for name in SHOWN)
