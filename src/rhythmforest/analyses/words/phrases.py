"""The commonest phrases that show each context.

A phrase is the whole prosodic words that a context touches. It is made of *pieces*: prosodic
words, taken together where a written word lies across them, and sentence ends. The report shows
phrases, so they hold only common words, and nothing that could be a name or a number.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, islice
from math import ceil
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rhythmforest.analyses.words.running import RunningWords
from rhythmforest.model import RHYTHM, SENTENCE_END, Array, Bools, Ints
from rhythmforest.stats.corpus import Corpus, numbered
from rhythmforest.tables import Row

# pandas hashes quickly, but a corpus of shipped codes should not wait for its import.
if TYPE_CHECKING:
    import pandas as pd

LONGEST_CONTEXT = 4
PHRASES = 3  # for each context
FEWEST_USERS = 3  # of a phrase, and of a common word
END = "‖"
_MOST_SYMBOLS, _MOST_TEXTS, _FEWEST_TEXTS = 12_000_000, 10_000, 20
_BASE = 0x9E3779B97F4A7C15  # of the polynomial hashes, modulo 2**64
_Hashes = NDArray[np.uint64]


def phrase_table(
    corpus: Corpus, common: Mapping[str, Collection[str]], shipped: Sequence[list[Row]] = ()
) -> list[Row]:
    """The table `phrases`, from the texts whose words are known; if very many, from some.

    `common` has the words that may be shown, for each language of the texts.
    """
    rows: list[Row] = []
    for language, words in common.items():
        texts = corpus.take((corpus["language"] == language) & (corpus["format"] != "codes"))
        step = max(ceil(texts["size"].sum() / _MOST_SYMBOLS), ceil(len(texts) / _MOST_TEXTS))
        step = max(min(step, len(texts) // _FEWEST_TEXTS), 1)
        running = RunningWords(texts.take(slice(0, None, step)))
        if len(running.texts) >= FEWEST_USERS:
            rows += (row | {"text_language": language} for row in _rows(running, words))
    return _commonest(chain(rows, *shipped))


def words_in_common_use(running: RunningWords) -> set[str]:
    """The words that several writers have in lower case, and that the coder did not guess."""
    readings = running.vocabulary("readings")
    words = numbered(readings)
    is_plain = ~running.is_capitalised & (running.vocabulary("notes") != "guessed")[running.ids]
    users = _users(running.texts)[running.text_at(running.first_symbols)]
    counts = _distinct_counts(words[running.ids][is_plain], users[is_plain], len(words))
    return set(readings[counts[words] >= FEWEST_USERS].tolist())


def _is_hidden(running: RunningWords, common: Collection[str]) -> Bools:
    """For each spoken word, whether it is rare, guessed or spelled out, or might be a name.

    A capital passes only at the start of a sentence, in a word that is often without it.
    """
    readings, notes = running.vocabulary("readings"), running.vocabulary("notes")
    is_rare = np.array([word not in common for word in readings])
    is_odd = is_rare | (notes == "guessed") | (notes == "spelled_out")
    words, has_capital = numbered(readings)[running.ids], running.is_capitalised
    is_usually_small = np.bincount(words, has_capital * 1.0) < np.bincount(words) * 0.75
    opens = running.symbols[running.first_symbols - 1] == SENTENCE_END
    return np.asarray(is_odd[running.ids] | has_capital & ~(opens & is_usually_small[words]))


def _users(texts: Corpus) -> Ints:
    """Who uses each text's words. An author is one in all groups, and so is a pair's text.

    Where texts are the units, as in a study of two authors, each counts by itself.
    """
    authors = np.where(texts["unit"], texts.value("author"), "")
    names = zip(authors, texts["pair"], texts["text_id"], strict=True)
    return numbered(author or pair or text_id for author, pair, text_id in names)


def _distinct_counts(ids: Ints, owners: Ints, size: int) -> Ints:
    """For each id below `size`, the number of different owners that it comes with."""
    width = owners.max(initial=0) + 1
    pairs = np.sort(ids * width + owners)
    return np.bincount(pairs[np.diff(pairs, prepend=-1) > 0] // width, minlength=size)


def _commonest(phrases: Iterable[Row]) -> list[Row]:
    """Each context's first few phrases, ranked."""
    by_context: dict[tuple[str, str], dict[str, Row]] = defaultdict(dict)
    for row in sorted(phrases, key=_order):
        by_context[row["text_language"], row["context"]].setdefault(row["phrase"], row)
    firsts = (islice(own.values(), PHRASES) for own in by_context.values())
    return [row | {"rank": rank} for own in firsts for rank, row in enumerate(own, 1)]


def _order(row: Row) -> tuple[object, ...]:
    return row["context"], -row["count"], -row["units"], row["phrase"], row["codes"], row["start"]


def _rows(running: RunningWords, common: Collection[str]) -> list[Row]:
    bounds = _piece_bounds(running)
    vocabulary = running.vocabulary("readings"), running.vocabulary("syllables")
    spellings, shapes = _piece_hashes(running, vocabulary[0] + vocabulary[1], bounds)
    texts = running.text_at(bounds[:-1])
    users = _users(running.texts)[texts]
    hidden_before = np.searchsorted(running.first_symbols[_is_hidden(running, common)], bounds)
    rows = []
    for size in range(1, LONGEST_CONTEXT + 1):
        firsts = np.arange(len(texts) - size + 1)
        lasts = firsts + size - 1
        is_short = bounds[lasts] - bounds[firsts + 1] <= LONGEST_CONTEXT - 2
        is_public = hidden_before[lasts + 1] == hidden_before[firsts]
        firsts = firsts[(texts[firsts] == texts[lasts]) & is_short & is_public]
        found = _shared(_joined(spellings, firsts, size), firsts, users[firsts])
        # Phrases of one shape show the same contexts, so only each shape's commonest matter.
        shape = _joined(shapes, found["first"].to_numpy(), size)
        for first, count, units in found.groupby(shape).head(PHRASES).to_numpy().tolist():
            for row in _contexts(running, vocabulary, bounds[first : first + size + 1].tolist()):
                rows.append(row | {"count": count, "units": units})
    return rows


def _piece_bounds(running: RunningWords) -> Ints:
    """Where each piece starts, and the end of the last."""
    symbols, firsts = running.symbols, running.first_symbols
    after_previous = np.append(0, (firsts + running.sizes[running.ids])[:-1])
    is_bound = np.append(symbols == SENTENCE_END, True)
    is_bound[firsts[(symbols[firsts] >= 2) & (firsts >= after_previous)]] = True
    return np.flatnonzero(is_bound)


def _piece_hashes(running: RunningWords, words: Array, bounds: Ints) -> tuple[_Hashes, _Hashes]:
    """A hash of each piece's words and codes, and one of its codes alone."""
    import pandas as pd

    vocabulary = pd.util.hash_array(words, categorize=False)
    sizes = np.diff(bounds)
    powers = np.cumprod(np.full(sizes.max(), _BASE, np.uint64))
    weights = powers[np.arange(bounds[-1]) - np.repeat(bounds[:-1], sizes)]
    values = running.symbols + np.uint64(1)
    shapes = np.add.reduceat(values * weights, bounds[:-1])
    np.add.at(values, running.first_symbols, vocabulary[running.ids] + running.is_hyphenated)
    spellings = np.add.reduceat(values * weights, bounds[:-1])
    return pd.util.hash_array(spellings), pd.util.hash_array(shapes)


def _joined(hashes: _Hashes, firsts: Ints, size: int) -> _Hashes:
    """A hash of each run of `size` pieces."""
    joined = hashes[firsts]
    for step in range(1, size):
        joined = joined * np.uint64(_BASE) + hashes[firsts + step]
    return joined


def _shared(hashes: _Hashes, firsts: Ints, users: Ints) -> "pd.DataFrame":
    """The phrases with enough users, commonest first: one place of each, its count and users."""
    import pandas as pd

    ids, distinct = pd.factorize(hashes)
    places = np.zeros(len(distinct), np.int64)
    places[ids] = firsts
    units = _distinct_counts(ids, users, len(distinct))
    found = pd.DataFrame({"first": places, "count": np.bincount(ids), "units": units}, distinct)
    shared = found[units >= FEWEST_USERS].sort_index()
    return shared.sort_values(["count", "units"], ascending=False, kind="stable")


def _contexts(
    running: RunningWords, vocabulary: tuple[Array, Array], bounds: list[int]
) -> Iterator[dict[str, object]]:
    """A row for each context that begins in the phrase's first piece and ends in its last."""
    codes = RHYTHM.spell(running.symbols[bounds[0] : bounds[-1]])
    first_size, last_start = bounds[1] - bounds[0], bounds[-2] - bounds[0]
    places = [
        (start, stop)
        for start in range(first_size)
        for stop in range(max(start, last_start) + 1, min(start + LONGEST_CONTEXT, len(codes)) + 1)
    ]
    if codes[first_size:] == "4":  # a sentence end is shown with the word before it
        places.append((first_size, first_size + 1))
    if codes != "4":
        phrase, syllables = _spelled(running, vocabulary, bounds[0], codes)
        for start, stop in places:
            cells = {"phrase": phrase, "syllables": syllables, "codes": codes}
            yield {"context": codes[start:stop], "start": start, "stop": stop, **cells}


def _spelled(
    running: RunningWords, vocabulary: tuple[Array, Array], start: int, codes: str
) -> tuple[str, str]:
    """The phrase, and its syllables: one for each code, with ‿ where vowels are joined."""
    own = slice(*np.searchsorted(running.first_symbols, [start, start + len(codes)]))
    places, ids = (running.first_symbols[own] - start).tolist(), running.ids[own]
    known = (*(each[ids] for each in vocabulary), running.is_hyphenated[own])
    words = [*zip(places, *known, strict=True)]
    words += [(place, END, END, False) for place, code in enumerate(codes) if code == "4"]
    phrase, syllables, reached = "", "", 0
    for place, reading, divided, is_hyphenated in sorted(words, key=lambda word: word[0]):
        gap = "-" if is_hyphenated else " "
        phrase += gap + reading
        syllables += ("‿" if place < reached else gap) + _with_hyphens(reading, divided)
        reached = place + divided.count(".") + 1
    return phrase[1:], syllables[1:]


def _with_hyphens(reading: str, syllables: str) -> str:
    """The syllables with a hyphen in place of each dot at which the word has one."""
    hyphens = set(accumulate(map(len, reading.split("-")[:-1])))
    parts = syllables.split(".")
    ends = accumulate(map(len, parts))
    return "".join(p + ".-"[end in hyphens] for p, end in zip(parts, ends, strict=True))[:-1]
