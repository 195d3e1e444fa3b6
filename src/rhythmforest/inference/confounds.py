"""Traits of the texts that go with the groups, and so might explain a difference."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from statistics import median

import numpy as np

from rhythmforest.inference.design import Design
from rhythmforest.stats.shuffles import LEVEL, share_reaching
from rhythmforest.inference.tables import Row, row
from rhythmforest.stats.units import Unit
from rhythmforest.model.symbols import SENTENCE_END, Floats

PERMUTATIONS = 1999
NOTABLE_STRENGTH = 0.3
NOTABLE_SHARE = 0.001  # of words: a tenth of the difference that is sought
NOTABLE_RATIOS = {"length": 2, "sentence_length": 1.15}
MAX_CATEGORIES = 50

Value = str | float


def confound_rows(design: Design, pair: Row) -> list[Row]:
    traits = [_traits(unit) for unit in design.units]
    in_a = design.members[:, 0 if design.sign > 0 else 1] > 0
    found = []
    for name in sorted({name for known in traits for name in known}):
        values = [known.get(name) for known in traits]
        if any(isinstance(value, str) for value in values):
            values = [None if value is None else str(value) for value in values]
        a, b = (
            [value for value, own in zip(values, side, strict=True) if own and value is not None]
            for side in (in_a, ~in_a)
        )
        names_groups = (set(a), set(b)) == ({pair["group_a"]}, {pair["group_b"]})
        if a and b and len({*a, *b}) > 1 and not names_groups:
            describe = _category if isinstance(a[0], str) else _number
            if described := describe(name, values, a, b):
                found.append((name, len(a), len(b), *described))
    tests = _tests(design, [columns for *_, columns in found])
    rows = []
    for (name, units_a, units_b, cells, _), (strength, p_value) in zip(found, tests, strict=True):
        associated = p_value <= LEVEL and strength >= NOTABLE_STRENGTH
        cells |= {"trait": name, "units_a": units_a, "units_b": units_b, "p_value": p_value}
        cells["flagged"] = cells["notable"] and (cells["separated"] or associated)
        rows.append(row("confounds", **pair, **cells, strength=strength))
    return rows


def flagged_traits(rows: Sequence[Row]) -> str:
    return ", ".join(found["trait"] for found in rows if found["flagged"])


def _traits(unit: Unit) -> dict[str, Value]:
    """For each trait, the category of most of the unit's symbols, or the mean over them."""
    known: dict[str, list[tuple[Value, int]]] = {}
    for text in unit.texts:
        for name, value in text.traits.items():
            if value if isinstance(value, str) else value is not None and isfinite(value):
                known.setdefault(name, []).append((value, max(text.n, 1)))
    traits: dict[str, Value] = {"length": float(unit.n)}
    # In symbols. It is the editor's punctuation as much as the author's.
    if sentences := int(unit.triples[SENTENCE_END::5].sum()):
        traits["sentence_length"] = round(unit.n / sentences, 10)
    if unit.year is not None:
        traits["year"] = unit.year
    for name, weighted in known.items():
        if any(isinstance(value, str) for value, _ in weighted):
            symbols: Counter[str] = Counter()
            for value, n in weighted:
                symbols[str(value)] += n
            traits[name] = _commonest(symbols)
        else:
            total = sum(float(value) * n for value, n in weighted)
            traits[name] = round(total / sum(n for _, n in weighted), 10)
    return traits


def _commonest(counts: Counter[str]) -> str:
    return min(counts, key=lambda category: (-counts[category], category))


def _category(
    name: str, values: Sequence[Value | None], a: Sequence[Value], b: Sequence[Value]
) -> tuple[Row, Floats] | None:
    counts = Counter(map(str, [*a, *b]))
    if len(counts) > max(2, counts.total() / 2):
        return None  # nearly a name for each unit, like a title: it separates any groups
    kept = sorted(counts, key=lambda category: (-counts[category], category))[:MAX_CATEGORIES]
    # Scaled so that squared sums add up to Pearson's chi-square.
    columns = np.array([[value == category for category in kept] for value in values], dtype=float)
    columns /= np.sqrt(columns.sum(axis=0))
    columns[[value is None for value in values]] = np.nan
    cells = {
        "kind": "category",
        "value_a": _commonest(Counter(map(str, a))),
        "value_b": _commonest(Counter(map(str, b))),
        "separated": not set(a) & set(b),
        "notable": True,
    }
    return cells, columns


def _number(
    name: str, values: Sequence[Value | None], a: Sequence[Value], b: Sequence[Value]
) -> tuple[Row, Floats]:
    lower, upper = sorted([sorted(map(float, a)), sorted(map(float, b))])
    ordered = np.sort(lower + upper)
    numbers = np.array(values, dtype=float)
    ranks = np.searchsorted(ordered, numbers, "left") + np.searchsorted(ordered, numbers, "right")
    known = ~np.isnan(numbers)
    scores = np.where(known, ranks / ranks[known].std() / np.sqrt(known.sum()), np.nan)
    small, large = sorted([median(lower), median(upper)])
    notable = True
    if name in NOTABLE_RATIOS:
        notable = large >= NOTABLE_RATIOS[name] * small
    elif name.endswith("_share"):
        notable = bool(abs(np.mean(lower) - np.mean(upper)) >= NOTABLE_SHARE)
    cells = {
        "kind": "number",
        "value_a": median(map(float, a)),
        "value_b": median(map(float, b)),
        # Any two single numbers are apart, and two pairs are in one case out of three.
        "separated": lower[-1] < upper[0] and min(len(a), len(b)) >= 2 and len(ordered) >= 5,
        "notable": notable,
    }
    return cells, scores[:, None]


def _tests(design: Design, traits: Sequence[Floats]) -> list[tuple[float, float]]:
    """Each trait's strength (Cramér's V, or the correlation of ranks) and p-value, in blocks."""
    if not traits:
        return []
    shuffles = replace(design.shuffles, permutations=PERMUTATIONS)
    starts = np.cumsum([0, *(columns.shape[1] for columns in traits)])[:-1]
    values = np.hstack(traits)
    known = ~np.isnan(values) * 1.0
    residuals = shuffles.centred(np.nan_to_num(values), known)
    statistics = np.concatenate(
        [
            np.add.reduceat(((chunk == 0).astype(np.float64) @ residuals) ** 2, starts, axis=1)
            for chunk in shuffles.chunks(width=values.shape[1])
        ]
    )
    first, second = design.members.T @ known[:, starts]
    strengths = np.sqrt(statistics[0] * (first + second) / (first * second))
    return [
        (min(float(strength), 1.0), float(share_reaching(null, null[0])))
        for strength, null in zip(strengths, statistics.T, strict=True)
    ]
