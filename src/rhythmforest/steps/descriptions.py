"""The tables that describe the texts, their coding and their fits."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from rhythmforest import __version__, inference
from rhythmforest.coding import Override
from rhythmforest.inference import Tables
from rhythmforest.model import inner_nodes
from rhythmforest.steps.corpus import load_description
from rhythmforest.study.files import read_json, write_json
from rhythmforest.study.jobs import Job
from rhythmforest.study.names import fold

Row = dict[str, Any]

_ACCOUNT = ("old_spelling", "spelled_out", "restored", "guessed", "skipped")
_SIZES = ("words", "sentences", "symbols")
_FIT = ("level", "variety", "group")

COLUMNS: dict[str, tuple[str, ...]] = {
    "texts": (
        "text_id",
        "variety",
        "author",
        "title",
        "source",
        *_SIZES,
        "year",
        "group",
        "format",
        "file",
        *_ACCOUNT,
        "left_out",
    ),
    "samples": ("text_id", "title", *_SIZES, "format", "file", *_ACCOUNT, "left_out"),
    "groups": ("group", "texts", "authors", *_SIZES, *_ACCOUNT, "first_year", "last_year"),
    "authors": (
        "variety",
        "author",
        "texts",
        *_SIZES,
        "sentence_length",
        "first_year",
        "last_year",
    ),
    "accounts": ("text_id", "kind", "written", "reading", "count"),
    "overrides": ("line", "word", "syllables", "stress", "reading", "only_in", "applied", "texts"),
    "disagreements": ("word", "count", "syllables", "stress", "pyphen_syllables", "pyphen_stress"),
    "forests": (
        "level",
        "group",
        "n",
        "rank",
        "posterior",
        "leaves",
        "contexts",
        "variety",
        "log_evidence",
        "adds",
        "lacks",
    ),
    "named_trees": (*_FIT, "n", "name", "posterior", "contexts"),
    "transitions": (*_FIT, "context", "symbol", "count", "probability"),
    "nodes": (*_FIT, "context", "count", "p_node", "p_leaf", "p_split"),
    "notices": ("kind", "names"),
}


def describe_study(job: Job) -> None:
    """All that the report knows, but for the analyses' tables, which are left empty."""
    corpus, task = load_description(job.inputs[0]), job.task
    texts, notices = corpus["texts"], [*task["notices"], *corpus["notices"]]
    own_columns = sorted({name for text in texts for name in text["columns"]})
    columns = (
        COLUMNS
        | inference.COLUMNS
        | {"texts": tuple(dict.fromkeys([*COLUMNS["texts"], *own_columns]))}
    )
    tables = {
        **{name: [] for name in inference.COLUMNS},
        **_text_tables(texts),
        **_fit_tables(task["fits"]),
        "overrides": _override_rows(task["entries"], texts),
        "disagreements": _disagreement_rows(corpus["disagreements"]),
        "notices": [notice | {"names": "; ".join(notice["names"])} for notice in notices],
    }
    files = ("text_id", "kind", "record", "codes", "raw", "dropped")
    description = {
        "tables": tables,
        "columns": columns,
        "settings": task["settings"],
        "texts": [{key: text[key] for key in files} for text in texts],
        "fits": task["fits"],
        "notices": notices,
        "versions": {"rhythmforest": __version__, **task["versions"]},
        # A study of coded files alone may have another coding than its config names.
        "coding": max((text["header"] for text in texts if text["kind"] != "sample"), key=len),
    }
    write_json(job.output, description)


def _text_tables(texts: list[Row]) -> Tables:
    studied = [_text_row(text) for text in texts if text["kind"] != "sample"]
    by_group, by_author = defaultdict(list), defaultdict(list)
    for row in studied:
        by_group[row["group"]].append(row)
        by_author[row["variety"], row["author"]].append(row)
    return {
        "texts": studied,
        "samples": [_text_row(text) for text in texts if text["kind"] == "sample"],
        "groups": [
            {"group": group, **_totals(rows)} for group, rows in sorted(by_group.items()) if group
        ],
        "authors": [
            {"variety": variety, "author": author, **_totals(rows)}
            for (variety, author), rows in sorted(
                by_author.items(), key=lambda item: [*map(fold, item[0])]
            )
            if author
        ],
        "accounts": [
            {
                "text_id": text["text_id"],
                "kind": kind,
                "written": written,
                "reading": reading,
                "count": count,
            }
            for text in texts
            if text["account"]
            for kind, examples in text["account"]["examples"].items()
            for written, reading, count in examples
        ],
    }


def _text_row(text: Row) -> Row:
    account = text["account"] or {}
    described = (
        "text_id",
        "variety",
        "author",
        "title",
        "year",
        "group",
        "format",
        "sentences",
        "symbols",
    )
    row: Row = text["columns"] | {name: text[name] for name in described}
    return row | {
        **{name: account.get(name) for name in ("words", *_ACCOUNT)},
        # A novel's row is the same whether it came from its raw file or its shipped codes.
        "file": "" if text["kind"] == "reference" else text["file"],
        "left_out": sum(text["dropped"].values()),
    }


def _totals(rows: list[Row]) -> Row:
    """A sum is None if it is not known for every text."""
    cells = {name: [row[name] for row in rows] for name in (*_SIZES, *_ACCOUNT)}
    sums = {name: None if None in values else sum(values) for name, values in cells.items()}
    years = [row["year"] for row in rows if row["year"]]
    return sums | {
        "texts": len(rows),
        "authors": len({row["author"] for row in rows} - {""}),
        "sentence_length": sums["words"] / sums["sentences"]
        if sums["words"] and sums["sentences"]
        else None,
        "first_year": min(years, default=None),
        "last_year": max(years, default=None),
    }


def _override_rows(entries: list[Row], texts: list[Row]) -> list[Row]:
    """How often each entry of words.csv applied; one that names a text wins there."""
    keys = [Override(*entry["fields"]).key for entry in entries]
    winner = {
        (key, text_id): index
        for index, (key, entry) in enumerate(zip(keys, entries, strict=True))
        for text_id in entry["text_ids"] or [""]
    }
    applied: Counter[int] = Counter()
    touched: Counter[int] = Counter()
    for text in texts:
        for key, count in (text["account"] or {}).get("overrides_applied", {}).items():
            index = winner.get((key, text["text_id"]), winner.get((key, ""), -1))
            applied[index] += count
            touched[index] += count > 0
    return [
        dict(
            zip(
                COLUMNS["overrides"],
                (
                    entry["line"],
                    *entry["fields"],
                    " ".join(entry["text_ids"]),
                    applied[index],
                    touched[index],
                ),
                strict=True,
            )
        )
        for index, entry in enumerate(entries)
    ]


def _disagreement_rows(found: list[list[Any]]) -> list[Row]:
    ordered = sorted(found, key=lambda row: (-row[-1], row[0]))
    return [
        dict(zip(COLUMNS["disagreements"], (word, count, *rest), strict=True))
        for word, *rest, count in ordered
    ]


def _fit_tables(fits: list[Row]) -> Tables:
    tables: Tables = {"forests": [], "named_trees": [], "transitions": [], "nodes": []}
    for fit in fits:
        forest = read_json(fit["forest"])
        known = {name: fit[name] for name in _FIT}
        for table, rows in (
            ("forests", forest["trees"]),
            ("named_trees", forest.get("named_trees", [])),
        ):
            tables[table] += [known | tree for tree in _tree_rows(forest, rows)]
        for table in ("transitions", "nodes"):
            tables[table] += [known | row for row in forest[table]]
    return tables


def _tree_rows(forest: Row, trees: list[Row]) -> Iterator[Row]:
    best = inner_nodes(forest["trees"][0]["contexts"])
    for rank, tree in enumerate(trees, 1):
        split = inner_nodes(tree["contexts"])
        yield tree | {
            "adds": " ".join(sorted(node or "root" for node in split - best)),
            "lacks": " ".join(sorted(node or "root" for node in best - split)),
            "n": forest["n"],
            "log_evidence": forest["log_evidence"],
            "rank": rank,
            "leaves": len(tree["contexts"]),
            "contexts": " ".join(tree["contexts"]),
        }
