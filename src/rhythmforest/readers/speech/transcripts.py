"""Annotation typed into a text: a transcript's marks are left out, and the rest is refused."""

import re

from rhythmforest.errors import InputError
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.paragraphs import MARKED_END
from rhythmforest.readers.speech.marks import speaker_labels, split_label, spoken_words

_SAMPLE = 5000  # characters
_FEWEST_SIGNS, _WORDS_PER_MARK = 3, 100
_MARK = re.compile(r"::(?<=[a-zà-ÿ]::)|\(\([^()\n]+\)\)")
_LINE_CODE = re.compile(r"^(?:\*[A-Z]{3}|%[a-z]{3}|L\d|(?:Inf|Doc|Loc)\.? ?\d?):\s", re.M)
_TIME_STAMP = re.compile(r"(?:^[\[(]?|\t)\d\d?:\d\d:\d\d|^[\[(]\d\d?:\d\d[\])]|^\d\d?:\d\d$")
_WORD_CLASS = re.compile(r"[_/](?<=[a-zà-ÿ.,][_/])[A-Z][A-Z0-9+-]*(?!\S)")
_CHAT_ANNOTATION = re.compile(r"^(?:@|%\w+:).*(?:\n\t.*)*", re.M)


def refuse_annotation(text: str, name: str) -> None:
    """Refuse prose with time stamps or word classes, which have too many forms to remove."""
    sample = text[:_SAMPLE]
    lines = list(filter(None, sample.split("\n")))
    if sum(bool(_TIME_STAMP.search(line)) for line in lines) >= max(_FEWEST_SIGNS, len(lines) / 4):
        raise InputError(
            f"{name}: a transcript with time stamps, which would be read as numbers. Use the "
            "TextGrid, ELAN, SRT or WebVTT file, or remove the stamps and the speakers' labels."
        )
    tags = _WORD_CLASS.findall(sample)
    if len(tags) >= max(_FEWEST_SIGNS, sample.count(" ") / 2):
        raise InputError(
            f"{name}: its words are tagged ({' '.join(tags[:3])}), and the tags would be read "
            "aloud. Use the text without tags, or a CoNLL-U file."
        )


def is_transcript(text: str) -> bool:
    """Whether it has marks or speakers' codes that ordinary writing does not."""
    sample = text[:_SAMPLE]
    marks = len(_MARK.findall(sample))
    return (
        marks * _WORDS_PER_MARK > sample.count(" ")
        or marks + len(_LINE_CODE.findall(sample)) >= _FEWEST_SIGNS
    )


def read_transcript(text: str, omissions: Omissions) -> str:
    """The spoken words. A blank line or a speaker's label ends an utterance."""
    lines = [line.strip() for line in _CHAT_ANNOTATION.sub("", text).split("\n")]
    labels = speaker_labels(lines)
    utterances: list[list[str]] = [[]]
    for line in lines:
        label, rest = split_label(line, labels)
        if label or not line:
            utterances.append([])
        utterances[-1].append(rest)
    spoken = (spoken_words(" ".join(utterance).strip(), omissions) for utterance in utterances)
    return MARKED_END.join(filter(None, spoken))
