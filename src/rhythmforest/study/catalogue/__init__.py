"""One corpus as the study's folder describes it, before any text is coded."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Self

from rhythmforest.coding import COMMON_PROFILE
from rhythmforest.study.catalogue.corrections import Correction, corrections_for
from rhythmforest.study.catalogue.fits import Fit, fits_of
from rhythmforest.study.catalogue.notices import Notice
from rhythmforest.study.codings import Coding
from rhythmforest.study.evidence import LARGE_CORPUS, Evidence, Witness
from rhythmforest.study.headers import USUAL_PROFILE
from rhythmforest.study.names import slugs, unit_names, usual_spellings
from rhythmforest.study.sources import Listing, Source


@dataclass(frozen=True)
class Catalogue:
    """`name` is "" for the main corpus. `listings` also has the texts that are left out."""

    name: str
    sources: list[Source]
    listings: list[Listing]
    coding: Coding
    group_by: str = "variety"
    strata: str = ""
    corrections: Sequence[Correction] = ()
    notices: list[Notice] = field(default_factory=list)
    is_reference: bool = False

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
        return [text for text in self.by_id.values() if text.kind != "sample"]

    @cached_property
    def samples(self) -> list[Listing]:
        return [text for text in self.by_id.values() if text.kind == "sample"]

    @cached_property
    def groups(self) -> list[str]:
        return sorted({text.value(self.group_by) for text in self.texts} - {""})

    @cached_property
    def fits(self) -> list[Fit]:
        return fits_of(self.texts)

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

    @cached_property
    def batch_of(self) -> dict[str, str]:
        """By source id, the batch that a file is counted in: its author's, or else its own."""
        firsts = {source_id: source.texts[0] for source_id, source in self.files.items()}
        owners = {
            source_id: f"file {source_id}" if text.name else f"{text.variety} {text.author}"
            for source_id, text in firsts.items()
        }
        names = slugs({owner: owner.strip() or "samples" for owner in owners.values()})
        return {source_id: names[owner] for source_id, owner in owners.items()}

    @cached_property
    def batches(self) -> dict[str, list[str]]:
        """The source ids of each batch."""
        members = defaultdict(list)
        for source_id, batch in self.batch_of.items():
            members[batch].append(source_id)
        return dict(members)

    @cached_property
    def _fits_by_name(self) -> dict[str, Fit]:
        return {fit.name: fit for fit in self.fits}

    def texts_of(self, variety: str = "", author: str = "") -> list[Listing]:
        """The texts of one fit, named as in its file's name. KeyError if there is no such fit."""
        fit = self._fits_by_name[f"author-{author}" if author else f"variety-{variety}"]
        return [self.by_id[text_id] for text_id in fit.text_ids]

    def evidence(self, texts: Iterable[Listing]) -> Evidence:
        witnesses = {text.text_id: self._witness(text) for text in texts}
        return Evidence(
            witnesses, self.header(self.coding), is_large=len(self.texts) > LARGE_CORPUS
        )

    def _witness(self, text: Listing) -> Witness:
        known = (text.value(self.group_by), text.unit, text.value("pair"))
        return Witness(text.label, *known, is_reference=text.kind == "reference")

    @cached_property
    def header(self) -> Callable[[Coding], dict[str, str]]:
        """`Coding.header`, remembered, since it reads the profile's file."""
        return cache(Coding.header)

    def coding_of(self, text: Listing) -> Coding:
        usual = Coding.language if text.kind == "reference" else self.coding.language
        language = text.value("text_language") or usual
        rows = corrections_for(self.corrections, text.text_id) if self.corrections else ()
        passage, overrides = text.passage or self.coding.passage, tuple(row.fields for row in rows)
        return replace(self.coding, language=language, passage=passage, overrides=overrides)

    def languages_of(self, texts: Iterable[Listing]) -> set[str]:
        return {self.coding_of(text).language for text in texts}

    def for_languages_of(self, texts: Iterable[Listing]) -> Self:
        """The usual profile is Portuguese, so texts in several languages get the common one."""
        if self.coding.profile == USUAL_PROFILE and len(self.languages_of(texts)) > 1:
            return replace(self, coding=replace(self.coding, profile=COMMON_PROFILE))
        return self


def with_units(texts: Sequence[Listing], group_by: str, known: Iterable[Listing]) -> list[Listing]:
    """The texts with one spelling for each name, that of a `known` text if any, and their units."""
    columns = {name for text in texts for name in text.columns} - {"url", "credit"}
    known = list(known)
    usual = {
        column: usual_spellings(
            (text.value(column) for text in texts), (text.value(column) for text in known)
        )
        for column in ("variety", "author", *columns)
    }
    names = [(usual["variety"][text.variety], usual["author"][text.author]) for text in texts]
    # Under any other grouping, namesakes could meet in one group and be counted twice there.
    units = unit_names(
        name
        for name, text in zip(names, texts, strict=True)
        if group_by == "variety" and text.kind != "sample" and text.included
    )
    return [
        replace(
            text,
            variety=variety,
            author=author,
            unit=units.get((variety, author), author) or (text.whole_id if text.passage else ""),
            columns={
                # In a number or a code, punctuation matters: -1 is not 1.
                name: usual[name][cell] if name in usual and not _has_digit(cell) else cell
                for name, cell in text.columns.items()
            },
        )
        for (variety, author), text in zip(names, texts, strict=True)
    ]


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))
