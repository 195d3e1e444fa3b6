"""What a user should look at, though the run can go on. The report has the wording."""

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from rhythmforest.readers.folding import fold
from rhythmforest.study.layout import CORPORA, REFERENCE, SAMPLES, SHEET_SUFFIXES, TEXTS, WORDS
from rhythmforest.study.names import similar_pairs, tidy_name
from rhythmforest.study.sources import Listing, is_litter

Notice = tuple[str, list[str]]  # its kind, and the names that it is about


def notice(kind: str, names: Iterable[str]) -> list[Notice]:
    """One notice, or none if there is nothing to name."""
    found = sorted(set(names))
    return [(kind, found)] if found else []


def misspelt_columns(
    columns: Collection[str], spellings: Mapping[str, str], file: object
) -> list[Notice]:
    """A notice for each column that looks like one of ours that the file lacks.

    `spellings` gives our column for each of its names. Any other column is the user's own, so a
    misspelt one would be ignored in silence.
    """
    return [
        ("misspelt_column", [f"{file}", column, spellings[near]])
        for column in sorted(set(columns) - set(spellings.values()))
        for near in difflib.get_close_matches(column, spellings, n=1, cutoff=0.8)
        if spellings[near] not in columns
    ]


def about_texts(texts: Sequence[Listing], units: Sequence[str], group_by: str) -> Iterator[Notice]:
    """Doubts about the texts' authors and groups. `units` has each text's, or "" for itself."""
    own = [text for text in texts if text.kind == "own"]
    authors, own_authors = ({t.value("author") for t in each} - {""} for each in (texts, own))
    if own_authors:
        pairs = (pair for pair in similar_pairs(authors) if own_authors.intersection(pair))
        yield from (("similar_authors", list(pair)) for pair in pairs)
    groups_of, namesakes = defaultdict(set), set()
    for text, unit in zip(texts, units, strict=True):
        if (author := text.value("author")) and unit.startswith(author):
            groups_of[unit].add(text.value(group_by))
            namesakes.add(author if unit != author else "")
    unknown = (t.shown_id for t in own if not (t.value("author") or t.value("pair")))
    yield from notice("no_author", unknown)
    yield from notice("no_group", (text.shown_id for text in texts if not text.value(group_by)))
    yield from notice("several_groups", (u for u, own in groups_of.items() if len(own - {""}) > 1))
    yield from notice("several_varieties", namesakes - {""})


def about_unread_files() -> list[Notice]:
    """Files beside the places that are read, such as resources/BP/ or config/Words.csv.txt."""
    folders = [TEXTS, *(path for path in CORPORA.glob("*") if path.is_dir())]
    sheets = [Path(f"{folder}{suffix}") for folder in folders for suffix in SHEET_SUFFIXES]
    read = {SAMPLES, REFERENCE, CORPORA, WORDS, *folders, *sheets}
    beside = {*TEXTS.parent.glob("*"), *CORPORA.glob("*")} - read
    like_sheets = {
        path
        for path in {*beside, *WORDS.parent.glob("*.*")} - read
        if fold(path.name).split()[:1] in (["texts"], ["words"]) and path.is_file()
    }
    others = (p for p in beside - like_sheets if not is_litter(p.name) and p.name != "README.md")
    return [
        *notice("unread_sheet", (tidy_name(path.as_posix()) for path in like_sheets)),
        *notice("misplaced", (tidy_name(path.as_posix()) for path in others)),
    ]
