"""The verdict for every pair of groups, with its effect, contexts and confounds."""

from collections.abc import Collection, Sequence
from math import nan

import numpy as np

from rhythmforest.analyses.comparison.contexts import context_differences, unit_rates
from rhythmforest.analyses.comparison.power import detectable_effect
from rhythmforest.analyses.comparison.word_order import kept_by_shuffling
from rhythmforest.model import Floats
from rhythmforest.stats.confounds import defining_traits, find_confounds, flagged_traits
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.units import Unit, group_units, unit_kind
from rhythmforest.stats.verdict import TOO_FEW_UNITS, GroupPair, compare_groups
from rhythmforest.tables import Row, Tables

HISTOGRAM_BINS = 40


def compute(corpus: Corpus, seed: int, permutations: int) -> Tables:
    groups = group_units(corpus.texts)
    units = [unit for members in groups.values() for unit in members]
    whole, overall, pairs = compare_groups(groups, permutations, seed)
    rows: dict[str, list[Row]] = {
        name: [] for name in ("overall", "comparisons", "differences", "null", "confounds")
    }
    if len(groups) > 2:
        tested = whole.units if whole else units
        sizes = {
            "groups": len({unit.group for unit in tested}),
            "units": len(tested),
            "distinct_units": len({unit.witness for unit in tested}),
            "unit_kind": unit_kind(tested),
        }
        rows["overall"].append(sizes | overall.cells())
    defining = defining_traits(corpus)
    for pair in pairs:
        for name, found in _pair_rows(pair, defining).items():
            rows[name] += [pair.names | row for row in found]
    return {**rows, "unit_rates": unit_rates(units)}


def _pair_rows(pair: GroupPair, defining: Collection[str]) -> dict[str, list[Row]]:
    summary = pair.cells() | _sizes(pair.units_a, pair.units_b, pair.design)
    summary |= {"detectable": nan, "kept_by_shuffling": nan, "confounded_with": ""}
    rows = {"comparisons": [summary]}
    if pair.design:
        confounds = find_confounds(pair.design, defining)
        summary["confounded_with"] = flagged_traits(confounds)
        summary["kept_by_shuffling"] = kept_by_shuffling(pair.design)
        rows["confounds"] = [vars(found) | {"flagged": found.flagged} for found in confounds]
        rows["differences"] = context_differences(pair.design)
        if pair.outcome.verdict != TOO_FEW_UNITS:
            summary["detectable"] = detectable_effect(pair.design)
            rows["null"] = _histogram(pair.outcome.effects)
    return rows


def _sizes(a: Sequence[Unit], b: Sequence[Unit], design: Design | None) -> dict[str, object]:
    return {
        "unit_kind": unit_kind([*a, *b]),
        "units_permuted": len(design.units) if design and design.comparable else 0,
        "paired": design.paired if design else 0,
        "strata": len({unit.stratum for unit in (*a, *b)}),
        "symbols_a": sum(unit.n for unit in a),
        "symbols_b": sum(unit.n for unit in b),
    }


def _histogram(effects: Floats) -> list[Row]:
    top = max(float(f"{effects.max() * 1.01:.3g}"), 1e-6)
    counts, edges = np.histogram(effects, HISTOGRAM_BINS, (0, top))
    return [
        {"low": low, "high": high, "share": count / len(effects)}
        for low, high, count in zip(edges, edges[1:], counts, strict=False)
    ]
