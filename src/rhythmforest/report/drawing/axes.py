"""A plot's axes: what they cover, and their ticks."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_MARGIN, _LEAST_LOG_MARGIN = 0.05, 0.21


class Axis:
    """A numeric axis that covers `values`. An axis that starts at 0 has no margin there."""

    def __init__(
        self,
        values: Iterable[float | None],
        label: str = "",
        *,
        log: bool = False,
        years: bool = False,
    ) -> None:
        self.label, self.log, self.years = label, log, years
        given = [value for value in values if value is not None and (value > 0 or not log)]
        self._whole = years or (all(value % 1 == 0 for value in given) and max([0, *given]) > 1)
        low, high = self._scaled(min(given, default=1)), self._scaled(max(given, default=1))
        margin = max(_MARGIN * (high - low), _LEAST_LOG_MARGIN * log) or 1
        self.low, self.high = low - margin * (low != 0 or log), high + margin

    def _scaled(self, value: float) -> float:
        return math.log10(value) if self.log else value

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (self._scaled(value) - self.low) / (self.high - self.low)

    def widen(self, span: float) -> None:
        extra = (span - (self.high - self.low)) / 2
        self.low, self.high = self.low - extra, self.high + extra

    def ticks(self, most: int) -> list[float]:
        """Round values, at most `most` of them."""
        if self.log:
            powers = range(math.floor(self.low), math.ceil(self.high) + 1)
            for factors in ((1, 2, 5), (1, 3), (1,)):
                values = [factor * 10.0**power for power in powers for factor in factors]
                values = [value for value in values if 0 <= self.share(value) <= 1]
                if len(values) <= most:
                    break
            return values[:: math.ceil(len(values) / most) or 1]
        least = max((self.high - self.low) / most, self._whole)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        return [step * count for count in range(first, last + 1)]


@dataclass(frozen=True)
class Rows:
    """A vertical axis of labelled rows. Row i lies at y = i, counted from the top."""

    labels: Sequence[str]

    def share(self, value: float) -> float:
        return 1 - (value + 0.5) / len(self.labels)
