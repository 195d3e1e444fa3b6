"""Traits of the texts that go with the groups, and so might explain a difference."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import isfinite
from statistics import median

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import p_value_of, significant
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit

FEWEST_PERMUTATIONS, MOST_PERMUTATIONS = 499, 1999
NOTABLE_STRENGTH = 0.3
NOTABLE_SHARE = 0.001  # of words: a tenth of the difference that is sought
NOTABLE_DIALOGUE = 0.05  # dialogue lies 20% from narration, so this moves a text by 1%
NOTABLE_LENGTH_RATIO = 2
MAX_CATEGORIES = 50
# Groups are periods if their column is called so, or if their names hold years.
TIME_COLUMN = re.compile(
    r"(per[ií]odo?|year|ano|dat[ea]|decade|d[ée]cada|century|s[ée]culo|era|epoch|[ée]poca)s?", re.I
)
YEAR_IN_NAME = re.compile(r"(?<!\d)(1\d|20)\d\d(?!\d)")

Value = str | float


@dataclass(frozen=True)
class Confound:
    """One trait in two groups. `value_a` and `value_b` are the medians, or the commonest."""

    trait: str
    kind: str
    value_a: Value
    value_b: Value
    units_a: int
    units_b: int
    separated: bool
    notable: bool  # the groups are far enough apart in it to matter
    strength: float = 0.0
    p_value: float = 1.0

    @property
    def flagged(self) -> bool:
        associated = significant(self.p_value) and self.strength >= NOTABLE_STRENGTH
        return self.notable and (self.separated or associated)


def defining_traits(corpus: Corpus) -> set[str]:
    """The traits that the groups are made of, which are no confounds of them."""
    names = {text.group for text in corpus.texts}
    defining = {corpus.group_by}
    if TIME_COLUMN.fullmatch(corpus.group_by) or all(map(YEAR_IN_NAME.search, names)):
        defining.add("year")
    if corpus.group_by == "passage":
        defining.add("dialogue_share")
    return defining


def find_confounds(design: Design, defining: Collection[str] = ()) -> list[Confound]:
    """Every trait that varies, but for those that define the groups."""
    traits, in_a = [_traits(unit) for unit in design.units], design.in_a.tolist()
    found, scores = [], []
    for name in sorted({name for known in traits for name in known} - set(defining)):
        values = [known.get(name) for known in traits]
        is_category = any(isinstance(value, str) for value in values)
        if is_category:
            values = [None if value is None else str(value) for value in values]
        a, b = (
            [v for v, own in zip(values, in_a, strict=True) if own == side and v is not None]
            for side in (1, 0)
        )
        kinds = len({*a, *b})
        # Nearly a name for each unit, like a title, would separate any groups.
        if a and b and kinds > 1 and not (is_category and kinds > max(2, len([*a, *b]) / 2)):
            found.append(_category(name, a, b) if is_category else _number(name, a, b))
            scores.append(_indicators(values) if is_category else _ranks(values))
    tests = (
        _tests(design.at_most(MOST_PERMUTATIONS).affordable(FEWEST_PERMUTATIONS), scores)
        if found
        else []
    )
    return [replace(c, strength=s, p_value=p) for c, (s, p) in zip(found, tests, strict=True)]


def flagged_traits(confounds: Iterable[Confound]) -> str:
    """The coding comes first: texts coded in different ways cannot be compared at all."""
    names = [confound.trait for confound in confounds if confound.flagged]
    return ", ".join(sorted(names, key=lambda name: name != "coding"))


def _traits(unit: Unit) -> dict[str, Value]:
    """For each trait, the category of most of the unit's symbols, or the mean over them."""
    traits = _text_traits(unit.texts[0], unit)
    if len(unit.texts) > 1:
        known: dict[str, list[tuple[Value, int]]] = defaultdict(list)
        for text in unit.texts:
            for name, value in _text_traits(text, unit).items():
                known[name].append((value, max(text.n, 1)))
        traits = {name: _typical(weighted) for name, weighted in known.items()}
    return {"length": float(unit.n)} | ({} if unit.year is None else {"year": unit.year}) | traits


def _text_traits(text: Text, unit: Unit) -> dict[str, Value]:
    """Pairs count as independent even if one translator made all of a group's versions."""
    author = text.author if unit.pair else ""
    traits = {"variety": text.columns.get("variety", ""), "author": author, **text.traits}
    return {name: v for name, v in traits.items() if (v if isinstance(v, str) else isfinite(v))}


def _typical(weighted: Sequence[tuple[Value, int]]) -> Value:
    if len(weighted) == 1:
        return weighted[0][0]
    if any(isinstance(value, str) for value, _ in weighted):
        symbols: Counter[str] = Counter()
        for value, n in weighted:
            symbols[str(value)] += n
        return _by_frequency(symbols)[0]
    return round(sum(float(v) * n for v, n in weighted) / sum(n for _, n in weighted), 10)


def _by_frequency(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda category: (-counts[category], category))


def _category(name: str, a: Sequence[Value], b: Sequence[Value]) -> Confound:
    value_a, value_b = (_by_frequency(Counter(map(str, side)))[0] for side in (a, b))
    return Confound(name, "category", value_a, value_b, len(a), len(b), not {*a} & {*b}, True)


def _number(name: str, a: Sequence[Value], b: Sequence[Value]) -> Confound:
    first, second = sorted(map(float, a)), sorted(map(float, b))
    lower, upper = sorted([first, second])
    # Any two single numbers are apart, and two pairs are in one case out of three.
    separated = lower[-1] < upper[0] and min(len(a), len(b)) >= 2 and len(a) + len(b) >= 5
    medians, notable = (median(first), median(second)), True
    if name == "length":
        notable = max(medians) >= NOTABLE_LENGTH_RATIO * min(medians)
    elif name.endswith("_share"):
        least = NOTABLE_DIALOGUE if name == "dialogue_share" else NOTABLE_SHARE
        notable = bool(abs(np.mean(first) - np.mean(second)) >= least)
    return Confound(name, "number", *medians, len(a), len(b), separated, notable)


def _indicators(values: Sequence[Value | None]) -> Floats:
    """A column for each category, scaled so that squared sums add up to Pearson's chi-square."""
    kept = _by_frequency(Counter(str(value) for value in values if value is not None))
    columns = (np.array(values, object)[:, None] == np.array(kept[:MAX_CATEGORIES], object)) * 1.0
    columns /= np.sqrt(columns.sum(axis=0))
    columns[[value is None for value in values]] = np.nan
    return np.asarray(columns)


def _ranks(values: Sequence[Value | None]) -> Floats:
    numbers = np.array(values, dtype=float)
    known = ~np.isnan(numbers)
    ordered = np.sort(numbers[known])
    ranks = np.searchsorted(ordered, numbers, "left") + np.searchsorted(ordered, numbers, "right")
    return np.where(known, ranks / ranks[known].std() / np.sqrt(known.sum()), np.nan)[:, None]


def _tests(design: Design, scores: Sequence[Floats]) -> list[tuple[float, float]]:
    """Each trait's strength (Cramér's V, or the correlation of ranks) and p-value, in blocks."""
    starts = np.cumsum([0, *(columns.shape[1] for columns in scores)])[:-1]
    values = np.hstack(scores)
    known = ~np.isnan(values) * 1.0
    residuals = design.shuffles.centred(np.nan_to_num(values), known)
    sums = np.hstack([design.shuffles.sums(batch, residuals)[0] for batch in design.shuffled()])
    statistics = np.add.reduceat(sums**2, starts).T
    first, second = design.in_a @ known[:, starts], (1 - design.in_a) @ known[:, starts]
    strengths = np.sqrt(statistics[0] * (first + second) / (first * second)).clip(max=1).round(10)
    return list(zip(strengths.tolist(), map(p_value_of, statistics.T), strict=True))
