"""The measures by text, unit and group, and their differences between groups."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from rhythmforest.concordance.measures import MEASURES, SUMS
from rhythmforest.concordance.search import searched_texts
from rhythmforest.concordance.values import OwnMeasure, Values, parse_measures
from rhythmforest.model import Array, Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design, pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import Units, units_of
from rhythmforest.tables import Row, Tables, as_rows

DISTINCTIVE = 3  # measures for each author
FEWEST_PEERS = 4  # to tell how far an author lies from the others


def measure(corpus: Corpus, measures: object, seed: int, permutations: int) -> Tables:
    """Measure each text, unit and group, and test each measure between the groups."""
    own, units = parse_measures(measures), units_of(corpus)
    searched = searched_texts(corpus) if own else []
    values = Values.of(searched, own, corpus["measure_sums"])
    by_unit = values.pooled(units.owners, len(units))
    wordless = sum(not text.words for text in compress(searched, corpus.is_studied))
    features = _features(corpus, values, own)
    names = {"group": units["group"], "unit": units["name"], "year": units["year"]}
    return {
        "features": {name: cells[corpus.is_studied] for name, cells in features.items()},
        "unit_measures": by_unit.columns(**names),
        "group_measures": _group_measures(by_unit, units),
        "measures": [
            row | {"group_a": a, "group_b": b}
            for a, b, design in pair_designs(units, permutations, seed)
            for row in measure_differences(design, by_unit)
        ],
        "distinctive_measures": _distinctive(units, by_unit),
        "own_measures": [
            vars(each) | {"measure": each.name, "texts_left_out": each.words * wordless}
            for each in own
        ],
    }


def _features(corpus: Corpus, values: Values, own: Sequence[OwnMeasure]) -> dict[str, Array]:
    features = values.columns(text_id=corpus["text_id"], group=corpus["group"])
    features["author"] = np.where(corpus["unit"], corpus["unit"], corpus.value("author"))
    features["year"] = corpus["year"]
    features["syllables"] = corpus["measure_sums"][:, SUMS.index("syllables")]
    features["prosodic_words"] = corpus["measure_sums"][:, SUMS.index("words")]
    for column, each in enumerate(own, len(MEASURES)):
        features[f"{each.name}_count"] = values.numerators[:, column]
        features[f"{each.name}_of"] = values.denominators[:, column]
    for name, cells in (corpus.metadata | {"file": corpus["file"], "kind": corpus["kind"]}).items():
        if name not in ("text_id", "group", "author", "year"):
            features[f"{name}_metadata" if name in features else name] = cells
    return features


def _group_measures(by_unit: Values, units: Units) -> Iterator[Row]:
    ratios = by_unit.ratios
    for group, members in units.by_group.items():
        for name, own in zip(by_unit.names, ratios[members["number"]].T, strict=True):
            known = own[np.isfinite(own)]
            mean = known.mean() if len(known) else None
            sd = known.std(ddof=1) if len(known) > 1 else None
            yield {"group": group, "measure": name, "units": len(known), "mean": mean, "sd": sd}


def measure_differences(design: Design, by_unit: Values) -> list[Row]:
    """A row for each measure that both groups have. `by_unit` is for all the corpus's units."""
    rows = design.units["number"]
    values = Values(by_unit.names, by_unit.numerators[rows], by_unit.denominators[rows])
    # The versions of a pair share most of their noise, and have much the same length.
    is_paired = 2 * design.paired == len(rows)
    found = mean_differences(design, values.ratios, None if is_paired else _noise(values))
    return [row | {"measure": values.names[row["column"]]} for row in found]


def _noise(values: Values) -> Floats:
    """Each value's sampling variance, roughly: binomial for a share, else Poisson.

    A ratio is biased in a short text. Without this, short texts would differ from long ones.
    """
    overall = values.numerators.sum(axis=0) / np.maximum(values.denominators.sum(axis=0), 1)
    is_share = [name not in MEASURES or MEASURES[name].is_share for name in values.names]
    variances = np.where(is_share & (overall <= 1), overall * (1 - overall), overall)
    return np.asarray(variances / np.maximum(values.denominators, 1))


def _distinctive(units: Units, by_unit: Values) -> list[Row]:
    """For each author, the measures in which they lie furthest from the others of their group."""
    rows, ratios = [], by_unit.ratios
    for group, authors in units.take(units["kind"] == "author").by_group.items():
        own = ratios[authors["number"]]
        others, deviations = _against_the_others(own)
        ranked = np.argsort(-np.abs(deviations).round(9), kind="stable")[:, :DISTINCTIVE]
        cell = np.arange(len(own)).repeat(ranked.shape[1]), ranked.ravel()
        table = {
            "author": authors["name"][cell[0]],
            "measure": np.array(by_unit.names, object)[cell[1]],
            "value": own[cell],
            "others": others[cell],
            "deviations": deviations[cell],
        }
        rows += as_rows(table, group=group)
    known = (row for row in rows if np.isfinite(row["deviations"]))
    return sorted(known, key=lambda row: -round(abs(row["deviations"]), 9))


def _against_the_others(own: Floats) -> tuple[Floats, Floats]:
    """For each value, the mean of the others in its column, and its distance in their spread."""
    peers = np.isfinite(own).sum(axis=0) - 1.0
    peers[peers < FEWEST_PEERS] = np.nan
    centred = own - np.nansum(own, axis=0) / (peers + 1)
    # The mean and the sum of squares of the others, from those of all.
    gap = centred * (peers + 1) / peers
    squares = np.nansum(centred**2, axis=0) - centred * gap
    return own - gap, gap / np.sqrt(np.where(squares > 1e-12, squares, np.nan) / (peers - 1))
