"""A corpus → the tables of its texts, authors and groups, and of what the coder did to them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, groupby
from math import isnan
from operator import itemgetter

import numpy as np

from rhythmforest.loading.rows import Notes, read_header, read_notes
from rhythmforest.model import SENTENCE_END
from rhythmforest.readers.folding import fold
from rhythmforest.stats.corpus import Corpus
from rhythmforest.study.catalogue.corrections import Correction, corrections_for
from rhythmforest.tables import Row, Tables, as_rows

_ACCOUNT = ("words", "old_spelling", "spelled_out", "restored", "guessed", "skipped")
_CODING = ("profile", "syllabifier", "old_spelling", "language", "coder", "fingerprint")
_MOST_NAMED = 1000  # in one notice


def describe_texts(
    corpus: Corpus, corrections: list[Correction], unstressed_words: list[Row]
) -> Tables:
    """Tabulate the texts. One whose file has several `>` parts gets one row."""
    whole, notes = _whole_texts(corpus), list(map(read_notes, corpus["notes"][corpus["part"] < 2]))
    rows = as_rows(_text_columns(whole, notes))
    is_sample = whole["kind"] == "sample"
    texts, studied = list(compress(rows, ~is_sample)), list(compress(notes, ~is_sample))
    authors = _totals(texts, ["variety", "author"])
    return {
        "texts": texts,
        "groups": sorted(_totals(texts, ["group"]), key=itemgetter("group")),
        "authors": sorted(authors, key=lambda row: (fold(row["variety"]), fold(row["author"]))),
        "samples": list(compress(rows, is_sample)),
        "accounts": _account_rows(whole, notes),
        "omissions": _omission_rows(whole, notes),
        "codings": _coding_rows(whole.take(~is_sample)),
        "unstressed": unstressed_words,
        "overrides": _override_rows(whole, notes, corrections),
        "disagreements": _disagreement_rows(studied),
        "notices": [
            {"kind": kind, "count": len(names), "names": "; ".join(names[:_MOST_NAMED])}
            for kind, names in corpus.notices
        ],
    }


def _whole_texts(corpus: Corpus) -> Corpus:
    """The first part of each text, with the `size` and the `sentences` of all its parts."""
    firsts = [next(own) for _, own in groupby(range(len(corpus)), corpus["whole_id"].__getitem__)]
    sentences = [symbols.tobytes().count(SENTENCE_END) for symbols in corpus["symbols"]]
    sums = {"size": corpus["size"], "sentences": np.array(sentences)}
    return corpus.take(firsts).assign({name: np.add.reduceat(sums[name], firsts) for name in sums})


def _text_columns(texts: Corpus, notes: Sequence[Notes]) -> dict[str, list[object]]:
    is_reference = texts["kind"] == "reference"
    columns = texts.metadata | {
        "text_id": texts["whole_id"],
        "shown_id": np.where(texts["part"], texts["whole_id"], texts["shown_id"]),
        # A reference text's row is the same whether it came raw or as its shipped codes.
        "file": np.where(is_reference, "", texts["file"]),
        "is_reference": is_reference,
        "text_language": texts["language"],
        "symbols": texts["size"],
        **{name: texts[name] for name in ("group", "format", "sentences", "dialogue_share")},
    }
    return {
        **{name: cells.tolist() for name, cells in columns.items()},
        **{
            name: [each.account and getattr(each.account, name) for each in notes]
            for name in _ACCOUNT
        },
        "year": [None if isnan(year) else int(year) for year in texts["year"].tolist()],
        "left_out": [sum(_omitted(each).values()) for each in notes],
    }


def _totals(texts: Sequence[Row], by: list[str]) -> Iterator[Row]:
    """A row for each value of the columns `by`. A sum is missing unless every text's is known."""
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


def _account_rows(texts: Corpus, notes: Sequence[Notes]) -> Iterator[Row]:
    for text_id, own in zip(texts["whole_id"], notes, strict=True):
        for kind, examples in own.account.examples.items() if own.account else ():
            for written, reading, count in examples:
                cells = {"kind": kind, "written": written, "reading": reading, "count": count}
                yield {"text_id": text_id, **cells}


def _omitted(notes: Notes) -> dict[str, int]:
    """The words that the reader and the coder left out, by kind."""
    return notes.dropped | (notes.account.omitted if notes.account else {})


def _omission_rows(texts: Corpus, notes: Sequence[Notes]) -> Iterator[Row]:
    for text_id, source, own in zip(texts["whole_id"], texts["kind"], notes, strict=True):
        # No running text of a reference corpus is shipped, so none is shown even when fetched.
        examples = own.account.omitted_examples if own.account and source != "reference" else {}
        for kind, words in _omitted(own).items():
            shown = " | ".join(examples.get(kind, ()))
            yield {"text_id": text_id, "kind": kind, "words": words, "examples": shown}


def _coding_rows(texts: Corpus) -> Iterator[Row]:
    codings: Counter[tuple[str, ...]] = Counter()
    for header, count in Counter(texts["header"].tolist()).items():
        codings[tuple(read_header(header).get(name, "") for name in _CODING)] += count
    for coding, count in codings.most_common():
        yield {**dict(zip(_CODING, coding, strict=True)), "texts": count}


def _override_rows(
    texts: Corpus, notes: Sequence[Notes], corrections: Sequence[Correction]
) -> Iterator[Row]:
    """How often each row of words.csv applied."""
    uses = defaultdict(list)
    for text_id, own in zip(texts["whole_id"], notes, strict=True):
        if applied := own.account and own.account.overrides_applied:
            for correction in corrections_for(corrections, text_id):
                uses[correction.line].append(applied.get(correction.key, 0))
    for correction in corrections:
        yield {
            "line": correction.line,
            **dict(zip(("word", "syllables", "stress", "reading"), correction.fields, strict=True)),
            "only_in": " ".join(sorted(correction.text_ids)),
            "applied": sum(uses[correction.line]),
            "texts": sum(map(bool, uses[correction.line])),
        }


def _disagreement_rows(notes: Sequence[Notes]) -> Iterator[Row]:
    counts: Counter[tuple[str, str, int, str, int]] = Counter()
    for row in (row for own in notes for row in own.disagreements):
        counts[row[:5]] += row[5]
    columns = ("word", "syllables", "stress", "pyphen_syllables", "pyphen_stress")
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        yield {**dict(zip(columns, word, strict=True)), "count": counts[word]}
