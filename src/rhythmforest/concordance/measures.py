"""The standard measures of rhythm, from the codes alone.

Each measure is a ratio of two sums. Sums add up over texts, so an author's value pools theirs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rhythmforest.model import Bools, Floats, Symbols
from rhythmforest.stats.counting import in_batches

SUMS = (
    "syllables",
    "words",
    "sentences",
    "final_stresses",
    "penultimate_stresses",
    "earlier_stresses",
    "initial_stresses",
    "intervals",
    "syllables_in_intervals",
    "clashes",
    "lapses",
    "interval_pairs",
    "interval_contrasts",
    "expected_clashes",
)
_END = np.array([4], np.uint8)


@dataclass(frozen=True)
class Measure:
    """A ratio of two of the SUMS. The pattern `examples` finds its cases."""

    numerator: str
    denominator: str
    examples: str
    is_share: bool = False


MEASURES = {
    "word_length": Measure("syllables", "words", "[23][01]*"),
    "final_stress": Measure("final_stresses", "words", "(3|20*1)(?!0)", True),
    "penultimate_stress": Measure("penultimate_stresses", "words", "(3|20*1)0(?!0)", True),
    "earlier_stress": Measure("earlier_stresses", "words", "(3|20*1)00+", True),
    "initial_stress": Measure("initial_stresses", "words", "30*", True),
    "interval": Measure("syllables_in_intervals", "intervals", "[13][02]*[13]"),
    "clash": Measure("clashes", "intervals", "[13]3", True),
    "lapse": Measure("lapses", "intervals", "[13][02]{3,}[13]", True),
    "npvi": Measure("interval_contrasts", "interval_pairs", "[13][02]*[13][02]*[13]"),
    "clash_vs_chance": Measure("clashes", "expected_clashes", "[13]3"),
    "words_per_sentence": Measure("words", "sentences", "^[0-3]+4?"),
}


def measure_sums(texts: Sequence[Symbols]) -> Floats:
    """Each text's SUMS, shape (texts, SUMS). Its codes may begin or end inside a sentence."""
    return in_batches(_sums, texts) if len(texts) else np.zeros((0, len(SUMS)))


def terms(sums: Floats) -> tuple[Floats, Floats]:
    """The numerators and the denominators, each of shape (texts, MEASURES)."""
    above = [SUMS.index(measure.numerator) for measure in MEASURES.values()]
    below = [SUMS.index(measure.denominator) for measure in MEASURES.values()]
    return sums[:, above], sums[:, below]


def ratios(numerators: Floats, denominators: Floats) -> Floats:
    """The numerators over the denominators; NaN where there is nothing to measure."""
    return np.asarray(numerators / np.where(denominators > 0, denominators, np.nan))


def _sums(sequences: Sequence[Symbols]) -> Floats:
    symbols = np.concatenate([part for sequence in sequences for part in (sequence, _END)])
    ends = np.flatnonzero(symbols == 4)
    by_sentence = _word_sums(symbols) | _interval_sums(symbols)
    by_sentence["syllables"] = np.diff(ends, prepend=-1) - 1.0
    by_sentence["sentences"] = np.sign(by_sentence["syllables"])
    starts = np.cumsum([0, *(len(sequence) + 1 for sequence in sequences[:-1])])
    table = np.array([by_sentence[name] for name in SUMS], np.float64)
    return np.add.reduceat(table, np.searchsorted(ends, starts), axis=1).T


def _word_sums(symbols: Symbols) -> dict[str, Floats]:
    """For each sentence, the sums over its prosodic words."""
    places = np.flatnonzero(symbols > 0)
    kinds = symbols[places]
    zeros_after = np.diff(places, append=len(symbols)) - 1
    starts_stressed = kinds == 3
    is_stress = starts_stressed | (kinds == 1) & (np.roll(kinds, 1) == 2)
    ends_stressed = is_stress & (zeros_after == 0)
    words, final, penultimate, earlier, initial, both = _by_sentence(
        kinds == 4,
        starts_stressed | (kinds == 2),
        ends_stressed,
        is_stress & (zeros_after == 1),
        is_stress & (zeros_after > 1),
        starts_stressed,
        starts_stressed & ends_stressed,
    )
    return {
        "words": words,
        "final_stresses": final,
        "penultimate_stresses": penultimate,
        "earlier_stresses": earlier,
        "initial_stresses": initial,
        "expected_clashes": (final * initial - both) / np.maximum(words, 1),
    }


def _interval_sums(symbols: Symbols) -> dict[str, Floats]:
    """For each sentence, the sums over its intervals. Each belongs to the stress before it."""
    places = np.flatnonzero((symbols != 0) & (symbols != 2))
    is_end = symbols[places] == 4
    steps = np.diff(places, append=len(symbols))  # the interval plus one
    is_interval = ~(is_end | np.roll(is_end, -1))
    is_pair = is_interval & np.roll(is_interval, -1)
    next_steps = np.roll(steps, -1)
    cases = {
        "intervals": is_interval,
        "syllables_in_intervals": is_interval * (steps - 1),
        "clashes": is_interval & (steps == 1),
        "lapses": is_interval & (steps > 3),
        "interval_pairs": is_pair,
        "interval_contrasts": is_pair * np.abs(steps - next_steps) * 200 / (steps + next_steps),
    }
    return dict(zip(cases, _by_sentence(is_end, *cases.values()), strict=True))


def _by_sentence(is_end: Bools, *values: ArrayLike) -> list[Floats]:
    starts = np.concatenate([[0], np.flatnonzero(is_end)[:-1] + 1])
    return [np.add.reduceat(each, starts, dtype=np.float64) for each in values]
