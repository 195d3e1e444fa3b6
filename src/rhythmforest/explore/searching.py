"""One search: its matches, and its rate by group and by unit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from rhythmforest.analyses.measures import shown
from rhythmforest.concordance.matches import Match, matches
from rhythmforest.concordance.measures import MEASURES, SUMS, terms
from rhythmforest.concordance.own_measures import OwnMeasure
from rhythmforest.concordance.patterns import names_words
from rhythmforest.concordance.search import (
    ContextQuery,
    Query,
    SearchedText,
    counts,
    page_of,
    query_for,
)
from rhythmforest.concordance.values import Values, owners
from rhythmforest.errors import InputError
from rhythmforest.explore.selection import Selection
from rhythmforest.model import Floats, Ints
from rhythmforest.report.wording import Wording

PER = 1000  # syllables or words, for a rate


@dataclass(frozen=True, eq=False)
class Search:
    """The rate is a standard `measure`, or a share of the matches of `of`, or else per 1,000."""

    selection: Selection
    query: Query
    of: Query | None = None
    measure: str = ""

    @classmethod
    def asked(
        cls, form: Mapping[str, str], selection: Selection, own: Sequence[OwnMeasure], depth: int
    ) -> Self | None:
        """From the search page's fields. None if they ask for nothing."""
        kind, _, name = form.get("pick", "").partition(":")
        if kind in ("context", "run-on"):
            return cls(selection, ContextQuery(name, depth, run_on=kind == "run-on"))
        if name in MEASURES:
            return cls(selection, query_for(MEASURES[name].examples), measure=name)
        if name:
            picked = {measure.name: measure for measure in own}.get(name)
            if picked is None:
                raise InputError(f"The study has no measure “{name}”. Pick one from the list.")
            pattern, of, words = picked.count, picked.of, picked.words
        else:
            pattern, of = form.get("pattern", "").strip(), form.get("of", "").strip()
            words = names_words(pattern) or names_words(of)
            if of and names_words(pattern) != names_words(of) and re.search("[0-4]", pattern + of):
                raise InputError("The two patterns must be both over codes or both over words.")
        if not pattern:
            return None
        return cls(selection, query_for(pattern, words), query_for(of, words) if of else None)

    @cached_property
    def counts(self) -> Ints:
        return counts(self.query, self.selection.searched)

    def page(self, start: int, stop: int) -> Iterator[tuple[SearchedText, Match]]:
        for number, part in page_of(self.counts, start, stop):
            text = self.selection.searched[number]
            yield from ((text, match) for match in matches(self.query, text, part))

    @cached_property
    def unit_rates(self) -> pd.DataFrame:
        """A row for each unit that has something to measure. `kind` is the column that names it."""
        units = self.selection.units
        members = owners(self.selection.texts, [unit.texts for unit in units])
        above, below = (term[:, None] for term in self._terms())
        pooled = Values(["rate"], above, below).pooled(members, len(units))
        columns = pooled.columns(
            group=[unit.group for unit in units],
            unit=[unit.name for unit in units],
            kind=[unit.kind.replace("text", "text_id") for unit in units],
        )
        rates = pd.DataFrame(columns)
        rates.insert(3, "matches", np.bincount(members + 1, self.counts, len(units) + 1)[1:])
        return rates.dropna().astype({"matches": int})

    @property
    def group_rates(self) -> pd.DataFrame:
        """A group's rate is the mean of its units' rates, as in the study's tables."""
        groups = self.unit_rates.groupby("group", as_index=False)
        return groups.agg(units=("unit", "size"), matches=("matches", "sum"), rate=("rate", "mean"))

    def rate_name(self, wording: Wording) -> str:
        if self.measure:
            return shown.label(self.measure, wording).replace("%", "share")
        return (
            "Share"
            if self.of
            else f"Per {PER:,} {'words' if self.query.over_words else 'syllables'}"
        )

    def explanation(self, wording: Wording) -> str:
        if self.measure:
            return f"The matches are those of the pattern {MEASURES[self.measure].examples}."
        if isinstance(self.query, ContextQuery):
            how = "with sentence ends deleted" if self.query.run_on else "as the forests count it"
            return (
                f"The context {self.query.context}, {how}: {wording.describe(self.query.context)}."
            )
        return ""

    def _terms(self) -> tuple[Floats, Floats]:
        searched, sums = self.selection.searched, self.selection.sums
        if self.measure:
            column = list(MEASURES).index(self.measure)
            above, below = terms(sums)
            return above[:, column], below[:, column]
        sizes: Floats
        if self.of:
            sizes = counts(self.of, searched).astype(float)
        elif self.query.over_words:
            sizes = np.array([len(text.words.ids) if text.words else 0 for text in searched]) / PER
        else:
            sizes = sums[:, SUMS.index("syllables")] / PER
        return self.counts.astype(float), sizes
