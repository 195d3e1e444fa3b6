"""Compare two groups of coded texts, as a study does."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from math import isfinite
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from rhythmforest.analyses.comparison.compute import compute as compute_comparison
from rhythmforest.analyses.joint.compute import compute as compute_joint
from rhythmforest.analyses.measures.compute import compute as compute_measures
from rhythmforest.errors import InputError
from rhythmforest.model import Texts
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.texts import Text
from rhythmforest.study.duplicates import passages
from rhythmforest.study.evidence import LARGE_CORPUS, Evidence, Piece, Witness
from rhythmforest.tables import Tables, declared_tables
from rhythmforest.terminal import plural

# pandas, the coder and the report take longer to import than a comparison takes to make.
if TYPE_CHECKING:
    import pandas as pd

__all__ = ["Comparison", "Text", "compare"]

Group = Iterable[Text | Texts] | Mapping[str, Texts]
Json = dict[str, Any]


@dataclass(frozen=True)
class Comparison:
    """A row of the table `comparisons`, with its `differences` (here `contexts`) and confounds.

    `joint` has the joint forest's Bayes factor and contexts.
    """

    verdict: str
    p_value: float
    effect: float
    chance: float
    chance_95: float
    detectable: float | None
    smallest_p: float
    guarded: bool
    p_unguarded: float
    permutations: int
    exact: bool
    units_a: int
    units_b: int
    units_permuted: int
    paired: int
    strata: int
    symbols_a: int
    symbols_b: int
    confounded_with: str
    kept_by_shuffling: float | None
    seed: int
    contexts: list[Json] = field(repr=False)
    confounds: list[Json] = field(repr=False)
    measures: list[Json] = field(repr=False)
    joint: Json = field(repr=False)
    _rows: Tables = field(repr=False, compare=False)

    @cached_property
    def tables(self) -> dict[str, "pd.DataFrame"]:
        """Every table, with the groups called A and B."""
        return {name: declared_tables()[name].frame(rows) for name, rows in self._rows.items()}

    def to_dict(self) -> Json:
        """What `rhythmforest compare --json` prints."""
        public = (each.name for each in fields(self) if each.compare)
        return {"format_version": 1} | {name: getattr(self, name) for name in public}

    def describe(self, names: tuple[str, str] = ("A", "B")) -> str:
        """The answer in plain words, as a study gives it."""
        from rhythmforest.report.page import answer_text
        from rhythmforest.report.results import Results

        named = {"group_a": names[0], "group_b": names[1]}
        tables = {
            name: [row | named for row in declared_tables()[name].typed(rows)]
            for name, rows in self._rows.items()
            if "group_a" in declared_tables()[name].columns
        }
        return answer_text([Results.of_tables(tables)])


def compare(
    group_a: Group, group_b: Group, seed: int = 0, permutations: int = 9999, paired: bool = False
) -> Comparison:
    """Test whether two groups differ.

    A group is a list of Texts, or of units, or a dictionary of units by name. A unit is one
    author's codes: an array or a string of digits, or a list of those. With `paired`, units that
    have one name, or else one position, are versions of one another.

    A group may also be what `read_texts` gives. Repeated texts are treated as in a study.
    """
    sides = [_texts(group_a, "A"), _texts(group_b, "B")]
    if paired and not any(text.pair for side in sides for text in side):
        sides = _paired(*sides)
    corpus = Corpus("", _without_repeats([*sides[0], *sides[1]]))
    tables = {
        **compute_comparison(corpus, seed, permutations),
        **compute_joint(corpus, seed, permutations),
        "measures": compute_measures(corpus, seed, permutations)["measures"],
    }
    cells: Json = _records(tables, "comparisons")[0] | {
        "seed": int(seed),
        "contexts": _records(tables, "differences"),
        "confounds": _records(tables, "confounds"),
        "measures": _records(tables, "measures"),
        "joint": _records(tables, "joint_evidence")[0] | {"contexts": _records(tables, "joint")},
        "_rows": tables,
    }
    return Comparison(**{column.name: cells[column.name] for column in fields(Comparison)})


def _texts(group: Group, name: str) -> list[Text]:
    if hasattr(group, "columns"):
        group = list(_rows_as_texts(cast("pd.DataFrame", group)))
    if isinstance(group, str | bytes) or not isinstance(group, Iterable):
        raise InputError(
            f"group {name} must be a list with the codes of each author or text, "
            f"not {type(group).__name__} {group!r:.40}."
        )
    texts = []
    for key, item in group.items() if isinstance(group, Mapping) else enumerate(group, 1):
        try:
            text = item if isinstance(item, Text) else Text.of(str(key), name, "", item)
        except InputError as error:
            raise InputError(f"group {name}, unit {key}: {error}") from None
        texts.append(replace(text, group=name))
    if not any(text.run_on_triples.any() for text in texts):
        raise InputError(f"group {name} has no text of three syllables or more; add texts to it.")
    return texts


def _rows_as_texts(frame: "pd.DataFrame") -> Iterator[Text]:
    from rhythmforest.concordance.frames import coded_texts

    frame = frame.assign(text_id=frame.get("text_id", frame.index).astype(str)).fillna("")
    if frame["text_id"].duplicated().any():
        raise InputError("two rows have one text_id. Give each text its own.")
    rows = frame.set_index("text_id").to_dict("index")
    for text in coded_texts(frame, None, "pt"):
        author, pair = (str(rows[text.text_id].get(name, "")) for name in ("author", "pair"))
        yield Text.of(text.text_id, "", author, list(text.read_sequences()), pair=pair)


def _without_repeats(texts: list[Text]) -> list[Text]:
    """Refuse texts that would count twice or, among very many, leave them out with a warning."""
    labels = [f"{text.text_id} (group {text.group})" for text in texts]
    witnesses = {
        f"{index:09}": Witness(label, text.group, text.author, text.pair, is_reference=False)
        for index, (label, text) in enumerate(zip(labels, texts, strict=True))
    }
    evidence = Evidence(witnesses, {}, is_large=len(texts) > LARGE_CORPUS, is_strict=False)
    hashes = [passages(np.concatenate(text.sequences)) for text in texts]
    found = evidence.screen([Piece(key, 0, {}) for key in witnesses], hashes)
    if found.faults:
        raise InputError("\n".join(found.faults))
    if found.dropped:
        repeats, example = plural(len(found.dropped), "repeated text"), labels[min(found.dropped)]
        warnings.warn(f"Left out {repeats}, such as {example}.", stacklevel=3)
    if found.overlapping:
        first, second = (labels[index] for index in found.overlapping[0])
        pairs = plural(len(found.overlapping), "pair")
        warnings.warn(f"{pairs} of texts share text, such as {first} and {second}.", stacklevel=3)
    return [text for index, text in enumerate(texts) if index not in found.dropped]


def _paired(a: list[Text], b: list[Text]) -> list[list[Text]]:
    sides = [[replace(text, pair=text.author or text.text_id) for text in side] for side in (a, b)]
    names_a, names_b = ({text.pair for text in side} for side in sides)
    if not names_a & names_b and len(names_a) == len(a) == len(b) == len(names_b):
        return [[replace(t, pair=str(i)) for i, t in enumerate(side, 1)] for side in sides]
    if alone := sorted(names_a ^ names_b):
        raise InputError(
            f"unit {alone[0]} of group {'A' if alone[0] in names_a else 'B'} has no partner. "
            "Paired groups need the same units, by name or in the same order."
        )
    return sides


def _records(tables: Tables, name: str) -> list[Json]:
    """A table's rows as plain values, without the groups' names."""
    return [
        {key: _plain(cell) for key, cell in row.items() if key not in ("group_a", "group_b")}
        for row in declared_tables()[name].typed(tables[name])
    ]


def _plain(value: object) -> object:
    """Floats keep ten digits, fewer than the order of a matrix product's sums can change."""
    if isinstance(value, float):
        return float(f"{round(value, 12):.10g}") + 0.0 if isfinite(value) else None
    return value
