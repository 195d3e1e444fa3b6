"""What every benchmark shares. A benchmark is a module whose `run()` yields `Figure`s."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DATA = CHECKOUT.parent / "shared" / "data"


@dataclass(frozen=True)
class Figure:
    """One measured value, and its target if it has one."""

    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and not self.value >= self.at_least
        too_high = self.at_most is not None and not self.value <= self.at_most
        return too_low or too_high


def cpu_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The least CPU time that `work` took."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)
