"""Lines of speech from any format, made into a text; and the check for marks that remain."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rhythmforest.coding.passages.speakers import STAMP, Names, Turn, find_turns, mark_stamps
from rhythmforest.errors import InputError
from rhythmforest.readers.folding import fold_letters
from rhythmforest.readers.omissions import Omissions, fits_a_heading
from rhythmforest.readers.paragraphs import MARKED_END, ends_sentence, runs_on
from rhythmforest.readers.speech.marks import (
    brackets_mark_overlaps,
    conventions,
    listed,
    spoken_words,
)

SAMPLE = 20_000  # characters, by which a text is judged
_LONGEST_PREAMBLE = 1000  # characters
_FEWEST_SIGNS, _WORDS_PER_MARK = 3, 100
_LONG_SILENCE = 5.0  # seconds
_ELLIPSES = ("...", "…")
_MAY_BE_TIMED = re.compile(r"\d(?:[:_]\d|m(?:in)? ?\d|\.\d+s?\]?\s)")
_AT_AN_EDGE = re.compile(rf".{{0,50}}{STAMP}|.*{STAMP}$")
_WORD_CLASS = re.compile(r"[_/](?<=[a-zà-ÿ.,][_/])[A-Z][A-Z0-9+-]*(?!\S)")
# CHAT's headers and dependent tiers, and the numbers of subtitles' cues.
_NO_SPEECH = re.compile(r"^(?:@\w[\w ]*(?::|$)|%\w+:).*(?:\n\t.*)*|^\d+\s*\n(?=.*-->)", re.M)
# A digit, a sign that is read aloud, or initials that would be spelled.
_UNSPOKEN = re.compile(r"[\d$%&@§]|^\W*(?![CDLMVX]+\b)[B-DF-HJ-NP-TV-XZ]{2,}[^\w.]*$")
_SIGN_AND_NUMBER = re.compile(r"(?<=[$§]) (?=\d)|(?<=\d) (?=[$%])")
# Two numbers that open a line are one mark, and so are a date and its hour.
_PIECE = re.compile(r"^\d+\s+\d+(?=\s+[^\W\d])|^\W?\d+/\d+/\d+,? \d+:\S+|\S+")


class SpokenLine(NamedTuple):
    """A line of speech. `silence` is the seconds before it, if a program cut the speech there."""

    text: str
    is_new_turn: bool
    silence: float | None


def is_transcript(text: str) -> bool:
    """Whether a text has marks, speakers' codes or time stamps that ordinary writing does not."""
    sample = text[: SAMPLE // 4]
    marks, codes = (pattern.findall(sample) for pattern in _signs())
    lines, labels = sample.count("\n") + 1, sum(bool(colon) for _, colon in codes)
    if len({code for code, _ in codes}) > 1 and (marks or 5 * len(codes) >= lines):
        labels = len(codes)  # Even without colons.
    if len(marks) * _WORDS_PER_MARK > sample.count(" ") or len(marks) + labels >= _FEWEST_SIGNS:
        return True
    if codes and codes[0][1] and 2 * labels >= lines:
        return True
    if not _MAY_BE_TIMED.search(text, 0, _LONGEST_PREAMBLE + SAMPLE // 4):
        return False
    rows = [row for row in mark_stamps(text[:SAMPLE].split("\n")) if row]
    stamped = [number for number, row in enumerate(rows) if _AT_AN_EDGE.match(row)]
    if not stamped or sum(map(len, rows[: stamped[0]])) > _LONGEST_PREAMBLE:
        return False
    at_the_top = STAMP in (rows[0][0], rows[0][-1]) or rows[0].endswith(f"{STAMP}:")
    return len(stamped) + labels >= _FEWEST_SIGNS or at_the_top


def read_transcript(text: str, omissions: Omissions) -> str:
    """The spoken words of a typed transcript. A blank line or a label ends an utterance."""
    turns = turns_of(_NO_SPEECH.sub("", text).split("\n"))
    utterances: list[tuple[list[str], bool, bool]] = []  # its lines; is a new turn; is timed
    speaker, is_new, is_timed, after_blank = "", True, False, False
    for turn in _without_preamble(turns, omissions):
        is_new |= bool(turn.speaker) and (turn.speaker != speaker or not turn.is_timed)
        speaker, is_timed = turn.speaker or speaker, is_timed or turn.is_timed
        if not turn.text:
            after_blank = True
            continue
        if is_new or is_timed or after_blank:
            utterances.append(([], is_new or not is_timed, is_timed))
        utterances[-1][0].append(turn.text)
        is_new = is_timed = after_blank = False
    overlaps = brackets_mark_overlaps([" ".join(lines) for lines, _, _ in utterances])
    return joined(
        SpokenLine(
            spoken_words("\n".join(lines), omissions, overlaps), is_new, 0 if is_timed else None
        )
        for lines, is_new, is_timed in utterances
    )


def turns_of(lines: Sequence[str], speakers: Iterable[str] = ()) -> list[Turn]:
    """Each line of speech, parted from its label and stamps. `speakers` are known names."""
    known = set(map(fold_letters, speakers))

    def is_speaker(name: str) -> bool | None:
        folded = fold_letters(name)
        if folded in known or (
            name[0].isupper() and folded.rstrip(" _0123456789") in listed("roles")
        ):
            return True
        is_opener = folded.partition("-")[0] in listed("openers") and not name.isupper()
        return False if is_opener or folded.startswith(listed("events")) else None

    return find_turns(lines, Names(conventions()["codes"], is_speaker))


def joined(lines: Iterable[SpokenLine]) -> str:
    """The lines as a text, with `MARKED_END` or, where a sentence may run on, a line break."""
    spoken, is_new_turn = [], False
    for line in lines:  # A turn may open with a line that holds no words.
        is_new_turn |= line.is_new_turn
        if line.text:
            spoken.append(line._replace(is_new_turn=is_new_turn))
            is_new_turn = False
    is_punctuated = 10 * sum(ends_sentence(line.text) for line in spoken) >= len(spoken)
    parts = [line.text for line in spoken[:1]]
    for before, (text, is_new_turn, silence) in pairwise(spoken):
        goes_on = runs_on(before.text.replace("\n", " "), text) or before.text.endswith(",")
        is_pause = silence is not None and (silence >= _LONG_SILENCE or not is_punctuated)
        has_ended = silence is not None and re.search(r"[^.][.?!]$", before.text[-2:])
        if is_new_turn or (is_pause and not goes_on) or (has_ended and text[0].islower()):
            parts += [MARKED_END, text]
            continue
        # Suspension points at a cue's edges only show that the sentence runs on.
        if silence is not None and (text.startswith(_ELLIPSES) or text[0].islower()):
            if parts[-1].endswith(_ELLIPSES):
                parts[-1] = parts[-1].rstrip(".… ")
            text = text.lstrip(".… ")
        parts += ["\n", text]
    return "".join(parts)


def refuse_word_classes(text: str, name: str) -> None:
    """Refuse a text whose words are tagged, as in `casa_N`."""
    tags = _WORD_CLASS.findall(sample := text[: SAMPLE // 4])
    if len(tags) >= max(_FEWEST_SIGNS, sample.count(" ") / 2):
        raise InputError(
            f"{name}: its words are tagged ({' '.join(tags[:3])}), and the tags would be read "
            "aloud. Use the text without tags, or a CoNLL-U file."
        )


def recurring_code(text: str) -> str:
    """An example of what is no word and yet opens or closes most lines or paragraphs, or ""."""
    sample = text[:SAMPLE].replace(MARKED_END, "\n\n")
    for units in (sample.split("\n"), sample.split("\n\n")):
        edges = [_odd_edges(unit) for unit in units if unit.strip()]
        for shape, count in Counter(shape for each in edges for shape in each).most_common(1):
            if count >= max(_FEWEST_SIGNS, len(edges) / 2):
                return next(each[shape] for each in edges if shape in each)
    return ""


def _odd_edges(line: str) -> dict[str, str]:
    """The codes near a line's ends, by their shape: T01 has the shape a9."""
    pieces = _PIECE.findall(_SIGN_AND_NUMBER.sub("", line.strip()))
    return {
        re.sub(r"\d+", "9", re.sub(r"[^\W\d_]+", "a", piece)).rstrip("a.,;:!?"): piece
        for piece in filter(_UNSPOKEN.search, pieces[:3] + pieces[-2:])
        if not _ordinary().fullmatch(piece.strip("()\"'«»“”.,;:!?…*_-–—"))
    }


def _without_preamble(turns: list[Turn], omissions: Omissions) -> list[Turn]:
    """The turns without the title, date and keywords that a program puts before the first."""
    labelled = [number for number, turn in enumerate(turns) if turn.speaker]
    timed = [number for number, turn in enumerate(turns) if turn.is_timed and turn.text]
    first = min(labelled if 2 * len(labelled) >= len(timed) else timed, default=0)
    blocks = "\n".join(turn.text for turn in turns[:first]).split("\n\n")
    kept = []
    for block in blocks:
        if fits_a_heading(block) and not ends_sentence(block.strip()):
            omissions.add("headings", block)
        else:
            kept += [Turn("", block.replace("\n", " "), False), Turn("", "", False)]
    return kept + turns[first:]


@cache
def _signs() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for a transcript's marks, and for its speakers' codes at the start of a line."""
    code = rf"(\*[A-Z]{{3}}\d?(?=:)|%[a-z]{{3}}(?=:)|{conventions()['codes']})(?![.,]?\w)"
    label = rf"^ *(?:\d+\s+)?[\[(<]?{code}([:\]>]?)"
    return re.compile(conventions()["signs"], re.M), re.compile(label, re.M)


@cache
def _ordinary() -> re.Pattern[str]:
    return re.compile("|".join(conventions()["ordinary edges"]))
