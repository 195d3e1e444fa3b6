"""A corpus → the tables of its texts, authors and groups, and of what the coder did to them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

import numpy as np

from rhythmforest.concordance.measures import ratios
from rhythmforest.concordance.search import searched_texts
from rhythmforest.concordance.storage import Words
from rhythmforest.loading.rows import Notes, read_header, read_notes
from rhythmforest.model import RHYTHM, SENTENCE_END, Array, Symbols
from rhythmforest.readers.folding import fold
from rhythmforest.stats.corpus import Corpus, cells, numbered
from rhythmforest.study.catalogue.corrections import Correction, corrections_for
from rhythmforest.tables import Row, Tables, as_rows

_ACCOUNT = ("words", "old_spelling", "spelled_out", "restored", "guessed", "skipped")
_CODING = ("profile", "syllabifier", "old_spelling", "language", "coder", "fingerprint")
_MOST_NAMED = 1000  # in one notice
_MOST_QUOTED, _SENTENCES, _MOST_SYMBOLS = 200, 5, 300  # texts; and the limits of an opening
_CLOSING = re.compile(r"[^\w\s]*")


def describe_texts(
    corpus: Corpus, corrections: list[Correction], unstressed_words: list[Row]
) -> Tables:
    """Tabulate the texts. One whose file has several `>` parts gets one row."""
    whole = _whole_texts(corpus)
    notes, is_sample = list(map(read_notes, whole["notes"])), whole["kind"] == "sample"
    columns = _text_columns(whole, notes)
    texts = {name: own[~is_sample] for name, own in columns.items()}
    authors = _totals(texts, ["variety", "author"])
    return {
        "texts": texts,
        "groups": sorted(_totals(texts, ["group"]), key=lambda row: row["group"]),
        "authors": sorted(authors, key=lambda row: (fold(row["variety"]), fold(row["author"]))),
        "samples": {name: own[is_sample] for name, own in columns.items()},
        "accounts": _account_rows(whole, notes),
        "omissions": _omission_rows(whole, notes),
        "openings": _opening_rows(whole),
        "codings": _coding_rows(whole.take(~is_sample)),
        "unstressed": unstressed_words,
        "overrides": _override_rows(whole, notes, corrections),
        "disagreements": _disagreement_rows(list(compress(notes, ~is_sample))),
        "notices": [
            {"kind": kind, "count": len(names), "names": "; ".join(names[:_MOST_NAMED])}
            for kind, names in corpus.notices
        ],
    }


def _whole_texts(corpus: Corpus) -> Corpus:
    """The first part of each text, with the `size` and the `sentences` of all its parts."""
    firsts = np.flatnonzero(np.diff(numbered(corpus["whole_id"]), prepend=-1))
    sentences = [symbols.tobytes().count(SENTENCE_END) for symbols in corpus["symbols"]]
    sums = {"size": corpus["size"], "sentences": np.array(sentences)}
    return corpus.take(firsts).assign({name: np.add.reduceat(sums[name], firsts) for name in sums})


def _text_columns(texts: Corpus, notes: Sequence[Notes]) -> dict[str, Array]:
    is_reference, accounts = texts["kind"] == "reference", [each.account for each in notes]
    kept = ("group", "year", "format", "sentences", "dialogue_share")
    return texts.metadata | {
        "text_id": texts["whole_id"],
        "shown_id": np.where(texts["part"], texts["whole_id"], texts["shown_id"]),
        # A reference text's row is the same whether it came raw or as its shipped codes.
        "file": np.where(is_reference, "", texts["file"]),
        "is_reference": is_reference,
        "text_language": texts["language"],
        "symbols": texts["size"],
        **{name: texts.value(name) for name in ("variety", "author")},
        **{name: texts[name] for name in kept},
        **{name: cells(each and getattr(each, name) for each in accounts) for name in _ACCOUNT},
        "left_out": cells(sum(_omitted(each).values()) for each in notes),
    }


def _totals(texts: Mapping[str, Array], by: list[str]) -> list[Row]:
    """A row for each value of the columns `by`. A sum is missing unless every text's is known."""
    texts = {name: own[texts[by[-1]] != ""] for name, own in texts.items()}
    owners = numbered(zip(*(texts[name] for name in by), strict=True))
    firsts = np.unique(owners, return_index=True)[1]
    table: Row = {name: texts[name][firsts] for name in by} | {"texts": np.bincount(owners)}
    for name in ("sentences", "symbols", *_ACCOUNT):
        table[name] = np.bincount(owners, texts[name].astype(float))
    for name, extreme in (("first_year", np.fmin), ("last_year", np.fmax)):
        table[name] = texts["year"][firsts]
        extreme.at(table[name], owners, texts["year"])
    named = {each for each in zip(owners.tolist(), texts["author"], strict=True) if each[1]}
    table["authors"] = np.bincount([owner for owner, _ in named], minlength=len(firsts))
    table["sentence_length"] = ratios(table["words"], table["sentences"])
    return as_rows(table)


def _account_rows(texts: Corpus, notes: Sequence[Notes]) -> Iterator[Row]:
    for text_id, own in zip(texts["whole_id"], notes, strict=True):
        for kind, examples in own.account.examples.items() if own.account else ():
            for written, reading, count in examples:
                example = {"kind": kind, "written": written, "reading": reading, "count": count}
                yield {"text_id": text_id, **example}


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


def _opening_rows(texts: Corpus) -> Iterator[Row]:
    """The first sentences of each text that may be quoted, as may the package's own samples."""
    is_ours = (texts["kind"] == "sample") & (texts.value("source") == "model-written")
    rows = np.flatnonzero(is_ours | (texts.value("quote") == "yes"))
    rows = rows[np.argsort(texts["kind"][rows] != "sample", kind="stable")][:_MOST_QUOTED]
    for text in searched_texts(texts.take(rows)) if len(rows) else ():
        if text.words:
            yield from _opening(text.text_id, text.symbols, text.words)


def _opening(text_id: str, symbols: Symbols, words: Words) -> Iterator[Row]:
    """A row for each of the first sentences, but for a very long one."""
    start = 0
    for number, end in enumerate(np.flatnonzero(symbols == SENTENCE_END)[:_SENTENCES], 1):
        first, stop = np.searchsorted(words.first_symbols, [start, end])
        if first < stop and end - start < _MOST_SYMBOLS:
            closing = _CLOSING.match(words.written, words.stops[stop - 1])
            written = words.written[words.starts[first] : closing.end() if closing else 0].split()
            codes = RHYTHM.spell(symbols[start : end + 1])
            yield {
                "text_id": text_id,
                "sentence": number,
                "written": " ".join(written),
                "codes": codes,
            }
        start = end + 1
