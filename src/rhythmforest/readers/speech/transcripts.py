"""Transcripts: telling them from prose, joining their lines, and finding marks that remain."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

from rhythmforest.coding.passages import speakers
from rhythmforest.coding.passages.speakers import STAMP, Turn
from rhythmforest.errors import InputError
from rhythmforest.readers.folding import composed, fold, fold_letters
from rhythmforest.readers.omissions import Omissions, fits_a_heading
from rhythmforest.readers.paragraphs import MARKED_END, ends_sentence, runs_on
from rhythmforest.readers.speech import marks
from rhythmforest.readers.speech.marks import conventions, listed, spoken_words

SAMPLE = 20_000  # characters, by which a text is judged
_LONGEST_PREAMBLE = 1000  # characters
_FEWEST_SIGNS, _WORDS_PER_MARK = 3, 100
_LONG_SILENCE = 5.0  # seconds
_ELLIPSES = ("...", "…")
_MAY_BE_TIMED = re.compile(r"\d(?:[:;_]\d|m(?:in)? ?\d|\.\d+s?\]?\s|>)")
_FIRST_WORD = re.compile(r"^[ \t(\[*]*+([A-ZÀ-Þ]\w*+)(?!(?<=\b[AO]) [a-zà-ÿ])", re.M)
_ENUMERATION = re.compile(r"\bI\W+II\b|\bA\W+B\W+C\W+(?:[D-H]\W+)*A\W+B\W+C\b")
_LIST_ITEM = re.compile(r"[A-Z][1-9]\d{0,2}\W* (?!\w+:)")
_WORD_CLASS = re.compile(r"[_/](?<=[a-zà-ÿ.,][_/])[A-Z][A-Z0-9+-]*(?!\S)")
# CHAT's headers and dependent tiers, and the numbers of subtitles' cues.
_NO_SPEECH = re.compile(r"^(?:@\w[\w ]*(?::|$)|%\w+:).*(?:\n\t.*)*|^\d+\s*\n(?=.*-->)", re.M)
_SPOKEN_SIGN = re.compile(r"[$%&@§]")
_INITIALS = re.compile(r"\W*(?![CDLMVX]{2})[B-DF-HJ-NP-TV-XZ]{2,}[^\w.]*")
_ONE_INITIAL = re.compile(r"[B-DF-HJ-NP-TV-XZ] \w")
_LATEST_YEAR = 2100
_SIGN_AND_NUMBER = re.compile(r"(?<=[$§]) (?=\d)|(?<=\d) (?=[$%])")
# Two numbers that open a line are one piece, and so are a date and its hour, and a table's row.
_PIECE = re.compile(r"^\|.*\|$|^\d+\s+\d+(?=\s+[^\W\d])|^\W?\d+/\d+/\d+,? \d+:\S+|\S+")


class SpokenLine(NamedTuple):
    """A line of speech. `silence` is the seconds before it, if a program cut the speech there."""

    text: str
    is_new_turn: bool
    silence: float | None


def is_transcript(text: str) -> bool:
    """Whether a text has marks, speakers' codes or time stamps that ordinary writing does not."""
    sample = composed(text[: SAMPLE // 4])
    signs, codes = (pattern.findall(sample) for pattern in _signs())
    rows, labels = sample.count("\n") + 1, sum(bool(colon) for _, colon in codes)
    if len({code for code, _ in codes}) > 1 and (signs or 5 * len(codes) >= rows):
        labels = len(codes)  # Even without colons.
    is_dense = len(signs) * _WORDS_PER_MARK > sample.count(" ") or 2 * labels >= rows
    if is_dense or len(signs) + labels >= _FEWEST_SIGNS:
        return True
    may_be_timed, words = bool(_MAY_BE_TIMED.search(sample)), _FIRST_WORD.findall(sample)
    may_have_turns = len(words) > 3 and sum(uses > 1 for uses in Counter(words).values()) > 1
    if not (may_be_timed or may_have_turns):
        return False
    lines = [line.strip() for line in composed(text[:SAMPLE]).split("\n") if line.strip()]
    return (may_be_timed and _has_stamps(lines)) or (may_have_turns and _has_turns(lines))


def _has_turns(lines: list[str]) -> bool:
    """Whether speakers take turns in a way that a play or a printed interview does not show."""
    turns = turns_of(lines)
    labelled = [
        (line, turn)
        for line, turn in zip(lines, turns, strict=True)
        if turn.speaker and _is_speaker(turn.speaker) is not False and line[0] not in "-–—"
    ]
    names = [turn.speaker for _, turn in labelled]
    # A play in verse must keep its lines, which break off before a capital.
    body = dropwhile(lambda turn: not turn.speaker, turns)
    breaks = (a.text for a, b in pairwise(body) if not b.speaker and b.text[:1].isupper())
    is_verse = 4 * sum(bool(text) and not ends_sentence(text) for text in breaks) > len(lines)
    if is_verse or 4 * sum(map(speakers.taking_turns(names).__contains__, names)) < len(lines):
        return False
    return not _ENUMERATION.search(" ".join(names)) and (
        sum(speakers.has_prose_label(line) for line, _ in labelled) < 0.75 * len(labelled)
        or any(marks.has_event(turn.text) for _, turn in labelled)
        or STAMP in speakers.mark_stamps(lines)
    )


def _has_stamps(lines: list[str]) -> bool:
    """Whether time stamps open a text's lines, stand in their labels, or close them in brackets."""
    rows = speakers.mark_stamps(lines)
    if not any(STAMP in row for row in rows):
        return False
    stamped = [
        number
        for number, (line, row, turn) in enumerate(zip(lines, rows, turns_of(lines), strict=True))
        if row[0] == STAMP
        or (STAMP in row and turn.speaker)
        or (row[-1] == STAMP and not line[-1].isalnum())
    ]
    is_early = bool(stamped) and sum(map(len, lines[: stamped[0]])) < _LONGEST_PREAMBLE
    return is_early and (len(stamped) >= _FEWEST_SIGNS or stamped[0] == 0)


def read_transcript(text: str, omissions: Omissions) -> str:
    """The spoken words of a typed transcript. A blank line or a label ends an utterance."""
    turns = turns_of(_NO_SPEECH.sub("", text).split("\n"))
    utterances: list[tuple[str, list[str], bool, float | None]] = []
    speaker, is_new, is_timed, after_blank = "", True, False, False
    for turn in _without_preamble(turns, omissions):
        is_new |= bool(turn.speaker) and (turn.speaker != speaker or not turn.is_timed)
        speaker, is_timed = turn.speaker or speaker, is_timed or turn.is_timed
        if turn.text and (is_new or is_timed or after_blank):
            silence = 0 if is_timed else None
            utterances.append((speaker, [turn.text], is_new or not is_timed, silence))
            is_new = is_timed = False
        elif turn.text:
            utterances[-1][1].append(turn.text)
        after_blank = not turn.text
    texts = ["\n".join(lines) for _, lines, _, _ in utterances]
    overlaps = marks.brackets_mark_overlaps([name for name, *_ in utterances], texts)
    return joined(
        SpokenLine(spoken_words(text, omissions, overlaps), is_new, silence)
        for text, (_, _, is_new, silence) in zip(texts, utterances, strict=True)
    )


def turns_of(lines: Sequence[str], known: Iterable[str] = ()) -> list[Turn]:
    """Each line of speech, parted from its label and stamps. `known` are names of speakers."""
    folded = set(map(fold_letters, known))
    is_speaker = cache(lambda name: fold_letters(name) in folded or _is_speaker(name))
    # Where the speaker is known, a word that opens many lines is no other speaker.
    is_word = (lambda name: not (name.isupper() or is_speaker(name))) if folded else _is_word
    names = speakers.Names(conventions()["codes"], is_speaker, is_word)
    return speakers.find_turns(list(map(composed, lines)), names)


def _is_speaker(name: str) -> bool | None:
    """True for a role, False for words that open what is said, and None for any other name."""
    folded = fold_letters(name)
    if name[0].isupper() and folded.rstrip(" ._0123456789") in listed("roles"):
        return True
    last = name.rpartition(" ")[2]  # Ele disse, Disse-lhe
    verb = fold_letters(last if last.islower() else name).partition("-")[0]
    is_opener = verb in listed("openers") and not name.isupper()
    return False if is_opener or folded.startswith(listed("events")) else None


def _is_word(name: str) -> bool:
    """Whether what may be a name is a common word that opens sentences."""
    is_initial = re.fullmatch(r"[B-NP-Z]|[A-Z]\W", name)
    return not is_initial and fold(name) in listed("spoken words") + listed("before names")


def joined(lines: Iterable[SpokenLine]) -> str:
    """The lines as a text, with `MARKED_END` or, where a sentence may run on, a line break."""
    spoken, is_new_turn = [], False
    for line in lines:  # A turn may open with a line that holds no words.
        is_new_turn |= line.is_new_turn
        if line.text:
            spoken.append(SpokenLine(line.text, is_new_turn, line.silence))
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


def recurring_code(text: str, is_speech: bool) -> str:
    """An example of what is not text and yet opens or closes most lines or paragraphs, or ""."""
    sample = re.sub("--|—", " ", text[:SAMPLE]).replace(MARKED_END, "\n\n")
    for units in (sample.split("\n"), sample.split("\n\n")):
        pieces = (_PIECE.findall(_SIGN_AND_NUMBER.sub("", unit.strip())) for unit in units)
        lines = list(filter(None, pieces))
        openings = Counter(line[0] for line in lines)
        items = [line[0] for line in lines if _LIST_ITEM.match(" ".join(line[:2]))]
        if not is_speech and 2 * len(set(items)) > len(items):  # The roads A1, A2 and A3.
            lines = [line[line[0] in items :] for line in lines]
        edges = [_codes_by_shape(line, openings[line[0]] > 1) for line in lines if line]
        for shape, count in Counter(shape for each in edges for shape in each).most_common(1):
            if count >= max(_FEWEST_SIGNS, len(edges) / 2):
                return next(each[shape] for each in edges if shape in each)
    return ""


def doubtful_label(text: str) -> str:
    """One of a few names that open nearly all lines in turn, or "".

    Without its stop, `Ana foi ontem` may be a sentence, or a label and what was said.
    """
    lines = list(filter(str.strip, re.split(f"[\n{MARKED_END}]", text)))
    words = [line.split()[0] for line in lines if not speakers.has_prose_label(line)]
    names = dict(Counter(filter(str.istitle, words)).most_common(4))
    turns = sum(a[:2] != b[:2] and not a.endswith(".") for a, b in pairwise(lines))
    doubtful = [name for name in names if name.isalpha() and not _is_word(name)]
    is_habit = sum(names.values()) > 0.9 * len(lines) >= 7
    is_common = 3 * min(turns, sum(names[name] for name in doubtful)) > len(lines)
    return doubtful[0] if is_habit and is_common else ""


def _codes_by_shape(pieces: list[str], first_recurs: bool) -> dict[str, str]:
    """The codes near a line's ends, by their shape: T01 and u7 both have the shape a9."""
    first = pieces[0]
    codes = [
        *(piece for piece in pieces[:3] + pieces[-2:] if any(map(str.isdigit, piece))),
        *filter(_SPOKEN_SIGN.search, (first, pieces[-1])),
    ]
    ordinary = re.compile("|".join(conventions()["ordinary edges"]))
    codes = [code for code in codes if not ordinary.fullmatch(code.strip("()\"'«»“”.,;:!?…*_-–—"))]
    is_offset = first.isdecimal() and float(first) > _LATEST_YEAR
    is_initials = _INITIALS.fullmatch(first) or _ONE_INITIAL.match(" ".join(pieces[:2]))
    if is_offset or (first_recurs and is_initials):
        codes.append(first)
    return {re.sub(r"\d+", "9", re.sub(r"[^\W\d_]+", "a", c)).rstrip("a.,;:!?"): c for c in codes}


def _without_preamble(turns: list[Turn], omissions: Omissions) -> list[Turn]:
    """The turns without the title, date and keywords that a program puts before the first."""
    names = [turn.speaker for turn in turns if turn.speaker]
    # Labels that stand only once, above the others, are the fields of a header.
    regular = {name for name, uses in Counter(names).items() if uses > 1} or set(names)
    labelled = [number for number, turn in enumerate(turns) if turn.speaker in regular]
    timed = [number for number, turn in enumerate(turns) if turn.is_timed and turn.text]
    first = min(labelled if 2 * len(names) >= len(timed) else timed, default=0)
    kept = []
    for _, group in groupby(turns[:first], lambda turn: bool(turn.speaker or turn.text)):
        block = list(group)
        text = spoken_words("\n".join(turn.text for turn in block), Omissions())
        fields = [turn for turn in block if turn.speaker]
        is_speech = all(t.is_timed for t in fields) or all(ends_sentence(t.text) for t in block)
        is_title = len(fields) > 1 and not is_speech if fields else not ends_sentence(text)
        if text and is_title and fits_a_heading(text):
            omissions.add("headings", text)
        else:
            kept += block
    return kept + turns[first:]


@cache
def _signs() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for a transcript's marks, and for its speakers' codes at the start of a line."""
    code = rf"(\*[A-Z]{{3}}\d?(?=:)|%[a-z]{{3}}(?=:)|{conventions()['codes']})(?![.,]?\w)"
    label = rf"^ *(?:\d+\s+)?[\[(<]?{code}([:\]>]?)"
    return re.compile(conventions()["signs"], re.M), re.compile(label, re.M)
