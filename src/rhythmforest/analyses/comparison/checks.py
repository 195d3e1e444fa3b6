"""How firm the verdict is, and how large its distance: both taken again in other ways."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations

import numpy as np

from rhythmforest.model import SENTENCE_END, Array, count_contexts
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.stats.counting import count_windows, frequencies, run_on, seam, sum_rows
from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.units import Units, units_of
from rhythmforest.stats.verdict import Outcome, Test, gaps_of, retest, run_test
from rhythmforest.tables import Row, Tables

DEPTHS = (3, 4, 5)
MANY_UNITS = 1000  # beyond this only the first depth is tried: time and memory triple with each
# The test is repeated without this share of the texts, those in which most words were restored
# from old spelling, but keeps every text with fewer than LEAST_RESTORED of them.
MOST_RESTORED, LEAST_RESTORED = 0.2, 0.01
FEWEST_SHUFFLES = 999
SCALE_SHUFFLES = 99  # enough for the mean distance of chance; nothing is tested
MOST_STRATA, FEWEST_UNITS = 5, 5
PASSAGES = ("narration", "dialogue")
FEWEST_SYLLABLES = 500  # of dialogue and of narration, for a unit to count


def test_otherwise(
    corpus: Corpus,
    comparisons: list[Row],
    overall: list[Row],
    recodings: list[list[Row]],
    seed: int,
    permutations: int,
) -> Tables:
    """The test with sentence ends, with longer contexts, and without the most restored texts.

    `recodings` has the rows of each other coding, which were tested when the texts were recoded.
    """
    units = units_of(corpus)
    # A check needs fewer shuffles than a verdict, but enough for its pairs' adjusted p-values.
    permutations = min(permutations, max(FEWEST_SHUFFLES, 20 * len(units.by_group) ** 2))
    depths = DEPTHS[: 1 if len(units) > MANY_UNITS else None]
    deep = _DeepCounts(units, max(depths))
    variants: dict[tuple[str, object], tuple[Units, Test]] = {
        ("sentence_ends", ""): (units, _with_sentence_ends),
        **{("depth", depth): (units, partial(deep.test, depth)) for depth in depths},
    }
    shares = np.nan_to_num(corpus.studied["restored_share"])
    limit = np.quantile(shares, 1 - MOST_RESTORED, method="higher") if len(shares) else 0
    limit = max(limit, LEAST_RESTORED)
    if count := np.count_nonzero(shares > limit):
        variants["less_restored", count] = units_of(corpus.studied.take(shares <= limit)), run_test

    # Among very many groups only the overall test is repeated, and it has no pair's names.
    standard = [*({"group_a": "", "group_b": ""} | row for row in overall), *comparisons]
    verdicts = {(row["group_a"], row["group_b"]): row["verdict"] for row in standard}
    rows = [
        row | {"setting": setting, "value": value, "agrees": row["verdict"] == verdicts.get(pair)}
        for (setting, value), (own, test) in variants.items()
        for pair, row in retest(own, permutations, seed, partial(_briefly, test)).items()
    ]
    repeated = {(row["group_a"], row["group_b"]) for row in rows}
    first = [
        {"p_adjusted": row["p_value"]} | row | {"setting": "standard", "value": "", "agrees": True}
        for row in standard
        if (row["group_a"], row["group_b"]) in repeated
    ]
    recoded = [row for own in recodings for row in own if "setting" in row]
    return {"robustness": first + rows + recoded}


def _briefly(test: Test, design: Design) -> list[Outcome]:
    return test(design.affordable(max(design.predictors.shape[1] // 10, 1)))


def _with_sentence_ends(design: Design) -> list[Outcome]:
    counts = design.units["triples"]
    return run_test(design, counts, JointForest(counts).residuals)


class _DeepCounts:
    """Each unit's looped counts of the runs of `depth` + 1 syllables that occur."""

    def __init__(self, units: Units, depth: int) -> None:
        texts = [run_on(symbols) for symbols in units.corpus["symbols"]]
        seams = [seam(syllables, depth) for syllables in texts]
        self._windows = windows = count_contexts([*texts, *seams], depth).windows
        counts = count_windows(texts, depth + 1, windows) + count_windows(seams, depth + 1, windows)
        self._counts = table = units.add_up(counts)
        # One forest of a design's units serves every depth.
        self._forest = cache(lambda rows: JointForest(table[list(rows)], depth, windows))

    def test(self, depth: int, design: Design) -> list[Outcome]:
        """The design's outcomes with contexts up to this depth."""
        rows = design.units["number"]
        shorter, columns = np.unique(self._windows % 5 ** (depth + 1), return_inverse=True)
        table = sum_rows(self._counts[rows].T, columns, len(shorter)).T
        forest = self._forest(tuple(rows))
        return run_test(design, table, forest.cells.residuals[:, forest.tested_within(depth)])


def measure_scale(corpus: Corpus, seed: int) -> Tables:
    """The distance within each group: between its strata, and between dialogue and narration."""
    rows = []
    for group, units in units_of(corpus).main_groups.items():
        for between, (own, names) in (("strata", _strata(units)), ("passages", _passages(units))):
            for a, b in combinations(sorted(set(names.tolist()) - {""}), 2):
                labels = np.select([names == a, names == b], [0, 1], -1)
                design = Design.of(own, labels, SCALE_SHUFFLES, seed)
                shares = design.shuffles.centred(frequencies(design.units["run_on"]))
                (gaps,) = design.under_shuffles(shares.shape[1], gaps_of(design, shares))
                found = (gaps[0] / (design.contrasts**2).sum()).round(12)
                sizes = {"units_a": (names == a).sum(), "units_b": (names == b).sum()}
                sides = {"between": between, "group": group, "a": a, "b": b}
                rows.append(sides | sizes | {"effect": found[0], "chance": found.mean()})
    return {"scale": rows}


def _strata(units: Units) -> tuple[Units, Array]:
    """The units, and each one's stratum if it has just one, and that is among the largest."""
    strata = units.corpus["stratum"]
    names = cells(own[0] if len(set(own)) == 1 else "" for own in map(strata.take, units["texts"]))
    sizes = {name: np.count_nonzero(names == name) for name in set(names.tolist()) - {""}}
    largest = sorted(sizes, key=lambda name: (-sizes[name], name))[:MOST_STRATA]
    kept = {name for name in largest if sizes[name] >= FEWEST_UNITS}
    return units, cells(name * (name in kept) for name in names)


def _passages(units: Units) -> tuple[Units, Array]:
    """Each long unit's dialogue and narration as a pair of units, and which of the two each is."""
    long = units.take(units["size"] >= 2 * FEWEST_SYLLABLES).at_most(MANY_UNITS)
    both = [own for rows in long["texts"] if len(own := list(_halves(units.corpus, rows))) == 2]
    if len(both) < FEWEST_UNITS:
        return units, cells([])
    counts = np.array([counts for own in both for counts in own])
    ids = cells(f"{number // 2}" for number in range(len(counts)))
    table = {"group": cells(PASSAGES * len(both)), "pair": ids, "triples": counts, "run_on": counts}
    blank = dict.fromkeys(("text_id", "kind", "unit", "stratum"), cells([""] * len(counts)))
    split = units_of(Corpus.of(table | blank))
    return split, split["group"]


def _halves(corpus: Corpus, rows: Sequence[int]) -> Iterator[Array]:
    """The run-on triples of these texts' narration and dialogue, each if it is long enough."""
    known = [
        (symbols, np.unpackbits(bits, count=len(symbols)))
        for symbols, bits in zip(corpus["symbols"][rows], corpus["dialogue"][rows], strict=True)
        if len(bits)
    ]
    for is_speech in (0, 1):
        parts = [codes[(flags == is_speech) & (codes != SENTENCE_END)] for codes, flags in known]
        if sum(map(len, parts)) >= FEWEST_SYLLABLES:
            yield count_windows(parts).sum(axis=0)
