"""Compare two groups of texts, as a study does."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from rhythmforest.analyses.comparison import verdicts
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.api import loader_for, table_texts
from rhythmforest.errors import InputError
from rhythmforest.loading.inputs import Input, Loader, as_input
from rhythmforest.model import Texts, as_sequences
from rhythmforest.readers import CodedFile, Document, column_name
from rhythmforest.stats.corpus import Corpus
from rhythmforest.tables import Row, Tables, declared_tables, plain_rows
from rhythmforest.terminal import plural

# pandas and the report take longer to import than a comparison takes to make.
if TYPE_CHECKING:
    import pandas as pd

_EMPTY = "group {} has no text of three syllables or more; add texts to it."
_NOTICES = {
    "similar_authors": "{names} count as two authors. If they are one, spell them alike.",
    "several_varieties": "On both sides, and taken for two: {names}. Pair them if they are one.",
    "repeats": "Left out {count} that repeat others: {names}.",
    "overlap": "These texts share passages: {names}.",
    "identical_versions": "The versions of these pairs are identical: {names}.",
    "misspelt_column": "A column may be misspelt (file, column, meaning): {names}.",
}


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`. Each column of the table `comparisons` is an attribute.

    The main ones are `verdict`, `p_value`, and `effect` with `effect_low` and `effect_high`.
    `contexts` (the table `differences`), `confounds` and `measures` are lists of rows, and `joint`
    has the joint forest's Bayes factor and contexts.
    """

    _cells: Row
    _rows: Tables = field(compare=False)
    _about: Mapping[str, Any] = field(compare=False)

    def __getattr__(self, name: str) -> Any:
        if name not in (cells := vars(self).get("_cells", {})):
            raise AttributeError(f"A comparison has no {name}. It has {', '.join(cells)}.")
        return cells[name]

    def __repr__(self) -> str:
        plain = (f"{k}={v!r}" for k, v in self._cells.items() if not isinstance(v, list | dict))
        return f"Comparison({', '.join(plain)})"

    @cached_property
    def tables(self) -> dict[str, "pd.DataFrame"]:
        """Every table, with the groups called A and B."""
        return {name: declared_tables()[name].frame(rows) for name, rows in self._rows.items()}

    def to_dict(self) -> Row:
        """What `rhythmforest compare --json` prints."""
        return {"format_version": 2} | self._cells

    def describe(self, names: tuple[str, str] = ("A", "B")) -> str:
        """The answer in plain words, as a study gives it."""
        from rhythmforest.report.outline import Outline
        from rhythmforest.report.page import answer_text
        from rhythmforest.report.results import Results

        named = {"group_a": names[0], "group_b": names[1]}
        tables = {
            name: [row | named for row in declared_tables()[name].typed(rows)]
            for name, rows in self._rows.items()
            if "group_a" in declared_tables()[name].columns
        }
        return answer_text([Results.of_tables(tables, {}, Outline(**self._about))])


def compare(
    group_a: "Iterable[Texts] | Mapping[str, Texts] | pd.DataFrame",
    group_b: "Iterable[Texts] | Mapping[str, Texts] | pd.DataFrame",
    seed: int = 0,
    permutations: int = 9999,
    paired: bool = False,
    *,
    unit: str = "auto",
    strata: str | Sequence[str] = (),
) -> Comparison:
    """Test whether two groups differ.

    A group is what `read_texts` gives, and is then loaded as a study would. Or it is a list of
    authors' codes, or a dictionary of them by name: each an array or a string of digits, or a list
    of those. With `paired`, authors or texts that have one name, or in lists one position, are
    versions of one another. `unit` and `strata` are as the settings.
    """
    sides = [_inputs(group_a, "A"), _inputs(group_b, "B")]
    if paired and not hasattr(group_a, "columns") and not hasattr(group_b, "columns"):
        sides = _partnered(*sides)
    strata = [strata] if isinstance(strata, str) else list(strata)
    loader = loader_for(unit=unit, strata=strata, seed=seed, permutations=permutations)
    corpus = loader.load_groups([[side] for side in sides], paired, admissible=False)
    if absent := [name for name in strata if not corpus.value(column_name(name)).any()]:
        raise InputError(f"strata: no text has a value in a column “{absent[0]}”.")
    return compare_loaded(corpus, loader)


def compare_loaded(corpus: Corpus, loader: Loader) -> Comparison:
    """The comparison of a corpus whose groups are A and B. The loader tells its notices."""
    for side in "AB":
        if not corpus["run_on"][corpus["group"] == side].any():
            raise InputError(_EMPTY.format(side))
    for kind, names in dict(reversed(corpus.notices)).items():  # the first of each kind
        if notice := _NOTICES.get(kind):
            loader.tell(notice.format(count=plural(len(names), "text"), names=", ".join(names[:6])))
    seed, permutations = loader.settings.seed, loader.settings.permutations
    tables = {
        **verdicts.compare(corpus, seed, permutations),
        **fit_joint_forest(corpus, seed, permutations),
        "measures": measure(corpus, None, seed, permutations)["measures"],
    }
    authors = corpus.value("author")
    writers = sorted(set(authors[(corpus["unit"] == "") & (authors != "")].tolist()))
    cells: Row = _records(tables, "comparisons")[0] | {
        "seed": seed,
        "contexts": _records(tables, "differences"),
        "confounds": _records(tables, "confounds"),
        "measures": _records(tables, "measures"),
        "joint": _records(tables, "joint_evidence")[0] | {"contexts": _records(tables, "joint")},
    }
    return Comparison(cells, tables, {"strata": tuple(corpus.strata), "writers": tuple(writers)})


def _inputs(group: Any, side: str) -> Input:
    """A group's texts. Each item of a list or a dictionary is one author's."""
    if hasattr(group, "columns"):
        return table_texts(group, f"group {side}")
    if isinstance(group, str | bytes) or not isinstance(group, Iterable):
        raise InputError(
            f"group {side} must be a list with the codes of each author or text, "
            f"not {type(group).__name__} {group!r:.40}."
        )
    documents = []
    for key, item in group.items() if isinstance(group, Mapping) else enumerate(group, 1):
        try:
            codes = CodedFile(as_sequences(item) or [np.zeros(0, np.uint8)], {})
        except InputError as error:
            raise InputError(f"group {side}, unit {key}: {error}") from None
        author = {"author": f"{key}" if isinstance(group, Mapping) else f"{side}{key}"}
        documents.append(Document("codes", codes=codes, name=f"{key}", metadata=author))
    if not documents:
        raise InputError(_EMPTY.format(side))
    return as_input(f"group {side}", documents)


def _partnered(a: Input, b: Input) -> list[Input]:
    """The groups with a `pair` for each unit: its name if they share names, else its position."""
    names_a, names_b = ({text.name for text, _ in side} for side in (a, b))
    by_position = not names_a & names_b and len(a) == len(b)
    if not by_position and (alone := sorted(names_a ^ names_b)):
        raise InputError(
            f"unit {alone[0]} of group {'A' if alone[0] in names_a else 'B'} has no partner. "
            "Paired groups need the same units, by name or in the same order."
        )
    for text, _ in (*a, *b):
        text.columns["pair"] = f"{text.row}" if by_position else text.name
    return [a, b]


def _records(tables: Tables, name: str) -> list[Row]:
    """A table's rows as plain values, without the groups' names."""
    rows = plain_rows(declared_tables()[name].typed(tables[name]))
    return [{key: row[key] for key in row if key not in ("group_a", "group_b")} for row in rows]
