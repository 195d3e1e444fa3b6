"""A fit's outer forms: its JSON, written and read back, and what a notebook shows of it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from importlib import import_module
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypedDict

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import RHYTHM, Alphabet, read_alphabet
from rhythmforest.model.limits import (
    MAX_DEPTH,
    MAX_SYMBOLS,
    MAX_TRANSITIONS,
    check_answer_size,
    choice,
    number,
    whole_number,
)
from rhythmforest.model.symbols import Floats, Ints
from rhythmforest.model.trees.contexts import read_context, read_contexts

if TYPE_CHECKING:
    import pandas as pd

# Format 2 is for other alphabets than the rhythm code, which a reader of format 1 would misread.
_RHYTHM_FORMAT, _ALPHABET_FORMAT = 1, 2
_ROUNDING = 0.01  # by which typed probabilities may miss a sum of 1

# The arguments of the Python call that gives a fit.
Arguments: TypeAlias = dict[str, int | float | str | list[list[str]]]


class Transition(TypedDict):
    """One next symbol after one context. `symbol` is a number in rhythm codes, else a letter."""

    context: str
    symbol: int | str
    count: int
    probability: float


class SavedTree(NamedTuple):
    """A saved fit's best tree: each context's law of the next symbol, and its count."""

    laws: dict[str, Floats]
    totals: dict[str, int]
    alphabet: Alphabet


def alphabet_arguments(alphabet: Alphabet) -> Arguments:
    """The arguments `trees` and `alphabet` that give a fit this alphabet."""
    trees: Arguments = {"trees": "rhythm" if alphabet.restricted else "all"}
    return trees if alphabet.is_rhythm else trees | {"alphabet": alphabet.letters}


def transition_rows(
    contexts: Iterable[str], alphabet: Alphabet, counts: Ints, laws: Floats
) -> list[Transition]:
    """A row for each context and symbol, from two arrays of shape (contexts, symbols)."""
    check_answer_size(counts.size, MAX_TRANSITIONS, "transitions")
    symbols: Iterable[int | str] = range(alphabet.size) if alphabet.is_rhythm else alphabet.letters
    cells = zip(
        product(contexts, symbols), counts.ravel().tolist(), laws.ravel().tolist(), strict=True
    )
    return [
        {"context": context, "symbol": symbol, "count": count, "probability": probability}
        for (context, symbol), count, probability in cells
    ]


def fit_header(method: str, settings: Arguments, n: int, admissible: bool) -> dict[str, object]:
    """The keys that every method's JSON begins with."""
    return {
        "format_version": _ALPHABET_FORMAT if "alphabet" in settings else _RHYTHM_FORMAT,
        "method": method,
        "settings": deepcopy(settings),
        "n": n,
        "depth": settings["depth"],
        "admissible": admissible,
    }


def read_saved_tree(fit: object) -> SavedTree:
    """The best tree of a fit, as loaded from JSON."""
    try:
        return _read(fit)
    except InputError as error:
        raise InputError(
            f"not a usable fit: {error} Make one with `rhythmforest fit FILE --json`."
        ) from None


def _read(fit: object) -> SavedTree:
    trees, rows = _entries(fit, "trees"), _entries(fit, "transitions")
    assert isinstance(fit, Mapping)
    alphabet = alphabet_of(fit)
    tree = SavedTree({}, {}, alphabet)
    for row in rows:
        context = read_context(row.get("context"), alphabet)
        whole_number("the length of a context", len(context), 0, MAX_DEPTH)
        symbol = _symbol(row.get("symbol"), alphabet)
        count = whole_number("a transition's count", row.get("count", 0), 0, MAX_SYMBOLS)
        law = tree.laws.setdefault(context, np.zeros(alphabet.size))
        law[symbol] += number("a transition's probability", row.get("probability"), 1, zero=True)
        tree.totals[context] = tree.totals.get(context, 0) + count
    for context in [*read_contexts(trees[0].get("contexts"), alphabet), *tree.laws]:
        total = tree.laws[context].sum() if context in tree.laws else 0
        if abs(total - 1) > _ROUNDING:
            raise InputError(f'the probabilities after "{context}" add up to {total:g}, not 1.')
    return tree


def alphabet_of(fit: Mapping[str, object]) -> Alphabet:
    """The alphabet in which a saved fit's tree writes."""
    version = fit.get("format_version", _RHYTHM_FORMAT)
    if version == _ALPHABET_FORMAT:
        settings = fit.get("settings")
        if not isinstance(settings, Mapping) or not isinstance(settings.get("alphabet"), str):
            raise InputError(
                f'its format_version is {version}, but its settings name no "alphabet".'
            )
        return read_alphabet(settings["alphabet"])
    if version != _RHYTHM_FORMAT:
        raise InputError(f"its format_version is {version!r}, which this release cannot read.")
    if not isinstance(admissible := fit.get("admissible", True), bool):
        raise InputError(f'"admissible" must be true or false, not {admissible!r}.')
    return RHYTHM if admissible else RHYTHM.unrestricted()


def _symbol(given: object, alphabet: Alphabet) -> int:
    if alphabet.is_rhythm:
        return whole_number("a transition's symbol", given, 0, alphabet.size - 1)
    return alphabet.letters.index(choice("a transition's symbol", given, list(alphabet.letters)))


def _entries(fit: object, key: str) -> list[Mapping[str, Any]]:
    entries = fit.get(key) if isinstance(fit, Mapping) else None
    if isinstance(entries, list) and entries and all(isinstance(e, Mapping) for e in entries):
        return entries
    raise InputError(f'it has no list of "{key}".')


def as_frame(rows: Sequence[object]) -> "pd.DataFrame":
    """The rows as a DataFrame. pandas is slow to import, so it waits until now."""
    import pandas as pd

    return pd.DataFrame(rows)


def as_svg(contexts: Sequence[str], alphabet: Alphabet, title: str) -> str:
    """A tree as the report draws it. The drawing lies above the model, and is imported late."""
    drawing = import_module("rhythmforest.report.drawing.trees")
    svg: str = drawing.tree_svg(contexts, title, syllables=alphabet.restricted)
    return svg
