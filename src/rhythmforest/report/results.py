"""A study's results, as the report reads them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from rhythmforest.report.language import Language
from rhythmforest.study.names import slugs

Row = dict[str, Any]

# With many groups, the pages detail only the pairs with the strongest evidence.
MOST_PAIRS = 3
MOST_PANELS = 9
# The best tree's probability in the talk of Galves, Lacerda and Leonardi (2005), by variety and n.
PUBLISHED = {("EP", 148_887): 0.99, ("BP", 619_282): 0.8}


@dataclass
class Results:
    """`texts` and `fits` say where each one's work files are; all figures are in `tables`."""

    tables: dict[str, list[Row]]
    settings: dict[str, Any]
    columns: dict[str, list[str]] = field(default_factory=dict)
    texts: list[Row] = field(default_factory=list)
    fits: list[Row] = field(default_factory=list)
    notices: list[Row] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    coding: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.language = Language(self.settings["language"])
        self._indexes: dict[tuple[str, ...], dict[tuple[Any, ...], list[Row]]] = {}

    def rows(self, table: str, **cells: Any) -> list[Row]:
        """The rows of a table that have these cells."""
        key = (table, *cells)
        if key not in self._indexes:
            self._indexes[key] = defaultdict(list)
            for row in self.tables[table]:
                self._indexes[key][tuple(row[column] for column in cells)].append(row)
        return self._indexes[key].get(tuple(cells.values()), [])

    def of_pair(self, table: str, pair: Row, **cells: Any) -> list[Row]:
        return self.rows(table, group_a=pair["group_a"], group_b=pair["group_b"], **cells)

    @cached_property
    def groups(self) -> list[str]:
        """By name, or by date if they are periods: XVIII comes before XIX."""
        names = sorted({text["group"] for text in self.tables["texts"]} - {""})
        dated = [group for group in self.tables["groups"] if group["first_year"]]
        dated.sort(key=lambda group: group["first_year"])
        in_turn = all(a["last_year"] <= b["first_year"] for a, b in pairwise(dated))
        return (
            [group["group"] for group in dated] if in_turn and len(dated) == len(names) else names
        )

    @cached_property
    def group_slugs(self) -> dict[str, str]:
        return slugs({group: group for group in self.groups})

    @cached_property
    def main_pairs(self) -> list[Row]:
        pairs = self.tables["comparisons"]
        if len(pairs) > MOST_PAIRS:
            pairs = sorted(pairs, key=lambda pair: pair["p_value"] or 1)[:MOST_PAIRS]
        return pairs

    @cached_property
    def unit_kind(self) -> str:
        """What the units of evidence are: authors, texts, or units if both."""
        named = {bool(text["author"]) for text in self.tables["texts"] if text["group"]}
        return "units" if len(named) > 1 else "authors" if True in named else "texts"

    @cached_property
    def figures(self) -> list[str]:
        """The names of the figures that have something to show."""
        showable = {
            "equal-n-trees": self.equal_n_trees(),
            "chance": any(self.of_pair("null", pair) for pair in self.main_pairs),
            "weights": len({row["tree"] for row in self.tables["weights"]}) > 1,
            "growth": len({row["leaves"] for row in self.tables["growth"]}) > 1,
            "consistency": self.tables["consistency"],
            "author-map": self.tables["map"],
            "dates": len({unit["year"] for unit in self.tables["map"]} - {None}) > 1,
        }
        for number, pair in enumerate(self.main_pairs, 1):
            tested = pair["verdict"] != "too_few_units"
            showable[f"contexts-{number}"] = tested and self.strongest_contexts(pair)
        return [name for name, content in showable.items() if content]

    def unit_name(self, unit: str) -> str:
        texts = self.rows("texts", text_id=unit, author="")
        return str(texts[0]["title"]) if texts else unit

    def strongest_contexts(self, pair: Row) -> list[Row]:
        return sorted(self.of_pair("differences", pair), key=lambda row: row["rank"])[:8]

    def equal_n_trees(self) -> list[Row]:
        trees = self.rows("equal_n", level="group", rank=1)
        return sorted(trees, key=lambda tree: self.groups.index(tree["group"]))

    def tests(self) -> list[Row]:
        """The pairs, without a p-value where no test could be made."""
        untested = {"p_value": None, "p_adjusted": None}
        pairs = self.tables["comparisons"]
        return [pair | untested if pair["verdict"] == "too_few_units" else pair for pair in pairs]

    def talk_winners(self) -> list[Row]:
        rows = sorted(self.rows("talk", rank=1), key=lambda row: (row["n"], row["estimator"]))
        return [row | {"published": PUBLISHED.get((row["group"], row["n"]))} for row in rows]

    def confounds(self) -> list[Row]:
        """The flagged traits first, each value written in its trait's own way."""

        def shown(trait: str, value: Any) -> Any:
            if isinstance(value, str) or value is None:
                return value
            if trait.endswith("_share"):
                return self.language.percent(value, 2)
            return str(round(value)) if trait == "year" else self.language.number(value)

        return [
            row | {key: shown(row["trait"], row[key]) for key in ("value_a", "value_b")}
            for row in sorted(self.tables["confounds"], key=lambda row: not row["flagged"])
        ]

    # Pages show a column by its name, and these two names mean something else in other tables.

    def with_guess_rate(self, rows: list[Row]) -> list[Row]:
        return [row | {"guess_rate": row["chance"]} for row in rows]

    def stability(self) -> list[Row]:
        return [row | {"nodes_changed": row["distance"]} for row in self.tables["stability"]]
