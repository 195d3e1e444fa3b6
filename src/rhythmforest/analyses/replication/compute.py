"""The direction of each other corpus's difference, tested on this one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import REST, Design, pair_designs
from rhythmforest.stats.shuffles import holm, p_value_of, significant
from rhythmforest.stats.units import units_of
from rhythmforest.stats.welch import Welch, standardised
from rhythmforest.tables import Row, Tables

MAIN = "main"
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
        values = standardised(forest.cells.residuals, self.design.shuffles)
        contexts = (forest.tree.contexts[node] for node in forest.nodes)
        cells = zip(contexts, forest.questions.tolist(), strict=True)
        return dict(zip(cells, values.T, strict=True))

    @cached_property
    def direction(self) -> dict[tuple[str, int], float]:
        """A minus B in each tested cell, up to a common factor."""
        cells, in_a = list(self.residuals), self.design.in_a
        tested = (cells[number] for number in self.design.forest.tested)
        return {cell: float(in_a @ self.residuals[cell]) for cell in tested}

    @cached_property
    def contents(self) -> set[int]:
        """A hash of each text's counts."""
        units = self.design.units
        return {hash(bytes(counts)) for counts in units.corpus["run_on"][units.rows]}

    def overlaps(self, other: "Contrast") -> bool:
        """Whether the two share too many texts to confirm each other."""
        fewer = min(len(self.contents), len(other.contents))
        return len(self.contents & other.contents) > MOST_SHARED * fewer


def replicate(
    corpus: Corpus, others: list[Corpus], further: list[list[Row]], seed: int, permutations: int
) -> Tables:
    """The main corpus's table also gathers the rows of the `further` ones."""
    groups, rows = set(corpus["group"].tolist()), []
    alike = [other for other in others if len(groups.intersection(other["group"].tolist())) > 1]
    known = [_contrasts(other, permutations, seed) for other in sorted(alike, key=lambda c: c.name)]
    for (a, b), target in _contrasts(corpus, permutations, seed).items() if known else ():
        sources = [own[a, b] for own in known if (a, b) in own and not own[a, b].overlaps(target)]
        rows += [{"group_a": a, "group_b": b} | row for row in _tests(sources, target)]
    return {"replications": rows + [row for own in further for row in own]}


@lru_cache(maxsize=6)
def _contrasts(corpus: Corpus, permutations: int, seed: int) -> dict[tuple[str, str], Contrast]:
    """A corpus in several languages is coded under another profile, and takes no part."""
    if len(set(corpus.studied["language"].tolist())) > 1:
        return {}
    designs = pair_designs(units_of(corpus), permutations, seed)
    return {
        (a, b): Contrast(corpus.name or MAIN, design.affordable())
        for a, b, design in designs
        if design.is_testable and b != REST
    }


def _tests(sources: list[Contrast], target: Contrast) -> Iterator[Row]:
    p_values = [_p_value(source, target) for source in sources]
    for source, p_value, p_adjusted in zip(sources, p_values, holm(p_values), strict=True):
        yield {
            "corpus": target.corpus,
            "direction_from": source.corpus,
            "p_value": p_value,
            "p_adjusted": p_adjusted,
            "replicates": significant(p_adjusted),
            "agreement": _agreement(source, target),
        }


def _p_value(source: Contrast, target: Contrast) -> float:
    """The one-sided p-value of Welch's test on the target's units, along the source's direction."""
    design, places = target.design, np.zeros((len(target.design.units), 1))
    for cell, weight in source.direction.items():
        if cell in target.residuals:
            places[:, 0] += weight * target.residuals[cell]
    sign = 1 if np.array_equal(design.in_a, design.predictors[:, 0]) else -1
    welch = Welch(design, standardised(sign * places, design.shuffles))
    batches = map(welch, design.shuffles.chunks())
    return p_value_of(np.concatenate([(np.sign(slope) * q).ravel() for slope, q in batches]))


def _agreement(source: Contrast, target: Contrast) -> float:
    """The cosine between the two corpora's differences, over the source's tested cells."""
    cells = [cell for cell in source.direction if cell in target.residuals]
    first = np.array([source.direction[cell] for cell in cells])
    second = np.array([target.design.in_a @ target.residuals[cell] for cell in cells])
    return round(float(first @ second / max(np.sqrt(first @ first * (second @ second)), 1e-12)), 6)
