"""Rows of codes → a corpus for the analyses: counted, described by its catalogue, and checked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from rhythmforest.concordance.measures import measure_sums
from rhythmforest.errors import InputError
from rhythmforest.loading.screening import screen
from rhythmforest.loading.storage import open_corpus, pack
from rhythmforest.stats.corpus import METADATA, Corpus, cells
from rhythmforest.stats.counting import count_texts
from rhythmforest.study.catalogue import Description
from rhythmforest.study.catalogue.notices import Notice, notice

# Below this many symbols, a unit's own noise exceeds the differences between authors.
_SHORT_UNIT = 5000
_FEWEST_SYMBOLS = 3
_MOST_OVERLAPS = 100  # that get a notice each


def count_batch(coded_files: list[str], output: list[str]) -> Iterator[tuple[str, bytes]]:
    """The step that counts some coded files. `home` and `place` say where each text's words are."""
    parts = [
        each.assign({"home": cells([path] * len(each)), "place": np.arange(len(each))})
        for path, each in zip(coded_files, map(open_corpus, coded_files), strict=True)
    ]
    yield output[0], pack(counted(Corpus.joined(parts)))


def gather_corpus(
    description: Description, counts: list[Corpus], output: list[str]
) -> Iterator[tuple[str, bytes]]:
    """The step that makes a corpus's one work file."""
    corpus = checked(described(counts, description), description)
    if not description.name and (corpus["kind"] == "sample").all():
        raise InputError("No text has any of the passages that the setting passages asks for.")
    kept = tuple(name for name in corpus.names if name not in ("passages", "digest", "refusal"))
    yield output[0], pack(replace(corpus, names=kept))


def counted(corpus: Corpus) -> Corpus:
    """The corpus with all the columns that are computed from its codes."""
    texts = corpus["symbols"].tolist()
    return corpus.assign(count_texts(texts) | {"measure_sums": measure_sums(texts)})


def described(parts: Sequence[Corpus], description: Description) -> Corpus:
    """Those of the parts' texts that the description is of, with its columns.

    The id and the label of a `>` part get its number, and `whole_id` has the id without.
    """
    places = {text_id: place for place, text_id in enumerate(description.columns["text_id"])}
    # Taking and joining each copy the columns, which may be gigabytes.
    masks = ([text_id in places for text_id in part["text_id"]] for part in parts)
    own = [part if all(mask) else part.take(mask) for part, mask in zip(parts, masks, strict=True)]
    corpus = Corpus.joined(own) if len(own) > 1 else own[0]
    rows = np.array([places[text_id] for text_id in corpus["text_id"]], np.int64)
    columns = {name: cells(values)[rows] for name, values in description.columns.items()}
    columns["whole_id"], numbers = columns["text_id"].copy(), corpus["part"]
    for name, before in {"text_id": " #", "shown_id": " #", "label": ", part "}.items():
        for row in np.flatnonzero(numbers) if name in columns else ():
            columns[name][row] += f"{before}{numbers[row]}"
    if (years := columns.get(METADATA + "year")) is not None:
        columns["year"] = np.where(years, years, np.nan).astype(np.float64)
    about = {name: getattr(description, name) for name in ("name", "group_by", "strata", "notices")}
    return replace(corpus.assign(columns), **about)


def checked(corpus: Corpus, description: Description, is_strict: bool = True) -> Corpus:
    """The described corpus in order, without repeats and empty texts, and with notices of those."""
    found = screen(corpus, description, is_strict)
    if found.faults:
        raise InputError("\n\n".join(found.faults))
    is_used, names = corpus["size"] > 0, corpus["shown_id"]
    is_used[list(found.dropped)] = False
    order = np.argsort(corpus["whole_id"], kind="stable")
    used = corpus.take(order[is_used[order]])
    notices = [
        *corpus.notices,
        *(("overlap", names[list(pair)].tolist()) for pair in found.overlapping[:_MOST_OVERLAPS]),
        *notice("repeats", names[list(found.dropped)]),
        *notice("identical_versions", found.identical),
        *notice("uncodable", names[corpus["refusal"] != ""]),
        *notice("no_passage", names[(corpus["size"] == 0) & (corpus["refusal"] == "")]),
        *_about_codes(used.take(used["kind"] != "sample")),
    ]
    return replace(used, notices=notices)


def _about_codes(texts: Corpus) -> Iterator[Notice]:
    sizes: Counter[str] = Counter()
    columns = texts["unit"], texts.value("author"), texts["shown_id"], texts["size"].tolist()
    for unit, author, name, size in zip(*columns, strict=True):
        sizes[unit if author and unit.startswith(author) else name] += size
    least = max(min(_SHORT_UNIT, median(sizes.values() or [0]) / 10), _FEWEST_SYMBOLS)
    yield from notice("short_units", (name for name, size in sizes.items() if size < least))

    coders, files = texts["coding"], texts["file"]
    if len(known := set(coders.tolist())) > 1:
        newest = max(known - {"unknown"})
        yield from notice("unknown_coder", files[coders == "unknown"])
        yield from notice("older_coder", files[(coders != "unknown") & (coders != newest)])
