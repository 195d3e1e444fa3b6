"""Fitting a forest: to a whole sample, or to its first i symbols."""

from collections.abc import Iterable
from itertools import accumulate

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Letters
from rhythmforest.model.counts import Counts
from rhythmforest.model.forest.forest import Forest
from rhythmforest.model.forest.settings import ForestSettings
from rhythmforest.model.limits import whole_number
from rhythmforest.model.sample import Sample, depth_for, read_sample, read_texts
from rhythmforest.model.symbols import Symbols, Texts
from rhythmforest.model.trees.contexts import Tree


def fit_forest(
    sequences: Texts | Counts,
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
    alphabet: Letters | None = None,
) -> Forest:
    """Weigh every context tree against coded texts, exactly.

    sequences: one text or several (arrays, lists of numbers, strings), or `Counts`.
    depth: the longest context; 3 unless given, or that of the counts.
    estimator: a leaf's likelihood: "kt", "galves2005", "ml" or "laplace".
    prior: "galves2005" divides a tree's weight by prior_c · n for each leaf; "bct" is that of
        Bayesian Context Trees, and implies trees="all".
    trees: "rhythm" (admissible contexts only), "all", or a list of trees.
    top: how many of the best trees to list.
    alphabet: the letters of sequences that are not rhythm codes, as "ACGT". Implies trees="all".
    """
    settings = ForestSettings(
        depth_for(sequences, depth), estimator, prior, prior_c, trees, top, alphabet
    )
    sample = read_sample(sequences, settings.depth, settings.alphabet)
    return Forest(sample, settings, sample.n)


def sequential_weights(
    sequences: Texts,
    steps: Iterable[int],
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
    alphabet: Letters | None = None,
) -> list[Forest]:
    """The talk's weights after the first i symbols, for each i in `steps`.

    The texts are read in the order given. Each forest has the counts of i symbols, so its `n` is
    i, and the prior of the whole sample. The settings are those of `fit_forest`.
    """
    settings = ForestSettings(
        depth_for(sequences, depth), estimator, prior, prior_c, trees, top, alphabet
    )
    texts, admissible = read_texts(sequences, settings.alphabet)
    n = sum(map(len, texts))
    if not isinstance(steps, Iterable):
        raise InputError(f"steps must be a list of numbers of symbols, not {steps!r}.")
    steps = [whole_number("each step", step, 0, n) for step in steps]
    samples = (
        Sample.of(_beginning(texts, step), admissible, settings.depth, settings.alphabet)
        for step in steps
    )
    return [Forest(sample, settings, n) for sample in samples]


def _beginning(texts: list[Symbols], length: int) -> list[Symbols]:
    starts = accumulate(map(len, texts), initial=0)
    return [text[: length - i] for text, i in zip(texts, starts, strict=False) if i < length]
