"""Every text's codes and counts → one corpus, or the full list of what is wrong with the texts."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.steps.corpus import save_corpus
from rhythmforest.study import reference
from rhythmforest.study.codings import mixed_codings
from rhythmforest.study.duplicates import Overlap, overlaps
from rhythmforest.study.files import read_json
from rhythmforest.study.jobs import Job
from rhythmforest.study.layout import METADATA, TEXTS
from rhythmforest.terminal import plural

Row = dict[str, Any]

# Below this many symbols, a unit's own noise exceeds the differences between authors.
_SHORT_UNIT = 5000
_FEWEST_SYMBOLS = 3


def gather_corpus(job: Job) -> None:
    task = job.task
    faults, rows, arrays = list(task["faults"]), [], []
    studied, passages = [], []
    disagreements: Counter[tuple[Any, ...]] = Counter()
    accounts = reference.read_accounts() if any(text["shipped"] for text in task["texts"]) else {}
    for text in task["texts"]:
        record = read_json(text["record"]) | (accounts[text["text_id"]] if text["shipped"] else {})
        if fault := _fault(text, record):
            faults.append(f"{text['file']}: {fault}")
            continue
        with np.load(text["arrays"]) as coded, np.load(text["counts"]) as counted:
            arrays.append({"symbols": coded["symbols"], "lengths": coded["lengths"], **counted})
        rows.append(_row(text, record, arrays[-1]["symbols"]))
        if text["kind"] != "sample":
            studied.append(rows[-1])
            passages.append(arrays[-1]["passages"])
            disagreements.update(
                {tuple(row[:-1]): row[-1] for row in record.get("disagreements", [])}
            )

    shared: list[Overlap] = []
    if not task["recoding"]:
        shared = list(overlaps(passages))
        faults += _copies(studied, shared)
        faults += mixed_codings({row["file"]: row["header"] for row in studied}, task["header"])
    if faults:
        lines = "\n\n".join(sorted(faults))
        raise InputError(f"{plural(len(faults), 'text')} cannot be used:\n\n{lines}")

    description = {
        "texts": rows,
        "depth": task["depth"],
        "disagreements": [[*row, count] for row, count in disagreements.items()],
        "notices": list(_notices(studied, shared)),
    }
    save_corpus(job.output, description, arrays)


def _fault(text: Row, record: Row) -> str:
    if "refusal" in record:
        return str(record["refusal"])
    if text["kind"] != "sample" and not text["variety"]:
        return f"belongs to no variety. Move it into a folder such as {TEXTS}/EP/<author>/."
    return ""


def _row(text: Row, record: Row, symbols: Any) -> Row:
    return text | {
        "format": record["format"],
        "dropped": record["dropped"],
        "header": record["header"],
        "account": record.get("account"),
        "raw": "excerpt" in record,
        "symbols": len(symbols),
        "sentences": int(np.count_nonzero(symbols == 4)),
    }


def _name(row: Row) -> str:
    return f"the reference novel {row['text_id']}" if row["kind"] == "reference" else row["file"]


def _copies(rows: list[Row], shared: list[Overlap]) -> Iterator[str]:
    for overlap in shared:
        if overlap.same:
            pair = (rows[overlap.first], rows[overlap.second])
            original, copy = sorted(pair, key=lambda row: row["kind"] != "reference")
            yield (
                f"{copy['file']}: the same text as {_name(original)}, so it would count twice as "
                f"evidence. Remove one, or set its include to no in {METADATA}."
            )


def _notices(rows: list[Row], shared: list[Overlap]) -> Iterator[Row]:
    for overlap in shared:
        yield {
            "kind": "overlap",
            "names": [rows[i]["text_id"] for i in (overlap.first, overlap.second)],
        }
    sizes: Counter[str] = Counter()
    for row in rows:
        sizes[row["unit"] or row["file"]] += row["symbols"]
    least = max(min(_SHORT_UNIT, median(sizes.values()) / 10), _FEWEST_SYMBOLS)
    if short := sorted(name for name, size in sizes.items() if size < least):
        yield {"kind": "short_units", "names": short}
    unknown = [row["file"] for row in rows if "fingerprint" not in row["header"]]
    if 0 < len(unknown) < len(rows):
        yield {"kind": "unknown_coder", "names": unknown}
