"""CoNLL-U: a text for each `newdoc`, in the file's own sentences and surface forms."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import conllu
from conllu.exceptions import ParseException

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.folding import composed
from rhythmforest.readers.paragraphs import MARKED_END
from rhythmforest.readers.sheets.columns import column_name
from rhythmforest.readers.speech.marks import rewritten

# Parsing the tokens takes nearly all the time, so it is left for sentences without `# text`.
_SENTENCE = re.compile(
    r"\s*+((?:#.*+\s*+)*+)((?:[01](?:[-.]\d+)?(?:\t| +\S+ +\S+ ).*+\n?)(?:\d.*+\n?)*+)?"
)
_COMMENT = re.compile(r"^# *+([^=\n]*+)=?(.*)", re.M)
_NEW_DOCUMENT = re.compile(r"newdoc(?:[ _]id)?")
_ABOUT_ONE_SENTENCE = re.compile(r"text(?!_language)|sent|s_|new(?:par|doc)|global|translit|orig")
_STOP_APART, _STOP_ATTACHED = re.compile(r" [.,;?!](?!\S)"), re.compile(r"[.,;?!](?<=\w.)(?!\S)")
_SPLIT_CONTRACTION = re.compile(r"\b(?:em [oa]s?|de (?:os?|as))\b")
_CONTRACTION = re.compile(r"\b(?:d[oa]s?|na|ao)\b")
_INNER_KEY = re.compile(r"(?:^|\s)(\w+)=")


class _Sentence(NamedTuple):
    text: str
    new_document: str | None  # Its id, which may be "", if this sentence opens one.
    facts: list[tuple[str, str]]


def read(file: SourceFile) -> list[Document]:
    """A document for each `newdoc` of a CoNLL-U file."""
    documents = file.many_texts(_documents(_sentences(file.text, file.name)))
    text = composed("\n".join(document.text or "" for document in documents))
    tables = []
    # Sentences that are only their tokens have a space before each stop.
    if len(_STOP_APART.findall(text)) >= len(_STOP_ATTACHED.findall(text)):
        tables.append("split words")
    if _SPLIT_CONTRACTION.search(text) and not _CONTRACTION.search(text):
        tables.append("split contractions")
    for table in tables:
        documents = [
            replace(d, text=rewritten(composed(d.text or ""), table, file.omissions))
            for d in documents
        ]
    return documents


def _documents(sentences: Iterator[_Sentence]) -> Iterator[Document]:
    held: list[_Sentence] = []
    for sentence in sentences:
        opens = sentence.new_document
        # Some files repeat the document's id before each of its sentences.
        if held and opens is not None and (not opens or opens != held[0].new_document):
            yield _document(held)
            held = []
        held.append(sentence)
    if held:
        yield _document(held)


def _document(sentences: list[_Sentence]) -> Document:
    """Its metadata are the first sentence's comments, if no other sentence says otherwise."""
    values = Counter(column for column, _ in {fact for each in sentences for fact in each.facts})
    metadata = {column: value for column, value in sentences[0].facts if values[column] == 1}
    text = MARKED_END.join(sentence.text for sentence in sentences)
    return Document("conllu", text, name=sentences[0].new_document or "", metadata=metadata)


def _sentences(content: str, name: str) -> Iterator[_Sentence]:
    columns = re.match(r"\s*# global\.columns *=(.*)", content)
    fields = columns[1].lower().split() if columns else None
    position = 0
    while position < len(content):
        match = _SENTENCE.match(content, position)
        assert match
        position = match.end()
        if not match[2]:
            if position < len(content):
                raise _not_conllu(content, position, name)
            return
        text, new_document, facts = "", None, []
        for key, value in _COMMENT.findall(match[1]):
            key, value = key.strip().lower(), value.strip()
            if key == "text":
                text = value
            elif _NEW_DOCUMENT.fullmatch(key):
                new_document = value
            elif not key.startswith("sent_id"):
                facts += _facts(key, value)
        try:
            yield _Sentence(text or _surface(match[2], fields), new_document, facts)
        except (ParseException, KeyError):
            raise _not_conllu(content, match.start(2), name) from None


@lru_cache(maxsize=256)
def _facts(key: str, value: str) -> list[tuple[str, str]]:
    """`# source = Folha sec=des` gives the columns source and sec."""
    key = re.sub(r"^(?:meta::|newdoc[ _])", "", key)
    if _ABOUT_ONE_SENTENCE.match(key):
        return []
    pieces = [key, *_INNER_KEY.split(value)]
    pairs = zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True)
    return [(column_name(heading), cell) for heading, cell in pairs if heading and cell]


def _surface(tokens: str, fields: list[str] | None) -> str:
    """A sentence as it was written: `das`, not the `de as` that it is analysed into."""
    words, covered = [], 0
    for token in conllu.parse_token_and_metadata(tokens, fields):
        number = token["id"]
        if isinstance(number, tuple) and number[1] == "-":
            covered = number[2]
        elif not isinstance(number, int) or number <= covered:
            continue
        is_joined = (token.get("misc") or {}).get("SpaceAfter") == "No"
        words.append(token["form"] + ("" if is_joined else " "))
    return "".join(words).strip()


def _not_conllu(content: str, position: int, name: str) -> InputError:
    line = content.count("\n", 0, position) + 1
    return InputError(
        f"{name}: line {line}: not CoNLL-U. A sentence is its # comments, then a line for each "
        "word, numbered from 1 and with tabs between the columns. Mend it, or get a whole copy."
    )
