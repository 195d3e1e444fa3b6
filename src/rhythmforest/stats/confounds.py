"""Traits of the texts that go with the groups, and so might explain a difference."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rhythmforest.model import Array, Floats
from rhythmforest.stats.corpus import METADATA, Corpus
from rhythmforest.stats.design import Design, member_sums
from rhythmforest.stats.shuffles import p_value_of, significant
from rhythmforest.stats.units import Units

# The columns of a corpus that are checked: what the reader and the coder noted, and the metadata.
NOTED_TRAITS = ("year", "format", "coding", "dialogue_share", "restored_share", "guessed_share")
RECORDED_TRAITS = ("variety", "source", "genre", "edition")
NOTABLE_STRENGTH = 0.3
NOTABLE_SHARE = 0.001  # of words: a tenth of the difference that is sought
NOTABLE_DIALOGUE = 0.05  # dialogue lies 20% from narration, so this moves a text by 1%
NOTABLE_LENGTH_RATIO = 2
MAX_CATEGORIES = 50
# Groups are periods if their column is called so, or if their names hold years.
TIME_COLUMN = re.compile(
    r"(per[ií]odo?|year|ano|dat[ea]|decade|d[ée]cada|century|s[ée]culo|era|epoch|[ée]poca|stage)s?",
    re.I,
)
YEAR_IN_NAME = re.compile(r"(?<!\d)(1\d|20)\d\d(?!\d)")


@dataclass(frozen=True)
class Confound:
    """One trait in two groups. `value_a` and `value_b` are the medians, or the commonest."""

    trait: str
    kind: str
    value_a: str | float
    value_b: str | float
    units_a: int
    units_b: int
    separated: bool
    notable: bool  # the groups are far enough apart in it to matter
    strength: float = 0.0
    p_value: float = 1.0

    @property
    def flagged(self) -> bool:
        """Whether the study cannot tell this trait from the groups."""
        associated = significant(self.p_value) and self.strength >= NOTABLE_STRENGTH
        return self.notable and (self.separated or associated)


def groups_are_periods(corpus: Corpus) -> bool:
    """Whether the groups are stretches of time, by the name of their column or their own."""
    names = set(corpus.studied["group"].tolist())
    return bool(TIME_COLUMN.fullmatch(corpus.group_by)) or all(map(YEAR_IN_NAME.search, names))


def defining_traits(corpus: Corpus) -> set[str]:
    """The traits that the groups are made of, which are no confounds of them."""
    defining = {corpus.group_by}
    if groups_are_periods(corpus):
        defining.add("year")
    if set(corpus.studied["group"].tolist()) & set(corpus.studied.value("variety").tolist()):
        defining.add("variety")  # as when the stages of a history end in two varieties
    if corpus.group_by == "passage":
        defining.add("dialogue_share")
    return defining


def find_confounds(design: Design, defining: Collection[str] = ()) -> list[Confound]:
    """Every trait that varies among the units of two groups, but for those that define them."""
    found, scores = [], []
    for name, values in sorted(_traits(design.units)):
        is_category = values.dtype == object
        known = values != "" if is_category else np.isfinite(values)
        a, b = (values[known & (design.in_a == side)] for side in (1, 0))
        kinds = len(set(values[known].tolist()))
        # Nearly a name for each unit, like a title, would separate any groups.
        is_a_name = is_category and kinds > max(2, known.sum() / 2)
        if len(a) and len(b) and kinds > 1 and not is_a_name and name not in defining:
            found.append(_category(name, a, b) if is_category else _number(name, a, b))
            scores.append(_indicators(values) if is_category else _ranks(values))
    tests = _tests(design.affordable(), scores) if found else []
    return [replace(c, strength=s, p_value=p) for c, (s, p) in zip(found, tests, strict=True)]


def flagged_traits(confounds: Iterable[Confound]) -> str:
    """The flagged traits' names. The coding comes first, since it can undo any comparison."""
    names = [confound.trait for confound in confounds if confound.flagged]
    return ", ".join(sorted(names, key=lambda name: name != "coding"))


def _traits(units: Units) -> Iterator[tuple[str, Array]]:
    yield "length", units["size"].astype(np.float64)
    # Pairs count as independent even if one translator made all of a group's versions.
    yield "author", np.where(units["kind"] == "pair", units["unit"], "")
    columns = {name: name for name in NOTED_TRAITS} | {n: METADATA + n for n in RECORDED_TRAITS}
    yield from ((name, units[each]) for name, each in columns.items() if each in units.corpus.names)


def _by_frequency(values: Array) -> list[str]:
    counts = Counter(filter(None, values.tolist()))
    return sorted(counts, key=lambda category: (-counts[category], category))


def _category(name: str, a: Array, b: Array) -> Confound:
    first, second = _by_frequency(a), _by_frequency(b)
    separated = not {*first} & {*second}
    return Confound(name, "category", first[0], second[0], len(a), len(b), separated, True)


def _number(name: str, a: Floats, b: Floats) -> Confound:
    # Any two single numbers are apart, and two pairs are in one case out of three.
    are_enough = min(len(a), len(b)) >= 2 and len(a) + len(b) >= 5
    separated = are_enough and bool(a.max() < b.min() or b.max() < a.min())
    medians, notable = (float(np.median(a)), float(np.median(b))), True
    if name == "length":
        notable = max(medians) >= NOTABLE_LENGTH_RATIO * min(medians)
    elif name.endswith("_share"):
        least = NOTABLE_DIALOGUE if name == "dialogue_share" else NOTABLE_SHARE
        notable = bool(abs(a.mean() - b.mean()) >= least)
    return Confound(name, "number", *medians, len(a), len(b), separated, notable)


def _indicators(values: Array) -> Floats:
    """A column for each category, scaled so that squared sums add up to Pearson's chi-square."""
    columns = (values[:, None] == np.array(_by_frequency(values)[:MAX_CATEGORIES], object)) * 1.0
    columns /= np.sqrt(columns.sum(axis=0))
    columns[values == ""] = np.nan
    return np.asarray(columns)


def _ranks(numbers: Floats) -> Floats:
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
    sums = np.vstack([member_sums(labels, residuals)[0] for labels in design.shuffles.chunks()])
    statistics = np.add.reduceat(sums**2, starts, axis=1)
    first, second = design.in_a @ known[:, starts], (1 - design.in_a) @ known[:, starts]
    strengths = np.sqrt(statistics[0] * (first + second) / (first * second)).clip(max=1).round(10)
    return list(zip(strengths.tolist(), map(p_value_of, statistics.T), strict=True))
