"""A forest's settings, checked."""

from collections.abc import Iterable

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Letters
from rhythmforest.model.estimators import ESTIMATORS
from rhythmforest.model.forest.weights import PRIORS
from rhythmforest.model.limits import MAX_TOP, choice, number, whole_number
from rhythmforest.model.sample import alphabet_for
from rhythmforest.model.saved import Arguments, alphabet_arguments
from rhythmforest.model.trees.contexts import read_contexts


class ForestSettings:
    def __init__(
        self,
        depth: int,
        estimator: str,
        prior: str,
        prior_c: float,
        trees: object,
        top: int,
        letters: Letters | None,
    ) -> None:
        self.depth = depth
        self.estimator = choice("estimator", estimator, ESTIMATORS)
        self.prior = choice("prior", prior, PRIORS)
        self.prior_c = number("prior_c", prior_c)
        self.top = whole_number("top", top, 1, MAX_TOP)
        self.listed: list[list[str]] = []
        if isinstance(trees, Iterable) and not isinstance(trees, str):
            alphabet = alphabet_for("rhythm", letters)
            self.listed = [list(alphabet.in_order(read_contexts(tree, alphabet))) for tree in trees]
            if not self.listed:
                raise InputError("the list of trees is empty. Name at least one.")
            admissible = all(alphabet.admits(context) for tree in self.listed for context in tree)
            trees = "rhythm" if admissible else "all"
        self.alphabet = alphabet_for(trees, letters)
        if prior == "bct":
            self.alphabet = self.alphabet.unrestricted()

    def arguments(self) -> Arguments:
        return {
            "depth": self.depth,
            "estimator": self.estimator,
            "prior": self.prior,
            "prior_c": self.prior_c,
            **alphabet_arguments(self.alphabet),
            **({"trees": self.listed} if self.listed else {}),
            "top": self.top,
        }
