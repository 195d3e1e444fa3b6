"""What a user should look at, though the run can go on. The report has the wording."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rhythmforest.readers.folding import fold
from rhythmforest.study.catalogue.metadata import SHEET_SUFFIXES
from rhythmforest.study.layout import CORPORA, REFERENCE, SAMPLES, TEXTS, WORDS
from rhythmforest.study.names import composed, similar_pairs
from rhythmforest.study.sources import Listing, is_litter


@dataclass(frozen=True)
class Notice:
    kind: str
    names: list[str]


def notice(kind: str, names: Iterable[str]) -> list[Notice]:
    """One notice, or none if there is nothing to name."""
    found = sorted(set(names))
    return [Notice(kind, found)] if found else []


def about_texts(texts: Sequence[Listing], group_by: str) -> Iterator[Notice]:
    own = [text for text in texts if text.kind == "own"]
    authors, own_authors = ({text.author for text in each} - {""} for each in (texts, own))
    if own_authors:
        pairs = (pair for pair in similar_pairs(authors) if own_authors.intersection(pair))
        yield from (Notice("similar_authors", list(pair)) for pair in pairs)

    groups_of = defaultdict(set)
    for text in texts:
        if text.author and text.value(group_by):
            groups_of[text.unit].add(text.value(group_by))
    yield from notice("no_author", (t.file for t in own if not (t.author or t.value("pair"))))
    yield from notice("no_group", (text.text_id for text in texts if not text.value(group_by)))
    yield from notice("several_groups", (unit for unit in groups_of if len(groups_of[unit]) > 1))
    yield from notice(
        "several_varieties", (t.author for t in texts if t.author and t.unit != t.author)
    )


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
        *notice("unread_sheet", (composed(path.as_posix()) for path in like_sheets)),
        *notice("misplaced", (composed(path.as_posix()) for path in others)),
    ]
