"""A whole study: its settings, and the catalogue of each of its corpora."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.readers import column_name, parse_numbers
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.catalogue.corrections import load_corrections
from rhythmforest.study.catalogue.metadata import (
    about_columns,
    apply_sheet,
    metadata_sheet,
    with_cells,
    with_contents,
    with_new_names,
    with_usual_names,
)
from rhythmforest.study.catalogue.notices import Notice, about_texts, about_unread_files, notice
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.layout import CORPORA, SAMPLES, TEMPLATE, TEXTS
from rhythmforest.study.names import slugs, suggestion, tidy_name
from rhythmforest.study.reference import BY_NAME, NOVELS, NeedsRaw
from rhythmforest.study.settings import Settings
from rhythmforest.study.sources import (
    Listing,
    Source,
    TextKind,
    files_under,
    find_sources,
    in_passages,
)

# Holm's adjustment for more groups would need more shuffles than a test makes.
MOST_GROUPS = 250
_SAMPLES = ("A barca da manhã.txt", "Carta em ortografia antiga.txt", "Chuva no sertão.txt")


@dataclass(frozen=True, eq=False)
class Study:
    """A study's settings and corpora. Each corpus is keyed by its folder under results/.

    The main corpus has the key "", and comes first. A study of further corpora alone lacks it.
    """

    settings: Settings
    corpora: dict[str, Catalogue]
    folder: Path = field(default_factory=Path.cwd)

    @property
    def first(self) -> Catalogue:
        """The corpus that the report leads with, and on which the method itself is tested."""
        return next(iter(self.corpora.values()))


def load_study(settings: Settings) -> Study:
    """The study in the working folder. Nothing is coded."""
    catalogues = own_catalogues(settings)
    left_out, corrections = [], catalogues[0].corrections
    for catalogue in catalogues:
        NOVELS.check_shipped(catalogue, settings.recodings)
    for name in (name for name in settings.references if name != NOVELS.name):
        catalogue = BY_NAME[name].catalogue(
            settings.coding, corrections, settings.passages == "both"
        )
        try:
            BY_NAME[name].check_shipped(catalogue)
            catalogues.append(catalogue)
        except NeedsRaw:
            left_out.append(name)
    unplaced = () if catalogues[0].texts else catalogues[0].by_id
    if not (catalogues := [catalogue for catalogue in catalogues if catalogue.texts]):
        raise InputError(
            f"No texts to study. Put them in {TEXTS}/<variety>/<author>/, "
            f"such as {TEXTS}/BP/Machado de Assis/Iaiá Garcia.txt, and run again."
        )
    catalogues[0].notices.extend(
        [*about_unread_files(), *notice("corpus_left_out", left_out), *notice("unplaced", unplaced)]
    )
    return Study(settings, {catalogue.prefix: catalogue for catalogue in catalogues})


def own_catalogues(settings: Settings) -> list[Catalogue]:
    """The main corpus, those in resources/corpora/, and the novels if they stand apart."""
    has_novels = NOVELS.name in settings.references
    novels = NOVELS.sources(checked=has_novels)
    known = [text for source in novels for text in source.texts]
    folders: list[tuple[TextKind, Path]] = [("own", TEXTS), ("sample", SAMPLES)]
    found = list(map(_labelled, find_sources(folders, (source.source_id for source in novels))))
    main, *apart = _catalogues("", TEXTS, [*novels * has_novels, *found], known, settings)

    further = [path for path in sorted(CORPORA.glob("*/")) if any(files_under(path))]
    names = slugs({str(f): tidy_name(f.name) for f in further}, ["main", *settings.references])
    catalogues = [main]
    for folder in further:
        sources = find_sources([("own", folder)], ())
        is_first = not any(catalogue.texts for catalogue in catalogues)
        catalogues += _catalogues(names[str(folder)], folder, sources, [], settings, is_first)
    catalogues += apart
    texts = [text for catalogue in catalogues for text in catalogue.listings]
    corrections, notices = load_corrections([*texts, *known * (not has_novels)], settings.rename)
    main.notices.extend(notices)
    return [replace(catalogue, corrections=corrections) for catalogue in catalogues]


def _labelled(source: Source) -> Source:
    """The package's own samples say that they are model-written, wherever they were put."""
    if source.sha256 not in _shipped_samples():
        return source
    return replace(source, texts=(with_cells(source.texts[0], {"source": "model-written"}),))


@cache
def _shipped_samples() -> set[str]:
    return {
        file_sha256(path)
        for path in (TEMPLATE / SAMPLES).glob("*.txt")
        if tidy_name(path.name) in _SAMPLES
    }


def _catalogues(
    name: str,
    folder: Path,
    sources: list[Source],
    known: list[Listing],
    settings: Settings,
    must_follow: bool = True,
) -> Iterator[Catalogue]:
    """The corpus of one folder. Then the novels, if the user's texts share no group with them.

    `known` texts lend their spellings of names, and the folder's sheet may name them if unused.
    With `must_follow`, the corpus must have every column that the settings name.
    """
    sources = [with_contents(source, settings.tiers, settings.rename) for source in sources]
    texts, sheet = [text for source in sources for text in source.texts], metadata_sheet(folder)
    notices = about_columns(texts)
    try:
        unused = () if NOVELS.name in settings.references else known
        texts, about_sheet = apply_sheet(sheet, texts, unused, settings.rename)
        texts = list(in_passages(texts)) if settings.passages == "both" else texts
        texts = with_new_names(texts, settings.rename, settings.grouping)
        if must_follow:
            _check_columns(texts, sheet, settings)
        whole = catalogue_of(name, sources, texts, settings, known)
    except InputError as error:
        # A file that cannot be read may be the cause, since its texts are then unknown.
        faults = [source.fault for source in sources if source.fault]
        raise InputError("\n".join([*faults, str(error)])) from None
    own, reference = (
        {text.value(whole.group_by) for text in whole.texts if text.kind == kind} - {""}
        for kind in ("own", "reference")
    )
    novels = [text for text in whole.listings if text.kind == "reference"]
    if not own or own & reference or not novels:
        yield _noted(whole, notices + about_sheet)
        return
    others = [text for text in whole.listings if text.kind != "reference"]
    notices += [*about_sheet, ("novels_apart", sorted(own))]
    yield _noted(catalogue_of(name, sources, others, settings), notices)
    yield catalogue_of(NOVELS.name, sources, novels, replace(settings, group_by="variety"))


def catalogue_of(
    name: str,
    sources: list[Source],
    texts: Sequence[Listing],
    settings: Settings,
    known: Sequence[Listing] = (),
) -> Catalogue:
    """The catalogue of these texts. It follows the settings that name columns which they have."""
    present = {column for text in texts if text.included for column in text.columns}
    (group_by,), strata, trends = (
        [column for column in map(column_name, names) if column in present] or default
        for names, default in (
            ([settings.group_by], ["variety"]),
            (settings.strata, []),
            (settings.trends, []),
        )
    )
    texts = with_usual_names(texts, known)
    catalogue = Catalogue(
        name, sources, texts, settings.coding, group_by, strata, settings.unit, trends
    )
    for column in trends:
        try:
            parse_numbers({text.value(column) for text in catalogue.texts} - {""})
        except InputError as error:
            text = next(t for t in catalogue.texts if f"“{t.value(column)}”" in str(error))
            raise InputError(f"{text.label}: trends names its {column}, but {error}") from None
    for column in {group_by, "variety"}:
        if (count := len({text.value(column) for text in catalogue.texts} - {""})) > MOST_GROUPS:
            raise InputError(
                f"The column {column} has {count:,} different values, and at most {MOST_GROUPS} "
                "groups can be compared. Merge some with the setting rename, or group by another "
                "column with the setting group_by."
            )
    return catalogue.for_languages_of(catalogue.texts)


def _check_columns(texts: Sequence[Listing], sheet: Path, settings: Settings) -> None:
    """Refuse a setting that names a column which these texts lack, if there are any."""
    studied = [text for text in texts if text.included and text.kind != "sample"]
    columns = {"variety", "year"}.union(*(text.columns for text in studied))
    named = {"group_by": [settings.group_by], "strata": settings.strata, "trends": settings.trends}
    for key, names in named.items() if studied else ():
        for name in (name for name in names if column_name(name) not in columns):
            raise InputError(
                f"{settings.origin(key)}: {key} is “{name}”, but no text has a value in such a "
                f"column of {sheet}.{suggestion(column_name(name), sorted({*columns, 'author'}))}"
            )


def _noted(catalogue: Catalogue, notices: list[Notice]) -> Catalogue:
    """The catalogue with these notices, and those about its texts."""
    texts, fitted = catalogue.texts, {fit.author for fit in catalogue.fits.values()}
    languages = set(map(catalogue.language_of, texts))
    catalogue.notices.extend(
        [
            *notices,
            *about_texts(texts, list(map(catalogue.unit_of, texts)), catalogue.group_by),
            *notice("left_out", (text.text_id for text in catalogue.listings if not text.included)),
            *notice("many_authors", {text.value("author") for text in texts} - fitted - {""}),
            *notice("common_profile", languages if len(languages) > 1 else ()),
        ]
    )
    return catalogue
