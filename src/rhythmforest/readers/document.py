"""What a reader is given and what it gives back, with the checks that every text passes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise

from rhythmforest.errors import InputError
from rhythmforest.model import Symbols
from rhythmforest.readers.gutenberg import without_boilerplate
from rhythmforest.readers.limits import check_text_count, decode
from rhythmforest.readers.omissions import Omissions, count_words
from rhythmforest.readers.paragraphs import marked_paragraphs
from rhythmforest.readers.speech import transcripts

# In a very short file, a title and a note may outweigh the text without anything being wrong.
FEW_WORDS = 50
_TEXTS_IN_SAMPLE = 20
_LINE_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:[-–—]\s*([0-9]{1,9})\s*)?")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


@dataclass(frozen=True, eq=False)
class CodedFile:
    """The symbols of each text in a file, not yet checked. `body` is its text without comments."""

    sequences: list[Symbols]
    header: dict[str, str]
    body: str = field(default="", repr=False)

    def locate(self, sequence_index: int, position: int) -> str:
        """Where a symbol stands in the file, as "line 3, column 7"."""
        before = sum(len(sequence) for sequence in self.sequences[:sequence_index]) + position
        symbol = next(islice(re.finditer("[0-4]", self.body), before, None))
        return line_and_column(self.body, symbol.start())


@dataclass(frozen=True)
class Document:
    """One text: prose or codes, never both. `dropped` counts the words left out, by kind.

    In a file of many texts, each has a unique `name` and may have `metadata` by column name.
    `is_speech` says that it is a record of talk, and so all dialogue.
    """

    format: str
    text: str | None = None
    codes: CodedFile | None = None
    dropped: dict[str, int] = field(default_factory=dict)
    name: str = ""
    metadata: dict[str, str] = field(default_factory=dict)
    is_speech: bool = False


def line_and_column(text: str, offset: int) -> str:
    """Where an offset stands in a text, as "line 3, column 7"."""
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return f"line {line}, column {column}"


@dataclass(frozen=True)
class SourceFile:
    """A file being read, with the options of `read_bytes` and the words left out so far."""

    data: bytes
    name: str
    tiers: tuple[str, ...] = ()
    lines: str = ""
    rename: Mapping[str, str] = field(default_factory=dict)
    omissions: Omissions = field(default_factory=Omissions)

    @cached_property
    def text(self) -> str:
        """The file's content, decoded."""
        return decode(self.data, self.name)

    @cached_property
    def chosen_text(self) -> str:
        """The text with blank lines in place of those outside `lines`, which are counted."""
        if not self.lines:
            return self.text
        rows = self.text.removesuffix("\n").split("\n")
        chosen = [""] * len(rows)
        for span in _line_ranges(self.lines, len(rows), self.name):
            chosen[span], rows[span] = rows[span], chosen[span]
        if not _LETTER_OR_DIGIT.search(text := "\n".join(chosen)):
            raise InputError(f"{self.name}: lines {self.lines} hold no text. Check their numbers.")
        self.omissions.add("other", "\n".join(rows), certain=True)
        return text

    def single_text(
        self, format: str, text: str, paragraphs: Callable[[str], str] = marked_paragraphs
    ) -> list[Document]:
        """The document of a file that holds one text, without Gutenberg's or a transcriber's marks.

        `paragraphs` finds the paragraphs of prose. A text that is mostly left out is refused.
        """
        text = without_boilerplate(text, self.omissions, self.text if self.lines else "")
        transcripts.refuse_word_classes(text, self.name)
        is_speech = transcripts.is_transcript(text)
        prose = transcripts.read_transcript(text, self.omissions) if is_speech else paragraphs(text)
        dropped = dict(sorted(self.omissions.words.items()))
        if dropped and not _LETTER_OR_DIGIT.search(prose):
            raise InputError(
                f"{self.name}: no prose, only what is marked as {' or '.join(dropped)}. "
                "Mark the text as body text, or copy it into a .txt file."
            )
        document = Document(format, prose, dropped=dropped, is_speech=is_speech)
        return self._checked([document], Counter(self.omissions.doubtful))

    def many_texts(self, documents: Iterable[Document]) -> list[Document]:
        """The documents of a file of many texts, each with a unique name, by default its number."""
        texts, lost = dict[str, Document](), Counter[str]()
        for number, document in enumerate(documents, 1):
            check_text_count(number, self.name)
            name = document.name or str(number)
            while name in texts:
                name = f"{name} ({number})"
            texts[name] = document if name == document.name else replace(document, name=name)
            lost.update(document.dropped or None)
        if not any(_LETTER_OR_DIGIT.search(each.text or "") for each in texts.values()):
            raise InputError(f"{self.name}: holds no text. Add the texts, or remove the file.")
        return self._checked(list(texts.values()), lost)

    def _checked(self, documents: list[Document], lost: Counter[str]) -> list[Document]:
        """The documents, unless more words are `lost` than kept, or a code marks most lines."""
        words = lost.total()
        prose = " ".join(each.text or "" for each in documents) if words >= FEW_WORDS else None
        # Counting the start is enough to clear a long text.
        if prose is not None and count_words(prose[: 10 * words]) < words > count_words(prose):
            kind = lost.most_common(1)[0][0]
            what = "hidden, deleted or otherwise not the text" if kind == "other" else kind
            raise InputError(
                f"{self.name}: most of it would be left out: {words:,} words, chiefly marked as "
                f"{what}, against {count_words(prose):,} kept. Mend the marking if it is wrong, or "
                "copy the text that you want into a .txt file."
            )
        if _recurring_code(documents):  # A transcript's conventions may yet explain it.
            documents = [each if each.is_speech else _as_transcript(each) for each in documents]
            if example := _recurring_code(documents):
                raise InputError(
                    f"{self.name}: most lines start or end with something like “{example}”, which "
                    "does not read as part of the text. Remove any time stamps or transcriber's "
                    "marks. If it is a speaker's label, put a colon after each label. If it is "
                    "a word of its sentence, end each sentence with a stop."
                )
        # The lines of speech were kept only for that check.
        return [
            replace(each, text=(each.text or "").replace("\n", " ")) if each.is_speech else each
            for each in documents
        ]


def _recurring_code(documents: list[Document]) -> str:
    """An example of a code that marks most lines at the start of a file's first texts, or ""."""
    first = documents[:_TEXTS_IN_SAMPLE]
    size = transcripts.SAMPLE // len(first)
    sample = "\n\n".join((each.text or "").lstrip()[:size] for each in first)
    code = transcripts.recurring_code(sample, all(each.is_speech for each in first))
    # A tier or a sheet has its own place for speakers, and may well list an experiment's sentences.
    return code or ("" if first[1:] or first[0].metadata else transcripts.doubtful_label(sample))


def _as_transcript(document: Document) -> Document:
    text = transcripts.read_transcript(document.text or "", omissions := Omissions())
    dropped = Counter(document.dropped) + Counter(omissions.words)
    return replace(document, text=text, dropped=dict(dropped), is_speech=True)


def _line_ranges(lines: str, total: int, name: str) -> list[slice]:
    """The slices that ranges such as "80-362, 540-860" take from a list of `total` lines."""
    spans = []
    for part in re.split("[,;]", lines.strip(",; ")):
        numbers = _LINE_RANGE.fullmatch(part)
        first, last = (int(numbers[1]), int(numbers[2] or numbers[1])) if numbers else (0, 0)
        if not 0 < first <= last:
            raise InputError(
                f"{name}: “{part.strip()}” is no range of lines. Give its first and last line, "
                "counted from 1, as in 224-3990 or 80-362, 540-860. If a spreadsheet made a date "
                "of it, format that column as text."
            )
        if last > total:
            raise InputError(
                f"{name}: the lines {part.strip()} pass the end of the file, which has {total} "
                "lines. Check them in a text editor."
            )
        spans.append(slice(first - 1, last))
    spans.sort(key=lambda span: span.start)
    if any(before.stop > after.start for before, after in pairwise(spans)):
        raise InputError(f"{name}: the ranges of lines {lines} overlap. Give each line only once.")
    return spans
