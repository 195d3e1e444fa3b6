"""Do the groups differ, where, and how sure can one be?"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.inference.confounds import confound_rows, flagged_traits
from rhythmforest.inference.contexts import difference_rows, unit_rate_rows
from rhythmforest.inference.pairs import Pair, compare_groups
from rhythmforest.inference.power import detectable_effect
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import Text
from rhythmforest.inference.trend import trend_rows
from rhythmforest.stats.units import group_units
from rhythmforest.model.symbols import Floats, Texts

HISTOGRAM_BINS = 40

Group = Sequence[Text | Texts]


@dataclass(frozen=True)
class Comparison:
    """A row of the table `comparisons`, with its `differences` (here `contexts`) and confounds."""

    verdict: str
    p_value: float
    effect: float
    chance: float
    chance_95: float
    detectable: float | None
    smallest_p: float
    guarded: bool
    p_unguarded: float
    permutations: int
    exact: bool
    units_a: int
    units_b: int
    units_permuted: int
    paired: int
    strata: int
    symbols_a: int
    symbols_b: int
    confounded_with: str
    seed: int
    contexts: list[Row]
    confounds: list[Row]

    def to_dict(self) -> Row:
        return {"format_version": 1, **asdict(self)}


def compare(group_a: Group, group_b: Group, seed: int = 0, permutations: int = 9999) -> Comparison:
    """Test two groups, each a list of Texts or of units (a symbol array, or a list of them)."""
    groups = group_units([*_texts(group_a, "A"), *_texts(group_b, "B")])
    for name in "AB":
        if not groups.get(name):
            raise InputError(f"group {name} has no text of three symbols or more; add texts to it.")
    tables = _pair_tables(compare_groups(groups, permutations, seed)[1][0])
    cells: Row = tables["comparisons"][0] | {"seed": seed}
    for key, table in (("contexts", "differences"), ("confounds", "confounds")):
        cells[key] = [
            {column: cell for column, cell in found.items() if not column.startswith("group_")}
            for found in tables[table]
        ]
    return Comparison(**{field.name: cells[field.name] for field in fields(Comparison)})


def _texts(group: Group, name: str) -> list[Text]:
    return [
        replace(item, group=name)
        if isinstance(item, Text)
        else Text.of(str(number), name, "", item, depth=0)
        for number, item in enumerate(group)
    ]


def comparison_tables(texts: Sequence[Text], *, seed: int = 0, permutations: int = 9999) -> Tables:
    groups = group_units(texts)
    overall, pairs = compare_groups(groups, permutations, seed)
    each = [_pair_tables(pair) for pair in pairs]
    return {
        "overall": [row("overall", **overall)] if overall else [],
        **{
            name: [found for tables in each for found in tables[name]]
            for name in ("comparisons", "differences", "null", "confounds")
        },
        "unit_rates": unit_rate_rows([unit for units in groups.values() for unit in units]),
        "trend": trend_rows(texts, permutations, seed),
    }


def _pair_tables(pair: Pair) -> Tables:
    tables: Tables = {"differences": [], "null": [], "confounds": []}
    detectable = None
    if pair.design and pair.outcome:
        tables["differences"] = difference_rows(pair.design, pair.names)
        tables["confounds"] = confound_rows(pair.design, pair.names)
        if pair.cells["verdict"] != "too_few_units":
            tables["null"] = _histogram(pair.outcome.null, pair.names)
            detectable = detectable_effect(pair.design, pair.cells["guarded"])
    flagged = flagged_traits(tables["confounds"])
    summary = row("comparisons", **pair.cells, detectable=detectable, confounded_with=flagged)
    return {"comparisons": [summary], **tables}


def _histogram(null: Floats, pair: Row) -> list[Row]:
    effects = null.round(10)
    top = max(float(f"{effects.max() * 1.01:.3g}"), 1e-6)
    counts, edges = np.histogram(effects, HISTOGRAM_BINS, (0, top))
    return [
        row("null", **pair, low=low, high=high, share=count / len(null))
        for low, high, count in zip(edges, edges[1:], counts, strict=False)
    ]
