"""SRT and WebVTT subtitles, as one text in which a sentence may run on through several cues."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

import pysubs2

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.paragraphs import MARKED_END, ends_sentence, runs_on
from rhythmforest.readers.speech.marks import speaker_labels, split_label, spoken_words

_LONG_SILENCE = 5000  # milliseconds
_TIMING = re.compile(r"^[ \t]*\d[\d:.,]* *-+>.*", re.M)
_INNER_TIME = re.compile(r"<\d[\d:.]+>")
_VOICE = re.compile(r"<v[. ][^>]*>")
_TAG = re.compile(r"<rt>[^<]*|</?[a-zA-Z][^>]*>")
_SOUND = re.compile(r"(\(\([^()]*\)\)|\[[^\[\]]*\]|\([^()]*\))")
_NEW_TURN = re.compile(r"(?:[-–—]+|>>+) *")
_ELLIPSES = ("...", "…")


class _Line(NamedTuple):
    text: str
    new_turn: bool  # Someone else starts to speak.
    silence: int | None  # Before it, if it opens a cue.


def read(file: SourceFile) -> list[Document]:
    """The one document of a file of subtitles."""
    format = "vtt" if file.text.lstrip().startswith("WEBVTT") else "srt"
    omissions = Omissions()
    text = _joined(_lines(_cues(file, format), omissions))
    return file.many_texts([Document(format, text, dropped=omissions.by_kind(), is_speech=True)])


def _cues(file: SourceFile, format: str) -> list[pysubs2.SSAEvent]:
    """The library is given one cue at a time, since it takes notes and cue names for text."""
    content = _INNER_TIME.sub("", file.text)
    timings = list(_TIMING.finditer(content))
    if not timings:
        raise InputError(
            f"{file.name}: no subtitles with times such as 00:00:01,000 --> 00:00:02,000. "
            "If it is plain text, rename it to end in .txt."
        )
    cues: list[pysubs2.SSAEvent] = []
    for timing, stop in zip(timings, [*(t.start() for t in timings[1:]), None], strict=True):
        body = content[timing.end() : stop]
        if format == "vtt":
            body = body.partition("\n\n")[0]
        elif stop:
            body = re.sub(r"\n[ \t]*\d+\s*\Z", "", body)  # The next cue's number.
        cue = f"{timing[0].replace(',', '.')}\n{body.strip()}\\h"
        parsed = pysubs2.SSAFile.from_string(cue, "vtt", keep_html_tags=True) or (
            pysubs2.SSAFile.from_string(cue, "srt", keep_html_tags=True)
        )
        if len(parsed) != 1:
            line = content.count("\n", 0, timing.start()) + 1
            raise InputError(
                f"{file.name}: line {line}: the times cannot be read. "
                "Write them as 00:00:01,000 --> 00:00:02,000."
            )
        cues += parsed
    return cues


def _lines(cues: list[pysubs2.SSAEvent], omissions: Omissions) -> list[_Line]:
    shown = [_shown_lines(cue, omissions) for cue in cues]
    # Automatic captions scroll, so that each cue starts with the last line of the one before.
    repeats = [False, *(bool(a and b and a[-1] == b[0]) for a, b in pairwise(shown))]
    scrolls = sum(repeats) > max(1, len(cues) / 3)
    labels = speaker_labels(_NEW_TURN.sub("", row, count=1) for rows in shown for row in rows)
    lines, speaker, end = [], "", 0
    for cue, rows, is_repeat in zip(cues, shown, repeats, strict=True):
        silence: int | None = cue.start - end
        for row in rows[1:] if scrolls and is_repeat else rows:
            voice = _VOICE.search(row)
            row = html.unescape(_TAG.sub("", row)).strip()
            dash = _NEW_TURN.match(row)
            label, row = split_label(row[dash.end() :] if dash else row, labels)
            before, speaker = speaker, voice[0] if voice else label or speaker
            hyphen = "-" if re.search(r"\w-$", row) else ""  # A word that the line's end cut.
            if re.search(r"\w", text := spoken_words(row, omissions)):
                is_new = speaker != before or (bool(dash) and not text.lstrip(".…")[:1].islower())
                lines.append(_Line(text + hyphen, is_new, silence))
                silence, end = None, cue.end
    return lines


def _shown_lines(cue: pysubs2.SSAEvent, omissions: Omissions) -> list[str]:
    """A cue's lines without descriptions of sounds, and without any tags but those of voices."""
    text = _TAG.sub(lambda tag: tag[0] if _VOICE.match(tag[0]) else "", cue.plaintext)
    rows = omissions.cut("other", _SOUND, text).split("\n")
    return [row.strip() for row in rows if row.strip()]


def _joined(lines: list[_Line]) -> str:
    is_punctuated = 10 * sum(ends_sentence(line.text) for line in lines) >= len(lines)
    parts = [line.text for line in lines[:1]]
    for before, line in pairwise(lines):
        text = line.text
        goes_on = runs_on(before.text, text) or before.text.endswith(",")
        is_pause = line.silence is not None and (line.silence >= _LONG_SILENCE or not is_punctuated)
        if line.new_turn or (is_pause and not goes_on):
            parts += [MARKED_END, text]
            continue
        # Suspension points at a cue's edges only show that the sentence runs on.
        if line.silence is not None and (text.startswith(_ELLIPSES) or text[0].islower()):
            if parts[-1].endswith(_ELLIPSES):
                parts[-1] = parts[-1].rstrip(".… ")
            text = text.lstrip(".… ")
        parts += [" ", text]
    return "".join(parts)
