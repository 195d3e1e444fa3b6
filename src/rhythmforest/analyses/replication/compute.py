"""Each corpus's direction, tested on every other that has the same two groups."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.hotelling import Standardised, Studentised
from rhythmforest.stats.shuffles import holm, p_value_of, significant
from rhythmforest.tables import Tables

MAIN = "main"
MOST_PERMUTATIONS = 1999  # this is redone for all corpora whenever one of them changes
MOST_SHARED = 0.1  # of the smaller corpus's texts; more, and two corpora are not independent


@dataclass(frozen=True, eq=False)
class Contrast:
    """Two groups of one corpus."""

    corpus: str
    design: Design

    @cached_property
    def residuals(self) -> dict[tuple[str, int], Floats]:
        """The units' standardised residuals in every open cell, by context and question."""
        forest = self.design.forest
        values = Standardised.of(forest.cells.residuals, self.design.shuffles).values
        contexts = (forest.tree.contexts[node] for node in forest.nodes)
        return dict(
            zip(zip(contexts, forest.questions.tolist(), strict=True), values.T, strict=True)
        )

    @cached_property
    def direction(self) -> dict[tuple[str, int], float]:
        """A minus B in each tested cell, up to a common factor."""
        cells, in_a = list(self.residuals), self.design.in_a
        tested = (cells[number] for number in self.design.forest.tested)
        return {cell: float(in_a @ self.residuals[cell]) for cell in tested}

    @cached_property
    def contents(self) -> set[bytes]:
        texts = (text for unit in self.design.units for text in unit.texts)
        return {text.run_on_triples.tobytes() for text in texts}

    def overlaps(self, other: "Contrast") -> bool:
        fewer = min(len(self.contents), len(other.contents))
        return len(self.contents & other.contents) > MOST_SHARED * fewer


def compute(corpus: Corpus, seed: int, permutations: int, others: Sequence[Corpus] = ()) -> Tables:
    """A corpus in several languages is coded under another profile, and takes no part."""
    contrasts = defaultdict(list)
    for each in (corpus, *sorted(others, key=lambda other: other.name)) if others else ():
        if len({text.columns.get("text_language") for text in each.texts}) == 1:
            for a, b, design in pair_designs(
                each.texts, min(permutations, MOST_PERMUTATIONS), seed
            ):
                if significant(design.smallest_p):
                    contrasts[a, b].append(Contrast(each.name or MAIN, design))
    rows = []
    for (a, b), found in sorted(contrasts.items()):
        for target in found:
            sources = [source for source in found if not source.overlaps(target)]
            p_values = [_p_value(source, target) for source in sources]
            rows += [
                {
                    "corpus": target.corpus,
                    "direction_from": source.corpus,
                    "group_a": a,
                    "group_b": b,
                    "p_value": p_value,
                    "p_adjusted": p_adjusted,
                    "replicates": significant(p_adjusted),
                    "agreement": _agreement(source, target),
                }
                for source, p_value, p_adjusted in zip(
                    sources, p_values, holm(p_values), strict=True
                )
            ]
    return {"replications": rows}


def _p_value(source: Contrast, target: Contrast) -> float:
    """One-sided, of the target's units projected on the source's direction.

    It is the larger of a plain test's and a studentised one's, which allows for unequal scatter.
    """
    design, places = target.design, np.zeros((len(target.design.units), 1))
    for cell, weight in source.direction.items():
        if cell in target.residuals:
            places[:, 0] += design.sign * weight * target.residuals[cell]
    tests = [kind.of(places, design.shuffles) for kind in (Standardised, Studentised)]
    batches = [
        [(batch @ test.values[:, 0] / np.sqrt(test.variances(batch)))[0] for test in tests]
        for batch in design.shuffled()
    ]
    return max(map(p_value_of, np.hstack(batches)))


def _agreement(source: Contrast, target: Contrast) -> float:
    """The cosine between the two corpora's differences, over the source's tested cells."""
    cells = [cell for cell in source.direction if cell in target.residuals]
    first = np.array([source.direction[cell] for cell in cells])
    second = np.array([target.design.in_a @ target.residuals[cell] for cell in cells])
    return round(float(first @ second / max(np.sqrt(first @ first * (second @ second)), 1e-12)), 6)
