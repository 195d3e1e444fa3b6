"""A whole study: its settings, its main corpus and its further ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.readers import column_name
from rhythmforest.study.catalogue import Catalogue, with_units
from rhythmforest.study.catalogue.contents import with_contents
from rhythmforest.study.catalogue.corrections import load_corrections
from rhythmforest.study.catalogue.metadata import apply_sheet, metadata_sheet
from rhythmforest.study.catalogue.notices import about_texts, about_unread_files, notice
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.layout import CORPORA, SAMPLES, TEMPLATE, TEXTS
from rhythmforest.study.names import composed, slugs, suggestion
from rhythmforest.study.reference import FURTHER, NOVELS, NeedsRaw
from rhythmforest.study.settings import Settings
from rhythmforest.study.sources import Kind, Listing, Source, files_under, find_sources, in_passages

_SAMPLES = ("A barca da manhã.txt", "Carta em ortografia antiga.txt", "Chuva no sertão.txt")


@dataclass(frozen=True)
class Study:
    """Both are by prefix. The main corpus comes first, and `recodings` are other codings of it."""

    settings: Settings
    corpora: dict[str, Catalogue]
    recodings: dict[str, Catalogue]
    folder: Path = field(default_factory=Path.cwd)

    @property
    def main(self) -> Catalogue:
        return self.corpora[""]

    def catalogue(self, prefix: str) -> Catalogue:
        return self.recodings.get(prefix) or self.corpora[prefix]


def load_study(settings: Settings) -> Study:
    main, *further = own_catalogues(settings)
    if not main.texts:
        raise InputError(
            f"No texts to study. Put them in {TEXTS}/<variety>/<author>/, "
            f"such as {TEXTS}/BP/Machado de Assis/Iaiá Garcia.txt, and run again."
        )
    NOVELS.check_shipped(main, settings.recodings)
    left_out = []
    for reference in FURTHER if settings.reference_corpus else ():
        catalogue = reference.catalogue(
            settings.coding, main.corrections, settings.passages == "both"
        )
        try:
            reference.check_shipped(catalogue)
            further.append(catalogue)
        except NeedsRaw:
            left_out.append(reference.name)
    notices = [*main.notices, *about_unread_files(), *notice("corpus_left_out", left_out)]
    catalogues = [replace(main, notices=notices), *(each for each in further if each.texts)]
    corpora = {catalogue.prefix: catalogue for catalogue in catalogues}
    return Study(settings, corpora, dict(_recodings(main, settings)))


def own_catalogues(settings: Settings) -> list[Catalogue]:
    """The main corpus, then those in resources/corpora/."""
    novels = NOVELS.sources(checked=settings.reference_corpus)
    known = [text for source in novels for text in source.texts]
    folders: list[tuple[Kind, Path]] = [("own", TEXTS), ("sample", SAMPLES)]
    found = list(map(_labelled, find_sources(folders, (source.source_id for source in novels))))
    sources = [*novels, *found] if settings.reference_corpus else found
    catalogues = [_catalogue("", TEXTS, sources, known, settings)]

    further = [path for path in sorted(CORPORA.glob("*/")) if any(files_under(path))]
    taken = ["main", *(reference.name for reference in FURTHER if settings.reference_corpus)]
    names = slugs({str(folder): composed(folder.name) for folder in further}, taken)
    for folder in further:
        sources = find_sources([("own", folder)], ())
        catalogues.append(_catalogue(names[str(folder)], folder, sources, [], settings))

    texts = [text for catalogue in catalogues for text in catalogue.listings]
    corrections = load_corrections([*texts, *(() if settings.reference_corpus else known)])
    return [replace(catalogue, corrections=corrections) for catalogue in catalogues]


def _labelled(source: Source) -> Source:
    """The package's own samples say that they are model-written, wherever they were put."""
    if source.sha256 not in _shipped_samples():
        return source
    return replace(source, texts=(replace(source.texts[0], columns={"source": "model-written"}),))


@cache
def _shipped_samples() -> set[str]:
    return {
        file_sha256(path)
        for path in (TEMPLATE / SAMPLES).glob("*.txt")
        if composed(path.name) in _SAMPLES
    }


def _catalogue(
    name: str, folder: Path, sources: list[Source], known: list[Listing], settings: Settings
) -> Catalogue:
    """`known` texts lend their spellings of names, and a sheet may name them though unused."""
    sources = [with_contents(source, settings.tiers) for source in sources]
    texts, sheet = [text for source in sources for text in source.texts], metadata_sheet(folder)
    try:
        texts = apply_sheet(sheet, texts, () if settings.reference_corpus else known)
        texts = list(in_passages(texts)) if settings.passages == "both" else texts
        group_by = _column("group_by", texts, sheet, settings, needed=not name) or "variety"
        strata = _column("strata", texts, sheet, settings, needed=not name)
    except InputError as error:
        # A file that cannot be read may be the cause, since its texts are then unknown.
        faults = [source.fault for source in sources if source.fault]
        raise InputError("\n".join([*faults, str(error)])) from None
    catalogue = Catalogue(
        name, sources, with_units(texts, group_by, known), settings.coding, group_by, strata
    )

    notices = [
        *about_texts(catalogue.texts, group_by),
        *notice("left_out", (text.text_id for text in texts if not text.included)),
    ]
    fitted = {fit.author for fit in catalogue.fits}
    notices += notice("many_authors", {text.author for text in catalogue.texts} - fitted - {""})
    catalogue = catalogue.for_languages_of(catalogue.texts)
    if catalogue.coding != settings.coding:
        notices += notice("common_profile", catalogue.languages_of(catalogue.texts))
    return replace(catalogue, notices=notices)


def _column(
    key: str, texts: Sequence[Listing], sheet: Path, settings: Settings, needed: bool
) -> str:
    """The column that a setting names, or "" if it is not `needed` and no text has it."""
    setting: str = getattr(settings, key)
    column = column_name(setting)
    if column in ("", "variety") or any(text.value(column) for text in texts if text.included):
        return column
    if not needed:
        return ""
    columns = sorted({"variety", "author", "year"}.union(*(text.columns for text in texts)))
    raise InputError(
        f"{settings.origin(key)}: {key} is “{setting}”, but no text has a value in such a column "
        f"of {sheet}.{suggestion(column, columns)}"
    )


def _recodings(main: Catalogue, settings: Settings) -> Iterator[tuple[str, Catalogue]]:
    for recoding in settings.recodings:
        name, coding = main.coding.recoded(recoding, settings.seed)
        yield f"recodings/{name}/", replace(main, name=name, listings=main.texts, coding=coding)
