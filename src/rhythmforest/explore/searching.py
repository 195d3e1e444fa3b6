"""One search: its matches, and its rate by group and by unit, as the report would give it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from rhythmforest.analyses.measures import shown
from rhythmforest.concordance.matches import Match, matches
from rhythmforest.concordance.measures import MEASURES, SUMS, ratios, terms
from rhythmforest.concordance.search import (
    ContextQuery,
    Query,
    SearchedText,
    counts,
    page_of,
    query_for,
)
from rhythmforest.explore.asking import Question
from rhythmforest.explore.selection import Selection
from rhythmforest.model import RHYTHM, Floats, Ints
from rhythmforest.report.wording import Wording

PER = 1000  # syllables or words, for a rate that is no share


@dataclass(frozen=True, eq=False)
class Search:
    """A question put to some texts, whose forests have this `depth`."""

    selection: Selection
    question: Question
    depth: int

    @cached_property
    def query(self) -> Query:
        """What finds the matches."""
        kind, pattern = self.question.kind, self.question.pattern
        if kind in ("codes", "words"):
            return query_for(pattern, kind == "words")
        return ContextQuery(pattern, self.depth, run_on=kind != "context")

    @cached_property
    def counts(self) -> Ints:
        """The number of matches in each text."""
        if self.question.kind == "rate":
            return self.selection.triples[:, RHYTHM.encode(self.question.pattern)]
        return counts(self.query, self.selection.searched)

    def page(self, start: int, stop: int) -> Iterator[tuple[SearchedText, Match]]:
        """Matches `start` to `stop` of all, each with its text."""
        for number, part in page_of(self.counts, start, stop):
            text = self.selection.searched[number]
            yield from ((text, match) for match in matches(self.query, text, part))

    @cached_property
    def _by_unit(self) -> Floats:
        above, below = map(self.selection.by_unit, self._terms())
        return ratios(above, below)

    def _terms(self) -> tuple[Floats | Ints, Floats | Ints]:
        """Each text's numerator and denominator."""
        question, searched, sums = self.question, self.selection.searched, self.selection.sums
        if question.measure in MEASURES:
            above, below = (own[:, list(MEASURES).index(question.measure)] for own in terms(sums))
            return above, below
        if question.kind == "rate":
            first = RHYTHM.encode(f"{question.pattern[:2]}0")
            return self.counts, self.selection.triples[:, first : first + RHYTHM.size].sum(axis=1)
        if question.of:
            return self.counts, counts(query_for(question.of, self.query.over_words), searched)
        if self.query.over_words:
            return self.counts, np.array(
                [len(t.words.ids) if t.words else 0 for t in searched]
            ) / PER
        return self.counts, sums[:, SUMS.index("syllables")] / PER

    @cached_property
    def unit_rates(self) -> pd.DataFrame:
        """The `matches` and the `rate` of each unit that has something to measure."""
        found = self.selection.by_unit(self.counts).astype(int)
        return self.selection.unit_names.assign(matches=found, rate=self._by_unit).dropna()

    @cached_property
    def group_rates(self) -> pd.DataFrame:
        """Each group's `units`, `matches`, their `mean` rate, and the `rate` that the report has.

        The two differ where the report tests two groups within strata or pairs.
        """
        groups = self.unit_rates.groupby("group", as_index=False)
        rates = groups.agg(
            units=("unit", "size"), matches=("matches", "sum"), mean=("rate", "mean")
        )
        is_reported = self.question.measure or self.question.kind == "rate"
        tested = self.selection.tested_means(self._by_unit) if is_reported else {}
        return rates.assign(rate=rates["group"].map(tested).fillna(rates["mean"]))

    @property
    def following(self) -> list["Search"]:
        """For two or three syllables, the report's rates of each symbol after the first two."""
        question = self.question
        if question.measure or not (question.pattern.isdigit() and len(question.pattern) in (2, 3)):
            return []
        rates = reported_rates(self.selection).get(question.pattern[:2], [])
        return [Search(self.selection, Question("rate", rate), self.depth) for rate in rates]

    def rate_name(self, wording: Wording) -> str:
        """What the rate is, to head its column."""
        if self.question.measure:
            return shown.label(self.question.measure, wording).removesuffix(" (%)")
        is_share = self.question.of or self.question.kind == "rate"
        over = "words" if self.query.over_words else "syllables"
        return wording.say("rate.share" if is_share else f"rate.{over}", count=PER)

    def amount(self, rate: float, wording: Wording) -> str:
        """A rate in the report's unit, and with its digits."""
        if self.question.kind == "rate":
            return wording.percent(rate, 1)
        if self.question.measure or self.question.of:
            return shown.amount(self.question.measure, rate, wording)
        return wording.number(rate, 2)


def reported_rates(selection: Selection) -> dict[str, list[str]]:
    """The report's rates, as three symbols, by their first two: those that allow a choice."""
    rates: dict[str, list[str]] = {}
    for code in np.flatnonzero(selection.triples.any(axis=0)).tolist():
        triple = RHYTHM.decode(code, 3)
        rates.setdefault(triple[:2], []).append(triple)
    return {context: own for context, own in rates.items() if len(own) > 1}
