"""Everything that the study's folder says before any text is read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.study import reference
from rhythmforest.study.layout import CONFIG, METADATA, WORDS
from rhythmforest.study.lookup import TextLookup
from rhythmforest.study.metadata import apply_metadata, column_name
from rhythmforest.study.names import fold, similar_pairs, suggestion, unit_names, usual_spellings
from rhythmforest.study.settings import Settings
from rhythmforest.study.texts import Source, find_texts, misplaced_files
from rhythmforest.study.words import Entry, load_entries

# Something to point out: its `kind`, and the `names` concerned. The report has the wording.
Notice = dict[str, Any]


@dataclass(frozen=True)
class Catalogue:
    """`group_by` and `strata` are the names of columns that exist."""

    sources: list[Source]
    entries: list[Entry]
    notices: list[Notice]
    group_by: str
    strata: str


def load_catalogue(settings: Settings) -> Catalogue:
    wanted = settings["reference_corpus"]
    novels = reference.reference_texts() if wanted or reference.MANIFEST.is_file() else []
    used, ignored = (novels, []) if wanted else ([], novels)
    found = find_texts([novel.text_id for novel in novels])
    sources, left_out = apply_metadata([*used, *found], ignored)
    entries = load_entries(TextLookup([*sources, *left_out, *ignored]))

    sources = _with_one_spelling(sorted(sources, key=lambda source: source.text_id), novels)
    group_by, strata = (_column(key, settings[key], sources) for key in ("group_by", "strata"))
    # Under any other grouping, namesakes could meet in one group and be counted twice there.
    apart = [text for text in sources if group_by == "variety" and text.kind != "sample"]
    units = unit_names((text.variety, text.author) for text in apart)
    sources = [
        replace(text, unit=units.get((text.variety, text.author), text.author)) for text in sources
    ]
    studied = [source for source in sources if source.kind != "sample"]
    notices = [*_notices(studied, group_by)]
    if left_out:
        notices.append({"kind": "left_out", "names": sorted(text.text_id for text in left_out)})
    return Catalogue(sources, entries, notices, group_by, strata)


def _with_one_spelling(sources: list[Source], novels: list[Source]) -> list[Source]:
    """Names that differ only in case, accents or punctuation become one."""
    columns = {name for source in sources for name in source.columns} - {"url", "credit"}
    usual = {
        column: usual_spellings(
            (source.value(column) for source in sources), (novel.value(column) for novel in novels)
        )
        for column in ("variety", "author", *columns)
    }
    return [
        replace(
            source,
            variety=usual["variety"][source.variety],
            author=usual["author"][source.author],
            columns={
                name: usual[name][cell] if name in usual and not _has_digit(cell) else cell
                for name, cell in source.columns.items()
            },
        )
        for source in sources
    ]


def _has_digit(cell: str) -> bool:
    """In a number or a code, punctuation matters: -1 is not 1."""
    return any(map(str.isdigit, cell))


def _column(key: str, setting: str, sources: list[Source]) -> str:
    column = column_name(setting)
    if setting and column != "variety" and not any(source.value(column) for source in sources):
        known = sorted({"variety", "author", "year"}.union(*(text.columns for text in sources)))
        raise InputError(
            f"{CONFIG}: {key} is “{setting}”, but no text has a value in such a column of "
            f"{METADATA}.{suggestion(column, known)}"
        )
    return column


def _notices(sources: list[Source], group_by: str) -> Iterator[Notice]:
    groups_of = defaultdict(set)
    for source in sources:
        if source.author and source.value(group_by):
            groups_of[source.unit].add(source.value(group_by))
    own_authors = {source.author for source in sources if source.kind == "own"}
    for pair in similar_pairs({source.author for source in sources} - {""}):
        if own_authors.intersection(pair):
            yield {"kind": "similar_authors", "names": list(pair)}

    names = {
        "no_author": [source.file for source in sources if not source.author],
        "no_group": [source.text_id for source in sources if not source.value(group_by)],
        "several_groups": sorted(author for author, groups in groups_of.items() if len(groups) > 1),
        "several_varieties": sorted({text.author for text in sources if text.unit != text.author}),
        "unread_sheet": _unread_sheets(),
        "misplaced": [name for name in misplaced_files() if name not in _unread_sheets()],
    }
    yield from ({"kind": kind, "names": found} for kind, found in names.items() if found)


def _unread_sheets() -> list[str]:
    """Files like texts.xlsx or Words.csv.txt, whose author surely thinks that they are read."""
    sheets = (METADATA, WORDS)
    return sorted(
        path.as_posix()
        for sheet in sheets
        if not sheet.exists()
        for folder in {path.parent for path in sheets}
        for path in folder.glob("*.*")
        if fold(path.name).split()[:1] == [sheet.stem]
    )
