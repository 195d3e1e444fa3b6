"""Files or documents that a command or a Python function is given → a corpus, as a study makes."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import msgspec

from rhythmforest.errors import InputError
from rhythmforest.loading.coding import code_documents
from rhythmforest.loading.gathering import checked, counted, described
from rhythmforest.loading.rows import corpus_of
from rhythmforest.loading.screening import mixed_codings
from rhythmforest.readers import Document, read_bytes, read_documents
from rhythmforest.readers.folding import fold
from rhythmforest.stats.corpus import Corpus, cells
from rhythmforest.study.catalogue import Catalogue, Description
from rhythmforest.study.catalogue import metadata as sheets
from rhythmforest.study.catalogue.notices import about_texts
from rhythmforest.study.codings import Coding
from rhythmforest.study.corpora import catalogue_of
from rhythmforest.study.names import tidy_name
from rhythmforest.study.settings import Settings
from rhythmforest.study.sources import Listing
from rhythmforest.tables import Row
from rhythmforest.terminal import plural, say, with_progress

# The texts of one file or table, each with what is known of it.
Input = list[tuple[Listing, Document]]


@dataclass(frozen=True)
class Loader:
    """Reads and codes texts under `settings`, and passes what it points out to `tell`.

    `study` has the catalogues of the study around, if any. Their words.csv applies, and a file of
    theirs keeps its metadata.
    """

    settings: Settings
    study: Sequence[Catalogue] = ()
    tell: Callable[[str], None] = field(default=say)

    def read(self, names: Sequence[str]) -> list[Input]:
        """The texts of these files, where - is standard input. An error names every bad file."""
        inputs, faults = [], []
        for name in with_progress(names, "Reading"):
            try:
                inputs.append(self._read(name))
            except InputError as error:
                faults.append(str(error))
        if faults:
            raise InputError("\n".join(faults))
        return inputs

    def _read(self, name: str) -> Input:
        tiers, rename, path = self.settings.tiers, self.settings.rename, Path(name).resolve()
        if name == "-":
            documents = read_bytes(sys.stdin.buffer.read(), name, tiers=tiers, rename=rename)
        else:
            known = self._in_study.get((path, ""))
            lines = known.value("lines") if known else ""
            documents = read_documents(name, tiers=tiers, lines=lines, rename=rename)
        texts = as_input("standard input" if name == "-" else tidy_name(name), documents)
        own = sheets.with_new_names([text for text, _ in texts], rename, self.settings.grouping)
        return [
            (self._in_study.get((path, text.name), text), document)
            for text, document in zip(own, documents, strict=True)
        ]

    @cached_property
    def _in_study(self) -> dict[tuple[Path, str], Listing]:
        """The study's texts, by their file and their name in it."""
        known: dict[tuple[Path, str], Listing] = {}
        for corpus in self.study:
            paths = {source.source_id: Path(source.path).resolve() for source in corpus.sources}
            known |= {(paths[text.source_id], text.name): text for text in corpus.listings}
        return known

    def coding(self) -> Coding:
        """How a text is coded that no sheet lists."""
        return self._catalogue([]).coding_of(Listing("", "", "own", ""))

    def _catalogue(self, texts: Sequence[Listing]) -> Catalogue:
        """The catalogue of these texts, under the profile that their study's corpus would have."""
        catalogue = catalogue_of("", [], texts, replace(self.settings, trends=[]))
        files = {text.file for text in texts}
        for corpus in self.study if self.settings.origin("profile") != "--profile" else ():
            if any(text.file in files for text in corpus.texts):
                catalogue = catalogue.for_languages_of([*texts, *corpus.texts])
        if catalogue.coding != self.settings.coding:
            self.tell(
                f"Using the profile {catalogue.coding.profile}, for texts in several languages."
            )
        return replace(catalogue, corrections=self.study[0].corrections if self.study else ())

    def load(self, inputs: Sequence[Input], admissible: bool = True) -> Corpus:
        """The texts, coded and in the order given. With `admissible`, codes are checked."""
        return self._load(inputs, admissible)[0]

    def load_groups(
        self, sides: Sequence[Sequence[Input]], paired: bool, admissible: bool
    ) -> Corpus:
        """The corpus whose groups A and B are these two, ready for the test.

        With `paired`, the authors or texts that have one name are versions of one another.
        """
        inputs = [
            [(sheets.with_cells(text, {"variety": side}), each) for text, each in texts]
            for side, own in zip("AB", sides, strict=True)
            for texts in own
        ]
        by_side = replace(self, settings=replace(self.settings, group_by="variety"))
        corpus, description = by_side._load(inputs, admissible)
        corpus = self._paired(corpus) if paired else corpus
        return checked(counted(corpus), description, is_strict=False)

    def _load(self, inputs: Sequence[Input], admissible: bool) -> tuple[Corpus, Description]:
        # A file that was asked for by name is read even if the study leaves it out.
        chosen = [[(t, each) for t, each in texts if t.included or not t.name] for texts in inputs]
        for texts, kept in zip(inputs, chosen, strict=True):
            if not kept:
                raise InputError(
                    f"{texts[0][0].file}: every text is left out by its column include."
                )
        originals = [text for texts in chosen for text, _ in texts]
        catalogue = self._catalogue(_told_apart(originals))
        listings, faults = iter(catalogue.listings), []
        rows: list[Row] = []
        for texts in with_progress(chosen, "Coding"):
            given = [
                (next(listings).text_id, text.label, document, catalogue.coding_of(text))
                for text, document in texts
            ]
            try:
                rows += code_documents(given, catalogue.header, admissible)
            except InputError as error:
                faults.append(str(error))
        if faults:
            raise InputError("\n".join(faults))
        description = catalogue.describe(catalogue.listings)
        description.columns["shown_id"] = description.columns["text_id"]
        description.columns["name"] = [text.name for text in originals]
        units = description.columns["unit"]
        description.notices.extend(sheets.about_columns(originals))
        description.notices.extend(about_texts(catalogue.listings, units, catalogue.group_by))
        corpus = described([corpus_of(rows)], description)
        if mixed := mixed_codings(corpus, description.header):
            raise InputError("\n".join(mixed))
        if refusals := list(filter(None, corpus["refusal"])):
            self.tell(f"Left out {plural(len(refusals), 'text')}, such as {refusals[0]}")
        return corpus.take(corpus["refusal"] == ""), description

    def _paired(self, corpus: Corpus) -> Corpus:
        """A text is paired by its column `pair`, else its author, else its id or its file."""
        sides = corpus["group"].tolist()
        ids = [
            name or str(part or "")
            for name, part in zip(corpus["name"], corpus["part"], strict=True)
        ]
        on_sides = [(side, name) for side, name in zip(sides, ids, strict=True) if name]
        # Rows, tiers and parts are named anew in each file. Then the file's name tells them apart.
        ids_repeat = len(set(on_sides)) < len(on_sides)
        known = zip(corpus["pair"], corpus.value("author"), corpus["file"], ids, strict=True)
        names = [
            pair or fold(author or f"{Path(file).stem * (ids_repeat or not name)} {name}")
            for pair, author, file, name in known
        ]
        a, b = ({n for n, own in zip(names, sides, strict=True) if own == side} for side in "AB")
        if not a & b:
            raise InputError(
                "Nothing can be paired: no author or text has the same name on both sides. Name "
                "the versions alike, or give them one value in a column `pair`."
            )
        if alone := sorted(a ^ b):
            self.tell(f"{plural(len(alone), 'unit')} on one side only, such as “{alone[0]}”.")
        notices = [
            each for each in corpus.notices if each[0] not in ("several_varieties", "no_author")
        ]
        return replace(corpus.assign({"pair": cells(names)}), notices=notices)


def as_input(file: str, documents: Sequence[Document]) -> Input:
    """The documents of a file or a table, each with its listing."""
    whole = Listing(file, file, "own", file, {"title": Path(file).stem})
    texts = sheets.listings_in(whole, {each.name: each.metadata for each in documents})
    return list(zip(texts, documents, strict=True))


def _told_apart(texts: Sequence[Listing]) -> list[Listing]:
    """The texts under the ids that people gave them: their names in their files, or their files'.

    Where two files use one name, each id starts with its file's. A file given twice is numbered.
    """
    names = [text.name or text.file for text in texts]
    if len(set(names)) < len(names):
        names = [f"{text.file}: {text.name}" if text.name else text.file for text in texts]
    uses: Counter[str] = Counter()
    renamed = []
    for text, name in zip(texts, names, strict=True):
        uses[name] += 1
        text_id = f"{name} ({uses[name]})" if uses[name] > 1 else name
        renamed.append(msgspec.structs.replace(text, text_id=text_id, kind="own", included=True))
    return renamed
