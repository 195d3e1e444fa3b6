"""One speaker's turn, and the narrator's asides in it: `— Vem, disse ele, que é tarde.`"""

import re
from collections.abc import Iterator

from rhythmforest.coding.passages.cues import DialogueCues
from rhythmforest.coding.passages.spans import DASHES, STOPS, Span, words_of

_HYPHENS = "-‐‑"
# A hyphen is a dash only after a space or punctuation, or when doubled.
DASH = rf"[{re.escape(DASHES)}](?:(?<![{_HYPHENS}])|(?<!\w.)|-)[{re.escape(DASHES)}]*"
_PAUSE = re.compile(rf"{DASH}|[,;:{STOPS}]+(?!\s*(?:{DASH}))|\(")
_DASH = re.compile(DASH)
_FIRST_WORD = re.compile(r"""[\s,;"»”]*((?:[^\W\d_]|[\u0300-\u036f])+)([-‑]\w+)*\s*(\w*)""")
_SENTENCE = re.compile(rf"[^{STOPS}]*[{STOPS}]*")
_is_abbreviation = re.compile(r"\b[A-Z][a-zª]{0,2}$").search
_REACH = 400  # characters that are read to tell narration from speech


def speech_in_turn(
    text: str, start: int, stop: int, cues: DialogueCues, is_quoted: bool = False
) -> Iterator[Span]:
    """The stretches of `text[start:stop]` that the speaker says."""
    position = start
    while pause := _PAUSE.search(text, position, stop):
        position = pause.end()
        if pause[0][0] in DASHES:
            if not _is_aside_after_dash(text, pause, stop, cues, is_quoted):
                continue
            resumed = _next_dash(text, position, stop)
        elif _reports_speech(text, position, stop, cues):
            resumed = _end_of_aside(text, pause, stop, cues)
        else:
            continue
        yield start, position
        start = position = resumed
    if start < stop:
        yield start, stop


def opens_aside(text: str, start: int, stop: int, cues: DialogueCues) -> bool:
    """Whether the words from `start` to the next dash read as narration."""
    stretch = text[start : min(_next_dash(text, start, stop), start + _REACH)]
    return stretch.rstrip(" \n" + DASHES).endswith(":") or _narrates(stretch, cues)


def _next_dash(text: str, start: int, stop: int) -> int:
    dash = _DASH.search(text, start, stop)
    return dash.end() if dash else stop


def _narrates(stretch: str, cues: DialogueCues) -> bool:
    """Whether the first sentence has a narrator's verb, and no sign of a speaker."""
    sentence = _SENTENCE.match(stretch)
    assert sentence
    words = [word.partition("-")[0] for word in words_of(sentence[0].lower())]
    if sentence[0].endswith(("?", "!")) or not cues.speaking.isdisjoint(words):
        return False
    return any(map(cues.narrating.fullmatch, words))


def _is_aside_after_dash(
    text: str, dash: re.Match[str], stop: int, cues: DialogueCues, is_quoted: bool
) -> bool:
    first = _FIRST_WORD.match(text, dash.end(), stop)
    if not first:
        return False
    word = words_of(first[1])[0].lower()
    if word in cues.saying:
        return True
    before = text[max(0, dash.start() - 4) : dash.start()].rstrip(' \n"»”')
    if before.endswith(":"):
        return False
    if not before.endswith(tuple(STOPS)):
        return word not in cues.speaking and bool(cues.narrating.fullmatch(word)) and not is_quoted
    return first[1].islower() or opens_aside(text, dash.end(), stop, cues)


def _reports_speech(text: str, start: int, stop: int, cues: DialogueCues) -> bool:
    """Whether `disse ele` follows a mark, without a dash."""
    first = _FIRST_WORD.match(text, start, stop)
    if not first or first[3] in cues.reporting:
        return False
    word, mark = first[1], text[start - 1]
    if not word.isascii():
        word = words_of(word)[0]
    if word in cues.saying:
        return True
    if cues.subject_first:
        return (
            first[3] in cues.saying and mark == "," and text[first.end() : first.end() + 1] in ",."
        )
    if mark not in "?!…." or word in cues.speaking:
        return False
    if word.islower():
        return bool(cues.narrating.fullmatch(word)) and _narrates(text[start:stop][:_REACH], cues)
    # Some editions give the aside a capital: `Vem? Perguntou Lucinda.`
    return (
        word.lower() in cues.saying
        and first[3].istitle()
        and _narrates(text[start:stop][:_REACH], cues)
    )


def _end_of_aside(text: str, opening: re.Match[str], stop: int, cues: DialogueCues) -> int:
    """Where the speech goes on after an aside that no dash opened."""
    if opening[0] == "(":
        return text.find(")", opening.end(), stop) + 1 or stop
    interrupts = opening[0] == ","
    for pause in _PAUSE.finditer(text, opening.end(), stop):
        mark, position = pause[0][0], pause.end()
        if mark in DASHES + ":;":
            return position
        if mark == ",":
            first = _FIRST_WORD.match(text, position, stop)
            describes = first and cues.describing.fullmatch(first[1])
            if interrupts and not describes and _speaks(text, position, stop, cues):
                return position
        elif mark in STOPS and not _is_abbreviation(text, max(0, position - 5), pause.start()):
            if not opens_aside(text, position, stop, cues):
                return position
            return _next_dash(text, position, stop)
    return stop


def _speaks(text: str, start: int, stop: int, cues: DialogueCues) -> bool:
    """Whether the clause at `start`, or what is left of its sentence, shows a speaker."""
    rest = _SENTENCE.match(text, start, min(stop, start + _REACH))
    assert rest
    clause = re.split("[;:]", rest[0])[0]
    words = words_of(clause.lower())
    return clause.endswith(("?", "!")) or not cues.speaking.isdisjoint(words) or len(words) > 8
