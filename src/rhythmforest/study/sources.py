"""The files of a corpus, and the texts that they hold."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.readers import SUFFIXES, check_file
from rhythmforest.readers.folding import fold
from rhythmforest.study.digests import file_sha256
from rhythmforest.study.names import slugs, tidy_name

TextKind = Literal["reference", "own", "sample"]

# What operating systems and editors leave beside people's files.
_LITTER = re.compile(
    r"thumbs\.db|desktop\.ini|icon\r|~\$.*|~.*\.tmp|\._.*|.*~|\.~lock\..*", re.IGNORECASE
)


class Listing(msgspec.Struct, frozen=True, gc=False):
    """What is known of a text before it is coded.

    In a file of many texts, `name` is the text's id there and `row` its place, from 1. `columns`
    has its metadata, from its folders and the sheets, with no empty cell.
    """

    text_id: str
    source_id: str
    kind: TextKind
    file: str  # as it is shown to people
    columns: dict[str, str] = {}
    name: str = ""
    row: int = 0
    included: bool = True
    passage: str = ""  # narration or dialogue, if the text was made two

    def value(self, column: str) -> str:
        """Its cell in a column of metadata, or "" if it has none."""
        return self.columns.get(column, "")

    @property
    def whole_id(self) -> str:
        """The id of the text that this is a passage of, or its own."""
        return self.text_id.removesuffix(f"-{self.passage}") if self.passage else self.text_id

    @property
    def shown_id(self) -> str:
        """Its id in the report: by its row if it is from a user's sheet, whose ids may be names."""
        if self.kind == "reference" or not self.row:
            return self.text_id
        return f"{self.source_id}-row-{self.row}" + f"-{self.passage}" * bool(self.passage)

    @property
    def label(self) -> str:
        """How a message names the text."""
        if self.kind == "reference":
            return f"the reference text {self.text_id}"
        return f"{self.file}, text {self.name}" if self.name else self.file


@dataclass(frozen=True)
class Source:
    """A file and its texts. One that cannot be read has a `fault`, which its job will report."""

    source_id: str
    path: str
    texts: tuple[Listing, ...]
    sha256: str = ""
    fault: str = ""
    reference: str = ""  # the reference corpus that it belongs to
    shipped: bool = False  # `path` then holds codes, in place of the raw file


def in_passages(texts: Iterable[Listing]) -> Iterator[Listing]:
    """Each text as two, its narration and its dialogue. A sample stays whole."""
    for text in texts:
        if text.kind == "sample":
            yield text
            continue
        for passage in ("narration", "dialogue"):
            text_id, columns = f"{text.text_id}-{passage}", text.columns | {"passage": passage}
            yield msgspec.structs.replace(text, text_id=text_id, columns=columns, passage=passage)


def hashed(source: Source) -> Source:
    """The source with its file's hash, or with the reason why the file cannot be read."""
    try:
        check_file(source.path)
        return replace(source, sha256=file_sha256(source.path))
    except InputError as error:
        return replace(source, fault=str(error))
    except OSError as error:
        fault = f"{tidy_name(source.path)}: {error.strerror}. Restore the file, or remove it."
        return replace(source, fault=fault)


def find_sources(
    folders: Sequence[tuple[TextKind, Path]], taken_ids: Iterable[str]
) -> list[Source]:
    """Each file under these folders as one text. Its sub-folders name its variety and author."""
    found = [
        (kind, path, [tidy_name(part) for part in path.relative_to(folder).parts[:-1]])
        for kind, folder in folders
        if folder.is_dir()
        for path in files_under(folder)
    ]
    names = {
        str(path): " ".join([*(parents[:2] if kind == "own" else [kind]), tidy_name(path.stem)])
        for kind, path, parents in found
    }
    ids = slugs(names, taken_ids)
    sources = []
    for kind, path, parents in found:
        variety, author, *_ = [*(parents if kind == "own" else []), "", ""]
        name, file = ids[str(path)], tidy_name(path.as_posix())
        cells = {"variety": variety, "author": author, "title": tidy_name(path.stem)}
        text = Listing(name, name, kind, file, {key: cell for key, cell in cells.items() if cell})
        sources.append(hashed(Source(name, path.as_posix(), (text,))))
    return sources


def files_under(folder: Path) -> Iterator[Path]:
    """Every file that a person put there, following links, but for the folder's own README."""

    def refuse(error: OSError) -> None:
        name = Path(error.filename).as_posix()
        raise InputError(f"{name}: {error.strerror}. Make the folder readable.")

    for parent, folders, names in os.walk(folder, followlinks=True, onerror=refuse):
        here = Path(parent)
        walked = {path.resolve() for path in (here, *here.parents) if path.is_relative_to(folder)}
        folders[:] = sorted(
            name
            for name in folders
            if not re.match(r"\.\w|__MACOSX$", name) and (here / name).resolve() not in walked
        )
        for name in sorted(names):
            if not is_litter(name) and (here, fold(name)) != (folder, "readme md"):
                yield here / name


def is_litter(name: str) -> bool:
    """Whether a file of this name was left by a program, and is nobody's text."""
    # A title may begin with a dot, and an .icloud file stands for a text that is not downloaded.
    hidden = name.startswith(".") and Path(name).suffix.lower() not in {*SUFFIXES, ".icloud"}
    return hidden or bool(_LITTER.fullmatch(name))
