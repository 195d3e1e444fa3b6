"""One corpus as the study's folder describes it, before any text is coded."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Self

from rhythmforest.coding import COMMON_PROFILE
from rhythmforest.stats.corpus import METADATA
from rhythmforest.study.catalogue.corrections import Correction, corrections_for
from rhythmforest.study.catalogue.notices import Notice
from rhythmforest.study.codings import USUAL_PROFILE, Coding
from rhythmforest.study.names import slugs
from rhythmforest.study.sources import Listing, Source

# A sheet may name thousands of authors with a few lines each.
MOST_AUTHORS_WITHOUT_FILES = 200
# In a corpus of more texts than this, nobody can be asked to remove each repeat.
LARGE_CORPUS = 100


@dataclass(frozen=True)
class Fit:
    """One forest: a variety's, or an author's. `name` is its file's, such as variety-ep."""

    name: str
    variety: str
    author: str
    unit: str
    text_ids: list[str]

    @property
    def level(self) -> str:
        """Either variety or author."""
        return "author" if self.author else "variety"


@dataclass(frozen=True)
class Description:
    """What a catalogue knows of some texts, in the form that joins it to their codes.

    `columns` has a cell for each text. `header` is the one that raw texts are coded under.
    """

    columns: dict[str, list[str]]
    header: dict[str, str]
    is_large: bool
    name: str = ""
    group_by: str = "variety"
    strata: list[str] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


@dataclass(frozen=True)
class Catalogue:
    """A corpus's files and texts, and how they are to be coded, grouped and compared.

    `name` is "" for the main corpus. `listings` also has the texts that are left out. `unit` is
    as the setting, and `dates` names the column in which a change point is sought.
    """

    name: str
    sources: list[Source]
    listings: list[Listing]
    coding: Coding
    group_by: str = "variety"
    strata: Sequence[str] = ()
    unit: str = "auto"
    trends: Sequence[str] = ()
    dates: str = "year"
    corrections: Sequence[Correction] = ()
    notices: list[Notice] = field(default_factory=list)

    @property
    def prefix(self) -> str:
        """What stands between results/ and the corpus's own folders."""
        return f"corpora/{self.name}/" if self.name else ""

    @cached_property
    def by_id(self) -> dict[str, Listing]:
        """The texts and samples that are coded."""
        included = (text for text in self.listings if text.included)
        return {text.text_id: text for text in sorted(included, key=lambda text: text.text_id)}

    @cached_property
    def texts(self) -> list[Listing]:
        """The texts that are coded, without the samples."""
        return [text for text in self.by_id.values() if text.kind != "sample"]

    @cached_property
    def groups(self) -> list[str]:
        """The names of the groups, in order."""
        return sorted({text.value(self.group_by) for text in self.texts} - {""})

    @cached_property
    def reference(self) -> str:
        """The name of the reference corpus that all the texts are from; else ""."""
        kinds = {text.kind for text in self.texts}
        return self.files[self.texts[0].source_id].reference if kinds == {"reference"} else ""

    @cached_property
    def texts_are_units(self) -> bool:
        """Whether each text counts by itself: if asked, or if every group has just one author."""
        authors = {(text.value(self.group_by), text.value("author")) for text in self.texts}
        counts = Counter(group for group, _ in authors if group)
        is_one_each = set(counts.values()) == {1} and all(name for _, name in authors)
        return self.unit == "text" or (self.unit == "auto" and is_one_each)

    @cached_property
    def _namesakes(self) -> set[str]:
        """Authors' names that stand under several varieties, which need not be one person's.

        Under any other grouping, namesakes could meet in one group and be counted twice there.
        """
        named = {(text.value("variety"), text.value("author")) for text in self.texts}
        uses = Counter(author for _, author in named if author and self.group_by == "variety")
        return {author for author, count in uses.items() if count > 1}

    def author_of(self, text: Listing) -> str:
        """The text's author, told apart from a namesake in another variety."""
        author = text.value("author")
        return f"{author} ({text.value('variety')})" if author in self._namesakes else author

    def unit_of(self, text: Listing) -> str:
        """The name that the text shares with others of its unit of evidence; "" if it has none."""
        author = "" if self.texts_are_units else self.author_of(text)
        return author or (text.whole_id if text.passage else "")

    def _stratum_of(self, text: Listing) -> str:
        cells = [text.value(column) for column in self.strata]
        return " / ".join(cell or "?" for cell in cells) if any(cells) else ""

    @cached_property
    def fits(self) -> dict[str, Fit]:
        """The forests that the corpus gets, by name: the varieties', then the authors'."""
        members: dict[tuple[str, str], list[Listing]] = defaultdict(list)
        for text in self.texts:
            for author in {"", text.value("author")} if text.value("variety") else ():
                members[author, text.value("variety")].append(text)
        without_files = [key for key, own in members.items() if key[0] and all(t.row for t in own)]
        without_files.sort(key=lambda key: (-len(members[key]), key))
        kept = sorted(members.keys() - without_files[MOST_AUTHORS_WITHOUT_FILES:])
        names = slugs(
            {repr(key): f"{'author' if key[0] else 'variety'} {key[1]} {key[0]}" for key in kept}
        )
        return {
            name: Fit(
                name,
                variety,
                author,
                self.author_of(members[author, variety][0]) if author else "",
                [text.text_id for text in members[author, variety]],
            )
            for (author, variety), name in zip(kept, names.values(), strict=True)
        }

    @cached_property
    def files(self) -> dict[str, Source]:
        """By id, each source that has something to code, with just those texts."""
        texts = defaultdict(list)
        for text in self.by_id.values():
            texts[text.source_id].append(text)
        return {
            source.source_id: replace(source, texts=tuple(texts[source.source_id]))
            for source in sorted(self.sources, key=lambda source: source.source_id)
            if source.source_id in texts
        }

    def describe(self, texts: Collection[Listing], in_full: bool = True) -> Description:
        """The columns of these texts: all, or just those that decide which of them are repeats."""
        columns: dict[str, list[str]] = {
            "text_id": [text.text_id for text in texts],
            "kind": [text.kind for text in texts],
            "label": [text.label for text in texts],
            "group": [text.value(self.group_by) for text in texts],
            "unit": [self.unit_of(text) for text in texts],
            "pair": [text.value("pair") for text in texts],
        }
        header, is_large = self.header(self.coding), len(self.texts) > LARGE_CORPUS
        if not in_full:
            return Description(columns, header, is_large)
        names = sorted({"variety", "author", "title", "year"}.union(*(t.columns for t in texts)))
        columns |= {METADATA + name: [text.value(name) for text in texts] for name in names}
        columns |= {
            METADATA + "source": [text.value("source") or "own" for text in texts],
            "shown_id": [text.shown_id for text in texts],
            "file": [text.file for text in texts],
            "stratum": list(map(self._stratum_of, texts)),
        }
        about = self.name, self.group_by, list(self.strata), self.notices
        return Description(columns, header, is_large, *about)

    @cached_property
    def header(self) -> Callable[[Coding], dict[str, str]]:
        """`Coding.header`, remembered, since it reads the profile's file."""
        return cache(Coding.header)

    def language_of(self, text: Listing) -> str:
        """The language that a text is coded in."""
        usual = Coding.language if text.kind == "reference" else self.coding.language
        return text.value("text_language") or usual

    def coding_of(self, text: Listing) -> Coding:
        """All that decides a text's codes."""
        named = text.text_id if text.text_id in self._named_in_corrections else ""
        return self._coding(self.language_of(text), text.passage or self.coding.passage, named)

    @cached_property
    def _named_in_corrections(self) -> set[str]:
        return {text_id for row in self.corrections for text_id in row.text_ids}

    @cached_property
    def _coding(self) -> Callable[[str, str, str], Coding]:
        @cache
        def coding(language: str, passage: str, text_id: str) -> Coding:
            overrides = tuple(row.fields for row in corrections_for(self.corrections, text_id))
            return replace(self.coding, language=language, passage=passage, overrides=overrides)

        return coding

    def for_languages_of(self, texts: Iterable[Listing]) -> Self:
        """The catalogue under the profile that all languages share, if these texts need it."""
        if self.coding.profile == USUAL_PROFILE and len(set(map(self.language_of, texts))) > 1:
            return replace(self, coding=replace(self.coding, profile=COMMON_PROFILE))
        return self
