"""SRT and WebVTT subtitles, as one text in which a sentence may run on through several cues."""

import html
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from rhythmforest.coding.passages.speakers import STAMP
from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.speech.marks import listed, spoken_words
from rhythmforest.readers.speech.transcripts import SpokenLine, joined, turns_of

_TIMING = re.compile(r"^[ \t]*\d[\d:.,]* *-+>.*", re.M)
_TIME = r"\s*(?:(\d+):)?(\d+):(\d+[.,]\d+|(?<=:\d\d:)\d+)\s*"
_TIMES = re.compile(rf"{_TIME}-+>{_TIME}")
_NO_CUE = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b.*(?:\n.+)*")
_VOICE = re.compile(r"<v(?:\.\S*)? ([^>]*)>")
_TAG = re.compile(r"<rt>[^<]*|</?[a-zA-Z][^>]*>|<\d[\d:.]+>|\{\\[^{}]*\}")
_SOUND = re.compile(r"(\(\([^()]*\)\)|\[[^\[\]]*\]|\([^()]*\))")
_CREDIT = re.compile(r"\W*([A-Z]\w+)(?:,? [\w&]+){0,3}?(?::| por| by)(?! [a-zà-ÿ]+ ).*(?<![.,?!…])")
_NEW_TURN = re.compile(r"(?:[-–—]+|>>+) *")


class _Row(NamedTuple):
    words: list[str]
    speaker: str
    has_dash: bool


class _Cue(NamedTuple):
    start: float  # seconds
    stop: float
    lines: list[str]


def read(file: SourceFile) -> list[Document]:
    """The one document of a file of subtitles."""
    format = "vtt" if file.text.lstrip().startswith("WEBVTT") else "srt"
    omissions, cues = Omissions(), list(_cues(file))
    lines, speaker, end = [], "", 0.0
    for cue, rows in zip(cues, _without_repeats(_rows(cues, omissions), cues), strict=True):
        silence: float | None = cue.start - end
        for row in rows:
            written = " ".join(row.words)
            text = spoken_words(written, omissions)
            is_reply = row.has_dash and bool(text) and not text.lstrip(".…")[:1].islower()
            hyphen = "-" if text and re.search(r"\w-$", written) else ""  # The line's end cut it.
            lines.append(SpokenLine(text + hyphen, row.speaker != speaker or is_reply, silence))
            speaker, (silence, end) = row.speaker, (None, cue.stop) if text else (silence, end)
    document = Document(format, joined(lines), dropped=omissions.words, is_speech=True)
    return file.many_texts([document])


def _cues(file: SourceFile) -> Iterator[_Cue]:
    """Each cue's times in seconds, and its lines without the name or number of the next."""
    is_double_spaced = b"\r\r\n" in file.data  # As a second conversion to Windows leaves it.
    content = file.text.replace("\n\n", "\n") if is_double_spaced else file.text
    if not (timings := list(_TIMING.finditer(content))):
        raise InputError(
            f"{file.name}: no subtitles with times such as 00:00:01,000 --> 00:00:02,000. "
            "If it is plain text, rename it to end in .txt."
        )
    # Any line may name a cue, if blank lines show that it belongs to the times under it.
    are_named = re.search(r"\n\n.+\n\Z", content[: timings[0].start()])
    name = r"\n\n.+\n\Z" if are_named else r"(?<=\S)\n\n+.+\n\Z"
    are_numbered = re.search(r"(?:^|\n)\s*\d+\s*\Z", content[: timings[0].start()])
    name += r"|\n[ \t]*\d+\s*\Z" if are_numbered else r"|\n\n[ \t]*\d+[ \t]*\n\Z"
    for timing, stop in zip(timings, [*(t.start() for t in timings[1:]), None], strict=True):
        if not (times := _TIMES.match(timing[0].replace(",", "."))):
            line = content.count("\n", 0, timing.start()) + 1
            raise InputError(
                f"{file.name}: line {line}: the times cannot be read. "
                "Write them as 00:00:01,000 --> 00:00:02,000."
            )
        body = _NO_CUE.sub("", content[timing.end() : stop])
        body = re.sub(name, "", body, count=1) if stop else body
        lines = re.split(r"\n|\\[Nn]|<br ?/?>", body.replace("\\h", " ").strip())
        h, m, s, last_h, last_m, last_s = map(float, times.groups("0"))
        yield _Cue(3600 * h + 60 * m + s, 3600 * last_h + 60 * last_m + last_s, lines)


def _rows(cues: list[_Cue], omissions: Omissions) -> list[list[_Row]]:
    """Each cue's rows, without tags, credits, labels and descriptions of sounds."""
    shown = [[html.unescape(_TAG.sub("", line)).strip() for line in cue.lines] for cue in cues]
    for lines in filter(_is_credit, shown):
        omissions.add("other", " ".join(lines))
        lines[:] = [""] * len(lines)
    turns = iter(turns_of([line for lines in shown for line in (STAMP, *lines)]))
    rows, speaker = [], ""
    for cue, lines in zip(cues, shown, strict=True):
        _, *own = islice(turns, len(lines) + 1)
        # A description may run over several lines. It leaves its line breaks behind.
        pieces = _SOUND.split("\n".join(turn.text for turn in own))
        omissions.add("other", " ".join(pieces[1::2]))
        pieces[1::2] = ["\n" * sound.count("\n") for sound in pieces[1::2]]
        rows.append(list[_Row]())
        for line, turn, text in zip(cue.lines, own, "".join(pieces).split("\n"), strict=True):
            speaker = voice[1] if (voice := _VOICE.search(line)) else turn.speaker or speaker
            dash = _NEW_TURN.match(text := text.strip())
            if words := text[dash.end() if dash else 0 :].split():
                rows[-1].append(_Row(words, speaker, bool(dash)))
    return rows


def _is_credit(lines: list[str]) -> bool:
    """Whether a cue names those who made the subtitles."""
    credit = _CREDIT.fullmatch(" ".join(lines))
    return bool(credit and fold_letters(credit[1]).startswith(listed("credits")))


def _without_repeats(cues: list[list[_Row]], written: list[_Cue]) -> list[list[_Row]]:
    """Each cue's new words, if the captions roll up, grow, or stay while a highlight moves."""
    filled = [at for at, rows in enumerate(cues) if rows]
    repeats = {at: _repeated_words(cues[before], cues[at]) for before, at in pairwise(filled)}
    # People repeat a word or two, but then the whole cue is the same.
    changed = {at for at in repeats if written[at].lines != written[at - 1].lines}
    signs = [n for at, n in repeats.items() if n > 2 or (n and at in changed)]
    if sum(signs) < 3 or 3 * len(signs) <= len(filled):
        return cues
    for at, count in repeats.items():
        rows, cues[at] = cues[at], []
        for row in rows:
            if count < len(row.words):
                cues[at].append(_Row(row.words[count:], row.speaker, row.has_dash and not count))
            count = max(0, count - len(row.words))
    return cues


def _repeated_words(before: list[_Row], rows: list[_Row]) -> int:
    """How many of a cue's first words are the last lines of the cue before it."""
    words = [word for row in rows for word in row.words]
    tails = ([word for row in before[at:] for word in row.words] for at in range(len(before)))
    return next((len(tail) for tail in tails if words[: len(tail)] == tail), 0)
