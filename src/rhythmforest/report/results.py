"""One corpus's results, as sections and figures read them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from rhythmforest.report.drawing import STYLES, Style
from rhythmforest.report.outline import Outline, Subject
from rhythmforest.report.wording import Wording
from rhythmforest.tables import Row, Tables, declared_tables

_Index = Mapping[tuple[object, ...], list[Row]]
_decoded = lru_cache(maxsize=1)(msgspec.json.decode)  # a page asks for its fit several times
_wording = cache(Wording)


@dataclass(frozen=True)
class Results:
    """`files` has the tables' CSVs and the fits' JSON by name. A table that it lacks is empty.

    `settings` are the study's, by their names in the config.
    """

    files: Mapping[str, Callable[[], bytes]]
    settings: Mapping[str, Any]
    outline: Outline = field(default_factory=Outline)
    analysis: str = ""
    readable: Collection[str] | None = None
    _indexes: dict[tuple[str, ...], _Index] = field(default_factory=dict)
    _views: dict[str, Self] = field(default_factory=dict)

    @classmethod
    def of_files(
        cls, paths: Collection[str], settings: Mapping[str, Any], outline: Outline
    ) -> Self:
        return cls({Path(path).stem: Path(path).read_bytes for path in paths}, settings, outline)

    @classmethod
    def of_tables(cls, tables: Tables, settings: Mapping[str, Any] | None = None) -> Self:
        written = {name: declared_tables()[name].to_csv(rows) for name, rows in tables.items()}
        return cls({name: csv.__bytes__ for name, csv in written.items()}, settings or {})

    def seen_by(self, analysis: str) -> Self:
        """The same results, with this analysis's wording."""
        if analysis not in self._views:
            self._views[analysis] = replace(self, analysis=analysis, readable=None)
        return self._views[analysis]

    def rows(self, table: str, /, **cells: object) -> list[Row]:
        """The rows of a table that have these cells."""
        if self.readable is not None and table not in self.readable:
            raise KeyError(f"The figure reads the table {table}: declare that in its report.yaml.")
        key = (table, *cells)
        if key not in self._indexes:
            index = defaultdict(list)
            if cells:
                for row in self.rows(table):
                    index[tuple([row[column] for column in cells])].append(row)
            elif table in self.files:
                index[()] = declared_tables()[table].rows(self.files[table]())
            self._indexes[key] = index
        return self._indexes[key].get(tuple(cells.values()), [])

    def fit(self, subject: Subject) -> Mapping[str, Any]:
        """The JSON of a variety's or an author's forest."""
        return _decoded(self.files[subject.name]()) if subject.name in self.files else {}

    @cached_property
    def wording(self) -> Wording:
        return _wording(self.settings.get("language", "en"), self.analysis)

    def say(self, key: str, /, **values: object) -> str:
        return self.wording.say(key, **values)

    @property
    def corpus(self) -> str:
        return self.outline.name

    @property
    def title(self) -> str:
        """What to call the corpus within a sentence."""
        if self.outline.is_reference:
            return self.say(f"corpus.{self.corpus or 'novels'}")
        if self.corpus:
            return self.say("corpus.further", name=self.corpus)
        return self.say("corpus.only" if self.outline.is_alone else "corpus.main")

    @cached_property
    def groups(self) -> list[str]:
        """By date if they are periods, so that XVIII comes before XIX, and else by name."""
        rows = self.rows("groups")
        spans = sorted(
            (row["first_year"] or 0, row["last_year"] or 0, row["group"]) for row in rows
        )
        if all(0 < a[1] <= b[0] for a, b in pairwise(spans)):
            return [group for _, _, group in spans]
        return sorted(row["group"] for row in rows)

    def name(self, group: str) -> str:
        """A group in full, if it is a well-known one."""
        return self.wording.term("group", group)

    def style(self, group: str) -> Style:
        return STYLES[self.groups.index(group) % len(STYLES)] if group in self.groups else Style()

    @cached_property
    def units(self) -> str:
        """What to call the units of evidence: authors, texts, or both."""
        named = {bool(text["author"]) for text in self.rows("texts") if text["group"]}
        kind = "units" if len(named) > 1 else "authors" if True in named else "texts"
        return self.say(f"units.{kind}")

    def unit_name(self, unit: str) -> str:
        """An author's name as it is, and a text's title for its text_id."""
        for text in self.rows("texts", text_id=unit) or self.rows("samples", text_id=unit):
            title = str(text["title"] or unit)
            is_model_written = text.get("source") == "model-written"
            return self.say("word.model_written", title=title) if is_model_written else title
        return unit

    def link(self, name: str, kind: str = "unit") -> str:
        """The page of a unit (an author or a text_id) or of a variety, if it has one."""
        return self._pages.get((kind, name), "")

    @cached_property
    def _pages(self) -> dict[tuple[str, str], str]:
        return {
            ("variety", of.variety) if of.kind == "variety" else ("unit", of.unit or of.name): (
                self.outline.page(of)
            )
            for of in self.outline.subjects
        }
