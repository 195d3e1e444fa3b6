"""Drawing symbols from a fitted tree."""

from bisect import bisect_right
from collections.abc import Container, Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhythmforest.model.alphabet import START
from rhythmforest.model.limits import MAX_LENGTH, whole_number
from rhythmforest.model.saved import SavedTree, read_saved_tree
from rhythmforest.model.symbols import Array, Floats, Ints, Symbols

_LANES, _LANE = 2048, 168  # how many lanes are drawn side by side, and the symbols in each
_RUN_UP = 24


def simulate(fit: Mapping[str, Any], length: int, seed: int = 0) -> Symbols:
    """`length` symbols drawn from the best tree of a fit: any `to_dict()`, or its JSON, loaded.

    Rhythm codes begin as after a sentence end. If the fitted texts were admissible, so are these:
    each law is renormalised over the symbols that may come next. With the same seed, a longer
    simulation begins with the shorter one.
    """
    length = whole_number("length", length, 0, MAX_LENGTH)
    rng = np.random.default_rng(whole_number("seed", seed, 0))
    tree = read_saved_tree(fit)
    chain = _Chain(*_machine(tree))
    symbols = np.empty(length, np.uint8)
    state, uniforms = 0, np.empty((_LANES, _LANE))
    for start in range(0, length, uniforms.size):
        size = min(uniforms.size, length - start)
        drawn, state = chain.draw(rng.random(out=uniforms[: -(-size // _LANE)]), state)
        symbols[start : start + size] = drawn[:size]
    return tree.alphabet.as_numbers(symbols)


class _Chain:
    """A finite machine in flat tables. A cell is a state's first cell plus a symbol."""

    def __init__(self, cuts: list[list[float]], successors: list[dict[int, int]]) -> None:
        self.width = 1 << (len(cuts[0]) - 1).bit_length()
        padding = [1.0] * (self.width - len(cuts[0]))
        self.cuts = [cut for row in cuts for cut in row + padding]
        self.successors = [
            row.get(a, 0) * self.width for row in successors for a in range(self.width)
        ]
        self._arrays = np.array(self.cuts), np.array(self.successors)

    def draw(self, uniforms: Floats, state: int) -> tuple[Symbols, int]:
        """A symbol for each uniform number, lane after lane, and the state reached.

        Runs on the same numbers soon meet, wherever they start. So each lane's first state is
        guessed by a run-up over the end of the lane before, and a wrong guess is then mended.
        """
        steps = uniforms.T
        cells = np.empty(steps.shape, np.min_scalar_type(len(self.cuts)))
        guesses = np.zeros(len(uniforms), np.intp)
        guesses[1:] = self._side_by_side(steps[-_RUN_UP:, :-1], guesses[1:], cells[:, 1:])
        ends = self._side_by_side(steps, guesses, cells)
        for lane, (guess, end) in enumerate(zip(guesses.tolist(), ends.tolist(), strict=True)):
            state = (
                end if guess == state else self._mend(uniforms[lane], state, cells[:, lane], end)
            )
        symbols = cells.astype(np.uint8)
        symbols &= self.width - 1
        return symbols.T.ravel(), state

    def _side_by_side(self, steps: Floats, states: Ints, cells: Array) -> Ints:
        cuts, successors = self._arrays
        for step, strided in enumerate(steps):
            found, uniforms, half = states.copy(), strided.copy(), self.width
            while half := half // 2:  # a binary search in every lane
                found += (cuts[half - 1 :].take(found) <= uniforms) * half
            cells[step], states = found, successors.take(found)
        return states

    def _mend(self, uniforms: Floats, state: int, cells: Array, end: int) -> int:
        """Draw a lane again until it meets the run that was guessed. Returns its last state."""
        mended = []
        for uniform, guessed in zip(uniforms.tolist(), cells.tolist(), strict=True):
            cell = bisect_right(self.cuts, uniform, state, state + self.width)
            if cell == guessed:
                state = end
                break
            mended.append(cell)
            state = self.successors[cell]
        cells[: len(mended)] = mended
        return state


def _machine(tree: SavedTree) -> tuple[list[list[float]], list[dict[int, int]]]:
    """The chain as a finite machine: for each state, where its law cuts [0, 1), and what follows.

    A state is the automaton's, with as much of the past as could still become part of a context.
    """
    laws = _with_inner_nodes(tree)
    useful = {node[:stop] for node in laws for stop in range(len(node) + 1)}
    letters, moves, end = tree.alphabet.letters, tree.alphabet.moves, tree.alphabet.sentence_end
    states = [(START, _longest_suffix("" if end is None else letters[end], useful))]
    numbers = {states[0]: 0}

    @cache
    def cuts_of(phase: int, context: str) -> list[float]:
        law = laws[context]
        if tree.alphabet.restricted:
            law = _restrict(law, np.array([a in moves[phase] for a in range(len(law))]), context)
        totals = law.cumsum()
        return list((totals / totals[-1]).tolist())

    cuts, successors = [], []
    for phase, past in states:
        cuts.append(cuts_of(phase, _longest_suffix(past, laws)))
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
    """A law of rhythm codes over the allowed symbols alone, up to a factor."""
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
