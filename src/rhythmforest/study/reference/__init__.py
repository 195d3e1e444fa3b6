"""The reference corpora. Their codes come with the package, and `fetch` brings their raw files."""

import csv
import json
import lzma
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from rhythmforest.coding import COMMON_PROFILE
from rhythmforest.errors import InputError
from rhythmforest.readers import Document, read_bytes, read_documents
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.catalogue.corrections import Correction
from rhythmforest.study.codings import Coding
from rhythmforest.study.digests import digest, file_sha256
from rhythmforest.study.layout import CONFIG, RAW, REFERENCE, TEMPLATE, WORDS
from rhythmforest.study.sources import Listing, Source, in_passages

RECORDS, PHRASES, WORD_COUNTS = "records.json.xz", "phrases.csv", "words.json.xz"
# The columns of a manifest that are no metadata of its texts.
_OF_THE_FILE = ("text_id", "author_id", "words", "sha256", "bytes", "names_url", "names_sha256")


class NeedsRaw(InputError):
    """The shipped codes are not what this study's coder would make."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"{reason}, so the reference texts must be coded anew, and their raw files are not "
            "here.\nEither run `rhythmforest fetch` to download them (53 MB),\nor set "
            f"`reference_corpus: false` in {CONFIG} to leave the reference corpus out."
        )


@dataclass(frozen=True)
class Download:
    """A file to fetch: its address, its hash, and where in a study it goes."""

    url: str
    sha256: str
    target: Path


@dataclass(frozen=True)
class ReferenceCorpus:
    """A corpus that comes with the package, in a folder that resources/corpus/README.md describes.

    The last three fields are those of its catalogue. A `profile` wins over the study's.
    """

    name: str
    folder: Path
    profile: str = ""
    group_by: str = "variety"
    strata: tuple[str, ...] = ()
    dates: str = "year"

    @cached_property
    def manifest(self) -> dict[str, dict[str, str]]:
        """A row for each file, by its id."""
        return {row["text_id"]: row for row in read_tsv(self.folder / "manifest.tsv")}

    def downloads(self, source_id: str) -> list[Download]:
        """A row's raw file and, if that has a sentence a line, one that names each line's text."""
        row = self.manifest[source_id]
        name, others = source_id + PurePosixPath(row["url"]).suffix, []
        if url := row.get("names_url"):
            others.append(Download(url, row["names_sha256"], RAW / PurePosixPath(url).name.lower()))
        return [Download(row["url"], row["sha256"], RAW / name), *others]

    def documents(self, source_id: str) -> list[Document]:
        """The texts of a fetched file. One of a sentence a line is first made a sheet of texts."""
        raw, *names = (download.target for download in self.downloads(source_id))
        if not names:
            return read_documents(raw, lines=self.manifest[source_id].get("lines", ""))
        sentences = defaultdict(list)
        lines = (path.read_text(encoding="utf-8").rstrip().split("\n") for path in (*names, raw))
        for name, sentence in zip(*lines, strict=True):
            sentences[name.strip()].append(sentence)
        rows = ({"id": name, "text": "\u2029".join(own)} for name, own in sentences.items())
        return read_bytes("\n".join(map(json.dumps, rows)).encode(), raw.with_suffix(".jsonl"))

    def shipped_codes(self, source_id: str) -> Path:
        """The file in the package that holds the codes of one row of the manifest."""
        return self.folder / "codes" / f"{source_id}.codes.xz"

    @cached_property
    def _contents(self) -> dict[str, list[dict[str, str]]]:
        """For each file of many texts, a row for each of them."""
        rows = defaultdict(list)
        path = self.folder / "texts.tsv"
        for row in read_tsv(path) if path.exists() else ():
            rows[row.pop("source_id")].append(row)
        return rows

    def sources(self, checked: bool = True) -> list[Source]:
        """Each file raw if it was fetched, and else as its shipped codes."""
        sources = []
        for source_id, row in self.manifest.items():
            downloads = self.downloads(source_id)
            whole = _listing(row, downloads[0].target)
            parts = enumerate(self._contents.get(source_id, ()), 1)
            texts = [_part(whole, number, **cells) for number, cells in parts]
            shipped = not all(download.target.exists() for download in downloads)
            path = self.shipped_codes(source_id) if shipped else downloads[0].target
            faults = map(_wrong_edition, downloads) if checked and not shipped else ()
            known = file_sha256(path) if checked else "", "\n".join(faults).strip()
            own = tuple(texts or [whole])
            sources.append(Source(source_id, path.as_posix(), own, *known, self.name, shipped))
        return sources

    def catalogue(
        self, coding: Coding, corrections: Sequence[Correction] = (), both_passages: bool = False
    ) -> Catalogue:
        """The catalogue of the whole corpus, as a further corpus of a study."""
        sources = self.sources()
        texts = [text for source in sources for text in source.texts]
        texts = list(in_passages(texts)) if both_passages else texts
        coding = replace(coding, profile=self.profile or coding.profile)
        # A row that names texts is for the user's own, whose ids may be like these.
        general = [row for row in corrections if not row.text_ids]
        trends = {self.dates} - {"year"}
        design = self.group_by, self.strata, "author", list(trends), self.dates
        return Catalogue(self.name, sources, texts, coding, *design, general)

    @cached_property
    def identity(self) -> dict[str, dict[str, str]]:
        """For each language, which coder made the shipped codes."""
        return dict(json.loads((self.folder / "coding.json").read_bytes()))

    @cached_property
    def digest(self) -> str:
        """A digest of what is shipped beside the codes."""
        names = ("coding.json", RECORDS, PHRASES, WORD_COUNTS)
        return digest([file_sha256(path) for name in names for path in self.folder.glob(name)])

    def vocabulary(self, language: str) -> list[str]:
        """Every word under which a row of words.csv could change the codes."""
        packed = (self.folder / f"vocabulary-{language}.txt.xz").read_bytes()
        return lzma.decompress(packed).decode().split("\n")

    def is_as_shipped(self, catalogue: Catalogue) -> bool:
        """Whether the catalogue has all of this corpus, and codes it as the shipped codes are."""
        texts = [text for text in catalogue.texts if text.kind == "reference"]
        whole = sum(len(self._contents.get(source_id, ())) or 1 for source_id in self.manifest)
        return len(texts) == whole and all(
            coding.passage == "all" and not coding.overrides and self._has(catalogue.header(coding))
            for coding in set(map(catalogue.coding_of, texts))
        )

    def _has(self, header: Mapping[str, str]) -> bool:
        """Whether the shipped codes have the settings of the coder that writes this header."""
        return header["fingerprint"] == self.identity[header.get("language", "pt")]["fingerprint"]

    def check_shipped(self, catalogue: Catalogue, recodings: Sequence[str] = ()) -> None:
        """Refuse to use shipped codes that the study's coder would not have made."""
        shipped = (each for each in catalogue.files.values() if each.shipped)
        for coding in {catalogue.coding_of(text) for source in shipped for text in source.texts}:
            if recodings:
                raise NeedsRaw("The study asks for recodings")
            if not self._has(catalogue.header(coding)):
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
    """The rows of one of the package's own tab-separated files."""
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"))


def _listing(row: dict[str, str], raw: Path) -> Listing:
    """A whole file, from its row of the manifest."""
    columns = {"source": "/".join(row["url"].split("/")[3:5])}
    columns |= {name: cell for name, cell in row.items() if cell and name not in _OF_THE_FILE}
    return Listing(row["text_id"], row["text_id"], "reference", raw.as_posix(), columns)


def _part(whole: Listing, row: int, name: str, text_id: str, **cells: str) -> Listing:
    columns = whole.columns | cells | {"title": f"{whole.value('title')}: {name}"}
    return Listing(text_id, whole.source_id, "reference", whole.file, columns, name, row)


def _wrong_edition(download: Download) -> str:
    if file_sha256(download.target) == download.sha256:
        return ""
    return (
        f"{download.target}: not the edition that the manifest lists. Move it away, or run "
        "`rhythmforest fetch`, which sets it aside and brings the right one."
    )


_FOLDER = TEMPLATE / REFERENCE
NOVELS = ReferenceCorpus("novels", _FOLDER)
_FURTHER = (
    ReferenceCorpus("translations", _FOLDER / "translations"),
    ReferenceCorpus("newspapers", _FOLDER / "newspapers", strata=("section",)),
    ReferenceCorpus("history", _FOLDER / "history", group_by="stage", dates="born"),
    ReferenceCorpus("languages", _FOLDER / "languages", profile=COMMON_PROFILE),
)
BY_NAME = {corpus.name: corpus for corpus in (NOVELS, *_FURTHER)}


@cache
def common_words(language: str) -> frozenset[str]:
    """The words that several writers of any reference corpus have in lower case."""
    paths = _FOLDER.glob(f"**/common-{language}.txt.xz")
    return frozenset(
        word for path in paths for word in lzma.decompress(path.read_bytes()).decode().split()
    )
