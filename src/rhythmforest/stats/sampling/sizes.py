"""The common n at which trees are compared, and how many draws are made."""

from collections.abc import Mapping, Sequence
from statistics import median_high

from rhythmforest.stats.units import Unit

DRAWS = 40
# Whatever is this many times shorter than its peers is left out rather than shrinking them all.
TOO_SHORT = 10
# From each depth on, draws of a million symbols are this many times fewer, as fits are slower.
FEWER_DRAWS = {6: 4, 9: 20}
FEWEST_DRAWS = 3
# Where every text is set against every unit, only this many units of each group are used.
MOST_CANDIDATES = 1000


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


def candidates(groups: Mapping[str, Sequence[Unit]]) -> list[Unit]:
    """Each group's longest units, in an order that their names do not decide."""
    ranked = (sorted(units, key=lambda unit: (-unit.n, unit.content)) for units in groups.values())
    return [unit for units in ranked for unit in units[:MOST_CANDIDATES]]


def affordable(draws: int, depth: int, n: int) -> int:
    """How many of these draws to make: all of them, unless they are both deep and long."""
    fewer = max((times for least, times in FEWER_DRAWS.items() if depth >= least), default=1)
    return max(int(draws / max(fewer * min(n / 1_000_000, 1), 1)), min(draws, FEWEST_DRAWS))
