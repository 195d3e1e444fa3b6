"""What the methods that choose one tree give back."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.saved import (
    Arguments,
    Transition,
    alphabet_arguments,
    as_frame,
    as_svg,
    fit_header,
    transition_rows,
)
from rhythmforest.model.symbols import Ints
from rhythmforest.model.trees.contexts import inner_nodes
from rhythmforest.model.weights import max_log_likelihood

if TYPE_CHECKING:
    import pandas as pd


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

    `counts` has a row for each leaf, in drawing order. The Context algorithm adds one for each
    inner node that stands in for its dropped children.
    """

    method: str
    arguments: Arguments
    n: int
    admissible: bool
    alphabet: Alphabet = field(repr=False)
    counts: dict[str, Ints] = field(repr=False)
    champions: tuple[Champion, ...] = field(default=(), repr=False)

    @property
    def settings(self) -> Arguments:
        """The arguments of the call that gave this fit."""
        return self.arguments | alphabet_arguments(self.alphabet)

    @property
    def depth(self) -> int:
        """The longest context that was allowed."""
        return cast(int, self.settings["depth"])

    @cached_property
    def contexts(self) -> tuple[str, ...]:
        """The leaves."""
        inner = inner_nodes(self.counts)
        return tuple(context for context in self.counts if context not in inner)

    @property
    def log_likelihood(self) -> float:
        """The maximum log likelihood of the counts under this tree."""
        return float(max_log_likelihood(np.array(list(self.counts.values()))).sum())

    def transitions(self) -> list[Transition]:
        """P(symbol | context): a row for each context and symbol."""
        counts = np.array(list(self.counts.values()))
        totals = counts.sum(axis=1, keepdims=True)
        laws = np.divide(
            counts, totals, out=np.full(counts.shape, 1 / self.alphabet.size), where=totals > 0
        )
        return transition_rows(self.counts, self.alphabet, counts, laws)

    def transitions_frame(self) -> "pd.DataFrame":
        """`transitions` as a DataFrame."""
        return as_frame(self.transitions())

    def _repr_svg_(self) -> str:
        return as_svg(self.contexts, self.alphabet, f"{len(self.contexts):,} leaves")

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
