"""If the texts changed at one date, at which?"""

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.design import Design
from rhythmforest.stats.joint.cells import log_sum
from rhythmforest.stats.joint.posterior import JointPosterior
from rhythmforest.stats.shuffles import p_value_of
from rhythmforest.tables import Row, as_rows

FEWEST_A_SIDE = 3
MOST_DATES = 40
FEWEST_PERMUTATIONS, MOST_PERMUTATIONS = 99, 499  # each weighs the whole forest at every date
CREDIBLE = 0.95
CHUNK_ROWS, CHUNK_CELLS = 3000, 10_000_000  # labellings at a time, and the numbers in them


def change_points(design: Design, dates: Floats) -> list[Row]:
    """A row for each date, the first of the later units'. `dates` has each unit's.

    A date's posterior is proportional to the joint forest's odds B between the earlier and the
    later units. The p-value is that of the mean B, when the dates are shuffled.
    """
    distinct = np.unique(dates)  # a design's labels are positions in this
    earlier = np.searchsorted(np.sort(dates), distinct)
    cuts = np.flatnonzero((earlier >= FEWEST_A_SIDE) & (len(dates) - earlier >= FEWEST_A_SIDE))
    if not len(cuts):
        return []
    cuts = cuts[np.linspace(0, len(cuts) - 1, min(len(cuts), MOST_DATES)).round().astype(int)]
    forest = design.forest
    design = design.at_most(MOST_PERMUTATIONS).affordable(FEWEST_PERMUTATIONS)
    rows = max(min(CHUNK_ROWS, CHUNK_CELLS // len(dates)) // len(cuts), 1)
    batches = []
    for labels in design.shuffles.chunks(rows):
        later = (labels[:, None] >= cuts[:, None]).reshape(-1, len(dates)).astype(np.float64)
        batches.append(JointPosterior(forest, later, design.shuffles).log_odds)
    log_odds = np.concatenate(batches).reshape(-1, len(cuts))
    totals = log_sum(log_odds)
    posterior = np.exp(log_odds[0] - totals[0]).round(10)
    likelier = (posterior * (posterior > posterior[:, None])).sum(axis=1)
    table = {
        "date": distinct[cuts],
        "posterior": posterior,
        "credible": likelier < CREDIBLE,
        "previous_date": distinct[cuts - 1],
        "units_before": earlier[cuts],
        "units_after": len(dates) - earlier[cuts],
    }
    mean_odds = (totals[0] - np.log(len(cuts))).round(6)
    p_value = max(p_value_of(totals.round(7)), design.smallest_p)
    return as_rows(table, log_odds=mean_odds, p_value=p_value)
