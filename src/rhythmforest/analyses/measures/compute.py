"""The measures by text, unit and group, and their differences between groups."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter

import numpy as np

from rhythmforest.concordance.measures import MEASURES, SUMS
from rhythmforest.concordance.own_measures import OwnMeasure, parse_measures
from rhythmforest.concordance.search import searched_texts
from rhythmforest.concordance.values import Values, owners, stored_sums
from rhythmforest.model import Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import all_units
from rhythmforest.tables import Row, Rows, Tables, as_rows

_LABELS = ("text_id", "group", "author", "year")
DISTINCTIVE = 3  # measures for each author
FEWEST_PEERS = 4  # to tell how far an author lies from the others


def compute(corpus: Corpus, seed: int, permutations: int, measures: object = None) -> Tables:
    texts, own = corpus.texts, parse_measures(measures)
    searched, sums = searched_texts(corpus, texts), stored_sums(texts)
    values = Values.of(searched, own, sums)
    units = all_units(texts)
    by_unit = values.pooled(owners(texts, [unit.texts for unit in units]), len(units))
    groups = [unit.group for unit in units]
    return {
        "features": _features(texts, values, sums, own),
        "unit_measures": by_unit.columns(group=groups, unit=[unit.name for unit in units]),
        "group_measures": list(_group_measures(by_unit, groups)),
        "measures": _differences(texts, values, permutations, seed),
        "distinctive_measures": _distinctive(texts, values),
        "own_measures": [
            vars(each)
            | {
                "measure": each.name,
                "texts_left_out": each.words and sum(not t.words for t in searched),
            }
            for each in own
        ],
    }


def _features(
    texts: Sequence[Text], values: Values, sums: Floats, own: Sequence[OwnMeasure]
) -> Rows:
    labels = {name: [getattr(text, name) for text in texts] for name in _LABELS}
    features = values.columns(**labels)
    features["syllables"] = sums[:, SUMS.index("syllables")]
    features["prosodic_words"] = sums[:, SUMS.index("words")]
    for column, measure in enumerate(own, len(MEASURES)):
        features[f"{measure.name}_count"] = values.numerators[:, column]
        features[f"{measure.name}_of"] = values.denominators[:, column]
    for name in dict.fromkeys(chain(*(text.columns for text in texts), ("variety", "title"))):
        if name not in _LABELS:
            cells = [text.columns.get(name, "") for text in texts]
            features[f"{name}_metadata" if name in features else name] = cells
    return features


def _group_measures(by_unit: Values, groups: Sequence[str]) -> Iterator[Row]:
    for group in sorted(set(groups)):
        members = by_unit.ratios[np.equal(groups, group)]
        for measure, own in zip(by_unit.names, members.T, strict=True):
            known = own[np.isfinite(own)]
            mean = known.mean() if len(known) else None
            sd = known.std(ddof=1) if len(known) > 1 else None
            yield {"group": group, "measure": measure, "units": len(known), "mean": mean, "sd": sd}


def _differences(texts: Sequence[Text], values: Values, permutations: int, seed: int) -> list[Row]:
    """A row for each pair of groups and each measure that can be tested."""
    rows = []
    for a, b, design in pair_designs(texts, permutations, seed):
        members = [unit.texts for unit in design.units]
        pooled = values.pooled(owners(texts, members), len(members))
        # The versions of a pair share most of their noise, and have much the same length.
        is_paired = 2 * design.paired == len(members)
        found = mean_differences(design, pooled.ratios, None if is_paired else _noise(pooled))
        pair = {"group_a": a, "group_b": b}
        rows += [row | pair | {"measure": values.names[row["column"]]} for row in found]
    return rows


def _noise(values: Values) -> Floats:
    """Each value's sampling variance, roughly: binomial for a share, else Poisson.

    A ratio is biased in a short text. Without this, short texts would differ from long ones.
    """
    overall = values.numerators.sum(axis=0) / np.maximum(values.denominators.sum(axis=0), 1)
    is_share = [name not in MEASURES or MEASURES[name].is_share for name in values.names]
    variances = np.where(is_share & (overall <= 1), overall * (1 - overall), overall)
    return np.asarray(variances / np.maximum(values.denominators, 1))


def _distinctive(texts: Sequence[Text], values: Values) -> list[Row]:
    """For each author, the measures in which they lie furthest from the others of their group."""
    members: dict[str, dict[str, list[Text]]] = defaultdict(lambda: defaultdict(list))
    for text in filter(attrgetter("author"), texts):
        members[text.group][text.author].append(text)
    rows = []
    for group, authors in members.items():
        own = values.pooled(owners(texts, list(authors.values())), len(authors)).ratios
        others, deviations = _against_the_others(own)
        ranked = np.argsort(-np.abs(deviations).round(9), kind="stable")[:, :DISTINCTIVE]
        for (row, author), columns in zip(enumerate(authors), ranked, strict=True):
            table = {
                "measure": [values.names[column] for column in columns],
                "value": own[row, columns],
                "others": others[row, columns],
                "deviations": deviations[row, columns],
            }
            rows += as_rows(table, group=group, author=author)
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
