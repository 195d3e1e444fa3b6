"""The setting `measures`: the user's own measures, each a ratio of two patterns' counts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rhythmforest.concordance.measures import MEASURES
from rhythmforest.concordance.patterns import Pattern, names_words
from rhythmforest.errors import InputError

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
