"""Trees as people name them: by their leaves. A tree is determined by its inner nodes."""

from collections.abc import Iterable
from typing import NamedTuple

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Alphabet
from rhythmforest.model.trees.seen import SeenTree


class Tree(NamedTuple):
    """A tree's leaves, oldest symbol first, and its probability."""

    contexts: tuple[str, ...]
    posterior: float


def inner_nodes(contexts: Iterable[str]) -> set[str]:
    """The nodes that this tree splits: every proper suffix of a context."""
    inner: set[str] = set()
    level: Iterable[str] = read_contexts(contexts)
    while level := {context[1:] for context in level if context} - inner:
        inner.update(level)
    return inner


def tree_distance(a: Iterable[str], b: Iterable[str]) -> int:
    """The number of nodes that one of the two trees splits and the other does not."""
    return len(inner_nodes(a) ^ inner_nodes(b))


def read_context(context: object, alphabet: Alphabet | None = None) -> str:
    """A context that a user gives, checked against the alphabet if there is one."""
    if not isinstance(context, str) or (alphabet and context.strip(alphabet.letters)):
        letters = alphabet.description if alphabet else "letters"
        raise InputError(f"a context is a string of {letters}, oldest first, not {context!r}.")
    return context


def read_contexts(contexts: object, alphabet: Alphabet | None = None) -> list[str]:
    """A tree's contexts from a list, a `Tree`, or one string with spaces between them."""
    if isinstance(contexts, Tree):
        contexts = contexts.contexts
    if isinstance(contexts, str):
        contexts = contexts.split() or [""]
    if isinstance(contexts, Iterable) and (found := [read_context(s, alphabet) for s in contexts]):
        return found
    raise InputError(f'a tree is a list of contexts ([""] for the root), not {contexts!r}.')


def read_tree(contexts: object, seen: SeenTree) -> frozenset[str]:
    """The inner nodes of a tree that a user names. Leaves never seen may be left out."""
    alphabet = seen.alphabet
    named = set(read_contexts(contexts, alphabet))
    for context in alphabet.in_order(named):
        if len(context) > seen.depth:
            raise InputError(
                f"the context {context} is longer than the forest's depth, {seen.depth}. "
                "Fit deeper."
            )
        if not alphabet.admits(context):
            raise InputError(
                f'the context {context} is inadmissible. Remove it, or fit trees="all".'
            )
    inner = frozenset(inner_nodes(named))
    if both := alphabet.in_order(named & inner):
        raise InputError(f'not a tree: "{both[0]}" is a context, and also the end of a longer one.')
    unnamed = [leaf for leaf in alphabet.leaves(inner) if leaf not in named]
    totals = seen.totals[seen.find(unnamed).nodes]
    if missing := [leaf for leaf, total in zip(unnamed, totals, strict=True) if total]:
        raise InputError(f"the tree is incomplete. Add the contexts {' '.join(missing[:20])}.")
    return inner
