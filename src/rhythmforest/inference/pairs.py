"""One overall test, and a test of each pair of groups adjusted for their number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

from rhythmforest.inference.design import Design
from rhythmforest.inference.effect import UNTESTED, Outcome, effect_test, verdict
from rhythmforest.stats.shuffles import holm
from rhythmforest.inference.tables import Row
from rhythmforest.stats.units import Unit
from rhythmforest.inference.windows import TRIPLES, Windows


@dataclass(frozen=True, eq=False)
class Pair:
    """`design` and `outcome` are None if a group has no unit."""

    cells: Row
    design: Design | None = None
    outcome: Outcome | None = None

    @property
    def names(self) -> Row:
        return {key: self.cells[key] for key in ("group_a", "group_b")}


def compare_groups(
    groups: Mapping[str, Sequence[Unit]], permutations: int, seed: int, windows: Windows = TRIPLES
) -> tuple[Row | None, list[Pair]]:
    """The overall test (for three or more groups) and the pairs.

    A pair differs only if the overall test says that some do. Then the groups are not all alike,
    so at most C(k-1, 2) pairs are, and Holm's factor need not exceed that (Shaffer's form).
    """
    pairs = [_pair(groups, a, b, permutations, seed, windows) for a, b in combinations(groups, 2)]
    testable = [pair for pair in pairs if pair.cells["verdict"] != "too_few_units"]
    overall, floor, most_true = None, 0.0, None
    if len(groups) > 2:
        overall = _overall(groups, permutations, seed, windows)
        if overall["verdict"] != "too_few_units":
            floor, most_true = overall["p_value"], max(comb(overall["groups"] - 1, 2), 1)
    adjusted = holm([pair.cells["p_value"] for pair in testable], most_true)
    least = holm([pair.cells["smallest_p"] for pair in testable], most_true)
    for pair, p_value, smallest_p in zip(testable, adjusted, least, strict=True):
        pair.cells["p_adjusted"] = max(p_value, floor)
        pair.cells["smallest_p"] = smallest_p
        pair.cells["verdict"] = verdict(max(p_value, floor), smallest_p)
    return overall, pairs


def _overall(
    groups: Mapping[str, Sequence[Unit]], permutations: int, seed: int, windows: Windows
) -> Row:
    enough = [units for units in groups.values() if len(units) > 1]
    if len(enough) < 2:
        return {"groups": len(groups), "units": sum(map(len, groups.values())), **UNTESTED}
    design = Design.of(enough, permutations, seed)
    cells = effect_test(design, windows).cells()
    return {"groups": len(design.sizes), "units": len(design.units), **cells}


def _pair(
    groups: Mapping[str, Sequence[Unit]],
    name_a: str,
    name_b: str,
    permutations: int,
    seed: int,
    windows: Windows,
) -> Pair:
    a, b = groups[name_a], groups[name_b]
    cells: Row = {
        "group_a": name_a,
        "group_b": name_b,
        "units_a": len(a),
        "units_b": len(b),
        "symbols_a": sum(unit.n for unit in a),
        "symbols_b": sum(unit.n for unit in b),
        "strata": len({unit.stratum for unit in (*a, *b)}),
    }
    if not (a and b):
        return Pair(cells | UNTESTED | {"units_permuted": 0, "paired": 0, "p_adjusted": 1.0})
    design = Design.of([a, b], permutations, seed)
    outcome = effect_test(design, windows)
    cells |= outcome.cells()
    cells["p_adjusted"] = cells["p_value"]
    cells["units_permuted"] = len(design.units) if design.comparable else 0
    cells["paired"] = design.paired
    return Pair(cells, design, outcome)
