"""Straight-line trends. Numbers are shuffled among the units of one group and stratum."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from rhythmforest.analyses.trend.change_point import change_points
from rhythmforest.errors import InputError
from rhythmforest.stats.confounds import defining_traits, find_confounds, flagged_traits
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit, all_units
from rhythmforest.stats.verdict import Outcome, adjusted, run_test
from rhythmforest.tables import Row, Tables

CENTURY = 100
# "1,500" is refused: it is a decimal to some, and a thousand and a half to others.
_NUMBER = re.compile(r"[-+]?(?![1-9]\d{0,2},\d{3}$)(\d+[.,]?\d*|[.,]\d+)")


def compute(corpus: Corpus, seed: int, permutations: int, trends: Sequence[str] = ()) -> Tables:
    rows = []
    for column in dict.fromkeys(["year", *trends]):
        numbers = unit_numbers(corpus.texts, _reader(column))
        rows += _trend_rows(column, numbers, permutations, seed)
    return {
        "trend": rows,
        "change_points": _change_points(corpus, permutations, seed),
    }


def _change_points(corpus: Corpus, permutations: int, seed: int) -> list[Row]:
    """If the groups are periods, the change may lie between them: then varieties are kept apart."""
    texts = corpus.texts
    if "year" in defining_traits(corpus):
        texts = [replace(text, group=text.columns.get("variety", "")) for text in texts]
    dates = each_witness_once(unit_numbers(texts, _reader("year")))
    design = Design.along(dates, permutations, seed)
    if design is None:
        return []
    return change_points(design, np.array([dates[unit] for unit in design.units]))


def unit_numbers(texts: Sequence[Text], read: Callable[[Text], float | None]) -> dict[Unit, float]:
    """Each unit's mean over those of its texts that have the number."""
    known = {text: number for text in texts if (number := read(text)) is not None}
    return {unit: fmean(known[text] for text in unit.texts) for unit in all_units(known)}


def each_witness_once(numbers: dict[Unit, float]) -> dict[Unit, float]:
    """An author or a work in several groups is one witness, taken where most was written."""
    largest = {u.witness: u for u in sorted(numbers, key=lambda unit: (unit.n, unit.content))}
    return {unit: numbers[unit] for unit in largest.values()}


def _reader(column: str) -> Callable[[Text], float | None]:
    def read(text: Text) -> float | None:
        if column == "year":
            return text.year
        cell = text.columns.get(column, "").strip().replace("−", "-")
        if cell and not _NUMBER.fullmatch(cell):
            raise InputError(
                f"{text.text_id}: its {column} is {cell!r}, but the setting `trends` needs a plain "
                "number, such as 1500 or 1.5. Correct that cell, or leave it empty."
            )
        return float(cell.replace(",", ".")) if cell else None

    return read


def _trend_rows(column: str, numbers: dict[Unit, float], permutations: int, seed: int) -> list[Row]:
    """A row for all groups together; then, if there are several, one for each."""
    together = Design.along(each_witness_once(numbers), permutations, seed)
    if together is None:
        return []
    names = sorted({unit.group for unit in numbers})
    designs = {
        name: design
        for name in (names if len(names) > 1 else [])
        if (
            design := Design.along(
                {unit: x for unit, x in numbers.items() if unit.group == name}, permutations, seed
            )
        )
    }
    outcomes = [run_test(together), *adjusted([run_test(design) for design in designs.values()])]
    return [
        {"column": column, "group": name} | _cells(column, design, outcome)
        for (name, design), outcome in zip(
            ({"": together} | designs).items(), outcomes, strict=True
        )
    ]


def _cells(column: str, design: Design, outcome: Outcome) -> dict[str, object]:
    """Effects are per century, or per unit of another column."""
    scale = CENTURY if column == "year" else 1
    sizes = {name: scale * vars(outcome)[name] for name in ("effect", "chance", "chance_95")}
    years = [text.year for unit in design.units for text in unit.texts if text.year is not None]
    return replace(outcome, **sizes).cells() | {
        "units": len(design.units),
        "first_year": min(years, default=None),
        "last_year": max(years, default=None),
        "confounded_with": _confounds(column, design),
    }


def _confounds(column: str, design: Design) -> str:
    """What else sets the units above their block's mean apart from those below."""
    above = (design.contrasts[:, 0] > 0).tolist()
    halves = [
        [unit for unit, side in zip(design.units, above, strict=True) if side == half]
        for half in (False, True)
    ]
    halved = Design.of(halves, design.shuffles.permutations, design.shuffles.seed)
    return flagged_traits(find_confounds(halved, {column}))
