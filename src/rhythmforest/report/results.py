"""One corpus's results, as sections and figures read them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Any, Self

import msgspec

from rhythmforest.report.drawing import STYLES, Style
from rhythmforest.report.outline import MOST_PAIRS, Outline, Subject
from rhythmforest.report.wording import Wording, slip
from rhythmforest.tables import Row, Tables, declared_tables

_Columns = dict[str, list[Any]]
# The columns that hold a text's id or a pair's name.
_NAMING = ("text_id", "unit", "other_unit", "sample", "story")

_wording = cache(Wording)


def capitalised(text: str) -> str:
    """The text with a capital first letter, and no other change."""
    return text[:1].upper() + text[1:]


def clearest(pairs: list[Row], most: int = MOST_PAIRS) -> list[Row]:
    """The few pairs of groups that a page has room for."""
    if len(pairs) > most:
        pairs = sorted(pairs, key=lambda pair: (pair["p_adjusted"], -(pair["effect"] or 0)))
    return pairs[:most]


@dataclass(frozen=True)
class Results:
    """A corpus's tables and fits. `files` reads each by its name, and a table it lacks is empty.

    `settings` are the study's, by their names in the config. The wording is that of one `analysis`,
    and examples are in `language`.

    An id or a pair's name from a user's sheet may be a person's. So no table here has them: a text
    goes by its `shown_id`, and a pair by a number.
    """

    files: Mapping[str, Callable[[], Any]]
    settings: Mapping[str, Any]
    outline: Outline = field(default_factory=Outline)
    analysis: str = ""
    language: str = ""
    _kept: dict[object, Any] = field(default_factory=dict)  # shared by all views of the results

    @classmethod
    def of_files(
        cls, paths: Collection[str], settings: Mapping[str, Any], outline: Outline
    ) -> Self:
        """The results in these CSV and JSON files."""
        files = {path.stem: partial(_read, path) for path in map(Path, paths)}
        return cls(files, settings, outline)

    @classmethod
    def of_tables(cls, tables: Tables, settings: Mapping[str, Any], outline: Outline) -> Self:
        """The results in tables that an analysis has just computed."""
        declared = ((declared_tables()[name], rows) for name, rows in tables.items())
        files = {table.name: partial(table.read, table.to_csv(rows)) for table, rows in declared}
        return cls(files, settings, outline)

    def once(self, key: object, make: Callable[[], Any]) -> Any:
        """What `make` returns, which is kept under `key` for as long as these results are."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def seen_by(self, analysis: str, language: str | None = None) -> Self:
        """The same results, with this analysis's wording, and with examples in this language."""
        key = analysis, self.language if language is None else language
        view: Self = self.once(key, lambda: replace(self, analysis=key[0], language=key[1]))
        return view

    def about(self, group: str) -> Self:
        """The same results, with examples in this group's language."""
        rows = self.rows("texts", 1, variety=group) or self.rows("texts", 1, group=group)
        return self.seen_by(self.analysis, rows[0]["text_language"] if rows else "")

    def columns(self, table: str) -> _Columns:
        """A table's columns, by name."""
        if table not in declared_tables():
            slip(f"The table {table} is read, but not declared.")
        columns: _Columns = self.once(table, lambda: self._public(self._stored(table)))
        return columns

    def _stored(self, name: str) -> Any:
        return self.once(self.files.get(name), self.files.get(name, dict))

    def _public(self, stored: _Columns) -> _Columns:
        columns, public = defaultdict(list, stored), self.public_names
        for name in columns.keys() & _NAMING if public else ():
            columns[name] = list(map(public.get, columns[name], columns[name]))
        return columns

    @property
    def public_names(self) -> dict[str, str]:
        """What the report calls each of the user's pairs, and each text whose id it keeps back."""
        names: dict[str, str] = self.once("public names", self._public_names)
        return names

    def _public_names(self) -> dict[str, str]:
        names, texts = {}, defaultdict(list, self._stored("texts"))
        for table in (texts, defaultdict(list, self._stored("samples"))):
            for own, shown in zip(table["text_id"], table["shown_id"], strict=True):
                if own != shown:
                    names[own] = shown
                    if shown.endswith(("-narration", "-dialogue")):  # which their unit's name lacks
                        names[own.rpartition("-")[0]] = shown.rpartition("-")[0]
        known = zip(texts["pair"], texts["is_reference"], strict=False)
        pairs = dict.fromkeys(pair for pair, is_ours in known if pair and not is_ours)
        return names | {pair: self.wording.say("word.pair", n=n) for n, pair in enumerate(pairs, 1)}

    def places(self, table: str, /, **cells: object) -> Sequence[int]:
        """The positions of a table's rows that have these cells."""
        columns = self.columns(table)
        if not cells:
            return range(len(next(iter(columns.values()), ())))

        def index() -> dict[tuple[object, ...], list[int]]:
            found = defaultdict(list)
            for place, key in enumerate(zip(*(columns[name] for name in cells), strict=False)):
                found[key].append(place)
            return found

        places: list[int] = self.once((table, tuple(cells)), index).get(tuple(cells.values()), [])
        return places

    def rows(self, table: str, most: int | None = None, /, **cells: object) -> list[Row]:
        """The rows of a table that have these cells; if there are more than `most`, the first."""
        return self._rows_at(table, self.places(table, **cells)[:most])

    def spread(self, table: str, most: int, /, **cells: object) -> list[Row]:
        """The same; but if there are more than `most`, an evenly spaced selection."""
        places = self.places(table, **cells)
        return self._rows_at(table, places[:: ceil(len(places) / most) or 1])

    def _rows_at(self, table: str, places: Sequence[int]) -> list[Row]:
        filled = [(name, cells) for name, cells in self.columns(table).items() if cells]
        return [{name: cells[place] for name, cells in filled} for place in places]

    def of_pair(self, table: str, pair: Row) -> list[Row]:
        """The rows of a table that are about the same two groups as `pair`."""
        return self.rows(table, group_a=pair["group_a"], group_b=pair["group_b"])

    @property
    def main_pairs(self) -> list[Row]:
        """Rows of `comparisons`: all of them if they are few, else the clearest differences."""
        return clearest(self.rows("comparisons"))

    @property
    def main_test(self) -> Row | None:
        """The row whose verdict is the corpus's; None if it has one group."""
        return next(iter(self.rows("overall") or self.rows("comparisons")), None)

    @property
    def p_column(self) -> str:
        """The column of p-values that the verdicts follow: adjusted, if there are several."""
        return "p_adjusted" if self.places("overall") else "p_value"

    def fit(self, subject: Subject) -> Mapping[str, Any]:
        """The JSON of a variety's or an author's forest."""
        return dict(self._stored(subject.name))

    @cached_property
    def wording(self) -> Wording:
        """The report's wording. Groups that are just different authors go by those."""
        texts = defaultdict(list, self._stored("texts") if self.outline.writers[1:] else {})
        found = {each for each in zip(texts["group"], texts["author"], strict=True) if each[0]}
        terms = {f"short.{group}": author for group, author in found}
        terms |= {f"group.{g}": f"{author} ({g})" for g, author in found if author != g}
        is_one_each = len(found) == len(dict(found)) == len({author for _, author in found})
        language = self.settings.get("language", "en")
        return _wording(language, self.analysis, tuple(terms.items()) * is_one_each)

    def say(self, key: str, /, *rows: Row, **values: object) -> str:
        """The wording at `key`, filled in from these values and rows.

        It may also name the `corpus` (or `Corpus`), its `units`, and a row's groups `a` and `b`.
        """
        pair = next((row for row in rows if "group_a" in row), {})
        groups = {side: self.short(pair[f"group_{side}"]) for side in "ab" if pair}
        return self.wording.say(key, groups, self._names, *rows, **values)

    @cached_property
    def _names(self) -> Row:
        units = self.wording.term("units", self.once("unit kind", self._unit_kind))
        return {"corpus": self.title, "Corpus": capitalised(self.title), "units": units}

    def _unit_kind(self) -> str:
        kinds = set(self.columns("comparisons")["unit_kind"]) or {
            "author" if author and not self.outline.writers else "text"
            for author in set(self.columns("texts")["author"])
        }
        return str(kinds.pop()) if len(kinds) == 1 else "unit"

    @property
    def corpus(self) -> str:
        """The corpus's name, which is "" for the main one."""
        return self.outline.name

    @property
    def title(self) -> str:
        """What to call the corpus within a sentence."""
        own = "further" if self.corpus else "only" if self.outline.is_alone else "main"
        return self.wording.say(f"corpus.{self.outline.reference or own}", name=self.corpus)

    def table_file(self, table: str) -> str:
        """The path of a table's file in the study's folder."""
        return f"results/{f'corpora/{self.corpus}/' * bool(self.corpus)}tables/{table}.csv"

    @cached_property
    def groups(self) -> list[str]:
        """The groups: by date if they are periods, so that XVIII comes before XIX; else by name."""
        rows = self.rows("groups")
        spans = sorted((r["first_year"] or 0, r["last_year"] or 0, r["group"]) for r in rows)
        if all(0 < a[1] <= b[0] for a, b in pairwise(spans)):
            return [group for _, _, group in spans]
        return sorted(row["group"] for row in rows)

    def name(self, group: str) -> str:
        """A group's name: in full, if it is a well-known one."""
        return self.wording.term("group", group)

    def short(self, group: str) -> str:
        """A group's short name."""
        return self.wording.term("short", group)

    def pair_label(self, pair: Row) -> str:
        """A row's two groups as a heading or a cell, such as "BP – EP"."""
        return " – ".join(self.short(pair[side]) for side in ("group_a", "group_b") if pair[side])

    def style(self, group: str) -> Style:
        """A group's colour and marker."""
        return STYLES[self.groups.index(group) % len(STYLES)] if group in self.groups else Style()

    def unit_name(self, unit: str) -> str:
        """An author's name as it is, and a text's title for its id."""
        for text in self.rows("texts", text_id=unit) or self.rows("samples", text_id=unit):
            title = str(text["title"] or unit)
            is_model_written = text.get("source") == "model-written"
            return self.say("word.model_written", title=title) if is_model_written else title
        return unit

    def link(self, name: str, kind: str = "unit") -> str:
        """The page of a unit (an author or a text) or of a variety; "" if it has none."""
        return str(self.once("pages", self._pages).get((kind, name), ""))

    def _pages(self) -> dict[tuple[str, str], str]:
        return {
            ("variety", of.variety) if of.kind == "variety" else ("unit", of.unit or of.name): (
                self.outline.page(of)
            )
            for of in self.outline.subjects
        }


def _read(path: Path) -> Any:
    if path.suffix == ".json":
        return msgspec.json.decode(path.read_bytes())
    return declared_tables()[path.stem].read(path.read_bytes())
