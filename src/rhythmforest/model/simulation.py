"""Drawing codes from a fitted tree."""

from bisect import bisect_right
from collections.abc import Container, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.alphabet import START
from rhythmforest.model.limits import MAX_LENGTH, whole_number
from rhythmforest.model.saved import SavedTree, read_saved_tree
from rhythmforest.model.symbols import Floats, Symbols

_BLOCK = 1 << 16


def simulate(fit: Mapping[str, Any], length: int, seed: int = 0) -> Symbols:
    """`length` symbols drawn from the best tree of a fit: any `to_dict()`, or its JSON, loaded.

    The codes begin as after a sentence end. If the fitted texts were admissible, so are these:
    each law is renormalised over the symbols that may come next. With the same seed, a longer
    simulation begins with the shorter one.
    """
    length = whole_number("length", length, 0, MAX_LENGTH)
    rng = np.random.default_rng(whole_number("seed", seed, 0))
    cuts, successors = _machine(read_saved_tree(fit))
    symbols = np.empty(length, np.uint8)
    state = 0
    for start in range(0, length, _BLOCK):
        block = bytearray()
        for uniform in rng.random(min(_BLOCK, length - start)).tolist():
            symbol = bisect_right(cuts[state], uniform)
            block.append(symbol)
            state = successors[state][symbol]
        symbols[start : start + _BLOCK] = np.frombuffer(block, np.uint8)
    return symbols


def _machine(tree: SavedTree) -> tuple[list[list[float]], list[dict[int, int]]]:
    """The chain as a finite machine: for each state, where its law cuts [0, 1), and what follows.

    A state is the automaton's, with as much of the past as could still become part of a context.
    """
    laws = _with_inner_nodes(tree)
    useful = {node[:stop] for node in laws for stop in range(len(node) + 1)}
    letters, moves, end = tree.alphabet.letters, tree.alphabet.moves, tree.alphabet.sentence_end
    states = [(START, _longest_suffix("" if end is None else letters[end], useful))]
    numbers = {states[0]: 0}
    cuts, successors = [], []
    for phase, past in states:
        allowed = np.array([symbol in moves[phase] for symbol in range(len(letters))])
        context = _longest_suffix(past, laws)
        totals = np.cumsum(_restrict(laws[context], allowed, context))
        cuts.append((totals / totals[-1]).tolist())
        following = {}
        for symbol, next_phase in moves[phase].items():
            state = (next_phase, _longest_suffix(past + letters[symbol], useful))
            if state not in numbers:
                numbers[state] = len(states)
                states.append(state)
            following[symbol] = numbers[state]
        successors.append(following)
    return cuts, successors


def _restrict(law: Floats, allowed: NDArray[np.bool_], context: str) -> Floats:
    """The law over the allowed symbols alone, up to a factor."""
    kept = law * allowed
    # Zeros alone do not tell whether the stress has passed, so their law mixes both cases. There
    # 0 keeps its probability: were it renormalised too, a law that is mostly 0 or 1 would write
    # hundreds of zeros after a stress.
    if set(context) == {"0"}:
        others = kept[1:] if kept[1:].any() else allowed[1:]
        kept[1:] = others * law[1:].sum() / others.sum()
    return kept if kept.any() else allowed.astype(np.float64)


def _with_inner_nodes(tree: SavedTree) -> dict[str, Floats]:
    """A past that matches no context gets the pooled law of those that end like it."""
    pooled: dict[str, Floats] = {}
    for context, law in tree.laws.items():
        for node in (context[i:] for i in range(1, len(context) + 1)):
            pooled[node] = pooled.get(node, 0.0) + law * max(tree.totals[context], 1)
    return pooled | tree.laws


def _longest_suffix(past: str, known: Container[str]) -> str:
    while past not in known:
        past = past[1:]
    return past
