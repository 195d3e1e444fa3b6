"""The stated limits, and the checks that refuse a bad setting before any work is done."""

import math
from collections.abc import Collection
from numbers import Integral, Real

from rhythmforest.errors import InputError

DEFAULT_DEPTH = 3
MAX_LETTERS = 32
MAX_DEPTH = 20
MAX_SMC_DEPTH = 8
MAX_TOP = 1_000
MAX_RESAMPLES = 2_000
MAX_LENGTH = 100_000_000
MAX_SYMBOLS = 10**15  # below this, a float holds every count exactly
MAX_SEEN_CONTEXTS = 50_000_000
MAX_CELLS = 400_000_000  # different contexts of full depth, times the number of letters
MAX_NODES = 1_000_000
MAX_TRANSITIONS = 5_000_000
MAX_CHAMPION_CELLS = 100_000  # leaves of the largest champion, times the number of letters


def whole_number(name: str, value: object, least: int, most: float = math.inf) -> int:
    """The setting's value, if it is a whole number in this range. Any other is refused."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    span = f"from {least:,} to {most:,}" if most < math.inf else f"of {least:,} or more"
    raise InputError(f"{name} must be a whole number {span}, not {value!r}.")


def number(name: str, value: object, most: float = math.inf, *, zero: bool = False) -> float:
    """The setting's value, if it is a finite number above 0 (or from 0, with `zero`)."""
    if isinstance(value, Real) and not isinstance(value, bool):
        real = float(value)
        if math.isfinite(real) and (real >= 0 if zero else real > 0) and real <= most:
            return real
    span = ("of 0 or more" if zero else "above 0") + f" and at most {most:g}" * (most < math.inf)
    raise InputError(f"{name} must be a number {span}, not {value!r}.")


def choice(name: str, value: object, choices: Collection[str]) -> str:
    """The setting's value, if it is one of the choices. Any other is refused."""
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def check_sample_size(contexts: int, cells: int, depth: int) -> None:
    """Refuse a sample whose contexts or counts would not fit in memory."""
    if contexts > MAX_SEEN_CONTEXTS or cells > MAX_CELLS:
        most = MAX_SEEN_CONTEXTS if contexts > MAX_SEEN_CONTEXTS else MAX_CELLS
        what = "different contexts" if contexts > MAX_SEEN_CONTEXTS else "counts"
        raise InputError(
            f"these texts hold over {most:,} {what} at depth {depth}. Lower the depth."
        )


def check_answer_size(size: int, most: int | None = None, what: str = "contexts") -> None:
    """Refuse an answer that would list more than `most` items; by default, MAX_NODES."""
    if size > (most := most or MAX_NODES):
        raise InputError(
            f"the answer would list over {most:,} {what}. Lower the depth, or choose "
            "settings that charge more for a leaf."
        )
