"""The description of a corpus → the tables of its texts, authors, groups and coding."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import pandas as pd

from rhythmforest.study.catalogue.corrections import corrections_for
from rhythmforest.study.names import fold
from rhythmforest.study.records import Description, Record
from rhythmforest.study.sources import Listing
from rhythmforest.tables import declared_tables

Row = dict[str, object]

_ACCOUNT = ("words", "old_spelling", "spelled_out", "restored", "guessed", "skipped")
_CODING = ("profile", "syllabifier", "old_spelling", "language", "coder", "fingerprint")


def compute(description: Description) -> dict[str, pd.DataFrame]:
    parts = defaultdict(list)
    for record in description.records:
        parts[record.piece.text_id].append(record)
    listings = [text for text in description.listings if text.text_id in parts]
    studied = [text for text in listings if text.kind != "sample"]
    records = [record for text in studied for record in parts[text.text_id]]
    own_columns = dict.fromkeys(sorted({name for text in studied for name in text.columns}), "")

    def row(text: Listing) -> Row:
        return own_columns | _text_row(text, parts[text.text_id], description.group_by)

    tables = declared_tables()
    texts = tables["texts"].frame(map(row, studied))
    rows: dict[str, Iterable[Row]] = {
        "samples": [row(text) for text in listings if text.kind == "sample"],
        "accounts": _account_rows(description.records),
        "omissions": _omission_rows([parts[text.text_id][0] for text in listings], listings),
        "codings": _coding_rows(records),
        "overrides": _override_rows(description),
        "disagreements": _disagreement_rows(records),
        "notices": [{"kind": n.kind, "names": "; ".join(n.names)} for n in description.notices],
    }
    return {
        "texts": texts,
        "groups": _totals(texts, ["group"]),
        "authors": _totals(texts, ["variety", "author"]).sort_values(
            ["variety", "author"], key=lambda names: names.map(fold)
        ),
        **{name: tables[name].frame(found) for name, found in rows.items()},
    }


def _text_row(text: Listing, records: Sequence[Record], group_by: str) -> Row:
    account = records[0].account
    return {
        "source": "own",
        **text.columns,
        **{name: getattr(text, name) for name in ("text_id", "variety", "author", "title", "year")},
        **{name: getattr(account, name) if account else None for name in _ACCOUNT},
        "group": text.value(group_by),
        "format": records[0].format,
        # A reference text's row is the same whether it came raw or as its shipped codes.
        "file": "" if text.kind == "reference" else text.file,
        "sentences": sum(record.sentences for record in records),
        "symbols": sum(record.symbols for record in records),
        "left_out": sum(_omitted(records[0]).values()),
        "dialogue_share": records[0].dialogue_share,
    }


def _totals(texts: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """A sum is missing if it is not known for every text."""
    texts = texts[texts[by[-1]] != ""]
    groups = texts.assign(named=texts["author"].where(texts["author"] != "")).groupby(by)
    summed = groups[["sentences", "symbols", *_ACCOUNT]]
    totals = summed.sum().where(summed.count().eq(groups.size(), axis=0))
    return totals.assign(
        texts=groups.size(),
        authors=groups["named"].nunique(),
        sentence_length=totals["words"] / totals["sentences"].where(totals["sentences"] > 0),
        first_year=groups["year"].min(),
        last_year=groups["year"].max(),
    ).reset_index()


def _account_rows(records: Sequence[Record]) -> Iterator[Row]:
    for record in records:
        for kind, examples in record.account.examples.items() if record.account else ():
            for written, reading, count in examples:
                cells = {"kind": kind, "written": written, "reading": reading, "count": count}
                yield {"text_id": record.piece.text_id, **cells}


def _omitted(record: Record) -> Counter[str]:
    """The words that the reader and the coder left out, by kind."""
    return Counter(record.dropped) + Counter(record.account.omitted if record.account else {})


def _omission_rows(records: Sequence[Record], texts: Sequence[Listing]) -> Iterator[Row]:
    for record, text in zip(records, texts, strict=True):
        # No running text of a reference corpus is shipped, so none is shown even when fetched.
        is_shown = text.kind != "reference"
        examples = record.account.omitted_examples if record.account and is_shown else {}
        for kind, words in _omitted(record).items():
            shown = " | ".join(examples.get(kind, ()))
            yield {"text_id": text.text_id, "kind": kind, "words": words, "examples": shown}


def _coding_rows(records: Sequence[Record]) -> Iterator[Row]:
    headers = {record.piece.text_id: record.piece.header for record in records}.values()
    codings = Counter(tuple(header.get(name, "") for name in _CODING) for header in headers)
    for coding, count in codings.most_common():
        yield {**dict(zip(_CODING, coding, strict=True)), "texts": count}


def _override_rows(description: Description) -> Iterator[Row]:
    """How often each row of words.csv applied."""
    uses = defaultdict(list)
    for record in description.records:
        if applied := record.account and record.account.overrides_applied:
            for correction in corrections_for(description.corrections, record.piece.text_id):
                uses[correction.line].append(applied.get(correction.key, 0))
    for correction in description.corrections:
        yield {
            "line": correction.line,
            **dict(zip(("word", "syllables", "stress", "reading"), correction.fields, strict=True)),
            "only_in": " ".join(sorted(correction.text_ids)),
            "applied": sum(uses[correction.line]),
            "texts": sum(map(bool, uses[correction.line])),
        }


def _disagreement_rows(records: Sequence[Record]) -> Iterator[Row]:
    counts: Counter[tuple[str, str, int, str, int]] = Counter()
    for record in records:
        counts.update({row[:5]: row[5] for row in record.disagreements})
    columns = ("word", "syllables", "stress", "pyphen_syllables", "pyphen_stress")
    for row in sorted(counts, key=lambda row: (-counts[row], row)):
        yield {**dict(zip(columns, row, strict=True)), "count": counts[row]}
