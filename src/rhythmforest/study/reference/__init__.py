"""The reference corpora. Their codes come with the package, and `fetch` brings their raw files."""

import csv
import json
import lzma
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from rhythmforest.errors import InputError
from rhythmforest.study import sources as files
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.catalogue.corrections import Correction
from rhythmforest.study.codings import Coding
from rhythmforest.study.digests import digest, file_sha256
from rhythmforest.study.layout import CONFIG, RAW, REFERENCE, TEMPLATE, WORDS
from rhythmforest.study.sources import Listing, Source


class NeedsRaw(InputError):
    """The shipped codes are not what this study's coder would make."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"{reason}, so the reference texts must be coded anew, and their raw files are not "
            "here.\nEither run `rhythmforest fetch` to download them (44 MB),\nor set "
            f"`reference_corpus: false` in {CONFIG} to leave the reference corpus out."
        )


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str
    target: Path


@dataclass(frozen=True)
class ReferenceCorpus:
    """A folder of the package, which resources/corpus/README.md describes."""

    name: str
    folder: Path
    strata: str = ""
    profile: str = ""  # if set, it wins over the study's

    @cached_property
    def manifest(self) -> dict[str, dict[str, str]]:
        """A row for each file, by its id."""
        return {row["text_id"]: row for row in read_tsv(self.folder / "manifest.tsv")}

    def download(self, source_id: str) -> Download:
        row = self.manifest[source_id]
        target = RAW / (source_id + PurePosixPath(row["url"]).suffix)
        return Download(row["url"], row["sha256"], target)

    def downloads(self) -> Iterator[Download]:
        return map(self.download, self.manifest)

    def shipped_codes(self, source_id: str) -> Path:
        return self.folder / "codes" / f"{source_id}.codes.xz"

    def sources(self, checked: bool = True) -> list[Source]:
        """Each file raw if it was fetched, and else as its shipped codes."""
        sources = []
        for source_id, row in self.manifest.items():
            download = self.download(source_id)
            shipped = not download.target.exists()
            path = self.shipped_codes(source_id) if shipped else download.target
            texts = (_listing(row, download),)
            source = Source(source_id, str(path), texts, reference=self.name, shipped=shipped)
            source = files.checked(source) if checked else source
            if source.sha256 and not shipped and source.sha256 != download.sha256:
                fault = (
                    f"{path}: not the edition that the manifest lists. Move it away, or run "
                    "`rhythmforest fetch`, which sets it aside and brings the right one."
                )
                source = replace(source, fault=fault)
            sources.append(source)
        return sources

    def catalogue(self, coding: Coding, corrections: Sequence[Correction] = ()) -> Catalogue:
        sources = self.sources()
        return Catalogue(
            self.name,
            sources,
            [text for source in sources for text in source.texts],
            replace(coding, profile=self.profile or coding.profile),
            strata=self.strata,
            corrections=corrections,
            is_reference=True,
        )

    @cached_property
    def identity(self) -> dict[str, dict[str, str]]:
        """For each language, which coder made the shipped codes."""
        return dict(json.loads((self.folder / "coding.json").read_bytes()))

    @cached_property
    def digest(self) -> str:
        """Of what is shipped beside the codes."""
        return digest([file_sha256(path) for path in sorted(self.folder.glob("*.json*"))])

    def vocabulary(self, language: str) -> list[str]:
        """Every word under which a row of words.csv could change the codes."""
        packed = (self.folder / f"vocabulary-{language}.txt.xz").read_bytes()
        return lzma.decompress(packed).decode().split("\n")

    def check_shipped(self, catalogue: Catalogue, recodings: Sequence[str] = ()) -> None:
        """Refuse to use shipped codes that the study's coder would not have made."""
        shipped = (source for source in catalogue.files.values() if source.shipped)
        for coding in {catalogue.coding_of(text) for source in shipped for text in source.texts}:
            if recodings:
                raise NeedsRaw("The study asks for recodings")
            if (
                catalogue.header(coding)["fingerprint"]
                != self.identity[coding.language]["fingerprint"]
            ):
                raise NeedsRaw(
                    f"The coding (profile {coding.profile}, syllabifier, old_spelling, or the "
                    "coder's data) is not that of the shipped codes"
                )
            used = set(self.vocabulary(coding.language)) if coding.overrides else set()
            rows = (row for row in catalogue.corrections if row.fields in coding.overrides)
            if words := sorted({row.fields[0] for row in rows if row.key in used}):
                raise NeedsRaw(
                    f"{WORDS} changes words that the {self.name} use ({', '.join(words[:8])}) "
                    "and does not limit them to your own texts in its column `texts`"
                )


def read_tsv(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"))


def _listing(row: dict[str, str], download: Download) -> Listing:
    columns = {"source": "/".join(row["url"].split("/")[3:5])}
    columns |= {name: row[name] for name in ("format", "licence", "credit", "url")}
    year = int(row["year"]) if row["year"] else None
    known = (row["variety"], row["author"], row["title"], year, columns)
    return Listing(row["text_id"], row["text_id"], "reference", download.target.as_posix(), *known)


NOVELS = ReferenceCorpus("novels", TEMPLATE / REFERENCE)
FURTHER: tuple[ReferenceCorpus, ...] = ()
BY_NAME = {corpus.name: corpus for corpus in (NOVELS, *FURTHER)}
