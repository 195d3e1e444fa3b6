"""Context trees. A tree is named by its leaves, and determined by its inner nodes."""

from collections.abc import Callable, Iterable, Set
from functools import lru_cache
from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from rhythmforest.errors import InputError
from rhythmforest.model.admissibility import EMPTY_KIND, OLDER
from rhythmforest.model.limits import check_tree_size
from rhythmforest.model.symbols import ALPHABET, Floats, Ints

# Two scores this close are equal but for rounding; the smaller tree then wins.
TIE = 1e-9


class Tree(NamedTuple):
    """A tree's leaves, oldest symbol first, and its probability."""

    contexts: tuple[str, ...]
    posterior: float


class Transition(TypedDict):
    context: str
    symbol: int
    count: int
    probability: float


class Family(NamedTuple):
    """Which children a node has: only admissible ones if `rhythm`, or else all five."""

    rhythm: bool

    @property
    def older(self) -> NDArray[np.uint8]:
        """At [kind of s, a], the kind of a·s, or 0 if s has no such child."""
        return OLDER if self.rhythm else np.full_like(OLDER, EMPTY_KIND)

    def kind(self, context: str) -> int:
        kind = EMPTY_KIND
        for symbol in reversed(context if self.rhythm else ""):
            kind = OLDER.item(kind, int(symbol))
        return kind

    def children(self, context: str) -> tuple[str, ...]:
        return _children(self, context)


FAMILIES = {"rhythm": Family(rhythm=True), "all": Family(rhythm=False)}


@lru_cache(maxsize=1 << 12)
def _children(family: Family, context: str) -> tuple[str, ...]:
    return tuple(a + context for a in ALPHABET if family.kind(a + context))


def inner_nodes(contexts: Iterable[str]) -> set[str]:
    """The nodes that this tree splits: every proper suffix of a context."""
    return {context[i:] for context in read_contexts(contexts) for i in range(1, len(context) + 1)}


def tree_distance(a: Iterable[str], b: Iterable[str]) -> int:
    """The number of nodes that one of the two trees splits and the other does not."""
    return len(inner_nodes(a) ^ inner_nodes(b))


def in_order(contexts: Iterable[str]) -> tuple[str, ...]:
    """As a drawn tree has them: by the newest symbol, then by the one before it."""
    return tuple(sorted(contexts, key=lambda context: context[::-1]))


def grow(
    root: str, splits: Callable[[str], bool], children: Callable[[str], Iterable[str]]
) -> list[str]:
    """The inner nodes from `root` down, parents first."""
    inner = [root] if splits(root) else []
    for node in inner:
        inner.extend(filter(splits, children(node)))
        check_tree_size(len(inner))
    return inner


def leaves_of(inner: Set[str], children: Callable[[str], Iterable[str]]) -> tuple[str, ...]:
    return in_order({"", *(child for node in inner for child in children(node))} - inner)


def read_context(context: object) -> str:
    if not isinstance(context, str) or context.strip(ALPHABET):
        raise InputError(f'a context is a string of the digits 0 to 4, as "210", not {context!r}.')
    return context


def read_contexts(contexts: object) -> list[str]:
    """A tree's contexts from a list, a `Tree`, or one string with spaces between them."""
    if isinstance(contexts, Tree):
        contexts = contexts.contexts
    if isinstance(contexts, str):
        contexts = contexts.split() or [""]
    if not isinstance(contexts, Iterable) or not (found := list(map(read_context, contexts))):
        raise InputError(f'a tree is a list of contexts ([""] for the root), not {contexts!r}.')
    return found


def read_tree(
    contexts: object, family: Family, depth: int, seen: Callable[[str], bool]
) -> frozenset[str]:
    """The inner nodes of a tree that a user names. Leaves never seen may be left out."""
    named = set(read_contexts(contexts))
    for context in in_order(named):
        if len(context) > depth:
            raise InputError(
                f"the context {context} is longer than the forest's depth, {depth}. Fit deeper."
            )
        if not family.kind(context):
            raise InputError(
                f'the context {context} is inadmissible. Remove it, or fit trees="all".'
            )
    inner = frozenset(inner_nodes(named))
    if both := in_order(named & inner):
        raise InputError(f'not a tree: "{both[0]}" is a context, and also the end of a longer one.')
    if missing := [s for s in leaves_of(inner, family.children) if s not in named and seen(s)]:
        raise InputError(f"the tree is incomplete. Add the contexts {' '.join(missing[:20])}.")
    return inner


def transition_rows(contexts: Iterable[str], counts: Ints, laws: Floats) -> list[Transition]:
    return [
        Transition(context=context, symbol=symbol, count=row[symbol], probability=law[symbol])
        for context, row, law in zip(contexts, counts.tolist(), laws.tolist(), strict=True)
        for symbol in range(5)
    ]
