"""One forest for all units, which vary round a common law: the label-blind joint forest."""

from functools import cached_property

import numpy as np

from rhythmforest.model import RHYTHM, Array, Floats, Ints, full_tree
from rhythmforest.model.symbols import admissible_windows
from rhythmforest.stats.joint.cells import CONCENTRATIONS, NO, YES, Cells, log_marginal

DEPTH = 2
PRIOR_C = 500
_NEVER = -1e100  # the logarithm of a weight that is as good as 0


class JointForest:
    """All of the joint forest that does not depend on the groups.

    `counts` has a row for each unit and a column for each window of `depth` + 1 symbols, or for
    each of `windows`. A leaf costs 1/(c·n), unless `log_price` is given.
    """

    def __init__(
        self,
        counts: Array,
        depth: int = DEPTH,
        windows: Ints | None = None,
        log_price: float | None = None,
        concentrations: Floats = CONCENTRATIONS,
    ) -> None:
        seen = np.flatnonzero(counts.any(axis=0))
        counts, windows = counts[:, seen], seen if windows is None else windows[seen]
        admissible = admissible_windows(windows // RHYTHM.size, depth).all()
        self.tree = full_tree(depth, RHYTHM if admissible else RHYTHM.unrestricted())
        pooled = self.tree.node_counts(counts.sum(axis=0), windows)
        self.occurrences = pooled.sum(axis=1)

        self.nodes, self.questions = np.nonzero((pooled @ YES > 0) & (pooled @ NO > 0))
        self.cells = Cells.fit(*self._answers(counts, windows), self.questions, concentrations)
        log_cells = log_marginal(pooled @ YES, pooled @ NO, np.arange(YES.shape[1]))
        log_cells[self.nodes, self.questions] = self.cells.log_evidence
        if log_price is None:
            log_price = -np.log(PRIOR_C * max(counts.sum(), 1))
        self.log_leaves = log_cells.sum(axis=1) + log_price
        self.blind = self.tree.weigh(self.log_leaves)

    def _answers(self, counts: Array, windows: Ints) -> tuple[Ints, Ints]:
        """From the units' counts of windows to their "yes" and "no" in each open cell."""
        contexts, symbols = np.divmod(windows[:, None], RHYTHM.size)
        codes = [int(self.tree.contexts[node] or "0", RHYTHM.size) for node in self.nodes.tolist()]
        in_context = contexts % RHYTHM.size ** self.tree.lengths[self.nodes] == codes
        table = counts.astype(np.float64)
        yes, no = (table @ (in_context * answer[symbols, self.questions]) for answer in (YES, NO))
        return yes.astype(np.int64), no.astype(np.int64)

    @cached_property
    def tested(self) -> Ints:
        """The open cells of the best tree's nodes, inner or leaf."""
        return self.tested_within(self.tree.depth)

    def tested_within(self, depth: int) -> Ints:
        """The same for the best of the trees that are no deeper than this."""
        best = self.tree.weigh(np.where(self.tree.lengths > depth, _NEVER, self.log_leaves))
        return np.flatnonzero((best.best_splits | best.best_leaves)[self.nodes])

    @property
    def residuals(self) -> Floats:
        """The units' residuals in the tested cells."""
        return self.cells.residuals[:, self.tested]
