"""Which forests a corpus gets: one for each variety, and one for each author."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rhythmforest.study.names import slugs
from rhythmforest.study.sources import Listing

# A sheet may name thousands of authors with a few lines each.
MOST_AUTHORS_WITHOUT_FILES = 200


@dataclass(frozen=True)
class Fit:
    """`name` is that of its files, such as variety-ep or author-ep-eca-de-queiros."""

    name: str
    level: Literal["variety", "author"]
    variety: str
    author: str
    unit: str
    text_ids: list[str]


def fits_of(texts: Sequence[Listing]) -> list[Fit]:
    members: dict[tuple[str, str], list[Listing]] = defaultdict(list)
    for text in texts:
        for author in {"", text.author}:
            members[author, text.variety].append(text)
    without_files = [key for key, own in members.items() if key[0] and all(t.name for t in own)]
    without_files.sort(key=lambda key: (-len(members[key]), key))
    for key in without_files[MOST_AUTHORS_WITHOUT_FILES:]:
        del members[key]

    names = slugs(
        {
            repr((author, variety)): f"author {variety} {author}"
            if author
            else f"variety {variety}"
            for author, variety in members
        }
    )
    return [
        Fit(
            names[repr((author, variety))],
            "author" if author else "variety",
            variety,
            author,
            members[author, variety][0].unit if author else "",
            [text.text_id for text in members[author, variety]],
        )
        for author, variety in sorted(members)
        if variety
    ]
