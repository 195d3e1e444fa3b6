"""How often some word is marked as carrying a difference between groups dealt at random."""

from collections.abc import Callable, Iterator
from statistics import fmean

import numpy as np

from benchmarks.support.comparing_data import PERMUTATIONS, Rng
from benchmarks.support.measure import CHECKOUT, Figure
from benchmarks.support.reference import reference
from rhythmforest.analyses.words.compute import COMMONEST
from rhythmforest.analyses.words.contributions import WordCounts, commonest, contributions
from rhythmforest.model import Array
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import units_of

STUDIES, MOST_MARKED = 1000, 0.07

Dealing = Callable[[Corpus, Rng], Array]  # gives each text its group, or none


def dealt(first: int, second: int, group: str = "") -> Dealing:
    def groups(corpus: Corpus, rng: Rng) -> Array:
        units = units_of(corpus).by_group[group] if group else units_of(corpus)
        names = ["A"] * first + ["B"] * second + [""] * (len(units) - first - second)
        return np.append(rng.permutation(np.array(names, object)), "")[units.owners]

    return groups


def swapped(corpus: Corpus, rng: Rng) -> Array:
    """The two versions of each pair change places, or do not."""
    pairs = np.unique(corpus["pair"], return_inverse=True)[1]
    in_a = (rng.random(len(corpus)) < 0.5)[pairs] == (corpus["group"] == "EP")
    return np.where(in_a, "A", "B").astype(object)


def false_alarms(name: str, dealing: Dealing) -> float:
    corpus = reference(name).studied
    folder = CHECKOUT / "resources" / "corpus" / name.removesuffix("novels")
    counts = [WordCounts.shipped(f"{folder}/words.json.xz", corpus, np.arange(len(corpus)), "all")]
    labels = commonest(counts, COMMONEST)

    def is_marked(seed: int) -> bool:
        study = corpus.assign({"group": dealing(corpus, generator(seed, name))})
        return any(r["differs"] for r in contributions(study, counts, labels, PERMUTATIONS, seed))

    return fmean(map(is_marked, range(STUDIES)))


def run() -> Iterator[Figure]:
    for label, name, dealing in [
        ("17 novelists against 18", "novels", dealt(17, 18)),
        ("5 against 30", "novels", dealt(5, 30)),
        ("5 against 6", "novels", dealt(5, 6)),
        ("123 translated pairs", "translations", swapped),
        ("100 extracts against 300, within sections", "newspapers", dealt(100, 300, "EP")),
    ]:
        alarms = false_alarms(name, dealing)
        yield Figure(f"{label}: some part is marked", alarms, at_most=MOST_MARKED)
