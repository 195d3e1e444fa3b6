"""One corpus's results, as sections and figures read them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from rhythmforest.report.drawing import STYLES, Style
from rhythmforest.report.outline import Outline, Subject
from rhythmforest.report.wording import Wording, slip
from rhythmforest.tables import Row, Tables, declared_tables

_Columns = dict[str, list[Any]]
# The columns that hold a text's id or a pair's name.
_NAMING = ("text_id", "unit", "other_unit", "sample", "story")

_wording = cache(Wording)


@dataclass(frozen=True)
class Results:
    """A corpus's tables and fits. `files` reads each by its name, and a table it lacks is empty.

    `settings` are the study's, by their names in the config. The wording is that of one `analysis`,
    and examples are in `language`. A figure may only read the tables that are `readable`.

    An id or a pair's name from a user's sheet may be a person's. So no table here has them: a text
    goes by its `shown_id`, and a pair by a number.
    """

    files: Mapping[str, Callable[[], Any]]
    settings: Mapping[str, Any]
    outline: Outline = field(default_factory=Outline)
    analysis: str = ""
    language: str = ""
    readable: Collection[str] | None = None
    _kept: dict[object, Any] = field(default_factory=dict)  # shared by all views of the results

    @classmethod
    def of_files(
        cls, paths: Collection[str], settings: Mapping[str, Any], outline: Outline
    ) -> Self:
        """The results in these CSV and JSON files."""
        return cls({Path(path).stem: partial(_read, path) for path in paths}, settings, outline)

    @classmethod
    def of_tables(cls, tables: Tables, settings: Mapping[str, Any], outline: Outline) -> Self:
        """The results in tables that an analysis has just computed."""
        declared = ((declared_tables()[name], rows) for name, rows in tables.items())
        files = {table.name: partial(table.read, table.to_csv(rows)) for table, rows in declared}
        return cls(files, settings, outline)

    def _once(self, key: object, make: Callable[[], Any]) -> Any:
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def seen_by(self, analysis: str) -> Self:
        """The same results, with this analysis's wording."""
        view: Self = self._once(
            ("view", analysis, self.language),
            lambda: replace(self, analysis=analysis, readable=None),
        )
        return view

    def about(self, group: str) -> Self:
        """The same results, with examples in this group's language."""
        rows = self.rows("texts", 1, variety=group) or self.rows("texts", 1, group=group)
        return replace(self, language=rows[0]["text_language"] if rows else "")

    def columns(self, table: str) -> _Columns:
        """A table's columns, by name."""
        if table not in (declared_tables() if self.readable is None else self.readable):
            slip(f"The table {table} is read, but not declared.")
        columns: _Columns = self._once(table, lambda: self._public(table))
        return columns

    def _public(self, table: str) -> _Columns:
        columns = dict(self.files[table]() if table in self.files else {})
        for name in columns.keys() & _NAMING if self.public_names else ():
            columns[name] = [self.public_names.get(cell, cell) for cell in columns[name]]
        return defaultdict(list, columns)

    @property
    def public_names(self) -> dict[str, str]:
        """What the report calls each of the user's pairs, and each text whose id it keeps back."""

        def names() -> dict[str, str]:
            found: dict[str, str] = {}
            pairs: dict[str, None] = {}
            for texts in (
                self.files[name]() for name in ("texts", "samples") if name in self.files
            ):
                for own, shown in zip(texts["text_id"], texts["shown_id"], strict=True):
                    if own != shown:
                        found[own] = shown
                        if shown.endswith(
                            ("-narration", "-dialogue")
                        ):  # which their unit's name lacks
                            found[own.rpartition("-")[0]] = shown.rpartition("-")[0]
                known = zip(texts.get("pair", ()), texts.get("is_reference", ()), strict=False)
                pairs |= dict.fromkeys(pair for pair, is_ours in known if pair and not is_ours)
            return found | {pair: self.say("word.pair", n=n) for n, pair in enumerate(pairs, 1)}

        public: dict[str, str] = self._once("public names", names)
        return public

    def rows(self, table: str, most: int | None = None, /, **cells: object) -> list[Row]:
        """The rows of a table that have these cells; if there are more than `most`, the first."""
        columns = self.columns(table)

        def index() -> dict[tuple[object, ...], list[int]]:
            found = defaultdict(list)
            size = len(next(iter(columns.values()), ()))
            for place, key in (
                enumerate(zip(*map(columns.get, cells, [()] * len(cells)), strict=False))
                if cells
                else ()
            ):
                found[key].append(place)
            return found if cells else {(): list(range(size))}

        places = self._once((table, *cells), index).get(tuple(cells.values()), [])[:most]
        filled = {name: own for name, own in columns.items() if own}
        return [{name: own[place] for name, own in filled.items()} for place in places]

    def fit(self, subject: Subject) -> Mapping[str, Any]:
        """The JSON of a variety's or an author's forest."""
        return self.files[subject.name]() if subject.name in self.files else {}

    @cached_property
    def wording(self) -> Wording:
        """The words and number formats of the report's language."""
        return _wording(self.settings.get("language", "en"), self.analysis)

    def say(self, key: str, /, **values: object) -> str:
        """The wording at `key`, filled in with these values."""
        return self.wording.say(key, **values)

    @property
    def corpus(self) -> str:
        """The corpus's name, which is "" for the main one."""
        return self.outline.name

    @property
    def title(self) -> str:
        """What to call the corpus within a sentence."""
        if self.outline.reference:
            return self.say(f"corpus.{self.outline.reference}")
        if self.corpus:
            return self.say("corpus.further", name=self.corpus)
        return self.say("corpus.only" if self.outline.is_alone else "corpus.main")

    @cached_property
    def groups(self) -> list[str]:
        """The groups: by date if they are periods, so that XVIII comes before XIX; else by name."""
        rows = self.rows("groups")
        spans = sorted(
            (row["first_year"] or 0, row["last_year"] or 0, row["group"]) for row in rows
        )
        if all(0 < a[1] <= b[0] for a, b in pairwise(spans)):
            return [group for _, _, group in spans]
        return sorted(row["group"] for row in rows)

    def name(self, group: str) -> str:
        """A group's name: in full, if it is a well-known one."""
        return self.wording.term("group", group)

    def short(self, group: str) -> str:
        """A group's short name."""
        return self.wording.term("short", group)

    def style(self, group: str) -> Style:
        """A group's colour and marker."""
        return STYLES[self.groups.index(group) % len(STYLES)] if group in self.groups else Style()

    @property
    def units(self) -> str:
        """What to call the units of evidence: authors, texts, or both."""
        named = {
            bool(author) and not self.outline.writers for author in self.columns("texts")["author"]
        }
        return self.say(
            f"units.{'units' if len(named) > 1 else 'authors' if True in named else 'texts'}"
        )

    def unit_name(self, unit: str) -> str:
        """An author's name as it is, and a text's title for its id."""
        for text in self.rows("texts", text_id=unit) or self.rows("samples", text_id=unit):
            title = str(text["title"] or unit)
            is_model_written = text.get("source") == "model-written"
            return self.say("word.model_written", title=title) if is_model_written else title
        return unit

    def link(self, name: str, kind: str = "unit") -> str:
        """The page of a unit (an author or a text) or of a variety; "" if it has none."""
        return self._pages.get((kind, name), "")

    @cached_property
    def _pages(self) -> dict[tuple[str, str], str]:
        return {
            ("variety", of.variety) if of.kind == "variety" else ("unit", of.unit or of.name): (
                self.outline.page(of)
            )
            for of in self.outline.subjects
        }


def _read(path: str) -> Any:
    status = Path(path).stat()
    return _parsed(Path(path).absolute(), status.st_ino, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=64)  # one worker draws many figures from the same tables
def _parsed(path: Path, *version: int) -> Any:
    if path.suffix == ".json":
        return msgspec.json.decode(path.read_bytes())
    return declared_tables()[path.stem].read(path.read_bytes())
