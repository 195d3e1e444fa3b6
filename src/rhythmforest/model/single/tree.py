"""What the methods that choose one tree give back."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

import numpy as np

from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.estimators import max_log_likelihood
from rhythmforest.model.saved import Arguments, Transition, fit_header, transition_rows
from rhythmforest.model.symbols import Ints
from rhythmforest.model.trees.contexts import inner_nodes


class Champion(NamedTuple):
    """The tree that BIC chooses from `penalty` up to the next champion's.

    `p_value` is the Smallest Maximizer Criterion's: small if the next larger champion's gain over
    this one grows too slowly with the sample to be real.
    """

    contexts: tuple[str, ...]
    log_likelihood: float
    penalty: float
    p_value: float | None = None


@dataclass(frozen=True, eq=False)
class SingleTree:
    """One tree, with maximum-likelihood transitions. Contexts never seen are left out.

    `counts` has a row for each leaf. The Context algorithm adds one for each inner node that
    stands in for its dropped children.
    """

    method: str
    settings: Arguments
    n: int
    admissible: bool
    alphabet: Alphabet = field(repr=False)
    counts: dict[str, Ints] = field(repr=False)
    champions: tuple[Champion, ...] = field(default=(), repr=False)

    @property
    def depth(self) -> int:
        return cast(int, self.settings["depth"])

    @property
    def contexts(self) -> tuple[str, ...]:
        """The leaves."""
        return self.alphabet.in_order(self.counts.keys() - inner_nodes(self.counts))

    @property
    def log_likelihood(self) -> float:
        return float(max_log_likelihood(np.array(list(self.counts.values()))).sum())

    def transitions(self) -> list[Transition]:
        contexts = self.alphabet.in_order(self.counts)
        counts = np.array([self.counts[context] for context in contexts])
        totals = counts.sum(axis=1, keepdims=True)
        laws = np.divide(
            counts, totals, out=np.full(counts.shape, 1 / self.alphabet.size), where=totals > 0
        )
        return transition_rows(contexts, counts, laws)

    def to_dict(self) -> dict[str, Any]:
        """The fit as JSON holds it."""
        champions = [{**c._asdict(), "contexts": list(c.contexts)} for c in self.champions]
        return {
            **fit_header(self.method, self.settings, self.n, self.admissible),
            "log_likelihood": self.log_likelihood,
            "trees": [{"contexts": list(self.contexts)}],
            "transitions": self.transitions(),
            **({"champions": champions} if champions else {}),
        }
