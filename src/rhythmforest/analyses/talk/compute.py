"""The trees that win at the talk's two sizes, over many draws."""

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.draws import Pool, Tally
from rhythmforest.stats.sampling.forests import FitSettings, tree_family
from rhythmforest.stats.units import group_units
from rhythmforest.tables import Tables

SIZES = (148_887, 619_282)  # its European and its Brazilian sample
DEPTH = 3
DRAWS = 100


def compute(corpus: Corpus, seed: int, draws: int = DRAWS) -> Tables:
    """The settings are the talk's, whatever the study's are."""
    family = tree_family(corpus.texts)
    rows = []
    for name, units in group_units(corpus.texts).items():
        sizes = [size for size in SIZES if size <= sum(unit.n for unit in units)]
        if not sizes:
            continue
        tally = Tally(Pool(units), DEPTH)
        drawn = tally.pool.draws(sizes[-1], draws, seed)
        for size in sizes:
            samples = [tally(draw.first(size)) for draw in drawn]
            for estimator in ("galves2005", "kt"):
                winners = FitSettings(DEPTH, estimator, trees=family).fit(samples).winners(top=5)
                rows += [{"group": name, "estimator": estimator, "n": size, **w} for w in winners]
    return {"talk": rows}
