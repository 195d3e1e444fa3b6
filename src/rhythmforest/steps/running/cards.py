"""A card is a job's first input: a small file of all that decides its outputs, besides the others.

Snakemake goes by dates, so it would miss a changed setting, changed code, or a text replaced by an
older file. The card of a job that must be redone is therefore written anew, and any other is old.
"""

import os
import pkgutil
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from rhythmforest.study.digests import sha256
from rhythmforest.study.layout import WORK

_LONG_AGO = 1_000_000_000  # in 2001, a date that every file system can hold


@dataclass(frozen=True)
class Job:
    """One use of a rule: the name of its step within the package, and its wildcards' values."""

    name: str
    wildcards: Mapping[str, str]

    @property
    def step(self) -> Callable[..., Any]:
        """The function that does the job."""
        function: Callable[..., Any] = pkgutil.resolve_name(f"rhythmforest.{self.name}")
        return function

    @property
    def card(self) -> Path:
        """Its card's path, in a folder of its own, since Snakemake may list a folder only once."""
        return WORK / f"cards/{self._key}.job/card.json"

    @property
    def receipt(self) -> Path:
        """Its receipt's path."""
        return WORK / f"receipts/{self._key}.json"

    @property
    def _key(self) -> str:
        values = (value.strip("/") for value in self.wildcards.values() if value)
        return "/".join([self.name.rpartition(".")[2], *values])


@dataclass(frozen=True)
class Card:
    """What a job is to do: a digest of its step's code, and the step's arguments, as JSON."""

    job: Job
    source: str
    arguments: dict[str, msgspec.Raw]

    @property
    def content(self) -> bytes:
        """The first line of its file."""
        return msgspec.json.encode(self) + b"\n"

    @property
    def digest(self) -> str:
        """The hash by which a receipt names this card."""
        return sha256(self.content)

    def write(self, is_due: bool) -> None:
        """Write the card: dated now if its job is due, and else long ago."""
        path, content = self.job.card, self.content
        if is_due or not (path.exists() and path.read_bytes().startswith(content)):
            # The time makes the content new too, since Snakemake also compares checksums.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"%s%d\n" % (content, time.time_ns()))
        if not is_due and path.stat().st_mtime > _LONG_AGO:
            os.utime(path, (_LONG_AGO, _LONG_AGO))


def read_card(path: str | Path) -> Card | None:
    """The card in this file, or None if the file is missing or damaged."""
    try:
        return msgspec.json.decode(Path(path).read_bytes().partition(b"\n")[0], type=Card)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
