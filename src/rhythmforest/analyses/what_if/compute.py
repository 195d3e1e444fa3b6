"""The test on a recoded corpus, beside that of the same texts as they were."""

from collections.abc import Iterator

import msgspec

from rhythmforest.concordance.measures import MEASURES, ratios, terms
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import units_of
from rhythmforest.stats.verdict import retest
from rhythmforest.tables import Row, Tables, plain_rows

_COMPARED = ["verdict", "effect", "effect_low", "effect_high"]
_COMPARED += ["length_difference", "length_low", "length_high"]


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
    known, rows = set(recoded["text_id"].tolist()), []
    same = corpus.studied.take([text_id in known for text_id in corpus.studied["text_id"]])
    left_out = len(corpus.studied) - len(same)
    old, new = units_of(same if left_out else corpus), units_of(recoded)
    before = {(row["group_a"], row["group_b"]): row for row in comparisons}
    after = retest(new, permutations, seed)
    if left_out or not after.keys() <= before.keys():
        before = retest(old, permutations, seed)
        rows += [row | {"setting": "subset", "agrees": True} for row in before.values()]
    for units, tests in ((old, before), (new, after)) if ("", "") not in after else ():
        for a, b, design in pair_designs(units, permutations, seed):
            tests[a, b] |= _word_length(design)
    for pair, row in after.items():
        rows.append(row | {"setting": "recoding"} | _changes(recoded, row, before.get(pair, {})))
    cells = {"value": recoded.name, "texts_left_out": left_out}
    yield output[0], msgspec.json.encode(plain_rows(row | cells for row in rows or [{}]))


def _word_length(design: Design) -> Row:
    lengths = ratios(*terms(design.units["measure_sums"]))[:, [list(MEASURES).index("word_length")]]
    rows = mean_differences(design, lengths)
    return {f"length_{name}": row[name] for row in rows for name in ("difference", "low", "high")}


def _changes(recoded: Corpus, after: Row, before: Row) -> Row:
    """The words that were changed in each group, and what that took from the distance.

    The share removed is of the distance above chance, and is given only where the groups differed.
    """
    cells = {f"{name}_before": before.get(name) for name in _COMPARED}
    cells["agrees"] = after["verdict"] == before.get("verdict")
    if before.get("verdict") == "different" and before["effect"] > before["chance"]:
        left = (after["effect"] - after["chance"]) / (before["effect"] - before["chance"])
        cells["share_removed"] = round(1 - left, 9)
    for side in "ab":
        own = (recoded["group"] == after[f"group_{side}"]) | (not after[f"group_{side}"])
        cells |= {f"{name}_{side}": recoded[name][own].sum() for name in ("changed", "words")}
    return cells


def tabulate_what_if(rewritings: list[list[Row]]) -> Tables:
    """One table of all the rewritings. One that could not be tested has a row of its name alone."""
    rows = (row for own in rewritings for row in own if row.get("setting") != "subset")
    return {"what_if": [row | {"name": row["value"]} for row in rows]}
