"""Effects between other things than the groups, measured in the same way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from rhythmforest.model import SENTENCE_END
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.texts import Codes, Text, count_triples
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.stats.verdict import effects
from rhythmforest.tables import Tables

PERMUTATIONS = 99  # enough for the mean effect of chance; nothing is tested
MOST_STRATA, FEWEST_UNITS = 5, 5
FEWEST_SYLLABLES = 500  # of dialogue and of narration, for a unit to count


def compute(corpus: Corpus, seed: int) -> Tables:
    rows = []
    for group, units in group_units(corpus.texts).items():
        for between, sides in (("strata", _strata(units)), ("passages", _passages(units))):
            for a, b in combinations(sorted(sides), 2):
                design = Design.of([sides[a], sides[b]], PERMUTATIONS, seed)
                found = effects(design, design.counts)(np.hstack(list(design.shuffled())))
                sizes = {"units_a": len(sides[a]), "units_b": len(sides[b])}
                names = {"between": between, "group": group, "a": a, "b": b}
                rows.append(names | sizes | {"effect": found[0], "chance": found.mean()})
    return {"scale": rows}


def _strata(units: Sequence[Unit]) -> dict[str, list[Unit]]:
    """The largest named strata, without the authors who span several."""
    strata = defaultdict(list)
    for unit in units:
        if len(unit.stratum) == 1 and unit.stratum[0]:
            strata[unit.stratum[0]].append(unit)
    largest = sorted(strata, key=lambda name: (-len(strata[name]), name))[:MOST_STRATA]
    return {name: strata[name] for name in largest if len(strata[name]) >= FEWEST_UNITS}


def _passages(units: Sequence[Unit]) -> dict[str, list[Unit]]:
    """Each unit's dialogue, paired with its narration."""
    long = (unit for unit in units if unit.n >= 2 * FEWEST_SYLLABLES)
    split = [list(_split(unit, str(number))) for number, unit in enumerate(long)]
    texts = [text for parts in split if len(parts) == 2 for text in parts]
    sides = group_units(texts)
    return sides if sum(map(len, sides.values())) >= 2 * FEWEST_UNITS else {}


def _split(unit: Unit, pair: str) -> Iterator[Text]:
    every = (text.codes() for text in unit.texts)
    known = [(c.sequences[0], dialogue) for c in every if (dialogue := c.dialogue) is not None]
    for passage, is_speech in (("dialogue", True), ("narration", False)):
        parts = [
            symbols[(dialogue == is_speech) & (symbols != SENTENCE_END)]
            for symbols, dialogue in known
        ]
        if (n := sum(map(len, parts))) >= FEWEST_SYLLABLES:
            triples = count_triples(parts)  # only these are needed
            yield Text(pair, passage, "", n, triples, triples, lambda: Codes(()), pair=pair)
