"""The user's own measures, from the setting `measures`, and texts' values of all measures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from rhythmforest.concordance.measures import MEASURES, measure_sums, ratios, terms
from rhythmforest.concordance.patterns import Pattern, names_words
from rhythmforest.concordance.search import SearchedText, query_for
from rhythmforest.errors import InputError
from rhythmforest.model import Floats, Ints
from rhythmforest.stats.counting import sum_rows

MAX_MEASURES = 50
_EXAMPLE = 'Write it as:  my_measure: {count: "[13]3", of: "[13]"}'
_OTHER_COLUMNS = (
    *("text_id", "variety", "author", "title", "year", "group", "unit", "file"),
    *("syllables", "prosodic_words"),
)


@dataclass(frozen=True)
class OwnMeasure:
    """A user's measure: the matches of the pattern `count`, as a share of those of `of`."""

    name: str
    count: str
    of: str
    words: bool


def parse_measures(setting: object) -> list[OwnMeasure]:
    """The measures in the setting: a mapping by name, or a list of mappings with a `name`."""
    measures: dict[str, OwnMeasure] = {}
    taken = {*MEASURES, *_OTHER_COLUMNS}  # the columns of features.csv
    for name, fields in _named(setting):
        try:
            if {name, f"{name}_count", f"{name}_of"} & taken:
                raise InputError("another measure or a column has this name. Choose another.")
            measures[name] = _measure(name, fields)
            taken |= {name, f"{name}_count", f"{name}_of"}
        except InputError as error:
            raise InputError(f"measures: {name}: {error}") from None
    if len(measures) > MAX_MEASURES:
        raise InputError(f"measures: there are {len(measures)}. Keep at most {MAX_MEASURES}.")
    return list(measures.values())


def _named(setting: object) -> Iterator[tuple[str, object]]:
    if isinstance(setting, list | tuple):
        for item in setting:
            yield from _named(item)
    elif isinstance(setting, Mapping) and {"count", "of"} & setting.keys():
        if not (name := str(setting.get("name") or "").strip()):
            raise InputError(f"measures: a measure has no name. {_EXAMPLE}")
        yield name, {key: value for key, value in setting.items() if key != "name"}
    elif isinstance(setting, Mapping):
        yield from ((str(name).strip(), fields) for name, fields in setting.items())
    elif setting:
        raise InputError(f"measures: {setting!r} does not define a measure. {_EXAMPLE}")


def _measure(name: str, given: object) -> OwnMeasure:
    fields = dict(given) if isinstance(given, Mapping) else {"count": given}
    if unknown := sorted(map(str, fields.keys() - {"count", "of", "words", "over"})):
        raise InputError(f"“{unknown[0]}” is not one of count, of and words. {_EXAMPLE}")
    count, of = _pattern_text(fields, "count"), _pattern_text(fields, "of")
    if not count:
        raise InputError(f"it has no pattern to count. {_EXAMPLE}")
    choice = str(fields.get("words", fields.get("over", names_words(count) or names_words(of))))
    if choice.lower() not in ("true", "yes", "words", "false", "no", "codes"):
        raise InputError(f"words is “{choice}”. Write true or false.")
    words = choice.lower() in ("true", "yes", "words")
    measure = OwnMeasure(name, count, of or (r"\S+" if words else "[0-3]"), words)
    for source in (measure.count, measure.of):
        Pattern(source, words)
    return measure


def _pattern_text(fields: Mapping[str, object], key: str) -> str:
    """A pattern, if it is text. YAML reads 010 as the number 8 and [13] as a list."""
    value = fields.get(key)
    if value is not None and not isinstance(value, str):
        raise InputError(f"put the pattern of “{key}” in quotation marks, as in {key}: '[13]3'.")
    return value or ""


@dataclass(frozen=True, eq=False)
class Values:
    """The two terms of each measure, shape (texts, measures), so that texts can be pooled.

    A measure over words has 0 for both in a text that has only codes.
    """

    names: Sequence[str]
    numerators: Floats
    denominators: Floats

    @classmethod
    def of(
        cls,
        texts: Sequence[SearchedText],
        own: Sequence[OwnMeasure] = (),
        sums: Floats | None = None,
    ) -> Self:
        """The standard and `own` measures of these texts. Known `sums` spare a pass over codes."""
        above, below = terms(measure_sums([t.symbols for t in texts]) if sums is None else sums)
        return cls(
            [*MEASURES, *(measure.name for measure in own)],
            np.column_stack([above, *(_counts(each, each.count, texts) for each in own)]),
            np.column_stack([below, *(_counts(each, each.of, texts) for each in own)]),
        )

    @property
    def ratios(self) -> Floats:
        """The measures' values, shape (texts, measures)."""
        return ratios(self.numerators, self.denominators)

    def pooled(self, owners: Ints, size: int) -> "Values":
        """The texts added up into `size` rows, by their `owners`. Owner -1 is left out."""
        both = (sum_rows(each, owners, size) for each in (self.numerators, self.denominators))
        return Values(self.names, *both)

    def columns(self, **labels: object) -> dict[str, Any]:
        """The columns `labels`, then a column for each measure."""
        return {**labels, **dict(zip(self.names, self.ratios.T, strict=True))}


def _counts(measure: OwnMeasure, pattern: str, texts: Sequence[SearchedText]) -> Ints:
    try:
        return query_for(pattern, measure.words).counts(texts)
    except InputError as error:
        raise InputError(f"measures: {measure.name}: {error}") from None
