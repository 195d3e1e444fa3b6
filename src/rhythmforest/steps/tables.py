"""Fits and analyses → the CSV tables, and the same rows for the report."""

import json
from collections.abc import Iterator
from typing import Any

from rhythmforest import __version__, inference
from rhythmforest.inference import Tables
from rhythmforest.report.language import Language
from rhythmforest.report.spreadsheets import to_csv
from rhythmforest.steps import descriptions
from rhythmforest.steps.corpus import load_description
from rhythmforest.study.files import read_json, write_archive
from rhythmforest.study.jobs import Job


def tabulate(job: Job) -> None:
    corpus_file, _, *analyses = job.inputs
    corpus, task = load_description(corpus_file), job.task
    texts, notices = corpus["texts"], [*task["notices"], *corpus["notices"]]
    tables: Tables = {
        **descriptions.text_tables(texts),
        **descriptions.fit_tables(task["fits"]),
        "overrides": descriptions.override_rows(task["entries"], texts),
        "disagreements": descriptions.disagreement_rows(corpus["disagreements"]),
        "notices": [notice | {"names": "; ".join(notice["names"])} for notice in notices],
    }
    for path in analyses:
        tables |= read_json(path)

    headers = [text["header"] for text in texts if text["kind"] != "sample"]
    results = {
        "tables": tables,
        "settings": task["settings"],
        "texts": [
            {key: text[key] for key in ("text_id", "kind", "record", "codes", "raw", "dropped")}
            for text in texts
        ],
        "fits": task["fits"],
        "notices": notices,
        "versions": {"rhythmforest": __version__, **task["versions"]},
        # A study of coded files alone may have another coding than its config names.
        "coding": max(headers, key=len),
    }
    own_columns = sorted({name for text in texts for name in text["columns"]})
    files = _csv_files(tables, own_columns, Language(task["settings"]["language"]))
    write_archive(
        job.output, [("results.json", json.dumps(results, allow_nan=False).encode()), *files]
    )


def _csv_files(
    tables: Tables, own_columns: list[str], language: Language
) -> Iterator[tuple[str, bytes]]:
    """Each table twice: always alike for programs, and in the report's language beside it."""
    for name, listed in (descriptions.COLUMNS | inference.COLUMNS).items():
        rows: list[dict[str, Any]] = tables[name]
        columns = list(dict.fromkeys([*listed, *(own_columns if name == "texts" else [])]))
        if "context" in listed:
            # A spreadsheet shows the context 010 as 10; the gloss keeps it readable.
            rows = [row | {"gloss": language.gloss(row["context"])} for row in rows]
            columns.insert(columns.index("context") + 1, "gloss")
        content = to_csv(rows, columns)
        yield f"tables/{name}.csv", content
        local = (
            content
            if language.decimal_mark == "."
            else to_csv(rows, columns, language.decimal_mark)
        )
        yield f"report/tables/{name}.csv", local
