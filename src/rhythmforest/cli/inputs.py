"""Files named on the command line → codes, as the study in this folder would code them."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rhythmforest.cli.options import TEXT_SETTINGS
from rhythmforest.errors import InputError
from rhythmforest.readers import Document, read_bytes, read_documents
from rhythmforest.steps.texts.coding import check_refusals, code_document
from rhythmforest.steps.texts.pieces import CodedPiece
from rhythmforest.study.catalogue import Catalogue
from rhythmforest.study.catalogue.metadata import check_headings, described
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import own_catalogues
from rhythmforest.study.duplicates import overlaps, passages
from rhythmforest.study.headers import Header, mixed_codings
from rhythmforest.study.layout import CONFIG, WORDS
from rhythmforest.study.names import composed
from rhythmforest.study.settings import is_in_study, load_settings, settings_from
from rhythmforest.study.sources import Listing
from rhythmforest.terminal import plural, say, with_progress


@dataclass(frozen=True, eq=False, kw_only=True)
class CodedInput(CodedPiece):
    """One text, or one `>` part of a coded file."""

    name: str  # of its file, as given
    text_id: str  # its id in a file of many texts, or else its file's name
    listing: Listing

    @property
    def header(self) -> Header:
        return self.record.piece.header


class Inputs:
    """Options win over the study's config, which wins over the defaults."""

    def __init__(self, arguments: Namespace) -> None:
        options = {
            f"--{name.replace('_', '-')}": {name: value}
            for name in TEXT_SETTINGS
            if (value := getattr(arguments, name, None))
        }
        settings = load_settings(options) if is_in_study() else settings_from(options)
        # A command keeps each text whole, unless one kind of passage is asked for.
        self.settings = replace(settings, passages=settings.coding.passage)
        seed = getattr(arguments, "seed", None)
        self.seed: int = self.settings.seed if seed is None else seed
        self.changed_in_study(TEXT_SETTINGS)

    def changed_in_study(self, names: Iterable[str]) -> dict[str, Any]:
        """Those of these settings that the study's config changes. The user is told of them."""
        defaults = settings_from({})
        changed = {
            name: value
            for name in names
            if (value := getattr(self.settings, name)) != getattr(defaults, name)
            if self.settings.origin(name) == CONFIG.as_posix()
        }
        if changed:
            say(f"Using {', '.join(changed)} as {CONFIG} says.")
        return changed

    @cached_property
    def _study(self) -> list[Catalogue]:
        """Its corpora, the main one first; outside a study, an empty one."""
        if not is_in_study():
            return [Catalogue("", [], [], self.settings.coding)]
        if WORDS.exists():
            say(f"Using the entries of {WORDS}.")
        return own_catalogues(self.settings)

    @cached_property
    def _listed(self) -> dict[tuple[Path, str], Listing]:
        """The study's texts, by their file and their name in it."""
        listed: dict[tuple[Path, str], Listing] = {}
        for corpus in self._study:
            paths = {source.source_id: Path(source.path).resolve() for source in corpus.sources}
            listed |= {(paths[text.source_id], text.name): text for text in corpus.listings}
        return listed

    def coding(self) -> Coding:
        """That of a text of which nothing is known."""
        return self._corpus_for([]).coding_of(Listing("", "", "own", ""))

    def _corpus_for(self, texts: Sequence[Listing]) -> Catalogue:
        """The main corpus, for its corrections, under the coding that these texts call for."""
        corpus = replace(self._study[0], coding=self.settings.coding)
        files, peers = {text.file for text in texts}, list(texts)
        if self.settings.origin("profile") != "--profile":
            for each in self._study:
                peers += each.texts if any(text.file in files for text in each.texts) else ()
        fitting = corpus.for_languages_of(peers)
        if fitting.coding != corpus.coding:
            say(f"Using the profile {fitting.coding.profile}, for a corpus in several languages.")
        return fitting

    def code_all(self, names: Sequence[str], admissible: bool = True) -> list[CodedInput]:
        """All texts of these files under one coding, or an error that names every one at fault."""
        files, coded, faults = [], [], []
        for name in with_progress(names, "Reading"):
            try:
                files.append((name, self._read(name)))
            except InputError as error:
                faults.append(str(error))
        corpus = self._corpus_for([listing for _, texts in files for listing, _ in texts])
        for name, texts in with_progress(files, "Coding"):
            try:
                coded += _code_file(name, texts, corpus, admissible)
            except InputError as error:
                faults.append(str(error))
        if len(headers := {text.name: text.header for text in coded}) > 1:
            faults += mixed_codings(headers, corpus.header(corpus.coding))
        if faults:
            raise InputError("\n".join(faults))
        return _told_apart(coded)

    def _read(self, name: str) -> list[tuple[Listing, Document]]:
        """The texts of a file, without those that their column `include` leaves out."""
        if name == "-":
            documents = read_bytes(sys.stdin.buffer.read(), name, tiers=self.settings.tiers)
        else:
            documents = read_documents(name, tiers=self.settings.tiers)
        check_headings({column for each in documents for column in each.metadata}, name)
        path, texts = Path(name).resolve(), []
        for document in documents:
            listing = self._listed.get((path, document.name)) or _listing(name, document)
            if listing.included or not document.name:
                texts.append((listing, document))
        if not texts:
            raise InputError(f"{name}: every text is left out by its column include.")
        return texts

    @staticmethod
    def repeats(texts: Sequence[CodedInput]) -> list[str]:
        """A warning for each text that is there twice."""
        found = overlaps([passages(text.symbols) for text in texts]) if len(texts) > 1 else ()
        pairs = ((texts[pair.repeat], texts[pair.original]) for pair in found if pair.same)
        return [f"{a.text_id} is the same text as {b.text_id}, and counts twice." for a, b in pairs]


def _code_file(
    name: str, texts: Sequence[tuple[Listing, Document]], corpus: Catalogue, admissible: bool
) -> list[CodedInput]:
    coded, refusals = [], []
    for listing, document in texts:
        coding, refusal = corpus.coding_of(listing), ""
        try:
            text_id = document.name or composed(name)
            header = {} if document.codes else corpus.header(coding)
            coded += [
                CodedInput(**vars(each), name=name, text_id=each.record.piece.name, listing=listing)
                for each in code_document(document, text_id, coding, header, admissible)
            ]
        except InputError as error:
            refusal = f"{listing.label}: {error}"
        refusals.append(refusal)
    check_refusals(refusals)
    if left_out := [refusal for refusal in refusals if refusal]:
        say(f"Left out {plural(len(left_out), 'text')}, such as {left_out[0]}")
    return coded


def _told_apart(texts: list[CodedInput]) -> list[CodedInput]:
    """If two files use one id, as two sheets do for their rows, each id gets its file's name."""
    files_and_ids = {(text.name, text.text_id) for text in texts}
    if len({text_id for _, text_id in files_and_ids}) == len(files_and_ids):
        return texts
    return [
        replace(text, text_id=f"{text.listing.file}: {text.text_id}") if text.listing.name else text
        for text in texts
    ]


def _listing(name: str, document: Document) -> Listing:
    file = "standard input" if name == "-" else composed(name)
    text = Listing("", "", "own", file, title=document.name or Path(file).stem, name=document.name)
    try:
        return described(text, document.metadata)
    except InputError as error:
        raise InputError(f"{text.label}: {error}") from None
