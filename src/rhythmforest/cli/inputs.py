"""Files named on the command line → codes, as the study in this folder would code them."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from rhythmforest.coding import Account, Coder
from rhythmforest.errors import InputError
from rhythmforest.model import Symbols
from rhythmforest.readers import Document, read_bytes, read_file
from rhythmforest.steps.reading import check_codes
from rhythmforest.study.catalogue import load_catalogue
from rhythmforest.study.codings import header_for, make_coder, mixed_codings
from rhythmforest.study.duplicates import overlaps, passages
from rhythmforest.study.layout import CONFIG, WORDS
from rhythmforest.study.settings import CODING_KEYS, default_settings, load_settings
from rhythmforest.study.words import Entry, as_fields, entries_for
from rhythmforest.terminal import say


@dataclass(frozen=True)
class CodedInput:
    """A file that came as codes has no account."""

    name: str
    format: str
    sequences: list[Symbols]
    header: dict[str, str]
    account: Account | None = None


class Inputs:
    """Options win over the study's config, which wins over the defaults."""

    def __init__(self, arguments: Namespace) -> None:
        in_study = CONFIG.is_file() and Path("Snakefile").is_file() and Path("resources").is_dir()
        defaults = default_settings()
        settings = load_settings() if in_study else defaults
        self._coding = {key: getattr(arguments, key) or settings[key] for key in CODING_KEYS}
        self.is_default = all(self._coding[key] == defaults[key] for key in CODING_KEYS)
        self.header = header_for(self._coding)
        self._coders: dict[str, Coder] = {}
        self._entries: list[Entry] = []
        self._text_ids: dict[Path, str] = {}
        if any(settings[key] != defaults[key] for key in CODING_KEYS):
            say(f"Coding as {CONFIG} says.")
        if in_study and WORDS.exists():
            catalogue = load_catalogue(settings)
            self._entries = catalogue.entries
            self._text_ids = {Path(text.path).resolve(): text.text_id for text in catalogue.sources}
            say(f"Using the entries of {WORDS}.")

    def coder(self, name: str = "-") -> Coder:
        overrides = as_fields(
            entries_for(self._entries, self._text_ids.get(Path(name).resolve(), ""))
        )
        if repr(overrides) not in self._coders:
            self._coders[repr(overrides)] = make_coder(self._coding, overrides)
        return self._coders[repr(overrides)]

    def code(self, name: str, document: Document, admissible: bool = True) -> CodedInput:
        if document.codes is not None:
            if admissible:
                check_codes(document.codes, name)
            return CodedInput(
                name, document.format, document.codes.sequences, document.codes.header
            )
        try:
            coded = self.coder(name).code(document.text or "")
        except InputError as error:
            raise InputError(f"{'standard input' if name == '-' else name}: {error}") from None
        return CodedInput(name, document.format, [coded.symbols], self.header, coded.account)

    def code_all(self, names: Sequence[str], admissible: bool = True) -> list[CodedInput]:
        """All files under one coding, or an error that names every one at fault."""
        coded, faults = [], []
        for name in tqdm(names, "Coding", unit=" files", delay=2, leave=False, disable=None):
            try:
                coded.append(self.code(name, read(name), admissible))
            except InputError as error:
                faults.append(str(error))
        faults += mixed_codings({text.name: text.header for text in coded}, self.header)
        if faults:
            raise InputError("\n".join(faults))
        return coded


def read(name: str) -> Document:
    return read_bytes(sys.stdin.buffer.read(), name) if name == "-" else read_file(name)


def copies(texts: Sequence[CodedInput]) -> list[tuple[str, str]]:
    """The names of each pair that is one text."""
    found = overlaps([passages(text.sequences) for text in texts]) if len(texts) > 1 else ()
    return [(texts[pair.first].name, texts[pair.second].name) for pair in found if pair.same]
