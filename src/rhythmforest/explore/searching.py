"""One search: its matches, and its rate by group and by unit, as the report would give it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rhythmforest.analyses.measures import figures as shown
from rhythmforest.concordance.matches import Match, matches
from rhythmforest.concordance.measures import MEASURES, SUMS, ratios, terms
from rhythmforest.concordance.rewriting import Rewriter, parse_what_if
from rhythmforest.concordance.search import ContextQuery, Query, SearchedText, query_for
from rhythmforest.explore.asking import Question
from rhythmforest.explore.selection import Selection
from rhythmforest.model import RHYTHM, Array, Floats, Ints
from rhythmforest.report.wording import Wording
from rhythmforest.stats.design import pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import Units, units_of
from rhythmforest.study.settings import Settings
from rhythmforest.tables import Row, as_rows

PER = 1000  # syllables or words, for a rate that is no share
_MOST_GROUPS = 4  # whose differences are all given
_SHUFFLES = 99  # the fewest that a design takes; only its means are used


@dataclass(frozen=True, eq=False)
class Search:
    """A question put to some texts of a study that has these `settings`."""

    texts: Selection
    question: Question
    settings: Settings

    @cached_property
    def query(self) -> Query:
        """What finds the matches."""
        kind, pattern = self.question.kind, self.question.pattern
        if kind == "what_if":
            return Rewriter(parse_what_if(self.settings.what_if)[pattern])
        if kind in ("codes", "words"):
            return query_for(pattern, kind == "words")
        return ContextQuery(pattern, self.settings.depth, run_on=kind != "context")

    @cached_property
    def counts(self) -> Ints:
        """The number of matches in each text."""
        if self.question.kind == "rate":
            return self.texts["run_on"][:, RHYTHM.encode(self.question.pattern)]
        return self.query.counts(self.texts["searched"])

    def page(self, start: int, stop: int) -> Iterator[tuple[SearchedText, Match]]:
        """Matches `start` to `stop` of all, each with its text."""
        ends = np.cumsum(self.counts, dtype=np.int64)
        owners = ends.searchsorted(np.arange(start, stop), "right")
        for number, size in zip(*np.unique(owners, return_counts=True), strict=True):
            text, first = self.texts["searched"][number], ends[number] - self.counts[number]
            part = slice(skipped := max(start - first, 0), skipped + size)
            yield from ((text, match) for match in matches(self.query, text, part))

    @cached_property
    def _rates(self) -> Floats:
        """Each unit's rate, or NaN if it has nothing to measure."""
        return ratios(*map(units_of(self.texts).add_up, self._terms()))

    def _terms(self) -> tuple[Array, Array]:
        """Each text's numerator and denominator."""
        question, texts, sums = self.question, self.texts["searched"], self.texts["measure_sums"]
        if question.measure in MEASURES:
            above, below = (own[:, list(MEASURES).index(question.measure)] for own in terms(sums))
            return above, below
        if question.kind == "rate":
            first = RHYTHM.encode(f"{question.pattern[:2]}0")
            return self.counts, self.texts["run_on"][:, first : first + RHYTHM.size].sum(axis=1)
        if question.of:
            return self.counts, query_for(question.of, self.query.over_words).counts(texts)
        if self.query.over_words:
            return self.counts, np.array([len(t.words.ids) if t.words else 0 for t in texts]) / PER
        return self.counts, sums[:, SUMS.index("syllables")] / PER

    @cached_property
    def units(self) -> Units:
        """The units that have something to measure."""
        return units_of(self.texts).take(np.isfinite(self._rates))

    def unit_rates(self, most: int | None = None) -> list[Row]:
        """Each unit's `matches` and `rate`; of more than `most`, those with most matches."""
        units, found = self.units, self.units.add_up(self.counts).astype(int)
        columns = {"group": units["group"], "unit": units["name"], "kind": units["kind"]}
        columns |= {"matches": found, "rate": self._rates[units["number"]]}
        kept = np.sort(np.argsort(-found, kind="stable")[:most])
        return as_rows({name: own[kept].tolist() for name, own in columns.items()})

    @cached_property
    def differences(self) -> list[Row]:
        """For a measure or a rate of the report, each two groups' means within strata and pairs."""
        units = units_of(self.texts)
        if not self.question.is_reported or len(units.by_group) > _MOST_GROUPS:
            return []
        return [
            row | {"a": a, "b": b}
            for a, b, design in pair_designs(units, _SHUFFLES, 0)
            for row in mean_differences(design, self._rates[design.units["number"], None])
        ]

    @cached_property
    def plain_means(self) -> dict[str, float]:
        """Each group's mean rate over its units."""
        groups = self.units.by_group.items()
        return {name: float(self._rates[own["number"]].mean()) for name, own in groups}

    @property
    def means(self) -> dict[str, float]:
        """Each group's rate as the report has it: of two groups, their means in the test."""
        tested = self.differences if len(self.plain_means) == 2 else []
        return self.plain_means | {row[x]: row[f"mean_{x}"] for row in tested for x in "ab"}

    @property
    def group_rates(self) -> list[Row]:
        """Each group's number of `units` and of `matches`, and its `rate`."""
        means = self.means
        return [
            {"group": name, "units": len(own), "matches": found, "rate": means[name]}
            for name, own in self.units.by_group.items()
            for found in [int(self.counts[own.rows].sum())]
        ]

    @property
    def following(self) -> list["Search"]:
        """For two or three syllables, the report's rates of each symbol after the first two."""
        question = self.question
        if question.kind in ("words", "what_if") or question.measure or len(question.pattern) > 3:
            return []
        rates = reported_rates(self.texts).get(question.pattern[:2], [])
        return [replace(self, question=Question("rate", rate)) for rate in rates]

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
            return wording.percent(min(max(rate, 0), 1), 1)
        if self.question.measure or self.question.of:
            return shown.amount(self.question.measure, rate, wording)
        return wording.number(rate, 2)

    def difference(self, value: float, wording: Wording) -> str:
        """A difference of two groups. That of two shares is in percentage points."""
        if not shown.is_share(self.question.measure):
            return wording.number(value, 3, signed=True)
        return wording.say("rate.points", value=wording.number(100 * value, 2, signed=True))


def reported_rates(texts: Selection) -> dict[str, list[str]]:
    """The report's rates, as three symbols, by their first two: those that allow a choice."""
    rates: dict[str, list[str]] = {}
    for code in np.flatnonzero(texts["run_on"].any(axis=0)).tolist():
        triple = RHYTHM.decode(code, 3)
        rates.setdefault(triple[:2], []).append(triple)
    return {context: own for context, own in rates.items() if len(own) > 1}
