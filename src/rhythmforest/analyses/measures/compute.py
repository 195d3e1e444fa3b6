"""The measures by text, unit and group, and their differences between groups."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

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
from rhythmforest.tables import Tables

DISTINCTIVE = 3  # measures for each author
FEWEST_PEERS = 4  # to tell how far an author lies from the others


def compute(corpus: Corpus, seed: int, permutations: int, measures: object = None) -> Tables:
    texts, own = corpus.texts, parse_measures(measures)
    searched, sums = searched_texts(corpus, texts), stored_sums(texts)
    values = Values.of(searched, own, sums)
    units = all_units(texts)
    by_unit = values.pooled(owners(texts, [unit.texts for unit in units]), len(units)).frame(
        group=[unit.group for unit in units], unit=[unit.name for unit in units]
    )
    return {
        "features": _features(texts, values, sums, own),
        "unit_measures": by_unit,
        "group_measures": _group_measures(by_unit),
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
) -> pd.DataFrame:
    features = values.frame(
        text_id=[text.text_id for text in texts],
        group=[text.group for text in texts],
        author=[text.author for text in texts],
    )
    features["year"] = pd.array([text.year for text in texts], "Int64")
    features["syllables"] = sums[:, SUMS.index("syllables")]
    features["prosodic_words"] = sums[:, SUMS.index("words")]
    for column, measure in enumerate(own, len(MEASURES)):
        features[f"{measure.name}_count"] = values.numerators[:, column]
        features[f"{measure.name}_of"] = values.denominators[:, column]
    metadata = pd.DataFrame([dict(text.columns) for text in texts], dtype=object).fillna("")
    metadata = metadata.drop(columns=["text_id", "group", "author", "year"], errors="ignore")
    features = features.join(
        metadata.rename(columns={name: f"{name}_metadata" for name in features})
    )
    return features.reindex(columns=features.columns.union(["variety", "title"], sort=False))


def _group_measures(by_unit: pd.DataFrame) -> pd.DataFrame:
    groups = by_unit.drop(columns="unit").rename_axis(columns="measure").groupby("group")
    columns = {"units": groups.count(), "mean": groups.mean(), "sd": groups.std()}
    return pd.DataFrame({name: frame.stack() for name, frame in columns.items()}).reset_index()


def _differences(
    texts: Sequence[Text], values: Values, permutations: int, seed: int
) -> pd.DataFrame:
    """A row for each pair of groups and each measure that can be tested."""
    frames = []
    for a, b, design in pair_designs(texts, permutations, seed):
        members = [unit.texts for unit in design.units]
        pooled = values.pooled(owners(texts, members), len(members))
        # The versions of a pair share most of their noise, and have much the same length.
        is_paired = 2 * design.paired == len(members)
        found = mean_differences(design, pooled.ratios, None if is_paired else _noise(pooled))
        names = [values.names[column] for column in found.index]
        frames.append(found.assign(group_a=a, group_b=b, measure=names))
    return pd.concat(frames) if frames else pd.DataFrame()


def _noise(values: Values) -> Floats:
    """Each value's sampling variance, roughly: binomial for a share, else Poisson.

    A ratio is biased in a short text. Without this, short texts would differ from long ones.
    """
    overall = values.numerators.sum(axis=0) / np.maximum(values.denominators.sum(axis=0), 1)
    is_share = [name not in MEASURES or MEASURES[name].is_share for name in values.names]
    variances = np.where(is_share & (overall <= 1), overall * (1 - overall), overall)
    return np.asarray(variances / np.maximum(values.denominators, 1))


def _distinctive(texts: Sequence[Text], values: Values) -> pd.DataFrame:
    """For each author, the measures in which they lie furthest from the others of their group."""
    members: dict[tuple[str, str], list[Text]] = {}
    for text in texts:
        if text.author:
            members.setdefault((text.group, text.author), []).append(text)
    pooled = values.pooled(owners(texts, list(members.values())), len(members))
    index = pd.MultiIndex.from_tuples(members, names=["group", "author"])
    own = pd.DataFrame(pooled.ratios, index, pd.Index(values.names, name="measure"))
    groups = own.groupby("group")
    peers, centred = groups.transform("count") - 1, own - groups.transform("mean")
    # The mean and the sum of squares of the others, from those of all.
    gap = centred * (peers + 1) / peers
    squares = groups.transform("var") * peers - centred * gap
    spread = (squares.where((peers >= FEWEST_PEERS) & (squares > 1e-12)) / (peers - 1)) ** 0.5
    columns = {"value": own, "others": own - gap, "deviations": gap / spread}
    long = pd.DataFrame({name: frame.stack() for name, frame in columns.items()}).dropna()
    ordered = long.iloc[np.argsort(-long["deviations"].abs().round(9), kind="stable")]
    return ordered.groupby(["group", "author"]).head(DISTINCTIVE).reset_index()
