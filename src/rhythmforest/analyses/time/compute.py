"""Whether the texts change with time or another number: steadily, at one date, or by period."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from rhythmforest.concordance.measures import SUMS, ratios
from rhythmforest.model import Floats
from rhythmforest.model.special import log_sum
from rhythmforest.readers import parse_numbers
from rhythmforest.stats.confounds import find_confounds, flagged_traits, groups_are_periods
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.counting import frequencies
from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.posterior import JointPosterior
from rhythmforest.stats.shuffles import Z_95, p_value_of
from rhythmforest.stats.units import Units, units_of
from rhythmforest.stats.verdict import adjusted, run_test
from rhythmforest.stats.welch import student_t
from rhythmforest.tables import Row, Tables, as_rows

CENTURY = 100
FEWEST_A_SIDE = 3
MOST_DATES = 40
CREDIBLE = 0.95
MOST_DATED = 5000  # units among which a change point is sought
MOST_LABELS, FEWEST_SHUFFLES = 10_000_000, 499  # very many units are shuffled fewer times
CHUNK_ROWS, CHUNK_CELLS = 3000, 10_000_000  # labellings at a time, and the numbers in them
_SLOPES = ("effect", "effect_low", "effect_high", "chance", "chance_95")
_LENGTH = ("syllables", "words")


def test_trend(
    corpus: Corpus, trend_columns: list[str], date_column: str, seed: int, permutations: int
) -> Tables:
    """Numbers are shuffled among the units of one group and stratum.

    If the groups are periods, a change lies between them. Then each variety that spans several
    is one group, and the other texts take no part.
    """
    texts, nearness, spanning = corpus.studied, [], set()
    affordable = max(MOST_LABELS // max(len(units_of(corpus)), 1), FEWEST_SHUFFLES)
    permutations = min(permutations, affordable)
    if groups_are_periods(corpus):
        nearness, varieties = list(_nearness(units_of(corpus))), texts.value("variety")
        periods = Counter(variety for variety, _ in {*zip(varieties, texts["group"], strict=True)})
        spanning = {variety for variety, count in periods.items() if count > 1}
        is_kept = np.array([variety in spanning or not spanning for variety in varieties], bool)
        texts = texts.assign({"group": np.where(varieties, varieties, "?")}).take(is_kept)
    dated = {column: _dated(texts, column) for column in ["year", *trend_columns]}
    changing = _each_witness_once(dated[date_column]).at_most(MOST_DATED)
    design = Design.along(changing, changing["year"], permutations, seed)
    dates = change_points(design) if design else []
    among = ", ".join(sorted(spanning)) * (len(texts) < len(corpus.studied))
    return {
        "trend": [
            row | {"column": column, "varieties": among}
            for column, units in dated.items()
            for row in _trends(units, column, column in ("year", date_column), permutations, seed)
        ],
        "change_points": [row | {"column": date_column} for row in dates],
        "nearness": nearness,
    }


def _dated(texts: Corpus, column: str) -> Units:
    """The units of the texts that have a number in this column. Their `year` is its mean."""
    known = texts.take(texts.value(column) != "")
    numbers = parse_numbers(set(known.value(column).tolist()))
    years = np.array([numbers[cell] for cell in known.value(column)], np.float64)
    return units_of(known.assign({"year": years}))


def _each_witness_once(units: Units) -> Units:
    """An author or a work in several groups is one witness, taken where most was written."""
    order = np.lexsort((-units["rank"], -units["size"]))
    return units.take(np.sort(order[np.unique(units["witness"][order], return_index=True)[1]]))


def _trends(
    units: Units, column: str, is_date: bool, permutations: int, seed: int
) -> Iterator[Row]:
    """A row for all groups together; then, if there are several, one for each."""
    parts = {"": _each_witness_once(units)} | (units.main_groups if len(units.by_group) > 1 else {})
    found = {g: Design.along(own, own["year"], permutations, seed) for g, own in parts.items()}
    designs = {name: design for name, design in found.items() if design and found[""]}
    outcomes = [run_test(design)[0] for design in designs.values()]
    outcomes[1:] = adjusted(outcomes[1:])
    for (name, design), outcome in zip(designs.items(), outcomes, strict=True):
        years, contrast = units.corpus["year"][design.units.rows], design.contrasts[:, 0]
        lengths = ratios(*(design.units["measure_sums"][:, SUMS.index(n)] for n in _LENGTH))
        slopes = {key: getattr(outcome, key) for key in _SLOPES}
        slopes["length_slope"] = contrast @ np.nan_to_num(lengths) / (contrast @ contrast)
        yield {
            **outcome.cells(),
            **{key: slope * (CENTURY if is_date else 1) for key, slope in slopes.items()},
            **({"first_year": years.min(), "last_year": years.max()} if is_date else {}),
            "group": name,
            "units": len(design.units),
            "confounded_with": _confounds(design, column),
        }


def _confounds(design: Design, column: str) -> str:
    """What else sets the units above their block's mean apart from those below."""
    sides, shuffles = (design.contrasts[:, 0] > 0) * 1, design.shuffles
    halved = Design.of(design.units, sides, shuffles.permutations, shuffles.seed)
    return flagged_traits(find_confounds(halved, {column, "year"}))


def change_points(design: Design) -> list[Row]:
    """A row for each date at which the texts may have changed: that of the first later unit.

    A date's posterior is proportional to the joint forest's odds B between the earlier and the
    later units. The p-value is that of the mean B, when the dates are shuffled.
    """
    assert design.numbers is not None
    dates, count = design.numbers, len(design.units)
    earlier = np.cumsum([0, *np.bincount(design.shuffles.labels)[:-1]])
    cuts = np.flatnonzero((earlier >= FEWEST_A_SIDE) & (count - earlier >= FEWEST_A_SIDE))
    if not len(cuts):
        return []
    cuts = cuts[np.linspace(0, len(cuts) - 1, min(len(cuts), MOST_DATES)).round().astype(int)]
    design = design.affordable(cost=4)  # each shuffle weighs the whole forest at every date
    rows = max(min(CHUNK_ROWS, CHUNK_CELLS // count) // len(cuts), 1)
    batches = []
    for labels in design.shuffles.chunks(rows=rows):
        later = (labels[:, None] >= cuts[:, None]).reshape(-1, count).astype(np.float64)
        batches.append(JointPosterior(design.forest, later, design.shuffles).log_odds)
    log_odds = np.concatenate(batches).reshape(-1, len(cuts))
    totals = log_sum(log_odds)
    posterior = np.exp(log_odds[0] - totals[0]).round(10)
    likelier = (posterior * (posterior > posterior[:, None])).sum(axis=1)
    table = {
        "date": dates[cuts],
        "posterior": posterior,
        "credible": likelier < CREDIBLE,
        "previous_date": dates[cuts - 1],
        "units_before": earlier[cuts],
        "units_after": count - earlier[cuts],
    }
    mean_odds = (totals[0] - np.log(len(cuts))).round(6)
    p_value = max(p_value_of(totals.round(7)), design.smallest_p)
    return as_rows(table, log_odds=mean_odds, p_value=p_value)


def _nearness(units: Units) -> Iterator[Row]:
    """For every two later periods, how much nearer the first lies to the earliest period."""
    groups = {name: own for name, own in units.main_groups.items() if len(own) >= FEWEST_A_SIDE}
    dated = {name: own["year"] for name, own in groups.items() if np.isfinite(own["year"]).any()}
    if len(dated) < max(len(groups), 3):
        return
    earliest = min(dated, key=lambda name: np.nanmean(dated[name]))
    for a, b in combinations(sorted(groups.keys() - {earliest}), 2):
        shares = [frequencies(groups[name]["run_on"]) for name in (earliest, a, b)]
        row = nearness(*shares)
        nearer = a if row["low"] > 0 else b if row["high"] < 0 else ""
        yield row | {"earliest": earliest, "group_a": a, "group_b": b, "nearer": nearer}


def nearness(yardstick: Floats, a: Floats, b: Floats) -> Row:
    """B's distance from a yardstick minus A's, from each group's frequencies (unit, triple).

    The 95% interval is Student's, with the variance that leaving out each unit in turn shows.
    """

    def distances(means: list[Floats]) -> list[Floats]:
        return [np.abs(mean - means[0]).sum(axis=-1) / 2 for mean in means[1:]]

    groups = [yardstick, a, b]
    means, variances = [group.mean(axis=0) for group in groups], []
    for place, group in enumerate(groups):
        without_each = (group.sum(axis=0) - group) / (len(group) - 1)
        first, second = distances([*means[:place], without_each, *means[place + 1 :]])
        variances.append((len(group) - 1) * np.var(second - first))
    squares = sum(v**2 / (len(group) - 1) for v, group in zip(variances, groups, strict=True))
    freedom = max(sum(variances) ** 2 / max(squares, 1e-300), 1)
    margin = float(student_t(Z_95**2, freedom) * np.sqrt(sum(variances)))
    first, second = distances(means)
    gap = float(second - first)
    row: Row = {"distance_a": first, "distance_b": second, "difference": gap}
    row |= {"low": gap - margin, "high": gap + margin}
    return {name: round(float(value), 9) for name, value in row.items()}
