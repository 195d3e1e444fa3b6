"""CoNLL-U: a text for each `newdoc`, in the file's own sentences and surface forms."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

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
    r"\s*+((?:#.*+\s*+)*+)(?:((?:[01](?:[-.]\d+)?(?:\t| +\S+ +\S+ ).*+\n?)(?:\d.*+\n?)*+)|(.)|)"
)
_COMMENT = re.compile(r"^# *+([^=\n]*+)=?(.*)", re.M)
_NEW_DOCUMENT = re.compile(r"newdoc(?:[ _]id)?")
_ABOUT_ONE_SENTENCE = re.compile(r"text(?!_language)|sent|s_|new(?:par|doc)|global|translit|orig")
_STOP_APART, _STOP_ATTACHED = re.compile(r" [.,;?!](?!\S)"), re.compile(r"[.,;?!](?<=\w.)(?!\S)")
_SPLIT_CONTRACTION = re.compile(r"\b(?:em [oa]s?|de (?:os?|as))\b")
_CONTRACTION = re.compile(r"\b(?:d[oa]s?|na|ao)\b")
_INNER_KEY = re.compile(r"(?:^|\s)(\w+)=")
_Fact = tuple[str, str]  # A column of metadata, and its value.


def read(file: SourceFile) -> list[Document]:
    """A document for each `newdoc` of a CoNLL-U file."""
    documents = file.many_texts(_documents(file.text, file.name))
    text = composed("\n".join(document.text or "" for document in documents))
    tables = {
        # Sentences that are only their tokens have a space before each stop.
        "split words": len(_STOP_APART.findall(text)) >= len(_STOP_ATTACHED.findall(text)),
        "split contractions": _SPLIT_CONTRACTION.search(text) and not _CONTRACTION.search(text),
    }
    for table in filter(tables.get, tables):
        documents = [
            replace(d, text=rewritten(composed(d.text or ""), table, file.omissions))
            for d in documents
        ]
    return documents


def _documents(content: str, name: str) -> Iterator[Document]:
    columns = re.match(r"\s*# global\.columns *=(.*)", content)
    fields = columns[1].lower().split() if columns else None
    text_id, sentences, facts = "", list[str](), list[list[_Fact]]()
    for match in _SENTENCE.finditer(content):
        if match[3]:
            raise _not_conllu(content, match.start(3), name)
        if not match[2]:
            break
        comments = [(k.strip().lower(), value.strip()) for k, value in _COMMENT.findall(match[1])]
        for new_id in [value for key, value in comments if _NEW_DOCUMENT.fullmatch(key)][-1:]:
            # Some files repeat the document's id before each of its sentences.
            if sentences and (not new_id or new_id != text_id):
                yield _document(text_id, sentences, facts)
                sentences, facts = [], []
            text_id = new_id
        facts.append([fact for each in comments if each[0] != "text" for fact in _facts(*each)])
        try:
            sentences.append(dict(comments).get("text") or _surface(match[2], fields))
        except (ParseException, KeyError):
            raise _not_conllu(content, match.start(2), name) from None
    if sentences:
        yield _document(text_id, sentences, facts)


def _document(text_id: str, sentences: list[str], facts: list[list[_Fact]]) -> Document:
    """A text whose metadata are its first sentence's facts, if no other sentence says otherwise."""
    values = Counter(column for column, _ in set().union(*facts))
    metadata = {column: value for column, value in facts[0] if values[column] == 1}
    return Document("conllu", MARKED_END.join(sentences), name=text_id, metadata=metadata)


@lru_cache(maxsize=256)
def _facts(key: str, value: str) -> list[_Fact]:
    """The metadata in a comment: `# source = Folha sec=des` gives the columns source and sec."""
    key = re.sub(r"^(?:meta::|newdoc[ _](?!id$))", "", key)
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
