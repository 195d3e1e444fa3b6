"""The test again, on other counts of the same texts."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from rhythmforest.model import SENTENCE_END, Counts, count_contexts
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.texts import Text, seam
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.stats.verdict import GroupPair, Outcome, compare_groups, run_test
from rhythmforest.tables import Row, Tables

DEPTHS = (3, 4, 5)
DEEP_PERMUTATIONS = 1999
MANY_UNITS = 2000  # beyond this only the first depth is tried: memory triples with each


def compute(
    corpus: Corpus, seed: int, permutations: int, recodings: Sequence[Corpus] = ()
) -> Tables:
    """A recoding of only some texts is set beside those texts as they were: "subset"."""

    def pairs(texts: Sequence[Text], test: Callable[[Design], Outcome]) -> list[GroupPair]:
        return compare_groups(group_units(texts), permutations, seed, test)[2]

    groups, deep_counts = group_units(corpus.texts), cache(_deep_counts)
    standard = pairs(corpus.texts, run_test)
    rows = _rows("standard", "", standard, standard)
    rows += _rows("sentence_ends", "", pairs(corpus.texts, _with_sentence_ends), standard)
    for depth in DEPTHS[: 1 if sum(map(len, groups.values())) > MANY_UNITS else None]:
        deeper = partial(_at_depth, depth, deep_counts)
        found = compare_groups(groups, min(permutations, DEEP_PERMUTATIONS), seed, deeper)[2]
        rows += _rows("depth", str(depth), found, standard)
    for recoded in sorted(recodings, key=lambda recoded: recoded.name):
        ids = {text.text_id for text in recoded.texts}
        same, before = [text for text in corpus.texts if text.text_id in ids], standard
        if len(same) < len(corpus.texts):
            before = pairs(same, run_test)
            rows += _rows("subset", recoded.name, before, before)
        rows += _rows("recoding", recoded.name, pairs(recoded.texts, run_test), before)
    return {"robustness": rows}


def _with_sentence_ends(design: Design) -> Outcome:
    counts = np.array([unit.triples for unit in design.units])
    return run_test(design, counts, JointForest(counts))


def _deep_counts(unit: Unit) -> Counts:
    """Looped, as the verdict's counts are."""
    depth = max(DEPTHS)
    run_on = [symbols[symbols != SENTENCE_END] for symbols in unit.sequences]
    return count_contexts([*run_on, *(seam(symbols, depth) for symbols in run_on)], depth)


def _at_depth(depth: int, deep_counts: Callable[[Unit], Counts], design: Design) -> Outcome:
    counted = [deep_counts(unit) for unit in design.units]
    shorter = np.concatenate([counts.windows for counts in counted]) % 5 ** (depth + 1)
    windows, columns = np.unique(shorter, return_inverse=True)
    rows = np.repeat(np.arange(len(counted)), [len(counts.windows) for counts in counted])
    table = np.zeros((len(counted), len(windows)), np.int64)
    np.add.at(table, (rows, columns), np.concatenate([counts.counts for counts in counted]))
    return run_test(design, table, JointForest(table, depth, windows))


def _rows(
    setting: str, value: str, pairs: Sequence[GroupPair], standard: Sequence[GroupPair]
) -> list[Row]:
    usual = {(pair.group_a, pair.group_b): pair.outcome.verdict for pair in standard}
    return [
        {"setting": setting, "value": value}
        | pair.cells()
        | {"agrees": pair.outcome.verdict == usual.get((pair.group_a, pair.group_b))}
        for pair in pairs
    ]
