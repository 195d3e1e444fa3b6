"""The common n at which trees are compared, and how many draws a table can afford."""

from collections.abc import Mapping, Sequence
from statistics import median_high

from rhythmforest.stats.units import Unit

DRAWS = 40
# Whatever is this many times shorter than its peers is left out rather than shrinking them all.
TOO_SHORT = 10


def round_down(n: float) -> int:
    """To two digits, so that one more text seldom moves a common n."""
    step = 10 ** max(len(str(int(n))) - 2, 0)
    return max(int(n // step * step), 1)


def common_size(groups: Mapping[str, Sequence[Unit]]) -> tuple[int, list[str]]:
    """The groups' common n, and the groups that can supply it.

    A group's supply counts no unit for more than the mean unit, so that a prolific author cannot
    fill it. n is half the least supply, which leaves room for draws and resamples to differ.
    """
    supplies = {}
    for name, units in groups.items():
        if units:
            mean = sum(unit.n for unit in units) / len(units)
            supplies[name] = sum(min(unit.n, mean) for unit in units)
    if not supplies:
        return 0, []
    second_largest = sorted(supplies.values())[-2:][0]
    kept = [name for name, supply in supplies.items() if supply * TOO_SHORT >= second_largest]
    return round_down(min(supplies[name] for name in kept) / 2), kept


def long_enough(units: Sequence[Unit]) -> list[Unit]:
    typical = median_high(unit.n for unit in units) if units else 0
    return [unit for unit in units if unit.n * TOO_SHORT >= typical]


def affordable(draws: int, depth: int, n: int) -> int:
    """Fewer draws where a fit is dear: deep, and on many symbols."""
    cost = 0 if depth <= 5 else (4 if depth <= 8 else 20) * min(n / 1_000_000, 1)
    return max(int(draws / max(cost, 1)), min(draws, 3))
