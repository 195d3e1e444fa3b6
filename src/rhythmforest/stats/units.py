"""Units of evidence: an author's texts in one group, a version of a pair, or a text by itself."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Self

import numpy as np

from rhythmforest.model import Array, Bools, Floats, Ints
from rhythmforest.stats.corpus import Columns, Corpus, cells, numbered
from rhythmforest.stats.counting import sum_rows

# With more groups than this, each is set against the rest, and only the largest get trees.
MOST_PAIRED_GROUPS = 12
# Whatever is this many times shorter than its peers is left out, rather than shrinking them all.
TOO_SHORT = 10
_ADDED_UP = ("size", "triples", "run_on", "looped", "junctions", "measure_sums")


@dataclass(frozen=True, eq=False)
class Units(Columns):
    """The units of `corpus`, one to a row. Their columns are:

    - `group`, `name`, and `kind`, which is author, pair or text;
    - `number`, its position among all the corpus's units;
    - `texts`, the unit's rows in the corpus, and `year`, their mean year;
    - `witness`, a number that one author or one work has in every group;
    - `stratum`, a number that units share if their texts span the same strata;
    - `rank` and `run_on_rank`, which order the units by their counts, so that no seeded draw
      depends on a name;
    - the corpus's counts, added up;
    - any other column of the corpus, as the value that is typical of the unit's symbols.
    """

    corpus: Corpus

    @cached_property
    def by_group(self) -> dict[str, Self]:
        """The units of each group that has any, by the group's name."""
        names, groups = _categories(self["group"])
        return {name: self.take(groups == number) for number, name in enumerate(names.tolist())}

    @cached_property
    def main_groups(self) -> dict[str, Self]:
        """The same, but of very many groups only those with most symbols."""
        sizes = {
            name: (-own["size"].sum(), own["rank"].min()) for name, own in self.by_group.items()
        }
        largest = sorted(sizes, key=sizes.__getitem__)[:MOST_PAIRED_GROUPS]
        return {name: self.by_group[name] for name in sorted(largest)}

    @cached_property
    def rows(self) -> Ints:
        """The rows in the corpus of all the units' texts, unit after unit."""
        return np.concatenate([np.zeros(0, np.int64), *self["texts"]])

    @cached_property
    def owners(self) -> Ints:
        """For each text of the corpus, the position of its unit here, or -1."""
        owners = np.full(len(self.corpus), -1)
        owners[self.rows] = np.repeat(np.arange(self.size), [len(own) for own in self["texts"]])
        return owners

    def add_up(self, by_text: Array) -> Array:
        """From rows for the corpus's texts to the sum of those of each unit."""
        return sum_rows(by_text, self.owners, self.size)

    def mean(self, by_text: Floats) -> Floats:
        """Each unit's mean over those of its texts whose number is known; NaN if none is."""
        known = self.add_up(np.isfinite(by_text) * 1.0)
        return np.asarray(self.add_up(np.nan_to_num(by_text)) / np.where(known, known, np.nan))

    def at_most(self, count: int) -> Self:
        """All the units or, if they are more, so many of them, whatever their names."""
        if self.size <= count:
            return self
        # A fixed shuffle, since the order of the counts goes with the texts' lengths.
        chosen = np.random.default_rng(0).permutation(np.argsort(self["rank"], kind="stable"))
        return self.take(np.sort(chosen[:count]))

    def longest(self, count: int) -> Self:
        """So many of each group's longest units, in an order that their names do not decide."""
        groups = _categories(self["group"])[1]
        order = np.lexsort((self["rank"], -self["size"], groups))
        return self.take(
            order[np.arange(self.size) - groups[order].searchsorted(groups[order]) < count]
        )

    @property
    def is_long_enough(self) -> Bools:
        """For each unit, whether it is not far shorter than the middle one."""
        sizes = np.sort(self["size"])
        return np.asarray(self["size"] * TOO_SHORT >= sizes[len(sizes) // 2 :][:1])

    @property
    def kind(self) -> str:
        """What to call these units: author, text or pair, or unit if they are of several kinds."""
        kinds = set(self["kind"].tolist())
        return str(kinds.pop()) if len(kinds) == 1 else "unit"


@lru_cache(maxsize=8)  # so the analyses of a corpus share its units, and all that those compute
def units_of(corpus: Corpus) -> Units:
    """The units of the studied texts, by group and name; none without three syllables in a row."""
    texts = corpus.studied
    groups, pairs = texts["group"].tolist(), texts["pair"].tolist()
    versions = Counter(pair for pair, _ in set(zip(pairs, groups, strict=True)) if pair)
    keys = [
        (group, pair, "pair")
        if pair in versions and versions[pair] > 1
        else (group, unit or text_id, "author" if unit else "text")
        for group, pair, unit, text_id in zip(
            groups, pairs, texts["unit"], texts["text_id"], strict=True
        )
    ]
    is_counted = np.asarray(texts["run_on"].any(axis=1))
    distinct = sorted({key for key, counted in zip(keys, is_counted, strict=True) if counted})
    numbers = {key: number for number, key in enumerate(distinct)}
    owners = np.full(len(corpus), -1)
    owners[corpus.is_studied] = [numbers.get(key, -1) for key in keys]

    def read(name: str) -> Array:
        if name in ("group", "name", "kind"):
            place = ("group", "name", "kind").index(name)
            return cells(key[place] for key in distinct)
        if name == "number":
            return np.arange(len(distinct))
        if name == "witness":
            return numbered(key if key[2] == "text" else key[1:] for key in distinct)
        if name == "texts":
            order = np.lexsort((_ranks(corpus["triples"]), owners))[np.count_nonzero(owners < 0) :]
            edges = np.searchsorted(owners[order], np.arange(len(distinct) + 1)).tolist()
            return cells(order[a:b] for a, b in pairwise(edges))
        if name == "stratum":
            strata = corpus["stratum"].tolist()
            return numbered(frozenset(map(strata.__getitem__, own)) for own in units["texts"])
        if name in ("rank", "run_on_rank"):
            return _ranks(units["triples" if name == "rank" else "run_on"])
        if name == "year":
            return units.mean(corpus["year"])
        if name in _ADDED_UP:
            return sum_rows(corpus[name], owners, len(distinct))
        return _typical(corpus[name], np.maximum(corpus["size"], 1), owners, len(distinct))

    units = Units(len(distinct), read, corpus)
    return units


def _categories(values: Array) -> tuple[Array, Ints]:
    """The distinct values in order, and each value's position among them."""
    names = sorted(set(values.tolist()))
    places = {name: place for place, name in enumerate(names)}
    return cells(names), np.fromiter(map(places.__getitem__, values), np.int64, len(values))


def _ranks(counts: Array) -> Ints:
    """Each row's place among the distinct rows, in the order of their first counts."""
    seen = np.ascontiguousarray(counts[:, counts.any(axis=0)], ">u8")
    if not seen.size:
        return np.zeros(len(counts), np.int64)
    return np.unique(seen.view(f"S{seen.shape[1] * 8}")[:, 0], return_inverse=True)[1]


def _typical(values: Array, sizes: Ints, owners: Ints, count: int) -> Array:
    """For each owner, the category of most of its symbols, or the mean of a number over them."""
    if values.dtype != object:
        weights = sum_rows(np.isfinite(values) * sizes, owners, count)
        sums = sum_rows(np.nan_to_num(values) * sizes, owners, count)
        return np.asarray(sums / np.where(weights, weights, np.nan)).round(10)
    names, categories = _categories(values)
    known = (values != "") & (owners >= 0)
    keys, places = np.unique((owners * len(names) + categories)[known], return_inverse=True)
    # The last assignment wins: the commonest category and, among equals, the first by name.
    keys = keys[np.lexsort((-keys, np.bincount(places, sizes[known])))]
    typical = np.full(count, "", object)
    for key in keys.tolist():
        typical[key // len(names)] = names[key % len(names)]
    return typical
