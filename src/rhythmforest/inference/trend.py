"""Did the rhythm change with time? Authors' dates are shuffled within their groups."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from rhythmforest.inference.confounds import confound_rows, flagged_traits
from rhythmforest.inference.design import Design
from rhythmforest.inference.effect import (
    LENGTH_BIAS,
    UNEVEN_LENGTHS,
    Outcome,
    guard_statistics,
    understatement,
    verdict,
)
from rhythmforest.stats.shuffles import Shuffles, holm
from rhythmforest.inference.tables import Row, row
from rhythmforest.inference.texts import Text
from rhythmforest.stats.units import Unit, frequencies, group_units
from rhythmforest.inference.windows import TRIPLES

CENTURY = 100


def trend_rows(texts: Sequence[Text], permutations: int, seed: int) -> list[Row]:
    groups = group_units(text for text in texts if text.year is not None)
    # An author in several groups is one witness, taken where most was written.
    witnesses = {
        unit.author or unit: unit
        for unit in sorted((u for units in groups.values() for u in units), key=lambda u: u.n)
    }
    together = _trend(list(witnesses.values()), permutations, seed)
    if together is None:
        return []
    rows = [row("trend", group="", **together, p_adjusted=together["p_value"])]
    if len(groups) > 1:
        found = {name: _trend(units, permutations, seed) for name, units in groups.items()}
        each = {name: cells for name, cells in found.items() if cells}
        testable = [name for name, cells in each.items() if cells["verdict"] != "too_few_units"]
        adjusted = dict(zip(testable, holm([each[n]["p_value"] for n in testable]), strict=True))
        for name, cells in each.items():
            p_adjusted = adjusted.get(name, float(cells["p_value"]))
            cells["verdict"] = verdict(p_adjusted, cells["smallest_p"])
            rows.append(row("trend", group=name, **cells, p_adjusted=p_adjusted))
    return rows


def _trend(candidates: Sequence[Unit], permutations: int, seed: int) -> Row | None:
    """The effect is the total variation of the least-squares slope of the frequencies."""
    blocks = defaultdict(list)
    for unit in sorted(candidates, key=lambda unit: (unit.content, unit.year)):
        blocks[unit.group, unit.stratum].append(unit)
    kept = [block for block in blocks.values() if len({unit.year for unit in block}) > 1]
    if not kept:
        return None
    units = [unit for block in kept for unit in block]
    years, labels = np.unique(np.array([unit.year for unit in units], float), return_inverse=True)
    numbers = np.repeat(np.arange(len(kept)), [len(block) for block in kept])
    shuffles = Shuffles(labels, numbers, permutations, seed)
    dates = shuffles.centred(years[labels, None])[:, 0]
    middles = years[labels] - dates
    residuals = shuffles.centred(frequencies(TRIPLES.count(units)))
    squares, bias = (residuals**2).sum(axis=1), TRIPLES.length_bias(units)
    per_century = CENTURY / (dates @ dates)
    parts = []
    for chunk in shuffles.chunks(width=4 * residuals.shape[1]):
        offsets = years[chunk] - middles
        slopes = np.abs(offsets @ residuals).sum(axis=1) / 2
        parts.append([slopes, np.abs(offsets @ bias), np.sqrt(offsets**2 @ squares + 1e-30)])
    effects, biases, errors = np.hstack(parts) * per_century
    noise = 1 / np.array([unit.n for unit in units])
    guarded = (
        understatement(shuffles, dates**2, noise) > UNEVEN_LENGTHS
        or biases[0] > LENGTH_BIAS * effects.mean()
    )
    mirrored = all(
        np.allclose(np.sort(dates[span]), np.sort(-dates[span])) for span in shuffles.spans
    )
    guard = guard_statistics(effects, biases, errors) if guarded else None
    dated = [text.year for unit in units for text in unit.texts if text.year is not None]
    return {
        "units": len(units),
        "first_year": min(dated),
        "last_year": max(dated),
        "confounded_with": _confounds(units, (dates > 0).tolist(), seed),
        **Outcome(shuffles, shuffles.smallest_p(2 if mirrored else 1), effects, guard).cells(),
    }


def _confounds(units: Sequence[Unit], is_later: Sequence[bool], seed: int) -> str:
    """What else sets the later authors of each group apart from the earlier."""
    halves = [
        [unit for unit, later in zip(units, is_later, strict=True) if later == half]
        for half in (False, True)
    ]
    rows = confound_rows(Design.of(halves, 99, seed), {"group_a": "", "group_b": ""})
    return flagged_traits([found for found in rows if found["trait"] != "year"])
