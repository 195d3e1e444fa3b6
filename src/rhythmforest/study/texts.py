"""The texts of a study, and finding them on disk."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.readers import SUFFIXES
from rhythmforest.study.layout import CORPUS, METADATA, SAMPLES, TEXTS
from rhythmforest.study.names import composed, fold, slugs

# What operating systems and editors leave beside people's files.
_LITTER = re.compile(r"thumbs\.db|desktop\.ini|icon\r|~\$.*|~.*\.tmp|\._.*|.*~", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """One text: its file and what is known of it. `kind` is reference, own or sample."""

    text_id: str
    kind: str
    path: str
    variety: str = ""
    author: str = ""
    title: str = ""
    year: int | None = None
    columns: dict[str, str] = field(default_factory=dict)
    unit: str = ""  # the author, told apart from a namesake in another variety

    @property
    def file(self) -> str:
        """The path as it is shown to people."""
        return composed(Path(self.path).as_posix())

    def value(self, column: str) -> str:
        known = {"variety": self.variety, "author": self.author, "title": self.title}
        return (self.columns | known | {"year": str(self.year or "")}).get(column, "")


def files_under(folder: Path) -> Iterator[Path]:
    """Every file that a person put there, following links."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}. Make the folder readable.")

    for parent, folders, names in os.walk(folder, followlinks=True, onerror=refuse):
        here = Path(parent)
        walked = {path.resolve() for path in (here, *here.parents) if path.is_relative_to(folder)}
        folders[:] = sorted(
            name
            for name in folders
            if not re.match(r"\.\w|__MACOSX$", name) and (here / name).resolve() not in walked
        )
        yield from (here / name for name in sorted(names) if not _is_litter(name))


def _is_litter(name: str) -> bool:
    # A title may begin with a dot, and an .icloud file stands for a text that is not downloaded.
    hidden = name.startswith(".") and Path(name).suffix.lower() not in {*SUFFIXES, ".icloud"}
    return hidden or bool(_LITTER.fullmatch(name))


def misplaced_files() -> list[str]:
    """What lies in resources/ beside the places that are read."""
    beside = set(TEXTS.parent.glob("*")) - {TEXTS, SAMPLES, CORPUS, METADATA}
    names = (path for path in beside if not _is_litter(path.name) and path.name != "README.md")
    return sorted(composed(path.as_posix()) for path in names)


def find_texts(taken_ids: list[str]) -> list[Source]:
    """The user's texts and the samples, with what their folders say of them."""
    found = [
        (kind, path, [composed(part) for part in path.relative_to(folder).parts[:-1]])
        for kind, folder in (("own", TEXTS), ("sample", SAMPLES))
        if folder.is_dir()
        for path in files_under(folder)
        if fold(path.relative_to(folder).as_posix()) != "readme md"
    ]
    names = {
        str(path): " ".join([*(folders[:2] if kind == "own" else ["sample"]), composed(path.stem)])
        for kind, path, folders in found
    }
    ids = slugs(names, taken_ids)
    sources = []
    for kind, path, folders in found:
        variety, author, *_ = [*(folders if kind == "own" else []), "", ""]
        sources.append(
            Source(ids[str(path)], kind, str(path), variety, author, composed(path.stem))
        )
    return sources
