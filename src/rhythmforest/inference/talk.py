"""The analysis of Galves, Lacerda and Leonardi (2005) at its own sizes, over many draws."""

from collections.abc import Sequence

from rhythmforest.inference.sampling import Pool, Tally
from rhythmforest.inference.tables import Tables, row
from rhythmforest.inference.texts import FitSettings, Text, tree_family
from rhythmforest.stats.units import group_units
from rhythmforest.inference.winners import winners

TALK_SIZES = (148_887, 619_282)  # its European and its Brazilian sample
TALK_DEPTH = 3
TALK_DRAWS = 100


def talk_tables(texts: Sequence[Text], *, seed: int = 0) -> Tables:
    """The settings are the talk's, whatever the study's are."""
    family = tree_family(texts)
    rows = []
    for name, units in group_units(texts).items():
        sizes = [size for size in TALK_SIZES if size <= sum(unit.n for unit in units)]
        if not sizes:
            continue
        tally = Tally(Pool(units), TALK_DEPTH)
        draws = tally.pool.draws(sizes[-1], TALK_DRAWS, seed)
        for size in sizes:
            samples = [tally(draw.first(size)) for draw in draws]
            for estimator in ("galves2005", "kt"):
                settings = FitSettings(TALK_DEPTH, estimator, trees=family, top=1)
                found = winners([settings.fit(counts) for counts in samples], top=5)
                rows += [row("talk", group=name, estimator=estimator, **tree) for tree in found]
    return {"talk": rows}
