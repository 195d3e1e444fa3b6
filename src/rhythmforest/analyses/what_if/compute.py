"""The test on a recoded corpus, beside that of the same texts as they were."""

from collections.abc import Iterator
from math import nan

import msgspec
import numpy as np

from rhythmforest.concordance.measures import MEASURES, ratios, terms
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import REST, pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import Units, units_of
from rhythmforest.stats.verdict import retest
from rhythmforest.tables import Row, Tables, plain_rows

_WORD_LENGTH = list(MEASURES).index("word_length")


def test_recoded(
    corpus: Corpus,
    recoded: Corpus,
    comparisons: list[Row],
    seed: int,
    permutations: int,
    output: list[str],
) -> Iterator[tuple[str, bytes]]:
    """The rows of one recoding, for the tables `robustness` and `what_if`, as JSON.

    If some texts have only codes, the others come first as they were, with the setting "subset".
    """
    units, rows = units_of(recoded), []
    before = {(row["group_a"], row["group_b"]): row for row in comparisons}
    after, known = retest(units, permutations, seed), set(recoded["text_id"].tolist())
    same = corpus.studied.take([text_id in known for text_id in corpus.studied["text_id"]])
    if len(same) < len(corpus.studied) or not after.keys() <= before.keys():
        before = retest(units_of(same), permutations, seed)
        rows += [row | {"setting": "subset", "agrees": True} for row in before.values()]
    lengths = dict(_word_lengths(units, permutations, seed))
    for pair, row in after.items():
        old = before.get(pair, {})
        cells = {"setting": "recoding", "agrees": row["verdict"] == old.get("verdict")}
        rows.append(row | cells | lengths.get(pair, {}) | _changes(recoded, row, old))
    left_out = {"value": recoded.name, "texts_left_out": len(corpus.studied) - len(same)}
    yield output[0], msgspec.json.encode(plain_rows(row | left_out for row in rows or [{}]))


def _word_lengths(
    units: Units, permutations: int, seed: int
) -> Iterator[tuple[tuple[str, str], Row]]:
    for a, b, design in pair_designs(units, permutations, seed):
        lengths = ratios(*terms(design.units["measure_sums"]))[:, [_WORD_LENGTH]]
        for found in mean_differences(design, lengths) if b != REST else ():
            yield (a, b), {f"length_{name}": found[name] for name in ("difference", "low", "high")}


def _changes(recoded: Corpus, after: Row, before: Row) -> Row:
    """The words that were changed in each group, and what that took from the distance.

    The share removed is of the distance above chance, and is given only where the groups differed.
    """
    cells = {"effect_before": before.get("effect"), "share_removed": nan}
    if before.get("verdict") == "different" and before["effect"] > before["chance"]:
        left = (after["effect"] - after["chance"]) / (before["effect"] - before["chance"])
        cells["share_removed"] = round(1 - left, 9)
    for side in "ab":
        own = np.isin(recoded["group"], after[f"group_{side}"] or recoded["group"])
        cells[f"changed_{side}"] = recoded["changed"][own].sum()
        cells[f"words_{side}"] = recoded["words"][own].sum()
    return cells


def tabulate_what_if(rewritings: list[list[Row]]) -> Tables:
    """One table of all the rewritings. One that could not be tested has a row of its name alone."""
    rows = (row for own in rewritings for row in own if row.get("setting") != "subset")
    return {"what_if": [row | {"name": row["value"]} for row in rows]}
