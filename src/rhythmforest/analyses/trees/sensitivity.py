"""Each group's winning tree under other estimators, priors, depths and codings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from rhythmforest.model import ESTIMATORS, RHYTHM, SENTENCE_END, Counts, tree_distance
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.draws import DRAWS, Pool, Tally, affordable, common_size, pool_of
from rhythmforest.stats.sampling.forests import FitSettings, Winner
from rhythmforest.stats.units import units_of
from rhythmforest.tables import Row, Tables

PRIOR_CS = (1, 50, 500, 5000)
DEPTHS = (3, 4, 5)

Variant = tuple[str, str]  # setting, value
Winners = dict[str, Winner]  # by group
STANDARD, NO_SENTENCE_ENDS = ("standard", ""), ("no_sentence_ends", "")


def vary_fit(corpus: Corpus, recoded: list[Corpus], fitting: FitSettings, seed: int) -> Tables:
    """A recoding of only some texts is set beside "subset": the same texts, not recoded."""
    n, pools = common_size(units_of(corpus).main_groups)
    trees = _winners(pools, n, _variants(fitting), seed)
    rows = [row for variant in trees for row in _rows(variant, n, trees[variant], trees[STANDARD])]

    for recoding in recoded:
        ids = set(recoding["text_id"].tolist())
        same = corpus.studied.take([text_id in ids for text_id in corpus.studied["text_id"]])
        n, before = common_size(units_of(same).main_groups)
        after = {name: pool_of(own) for name, own in units_of(recoding).main_groups.items()}
        supplied = [name for name in before if name in after and after[name].sizes.sum() >= n]
        subset, changed = (
            _winners({g: side[g] for g in supplied}, n, {STANDARD: fitting}, seed)[STANDARD]
            for side in (before, after)
        )
        if len(same) < len(corpus.studied):
            rows += _rows(("subset", recoding.name), n, subset, subset)
        rows += _rows(("recoding", recoding.name), n, changed, subset)
    return {"sensitivity": rows}


def _variants(standard: FitSettings) -> dict[Variant, FitSettings]:
    prior_cs = PRIOR_CS if standard.prior == "galves2005" else ()
    return {
        STANDARD: standard,
        **{("estimator", name): replace(standard, estimator=name) for name in ESTIMATORS},
        **{("prior_c", str(c)): replace(standard, prior_c=c) for c in prior_cs},
        **{("depth", str(depth)): replace(standard, depth=depth) for depth in DEPTHS},
        NO_SENTENCE_ENDS: standard,
    }


def _winners(
    pools: Mapping[str, Pool], n: int, variants: Mapping[Variant, FitSettings], seed: int
) -> dict[Variant, Winners]:
    """Each group's most frequent winner under each variant, all on the same draws."""
    standard = variants[STANDARD]
    trees: dict[Variant, Winners] = {variant: {} for variant in variants}
    for name, pool in pools.items():
        draws = pool.draws(n, affordable(DRAWS, standard.depth, n), seed)
        depths = {settings.depth for settings in variants.values()}
        samples = {depth: list(map(Tally(pool, depth), draws)) for depth in depths}
        winners = {s: s.fit(samples[s.depth]).winners()[0] for s in set(variants.values())}
        for variant, settings in variants.items():
            trees[variant][name] = winners[settings]
        if NO_SENTENCE_ENDS in variants:
            within = list(map(_within_sentences, samples[standard.depth]))
            trees[NO_SENTENCE_ENDS][name] = standard.fit(within).winners()[0]
    return trees


def _within_sentences(counts: Counts) -> Counts:
    symbols = counts.windows[:, None] // RHYTHM.size ** np.arange(counts.depth + 1) % RHYTHM.size
    kept = (symbols != SENTENCE_END).all(axis=1)
    return replace(counts, windows=counts.windows[kept], counts=counts.counts[kept])


def _rows(variant: Variant, n: int, trees: Winners, standard: Winners) -> Iterator[Row]:
    for group, tree in trees.items():
        others = {other["contexts"] for other in trees.values() if other is not tree}
        yield {
            "setting": variant[0],
            "value": variant[1],
            "group": group,
            "n": n,
            **tree,
            "from_standard": tree_distance(tree["contexts"], standard[group]["contexts"]),
            "from_others": max((tree_distance(tree["contexts"], t) for t in others), default=None),
        }
