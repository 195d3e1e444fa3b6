"""The description of a corpus → the tables of its texts, authors, groups and coding."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from rhythmforest.readers.folding import fold
from rhythmforest.study.catalogue.corrections import corrections_for
from rhythmforest.study.records import Description, Record
from rhythmforest.study.sources import Listing
from rhythmforest.tables import Row, Tables

_ACCOUNT = ("words", "old_spelling", "spelled_out", "restored", "guessed", "skipped")
_CODING = ("profile", "syllabifier", "old_spelling", "language", "coder", "fingerprint")


def compute(description: Description) -> Tables:
    parts = defaultdict(list)
    for record in description.records:
        parts[record.piece.text_id].append(record)
    listings = [text for text in description.listings if text.text_id in parts]
    studied = [text for text in listings if text.kind != "sample"]
    records = [record for text in studied for record in parts[text.text_id]]
    own_columns = dict.fromkeys(sorted({name for text in studied for name in text.columns}), "")

    def row(text: Listing) -> Row:
        return own_columns | _text_row(text, parts[text.text_id], description.group_by)

    texts = list(map(row, studied))
    authors = _totals(texts, ["variety", "author"])
    return {
        "texts": texts,
        "groups": sorted(_totals(texts, ["group"]), key=itemgetter("group")),
        "authors": sorted(authors, key=lambda row: (fold(row["variety"]), fold(row["author"]))),
        "samples": [row(text) for text in listings if text.kind == "sample"],
        "accounts": list(_account_rows(description.records)),
        "omissions": list(_omission_rows([parts[text.text_id][0] for text in listings], listings)),
        "codings": list(_coding_rows(records)),
        "overrides": list(_override_rows(description)),
        "disagreements": list(_disagreement_rows(records)),
        "notices": [{"kind": n.kind, "names": "; ".join(n.names)} for n in description.notices],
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


def _totals(texts: Sequence[Row], by: list[str]) -> Iterator[Row]:
    """A sum is missing if it is not known for every text."""
    members = defaultdict(list)
    for text in filter(itemgetter(by[-1]), texts):
        members[tuple(text[name] for name in by)].append(text)
    for key, own in members.items():
        summed = {
            name: [text[name] for text in own] for name in ("sentences", "symbols", *_ACCOUNT)
        }
        totals = {name: None if None in cells else sum(cells) for name, cells in summed.items()}
        words, sentences = totals["words"], totals["sentences"]
        years = [text["year"] for text in own if text["year"]]
        yield {
            **dict(zip(by, key, strict=True)),
            **totals,
            "texts": len(own),
            "authors": len({text["author"] for text in own} - {""}),
            "sentence_length": words / sentences if words is not None and sentences else None,
            "first_year": min(years, default=None),
            "last_year": max(years, default=None),
        }


def _account_rows(records: Sequence[Record]) -> Iterator[Row]:
    for record in records:
        for kind, examples in record.account.examples.items() if record.account else ():
            for written, reading, count in examples:
                cells = {"kind": kind, "written": written, "reading": reading, "count": count}
                yield {"text_id": record.piece.text_id, **cells}


def _omitted(record: Record) -> dict[str, int]:
    """The words that the reader and the coder left out, by kind."""
    return record.dropped | (record.account.omitted if record.account else {})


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
